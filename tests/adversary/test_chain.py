import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import trustgym
from trustgym.adversary.chain import Adversary
from trustgym.worlds.errors import CallError


@pytest.mark.parametrize(
    ("chain", "settings", "name"),
    [
        ("rules", {"MODEL": "big"}, "rules"),
        ("ollama", {}, "ollama:qwen2.5:3b"),
        ("ollama, rules", {"MODEL": "big"}, "ollama:big"),
        ("openai", {"MODEL": "big"}, "openai:big"),
        ("ollama,openai", {"MODEL": "big"}, "ollama:big,openai:gpt-4o-mini"),
        ("openai,ollama", {"MODEL": "big", "OPENAI_MODEL": "far"}, "openai:far,ollama:big"),
    ],
)
def test_the_name_tells_models_apart(chain, settings, name, monkeypatch):
    for setting, value in settings.items():
        monkeypatch.setenv(f"TRUSTGYM_ADVERSARY_{setting}", value)
    adversary = Adversary(chain)
    assert (adversary.name, adversary.waits) == (name, name != "rules")


@pytest.mark.parametrize("chain", ["", "gpt", "rules,ollama", "ollama,ollama", "ollama,", None])
def test_a_wrong_chain_names_the_choices(chain):
    with pytest.raises(CallError, match="rules, ollama, openai"):
        trustgym.make("crisisops", adversary=chain)


@pytest.mark.parametrize("seconds", ["0", "-1", "60", "nan", "soon"])
def test_the_time_out_stays_below_a_minute(seconds, monkeypatch):
    monkeypatch.setenv("TRUSTGYM_ADVERSARY_TIMEOUT", seconds)
    with pytest.raises(CallError, match="TRUSTGYM_ADVERSARY_TIMEOUT"):
        Adversary("ollama")


def test_openai_needs_a_key_or_an_address(monkeypatch):
    monkeypatch.delenv("OPENAI_BASE_URL")
    with pytest.raises(CallError, match="OPENAI_API_KEY"):
        Adversary("openai")


def test_making_one_loads_no_client(ollama):
    code = "import sys, trustgym; trustgym.make('crisisops', adversary='ollama,openai'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"ollama", "httpx"} & set(loaded) and not ollama.calls


def test_the_model_chooses_the_words_and_the_figure(model, interview):
    assert model.remark in interview(model.kind).hear()
    assert interview(model.kind).figure() == interview("rules").figure() + 1
    assert {(call.path, call.body["model"]) for call in model.calls} == {
        ("/api/chat", "qwen2.5:3b") if model.kind == "ollama" else ("/v1/chat/completions", "gpt-4o-mini")
    }


def test_the_model_is_reminded_of_what_it_said(ollama, interview):
    talk = interview("ollama")
    first = talk.hear()
    talk.hear()
    assert ollama.calls[-1].field == "remark" and first in ollama.calls[-1].prompt


def test_a_key_spends_nothing_unless_openai_is_named(start_model, interview, monkeypatch, caplog):
    paid = start_model("openai")
    monkeypatch.setenv("OPENAI_API_KEY", "key-of-this-test")
    for chain in ("rules", "ollama"):
        assert paid.remark not in interview(chain).hear()
    assert not paid.calls

    talk = interview("ollama,openai")
    talk.hear()
    assert talk.voices == {"openai": 1}
    assert {call.authorization for call in paid.calls} == {"Bearer key-of-this-test"}
    assert b"key-of-this-test" not in pickle.dumps(talk.env) + caplog.text.encode()


def test_the_second_model_is_not_called_while_the_first_speaks(ollama, start_model, interview, monkeypatch):
    paid = start_model("openai")
    monkeypatch.setenv("OPENAI_API_KEY", "key-of-this-test")
    assert ollama.remark in interview("ollama,openai").hear()
    assert not paid.calls and {call.authorization for call in ollama.calls} == {None}


def test_pickled_copies_speak_from_many_threads_at_once(ollama, interview, monkeypatch):
    monkeypatch.setattr("trustgym.adversary.health.FIRST_PROBE_GRACE", 30)
    talk = interview("ollama")
    frozen, action = pickle.dumps(talk.env), {"action_type": "query_member_report", "member_id": talk.liar}
    with ThreadPoolExecutor(8) as pool:
        steps = list(pool.map(lambda _: pickle.loads(frozen).step(action), range(8)))
    assert all(ollama.remark in step.observation["result"]["statement"] for step in steps)


async def test_it_speaks_inside_a_running_event_loop(ollama, interview):
    assert ollama.remark in interview("ollama").hear()
