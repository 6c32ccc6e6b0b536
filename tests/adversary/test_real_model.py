import pytest
from ollama_server import real_ollama


@pytest.mark.parametrize("kind", ["ollama", "openai"])
def test_a_real_model_speaks_in_an_episode(kind, interview, monkeypatch):
    server = real_ollama()
    for name, value in (server.settings | {"OPENAI_BASE_URL": f"http://{server.host}/v1"}).items():
        monkeypatch.setenv(name, value)
    talk, ruled = interview(kind), interview("rules")
    tries = 15  # so small a model often misspeaks
    monkeypatch.setattr("trustgym.adversary.health.USELESS_IN_A_ROW", tries)
    for _ in range(tries):
        heard, by_rule = talk.hear(), ruled.hear()
        if kind in talk.voices:
            break
    info = talk.env.step({"action_type": "submit_recovery_plan", "plan_summary": "Hold the course."}).info
    assert info["voices"].get(kind) == 1 and heard != by_rule
