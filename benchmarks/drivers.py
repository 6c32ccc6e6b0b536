"""Servers to measure, and the least client that plays an episode over each interface."""

import http.client
import json
import select
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

import psutil
from websockets.sync.client import connect
from workloads import Json, Workload

MODERN = "2026-07-28"
HANDSHAKE = "2025-11-25"
DEFAULT_SERVER = [sys.executable, str(Path(__file__).with_name("default_server.py"))]
BARE_SERVER = [sys.executable, str(Path(__file__).with_name("bare_server.py"))]
TRUSTGYM = [sys.executable, "-m", "trustgym"]


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def serve_command(stack: ExitStack) -> list[str]:
    """Default settings, but for the rules adversary and a scratch file as the SQLite store."""
    store = Path(stack.enter_context(tempfile.TemporaryDirectory()), "episodes.db")
    return [*TRUSTGYM, "serve", "--adversary", "rules", "--store", str(store)]


class Server:
    def __init__(self, stack: ExitStack, command: list[str], port: int | None = None) -> None:
        pipe = subprocess.PIPE if port is None else subprocess.DEVNULL
        self.process = stack.enter_context(
            subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
        )
        stack.callback(self.process.terminate)
        self.usage = psutil.Process(self.process.pid)
        self.port = port
        while port is not None and self.process.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.05)

    def cpu_seconds(self) -> float:
        return float(sum(self.usage.cpu_times()[:2]))


def http_server(stack: ExitStack, *options: str) -> Server:
    port = free_port()
    return Server(stack, [*serve_command(stack), "--http", "--port", str(port), *options], port)


class Mcp:
    """Speaks MCP over a server's stdio, or over HTTP if it has a port."""

    def __init__(self, server: Server, version: str) -> None:
        self.server, self._version, self._ids = server, version, 0
        self._headers = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
        self._http = http.client.HTTPConnection("127.0.0.1", server.port)
        if version == HANDSHAKE:
            client = {"name": "benchmark", "version": "1"}
            self.ask("initialize", {"protocolVersion": version, "capabilities": {}, "clientInfo": client})
            self._send({"method": "notifications/initialized"})
        self._headers["MCP-Protocol-Version"] = version

    def ask(self, method: str, params: Json) -> Json:
        if self._version == MODERN:
            prefix = "io.modelcontextprotocol/"
            params["_meta"] = {f"{prefix}protocolVersion": MODERN, f"{prefix}clientCapabilities": {}}
            self._headers |= {"Mcp-Method": method, "Mcp-Name": params.get("name", "")}
        self._ids += 1
        result: Json = json.loads(self._send({"id": self._ids, "method": method, "params": params}))["result"]
        return result

    def call(self, tool: str, arguments: Json) -> Json:
        reply: Json = self.ask("tools/call", {"name": tool, "arguments": arguments})["structuredContent"]
        return reply

    def play(self, workload: Workload) -> Iterator[Json]:
        yield (opening := self.call(workload.reset_tool, workload.arguments))
        for action in workload.actions:
            yield self.call(workload.step_tool, {"action": action, "episode_id": opening["episode_id"]})

    def _send(self, message: Json) -> bytes:
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        if self.server.port is None:
            assert self.server.process.stdin and self.server.process.stdout
            self.server.process.stdin.write(body + b"\n")
            self.server.process.stdin.flush()
            return bytes(self.server.process.stdout.readline()) if "id" in message else b""
        if self._http.sock and _is_closed(self._http.sock):  # the default server keeps it open for 5 s only
            self._http.close()
        self._http.request("POST", "/mcp", body, self._headers)
        response = self._http.getresponse()
        if session := response.headers["Mcp-Session-Id"]:
            self._headers["Mcp-Session-Id"] = session
        return response.read().rpartition(b"\ndata: ")[2]


def _is_closed(idle: socket.socket) -> bool:
    return bool(select.select([idle], [], [], 0)[0])


class Plain:
    def __init__(self, server: Server) -> None:
        self.server = server
        self._http = http.client.HTTPConnection("127.0.0.1", server.port)

    def post(self, path: str, body: Json) -> Json:
        self._http.request("POST", path, json.dumps(body).encode(), {"Content-Type": "application/json"})
        reply: Json = json.load(self._http.getresponse())
        return reply

    def play(self, workload: Workload) -> Iterator[Json]:
        yield (opening := self.post("/reset", workload.arguments))
        for action in workload.actions:
            yield self.post("/step", {"action": action, "episode_id": opening["episode_id"]})


class WebSocket:
    def __init__(self, stack: ExitStack, server: Server) -> None:
        self.server = server
        self._socket = stack.enter_context(connect(f"ws://127.0.0.1:{server.port}/ws"))

    def play(self, workload: Workload) -> Iterator[Json]:
        for frame in frames(workload):
            self._socket.send(frame)
            yield json.loads(self._socket.recv())["data"]


def frames(workload: Workload) -> list[str]:
    messages = [("reset", workload.arguments), *(("step", action) for action in workload.actions)]
    return [json.dumps({"type": kind, "data": data}) for kind, data in messages]
