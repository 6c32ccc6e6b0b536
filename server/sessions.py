"""A session remembers its last reset, so that a call can leave out the episode's id."""

import asyncio
from hashlib import blake2s

from trustgym.server.store.records import Handle


class Connection:
    """A session that lasts as long as one connection to this process: stdio or a WebSocket."""

    __slots__ = ("last_reset", "turn")

    def __init__(self) -> None:
        self.last_reset: dict[str | None, Handle] = {}
        """By world, and under None for any world."""
        self.turn = asyncio.Lock()
        """Held during a reset, so that a step sent right behind it means that episode."""


Session = Connection | str | None
"""A string names a session that spans HTTP requests. The store remembers those, so any replica knows them."""


def stored_session(kind: str, identity: str) -> str:
    """A name for the store that gives away neither the client's address nor its session id."""
    return blake2s(f"{kind} {identity}".encode(), digest_size=16).hexdigest()
