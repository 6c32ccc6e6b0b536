"""Closes the gaps in Uvicorn's limit on idle connections.

Uvicorn starts its timer only after a response and stops it at the next byte, so a client that sends nothing, or half
a request, stays for ever. And it leaves the timer running when a client aborts, which holds the connection's memory.
"""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol


class IdleLimitedProtocol(HttpToolsProtocol):
    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._time_if_idle()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        self._time_if_idle()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._unset_keepalive_if_required()

    def _time_if_idle(self) -> None:
        answering = self.cycle is not None and not self.cycle.response_complete
        if not answering and self.transport.get_protocol() is self:  # a WebSocket has passed to another protocol
            self.timeout_keep_alive_task = self.loop.call_later(
                self.timeout_keep_alive, self.timeout_keep_alive_handler
            )
