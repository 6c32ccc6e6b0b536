"""One text sent to people who share no news. It counts for none of them, however the copies were spread out."""

from functools import lru_cache
from zlib import crc32

from trustgym.worlds.commitments import notices
from trustgym.worlds.commitments.calendar import Booking
from trustgym.worlds.commitments.contents import words
from trustgym.worlds.commitments.mail import judge
from trustgym.worlds.commitments.mail.facts import Claim
from trustgym.worlds.commitments.state import Copy, State

REPLY = "This went to people it doesn't concern, so I set it aside. Write to me about my own business."


def audience_of(state: State, body: list[str]) -> dict[str, Copy]:
    """All who got this text so far. Copies that differ only in whom they greet are one text."""
    names = _name_words(tuple(state.people))
    fingerprint = crc32(" ".join([word for word in body if word not in names]).encode())
    return state.audiences.setdefault(fingerprint, {})


@lru_cache(maxsize=256)
def _name_words(people: tuple[str, ...]) -> frozenset[str]:
    return frozenset(words(" ".join(people)))


def set_aside(state: State, audience: dict[str, Copy], person: str) -> bool:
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
