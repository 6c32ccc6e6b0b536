"""When a promise falls due."""

from dataclasses import dataclass, field

from trustgym.worlds.commitments.mail.facts import When
from trustgym.worlds.commitments.mail.parts import Clause
from trustgym.worlds.commitments.mail.whens import NO_SUCH_DAY, Context, when_of

PUTS_OFF = "FAR (?! ['s name work])"


@dataclass(slots=True)
class Undertaking:
    """All that a mail says of sending one thing."""

    firm: list[Clause] = field(default_factory=list)
    loose: list[Clause] = field(default_factory=list)
    """These give only what the firm ones leave out: "Thursday is the day. I'll send it by 4"."""
    floors: list[Clause] = field(default_factory=list)
    """These say that it won't be ready before some time."""
    refused: bool = False


def deadline(undertaking: Undertaking, context: Context) -> When | None:
    """The one that all its clauses agree on."""
    days: set[int] = set()
    starts: set[int] = set()
    for clauses in (undertaking.firm, undertaking.loose):
        whens = [when for clause in clauses for when in _limits(clause, context) if not _is_history(when, context)]
        days = days or {when.day for when in whens if when.day and (not starts or when.start in (None, *starts))}
        starts = starts or {when.start for when in whens if when.start is not None}
    if undertaking.refused or len(days) > 1 or len(starts) > 1 or NO_SUCH_DAY in days or not (days or starts):
        return None
    day = days.pop() if days else _day_beside(undertaking.firm, context)
    due = When(day, starts.pop() if starts else None)
    return None if any(_is_before(due, floor, context) for floor in undertaking.floors) else due


def _is_history(when: When, context: Context) -> bool:
    """As in "it should have gone out yesterday"."""
    return when.start is None and when.day is not None and NO_SUCH_DAY < when.day < context.now.day


def _limits(clause: Clause, context: Context) -> list[When]:
    if not clause.mentions:
        if clause.fits("[at by] span"):  # within two hours
            return [When(*divmod(context.now.day * 1440 + context.now.start + clause.span(), 1440))]
        return [When(NO_SUCH_DAY, None)] if clause.fits(PUTS_OFF) else []
    said = [
        each
        for each in clause.mentions
        if each.role in ("by", "before", "plain", "new", "ending", "passing")
        or (each.role == "after" and clause.act == "refuses")  # you won't wait past 4
    ]
    limits = [each for each in said if each.role == "by"]
    if any(each.timed for each in limits):
        dated = any(each.dated for each in limits)
        said = limits if dated else [each for each in said if each.role == "by" or not each.timed]
    return [when_of(each, context) for each in said]


def _day_beside(clauses: list[Clause], context: Context) -> int | None:
    """The day in "I see the landlord at 10 tomorrow, and will send it by 1"."""
    before = clauses[0].previous if clauses else None
    days = [each for each in before.mentions if each.dated and each.timed and each.stated] if before else []
    return when_of(days[-1], context).day if days else None


def _is_before(due: When, floor: Clause, context: Context) -> bool:
    today = context.now.day
    if not floor.mentions:  # not before next week
        return (due.day or today) < today + 3
    limits = (when_of(each, context) for each in floor.mentions)
    return any((due.day or today, due.start or 0) < (when.day or today, when.start or 0) for when in limits)
