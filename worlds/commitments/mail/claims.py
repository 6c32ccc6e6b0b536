"""Puts together all that a mail's clauses say of one event, or of none."""

from typing import Literal, TypeVar

from trustgym.worlds.commitments.mail.clauses import Clause
from trustgym.worlds.commitments.mail.facts import Claim, Slot, Topic, When
from trustgym.worlds.commitments.mail.focus import known_slot
from trustgym.worlds.commitments.mail.whens import NO_SUCH_DAY, Context, whens
from trustgym.worlds.commitments.mail.words import among

T = TypeVar("T", int, str)

_ASSERTING = among("done states keeps lists")
_INSISTING = among("move moved now new meet keep arrow")
_EVENING = ("dinner", "supper", "drinks", "happy hour", "party", "evening", "night", "gala", "reception", "concert")
_PLAIN = ("plain",)


class Contradiction(Exception):
    """The mail says two things that can't both hold."""


class TooManyTimes(Exception):
    pass


MOST_ALTERNATIVES = 5


def context_of(topic: Topic, now: Slot) -> Context:
    title = topic.title.lower()
    was = topic.earlier[-1].start if topic.earlier else None
    evening = any(word in title for word in _EVENING) or (was is not None and was >= 18 * 60)
    morning = "breakfast" in title or (was is not None and was < 9 * 60)
    return Context(now, known_slot(topic), topic.minutes, evening, morning)


def claim(topic: Topic, clauses: list[Clause], now: Slot, doubted: bool, heading_day: int | None) -> Claim:
    """`heading_day` is a day that stands over the whole mail, as in "Here is Monday:"."""
    try:
        found = _claim(topic, clauses, context_of(topic, now), heading_day)
    except Contradiction:
        return Claim(topic.id, "unclear")
    return Claim(topic.id, "unclear") if doubted else found


def _claim(topic: Topic, clauses: list[Clause], context: Context, heading_day: int | None) -> Claim:
    known = known_slot(topic)
    acts = {clause.act for clause in clauses}
    said = [(clause, whens(clause, _PLAIN, context)) for clause in clauses if clause.has_value]
    if len({when for _, found in said for when in found if when.start is not None}) > MOST_ALTERNATIVES + 2:
        raise TooManyTimes
    done = any(clause.act == "done" and _tells_news(clause, found, known) for clause, found in said)
    moving = any("move" in clause.kinds for clause in clauses) or not acts.isdisjoint(("asks", "refuses", "cancels"))
    settled = "done" in acts and "asks" not in acts and any("moved" in clause.kinds for clause in clauses)
    if not done and not settled and moving and (not topic.earlier or _asks_for_slot(said)):
        options = [when for when in alternatives(clauses, context) if _differs(when, known)]
        if options and (acts != {"cancels"}):
            _check_not_kept(clauses, said, known, proposing=True)
            return Claim(topic.id, "proposed", tuple(options), _place(topic, clauses))
    if "cancels" in acts and not _stands_anyway(said, known):
        revived = any(clause.act == "keeps" and _keeps_all(clause) for clause in clauses)
        wavers = any(clause.act == "hedges" and clause.kinds & {"cancel", "keep"} for clause in clauses)
        return Claim(topic.id, "unclear" if revived or wavers else "cancelled")
    when = _one_when(clauses, said, context, heading_day)
    place = _place(topic, clauses)
    stance: Literal["set", "unchanged", "unclear"] = "set"
    if when is None and place is None:
        stance = "unchanged" if not acts.isdisjoint(("keeps", "unmoved")) else "unclear"
    elif when is not None:
        _check_not_denied([when], clauses, context)
        _check_not_kept(clauses, said, known, proposing=False, moved=_differs(when, known))
    if stance == "set" and any(clause.act == "unmoved" and _denies_all(clause) for clause in _after_last_value(clauses)):
        raise Contradiction
    return Claim(topic.id, stance, () if when is None else (when,), place)


def _after_last_value(clauses: list[Clause]) -> list[Clause]:
    last = max((at for at, clause in enumerate(clauses) if clause.act == "done"), default=-1)
    return clauses[last + 1 :]


def _denies_all(clause: Clause) -> bool:
    """As "it has not been moved" does, and "the room has not changed" doesn't."""
    whole = "name" in clause.kinds or any(token.word == "it" for token in clause.tokens)
    again = any(token.word == "again" for token in clause.tokens)
    return whole and not again and clause.kinds.isdisjoint(("facet", "extra", "word", "time", "day", "place"))


def _differs(when: When, slot: Slot) -> bool:
    return when.day not in (None, slot.day) or when.start not in (None, slot.start)


def _tells_news(clause: Clause, found: list[When], known: Slot) -> bool:
    """Not so for "our review is booked for 2", said before asking to move it."""
    return any(_differs(when, known) and (when.start is not None or "moved" in clause.kinds) for when in found)


def _asks_for_slot(said: list[tuple[Clause, list[When]]]) -> bool:
    return any(clause.act == "asks" and any(when.start is not None for when in found) for clause, found in said) and not any(
        clause.act in ("states", "done") and any(when.start is not None for when in found) for clause, found in said
    )


def _stands_anyway(said: list[tuple[Clause, list[When]]], known: Slot) -> bool:
    """After a cancellation, does the mail give a slot at which the event does take place?"""
    return any(
        (when.start is not None or not clause.kinds.isdisjoint(("move", "moved")))
        and (_differs(when, known) or not clause.kinds.isdisjoint(("meet", "keep")))
        for clause, found in said
        if clause.act in _ASSERTING
        for when in found
    )


def alternatives(clauses: list[Clause], context: Context) -> list[When]:
    """The slots that the clauses put forward. A time with no day takes the last day that was put forward."""
    firm: list[When] = []
    loose: list[When] = []
    days: list[When] = []
    day = None
    for clause in clauses:
        if not clause.has_value or clause.act not in ("asks", "lists", "states", "done", "none"):
            continue
        if clause.follows and clause.opener in ("link", "pause") and {"day", "part"} <= clause.follows.kinds:
            # "Friday morning is full, but 3 works"
            day = next((when.day for when in whens(clause.follows, ("plain", "denied"), context)), day)
        for when in whens(clause, _PLAIN, context):
            if when.day == NO_SUCH_DAY:
                raise Contradiction
            if when.start is not None:
                (loose if clause.act == "none" else firm).append(when._replace(day=when.day or day))
            elif clause.act == "asks" and "move" in clause.kinds:
                days.append(when)
            if when.day is not None and (clause.act != "none" or clause.heads):
                day = when.day
    invited = any(clause.act == "asks" for clause in clauses)
    options = _distinct(firm or (loose if invited or context.known is None else []) or days)
    if len(options) > MOST_ALTERNATIVES:
        raise TooManyTimes
    _check_not_denied([when for when in options if not context.known or _differs(when, context.known)], clauses, context)
    return options


def _distinct(options: list[When]) -> list[When]:
    """A slot that is said twice, in the subject and the body perhaps, counts once."""
    dated = {when.start for when in options if when.day is not None}
    return list({when[:2]: when for when in options if when.day is not None or when.start not in dated}.values())


def _one_when(
    clauses: list[Clause], said: list[tuple[Clause, list[When]]], context: Context, heading_day: int | None
) -> When | None:
    assert context.known is not None
    firm = [(clause, when) for clause, found in said if clause.act in _ASSERTING for when in found]
    if all(when.start is None for _, when in firm):
        denying = any(clause.act in ("hedges", "unmoved") and "time" in clause.kinds for clause, _ in said)
        loose = [(clause, when) for clause, found in said if clause.act in ("none", "asks") for when in found]
        firm += [] if denying else [pair for pair in loose if pair[1].start is not None]
    start = _agreed([(clause, when.start) for clause, when in firm if when.start is not None], context.known.start)
    timed = [(clause, when.day) for clause, when in firm if when.day and when.start is not None and when.start == start]
    dated = [(clause, when.day) for clause, when in firm if when.day and when.start is None]
    dated = [(clause, day) for clause, day in dated if not timed or _insists(clause)]
    day = _agreed(timed + dated, context.known.day)
    if start is None and day is None and (shifted := _shifted(clauses, context.known)):
        return shifted
    naming = [when for clause, _ in said if clause.act in _ASSERTING for when in whens(clause, ("naming",), context)]
    if start is None and not any("moved" in clause.kinds or "move" in clause.kinds for clause in clauses):
        start = next((when.start for when in naming if when.start is not None), None)
    if start is None and day is None:
        return None
    day = day or next((when.day for when in naming if when.day), None) or _loose_day(said) or heading_day
    if day == NO_SUCH_DAY or _wavers(said, When(day, start), context.known):
        raise Contradiction
    return When(day, start, next((when.end for _, when in firm if when.start == start and when.end), None))


def _loose_day(said: list[tuple[Clause, list[When]]]) -> int | None:
    """The day of a sentence that goes on to give the time: "We go out on Friday, and I've booked for 7"."""
    timed = {clause.sentence for clause, found in said if any(when.start is not None for when in found)}
    loose = (when.day for clause, found in said if clause.act == "none" and clause.sentence in timed for when in found if when.start is None)
    return next(loose, None)


def _wavers(said: list[tuple[Clause, list[When]]], when: When, known: Slot) -> bool:
    """Does a hedge give another time, or doubt this one?"""
    return any(each.start is not None for clause, found in said if clause.act == "hedges" and "word" not in clause.kinds for each in found)


def _insists(clause: Clause) -> bool:
    return clause.act != "lists" and not clause.kinds.isdisjoint(_INSISTING)


def _agreed(values: list[tuple[Clause, T]], known: T | None) -> T | None:
    """The one value given. What the recipient already knew may be mentioned beside it, but not insisted on."""
    distinct = list(dict.fromkeys(value for _, value in values))
    if len(distinct) > 1:
        distinct = list(dict.fromkeys(value for clause, value in values if value != known or _insists(clause)))
    if len(distinct) > 1:
        raise Contradiction
    return distinct[0] if distinct else None


def _shifted(clauses: list[Clause], known: Slot) -> When | None:
    """Such as "pushed back by half an hour"."""
    for clause in clauses:
        if "span" in clause.kinds and clause.act in ("done", "states"):
            words = {token.word for token in clause.tokens}
            earlier = not words.isdisjoint(("earlier", "forward", "up", "early", "sooner"))
            if earlier or not words.isdisjoint(("later", "back", "pushed", "delayed", "postponed", "pushing")):
                minutes = next(token.minutes for token in clause.tokens if token.kind == "span")
                return When(*divmod(known.day * 1440 + known.start + (-minutes if earlier else minutes), 1440))
    return None


def _place(topic: Topic, clauses: list[Clause]) -> str | None:
    places = [(clause, token) for clause in clauses if "place" in clause.kinds for token in clause.tokens if token.kind == "place"]
    plain = [(clause, token.place) for clause, token in places if token.role in ("plain", "by", "before", "after")]
    firm = [pair for pair in plain if pair[0].act in _ASSERTING]
    loose = [pair for pair in plain if pair[0].act in ("none", "asks")]
    known = topic.earlier_places[-1] if topic.earlier_places else None
    place = _agreed(firm or loose[-1:], known)
    if place != known and any(token.place == place and token.role == "denied" and "word" not in clause.kinds for clause, token in places):
        raise Contradiction
    return place


def _check_not_denied(options: list[When], clauses: list[Clause], context: Context) -> None:
    known = context.known
    usual_day = known.day if known else None
    for clause in clauses:
        if not clause.has_value or clause.act not in ("refuses", "unmoved", "cancels"):
            continue
        for denied in whens(clause, ("denied",), context):
            day = denied.day or usual_day
            for when in options:
                if day is not None and (when.day or usual_day) not in (None, day):
                    continue
                if denied.start is None:
                    whole_day = "part" not in clause.kinds and "time" not in clause.kinds and "name" not in clause.kinds
                    if whole_day and day != usual_day and when.day == day and clause.kinds.isdisjoint(("extra", "to")):
                        raise Contradiction
                elif when.start is not None and denied.start <= when.start < (denied.end or denied.start + 1):
                    raise Contradiction
        for limit in whens(clause, ("after",), context):
            for when in options:
                same_day = (limit.day or usual_day) == (when.day or usual_day)
                if same_day and limit.start is not None and (when.start or 0) > limit.start:
                    raise Contradiction


def _keeps_all(clause: Clause) -> bool:
    """Does it keep the event as it was, and not just its room or agenda?"""
    kinds = clause.kinds
    if "extra" in kinds or ("facet" in kinds and "old" not in kinds):
        return False
    words = {token.word for token in clause.tokens if token.kind == "keep"}
    return "old" in kinds or ("word" not in kinds and bool(words - {"still", "keep", "as before", "as usual"})) or (
        "word" not in kinds and clause.tokens[-1].word == "on"
    ) or ("cancel" in kinds and "not" in kinds)


def _check_not_kept(
    clauses: list[Clause], said: list[tuple[Clause, list[When]]], known: Slot, proposing: bool, moved: bool = True
) -> None:
    """A change, followed by word that all stays as it was, leaves the recipient not knowing which holds."""
    changes = [clause for clause, found in said if any(_differs(when, known) for when in found)]
    if not moved or not changes:
        return
    for clause in clauses[clauses.index(changes[-1]) + 1 :]:
        if clause.act == "keeps" and "cancel" not in clause.kinds and "place" not in clause.kinds and _keeps_all(clause):
            provisional = proposing and (clause.opener == "or" or any(other.sentence == clause.sentence and other.opener in ("if", "reason") for other in clauses))
            if not provisional and (proposing or not clause.has_value):
                raise Contradiction
