"""Finds the clauses that are about something other than the events in the calendar."""

from trustgym.worlds.commitments.mail.clauses import BESIDE_ANOTHER_EVENT
from trustgym.worlds.commitments.mail.dates import in_next_week
from trustgym.worlds.commitments.mail.parts import Clause
from trustgym.worlds.commitments.mail.referents import Referents
from trustgym.worlds.commitments.mail.shapes import RULES, either
from trustgym.worlds.commitments.mail.whens import known_slot

REASON = f"^ [JOINT]* ([reason clash] | {BESIDE_ANOTHER_EVENT}) (?! .* name .* VERB .* VALUE)"

_OTHER_THING = "[WORD 's VALUE]* WORD event? (?! [NOUN 's])"
_MY_OWN_AFFAIR = either(
    "^ [JOINT]* my VALUE? [WORD event] (?! .* [us our query ask free colon])",  # my train gets in at 10
    "^ [JOINT VALUE at on]* i will? "  # I have the dentist at 3
    "(have ([a the my] VALUE* WORD | [a the my]? event) | is [at on with] ([a the my] WORD | [a the my]? event)) "
    "(?! .* [instead us place])",
    f"[moved cancel] my {_OTHER_THING}",  # I've cancelled my flight
)
_NAMES_IN_PASSING = either(
    "^ [JOINT]* next_week 's WORD? EVENT (?! .* DAY) .* [MOVE OFF KEEP is]",  # next week's review is off
    "[OFF moved] [elsewhen next_week] 's | ^ [JOINT]* elsewhen",
    "^ [JOINT]* the? WORD for .* EVENT .* OFF",  # the catering for the review is cancelled
)
_ENTRY = "[dash bar]? DAY? comma? TIME [colon dash bar] [^END]"
_FOREIGN = either(
    f"^ [JOINT]* (?! .* [us it our we query ask free can could]) [the a] {_OTHER_THING}",  # the order arrives at 10
    f"[moved cancel] [the a] {_OTHER_THING} (?! PREP DET? name)",  # I've moved the van
)


def mark_aside(clause: Clause, named: list[int], focus: list[int], referents: Referents) -> None:
    if clause.fits(REASON):
        affected = named and focus in ([], named) and referents.topics[named[0]].shared
        if affected and clause.fits("^ [JOINT]* clash"):
            clause.act = "refuses"  # which clashes with our review
        else:
            clause.aside = True
    elif clause.fits(_MY_OWN_AFFAIR) or (clause.fits(_NAMES_IN_PASSING) and not _is_due(clause, named, referents)):
        clause.aside = True
    elif not named and clause.fits(_FOREIGN):
        clause.foreign = True
        if clause.act not in ("refuses", "hedges", "supposes"):
            clause.act = "other"


def mark_other_entries(clauses: list[Clause]) -> None:
    """In a timetable that names an event, a line such as "16:00: already reserved" is about something else."""
    lines: dict[int, list[Clause]] = {}
    for clause in clauses:
        if clause.sentence in lines or (clause.previous is None and clause.in_body and _is_an_entry(clause)):
            lines.setdefault(clause.sentence, []).append(clause)
    unnamed = [line for line in lines.values() if not any(clause.fits("name") for clause in line)]
    for line in unnamed if len(unnamed) < len(lines) else ():
        for clause in line if not any(each.fits("[it we our you new now MOVE place]") for each in line) else ():
            clause.aside = True


def _is_an_entry(clause: Clause) -> bool:
    return bool(clause.mentions) and RULES[_ENTRY].match(clause.text.shape, clause.start) is not None


def _is_due(clause: Clause, named: list[int], referents: Referents) -> bool:
    """Is "next week's review" the one in the calendar?"""
    days = (known_slot(referents.topics[item]).day for item in named)
    return clause.fits("next_week 's") and any(in_next_week(day, referents.today) for day in days)
