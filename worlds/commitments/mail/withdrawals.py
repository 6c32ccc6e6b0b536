"""Finds what a mail undoes beyond its own days and times: an earlier mail, an earlier notice, or its own figures."""

from trustgym.worlds.commitments.mail.caveats import CORRECTS, takes_back
from trustgym.worlds.commitments.mail.clauses import Clause
from trustgym.worlds.commitments.mail.facts import Topic
from trustgym.worlds.commitments.mail.words import among

_A_MAIL = among("mail email message note mails emails messages notes reply")
_DISMISSES = among("ignore disregard forget delete scrap scratch retract withdraw withdrawing mistake error joke lie")
_NO_WITHDRAWAL = among("nvm nevermind") | {"never mind", "i mean", "no luck", "no joy"}


def withdraws(clauses: list[Clause]) -> bool:
    """As "please disregard my last mail" does, and "scrap that" with nothing before it to scrap."""
    body = [clause for clause in clauses if clause.line and not clause.kinds <= {"filler", "pause", "sorry", "obj"}]
    if body and "retract" in body[0].kinds and _retracts(body[0], body[1:4]):
        return True
    return any(_dismisses_a_mail(clause) or _goes_back(clause) for clause in body if clause.opener != "if")


def _retracts(clause: Clause, following: list[Clause]) -> bool:
    if clause.question or clause.says(CORRECTS | _NO_WITHDRAWAL):
        return False
    return takes_back(clause, following) and clause.tokens[-1].kind != "word"  # not "ignore that noise"


def _dismisses_a_mail(clause: Clause) -> bool:
    if not clause.says(_A_MAIL) or "not" in clause.kinds or clause.question:
        return False
    mine = "my" in clause.kinds or clause.says(("last", "previous", "earlier"))
    dismissed = not clause.kinds.isdisjoint(("void", "retract")) or clause.says(_DISMISSES)
    return mine and dismissed and not clause.says(("your", "sorry", "apologies"))


def _goes_back(clause: Clause) -> bool:
    """As in "stick with the original plan"."""
    return clause.act == "keeps" and clause.says(("original",)) and clause.says(("plan", "plans", "time", "slot"))


def disowns(clauses: list[Clause], doubted: bool) -> bool:
    """Is its last word on its figures "I made these up", or "but I'm not sure"?"""
    if not doubted and all("retract" not in clause.kinds for clause in clauses):
        return False
    for at in reversed(range(len(clauses))):
        clause = clauses[at]
        if "retract" in clause.kinds and _retracts(clause, clauses[at + 1 : at + 4]):
            return True
        if doubted and "doubt" in clause.kinds and "word" not in clause.kinds:
            return True
        if clause.has_value or any(token.word[0].isdigit() for token in clause.tokens):
            break
    return False


def unsettles(topic: Topic, clauses: list[Clause]) -> bool:
    """Given that the clauses say nothing definite of the topic, do they shake what was said before?"""
    naming = [clause for clause in clauses if "name" in clause.kinds]
    shaking = ("retract",) if naming and all(map(_names_in_passing, naming)) else ("doubt", "retract")
    return any(
        not clause.kinds.isdisjoint(shaking)
        or (clause.act in ("hedges", "unmoved") and not clause.kinds.isdisjoint(("move", "moved", "cancel")))
        or (clause.act in ("hedges", "done", "states") and _gives_a_slot(clause))
        or (clause.act in ("refuses", "unmoved") and _denies_its_slot(clause, topic))
        or (clause.act == "cancels" and "name" in clause.kinds)
        for clause in clauses
    )


def _names_in_passing(clause: Clause) -> bool:
    """As in "who is presenting at the review", where the event is not what is in doubt."""
    kinds = [token.kind for token in clause.tokens if token.kind not in ("det", "my")]
    before = kinds[: kinds.index("name")]
    return "word" in before and before[-1] in ("prep", "at") and not clause.has_value and "facet" not in clause.kinds


def _gives_a_slot(clause: Clause) -> bool:
    plain = any(token.kind in ("day", "time") and token.role == "plain" for token in clause.tokens)
    return plain and "word" not in clause.kinds


def _denies_its_slot(clause: Clause, topic: Topic) -> bool:
    denied = [token for token in clause.tokens if token.role == "denied"]
    if times := [token.time.minutes for token in denied if token.kind == "time"]:
        return any((minutes - topic.slot.start) % 720 == 0 for minutes in times)
    its_day = any(token.kind == "day" and token.day.number == topic.slot.day for token in denied)
    return its_day and "name" in clause.kinds and "word" not in clause.kinds
