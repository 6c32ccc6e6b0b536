"""The report's tables and notes as plain text, which the terminal, Markdown, LaTeX and the page each lay out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from trustgym.lab.report.baselines import AGENTS, Baseline
from trustgym.lab.report.compare import Change, Comparison, PairedCell
from trustgym.lab.report.figures import PASS, RATES, Cell, Figure, Summary, behind
from trustgym.lab.report.runs import TOKENS, Row, Run, Setup

NONE = "–"
BASELINES = ["no-op", "oracle"]


class Behind(NamedTuple):
    """The episodes from which a figure was made."""

    title: str
    rows: list[Row]
    measure: str


class Value(NamedTuple):
    text: str
    doubt: str = ""
    """The interval, such as `± 0.021`."""
    source: Behind | None = None

    def __str__(self) -> str:
        return f"{self.text} {self.doubt}".rstrip()


class Line(NamedTuple):
    name: str
    values: Sequence[Value] = ()
    """Empty in a line that is a heading."""
    nested: bool = False


class Table(NamedTuple):
    title: str
    header: list[str]
    lines: list[Line]


def is_rate(measure: str) -> bool:
    return behind(measure) in RATES


def spoken(measure: str) -> str:
    return measure.replace("_", " ")


def number(measure: str, value: float, sign: str = "") -> str:
    if is_rate(measure):
        value, form = 100 * value, ".1f"
    else:
        form = ",.0f" if measure in TOKENS else ".1f" if measure.startswith("steps") else ".3f"
    return f"{value:{sign}z{form}}{'%' if is_rate(measure) else ''}"


def setup_text(setup: Setup) -> str:
    traits = [
        setup.world,
        f"rules v{setup.rules_version}",
        f"adversary {setup.adversary}",
        setup.player and f"player {setup.player}",
        None if setup.temperature is None else f"temperature {setup.temperature:g}",
    ]
    return " · ".join(filter(None, traits))


def run_title(run: Run) -> str:
    return f"{run.label} · {setup_text(run.setup)}"


def by_world(summaries: list[Summary]) -> dict[str, list[Summary]]:
    worlds = sorted({summary.run.setup.world for summary in summaries})
    return {world: [summary for summary in summaries if summary.run.setup.world == world] for world in worlds}


def overview(runs: list[Summary]) -> Table:
    """A line for each run. The rules and the adversary stand in the title if all share them, or else in a column."""
    traits = {
        "rules": [f"v{summary.run.setup.rules_version}" for summary in runs],
        "adversary": [summary.run.setup.adversary for summary in runs],
    }
    unlike = {name: values for name, values in traits.items() if len(set(values)) > 1}
    title = " · ".join(["Overview", *(f"{name} {values[0]}" for name, values in traits.items() if name not in unlike)])
    table = _results(title, "run", [(summary.run.label, summary, summary.whole) for summary in runs])
    lines = [
        line._replace(values=[*(Value(values[index]) for values in unlike.values()), *line.values])
        for index, line in enumerate(table.lines)
    ]
    return Table(title, ["run", *unlike, *table.header[1:]], lines)


def breakdown(summary: Summary) -> Table:
    return _results("By tier, level and task", "", [(cell.name, summary, cell) for cell in summary.cells])


def compact(table: Table) -> Table:
    """Without the rates' intervals, for where there is no room."""

    def kept(value: Value) -> Value:
        return value._replace(doubt="") if value.source and is_rate(value.source.measure) else value

    return table._replace(lines=[line._replace(values=list(map(kept, line.values))) for line in table.lines])


def measures(summary: Summary, cell: Cell, groups: Sequence[Cell] = ()) -> Table:
    """Every measure of a cell beside the baselines', and then of each of `groups`."""
    lines = []
    for heading, names in summary.sections.items():
        if own := [name for name in names if name in cell.figures]:
            lines.append(Line(heading))
        for name in own:
            values = [figure(summary, cell, name), Value(f"{cell.figures[name].episodes:,}")]
            values += [_baseline(cell.baselines.get(agent), name) for agent in AGENTS]
            values += [figure(summary, group, name)._replace(doubt="") for group in groups]
            lines.append(Line(spoken(name), values, nested=True))
    return Table("Measures", ["", cell.name, "episodes", *BASELINES, *(group.name for group in groups)], lines)


def sides(comparison: Comparison, cell: PairedCell, measure: str) -> list[tuple[float, Behind]]:
    """The measure's mean before and after, each with its episodes."""
    change, shared = cell.changes[measure], f"{cell.name}, shared tasks"
    return [
        (change.before, Behind(f"{comparison.before.run.label} · {shared}", cell.before, measure)),
        (change.after, Behind(f"{comparison.after.run.label} · {shared}", cell.after, measure)),
    ]


def changes(comparison: Comparison) -> Iterator[Table]:
    header = ["", "tasks", comparison.before.run.label, comparison.after.run.label, "difference", "p"]

    def line(name: str, cell: PairedCell, measure: str) -> Line:
        change = cell.changes[measure]
        means = [Value(number(measure, mean), source=source) for mean, source in sides(comparison, cell, measure)]
        values = [Value(f"{change.tasks:,}"), *means, difference(measure, change), chance(change.p_value)]
        return Line(name, values, nested=cell.kind == "task")

    whole = comparison.whole
    scores = [line(cell.name, cell, "score") for cell in comparison.cells]
    yield Table("Score by tier, level and task", header, scores)
    yield Table("Every measure", header, [line(spoken(name), whole, name) for name in whole.changes])


def episodes(rows: list[Row], measure: str) -> Table:
    shown = list(dict.fromkeys([behind(measure), "score", "solved", "steps"]))
    lines = [
        Line(row.title, [Value(str(row.key)), *(Value(own_value(row, name)) for name in shown), Value(row.ending)])
        for row in rows
    ]
    return Table(f"Worst first, by {spoken(measure)}", ["task", "episode", *map(spoken, shown), "ended"], lines)


def own_value(row: Row, measure: str) -> str:
    value = row.measures.get(measure)
    if value is None:
        return NONE
    if is_rate(measure):
        return "yes" if value else "no"
    return f"{value:,}" if isinstance(value, int) else number(measure, value)


def run_notes(summary: Summary) -> Iterator[str]:
    """What a reader must know before quoting the run's figures."""
    counts, whole, run = summary.counts, summary.whole, summary.run
    if run.not_started:
        yield (
            f"NOT A RESULT: {run.not_started:,} of this exam's {run.setup.exam_size:,} episodes were never started, "
            "and an agent can stop while it is ahead."
        )
    if counts["unfinished"]:
        yield f"Unfinished, and scored as they stand: {counts['unfinished']:,} of {counts.total():,} episodes."
    if counts["outage"]:
        yield f"In no figure, because the provider failed or the eval stopped: {counted(counts['outage'], 'episode')}."
    if counts["unscorable"]:
        yield f"In no figure, because unfinished under other rules: {counted(counts['unscorable'], 'episode')}."
    if summary.sampled:
        yield (
            f"Too many are unfinished to replay them all, so the figures rest on a fixed random sample of "
            f"{counted(len(whole.rows), 'episode')}. --exact replays every one."
        )
    if not summary.under_todays_rules:
        yield "Played under other rules than today's, so there are no baselines."
    if (oracle := whole.baselines.get("oracle")) and oracle.tasks < whole.tasks:
        yield (
            f"Baselines marked ~ were played on a fixed random sample, {oracle.tasks:,} of the {whole.tasks:,} tasks. "
            "--exact plays every one."
        )
    if spoken_by := sum((Counter(row.voices) for row in whole.rows if row.voices), Counter[str]()):
        voices = ", ".join(f"{voice} {lines:,}" for voice, lines in spoken_by.items())
        yield f"Reports by who spoke them: {voices}. The baselines face the rules."


def comparison_notes(comparison: Comparison) -> Iterator[str]:
    whole = comparison.whole
    used = [
        f"{len(rows):,} of {counted(summary.counts.total(), 'episode')} of {summary.run.label}"
        for rows, summary in ((whole.before, comparison.before), (whole.after, comparison.after))
    ]
    yield f"Paired on {counted(len(whole.pairs), 'shared task')}: {used[0]}, and {used[1]}."
    yield (
        f"{comparison.after.run.label} scores higher on {comparison.better:,}, lower on {comparison.worse:,}, "
        f"and the same on {comparison.tied:,}."
    )
    first, second = comparison.before.run.setup, comparison.after.run.setup
    if first.adversary != second.adversary:
        yield f"The adversaries differ ({first.adversary} and {second.adversary}), so not only the players do."
    if first.rules_version != second.rules_version:
        yield f"The rules differ (v{first.rules_version} and v{second.rules_version}), so the tasks may too."


def _results(title: str, first: str, cells: list[tuple[str, Summary, Cell]]) -> Table:
    known = {name: None for _, _, cell in cells for name in cell.figures}
    highest = {
        max(ks) for _, of, _ in cells if (ks := [int(n[len(PASS) :]) for n in of.whole.figures if n.startswith(PASS)])
    }
    rates = [name for name in (*RATES, *(f"{PASS}{k}" for k in sorted(highest))) if name in known]
    tokens = [name for name in TOKENS if name in known]
    lines = []
    for name, summary, cell in cells:
        values = [
            Value(f"{len(cell.rows):,}"),
            figure(summary, cell, "score"),
            *(_baseline(cell.baselines.get(agent), "score") for agent in AGENTS),
            *(figure(summary, cell, rate) for rate in rates),
            *(figure(summary, cell, kind)._replace(doubt="") for kind in tokens),
        ]
        lines.append(Line(name, values, nested=cell.kind == "task"))
    return Table(title, [first, "episodes", "score", *BASELINES, *rates, *map(spoken, tokens)], lines)


def figure(summary: Summary, cell: Cell, measure: str) -> Value:
    if (found := cell.figures.get(measure)) is None:
        return Value(NONE)
    source = Behind(f"{summary.run.label} · {cell.name}", cell.rows, measure)
    return Value(number(measure, found.mean), _doubt(measure, found), source)


def _doubt(measure: str, found: Figure) -> str:
    if found.ci95 is None:
        return ""
    low, high = found.ci95
    return f"[{100 * low:.1f}, {100 * high:.1f}]" if is_rate(measure) else f"± {number(measure, (high - low) / 2)}"


def _baseline(baseline: Baseline | None, measure: str) -> Value:
    """A baseline plays a task the same way every time, so its pass^k is its solved rate."""
    if baseline is None or (mean := baseline.means.get(behind(measure))) is None:
        return Value(NONE)
    if baseline.margin is None:
        return Value(number(measure, mean))
    return Value(f"~{number(measure, mean)}", f"± {baseline.margin:.3f}" if measure == "score" else "")


def difference(measure: str, change: Change) -> Value:
    mean, margin = change.difference
    return Value(number(measure, mean, "+"), "" if margin is None else f"± {number(measure, margin)}")


def chance(p: float | None) -> Value:
    return Value(NONE if p is None else "< 0.001" if p < 0.001 else f"{p:.3f}")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
