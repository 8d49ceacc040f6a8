import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components.definitions.day_words import read_dates, read_days
from components.definitions.spelling import BadValueError
from components.definitions.time_words import read_span, read_time
from components.definitions.times import When, read_moment, read_when

WEEKDAYS = {0, 1, 2, 3, 4}
READINGS = [
    (read_days, WEEKDAYS, ["Mon–Fri", "Monday to Friday", "weekdays", "mon - fri", "Mon.-Fri."]),
    (read_days, {1, 3}, ["Tues, Thurs", "tue and thu", "tu/th", ["Tuesday", "thursdays"]]),
    (read_days, {4, 5, 6, 0}, ["fri-mon", "weekends, mon & fri"]),
    (read_days, set(range(7)), ["daily", "every day", "Everyday", "every_day"]),
    (read_time, 480, ["8:00", "08:00", "8 AM", "8am", "8 a.m.", "8.00", "8h", datetime.time(8)]),
    (read_time, 1050, ["17:30", "5:30 PM", "17h30", "17:30:00", "5:30\u202fpm"]),
    (read_time, 0, ["midnight", "12 am"]),
    (read_time, 720, ["noon", "12 pm"]),
    (read_span, (1200, 240), ["20:00-04:00", "8 pm to 4 am", "20:00 – 4:00", ["8pm", "4am"]]),
    (read_dates, {(12, 24)}, ["dec 24", "24 December", "24th of Dec.", "December 24th"]),
    (read_dates, {(12, 24), (12, 25)}, ["dec 24-25", "24-25 dec", "dec 24, dec 25"]),
    (read_dates, {(12, 31), (1, 1)}, ["dec 31 - jan 1"]),
    (read_dates, {(2, day) for day in range(1, 30)}, ["february"]),
    (read_when, When(1380, day=0), ["mon 23:00", "Monday at 11 pm", "23:00 on Monday"]),
    (read_when, When(480, day=11), ["day 12 08:00", "Day 12, 8 am"]),
    (read_when, When(1380), ["daily 23:00", "every day at 23:00", "23:00 daily"]),
    (read_when, When(1380, frozenset({3})), ["every thu 23:00", "Thursdays 23:00"]),
    (read_when, When(480, frozenset(WEEKDAYS)), ["mon-fri 08:00", "every weekday 8 am"]),
    (read_when, When(1080, dates=frozenset({(12, 24)})), ["dec 24 18:00", "24 December, 6 pm"]),
    (read_moment, 1860, ["tue 07:00", "day 2 7 am"]),
]
REFUSALS = [
    (read_days, ["", "s", "mon-", "funday", [], 1]),
    (read_time, ["5", 5, True, "24:01", "8:60", "13 pm", datetime.time(8, 0, 30)]),
    (read_span, ["08:00", "1:00-5:00 pm", "08:00-08:00"]),
    (read_dates, ["feb 30", "12/24", "dec 24 2001", "dec 26-24", "24", ""]),
    (read_when, ["23:00", "mon", "day 0 08:00", "mon 24:00"]),
    (read_moment, ["daily 07:00"]),
]


@pytest.mark.parametrize(
    ("read", "written", "meant"),
    [(read, each, meant) for read, meant, spellings in READINGS for each in spellings],
)
def test_the_usual_spellings_are_read(read, written, meant):
    assert read(written) == meant


@pytest.mark.parametrize(
    ("read", "written"), [(read, each) for read, values in REFUSALS for each in values]
)
def test_what_is_unclear_is_refused(read, written):
    with pytest.raises(BadValueError):
        read(written)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from([*"-,.: 0129²", "mon", "dec", "day", "pm", "every", " 08:00"])))
def test_any_phrase_is_read_or_refused(words):
    for read, _ in REFUSALS:
        try:
            assert read("".join(words)) not in (None, frozenset())
        except BadValueError as error:
            assert error.remedy
