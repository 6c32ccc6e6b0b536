"""Answers one MCP message, whichever transport brought it.

FastMCP publishes the tools, and the SDK checks and shapes each exchange. Every message stands alone: no request
needs a handshake before it, and two that share a JSON-RPC id can't be mixed up.
"""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import anyio
import fastmcp
from mcp.server.connection import Connection as McpConnection
from mcp.server.lowlevel import NotificationOptions
from mcp.server.runner import ServerRunner, modern_error_data
from mcp.shared.dispatcher import CallOptions
from mcp.shared.exceptions import NoBackChannelError
from mcp.shared.inbound import (
    ERROR_CODE_HTTP_STATUS,
    MCP_PROTOCOL_VERSION_HEADER,
    InboundLadderRejection,
    classify_inbound_request,
)
from mcp.shared.message import MessageMetadata
from mcp.shared.transport_context import TransportContext
from mcp.types import (
    INVALID_PARAMS,
    INVALID_REQUEST,
    METHOD_NOT_FOUND,
    PARSE_ERROR,
    PROTOCOL_VERSION_META_KEY,
    RequestId,
)
from mcp_types.version import HANDSHAKE_PROTOCOL_VERSIONS, LATEST_HANDSHAKE_VERSION

from trustgym.server.episodes import Episodes
from trustgym.server.messages import decode
from trustgym.server.sessions import Session
from trustgym.tools.arguments import StepCall
from trustgym.tools.publish import publish
from trustgym.worlds.actions import Json
from trustgym.worlds.errors import CallError, quote

_calling: ContextVar[Session] = ContextVar("session")


class Answer(NamedTuple):
    body: Json | None
    """None for a message that is owed no reply."""
    http_status: int = 200
    negotiated: str | None = None
    """The protocol version, if the message was a handshake."""


def failure(code: int, message: str, request_id: RequestId | None = None, data: object = None) -> Json:
    error = {"code": code, "message": message} | ({} if data is None else {"data": data})
    return {"jsonrpc": "2.0", "id": request_id, "error": error}


class McpService:
    def __init__(self, episodes: Episodes) -> None:
        # The lists never change and nothing is traced, so neither is worth a cost on every call.
        fastmcp.settings.enable_subscriptions_listen = False
        fastmcp.settings.telemetry_mode = "off"
        self._published = publish(
            _SessionHost(episodes), episodes.catalog, episodes.exam.suite.world if episodes.exam else None
        )
        self._tools = tuple(self._published.by_name)
        self._server = self._published._mcp_server
        self._server.notification_options = NotificationOptions()
        self._server.middleware.clear()  # it serves FastMCP's middleware and multi-round calls; neither is used
        self._lifespan_state: object = None

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with self._published.lifespan_context(), self._server.lifespan(self._server) as self._lifespan_state:
            yield

    async def answer(
        self, raw: bytes, session: Session, version: str | None, headers: Mapping[str, str] | None = None
    ) -> Answer:
        """`version` is what the handshake agreed or the HTTP header says, if anything."""
        try:
            message = decode(raw)
        except CallError as error:
            return Answer(failure(PARSE_ERROR, str(error)), 400)
        match message:
            case {"method": str(method), "id": int() | str() as request_id} if not isinstance(request_id, bool):
                params = message.get("params")
                if params is None or isinstance(params, dict):
                    _calling.set(session)
                    return await self._request(request_id, method, params, version, headers)
                return Answer(failure(INVALID_REQUEST, "params must be an object.", request_id))
            case {"method": str(method)} if method.startswith("notifications/"):
                return Answer(None, 202)  # none needs acting on: a step that has begun can't be cancelled
            case {"id": _, "result": _} | {"id": _, "error": _}:
                return Answer(None, 202)
        return Answer(failure(INVALID_REQUEST, 'Send one JSON-RPC request, with a "method" and an "id".'))

    async def _request(
        self, request_id: RequestId, method: str, params: Json | None, version: str | None, headers: Any
    ) -> Answer:
        meta = params and params.get("_meta")
        modern = (isinstance(meta, dict) and PROTOCOL_VERSION_META_KEY in meta and method != "initialize") or (
            headers is not None and headers.get(MCP_PROTOCOL_VERSION_HEADER) not in (None, *HANDSHAKE_PROTOCOL_VERSIONS)
        )
        if modern:
            route = classify_inbound_request({"method": method, "params": params}, headers=headers)
            if isinstance(route, InboundLadderRejection):
                rejection = failure(route.code, route.message, request_id, route.data)
                return Answer(rejection, ERROR_CODE_HTTP_STATUS.get(route.code, 400))
            version = route.protocol_version
        if method == "tools/call" and params and (tool := params.get("name")) not in self._tools:
            # MCP makes this an error of the protocol. FastMCP would answer as if a tool had run and failed.
            message = f"There is no tool {quote(tool)}. Valid choices: {', '.join(self._tools)}."
            return Answer(failure(INVALID_PARAMS, message, request_id))
        connection = McpConnection.from_envelope(version or LATEST_HANDSHAKE_VERSION, None, None)
        runner = ServerRunner(self._server, connection, self._lifespan_state)
        try:
            result = await runner.on_request(_Exchange(request_id), method, params)
        except Exception as exception:
            error = modern_error_data(exception)
            status = 404 if modern and error.code == METHOD_NOT_FOUND else 200
            return Answer(failure(error.code, error.message, request_id, error.data), status)
        negotiated = connection.protocol_version if method == "initialize" else None
        return Answer({"jsonrpc": "2.0", "id": request_id, "result": result}, 200, negotiated)


@dataclass(frozen=True)
class _SessionHost:
    episodes: Episodes

    async def reset(self, world: str, arguments: Json, episode_id: str | None) -> Json:
        return await self.episodes.reset(world, arguments, episode_id, _calling.get())

    async def step(self, world: str, call: StepCall) -> Json:
        return await self.episodes.step(*call, world, _calling.get())

    async def state(self, world: str, episode_id: str | None) -> Json:
        return await self.episodes.state(episode_id, world, _calling.get())


_ONE_WAY = TransportContext(kind="trustgym", can_send_request=False)


@dataclass
class _Exchange:
    """The SDK's `DispatchContext` for a server that sends nothing but replies."""

    request_id: RequestId | None
    transport: TransportContext = _ONE_WAY
    can_send_request: bool = False
    message_metadata: MessageMetadata = None
    cancel_requested: anyio.Event = field(default_factory=anyio.Event)

    async def send_raw_request(
        self, method: str, params: Mapping[str, Any] | None, opts: CallOptions | None = None
    ) -> Json:
        raise NoBackChannelError(method)

    async def notify(self, method: str, params: Mapping[str, Any] | None, opts: CallOptions | None = None) -> None:
        """No tool logs to the client."""

    async def progress(self, progress: float, total: float | None = None, message: str | None = None) -> None:
        """No tool reports progress."""
