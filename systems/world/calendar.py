"""From game minutes to weekdays, dates and hours."""

from datetime import date, timedelta

from components.definitions.people import Shift
from components.definitions.races import RaceShift
from components.definitions.times import Dates, Days, Hours, When
from components.definitions.world import Calendar
from components.units import MINUTES_PER_DAY

# The Gregorian calendar repeats, weekdays and all, after 400 years.
CYCLE_DAYS = 146_097


def date_of(calendar: Calendar, day: int) -> date:
    """The year is only right to within whole cycles, which lets game time run without end."""
    return date.min + timedelta((calendar.first_monday.toordinal() - 1 + day) % CYCLE_DAYS)


def day_fits(calendar: Calendar, day: int, days: Days | None, dates: Dates | None) -> bool:
    if days is not None and day % 7 not in days:
        return False
    if dates is None:
        return True
    today = date_of(calendar, day)
    return (today.month, today.day) in dates


def length_of(start: int, end: int) -> int:
    """The minutes from one time of day to another. From a time to itself is a whole day."""
    return (end - start) % MINUTES_PER_DAY or MINUTES_PER_DAY


def within(hours: Hours, minute: int) -> bool:
    return (minute - hours.start) % MINUTES_PER_DAY < length_of(*hours)


def covers(calendar: Calendar, shift: Shift, minute: int) -> bool:
    """A shift that passes midnight belongs to the day on which it starts."""
    day, elapsed = divmod(minute - shift.start, MINUTES_PER_DAY)
    if elapsed >= length_of(shift.start, shift.end):
        return False
    if type(shift) is RaceShift:
        return is_due(calendar, shift.when, minute - elapsed + shift.early)
    return day_fits(calendar, day, shift.days, shift.dates)


def is_due(calendar: Calendar, when: When, minute: int) -> bool:
    day, elapsed = divmod(minute - when.time, MINUTES_PER_DAY)
    return (
        elapsed == 0 and when.day in (None, day) and day_fits(calendar, day, when.days, when.dates)
    )


def clock_text(minute: int) -> str:
    hours, minutes = divmod(minute % MINUTES_PER_DAY, 60)
    return f"{hours:02}:{minutes:02}"
