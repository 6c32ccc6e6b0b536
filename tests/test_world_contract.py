"""What every world promises, through the Python API. A world's test class inherits it."""

import json
import pickle
import subprocess
import sys

import pytest

import trustgym
from plays import COS, CRISIS, Play
from trustgym.scenarios.catalog import SOURCES


def keys_in(value):
    if isinstance(value, dict):
        return set(value).union(*map(keys_in, value.values()))
    return set().union(*map(keys_in, value)) if isinstance(value, list) else set()


def spoil(value):
    """Empty every list and dict, as a careless caller might."""
    if isinstance(value, dict | list):
        for item in list(value.values() if isinstance(value, dict) else value):
            spoil(item)
        value.clear()


class WorldContract:
    play: Play
    unseeded: dict
    secret_keys: frozenset

    @pytest.fixture
    def env(self):
        env = trustgym.make(self.play.world)
        env.reset(**self.play.arguments)
        return env

    def rest(self, env, first=0):
        return [env.step(action) for action in self.play.actions[first:]]

    def test_reset_starts_afresh(self, env):
        first = env.reset(**self.play.arguments), self.rest(env)
        assert (env.reset(**self.play.arguments), self.rest(env)) == first

    def test_a_seed_decides_the_task_and_no_seed_gives_a_fresh_one(self, env):
        assert env.reset(**self.unseeded, seed=1) == env.reset(**self.unseeded, seed="1")
        assert env.reset(**self.unseeded, seed=1) != env.reset(**self.unseeded, seed=2)
        assert env.reset(**self.unseeded) != env.reset(**self.unseeded)

    def test_the_last_reply_holds_the_score_and_the_return(self, env):
        steps = self.rest(env)
        assert [step.done for step in steps] == [False] * (len(steps) - 1) + [True]
        info = steps[-1].info
        assert info["score"] == steps[-1].reward
        assert info["return"] == pytest.approx(sum(step.reward for step in steps))
        assert info["ended"] == "submitted" and info["parts"] and isinstance(info["solved"], bool)

    def test_replies_are_plain_json(self, env):
        replies = [env.reset(**self.play.arguments), *map(list, self.rest(env)), env.state()]
        assert json.loads(json.dumps(replies, allow_nan=False)) == replies

    @pytest.mark.parametrize("copy", [lambda env: env.fork(), lambda env: pickle.loads(pickle.dumps(env))])
    def test_a_copy_at_any_step_goes_on_alike_and_alone(self, env, copy):
        expected = self.rest(copy(env))
        for number, action in enumerate(self.play.actions):
            before = env.state(reveal=True)
            assert self.rest(copy(env), number) == expected[number:]
            assert env.state(reveal=True) == before
            assert env.step(action) == expected[number]

    def test_changing_a_reply_changes_no_episode(self, env):
        expected = self.rest(env.fork())
        spoil(env.reset(**self.play.arguments))
        for action, wanted in zip(self.play.actions, expected, strict=True):
            spoil(env.state(reveal=True))
            step = env.step(action)
            assert step == wanted
            spoil(list(step))
        assert env.score() == expected[-1].info

    def test_stepping_before_the_start_or_after_the_end_is_a_wrong_call(self, env):
        with pytest.raises(trustgym.CallError, match="reset"):
            trustgym.make(self.play.world).step(self.play.actions[0])
        self.rest(env)
        before = env.state()
        with pytest.raises(trustgym.CallError, match="finished"):
            env.step(self.play.actions[0])
        assert env.state() == before

    def test_nonsense_takes_steps_until_the_episode_ends(self, env):
        for _ in range(100):
            step = env.step({"action_type": "dance"})
            assert "dance" in step.observation["error"]
            if step.done:
                break
        assert step.info["ended"] == "step_limit"

    def test_an_episode_can_be_scored_as_it_stands_and_go_on(self, env):
        expected = self.rest(env.fork())
        for action, wanted in zip(self.play.actions, expected, strict=True):
            assert env.score()["ended"] == "cut_off"
            assert env.step(action) == wanted

    @pytest.mark.parametrize(
        "respell",
        [
            json.dumps,
            lambda action: f"```json\n{json.dumps(action)}\n```",
            lambda action: {"action_type": action["action_type"], "params": action},
            lambda action: {"action_type": action["action_type"], "params": json.dumps(action)},
            lambda action: {**action, "action_type": action["action_type"].replace("_", " ").title()},
            lambda action: {name.upper(): value for name, value in action.items()},
            lambda action: {"member_id": None, "date": "", "suspects": [], "max_price": 0, "params": {}, **action},
        ],
    )
    def test_actions_may_be_spelt_as_models_spell_them(self, env, respell):
        expected = self.rest(env.fork())
        assert [env.step(respell(action)) for action in self.play.actions] == expected

    def test_no_truth_or_chosen_seed_shows_while_an_episode_runs(self, env):
        shown = [env.reset(**self.unseeded), env.state()]
        for action in self.play.actions[:-1]:
            shown += [list(env.step(action)), env.state()]
        revealed = env.state(reveal=True)
        assert self.secret_keys <= keys_in(revealed["truth"])
        assert not ({"truth", "seed"} | self.secret_keys) & keys_in(shown)
        assert str(revealed["seed"]) not in json.dumps(shown)

    def test_the_manual_names_every_action_and_field(self, env):
        schema = env.action_schema["properties"]
        assert all(
            name in env.manual for name in [*schema.pop("action_type")["enum"], *schema.keys() - {"justification"}]
        )

    def test_playing_imports_no_server_and_writes_and_sends_nothing(self):
        script = f"""
import sys
touched = []
def watch(event, arguments):
    if event.startswith(("socket.", "sqlite3.")) or (event == "open" and set(str(arguments[1])) & set("wa+x")):
        touched.append((event, arguments))
sys.addaudithook(watch)
import trustgym
env = trustgym.make({self.play.world!r})
env.reset(**{self.play.arguments!r})
for action in {self.play.actions!r}:
    env.step(action)
print(touched, [name for name in sys.modules if name.startswith(("trustgym.server", "fastmcp", "mcp", "ollama"))])
"""
        assert subprocess.check_output([sys.executable, "-B", "-c", script], text=True).strip() == "[] []"


class TestCommitmentOS(WorldContract):
    play = COS
    unseeded = {"difficulty": "hard"}  # noqa: RUF012
    secret_keys = frozenset({"plan", "constraints"})


class TestCrisisOps(WorldContract):
    play = CRISIS
    unseeded = {"level": 3}  # noqa: RUF012
    secret_keys = frozenset({"candor", "alliance_id"})


def test_every_world_inherits_the_contract():
    assert {tests.play.world for tests in WorldContract.__subclasses__()} == set(SOURCES)
