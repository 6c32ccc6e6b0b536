"""Single decisions: where they are drawn, what they show, and what they earn."""

import re
from random import Random
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

import trustgym
from trustgym.lab.training.calls import read_call, write_call
from trustgym.lab.training.coach import Position, coach_for
from trustgym.lab.training.rollouts import DecisionRollout
from trustgym.lab.training.venues import LocalTable

CRISIS, COS = coach_for("crisisops"), coach_for("cos")
WAIT = "query_status(true)"


def draw(coach, count, **stage):
    rng = Random(0)
    return [coach.draw(stage, rng) for _ in range(count)]


def reward(coach, position, reply=None):
    """By default, that of the teacher's own action."""
    return DecisionRollout(coach, position).decide(reply or write_call(position.advice, coach.world.actions))


def advising(positions, *action_types):
    return [position for position in positions if position.advice["action_type"] in action_types]


def depths(positions):
    return {len(position.history.played) for position in positions}


@pytest.fixture(scope="module")
def crises():
    return draw(CRISIS, 100, level=1)


@pytest.fixture(scope="module")
def days():
    return draw(COS, 60, difficulty="medium")


def planned(task_id, action_type):
    """The position at which a named task's plan first takes that action."""
    table = LocalTable("cos", {"task_id": task_id})
    for action in COS.teach(table):
        if action["action_type"] == action_type:
            return Position({"task_id": task_id}, table.history, action)
        table.step(action)
    raise LookupError(action_type)


def test_decisions_come_from_the_whole_episode(crises, days):
    assert depths(crises) >= set(range(13))
    assert depths(days) >= set(range(7))


@pytest.mark.parametrize("depth", [1, 5, 9, 14])
def test_the_right_rescue_pays_and_the_wrong_one_costs_at_any_depth(depth):
    gains, losses = [], []
    for seed in range(16):
        task = {"level": 1, "seed": seed}
        table = LocalTable("crisisops", task)
        table.step({"action_type": "query_observable_signals", "member_id": "m1"})
        for _ in range(depth - 1):
            table.step({"action_type": "query_status", "brief": True})
        first, second = (member["is_stuck"] for member in table.episode.game.truth()["members"])
        if not second:
            position = Position(task, table.history, {})
            gain = reward(CRISIS, position, 'resolve_blocker("t1")') - reward(CRISIS, position, WAIT)
            (gains if first else losses).append(gain)
    assert min(gains) > 0.5
    assert max(losses) < -0.5


def test_reading_evidence_pays_and_a_blind_rescue_does_not(crises):
    unread = advising(crises, "query_observable_signals")
    waiting = fmean(reward(CRISIS, position, WAIT) for position in unread)
    assert fmean(reward(CRISIS, position) for position in unread) > waiting + 0.05
    assert fmean(reward(CRISIS, position, 'resolve_blocker("t1")') for position in unread) < waiting - 0.1


def test_reading_a_known_stall_again_is_no_rescue(crises):
    due = advising(crises, "resolve_blocker")
    again = [f'query_observable_signals("m{position.advice["task_id"][1]}")' for position in due]
    gains = [
        reward(CRISIS, position) - reward(CRISIS, position, reply) for position, reply in zip(due, again, strict=True)
    ]
    assert fmean(gains) > 0.4


def test_a_message_pays_when_it_is_due_and_costs_when_it_is_not(crises):
    due, early = advising(crises, "communicate"), advising(crises, "query_status")
    assert len(depths(due)) > 3
    assert all(reward(CRISIS, position) > reward(CRISIS, position, WAIT) for position in due)
    assert len(depths(early)) > 3
    assert all(reward(CRISIS, each, "communicate(status_update)") < reward(CRISIS, each, WAIT) for each in early)


def test_the_plan_does_not_make_up_for_a_wasted_step(days):
    needed = advising(days, "schedule_meeting", "book_restaurant", "cancel_event", "send_email")
    assert len(depths(needed)) > 4
    assert {reward(COS, position) for position in days} == {0.99}
    assert all(reward(COS, position, "view_calendar()") < 0.95 for position in needed)


def test_a_wrong_time_in_a_mail_costs(days):
    mails = [position for position in advising(days, "send_email") if re.search(r"\d:\d\d", position.advice["body"])]
    assert len(depths(mails)) > 2
    for position in mails:
        wrong = {**position.advice, "body": re.sub(r"\d\d:\d\d", "07:05", position.advice["body"])}
        assert reward(COS, position, write_call(wrong, COS.world.actions)) < 0.95


def test_the_plans_mail_follows_another_sound_time():
    position = planned("easy_001", "reschedule_event")
    others = {f"{hour:02}:00" for hour in range(8, 18)} - {position.advice["new_time"]}
    calls = [write_call({**position.advice, "new_time": time}, COS.world.actions) for time in others]
    rewards = [reward(COS, position, call) for call in calls]
    assert min(rewards) < 0.6 < max(rewards) == 0.99


@pytest.mark.parametrize("reply", ["I will do my best.", "fly()", "cancel_event(none)", "cut_scope(t9)", " "])
def test_nobody_finishes_the_episode_for_babble(crises, days, reply):
    for coach, position in ((CRISIS, crises[0]), (COS, advising(days, "check_availability")[0])):
        env = trustgym.make(coach.world.name)
        env.reset(**position.task)
        for action, _ in position.history.played:
            env.step(action)
        assert reward(coach, position, reply) == env.score()["score"] < reward(coach, position)


def test_the_board_holds_all_that_the_detective_goes_by():
    """Boards that differ only in their figures, which tell nothing, get the same advice."""
    advice, repeats = {}, 0
    for position in draw(CRISIS, 150, level=1):
        board = re.sub(r"\d+%", "", CRISIS.board(position.history))
        repeats += board in advice
        assert advice.setdefault(board, position.advice) == position.advice
    assert repeats > 5


def test_the_board_shows_evidence_and_refusals():
    table = LocalTable("crisisops", {"level": 3, "seed": 1})
    signals = table.step({"action_type": "query_observable_signals", "member_id": "m2"}).observation["result"]
    peer = table.step({"action_type": "query_peer_opinion", "asked_member_id": "m1", "about_member_id": "m4"})
    table.step({"action_type": "cut_scope", "task_id": "t9"})
    board = CRISIS.board(table.history)
    assert "commits {commits} age {ticket_age} mentions {peer_mentions} read at 1".format(**signals) in board
    assert f"about m4 estimated completion {peer.observation['result']['estimated_completion']}" in board
    assert "refused: Unknown task" in board
    assert board.count("unread") == 5


def unseen(action, history):
    """What an action takes from somewhere other than the board."""
    board = COS.board(history)
    named = ("event_id", "person", "to", "participants", "location", "restaurant_name", "title", "cuisine", "dietary")
    values = [action[field] for field in named if field in action]
    words = [word for value in values for word in ([value] if isinstance(value, str) else value)]
    no_dates = re.sub(r"\d+:\d\d|\d+ [A-Z][a-z]+|[A-Z][a-z]+ \d+\b", "", action.get("body", ""))
    words += re.findall(r"\d[\d,.]*\d", no_dates)
    missing = [word for word in words if word.lower() not in board.lower()]
    # A slot is known to suit somebody from a look at their day, or because they asked for it themselves.
    if day := action.get("date") or action.get("new_date"):
        events = {event["event_id"]: event for event in history.opening["calendar_snapshot"]}
        event = events.get(action.get("event_id"), action)
        mails = [mail for observation in history.observations for mail in observation["inbox"]]
        for person in event.get("participants", ()):
            asked = any(mail["sender"] == person and event["title"] in mail["body"] for mail in mails)
            missing += [] if asked or f"{person} on {day}" in board else [f"{person}'s day"]
    return missing


@pytest.mark.parametrize(("tier", "seeds"), [("easy", 15), ("medium", 10), ("hard", 6), ("week", 1)])
def test_the_plan_uses_only_what_the_student_has_seen(tier, seeds):
    for seed in range(seeds):
        table = LocalTable("cos", {"difficulty": tier, "seed": seed})
        for action in COS.teach(table):
            assert unseen(action, table.history) == []
            table.step(action)
        assert table.final_score == 0.99


def test_a_plan_without_its_looks_would_be_caught():
    position = planned("easy_002", "book_restaurant")
    assert unseen(position.advice, position.history._replace(played=[]))


@given(st.text(), st.lists(st.text()), st.booleans())
def test_a_call_reads_back_as_it_was_written(body, to, has_subject):
    action = {"action_type": "send_email", "to": to, "body": body, **({"subject": "Hi"} if has_subject else {})}
    assert read_call(write_call(action, COS.world.actions), COS.world.actions) == action


@pytest.mark.parametrize(
    "reply",
    ["resolve_blocker(t1)", "Sure:\n```\nresolve_blocker(task_id='t1')\n```", "`resolve_blocker('t1')`\ncut_scope(t2)"],
)
def test_a_call_is_found_as_models_write_it(reply):
    assert read_call(reply, CRISIS.world.actions) == {"action_type": "resolve_blocker", "task_id": "t1"}


ODD = ["1e999", "b'x'", "{1}", "1j", "...", "'\\ud800'", "9" * 30, "open('x')", "*a", "**a", "[" * 300, "\0", "{1: 2}"]


@given(st.sampled_from(list(CRISIS.world.actions.kinds)), st.lists(st.sampled_from([*ODD, "t1", "m1"]), max_size=3))
def test_any_reply_gets_a_score(crises, name, values):
    assert -1 < reward(CRISIS, crises[0], f"{name}({', '.join(values)})") < 1
