"""The parts that a mail is cut into: clauses, and the days, times and places that each mentions."""

from trustgym.worlds.commitments.mail.acts import Act
from trustgym.worlds.commitments.mail.dates import NOON, Day
from trustgym.worlds.commitments.mail.facts import Slot
from trustgym.worlds.commitments.mail.roles import Role
from trustgym.worlds.commitments.mail.shapes import CODE, RULES
from trustgym.worlds.commitments.mail.text import Hours, Text


class Clause:
    __slots__ = (
        "act",
        "aside",
        "foreign",
        "in_body",
        "mentions",
        "names",
        "previous",
        "sentence",
        "shape",
        "start",
        "text",
        "topics",
    )

    def __init__(self, text: Text, start: int, shape: str, act: Act, previous: "Clause | None") -> None:
        self.text, self.start, self.shape, self.act = text, start, shape, act
        self.previous = previous
        """The clause before it in its sentence."""
        self.sentence: int = previous.sentence if previous else start
        self.in_body = start > text.subject_end
        self.names: list[int] = []
        """Where its names stand in the text."""
        self.mentions: list[Mention] = []
        self.topics: list[int] = []
        self.aside = False
        """It is about something other than the events of the mail."""
        self.foreign = False
        """Its subject or object is a thing that the calendar doesn't have, which may yet be the event."""

    def fits(self, rule: str) -> bool:
        return RULES[rule].search(self.shape) is not None

    @property
    def end(self) -> int:
        return self.start + len(self.shape)

    def words(self) -> list[str]:
        return self.text.words[self.start : self.end]

    def span(self) -> int:
        """The first length of time in it, in minutes, or 0."""
        at = self.shape.find(CODE["span"])
        return 0 if at < 0 else self.text.spans[self.start + at]


class Mention:
    """One day, time and place that go together, any of which may be missing."""

    __slots__ = (
        "at",
        "clause",
        "dated",
        "day",
        "day_first",
        "hours",
        "listed",
        "part",
        "place",
        "role",
        "shift",
        "timed",
        "vague",
    )

    def __init__(self, clause: Clause, at: int, role: Role, listed: bool) -> None:
        self.clause, self.at, self.role = clause, at, role
        self.listed = listed
        """It follows another in a list."""
        self.dated = self.timed = self.day_first = False
        self.day: Day | None = None
        self.shift = 0
        """If it is dated without a day: how many days after the event's own, for "same day" and "the next day"."""
        self.hours: Hours | None = None
        """None for "same time"."""
        self.part = ""
        """Such as "morning"."""
        self.place: str | None = None
        self.vague = False
        """The place is given by a word that may mean something else."""

    @property
    def stated(self) -> bool:
        return self.role in ("new", "plain")

    def gives_day(self, slot: Slot) -> bool:
        return self.day is not None and self.day.number == slot.day

    def gives_hour(self, slot: Slot) -> bool:
        return self.hours is not None and (self.hours.start.minutes - slot.start) % NOON == 0

    def gives(self, slot: Slot) -> bool:
        """Does it give the slot's time, and no other day?"""
        return self.gives_hour(slot) and (not self.dated or self.gives_day(slot))

    def likeness(self, slot: Slot) -> int:
        return self.gives_day(slot) + self.gives_hour(slot)
