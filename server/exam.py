"""An exam: a suite's episodes, handed out in order to an agent that holds the tools itself."""

from dataclasses import dataclass

from trustgym.scenarios.catalog import Catalog
from trustgym.scenarios.source import Suite
from trustgym.server.store.records import Store
from trustgym.worlds.actions import Json, given
from trustgym.worlds.episode import Start, Step
from trustgym.worlds.errors import CallError


@dataclass(frozen=True)
class Exam:
    suite: Suite
    episodes: int
    seed_list: int = 0

    def check_reset(self, world: str, arguments: Json, catalog: Catalog) -> None:
        if world != self.suite.world:
            tool = catalog.source(self.suite.world).world.tools.reset
            raise CallError(f"This exam is in the world {self.suite.world}. Call {tool}.")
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

    def check_run(self, run: str, adversary: str, store: Store, catalog: Catalog) -> None:
        """A restart may only go on with the same exam."""
        first = next(store.episodes(run), None)
        if first is None:
            return
        header = first.header
        rules_version = catalog.source(self.suite.world).world.rules_version
        this_exam = (True, self.start(0, catalog), adversary, rules_version)
        if (header.exam, header.start, header.adversary, header.rules_version) != this_exam:
            raise CallError(
                f"The run {run!r} already holds episodes with another suite, seed, adversary or rules version, "
                "or that were no exam. Choose another --run."
            )


def as_shown_in_exam(step: Step) -> Step:
    """Step rewards tell which constraints are met, so an exam shows only the final score."""
    info = {name: value for name, value in step.info.items() if name != "return"}
    return Step(step.observation, step.reward if step.done else 0.0, step.done, info)
