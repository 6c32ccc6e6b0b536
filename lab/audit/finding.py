"""What an audit is asked for, and what it finds."""

from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple, TypeVar

from trustgym.worlds.episode import Start

T = TypeVar("T")


class Sample(NamedTuple):
    episodes: int | None = None
    """Seeds for each tier or level; None for as many as the targets are stated for."""
    seed_list: int = 0
    workers: int = 1
    suites: tuple[str, ...] = ()
    """Empty for all."""

    def covers(self, suite: str) -> bool:
        return not self.suites or suite in self.suites

    def map(self, play: Callable[[Start], T], starts: Iterable[Start]) -> list[T]:
        """The results in order, whatever the number of workers."""
        if self.workers == 1:
            return list(map(play, starts))
        with ProcessPoolExecutor(self.workers) as pool:
            return list(pool.map(play, starts, chunksize=4))


class Finding(NamedTuple):
    suite: str
    agent: str
    measured: str
    target: str
    met: bool
