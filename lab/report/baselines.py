"""What the no-op and the oracle score on a run's own episodes."""

from collections import defaultdict
from collections.abc import Iterable
from math import hypot
from typing import NamedTuple

from trustgym.lab.agents import agents_for
from trustgym.lab.play import play
from trustgym.lab.report.runs import Measures, Row, measures_of
from trustgym.lab.report.sampling import STEPS_TO_OPEN, play_in_rounds
from trustgym.lab.stats import estimate
from trustgym.scenarios.catalog import Catalog

AGENTS = ("noop", "oracle")


class Baseline(NamedTuple):
    means: Measures
    tasks: int
    """How many of the run's tasks it was played on."""
    margin: float | None
    """If those are a sample, half the width of the 95% interval of its score on all of them."""


class Baselines:
    """Each task is played once, for all runs. The agents are deterministic, so that stands for its repeats too."""

    def __init__(self, catalog: Catalog, strata: Iterable[list[Row]], budget: float) -> None:
        """A stratum is a run's episodes of one named task, or its generated ones of one tier or level."""
        self._catalog = catalog
        self._results: dict[bytes, dict[str, Measures]] = {}
        queues = [sorted({row.task: row for row in rows}.values(), key=lambda row: row.task) for rows in strata]
        play_in_rounds(queues, self._play, budget)

    def _play(self, row: Row) -> int:
        if row.task in self._results:
            return 0
        start = row.header.start
        agents, episode = agents_for(start.world), self._catalog.open(start)
        results = {name: play(agents[name], episode.fork()) for name in AGENTS}
        self._results[row.task] = {name: measures_of(result) for name, result in results.items()}
        return STEPS_TO_OPEN + sum(int(result["steps"]) for result in results.values())

    def on(self, strata: list[list[Row]], agent: str) -> Baseline:
        """The agent's means, with each stratum weighing as much as it does in the run, however much was played."""
        totals: defaultdict[str, float] = defaultdict(float)
        weights: defaultdict[str, float] = defaultdict(float)
        tasks, played, margins = 0, 0, []
        for rows in strata:
            own = dict.fromkeys([row.task for row in rows])
            results = [self._results[task][agent] for task in own if task in self._results]
            tasks, played = tasks + len(own), played + len(results)
            weight = len(own) / len(results)
            for measures in results:
                for name, value in measures.items():
                    totals[name] += weight * value
                    weights[name] += weight
            if len(results) < len(own):
                margins.append(len(own) * (estimate([measures["score"] for measures in results]).margin or 0.0))
        means = {name: total / weights[name] for name, total in totals.items()}
        return Baseline(means, played, hypot(*margins) / tasks if margins else None)
