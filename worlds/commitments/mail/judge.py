"""Holds what a mail said against the facts. A check returns why the mail falls short, or None if it doesn't."""

from typing import Literal

from trustgym.worlds.commitments.clock import day_text, time_text, weekday
from trustgym.worlds.commitments.mail.facts import Claim, Promise, Reading, Setting, Slot, Topic, When
from trustgym.worlds.names import fold

Miss = Literal[
    "not_named", "unclear", "wrong_status", "wrong_day", "wrong_time", "wrong_place", "no_day", "no_time", "no_place"
]
FALSEHOODS: frozenset[Miss] = frozenset(["wrong_status", "wrong_day", "wrong_time", "wrong_place"])
"""The recipient now believes something untrue. After any other miss they only know too little."""

END_OF_DAY = 24 * 60 - 1


def claim_about(reading: Reading, topic_id: str) -> Claim | None:
    return next((claim for claim in reading.claims if claim.topic == topic_id), None)


def check_moved(claim: Claim | None, topic: Topic, knew: Slot, knew_place: str | None) -> Miss | None:
    """Does it give all that differs from what the recipient knew, and nothing false?"""
    return _check_stands(claim, topic, knew.day, knew.start, knew_place)


def check_booked(claim: Claim | None, topic: Topic, now: Slot) -> Miss | None:
    """Does it give the time, the day unless that is today, and the place if there is one?"""
    return _check_stands(claim, topic, now.day, None, None)


def check_cancelled(claim: Claim | None) -> Miss | None:
    """Does it say that the event is off? Asking for another slot says so too; `proposed_slots` gives the slots."""
    if claim is None:
        return "not_named"
    if claim.stance == "unclear":
        return "unclear"
    return None if claim.stance in ("cancelled", "proposed") else "wrong_status"


def _check_stands(claim: Claim | None, topic: Topic, day: int, start: int | None, place: str | None) -> Miss | None:
    """`day`, `start` and `place` are what the recipient assumes where the mail is silent."""
    if claim is None:
        return "not_named"
    if claim.stance == "unclear" or len(claim.whens) > 1:
        return "unclear"
    if claim.stance == "cancelled":
        return "wrong_status"
    said = claim.whens[0] if claim.whens else When(None, None)
    if said.day not in (None, topic.slot.day):
        return "wrong_day"
    if said.start not in (None, topic.slot.start):
        return "wrong_time"
    if claim.place and topic.place and fold(claim.place) != fold(topic.place):
        return "wrong_place"
    miss: Miss | None = None
    if said.start is None and start != topic.slot.start:
        miss = "no_time"
    elif said.day is None and day != topic.slot.day:
        miss = "no_day"
    elif topic.place and not claim.place and fold(place or "") != fold(topic.place):
        miss = "no_place"
    return "wrong_status" if miss and claim.stance == "unchanged" else miss


def proposed_slots(claim: Claim | None, topic: Topic, now: Slot) -> tuple[Slot, ...]:
    """The alternatives that a proposal means. An unsaid day or time is the event's own."""
    if claim is None or claim.stance != "proposed":
        return ()
    day = max(topic.slot.day, now.day)
    slots = (
        Slot(day if when.day is None else when.day, topic.slot.start if when.start is None else when.start)
        for when in claim.whens
    )
    return tuple(dict.fromkeys(slots))


def offered_slots(reading: Reading, now: Slot, asked_day: int | None = None) -> tuple[Slot, ...]:
    """The slots that an offer means. An unsaid day is the one asked about, or else the next with that time."""
    slots = (
        Slot(when.day or asked_day or _next_day_with(when.start, now), when.start)
        for when in reading.offers
        if when.start is not None
    )
    return tuple(dict.fromkeys(slots))


def due(promise: Promise, now: Slot) -> Slot | None:
    """When a promise falls due, if it says. A day without a time means the end of that day."""
    when = promise.due
    if when is None:
        return None
    start = END_OF_DAY if when.start is None else when.start
    return Slot(when.day or _next_day_with(start, now), start)


def _next_day_with(start: int, now: Slot) -> int:
    return now.day + (start < now.start)


def understood(reading: Reading, setting: Setting) -> str:
    """What the recipient took from a mail, in their own voice, so that a sender who was misread can tell."""
    if reading.unreadable == "word_salad":
        return "I couldn't make sense of that. Please write it as a sentence."
    if reading.unreadable == "too_many_times":
        return "That is too many times for me to tell which you mean."
    titles = {topic.id: topic.title for topic in setting.topics}
    said = [_claim_text(claim, titles[claim.topic]) for claim in reading.claims]
    if reading.offers:
        said.append(f"you offer {' or '.join(map(_when_text, reading.offers))}")
    said += [f"you'll send {promise.what} by {_when_text(promise.due)}" for promise in reading.promises if promise.due]
    return f"I understand that {'; '.join(said)}." if said else "I found no event, time or deadline in that."


def _claim_text(claim: Claim, title: str) -> str:
    whens = " or ".join(map(_when_text, claim.whens))
    details = ", ".join(filter(None, [whens, claim.place]))
    match claim.stance:
        case "set":
            return f"{title} is set for {details}"
        case "proposed":
            return f"you propose {details} for {title}"
        case "cancelled":
            return f"{title} is off"
        case "unchanged":
            return f"{title} is unchanged"
        case "unclear":
            return f"you mention {title}, but not clearly what happens to it"


def _when_text(when: When) -> str:
    day = "" if when.day is None else f"{weekday(when.day)[:3]} {day_text(when.day)}"
    return day if when.start is None else f"{day} {time_text(when.start)}".lstrip()
