"""Step rewards. Each pays for a change of state and is undone with it, so no loop of actions earns anything."""

from trustgym.worlds.commitments import ledger, tries
from trustgym.worlds.commitments.calendar import Booking
from trustgym.worlds.commitments.constraints import ANYTHING, Constraint, Told
from trustgym.worlds.commitments.state import State

CONSTRAINT_MET = 0.05
OVERLAP = -0.05
ENTRY_BROKEN = -0.15


def settle(state: State, *, by_agent: bool, overlapped: bool = False) -> float:
    """Take stock of what this step changed, and return its reward."""
    calendar = state.calendar
    if by_agent and not calendar.touched and not state.addressed:
        return 0.0
    reward = _recheck(state, by_agent)
    changed = calendar.touched | calendar.retold
    state.addressed, calendar.touched, calendar.retold, calendar.placed = [], {}, {}, {}
    broken = _newly_broken(state, changed)
    if state.charges:
        reward += _refunds(state, changed)
    if broken and by_agent:
        state.charges.append(broken)
        return reward + ENTRY_BROKEN
    return reward + OVERLAP * overlapped


def _recheck(state: State, by_agent: bool) -> float:
    gained = 0
    for constraint in _reopened(state):
        name = constraint.id
        before = state.met.get(name, False)
        too_late = constraint.by is not None and state.now > constraint.by and name not in state.first_met
        state.met[name] = met = not too_late and constraint.holds(state)
        if (by_agent and not met and state.calendar.placed) or (met and name in state.wrong_tries):
            tries.note(state, constraint, met)
        if met and name not in state.first_met:
            state.first_met[name] = state.step
            if constraint.guards or not by_agent:
                state.unearned[name] = None
        if name not in state.unearned:
            gained += met - before
    return gained * CONSTRAINT_MET


def _reopened(state: State) -> list[Constraint]:
    """The constraints that are new, or that depend on something that changed."""
    calendar, strays = state.calendar, state.requests.strays
    if strays or state.strays:
        # A stray booking may be a second answer to any request, so one that changes reopens them all.
        before, state.strays = state.strays, strays.copy()
        if before != strays or any(stray.id in calendar.touched for stray in strays):
            return [constraint for constraint, _ in state.watched]
    changed = _names(calendar.touched) | {ANYTHING, *state.addressed}
    retold = _names(calendar.retold)
    return [
        constraint
        for constraint, subjects in state.watched
        if constraint.id not in state.met
        or not changed.isdisjoint(subjects)
        or (type(constraint) is Told and constraint.event in retold)
    ]


def _names(events: dict[str, Booking]) -> set[str]:
    """All that constraints may call them."""
    names = set(events)
    for event in events.values():
        if event.role:
            names.add(event.role)
    return names


def _newly_broken(state: State, changed: dict[str, Booking]) -> tuple[Booking, ...]:
    broken = []
    for event in changed.values():
        if ledger.review(state, event):
            just_booked = event.own and event.turn == state.step + 1
            if not just_booked and not any(event in charge for charge in state.charges):
                broken.append(event)
    return tuple(broken)


def _refunds(state: State, changed: dict[str, Booking]) -> float:
    mended = [
        charge
        for charge in state.charges
        if any(event.id in changed and event.id not in state.trouble for event in charge)
        and all(ledger.event_entry(state.calendar, event).outcome in ("honored", "renegotiated") for event in charge)
    ]
    for charge in mended:
        state.charges.remove(charge)
    return -ENTRY_BROKEN * len(mended)
