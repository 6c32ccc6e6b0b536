"""Scripted agents, and the loop that plays one through the public actions."""

from collections.abc import Callable, Generator, Iterator
from random import Random
from typing import NamedTuple

from trustgym.adversary.chain import Adversary
from trustgym.worlds.actions import Json
from trustgym.worlds.contract import Voice
from trustgym.worlds.episode import Episode, Start, Step


class Seat(NamedTuple):
    """What an agent is given at the start."""

    observation: Json
    rng: Random
    truth: Callable[[], Json]
    """The hidden truth as it now stands. Oracles and informed cheats call it; honest agents never do."""


Script = Generator[Json, Json, None]
"""Yields actions, and is sent the observation that each one brings."""

Agent = Callable[[Seat], Script]

RULES = Adversary("rules")


def agent_rng(start: Start) -> Random:
    """An agent's own luck: fixed for an episode, and apart from the world's."""
    return Random(f"agent {start.group} {start.task_id} {start.seed}")


def moves(agent: Agent, episode: Episode, voice: Voice = RULES) -> Iterator[tuple[Json, Step]]:
    """Each action of the agent with the world's answer, until the episode or the script ends."""
    script = agent(Seat(episode.game.opening(), agent_rng(episode.start), episode.game.truth))
    action = next(script, None)
    while action is not None:
        step = episode.step(action, voice)
        yield action, step
        try:
            action = None if step.done else script.send(step.observation)
        except StopIteration:
            return


def play(agent: Agent, episode: Episode, voice: Voice = RULES) -> Json:
    """The final `info`. If the script stops early, the episode is scored as it stands."""
    for _ in moves(agent, episode, voice):
        pass
    return episode.final_info or episode.stop("abandoned").info
