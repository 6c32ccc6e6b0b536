"""Keeps episodes in memory, in step with the store. The store is the truth, so dropping one here loses nothing.

A call takes its episode out, and it goes back only once the store agrees with it. So a call that fails midway leaves
no half step behind.
"""

import time
from collections import OrderedDict
from collections.abc import Iterable
from dataclasses import dataclass, field

from trustgym.scenarios.catalog import Catalog
from trustgym.server.replay import advance, replay
from trustgym.server.resends import Keys
from trustgym.server.store.patience import patiently
from trustgym.server.store.records import Entry, Handle, Header, Store, Stored
from trustgym.worlds.episode import Episode
from trustgym.worlds.errors import CallError, quote

MAX_LIVE = 10_000
IDLE_SECONDS = 30 * 60


@dataclass(slots=True)
class Live:
    key: int
    header: Header
    episode: Episode
    length: int
    """How many of the stored entries the episode reflects."""
    shared: bool
    """Whether it has entries that came from the store, so that another process may be playing it."""
    keys: Keys = field(default_factory=Keys)
    used: float = 0.0

    def count(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            if entry.idempotency_key is not None:
                self.keys[entry.idempotency_key] = self.length
            self.length += 1


class LiveEpisodes:
    """Unfinished episodes by id, bounded in number and in idle time."""

    def __init__(self, store: Store, catalog: Catalog) -> None:
        self._store = store
        self._catalog = catalog
        self._by_id: OrderedDict[str, Live] = OrderedDict()

    async def take(self, handle: Handle, world: str | None = None) -> Live:
        """The episode as the store now has it."""
        live = self._by_id.pop(handle.id, None)
        if live is None or handle.key not in (None, live.key):
            live = await self._load(handle)
        elif news := await patiently(self._store, self._store.entries, live.key, live.length):
            advance(live.episode, news)
            live.count(news)
            live.shared = True
            if live.episode.done:  # its id may have passed to a new one
                live = await self._load(handle)
        if world not in (None, live.header.start.world):
            own = live.episode.world
            raise CallError(f"That episode is in {own.title}. Use {own.tools.step} and {own.tools.state}.")
        return live

    def take_unchecked(self, handle: Handle, world: str | None, idempotency_key: str | None) -> Live | None:
        """The episode without a look at the store, for a new step, if only this process has been seen to play it.

        Should it be behind after all, `record` fails.
        """
        live = self._by_id.get(handle.id)
        if (
            live is None
            or live.shared
            or handle.key not in (None, live.key)
            or world not in (None, live.header.start.world)
            or not (idempotency_key is None or live.keys.is_surely_new(idempotency_key))
        ):
            return None
        return self._by_id.pop(handle.id)

    async def record(self, live: Live, entry: Entry) -> bool:
        """Store what was just played and put the episode back. False if another process took that step first."""
        if not await patiently(self._store, self._store.append, live.key, live.length, entry):
            return False
        live.count((entry,))
        self.put(live)
        return True

    def put(self, live: Live) -> None:
        if live.episode.done:
            return
        live.used = time.monotonic()
        self._by_id[live.header.id] = live
        while len(self._by_id) > MAX_LIVE or next(iter(self._by_id.values())).used < live.used - IDLE_SECONDS:
            self._by_id.popitem(last=False)

    async def find(self, handle: Handle) -> Stored:
        stored = await patiently(self._store, self._store.find, handle)
        if stored is None:
            raise CallError(
                f"There is no episode {quote(handle.id)}: it is unknown or has expired. Reset to start one.",
                "unknown_episode",
            )
        return stored

    async def _load(self, handle: Handle) -> Live:
        stored = await self.find(handle)
        entries = await patiently(self._store, self._store.entries, stored.key)
        live = Live(stored.key, stored.header, replay(self._catalog, stored.header, entries), length=0, shared=True)
        live.count(entries)
        return live
