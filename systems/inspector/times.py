"""Days and times, written as an author may write them."""

from collections.abc import Iterable

from components.definitions.times import EVERY_DAY, When
from components.units import MINUTES_PER_DAY
from systems.world.calendar import clock_text

DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
MOST_DATES = 3


def day_text(day: int) -> str:
    return DAYS[day % 7]


def moment_text(minute: int) -> str:
    return f"{day_text(minute // MINUTES_PER_DAY)} {clock_text(minute)}"


def span_text(start: int, end: int) -> str:
    return f"{clock_text(start)}-{'24:00' if end == MINUTES_PER_DAY else clock_text(end)}"


def days_text(days: frozenset[int]) -> str:
    if days == EVERY_DAY:
        return "daily"
    if len(days) > 2 and max(days) - min(days) < len(days):
        return f"{DAYS[min(days)]}-{DAYS[max(days)]}"
    return ", ".join(DAYS[day] for day in sorted(days))


def dates_text(dates: Iterable[tuple[int, int]]) -> str:
    written = [f"{MONTHS[month - 1]} {day}" for month, day in sorted(dates)]
    more = len(written) - MOST_DATES
    return ", ".join(written[:MOST_DATES]) + (f" and {more} more" if more > 0 else "")


def when_text(when: When) -> str:
    if when.day is not None:
        days = f"day {when.day + 1}"
    else:
        days = dates_text(when.dates) if when.dates else days_text(when.days)
    return f"{days} {clock_text(when.time)}"
