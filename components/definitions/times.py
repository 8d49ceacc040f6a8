"""Days, times and dates, as an author writes them."""

from typing import NamedTuple

Days = frozenset[int]
"""Days of the week; Monday is 0."""

TimeOfDay = int
"""Minutes since midnight, 0 to 1440."""

Moment = int
"""Minutes since Monday 00:00 of the first week."""

Dates = frozenset[tuple[int, int]]
"""Days of the year, as (month, day)."""

EVERY_DAY: Days = frozenset(range(7))


class Hours(NamedTuple):
    """A part of the day. It includes its start, excludes its end, and may pass midnight."""

    start: int
    end: int


class When(NamedTuple):
    """When an event is due: at `time` on every day that fits all the other fields."""

    time: int
    days: Days = EVERY_DAY
    dates: Dates | None = None
    day: int | None = None
    """One day only, counted from 0 on the first Monday."""
