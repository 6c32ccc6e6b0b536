"""Days and times in action fields and scenario files. Days are ordinals, and times are minutes after midnight."""

from datetime import date
from functools import lru_cache

from trustgym.worlds.commitments.mail.dates import LAST_DAY, NOON, Day, Time, day_at, in_working_day, time_at
from trustgym.worlds.commitments.mail.words import PADDING, among, split
from trustgym.worlds.errors import Refusal, quote

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

_FILLERS = among("on at the in this , . @ ( ) - utc gmt")
_AFTER_NOON = {"morning": False, "afternoon": True, "evening": True, "night": True, "tonight": True}
_DOUBTS = {
    "ambiguous": "could have the day or the month first",
    "no_such_date": "is not a date in the calendar",
    "wrong_weekday": "gives a weekday that the date doesn't fall on",
}
_ANY_DAY = date(2000, 1, 1).toordinal()


@lru_cache(maxsize=1024)
def parse_day(text: str, today: int) -> int:
    """The day that a field names. A weekday is the next one, today included. Raises `Refusal`."""
    days, _ = _parts(text, today)
    if len({day.number for day in days}) != 1 or not 0 < days[0].number <= LAST_DAY:
        raise Refusal(f"{quote(text)} is not a date. Write it as YYYY-MM-DD, such as {day_text(today)}.")
    for day in days:
        if day.doubt:
            raise Refusal(f"{quote(text)} {_DOUBTS[day.doubt]}. Write it as YYYY-MM-DD, such as {day_text(today)}.")
    return days[0].number


@lru_cache(maxsize=1024)
def parse_time(text: str) -> int:
    """The time that a field names. "3" and "3:30" are after noon, as in a working day; "03:30" is not."""
    _, times = _parts(text, _ANY_DAY)
    if len(times) != 1:
        raise Refusal(f"{quote(text)} is not a time of day. Write it as HH:MM, such as 09:30 or 15:00.")
    time = times[0]
    halves = [_AFTER_NOON[word] for word in split(text) if word in _AFTER_NOON]
    return time.minutes % NOON + NOON * halves[0] if halves and not time.exact else in_working_day(time)


@lru_cache(maxsize=1024)
def day_text(day: int) -> str:
    return date.fromordinal(day).isoformat()


def weekday(day: int) -> str:
    return WEEKDAYS[date.fromordinal(day).weekday()]


@lru_cache(maxsize=2048)
def time_text(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"


def _parts(text: str, today: int) -> tuple[list[Day], list[Time]]:
    """The days and times in a text, or none if it holds anything else."""
    words = split(text.strip()) + PADDING
    days: list[Day] = []
    times: list[Time] = []
    at = 0
    while word := words[at]:
        if times and word in ("+", "-") and words[0].endswith("t") and time_at(words, at + 1):
            at += 2  # the offset of an ISO date-time: a scenario has one time zone
        elif day := day_at(words, at, today):
            days.append(day[0])
            at = day[1]
        elif time := time_at(words, at):
            times.append(time[0])
            at = time[1]
        elif word in _FILLERS or word in _AFTER_NOON:
            at += 1
        else:
            return [], []
    return days, times
