"""Lays out the report for a terminal, and for a paper in Markdown or LaTeX. Other people's words stay words."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from rich import box
from rich.console import Console
from rich.table import Table as Grid
from rich.text import Text

from trustgym.lab.report import tables
from trustgym.lab.report.compare import Comparison
from trustgym.lab.report.figures import Summary
from trustgym.lab.report.story import Scene
from trustgym.lab.report.tables import Table

METHOD = "Means weigh each task alike, and tokens are per episode. ± and brackets are 95% intervals over tasks."
UNBOUNDED = 10_000
FEWEST_COLUMNS = 5

# Control characters, and those that turn the direction of writing.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_MARKDOWN = re.compile(r"[\\`*_\[\]<>|&~$#!]")
_LATEX = str.maketrans(
    {
        **{mark: rf"\{mark}" for mark in "&%$#_{}"},
        **{mark: f"{{{mark}}}" for mark in "[]*"},  # at the start of a line, these would be arguments of \\
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "|": r"\textbar{}",
        "~": r"$\sim$",
        "<": "$<$",
        ">": "$>$",
        "±": r"$\pm$",
        "·": r"$\cdot$",
        "–": "--",
    }
)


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
        title = f"{summary.run.label} · {tables.setup_text(summary.run.setup)}"
        yield Part(title, list(tables.run_notes(summary)), own if summary.whole.rows else own[:1])
    for comparison in comparisons:
        before, after = comparison.before.run, comparison.after.run
        title = f"{after.label} against {before.label} · {before.setup.world}"
        yield Part(title, list(tables.comparison_notes(comparison)), list(tables.changes(comparison)))


def print_parts(report: Iterable[Part], footer: str = "") -> None:
    console = _console()
    for part in report:
        console.print(Text(visible(part.title), "bold"), soft_wrap=True)
        for note in part.notes:
            console.print(Text(visible(note), "yellow"), soft_wrap=True)
        for table in part.tables:
            _print_table(console, table)
        console.print()
    if footer:
        console.print(Text(footer, "dim"), soft_wrap=True)


def print_story(heading: Iterable[str], scenes: Iterable[Scene]) -> None:
    console = _console()
    for line in heading:
        console.print(Text(visible(line), "bold"), soft_wrap=True)
    for scene in scenes:
        console.print(Text(f"\n{visible(scene.title)}", "bold cyan"), soft_wrap=True)
        for mark, style, fields in (">", "cyan", scene.sent), (" ", "", scene.seen):
            for name, value in fields:
                lines = f"\n{mark}     ".join(map(visible, value.split("\n")))
                field = Text.assemble((f"{mark} {visible(name)}: ", "dim"), (lines, style))
                console.print(field, soft_wrap=True)


def markdown(report: Iterable[Part]) -> Iterator[str]:
    def escaped(text: str) -> str:
        return _MARKDOWN.sub(r"\\\g<0>", visible(text))

    for part in report:
        yield f"## {escaped(part.title)}\n\n"
        yield from (f"{escaped(note)}\n\n" for note in part.notes)
        for table in part.tables:
            header, *body = (f"| {' | '.join(map(escaped, row))} |\n" for row in _rows(table))
            yield f"### {escaped(table.title)}\n\n{header}|:--{'|--:' * (len(table.header) - 1)}|\n{''.join(body)}\n"
    yield f"{escaped(METHOD)}\n"


def latex(report: Iterable[Part]) -> Iterator[str]:
    def escaped(text: str) -> str:
        return visible(text).translate(_LATEX)

    yield "% Needs \\usepackage{booktabs,graphicx}\n"
    for part in report:
        for table in part.tables:
            header, *body = (f"{' & '.join(map(escaped, row))} \\\\\n" for row in _rows(table))
            caption = escaped(" ".join([f"{part.title}.", f"{table.title}.", *part.notes, METHOD]))
            yield (
                f"\n\\begin{{table}}\n\\centering\\small\n\\caption{{{caption}}}\n"
                "\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%\n"
                f"\\begin{{tabular}}{{l{'r' * (len(table.header) - 1)}}}\n"
                f"\\toprule\n{header}\\midrule\n{''.join(body)}\\bottomrule\n\\end{{tabular}}}}\n\\end{{table}}\n"
            )


def _rows(table: Table) -> Iterator[list[str]]:
    yield table.header
    for line in table.lines:
        yield [line.name, *(map(str, line.values) if line.values else [""] * (len(table.header) - 1))]


def _console() -> Console:
    console = Console()
    if not console.is_terminal:  # a file or a pipe has no width to keep to
        console.width = UNBOUNDED
    return console


def _print_table(console: Console, table: Table) -> None:
    """So that no figure breaks over lines, a narrow terminal loses the rates' intervals, then the last columns."""
    roomy, short = console.options.update_width(UNBOUNDED), tables.compact(table)
    cuts = (
        Table(short.title, short.header[:end], [line._replace(values=line.values[: end - 1]) for line in short.lines])
        for end in range(len(short.header), FEWEST_COLUMNS - 1, -1)
    )
    for shown in chain([table], cuts):
        if console.measure(_grid(shown), options=roomy).maximum <= console.width:
            break
    console.print(Text(f"\n{visible(table.title)}", "italic"), _grid(shown))
    if left_out := table.header[len(shown.header) :]:
        console.print(Text(f"A wider terminal also shows: {visible(', '.join(left_out))}.", "dim"))


def _grid(table: Table) -> Grid:
    grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for index, name in enumerate(table.header):
        grid.add_column(Text(visible(name)), justify="right" if index else "left", overflow="fold")
    for line in table.lines:
        first = Text(f"{'  ' * line.nested}{visible(line.name)}", "" if line.values else "bold")
        values = (Text.assemble(visible(each.text), (each.doubt and f" {each.doubt}", "dim")) for each in line.values)
        grid.add_row(first, *values)
    return grid
