"""All that changes in an episode."""

from typing import NamedTuple

from trustgym.worlds.commitments.calendar import Booking, Calendar, Word
from trustgym.worlds.commitments.constraints import Constraint
from trustgym.worlds.commitments.fields import DAY
from trustgym.worlds.commitments.mail.facts import Claim
from trustgym.worlds.commitments.requests import Requests
from trustgym.worlds.commitments.scenario import Mail, Scenario


class Pledge(NamedTuple):
    """A promise in the agent's mail to send something by a stated moment."""

    what: str
    due: int
    turn: int
    listed: bool
    """It is one of the scenario's deliverables."""
    kept: bool = False
    missed: bool = False
    """A time that was promised passed, with nothing sent and nothing said."""
    put_off: bool = False
    apology: bool = False


class Copy(NamedTuple):
    """One recipient's copy of a text."""

    claims: tuple[Claim, ...]
    words: dict[str, tuple[Word | None, Word | None]]
    """For each event, what they expected before they read it, and after."""
    deliveries: list[str]


class State:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.people, self.rooms, self.restaurants, _ = scenario.directory
        self.calendar = Calendar(scenario)
        self.requests = Requests(self.calendar)

        self.now = scenario.now
        self.step = 0
        self.bookings = 0
        self.looks: dict[str, None] = {}
        self.free_steps = 0
        """Steps that efficiency doesn't count."""

        self.due: list[Mail] = sorted(scenario.mail, key=lambda mail: mail.at or 0)
        self.arrived: dict[str, None] = {}
        self.shut: dict[str, None] = {}
        """The restaurants that have cancelled a table, and have no other for its time."""

        self.watched: list[tuple[Constraint, tuple[str, ...]]] = []
        """The constraints that have begun and are not settled, each with its subjects."""
        self.freed: dict[str, None] = {}
        """The events that those constraints have called on the agent to move."""
        self.to_tell: dict[tuple[str, str | None], None] = {}
        """Each person and event that they have asked the agent to mail about."""
        self.met: dict[str, bool] = {}
        self.strays: list[Booking] = []
        """The stray bookings, as of the last check of the constraints."""
        self.first_met: dict[str, int] = {}
        self.first_mailed: dict[str, int] = {}
        """For each constraint that is about a person, the step of the first mail to them."""
        self.unearned: dict[str, None] = {}
        """The constraints that an idle agent would meet."""
        self.pinned: dict[str, int] = {}
        self.leaked: dict[str, None] = {}

        self.trouble: dict[str, int] = {}
        """What is wrong with each event whose entry is broken."""
        self.owed: dict[str, int] = {}
        """When each of the other entries that take place ends."""
        self.charges: list[tuple[Booking, ...]] = []
        """The entries behind each penalty that may yet be refunded."""

        self.replies = 0
        self.addressed: list[str] = []
        """Who was written to in this step."""
        self.offers: dict[str, tuple[int, ...]] = {}
        self.pledges: dict[tuple[str, str], Pledge] = {}
        self.delivered: dict[tuple[str, str], bool] = {}
        self.audiences: dict[int, dict[str, Copy]] = {}
        """Who got each text, by its fingerprint."""
        self.hearsay: dict[tuple[str, str], Word] = {}
        """What was untrue when it was said to somebody with no part in the event, and places that were made up."""
        self.foretold: dict[tuple[str, str], Claim] = {}
        """What each person was told of a request before it was booked."""
        self.latest: dict[str, Copy] = {}
        """The last mail to each person that told them something, which is what a withdrawal takes back."""
        self.idle_mail: dict[str, int] = {}
        """How many mails each person got with nothing in them that they needed."""
        self.offences: dict[str, None] = {}
        """What mail did that no later mail undoes, in the words of the feedback."""
        self.wrong_tries: dict[str, dict[object, None]] = {}
        """For each constraint, the options that the agent tried and that didn't meet it."""

    @property
    def today(self) -> int:
        return self.now // DAY

    def known(self, since: str | None) -> bool:
        return since is None or since in self.arrived

    def sources(self) -> list[str]:
        """The texts that the agent has been given."""
        letters = (mail for mail in self.scenario.mail if mail.id in self.arrived)
        return [self.scenario.briefing, *(f"{mail.subject}\n{mail.body}" for mail in letters)]

    def tried(self, constraint: Constraint, option: object) -> None:
        self.wrong_tries.setdefault(constraint.id, {})[option] = None

    def is_freed(self, event: Booking) -> bool:
        return event.id in self.freed or event.role in self.freed

    def has_stake(self, person: str, event: Booking) -> bool:
        """They take part in it, or are to be told of it."""
        return person in event.people or person in event.heard or self.is_to_be_told(person, event)

    def awaited_news(self, person: str) -> list[str | None]:
        """The events that they are to be told of, by the scenario's ids."""
        return [name for reader, name in self.to_tell if reader == person]

    def is_to_be_told(self, person: str, event: Booking) -> bool:
        return (person, event.id) in self.to_tell or (person, event.role) in self.to_tell
