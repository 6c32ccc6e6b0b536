"""The unit that the grammar works on: a day, a time, a place, a name or a phrase of the lexicon."""

from typing import Literal

from trustgym.worlds.commitments.mail.dates import Day, Time
from trustgym.worlds.commitments.mail.names import Name

Role = Literal["plain", "naming", "old", "denied", "by", "before", "after", "aside"]
"""What a day, time or place does in its clause. `naming` says which event is meant, as in "Tuesday's review"."""


class Token:
    __slots__ = ("day", "end", "kind", "minutes", "name", "place", "role", "time", "word")

    day: Day
    time: Time
    end: Time | None
    """Set if the time is a range, or a move such as "2 to 4"; `word` is then the link between the two."""
    place: str
    minutes: int
    name: Name

    def __init__(self, kind: str, word: str) -> None:
        self.kind = kind
        self.word = word
        self.role: Role = "plain"
