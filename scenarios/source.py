"""What a world provides so that its episodes can be chosen and opened."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, ConfigDict, Field

from trustgym.scenarios.seeds import MAX_SEED, evaluation_seed, secret_seed
from trustgym.worlds.actions import Json
from trustgym.worlds.contract import Game, World
from trustgym.worlds.episode import Start

DEFAULT_EPISODES = 100

Seed = Annotated[
    int | None, Field(ge=0, le=MAX_SEED, description="The same seed gives the same task. Leave out for a fresh one.")
]


class ResetArguments(BaseModel):
    """A subclass declares a world's reset arguments, all optional. Its docstring describes the reset tool."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True, defer_build=True)


@dataclass(frozen=True)
class Suite:
    """A fixed list of episodes: the named `tasks`, or else `arguments` with one evaluation seed after another."""

    name: str
    world: str
    tasks: tuple[str, ...] = ()
    arguments: Json = field(default_factory=dict)

    @property
    def default_episodes(self) -> int:
        return len(self.tasks) or DEFAULT_EPISODES

    def reset_arguments(self, index: int, seed_list: int = 0) -> Json:
        if self.tasks:
            return {"task_id": self.tasks[index % len(self.tasks)]}
        return {**self.arguments, "seed": evaluation_seed(index, seed_list)}


class Source(ABC):
    world: ClassVar[World]
    reset_arguments: ClassVar[type[ResetArguments]]

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder
        """The user's own scenario files, for a world that has such files."""

    @abstractmethod
    def choose(self, arguments: Any) -> Start:
        """The start that checked `reset_arguments` mean. Raises `CallError` or `Refusal` if there is none."""

    @abstractmethod
    def open(self, start: Start) -> Game:
        """A new game. It depends on `start` alone."""

    @abstractmethod
    def task_ids(self) -> dict[str, list[str]]:
        """The ids that reset takes as `task_id`, by group."""

    @abstractmethod
    def listing(self) -> Json:
        """This world's keys in the task list."""

    @abstractmethod
    def suites(self) -> tuple[Suite, ...]: ...

    def declaration(self) -> Json:
        """What openenv.yaml says of how this world scores and what it offers, taken from the world's own figures."""
        return {}

    def seeded(self, group: str, seed: int | None) -> Start:
        """The start of a generated task, with a secret seed if none was asked for."""
        return Start(self.world.name, group, seed=secret_seed() if seed is None else seed, seed_is_secret=seed is None)
