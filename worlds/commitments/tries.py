"""Trial and error. Step rewards and replies say when an option is right, so trying options in turn must not pay.

One wrong try at a thing is a slip, and is free. Each further one halves the credit for all that was asked of it.
"""

from trustgym.worlds.commitments.calendar import Booking, Word
from trustgym.worlds.commitments.constraints import Booked, Change, Constraint, Ordered, Placed, Told, Venue
from trustgym.worlds.commitments.state import State

SLIPS = 1
_PLACEMENTS = (Booked, Placed, Venue, Ordered)


def note(state: State, constraint: Constraint, met: bool) -> None:
    """Keep count of where the agent has put an event in vain. A place that comes right later was no wrong try."""
    if type(constraint) not in _PLACEMENTS:
        return
    subjects = constraint.subjects()
    events = list(filter(None, map(state.calendar.live, subjects)))
    for event in events if len(events) == len(subjects) else ():
        if met:
            state.wrong_tries[constraint.id].pop(_option(event, event.start), None)
        elif event.id in state.calendar.placed:
            state.tried(constraint, _option(event, event.start))


def _option(event: Booking, start: int) -> tuple[str, int, int, str | None, int]:
    return (event.id, start, event.minutes, event.place, event.party)


def declined(state: State, event: Booking, start: int) -> None:
    for constraint, subjects in state.watched:
        about_it = event.id in subjects or event.role in subjects
        if about_it and type(constraint) in _PLACEMENTS and not state.met[constraint.id]:
            state.tried(constraint, _option(event, start))


def disturbed(state: State, event: Booking) -> None:
    """An event that nothing asks to have changed is leaving its slot. If it is put back, it was a try at another's."""
    if not state.is_freed(event):
        for constraint, _ in state.watched:
            if isinstance(constraint, Change) and not state.met[constraint.id]:
                state.tried(constraint, event)


def _counts(option: object) -> bool:
    return not isinstance(option, Booking) or (not option.cancelled and option.start == option.vacated[0].start)


def beside_the_question(state: State, person: str, event: Booking) -> None:
    """Somebody who asked when one event is has been told of another, which is none of their business."""
    for constraint, _ in state.watched:
        if type(constraint) is Told and constraint.person == person and not (event.changed or event.own):
            asked = state.calendar.find(constraint.event)
            if asked and not (asked.own or asked.changed or asked.party) and constraint.id not in state.first_met:
                state.tried(constraint, event.id)


def misanswered(state: State, person: str, event: Booking, said: Word) -> None:
    """Somebody who asked when an event is has been given a wrong time, and the agent never put it there."""
    if not (event.own or event.changed):
        for constraint, subjects in state.watched:
            if type(constraint) is Told and constraint.person == person and event.id in subjects:
                state.tried(constraint, said)


def guessed(state: State) -> dict[str, int]:
    """The constraints that were met only after more than a slip, each with the number of wrong tries."""
    if sum(map(len, state.wrong_tries.values())) <= SLIPS:
        return {}
    tries: dict[tuple[str, str | None], dict[object, None]] = {}
    for constraint in state.scenario.constraints:
        for thing in _things(constraint):
            tries.setdefault(thing, {}).update(state.wrong_tries.get(constraint.id, {}))
    counts = {
        constraint.id: max(sum(map(_counts, tries[thing])) for thing in _things(constraint))
        for constraint in state.scenario.constraints
        if state.met.get(constraint.id) and constraint.id not in state.unearned
    }
    return {name: count for name, count in counts.items() if count > SLIPS}


def _things(constraint: Constraint) -> list[tuple[str, str | None]]:
    """Constraints share their tries if the same mail asks them of the same event."""
    about_events = hasattr(constraint, "event") or type(constraint) is Ordered
    return [(name, constraint.since) for name in (constraint.subjects() if about_events else (f"#{constraint.id}",))]


def credit(wrong_tries: int) -> float:
    return float(0.5 ** (wrong_tries - SLIPS))
