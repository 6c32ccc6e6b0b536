"""Why a constraint is unmet, where its own words don't say: what was done for it, and what spoils that."""

from trustgym.worlds.commitments.calendar import Booking
from trustgym.worlds.commitments.constraints import Booked, Cleared, Constraint, InOrder, Placed, Told, Venue
from trustgym.worlds.commitments.fields import moment_text
from trustgym.worlds.commitments.scenario import Meeting
from trustgym.worlds.commitments.state import State


def miss(state: State, constraint: Constraint) -> str:
    cause = _cause(state, constraint)
    return f'Not met: "{constraint.says.rstrip(".")}"' + (f" (cause: {cause})" if cause else "")


def _cause(state: State, constraint: Constraint) -> str:
    if not state.known(constraint.since):
        return "the episode ended before the mail that asks for it"
    if (constraint.by or constraint.until) and constraint.holds(state):
        return "it was done too late" + (f", after {moment_text(constraint.by)}" if constraint.by else "")
    if isinstance(constraint, InOrder) and not (state.met.get(constraint.first) and state.met.get(constraint.then)):
        return "one of the two was never done"
    event = state.calendar.live(getattr(constraint, "event", ""))
    match constraint:
        case Cleared() if other := state.calendar.live(constraint.way_of):
            return _not_as_asked(state, other) or (_unsound(state, event) if event else "")
        case Cleared():
            return "what it was to make way for is not on the calendar"
        case Booked() if event:
            return _not_as_asked(state, event) or _unsound(state, event)
        case Placed() if event:
            return _unsound(state, event) or f"it is on {event.where()}"
        case Venue() if event:
            return _not_as_asked(state, event) if state.requests.doubled(constraint.event) else _listing(state, event)
        case Told() if event and (word := event.heard.get(constraint.person)) and word.mailed and event.matches(word):
            if constraint.place and word.place is None:
                return "they were not told the place"
            return f"they were told, but {_unsound(state, event) or 'of a restaurant outside the limits'}"
    return ""


def _unsound(state: State, event: Booking) -> str:
    if clashes := state.calendar.clashes(event):
        return f"{event.title} overlaps {', '.join(other.title for other in clashes)}"
    busy = state.calendar.absent(event)
    return f"{', '.join(busy)} busy at {moment_text(event.start)}" if busy else ""


def _not_as_asked(state: State, event: Booking) -> str:
    request = state.requests.asked.get(event.role or "")
    if request is None or state.requests.answered(request.id):
        return ""
    if state.requests.doubled(request.id):
        return f"{event.title} is booked twice"
    size = "" if isinstance(request, Meeting) else f", for {event.party}"
    return f"{event.title} is booked for {event.minutes} minutes on {event.where()}{size}"


def _listing(state: State, event: Booking) -> str:
    restaurant = state.restaurants.get(event.place or "")
    return f"the table is at {restaurant.listing()}" if restaurant else ""
