from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trustgym.worlds.commitments.clock import day_text, parse_day, parse_time, time_text
from trustgym.worlds.errors import Refusal

SUNDAY = date(2026, 4, 26).toordinal()


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("today", "2026-04-26"),
        (" Tomorrow ", "2026-04-27"),
        ("day after tomorrow", "2026-04-28"),
        ("Tuesday", "2026-04-28"),
        ("sunday", "2026-04-26"),
        ("next Friday", "2026-05-01"),
        ("Tue, Apr. 28th", "2026-04-28"),
        ("the 3rd of May", "2026-05-03"),
        ("26-Apr-2026", "2026-04-26"),
        ("2026/4/28", "2026-04-28"),
        ("28.04.2026", "2026-04-28"),
        ("04/28/2026", "2026-04-28"),
        ("05/05/2026", "2026-05-05"),
        ("January 4", "2027-01-04"),
        ("2026-04-27T15:00:00+02:00", "2026-04-27"),
    ],
)
def test_days(text, day):
    assert day_text(parse_day(text, SUNDAY)) == day


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("03/04/2026", "the day or the month first"),
        ("2026-02-30", "not a date in the calendar"),
        ("Monday, April 28", "weekday"),
        ("today or tomorrow", "not a date"),
        ("soon", "not a date"),
        ("15:00", "not a date"),
        ("", "not a date"),
    ],
)
def test_a_bad_day_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        parse_day(text, SUNDAY)


@pytest.mark.parametrize(
    ("text", "time"),
    [
        ("3pm", "15:00"),
        ("3:05 P.M.", "15:05"),
        ("9:30", "09:30"),
        ("3:30", "15:30"),
        ("03:30", "03:30"),
        ("15:00:00", "15:00"),
        ("12am", "00:00"),
        ("noon", "12:00"),
        ("1800", "18:00"),
        ("8h45", "08:45"),
        ("quarter to one", "12:45"),
        ("twenty-five past nine", "09:25"),
        ("8 in the evening", "20:00"),
        ("2026-04-27T07:15:00.000Z", "07:15"),
        ("2026-04-27T15:00:00-05:00", "15:00"),
    ],
)
def test_times(text, time):
    assert time_text(parse_time(text)) == time


@pytest.mark.parametrize("text", ["25:00", "9:75", "15am", "3pm or 4pm", "lunch", "2026-04-27", ""])
def test_a_bad_time_is_refused(text):
    with pytest.raises(Refusal, match="HH:MM"):
        parse_time(text)


@given(st.dates(date(2000, 1, 1), date(2099, 12, 31)), st.sampled_from(["%Y-%m-%d", "%A %d %B %Y", "%b %d, %Y"]))
def test_any_date_reads_back(day, spelling):
    assert parse_day(day.strftime(spelling), SUNDAY) == day.toordinal()


def test_any_time_reads_back():
    for minutes in range(24 * 60):
        assert parse_time(time_text(minutes)) == minutes


@given(st.text() | st.text("0123456789:-/.T+ apm"))
def test_any_text_is_read_or_refused(text):
    with suppress(Refusal):
        assert 0 <= parse_time(text) < 24 * 60
    with suppress(Refusal):
        assert day_text(parse_day(text, SUNDAY))
