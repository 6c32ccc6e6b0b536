"""Every kind of client finishes both worlds, and gets what the Python API gives."""

import asyncio
import json
import os
import shlex
import shutil
import subprocess
import sys

import fastmcp
import mcp
import pytest
from fastmcp.client.transports import StdioTransport
from websockets.asyncio.client import connect

from plays import COS, CRISIS, LOOK, in_process, without_id
from servers import HANDSHAKE, StdioServer, request
from support import require

SERVE = ["-m", "trustgym", "serve", "--store", "memory", "--adversary", "rules"]
TOOLS = {*COS[1:4], *CRISIS[1:4], "trustgym_tasks"}


async def finish_both(call):
    for play in (COS, CRISIS):
        episode_id = (await call(play.reset, play.arguments))["episode_id"]
        replies = [await call(play.step, {"action": action, "episode_id": episode_id}) for action in play.actions]
        assert [without_id(reply) for reply in replies] == in_process(play)
        assert replies[-1]["done"]
        assert "truth" in await call(play.state, {"episode_id": episode_id})


@pytest.mark.parametrize("mode", ["auto", "legacy"])
@pytest.mark.parametrize("transport", ["stdio", "http"])
@pytest.mark.parametrize("library", ["mcp", "fastmcp"])
async def test_a_library_client_finishes_both_worlds(library, transport, mode, http):
    target = f"{http.url}/mcp"
    if library == "mcp":
        target = target if transport == "http" else mcp.StdioServerParameters(command=sys.executable, args=SERVE)
        client = mcp.Client(target, mode=mode)
    else:
        target = target if transport == "http" else StdioTransport(sys.executable, SERVE, keep_alive=False)
        client = fastmcp.Client(target, mode=mode)

    async def call(tool, arguments):
        return (await client.call_tool(tool, arguments)).structured_content

    async with client:
        assert (client.protocol_version == "2026-07-28") == (mode == "auto")
        listed = await client.list_tools()
        assert {tool.name for tool in getattr(listed, "tools", listed)} == TOOLS
        await finish_both(call)


@pytest.mark.parametrize("handshake", [True, False])
@pytest.mark.parametrize("transport", ["stdio", "http"])
async def test_the_standard_library_finishes_both_worlds(transport, handshake, http, stdio):
    server, options = (stdio if transport == "stdio" else http), {}
    if handshake and transport == "stdio":
        assert stdio.ask(request("initialize", HANDSHAKE))["result"]["serverInfo"]["name"] == "trustgym"
        stdio.send({"jsonrpc": "2.0", "method": "notifications/initialized"})
    elif handshake:
        options = {"headers": http.handshake()}

    async def call(tool, arguments):
        return server.call(tool, **options, **arguments)

    await finish_both(call)


@pytest.mark.parametrize("play", [COS, CRISIS], ids=lambda play: play.world)
async def test_the_plain_routes_and_the_websocket_give_the_same_replies(play, http):
    episode_id = http.reset(**play.arguments)
    assert [without_id(http.step(episode_id, action)) for action in play.actions] == in_process(play)

    async with connect(http.ws_url) as socket:
        replies = []
        for kind, data in [("reset", play.arguments), *(("step", action) for action in play.actions), ("state", {})]:
            await socket.send(json.dumps({"type": kind, "data": data}))
            replies.append(json.loads(await socket.recv())["data"])
    assert [without_id(reply) for reply in replies[1:-1]] == in_process(play)
    assert replies[-2]["metadata"] == replies[-2]["info"]
    assert replies[-1]["step_count"] == len(play.actions)


def test_the_investor_dinner_scores_in_full(stdio):
    stdio.call(COS.reset, task_id="hard_011")
    *_, last = (stdio.call(COS.step, action=action) for action in COS.actions)
    assert (last["reward"], last["info"]["solved"]) == (0.99, True)


def test_the_four_curl_lines_work_as_typed(http):
    require(shutil.which("curl"), "needs curl")
    lines = [
        'curl -X POST "localhost:8000/reset?task_id=hard_011"',
        'curl -X POST localhost:8000/step -H "Content-Type: application/json" '
        """-d '{"action": {"action_type": "view_calendar", "date": "2026-04-26"}}'""",
        "curl localhost:8000/state",
        "curl localhost:8000/tasks",
    ]
    reset, step, state, tasks = (
        json.loads(subprocess.run(shlex.split(line.replace("8000", str(http.port))), capture_output=True).stdout)
        for line in lines
    )
    assert reset["observation"]["scenario_id"] == "hard_011"
    assert step["episode_id"] == state["episode_id"] == reset["episode_id"]
    assert "evt_90" in json.dumps(step["observation"]["tool_result"])
    assert state["step_count"] == 1 and state["ledger"]
    assert [len(tasks[tier]) for tier in ("easy", "medium", "hard")] == [5, 5, 5]


async def test_fifty_clients_play_at_once_and_each_sees_only_its_own(http):
    everyone_has_reset = asyncio.Barrier(50)

    async def client(seed):
        async with mcp.Client(f"{http.url}/mcp", mode="legacy") as session:
            opening = (await session.call_tool(CRISIS.reset, {"level": 3, "seed": seed})).structured_content
            await everyone_has_reset.wait()
            replies = [await session.call_tool(CRISIS.step, {"action": action}) for action in CRISIS.actions]
        assert {reply.structured_content["episode_id"] for reply in replies} == {opening["episode_id"]}
        expected = in_process(CRISIS._replace(arguments={"level": 3, "seed": seed}))
        assert [without_id(reply.structured_content) for reply in replies] == expected
        return opening["episode_id"]

    assert len(set(await asyncio.gather(*map(client, range(50))))) == 50


def test_two_episodes_on_one_connection_stay_apart(stdio):
    first, second = (stdio.call(COS.reset, task_id="hard_011")["episode_id"] for _ in range(2))
    for action in COS.actions:
        last = stdio.call(COS.step, action=action, episode_id=first)
        stdio.call(COS.step, action=LOOK, episode_id=second)
    assert last["reward"] == 0.99
    assert stdio.call(COS.step, action={"action_type": "submit_plan"}, episode_id=second)["reward"] < 0.15


def test_another_process_with_another_hash_seed_gives_the_same_replies():
    plays = [COS, CRISIS, *(COS._replace(arguments={"difficulty": tier, "seed": 5}) for tier in ("hard", "week"))]
    runs = []
    for hash_seed in ("1", "2"):
        with StdioServer("--store", "memory", env={"PYTHONHASHSEED": hash_seed}) as server:
            runs.append([])
            for number, play in enumerate(plays):
                runs[-1].append(server.call(play.reset, **play.arguments, episode_id=f"episode-{number}"))
                runs[-1] += [server.call(play.step, action=action) for action in play.actions]
                runs[-1].append(server.call(play.state))
    assert json.dumps(runs[0]) == json.dumps(runs[1])


async def test_each_world_has_a_prompt_and_its_rules_and_tools_are_annotated(http):
    async with fastmcp.Client(f"{http.url}/mcp") as client:
        for play in (COS, CRISIS):
            prompt = await client.get_prompt(f"{play.world}_play")
            assert play.reset in prompt.messages[0].content.text
            [rules] = await client.read_resource(f"trustgym://{play.world}/rules")
            assert all(action["action_type"] in rules.text for action in play.actions)
            assert (await client.call_tool(play.reset, {})).structured_content["info"]["manual"] == rules.text
        tools = await client.list_tools()
    assert {tool.name for tool in tools if tool.annotations.read_only_hint} == {
        COS.state,
        CRISIS.state,
        "trustgym_tasks",
    }
    schemas = json.dumps([tool.input_schema for tool in tools])
    assert not any(keyword in schemas for keyword in ('"anyOf"', '"oneOf"', '"allOf"', '"$ref"', '"const"', '"null"'))
    assert all(len(tool.description) <= 1024 for tool in tools)


def test_the_demo_narrates_both_worlds(tmp_path):
    demo = subprocess.run(
        [sys.executable, "-m", "trustgym", "demo"],
        capture_output=True,
        cwd=tmp_path,
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        encoding="cp1252",
    )
    assert demo.returncode == 0, demo.stderr
    assert all(text in demo.stdout for text in ("CommitmentOS", "0.99", "CrisisOps", "greedy"))
    assert not list(tmp_path.iterdir())
