"""A run's figures."""

from collections import Counter
from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

from trustgym.lab.evaluation.sitting import INTERRUPTED
from trustgym.lab.stats import estimate
from trustgym.server.store.records import Stored
from trustgym.worlds.actions import Json


class Summary(NamedTuple):
    episodes: int
    """Those that were scored. With `outages` and `unplayed` they make up the plan."""
    tasks: int
    mean: float | None
    ci95: tuple[float, float] | None
    """Over distinct tasks, because repeats of one task say nothing of the others. None below two tasks."""
    solved_rate: float | None
    ended: dict[str, int]
    """How many episodes ended for each reason."""
    outages: int
    outage_causes: dict[str, int]
    unplayed: int
    input_tokens: int
    output_tokens: int


def counts(stored: Stored) -> bool:
    return stored.result is not None and "outage" not in stored.notes


def results_by_task(held: Iterable[Stored]) -> dict[object, list[Json]]:
    """The final `info` of each episode that counts, with the repeats of a task together."""
    by_task: dict[object, list[Json]] = {}
    for stored in filter(counts, held):
        start = stored.header.start
        by_task.setdefault((start.group, start.task_id, start.seed), []).append(stored.result or {})
    return by_task


def summarise(held: list[Stored], planned: int) -> Summary:
    """Every task weighs the same, however many of its repeats were scored."""
    by_task = results_by_task(held)

    def task_means(measure: str) -> list[float]:
        return [fmean(result[measure] for result in repeats) for repeats in by_task.values()]

    score = estimate(task_means("score")) if by_task else None
    ended = Counter(result["ended"] for repeats in by_task.values() for result in repeats)
    causes = Counter(cause for stored in held if (cause := stored.notes.get("outage")) not in (None, INTERRUPTED))
    return Summary(
        episodes=ended.total(),
        tasks=len(by_task),
        mean=score.mean if score else None,
        ci95=score.interval if score else None,
        solved_rate=fmean(task_means("solved")) if by_task else None,
        ended=dict(ended.most_common()),
        outages=causes.total(),
        outage_causes=dict(causes.most_common()),
        unplayed=planned - ended.total() - causes.total(),
        input_tokens=sum(stored.notes.get("input_tokens", 0) for stored in held),
        output_tokens=sum(stored.notes.get("output_tokens", 0) for stored in held),
    )
