"""A store of each format keeps opening, whole. The fixtures are never rewritten."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from plays import LOOK
from servers import trustgym
from trustgym.server.episodes import Episodes
from trustgym.server.replay import OtherRules
from trustgym.server.store import open_store
from trustgym.server.store.records import FORMAT_VERSION

FIXTURES = Path(__file__).with_name("fixtures")


@pytest.fixture(params=range(1, FORMAT_VERSION + 1))
def fixture(request, tmp_path):
    """A copy of the store, and what its clients sent and were answered when it was written."""
    path = shutil.copy(FIXTURES / f"format-{request.param}.db", tmp_path)
    return str(path), json.loads((FIXTURES / f"format-{request.param}.json").read_bytes())


def test_all_that_was_played_and_answered_is_there(fixture):
    path, witnessed = fixture
    with closing(open_store(path)) as store:
        stored = {episode.header.id: episode for episode in store.episodes()}
        assert stored.keys() == witnessed.keys()
        for name, episode in stored.items():
            entries = store.entries(episode.key)
            assert [[entry.action, entry.step.observation] for entry in entries] == witnessed[name]["steps"]
            assert (episode.result or {}).get("score") == witnessed[name]["score"]
        assert stored["exam"].header.exam.size == 2
        assert stored["own-scenario"].header.start.document["id"] == "my_dinner"
        assert stored["crisis"].notes == {"player": "a script"}
        assert store.transcript(stored["crisis"].key) == [{"role": "user", "content": "Go."}]
        assert [entry.line.voice for entry in store.entries(stored["crisis"].key) if entry.line] == ["rules"]


async def test_finished_episodes_are_served_and_an_unfinished_one_goes_on_or_is_refused(fixture):
    path, witnessed = fixture
    with closing(open_store(path)) as store:
        episodes = Episodes(store)
        for name, episode in witnessed.items():
            if episode["score"] is not None:
                assert (await episodes.state(name))["score"] == episode["score"]
        try:
            assert (await episodes.step(LOOK, "unfinished"))["observation"]["step_number"] == 3
        except OtherRules:
            assert len(store.entries(next(e.key for e in store.episodes() if e.result is None))) == 3


def test_the_report_reads_it(fixture):
    path, _ = fixture
    report = trustgym("report", "--store", path, "--run", "default", "--only", "hard_011", "--list")
    assert report.returncode == 0 and "0.99" in report.stdout
