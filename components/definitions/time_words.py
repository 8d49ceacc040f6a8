"""Reads times of day, and spans of them."""

import datetime
import re
import unicodedata

from components.definitions.spelling import BadValueError, quoted
from components.units import MINUTES_PER_DAY

MAX_PHRASE = 500  # characters
NAMED_TIMES = {"midnight": 0, "12 midnight": 0, "noon": 720, "12 noon": 720, "midday": 720}
CLOCK = re.compile(
    r"(?P<hour>[0-9]{1,2})"
    r"(?:[:.h](?P<minute>[0-9]{2})(?::00)?)?"
    r" ?(?:(?P<half>[ap])\.? ?m\.?|(?P<unit>h))?"
)
TIME_REMEDY = 'write it in quotes, like "08:00", "17:30" or "5 pm"'
SPAN_REMEDY = 'write it like "06:00-22:00" or "8 am to 5 pm"'


def phrase(value: object, remedy: str) -> str:
    """A text in lower case, with single spaces, and a bare hyphen for each way to say "to"."""
    if isinstance(value, datetime.time):
        return value.isoformat()
    if not isinstance(value, str):
        raise BadValueError("this must be words in quotes", remedy)
    if len(value) > MAX_PHRASE:
        raise BadValueError(f"this is longer than {MAX_PHRASE} characters", remedy)
    text = " ".join(unicodedata.normalize("NFKC", value).casefold().replace("_", " ").split())
    text = re.sub(r" ?(?:[-‐-―−]+|\.\.+| (?:to|till|until|through|thru) ) ?", "-", text)
    return text.removeprefix("from ")


def minutes_of(text: str) -> int | None:
    """The time that a phrase names, if it names one. A bare "5" might be morning or evening."""
    if text in NAMED_TIMES:
        return NAMED_TIMES[text]
    match = CLOCK.fullmatch(text)
    if not match or not (match["minute"] or match["half"] or match["unit"]):
        return None
    hour, minute = int(match["hour"]), int(match["minute"] or 0)
    if match["half"]:
        if not 1 <= hour <= 12:
            return None
        hour = hour % 12 + (12 if match["half"] == "p" else 0)
    total = hour * 60 + minute
    return total if minute < 60 and total <= MINUTES_PER_DAY else None


def read_time(value: object) -> int:
    text = phrase(value, TIME_REMEDY)
    minutes = minutes_of(text)
    if minutes is None:
        raise BadValueError(f"{quoted(text)} is not a time of day", TIME_REMEDY)
    return minutes


def read_start(value: object) -> int:
    """A time at which something begins, so not the end of the day."""
    minutes = read_time(value)
    if minutes == MINUTES_PER_DAY:
        raise BadValueError("nothing can start at 24:00", "write 00:00, on the next day")
    return minutes


def read_span(value: object) -> tuple[int, int]:
    if isinstance(value, list):
        value = "-".join(phrase(each, SPAN_REMEDY) for each in value)
    text = phrase(value, SPAN_REMEDY)
    first, dash, last = text.partition("-")
    if not dash:
        raise BadValueError(f"{quoted(text)} has no start and end", SPAN_REMEDY)
    start, end = read_start(first), read_time(last)
    if re.fullmatch(r"(?:[1-9]|1[0-2])[:.]\d\d", first) and re.search(r"p\.? ?m", last):
        raise BadValueError(f"{quoted(first)} could be am or pm here", "add am or pm to it")
    if start == end:
        raise BadValueError(f"{quoted(text)} ends as it starts", 'all day is "00:00-24:00"')
    return start, end
