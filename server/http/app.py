"""The ASGI application: the guard, then the route."""

import codecs
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from urllib.parse import parse_qsl

from mcp.shared.inbound import MCP_PROTOCOL_VERSION_HEADER
from starlette.types import Receive, Scope, Send

from trustgym.server.episodes import Episodes, new_id
from trustgym.server.http import describe
from trustgym.server.http.calls import CALLS
from trustgym.server.http.exchange import (
    STATUS,
    Handler,
    Request,
    Response,
    headers_of,
    read_body,
    refusal,
    respond,
)
from trustgym.server.http.guard import Guard
from trustgym.server.http.websocket import converse
from trustgym.server.mcp import McpService
from trustgym.server.messages import decode_object
from trustgym.server.sessions import stored_session
from trustgym.worlds.actions import Json
from trustgym.worlds.errors import CallError

logger = logging.getLogger(__name__)


class App:
    def __init__(self, episodes: Episodes, guard: Guard) -> None:
        self._episodes = episodes
        self._guard = guard
        self._mcp = McpService(episodes)
        catalog = episodes.catalog
        self._routes: dict[str, tuple[str, Handler]] = {
            "/mcp": ("POST", self._mcp_message),
            "/reset": ("POST", partial(self._call, "reset")),
            "/step": ("POST", partial(self._call, "step")),
            "/state": ("GET", partial(self._call, "state")),
            "/tasks": ("GET", _fixed(catalog.listing)),
            "/health": ("GET", _fixed(lambda: {"status": "healthy"})),
            "/metadata": ("GET", _fixed(lambda: describe.metadata(catalog))),
            "/schema": ("GET", _fixed(lambda: describe.schema(catalog))),
            "/openapi.json": ("GET", _fixed(lambda: describe.openapi(catalog))),
            "/": ("GET", _fixed(lambda: {**describe.metadata(catalog), "routes": [*self._routes, "/ws"]})),
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._live(receive, send)
        headers, path = headers_of(scope), scope["path"].removesuffix("/") or "/"
        refused = self._guard.check(path, headers)
        if scope["type"] == "http":
            await respond(send, refused or await self._route(path, scope, headers, receive))
        elif refused is None and path == "/ws":
            with suppress(OSError):  # the client went while it was being answered
                await converse(self._episodes, receive, send)
        else:
            await respond(
                lambda message: send({**message, "type": f"websocket.{message['type']}"}),
                refused or refusal(404, "no_route", "The WebSocket is at /ws."),
            )
        return None

    async def _live(self, receive: Receive, send: Send) -> None:
        await receive()
        async with self._mcp.running():
            await send({"type": "lifespan.startup.complete"})
            await receive()
        self._episodes.store.close()
        await send({"type": "lifespan.shutdown.complete"})

    async def _route(self, path: str, scope: Scope, headers: dict[str, str], receive: Receive) -> Response:
        if path not in self._routes:
            return refusal(404, "no_route", f"There is no such route. Routes: {', '.join(self._routes)}, /ws.")
        method, handler = self._routes[path]
        if scope["method"] != method and (scope["method"], method) != ("HEAD", "GET"):
            return refusal(405, "wrong_method", f"{path} takes {method}.", (b"allow", method.encode()))
        try:
            body = await read_body(headers, receive)
            return await handler(Request(scope, headers, body.removeprefix(codecs.BOM_UTF8)))
        except CallError as error:
            return refusal(STATUS[error.fault], error.fault, str(error))
        except Exception:
            logger.exception("%s failed", path)
            return refusal(500, "server_failed", "The server failed. Its log has the cause.")

    async def _call(self, name: str, request: Request) -> Response:
        arguments = decode_object(request.body) if request.body.strip() else {}
        if query := request.scope["query_string"]:
            arguments = dict(parse_qsl(query.decode("latin-1"))) | arguments
        address, *_ = request.scope["client"] or ("",)
        return Response(await CALLS[name](self._episodes, arguments, stored_session("address", address)))

    async def _mcp_message(self, request: Request) -> Response:
        # The session id only scopes episodes. No process holds anything for it, so any replica can serve it.
        session_id = request.headers.get("mcp-session-id")
        session = stored_session("mcp", session_id) if session_id else None
        version = request.headers.get(MCP_PROTOCOL_VERSION_HEADER)
        body, status, negotiated = await self._mcp.answer(request.body, session, version, request.headers)
        return Response(body, status, ((b"mcp-session-id", new_id().encode()),) if negotiated else ())


def _fixed(make: Callable[[], Json]) -> Handler:
    """A route whose answer is made when first asked for, and never changes."""
    content = cache(make)

    async def handler(_: Request) -> Response:
        return Response(content())

    return handler
