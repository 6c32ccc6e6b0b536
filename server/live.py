"""The episodes that are in memory. The store has every one too, so dropping one here loses nothing."""

import time
from collections import OrderedDict
from collections.abc import Iterable
from dataclasses import dataclass, field

from trustgym.server.store.records import Entry, Header
from trustgym.worlds.episode import Episode

MAX_LIVE = 10_000
IDLE_SECONDS = 30 * 60


@dataclass(slots=True)
class Live:
    key: int
    header: Header
    episode: Episode
    length: int = 0
    """How many of the stored entries the episode reflects."""
    numbers: dict[str, int] = field(default_factory=dict)
    """The entry that each idempotency key stands for."""
    used: float = 0.0

    def count(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            if entry.idempotency_key is not None:
                self.numbers[entry.idempotency_key] = self.length
            self.length += 1


class LiveCache:
    """Unfinished episodes by id, bounded in number and in idle time."""

    def __init__(self) -> None:
        self._by_id: OrderedDict[str, Live] = OrderedDict()

    def take(self, episode_id: str) -> Live | None:
        """Remove and return an episode. A call that fails midway never puts it back, so no half step stays."""
        return self._by_id.pop(episode_id, None)

    def put(self, live: Live) -> None:
        if live.episode.done:
            return
        live.used = time.monotonic()
        self._by_id[live.header.id] = live
        while len(self._by_id) > MAX_LIVE or next(iter(self._by_id.values())).used < live.used - IDLE_SECONDS:
            self._by_id.popitem(last=False)
