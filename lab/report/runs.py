"""Reads a store's episodes, and sorts them into runs of like ones."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Literal, NamedTuple

import orjson

from trustgym.scenarios.catalog import Catalog
from trustgym.server.replay import replay
from trustgym.server.store import open_store, store_path
from trustgym.server.store.records import Header, Store, Stored
from trustgym.worlds.actions import Json
from trustgym.worlds.episode import Start
from trustgym.worlds.errors import CallError, quote

TOKENS = ("input_tokens", "output_tokens")

Status = Literal["finished", "unfinished", "outage", "unscorable"]
"""An unscorable episode is an unfinished one that today's rules can't replay."""

Measures = dict[str, float]


class Setup(NamedTuple):
    """Episodes are pooled only if they agree on all of this."""

    name: str
    world: str
    rules_version: int
    adversary: str
    player: str | None
    temperature: float | None
    exam_size: int | None


@dataclass(slots=True, eq=False)
class Row:
    """What a report keeps of an episode."""

    key: int
    header: Header
    task: bytes
    """The same for episodes with the same start. It is a hash, so sorting by it shuffles."""
    status: Status
    ended: str | None = None
    measures: Measures = field(default_factory=dict)
    voices: dict[str, int] | None = None
    """How many reports each voice spoke, if a model could have."""

    @property
    def seed(self) -> int | None:
        """The seed, if it may be shown."""
        start = self.header.start
        return None if start.seed_is_secret else start.seed

    @property
    def title(self) -> str:
        start = self.header.start
        return start.task_id or f"{start.group}, {'secret seed' if self.seed is None else f'seed {self.seed}'}"

    @property
    def ending(self) -> str:
        return self.ended if self.status == "finished" and self.ended else self.status


@dataclass
class Run:
    setup: Setup
    label: str = ""
    """The name, and after a + what sets it apart from other runs of that name in its world."""
    rows: list[Row] = field(default_factory=list)
    parts: dict[str, None] = field(default_factory=dict)
    """Which measures are parts of the score, in order."""
    not_started: int = 0
    """An exam's episodes that were never handed out."""

    def take_result(self, row: Row, result: Json) -> None:
        row.measures |= measures_of(result)
        self.parts |= dict.fromkeys(result["parts"])
        if self.setup.adversary != "rules":
            row.voices = result.get("voices")


def measures_of(result: Json) -> Measures:
    """Every number in a final `info`, so that a new world's measures need no list here."""
    return {name: value for name, value in result.items() if isinstance(value, (float, int))} | dict(result["parts"])


def open_existing(location: str | None) -> Store:
    """Like `open_store`, but a mistyped path makes no new store."""
    if (path := store_path(location)) and not (path.is_file() and path.stat().st_size):
        raise CallError(f"There is no store at {path}. Name one with --store, or play some episodes first.")
    return open_store(location)


def load(store: Store, names: Sequence[str] = (), only: str | None = None) -> list[Run]:
    """The runs with these names or labels, or all; `only` keeps the episodes of one world, tier, level or task."""
    known = store.runs()
    if not known:
        raise CallError("The store holds no episodes. Play some with `trustgym eval`, or name another with --store.")
    wanted = [run for run in known if not names or any(f"{name}+".startswith(f"{run}+") for name in names)]
    runs = sort_into_runs(stored for run in wanted for stored in store.episodes(run))
    if names:
        chosen = {run.setup: run for name in names for run in called(name, runs, known)}
        runs = list(chosen.values())
    return runs if only is None else _narrowed(runs, only)


def called(name: str, runs: list[Run], known: Sequence[str] = ()) -> list[Run]:
    if found := [run for run in runs if name in (run.setup.name, run.label)]:
        return found
    choices = dict.fromkeys([*(run.label for run in runs), *known])
    raise CallError(f"There is no run {quote(name)}. There are: {_some(choices)}.")


def sort_into_runs(episodes: Iterable[Stored]) -> list[Run]:
    runs: dict[Setup, Run] = {}
    starts: dict[bytes, Start] = {}
    for stored in episodes:
        header, notes = stored.header, stored.notes
        played_by = notes.get("player"), notes.get("temperature")
        exam_size = header.exam.size if header.exam else None
        setup = Setup(header.run, header.start.world, header.rules_version, header.adversary, *played_by, exam_size)
        run = runs.get(setup) or runs.setdefault(setup, Run(setup))
        task = _task(header.start)
        if header.start.document is not None:  # a whole scenario, so repeats share one copy
            header = header._replace(start=starts.setdefault(task, header.start))
        row = Row(stored.key, header, task, "unfinished")
        if notes.get("outage"):
            row.status = "outage"
        elif stored.result is not None:
            row.status, row.ended = "finished", stored.result["ended"]
            run.take_result(row, stored.result)
        row.measures |= {name: notes[name] for name in TOKENS if notes.get(name) is not None}
        run.rows.append(row)
    for run in runs.values():
        run.not_started = max(0, (run.setup.exam_size or 0) - len(run.rows))
    _label(runs.values())
    return list(runs.values())


def score_as_it_stands(store: Store, catalog: Catalog, run: Run, row: Row) -> int:
    """Replay an unfinished episode and stop the copy. Returns the steps that this took."""
    entries = store.entries(row.key)
    try:
        episode = replay(catalog, row.header, entries)
    except CallError:
        row.status = "unscorable"
        return 0
    # The last observation names what was missed, so it is left behind: the episode may yet go on.
    run.take_result(row, episode.final_info or episode.stop("cut_off").info)
    return len(entries)


def _task(start: Start) -> bytes:
    same = start.world, start.group, start.task_id, start.seed, start.document
    return blake2b(orjson.dumps(same, option=orjson.OPT_SORT_KEYS), digest_size=12).digest()


def _label(runs: Iterable[Run]) -> None:
    namesakes = defaultdict(list)
    for run in runs:
        namesakes[run.setup.name, run.setup.world].append(run)
    for (name, _), alike in namesakes.items():
        traits = [_traits(run.setup) for run in alike]
        differing = [index for index, values in enumerate(zip(*traits, strict=True)) if len(set(values)) > 1]
        for run, own in zip(alike, traits, strict=True):
            run.label = "+".join([name, *(own[index] for index in differing)])


def _traits(setup: Setup) -> tuple[str, ...]:
    temperature = "t-unknown" if setup.temperature is None else f"t{setup.temperature:g}"
    kind = "exam" if setup.exam_size else "no-exam"
    return f"v{setup.rules_version}", setup.adversary, setup.player or "unnamed", temperature, kind


def _narrowed(runs: list[Run], only: str) -> list[Run]:
    choices = {place: None for run in runs for row in run.rows for place in _places(row) if place}
    if only not in choices:
        raise CallError(f"No episode is in a world, tier, level or task {quote(only)}. There are: {_some(choices)}.")
    for run in runs:
        run.rows = [row for row in run.rows if only in _places(row)]
    return [run for run in runs if run.rows]


def _places(row: Row) -> tuple[str, str, str | None]:
    start = row.header.start
    return start.world, start.group, start.task_id


def _some(names: Iterable[str], most: int = 30) -> str:
    listed = list(names)
    return ", ".join(map(quote, listed[:most])) + (f" and {len(listed) - most} more" if len(listed) > most else "")
