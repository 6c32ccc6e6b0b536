"""Lays out the report for a paper, in Markdown or LaTeX."""

import re
from collections.abc import Iterable, Iterator

from trustgym.lab.report.tables import Table
from trustgym.lab.report.text import METHOD, Part, visible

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
