"""What `trustgym report` does with its options."""

import gc
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from pydantic import BaseModel

from trustgym.lab.report import drill, export, paper, terminal, text
from trustgym.lab.report.compare import compare
from trustgym.lab.report.figures import summarise
from trustgym.lab.report.page import page
from trustgym.lab.report.runs import Run, load
from trustgym.lab.report.sampling import UNLIMITED, Budget, budget_for, scored_rows
from trustgym.scenarios.catalog import Catalog
from trustgym.server.store import store_path
from trustgym.server.store.records import Store
from trustgym.worlds.errors import CallError

STDOUT = "-"


class Request(BaseModel):
    store: str | None
    runs: tuple[str, ...]
    compare: tuple[str, str] | None
    only: str | None
    ks: tuple[int, ...]
    exact: bool
    listed: bool
    by: str | None
    limit: int
    episode: str | None
    html: str | None
    markdown: str | None
    latex: str | None
    csv: str | None
    jsonl: str | None
    as_json: bool

    @property
    def files(self) -> list[str]:
        return [file for file in (self.html, self.markdown, self.latex, self.csv, self.jsonl) if file]

    def budget(self, runs: list[Run]) -> Budget:
        return UNLIMITED if self.exact else budget_for(runs)


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """A large store's rows all stay alive, and walking them again and again would take a third of the time."""
    usual = gc.get_threshold()
    gc.set_threshold(200_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


@_collecting_seldom()
def answer(store: Store, request: Request) -> None:
    _check(request)
    if request.episode is not None:
        run = drill.one_episode(store, request.episode)
        if request.as_json:
            print(json.dumps(json.loads(next(export.jsonl(store, [run])))))
        else:
            drill.print_episode(store, run)
        return
    runs = load(store, [*request.runs, *(request.compare or ())], request.only)
    if request.listed or request.by:
        _list(store, runs, request)
    else:
        _report(store, runs, request)


def _check(request: Request) -> None:
    listing = request.listed or request.by
    if request.episode is not None and (listing or request.runs or request.only):
        raise CallError("--episode shows one episode, so it takes no --run, --only, --list or --by.")
    if (listing or request.episode is not None) and (request.files or request.compare):
        raise CallError("--list, --by and --episode only print. Compare runs and write files in another command.")
    if request.files.count(STDOUT) + request.as_json > 1:
        raise CallError("Only one thing can go to standard output. Name a file for the others.")
    database = store_path(request.store)
    taken = {Path(f"{database.resolve()}{end}") for end in ("", "-wal", "-shm")} if database else set()
    for file in filter(STDOUT.__ne__, request.files):
        if (path := Path(file).resolve()) in taken:
            raise CallError(f"{file} is the store, or is named twice. Give each output a file of its own.")
        taken.add(path)


def _list(store: Store, runs: list[Run], request: Request) -> None:
    found = drill.listing(store, runs, request.by or "score", request.limit, request.budget(runs).unfinished)
    if request.as_json:
        print(json.dumps([export.record(run, row) for _, run, rows in found for row in rows]))
    else:
        terminal.print_parts([part for part, _, _ in found], "See one step by step with --episode NUMBER.")


def _report(store: Store, runs: list[Run], request: Request) -> None:
    _export(store, runs, request)
    if STDOUT in (request.csv, request.jsonl) and not (request.html or request.markdown or request.latex):
        return
    summaries = summarise(store, runs, request.budget(runs), sorted(set(request.ks)))
    comparisons = compare(summaries, *request.compare) if request.compare else []
    detail = bool(request.runs) or len(runs) == 1 or (request.only is not None and not comparisons)
    parts = list(text.parts(summaries, comparisons, detail=detail))
    _write(request.html, lambda file: file.write(page(store, summaries, comparisons)))
    _write(request.markdown, lambda file: file.writelines(paper.markdown(parts)))
    _write(request.latex, lambda file: file.writelines(paper.latex(parts)))
    if request.as_json:
        print(json.dumps(export.as_json(summaries, comparisons)))
    elif STDOUT not in request.files:
        onward = "--list gives the episodes behind them." if detail else "--run NAME gives a run's tasks and measures."
        terminal.print_parts(parts, f"{text.METHOD}\n{onward}")


def _export(store: Store, runs: list[Run], request: Request) -> None:
    if request.csv or request.jsonl:  # these hold every episode, so none is left to a sample
        scored_rows(store, Catalog(), runs, UNLIMITED.unfinished)
    _write(request.csv, lambda file: export.write_csv(runs, file))
    _write(request.jsonl, lambda file: file.writelines(export.jsonl(store, runs)))


def _write(target: str | None, write: Callable[[IO[str]], object]) -> None:
    if target == STDOUT:
        write(sys.stdout)
    elif target:
        try:
            with Path(target).open("w", encoding="utf-8") as file:
                write(file)
        except OSError as error:
            raise CallError(f"Can't write {target}: {error.strerror}.") from None
        print(f"Wrote {target}", file=sys.stderr)
