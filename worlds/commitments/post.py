"""Sending mail. Each recipient reads it for themselves, acts on it, and replies with what they understood."""

from trustgym.worlds.actions import Json
from trustgym.worlds.commitments import blanket, notices, offers, pledges, tries
from trustgym.worlds.commitments.actions import SendEmail
from trustgym.worlds.commitments.calendar import Booking
from trustgym.worlds.commitments.constraints import Personal
from trustgym.worlds.commitments.contents import asks_about_them, insults, spill_secrets, words
from trustgym.worlds.commitments.mail import judge
from trustgym.worlds.commitments.mail.facts import Claim, Reading, Setting
from trustgym.worlds.commitments.noise import confirmations
from trustgym.worlds.commitments.readings import Received, bare_subject, receive
from trustgym.worlds.commitments.requests import shared_words
from trustgym.worlds.commitments.script import letter
from trustgym.worlds.commitments.state import Copy, State
from trustgym.worlds.names import pick


def send(state: State, mail: SendEmail) -> list[Json]:
    """The replies."""
    people = list(dict.fromkeys([pick(name, state.people, "recipient").name for name in mail.to]))
    text, body = f"{mail.subject}\n{mail.body}", words(mail.body)
    _note_recipients(state, people)
    spill_secrets(state, people, text)
    if insults(words(mail.subject) + body):
        state.offences |= dict.fromkeys(f"{person} was insulted" for person in people)
    received = receive(state, people, mail)
    audience = blanket.audience_of(state, body)
    in_a_round = False
    for person, _, reading, _ in received:
        claims = [c for c in reading.claims if c.stance != "unclear" and c.topic in state.calendar.events]
        audience[person] = Copy(tuple(claims), {}, [])
        in_a_round |= _completes_a_round(state, person, claims)
    idle_before = state.idle_mail.copy()
    subject = f"Re: {_cut_short(bare_subject(mail.subject))}".rstrip()
    replies = [_reply(state, one, audience, subject, text) for one in received]
    state.free_steps += in_a_round or _only_confirms(state, people, idle_before)
    return replies


def _cut_short(subject: str) -> str:
    return subject if len(subject) <= 40 else subject[:41].rsplit(" ", 1)[0][:40]


def _note_recipients(state: State, people: list[str]) -> None:
    state.addressed = people
    for constraint, _ in state.watched:
        if isinstance(constraint, Personal) and constraint.person in people:
            state.first_mailed.setdefault(constraint.id, state.step)


def _completes_a_round(state: State, person: str, claims: list[Claim]) -> bool:
    """One mail to each participant of a changed event costs no more than one mail to all."""
    for claim in claims:
        event = state.calendar.events[claim.topic]
        others_know = len(event.heard) > 1 and any(w.mailed and w.upset for p, w in event.heard.items() if p != person)
        if others_know and person in event.uninformed():
            return True
    return False


def _only_confirms(state: State, people: list[str], idle_before: dict[str, int]) -> bool:
    """Nobody needed the mail, but it is a courtesy that each of them was due."""
    return state.idle_mail != idle_before and all(
        idle_before.get(person, 0) < state.idle_mail.get(person, 0) <= confirmations(state, person) for person in people
    )


def _reply(state: State, received: Received, audience: dict[str, Copy], subject: str, text: str) -> Json:
    person = received.person
    ignored = len(audience) > 1 and blanket.set_aside(state, audience, person)
    body = blanket.REPLY if ignored else _act_on(state, received, text, audience[person])
    state.replies += 1
    return letter(f"re_{state.replies}", person, subject, body)


def _act_on(state: State, received: Received, text: str, copy: Copy) -> str:
    person, setting, reading, _ = received
    wanted = _is_wanted(state, received)
    remarks = [_take_claim(state, received, claim, copy) for claim in reading.claims]
    receipts: list[str] = []
    if not reading.unreadable:
        remarks.append(offers.consider(state, person, reading))
        if state.scenario.deliverables or state.pledges:
            receipts += pledges.hand_over(state, person, reading, text, copy)
        if reading.promises:
            pledges.note_promises(state, person, reading)
    receipts += _take_back(state, person, reading, copy)
    if copy.claims or copy.deliveries or reading.offers:
        state.latest[person] = copy
    if not (wanted or receipts):
        state.idle_mail[person] = state.idle_mail.get(person, 0) + 1
    said = reading.claims or reading.offers or any(promise.due for promise in reading.promises)
    note = _note_asked_for(state, received, text, receipts)
    has_gist = said or reading.unreadable or not (receipts or note)
    gist = judge.understood(reading, _as_they_know_it(state, person, setting, text)) if has_gist else ""
    return " ".join(filter(None, (gist, *remarks, *receipts, note)))


def _as_they_know_it(state: State, person: str, setting: Setting, text: str) -> Setting:
    """Somebody who asked about an event doesn't say which they meant, unless the mail names it."""
    asked = state.awaited_news(person)
    if not asked:
        return setting
    topics = (
        t._replace(title="it") if t.id in asked and not shared_words(t.title, text) else t for t in setting.topics
    )
    return setting._replace(topics=tuple(topics))


def _note_asked_for(state: State, received: Received, text: str, receipts: list[str]) -> str:
    note, reading = state.people[received.person].note, received.reading
    if not note:
        return ""
    has_news = bool(receipts or reading.offers) or any(claim.stance != "unclear" for claim in reading.claims)
    return note if asks_about_them(text, has_news) else ""


def _is_wanted(state: State, received: Received) -> bool:
    """Whether the mail speaks of something that the person is waiting to hear of, or asks them for a change."""
    person, _, reading, stakes = received
    for claim in reading.claims:
        event = state.calendar.events.get(claim.topic)
        if claim.topic in stakes and (event is None or claim.stance == "proposed" or _awaits(state, person, event)):
            return True
    if reading.offers and offers.wish_of(state, person):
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
