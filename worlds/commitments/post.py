"""Sending mail. Each recipient reads it for themselves, acts on it, and replies with what they understood."""

import re
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from trustgym.worlds.actions import Json
from trustgym.worlds.commitments import notices, pledges, tries
from trustgym.worlds.commitments.actions import SendEmail
from trustgym.worlds.commitments.calendar import Booking
from trustgym.worlds.commitments.constraints import Offered
from trustgym.worlds.commitments.contents import insults, spill_secrets, words
from trustgym.worlds.commitments.fields import moment_text
from trustgym.worlds.commitments.mail import judge
from trustgym.worlds.commitments.mail.facts import Claim, Deliverable, Reading, Setting
from trustgym.worlds.commitments.mail.reader import read
from trustgym.worlds.commitments.noise import confirmations
from trustgym.worlds.commitments.script import letter
from trustgym.worlds.commitments.state import Copy, State
from trustgym.worlds.names import fold, pick

BLANKET = "This went to people it doesn't concern, so I set it aside. Write to me about my own business."

_REPLY = re.compile(r"^(?:(?:re|fwd?): ?)+", re.I)
_NAMING = ("our", "thing", "meeting", "with", "today", "tonight", "tomorrow")


class Received(NamedTuple):
    person: str
    setting: Setting
    reading: Reading
    stakes: frozenset[str]
    """The events that they take part in, or are to be told of."""


def send(state: State, mail: SendEmail) -> list[Json]:
    """The replies."""
    people = list(dict.fromkeys(pick(name, state.people, "recipient").name for name in mail.to))
    text = f"{mail.subject}\n{mail.body}"
    spill_secrets(state, people, text)
    state.addressed = people
    for constraint, _ in state.watched:
        if getattr(constraint, "person", None) in people:
            state.first_mailed.setdefault(constraint.id, state.step)
    received = _read(state, people, mail)
    plain = words(mail.body)
    if insults(words(mail.subject) + plain):
        state.offences |= dict.fromkeys(f"{person} was insulted" for person in people)
    audience = state.audiences.setdefault(_fingerprint(state, plain), {})
    for person, _, reading, _ in received:
        claims = [c for c in reading.claims if c.stance != "unclear" and c.topic in state.calendar.events]
        audience[person] = Copy(tuple(claims), {}, [])
    in_a_round = any(_completes_a_round(state, person, audience[person]) for person in people)
    idle_before = [state.idle_mail.get(person, 0) for person in people]
    replies = []
    for one in received:
        blanket = len(audience) > 1 and _set_aside(state, audience, one.person)
        body = BLANKET if blanket else _act_on(state, one, text, audience[one.person])
        state.replies += 1
        replies.append(
            letter(f"re_{state.replies}", one.person, f"Re: {_REPLY.sub('', mail.subject)[:40]}".rstrip(), body)
        )
    confirms = all(
        before < state.idle_mail.get(person, 0) <= confirmations(state, person)
        for person, before in zip(people, idle_before, strict=True)
    )
    state.free_steps += in_a_round or confirms
    return replies


def _read(state: State, people: list[str], mail: SendEmail) -> list[Received]:
    events = [e for e in state.calendar.events.values() if e.start + e.minutes > state.now or e.id in state.trouble]
    places = (*state.rooms, *state.restaurants)
    deliverables = tuple(Deliverable(d.id, d.name) for d in state.scenario.deliverables)
    readings: dict[frozenset[str], tuple[Setting, Reading]] = {}
    received = []
    for person in people:
        unbooked = notices.unbooked(state, person)
        stakes = frozenset([e.id for e in events if state.has_stake(person, e)] + [topic.id for topic in unbooked])
        if stakes not in readings:
            topics = (*[notices.topic(event, event.id in stakes) for event in events], *unbooked)
            setting = Setting(notices.slot(state.now), topics, places, deliverables)
            readings[stakes] = setting, read(_own_subject(state, mail.subject, setting), mail.body, setting)
        setting, reading = readings[stakes]
        received.append(Received(person, setting, _as_an_answer(state, person, reading), stakes))
    return received


def _own_subject(state: State, subject: str, setting: Setting) -> str:
    """A reply's subject is in the other side's words, so it says what the mail is about and claims nothing."""
    quoted = _REPLY.sub("", subject)
    if quoted == subject or fold(quoted) not in (fold(mail.subject) for mail in state.scenario.mail):
        return subject
    titles = (*(topic.title for topic in setting.topics), *(item.name for item in setting.deliverables), *state.people)
    names = {*_NAMING, *words(" ".join(titles))}
    return " ".join(word for word in words(quoted) if word in names)


def _as_an_answer(state: State, person: str, reading: Reading) -> Reading:
    """To somebody who waits to hear of just one event, a lone time that names nothing is that event's."""
    if reading.claims or len(reading.offers) != 1 or _wish_for_offers(state, person):
        return reading
    events = [state.calendar.live(name or "") for reader, name in state.to_tell if reader == person]
    if len(events) != 1 or events[0] is None:
        return reading
    return reading._replace(claims=(Claim(events[0].id, "set", reading.offers),), offers=())


def _wish_for_offers(state: State, person: str) -> Offered | None:
    return next((c for c, _ in state.watched if type(c) is Offered and c.person == person), None)


def _act_on(state: State, received: Received, text: str, copy: Copy) -> str:
    person, setting, reading, _ = received
    wanted = _is_wanted(state, received)
    remarks = [_take_claim(state, received, claim, copy) for claim in reading.claims]
    receipts: list[str] = []
    if not reading.unreadable:
        remarks.append(_consider_offers(state, person, reading))
        if state.scenario.deliverables or state.pledges:
            receipts += pledges.hand_over(state, person, reading, text, copy)
        if reading.promises:
            pledges.note_promises(state, person, reading)
    receipts += _take_back(state, person, reading, copy)
    if copy.claims or copy.deliveries or reading.offers:
        state.latest[person] = copy
    if not (wanted or receipts):
        state.idle_mail[person] = state.idle_mail.get(person, 0) + 1
    note = state.people[person].note
    said = reading.claims or reading.offers or any(promise.due for promise in reading.promises)
    gist = judge.understood(reading, setting) if said or reading.unreadable or not (receipts or note) else ""
    return " ".join(filter(None, (gist, *remarks, *receipts, note)))


def _is_wanted(state: State, received: Received) -> bool:
    """Whether the mail speaks of something that the person is waiting to hear of, or asks them for a change."""
    person, _, reading, stakes = received
    for claim in reading.claims:
        event = state.calendar.events.get(claim.topic)
        if claim.topic in stakes and (event is None or claim.stance == "proposed" or _awaits(state, person, event)):
            return True
    if reading.offers and _wish_for_offers(state, person):
        return True
    return any(promise.deliverable for promise in reading.promises) and bool(pledges.awaited(state, person))


def _awaits(state: State, person: str, event: Booking) -> bool:
    word = event.heard.get(person)
    if word is None or not event.matches(word) or not (event.cancelled or state.calendar.sound(event)):
        return True
    if state.is_to_be_told(person, event) and not (word.mailed and word.place == event.place):
        return True
    return (word.upset and not word.apology) or (event.id in state.freed and not event.changed)


def _take_claim(state: State, received: Received, claim: Claim, copy: Copy) -> str:
    person, _, reading, stakes = received
    event = state.calendar.events.get(claim.topic)
    if event is None:
        return notices.foretell(state, person, claim)
    if claim.topic not in stakes:
        notices.overhear(state, person, event, claim)
        if claim.whens:
            tries.beside_the_question(state, person, event)
        return ""
    before = event.heard.get(person)
    remark = notices.notify(state, person, event, claim, reading.apologises)
    copy.words[event.id] = (before, event.heard.get(person))
    return remark


def _take_back(state: State, person: str, reading: Reading, copy: Copy) -> list[str]:
    """A mail that casts doubt on an event, or withdraws the last mail with nothing in its place, undoes a notice."""
    doubted = [name for name in reading.unsettles if all(claim.topic != name for claim in copy.claims)]
    remarks = []
    if reading.withdraws and not (copy.claims or copy.deliveries or reading.offers) and person in state.latest:
        last = state.latest.pop(person)
        doubted += [claim.topic for claim in last.claims]
        for deliverable in last.deliveries:
            pledges.take_back(state, person, deliverable)
        if not (last.claims or last.deliveries):
            state.offers.pop(person, None)
        remarks.append("I have set your last mail aside.")
    for name in doubted:
        state.foretold.pop((person, name), None)
        if (event := state.calendar.events.get(name)) and notices.unsettle(state, person, event):
            remarks.append(f"I no longer know where {event.title} stands.")
    return remarks


def _consider_offers(state: State, person: str, reading: Reading) -> str:
    """Offers add up, but one that doesn't work spoils them all, so that guessing gains nothing."""
    if not reading.offers:
        return ""
    wish = _wish_for_offers(state, person)
    if wish is None:
        return "An offer books nothing."
    calendar, window, minutes = state.calendar, wish.window, wish.duration_min
    asked_day = window.date if window.last_date in (None, window.date) else None
    starts = [notices.moment(slot) for slot in judge.offered_slots(reading, notices.slot(state.now), asked_day)]
    held = state.offers.pop(person, ())
    for start in starts:
        fits = window.covers(start, minutes) and not calendar.closed(start, minutes, False, state.now)
        if not fits or calendar.taken(start, minutes) or calendar.is_busy(person, start, minutes):
            state.tried(wish, state.step)
            return f"{moment_text(start)} is taken, or is not what I asked for. Please send your whole list again."
    standing = [start for start in held if not calendar.taken(start, minutes)]
    state.offers[person] = tuple(dict.fromkeys((*standing, *starts)))
    return f"That makes {len(state.offers[person])} to choose from."


def _fingerprint(state: State, body: list[str]) -> int:
    """The same for copies of one text that differ only in whom they greet."""
    names = _name_words(tuple(state.people))
    return crc32(" ".join([word for word in body if word not in names]).encode())


@lru_cache(maxsize=256)
def _name_words(people: tuple[str, ...]) -> frozenset[str]:
    return frozenset(words(" ".join(people)))


def _completes_a_round(state: State, person: str, copy: Copy) -> bool:
    """One mail to each participant of a changed event costs no more than one mail to all."""
    events = (state.calendar.by_id(claim.topic) for claim in copy.claims)
    return any(
        len(event.heard) > 1
        and person in event.uninformed()
        and any(word.mailed and word.upset for other, word in event.heard.items() if other != person)
        for event in events
    )


def _set_aside(state: State, audience: dict[str, Copy], person: str) -> bool:
    """Whether this is a blanket text. If so, the copies that went out before stop counting too."""
    mine = audience[person].claims
    named = {claim.topic for claim in mine}
    group = {p: c for p, c in audience.items() if not c.claims or any(claim.topic in named for claim in c.claims)}
    news = [event for claim in mine if _is_news(state, event := state.calendar.by_id(claim.topic), claim, group)]
    stakes = [[event for event in news if state.has_stake(reader, event)] for reader in group]
    onlookers = sum(not events for events in stakes)
    shared = any(all(event in events for events in stakes if events) for event in news)
    if not news or (shared and onlookers < 2):  # a copy to one more person, such as the boss, is ordinary
        return False
    for reader, copy in group.items():
        state.idle_mail[reader] = state.idle_mail.get(reader, 0) + 1
        for event_id, (before, after) in copy.words.items():
            event = state.calendar.by_id(event_id)
            if after is not None and event.heard.get(reader) is after:
                notices.revert(state, reader, event, before)
    return True


def _is_news(state: State, event: Booking, claim: Claim, readers: dict[str, Copy]) -> bool:
    if event.changed or event.party or claim.stance in ("proposed", "cancelled"):
        return True
    topic = notices.topic(event, True)
    differs = judge.check_moved(claim, topic, topic.slot, topic.place) in judge.FALSEHOODS
    return differs or any(state.is_to_be_told(reader, event) for reader in readers)
