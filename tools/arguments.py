"""The arguments that every transport's reset, step and state calls share."""

from typing import NamedTuple

from trustgym.worlds.actions import Json, decoded, given
from trustgym.worlds.errors import CallError, quote

MAX_NAME = 128
_NAMES = ("episode_id", "idempotency_key")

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
    names = [take_name(arguments, name) for name in _NAMES]
    if "action" not in arguments and "action_type" in arguments:
        return StepCall(arguments, *names)
    action = decoded(arguments.pop("action", None))
    refuse_others(arguments, "action (with its own fields inside it), episode_id and idempotency_key")
    if isinstance(action, dict) and not action.keys().isdisjoint(_NAMES):
        # An id that slipped inside the action still says which episode is meant.
        inner = [take_name(action, name) for name in _NAMES]
        if any(one and other and one != other for one, other in zip(names, inner, strict=True)):
            raise CallError("The action holds another episode_id or idempotency_key than the call. Send each once.")
        names = [one or other for one, other in zip(names, inner, strict=True)]
    return StepCall(action, *names)


def state_call(arguments: Json) -> str | None:
    episode_id = take_name(arguments, "episode_id")
    refuse_others(arguments, "episode_id")
    return episode_id


def refuse_others(arguments: Json, known: str) -> None:
    # A misspelt episode_id that was passed over would send the call to another episode.
    for name in given(arguments):
        raise CallError(f"There is no argument {quote(name)}. This call takes {known}.")
