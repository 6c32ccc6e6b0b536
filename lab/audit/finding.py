"""What an audit is asked for, and what it finds."""

from typing import NamedTuple


class Sample(NamedTuple):
    episodes: int | None = None
    """Seeds for each tier or level; None for as many as the targets are stated for."""
    seed_list: int = 0


class Finding(NamedTuple):
    suite: str
    agent: str
    measured: str
    target: str
    met: bool
