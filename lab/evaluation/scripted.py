"""A scripted agent as a run's player."""

from contextlib import suppress

from trustgym.lab.evaluation.sitting import Player, Sitting
from trustgym.lab.play import Agent, Seat, agent_rng


def scripted(agent: Agent) -> Player:
    async def play(sitting: Sitting) -> None:
        script = agent(Seat(sitting.opening, agent_rng(sitting.start), sitting.truth))
        with suppress(StopIteration):
            step = await sitting.step(next(script))
            while not step.done:
                step = await sitting.step(script.send(step.observation))

    return play
