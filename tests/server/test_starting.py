"""How `serve` starts."""

import json
import subprocess
import sys
import time
from contextlib import suppress
from urllib.error import URLError
from urllib.request import ProxyHandler, build_opener

import pytest
import uvicorn

from servers import TRUSTGYM, free_port, request
from trustgym.server.http.guard import Guard
from trustgym.server.http.run import serve_http
from trustgym.server.settings import Settings

needs_a_shell = pytest.mark.skipif(sys.platform == "win32", reason="closes streams with a POSIX shell")


def serve_with(redirections, *options):
    return ["sh", "-c", f'exec "$@" {redirections}', "sh", *TRUSTGYM, "serve", "--store", "memory", *options]


@needs_a_shell
@pytest.mark.parametrize(("redirection", "stream"), [("<&-", "stdin"), (">&-", "stdout")])
def test_stdio_says_which_of_its_streams_is_closed(redirection, stream):
    refused = subprocess.run(serve_with(redirection), input="", capture_output=True, text=True, timeout=60)
    assert refused.returncode == 1 and f"{stream} is closed" in refused.stderr and "Traceback" not in refused.stderr


@needs_a_shell
def test_stdio_needs_no_stderr():
    served = subprocess.run(serve_with("2>&-"), input=json.dumps(request("ping")), capture_output=True, text=True)
    assert (served.returncode, json.loads(served.stdout)["result"]) == (0, {})


@needs_a_shell
def test_http_needs_no_stream():
    port, health, deadline = free_port(), None, time.monotonic() + 60
    with subprocess.Popen(serve_with("<&- >&- 2>&-", "--http", "--port", str(port))) as server:
        while health is None and server.poll() is None and time.monotonic() < deadline:
            time.sleep(0.05)
            with suppress(URLError), build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/health") as response:
                health = json.load(response)
        server.terminate()
    assert health == {"status": "healthy"}


def test_one_worker_reads_its_scenarios_and_opens_its_store_once(monkeypatch):
    opened, really_open = [], Settings.open

    def start_and_stop(server, sockets):
        server.config.load()
        sockets[0].close()

    monkeypatch.setattr(Settings, "open", lambda self: opened.append(self) or really_open(self))
    monkeypatch.setattr(uvicorn.Server, "run", start_and_stop)
    monkeypatch.setattr(uvicorn.Config, "configure_logging", lambda _: None)
    serve_http(Settings("memory"), Guard(), 0, 1)
    assert len(opened) == 1
