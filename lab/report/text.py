"""The report as titled parts, which `terminal` and `paper` lay out. Other people's words stay words."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from trustgym.lab.report import tables
from trustgym.lab.report.compare import Comparison
from trustgym.lab.report.figures import Summary
from trustgym.lab.report.tables import Table

METHOD = "Means weigh each task alike, and tokens are per episode. ± and brackets are 95% intervals over tasks."

# Control characters, and those that turn the direction of writing.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


class Part(NamedTuple):
    title: str
    notes: list[str]
    tables: list[Table]


def visible(text: str) -> str:
    """The text on one line, with what a terminal would obey spelt out."""
    return _UNSAFE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def parts(summaries: list[Summary], comparisons: list[Comparison], *, detail: bool) -> Iterator[Part]:
    for world, runs in tables.by_world(summaries).items():
        if len(runs) > 1 or not detail:
            notes = [f"{each.run.label}: {note}" for each in runs for note in tables.run_notes(each)]
            yield Part(f"Runs in {world}", notes, [tables.overview(runs)])
    for summary in summaries if detail else ():
        groups = [cell for cell in summary.cells if cell.kind == "group"]
        own = [tables.breakdown(summary), tables.measures(summary, summary.whole, groups if len(groups) > 1 else ())]
        yield Part(
            tables.run_title(summary.run), list(tables.run_notes(summary)), own if summary.whole.rows else own[:1]
        )
    for comparison in comparisons:
        before, after = comparison.before.run, comparison.after.run
        title = f"{after.label} against {before.label} · {before.setup.world}"
        yield Part(title, list(tables.comparison_notes(comparison)), list(tables.changes(comparison)))
