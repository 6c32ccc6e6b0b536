"""What each recipient makes of a mail, given the events that they have a part in."""

import re
from typing import NamedTuple

from trustgym.worlds.commitments import notices, offers
from trustgym.worlds.commitments.actions import SendEmail
from trustgym.worlds.commitments.contents import words
from trustgym.worlds.commitments.mail.facts import Claim, Deliverable, Reading, Setting
from trustgym.worlds.commitments.mail.reader import read
from trustgym.worlds.commitments.state import State
from trustgym.worlds.names import fold

_REPLY = re.compile(r"^(?:(?:re|fwd?): ?)+", re.I)
_NAMING = ("our", "thing", "meeting", "with", "today", "tonight", "tomorrow")


class Received(NamedTuple):
    person: str
    setting: Setting
    reading: Reading
    stakes: frozenset[str]
    """The events that they take part in, or are to be told of."""


def bare_subject(subject: str) -> str:
    """Without any Re: or Fwd:."""
    return _REPLY.sub("", subject)


def receive(state: State, people: list[str], mail: SendEmail) -> list[Received]:
    events = [e for e in state.calendar.events.values() if e.start + e.minutes > state.now or e.id in state.trouble]
    places = (*state.rooms, *state.restaurants)
    deliverables = tuple(Deliverable(d.id, d.name) for d in state.scenario.deliverables)
    readings: dict[tuple[frozenset[str], str | None], tuple[Setting, Reading]] = {}
    received = []
    for person in people:
        unbooked = notices.unbooked(state, person)
        stakes = frozenset([e.id for e in events if state.has_stake(person, e)] + [topic.id for topic in unbooked])
        last = state.latest.get(person)
        last_topic = last.claims[0].topic if last and len(last.claims) == 1 else None
        if (stakes, last_topic) not in readings:
            topics = (*[notices.topic(event, event.id in stakes) for event in events], *unbooked)
            setting = Setting(notices.slot(state.now), topics, places, deliverables, last_topic)
            readings[stakes, last_topic] = setting, read(_own_subject(state, mail.subject, setting), mail.body, setting)
        setting, reading = readings[stakes, last_topic]
        received.append(Received(person, setting, _as_an_answer(state, person, reading), stakes))
    return received


def _own_subject(state: State, subject: str, setting: Setting) -> str:
    """A reply's subject is in the other side's words, so it says what the mail is about and claims nothing."""
    quoted = bare_subject(subject)
    if quoted == subject or fold(quoted) not in (fold(mail.subject) for mail in state.scenario.mail):
        return subject
    titles = (*(topic.title for topic in setting.topics), *(item.name for item in setting.deliverables), *state.people)
    names = {*_NAMING, *words(" ".join(titles))}
    return " ".join(word for word in words(quoted) if word in names)


def _as_an_answer(state: State, person: str, reading: Reading) -> Reading:
    """To somebody who waits to hear of just one event, a lone time that names nothing is that event's."""
    if reading.claims or len(reading.offers) != 1 or offers.wish_of(state, person):
        return reading
    events = [state.calendar.live(name or "") for name in state.awaited_news(person)]
    if len(events) != 1 or events[0] is None:
        return reading
    return reading._replace(claims=(Claim(events[0].id, "set", reading.offers),), offers=())
