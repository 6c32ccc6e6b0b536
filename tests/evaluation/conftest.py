import json
import threading
from contextlib import closing, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from click.testing import CliRunner

from trustgym.cli import main
from trustgym.lab.agents import agents_for
from trustgym.lab.play import moves
from trustgym.scenarios.catalog import Catalog
from trustgym.server.store import open_store


class Bench:
    """`trustgym eval`, on a store of its own."""

    def __init__(self, folder):
        self.location = str(folder / "episodes.db")

    def invoke(self, *arguments):
        command = ["eval", "--store", self.location, *map(str, arguments)]
        return CliRunner().invoke(main, command, catch_exceptions=False)

    def figures(self, *arguments):
        result = self.invoke("--json", *arguments)
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout)

    def refusal(self, *arguments):
        result = self.invoke(*arguments)
        assert (result.exit_code, result.stdout) == (1, "")
        [line] = result.stderr.splitlines()
        return line

    def store(self):
        return closing(open_store(self.location))

    def stored(self):
        with self.store() as store:
            return list(store.episodes())


@pytest.fixture
def bench(tmp_path):
    return Bench(tmp_path)


class Endpoint(ThreadingHTTPServer):
    """An OpenAI-compatible server. `script(request)` gives a text, a list of (tool, arguments), or (status, body)."""

    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Completions)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.options = ("--model", "org/scripted", "--base-url", self.url)
        self.requests = []
        self.script = lambda request: "Hello."
        self.closing = threading.Event()


class Completions(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        request["key"] = self.headers["Authorization"]
        request["turn"] = sum(message["role"] == "assistant" for message in request["messages"])
        self.server.requests.append(request)
        answer = self.server.script(request)
        status, body = answer if isinstance(answer, tuple) else (200, completion(answer, request["turn"]))
        with suppress(ConnectionError):
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("X-Should-Retry", "false")  # so that each request is one of the eval's own attempts
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


def completion(answer, turn):
    message = {"role": "assistant", "content": answer}
    if isinstance(answer, list):
        calls = [{"name": name, "arguments": a if isinstance(a, str) else json.dumps(a)} for name, a in answer]
        calls = [{"id": f"{turn}-{n}", "type": "function", "function": call} for n, call in enumerate(calls)]
        message |= {"content": None, "tool_calls": calls}
    choice = {"index": 0, "message": message, "finish_reason": "tool_calls" if "tool_calls" in message else "stop"}
    usage = {"prompt_tokens": 100, "completion_tokens": 7, "total_tokens": 107}
    usage["prompt_tokens_details"] = {"cached_tokens": 40}
    return {"id": "1", "object": "chat.completion", "created": 0, "model": "m", "choices": [choice], "usage": usage}


@pytest.fixture
def endpoint(monkeypatch):
    with Endpoint() as server:
        for name in ("OPENAI_API_KEY", "ENDPOINT_API_KEY", "AZUREAI_OPENAI_API_KEY", "AZURE_OPENAI_API_KEY"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.closing.set()
        server.shutdown()


@pytest.fixture
def oracle():
    """`oracle(suite, episodes)` gives a script that replays the oracle, and each episode's final info."""

    def replay(suite_name, episodes):
        catalog, actions, results = Catalog(), {}, []
        suite = catalog.suite(suite_name)
        for start in catalog.starts(suite, episodes):
            episode = catalog.open(start)
            opening = json.dumps(episode.game.opening())
            actions[opening] = [action for action, _ in moves(agents_for(suite.world)["oracle"], episode)]
            results.append(episode.final_info)

        def script(request):
            action = dict(actions[json.dumps(json.loads(request["messages"][1]["content"]))][request["turn"]])
            return [(action.pop("action_type"), action)]

        return script, results

    return replay
