"""All that a model is shown. As in an exam, that is no seed, no hidden truth and no step reward."""

import orjson

from trustgym.worlds.actions import Json, simple_schema
from trustgym.worlds.contract import World

REMINDER = "Nobody reads your text, and the episode is not over. Call one of the tools."
TOO_LATE = "The episode is over, so this call was not played."


def instructions(world: World) -> str:
    return f"{world.manual}\n\nEach action is a tool. Nobody reads your text: call tools until the episode ends."


def tools(world: World) -> list[Json]:
    """A function for each action, in OpenAI's format."""
    return [
        {"name": kind.action_type, "description": kind.description(), "parameters": simple_schema(kind)}
        for kind in world.actions
    ]


def as_action(tool: str, arguments: Json) -> Json:
    return {**arguments, "action_type": tool}


def as_text(fields: Json) -> str:
    return orjson.dumps(fields).decode()
