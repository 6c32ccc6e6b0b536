"""The grammar of days and times. Each rule reads from one place in a list of words, and says where it stopped."""

import re
from datetime import date
from functools import lru_cache
from typing import Literal, NamedTuple

from trustgym.worlds.commitments.mail.words import among

NOON = 12 * 60
LAST_DAY = date.max.toordinal()


class Day(NamedTuple):
    number: int
    weekday_only: bool = False
    """A bare "Tuesday", which context may put in a later week."""
    doubt: Literal["ambiguous", "no_such_date", "wrong_weekday"] | None = None


class Time(NamedTuple):
    minutes: int
    exact: bool
    """False if it could be before noon or after; `minutes` is then as written."""
    bare: bool = False
    """A plain number, which is a time only if the words around it say so."""


def _numbered(spellings: str, first: int) -> dict[str, int]:
    return {word: number for number, group in enumerate(spellings.split(), first) for word in group.split("|")}


def _abbreviable(names: dict[str, int]) -> dict[str, int]:
    return names | {f"{name}.": number for name, number in names.items()}


WEEKDAYS = _abbreviable(
    _numbered(
        "monday|mon tuesday|tue|tues wednesday|wed|weds|wensday|wendsday thursday|thu|thur|thurs|thrs|thrusday "
        "friday|fri saturday|sat sunday|sun",
        0,
    )
)
MONTHS = _abbreviable(
    _numbered(
        "january|jan february|feb march|mar april|apr may june|jun july|jul august|aug september|sep|sept "
        "october|oct november|nov december|dec",
        1,
    )
)
NUMBERS = _numbered("one two three four five six seven eight nine ten eleven twelve", 1)
_ORDINALS = _numbered(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth",
    1,
) | {"thirtieth": 30}
_FROM_TODAY = _numbered(
    "yesterday today|tonight|tonite|tdy tomorrow|tmrw|tmr|tmw|tmrow|tomorow|tommorow|tommorrow|tomoz|tomo|2moro", -1
)
_MINUTES = {"five": 5, "ten": 10, "quarter": 15, "fifteen": 15, "twenty": 20, "thirty": 30, "half": 30}
_MINUTES |= {"forty": 40, "fifty": 50}
_NAMED_TIMES = {"noon": NOON, "midday": NOON, "midnight": 0}
_HALVES = {"am": 0, "a.m": 0, "a.m.": 0, "pm": NOON, "p.m": NOON, "p.m.": NOON}
_ON_THE_CLOCK = among("o'clock oclock sharp ish")
_AFTER_DATE = among("at , @ from ?")
_RANKED = among("floor option choice slot time one round quarter draft attempt half item of")

DAY_STARTS = frozenset([*WEEKDAYS, *MONTHS, *_FROM_TODAY, *_ORDINALS, "next", "this", "coming", "day", "twenty"])
TIME_STARTS = frozenset([*NUMBERS, *_MINUTES, *_NAMED_TIMES])

_CLOCK = re.compile(r"(\d\d?)(?:[:.h]?(\d\d)(?::\d\d(?:\.\d+)?)?)?(am|pm|a|p|h|hrs|z|ish)?", re.ASCII)
_DAY_OF_MONTH = re.compile(r"(\d\d?)(st|nd|rd|th)?", re.ASCII)
_FIGURES = re.compile(r"(\d{4}|\d\d?)[-/.](\d\d?)(?:[-/.](\d{1,4}))?t?", re.ASCII)


def weekday(day: int) -> int:
    return (day - 1) % 7


def in_next_week(day: int, today: int) -> bool:
    return 7 <= day - today + weekday(today) < 14


def day_at(words: list[str], at: int, today: int) -> tuple[Day, int] | None:
    """A day in any spelling. A weekday and a date that follow each other are one day, and must agree."""
    named = _named_day(words, at, today)
    if named is None:
        return _date(words, at, today)
    day, end = named
    after = end + (words[end] in (",", "("))
    if words[end - 1] in _FROM_TODAY and words[end] == "(" and words[after] in WEEKDAYS and words[after + 1] == ")":
        return day._replace(doubt=None if WEEKDAYS[words[after]] == weekday(day.number) else "wrong_weekday"), after + 2
    dated = _date(words, after + (words[after] == "the"), today, after_weekday=True)
    if dated is None or not (words[end - 1] in WEEKDAYS or words[end - 1] == "week"):
        return named
    stated, stop = dated
    if stated.doubt is None and weekday(stated.number) != weekday(day.number):
        stated = stated._replace(doubt="wrong_weekday")
    return stated, stop + (words[end] == "(" and words[stop] == ")")


def _named_day(words: list[str], at: int, today: int) -> tuple[Day, int] | None:
    word = words[at].removesuffix("'s")
    if word in _FROM_TODAY:
        return Day(today + _FROM_TODAY[word]), at + 1
    if word == "day" and words[at + 1] == "after" and _FROM_TODAY.get(words[at + 2]) == 1:
        return Day(today + 2), at + 3
    next_week = word == "next"
    if word in ("next", "this", "coming"):
        at += 1
        while next_week and words[at] in ("week", ",", "on"):
            at += 1
    name = WEEKDAYS.get(words[at].removesuffix("'s"))
    if name is None:
        return None
    end = at + 1
    tail = end + (words[end] == "of")
    if words[tail] == "next" and words[tail + 1] == "week":
        next_week, end = True, tail + 2
    if next_week:
        return Day(today - weekday(today) + 7 + name), end
    if words[end] == "week" and words[end + 1] != "of":
        return Day(today + (name - weekday(today)) % 7 + 7), end + 1  # "Monday week"
    return Day(today + (name - weekday(today)) % 7, weekday_only=word != "this"), end


def _date(words: list[str], at: int, today: int, after_weekday: bool = False) -> tuple[Day, int] | None:
    word = words[at]
    if word in MONTHS:
        start = at + 1 + (words[at + 1] in ("the", "-"))
        found = _day_of_month(words, start)
        if found is None or words[found[1]] in _HALVES:
            return None
        return _with_year(words, found[1], MONTHS[word], found[0], today)
    if found := _day_of_month(words, at):
        number, end = found
        month = end + (words[end] in ("of", "-", ".", "/"))
        if words[month] in MONTHS and (after_weekday or not _is_modal(words, month)):
            return _with_year(words, month + 1, MONTHS[words[month]], number, today)
        ranks = words[end] in _RANKED and not (after_weekday and word[0].isdigit())
        if after_weekday and word.isdigit() and words[end] == "at" and words[end + 1][:1].isdigit():
            return _coming(number, today), end  # "Tuesday 8 at 12:30"
        if not word.isdigit() and (word[0].isdigit() or number > 5) and not ranks:
            dated = after_weekday or words[at - 1] in ("the", "on") or (word[0].isdigit() and _ends_a_date(words[end]))
            return (_coming(number, today), end) if dated else None
        return None
    figures = _FIGURES.fullmatch(word)
    dotted = "." in word and words[at + 1] == "." and (words[at + 2] in (",", "at", ")") or words[at - 1] == "on")
    timed = words[at + 1 + dotted] in ("at", "," * dotted) and words[at + 2 + dotted][:1].isdigit()
    if (
        figures
        and "." in word
        and not figures[3]
        and int(figures[2]) in range(1, 13)
        and (timed or (dotted and (after_weekday or words[at - 1] in ("on", "("))))
    ):
        return _on(None, int(figures[2]), int(figures[1]), today), at + 1 + dotted  # "15.10. at 4"
    if figures and (figures[3] or "/" in word):
        return _in_figures(figures[1], int(figures[2]), figures[3], today), at + 1
    return None


def _ends_a_date(word: str) -> bool:
    return word in _AFTER_DATE or word[:1].isdigit()


def _is_modal(words: list[str], at: int) -> bool:
    """As "may" is in "10 may be too early", and not in "on 10 May we meet"."""
    verb = words[at + 1] in ("be", "work", "suit", "not", "have", "well", "i", "we")
    return words[at] == "may" and verb and words[at - 2] not in ("on", "of") and words[at - 1].isdigit()


def _day_of_month(words: list[str], at: int) -> tuple[int, int] | None:
    word = words[at]
    if match := _DAY_OF_MONTH.fullmatch(word):
        return int(match[1]), at + 1
    if word == "twenty" and words[at + 1] in _ORDINALS:
        return 20 + _ORDINALS[words[at + 1]], at + 2
    return (_ORDINALS[word], at + 1) if word in _ORDINALS else None


def _with_year(words: list[str], end: int, month: int, number: int, today: int) -> tuple[Day, int]:
    at = end + (words[end] in (",", "-", "/"))
    year = words[at]
    if len(year) == 4 and year.isdecimal() and year.startswith("20") and words[at + 1] not in ("hrs", "hours"):
        return _on(int(year), month, number, today), at + 1
    return _on(None, month, number, today), end


def _on(year: int | None, month: int, number: int, today: int) -> Day:
    """Without a year, a date is in the past only if it was in the last three months."""
    first = date.fromordinal(max(today - 90, 1))
    if year is not None and not 1900 <= year < 3000:
        return Day(today, doubt="no_such_date")
    try:
        return Day(date(year or first.year + ((month, number) < (first.month, first.day)), month, number).toordinal())
    except ValueError:
        return Day(today, doubt="no_such_date")


def _coming(number: int, today: int) -> Day:
    days = (day for day in range(today, min(today + 62, LAST_DAY)) if date.fromordinal(day).day == number)
    return next(map(Day, days), Day(today, doubt="no_such_date"))


def _in_figures(first: str, second: int, third: str | None, today: int) -> Day:
    if len(first) == 4:
        return _on(int(first), second, int(third or 0), today)
    year = None if third is None else int(third) + (2000 if len(third) <= 2 else 0)
    both = (_on(year, second, int(first), today), _on(year, int(first), second, today))
    valid = sorted({day for day in both if day.doubt is None}, key=lambda day: (abs(day.number - today), day.number))
    if len(valid) == 2:
        return valid[0]._replace(doubt="ambiguous")
    return valid[0] if valid else both[0]


def time_at(words: list[str], at: int) -> tuple[Time, int] | None:
    """A time in figures or in words, with its am, pm or o'clock."""
    found = _around_the_hour(words, at) or _hour_first(words, at)
    if found is None:
        return None
    time, end = found
    if words[end] in _ON_THE_CLOCK or (words[end] in ("hrs", "hours", "h") and time.exact):
        time, end = time._replace(bare=False), end + 1
    half = NOON if words[end] == "noon" and time.minutes == NOON else _HALVES.get(words[end])
    if half is None:
        return time, end
    if time.minutes >= NOON + 60 and not half:
        return None
    return Time(time.minutes % NOON + half, True), end + 1


def _around_the_hour(words: list[str], at: int) -> tuple[Time, int] | None:
    """Such as "half three" and "twenty-five to nine"."""
    found = _spelt_minutes(words, at)
    if found is None:
        return None
    minutes, end = found
    end += words[end] == "minutes"
    link = words[end]
    if link in ("past", "after") or (
        link in ("to", "till") and (words[at - 1] != "from" or minutes > 10) and (link, minutes) != ("till", 10)
    ):
        end += 1
    elif words[at] != "half":
        return None
    hour = _hour(words[end])
    if hour is None or hour.minutes % 60 or hour.minutes > NOON:
        return None
    shifted = hour.minutes + (-minutes if link in ("to", "till") else minutes)
    return Time(shifted if shifted >= 60 else shifted + NOON, hour.exact), end + 1


def _hour_first(words: list[str], at: int) -> tuple[Time, int] | None:
    time = _hour(words[at])
    if time is None:
        return None
    if words[at] in NUMBERS and words[at + 1] not in ("half", "quarter"):
        spelt = _spelt_minutes(words, at + 1)
        if spelt and words[spelt[1]] not in ("minute", "minutes"):
            return Time(time.minutes + spelt[0], False), spelt[1]
    return time, at + 1


def _spelt_minutes(words: list[str], at: int) -> tuple[int, int] | None:
    minutes = _MINUTES.get(words[at])
    if minutes is None:
        return None
    return (minutes + 5, at + 2) if words[at + 1] == "five" and minutes in (20, 40, 50) else (minutes, at + 1)


@lru_cache(maxsize=4096)
def _hour(word: str) -> Time | None:
    if word in NUMBERS:
        return Time(NUMBERS[word] * 60, False, bare=True)
    if word in _NAMED_TIMES:
        return Time(_NAMED_TIMES[word], True)
    match = _CLOCK.fullmatch(word)
    if match is None:
        return None
    hour, minute, suffix = int(match[1]), int(match[2] or 0), match[3]
    if hour > 23 or minute > 59 or (word.isdigit() and minute % 5) or (suffix in ("a", "am") and hour > 12):
        return None
    if suffix in ("a", "am", "p", "pm"):
        return Time((hour % 12 + 12 * (suffix[0] == "p")) * 60 + minute, True)
    exact = hour > 12 or word[0] == "0" or ("h" in word and suffix != "ish") or (word.isdigit() and len(word) == 4)
    return Time(hour * 60 + minute, exact, bare=word.isdigit())


def in_working_day(time: Time) -> int:
    """What a time means with nothing else to go by: from 8 it is morning, and up to 7:59 it is after noon."""
    return time.minutes + NOON if not time.exact and time.minutes < 8 * 60 else time.minutes
