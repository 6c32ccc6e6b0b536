"""One try at a training task, in either mode. Its reward is always the world's score for what was played."""

import json
from functools import lru_cache
from random import Random

from trustgym.lab.evaluation import prompt
from trustgym.lab.training.calls import read_call
from trustgym.lab.training.coach import Coach, Position, coach_for
from trustgym.lab.training.venues import LocalTable, RemoteTable, Table
from trustgym.worlds.actions import Json
from trustgym.worlds.errors import CallError


class Rollout:
    def __init__(self, coach: Coach, task: Json, url: str | None) -> None:
        world = coach.world.name
        self.task = task
        self.table: Table = RemoteTable(world, task, url, coach.submit) if url else LocalTable(world, task)

    def record(self) -> Json:
        """Enough to play it again."""
        reward = self.table.score()
        return {"task": self.task, "reward": reward, "actions": [action for action, _ in self.table.history.played]}


class EpisodeRollout(Rollout):
    """The model plays every step, by calling tools."""

    outage: CallError | None = None

    def call(self, action: Json) -> str:
        if self.table.done:
            return prompt.TOO_LATE
        try:
            return prompt.as_text(self.table.step(action).observation)
        except CallError as error:
            if error.fault == "unavailable":
                self.outage = error
            return str(error)

    def reward(self) -> float:
        # TRL turns what a tool raises into a reply, and a server's failure must not pass for the model's.
        if self.outage:
            raise self.outage
        return self.table.score()


class DecisionRollout(Rollout):
    """The model takes one step, on a fork of the teacher's episode: the same start, and the same actions so far."""

    reply = ""

    def __init__(self, coach: Coach, position: Position, url: str | None = None) -> None:
        super().__init__(coach, position.task, url)
        self.coach, self.position = coach, position
        for action, _ in position.history.played:
            self.table.step(action)

    def decide(self, reply: str) -> float:
        """The reward. Nobody finishes the episode for a reply that holds no action, or one that is refused."""
        self.reply = reply
        action = read_call(reply, self.coach.world.actions)
        try:
            step = action and self.table.step(action)
        except CallError as error:
            if error.fault == "unavailable":
                raise
            step = None
        if step and not step.done and "error" not in step.observation:
            self.coach.finish(self.table, self.position)
        return self.table.score()

    def record(self) -> Json:
        return {**super().record(), "depth": len(self.position.history.played), "reply": self.reply}


def position_for(world: str, task: Json) -> Position:
    """The position that a data set's row stands for. Its seed decides the episode and the depth."""
    return _position(world, json.dumps(task))


@lru_cache(maxsize=1)  # the rollouts of a group ask one after another
def _position(world: str, task: str) -> Position:
    stage = json.loads(task)
    return coach_for(world).draw(stage, Random(f"position {stage.pop('seed')}"))
