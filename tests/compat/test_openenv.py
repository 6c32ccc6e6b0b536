"""OpenEnv's manifest, client and validator."""

import asyncio
import json
import subprocess
import sys
import time

import pytest
import yaml
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from plays import COS, CRISIS, in_process
from servers import HttpServer

PLAYER = """
import json, sys
from openenv import GenericEnvClient

url, plays = sys.argv[1], json.loads(sys.argv[2])
with GenericEnvClient(base_url=url).sync() as env:
    for arguments, (first, *others) in plays:
        env.reset(**arguments)
        results = [env.step(first)]
        episode_id = env.state()["episode_id"]
        with GenericEnvClient(base_url=url).sync() as reconnected:
            results.append(reconnected.step({**others[0], "episode_id": episode_id}))
        results += [env.step(action) for action in others[1:]]
        print(json.dumps([[r.observation, r.reward, r.done, r.metadata] for r in results]))
"""

SPEED = 1000
# Every timer in the server runs that much faster, whichever layer set it.
FAST_CLOCK = f"""
import asyncio, sys

sys.modules["uvloop"] = None
call_at = asyncio.BaseEventLoop.call_at


def sooner(loop, when, *arguments, **options):
    return call_at(loop, loop.time() + (when - loop.time()) / {SPEED}, *arguments, **options)


asyncio.BaseEventLoop.call_at = sooner
"""


def test_the_committed_manifest_is_what_the_code_generates(root):
    generated = subprocess.check_output([sys.executable, "-m", "trustgym.server.manifest"], text=True)
    assert (root / "openenv.yaml").read_text() == generated, generated.splitlines()[0]


def test_the_manifest_declares_how_episodes_are_really_scored(root):
    worlds = yaml.safe_load((root / "openenv.yaml").read_text())["worlds"]
    cos, crisis = worlds["cos"], worlds["crisisops"]
    weights = {rubric["name"]: rubric["weight"] for rubric in cos["reward"]["rubrics"]}
    assert weights == in_process(COS)[-1]["info"]["parts"]  # a faultless play earns each weight
    assert [rubric["weight"] for rubric in crisis["reward"]["rubrics"]] == [0.5, 0.3, 0.2]
    assert "project_score(agent) - project_score(greedy" in crisis["reward"]["formula"]
    assert [level["unlocks_next_above"] for level in crisis["levels"]] == [0.15, 0.25, 0.35, None]
    assert len({feature["name"] for feature in crisis["features"]}) == 6


@pytest.mark.heavy
def test_the_real_client_finishes_both_worlds(peer, server):
    plays = json.dumps([(play.arguments, play.actions) for play in (COS, CRISIS)])
    played = map(json.loads, peer("openenv", "python", "-c", PLAYER, server.url, plays).stdout.splitlines())
    assert list(played) == [[list(reply.values()) for reply in in_process(play)] for play in (COS, CRISIS)]


@pytest.mark.heavy
def test_the_validator_passes_the_running_server(peer, server):
    assert "Verdict: PASS" in peer("openenv", "openenv", "validate", "--url", server.url).stdout


@pytest.mark.heavy
def test_the_validator_passes_an_export(peer, checkout):
    for link in [path for path in checkout.rglob("*") if path.is_symlink()]:
        link.unlink()  # the validator takes no folder that holds one
    report = peer("openenv", "openenv", "validate", checkout, "--level", "static", "--skip-build")
    assert "Verdict: PASS" in report.stdout


async def play_after_silence(minutes, folder):
    (folder / "sitecustomize.py").write_text(FAST_CLOCK)
    with HttpServer("--store", "memory", env={"PYTHONPATH": str(folder)}) as server:
        async with connect(server.ws_url, ping_interval=None) as socket:
            await socket.send(json.dumps({"type": "reset", "data": COS.arguments}))
            await socket.recv()
            time.sleep(minutes * 60 / SPEED)  # it blocks the loop, as generating does, so no ping is answered
            for action in COS.actions:
                await socket.send(json.dumps({"type": "step", "data": action}))
                reply = json.loads(await asyncio.wait_for(socket.recv(), 30))
            return reply["data"]["reward"]


async def test_a_client_that_is_silent_for_ten_minutes_keeps_its_episode(tmp_path):
    assert await play_after_silence(11, tmp_path) == 0.99


@pytest.mark.heavy
async def test_a_client_that_is_silent_for_well_over_an_hour_is_dropped(tmp_path):
    with pytest.raises(ConnectionClosed):
        await play_after_silence(90, tmp_path)
