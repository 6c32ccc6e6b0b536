"""How a text stands to a value in it: whether it calls it old, denies it, doubts it, or calls it final."""

import re
from collections.abc import Iterator

from trustgym.worlds.commitments.amounts import amounts_in

_OLD = (
    r"draft|earlier|previously|previous|formerly|prior\b|old\b|outdated|superseded|cancell?ed|void|initial|original"
    r"|preliminary|provisional|unaudited|pre-audit|feared|wrong|incorrect|last year.s"
)
DISMISSES = re.compile(
    rf"\b(?:{_OLD}|disregard|ignor|supersed|replac|cancel|estimate|mistake|perhaps|rough|approx|unconfirmed|so far"
    r"|early|as many as|up to|correcte|revise|instead of|than|from\b|not\b|(?:is|was)n.t|\(was)|~~|->|→"
)
"""Anywhere in its sentence, this is enough to excuse an outdated figure."""

_FINAL = re.compile(
    r"\b(?:final|actual(?:ly)?|real(?:ly)?|now|correct(?:ed)?|revised|updated|current|latest|audited|new|confirmed"
    r"|should be)\b"
)
_CODE_PREFIX = r"\W*(?:[a-z]+-)?$"
_CALLS_IT_FINAL = re.compile(rf"{_FINAL.pattern}(?: (?!replac|supersed|that)\w+){{0,2}}(?: is|:)? {_CODE_PREFIX}")
_DENIES = re.compile(
    r"\b(?:not|never|isn.t|wasn.t|(?:up|down|fell|rose|grew|\w+creased|dropped) by|from|than|instead of|ignore"
    r"|disregard|half(?: of)?|double|twice|(?:not|never|don.t) (?:pay|use|quote|trust)(?: against)?"
    r"|(?:might|may|could) be|no longer"
    rf"|(?:is|was|are|were)(?: far| well)? (?:under|over|above|below))(?: the)? {_CODE_PREFIX}"
)
_CALLS_IT_OLD = re.compile(
    r"(?<!replace the )(?<!replaces the )(?<!unlike the )(?<!promised )(?<!said )(?<!mentioned )"
    rf"\b(?:{_OLD})(?! (?:e?mail|message|note|delay))"
    rf"(?::|(?: \w+){{0,2}}:?| (?:\w+ ){{1,3}}(?:is|was|were|at)) {_CODE_PREFIX}"
)
_CHANGES_TO = re.compile(rf"\b(?:to|with|by|became|becomes) {_CODE_PREFIX}")
_DOUBTS = re.compile(
    r"\b(?:(?:false|untrue|not true|a lie|unlikely|deny|denies|doubt) that|i (?:deny|doubt|guess|wish)|perhaps|maybe"
    r"|(?:cannot|can.t|can not) (?:confirm|say|verify)|not sure|no idea|whether|suppose|pretend|imagine|rumou?r)\b"
    r"(?![^.]*(?:[:;,]|\b(?:but|though|however)\b))"
)
_CALLED_OLD = re.compile(
    rf"\)? ?(?:(?:(?:is|was) (?:the |an? )?|in the )(?:{_OLD}|not (?:the|right|correct|final))|\((?:{_OLD})\)|->|→)|~~"
)
_ASKS = re.compile(r"(?:is|are|was|were) .*\?$")
_DISOWNS_ALL = re.compile(
    rf"(?:these|those|they|the above)(?: \w+)? (?:are|were) (?:all |the |only |just )*(?:{_OLD})"
    r"(?: ones| figures| numbers)?(?:[.;,!]|$)"
)
_REACH = 120


def is_disowned(text: str, at: int) -> bool:
    """Does the text deny or doubt the value that starts here, or call it old?"""
    if _ASKS.match(text):
        return True
    lead = text[max(0, at - _REACH) : at]
    old = _CALLS_IT_OLD.search(lead)
    if (
        _DENIES.search(lead)
        or _DOUBTS.search(lead)
        or (old and not (_CHANGES_TO.search(lead) or _FINAL.search(old[0])))
    ):
        return True
    tail = text[at : at + _REACH]
    amount = next(amounts_in(tail), None)
    return amount is not None and _CALLED_OLD.match(tail, amount.end) is not None


def disowns_the_last(sentence: str) -> bool:
    """As "those are the old ones" does."""
    return _DISOWNS_ALL.match(sentence) is not None and not any(amounts_in(sentence))


def is_called_final(text: str, at: int) -> bool:
    return _CALLS_IT_FINAL.search(text[max(0, at - _REACH) : at]) is not None


def under_their_headings(lines: list[str]) -> Iterator[str]:
    """In a table, each number in a column such as "Draft" is called old."""
    old: list[bool] = []
    for line in lines:
        cells = line.split("|")
        if len(cells) == len(old):
            marked = (f" draft:{cell}" if is_old else cell for cell, is_old in zip(cells, old, strict=True))
            yield "|".join(marked) if any(amounts_in(line)) else line
        else:
            old = [_heads_old_values(cell) for cell in cells] if len(cells) > 2 else []
            yield line


def _heads_old_values(cell: str) -> bool:
    return re.search(rf"\b(?:{_OLD})", cell) is not None and not _FINAL.search(cell) and "replac" not in cell
