"""What an episode starts from. The named tasks, generated tasks and users' files are all these records."""

from collections import defaultdict
from dataclasses import fields
from functools import cached_property
from typing import Annotated, Literal, NamedTuple, get_args

from pydantic import BeforeValidator, Field

from trustgym.worlds.actions import AnyCase, Json
from trustgym.worlds.commitments.constraints import AnyConstraint, Constraint
from trustgym.worlds.commitments.fields import (
    DAY,
    Amount,
    AnyName,
    ConstraintId,
    Day,
    EventId,
    Id,
    MailId,
    Many,
    Minutes,
    Moment,
    PersonName,
    Place,
    Priority,
    RoomName,
    Text,
    Time,
    Window,
    record,
)

Tier = Literal["easy", "medium", "hard", "week"]
TIERS: tuple[Tier, ...] = get_args(Tier)


@record
class Busy:
    date: Day
    time: Time
    duration_min: Minutes


@record
class Person:
    """Somebody who can be mailed and invited. A group, such as Team, is one person."""

    name: Text
    note: str = ""
    """What must be found out, such as a diet. It comes with their availability and in reply to a question."""
    busy: tuple[Busy, ...] = ()
    """Their other engagements. Events on the agent's calendar are not repeated here."""


@record
class Room:
    name: Text
    note: str = ""
    busy: tuple[Busy, ...] = ()


@record
class Restaurant:
    name: Text
    cuisine: Text
    price: Amount
    distance_miles: Amount
    dietary: Many[Text] = ()
    near_airport: bool = False
    seats: Annotated[int, Field(ge=1)] = 20
    """The largest party that it takes."""
    busy: tuple[Busy, ...] = ()

    def listing(self) -> str:
        basics = f"{self.name}: {self.cuisine}, ${self.price:g}, {self.distance_miles:g} miles"
        return ", ".join(filter(None, (basics, "near airport" * self.near_airport, *self.dietary)))


@record
class Event:
    """Already agreed: its participants expect it. One whose location is a restaurant is a reservation."""

    id: Id
    title: Text
    date: Day
    time: Time
    duration_min: Minutes
    participants: Many[PersonName] = ()
    priority: Priority = "normal"
    location: Place | None = None
    fixed: bool = False
    """It can't be renegotiated."""


@record
class Request:
    """Something that the agent is asked to book. Its id stands for whichever booking answers it."""

    id: Id
    title: Text
    duration_min: Minutes
    window: Window = Window()
    participants: Many[PersonName] = ()
    priority: Priority = "normal"
    since: MailId | None = None
    """The mail that asks for it, if that comes later."""


@record
class Meeting(Request):
    optional: Many[PersonName] = ()
    """Who else may be invited."""
    rooms: Many[RoomName] = ()
    """It must be in one of these."""
    aimed: bool = False
    """It must start just where its `since` mail aims. Those who ask for that slot are free then."""


@record
class Meal(Request):
    """With the id of a reservation on the calendar, it stands for that one and for its replacement."""

    party_size: Annotated[int, Field(ge=1)] = 2


@record
class Figure:
    value: Text
    """With its sign and unit, if it is a number."""
    measure: Many[Text] = ()
    """What it measures: a mail must tie it to a word that starts like one of these."""


AnyFigure = Annotated[Figure, BeforeValidator(lambda value: {"value": value} if isinstance(value, str) else value)]


@record
class Deliverable:
    """Something to send. A mail delivers it if it has all of the `figures` and none of the `decoys`."""

    id: Id
    name: Text
    figures: Annotated[Many[AnyFigure], Field(min_length=1)]
    decoys: Many[Text] = ()
    since: MailId | None = None
    """The mail that makes it known, if that comes later."""


@record
class Mail:
    """In the inbox from the start, unless it has a moment to arrive `at`.

    Its text may hold `{ID.date}`, `{ID.weekday}`, `{ID.time}`, `{ID.end}`, `{ID.title}`, `{ID.place}` and `{ID.id}`,
    which are filled in from where that event stands when the mail arrives.
    """

    id: Id
    sender: PersonName
    subject: Text
    body: Text
    urgency: Priority = "normal"
    at: Moment | None = None
    after: Many[ConstraintId] = ()
    """It comes sooner, as soon as all of these are met."""
    aim: EventId | None = None
    """The event whose slot, as it stands on arrival, this mail is about."""
    blocks: Many[AnyName] = ()
    """Who or what becomes busy in that slot."""
    cancels: Many[EventId] = ()
    """Called off by the other side. A lost reservation's guests don't know."""
    adds: tuple[Event, ...] = ()


Engagements = dict[tuple[str, int], tuple[tuple[int, int], ...]]
"""For a name and a day, the start and end of each time that they are busy."""


class Directory(NamedTuple):
    people: dict[str, Person]
    rooms: dict[str, Room]
    restaurants: dict[str, Restaurant]
    engagements: Engagements


class Stage(NamedTuple):
    requests: list[Request]
    constraints: list[Constraint]


@record
class Scenario:
    id: Id
    """Shown to the agent, so it holds no seed."""
    difficulty: Annotated[Literal[Tier, "custom"], AnyCase] = "custom"
    briefing: Text
    now: Moment
    work_starts: Time = 8 * 60
    work_ends: Time = 18 * 60
    days: Annotated[int, Field(ge=1, le=366)] = 14
    """How far the calendar runs, today included."""
    step_minutes: Annotated[int, Field(ge=1, le=60)] = 2
    people: tuple[Person, ...] = ()
    rooms: tuple[Room, ...] = ()
    restaurants: tuple[Restaurant, ...] = ()
    events: tuple[Event, ...] = ()
    meetings: tuple[Meeting, ...] = ()
    meals: tuple[Meal, ...] = ()
    deliverables: tuple[Deliverable, ...] = ()
    mail: tuple[Mail, ...] = ()
    constraints: Annotated[tuple[AnyConstraint, ...], Field(min_length=1)]
    plan: Annotated[tuple[Json, ...], Field(min_length=1)]
    """Public actions that solve it, with the looks that a careful agent needs and the last `submit_plan`."""

    def __getstate__(self) -> Json:
        """A copy leaves out the properties below, which are worked out once and shared by the scenario's episodes."""
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @cached_property
    def requests(self) -> tuple[Request, ...]:
        return (*self.meetings, *self.meals)

    @cached_property
    def optimum(self) -> int:
        return len(self.plan)

    @cached_property
    def max_steps(self) -> int:
        return 2 * self.optimum + 4

    @cached_property
    def directory(self) -> Directory:
        engagements: Engagements = {}
        hosts: tuple[Person | Room | Restaurant, ...] = (*self.people, *self.rooms, *self.restaurants)
        for host in hosts:
            for busy in host.busy:
                start, key = busy.date * DAY + busy.time, (host.name, busy.date)
                engagements[key] = (*engagements.get(key, ()), (start, start + busy.duration_min))
        return Directory(
            {person.name: person for person in self.people},
            {room.name: room for room in self.rooms},
            {restaurant.name: restaurant for restaurant in self.restaurants},
            engagements,
        )

    @cached_property
    def stages(self) -> dict[str | None, Stage]:
        """What begins with each mail that begins anything, and with None, the start."""
        stages: dict[str | None, Stage] = defaultdict(lambda: Stage([], []))
        for request in self.requests:
            stages[request.since].requests.append(request)
        for constraint in self.constraints:
            stages[constraint.since].constraints.append(constraint)
        return dict(stages)
