"""MCP over stdin and stdout, a message a line.

The SDK's own stdio transport reads lines of any length and drops calls that are in flight when input ends. This
one refuses long lines, and answers all that it was sent before it exits.
"""

import asyncio
import codecs
import os
import re
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import BinaryIO

import anyio
import orjson
from mcp.types import INVALID_REQUEST, RequestId

from trustgym.server.episodes import Episodes
from trustgym.server.mcp import McpService, failure
from trustgym.server.messages import MAX_MESSAGE_BYTES, too_large
from trustgym.server.sessions import Connection
from trustgym.worlds.actions import Json

MAX_IN_FLIGHT = 1024

# A request's own id, which clients write before or after its params.
_ID = rb'"id"\s*:\s*(-?\d{1,18}|"[\w .:-]{0,128}")'
_ID_BEFORE_PARAMS = re.compile(rb"\s*\{[^{\[]*?" + _ID)
_ID_AFTER_PARAMS = re.compile(_ID + rb"[^}\]]*\}\s*$")
_ID_WINDOW = 512


def serve_stdio(episodes: Episodes) -> None:
    # Every answered step is stored, so Ctrl-C need not wait for anything, not even for a client that reads nothing.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # From here on, whatever anything prints goes to stderr.
    wire = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    requests = os.fdopen(os.dup(sys.stdin.fileno()), "rb")
    anyio.run(_Stdio(episodes, requests, wire).serve, backend_options={"use_uvloop": sys.platform != "win32"})


class _Stdio:
    def __init__(self, episodes: Episodes, requests: BinaryIO, wire: BinaryIO) -> None:
        self._service = McpService(episodes)
        self._requests = requests
        self._wire = wire
        self._session = Connection()
        self._version: str | None = None
        self._room = threading.Semaphore(MAX_IN_FLIGHT)

    async def serve(self) -> None:
        loop = asyncio.get_running_loop()
        input_ended = asyncio.Event()
        async with self._service.running(), asyncio.TaskGroup() as answering:

            def start(line: bytes) -> None:
                answering.create_task(self._answer(line))

            def read() -> None:
                try:
                    self._read(lambda line: loop.call_soon_threadsafe(start, line))
                finally:
                    loop.call_soon_threadsafe(input_ended.set)

            # A thread reads pipes, files and terminals alike, on every system.
            threading.Thread(target=read, daemon=True).start()
            await input_ended.wait()

    def _read(self, deliver: Callable[[bytes], object]) -> None:
        while line := self._requests.readline(MAX_MESSAGE_BYTES + 2):
            if len(line.rstrip(b"\r\n")) > MAX_MESSAGE_BYTES:
                line += self._skip_to_end_of(line)
            if not line.isspace():
                self._room.acquire()
                deliver(line)

    def _skip_to_end_of(self, chunk: bytes) -> bytes:
        """Discard the rest of a line, but for its last bytes."""
        tail = chunk[-_ID_WINDOW:]
        while not chunk.endswith(b"\n") and (chunk := self._requests.readline(MAX_MESSAGE_BYTES)):
            tail = (tail + chunk)[-_ID_WINDOW:]
        return tail

    async def _answer(self, line: bytes) -> None:
        line = line.removeprefix(codecs.BOM_UTF8).rstrip(b"\r\n")
        body: Json | None
        if len(line) > MAX_MESSAGE_BYTES:
            body = failure(INVALID_REQUEST, str(too_large()))
        else:
            body, _, negotiated = await self._service.answer(line, self._session, self._version)
            self._version = negotiated or self._version
        if body is not None:
            if body["id"] is None:
                body["id"] = _salvaged_id(line)
            with suppress(OSError):  # the client has gone, and what it played is stored
                self._wire.write(orjson.dumps(body, option=orjson.OPT_APPEND_NEWLINE))
                self._wire.flush()
        self._room.release()


def _salvaged_id(line: bytes) -> RequestId | None:
    """The id of a request that can't be parsed. Without it, a client would wait for ever."""
    found = _ID_BEFORE_PARAMS.match(line[:_ID_WINDOW]) or _ID_AFTER_PARAMS.search(line[-_ID_WINDOW:])
    if found is None:
        return None
    return found[1][1:-1].decode() if found[1].startswith(b'"') else int(found[1])
