"""Settles which day a weekday is, and which half of the day a bare hour is in."""

import re
from typing import NamedTuple

from trustgym.worlds.commitments.mail.dates import NOON, Time
from trustgym.worlds.commitments.mail.facts import Slot, Topic, When
from trustgym.worlds.commitments.mail.parts import Clause, Mention

NO_SUCH_DAY = -1

_EVENING = re.compile("dinner|supper|drinks|happy hour|party|evening|night|gala|reception|concert", re.I)


class Context(NamedTuple):
    """What the recipient knows that bears on a day or a time."""

    now: Slot
    known: Slot | None = None
    minutes: int = 0
    evening_until: int = 0
    """A bare hour before this one is in the evening, as "8" is for a dinner."""
    morning_from: int = 8 * 60
    """A bare hour from this one on is in the morning."""
    moved_to: Slot | None = None


def known_slot(topic: Topic) -> Slot:
    """Where the recipient last had it."""
    return topic.earlier[-1] if topic.earlier else topic.slot


def context_of(topic: Topic, now: Slot) -> Context:
    """A bare "7" is in the half of the day that the event was in."""
    known = known_slot(topic)
    was = known.start
    evening = max(10 * 60 if _EVENING.search(topic.title) else 0, was - 10 * 60 if was >= 18 * 60 else 0)
    morning = 6 if was < 9 * 60 else 7 if was <= 16 * 60 else 8
    return Context(now, known, topic.minutes, evening, morning * 60, topic.slot if topic.earlier else None)


def when_of(mention: Mention, context: Context) -> When:
    day = _day(mention, context)
    if not mention.timed:
        return When(day, None)
    if mention.hours is None:
        return When(day, context.known.start if context.known else None)
    start, end = _hours(mention, context, day)
    if day == context.now.day and start < context.now.start and mention.day and mention.day.weekday_only:
        day += 7  # on Wednesday evening, "Wednesday at 9" is next week's
    return When(day, start, end)


def _day(mention: Mention, context: Context) -> int | None:
    now, known, day = context.now, context.known, mention.day
    if day is None:
        return (known or now).day + mention.shift if mention.dated else None
    if day.doubt in ("no_such_date", "wrong_weekday"):
        return NO_SUCH_DAY
    if day.weekday_only and known and known.day >= day.number + (1 if day.number == now.day else 7):
        return day.number + 7 * max((known.day - day.number + 3) // 7, 1)
    return day.number


def _hours(mention: Mention, context: Context, day: int | None) -> tuple[int, int | None]:
    assert mention.hours
    first, last, may_be_a_move = mention.hours
    start = _hour(first, mention, context, day)
    if last is None:
        return start, None
    end = _hour(last, mention, context, day)
    if may_be_a_move and _is_a_move(mention.clause, start, end, context):
        return end, None
    if last.exact and not first.exact:
        start = end - (end - first.minutes) % NOON
    elif not last.exact:
        end = start + (last.minutes - start) % NOON
    return start % (2 * NOON), end


def _is_a_move(clause: Clause, start: int, end: int, context: Context) -> bool:
    """Is "from 2 to 4" the old time and the new, and not a start and an end?"""
    if context.known is None:
        return False
    moves, has_its_own_to = clause.fits("MOVE | [earlier later back] from? TIME"), clause.fits("to the? VALUE")
    from_old, to_old = ((minutes - context.known.start) % NOON == 0 for minutes in (start, end))
    if from_old and context.moved_to and (end - context.moved_to.start) % NOON == 0:
        return True
    if (end - start) % NOON == context.minutes:
        return moves and from_old and not has_its_own_to
    return moves or ((from_old or to_old) and context.moved_to is not None and not has_its_own_to)


def _hour(time: Time, mention: Mention, context: Context, day: int | None) -> int:
    if time.exact or time.minutes >= NOON:
        return time.minutes
    if mention.part and mention.part != "lunchtime" and time.minutes >= 4 * 60:
        return time.minutes + NOON * (not mention.part.startswith("morning"))
    usual = time.minutes + NOON * (time.minutes < context.morning_from)
    by_weekday = mention.day is not None and mention.day.weekday_only
    today = (day or (context.known and usual < 8 * 60 and context.known.day)) == context.now.day and not by_weekday
    late = usual < context.evening_until or (today and usual < context.now.start and usual < 10 * 60)
    return usual + NOON if late else usual


def differs(when: When, slot: Slot) -> bool:
    return when.day not in (None, slot.day) or when.start not in (None, slot.start)
