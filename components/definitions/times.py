"""Days, times and dates, as an author writes them."""

import re
from collections.abc import Callable
from typing import Annotated, NamedTuple

from pydantic import PlainValidator, ValidationInfo

from components.definitions.day_words import month_in, read_dates, read_days, weekday
from components.definitions.spelling import BadValueError, quoted
from components.definitions.time_words import minutes_of, phrase, read_span, read_start, read_time
from components.units import MINUTES_PER_DAY

MAX_DAY = 36_500
MAX_TIME_WORDS = 3  # as in "8 a. m."
WHEN_REMEDY = 'write it like "mon 23:00" or "day 12 08:00" (once), or "daily 23:00" (repeats)'
MOMENT_REMEDY = 'write one day and a time, like "mon 07:00" or "day 12 08:00"'

EVERY_DAY = frozenset(range(7))


class Hours(NamedTuple):
    """A part of the day. It includes its start, excludes its end, and may pass midnight."""

    start: int
    end: int


class When(NamedTuple):
    """When an event is due: at `time` on every day that fits all the other fields."""

    time: int
    days: frozenset[int] = EVERY_DAY
    dates: frozenset[tuple[int, int]] | None = None
    day: int | None = None
    """One day only, counted from 0 on the first Monday."""


def read_when(value: object) -> When:
    days, time = _split_off_time(value, WHEN_REMEDY)
    if not days:
        raise BadValueError("this has a time but no day", WHEN_REMEDY)
    if (day := _single_day(days)) is not None:
        return When(time, day=day)
    if month_in(days) or re.search(r"\d", days):
        return When(time, dates=read_dates(days))
    return When(time, days=read_days(days))


def read_moment(value: object) -> int:
    days, time = _split_off_time(value, MOMENT_REMEDY)
    day = _single_day(days or "mon")
    if day is None:
        raise BadValueError(f"{quoted(days)} is not one day", MOMENT_REMEDY)
    return day * MINUTES_PER_DAY + time


def _split_off_time(value: object, remedy: str) -> tuple[str, int]:
    """The words about days, and the time that stands after or before them."""
    text = phrase(value, remedy)
    words = [word for word in text.replace(",", ", ").split() if word != "at"]
    for size in range(MAX_TIME_WORDS, 0, -1):
        for clock, days in (words[-size:], words[:-size]), (words[:size], words[size:]):
            time = " ".join(clock).strip(",")
            if minutes_of(time) is not None:
                return " ".join(days).strip(", ").removeprefix("on "), read_start(time)
    raise BadValueError(f"{quoted(text)} has no time of day", remedy)


def _single_day(text: str) -> int | None:
    match = re.fullmatch(r"day ?([0-9]+)", text)
    if not match:
        return weekday("wed" if text == "weds" else text)
    if not 1 <= int(match[1]) <= MAX_DAY:
        remedy = f"count from day 1, the first Monday, up to day {MAX_DAY}"
        raise BadValueError(f"there is no {quoted(text)}", remedy)
    return int(match[1]) - 1


def _written(read: Callable[[object], object], shape: object = str) -> PlainValidator:
    """Reads what an author wrote. Python code may also give the finished value."""

    def validate(value: object, info: ValidationInfo) -> object:
        return read(value) if info.context or isinstance(value, str | list) else value

    return PlainValidator(validate, json_schema_input_type=shape)


Days = Annotated[frozenset[int], _written(read_days, str | list[str])]
"""Days of the week; Monday is 0."""

TimeOfDay = Annotated[int, _written(read_time)]
"""Minutes since midnight, 0 to 1440."""

StartOfSpan = Annotated[int, _written(read_start)]
"""Minutes since midnight, 0 to 1439."""

Moment = Annotated[int, _written(read_moment)]
"""Minutes since Monday 00:00 of the first week."""

Dates = Annotated[frozenset[tuple[int, int]], _written(read_dates, str | list[str])]
"""Days of the year, as (month, day)."""

WrittenHours = Annotated[Hours, _written(lambda value: Hours(*read_span(value)), str | list[str])]
WrittenWhen = Annotated[When, _written(read_when)]
