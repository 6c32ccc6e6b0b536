"""Uvicorn's HTTP connection, with limits on a request and one write for a response.

Uvicorn takes headers of any size. Its one timer starts after a response and stops at the next byte, so a client that
sends nothing, or half a request, would stay for ever.
"""

import asyncio
from typing import Any, cast

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from trustgym.server.messages import MAX_MESSAGE_BYTES

BODY_SECONDS = 30
_LOOKS_PER_LIMIT = 6


class HttpProtocol(HttpToolsProtocol):
    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._writes = _JoinedWrites(transport)
        self.transport = cast(asyncio.Transport, self._writes)
        self._head_bytes = 0
        self._look(None, self.loop.time())

    def data_received(self, data: bytes) -> None:
        earlier = self.cycle
        super().data_received(data)
        if self.cycle is not earlier:
            self._head_bytes = 0
        elif earlier is None or earlier.scope is not self.scope:  # a request has begun, and its head is not over
            self._head_bytes += len(data)
            if self._head_bytes > MAX_MESSAGE_BYTES:
                self.send_400_response("The request's headers are over the limit of 1 MiB.")

    def on_response_complete(self) -> None:
        self._writes.flush()
        super().on_response_complete()

    def handle_websocket_upgrade(self) -> None:
        self._next_look.cancel()
        self.transport = self._writes.transport
        super().handle_websocket_upgrade()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._next_look.cancel()
        if self.timeout_keep_alive_task is not None:  # Uvicorn leaves it running after an abort, which holds memory
            self.timeout_keep_alive_task.cancel()

    def _look(self, seen: object, since: float) -> None:
        """End a wait that has gone on too long. Looking now and then is cheaper than a timer for each request.

        `seen` is how the connection stood at the last look, and `since` when it was first seen so.
        """
        idle = self.cycle is None or self.cycle.response_complete
        owes_body = not idle and self.cycle.more_body and not self.pipeline
        stands, now = (self.cycle, idle, owes_body), self.loop.time()
        if stands != seen:
            since = now
        elif idle and now - since >= self.timeout_keep_alive:
            self.transport.close()
        elif owes_body and now - since >= BODY_SECONDS:
            self.send_400_response(f"The request's body did not arrive within {BODY_SECONDS} seconds.")
        pause = min(BODY_SECONDS, self.timeout_keep_alive) / _LOOKS_PER_LIMIT
        self._next_look = self.loop.call_later(pause, self._look, stands, since)


class _JoinedWrites:
    """A transport that holds a response until it is whole. Uvicorn would send its head and its body apart."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self.transport = transport
        self.is_closing = transport.is_closing
        self._held = b""

    def __getattr__(self, name: str) -> Any:
        return getattr(self.transport, name)

    def write(self, data: bytes) -> None:
        self._held += data
        if data.startswith(b"HTTP/1.1 100 "):  # the client waits for this before it sends the body
            self.flush()

    def flush(self) -> None:
        held, self._held = self._held, b""
        if not self.is_closing():
            self.transport.write(held)

    def close(self) -> None:
        self.flush()
        self.transport.close()
