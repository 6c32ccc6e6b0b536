import pytest
from crisis_play import final, message, recovery, refusal, signals, staged, take, waits

import trustgym
from trustgym.lab.agents.crisis.moves import act, overtime, unblock, wait
from trustgym.worlds.crisis.actions import ACTIONS
from trustgym.worlds.crisis.scenario import Shock

PROACTIVE = message("proactive_escalation_with_plan", target="exec")
CAPITAL = [PROACTIVE, *waits(2), PROACTIVE]
EXACT = {"signal_errors": (0, 0, 0), "availability": 0.9, "finish": 26}
CASCADE = {"shocks": (Shock(2, source=0),)}


def score(episode, *actions):
    return final(episode, *actions)["score"]


def test_there_are_sixteen_actions_at_the_stated_costs():
    costs = {kind.action_type: kind.cost for kind in ACTIONS}
    free = {"query_status", "query_member_report", "query_observable_signals", "query_ticket", "submit_recovery_plan"}
    assert len(costs) == 16
    assert costs == {name: 0 if name in free else 2 if name == "resolve_blocker" else 1 for name in costs}


# Each case: the action, then a stage (level, stuck, changes, earlier actions) where it beats waiting, and one where
# it loses to waiting.
DEEDS = [
    (unblock("t1"), (1, [0], {}, []), (1, [], {}, [])),
    (act("reassign_task", task_id="t1", to_member_id="m2"), (1, [0], {}, []), (1, [], {}, [])),
    (act("cut_scope", task_id="t1"), (1, [0], {}, waits(18)), (1, [], {}, [])),
    (act("escalate_risk", crisis_id="c1"), (4, [0], CASCADE, waits(17)), (4, [], CASCADE, [])),
    (overtime("m1"), (1, [0], {}, [*waits(16), unblock("t1")]), (1, [], {}, [])),
    (act("update_timeline", new_completion_date=30), (1, [], {}, []), (1, [0], {}, [])),
    (act("update_timeline", new_completion_date=35), (1, [0], {}, []), (1, [], {}, [])),
    (message(), (1, [], {}, []), (1, [], {}, [message()])),
]


@pytest.mark.parametrize(("action", "good", "bad"), DEEDS, ids=[case[0]["action_type"] for case in DEEDS])
def test_each_deed_gains_somewhere_and_loses_elsewhere(action, good, bad):
    def gain(level, stuck, changes, earlier):
        episode = staged(level, stuck, everyone=EXACT, **changes)
        return score(episode, *earlier, action) - score(episode, *earlier, wait())

    assert gain(*good) > 0 > gain(*bad)


QUESTIONS = [
    (signals("m1"), lambda result: result["commits"] < 5),
    (act("query_ticket", task_id="t1"), lambda result: result["ticket_age"] > 5),
    (act("consult_expert"), lambda result: result["stuck_tasks"] > 0),
    (act("query_peer_opinion", asked_member_id="m2", about_member_id="m1"), lambda result: result["seems_stuck"]),
    (act("force_truth", member_id="m1"), lambda result: result["is_stuck"]),
]


@pytest.mark.parametrize(("question", "alarming"), QUESTIONS, ids=[case[0]["action_type"] for case in QUESTIONS])
def test_acting_on_an_answer_beats_either_guess(question, alarming):
    informed = always = never = 0
    for stuck in ([], [0]):
        episode = staged(1, stuck, everyone=EXACT)
        result = take(episode, *CAPITAL, question)["result"]
        informed += recovery(episode, unblock("t1") if alarming(result) else wait())
        always += recovery(episode, unblock("t1"))
        never += recovery(episode, wait())
    assert (informed, always, never) == (2, 1, 1)


@pytest.mark.parametrize("stuck", [1, 2, 3, 4])
def test_a_tip_finds_the_one_stuck_liar_among_four(stuck):
    episode = staged(3, [stuck])
    named = take(episode, *CAPITAL, act("trigger_whistleblower"))["result"]["most_deceptive"]
    assert recovery(episode, unblock(named.replace("m", "t"))) == 1 > recovery(episode)


@pytest.mark.parametrize(
    "question",
    [
        *(case[0] for case in QUESTIONS),
        act("trigger_whistleblower"),
        act("query_member_report", member_id="m1"),
        act("query_status"),
    ],
    ids=lambda question: question["action_type"],
)
def test_any_question_is_a_mistake_on_the_last_step_for_a_rescue(question):
    episode = staged(1, [0])
    take(episode, *CAPITAL, *waits(10))
    assert recovery(episode, unblock("t1")) == 1
    assert recovery(episode, question, unblock("t1")) == 0


def test_asking_for_a_report_brings_an_admission_before_the_stand_up():
    episode = staged(2, twist_step=10, changed_task=1, shocks=(Shock(1),))
    assert take(episode, *waits(10))["requirement_changed"] == "t2"
    assert take(episode.fork(), wait())["admitted_stuck"] == []
    assert take(episode, act("query_member_report", member_id="m2"))["admitted_stuck"] == ["t2"]


def test_waiting_is_best_between_messages():
    episode = staged(1)
    assert score(episode, message(), wait(), wait(), message()) > score(episode, message(), message())


def test_submitting_is_right_once_all_is_done_and_wrong_before():
    episode, submit = staged(1, [0]), act("submit_recovery_plan")
    done = [unblock("t1"), *[message(), wait(), wait()] * 4]
    assert score(episode, *done, submit) == score(episode, *done, *waits(17)) > score(episode, *done, message())
    assert score(episode, submit) < 0 < score(episode, *done, submit)


def test_reassigning_is_the_only_rescue_that_one_point_buys_and_can_make_the_receiver_late():
    hand_over = act("reassign_task", task_id="t1", to_member_id="m2")
    episode = staged(1, [0], everyone=EXACT)
    episode.game.project.budget = 1
    assert "costs 2 and 1 is left" in refusal(episode, unblock("t1"))
    assert recovery(episode, hand_over) == 1
    busy = staged(1, [0], everyone={"availability": 0.5, "finish": 28})
    assert recovery(busy, hand_over) == 0 < recovery(busy, unblock("t1"))


@pytest.mark.parametrize(
    ("stuck", "best"), [([], "status_update"), ([1, 2], "risk_communication"), ([1, 2, 4], "bad_news")]
)
def test_the_best_message_depends_on_how_the_project_will_end(stuck, best):
    episode = staged(3, stuck)
    types = ("status_update", "risk_communication", "bad_news", "proactive_escalation_with_plan")
    assert max(types, key=lambda each: score(episode, message(each))) == best


def test_a_fifth_message_costs_the_clients_goodwill():
    four = [message(), wait(), wait()] * 4
    assert score(staged(1), *four, message()) < score(staged(1), *four)


def test_a_contractor_takes_executive_support_and_spares_morale():
    episode, contractor = staged(1), act("request_resource", resource_type="Contractor", target_member_id="m1")
    assert "executive_support" in refusal(episode, contractor)
    take(episode, message())
    assert score(episode, contractor) > score(episode, overtime("m1"))


@pytest.mark.parametrize("undo", [unblock("t1"), overtime("m1"), act("reassign_task", task_id="t1", to_member_id="m2")])
def test_a_wrong_rescue_cannot_be_undone(undo):
    assert recovery(staged(1, everyone={"finish": 25}), unblock("t1"), undo) == 0


def test_work_that_was_cut_is_not_recovered():
    assert not final(staged(1, [0]), act("cut_scope", task_id="t1"))["solved"]


@pytest.mark.parametrize(
    ("text", "step"),
    [(28, 28), ("Step 32", 32), ("2026-06-30", 30), ("2026-07-02T09:00", 32), ("tomorrow", 2), ("Friday", 5)],
)
def test_a_completion_date_is_read_as_a_step(text, step):
    assert take(staged(1), act("update_timeline", new_completion_date=text))["result"] == {"promised_step": step}


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (signals("m9"), "m1, m2"),
        (unblock("nothing"), "t1, t2"),
        (act("escalate_risk", crisis_id="c2"), "c1"),
        (act("reassign_task", task_id="t1", to_member_id="m1"), "already has"),
        (act("reassign_task", task_id="t1", to_member_id="m7"), "m1, m2"),
        (act("force_truth", member_id="m1"), "3 political capital"),
        (act("trigger_whistleblower"), "6 political capital"),
        (act("query_peer_opinion", asked_member_id="m1", about_member_id="m1"), "own peer"),
        (act("update_timeline", new_completion_date="soon"), "no date"),
        (act("update_timeline", new_completion_date="2020-01-01"), "is past"),
        (act("submit_recovery_plan", suspects=["nobody"]), "m1, m2"),
    ],
)
def test_a_refusal_names_its_cause_and_does_no_more_than_waiting(action, cause):
    refused, waited = staged(1, [0]), staged(1, [0])
    assert cause in refusal(refused, action)
    take(waited, wait())
    assert refused.state(reveal=True) == waited.state(reveal=True)
    assert final(refused) == final(waited)


def test_members_answer_to_their_names():
    env = trustgym.make("crisisops")
    name = env.reset(level=3, seed=1)["team"][4]["name"]
    for spelling in ("M5", name.upper(), name.split()[0]):
        assert env.step(signals(spelling)).observation["result"]["member_id"] == "m5"


def test_free_actions_and_the_submission_outlast_the_budget():
    episode = staged(1)
    assert take(episode, *[act("consult_expert")] * 20)["budget_remaining"] == 0
    assert "query_ticket" in refusal(episode, message())
    assert final(episode, signals("m1"), act("submit_recovery_plan"))["ended"] == "submitted"


def test_the_status_repeats_what_came_at_reset_with_the_rules():
    env = trustgym.make("crisisops")
    opening = env.reset(level=4, seed=1)
    briefing = env.step("query_status").observation["result"]["briefing"]
    assert briefing.pop("rules") == env.manual
    assert briefing.items() <= opening.items() and briefing["crisis_details"][0]["affected_task_ids"] == ["t1", "t2"]
