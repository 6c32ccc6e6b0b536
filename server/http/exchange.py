"""The little of ASGI that the routes need. A framework's request and response objects cost as much as a step."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

import orjson
from starlette.types import Receive, Scope, Send

from trustgym.server.messages import MAX_MESSAGE_BYTES, too_large
from trustgym.worlds.errors import CallError, Fault

STATUS: dict[Fault, int] = {
    "bad_request": 400,
    "unknown_episode": 404,
    "conflict": 409,
    "too_large": 413,
    "unavailable": 503,
}


class Request(NamedTuple):
    scope: Scope
    headers: dict[str, str]
    body: bytes


class Response(NamedTuple):
    content: object
    """Sent as JSON; None for an empty body."""
    status: int = 200
    headers: tuple[tuple[bytes, bytes], ...] = ()


Handler = Callable[[Request], Awaitable[Response]]


def refusal(status: int, code: str, message: str, *headers: tuple[bytes, bytes]) -> Response:
    return Response({"error": message, "code": code}, status, headers)


def headers_of(scope: Scope) -> dict[str, str]:
    """A repeated header is joined with commas, as HTTP defines, so it never passes for either of its values."""
    headers: dict[str, str] = {}
    for raw_name, raw_value in scope["headers"]:
        name, value = raw_name.decode("latin-1"), raw_value.decode("latin-1").strip()
        headers[name] = f"{headers[name]}, {value}" if name in headers else value
    return headers


async def read_body(headers: dict[str, str], receive: Receive) -> bytes:
    if int(headers.get("content-length", 0)) > MAX_MESSAGE_BYTES:
        raise too_large()
    body = bytearray()
    while (message := await receive())["type"] == "http.request":
        body += message["body"]
        if len(body) > MAX_MESSAGE_BYTES:
            raise too_large()
        if not message.get("more_body"):
            return bytes(body)
    raise CallError("The request was cut off.")


async def respond(send: Send, response: Response) -> None:
    body = b"" if response.content is None else orjson.dumps(response.content)
    headers = [(b"content-length", b"%d" % len(body)), *response.headers]
    if body:
        headers.append((b"content-type", b"application/json"))
    await send({"type": "http.response.start", "status": response.status, "headers": headers})
    await send({"type": "http.response.body", "body": body})
