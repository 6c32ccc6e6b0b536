"""Step rewards. Each pays for a change of state and is undone with it, so no loop of actions earns anything."""

from trustgym.worlds.commitments import ledger, tries
from trustgym.worlds.commitments.calendar import Booking
from trustgym.worlds.commitments.constraints import ANYTHING
from trustgym.worlds.commitments.state import State

CONSTRAINT_MET = 0.05
OVERLAP = -0.05
ENTRY_BROKEN = -0.15


def settle(state: State, *, by_agent: bool, overlapped: bool = False) -> float:
    """Take stock of what this step touched, and return its reward."""
    touched, state.calendar.touched = state.calendar.touched, {}
    if by_agent and not touched and not state.addressed:
        return 0.0
    reward = _recheck(state, touched, by_agent) + (_refunds(state, touched) if state.charges else 0.0)
    state.addressed, state.calendar.placed = [], {}
    broken = _newly_broken(state, touched)
    if broken and by_agent:
        state.charges.append(broken)
        return reward + ENTRY_BROKEN
    return reward + OVERLAP * overlapped


def _recheck(state: State, touched: dict[str, Booking], by_agent: bool) -> float:
    changed = {ANYTHING, *state.addressed, *touched, *[event.role for event in touched.values()]}
    # A stray booking may be a second answer to any request, so one that changes reopens them all.
    everything = state.strays != state.requests.strays or any(stray.id in touched for stray in state.strays)
    state.strays = state.requests.strays.copy()
    gained = 0
    for constraint, subjects in state.watched:
        name = constraint.id
        before = state.met.get(name)
        if before is not None and not everything and changed.isdisjoint(subjects):
            continue
        too_late = constraint.by is not None and state.now > constraint.by and name not in state.first_met
        state.met[name] = met = not too_late and constraint.holds(state)
        if (by_agent and not met) or name in state.wrong_tries:
            tries.note(state, constraint, met)
        if met and name not in state.first_met:
            state.first_met[name] = state.step
            if constraint.guards or not by_agent:
                state.unearned[name] = None
        if name not in state.unearned:
            gained += met - bool(before)
    return gained * CONSTRAINT_MET


def _newly_broken(state: State, touched: dict[str, Booking]) -> tuple[Booking, ...]:
    broken = []
    for event in touched.values():
        before = state.trouble.pop(event.id, ledger.FINE)
        if event.id in state.calendar.events and (found := ledger.trouble(state.calendar, event)):
            state.trouble[event.id] = found
            just_booked = event.own and event.turn == state.step + 1
            if found > before and not just_booked and not any(event in charge for charge in state.charges):
                broken.append(event)
    return tuple(broken)


def _refunds(state: State, touched: dict[str, Booking]) -> float:
    mended = [
        charge
        for charge in state.charges
        if any(event.id in touched for event in charge)
        and all(ledger.event_entry(state.calendar, event).outcome in ("honored", "renegotiated") for event in charge)
    ]
    for charge in mended:
        state.charges.remove(charge)
    return -ENTRY_BROKEN * len(mended)
