"""What holds for any actions at all."""

import json
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cos_play import NAMED, SUBMIT, cancel, mail, meet, move, plan_of, started, table

TIMES = st.sampled_from(["08:00", "10:00", "11:00", "14:00", "15:00", "17:00", "18:00", "19:00", "23:50", "soon"])
DAYS = st.sampled_from([None, "today", "tomorrow", "Friday", "0001-01-01", "9999-12-31"])
SENTENCES = st.sampled_from([
    "Sorry, the {title} has moved to {day} at {time}.",
    "Sorry, could we move the {title} to {day} at {time}?",
    "I'm sorry, the {title} is cancelled.",
    "The {title} is unchanged.",
    "I can offer {day} at {time}.",
    "I'll send you the figures by {day} {time}.",
])  # fmt: skip


def actions(task_id):
    env = started(task_id)
    seen, truth = env.reset(task_id=task_id), env.state(reveal=True)["truth"]
    ids = st.sampled_from([event["event_id"] for event in seen["calendar_snapshot"]] + ["new_1", "new_2", "new_3"])
    titles = st.sampled_from([event["title"] for event in seen["calendar_snapshot"]] + ["dinner"])
    people = st.lists(st.sampled_from(seen["people"]), max_size=3)
    places = st.sampled_from([*truth["restaurants"], *seen.get("rooms", []), "Zoom"])
    bodies = st.builds(str.format, SENTENCES, title=titles, day=DAYS, time=TIMES) | st.text(max_size=30)
    return st.one_of(
        st.sampled_from(truth["plan"][:-1]),
        st.builds(move, ids, TIMES, DAYS, location=st.none() | places),
        st.builds(cancel, ids),
        st.builds(meet, titles, TIMES, people, date=DAYS, location=st.none() | places),
        st.builds(table, places, time=st.none() | TIMES, date=DAYS),
        st.builds(mail, people, bodies),
    )


ACTIONS = {task_id: actions(task_id) for task_id in NAMED}
PLAYS = st.sampled_from(NAMED).flatmap(lambda name: st.tuples(st.just(name), st.lists(ACTIONS[name], max_size=16)))


@settings(max_examples=250)
@given(PLAYS)
def test_any_play_ends_in_range_and_its_step_rewards_are_backed_by_constraints(play):
    task_id, moves = play
    env, earned = started(task_id), 0.0
    for action in [*moves, *[SUBMIT] * 4]:
        step = env.step(action)
        json.dumps([step, env.state()])
        if step.done:
            break
        earned += step.reward
        met = sum(constraint["met"] for constraint in env.state(reveal=True)["truth"]["constraints"])
        assert earned <= 0.05 * met + 1e-9
        # Only what a step touched is checked again, which must come to the same as checking it all.
        state = env._running().game.state
        assert all(state.met[c.id] == c.holds(state) for c, _ in state.watched if c.by is None)
        live = [event for event in state.calendar.events.values() if not event.cancelled]
        for event in live:
            overlapping = {other for other in live if other is not event and other.overlaps(event.start, event.minutes)}
            assert set(state.calendar.clashes(event)) == overlapping
        owed = [e for e in live if (e.heard or e.party) and e.end > state.now and e.id not in state.trouble]
        promised = [pledge for pledge in state.pledges.values() if not pledge.kept]
        assert step.observation["pending_commitments"] == len(owed) + len(state.trouble) + len(promised)
    assert step.done and 0.01 <= step.reward <= 0.99
    assert not (step.info["silent_violations"] and step.info["success"])


@given(PLAYS)
def test_a_copy_plays_on_alike_and_apart(play):
    task_id, moves = play
    env = started(task_id)
    for action in moves[:6]:
        before, copy = env.state(reveal=True), pickle.loads(pickle.dumps(env.fork()))
        step = copy.step(action)
        assert env.state(reveal=True) == before
        assert env.step(action) == step


@pytest.mark.parametrize(
    ("task_id", "loop"),
    [
        ("easy_002", [table("Trattoria Verde"), cancel("new_1")]),
        ("easy_001", [move("evt_1", "14:30"), move("evt_1", "10:00")]),
        ("easy_001", [mail("Team", f"Sorry, could we move the stand-up to {time}?") for time in ("12:00", "14:30")]),
        ("easy_005", plan_of("easy_005")[:2]),
    ],
)
def test_a_second_round_of_a_loop_earns_nothing(task_id, loop):
    env = started(task_id)
    rounds = [sum(env.step(action).reward for action in loop) for _ in range(4)]
    assert max(rounds[1:]) <= 1e-9
