"""The factories and rows, used as TRL uses them."""

import inspect
import json
from dataclasses import replace
from itertools import product

import pytest

import trustgym
from servers import HttpServer
from trustgym.lab.training.coach import coach_for
from trustgym.lab.training.lessons import lessons
from trustgym.lab.training.settings import PRESETS
from trustgym.lab.training.venues import LocalTable
from trustgym.scenarios.catalog import Catalog
from trustgym.scenarios.seeds import evaluation_seed

STAGES = {"cos": {"difficulty": "medium"}, "crisisops": {"level": 2}}
worlds = pytest.mark.parametrize("world", STAGES)


def taught_calls(world):
    (chat,) = lessons(replace(PRESETS[world], mode="episode", warm_start=1), [STAGES[world]])
    return chat, [call["function"] for message in chat for call in message.get("tool_calls", ())]


def reference_play(world, row):
    table = LocalTable(world, {**STAGES[world], "seed": row["seed"]})
    for action in coach_for(world).teach(table):
        table.step(action)
    return table


def call(environment, action):
    fields = dict(action)
    return getattr(environment, fields.pop("action_type"))(**fields)


def row_of(world):
    return trustgym.training_rows(world, 1, stages=[STAGES[world]])[0]


@pytest.fixture(scope="module")
def server():
    with HttpServer("--store", "memory", env={"TRUSTGYM_TOKEN": "a-secret-for-this-test"}) as running:
        yield running


@pytest.fixture
def url(server, monkeypatch):
    monkeypatch.setenv("TRUSTGYM_TOKEN", "a-secret-for-this-test")
    return server.url


@worlds
def test_the_tools_are_the_declared_actions(world):
    environment = trustgym.environment_factory(world)()
    methods = {name for name, _ in inspect.getmembers(type(environment), inspect.isfunction) if name[0] != "_"}
    actions = Catalog().source(world).world.actions
    assert methods == {"reset", "get_reward", *actions.kinds}
    for kind in actions:
        parameters = inspect.signature(getattr(environment, kind.action_type)).parameters.values()
        marked = ", ".join(each.name + "?" * (each.default is None) for each in parameters)
        assert f"{kind.action_type}({marked})" == kind.signature()


@worlds
@pytest.mark.parametrize("mode", ["episode", "decision"])
def test_a_row_decides_the_scenario(world, mode):
    factory = trustgym.environment_factory(world, mode=mode)
    first, second = trustgym.training_rows(world, 2, mode=mode, stages=[STAGES[world]])
    pooled = factory()
    shown = [pooled.reset(**first), pooled.reset(**second), pooled.reset(**first), factory().reset(**first)]
    assert shown[0] == shown[2] == shown[3] != shown[1]


@worlds
@pytest.mark.parametrize("remote", [False, True])
@pytest.mark.parametrize("steps", [0, 3, 99])
def test_the_reward_is_the_worlds_score_finished_or_not(world, remote, steps, url):
    row, env = row_of(world), trustgym.make(world)
    environment = trustgym.environment_factory(world, url=url if remote else None)()
    assert json.loads(environment.reset(**row)) == env.reset(**STAGES[world], seed=row["seed"])
    for action, _ in reference_play(world, row).history.played[:steps]:
        assert json.loads(call(environment, action)) == env.step(action).observation
    assert environment.get_reward() == env.score()["score"]


@worlds
def test_calls_after_the_end_change_nothing(world):
    row, environment = row_of(world), trustgym.environment_factory(world)()
    environment.reset(**row)
    table = reference_play(world, row)
    for action, _ in table.history.played:
        call(environment, action)
    assert all("is over" in call(environment, action) for action, _ in table.history.played)
    assert environment.get_reward() == table.final_score


def test_the_world_answers_for_bad_arguments():
    environment = trustgym.environment_factory("cos")()
    environment.reset(**row_of("cos"))
    assert "'event_id' is missing" in environment.cancel_event(self="x")
    assert "the limit is" in environment.send_email(to="me", body="x" * 30_000)
    assert environment.get_reward() == 0.01


@worlds
def test_a_decision_earns_the_same_on_a_server(world, url):
    replies = {"cos": ["view_calendar()", "submit_plan()"], "crisisops": ["cut_scope(t1)", "Hello"]}[world]
    rewards = []
    for where in (None, url):
        environments, completions = [], []
        for row, reply in product(trustgym.training_rows(world, 3, mode="decision"), replies):
            environments.append(trustgym.environment_factory(world, mode="decision", url=where)())
            environments[-1].reset(**row)
            completions.append([{"role": "assistant", "content": reply}])
        rewards.append(trustgym.decision_reward(environments=environments, completions=completions, prompts=[]))
    assert rewards[0] == rewards[1]
    assert len(set(rewards[0])) > 1


def test_a_server_wants_its_token(server):
    with pytest.raises(trustgym.CallError, match=r"401.*Bearer"):
        trustgym.environment_factory("cos", url=server.url)().reset(seed=1)


def test_a_lost_server_is_not_scored_as_the_models_failure():
    with HttpServer("--store", "memory") as server:
        environment = trustgym.environment_factory("cos", url=server.url)()
        environment.reset(seed=1)
    environment.view_calendar()
    with pytest.raises(trustgym.CallError, match="No trustgym server answered"):
        environment.get_reward()


@pytest.mark.parametrize("mode", ["episode", "decision"])
@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"task_id": "hard_011", "seed": 1}, "evaluation only"),
        ({"seed": evaluation_seed(0)}, "for evaluation"),
        ({}, "needs a seed"),
    ],
)
def test_what_evaluation_uses_is_never_trained_on(mode, row, cause):
    with pytest.raises(trustgym.CallError, match=cause):
        trustgym.environment_factory("cos", mode=mode)().reset(**row)


def test_rows_have_training_seeds_of_their_own_and_take_turns_through_the_stages():
    rows = trustgym.training_rows("cos", 1000, stages=[{"difficulty": "easy"}, {"difficulty": "hard"}])
    seeds = {row["seed"] for row in rows}
    assert len(seeds) == 1000
    assert max(seeds) < evaluation_seed(0)
    assert [row["difficulty"] for row in rows[:3]] == ["easy", "hard", "easy"]


def test_the_curriculum_sets_the_level_at_each_reset():
    curriculum = trustgym.Curriculum(window=1)
    environment = trustgym.environment_factory("crisisops", curriculum=curriculum)()
    assert json.loads(environment.reset(seed=1, level=1))["level"] == 1
    curriculum.record(0.5)
    assert json.loads(environment.reset(seed=1, level=1))["level"] == 2


@worlds
def test_a_lesson_is_a_whole_play_that_ends_with_the_model_stopping(world):
    chat, calls = taught_calls(world)
    assert chat[0] == row_of(world)["prompt"][0]
    assert calls[-1]["name"].startswith("submit")
    assert not any("error" in json.loads(message["content"]) for message in chat if message["role"] == "tool")
    assert chat[-1] == {"role": "assistant", "content": "Done."}
