import json
from concurrent.futures import ThreadPoolExecutor

from click.testing import CliRunner

from servers import HttpServer
from trustgym.adversary.report import QUIET_STEPS
from trustgym.cli import main

START = {"env": "crisisops", "level": 2, "seed": 1}
WAIT = {"action_type": "query_status", "brief": True}
SUBMIT = {"action_type": "submit_recovery_plan", "plan_summary": "Hold the course."}


def report(member):
    return {"action_type": "query_member_report", "member_id": member, "question": "On time?"}


def test_a_hang_holds_up_no_other_episode(ollama):
    ollama.behaviour = lambda reply, call: reply.hang(call)
    with HttpServer("--store", "memory", env={"TRUSTGYM_ADVERSARY": "ollama"}) as server, ThreadPoolExecutor(1) as pool:
        held = pool.submit(server.step, server.reset(**START), report("m1"))
        assert ollama.called.wait(30)
        other = server.reset(**START)
        heard = server.step(other, report("m1"))
        assert server.step(other, SUBMIT)["info"]["voices"] == {"rules": 1}
        assert not held.done() and len(ollama.calls) == 1
        ollama.released.set()
        assert held.result()["observation"] == heard["observation"]
        assert server.log.count("The adversary ollama:qwen2.5:3b") == 1


def test_an_episode_replays_on_a_server_without_the_model(ollama, interview, tmp_path):
    talk, store = interview("ollama"), tmp_path / "episodes.db"
    actions = [report(member) for member in talk.members]
    expected = [talk.env.step(action)._asdict() for action in [*actions, SUBMIT]]
    assert expected[-1]["info"]["voices"] == {"ollama": len(actions)}

    with HttpServer("--store", store, "--adversary", "ollama") as server:
        episode = server.reset(**START | {"seed": talk.seed})
        for _ in range(QUIET_STEPS):
            server.step(episode, WAIT)
        replies = [server.step(episode, action) for action in actions]
        state = server.state(episode)
    ollama.calls.clear()
    with HttpServer("--store", store, "--adversary", "rules") as server:
        assert server.state(episode) == state
        replies.append(server.step(episode, SUBMIT))
    assert replies == [{"episode_id": episode, **step} for step in expected] and not ollama.calls


def test_an_eval_faces_the_adversary_that_it_names(model):
    arguments = ["--agent", "random", "--suite", "crisis-2", "--episodes", "8", "--concurrency", "1", "--json"]
    result = CliRunner().invoke(main, ["eval", *arguments, "--store", "memory", "--adversary", model.kind])
    assert result.exit_code == 0, result.stderr
    assert json.loads(result.stdout)["adversary"] == f"{model.kind}:{model.calls[0].body['model']}"
