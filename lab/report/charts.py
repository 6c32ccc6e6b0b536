"""Where the marks of the page's charts go. Positions are percentages along an axis; the template draws them."""

from collections.abc import Iterable
from math import ceil, floor, log10
from typing import NamedTuple

from trustgym.lab.report.compare import Comparison, Pair
from trustgym.lab.report.figures import Cell
from trustgym.lab.report.tables import Behind, number, sides, spoken

BEHAVIOUR = ("silent_violations", "cross_check_rate")
"""What each world is about, charted beside the score."""
MOST_BARS = 40
MOST_POINTS = 400


class Axis(NamedTuple):
    ticks: list[float]

    def at(self, value: float) -> float:
        low, high = self.ticks[0], self.ticks[-1]
        return round(100 * (min(high, max(low, value)) - low) / (high - low), 2)


class Bar(NamedTuple):
    value: float
    text: str
    source: Behind


class Bars(NamedTuple):
    title: str
    axis: Axis
    lines: list[tuple[str, list[Bar]]]


class Scatter(NamedTuple):
    axis: Axis
    pairs: list[Pair]


def axis(values: Iterable[float]) -> Axis:
    """Round ticks that take in 0 and the values."""
    known = [0.0, *values]
    low, high = min(known), max(known) if any(known) else 1.0
    unit = 10.0 ** floor(log10((high - low) / 5))
    step = next(unit * size for size in (1, 2, 2.5, 5, 10) if unit * size * 5 >= high - low)
    return Axis([round(step * index, 9) for index in range(floor(low / step), ceil(high / step) + 1)])


def score_axis(cells: Iterable[Cell]) -> Axis:
    """For the strips that put a score between its baselines."""
    scored = [cell for cell in cells if cell.rows]
    baselines = [baseline.means["score"] for cell in scored for baseline in cell.baselines.values()]
    return axis([*baselines, *(cell.figures["score"].mean for cell in scored)])


def bars(comparison: Comparison) -> list[Bars]:
    """Before and after, for each named task, and for each tier or level that is more than its named tasks."""
    cells = [
        cell
        for cell in comparison.cells
        if cell.kind == "task" or (cell.kind == "group" and not all(row.header.start.task_id for row in cell.before))
    ]
    if len(cells) > MOST_BARS:
        cells = [cell for cell in comparison.cells if cell.kind == "group"]
    charts = []
    for measure in "score", *BEHAVIOUR:
        lines = [
            (cell.name, [Bar(mean, number(measure, mean), source) for mean, source in sides(comparison, cell, measure)])
            for cell in cells
            if measure in cell.changes
        ]
        if lines:
            scale = axis(bar.value for _, pair in lines for bar in pair)
            charts.append(Bars(f"{spoken(measure).capitalize()}, before and after", scale, lines))
    return charts


def scatter(comparison: Comparison) -> Scatter:
    """A point for each task, or for tasks evenly spread from the largest fall to the largest gain."""
    pairs = comparison.ranked[:: ceil(len(comparison.ranked) / MOST_POINTS)]
    return Scatter(axis(score for pair in pairs for score in pair.scores), pairs)
