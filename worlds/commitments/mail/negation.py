"""What a clause with a negation does. `scope` lists the acts."""

from trustgym.worlds.commitments.mail.clauses import Clause
from trustgym.worlds.commitments.mail.tokens import Token
from trustgym.worlds.commitments.mail.words import among

_NEGATABLE = among("move moved booked cancel off meet keep free sorry send")
_SUBJECTS = among("subj name event day time")


def _is_subject(lead: list[Token]) -> bool:
    """Is the event itself what can't happen, and not a person who can't attend?"""
    return next((token.kind for token in reversed(lead) if token.kind in ("subj", "name")), "") == "name"


def negated(clause: Clause) -> str:
    """The act of a clause with a negation, which bears on the next cue. "" if it bears on nothing that matters."""
    tokens = clause.tokens
    at = next(at for at, token in enumerate(tokens) if token.kind == "not")
    rest = tokens[at + 1 :]
    if clause.question and rest and (rest[0].kind == "subj" or (at == 1 and tokens[0].kind == "can")):
        return "asks"
    if any(token.kind in ("moved", "cancel") for token in tokens[:at]):
        return ""
    target = next((token for token in rest if token.kind in _NEGATABLE), None)
    able = any(token.kind == "can" for token in tokens)
    if target is None:
        first = next(
            (token.kind for token in rest if token.kind not in ("day", "time", "filler", "'s", "aux", "det")), ""
        )
        nothing = tokens[at].word in ("no", "no more") or any(token.word == "there" for token in tokens[:at])
        absent = nothing and first in ("name", "event")
        unwanted = "name" in clause.kinds and any(token.word in ("having", "need") for token in rest)
        return "cancels" if absent or unwanted else "refuses"
    if any(token.kind in ("word", "extra") for token in rest[: rest.index(target)]) and tokens[at].word == "no":
        return "unmoved" if target.kind in ("move", "moved") else "refuses"
    if target.kind in ("cancel", "off"):
        return "keeps"
    if target.kind in ("move", "moved", "booked"):
        return "unmoved"
    if target.kind == "meet" or target.word.endswith("ahead"):
        if not able and any(token.word in ("until", "till") for token in rest) and "time" in clause.kinds:
            clause.kinds.add("move")  # "it won't start until 4"
            return "states"
        mine = any(token.word in ("i", "you") for token in tokens) and target.word in ("join", "come", "speak", "talk")
        if tokens[at].word in ("nothing", "none", "nobody"):
            return "refuses"
        able &= "name" not in clause.kinds or not _is_subject(tokens[:at])
        order = at == 1 and tokens[0].word == "do"
        return (
            "refuses"
            if mine or order or able or (clause.kinds.isdisjoint(_SUBJECTS) and "word" in clause.kinds)
            else "cancels"
        )
    return "refuses"
