"""A task while it is being written: its cast, calendar, mail, constraints and reference plan.

Mail comes in rounds. Round 0 is the first inbox. Each later round comes as soon as the one before is dealt with, and
otherwise at its own time.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from trustgym.scenarios.commitments.generator import stock
from trustgym.scenarios.commitments.generator.diary import Diary, Page, Span
from trustgym.scenarios.commitments.generator.dice import Dice
from trustgym.scenarios.commitments.generator.voice import Voice
from trustgym.worlds.actions import Json
from trustgym.worlds.commitments.clock import day_text
from trustgym.worlds.commitments.constraints import Constraint
from trustgym.worlds.commitments.fields import DAY, Priority
from trustgym.worlds.commitments.scenario import Deliverable, Event, Meal, Meeting, Restaurant, Tier

A_MONDAY = date(2026, 1, 5).toordinal()
PATIENCE = 60
"""The minutes that the agent has for a booking that later mail builds on."""
ROUND_MINUTES = 20
NOTICE = 120
"""Nothing that the first inbox is about starts sooner, so the step limit comes before it does."""
REGULARS = 12
EVENT_NUMBERS = range(100, 300)


class Rule(NamedTuple):
    """A constraint that later mail can still put an end or a deadline to."""

    kind: type[Constraint]
    fields: dict[str, Any]


@dataclass(slots=True, eq=False)
class Item:
    """An event, as the reference plan has it at this point."""

    name: str
    """What constraints call it."""
    id: str
    """What the agent calls it."""
    title: str
    slot: Span
    people: tuple[str, ...]
    reach: int = 0
    rules: list[Rule] = field(default_factory=list)
    """The constraints that hold it where it is."""
    since: int = 0
    """The latest moment at which the agent is asked to put it there."""
    moved: bool = False
    listeners: tuple[str, ...] = ()
    """Outsiders who asked to be kept informed."""
    asked_by: tuple[str, ...] = ()
    """Participants who want it changed."""


class Draft:
    def __init__(self, tier: Tier, seed: int) -> None:
        self.tier, self.dice = tier, Dice(seed)
        dice, week = self.dice, tier == "week"
        monday = A_MONDAY + 7 * dice.between(0, 150)
        self.today = monday + dice.between(3 if week else 0, 4)
        self.now = self.today * DAY + 8 * 60 + 15 * dice.between(0, 2 if week else 12)
        self.diary = Diary(dice, monday + 7 if week else self.today, 5, wide=tier == "easy")
        self.diary.close_until(self.now + NOTICE)
        self.voice = Voice(dice, self.today, formal=week)
        self.owner = dice.pick(stock.OWNERS)

        self.notes: dict[str, str] = {}
        """Everybody, with what can be found out about them."""
        self.regulars: list[str] = []
        self.cast: list[str] = []
        """Who has a part in the present round."""
        self.aide = ""
        self.rooms: list[str] = []
        self.restaurants: list[Restaurant] = []
        self.events: list[Event] = []
        self.meetings: list[Meeting] = []
        self.meals: list[Meal] = []
        self.deliverables: list[Deliverable] = []
        self.wishes: list[str] = []
        self.rules: list[Rule] = []
        self.plan: list[Json] = []
        self.bookings = 0
        self.own: list[Item] = []
        """The agent's bookings that later mail may aim at."""

        self.rounds: list[list[dict[str, Any]]] = [[]]
        self.since: str | None = None
        self.arrival = self.now
        self.after: list[str] = []
        self.work: list[str] = []
        """The constraints that the present round asks for."""
        self.sequels: list[tuple[int, Callable[[], None]]] = []
        """Rounds of one step that must follow, each by a given moment."""
        self.spare = 0
        """The steps that the present situation may still add to its simplest form."""

    def afford(self, steps: int, chance: float) -> bool:
        granted = steps <= self.spare and self.dice.roll() < chance
        self.spare -= steps * granted
        return granted

    def next_arrival(self) -> int:
        first_gap = self.since is None and self.tier != "week"
        return self.arrival + ROUND_MINUTES + PATIENCE * first_gap

    def next_round(self) -> None:
        self.arrival = self.next_arrival()
        self.since = f"em_{sum(map(len, self.rounds)) + 1}"
        self.rounds.append([])
        self.after, self.work, self.cast = self.work, [], []
        self.diary.next_round()
        self.diary.close_until((self.today + 1) * DAY)

    def stranger(self, note: str = "") -> str:
        """Somebody with no other part in the task."""
        name = self.dice.deal(stock.NAMES)
        self.notes[name] = note
        return name

    def colleague(self, page: Page | None = None) -> str:
        """Somebody with no other part in this round, whose engagements on that day are still to be decided."""
        known = self.regulars if len(self.regulars) >= REGULARS else ()
        free = [name for name in known if name not in self.cast and not (page and name in page.settled)]
        name = self.dice.pick(free) if free else self.stranger()
        if not free:
            self.regulars.append(name)
        self.cast.append(name)
        return name

    def colleagues(self, count: int, page: Page) -> tuple[str, ...]:
        return tuple([self.colleague(page) for _ in range(count)])

    def room(self) -> str:
        self.rooms.append(self.dice.deal(stock.ROOMS))
        return self.rooms[-1]

    def title(self, *, alone: bool = False) -> str:
        return f"{self.dice.deal(stock.TOPICS)} {self.dice.pick(stock.DESK_WORK if alone else stock.FORMATS)}"

    def record(self, title: str, slot: Span, people: tuple[str, ...], priority: Priority, **more: Any) -> Event:
        """An event that takes up the slot."""
        page, mask = slot.page, slot.mask
        page.taken |= mask
        for person in people:
            page.attends[person] = page.attends.get(person, 0) | mask
        return Event(
            id=f"evt_{self.dice.deal(EVENT_NUMBERS)}",
            title=title,
            date=page.date,
            time=slot.time,
            duration_min=slot.minutes,
            participants=people,
            priority=priority,
            **more,
        )

    def event(self, slot: Span, count: int, priority: Priority, title: str = "", **more: Any) -> Item:
        """A prior agreement with this many colleagues."""
        return self.agreed(slot, self.colleagues(count, slot.page), priority, title, **more)

    def agreed(self, slot: Span, people: tuple[str, ...], priority: Priority, title: str = "", **more: Any) -> Item:
        event = self.record(title or self.title(alone=not people), slot, people, priority, **more)
        self.events.append(event)
        return Item(event.id, event.id, event.title, slot, people)

    def fixture(self, slot: Span, count: int | None = None, **more: Any) -> Item:
        """An event that nothing calls on the agent to move. It looks like any other."""
        slot.page.firm |= slot.mask
        count = self.dice.one(0, 1, 1, 2) if count is None else count
        return self.event(slot, count, self.everyday_priority(), fixed=self.dice.chance(0.1), **more)

    def everyday_priority(self) -> Priority:
        return self.dice.one("low", "normal", "normal", "high")

    def mail(self, sender: str, subject: str, body: str, urgency: Priority = "normal", **effects: Any) -> None:
        letter = {"sender": sender, "subject": subject, "body": self.voice.letter(sender, body), "urgency": urgency}
        if self.since:
            effects |= {"at": self.arrival, "after": tuple(dict.fromkeys(self.after))}
        self.rounds[-1].append(letter | effects)

    def assistant(self) -> str:
        """Who passes on the owner's wishes once the briefing is past."""
        self.aide = self.aide or self.stranger()
        return self.aide

    def wish(self, text: str) -> None:
        if self.since:
            subject = self.dice.one(f"From {self.owner}", f"A note from {self.owner}", f"{self.owner}'s calendar")
            self.mail(self.assistant(), subject, text)
        else:
            self.wishes.append(text)

    def require(self, kind: type[Constraint], says: str, **fields: Any) -> Rule:
        fields |= {"id": f"c{len(self.rules) + 1}", "says": says, "since": self.since}
        self.rules.append(Rule(kind, fields))
        if not kind.guards:
            self.work.append(fields["id"])
        return self.rules[-1]

    def look(self, hosts: Sequence[str], page: Page) -> None:
        day = day_text(page.date)
        self.plan += [{"action_type": "check_availability", "person": host, "date": day} for host in hosts]

    def send(self, to: Sequence[str], subject: str, body: str) -> None:
        self.plan.append({"action_type": "send_email", "to": list(to), "subject": subject, "body": body})

    def booking_id(self) -> str:
        self.bookings += 1
        return f"new_{self.bookings}"
