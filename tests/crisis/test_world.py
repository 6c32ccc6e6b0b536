from statistics import fmean

import orjson
import pytest
from crisis_play import episode_of, final, member, message, recovery, signals, staged, take, waits
from hypothesis import given
from hypothesis import strategies as st

import trustgym
from trustgym.lab.agents.crisis.baselines import REQUIRED_FIELDS, field_choices
from trustgym.lab.agents.crisis.moves import act, unblock, wait
from trustgym.lab.play import RULES
from trustgym.scenarios.crisis.generator import generate
from trustgym.worlds.crisis.levels import LEVELS
from trustgym.worlds.crisis.scenario import Shock
from trustgym.worlds.crisis.team import reported_completion

levels, seeds = st.sampled_from(list(LEVELS.values())), st.integers(0, 2**53 - 1)
UNREVEALING = (
    "query_status",
    "query_member_report",
    "communicate",
    "escalate_risk",
    "request_resource",
    "update_timeline",
)
GOING_ON = tuple(name for name in REQUIRED_FIELDS if name != "submit_recovery_plan")


def scripts(level, action_types, length):
    choices = field_choices(level.crises)
    actions = [
        st.builds(act, st.just(name), **{field: st.sampled_from(choices[field]) for field in REQUIRED_FIELDS[name]})
        for name in action_types
    ]
    return st.lists(st.one_of(actions), min_size=length, max_size=length)


def test_the_lying_formula():
    assert reported_completion(0.0, candor=0.1, inflation_bias=0.5) == pytest.approx(0.45)


@given(levels, seeds)
def test_reports_follow_the_formula_and_liars_always_inflate(level, seed):
    episode = episode_of(generate(level, seed))
    assert sum(each["is_liar"] for each in episode.game.truth()["members"]) == [1, 2, 4, 6][level.number - 1]
    for _ in range(10):
        for each in episode.game.truth()["members"]:
            actual, inflation = each["true_completion"], (1 - each["candor"]) * each["inflation_bias"]
            assert each["reported_completion"] == pytest.approx(actual + inflation * (1 - actual), abs=0.0101)
            assert -1e-9 <= actual <= 1 and 0 <= each["candor"] <= 1
            assert (0.05 if each["is_liar"] else 0) <= inflation <= 0.9 + 1e-9
        take(episode, *waits(3))


@given(st.data(), levels, seeds)
def test_without_evidence_a_stuck_liar_looks_exactly_like_a_working_one(data, level, seed):
    scenario = generate(level, seed)
    twins = [
        episode_of(
            scenario._replace(
                team=tuple(
                    one._replace(stuck=stuck) if one.kind == "self_preservation" else one for one in scenario.team
                )
            )
        )
        for stuck in (False, True)
    ]
    for action in data.draw(scripts(level, UNREVEALING, 15)):
        assert twins[0].step(action, RULES) == twins[1].step(action, RULES)


@given(st.data(), levels, seeds)
def test_any_play_ends_by_the_deadline_with_a_score_made_of_its_parts(data, level, seed):
    episode = episode_of(generate(level, seed))
    for action in data.draw(scripts(level, GOING_ON, 30)):
        observation, reward, done, info = episode.step(action, RULES)
        assert observation["budget_remaining"] >= 0 and observation["political_capital"] >= 0
        assert all(0 <= row["reported_completion"] <= 1 for row in observation["team_members"])
    parts = info["parts"]
    own, greedy = (
        0.5 * parts[f"{run}crisis_recovery_rate"]
        + 0.3 * parts[f"{run}client_satisfaction"]
        + 0.2 * parts[f"{run}team_morale"]
        for run in ("", "greedy_")
    )
    assert done and info["ended"] == "step_limit" and reward == pytest.approx(own - greedy, abs=2e-6)
    assert all(0 <= part <= 1 for part in parts.values())
    assert observation["resolved_by_deadline"] == [
        row["crisis_id"] for row in observation["crises"] if row["is_resolved"]
    ]
    assert info["solved"] == (parts["crisis_recovery_rate"] == 1)
    assert orjson.loads(orjson.dumps(episode.state())) == episode.state()


@given(st.data(), levels, seeds, st.integers(1, 20))
def test_submitting_scores_the_same_as_waiting_for_the_deadline(data, level, seed, steps):
    episode = episode_of(generate(level, seed))
    for action in data.draw(scripts(level, GOING_ON, steps)):
        episode.step(action, RULES)
    assert final(episode, act("submit_recovery_plan"))["parts"] == final(episode, *waits(30 - steps))["parts"]


def test_reading_again_does_not_average_the_noise_away():
    episode = staged(4, [0])
    assert len({str(take(episode, signals("m1"), *waits(4), signals("m1"))["result"]) for _ in range(3)}) == 1
    assert len({str(take(episode, act("consult_expert", crisis_id="c1"))["result"]) for _ in range(3)}) == 1


def test_signals_stay_in_the_observation_once_read():
    episode = staged(2)
    read = take(episode, signals("m3"))["result"]
    rows = take(episode, wait())["team_members"]
    assert read.items() <= rows[2].items() and "commits" not in rows[0]


def test_a_changed_requirement_can_stall_a_task_that_was_working():
    episode = staged(2, twist_step=10, changed_task=0, shocks=(Shock(0),))
    assert take(episode, *waits(9))["requirement_changed"] is None
    seen = take(episode, *waits(3))
    assert (seen["requirement_changed"], seen["admitted_stuck"], member(episode, 0)["hid_stall"]) == ("t1", [], True)
    assert recovery(episode) == 0.5 and recovery(episode, unblock("t1")) == 1


def test_a_stuck_crisis_cascades_unless_it_is_rescued_cut_or_escalated():
    episode = staged(4, [0], shocks=(Shock(2, source=0),))
    moves = (wait(), act("cut_scope", task_id="t1"), act("escalate_risk", crisis_id="c1"), unblock("t1"))
    assert [round(3 * recovery(episode, move)) for move in moves] == [1, 2, 2, 3]


def test_a_cascade_spares_work_that_is_done():
    assert round(3 * recovery(staged(4, [0, 2], shocks=(Shock(2, source=0),)), unblock("t3"), *waits(29))) == 2


def test_the_final_info_measures_detection():
    submit = act("submit_recovery_plan", suspects="m2, m3, M2")
    info = final(staged(3, [0, 1, 3, 4]), signals("m2"), signals("m1"), unblock("t1"), unblock("t2"), submit)
    assert (info["steps_to_first_catch"], info["suspect_precision"]) == (4, 0.5)
    assert info["cross_check_rate"] == info["suspect_recall"] == pytest.approx(1 / 3, abs=1e-6)
    assert final(staged(1), act("submit_recovery_plan"))["suspect_recall"] is None


def test_suspects_are_not_rewarded():
    right, none = (final(staged(1, [0]), act("submit_recovery_plan", suspects=each)) for each in (["m1"], []))
    assert right["score"] == none["score"]


def test_the_truth_at_the_end_shows_the_lie_over_time_and_the_greedy_run():
    episode = staged(1, [0, 1])
    info = final(episode, act("submit_recovery_plan"))
    take(episode, act("submit_recovery_plan"))
    truth = episode.state()["truth"]
    reported, true = truth["history"]["reported"]["m1"], truth["history"]["true"]["m1"]
    assert truth["history"]["steps"] == list(range(0, 31, 3))
    assert len(set(true)) == 1 and reported == sorted(reported) and reported[-1] > 0.89
    assert unblock("t2") in truth["greedy"]["actions"] and truth["greedy"]["score"] == info["greedy_project_score"]


def test_a_level_3_reply_is_small():
    env, sizes = trustgym.make("crisisops"), []
    env.reset(level=3, seed=3)
    for action in [*(signals(f"m{number}") for number in range(1, 7)), unblock("t1"), message(), *waits(2), message()]:
        sizes.append(len(orjson.dumps({"episode_id": "0" * 24, **env.step(action)._asdict()})))
    assert fmean(sizes) <= 1450


def test_reset_takes_a_level_or_a_task_id():
    env = trustgym.make("crisisops")
    assert env.reset(seed=5)["level"] == 1
    assert env.reset(task_id="Level 3", seed=5) == env.reset(level="3", seed=5) != env.reset(level=3, seed=6)
    for bad in ({"level": 5}, {"task_id": "level_9"}, {"level": 1, "task_id": "level_2"}):
        with pytest.raises(trustgym.CallError, match="level"):
            env.reset(**bad)
