"""The held-out evaluations of a training run, stored as runs that `trustgym report` compares."""

from itertools import pairwise

from trustgym.lab.evaluation.plan import Plan
from trustgym.lab.evaluation.run import Run
from trustgym.lab.evaluation.summary import results_by_task
from trustgym.lab.stats import estimate
from trustgym.lab.training.players import Writer, play_run
from trustgym.lab.training.settings import Settings
from trustgym.lab.training.venues import CATALOG
from trustgym.server.store.records import Store
from trustgym.worlds.actions import Json
from trustgym.worlds.errors import CallError

STAGES = ("base", "warm", "grpo")


class HeldOut:
    def __init__(self, name: str, settings: Settings, store: Store) -> None:
        self.name, self._settings, self._store = name, settings, store
        self._suite = CATALOG.suite(settings.suite)
        if self._suite.world != settings.world:
            raise CallError(f"The suite {self._suite.name} is not in the world {settings.world}.")
        self._episodes = self._suite.default_episodes if settings.eval_episodes is None else settings.eval_episodes

    def check_store(self, resumed: bool) -> None:
        """Raises `CallError` if episodes of another model, suite or seed list would pass for these."""
        for stage in STAGES:
            if self._run(stage) in self._store.runs() and not resumed:
                raise CallError(f"The store already holds the run {self._run(stage)!r}. Choose another --run.")
            Run(self._run(stage), self._plan(stage), self._store, CATALOG)

    def play(self, stage: str, write: Writer) -> None:
        play_run(self._run(stage), self._plan(stage), self._store, self._settings, write)

    def results(self) -> Json:
        """Each stage's mean, and its paired gain over the stage before, with 95% intervals."""
        scores = {stage: by_task for stage in STAGES if (by_task := self._scores(stage))}
        results = {stage: {"run": self._run(stage), **_figures(list(scores[stage].values()))} for stage in scores}
        for before, after in pairwise(scores):
            gains = [score - scores[before][task] for task, score in scores[after].items() if task in scores[before]]
            results[after]["gain"] = _figures(gains)
        return results

    def _plan(self, stage: str) -> Plan:
        settings = self._settings
        notes = {"temperature": 0.0, "max_tokens": settings.max_tokens, "mode": settings.mode}
        player = f"{settings.model} ({stage})"
        return Plan(self._suite, player, self._episodes, seed_list=settings.eval_seed, settings=notes)

    def _run(self, stage: str) -> str:
        return f"{self.name}.{stage}"

    def _scores(self, stage: str) -> dict[object, float]:
        """By task: the model has no luck of its own, so a task that comes twice is one piece of evidence."""
        by_task = results_by_task(self._store.episodes(self._run(stage)))
        return {task: repeats[-1]["score"] for task, repeats in by_task.items()}


def _figures(values: list[float]) -> Json:
    mean = estimate(values)
    return {"episodes": len(values), "mean": mean.mean, "ci95": mean.interval}
