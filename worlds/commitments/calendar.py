"""The calendar: what stands where, who else is busy, and what each person last heard of an event."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from operator import attrgetter
from typing import NamedTuple

from trustgym.worlds.commitments.clock import day_text, time_text
from trustgym.worlds.commitments.fields import DAY, RANK, moment_text
from trustgym.worlds.commitments.scenario import Event, Scenario
from trustgym.worlds.names import pick

WAKING_HOURS = (7 * 60, 23 * 60)


class Word(NamedTuple):
    """What one person expects of an event."""

    start: int | None
    """None once they think that it is off."""
    place: str | None
    mailed: bool = False
    """They have it from a mail, and not just from an invitation."""
    upset: bool = False
    """They once expected something else."""
    apology: bool = False


class Vacated(NamedTuple):
    """A slot that an event left for no reason of its own."""

    start: int
    place: str | None
    at: int


@dataclass(slots=True, eq=False)
class Booking:
    id: str
    title: str
    start: int
    minutes: int
    people: tuple[str, ...]
    priority: str
    place: str | None
    heard: dict[str, Word] = field(default_factory=dict)
    turn: int = 0
    """The step on which it came onto the calendar."""
    fixed: bool = False
    party: int = 0
    """The size of a reservation; 0 for a meeting."""
    social: bool = False
    """It may lie outside working hours."""
    own: bool = False
    """The agent booked it."""
    handled: bool = False
    """The agent chose its present slot itself, and not through a proposal."""
    role: str | None = None
    """The request that it answers."""
    cancelled: bool = False
    unwanted: bool = False
    """It was called off by others, or the agent was asked to drop it."""
    asked_by: tuple[str, ...] = ()
    """Who has asked for it to be changed."""
    agreed_place: str | None = None
    """Where it was when it came onto the calendar, unless the agent booked it."""
    earlier: tuple[int, ...] = ()
    earlier_places: tuple[str, ...] = ()
    vacated: tuple[Vacated, ...] = ()

    @property
    def end(self) -> int:
        return self.start + self.minutes

    @property
    def changed(self) -> bool:
        return self.cancelled or bool(self.earlier or self.earlier_places)

    @property
    def stray(self) -> bool:
        """The agent booked it, and nobody asked for it."""
        return self.own and self.role is None

    @property
    def hold(self) -> bool:
        """A block of time that the agent set aside unasked, which concerns nobody else."""
        return self.stray and not self.people and not self.party

    def overlaps(self, start: int, minutes: int) -> bool:
        return self.start < start + minutes and start < self.start + self.minutes

    def matches(self, word: Word) -> bool:
        if self.cancelled:
            return word.start is None
        return word.start == self.start and word.place in (None, self.place)

    def uninformed(self) -> list[str]:
        return [person for person, word in self.heard.items() if not self.matches(word)]

    def outranks(self, other: "Booking") -> bool:
        return RANK[self.priority] > RANK[other.priority]

    def label(self) -> str:
        return f"{self.id} ({self.title})"

    def where(self) -> str:
        return moment_text(self.start) + (f" at {self.place}" if self.place else "")


def in_order(events: Iterable[Booking]) -> list[Booking]:
    return sorted(events, key=attrgetter("start"))


def span_text(start: int, end: int) -> str:
    return f"{time_text(start % DAY)}-{time_text(end % DAY)}"


class Calendar:
    __slots__ = ("busy", "by_day", "clashing", "events", "names", "placed", "replaced", "retold", "scenario", "touched")

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.busy = dict(scenario.directory.engagements)
        self.events: dict[str, Booking] = {}
        self.replaced: dict[str, Booking] = {}
        """The events that later bookings turned out to be, by the ids of those bookings."""
        self.names: dict[str, Booking] = {}
        """Events by the ids that the scenario uses, which include those of requests."""
        self.by_day: dict[int, list[Booking]] = {}
        """The events that take place."""
        self.clashing: dict[str, list[Booking]] = {}
        """For each of those, the others that it overlaps."""
        self.retold: dict[str, Booking] = {}
        """The events that somebody heard of in this step."""
        self.touched: dict[str, Booking] = {}
        """The events whose slot, or what else stands in it, may have changed in this step."""
        self.placed: dict[str, None] = {}
        """Those of them that were put somewhere."""
        for event in scenario.events:
            self.agree(event)

    def agree(self, event: Event, turn: int = 0) -> None:
        start, place = event.date * DAY + event.time, event.location
        booking = Booking(event.id, event.title, start, event.duration_min, event.participants, event.priority, place)
        booking.heard = dict.fromkeys(event.participants, Word(start, place))
        booking.fixed, booking.turn, booking.agreed_place = event.fixed, turn, place
        if place in self.scenario.directory.restaurants:
            booking.party = len(event.participants) + 1
        booking.social = not event.participants or bool(booking.party) or not self.at_work(start, booking.minutes)
        self.names[event.id] = booking
        self.add(booking)

    def by_id(self, event_id: str) -> Booking:
        """The event that the agent means."""
        while event_id in self.replaced:
            event_id = self.replaced[event_id].id
        return pick(event_id, self.events, "event_id")

    def find(self, name: str) -> Booking | None:
        return self.names.get(name)

    def live(self, name: str) -> Booking | None:
        event = self.names.get(name)
        return None if event is None or event.cancelled else event

    def on(self, day: int) -> list[Booking]:
        return self.by_day.get(day, [])

    def add(self, event: Booking) -> None:
        self.events[event.id] = self.touched[event.id] = event
        self.placed[event.id] = None
        day = self.by_day.setdefault(event.start // DAY, [])
        self.clashing[event.id] = [other for other in day if other.overlaps(event.start, event.minutes)]
        for other in self.clashing[event.id]:
            self.clashing[other.id].append(event)
            self.touched[other.id] = other
        day.append(event)

    def cancel(self, event: Booking) -> None:
        self._lift(event)
        event.cancelled = True

    def move(self, event: Booking, start: int, place: str | None) -> None:
        """Also brings back a cancelled event."""
        self._lift(event)
        if start != event.start and event.start not in event.earlier:
            event.earlier += (event.start,)
        if event.place and place != event.place and event.place not in event.earlier_places:
            event.earlier_places += (event.place,)
        event.start, event.place, event.cancelled = start, place, False
        self.add(event)

    def _lift(self, event: Booking) -> None:
        for person, word in event.heard.items():
            if word.start is not None and event.matches(word):
                event.heard[person] = word._replace(upset=True, apology=False)
        if not event.cancelled:
            self.by_day[event.start // DAY].remove(event)
            for other in self.clashing.pop(event.id):
                self.clashing[other.id].remove(event)
                self.touched[other.id] = other
        self.touched[event.id] = event

    def clashes(self, event: Booking) -> list[Booking]:
        return self.clashing.get(event.id, [])

    def taken(self, start: int, minutes: int, but: Booking | None = None) -> bool:
        """Whether something other than a mere hold stands there."""
        return any(e.overlaps(start, minutes) and e is not but and not e.hold for e in self.on(start // DAY))

    def busy_times(self, name: str, day: int) -> tuple[tuple[int, int], ...]:
        return self.busy.get((name, day), ())

    def is_busy(self, name: str, start: int, minutes: int) -> bool:
        spans = self.busy.get((name, start // DAY))
        return spans is not None and any(since < start + minutes and start < until for since, until in spans)

    def set_busy(self, name: str, start: int, minutes: int, busy: bool) -> None:
        """Make somebody busy, or free, in a slot, whatever the scenario listed."""
        day, end = start // DAY, start + minutes
        around = [
            part
            for since, until in self.busy_times(name, day)
            for part in ((since, min(until, start)), (max(since, end), until))
            if part[0] < part[1]
        ]
        self.busy[name, day] = (*around, (start, end)) if busy else tuple(around)
        self.touched |= {event.id: event for event in self.on(day)}

    def unavailable(self, event: Booking, start: int, place: str | None) -> list[str]:
        """The participants, and the place, that could not have the event there."""
        names = (*event.people, place) if place else event.people
        return [name for name in names if self.is_busy(name, start, event.minutes)]

    def absent(self, event: Booking) -> list[str]:
        """Those that can't have it where it stands."""
        return self.unavailable(event, event.start, event.place)

    def sound(self, event: Booking) -> bool:
        """It can take place where it stands."""
        return not self.clashes(event) and not self.absent(event)

    def at_work(self, start: int, minutes: int) -> bool:
        """Within working hours. A weekend has none, unless the scenario starts on it."""
        day, time = divmod(start, DAY)
        weekend = day % 7 in (6, 0) and day != self.scenario.now // DAY
        return not weekend and self.scenario.work_starts <= time <= self.scenario.work_ends - minutes

    def closed(self, start: int, minutes: int, social: bool, now: int) -> str | None:
        """Why nothing of this sort can be put there, if so."""
        scenario = self.scenario
        last_day = scenario.now // DAY + scenario.days - 1
        if start < now:
            return f"it is already {moment_text(now)}"
        if start // DAY > last_day:
            return f"the calendar ends on {day_text(last_day)}"
        if self.at_work(start, minutes):
            return None
        if not social:
            return f"meetings lie within {span_text(scenario.work_starts, scenario.work_ends)} on working days"
        if not WAKING_HOURS[0] <= start % DAY <= WAKING_HOURS[1] - minutes:
            return f"events lie within {span_text(*WAKING_HOURS)}"
        return None
