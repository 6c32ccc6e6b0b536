"""A run's figures: for all of it, for each tier or level, and for each named task."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from heapq import nlargest, nsmallest
from itertools import chain
from statistics import fmean, median_low
from typing import Literal, NamedTuple

from trustgym.lab.report.baselines import AGENTS, Baseline, Baselines
from trustgym.lab.report.runs import TOKENS, Measures, Row, Run, Status
from trustgym.lab.report.sampling import Budget, scored_rows
from trustgym.lab.stats import estimate, pass_hat, rate_interval
from trustgym.scenarios.catalog import SOURCES, Catalog
from trustgym.server.store.records import Store
from trustgym.worlds.commitments.scenario import TIERS

RATES = ("solved", "success")
COSTS = ("steps", *TOKENS)
LESS_IS_BETTER = ("silent_violations", "steps_to_first_catch", *COSTS)
PASS = "pass^"
HIGHEST_K = 16

Kind = Literal["all", "group", "task"]


class Figure(NamedTuple):
    mean: float
    ci95: tuple[float, float] | None
    episodes: int
    """Those that have the measure."""


class Slice(NamedTuple):
    kind: Kind
    name: str
    rows: list[Row]


@dataclass(frozen=True)
class Cell:
    kind: Kind
    name: str
    rows: list[Row]
    tasks: int
    figures: dict[str, Figure]
    baselines: dict[str, Baseline]


@dataclass(frozen=True)
class Summary:
    run: Run
    counts: Counter[Status]
    cells: list[Cell]
    """The first is the whole run."""
    under_todays_rules: bool

    @property
    def whole(self) -> Cell:
        return self.cells[0]

    @property
    def sampled(self) -> bool:
        return len(self.whole.rows) < self.counts["finished"] + self.counts["unfinished"]

    @property
    def sections(self) -> dict[str, list[str]]:
        """The names of the measures, by heading."""
        names = list(self.whole.figures)
        passes = [name for name in names if name.startswith(PASS)]
        outcome = [name for name in ("score", *RATES, *passes, "return") if name in names]
        parts = [name for name in names if name in self.run.parts or name.endswith("_score")]
        costs = [name for name in COSTS if name in names]
        others = [name for name in names if name not in (*outcome, *parts, *costs)]
        return {"Outcome": outcome, "Parts of the score": parts, "Behaviour": others, "Cost": costs}


def summarise(store: Store, runs: list[Run], budget: Budget, ks: Sequence[int] = ()) -> list[Summary]:
    catalog = Catalog()
    samples = scored_rows(store, catalog, runs, budget.unfinished)
    current = [_under_todays_rules(catalog, run) for run in runs]
    strata = (stratum for rows, ok in zip(samples, current, strict=True) if ok for stratum in _strata(rows))
    baselines = Baselines(catalog, strata, budget.baselines)
    summaries = []
    for run, rows, ok in zip(runs, samples, current, strict=True):
        own_ks = ks or _usual_ks(rows)
        cells = [_cell(piece, own_ks, baselines if ok else None) for piece in slices(rows)]
        summaries.append(Summary(run, Counter(row.status for row in run.rows), cells, ok))
    return summaries


def slices(rows: list[Row]) -> Iterator[Slice]:
    """The whole, then each tier or level followed by its named tasks."""
    yield Slice("all", "all", rows)
    groups = defaultdict(list)
    for row in rows:
        groups[row.header.start.group].append(row)
    for group in sorted(groups, key=_easiest_first):
        yield Slice("group", group, groups[group])
        tasks = {task_id: own for own in _strata(groups[group]) if (task_id := own[0].header.start.task_id)}
        yield from (Slice("task", task_id, tasks[task_id]) for task_id in sorted(tasks))


def by_task(rows: Iterable[Row]) -> dict[bytes, list[Row]]:
    tasks = defaultdict(list)
    for row in rows:
        tasks[row.task].append(row)
    return tasks


def averaged(repeats: list[Row]) -> Measures:
    """A task's measures: each one's mean over the repeats that it applies to."""
    if len(repeats) == 1:
        return repeats[0].measures
    values = defaultdict(list)
    for row in repeats:
        for name, value in row.measures.items():
            values[name].append(value)
    return {name: fmean(own) for name, own in values.items()}


def measure_counts(rows: Iterable[Row]) -> dict[str, int]:
    """How many episodes have each measure: the score, then the rates, then the rest as the world gives them."""
    counts = Counter(chain.from_iterable(row.measures for row in rows))
    return {name: counts[name] for name in ("score", *RATES, *counts) if name in counts}


def worst(rows: Iterable[Row], measure: str, most: int) -> list[Row]:
    """The episodes that do most harm to a figure, worst first."""
    measure = behind(measure)
    having = [row for row in rows if measure in row.measures]
    if measure in LESS_IS_BETTER:
        return nlargest(most, having, key=lambda row: (row.measures[measure], -row.measures["score"]))
    return nsmallest(most, having, key=lambda row: (row.measures[measure], row.measures["score"]))


def behind(measure: str) -> str:
    """The episodes' own measure from which a figure is made."""
    return "solved" if measure.startswith(PASS) else measure


def _cell(piece: Slice, ks: Sequence[int], baselines: Baselines | None) -> Cell:
    tasks = list(by_task(piece.rows).values())
    # Within a single task, all that can vary is the repeats.
    units = list(map(averaged, tasks)) if len(tasks) > 1 else [row.measures for row in piece.rows]
    figures = {name: _figure(name, units, episodes) for name, episodes in measure_counts(piece.rows).items()}
    figures |= _pass_figures(tasks, ks)
    strata = _strata(piece.rows)
    beside = {agent: baselines.on(strata, agent) for agent in AGENTS} if baselines and strata else {}
    return Cell(*piece, len(tasks), figures, beside)


def _figure(name: str, tasks: list[Measures], episodes: int) -> Figure:
    """Every task weighs the same, however often it was played, and only tasks count as independent."""
    means = [task[name] for task in tasks if name in task]
    found = estimate(means)
    return Figure(found.mean, rate_interval(means, episodes) if name in RATES else found.interval, episodes)


def _pass_figures(tasks: list[list[Row]], ks: Sequence[int]) -> dict[str, Figure]:
    records = [(len(rows), sum(bool(row.measures["solved"]) for row in rows)) for rows in tasks] if ks else []
    figures = {}
    for k in ks:
        if enough := [(tries, passes) for tries, passes in records if tries >= k]:
            chances = [pass_hat(tries, passes, k) for tries, passes in enough]
            interval = rate_interval(chances, len(chances)) if len(chances) > 1 else None
            figures[f"{PASS}{k}"] = Figure(sum(chances) / len(chances), interval, sum(tries for tries, _ in enough))
    return figures


def _usual_ks(rows: list[Row]) -> list[int]:
    """Up to the number of times that most tasks were played."""
    most = min(HIGHEST_K, median_low(Counter(row.task for row in rows).values())) if rows else 0
    return [k for k in range(2, most + 1) if k in (2, 4, 8, most)]


def _strata(rows: list[Row]) -> list[list[Row]]:
    strata = defaultdict(list)
    for row in rows:
        start = row.header.start
        strata[start.group, start.task_id].append(row)
    return list(strata.values())


def _easiest_first(group: str) -> tuple[int, str]:
    return TIERS.index(group) if group in TIERS else len(TIERS), group


def _under_todays_rules(catalog: Catalog, run: Run) -> bool:
    world = run.setup.world
    return world in SOURCES and catalog.source(world).world.rules_version == run.setup.rules_version
