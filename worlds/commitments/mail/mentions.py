"""The days, times and places that a mail gives for one event, each with how firmly it is given."""

from enum import IntEnum
from typing import NamedTuple

from trustgym.worlds.commitments.mail.clauses import PREDICATES, VALUES, Clause
from trustgym.worlds.commitments.mail.facts import Slot, When
from trustgym.worlds.commitments.mail.nouns import GISTS
from trustgym.worlds.commitments.mail.whens import NO_SUCH_DAY, Context, whens
from trustgym.worlds.commitments.mail.words import among

_ASSERTING = among("done states keeps lists")
_ANOTHER_OCCASION = ("afterwards", "afterward", "beforehand", "next time", "last time")
_INSISTING = among("move moved now new meet keep arrow")


class Contradiction(Exception):
    """The mail says two things that can't both hold."""


class TooManyTimes(Exception):
    """The mail lists more times than anyone could mean."""


class Strength(IntEnum):
    PASSING = 0
    """It names the event, as in "Tuesday's review", or it is a limit, as in "be there by 3"."""
    LOOSE = 1
    """Its clause has no verb that the grammar knows, or may be about something else."""
    FIRM = 2


class Mention(NamedTuple):
    clause: Clause
    when: When
    strength: Strength


def mentions(clauses: list[Clause], context: Context, taken: frozenset[Slot]) -> list[Mention]:
    """`taken` holds the slots of the other events: "see you at 4" may well mean one of those."""
    found = []
    for clause in clauses:
        if clause.has_value and (clause.act in _ASSERTING or clause.act in ("asks", "none")):
            strength = Strength.LOOSE if clause.act == "none" or _has_other_subject(clause) else Strength.FIRM
            about_it = clause.act == "asks" or not clause.kinds.isdisjoint(("name", "move", "moved", "now", "new"))
            for when in whens(clause, ("plain",), context):
                if when.day and NO_SUCH_DAY < when.day < context.now.day:
                    continue
                slot = (when.day or context.now.day, when.start)
                elsewhere = not about_it and slot in taken and slot != context.known
                found.append(Mention(clause, when, Strength.LOOSE if elsewhere else strength))
            if any(token.role != "plain" for token in clause.tokens):
                passing = ("naming",) if "ends" in clause.kinds or context.known is None else ("naming", "by")
                found += [Mention(clause, when, Strength.PASSING) for when in whens(clause, passing, context)]
    return found


def _has_other_subject(clause: Clause) -> bool:
    """As in "you have something at 11" or "doors open at 6", which need not be about the event."""
    kinds = clause.kinds
    if (
        clause.question
        or (clause.act == "lists" and "subj" not in kinds)
        or not kinds.isdisjoint(("name", "move", "moved", "ask", "can"))
        or ("new" in kinds and clause.says(("one", "invite", "invitation")))
        or ("booked" in kinds and clause.act == "done")
        or ("free" in kinds and clause.says(("free", "available", "availability")))
    ):
        return False
    subject = ""
    for token in clause.tokens:
        if token.kind in ("word", "subj", "pause", "facet", "event") and token.word not in GISTS:
            subject = token.word if token.kind == "subj" else token.kind
        elif token.kind in PREDICATES or token.kind in VALUES:
            break
    person = subject in ("i", "you", "he", "she", "they", "there")
    return subject == "word" or (person and clause.act in ("states", "lists") and kinds.isdisjoint(_INSISTING))


def place_mentions(clauses: list[Clause]) -> list[tuple[Clause, str, Strength]]:
    return [
        (clause, token.place, Strength.FIRM if clause.act in _ASSERTING else Strength.LOOSE)
        for clause in clauses
        if "place" in clause.kinds and (clause.act in _ASSERTING or clause.act in ("asks", "none"))
        if "time" in clause.kinds or not clause.says(_ANOTHER_OCCASION)
        for token in clause.tokens
        if token.kind == "place" and token.role not in ("old", "denied", "naming")
    ]


def insists(clause: Clause) -> bool:
    """Does it say that this is how things will be, and not just mention them?"""
    return clause.act in ("done", "states", "keeps") and not clause.kinds.isdisjoint(_INSISTING)


def differs(when: When, slot: Slot) -> bool:
    return when.day not in (None, slot.day) or when.start not in (None, slot.start)
