"""Tells a number that is a time from one that counts, prices or ranks something."""

from trustgym.worlds.commitments.mail.dates import DAY_STARTS, NUMBERS, WEEKDAYS, Time, time_at
from trustgym.worlds.commitments.mail.lexicon import MARKS, kind_of
from trustgym.worlds.commitments.mail.words import among

UNITS = {"minutes": 1, "hour": 60, "hours": 60, "hrs": 60, "days": 1440, "day": 1440, "week": 10080, "weeks": 10080}
_COUNTED = among(
    "people ppl pax person of more other % seat percent mile km star stars times slots options day week "
    "year month openings alternatives changes things"
)
_LEADS_TO_HOUR = among(
    "at to from for by until till til before after between around about or and not now was do make say try of than "
    "my our your the is be → -> => still either mean meant thinking suggest propose"
)
_SEATED = among("table reservation party room seats space booking dinner lunch")
NUMBERED = among("option slot choice version level floor")
_CURRENCIES = among("$ £ € usd eur gbp version v section clause page")
_MEASURES = among("% percent pct million billion thousand bn miles mile km dollars euros pounds usd eur gbp stars star")
_BEFORE_A_LISTED_HOUR = among("time booked moved place")
_TIMED = among("set scheduled rescheduled planned fixed arranged on aim aiming slated timed down")
_SWAPS = among("swap swapped swapping trade traded trading exchange exchanged")
_NEAR_DAYS = among("tonight today tomorrow")


def is_a_quantity(words: list[str], at: int, end: int, time: Time) -> bool:
    """As "$4.30", "6.30%" and "7.14" are, although they have the form of a time."""
    decimal = "." in words[at] and not time.exact and time.minutes % 5 != 0
    return decimal or words[at - 1] in _CURRENCIES or words[end] in _MEASURES


def counts(words: list[str], at: int) -> bool:
    """Is the number before this word a count of something?"""
    word = words[at]
    plural = word.endswith("s") and len(word) > 3 and word not in WEEKDAYS and _may_be_a_noun(word)
    return word in _COUNTED or word in UNITS or (plural and words[at - 2] != "at")


def _may_be_a_noun(word: str) -> bool:
    return kind_of(word) in ("", "free", "facet", "ask", "event", "far") and word not in ("works", "suits", "fits")


def is_hour(words: list[str], at: int, end: int, kinds: list[str]) -> bool:
    """Is a plain number a time? It takes a word such as "at", a day beside it, or "works" after it.

    `kinds` are those of the two tokens before it.
    """
    before, after = words[at - 1], words[end]
    if _is_a_count(words, at, end):
        return False
    if before not in NUMBERED and _is_plainly_a_time(words, at, end, kinds):
        return True
    closed = not after or after in MARKS or bool(kind_of(after)) or after in DAY_STARTS
    if (
        words[at] == "one"
        and "day" in kinds[-1:]
        and kind_of(after) in ("aux", "was", "will", "'s", "cancel", "off", "moved")
    ):
        return False  # "the Friday one is off"
    if before == "for" and _is_set_for(words, at):
        return closed
    if before == "for" and (after in ("at", "on") or not _SEATED.isdisjoint(words[max(at - 3, 0) : at])):
        return after in _NEAR_DAYS and words[at - 2] in ("dinner", "lunch") and words[end + 1] != "at"
    if words[at] in NUMBERS and before not in ("at", "by", "until", "till") and "day" not in kinds[-1:]:
        if words[at] == "one" and before not in ("to", "from") and after not in DAY_STARTS and end == at + 1:
            return False
        if not closed or before in ("the", "my", "our", "your"):
            return False
    if (
        before == "and"
        and (words[at] in NUMBERS or "time" not in kinds)
        and not (words[end] == "," and time_at(words, end + 1))
    ):  # "pens 4 and 6"
        return _is_spoken_of_as_a_time(words, end)
    if (words[at - 2], before) == ("make", "that"):
        return closed
    if before in _LEADS_TO_HOUR and (before != "of" or words[at - 2] == "instead"):
        return closed or before in ("at", "to", "by", "until", "from", "our", "my", "your")
    if before in NUMBERED or (before == "\n" and after in (".", ")")):
        return False
    beside_day = "day" in kinds and kinds[-1] in ("day", "pause", "part")
    listed = before == "," and not _BEFORE_A_LISTED_HOUR.isdisjoint(kinds)
    return _is_spoken_of_as_a_time(words, end) or (closed and (beside_day or listed or end - at > 1))


def _is_set_for(words: list[str], at: int) -> bool:
    """ "Set for 6" and "swapped 5 on Monday for 10" give an hour, while "booked for 6" may be a head count."""
    lead = words[max(at - 8, 0) : at - 1]
    return not _SWAPS.isdisjoint(lead) or not _TIMED.isdisjoint(lead[-1:])


def _is_a_count(words: list[str], at: int, end: int) -> bool:
    """As in "two slots", "one of them", "those two", "two next week", "you asked for 3" and "reply 2 to accept"."""
    before, after = words[at - 1], words[end]
    if after == "of":
        return words[end + 2] not in ("morning", "afternoon", "evening")
    return (
        counts(words, end)
        or (before in ("those", "these", "all", "both") and words[at] in NUMBERS)
        or (after in ("this", "next") and words[end + 1] in ("week", ":", ",", "."))
        or (before == "for" and words[at - 2] == "asked" and (not after or after in MARKS or after == "so"))
        or (after == "to" and before in ("or", "reply", "press"))
    )


def _is_plainly_a_time(words: list[str], at: int, end: int, kinds: list[str]) -> bool:
    """As in "9 or half ten", "now 1320" and "three in the afternoon"."""
    word = words[at]
    if words[end] in ("or", "/") and (other := time_at(words, end + 1)):
        return not other[0].bare or words[other[1]] in DAY_STARTS
    if len(word) == 4 and word.isdigit() and word[:2] != "20":  # unless it numbers something, as in "flight 1430"
        return words[at - 1] in _LEADS_TO_HOUR or (kinds[-1:] != ["word"] and words[at - 1] not in ("room", "-"))
    if word in NUMBERS and word not in ("one", "two") and words[end] in ("would", "works", "suits"):
        return True
    return words[end : end + 2] == ["in", "the"] and kind_of(words[end + 2]) == "part"


def _is_spoken_of_as_a_time(words: list[str], end: int) -> bool:
    """As in "3 works", "3 instead" and "3 on Friday"."""
    after = words[end]
    return (
        (kind_of(after) in ("free", "not") and not counts(words, end + 1))
        or words[end + 1] == "not"
        or after in ("instead", "?", "latest", "earliest", "then", "onwards")
        or after in DAY_STARTS
        or (after == "on" and words[end + 1] in DAY_STARTS)
    )
