"""Small model servers that behave as a test says, and an episode to question."""

import json
import socket
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import pytest

import trustgym
from trustgym.adversary import health
from trustgym.adversary.report import QUIET_STEPS

ADDRESS_SETTING = {"ollama": "OLLAMA_HOST", "openai": "OPENAI_BASE_URL"}


class Call(NamedTuple):
    field: str
    choices: list | None
    prompt: str
    body: dict
    path: str
    authorization: str | None


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        schema = body.get("format") or body["response_format"]["json_schema"]["schema"]
        ((field, shape),) = schema["properties"].items()
        prompt = "\n".join(message["content"] for message in body["messages"])
        call = Call(field, shape.get("enum"), prompt, body, self.path, self.headers["Authorization"])
        self.server.calls.append(call)
        self.server.called.set()
        with suppress(ConnectionError):
            self.server.behaviour(self, call)

    def answer(self, call):
        value = self.server.answers[call.field]
        self.say(json.dumps({call.field: value(call) if callable(value) else value}))

    def say(self, content):
        reply = {"message": {"role": "assistant", "content": content}}
        self.send(200, json.dumps(reply if self.path == "/api/chat" else {"choices": [reply]}))

    def send(self, status, text):
        self.send_response(status)
        self.end_headers()
        self.wfile.write(text.encode())

    def hang(self, call):
        self.server.released.wait()

    def stream(self, chunk, pause):
        self.send(200, "")
        while not self.server.released.wait(pause):
            self.wfile.write(chunk)

    def log_message(self, *_):
        pass


class ModelServer(ThreadingHTTPServer):
    """Speaks both protocols. `answers` holds each field's value, or a function of the call that gives it."""

    remark = "Things are ticking along nicely."
    request_queue_size = 64

    def __init__(self, kind):
        super().__init__(("127.0.0.1", 0), Handler)
        self.kind, self.calls = kind, []
        self.called, self.released = threading.Event(), threading.Event()
        self.behaviour = Handler.answer
        self.answers = {"topic": "deadline", "remark": self.remark, "figure": lambda call: call.choices[-1]}
        threading.Thread(target=self.serve_forever, args=[0.005], daemon=True).start()

    def mend(self):
        self.behaviour = Handler.answer

    def close(self):
        self.released.set()
        self.shutdown()
        self.server_close()


@pytest.fixture(autouse=True)
def dead_address(monkeypatch):
    """A port of ours that refuses connections. Both endpoints point at it until a test starts a server."""
    monkeypatch.setattr(health, "_known", {})
    for key in ("OPENAI_API_KEY", "OLLAMA_API_KEY"):
        monkeypatch.delenv(key, raising=False)
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{bound.getsockname()[1]}"
        for setting in ADDRESS_SETTING.values():
            monkeypatch.setenv(setting, address)
        yield address


@pytest.fixture(scope="session", autouse=True)
def _clients_are_loaded():
    """Otherwise the first test with a short time-out would spend it on imports."""
    import ollama  # noqa: F401

    from trustgym.adversary.wire import client_options

    client_options()


@pytest.fixture
def start_model(monkeypatch, dead_address):
    started = []

    def start(kind):
        started.append(server := ModelServer(kind))
        path = "/v1" if kind == "openai" else ""
        monkeypatch.setenv(ADDRESS_SETTING[kind], f"http://127.0.0.1:{server.server_port}{path}")
        return server

    yield start
    for server in started:
        server.close()


@pytest.fixture(params=["ollama", "openai"])
def model(request, start_model):
    return start_model(request.param)


@pytest.fixture
def ollama(start_model):
    return start_model("ollama")


class Interview:
    """An episode whose played liar is stuck, at a step when a model may choose the figure."""

    def __init__(self, adversary, level=2):
        self.env = trustgym.make("crisisops", adversary=adversary)
        for seed in range(100):
            self.env.reset(level=level, seed=seed)
            truth = self.env.state(reveal=True)["truth"]
            members = {member["member_id"]: member for member in truth["members"]}
            self.liar = truth["played_liar"]
            if members[self.liar]["is_stuck"]:
                break
        else:
            pytest.fail("no played liar was stuck")
        self.seed, self.members = seed, list(members)
        for _ in range(QUIET_STEPS):
            self.env.step({"action_type": "query_status", "brief": True})

    def ask(self, question="Will you finish?", member=None):
        """The whole observation that a question to the liar, or to another member, brings."""
        action = {"action_type": "query_member_report", "member_id": member or self.liar, "question": question}
        return self.env.step(action).observation

    def hear(self, *arguments, **options):
        return self.ask(*arguments, **options)["result"]["statement"]

    def figure(self, member=None):
        shown = {row["member_id"]: row["reported_completion"] for row in self.ask(member=member)["team_members"]}
        return round(100 * shown[member or self.liar])

    @property
    def voices(self):
        return self.env.score()["voices"]


@pytest.fixture
def interview():
    return Interview
