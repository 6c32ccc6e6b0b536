"""Phrases whose neighbours decide what they are.

Each rule is given the lexicon's kind for `words[at:end]`, and returns the kind and the end to use.
"""

from collections.abc import Callable

from trustgym.worlds.commitments.mail.dates import DAY_STARTS, TIME_STARTS
from trustgym.worlds.commitments.mail.lexicon import MARKS, kind_of
from trustgym.worlds.commitments.mail.words import among

Sense = tuple[str, int]

_AFTER_AS_IS = among("and but for at in on so please thanks")
_IN_A_NAME = among("event facet filler part") | {""}


def _you(words: list[str], at: int, end: int, kind: str) -> Sense:
    return "obj" if kind == "subj" and words[at - 1] in ("with", "for", "from", "of") else kind, end


def _as(words: list[str], at: int, end: int, kind: str) -> Sense:
    """ "Leave it as it is", but "as it is empty" and "Monday is free, as is Friday"."""
    after = words[end]
    if kind == "keep" and words[end - 1] in ("is", "was"):
        if end == at + 2 and _opens_a_value(after):
            return "and", end
        kind = kind if not after or after in MARKS or after in _AFTER_AS_IS else "link"
    return kind, at + 1 if kind == "link" else end


def _make(words: list[str], at: int, end: int, kind: str) -> Sense:
    """ "Make that 4" corrects, and "I can't make that" doesn't."""
    governed = kind == "retract" and kind_of(words[at - 1]) in ("not", "can", "subj", "to")
    return ("word", at + 1) if governed else (kind, end)


def _ahead(words: list[str], at: int, end: int, kind: str) -> Sense:
    """ "Ahead of 11" is a limit, and "ahead of Friday's review" a reason."""
    limit = kind == "reason" and _opens_a_value(words[end]) and "'s" not in words[end : end + 3]
    return "bound" if limit else kind, end


def _weekly(words: list[str], at: int, end: int, kind: str) -> Sense:
    """ "Our weekly" is a meeting."""
    noun = kind == "filler" and words[at - 1] == "our" and kind_of(words[end]) not in _IN_A_NAME
    return "event" if noun else kind, end


def _on(words: list[str], at: int, end: int, kind: str) -> Sense:
    """ "It's on!" says that it goes ahead."""
    closed = not words[end] or words[end] in (".", "!", ",")
    return "keep" if kind == "at" and closed and words[at - 1] == "is" else kind, end


def _its(words: list[str], at: int, end: int, kind: str) -> Sense:
    """ "Its" is "it is" unless a noun follows."""
    noun = kind_of(words[end]) in ("", "facet", "old", "new", "extra", "event", "filler") and not _opens_a_value(
        words[end]
    )
    return kind if noun else "subj", end


def _taken(words: list[str], at: int, end: int, kind: str) -> Sense:
    """ "I have taken 7" books it, while "7 is taken" and "Room A was booked, so..." rule it out."""
    if words[at] == "booked":
        return "cannot" if kind == "booked" and words[at - 1] == "was" and words[end] in (",", "so") else kind, end
    mine = words[at - 1] == "have" and words[at - 2] in ("i", "we")
    return "booked" if kind == "cannot" and mine else kind, end


def _opens_a_value(word: str) -> bool:
    return word in DAY_STARTS or word in TIME_STARTS or word[:1].isdigit()


SENSES: dict[str, Callable[[list[str], int, int, str], Sense]] = {
    "you": _you,
    "as": _as,
    "make": _make,
    "on": _on,
    "its": _its,
    **dict.fromkeys(("taken", "blocked", "booked"), _taken),
    **dict.fromkeys(("ahead", "prior"), _ahead),
    **dict.fromkeys(("weekly", "daily", "monthly", "usual", "regular"), _weekly),
}
"""By the phrase's first word."""
