"""A mail as tokens."""

from typing import NamedTuple

from trustgym.worlds.commitments.mail.dates import Day, Time
from trustgym.worlds.commitments.mail.names import Name
from trustgym.worlds.commitments.mail.shapes import CODE


class Hours(NamedTuple):
    start: Time
    end: Time | None = None
    may_be_a_move: bool = False
    """The two are joined by "to", or stand in a table, so they may be an old time and a new."""


class Text:
    """The subject's tokens and then the body's. The tables give a token's meaning by its place in the shape."""

    __slots__ = ("days", "hours", "names", "places", "shape", "spans", "subject_end", "vague", "words")

    def __init__(self) -> None:
        self.shape = ""
        self.subject_end = 0
        self.words: list[str] = []
        self.days: dict[int, Day] = {}
        self.hours: dict[int, Hours] = {}
        self.places: dict[int, str] = {}
        self.names: dict[int, Name] = {}
        self.spans: dict[int, int] = {}
        self.vague: set[int] = set()
        """The places that are given by one word of their name, with no "in" or "to" before it."""


class Draft:
    """A text while it is being scanned."""

    __slots__ = ("codes", "source", "text")

    def __init__(self, source: list[str]) -> None:
        self.source = source
        """The words that are being read."""
        self.codes: list[str] = []
        self.text = Text()

    def add(self, kind: str, word: str) -> int:
        self.codes.append(CODE[kind])
        self.text.words.append(word)
        return len(self.codes) - 1

    def drop(self, count: int = 1) -> None:
        del self.codes[-count:], self.text.words[-count:]

    def last(self, back: int = 1) -> str:
        return self.codes[-back] if len(self.codes) >= back else CODE["stop"]
