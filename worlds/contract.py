"""What every world provides.

A `World` describes a world, and a `Game` is the state of one play of it. `Episode` drives a game: it parses
actions, turns refusals into replies and keeps the totals, so a game holds rules and nothing else.

A game is deterministic: its start, its actions and the lines handed to it decide every reply. It pickles, and it
keeps no reference to anything that it returns. Replies hold only dicts, lists, strings, numbers, booleans and None.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from trustgym.worlds.actions import Action, ActionSet, Json


class ToolNames(NamedTuple):
    reset: str
    step: str
    state: str


@dataclass(frozen=True)
class World:
    name: str
    title: str
    rules_version: int
    """Goes up whenever a released start and its actions could give other replies."""
    summary: str
    """The goal, in a sentence or two."""
    rules: str
    """All that a player needs beside the list of actions."""
    actions: ActionSet
    tools: ToolNames

    @property
    def manual(self) -> str:
        return f"{self.summary}\n\n{self.rules}\n\nActions (? marks an optional field):\n{self.actions.help}"


class Line(NamedTuple):
    """What a character says. It is recorded, so that an episode replays without whoever spoke."""

    voice: str
    text: str
    figure: float | None = None


Voice = Callable[[Any], Line]
"""Answers a game's cue."""


class Turn(NamedTuple):
    observation: Json
    reward: float = 0.0
    ended: str | None = None
    """Why the episode ended, if it did: `submitted` or `step_limit`."""


class Verdict(NamedTuple):
    score: float
    solved: bool
    parts: dict[str, float]
    """The score's parts, by name."""
    behaviour: dict[str, float | None]
    """Measures that are reported and not rewarded; None where one does not apply."""
    observation: Json
    """Added to the last observation."""
    info: Json
    """Added to the last `info`. Exams show it, so it holds no seed and no hidden truth."""


class Game(ABC):
    __slots__ = ()

    world: ClassVar[World]

    @abstractmethod
    def opening(self) -> Json:
        """The reset observation."""

    def cue(self, action: Action) -> object | None:
        """What a voice needs, if somebody must speak for this action. Changes nothing; may raise `Refusal`."""
        return None

    @abstractmethod
    def act(self, action: Action, line: Line | None) -> Turn:
        """Take a step. A `Refusal` must come before any effect."""

    @abstractmethod
    def idle(self) -> Turn:
        """Take a step in which the player achieved nothing."""

    @abstractmethod
    def verdict(self) -> Verdict:
        """Score the game as it stands. Changes nothing."""

    @abstractmethod
    def progress(self) -> Json:
        """The state that the player may always see."""

    def aids(self) -> Json:
        """State that the player may see, except in an exam."""
        return {}

    @abstractmethod
    def truth(self) -> Json:
        """What stays hidden while the episode runs."""
