"""What a run is to hold: who plays which episodes, and in which slots."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from trustgym.adversary.chain import Adversary
from trustgym.scenarios.catalog import Catalog
from trustgym.scenarios.seeds import MAX_EPISODES
from trustgym.scenarios.source import Suite
from trustgym.server.store.records import Stored
from trustgym.worlds.actions import Json
from trustgym.worlds.episode import Start


@dataclass(frozen=True)
class Plan:
    suite: Suite
    player: str
    episodes: int
    repeats: int = 1
    seed_list: int = 0
    adversary: Adversary = field(default_factory=Adversary)
    settings: Json = field(default_factory=dict)
    """What else shapes the player's answers, such as `temperature`. Each is noted on every episode."""

    @property
    def size(self) -> int:
        return self.episodes * self.repeats

    @property
    def notes(self) -> Json:
        return {"player": self.player, **self.settings}

    def slots(self) -> Iterator[int]:
        """A slot means the same episode whatever the plan's size, so a run can grow in episodes and in repeats."""
        return (repeat * MAX_EPISODES + index for repeat in range(self.repeats) for index in range(self.episodes))

    def start(self, slot: int, catalog: Catalog) -> Start:
        return catalog.choose(self.suite.world, self.suite.reset_arguments(slot % MAX_EPISODES, self.seed_list))

    def difference(self, stored: Stored, catalog: Catalog) -> str | None:
        """What shows that a stored episode is not of this plan, if anything does."""
        header = stored.header
        if header.exam or header.slot is None:
            return "episodes that no eval played"
        compared = {
            "suite": (header.suite, self.suite.name),
            **{name: (stored.notes.get(name), value) for name, value in self.notes.items()},
            "adversary": (header.adversary, self.adversary.name),
            "rules version": (header.rules_version, catalog.source(self.suite.world).world.rules_version),
        }
        for what, (held, planned) in compared.items():
            if held != planned:
                return f"another {what} ({held}, not {planned})"
        if header.start != self.start(header.slot, catalog):
            return "another version of the suite's tasks" if self.suite.tasks else "another seed list"
        return None
