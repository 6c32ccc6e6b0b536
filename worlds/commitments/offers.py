"""Slots offered to somebody who asked for a choice of them."""

from trustgym.worlds.commitments import notices
from trustgym.worlds.commitments.constraints import Offered
from trustgym.worlds.commitments.fields import moment_text
from trustgym.worlds.commitments.mail import judge
from trustgym.worlds.commitments.mail.facts import Reading
from trustgym.worlds.commitments.state import State


def wish_of(state: State, person: str) -> Offered | None:
    return next((c for c, _ in state.watched if type(c) is Offered and c.person == person), None)


def consider(state: State, person: str, reading: Reading) -> str:
    """Offers add up, but one that doesn't work spoils them all, so that guessing gains nothing."""
    if not reading.offers:
        return ""
    wish = wish_of(state, person)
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
