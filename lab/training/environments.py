"""The worlds as TRL's `GRPOTrainer` takes them: rows, environment factories and a reward function.

TRL makes a tool of every public method but `reset` and `get_reward`, so these classes have no others.
"""

import inspect
import json
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any

from trustgym.lab.evaluation import prompt
from trustgym.lab.training.coach import coach_for
from trustgym.lab.training.rollouts import DecisionRollout, EpisodeRollout, position_for
from trustgym.lab.training.settings import Mode
from trustgym.lab.training.venues import CATALOG
from trustgym.scenarios.catalog import choice
from trustgym.scenarios.crisis.curriculum import Curriculum
from trustgym.scenarios.seeds import TRAINING_SEEDS
from trustgym.worlds.actions import Action, Json, simple_schema
from trustgym.worlds.contract import World
from trustgym.worlds.errors import CallError, quote

_HINTS = {"string": str, "integer": int, "number": float, "boolean": bool, "array": list[str]}
_ONE_CALL = 'Reply with your next action alone, written as a call: action("value", optional_field="value").'


def opening_chat(world: World, mode: Mode, manual: bool, shown: str = "") -> list[Json]:
    """Without the manual, a model has only the warm start to learn the rules from."""
    rules = prompt.instructions(world) if mode == "episode" else f"{world.manual}\n\n{_ONE_CALL}"
    return [{"role": "system", "content": rules if manual else world.title}, {"role": "user", "content": shown}]


def training_rows(
    world: str,
    count: int,
    *,
    mode: Mode = "episode",
    stages: Sequence[Json] = ({},),
    seed: int = 0,
    manual: bool = True,
) -> list[Json]:
    """Rows for `datasets.Dataset.from_list`, each with a training seed of its own.

    They take turns through `stages`, such as `[{"level": 1}]` or `[{"difficulty": "easy"}, {"difficulty": "hard"}]`.
    """
    chat = opening_chat(CATALOG.source(world).world, mode, manual)
    seeds = Random(f"rows {seed}").sample(TRAINING_SEEDS, count)
    return [{"prompt": chat, **stages[index % len(stages)], "seed": seed} for index, seed in enumerate(seeds)]


class _Environment:
    def __init__(self, world: str, url: str | None, curriculum: Curriculum | None) -> None:
        self._coach, self._url, self._curriculum = coach_for(world), url, curriculum

    def _task(self, row: Json) -> Json:
        """A row decides the scenario, so every rollout of its group gets the same."""
        known = CATALOG.source(self._coach.world.name).reset_arguments.model_fields
        task = {name: value for name, value in row.items() if name in known and value is not None}
        if "task_id" in task:
            raise CallError("Named tasks are for evaluation only. Give each row a seed, with a level or a difficulty.")
        if not isinstance(seed := task.get("seed"), int) or seed not in TRAINING_SEEDS:
            raise CallError(
                f"Each row needs a seed from 0 to {TRAINING_SEEDS[-1]:,}, not {quote(seed)}. "
                "Higher ones are for evaluation."
            )
        return {**task, "level": self._curriculum.level} if self._curriculum else task


class EpisodeEnvironment(_Environment):
    """`environment_factory` adds a tool for each action."""

    def reset(self, **row: Any) -> str:
        self.rollout = EpisodeRollout(self._coach, self._task(row), self._url)
        return prompt.as_text(self.rollout.table.history.opening)

    def get_reward(self) -> float:
        return self.rollout.reward()


class DecisionEnvironment(_Environment):
    """It has no tools: the completion is the action, and `decision_reward` scores it."""

    def reset(self, **row: Any) -> str:
        position = position_for(self._coach.world.name, self._task(row))
        self.rollout = DecisionRollout(self._coach, position, self._url)
        return self._coach.board(position.history)


def decision_reward(environments: list[DecisionEnvironment], completions: list[list[Json]], **_: Any) -> list[float]:
    """The entry of `reward_funcs` for single decisions."""
    replies = (completion[0].get("content") or "" for completion in completions)
    return [environment.rollout.decide(reply) for environment, reply in zip(environments, replies, strict=True)]


def environment_factory(
    world: str, *, mode: Mode = "episode", url: str | None = None, curriculum: Curriculum | None = None
) -> Callable[[], Any]:
    """For `GRPOTrainer(environment_factory=…)`. With a `url`, episodes are played on that server.

    A `curriculum` sets the level at each reset. Recording rewards in it is left to the caller.
    """
    source = CATALOG.source(world)
    if curriculum and "level" not in source.reset_arguments.model_fields:
        raise CallError(f"{source.world.title} has no levels, so it takes no curriculum.")
    tools = {kind.action_type: _tool(kind) for kind in source.world.actions}
    kinds = {"episode": type(source.world.title, (EpisodeEnvironment,), tools), "decision": DecisionEnvironment}
    return partial(choice(mode, kinds, "mode"), world, url, curriculum)


def tools_of(world: str) -> list[Callable[..., str]]:
    """The tools in the order in which TRL shows them to the model."""
    environment = environment_factory(world)()
    return [getattr(environment, name) for name in sorted(CATALOG.source(world).world.actions.kinds)]


def _tool(kind: type[Action]) -> Callable[..., str]:
    """A method whose signature and docstring say what the action declares. The world checks the arguments."""

    def tool(self: EpisodeEnvironment, /, **fields: object) -> str:
        return self.rollout.call(prompt.as_action(kind.action_type, fields))

    schema, keyword = simple_schema(kind), inspect.Parameter.KEYWORD_ONLY
    fields = {name: schema["properties"][name] for name in kind.own_fields()}
    tool.__name__ = tool.__qualname__ = kind.action_type
    tool.__annotations__ = {name: _HINTS[field["type"]] for name, field in fields.items()}
    parameters = [
        inspect.Parameter(name, keyword, annotation=hint, **({} if name in schema["required"] else {"default": None}))
        for name, hint in tool.__annotations__.items()
    ]
    receiver = inspect.Parameter("self", inspect.Parameter.POSITIONAL_ONLY)
    vars(tool)["__signature__"] = inspect.Signature([receiver, *parameters])
    arguments = "".join(f"\n    {name}: {_described(name, field)}" for name, field in fields.items())
    tool.__doc__ = kind.description() + (arguments and f"\n\nArgs:{arguments}")
    return tool


def _described(name: str, field: Json) -> str:
    text = field.get("description") or name.replace("_", " ")
    return f"{text} (choices: {json.dumps(field['enum'])})" if "enum" in field else text
