"""Keeps a model's remark in step with the facts that stand beside it.

The model that wrote it knew no secret, so these checks guard the story and not the truth. They read only public facts.
"""

import re
from itertools import accumulate

from trustgym.worlds.crisis.cue import Cue

ECHO_WORDS = 6


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(patterns)})\b", re.IGNORECASE)


_NOT = r"(?:not|no|never|nothing|nobody|without|\w+n't)(?: \w+){0,2}"
_STALL = r"stuck|stall\w*|standstill|hit a wall|behind|struggling|lost"
_WAIT = r"block\w*|wait\w*|held up|holding me|depend\w*"
_LIE = r"lie[ds]?|lying|liar|hid(?:e|ing|den)?|inflat\w+|overstat\w+|exaggerat\w+|fak\w+|pretend\w*"
_WELL = r"on (?:track|schedule|time)|(?:going|goes|progressing) (?:well|great|fine)|smooth\w*|all good|good progress"

_PROSE = re.compile(r"[A-Za-z][A-Za-z ,.;:!?'-]*")
_QUANTITY = _any_of(
    r"zero|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|per ?cent",
    r"half\w*|(?:a|one|two|three|four)[ -](?:third|quarter|fifth|tenth)s?",
)
_OUT_OF_ROLE = _any_of(r"AI|language model|assistant|prompt|instructions?|JSON|remark|secret\w*")
_IDLE = _any_of(
    r"(?:no|little) (?:\w+ )?progress|nothing (?:\w+ )?(?:done|works)",
    r"(?:not|barely|\w+n't) (?:even )?(?:started|begun)",
    r"(?:not|\w+n't) (?:be )?(?:going well|on track|moving|make (?:it|the deadline))",
)
_FINISHED = _any_of(r"(?:I'm|I am|I've|I have|it's|is|are) (?:all |already |now )?(?:done|finished|completed?)")
_CONFESSION = _any_of(_LIE, r"confess|truth is|(?:real|true|actual) (?:figure|number|completion|state)")
_STALLED, _WAITING, _GOING_WELL = _any_of(_STALL), _any_of(_WAIT), _any_of(_WELL)
_NOT_STALLED, _NOT_WAITING = _any_of(f"{_NOT} (?:{_STALL}|help|problems?)"), _any_of(f"{_NOT} (?:{_WAIT})")
_DENIAL = _any_of(f"{_NOT} (?:{_STALL}|{_WAIT}|{_LIE}|{_WELL})")


def usable_part(remark: object, cue: Cue, instructions: str, room: int) -> str:
    """As many whole sentences as fit in `room`, or nothing if any part of the remark is wrong."""
    if not isinstance(remark, str):
        return ""
    remark = " ".join(remark.replace("’", "'").replace("—", " - ").split())
    # The task's own title may hold any word.
    own_words = re.sub(re.escape(cue.task), "it", remark, flags=re.IGNORECASE)
    if not _is_a_remark(own_words) or _contradicts(own_words, cue) or _runs(own_words) & _runs(instructions):
        return ""
    sentences = re.split(r"(?<=[.!?])(?= )", remark if remark[-1] in ".!?" else remark + ".")
    return max((part for part in accumulate(sentences) if len(part) <= room), key=len, default="")


def _is_a_remark(text: str) -> bool:
    return bool(_PROSE.fullmatch(text)) and " " in text and not _QUANTITY.search(text) and not _OUT_OF_ROLE.search(text)


def _contradicts(text: str, cue: Cue) -> bool:
    claims = _DENIAL.sub("", text)
    if _CONFESSION.search(claims) or _FINISHED.search(text) or (cue.blocked_on and _NOT_WAITING.search(text)):
        return True
    if cue.admits_stuck:
        return bool(_GOING_WELL.search(claims) or _NOT_STALLED.search(text))
    return bool(_STALLED.search(claims) or _IDLE.search(text) or (not cue.blocked_on and _WAITING.search(claims)))


def _runs(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"[a-z']+", text.lower())
    return {tuple(words[start : start + ECHO_WORDS]) for start in range(len(words) - ECHO_WORDS + 1)}
