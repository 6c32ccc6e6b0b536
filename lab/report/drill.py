"""From a figure to the episodes behind it, in the terminal."""

from trustgym.lab.report import tables
from trustgym.lab.report.figures import behind, measure_counts, worst
from trustgym.lab.report.runs import Row, Run, score_as_it_stands, sort_into_runs
from trustgym.lab.report.sampling import scored_rows
from trustgym.lab.report.story import scenes
from trustgym.lab.report.terminal import print_story
from trustgym.lab.report.text import Part
from trustgym.scenarios.catalog import Catalog, choice
from trustgym.server.store.records import Handle, Store
from trustgym.worlds.errors import CallError, quote

MAX_KEY_DIGITS = 18
"""Any number this long fits a store's integers."""


def listing(store: Store, runs: list[Run], measure: str, most: int, budget: float) -> list[tuple[Part, Run, list[Row]]]:
    """Each run's worst episodes by a measure, and after them those that have no score."""
    samples = scored_rows(store, Catalog(), runs, budget)
    names = ["score", *measure_counts(row for rows in samples for row in rows)]
    measure = choice(behind(measure), {name: name for name in names}, "measure")
    found = []
    for run, rows in zip(runs, samples, strict=True):
        apart = [row for row in run.rows if row.status in ("outage", "unscorable")]
        shown = [*worst(rows, measure, most), *apart][:most]
        notes = [f"{len(shown):,} of {len(run.rows):,} episodes."]
        if (looked_at := len(rows) + len(apart)) < len(run.rows):
            notes.append(f"They are the worst of a fixed random sample of {looked_at:,}. --exact replays every one.")
        found.append((Part(tables.run_title(run), notes, [tables.episodes(shown, measure)]), run, shown))
    return found


def one_episode(store: Store, name: str) -> Run:
    """A run of just the episode with this number or id."""
    stored = store.find(Handle(name, int(name))) if name.isdecimal() and len(name) <= MAX_KEY_DIGITS else None
    if stored is None and name.isprintable():
        stored = store.find(Handle(name))
    if stored is None:
        raise CallError(f"There is no episode {quote(name)}. `trustgym report --list` gives their numbers.")
    [run] = sort_into_runs([stored])
    if run.rows[0].status == "unfinished":
        score_as_it_stands(store, Catalog(), run, run.rows[0])
    return run


def print_episode(store: Store, run: Run) -> None:
    [row] = run.rows
    heading = [f"Episode {row.key} of {run.label}: {row.title} ({row.ending})", tables.setup_text(run.setup)]
    if row.measures:
        heading.append(", ".join(f"{name} {tables.own_value(row, name)}" for name in measure_counts([row])))
    if row.status == "outage" and (stored := store.find(Handle(row.header.id, row.key))):
        heading.append(f"Outage: {stored.notes.get('outage')}")
    print_story(heading, scenes(store.entries(row.key)))
