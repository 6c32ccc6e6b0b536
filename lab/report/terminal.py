"""Lays out the report, or an episode, for a terminal."""

from collections.abc import Iterable
from itertools import chain

from rich import box
from rich.console import Console
from rich.table import Table as Grid
from rich.text import Text

from trustgym.lab.report import tables
from trustgym.lab.report.story import Scene
from trustgym.lab.report.tables import Table
from trustgym.lab.report.text import Part, visible

UNBOUNDED = 10_000
FEWEST_COLUMNS = 5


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
