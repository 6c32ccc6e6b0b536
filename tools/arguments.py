"""The arguments that every transport's reset, step and state calls share."""

from typing import NamedTuple

from trustgym.worlds.actions import Json, given
from trustgym.worlds.errors import CallError, quote

MAX_NAME = 128

EPISODE_ID = {"type": "string", "description": "The id that reset returned. Pass it every time."}
OWN_EPISODE_ID = {"type": "string", "description": "Your own id for the new episode. Leave out to be given one."}
IDEMPOTENCY_KEY = {
    "type": "string",
    "description": "Optional, and new for each step. A step resent with the same key is not played twice.",
}


class StepCall(NamedTuple):
    action: object
    episode_id: str | None
    idempotency_key: str | None


def take_name(arguments: Json, name: str) -> str | None:
    """Remove an optional id or key from the arguments, and check it."""
    value = arguments.pop(name, None)
    if value is None or value == "":
        return None
    if type(value) is int:
        value = str(value)
    if not isinstance(value, str) or len(value) > MAX_NAME or not value.isprintable():
        raise CallError(f"{name} must be a printable text of at most {MAX_NAME} characters, not {quote(value)}.")
    return value


def step_call(arguments: Json) -> StepCall:
    """Use up a step's arguments. The action is under `action`, or else its fields stand among them."""
    episode_id, idempotency_key = take_name(arguments, "episode_id"), take_name(arguments, "idempotency_key")
    if "action" not in arguments and "action_type" in arguments:
        return StepCall(arguments, episode_id, idempotency_key)
    action = arguments.pop("action", None)
    refuse_others(arguments, "action (with its own fields inside it), episode_id and idempotency_key")
    return StepCall(action, episode_id, idempotency_key)


def state_call(arguments: Json) -> str | None:
    episode_id = take_name(arguments, "episode_id")
    refuse_others(arguments, "episode_id")
    return episode_id


def refuse_others(arguments: Json, known: str) -> None:
    # A misspelt episode_id that was passed over would send the call to another episode.
    for name in given(arguments):
        raise CallError(f"There is no argument {quote(name)}. This call takes {known}.")
