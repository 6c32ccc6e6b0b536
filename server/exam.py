"""An exam: a suite's episodes, handed out in order to an agent that holds the tools itself."""

from dataclasses import dataclass
from hashlib import blake2s

import orjson

from trustgym.scenarios.catalog import Catalog
from trustgym.scenarios.source import Suite
from trustgym.server.store.records import ExamTerms, Store
from trustgym.worlds.actions import Json, given
from trustgym.worlds.episode import Start, Step
from trustgym.worlds.errors import CallError


@dataclass(frozen=True)
class Exam:
    suite: Suite
    episodes: int
    seed_list: int = 0

    def check_world(self, world: str | None, catalog: Catalog) -> None:
        if world not in (None, self.suite.world):
            tool = catalog.source(self.suite.world).world.tools.reset
            raise CallError(f"This exam is in the world {self.suite.world}. Start with {tool}.")

    def check_reset(self, world: str, arguments: Json, catalog: Catalog) -> None:
        self.check_world(world, catalog)
        if given(arguments):
            raise CallError("This is an exam, so reset takes no choice of task. Reset again with only an episode_id.")

    def start(self, slot: int, catalog: Catalog) -> Start:
        if slot >= self.episodes:
            raise CallError(
                f"The exam is over: all {self.episodes} episodes have been handed out. "
                "Finish any that you have open, then stop.",
                "conflict",
            )
        start = catalog.choose(self.suite.world, self.suite.reset_arguments(slot, self.seed_list))
        return start._replace(seed_is_secret=True)

    def terms(self, adversary: str, catalog: Catalog) -> ExamTerms:
        rules_version = catalog.source(self.suite.world).world.rules_version
        tasks = [[*start] for start in catalog.starts(self.suite, len(self.suite.tasks) or 1, self.seed_list)]
        described = orjson.dumps([self.suite.name, tasks, adversary, rules_version], option=orjson.OPT_SORT_KEYS)
        return ExamTerms(self.episodes, blake2s(described, digest_size=8).hexdigest())


def check_run(store: Store, run: str, terms: ExamTerms | None) -> None:
    """A run holds one exam and nothing else, or no exam at all. Its first episode decides which."""
    first = next(store.episodes(run), None)
    if first is not None and first.header.exam != terms:
        held = "an exam with another suite, size, seed, adversary or rules version" if terms else "an exam"
        raise CallError(
            f"The run {run!r} already holds {held if first.header.exam else 'episodes that were no exam'}. "
            "Start the server with another --run.",
            "conflict",
        )


def as_shown_in_exam(step: Step) -> Step:
    """Step rewards tell which constraints are met, so an exam shows only the final score."""
    info = {name: value for name, value in step.info.items() if name != "return"}
    return Step(step.observation, step.reward if step.done else 0.0, step.done, info)
