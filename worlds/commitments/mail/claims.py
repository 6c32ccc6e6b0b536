"""Puts together all that a mail's clauses say of one event.

The reader knows where the recipient had the event, as they do. It never chooses between readings by what is true.
"""

import re
from itertools import pairwise
from typing import TypeVar

from trustgym.worlds.commitments.mail.clauses import VERBS, Clause
from trustgym.worlds.commitments.mail.denials import (
    cancels_another,
    check_fits_the_rest,
    check_not_countered,
    check_not_denied,
    check_not_kept,
    check_place_not_denied,
    is_unbooked,
    revives,
)
from trustgym.worlds.commitments.mail.facts import Claim, Setting, Slot, Topic, When
from trustgym.worlds.commitments.mail.mentions import (
    Contradiction,
    Mention,
    Strength,
    TooManyTimes,
    differs,
    insists,
    mentions,
    place_mentions,
)
from trustgym.worlds.commitments.mail.names import COMMON
from trustgym.worlds.commitments.mail.proposals import MOST_ALTERNATIVES, alternatives, may_propose
from trustgym.worlds.commitments.mail.referents import known_slot
from trustgym.worlds.commitments.mail.whens import NO_SUCH_DAY, Context
from trustgym.worlds.commitments.mail.words import among

T = TypeVar("T", int, str)


_EVENING = re.compile("dinner|supper|drinks|happy hour|party|evening|night|gala|reception|concert")
_NOUNS = {"name", "event", "facet", "'s"}
_STARTS = among("start starts starting begin begins beginning") | {"see you", "see everyone"}
_EARLIER = ("earlier", "forward", "up", "early", "sooner")
_LATER = ("later", "back", "pushed", "pushing", "delayed", "postponed")


def claim(topic: Topic, clauses: list[Clause], setting: Setting, heading_day: int | None) -> Claim:
    """`heading_day` is a day that stands over the whole mail, as in "Here is Monday:"."""
    known = known_slot(topic)
    clauses = _without_other_occasions(clauses, known)
    if not topic.earlier:
        _hear_as_suggestions(clauses)
    context = _context(topic, setting.now, clauses)
    said = mentions(clauses, context, frozenset(other.slot for other in setting.topics if other is not topic))
    if len({each.when for each in said if each.when.start is not None}) > MOST_ALTERNATIVES + 2:
        raise TooManyTimes
    acts = {clause.act for clause in clauses}
    try:
        if may_propose(topic, clauses, said) and (options := alternatives(clauses, said, context)):
            check_not_kept(clauses, said, known, proposing=True)
            return Claim(topic.id, "proposed", tuple(options), _place(topic, clauses, has_news=True))
        if "cancels" in acts and not _stands_anyway(said, known) and not _drops_only_its_slot(topic, clauses, said):
            return Claim(
                topic.id, "unclear" if revives(clauses, known) or cancels_another(clauses, context) else "cancelled"
            )
        return _standing(topic, clauses, said, context, heading_day)
    except Contradiction:
        return Claim(topic.id, "unclear")


def _without_other_occasions(clauses: list[Clause], known: Slot) -> list[Clause]:
    """Beside news of today's stand-up, "tomorrow's is at 9 as usual" is about another one."""
    kept = {clause for clause in clauses if clause.act == "keeps" and "day" in clause.kinds}
    if not kept or all(clause.act not in ("done", "cancels") for clause in clauses):
        return clauses
    in_view = {known.day}.union(*(clause.days() for clause in clauses if clause not in kept))
    others = {clause for clause in kept if _could_be_another(clause) and in_view.isdisjoint(clause.days())}
    return [clause for clause in clauses if clause not in others]


def _hear_as_suggestions(clauses: list[Clause]) -> None:
    """After "I can't make it", a bare "perhaps Thursday at 10" is a polite proposal and not a guess."""
    declined = False
    for clause in clauses:
        if (
            declined
            and clause.act == "hedges"
            and clause.says(("maybe", "perhaps"))
            and clause.kinds.isdisjoint((*VERBS, "word"))
        ):
            clause.act = "asks"
        declined |= clause.act == "refuses"


def _could_be_another(clause: Clause) -> bool:
    """As "tomorrow's" and "our call" could."""
    titled = any(token.kind == "name" and token.name.best > COMMON for token in clause.tokens)
    return "'s" in clause.kinds or (clause.opening() == "our" and not titled)


def _context(topic: Topic, now: Slot, clauses: list[Clause]) -> Context:
    """A bare "7" is in the half of the day that the event was in. A new booking's own hour is no guide."""
    title = topic.title.lower()
    known = known_slot(topic)
    acts = {clause.act for clause in clauses}
    was = known.start if topic.earlier or ("asks" in acts and acts.isdisjoint(("done", "states"))) else 15 * 60
    evening = max(11 * 60 if _EVENING.search(title) else 0, was - 9 * 60 + 30 if was >= 18 * 60 else 0)
    morning = 6 if was < 9 * 60 or "breakfast" in title else 7 if was <= 13 * 60 else 8
    return Context(now, known, topic.minutes, evening, morning * 60)


def _stands_anyway(said: list[Mention], known: Slot) -> bool:
    """Beside a cancellation, does the mail give a slot at which the event does take place?"""
    return any(
        (when.start is not None or "moved" in clause.kinds or ("move" in clause.kinds and "word" not in clause.kinds))
        and (differs(when, known) or not clause.kinds.isdisjoint(("meet", "keep")) or {"subj", "aux"} <= clause.kinds)
        for clause, when, strength in said
        if strength == Strength.FIRM and clause.act != "asks"
    )


def _drops_only_its_slot(topic: Topic, clauses: list[Clause], said: list[Mention]) -> bool:
    """As in "2pm is scrapped; make it 4", where what is called off is an hour and another follows."""
    hours = all("time" in clause.kinds and "name" not in clause.kinds for clause in clauses if clause.act == "cancels")
    return hours and any(each.strength and each.when.start not in (None, known_slot(topic).start) for each in said)


def _standing(topic: Topic, clauses: list[Clause], said: list[Mention], context: Context, heading: int | None) -> Claim:
    """Where and when the mail says that the event now is."""
    known = known_slot(topic)
    when = _one_when(topic, clauses, said)
    moved = when is not None and differs(when, known)
    place = _place(topic, clauses, has_news=moved)
    if when is None and place is None:
        unchanged = any(clause.act in ("keeps", "unmoved") for clause in clauses)
        return Claim(topic.id, "unchanged" if unchanged else "unclear")
    if when is None:
        return Claim(topic.id, "set", (), place)
    when = when._replace(day=when.day or heading)
    check_not_countered(when, said, known)
    check_fits_the_rest(when, clauses, context)
    if any(map(_wavers, clauses)) or when.day == NO_SUCH_DAY or is_unbooked(clauses):
        raise Contradiction
    check_not_denied([when], clauses, context)
    check_not_kept(clauses, said if moved else [], known, proposing=False)
    return Claim(topic.id, "set", (when,), place)


def _wavers(clause: Clause) -> bool:
    """As in "it might be at 3" or "or perhaps Thursday"."""
    if clause.act != "hedges" or "word" in clause.kinds:
        return False
    starts = any(token.kind == "time" and token.role not in ("before", "old") for token in clause.tokens)
    afterthought = clause.opener == "or" or (clause.follows is not None and not clause.kinds & {*VERBS, "subj"})
    return starts or (afterthought and clause.has_value)


def _one_when(topic: Topic, clauses: list[Clause], said: list[Mention]) -> When | None:
    """The firmest mentions decide. Looser ones are heard while the mail has told the recipient nothing new."""
    known = known_slot(topic)
    used = [each for each in said if each.strength == Strength.FIRM and each.clause.act != "asks"]
    if len(used) > 1 and any(each.when.day and each.when.start is not None and each.clause.line for each in used):
        used = [each for each in used if not _is_a_practicality(each)]
    if not any(clause.act in ("hedges", "unmoved") and "time" in clause.kinds for clause in clauses):
        for strength in (Strength.FIRM, Strength.LOOSE, Strength.PASSING):
            timed = [each for each in used if each.when.start is not None]
            if timed and (
                not topic.earlier or any(differs(each.when, known) or insists(each.clause) for each in timed)
            ):
                break
            more = [each for each in said if each.strength == strength]
            if strength == Strength.PASSING:
                more = [each for each in more if differs(each.when, known) or (each.when.start and not topic.earlier)]
            if any(differs(each.when, known) for each in used):
                more = [each for each in more if each.when.start is not None]
            used += [each for each in more if strength < Strength.FIRM or each.clause.act == "asks"]
    start = _agreed([(each.clause, each.when.start) for each in used if each.when.start is not None], known.start)
    beside = [(each.clause, each.when.day) for each in used if each.when.day and each.when.start == start]
    apart = [(each.clause, each.when.day) for each in used if each.when.day and each.when.start is None]
    if any(clause.line for clause, _ in beside + apart):  # the subject "A change to Friday" only names the day
        apart = [(clause, day) for clause, day in apart if clause.line or day != known.day]
    day = _agreed(
        beside
        + [
            pair
            for pair in apart
            if not beside or (insists(pair[0]) and "want" not in pair[0].kinds) or _spells_out(pair[0])
        ],
        known.day,
    )
    shifted = _shifted(clauses, known) if (day or known.day) == known.day else None
    if shifted and start is None:
        return shifted
    if shifted and shifted.start == known.start:  # "a day later, at 3"
        day = shifted.day
    if start is None and day is None:
        return None
    end = next((each.when.end for each in used if each.when.start == start and each.when.end), None)
    return When(day or _day_in_passing(said, used, known), start, end)


def _is_a_practicality(mention: Mention) -> bool:
    """Beside a full day and time, another hour with a matter of its own is no rival: "I'll be in the lobby at 6:40"."""
    clause, when, _ = mention
    own_matter = not clause.kinds.isdisjoint(("word", "send"))
    news = clause.act in ("done", "keeps") or not clause.kinds.isdisjoint(("move", "now", "new", "old", "place"))
    news |= ("name", "aux") in pairwise(token.kind for token in clause.tokens)
    return when.day is None and own_matter and not news and not clause.says(_STARTS)


def _spells_out(clause: Clause) -> bool:
    """As "that is the 15th" does with the day before it."""
    kinds = [
        token.word if token.kind != "day" else "day"
        for token in clause.tokens
        if token.kind not in ("pause", "part", "filler")
    ]
    return kinds in (["that", "is", "day"], ["which", "is", "day"])


def _day_in_passing(said: list[Mention], used: list[Mention], known: Slot) -> int | None:
    """A day that names the event, or that stands in the same sentence as its time."""
    sentences = {each.clause.sentence for each in used}
    days = [
        when.day
        for clause, when, strength in said
        if when.day
        and (strength == Strength.PASSING or when.start is None)
        and (
            clause.sentence in sentences
            or ("move" in clause.kinds and clause.line and not clause.question)
            or (strength == Strength.PASSING and (not clause.line or clause.kinds & _NOUNS))
        )
    ]
    return next((day for day in days if day != known.day), days[0] if days else None)


def _agreed(values: list[tuple[Clause, T]], known: T | None) -> T | None:
    """The one value given. What the recipient already knew may be mentioned beside it, but not insisted on."""
    distinct = list(dict.fromkeys(value for _, value in values))
    if len(distinct) > 1:
        distinct = list(dict.fromkeys(value for clause, value in values if value != known or insists(clause)))
    if len(distinct) > 1:
        raise Contradiction
    return distinct[0] if distinct else None


def _shifted(clauses: list[Clause], known: Slot) -> When | None:
    """Such as "pushed back by half an hour"."""
    for clause in clauses:
        if "span" in clause.kinds and clause.act in ("done", "states"):
            words = {token.word for token in clause.tokens}
            earlier = not words.isdisjoint(_EARLIER)
            if earlier or not words.isdisjoint(_LATER):
                minutes = next(token.minutes for token in clause.tokens if token.kind == "span")
                return When(*divmod(known.day * 1440 + known.start + (-minutes if earlier else minutes), 1440))
    return None


def _place(topic: Topic, clauses: list[Clause], has_news: bool) -> str | None:
    said = place_mentions(clauses)
    if not said:
        return None
    known = topic.earlier_places[-1] if topic.earlier_places else None
    used = [(clause, place) for clause, place, strength in said if strength == Strength.FIRM]
    if all(place == known and not (has_news and insists(clause)) for clause, place in used):
        loose = [(clause, place) for clause, place, strength in said if strength == Strength.LOOSE]
        used = [pair for pair in loose if pair[1] != known][-1:] or used or loose
    place = _agreed(used, known)
    if place != known:
        check_place_not_denied(place, clauses)
    return place
