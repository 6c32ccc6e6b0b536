"""Whose episode a call means."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.sync.client import connect

from plays import COS, CRISIS, LOOK, STATUS, SUBMIT
from servers import HttpServer, ToolFailed


def test_a_call_without_an_id_means_the_last_reset_in_that_world(stdio):
    stdio.call(COS.reset, task_id="easy_001")
    day = stdio.call(COS.reset, task_id="hard_011")["episode_id"]
    project = stdio.call(CRISIS.reset)["episode_id"]
    assert stdio.call(COS.step, action=LOOK)["episode_id"] == day
    assert stdio.call(CRISIS.state)["episode_id"] == project


def test_a_failed_reset_leaves_the_session_its_episode(stdio):
    day = stdio.call(COS.reset, task_id="hard_011")["episode_id"]
    with pytest.raises(ToolFailed, match="hard_011"):
        stdio.call(COS.reset, task_id="hard_111")
    assert stdio.call(COS.state)["episode_id"] == day


def test_a_sessionless_request_is_told_to_pass_the_id(http):
    episode_id = http.call(COS.reset, task_id="hard_011")["episode_id"]
    with pytest.raises(ToolFailed, match="Pass the episode_id"):
        http.call(COS.step, action=LOOK)
    assert http.call(COS.step, action=LOOK, episode_id=episode_id)["observation"]["step_number"] == 1


def test_a_new_session_sees_nobody_elses_episode(http):
    http.reset(task_id="hard_011")
    http.call(COS.reset, headers=http.handshake())
    with pytest.raises(ToolFailed, match=COS.reset):
        http.call(COS.state, headers=http.handshake())
    with connect(http.ws_url) as socket:
        socket.send('{"type": "state"}')
        assert json.loads(socket.recv())["data"]["code"] == "SESSION_ERROR"


def test_on_the_plain_routes_an_address_means_its_last_reset_in_either_world(http):
    http.reset(task_id="hard_011")
    project = http.ok("POST", "/reset?level=2")["episode_id"]
    assert http.ok("POST", "/step", {"action": STATUS})["episode_id"] == project
    assert http.ok("GET", "/state", headers={"X-Forwarded-For": "127.0.0.9"})["episode_id"] == project
    try:
        assert http.fetch("GET", "/state", source="127.0.0.2").status == 404
    except OSError:
        pytest.skip("this system has one loopback address")


@pytest.mark.parametrize(
    ("query", "world"),
    [
        ("", "cos"),
        ("seed=3", "cos"),
        ("env=CrisisOps", "crisisops"),
        ("level=4", "crisisops"),
        ("task_id=level_2", "crisisops"),
    ],
)
def test_reset_arguments_pick_the_world(http, query, world):
    assert http.state(http.ok("POST", f"/reset?{query}")["episode_id"])["env"] == world


def test_an_id_is_refused_while_unfinished_and_free_afterwards(http):
    mine = http.handshake()
    http.call(COS.reset, mine, task_id="hard_011", episode_id="mine")
    assert http.fetch("POST", "/reset", {"episode_id": "mine"}).status == 409
    assert http.step("mine", SUBMIT)["done"]
    assert http.fetch("POST", "/step", {"episode_id": "mine", "action": LOOK}).status == 409

    http.reset(level=1, episode_id="mine")
    assert http.state("mine")["env"] == "crisisops"
    earlier = http.call(COS.state, mine)
    assert (earlier["env"], earlier["done"]) == ("cos", True)


def test_the_other_worlds_tool_names_the_right_one(stdio):
    project = stdio.call(CRISIS.reset)["episode_id"]
    with pytest.raises(ToolFailed, match=CRISIS.step):
        stdio.call(COS.step, action=LOOK, episode_id=project)
    assert stdio.call(CRISIS.state, episode_id=project)["step_count"] == 0


def test_a_resent_step_gets_the_stored_reply(http):
    episode_id = http.reset(task_id="hard_011")
    first = http.step(episode_id, LOOK, idempotency_key="a")
    last = http.step(episode_id, SUBMIT, idempotency_key="b")
    assert http.step(episode_id, dict(reversed(LOOK.items())), idempotency_key="a") == first
    assert http.step(episode_id, SUBMIT, idempotency_key="b") == last
    clash = http.fetch("POST", "/step", {"episode_id": episode_id, "action": SUBMIT, "idempotency_key": "a"})
    assert clash.status == 409 and "another action" in clash.json["error"]
    assert http.state(episode_id)["step_count"] == 2


def test_an_id_or_key_inside_the_action_is_honoured(stdio, http):
    meant, last = (stdio.call(COS.reset, task_id="hard_011")["episode_id"] for _ in range(2))
    action = {**LOOK, "episode_id": meant, "idempotency_key": "a"}
    assert stdio.call(COS.step, action=action) == stdio.call(COS.step, action=json.dumps(action))
    with pytest.raises(ToolFailed, match="once"):
        stdio.call(COS.step, action=action, episode_id=last)
    assert [stdio.call(COS.state, episode_id=name)["step_count"] for name in (meant, last)] == [1, 0]

    meant = http.reset(level=1)
    with connect(http.ws_url) as socket:
        socket.send(json.dumps({"type": "step", "data": {"episode_id": meant, "tipe": "query_status"}}))
        assert json.loads(socket.recv())["data"]["episode_id"] == meant


def test_calls_that_share_a_json_rpc_id_get_their_own_replies(http):
    session = http.handshake()
    with ThreadPoolExecutor(8) as pool:
        replies = pool.map(lambda n: http.call(CRISIS.reset, session, episode_id=f"crossed-{n}"), range(40))
    assert [reply["episode_id"] for reply in replies] == [f"crossed-{n}" for n in range(40)]


def test_truth_and_a_chosen_seed_show_only_at_the_end_or_with_reveal(http):
    episode_id = http.reset(level=2)
    assert not {"truth", "seed"} & http.state(episode_id).keys()
    http.step(episode_id, CRISIS.actions[-1])
    assert {"truth", "seed"} <= http.state(episode_id).keys()
    with HttpServer("--store", "memory", env={"TRUSTGYM_REVEAL": "1"}) as revealing:
        assert {"truth", "seed"} <= revealing.state(revealing.reset(level=2)).keys()
