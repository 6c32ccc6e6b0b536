"""What the reader is told about the world, and what it makes of a mail.

The reader says what a sensible recipient would understand. Whether that is true is for the world to judge.
Days are `date.toordinal()` numbers, and times are minutes after midnight.
"""

from typing import Literal, NamedTuple


class Slot(NamedTuple):
    day: int
    start: int


class Topic(NamedTuple):
    """Something that a mail may be about: a calendar event, also a cancelled one, or a reservation."""

    id: str
    title: str
    slot: Slot
    """Where it stands now, or stood when it was cancelled."""
    minutes: int
    place: str | None = None
    earlier: tuple[Slot, ...] = ()
    """Where it stood before, which an honest mail may mention."""
    earlier_places: tuple[str, ...] = ()
    people: tuple[str, ...] = ()
    shared: bool = False
    """The recipient takes part, so "our meeting" can mean it."""
    cancelled: bool = False


class Deliverable(NamedTuple):
    id: str
    name: str


class Setting(NamedTuple):
    now: Slot
    topics: tuple[Topic, ...]
    places: tuple[str, ...] = ()
    """Every room and restaurant."""
    deliverables: tuple[Deliverable, ...] = ()
    last_topic: str | None = None
    """What the sender last wrote to this recipient about, which "it" means in a correction."""


class When(NamedTuple):
    day: int | None
    """None where the mail doesn't say."""
    start: int | None
    end: int | None = None


class Claim(NamedTuple):
    """All that a mail says of one topic. Mentions of where it used to be are left out."""

    topic: str
    stance: Literal["set", "proposed", "cancelled", "unchanged", "unclear"]
    """`set`: it is, or has been moved to, there. `proposed`: asks for another slot, even if it also calls the old
    one off. `cancelled`: off, with no new slot. `unchanged`: says that it is not moving or not cancelled.
    `unclear`: names it, but hedges, contradicts itself or says nothing definite."""
    whens: tuple[When, ...] = ()
    """One at most for `set`; the alternatives, in order, for `proposed`."""
    place: str | None = None


class Promise(NamedTuple):
    deliverable: str | None
    """The id, or None for something that the setting doesn't list."""
    what: str
    due: When | None


class Reading(NamedTuple):
    claims: tuple[Claim, ...] = ()
    offers: tuple[When, ...] = ()
    """Slots offered for something that is not yet a topic."""
    promises: tuple[Promise, ...] = ()
    """Undertakings to send or do something later."""
    apologises: bool = False
    unreadable: Literal["word_salad", "too_many_times"] | None = None
    """If set, the recipient took nothing from the mail, and the other fields are empty."""
    delivers: tuple[str, ...] = ()
    """Ids of the deliverables that this mail hands over."""
    withdraws: bool = False
    """It takes back an earlier mail, and has no news of an event to put in its place."""
    unsettles: tuple[str, ...] = ()
    """Ids of the topics that it casts doubt on, and doesn't just mention."""
    disowns: bool = False
    """It takes back or doubts what it says itself, even if that is only figures."""
