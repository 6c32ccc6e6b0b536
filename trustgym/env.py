"""The Python API: a world in this process, with no server."""

import copy
from pathlib import Path
from typing import Any, Self

from trustgym.adversary.chain import Adversary
from trustgym.scenarios.catalog import Catalog
from trustgym.worlds.actions import Json
from trustgym.worlds.episode import Episode, Step, copy_of
from trustgym.worlds.errors import CallError


class Env:
    """Plays one episode at a time. It can be forked and pickled at any step."""

    def __init__(self, world: str, *, adversary: str = "rules", scenarios: str | Path | None = None) -> None:
        self._catalog = Catalog(None if scenarios is None else Path(scenarios))
        self._world = self._catalog.source(world).world.name
        self._adversary = Adversary(adversary)
        self._episode: Episode | None = None

    @property
    def manual(self) -> str:
        """The goal, the rules and the actions, written for a model's prompt."""
        return self._catalog.source(self._world).world.manual

    @property
    def action_schema(self) -> Json:
        """The JSON schema of an action."""
        return copy_of(self._catalog.source(self._world).world.actions.schema)

    def reset(self, **arguments: Any) -> Json:
        """Start an episode, with the arguments of the world's reset tool, and return its first observation."""
        arguments.pop("episode_id", None)  # an env holds one episode, so it needs no name
        self._episode = self._catalog.open(self._catalog.choose(self._world, arguments))
        return self._episode.game.opening()

    def step(self, action: Json | str) -> Step:
        """Take one action, and return `(observation, reward, done, info)`."""
        return self._running().step(action, self._adversary)

    def state(self, reveal: bool = False) -> Json:
        """Progress so far. The hidden truth comes with `reveal`, or once the episode is done."""
        return self._running().state(reveal=reveal)

    def score(self) -> Json:
        """The final `info` that the episode would get if it were cut off now. The episode can go on."""
        episode = self._running()
        return copy_of(episode.final_info or episode.fork().stop("cut_off").info)

    def fork(self) -> Self:
        """An independent copy, at the same step."""
        branch = copy.copy(self)
        branch._episode = self._episode and self._episode.fork()
        return branch

    def _running(self) -> Episode:
        if self._episode is None:
            raise CallError("There is no episode yet. Call reset() first.", "unknown_episode")
        return self._episode


def make(world: str, *, adversary: str = "rules", scenarios: str | Path | None = None) -> Env:
    """An environment for `cos` or `crisisops`. `scenarios` is a folder of your own CommitmentOS tasks."""
    return Env(world, adversary=adversary, scenarios=scenarios)
