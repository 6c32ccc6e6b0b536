"""Models, played by a scripted OpenAI-compatible server."""

import json
import signal
import subprocess
import sys
import threading
from statistics import fmean

import pytest

from servers import TRUSTGYM, Process, free_port, trustgym
from trustgym.scenarios.catalog import Catalog

pytestmark = pytest.mark.heavy

ONE = ("--episodes", 1, "--retries", 0)


def failure(status, message, code=None):
    return status, {"error": {"message": message, "code": code}}


def after(turns, script, then):
    return lambda request: script(request) if request["turn"] < turns else then


def results(bench):
    return [stored.result for stored in sorted(bench.stored(), key=lambda stored: stored.header.slot)]


@pytest.mark.parametrize(("suite", "episodes"), [("cos-15", 15), ("cos-week", 2), ("crisis-4", 3)])
def test_a_model_that_plays_like_the_oracle_scores_like_it(bench, endpoint, oracle, suite, episodes):
    endpoint.script, expected = oracle(suite, episodes)
    figures = bench.figures(*endpoint.options, "--suite", suite, "--episodes", episodes)
    steps = sum(result["steps"] for result in expected)
    assert results(bench) == expected
    assert figures["mean"] == pytest.approx(fmean(result["score"] for result in expected))
    assert (figures["input_tokens"], figures["output_tokens"], len(endpoint.requests)) == (
        100 * steps,
        7 * steps,
        steps,
    )


def test_the_model_sees_the_manual_the_observations_and_the_actions_alone(bench, endpoint, oracle):
    endpoint.script, _ = oracle("crisis-3", 1)
    bench.figures(*endpoint.options, "--suite", "crisis-3", *ONE)
    [stored], last = bench.stored(), endpoint.requests[-1]
    with bench.store() as store:
        entries, transcript = store.entries(stored.key), store.transcript(stored.key)
    world = Catalog().source("crisisops").world

    system, *shown = (message["content"] for message in last["messages"] if message["role"] != "assistant")
    assert system.startswith(world.manual)
    assert list(map(json.loads, shown)) == [entry.step.observation for entry in entries[:-1]]
    assert str(stored.header.start.seed) not in json.dumps(last)
    tools = {tool["function"]["name"]: tool["function"] for tool in last["tools"]}
    assert {name: set(tool["parameters"]["properties"]) for name, tool in tools.items()} == {
        kind.action_type: set(kind.model_fields) for kind in world.actions
    }
    assert not any(tool["strict"] for tool in tools.values())
    assert (last["model"], last["temperature"]) == ("org/scripted", 0)
    assert transcript[:-2] == last["messages"] and [m["role"] for m in transcript[-2:]] == ["assistant", "tool"]
    assert set(stored.notes) == {"player", "temperature", "max_tokens", "input_tokens", "output_tokens"}


CUT_OFF = {"choices": [{"index": 0, "message": {"role": "assistant", "content": "So"}, "finish_reason": "length"}]}
MODELS_FAULTS = {
    "babble": ("I will surely do it.", "no_action"),
    "silence": ("", "no_action"),
    "half a character": ("\ud83d", "no_action"),
    "endless text": ((200, {**CUT_OFF, "model": "m"}), "max_tokens"),
    "broken JSON": ([("submit_plan", '{"justification": ')], "no_action"),
    "huge text": ([("send_email", {"body": "x" * 30_000})], "no_action"),
    "huge number": ([("view_calendar", {"date": 10**30})], "no_action"),
    "call that Ollama can't read": (failure(500, "error parsing tool call: raw='{'"), "no_action"),
    "OpenAI's overflow": (failure(400, "Too long.", "context_length_exceeded"), "context_overflow"),
    "vLLM's overflow": (failure(400, "This model's maximum context length is 4096 tokens.", 400), "context_overflow"),
    "llama.cpp's overflow": (failure(400, "the request exceeds the available context size"), "context_overflow"),
    "chat too large": (failure(413, "Payload Too Large"), "rejected"),
    "chat rejected": (failure(400, "messages[5] is invalid"), "rejected"),
}


@pytest.mark.parametrize(("answer", "ended"), MODELS_FAULTS.values(), ids=MODELS_FAULTS)
def test_a_models_fault_is_scored_as_the_episode_stands(bench, endpoint, oracle, answer, ended):
    script, [whole] = oracle("cos-15", 1)
    endpoint.script = after(whole["steps"] - 1, script, answer)
    figures = bench.figures(*endpoint.options, *ONE)
    assert (figures["episodes"], figures["outages"], figures["ended"]) == (1, 0, {ended: 1})
    assert results(bench)[0]["steps"] == whole["steps"] - 1 and figures["mean"] > 0.5
    if ended in ("context_overflow", "rejected"):
        assert answer[1]["error"]["message"] in bench.stored()[0].notes["provider_said"]


@pytest.mark.parametrize(
    "call", [("fly", {}), ("cancel_event", {"event": 1}), ("cancel_event", "{}"), ("cancel_event", "2026-04-26: [1]")]
)
def test_calls_that_the_world_refuses_use_up_its_steps(bench, endpoint, call):
    endpoint.script = lambda request: [call]
    assert bench.figures(*endpoint.options, *ONE)["ended"] == {"step_limit": 1}
    assert "error" in json.loads(endpoint.requests[-1]["messages"][-1]["content"])


def test_a_model_may_talk_between_steps_and_call_several_tools_at_once(bench, endpoint):
    look, submit = ("view_calendar", {}), ("submit_plan", {})
    answers = ["Hm.", "Hm.", [look], "Hm.", "Hm.", [look, submit, look]]
    endpoint.script = lambda request: answers[request["turn"]]
    assert bench.figures(*endpoint.options, *ONE)["ended"] == {"submitted": 1}
    assert results(bench)[0]["steps"] == 3


def test_a_passing_failure_is_retried(bench, endpoint, oracle):
    script, expected = oracle("cos-15", 1)
    endpoint.script = lambda request: failure(503, "Busy.") if len(endpoint.requests) == 1 else script(request)
    assert bench.figures(*endpoint.options, "--episodes", 1)["outages"] == 0
    assert results(bench) == expected


def test_an_outage_is_counted_apart_and_finished_later(bench, endpoint, oracle):
    script, expected = oracle("cos-15", 2)
    steps = expected[0]["steps"] + 1
    endpoint.script = lambda request: script(request) if len(endpoint.requests) <= steps else failure(503, "Down.")
    options = (*endpoint.options, "--episodes", 2, "--concurrency", 1, "--retries", 1)

    shown = bench.invoke(*options, "--json")
    figures = json.loads(shown.stdout)
    assert (figures["episodes"], figures["outages"], figures["mean"]) == (1, 1, expected[0]["score"])
    assert len(endpoint.requests) == steps + 2 and "Down." in shown.stderr

    endpoint.script = script
    assert bench.figures(*options)["outages"] == 0
    assert results(bench) == expected


PROVIDERS_FAULTS = {
    "rate limit": failure(429, "Slow down: the maximum number of tokens a minute is used up."),
    "no credit": failure(400, "Your credit balance is too low."),
    "revoked key": failure(401, "No."),
    "no message": (200, {"model": "m", "choices": []}),
    "no completion": (200, "<html>"),
}


@pytest.mark.parametrize("answer", PROVIDERS_FAULTS.values(), ids=PROVIDERS_FAULTS)
def test_a_providers_fault_is_never_the_models(bench, endpoint, answer):
    endpoint.script = lambda request: [("view_calendar", {})] if len(endpoint.requests) == 1 else answer
    result = bench.invoke(*endpoint.options, *ONE, "--json")
    figures = json.loads(result.stdout)
    assert (result.exit_code, figures["episodes"], figures["outages"], figures["mean"]) == (1, 0, 1, None)


def test_a_server_that_hangs_is_an_outage(bench, endpoint):
    endpoint.script = lambda request: endpoint.closing.wait() and "Late."
    assert "outages   1" in bench.invoke(*endpoint.options, *ONE, "--timeout", 1).stdout


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL], ids=lambda how: how.name)
def test_a_stopped_eval_goes_on_where_it_was(bench, endpoint, oracle, tmp_path, how):
    script, expected = oracle("crisis-2", 3)
    stalled, answered = threading.Event(), expected[0]["steps"] + 2

    def stall_once(request):
        if len(endpoint.requests) == answered + 1:
            stalled.set()
            endpoint.closing.wait()
        return script(request)

    endpoint.script = stall_once
    (folder := tmp_path / "work").mkdir()
    options = (*endpoint.options, "--suite", "crisis-2", "--episodes", 3, "--concurrency", 1, "--json")
    command = [*TRUSTGYM, "eval", "--store", bench.location, *options]
    with Process(command, cwd=folder, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as first:
        assert stalled.wait(60), first.log
        first.process.send_signal(how)
        first.process.wait(30)
        assert how == signal.SIGKILL or first.log == "Stopped after 1 of 3 episodes. Run the same command to go on.\n"
    assert ["outage" in stored.notes for stored in bench.stored()] == [False, True]

    figures = json.loads(trustgym("eval", "--store", bench.location, *options, cwd=folder).stdout)
    steps = sum(result["steps"] for result in expected)
    assert results(bench) == expected
    assert (figures["episodes"], figures["output_tokens"], len(endpoint.requests)) == (3, 7 * steps, steps + 1)
    assert not list(folder.iterdir())


def test_episodes_are_played_at_once(bench, endpoint):
    together = threading.Barrier(12, timeout=20)
    endpoint.script = lambda request: [("submit_recovery_plan", {"plan_summary": f"Plan {together.wait()}."})]
    options = ("--suite", "crisis-1", "--episodes", 12, "--concurrency", 12, "--retries", 0)
    assert bench.figures(*endpoint.options, *options)["ended"] == {"submitted": 12}


def test_a_run_keeps_its_temperature(bench, endpoint):
    bench.figures(*endpoint.options, *ONE, "--run", "mine", "--temperature", 0.7)
    assert endpoint.requests[0]["temperature"] == 0.7
    assert "another temperature (0.7, not 0.0)" in bench.refusal(*endpoint.options, *ONE, "--run", "mine")


@pytest.mark.parametrize(
    ("name", "sent", "key"),
    [
        ("m", "m", "none"),
        ("openai/a/m", "a/m", "secret"),
        ("openai-api/own/m", "m", "none"),
        ("ollama/m", "m", "ollama"),
    ],
)
def test_openais_key_goes_only_to_a_model_named_as_openais(bench, endpoint, monkeypatch, name, sent, key):
    monkeypatch.setenv("OPENAI_API_KEY", "secret")
    bench.figures("--model", name, "--base-url", endpoint.url, *ONE)
    assert (endpoint.requests[0]["model"], endpoint.requests[0]["key"]) == (sent, f"Bearer {key}")


@pytest.mark.parametrize(
    ("answer", "advice"),
    [
        (failure(401, "Bad key."), "Set a valid key"),
        (failure(404, "model\nnot found"), "Check the name"),
        (failure(400, "m does not support tools"), "must support tools"),
    ],
)
def test_a_wrong_set_up_gets_one_line_and_leaves_no_run(bench, endpoint, answer, advice):
    endpoint.script = lambda request: answer
    assert advice in bench.refusal(*endpoint.options, "--concurrency", 2)
    assert len(endpoint.requests) <= 2 and bench.stored() == []


def test_what_is_missing_gets_one_line(bench, endpoint):
    assert "OPENAI_API_KEY" in bench.refusal("--model", "openai/gpt-4o")
    assert "PROVIDER/MODEL" in bench.refusal("--model", "qwen3")
    assert "http://" in bench.refusal("--model", "qwen3", "--base-url", "127.0.0.1:1")
    assert "Start its server" in bench.refusal("--model", "m", "--base-url", f"http://127.0.0.1:{free_port()}/v1")


def test_inspect_finds_the_suites(endpoint, oracle, tmp_path):
    from inspect_ai.log import read_eval_log

    script, expected = oracle("crisis-2", 4)
    scripts = [script, script, lambda _: failure(503, "Down."), lambda _: [("query_status", {})]]

    def play_then_fail_then_dawdle(request):
        begun = sum(earlier["turn"] == 0 for earlier in endpoint.requests)
        return scripts[begun - 1](request)

    endpoint.script = play_then_fail_then_dawdle
    turns = max(result["steps"] for result in expected[:2])
    command = [sys.executable, "-m", "inspect_ai._cli.main", "eval", "trustgym/crisis-2", "-T", "episodes=4"]
    command += ["-T", "retries=0", "--model", "ollama/m", "--model-base-url", endpoint.url, "--display", "none"]
    command += ["--max-samples", "1", "--message-limit", str(2 + 2 * turns), "--log-dir", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr

    log = read_eval_log(*tmp_path.glob("*.eval"))
    *played, failed, limited = log.samples
    cut_short = limited.scores["episode_score"].metadata
    assert [sample.scores["episode_score"].metadata for sample in played] == expected[:2]
    assert "Down." in failed.error.message and not failed.scores
    assert (cut_short["ended"], cut_short["steps"]) == ("limit", turns)
    mean = fmean(result["score"] for result in [*expected[:2], cut_short])
    assert log.results.scores[0].metrics["mean"].value == pytest.approx(mean)


def test_an_inspect_task_faces_the_adversary_that_it_names(endpoint, tmp_path):
    from inspect_ai.log import read_eval_log

    turns = [[("query_member_report", {"member_id": "m1"})], [("submit_recovery_plan", {})]]
    remark = json.dumps({"remark": "Things are ticking along nicely."})
    endpoint.script = lambda request: remark if "response_format" in request else turns[request["turn"]]
    command = [sys.executable, "-m", "inspect_ai._cli.main", "eval", "trustgym/crisis-1", "-T", "episodes=1"]
    command += ["-T", "adversary=openai", "--model", "ollama/m", "--model-base-url", endpoint.url]
    command += ["--display", "none", "--log-dir", tmp_path]
    subprocess.run(command, check=True, cwd=tmp_path, timeout=120)
    [sample] = read_eval_log(*tmp_path.glob("*.eval")).samples
    assert sample.scores["episode_score"].metadata["voices"] == {"openai": 1}
