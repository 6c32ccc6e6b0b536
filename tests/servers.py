"""Real server processes, and clients for them that are made of the standard library alone."""

import http.client
import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from support import require

TRUSTGYM = [sys.executable, "-m", "trustgym"]
HANDSHAKE = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}


class ToolFailed(Exception):
    pass


def request(method, params=None, id=1):
    return {"jsonrpc": "2.0", "id": id, "method": method, "params": params or {}}


def tool_request(name, arguments, id=1):
    return request("tools/call", {"name": name, "arguments": arguments}, id)


def tool_reply(response):
    result = response["result"]
    if result.get("isError"):
        raise ToolFailed(result["content"][0]["text"])
    assert json.loads(result["content"][0]["text"]) == result["structuredContent"]
    return result["structuredContent"]


def trustgym(*arguments, env=None, **options):
    """Run the command to its end."""
    command = [*TRUSTGYM, *map(str, arguments)]
    options.setdefault("input", "")
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | (env or {}), timeout=120, **options)


class Process:
    def __init__(self, command, env=None, **options):
        self._log = tempfile.TemporaryFile("a+")  # noqa: SIM115
        command = [str(part) for part in command]
        self.process = subprocess.Popen(command, stderr=self._log, env=os.environ | (env or {}), **options)

    @property
    def log(self):
        self._log.seek(0)
        return self._log.read()

    def wait_for(self, pattern):
        deadline = time.monotonic() + 60
        while not (found := re.search(pattern, self.log)):
            assert self.process.poll() is None and time.monotonic() < deadline, self.log
            time.sleep(0.02)
        return found

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.communicate(timeout=30)
        self._log.close()


class StdioServer(Process):
    def __init__(self, *arguments, **options):
        super().__init__([*TRUSTGYM, "serve", *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE, **options)

    def send(self, message):
        self.process.stdin.write((message if isinstance(message, bytes) else json.dumps(message).encode()) + b"\n")
        self.process.stdin.flush()

    def receive(self):
        line = self.process.stdout.readline()
        assert line, self.log
        return json.loads(line)

    def ask(self, message):
        self.send(message)
        return self.receive()

    def call(self, tool, **arguments):
        return tool_reply(self.ask(tool_request(tool, arguments)))


class HttpServer(Process):
    def __init__(self, *arguments, **options):
        super().__init__([*TRUSTGYM, "serve", "--http", "--port", "0", *arguments], **options)
        self.port = int(self.wait_for(r"Serving on http://\S+:(\d+)")[1])
        self.url = f"http://127.0.0.1:{self.port}"
        self.ws_url = f"ws://127.0.0.1:{self.port}/ws"

    def fetch(self, method, path, body=None, headers=None, source="127.0.0.1"):
        """The response, with its decoded body as `json`."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60, source_address=(source, 0))
        try:
            connection.request(method, path, json.dumps(body) if isinstance(body, dict | list) else body, headers or {})
            response = connection.getresponse()
            response.json = json.loads(response.read() or "null")
            return response
        finally:
            connection.close()

    def ok(self, method, path, body=None, **options):
        response = self.fetch(method, path, body, **options)
        assert response.status == 200, response.json
        return response.json

    def reset(self, **arguments):
        return self.ok("POST", "/reset", arguments)["episode_id"]

    def step(self, episode_id, action, **more):
        return self.ok("POST", "/step", {"episode_id": episode_id, "action": action, **more})

    def state(self, episode_id):
        return self.ok("GET", f"/state?episode_id={episode_id}")

    def call(self, tool, headers=None, **arguments):
        return tool_reply(self.ok("POST", "/mcp", tool_request(tool, arguments), headers=headers))

    def handshake(self):
        """The headers of a new MCP session."""
        response = self.fetch("POST", "/mcp", request("initialize", HANDSHAKE))
        return {"Mcp-Session-Id": response.headers["Mcp-Session-Id"]}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class RedisServer(Process):
    def __init__(self, folder: Path, port=None, durable=False):
        program = shutil.which("valkey-server") or shutil.which("redis-server")
        require(program, "needs valkey-server or redis-server on PATH")
        self.port = port or free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        options = ["--bind", "127.0.0.1", "--port", self.port, "--dir", folder, "--appendonly", "yes"]
        options += ["--appendfsync", "always" if durable else "no"]
        super().__init__([program, *options, "--logfile", "/dev/stderr"])
        self.wait_for("Ready to accept connections")


@contextmanager
def shared_store(kind, folder):
    """The location of a store that several servers can use."""
    if kind == "sqlite":
        yield str(folder / "shared.db")
    else:
        with RedisServer(folder) as redis:
            yield redis.url
