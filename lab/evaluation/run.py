"""A plan's episodes in a store: which are still to play, and the playing of them."""

import asyncio
from collections.abc import Callable, Iterator

from trustgym.lab.evaluation.plan import Plan
from trustgym.lab.evaluation.sitting import Outage, Player, Sitting
from trustgym.lab.evaluation.summary import Summary, counts, summarise
from trustgym.scenarios.catalog import Catalog
from trustgym.server.episodes import Episodes
from trustgym.server.store.records import Store, Stored
from trustgym.worlds.errors import CallError

MAX_OUTAGES_IN_A_ROW = 10


class Run:
    """Each slot holds one episode for good, so playing a run again counts nothing twice."""

    def __init__(self, name: str, plan: Plan, store: Store, catalog: Catalog) -> None:
        """Raises `CallError` if the store holds anything else under the name."""
        self.name = name
        self.plan = plan
        self._episodes = Episodes(store, catalog, adversary=plan.adversary, run=name)
        self._held: dict[int | None, Stored] = {}
        self._outages_in_a_row = 0
        for stored in store.episodes(name):
            if difference := plan.difference(stored, catalog):
                raise CallError(f"The run {name!r} already holds {difference}. Choose another --run.", "conflict")
            self._held[stored.header.slot] = stored

    def to_play(self) -> list[int]:
        return [slot for slot in self.plan.slots() if slot not in self._held or not counts(self._held[slot])]

    async def play(self, player: Player, concurrency: int = 1, progress: Callable[[], object] = lambda: None) -> None:
        """Play what is left. Stops early if the provider seems to be down for good."""
        slots = self.to_play()
        queue = iter(slots)
        self._outages_in_a_row = 0
        try:
            async with asyncio.TaskGroup() as workers:
                for _ in slots[:concurrency]:
                    workers.create_task(self._work(player, queue, progress))
        except ExceptionGroup as failures:
            raise failures.exceptions[0] from None

    def summary(self) -> Summary:
        return summarise([self._held[slot] for slot in self.plan.slots() if slot in self._held], self.plan.size)

    async def _work(self, player: Player, queue: Iterator[int], progress: Callable[[], object]) -> None:
        plan = self.plan
        for slot in queue:
            if self._outages_in_a_row >= MAX_OUTAGES_IN_A_ROW:
                return
            start = plan.start(slot, self._episodes.catalog)
            sitting = Sitting(self._episodes, start, plan.suite.name, slot, plan.notes, self._held.get(slot))
            try:
                self._held[slot] = await sitting.finish(await player(sitting) or "abandoned")
                self._outages_in_a_row = 0
            except Outage as outage:
                self._held[slot] = await sitting.set_apart(outage)
                self._outages_in_a_row += 1
            progress()
            await asyncio.sleep(0)  # a scripted player never waits, and Ctrl-C only arrives at a wait
