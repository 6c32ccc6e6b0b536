"""Tells, from the words beside it, a number that counts, prices or ranks something from one that may be a time."""

from trustgym.worlds.commitments.mail.dates import DAY_STARTS, WEEKDAYS, Time
from trustgym.worlds.commitments.mail.lexicon import kind_of
from trustgym.worlds.commitments.mail.words import among

UNITS = {"minutes": 1, "hour": 60, "hours": 60, "hrs": 60, "days": 1440, "day": 1440, "week": 10080, "weeks": 10080}
_COUNTED = among("people ppl pax person more other seat times slots options year month openings alternatives things")
_NUMBERED = among("option slot choice version level floor reply press those these all both")
_CURRENCIES = among("$ £ € usd eur gbp version v section clause page")
_MEASURES = among("% percent pct million billion thousand bn miles mile km dollars euros pounds usd eur gbp stars star")
_LEADS_TO_ONE = among("at by until till to from") | DAY_STARTS


def is_a_quantity(words: list[str], at: int, end: int, time: Time) -> bool:
    """As "$4.30", "6.30%", "7.14", "two slots" and "option 3" are."""
    before, word, after = words[at - 1], words[at], words[end]
    if before in _CURRENCIES or after in _MEASURES or ("." in word and not time.exact and time.minutes % 5):
        return True
    if not time.bare:
        return False
    if word == "one" and (before not in _LEADS_TO_ONE or (before != "at" and after in ("is", "was", "has", "'s"))):
        return after not in DAY_STARTS and after not in ("to", "till", "until") and (before, after) != ("either", "or")
    if after == "of":
        return kind_of(words[end + 2]) != "part"
    a_week = after in ("this", "next") and words[end + 1] == "week" and before != "at"  # two next week
    return a_week or before in _NUMBERED or counts(words, end)


def counts(words: list[str], at: int) -> bool:
    """Is the number before this word a count of something?"""
    word = words[at]
    plural = word.endswith("s") and len(word) > 3 and word not in WEEKDAYS and _may_be_a_noun(word)
    return word in _COUNTED or ((plural or word in UNITS) and words[at - 2] not in ("at", "to"))


def _may_be_a_noun(word: str) -> bool:
    verb = word in ("works", "suits", "fits")
    return not verb and kind_of(word) in ("", "free", "facet", "ask", "event", "far", "part")
