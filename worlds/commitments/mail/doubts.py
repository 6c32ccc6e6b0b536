"""Whether the sender says that they aren't sure of what they wrote."""

from trustgym.worlds.commitments.mail.parts import Clause
from trustgym.worlds.commitments.mail.retractions import CONTRAST, SLOT_OR_CANCELLATION
from trustgym.worlds.commitments.mail.shapes import either, fits

_OF_ANOTHER_MATTER = either(
    "^ how .* doubt | WORD [WORD figure] doubt",  # when it will be mended, nobody knows
    "[doubt unsettled] [JOINT yet]* (how | no | .* [move new])",  # not sure when we'll rebook
    "[doubt unsettled] [JOINT yet]* (if? [you they our] | if [that it] is? free)",  # not sure if that suits
    "[doubt unsettled] [JOINT yet]* [prep on of for]? [the my a] [WORD new]",  # no promises about the weather
)
_WAVERS = either(
    "likely (?! [earlier a] | .* query) | ^ (?! .* [VALUE FAR query]) .* maybe (?! [earlier later span WORD a])",
    "^ (?! .* [you query]) .* may (not | still | is (?! [WORD span a ask]))",
    "^ (?! .* [you query]) .* [it that] could (still | is (?! a ask))",
    "^ PAUSE* (but hedge | or ([it they] could | SUBJECT may))",
)
_SECOND_THOUGHT = "^ [JOINT]* HEDGE [JOINT moved]* $"
_LEAVES_IT_OPEN = "TIME PAUSE? or span? later $ | TIME elsewhen $"
_OR_NOT = "^ PAUSE* (or [not moved] | if it [is have]? [not ahead]) $"
_WHIM = "^ PAUSE* if (i | it WORD+ $) (?! .* [you free back that earlier can could])"


def is_doubted(clauses: list[Clause]) -> bool:
    slots = [each for each in clauses if each.in_body and each.act != "refuses" and each.fits(SLOT_OR_CANCELLATION)]
    if any(each.act != "asks" and not each.aside and each.fits(_LEAVES_IT_OPEN) for each in slots):
        return True
    first = _first_to_count(slots)
    invites = any(clause.fits("[query ask] | [i we you] [can could]") for clause in clauses)
    for at, clause in enumerate(clauses):
        if clause.sentence < first:
            continue
        if clause.fits("doubt"):
            doubted = _doubts_the_mail(clause, clauses[at + 1 : at + 2])
        elif clause.fits("unsettled"):  # "nothing is fixed yet" is true of any slot that is asked for
            doubted = not invites and not clause.fits(_OF_ANOTHER_MATTER)
        else:
            of_the_slot = bool(slots) and clause.topics == slots[0].topics and not (clause.aside or clause.foreign)
            doubted = (of_the_slot and clause.fits(_WAVERS)) or (at > 0 and _qualifies(clause, clauses[at - 1]))
        if doubted:
            return True
    return False


def _first_to_count(slots: list[Clause]) -> int:
    """The sentence of the news. A doubt before a proposal is its reason: "not sure I can make 3. How about 4?"."""
    if not slots:
        return 0
    asked = [clause for clause in slots if clause.act == "asks"]
    return (asked[-1] if asked and slots[0].act not in ("done", "states", "cancels") else slots[0]).sentence


def _doubts_the_mail(clause: Clause, following: list[Clause]) -> bool:
    rest = "".join(each.shape for each in following if each.previous is clause)
    if fits(clause.shape + rest, _OF_ANOTHER_MATTER):
        return False
    before = clause.previous
    if before is None:
        return True
    supposed = before.act == "supposes" and not before.mentions and not clause.fits(CONTRAST)
    return not (supposed or before.fits("^ how"))


def _qualifies(clause: Clause, main: Clause) -> bool:
    """As the ends do of "it is at 3, I think" and "by 4, if I feel like it"."""
    if main is clause.previous and main.act in ("done", "states", "cancels") and clause.fits(_OR_NOT):
        return main.fits(SLOT_OR_CANCELLATION)
    if not (clause.fits(_SECOND_THOUGHT) or (main is clause.previous and clause.fits(_WHIM))):
        return False
    return main.fits(SLOT_OR_CANCELLATION) and not main.aside and (main.act != "asks" or main.fits("send"))
