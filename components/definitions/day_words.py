"""Reads days of the week and dates of the year."""

import re

from components.definitions.spelling import BadValueError, advise, quoted
from components.definitions.time_words import phrase

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
DAY_GROUPS = {
    "daily": range(7),
    "everyday": range(7),
    "all": range(7),
    "weekday": range(5),
    "workday": range(5),
    "weekend": range(5, 7),
}
MONTHS = {
    "january": 31,
    "february": 29,
    "march": 31,
    "april": 30,
    "may": 31,
    "june": 30,
    "july": 31,
    "august": 31,
    "september": 30,
    "october": 31,
    "november": 30,
    "december": 31,
}
SEPARATOR = r"[,;/&+]|\band\b"
DAYS_REMEDY = 'write days like "mon-fri", "sat, sun", "weekdays" or "daily"'
DATES_REMEDY = 'write dates like "dec 24", "24 dec - 2 jan" or "june", with no year'


def weekday(word: str) -> int | None:
    """The day that a name, or two or more of its first letters, stands for."""
    word = word.removesuffix(".")
    days = (day for day, name in enumerate(WEEKDAYS) if name.startswith(word))
    return next(days, None) if len(word) >= 2 else None


def month_in(text: str) -> int | None:
    for word in re.findall(r"[a-z]{3,}", text):
        for month, name in enumerate(MONTHS, 1):
            if name.startswith(word):
                return month
    return None


def read_days(value: object) -> frozenset[int]:
    text = " ".join(_parts(value, DAYS_REMEDY))
    text = re.sub(r"\b(?:every|each|all)[ -](?:days?|week)\b", "daily", text)
    words = [word for word in text.split() if word not in ("every", "each", "on")]
    if not words:
        raise BadValueError("no day is named", DAYS_REMEDY)
    return frozenset(day for word in words for day in _days_of(word))


def read_dates(value: object) -> frozenset[tuple[int, int]]:
    year = [
        (month, day + 1) for month, days in enumerate(MONTHS.values(), 1) for day in range(days)
    ]
    dates: set[tuple[int, int]] = set()
    for part in _parts(value, DATES_REMEDY):
        first, dash, last = part.partition("-")
        last = last if dash else first
        start = _date(first, last, whole_month_end=False)
        end = _date(last, first, whole_month_end=True)
        if end < start and None in (month_in(first), month_in(last)):
            raise BadValueError(f"{quoted(part)} runs backwards", "name the month at both ends")
        dates.update(year[day] for day in _around(year.index(start), year.index(end), len(year)))
    if not dates:
        raise BadValueError("no date is named", DATES_REMEDY)
    return frozenset(dates)


def _parts(value: object, remedy: str) -> list[str]:
    texts = [phrase(each, remedy) for each in (value if isinstance(value, list) else [value])]
    parts = (part.strip() for text in texts for part in re.split(SEPARATOR, text))
    return [part for part in parts if part]


def _around(first: int, last: int, size: int) -> list[int]:
    """From first to last inclusive, past the end of the week or year if need be."""
    return [(first + step) % size for step in range((last - first) % size + 1)]


def _days_of(word: str) -> list[int]:
    if group := DAY_GROUPS.get(word.removesuffix("s")):
        return list(group)
    first, dash, last = word.partition("-")
    return _around(_day(first), _day(last if dash else first), 7)


def _day(word: str) -> int:
    day = weekday(word.removesuffix("s"))
    if day is None:
        remedy = advise(word, [*WEEKDAYS, *DAY_GROUPS], DAYS_REMEDY)
        raise BadValueError(f"{quoted(word)} is not a day of the week", remedy)
    return day


def _date(text: str, other_end: str, *, whole_month_end: bool) -> tuple[int, int]:
    """One end of a range of dates. It may leave its month to the other end: "dec 24-26"."""
    bare = re.sub(r"(?<=[0-9])(?:st|nd|rd|th)\b|\b(?:of|the|every|on|in)\b|\.", " ", text)
    words, numbers = re.findall(r"[^0-9 ]+", bare), re.findall(r"[0-9]+", bare)
    month = month_in(words[0] if words else other_end)
    if month is None or len(words) > 1 or len(numbers) > 1 or not (words or numbers):
        raise BadValueError(f"{quoted(text)} is not a date", DATES_REMEDY)
    name, length = list(MONTHS.items())[month - 1]
    if not numbers:
        return month, length if whole_month_end else 1
    if not 1 <= int(numbers[0]) <= length:
        raise BadValueError(f"{name.title()} has no day {numbers[0]}", DATES_REMEDY)
    return month, int(numbers[0])
