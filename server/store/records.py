"""What is stored of an episode, and what every store can do.

An episode is a header and a list of entries. Entry 0 holds the reset's reply, and each later one holds what was
played and what was answered. Replies are stored as they were given, so reading them needs no rules.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, ClassVar, NamedTuple, Self

import orjson

from trustgym.worlds.actions import Json
from trustgym.worlds.contract import Line
from trustgym.worlds.episode import Start, Step
from trustgym.worlds.errors import CallError

FORMAT_VERSION = 1


def _loads(encoded: bytes) -> Any:
    try:
        return orjson.loads(encoded)
    except orjson.JSONDecodeError:
        raise CallError("An episode's record in the store is damaged. Reset to start another.", "unavailable") from None


class ExamTerms(NamedTuple):
    size: int
    digest: str
    """Of all that decides the exam's episodes, so that one run never holds two exams."""


class Header(NamedTuple):
    id: str
    start: Start
    rules_version: int
    adversary: str
    run: str
    created: float
    """Unix time."""
    suite: str | None = None
    slot: int | None = None
    """The episode's place in its run. No two episodes of a run have the same."""
    exam: ExamTerms | None = None

    def encode(self) -> bytes:
        return orjson.dumps(
            {**self._asdict(), "start": self.start._asdict(), "exam": self.exam and self.exam._asdict()}
        )

    @classmethod
    def decode(cls, encoded: bytes) -> Self:
        fields = _loads(encoded)
        exam = fields["exam"] and ExamTerms(**fields["exam"])
        return cls(**{**fields, "start": Start(**fields["start"]), "exam": exam})


class Entry(NamedTuple):
    action: object
    """As it was sent. None for the reset, and where the episode was stopped from outside."""
    step: Step
    line: Line | None = None
    idempotency_key: str | None = None

    def encode(self) -> bytes:
        return orjson.dumps([self.action, [*self.step], self.line and [*self.line], self.idempotency_key])

    @classmethod
    def decode(cls, encoded: bytes) -> Self:
        action, step, line, idempotency_key = _loads(encoded)
        return cls(action, Step(*step), line and Line(*line), idempotency_key)


class Stored(NamedTuple):
    key: int
    """Unique in the store, which an id is not: a finished episode's id can be used again. It has no order."""
    header: Header
    result: Json | None
    """The final `info`, or None while the episode is unfinished."""
    notes: Json
    """What the player's harness added, such as the tokens used."""

    @classmethod
    def decode(cls, key: int, header: bytes, result: bytes | None, notes: bytes | None) -> Self:
        return cls(key, Header.decode(header), _loads(result or b"null"), _loads(notes or b"{}"))


class Handle(NamedTuple):
    """Names an episode. Without a key it means the newest one that has the id."""

    id: str
    key: int | None = None


class IdTaken(Exception):
    """An unfinished episode has the id."""


class SlotTaken(Exception):
    """The run already has an episode in the slot."""


class StoreBusy(CallError):
    """Another process is writing. The call may be tried again."""

    def __init__(self) -> None:
        super().__init__(
            "Another process keeps the episode store locked, so the call did not happen. Send it again later.",
            "unavailable",
        )


def check_format(found: int) -> None:
    if found != FORMAT_VERSION:
        raise CallError(
            f"The store has format {found}, and this trustgym reads format {FORMAT_VERSION}. "
            "Upgrade trustgym, or name another store with --store.",
            "unavailable",
        )


class Store(ABC):
    """Each write is atomic, and kept once it returns. A store that can't work raises `CallError`.

    Several threads, and several processes, may use one store.
    """

    waits: ClassVar[bool] = False
    """Whether calls cross a network, and so belong in a thread."""

    @abstractmethod
    def create(self, header: Header, opening: Entry, session: str | None, notes: Json | None = None) -> int:
        """Add an episode with its first notes, and return its key. Raises `IdTaken` or `SlotTaken`."""

    @abstractmethod
    def append(self, key: int, number: int, entry: Entry) -> bool:
        """Add entry `number`, and the result if it is the last. False if another writer got there first."""

    @abstractmethod
    def entries(self, key: int, since: int = 0) -> list[Entry]: ...

    @abstractmethod
    def find(self, handle: Handle) -> Stored | None: ...

    @abstractmethod
    def predecessor(self, key: int) -> int | None:
        """The episode that had this one's id before it."""

    @abstractmethod
    def last_reset(self, session: str, world: str | None) -> Handle | None:
        """The session's newest episode in a world, or in any."""

    @abstractmethod
    def next_slot(self, run: str) -> int:
        """One more than the run's highest slot."""

    @abstractmethod
    def annotate(self, key: int, notes: Json, transcript: list[Json] | None = None) -> None:
        """Set an episode's notes, and the chat in which it was played."""

    @abstractmethod
    def transcript(self, key: int) -> list[Json] | None: ...

    @abstractmethod
    def episodes(self, run: str | None = None) -> Iterator[Stored]:
        """The episodes of a run, or all, oldest first."""

    @abstractmethod
    def newest(self, run: str | None, count: int, skip: int = 0) -> list[Stored]:
        """One page of the episodes of a run, or of all, newest first."""

    @abstractmethod
    def runs(self) -> list[str]: ...

    @abstractmethod
    def close(self) -> None: ...
