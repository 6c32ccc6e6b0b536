"""Two runs, task by task, on the tasks that both played."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from trustgym.lab.report.figures import Kind, Slice, Summary, averaged, by_task, slices
from trustgym.lab.report.runs import Measures, Row, called
from trustgym.lab.stats import Estimate, estimate, p_value
from trustgym.worlds.errors import CallError, quote

TIE = 1e-9
"""A smaller difference comes from rounding."""


class Pair(NamedTuple):
    """One task's episodes in each run, and their means."""

    before: list[Row]
    after: list[Row]
    first: Measures
    second: Measures

    @property
    def scores(self) -> tuple[float, float]:
        return self.first["score"], self.second["score"]

    @property
    def gain(self) -> float:
        return _gain(*self.scores)


class Change(NamedTuple):
    before: float
    after: float
    difference: Estimate
    p_value: float | None
    tasks: int


@dataclass(frozen=True)
class PairedCell:
    kind: Kind
    name: str
    pairs: list[Pair]
    changes: dict[str, Change]

    @cached_property
    def before(self) -> list[Row]:
        return [row for pair in self.pairs for row in pair.before]

    @cached_property
    def after(self) -> list[Row]:
        return [row for pair in self.pairs for row in pair.after]


@dataclass(frozen=True)
class Comparison:
    before: Summary
    after: Summary
    cells: list[PairedCell]
    """The first holds every shared task."""
    ranked: list[Pair]
    """From the largest fall in score to the largest gain."""
    better: int
    worse: int

    @property
    def whole(self) -> PairedCell:
        return self.cells[0]

    @property
    def tied(self) -> int:
        return len(self.ranked) - self.better - self.worse


def compare(summaries: list[Summary], before: str, after: str) -> list[Comparison]:
    """A comparison for each world in which the two runs share a task."""
    firsts, seconds = _by_world(summaries, before), _by_world(summaries, after)
    found = [_compare(first, seconds[world]) for world, first in firsts.items() if world in seconds]
    if comparisons := [comparison for comparison in found if comparison.ranked]:
        return comparisons
    raise CallError(
        f"The runs {quote(before)} and {quote(after)} share no scored task, so they can't be paired. "
        "Play both on one suite with one --seed, or see them side by side with --run."
    )


def _gain(before: float, after: float) -> float:
    return after - before if abs(after - before) > TIE else 0.0


def _by_world(summaries: list[Summary], name: str) -> dict[str, Summary]:
    meant = {run.setup for run in called(name, [summary.run for summary in summaries])}
    worlds: dict[str, Summary] = {}
    for summary in summaries:
        if summary.run.setup in meant and (other := worlds.setdefault(summary.run.setup.world, summary)) is not summary:
            raise CallError(
                f"The run {quote(name)} holds unlike episodes. "
                f"Name one part, such as {quote(other.run.label, 200)} or {quote(summary.run.label, 200)}."
            )
    return worlds


def _compare(before: Summary, after: Summary) -> Comparison:
    later = by_task(after.whole.rows)
    shared = ((task, rows) for task, rows in by_task(before.whole.rows).items() if task in later)
    pairs = {task: Pair(rows, later[task], averaged(rows), averaged(later[task])) for task, rows in shared}
    names = [name for section in before.sections.values() for name in section]
    cells = [_cell(piece, pairs, names) for piece in slices([pair.before[0] for pair in pairs.values()])]
    gains = {task: pair.gain for task, pair in pairs.items()}
    ranked = [pairs[task] for task in sorted(gains, key=gains.__getitem__)]
    better, worse = sum(gain > 0 for gain in gains.values()), sum(gain < 0 for gain in gains.values())
    return Comparison(before, after, cells, ranked, better, worse)


def _cell(piece: Slice, all_pairs: dict[bytes, Pair], names: Iterable[str]) -> PairedCell:
    pairs = [all_pairs[row.task] for row in piece.rows]
    changes = {}
    for name in names:
        if both := [(first, second) for _, _, first, second in pairs if name in first and name in second]:
            before, after = [first[name] for first, _ in both], [second[name] for _, second in both]
            gains = list(map(_gain, before, after))
            changes[name] = Change(fmean(before), fmean(after), estimate(gains), p_value(gains), len(both))
    return PairedCell(piece.kind, piece.name, pairs, changes)
