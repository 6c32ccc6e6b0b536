"""The notation of the grammar's rules.

A text's *shape* has one character for each token, which stands for its kind. A rule is a regular expression over
shapes that is written with the kinds' names: `not [is have]* moved` fits "has not been moved". A group's name stands
for any of its kinds, and `here` for the token or phrase that is being asked about. `lexicon` lists the kinds. The
scanner adds `day`, `time`, `figure` (a number that may be an hour), `place`, `span` (a length of time), `name` (of an
event), `work` (the name of a deliverable), and `word` and `word_ing` for what it doesn't know.
"""

import re
from functools import cached_property
from typing import Generic, TypeVar

from trustgym.worlds.commitments.mail.lexicon import CUES, LEXICON

T = TypeVar("T")

_SCANNED = ("day", "time", "figure", "place", "span", "name", "work", "word_ing", "here")
CODE = {kind: chr(0x80 + number) for number, kind in enumerate((*LEXICON, *_SCANNED))}

_GROUPS = {
    "END": "subject_end stop query line",
    "PAUSE": "comma dash colon bar open close",
    "JOINT": "PAUSE and or but so which if reason clash",
    "DET": "the a that those our my",
    "SUBJECT": "i we you it they there",
    "MODAL": "will can could would should may",
    "VERB": "is was have do MODAL",
    "PREP": "at on to from between for by until before after of with prep out near than",
    "WORD": "word word_ing",
    "EVENT": "name event",
    "NOUN": "WORD EVENT work facet extra mail change deadline",
    "DAY": "day same_day",
    "TIME": "time same_time",
    "WHEN": "DAY TIME day_end",
    "VALUE": "WHEN place",
    "FAR": "elsewhen far next_week",
    "NOT": "not no none",
    "HEDGE": "hedge likely maybe may",
    "MOVE": "move moved arrow",
    "OFF": "cancel drop off",
    "KEEP": "keep ahead still",
    "MEET": "meet come see_you",
    "ADVERB": "instead back earlier later again yet then anyway now still rethink",
    "CUE": " ".join(sorted(CUES - {"old", "new", "ends", "instead_of", "except", "rethink"})),
}
_TERM = re.compile(r"\[(\^?)([^]]+)]|[A-Za-z_']+")
WINDOW = 10
"""How many tokens a rule about one token can see on each side."""


def codes(names: str) -> str:
    return "".join(codes(_GROUPS[name]) if name in _GROUPS else CODE[name] for name in names.split())


def _source(rule: str) -> str:
    return _TERM.sub(lambda term: f"[{term[1] or ''}{codes(term[2] or term[0])}]", rule).replace(" ", "")


class _Compiled(dict[str, re.Pattern[str]]):
    def __missing__(self, rule: str) -> re.Pattern[str]:
        self[rule] = re.compile(_source(rule))
        return self[rule]


RULES = _Compiled()
"""Each is compiled when it is first used, which keeps the server's start quick."""


def fits(shape: str, rule: str) -> bool:
    """Does the rule fit any part of the shape?"""
    return RULES[rule].search(shape) is not None


def either(*rules: str) -> str:
    return " | ".join(rules)


def around(shape: str, start: int, end: int) -> str:
    """The shape near a token or a phrase, with `here` in its place."""
    return f"{shape[max(start - WINDOW, 0) : start]}{CODE['here']}{shape[end : end + WINDOW]}"


class Table(Generic[T]):
    """Rules in order of precedence, each with its outcome. One regular expression tries them all."""

    def __init__(self, *rows: tuple[T, str], otherwise: T) -> None:
        self._rows = {f"row{number}": row for number, row in enumerate([*rows, (otherwise, "^")])}

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        sources = {
            name: _source(rule if rule.startswith("^") and "|" not in rule else f".*? (?: {rule} )")
            for name, (_, rule) in self._rows.items()
        }
        return re.compile("|".join(f"{source}(?P<{name}>)" for name, source in sources.items()))

    def __call__(self, shape: str) -> T:
        found = self._pattern.match(shape)
        assert found and found.lastgroup
        return self._rows[found.lastgroup][0]
