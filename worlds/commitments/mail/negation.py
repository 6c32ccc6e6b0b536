"""What a clause with a negation does. `scope` lists the acts."""

from trustgym.worlds.commitments.mail.clauses import Clause
from trustgym.worlds.commitments.mail.tokens import Token
from trustgym.worlds.commitments.mail.words import among

_NEGATABLE = among("move moved booked cancel off meet keep free sorry send")
_SUBJECTS = among("subj name event day time")


def _is_subject(lead: list[Token]) -> bool:
    """Is the event itself what can't happen, and not a person who can't attend?"""
    return next((token.kind for token in reversed(lead) if token.kind in ("subj", "name")), "") == "name"


def _is_our_plan(tokens: list[Token], at: int) -> bool:
    """Whatever the verb, "we won't be showing the flat" calls it off, and "I won't be attending" doesn't."""
    verb = next(token.word for token in tokens[at:] if token.kind in ("word", "name"))
    return verb.endswith("ing") and any(token.word == "we" for token in tokens[:at])


def _is_not_on(rest: list[Token]) -> bool:
    """As what follows the "not" is in "it is not on" and "we are not having it"."""
    words = [
        token.word for token in rest if token.kind not in ("filler", "will", "prep", "aux") or token.word == "having"
    ]
    words = [word for word in words if word not in ("today", "tonight", "tomorrow")]
    return words == ["on"] or (words[1:] == ["it"] and words[0] in ("having", "doing", "bother", "bothering"))


def _is_put_off(tokens: list[Token], at: int, target: Token | None) -> bool:
    """ "It won't start until 4", or "we won't" with any verb, says when it will."""
    ours = (
        target.kind == "meet" or target.word.endswith("ahead")
        if target
        else [token.word for token in tokens[:at]][-2:] == ["we", "will"]
    )
    return ours and any(token.word in ("until", "till") for token in tokens[at:])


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
    if not able and "time" in clause.kinds and _is_put_off(tokens, at, target):
        clause.kinds.add("move")
        return "states"
    if target is None:
        kinds = [token.kind for token in rest if token.kind not in ("day", "time", "filler", "'s", "aux", "det", "our")]
        first = kinds[kinds[:2] == ["word", "name"]] if kinds else ""
        nothing = tokens[at].word in ("no", "no more") or any(token.word == "there" for token in tokens[:at])
        absent = nothing and first in ("name", "event")
        unwanted = "name" in clause.kinds and any(token.word in ("having", "need") for token in rest)
        undone = not able and ((first == "name" and _is_our_plan(tokens, at)) or _is_not_on(rest))
        return "cancels" if absent or unwanted or undone else "refuses"
    if any(token.kind in ("word", "extra") for token in rest[: rest.index(target)]) and tokens[at].word == "no":
        return "unmoved" if target.kind in ("move", "moved") else "refuses"
    if target.kind in ("cancel", "off"):
        return "keeps"
    if target.kind in ("move", "moved", "booked"):
        return "unmoved"
    if target.kind == "meet" or target.word.endswith("ahead"):
        mine = any(token.word in ("i", "you") for token in tokens) and target.word in ("join", "come", "speak", "talk")
        if tokens[at].word in ("nothing", "none", "nobody"):
            return "refuses"
        able &= "name" not in clause.kinds or not _is_subject(tokens[:at])
        mine |= any(token.word in ("he", "she") for token in tokens[:at])
        order = tokens[at - 1].word == "do" and all(token.kind != "subj" for token in tokens[:at])
        return (
            "refuses"
            if mine or order or able or (clause.kinds.isdisjoint(_SUBJECTS) and "word" in clause.kinds)
            else "cancels"
        )
    return "refuses"
