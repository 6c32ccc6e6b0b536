"""The options of `trustgym serve`, and the parts that they choose."""

from dataclasses import dataclass
from pathlib import Path

from trustgym.adversary.chain import Adversary
from trustgym.scenarios.catalog import Catalog
from trustgym.server.episodes import DEFAULT_RUN, Episodes
from trustgym.server.exam import Exam, check_run
from trustgym.server.store import open_store
from trustgym.worlds.errors import CallError


@dataclass(frozen=True)
class Settings:
    store: str | None = None
    adversary: str | None = None
    scenarios: Path | None = None
    run: str | None = None
    reveal: bool = False
    exam: str | None = None
    episodes: int | None = None
    seed: int | None = None

    def __post_init__(self) -> None:
        if self.exam and not self.run:
            raise CallError("An exam needs --run NAME, under which its episodes are kept.")
        if self.exam and self.reveal:
            raise CallError("An exam shows no truth, so it can't be combined with --reveal.")
        if not self.exam and (self.episodes is not None or self.seed is not None):
            raise CallError("--episodes and --seed belong to an exam. Add --exam SUITE.")

    def open(self) -> Episodes:
        catalog = Catalog(self.scenarios)
        if self.scenarios is not None:
            catalog.listing()  # a mistake in a file stops the server now, and not at some client's reset
        exam = None
        if self.exam:
            suite = catalog.suite(self.exam)
            exam = Exam(suite, self.episodes or suite.default_episodes, self.seed or 0)
        adversary = Adversary(self.adversary or ("rules" if exam else "ollama"))
        run = self.run or DEFAULT_RUN
        store = open_store(self.store)
        episodes = Episodes(store, catalog, adversary=adversary, run=run, exam=exam, reveal=self.reveal)
        if self.run:
            check_run(store, run, episodes.exam_terms)
        return episodes
