"""Connections that idle or vanish are let go."""

import asyncio
import gc
import socket
import struct
from contextlib import asynccontextmanager

import pytest
import uvicorn

from trustgym.server.episodes import Episodes
from trustgym.server.http.app import App
from trustgym.server.http.guard import Guard
from trustgym.server.http.idle import IdleLimitedProtocol
from trustgym.server.store import open_store

HEALTH = b"GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n"


@asynccontextmanager
async def serving(idle_seconds):
    """In this process, so that the test can shorten the limit and look at what is held."""
    app = App(Episodes(open_store("memory")), Guard())
    config = uvicorn.Config(app, http=IdleLimitedProtocol, timeout_keep_alive=idle_seconds, log_config=None)
    listener, server = socket.create_server(("127.0.0.1", 0)), uvicorn.Server(config)
    running = asyncio.create_task(server.serve([listener]))
    yield listener.getsockname()
    server.should_exit = True
    await running


@pytest.mark.parametrize("sent", [b"", HEALTH[:20], HEALTH, HEALTH + HEALTH[:20]])
async def test_an_idle_connection_is_closed(sent):
    async with serving(0.05) as address:
        reader, writer = await asyncio.open_connection(*address)
        writer.write(sent)
        received = await asyncio.wait_for(reader.read(), 30)
        writer.close()
    assert (b"healthy" in received) == (HEALTH in sent)


async def test_an_aborted_connection_holds_no_memory():
    def held():
        gc.collect()
        return sum(type(each) is IdleLimitedProtocol for each in gc.get_objects())

    async with serving(600) as address:
        before = held()
        for _ in range(20):
            reader, writer = await asyncio.open_connection(*address)
            writer.write(HEALTH)
            await reader.readuntil(b"healthy")
            writer.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            writer.transport.abort()
        await asyncio.sleep(0.05)
        assert held() - before < 5
