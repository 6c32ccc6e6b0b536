"""The report for programs: figures as JSON, and episodes as CSV or JSON lines, written one at a time."""

import csv
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import IO

import orjson

from trustgym.lab.evaluation import prompt
from trustgym.lab.report.compare import Comparison
from trustgym.lab.report.figures import Cell, Summary, measure_counts
from trustgym.lab.report.runs import Row, Run
from trustgym.lab.report.story import as_call
from trustgym.lab.report.tables import comparison_notes, run_notes
from trustgym.lab.report.text import visible
from trustgym.scenarios.catalog import Catalog
from trustgym.server.store.records import Entry, Store
from trustgym.worlds.actions import Json
from trustgym.worlds.contract import World
from trustgym.worlds.errors import Refusal
from trustgym.worlds.names import pick


def as_json(summaries: list[Summary], comparisons: list[Comparison]) -> Json:
    return {"runs": list(map(_summary, summaries)), "comparisons": list(map(_comparison, comparisons))}


def record(run: Run, row: Row) -> Json:
    header, (name, *setup) = row.header, run.setup
    return {
        "episode": row.key,
        "episode_id": header.id,
        "run": name,
        **dict(zip(run.setup._fields[1:], setup, strict=True)),
        "suite": header.suite,
        "slot": header.slot,
        "group": header.start.group,
        "task_id": header.start.task_id,
        "seed": row.seed,
        "created": datetime.fromtimestamp(header.created, UTC).isoformat(timespec="seconds"),
        "status": row.status,
        "ended": row.ended,
        **row.measures,
    }


def write_csv(runs: list[Run], file: IO[str]) -> None:
    first = runs[0].rows[0]
    leading = [name for name in record(runs[0], first) if name not in first.measures]
    columns = [*leading, *measure_counts(row for run in runs for row in run.rows)]
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(columns)
    for run in runs:
        for row in run.rows:
            values = map(record(run, row).get, columns)
            writer.writerow([_inert(value) if type(value) is str else value for value in values])


def jsonl(store: Store, runs: list[Run]) -> Iterator[str]:
    catalog = Catalog()
    for run in runs:
        world = catalog.source(run.setup.world).world
        tools = orjson.Fragment(orjson.dumps([{"type": "function", "function": tool} for tool in prompt.tools(world)]))
        # Today's instructions would misstate other rules.
        system = prompt.instructions(world) if world.rules_version == run.setup.rules_version else None
        for row in run.rows:
            messages = store.transcript(row.key) or list(_chat(world, system, store.entries(row.key)))
            yield prompt.as_text({**record(run, row), "messages": messages, "tools": tools}) + "\n"


def _inert(text: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    text = visible(text)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def _chat(world: World, system: str | None, entries: list[Entry]) -> Iterator[Json]:
    """The chat that an eval would have had, if its model had made these moves."""
    if system:
        yield {"role": "system", "content": system}
    yield {"role": "user", "content": prompt.as_text(entries[0].step.observation)}
    for number, entry in enumerate(entries):
        if entry.action is not None:
            name, arguments = as_call(entry.action)
            function = {"name": _tool_name(world, name), "arguments": prompt.as_text(arguments)}
            call = {"id": f"call_{number}", "type": "function", "function": function}
            yield {"role": "assistant", "content": "", "tool_calls": [call]}
            yield {"role": "tool", "tool_call_id": call["id"], "content": prompt.as_text(entry.step.observation)}


def _tool_name(world: World, name: str) -> str:
    try:
        return pick(name, world.actions.kinds, "action_type").action_type
    except Refusal:
        return name or "unknown"


def _summary(summary: Summary) -> Json:
    counts = summary.counts
    return {
        "label": summary.run.label,
        **summary.run.setup._asdict(),
        "stored": counts.total(),
        "not_started": summary.run.not_started,
        "unfinished": counts["unfinished"],
        "outages": counts["outage"],
        "unscorable": counts["unscorable"],
        "sampled": summary.sampled,
        "notes": list(run_notes(summary)),
        **_cell(summary.whole),
        "groups": {cell.name: _cell(cell) for cell in summary.cells if cell.kind == "group"},
        "named_tasks": {cell.name: _cell(cell) for cell in summary.cells if cell.kind == "task"},
    }


def _cell(cell: Cell) -> Json:
    score, solved = cell.figures.get("score"), cell.figures.get("solved")
    return {
        "episodes": len(cell.rows),
        "tasks": cell.tasks,
        "mean": score and score.mean,
        "ci95": score and score.ci95,
        "solved_rate": solved and solved.mean,
        "measures": {name: figure._asdict() for name, figure in cell.figures.items()},
        "baselines": {agent: baseline._asdict() for agent, baseline in cell.baselines.items()},
    }


def _comparison(comparison: Comparison) -> Json:
    def changes(kind: str) -> Json:
        return {
            cell.name: {
                name: {**change._asdict(), "difference": change.difference.mean, "ci95": change.difference.interval}
                for name, change in cell.changes.items()
            }
            for cell in comparison.cells
            if cell.kind == kind
        }

    whole = comparison.whole
    return {
        "before": comparison.before.run.label,
        "after": comparison.after.run.label,
        "world": comparison.before.run.setup.world,
        "shared_tasks": len(whole.pairs),
        "episodes": {"before": len(whole.before), "after": len(whole.after)},
        "better": comparison.better,
        "worse": comparison.worse,
        "tied": comparison.tied,
        "notes": list(comparison_notes(comparison)),
        "measures": changes("all")["all"],
        "groups": changes("group"),
        "named_tasks": changes("task"),
    }
