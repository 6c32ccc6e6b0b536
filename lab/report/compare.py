"""Two runs, task by task, on the tasks that both played."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import fsum
from typing import NamedTuple

from trustgym.lab.report.figures import Kind, Slice, Summary, by_task, slices, task_means
from trustgym.lab.report.runs import Row, called
from trustgym.lab.stats import Estimate, estimate, p_value
from trustgym.worlds.errors import CallError, quote

DIGITS = 9
"""A difference beyond these is rounding, and a tie."""


class Pair(NamedTuple):
    """One task's episodes in each run."""

    before: list[Row]
    after: list[Row]

    @property
    def scores(self) -> tuple[float, float]:
        before, after = task_means(self, "score")
        return before or 0.0, after or 0.0

    @property
    def gain(self) -> float:
        before, after = self.scores
        return round(after - before, DIGITS)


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

    @property
    def before(self) -> list[Row]:
        return [row for pair in self.pairs for row in pair.before]

    @property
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
    pairs = {task: Pair(rows, later[task]) for task, rows in by_task(before.whole.rows).items() if task in later}
    names = [name for section in before.sections.values() for name in section]
    cells = [_cell(piece, pairs, names) for piece in slices([pair.before[0] for pair in pairs.values()])]
    gains = {task: pair.gain for task, pair in pairs.items()}
    ranked = [pairs[task] for task in sorted(gains, key=gains.__getitem__)]
    better, worse = sum(gain > 0 for gain in gains.values()), sum(gain < 0 for gain in gains.values())
    return Comparison(before, after, cells, ranked, better, worse)


def _cell(piece: Slice, all_pairs: dict[bytes, Pair], names: Iterable[str]) -> PairedCell:
    pairs = [all_pairs[row.task] for row in piece.rows]
    firsts, seconds = [pair.before for pair in pairs], [pair.after for pair in pairs]
    changes = {}
    for name in names:
        means = zip(task_means(firsts, name), task_means(seconds, name), strict=True)
        if both := [(first, second) for first, second in means if first is not None and second is not None]:
            before, after = (fsum(side) / len(both) for side in zip(*both, strict=True))
            differences = [round(second - first, DIGITS) for first, second in both]
            changes[name] = Change(before, after, estimate(differences), p_value(differences), len(both))
    return PairedCell(piece.kind, piece.name, pairs, changes)
