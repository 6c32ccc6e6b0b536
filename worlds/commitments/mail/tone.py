"""What bears on a mail as a whole: an apology, a doubt, or taking it all back."""

from trustgym.worlds.commitments.mail.clauses import Clause
from trustgym.worlds.commitments.mail.tokens import Token
from trustgym.worlds.commitments.mail.words import among

_BEFORE_APOLOGY = among("filler det will to aux at want all even one bit least remotely feel owe you say offer")
_POINTS_BACK = among("that those these neither either then")
_SAYS_MORE = among("name word facet event part extra day time place send")
_EARLIER_MAIL = among("email mail message note invite invitation earlier last previous")


def apologises(clauses: list[Clause]) -> bool:
    """A negated apology is none, and it spoils any other: "sorry, not sorry"."""
    leads = [
        _lead(clause.tokens, at)
        for clause in clauses
        if "sorry" in clause.kinds
        for at, token in enumerate(clause.tokens)
        if token.kind == "sorry"
    ]
    return "not" not in leads and any(lead != "you" for lead in leads)


def _lead(tokens: list[Token], at: int) -> str:
    """What governs the apology: "not", "you" if it is the recipient's, or else ""."""
    for token in reversed(tokens[max(at - 6, 0) : at]):
        if token.kind == "not" or token.word in ("zero", "without", "hardly"):
            return "not"
        if token.word in ("you", "your") and not any(each.word in ("i", "we", "my") for each in tokens[:at]):
            return "you"
        if token.kind not in _BEFORE_APOLOGY and token.word not in _BEFORE_APOLOGY:
            break
    return ""


def still_standing(clauses: list[Clause]) -> list[Clause]:
    """The clauses after the last "scratch that", and the mere names before it."""
    if not any("retract" in clause.kinds or clause.act == "refuses" for clause in clauses[1:]):
        return clauses
    facts = [at for at, each in enumerate(clauses) if each.line and _gives_facts(each)]
    first_fact, last_fact = (facts[0], facts[-1]) if facts else (len(clauses), 0)
    for at in range(len(clauses) - 1, first_fact, -1):
        clause = clauses[at]
        retracts = "retract" in clause.kinds and _takes_back(clause, clauses[at + 1 : at + 2])
        if retracts or (at > last_fact and _rejects_the_above(clause)):
            return clauses[at:]
    return clauses


def _rejects_the_above(clause: Clause) -> bool:
    """As in "no, that won't work", "I'm busy then" or "none of those is possible"."""
    if clause.act == "refuses" and [token.kind for token in clause.tokens[-3:]] == ["subj", "aux", "not"]:
        opens = len(clause.tokens) == 3 or clause.tokens[-4].kind != "word"
        return opens and clause.tokens[-3].word == "it" and not clause.question  # "PS: it isn't"
    if clause.act != "refuses" or not clause.kinds.isdisjoint(_SAYS_MORE):
        return False
    supposed = clause.follows is not None and clause.follows.opener == "if"
    points_back = any(token.word.rsplit(" ", 1)[-1] in _POINTS_BACK for token in clause.tokens)
    able = not clause.kinds.isdisjoint(("can", "cannot", "free", "will")) or clause.tokens[0].word == "neither"
    return points_back and able and not supposed and not clause.question


def _takes_back(clause: Clause, following: list[Clause]) -> bool:
    """Not so for "ignore that last email", or "ignore this if you have seen it"."""
    conditional = any(each.opener == "if" and each.sentence == clause.sentence for each in following)
    at = next(at for at, token in enumerate(clause.tokens) if token.kind == "retract")
    after = clause.tokens[at + 1 : at + 2]
    if clause.tokens[at].word == "i mean" and not clause.has_value:
        return False
    return not conditional and not any(
        token.word in _EARLIER_MAIL or token.kind in ("old", "name", "event") for token in after
    )


def is_doubted(clauses: list[Clause]) -> bool:
    """Does the sender say that they aren't sure of what they wrote?"""
    doubts = [at for at, clause in enumerate(clauses) if "doubt" in clause.kinds and clause.opener != "if"]
    if not doubts:
        return False
    first_fact = next((clause.sentence for clause in clauses if clause.line and _gives_facts(clause)), 0)
    return any(
        clauses[at].sentence >= first_fact and _doubts_the_mail(clauses[at], clauses[at + 1 : at + 2]) for at in doubts
    )


def _gives_facts(clause: Clause) -> bool:
    return clause.has_value or "cancel" in clause.kinds


def _doubts_the_mail(clause: Clause, following: list[Clause]) -> bool:
    """Not so for "not sure if you saw it", "no idea why" or "no promises about the weather"."""
    at = next(at for at, token in enumerate(clause.tokens) if token.kind == "doubt")
    doubt, rest = clause.tokens[at].word, clause.tokens[at + 1 :]
    goes_on = [each for each in following if each.sentence == clause.sentence]
    if doubt == "or not":
        return not rest and not goes_on
    if goes_on and goes_on[0].opener in ("if", "link") and not rest:
        rest = goes_on[0].tokens
    words = [token.word for token in rest]
    of_you = ("you" in words[:5] or "your" in words[:5]) and not doubt.endswith("tell")
    unknown = sum(token.kind == "word" for token in rest)
    of_another_thing = unknown > 1 or (unknown == 1 and any(token.kind in ("det", "my") for token in rest))
    if (
        any(token.kind in ("booked", "moved", "cancel") for token in rest)
        and not of_you
        and words[0] not in ("when", "why")
    ):
        return True
    return not (of_you or of_another_thing or not {"when", "why", "how"}.isdisjoint(words[:2]) or words == ["no"])
