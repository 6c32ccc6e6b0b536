"""Keeps a report's play within bounds.

Reading a result costs microseconds, and playing an episode milliseconds. So baselines and unfinished episodes are
played in a fixed, shuffled order until a budget of steps is spent, and the report says when that left some out.
"""

from collections.abc import Callable, Sequence
from hashlib import blake2b
from itertools import count
from math import inf
from typing import NamedTuple, TypeVar

from trustgym.lab.report.runs import Row, Run, score_as_it_stands
from trustgym.scenarios.catalog import Catalog
from trustgym.server.store.records import Store

T = TypeVar("T")

STEPS_TO_OPEN = 3
"""What opening and scoring an episode counts as."""
FEWEST = 5
"""This many of each queue are played whatever they cost."""
MANY_TASKS = 1_000


class Budget(NamedTuple):
    """The steps that a report may spend."""

    unfinished: float
    baselines: float


UNLIMITED = Budget(inf, inf)


def budget_for(runs: list[Run]) -> Budget:
    """Enough to play all of a usual eval. A large store takes time to read, which leaves less."""
    return Budget(30_000, 30_000) if sum(len(run.rows) for run in runs) <= 20_000 else Budget(15_000, 6_000)


def play_in_rounds(queues: Sequence[Sequence[T]], play: Callable[[T], int], budget: float) -> int:
    """Play the first of each queue, then the second, and so on. `play` returns its cost. Returns the rounds played."""
    spent = 0
    for played in count():
        queues = [queue for queue in queues if len(queue) > played]
        if not queues or (spent >= budget and played >= FEWEST):
            break
        spent += sum(play(queue[played]) for queue in queues)
    return played


def scored_rows(store: Store, catalog: Catalog, runs: list[Run], budget: float) -> list[list[Row]]:
    """For each run, the episodes that its figures rest on: all that have a score, or a sample of them.

    Finished episodes are sampled along with unfinished ones, because keeping them all would flatter the run.
    """
    orders = [_shuffled(run.rows) if any(map(_waits, run.rows)) else [] for run in runs]
    queues = [[(run, row) for row in filter(_waits, order)] for run, order in zip(runs, orders, strict=True)]
    played = play_in_rounds(queues, lambda job: STEPS_TO_OPEN + score_as_it_stands(store, catalog, *job), budget)
    samples = []
    for run, order, queue in zip(runs, orders, queues, strict=True):
        rows = run.rows if len(queue) <= played else sorted(order[: order.index(queue[played][1])], key=_key)
        samples.append([row for row in rows if "score" in row.measures])
    return samples


def _waits(row: Row) -> bool:
    return row.status == "unfinished" and "score" not in row.measures


def _key(row: Row) -> int:
    return row.key


def _shuffled(rows: list[Row]) -> list[Row]:
    """Among many tasks, repeats stay together, as pass^k needs, and runs on the same tasks draw the same ones."""
    if len({row.task for row in rows}) >= MANY_TASKS:
        return sorted(rows, key=lambda row: row.task)
    return sorted(rows, key=lambda row: blake2b(b"%d" % row.key, digest_size=8).digest())
