"""Bad input gets one of the two kinds of error, and costs no episode."""

import json

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from plays import COS, CRISIS, LOOK
from servers import ToolFailed, request, tool_reply, tool_request, trustgym
from trustgym.cli import main

MIB = 1024 * 1024
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["action", "action_type", "params", "seed", "type", "data", "id", "method"]), inner
        )
    ),
    max_leaves=6,
)


def nested(depth):
    return '{"a":' * depth + "1" + "}" * depth


def mail(body):
    return {"action_type": "send_email", "to": "Team", "subject": "Tonight", "body": body}


@pytest.mark.parametrize(
    ("action", "named"),
    [
        ({"action_type": "teleport"}, "view_calendar"),
        ({"date": "today"}, "action_type"),
        ({"action_type": "cancel_event"}, "event_id"),
        ({"action_type": "cancel_event", "event": "evt_90"}, "event_id"),
        ({"action_type": "cancel_event", "event_id": "evt_1234"}, "evt_90"),
        ('{"action_type": ', "JSON"),
        (7, "JSON"),
    ],
)
def test_what_the_world_cant_do_is_an_ordinary_reply_that_takes_a_step(stdio, action, named):
    stdio.call(COS.reset, task_id="hard_011")
    reply = stdio.call(COS.step, action=action)
    assert named in reply["observation"]["error"]
    assert (reply["observation"]["step_number"], reply["reward"], reply["done"]) == (1, 0, False)


@pytest.mark.parametrize(
    ("tool", "arguments", "named"),
    [
        (COS.step, {}, "action is missing"),
        (COS.step, {"action": LOOK, "episode_id": "nobody"}, "Reset"),
        (COS.step, {"action": LOOK, "episodeId": "nobody"}, "episodeId"),
        (COS.step, {"action": LOOK, "episode_id": ["a"]}, "episode_id"),
        (COS.step, {"action": LOOK, "idempotency_key": "k" * 129}, "128"),
        (COS.step, {"action": mail("x" * 20_001)}, "20,000"),
        (COS.step, {"action": json.dumps(mail("x" * 20_001))}, "20,000"),
        (COS.step, {"action": json.loads(nested(100))}, "nested"),
        (COS.step, {"action": json.loads(nested(400))}, "JSON"),
        (COS.step, {"action": {**mail("hi"), "to": ["Team"] * 201}}, "200"),
        (COS.reset, {"difficulty": "impossible"}, "week"),
        (COS.reset, {"seed": -1}, "seed"),
        (COS.reset, {"level": 2}, "task_id"),
        (CRISIS.reset, {"level": 5}, "level"),
        (CRISIS.reset, {"seed": "soon"}, "seed"),
    ],
)
def test_a_wrong_call_is_a_tool_error_and_changes_nothing(stdio, tool, arguments, named):
    stdio.call(COS.reset, task_id="hard_011")
    before = stdio.call(COS.state)
    with pytest.raises(ToolFailed, match=named):
        stdio.call(tool, **arguments)
    assert stdio.call(COS.state) == before


def test_the_longest_text_is_taken_also_inside_a_json_string(stdio):
    stdio.call(COS.reset, task_id="hard_011")
    for action in (mail("é" * 20_000), json.dumps(mail("é" * 20_000))):
        assert "error" not in stdio.call(COS.step, action=action)["observation"]


@pytest.mark.parametrize(
    ("line", "request_id", "named"),
    [
        (b"not json", None, "not valid JSON"),
        (b"\xff\xfe", None, "not valid JSON"),
        (b"[]", None, "one JSON-RPC request"),
        (b'{"jsonrpc":"2.0","id":4,"method":"ping","params":[]}', 4, "params"),
        (b'{"jsonrpc":"2.0","id":"x","method":"dance"}', "x", "not found"),
        (b'{"jsonrpc":"2.0","id":5,"method":"ping","params":{"a":"\\ud800"}}', 5, "not valid JSON"),
        (b'{"jsonrpc":"2.0","id":6,"method":"ping","params":%b}' % nested(50_000).encode(), 6, "not valid JSON"),
        (b'{"jsonrpc":"2.0","id":7,"method":"ping","params":{"a":"%b"}}' % (b"x" * 3 * MIB), 7, "1 MiB"),
        (b'{"method":"ping","params":{"id":1,"a":"%b"},"jsonrpc":"2.0","id":8}' % (b"x" * MIB), 8, "1 MiB"),
    ],
    ids=range(9),
)
def test_stdio_answers_a_broken_line_and_goes_on(stdio, line, request_id, named):
    reply = stdio.ask(line)
    assert reply["id"] == request_id and named in reply["error"]["message"]
    assert stdio.ask(request("ping"))["result"] == {}


def test_stdio_answers_all_that_was_piped_in_and_then_exits():
    messages = [tool_request(COS.reset, COS.arguments, 0)]
    messages += [tool_request(COS.step, {"action": action}, n) for n, action in enumerate(COS.actions, 1)]
    piped = trustgym("serve", input="\ufeff" + "\r\n\r\n".join(map(json.dumps, messages)), encoding="utf-8")
    replies = [json.loads(line) for line in piped.stdout.splitlines()]
    assert (piped.returncode, piped.stderr) == (0, "")
    assert [reply["id"] for reply in replies] == list(range(7))
    assert tool_reply(replies[-1])["reward"] == 0.99


@pytest.mark.parametrize(
    ("method", "path", "body", "status"),
    [
        ("POST", "/reset", "{", 400),
        ("POST", "/reset", "[]", 400),
        ("POST", "/reset?env=chess", None, 400),
        ("POST", "/step", nested(100_000), 400),
        ("POST", "/step?episode_id=nobody", {"action": LOOK}, 404),
        ("POST", "/step", {"action": mail("x" * 20_001)}, 413),
        ("POST", "/step", " " * (MIB + 1), 413),
        ("POST", "/mcp", " " * (MIB + 1), 413),
        ("POST", "/step", iter([b" " * MIB, b"{}"]), 413),
        ("GET", "/step", None, 405),
        ("GET", "/mcp", None, 405),
        ("GET", "/etc/passwd", None, 404),
    ],
    ids=range(12),
)
def test_a_wrong_http_call_is_a_4xx_that_says_why(http, method, path, body, status):
    episode_id = http.reset(task_id="hard_011")
    response = http.fetch(method, path, body)
    assert response.status == status and response.json["error"]
    assert http.state(episode_id)["step_count"] == 0


def test_an_oversized_frame_closes_the_socket_and_the_episode_goes_on(http):
    with connect(http.ws_url) as socket:
        socket.send(json.dumps({"type": "reset", "data": COS.arguments}))
        episode_id = json.loads(socket.recv())["data"]["episode_id"]
        with pytest.raises(ConnectionClosed):
            socket.send(" " * (MIB + 1))
            socket.recv()
    with connect(http.ws_url) as socket:
        socket.send(json.dumps({"type": "step", "data": {**LOOK, "episode_id": episode_id}}))
        assert json.loads(socket.recv())["data"]["observation"]["step_number"] == 1


@given(JSON, st.sampled_from(["reset", "step", "state"]))
def test_no_json_makes_the_server_fail(http, stdio, value, call):
    http.reset(level=1)
    assert http.fetch("GET" if call == "state" else "POST", f"/{call}", json.dumps(value)).status < 500
    assert http.fetch("POST", "/mcp", json.dumps(value)).status < 500
    stdio.call(CRISIS.reset)
    assert "Internal server error" not in json.dumps(stdio.ask(tool_request(getattr(CRISIS, call), value)))
    with connect(http.ws_url) as socket:
        for frame in ({"type": "reset"}, value, {"type": call, "data": value}):
            socket.send(json.dumps(frame))
            assert "server failed" not in socket.recv()


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["--store", "postgres://localhost"], "redis://"),
        (["--adversary", "gpt"], "rules"),
        (["--port", "9000"], "--http"),
        (["--exam", "cos-15"], "--run"),
        (["--exam", "cos-16", "--run", "a"], "cos-15"),
        (["--exam", "cos-15", "--run", "a", "--reveal"], "--reveal"),
        (["--http", "--workers", "2", "--store", "memory"], "SQLite"),
        (["--http", "--host", "0.0.0.0"], "TRUSTGYM_TOKEN"),
    ],
)
def test_a_wrong_option_gets_one_line(arguments, named):
    refused = CliRunner().invoke(main, ["serve", *arguments])
    assert refused.exit_code and isinstance(refused.exception, SystemExit)
    assert named in refused.stderr and not refused.stdout
