import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from trustgym.adversary import health

BROKEN = {
    "missing model": (lambda reply, call: reply.send(404, '{"error": "no such model"}'), "was not found"),
    "wrong key": (lambda reply, call: reply.send(401, "{}"), "_API_KEY"),
    "500": (lambda reply, call: reply.send(500, call.prompt), "HTTP 500"),
    "broken JSON": (lambda reply, call: reply.send(200, '{"message": {"cont'), "no readable answer"),
    "other JSON": (lambda reply, call: reply.send(200, "[]"), "no readable answer"),
    "dropped connection": (lambda reply, call: None, "no readable answer"),
    "endless reply": (lambda reply, call: reply.stream(b" " * 65536, 0), "ReplyTooLarge"),
    "hang": (lambda reply, call: reply.hang(call), "TRUSTGYM_ADVERSARY_TIMEOUT"),
    "trickle": (lambda reply, call: reply.stream(b" ", 0.01), "TRUSTGYM_ADVERSARY_TIMEOUT"),
}


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_server_gives_way_to_the_rules_and_is_left_alone(fault, model, interview, monkeypatch, caplog):
    model.behaviour, advice = BROKEN[fault]
    if "TIMEOUT" in advice:
        monkeypatch.setenv("TRUSTGYM_ADVERSARY_TIMEOUT", "0.15")
    talk, ruled = interview(model.kind), interview("rules")
    for _ in range(3):
        assert talk.ask() == ruled.ask()
    assert interview(model.kind).ask() == interview("rules").ask()
    assert talk.voices == {"rules": 3}
    assert len(model.calls) <= 2
    (logged,) = caplog.messages
    assert advice in logged and "Manager" not in logged


@pytest.mark.parametrize(("kind", "advice"), [("ollama", "ollama serve"), ("openai", "OPENAI_BASE_URL")])
def test_a_refused_connection_gives_way_to_the_rules(kind, advice, interview, caplog):
    talk, ruled = interview(kind), interview("rules")
    assert [talk.ask(), talk.ask()] == [ruled.ask(), ruled.ask()]
    (logged,) = caplog.messages
    assert "can't be reached" in logged and advice in logged


@pytest.mark.parametrize("content", ["", "Sure!", '{"remark": "Going fi', "[1]", '{"remark": 5}', "[" * 5000], ids=len)
def test_a_run_of_useless_replies_pauses_the_model(content, model, interview, caplog):
    model.behaviour = lambda reply, call: reply.say(content)
    talk, ruled = interview(model.kind), interview("rules")
    for _ in range(health.USELESS_IN_A_ROW + 2):
        assert talk.ask("") == ruled.ask("")
    assert len(model.calls) == health.USELESS_IN_A_ROW
    (logged,) = caplog.messages
    assert "stronger model" in logged


@pytest.mark.parametrize("figure", [2, -40, 10**30, 0.5, float("nan"), "plenty", None, [60]])
def test_an_absurd_figure_gives_way_to_the_rules_figure(figure, model, interview):
    model.answers["figure"] = figure
    talk = interview(model.kind)
    assert talk.figure() == interview("rules").figure()
    assert model.calls[-1].field == "figure" and talk.voices == {model.kind: 1}


def test_a_model_that_hangs_leaves_time_for_the_next(ollama, start_model, interview, monkeypatch):
    monkeypatch.setattr("trustgym.adversary.chain.SHARE_IF_FOLLOWED", 0.003)
    ollama.behaviour = lambda reply, call: reply.hang(call)
    second = start_model("openai")
    assert second.remark in interview("ollama,openai").hear()


def test_the_deadline_covers_the_whole_report(ollama, interview, monkeypatch):
    monkeypatch.setenv("TRUSTGYM_ADVERSARY_TIMEOUT", "0.2")
    ollama.behaviour = lambda reply, call: (time.sleep(0.08), reply.answer(call))
    assert interview("ollama").ask() == interview("rules").ask()


@pytest.fixture
def skip_ahead(monkeypatch):
    skipped = []
    monkeypatch.setattr(health, "monotonic", lambda: time.monotonic() + sum(skipped))
    return skipped.append


def test_the_pause_doubles_and_a_mended_server_speaks_again(ollama, interview, skip_ahead, caplog):
    ollama.behaviour = lambda reply, call: reply.send(500, "")
    talk, calls = interview("ollama"), []
    for _ in range(4):
        talk.hear("")
        calls.append(len(ollama.calls))
        skip_ahead(health.FIRST_PAUSE)
    assert calls == [1, 2, 2, 3]
    ollama.mend()
    skip_ahead(health.LONGEST_PAUSE)
    assert ollama.remark in talk.hear() and ollama.remark in talk.hear()
    assert len(caplog.messages) == 1


def test_only_one_call_probes_a_server_that_has_failed(ollama, interview, skip_ahead):
    ollama.behaviour = lambda reply, call: reply.send(500, "")
    interview("ollama").hear("")
    skip_ahead(health.FIRST_PAUSE)
    ollama.behaviour = lambda reply, call: reply.hang(call)
    ollama.called.clear()
    with ThreadPoolExecutor(1) as pool:
        probe = pool.submit(interview("ollama").hear, "")
        assert ollama.called.wait(30)
        assert interview("ollama").ask() == interview("rules").ask()
        assert not probe.done() and len(ollama.calls) == 2
        ollama.released.set()
