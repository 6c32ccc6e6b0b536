"""Finds what the sender undertakes to send, and what the mail hands over."""

from collections import defaultdict

from trustgym.worlds.commitments.mail.dates import MONTHS
from trustgym.worlds.commitments.mail.deadlines import PUTS_OFF, Undertaking, deadline
from trustgym.worlds.commitments.mail.facts import Promise, Setting
from trustgym.worlds.commitments.mail.parts import Clause
from trustgym.worlds.commitments.mail.referents import Referents
from trustgym.worlds.commitments.mail.shapes import RULES, either, fits
from trustgym.worlds.commitments.mail.whens import Context
from trustgym.worlds.commitments.mail.words import among, split

_PERIODS = {word: ("month", number) for word, number in MONTHS.items() if word != "may"}
_PERIODS |= {f"{letter}{number}": (letter, number) for letter in "qh" for number in range(1, 5)}
_ARRANGEMENTS = among("invite invitation link calendar confirmation reminder")
_STANDS_IN = among(
    "version draft copy file document doc pdf lot thing set pack package spreadsheet workbook files documents docs "
    "copies attachment paperwork pages material materials bundle folder batch same"
)

_SENDS_A_THING = either(
    "(?: will [^VALUE NOT]{0,6} send you? | you will [have get] (?= .* by)) ([the a our my] [NOUN new far]+ (?! NOUN))",
    "[send get] .* VALUE part? is ([the my our] [NOUN new 's]+)",  # what I'll send by 3 is the budget
    "^ [JOINT]* (the [WORD new]+) will is? send",
)
_UNDERTAKES = either(
    "send | will .* ([get by] | have (?! all)) | [can could] .* get | ^ [JOINT]* and [^SUBJECT]* [get have]",
    "will [the my]? [it those work]",  # expect it at 4
)
_A_REQUEST = either(
    "^ (?! .* will) .* (tell_me | you want | you WORD for | [can could would] you) | [send get to] us",
    "^ [JOINT]* i want [DET work]",  # I need the figures by 4
)
_NO_UNDERTAKING = either(
    _A_REQUEST,
    "will [^send]* tell_me",  # I'll let you know by 4
    "^ [JOINT]* i have? get",  # I sent it
    "^ (?! .* [by will]) .* before our VALUE* deadline",  # here it is, well ahead of your 13:00 deadline
)
_OF_IT = "^ (?! .* [EVENT place facet]) (?= .* [it those that you send]) (?! .* [have get] [DET us WORD span])"
_OF_SOMETHING_ELSE = either(
    "[was enclosed] | meet [^send get]* VALUE [^send get]* $ | ^ [JOINT]* i [is have] [at on DET WORD event]",
    "^ [JOINT]* WORD 's WORD+ VERB",  # Karim's numbers are due by 11
)
_NO_LATER = "will not .* after VALUE"
_NO_SOONER = "(not | ^ or) .* [until before] [the WORD of]* [VALUE FAR]"
_WILL_NOT = (
    "^ (?! .* [earlier then now yet before after until a WORD]) "
    ".* ([will can could] not [is can]* [send get have] | not [word_ing meet]? the? [name work])"
)


def promises(clauses: list[Clause], referents: Referents, setting: Setting, doubted: bool) -> tuple[Promise, ...]:
    """The clauses that make a promise are set aside, so that its deadline is not read as an event's time."""
    found = []
    for key, undertaking in _undertakings(clauses, referents, setting).items():
        if undertaking.firm or undertaking.loose:
            due = None if doubted else deadline(undertaking, Context(setting.now))
            found.append(Promise(None, key, due) if isinstance(key, str) else Promise(*setting.deliverables[key], due))
        for clause in undertaking.firm + undertaking.loose:
            clause.aside = True
    return tuple(found)


def _undertakings(clauses: list[Clause], referents: Referents, setting: Setting) -> dict[int | str, Undertaking]:
    """By deliverable, or by the words for a thing that the setting doesn't list."""
    about = [referents.deliverable(clause) for clause in clauses]
    first_named = next((each for each in about if each is not None), None)
    in_view = 0 if first_named is None and len(setting.deliverables) == 1 else first_named
    names_no_event = not any(clause.names and clause.topics for clause in clauses)
    found: dict[int | str, Undertaking] = defaultdict(Undertaking)
    for clause, named in zip(clauses, about, strict=True):
        in_view = in_view if named is None else named
        thing = _thing(clause) if named is None else None
        key = in_view if thing is None else thing
        if key is None or thing == "":
            continue
        undertakes = bool(thing) or clause.fits(_UNDERTAKES)
        of_it = named is not None or not clause.names
        if clause.aside and named is None and not undertakes:
            continue
        if clause.act in ("refuses", "hedges", "cancels", "unmoved", "supposes"):
            _weigh_misgiving(clause, found[key], named is not None)
        elif clause.fits(_NO_UNDERTAKING) or (not undertakes and _goes_on_asking(clause)):
            continue
        elif named is not None and _is_another_one(clause, named, referents, setting):
            found[key].refused = True
        elif thing or (undertakes and of_it and (first_named is not None or _sends_it(clause))):
            found[key].firm.append(clause)
        elif first_named is not None and clause.mentions and not clause.fits(_OF_SOMETHING_ELSE):
            limit = any(each.role == "by" for each in clause.mentions)
            if (limit and of_it) or names_no_event or not clause.topics:
                (found[key].firm if limit else found[key].loose).append(clause)
    return found


def _goes_on_asking(clause: Clause) -> bool:
    """As the end does of "I need the figures, revenue and margin, by 4"."""
    before = clause.previous
    return (
        before is not None
        and not clause.fits("[SUBJECT VERB]")
        and (before.fits(_A_REQUEST) or _goes_on_asking(before))
    )


def _weigh_misgiving(clause: Clause, undertaking: Undertaking, named: bool) -> None:
    """ "I can't send it today" takes back a promise only if it comes after it."""
    if clause.act == "refuses" and named and clause.fits(_NO_LATER):
        undertaking.firm.append(clause)
    elif clause.act == "refuses" and clause.fits(_NO_SOONER) and (named or clause.fits("[it those] | ^ or")):
        undertaking.floors.append(clause)
    elif undertaking.firm and clause.act == "hedges":
        undertaking.refused |= bool(clause.mentions) or clause.fits(PUTS_OFF)
    elif undertaking.firm and clause.act == "refuses":
        undertaking.refused |= clause.fits(_WILL_NOT)


def _sends_it(clause: Clause) -> bool:
    """With one deliverable to speak of, "I'll send it by 4" is enough, unless the sentence has another thing."""
    sentence = clause.text.shape[clause.sentence : clause.end]
    return clause.fits(_OF_IT) and not fits(sentence, "[the our my] new? WORD WORD")


def _thing(clause: Clause) -> str | None:
    """What is to be sent, if that is no deliverable. "" for an invitation, which owes nothing."""
    found = RULES[_SENDS_A_THING].search(clause.shape)
    if found is None:
        return None
    words = clause.words()[slice(*found.span(found.lastindex or 0))][:6]
    return "" if not _ARRANGEMENTS.isdisjoint(words) else None if words[-1] in _STANDS_IN else " ".join(words)


def _is_another_one(clause: Clause, named: int, referents: Referents, setting: Setting) -> bool:
    """Is it the translation of another book, or Q2's figures where Q3's are wanted?"""
    if clause.fits("the WORD work of the WORD WORD") and not referents.well_named(len(setting.topics) + named):
        return True
    words = (word for at, word in enumerate(clause.words(), clause.start) if at not in clause.text.days)
    given = {_PERIODS[word] for word in words if word in _PERIODS}
    if not (given and clause.mentions):
        return False
    wanted = {_PERIODS[word] for word in split(setting.deliverables[named].name) if word in _PERIODS}
    return wanted.isdisjoint(given) and not {kind for kind, _ in given}.isdisjoint(kind for kind, _ in wanted)


def delivers(clauses: list[Clause], referents: Referents, setting: Setting) -> tuple[str, ...]:
    handing = [clause for clause in clauses if clause.fits("^ (?! .* [NOT will HEDGE by if]) .* enclosed")]
    named = [item for clause in clauses if handing and (item := referents.deliverable(clause)) is not None]
    items = []
    for clause in handing:
        item = referents.deliverable(clause)
        items += [item] if item is not None else [] if clause.fits("[the a our] [NOUN new]") else named[:1]
    return tuple(setting.deliverables[item].id for item in dict.fromkeys(items))
