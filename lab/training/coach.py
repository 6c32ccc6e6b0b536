"""What training needs to know of a world beyond its actions."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from pkgutil import resolve_name
from random import Random
from typing import ClassVar, NamedTuple

from trustgym.lab.training.venues import CATALOG, History, LocalTable, Table
from trustgym.scenarios.seeds import TRAINING_SEEDS
from trustgym.worlds.actions import Json
from trustgym.worlds.contract import World

_HOMES = {
    "cos": "trustgym.lab.training.commitments:CommitmentCoach",
    "crisisops": "trustgym.lab.training.crisis:CrisisCoach",
}


class Position(NamedTuple):
    """A point in an episode at which a decision is asked for."""

    task: Json
    """The reset arguments."""
    history: History
    advice: Json
    """What the teacher does here."""


class Coach(ABC):
    world: ClassVar[World]
    submit: ClassVar[Json]
    """The action that ends an episode."""

    @abstractmethod
    def teach(self, table: LocalTable) -> Iterator[Json]:
        """The teacher's next action, each time one is asked for. The caller plays it."""

    @abstractmethod
    def draw(self, stage: Json, rng: Random) -> Position:
        """A position at any depth of a training episode of that level or tier."""

    @abstractmethod
    def board(self, history: History) -> str:
        """What the player has seen, in few tokens."""

    @abstractmethod
    def finish(self, table: Table, position: Position) -> None:
        """Play on to the end after the decision, without making up for what it left undone."""


def coach_for(world: str) -> Coach:
    coach: Coach = resolve_name(_HOMES[CATALOG.source(world).world.name])()
    return coach


def training_task(stage: Json, rng: Random) -> Json:
    return {**stage, "seed": rng.choice(TRAINING_SEEDS)}
