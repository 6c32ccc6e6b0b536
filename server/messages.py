"""Turns a message from any transport into JSON, within the limits."""

from typing import Any

import orjson

from trustgym.worlds.errors import CallError

MAX_MESSAGE_BYTES = 1024 * 1024


def too_large() -> CallError:
    return CallError("The message is over the limit of 1 MiB. Send a smaller one; nothing has changed.", "too_large")


def decode(message: bytes | str) -> Any:
    try:
        return orjson.loads(message)
    except orjson.JSONDecodeError as error:
        raise CallError(f"The message is not valid JSON: {error}.") from None


def decode_object(message: bytes | str) -> dict[str, Any]:
    decoded = decode(message)
    if not isinstance(decoded, dict):
        raise CallError("The message must be a JSON object.")
    return decoded
