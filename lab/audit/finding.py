"""What an audit is asked for, and what it finds."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple, TypeVar

Job = TypeVar("Job")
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

    def map(self, do: Callable[[Job], T], jobs: Iterable[Job], batch: int = 1) -> Iterator[T]:
        """The results in order, whatever the number of workers. A worker takes `batch` jobs at a time."""
        if self.workers == 1:
            yield from map(do, jobs)
        else:
            with ProcessPoolExecutor(self.workers) as pool:
                yield from pool.map(do, jobs, chunksize=batch)


class Finding(NamedTuple):
    suite: str
    agent: str
    measured: str
    target: str
    met: bool
