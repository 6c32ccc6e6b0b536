"""Slots that are put forward for something that is not yet in the calendar."""

from trustgym.worlds.commitments.mail.account import Contradiction, said_in
from trustgym.worlds.commitments.mail.facts import Setting, When
from trustgym.worlds.commitments.mail.parts import Clause
from trustgym.worlds.commitments.mail.proposals import alternatives
from trustgym.worlds.commitments.mail.referents import Referents
from trustgym.worlds.commitments.mail.whens import Context

_UPSETS = "[MOVE instead instead_of old OFF clash] | our name"


def offers(clauses: list[Clause], mail: list[Clause], setting: Setting) -> tuple[When, ...]:
    context = Context(setting.now)
    said = said_in(clauses, context)
    if not said or any(each.timed and each.stated and each.clause.act == "done" for each, _ in said):
        return ()
    try:
        return alternatives(said, mail, context, setting)
    except Contradiction:
        return ()


def only_offers(item: int, clauses: list[Clause], mail: list[Clause], referents: Referents) -> bool:
    """Slots for "a call about pricing" are an offer, although the calendar has a Pricing Review."""
    topic = referents.topics[item]
    if topic.earlier or (topic.shared and referents.well_named(item)):
        return False
    said = [each for clause in clauses for each in clause.mentions]
    slots = sum(each.timed and each.stated and not each.gives(topic.slot) for each in said)
    if not slots or any(clause.act == "done" for clause in clauses):
        return False
    if not topic.shared:
        asks = slots > 1 or any(clause.act == "asks" for clause in clauses)
        return asks and not any(clause.fits(_UPSETS) for clause in clauses)
    naming = [clause for clause in clauses if clause.names]
    if slots < 2 or (naming and (not naming[0].in_body or any(clause.fits("sorry") for clause in mail))):
        return False
    if any(each.role in ("denied", "naming") and each.likeness(topic.slot) for each in said):
        return False
    return not any(clause.fits(_UPSETS) or (clause.act in ("refuses", "cancels") and clause.names) for clause in mail)
