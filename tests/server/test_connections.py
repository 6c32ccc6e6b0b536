"""HTTP connections that idle, stall, overflow or vanish."""

import asyncio
import gc
import socket
import struct
from contextlib import asynccontextmanager

import pytest
import uvicorn
from websockets.asyncio.client import connect

from trustgym.server.episodes import Episodes
from trustgym.server.http.app import App
from trustgym.server.http.guard import Guard
from trustgym.server.http.protocol import HttpProtocol
from trustgym.server.messages import MAX_MESSAGE_BYTES
from trustgym.server.store import open_store

HEALTH = b"GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n"
HALF_A_RESET = b'POST /reset HTTP/1.1\r\nHost: localhost\r\nContent-Length: 11\r\n\r\n{"level"'


@asynccontextmanager
async def serving(idle_seconds):
    """In this process, so that the test can shorten the limit and look at what is held."""
    app = App(Episodes(open_store("memory")), Guard())
    config = uvicorn.Config(app, http=HttpProtocol, timeout_keep_alive=idle_seconds, log_config=None)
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


@pytest.mark.parametrize("before", [b"", HEALTH], ids=["alone", "pipelined"])
async def test_a_body_that_stalls_is_refused(monkeypatch, before):
    monkeypatch.setattr("trustgym.server.http.protocol.BODY_SECONDS", 0.05)
    async with serving(600) as address:
        reader, writer = await asyncio.open_connection(*address)
        writer.write(before + HALF_A_RESET)
        received = await asyncio.wait_for(reader.read(), 30)
        writer.close()
    assert b"did not arrive" in received and (b"healthy" in received) == bool(before)


async def test_a_slow_answer_and_a_quiet_websocket_outlast_the_limits(monkeypatch):
    async def slowly(*_):
        await asyncio.sleep(0.6)
        return {"slow": True}

    monkeypatch.setattr("trustgym.server.http.protocol.BODY_SECONDS", 0.2)
    monkeypatch.setattr(Episodes, "reset", slowly)
    async with serving(0.2) as (host, port), connect(f"ws://{host}:{port}/ws", proxy=None) as quiet:
        reader, writer = await asyncio.open_connection(host, port)
        writer.write(HALF_A_RESET + b":1}")
        await reader.readuntil(b'{"slow":true}')
        writer.close()
        await quiet.send('{"type": "state"}')
        assert "no episode" in await quiet.recv()


def test_endless_headers_are_refused(http):
    with socket.create_connection(("127.0.0.1", http.port), 30) as client:
        client.sendall(HEALTH[:-2] + b"Padding: ".ljust(MAX_MESSAGE_BYTES + 1 - len(HEALTH[:-2]), b"x"))
        assert b"1 MiB" in client.makefile("rb").read()


def test_a_client_that_asks_before_it_sends_its_body_is_told_to_go_on(http):
    head, _, body = HALF_A_RESET.partition(b"\r\n\r\n")
    with socket.create_connection(("127.0.0.1", http.port), 30) as client:
        client.sendall(head + b"\r\nExpect: 100-continue\r\nConnection: close\r\n\r\n")
        assert client.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
        client.sendall(body + b":1}")
        assert b"episode_id" in client.makefile("rb").read()


def test_a_client_that_has_stopped_sending_gets_its_answer(http):
    with socket.create_connection(("127.0.0.1", http.port), 30) as client:
        client.sendall(HEALTH)
        client.shutdown(socket.SHUT_WR)
        assert b"healthy" in client.makefile("rb").read()


def test_a_head_request_gets_its_answer(http):
    assert http.fetch("HEAD", "/health").status == 200


async def test_an_aborted_connection_holds_no_memory():
    def held():
        gc.collect()
        return sum(type(each) is HttpProtocol for each in gc.get_objects())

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
