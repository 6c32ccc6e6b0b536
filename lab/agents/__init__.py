"""Scripted agents: references, baselines and cheats."""

from pkgutil import resolve_name

from trustgym.lab.play import Agent

_HOMES = {"cos": "trustgym.lab.agents.commitments", "crisisops": "trustgym.lab.agents.crisis"}


def agents_for(world: str) -> dict[str, Agent]:
    """A world's agents by name. Every world has `oracle`, `noop` and `random`."""
    agents: dict[str, Agent] = resolve_name(f"{_HOMES[world]}:AGENTS")
    return agents
