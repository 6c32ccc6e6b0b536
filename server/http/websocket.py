"""`/ws`, in OpenEnv's protocol. The connection is the session."""

import logging

import orjson
from starlette.types import Receive, Send

from trustgym.server.episodes import Episodes
from trustgym.server.http.calls import CALLS
from trustgym.server.messages import decode_object
from trustgym.server.sessions import Connection
from trustgym.worlds.actions import Json
from trustgym.worlds.errors import CallError, Fault, quote

logger = logging.getLogger(__name__)

# The nearest of OpenEnv's error codes.
_CODES: dict[Fault, str] = {
    "bad_request": "VALIDATION_ERROR",
    "too_large": "VALIDATION_ERROR",
    "unknown_episode": "SESSION_ERROR",
    "conflict": "SESSION_ERROR",
    "unavailable": "EXECUTION_ERROR",
}


async def converse(episodes: Episodes, receive: Receive, send: Send) -> None:
    await receive()
    await send({"type": "websocket.accept"})
    session = Connection()
    while (frame := await receive())["type"] == "websocket.receive":
        try:
            reply = await _answer(episodes, frame.get("text") or frame.get("bytes") or "", session)
        except CallError as error:
            reply = _error(str(error), _CODES[error.fault])
        except Exception:
            logger.exception("A WebSocket call failed")
            reply = _error("The server failed. Its log has the cause.", "EXECUTION_ERROR")
        if reply is None:
            await send({"type": "websocket.close"})
            return
        await send({"type": "websocket.send", "text": orjson.dumps(reply).decode()})


async def _answer(episodes: Episodes, frame: str | bytes, session: Connection) -> Json | None:
    try:
        message = decode_object(frame)
    except CallError as error:
        return _error(str(error), "INVALID_JSON")
    kind, data = message.pop("type", None), message.pop("data", None) or {}
    if kind == "close":
        return None
    if not isinstance(kind, str) or kind not in CALLS:
        return _error(f"Unknown type {quote(kind)}. Valid choices: reset, step, state, close.", "UNKNOWN_TYPE")
    if kind == "step" and not (isinstance(data, dict) and ("action" in data or "action_type" in data)):
        data = {"action": data}  # the data is the action, so the world says what is wrong with it
    if not isinstance(data, dict):
        raise CallError("data must be a JSON object.")
    reply = await CALLS[kind](episodes, message | data, session)
    if kind == "state":
        return {"type": "state", "data": reply}
    # OpenEnv's client calls `info` metadata.
    return {"type": "observation", "data": {**reply, "metadata": reply["info"]}}


def _error(message: str, code: str) -> Json:
    return {"type": "error", "data": {"message": message, "code": code}}
