"""The worlds that exist, and the way from reset arguments to an episode."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from pkgutil import resolve_name
from typing import TypeVar

from pydantic import ValidationError

from trustgym.scenarios.source import Source, Suite
from trustgym.worlds.actions import Json, given, problems
from trustgym.worlds.episode import Episode, Start
from trustgym.worlds.errors import CallError, Refusal
from trustgym.worlds.limits import check_size
from trustgym.worlds.names import fold, pick

T = TypeVar("T")

# A new world registers here. The first is the default. Each is imported when first used.
SOURCES = {
    "cos": "trustgym.scenarios.commitments.source:CommitmentSource",
    "crisisops": "trustgym.scenarios.crisis.source:CrisisSource",
}


def choice(name: object, choices: Mapping[str, T], what: str) -> T:
    """Like `pick`, for a name that the call itself depends on."""
    try:
        return pick(str(name), choices, what)
    except Refusal as refusal:
        raise CallError(str(refusal)) from None


def _has_task(source: Source, task: str) -> bool:
    ids = [known for group in source.task_ids().values() for known in group]
    return task in ids or fold(task) in map(fold, ids)


class Catalog:
    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder
        self._sources: dict[str, Source] = {}

    def __iter__(self) -> Iterator[Source]:
        return map(self.source, SOURCES)

    def source(self, world: str) -> Source:
        if world not in self._sources:
            name = choice(world, {name: name for name in SOURCES}, "world")
            if name not in self._sources:
                self._sources[name] = resolve_name(SOURCES[name])(self._folder)
            world = name
        return self._sources[world]

    def world_for(self, arguments: Json) -> str:
        """The first world that knows all of these reset arguments and their task, or else the default."""
        arguments = given(arguments)
        task = str(arguments.get("task_id", ""))
        for source in self:
            if arguments.keys() <= source.reset_arguments.model_fields.keys() and (not task or _has_task(source, task)):
                return source.world.name
        return next(iter(SOURCES))

    def choose(self, world: str, arguments: Json) -> Start:
        check_size(arguments)
        source = self.source(world)
        try:
            return source.choose(source.reset_arguments.model_validate(given(arguments)))
        except ValidationError as error:
            names = ", ".join(source.reset_arguments.model_fields)
            raise CallError(f"Can't reset {source.world.name}: {problems(error)}. It takes {names}.") from None
        except Refusal as refusal:
            raise CallError(str(refusal)) from None

    def open(self, start: Start) -> Episode:
        return Episode(start, self.source(start.world).open(start))

    def suites(self) -> dict[str, Suite]:
        return {suite.name: suite for source in self for suite in source.suites()}

    def suite(self, name: str) -> Suite:
        return choice(name, self.suites(), "suite")

    def starts(self, suite: Suite, episodes: int | None = None, seed_list: int = 0) -> Iterator[Start]:
        for index in range(episodes or suite.default_episodes):
            yield self.choose(suite.world, suite.reset_arguments(index, seed_list))

    def listing(self) -> Json:
        """Tasks, tiers, levels and suites."""
        listing: Json = {}
        for source in self:
            listing |= source.listing()
        return {**listing, "suites": list(self.suites())}
