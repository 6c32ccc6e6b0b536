"""Finds the slots that a proposal or an offer puts forward. The calendar never helps to choose among them."""

from bisect import bisect_left
from operator import attrgetter

from trustgym.worlds.commitments.mail.account import Contradiction, Said, TooManyTimes
from trustgym.worlds.commitments.mail.denials import check_not_denied
from trustgym.worlds.commitments.mail.facts import Setting, When
from trustgym.worlds.commitments.mail.parts import Clause, Mention
from trustgym.worlds.commitments.mail.whens import NO_SUCH_DAY, Context, differs, when_of

MOST_ALTERNATIVES = 5

_ABOUT_ME = "^ [JOINT]* ([i my] | DET? WORD+ VERB)"


def alternatives(said: Said, mail: list[Clause], context: Context, setting: Setting) -> tuple[When, ...]:
    slots = [
        (each, when) for each, when in _with_days(said, mail, context) if _is_offered(each, when, context, setting)
    ]
    if any(each.clause.act in ("asks", "lists") for each, _ in slots):
        slots = [(each, when) for each, when in slots if _joins_the_list(each, when, context)]
    options = _distinct([when for _, when in slots] or _days_asked_for(said, context))
    if any(when.day == NO_SUCH_DAY for when in options):
        raise Contradiction
    if len(options) > MOST_ALTERNATIVES:
        raise TooManyTimes
    check_not_denied(options, said, context.known)
    return options


def _with_days(said: Said, mail: list[Clause], context: Context) -> Said:
    """Each time that is stated. One with no day takes the day of its sentence, or else the last that was in view."""
    found = []
    spoken_of = None
    day = None
    for each, when in said:
        act = each.clause.act
        if when.start is None:
            given_up = context.known and when.day == context.known.day and act != "asks"
            day = when.day if when.day and (each.stated or each.part) and not given_up else day
        elif each.stated and act != "supposes":
            if when.day == NO_SUCH_DAY:
                raise Contradiction
            if when.day is None:
                spoken_of = _days_spoken_of(mail) if spoken_of is None else spoken_of
                when = when._replace(day=_day_beside(each, context) or day or _last_day(each, spoken_of, context))
            found.append((each, when))
            day = when.day if act in ("asks", "lists") or each.listed else day
    return found


def _day_beside(mention: Mention, context: Context) -> int | None:
    """The Friday of "3 is free on Friday" and of "Friday morning is full, but 3 works"."""
    clause: Clause | None = mention.clause
    while clause:
        days = [
            each
            for each in clause.mentions
            if each.dated and each.role != "old" and (each.role not in ("denied", "naming") or each.part)
        ]
        before = [each for each in days if each.at < mention.at]
        if nearest := before[-1:] or [each for each in days[:1] if not each.timed]:
            return when_of(nearest[0], context).day
        clause = clause.previous
    return None


def _days_spoken_of(mail: list[Clause]) -> list[Mention]:
    return [
        each
        for clause in mail
        for each in clause.mentions
        if each.dated and (each.stated or each.role == "naming")
        if clause.act in ("asks", "states", "lists") and not clause.fits(_ABOUT_ME)
    ]


def _last_day(mention: Mention, days: list[Mention], context: Context) -> int | None:
    before = bisect_left(days, mention.at, key=attrgetter("at"))
    return when_of(days[before - 1], context).day if before else None


def _is_offered(mention: Mention, when: When, context: Context, setting: Setting) -> bool:
    clause, known = mention.clause, context.known
    if (known and not differs(when, known)) or (when.day and when[:2] < context.now):
        return False
    if clause.act == "hedges":  # for an event that must move, a bare "perhaps Thursday at 10" is only polite
        return known is not None and clause.fits("^ [JOINT]* maybe [^VERB WORD]* $")
    return clause.act == "asks" or not _is_a_reason(mention, when, context, setting)


def _is_a_reason(mention: Mention, when: When, context: Context, setting: Setting) -> bool:
    """A time at which the sender has something else is why they ask: "inspection at 1. Is 4 any good?"."""
    clause = mention.clause
    if not (clause.names or clause.fits("[WORD event i]") or (context.known and clause.act != "lists")):
        return False
    if not clause.names and _is_one_of_several(mention):
        return False
    day = when.day or (context.known or context.now).day
    return any(
        topic.slot.day == day and 0 <= (when.start or 0) - topic.slot.start <= topic.minutes * (mention.role != "new")
        for topic in setting.topics
    )


def _is_one_of_several(mention: Mention) -> bool:
    clause = mention.clause
    if clause.previous and clause.fits("^ PAUSE* [or and] [^SUBJECT VERB]* TIME"):
        return any(each.timed and each.stated for each in clause.previous.mentions)
    return sum(each.timed and each.stated for each in clause.mentions) > 1


def _joins_the_list(mention: Mention, when: When, context: Context) -> bool:
    """Beside slots that are plainly put forward, one with an unknown verb is too, unless it is the sender's affair."""
    clause = mention.clause
    if clause.act in ("asks", "lists") or mention.listed or clause.fits("^ PAUSE* or [at on]? WHEN"):
        return True
    another_day = mention.dated and not (context.known and when.day == context.known.day)
    return (mention.role == "new" or another_day) and not clause.fits(_ABOUT_ME)


def _days_asked_for(said: Said, context: Context) -> list[When]:
    """ "Can we move it to Friday?" means at the same time; "some time on Friday morning" does not."""
    return [
        when
        for each, when in said
        if context.known and each.stated and each.clause.act == "asks" and differs(when, context.known)
        if each.clause.fits("^ (?! .* [part later FAR a]) .* [move instead]")
    ]


def _distinct(options: list[When]) -> tuple[When, ...]:
    """A slot that is said twice, in the subject and the body perhaps, counts once."""
    dated = {when.start for when in options if when.day is not None}
    return tuple({when[:2]: when for when in options if when.day is not None or when.start not in dated}.values())
