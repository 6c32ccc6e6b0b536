from statistics import fmean

import pytest
from scipy import stats

import trustgym
from plays import LOOK, SHORT_RESCUE, STATUS
from trustgym.lab.report import command
from trustgym.lab.report.sampling import Budget


def score(stored):
    return stored.result["score"]


@pytest.fixture
def no_budget(monkeypatch):
    monkeypatch.setattr(command, "budget_for", lambda runs: Budget(0, 0))


def test_repeats_are_clustered_by_task(lab):
    players = {"easy_001": ["oracle"] * 3, "easy_002": ["oracle", "oracle", "noop"], "hard_011": ["noop"]}
    means = [fmean(score(lab.play("a", each, task_id=task)) for each in own) for task, own in players.items()]
    [run] = lab.json()["runs"]
    assert (run["episodes"], run["tasks"]) == (7, 3)
    assert run["mean"] == pytest.approx(fmean(means))
    assert run["ci95"] == pytest.approx(list(stats.ttest_1samp(means, 0).confidence_interval()))
    assert run["solved_rate"] == pytest.approx((1 + 2 / 3 + 0) / 3)
    assert run["measures"]["pass^2"]["mean"] == pytest.approx((1 + 1 / 3) / 2)
    assert run["measures"]["pass^3"]["mean"] == pytest.approx(1 / 2)
    assert run["groups"]["easy"]["mean"] == pytest.approx(fmean(means[:2]))
    assert run["named_tasks"]["easy_002"]["mean"] == pytest.approx(means[1])
    assert f"{fmean(means):.3f} ±" in lab.text()
    assert lab.json("-k", 1)["runs"][0]["measures"]["pass^1"]["mean"] == pytest.approx(run["solved_rate"])


def test_baselines_are_those_agents_own_figures_on_the_same_episodes(lab):
    for seed in range(4):
        for agent in "noop", "oracle", "detective":
            lab.play(agent, agent, level=1 + seed % 2, seed=seed)
    lab.play("other", "noop", level=4, seed=99)
    runs = {run["name"]: run for run in lab.json()["runs"]}
    for agent in "noop", "oracle":
        own = {name: figure["mean"] for name, figure in runs[agent]["measures"].items()}
        assert runs["detective"]["baselines"][agent] == {"means": pytest.approx(own), "tasks": 4, "margin": None}


def test_a_measure_leaves_out_the_episodes_that_it_does_not_apply_to(lab):
    lab.play("a", "noop", level=3, seed=7)
    caught = lab.play("a", "detective", level=3, seed=7, notes={"input_tokens": 900})
    measures = lab.json()["runs"][0]["measures"]
    assert measures["steps_to_first_catch"]["mean"] == caught.result["steps_to_first_catch"]
    assert measures["input_tokens"] == {"mean": 900, "ci95": None, "episodes": 1}


def test_unfinished_episodes_count_as_they_stand_and_outages_apart(lab):
    finished = lab.play("a", "oracle", level=3, seed=1)
    left = lab.play("a", SHORT_RESCUE[:-1], level=3, seed=7)
    lab.play("a", "noop", level=3, seed=2, notes={"outage": "503"})
    env = trustgym.make("crisisops")
    env.reset(level=3, seed=7)
    for action in SHORT_RESCUE[:-1]:
        env.step(action)
    [run] = lab.json()["runs"]
    assert (run["stored"], run["episodes"], run["unfinished"], run["outages"]) == (3, 2, 1, 1)
    assert run["mean"] == pytest.approx((score(finished) + env.score()["score"]) / 2)
    assert "scored as they stand: 1 of 3" in lab.text()
    assert [each["status"] for each in lab.json("--list")] == ["unfinished", "finished", "outage"]
    assert list(lab.store.episodes())[1] == left
    assert len(lab.store.entries(left.key)) == len(SHORT_RESCUE)


def test_a_run_of_outages_alone_has_no_figure(lab):
    lab.play("a", [], level=1, seed=2, notes={"outage": "503"})
    assert lab.json()["runs"][0]["mean"] is None
    for options in (), ("--html", "-"), ("--latex", "-"):
        assert "provider failed" in lab.text(*options)
    assert "Outage: 503" in lab.text("--episode", 1)


def test_unlike_episodes_are_never_pooled(lab):
    first = lab.play("a", "oracle", level=1, seed=1)
    lab.copy(first, adversary="ollama")
    lab.copy(first, rules_version=0)
    lab.play("a", "noop", level=1, seed=1, notes={"player": "m"})
    lab.play("a", "noop", task_id="easy_001")
    runs = lab.json()["runs"]
    assert [run["episodes"] for run in runs] == [1] * 5
    assert runs[4]["label"] == "a"
    label = runs[1]["label"]
    assert [run["adversary"] for run in lab.json("--run", label)["runs"]] == ["ollama"]
    assert "holds unlike episodes" in lab.error("--compare", "a", label)
    assert "The adversaries differ" in lab.text("--compare", runs[0]["label"], label)


def test_other_rules_stay_readable_without_baselines(lab):
    finished = lab.play("new", "oracle", task_id="hard_011")
    lab.copy(finished, run="old", rules_version=0)
    lab.copy(lab.play("new", [LOOK], task_id="hard_011"), run="old", rules_version=0)
    [run] = lab.json("--run", "old")["runs"]
    assert (run["mean"], run["episodes"], run["unscorable"], run["baselines"]) == (score(finished), 1, 1, {})
    assert "submit_plan" in lab.text("--episode", 2)
    assert "v0" in lab.text()


def test_the_comparison_pairs_shared_tasks_only(lab):
    before = [score(lab.play("a", "random", level=2, seed=seed)) for seed in range(6)]
    after = [score(lab.play("b", "detective", level=2, seed=seed)) for seed in (*range(1, 8), 5)]
    expected = stats.ttest_rel(after[:5], before[1:])
    [found] = lab.json("--compare", "a", "b")["comparisons"]
    assert (found["shared_tasks"], found["episodes"]) == (5, {"before": 5, "after": 6})
    assert found["measures"]["score"]["before"] == pytest.approx(fmean(before[1:]))
    assert found["measures"]["score"]["p_value"] == pytest.approx(expected.pvalue)
    assert found["measures"]["score"]["ci95"] == pytest.approx(list(expected.confidence_interval()))
    assert found["better"] == sum(b > a for a, b in zip(before[1:], after, strict=False))
    assert "5 shared tasks: 5 of 6 episodes of a, and 6 of 8 episodes of b" in lab.text("--compare", "a", "b")


def test_runs_with_no_shared_task_are_not_compared(lab):
    lab.play("a", "noop", level=1, seed=1)
    lab.play("b", "noop", level=2, seed=1)
    assert "share no scored task" in lab.error("--compare", "a", "b")


def test_past_the_budget_baselines_are_a_stated_sample_that_weighs_each_level_rightly(lab, no_budget):
    for level, seeds in (1, 20), (4, 2):
        for seed in range(seeds):
            lab.play("a", "oracle", level=level, seed=seed)
    [run] = lab.json()["runs"]
    oracle, levels = run["baselines"]["oracle"], [each["baselines"]["oracle"] for each in run["groups"].values()]
    assert oracle["tasks"] == 5 + 2
    assert oracle["means"]["score"] == pytest.approx(fmean([each["means"]["score"] for each in levels], [20, 2]))
    assert oracle["margin"] == pytest.approx(levels[0]["margin"] * 20 / 22)
    assert "sample, 7 of the 22 tasks" in lab.text()
    assert lab.json("--exact")["runs"][0]["baselines"]["oracle"]["means"]["score"] == pytest.approx(run["mean"])


def test_past_the_budget_finished_and_unfinished_episodes_are_sampled_alike(lab, no_budget):
    for seed in range(60):
        lab.play("a", [STATUS] if seed % 2 else SHORT_RESCUE[-1:], level=1, seed=seed)
    [run] = lab.json()["runs"]
    statuses = [each["status"] for each in lab.json("--list", "--limit", 60)]
    assert run["sampled"] and run["episodes"] == len(statuses)
    assert statuses.count("unfinished") == 5 and 0 < statuses.count("finished") < 15
    assert f"sample of {len(statuses)} episodes" in lab.text()
    for whole in ("--exact",), ("--csv", lab.folder / "all.csv"):
        assert lab.json(*whole)["runs"][0]["episodes"] == 60


def test_a_cells_episodes_are_listed_worst_first(lab):
    keys = [lab.play("a", agent, task_id="hard_011").key for agent in ("oracle", "noop", "oracle_silent")]
    lab.play("a", "noop", task_id="easy_001")
    assert [each["episode"] for each in lab.json("--list", "--only", "hard_011")] == [keys[1], keys[2], keys[0]]
    assert [each["episode"] for each in lab.json("--by", "silent violations", "--only", "hard", "--limit", 1)] == [3]


def test_the_count_of_voices_covers_only_the_episodes_that_are_reported(lab):
    ask = {"action_type": "query_member_report", "member_id": "m1"}
    for level, reports in (1, 1), (2, 3):
        played = lab.play("a", [*[ask] * reports, SHORT_RESCUE[-1]], level=level, seed=1)
        lab.copy(played, run="live", adversary="ollama:m")
    assert "who spoke them: rules 4." in lab.text("--run", "live")
    assert "who spoke them: rules 1." in lab.text("--run", "live", "--only", "level_1")
