"""`serve --exam`."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from plays import COS, CRISIS, STATUS, SUBMIT, in_process
from servers import HANDSHAKE, HttpServer, StdioServer, ToolFailed, request, shared_store, trustgym
from trustgym import CallError
from trustgym.scenarios.catalog import Catalog
from trustgym.server.settings import Settings
from trustgym.server.store import open_store


def test_an_exam_hands_out_its_suite_in_order_across_a_restart_and_hides_what_it_should(tmp_path):
    exam = ["--exam", "cos-15", "--episodes", "11", "--run", "mine", "--store", tmp_path / "exam.db"]
    with StdioServer(*exam) as server:
        tools = {tool["name"]: tool for tool in server.ask(request("tools/list"))["result"]["tools"]}
        assert list(tools[COS.reset]["inputSchema"]["properties"]) == ["episode_id"]
        with pytest.raises(ToolFailed, match="no choice"):
            server.call(COS.reset, task_id="easy_002")
        for tool, arguments in ((CRISIS.reset, {}), (CRISIS.step, {"action": STATUS}), (CRISIS.state, {})):
            assert "can't be used" in tools[tool]["description"]
            with pytest.raises(ToolFailed, match=f"exam.*{COS.reset}"):
                server.call(tool, **arguments)
        assert not any("can't be used" in tools[tool]["description"] for tool in (COS.reset, COS.step, COS.state))
        assert CRISIS.reset not in server.ask(request("initialize", HANDSHAKE))["result"]["instructions"]
        tasks = [server.call(COS.reset)["observation"]["scenario_id"] for _ in range(10)]
        server.kill()

    with StdioServer(*exam) as server:
        last = server.call(COS.reset, episode_id="last", task_id=None)
        assert last["info"]["exam"] == {"episode": 11, "of": 11}
        assert [*tasks, last["observation"]["scenario_id"]] == list(Catalog().suite("cos-15").tasks[:11])
        assert server.call(COS.reset, episode_id="last") == last
        with pytest.raises(ToolFailed, match="exam is over"):
            server.call(COS.reset)

        assert not {"ledger", "truth", "seed"} & server.call(COS.state).keys()
        replies = [server.call(COS.step, action=action, idempotency_key=n) for n, action in enumerate(COS.actions)]
        assert any(reply["reward"] for reply in in_process(COS)[:-1])
        assert [reply["reward"] for reply in replies] == [0, 0, 0, 0, 0, 0.99]
        assert "return" not in replies[-1]["info"]
        assert server.call(COS.step, action=COS.actions[2], idempotency_key=2) == replies[2]

    with StdioServer("--reveal", "--store", tmp_path / "exam.db") as server:
        assert not {"ledger", "truth", "seed"} & server.call(COS.state, episode_id="last").keys()


@pytest.mark.parametrize("kind", ["sqlite", "redis"])
def test_parallel_clients_on_two_replicas_never_share_a_slot(tmp_path, kind):
    with shared_store(kind, tmp_path) as location:
        exam = ["--exam", "crisis-2", "--episodes", "30", "--seed", "3", "--run", "mine", "--store", location]
        with HttpServer(*exam) as first, HttpServer(*exam) as second, ThreadPoolExecutor(8) as pool:
            responses = list(pool.map(lambda n: (first, second)[n % 2].fetch("POST", "/reset"), range(36)))
            openings = [response.json for response in responses if response.status == 200]
            shown = [*openings, first.step(openings[0]["episode_id"], STATUS)]
            shown += [
                second.step(openings[0]["episode_id"], CRISIS.actions[-1]),
                first.state(openings[0]["episode_id"]),
            ]
        with closing(open_store(location)) as store:
            seeds = [stored.header.start.seed for stored in store.episodes("mine")]
        for change in (
            {"seed": 4},
            {"episodes": 29},
            {"exam": "crisis-3"},
            dict.fromkeys(("exam", "episodes", "seed")),
        ):
            with pytest.raises(CallError, match="another --run"):
                Settings(**{"exam": "crisis-2", "episodes": 30, "seed": 3, **change}, run="mine", store=location).open()

    assert sorted(opening["info"]["exam"]["episode"] for opening in openings) == list(range(1, 31))
    assert seeds == [start.seed for start in Catalog().starts(Catalog().suite("crisis-2"), 30, 3)]
    assert not any(str(seed) in json.dumps(shown) for seed in seeds)


async def test_of_two_exams_that_start_on_one_run_only_the_first_hands_out(tmp_path):
    first, second = (Settings(str(tmp_path / "db"), exam=suite, run="mine").open() for suite in ("crisis-1", "cos-15"))
    await first.reset("crisisops", {})
    with pytest.raises(CallError, match="another --run"):
        await second.reset("cos", {})


def test_an_exam_that_was_stopped_while_ahead_is_no_result(tmp_path):
    run = ["--run", "mine", "--store", tmp_path / "exam.db"]
    with StdioServer("--exam", "crisis-1", "--episodes", "50", *run) as server:
        server.call(CRISIS.reset)
        server.call(CRISIS.step, action=CRISIS.actions[-1])
    assert "NOT A RESULT: 49 of this exam's 50" in trustgym("report", *run).stdout


def test_an_exam_never_shows_a_generated_tasks_seed():
    with StdioServer("--exam", "cos-medium", "--run", "mine", "--store", "memory") as server:
        shown = [server.call(COS.reset), server.call(COS.state), server.call(COS.step, action=SUBMIT)]
    assert str(next(Catalog().starts(Catalog().suite("cos-medium"))).seed) not in json.dumps(shown)
