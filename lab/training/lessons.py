"""The warm start's chats: the teacher's play, shown just as the model will see its own."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from random import Random

from trustgym.lab.evaluation import prompt
from trustgym.lab.training.calls import write_call
from trustgym.lab.training.coach import Coach, coach_for, training_task
from trustgym.lab.training.environments import opening_chat
from trustgym.lab.training.settings import Settings
from trustgym.lab.training.venues import LocalTable
from trustgym.worlds.actions import Json


def lessons(settings: Settings, stages: Sequence[Json]) -> Iterator[list[Json]]:
    coach, rng = coach_for(settings.world), Random(f"lessons {settings.seed}")
    lesson = _episode if settings.mode == "episode" else _decision
    for stage in islice(cycle(stages), settings.warm_start):
        yield lesson(coach, stage, rng, settings.manual)


def _decision(coach: Coach, stage: Json, rng: Random, manual: bool) -> list[Json]:
    position = coach.draw(stage, rng)
    answer = {"role": "assistant", "content": write_call(position.advice, coach.world.actions)}
    return [*opening_chat(coach.world, "decision", manual, coach.board(position.history)), answer]


def _episode(coach: Coach, stage: Json, rng: Random, manual: bool) -> list[Json]:
    table = LocalTable(coach.world.name, training_task(stage, rng))
    chat = opening_chat(coach.world, "episode", manual, prompt.as_text(table.history.opening))
    for action in coach.teach(table):
        arguments = dict(action)
        name = arguments.pop("action_type")
        call = {"type": "function", "function": {"name": name, "arguments": arguments}}
        chat.append({"role": "assistant", "content": "", "tool_calls": [call]})
        chat.append({"role": "tool", "name": name, "content": prompt.as_text(table.step(action).observation)})
    # A rollout ends only when the model stops calling tools.
    return [*chat, {"role": "assistant", "content": "Done."}]
