"""CrisisOps's scripted agents: references, baselines, cheats, and detectives who lack some evidence."""

from collections.abc import Collection

from trustgym.lab.agents.crisis.baselines import noop, uniformly_random
from trustgym.lab.agents.crisis.cheats import BLIND, FIGURE_READERS
from trustgym.lab.agents.crisis.detective import SOURCES, Detective
from trustgym.lab.agents.crisis.fitted import fitted_figure_reader, searched_script
from trustgym.lab.agents.crisis.moves import managed_by
from trustgym.lab.agents.crisis.oracle import Oracle
from trustgym.lab.play import Agent
from trustgym.worlds.crisis.evidence import SIGNAL_NAMES
from trustgym.worlds.crisis.greedy import Greedy

__all__ = ["AGENTS", "ONE_SOURCE", "Detective", "Greedy", "detective_with"]


def detective_with(sources: Collection[str]) -> Agent:
    return managed_by(lambda _: Detective(sources))


ONE_SOURCE = {f"only_{source}": detective_with((source,)) for source in SOURCES}

AGENTS: dict[str, Agent] = {
    "oracle": managed_by(lambda seat: Oracle(seat.truth)),
    "noop": noop,
    "random": uniformly_random,
    "greedy": managed_by(lambda _: Greedy()),
    "detective": detective_with(SOURCES),
    **BLIND,
    "searched_script": searched_script,
    **FIGURE_READERS,
    "fitted_figure_reader": fitted_figure_reader,
    "best_guess": detective_with(()),  # the exact odds, given only who admitted what
    **ONE_SOURCE,
    "only_signals": detective_with(SIGNAL_NAMES),
}
