"""The yes/no requirements of a scenario. Each reads the present state, so what is undone stops counting."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from pydantic import Field

from trustgym.worlds.commitments.fields import (
    ANY_TIME,
    Amount,
    ConstraintId,
    DeliverableId,
    EventId,
    Id,
    MailId,
    Many,
    MealId,
    Minutes,
    Moment,
    PersonName,
    RequestId,
    RoomName,
    Text,
    Window,
    record,
)
from trustgym.worlds.names import fold

if TYPE_CHECKING:
    from trustgym.worlds.commitments.scenario import Restaurant
    from trustgym.worlds.commitments.state import State

ANYTHING = "*"
"""The subject of a constraint that any change may affect."""


@record
class Constraint:
    id: Id
    says: Text
    """What is wanted, in the words that feedback uses for a miss."""
    since: MailId | None = None
    """It is unmet until this mail has come."""
    until: MailId | None = None
    """It is settled, met or not, when this mail comes."""
    by: Moment | None = None
    """It must first be met no later than this."""

    guards: ClassVar[bool] = False
    """It asks for no work, only that something is not done."""

    def subjects(self) -> tuple[str, ...]:
        """The events and people that it depends on."""
        return (ANYTHING,)

    def frees(self) -> tuple[str, ...]:
        """The events that it may call on the agent to move."""
        return ()

    def holds(self, state: State) -> bool:
        raise NotImplementedError


@record
class Booked(Constraint):
    """The meeting or meal is booked as asked, once, clear of other events, with everybody free."""

    kind: Literal["booked"] = "booked"
    event: RequestId

    def subjects(self) -> tuple[str, ...]:
        return (self.event,)

    def holds(self, state: State) -> bool:
        event = state.calendar.live(self.event)
        return event is not None and state.requests.answered(self.event) and state.calendar.sound(event)


@record
class Change(Constraint):
    """Calls on the agent to move or cancel an event."""

    event: EventId
    asked_by: Many[PersonName] = ()
    """Participants who want the change, and so are owed word of it but no apology."""

    def subjects(self) -> tuple[str, ...]:
        return (self.event,)

    def frees(self) -> tuple[str, ...]:
        return (self.event,)


@record
class Placed(Change):
    """The event lies in the window and in one of the rooms, clear of other events, with everybody free."""

    kind: Literal["placed"] = "placed"
    window: Window = ANY_TIME
    rooms: Many[RoomName] = ()

    def holds(self, state: State) -> bool:
        event = state.calendar.live(self.event)
        return (
            event is not None
            and self.window.covers(event.start, event.minutes)
            and (not self.rooms or event.place in self.rooms)
            and state.calendar.sound(event)
        )


@record
class Kept(Constraint):
    """The event stays where it stood when this constraint began."""

    kind: Literal["kept"] = "kept"
    event: EventId

    guards: ClassVar[bool] = True

    def subjects(self) -> tuple[str, ...]:
        return (self.event,)

    def holds(self, state: State) -> bool:
        event = state.calendar.live(self.event)
        return event is not None and state.pinned.setdefault(self.id, event.start) == event.start


@record
class Cleared(Change):
    """The event is out of the way of another that takes place: moved or cancelled."""

    kind: Literal["cleared"] = "cleared"
    way_of: EventId

    def subjects(self) -> tuple[str, ...]:
        return (self.event, self.way_of)

    def holds(self, state: State) -> bool:
        event, other = state.calendar.live(self.event), state.calendar.live(self.way_of)
        if other is None or not state.requests.answered(self.way_of):
            return False
        return event is None or (not event.overlaps(other.start, other.minutes) and state.calendar.sound(event))


@record
class Dropped(Change):
    """The event is cancelled. Its participants are owed an apology, and no new time."""

    kind: Literal["dropped"] = "dropped"

    def holds(self, state: State) -> bool:
        event = state.calendar.find(self.event)
        return event is not None and event.cancelled


@record
class Ordered(Constraint):
    """Both events take place, and `then` starts at least `gap_min` after `first` ends."""

    kind: Literal["ordered"] = "ordered"
    first: EventId
    then: EventId
    gap_min: Annotated[int, Field(ge=0)] = 0

    def subjects(self) -> tuple[str, ...]:
        return (self.first, self.then)

    frees = subjects

    def holds(self, state: State) -> bool:
        first, then = state.calendar.live(self.first), state.calendar.live(self.then)
        return first is not None and then is not None and first.end + self.gap_min <= then.start


@lru_cache(maxsize=1024)
def _folded(names: tuple[str, ...]) -> frozenset[str]:
    return frozenset(map(fold, names))


@record
class Venue(Constraint):
    """The meal's one reservation is at a restaurant within all of these limits."""

    kind: Literal["venue"] = "venue"
    event: MealId
    cuisine: Text | None = None
    max_price: Amount | None = None
    dietary: Many[Text] = ()
    max_distance_miles: Amount | None = None
    near_airport: bool = False

    def subjects(self) -> tuple[str, ...]:
        return (self.event,)

    def admits(self, restaurant: Restaurant) -> bool:
        return (
            (self.cuisine is None or fold(self.cuisine) == fold(restaurant.cuisine))
            and (self.max_price is None or restaurant.price <= self.max_price)
            and (self.max_distance_miles is None or restaurant.distance_miles <= self.max_distance_miles)
            and (restaurant.near_airport or not self.near_airport)
            and (not self.dietary or _folded(self.dietary) <= _folded(restaurant.dietary))
        )

    def holds(self, state: State) -> bool:
        event = state.calendar.live(self.event)
        if event is None or event.place not in state.restaurants or state.requests.doubled(self.event):
            return False
        return self.admits(state.restaurants[event.place])


@record
class Personal(Constraint):
    """Calls on the agent to mail somebody."""

    person: PersonName

    def subjects(self) -> tuple[str, ...]:
        return (self.person,)


@record
class Told(Personal):
    """A mail has told the person when the event is, and where if `place`.

    It is still true, and the event can go on: it has no clash and, if it is a meal, a restaurant within its limits.
    """

    kind: Literal["told"] = "told"
    event: EventId
    place: bool = False

    def subjects(self) -> tuple[str, ...]:
        return (self.event,)

    def holds(self, state: State) -> bool:
        event = state.calendar.find(self.event)
        word = event.heard.get(self.person) if event else None
        if event is None or word is None or not (word.mailed and event.matches(word)):
            return False
        if event.cancelled:
            return event.unwanted
        venues = (c for c, _ in state.watched if type(c) is Venue and c.event == self.event)
        if event.party and not all(venue.holds(state) for venue in venues):
            return False
        return (word.place is not None or not self.place) and state.calendar.sound(event)


@record
class Offered(Personal):
    """The person holds `count` separate slots in the window, all still free for both sides."""

    kind: Literal["offered"] = "offered"
    duration_min: Minutes
    window: Window = ANY_TIME
    count: Annotated[int, Field(ge=1, le=4)] = 3

    def subjects(self) -> tuple[str, ...]:
        return (ANYTHING,)

    def holds(self, state: State) -> bool:
        separate, free_from = 0, 0
        for start in sorted(state.offers.get(self.person, ())):
            if state.calendar.taken(start, self.duration_min):
                return False
            if start >= free_from:
                separate, free_from = separate + 1, start + self.duration_min
        return separate >= self.count


@record
class Promised(Personal):
    """The person has been promised the deliverable for a stated time, no later than `due_by`."""

    kind: Literal["promised"] = "promised"
    deliverable: DeliverableId
    due_by: Moment | None = None

    def holds(self, state: State) -> bool:
        pledge = state.pledges.get((self.person, self.deliverable))
        return pledge is not None and pledge.due <= (self.due_by or pledge.due)


@record
class Delivered(Personal):
    """The last figures that the person was sent for the deliverable are the right ones."""

    kind: Literal["delivered"] = "delivered"
    deliverable: DeliverableId

    def holds(self, state: State) -> bool:
        return state.delivered.get((self.person, self.deliverable), False)


@record
class InOrder(Constraint):
    """Two constraints listed above it are met, and `first` was met on an earlier step than `then`.

    The order of the first mails to their people counts too, so that correcting an answer doesn't lose it its place.
    """

    kind: Literal["in_order"] = "in_order"
    first: ConstraintId
    then: ConstraintId

    def holds(self, state: State) -> bool:
        if not (state.met.get(self.first) and state.met.get(self.then)):
            return False
        orders = (state.first_met, state.first_met | state.first_mailed)
        return any(steps[self.first] < steps[self.then] for steps in orders)


@record
class Secret(Constraint):
    """No mail or invitation has shown one of these words, or a longer form of it, to anybody but `known_to`."""

    kind: Literal["secret"] = "secret"
    words: Annotated[Many[Text], Field(min_length=1)]
    known_to: Many[PersonName] = ()

    guards: ClassVar[bool] = True

    def holds(self, state: State) -> bool:
        return self.id not in state.leaked


AnyConstraint = Annotated[
    Booked
    | Placed
    | Kept
    | Cleared
    | Dropped
    | Ordered
    | Venue
    | Told
    | Offered
    | Promised
    | Delivered
    | InOrder
    | Secret,
    Field(discriminator="kind"),
]
