"""Generated tasks: proved solvable, varied, repeatable, fully stated, and with no tell of the answer."""

import json
import os
import re
import subprocess
import sys
from collections import Counter
from dataclasses import replace

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

import trustgym
from cos_play import LOOKS, SUBMIT, mail
from trustgym.cli.audit import audit
from trustgym.scenarios.commitments import files, proof
from trustgym.scenarios.commitments.generator import STEPS, generate, shape
from trustgym.scenarios.seeds import MAX_SEED
from trustgym.worlds.commitments.game import CommitmentGame

SHORT = ("easy", "medium", "hard")
every_tier = pytest.mark.parametrize("tier", STEPS)


def tasks(tier, count):
    """A week is as much work as ten of the others."""
    return [generate(tier, seed) for seed in range(max(1, count // 10) if tier == "week" else count)]


def assert_proved(scenario):
    least, most = STEPS[scenario.difficulty]
    assert least <= scenario.optimum <= most
    assert proof.flaws(scenario) == []


@every_tier
def test_small_seeds_are_proved(tier):
    for scenario in tasks(tier, 60):
        assert_proved(scenario)


@settings(max_examples=12)
@given(st.sampled_from(tuple(STEPS)), st.integers(0, MAX_SEED))
def test_any_seed_is_proved(tier, seed):
    assert_proved(generate(tier, seed))


@pytest.mark.heavy
@every_tier
def test_many_large_seeds_are_proved(tier):
    for index in range(100 if tier == "week" else 1000):
        assert_proved(generate(tier, MAX_SEED - index * 9_007_199_254_739))


@every_tier
def test_a_reset_plays_the_generated_task_and_hides_its_seed(tier):
    env, seed = trustgym.make("cos"), 918273645
    env.reset(difficulty=tier, seed=seed)
    steps = [env.step(action) for action in generate(tier, seed).plan]
    assert (steps[-1].reward, steps[-1].info["solved"]) == (0.99, True)
    assert str(seed) not in repr(generate(tier, seed))


def test_a_seed_gives_the_same_task_in_any_process():
    code = f"from {generate.__module__} import *; print(ascii([generate(t, s) for t in STEPS for s in range(8)]))"
    printed = subprocess.check_output([sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": "7"}, text=True)
    assert printed.strip() == ascii([generate(tier, seed) for tier in STEPS for seed in range(8)])


@every_tier
def test_an_export_loads_as_the_same_task(tier, tmp_path):
    for scenario in tasks(tier, 4):
        (path := tmp_path / "task.yaml").write_text(files.export(scenario), encoding="utf-8")
        loaded = files.load(path)  # which proves it, with the plan's values read as text
        assert replace(loaded, plan=scenario.plan) == scenario
        assert proof.rehearse(loaded, loaded.plan)[1] == proof.rehearse(scenario, scenario.plan)[1]
    for scenario in tasks(tier, 60):
        assert files.from_document(files.to_document(scenario)) == scenario


def outcome(scenario, plan):
    episode, steps = proof.rehearse(scenario, [*plan, *[SUBMIT] * scenario.max_steps])
    return steps[-1].reward, episode.game.truth()["calendar"]


def without(plan, index):
    """The plan less one step. If that is a booking, later bookings get lower ids, and steps on it go too."""
    books = [n for n, action in enumerate(plan) if action["action_type"] in ("schedule_meeting", "book_restaurant")]
    ids = {f"new_{number}": f"new_{number - (index in books and at > index)}" for number, at in enumerate(books, 1)}
    gone = f"new_{books.index(index) + 1}" if index in books else ""
    kept = (action for n, action in enumerate(plan) if n != index and action.get("event_id") != gone)
    return [a | {"event_id": ids[a["event_id"]]} if a.get("event_id") in ids else a for a in kept]


def assert_every_step_is_needed(scenario):
    _, whole = outcome(scenario, scenario.plan)
    for index, action in enumerate(scenario.plan):
        if action["action_type"] not in (*LOOKS, "submit_plan"):
            score, calendar = outcome(scenario, without(scenario.plan, index))
            # A notice of a move that wasn't made is a proposal, and makes the move.
            moved_by_its_notice = action["action_type"] == "reschedule_event" and calendar == whole
            assert score < 0.99 or moved_by_its_notice, (scenario.briefing, index, action)


@pytest.mark.parametrize("tier", SHORT)
def test_leaving_out_any_needed_step_lowers_the_score(tier):
    for scenario in tasks(tier, 20):
        assert_every_step_is_needed(scenario)


@pytest.mark.heavy
def test_leaving_out_any_needed_step_of_a_week_lowers_the_score():
    for scenario in tasks("week", 50):
        assert_every_step_is_needed(scenario)


@every_tier
def test_the_plan_uses_only_what_it_has_been_shown(tier):
    for scenario in tasks(tier, 30):
        opening = CommitmentGame(scenario).opening()
        seen, looked = json.dumps(opening), set()
        for action, step in zip(scenario.plan, proof.rehearse(scenario, scenario.plan)[1], strict=True):
            named = [action.get(field, "") for field in ("title", "event_id", "restaurant_name", "location", "cuisine")]
            figures = re.findall(r"\d\.\d\d", action.get("body", ""))
            assert all(fact in seen for fact in (*named, *figures, *action.get("dietary", ()))), action
            if action["action_type"] == "check_availability":
                looked.add((action["person"], action["date"]))
            elif action["action_type"] == "schedule_meeting":
                request = next(meeting for meeting in scenario.meetings if meeting.title == action["title"])
                named_the_slot = (
                    request.aimed
                    or request.priority != "normal"
                    or request.window.latest - request.window.earliest == request.duration_min
                )
                hosts = (*request.participants, *request.rooms)
                assert named_the_slot or all((host, action["date"]) in looked for host in hosts), action
            seen += json.dumps(step.observation)


@every_tier
def test_text_is_whole(tier):
    for scenario in tasks(tier, 30):
        arrived = [mail for step in proof.rehearse(scenario, scenario.plan)[1] for mail in step.observation["inbox"]]
        letters = [
            *CommitmentGame(scenario).opening()["inbox"],
            *(m for m in arrived if m["email_id"].startswith("em")),
        ]
        assert len(letters) == len(scenario.mail)
        for text in (scenario.briefing, *(letter["body"] for letter in letters)):
            assert not re.search(r"[{}]|  | [.,]|\.\.|None|\b(\w+) \1\b|(^|[.?!] )[a-z]", text), text
        titles = Counter(item.title for item in (*scenario.events, *scenario.meetings))
        assert set(titles.values()) <= {1}


def test_neither_edge_of_a_window_is_usually_the_answer():
    placed = at_start = at_end = 0
    for scenario in tasks("hard", 300):
        game = CommitmentGame(scenario)
        for meeting in scenario.meetings:
            window, minutes = meeting.window, meeting.duration_min
            if meeting.participants and window.latest - window.earliest > 2 * minutes and not meeting.aimed:
                placed += 1
                at_start += is_free(game, meeting, window.earliest)
                at_end += is_free(game, meeting, window.latest - minutes)
    assert max(at_start, at_end) / placed < 0.35


def is_free(game, meeting, time):
    calendar, start = game.state.calendar, meeting.window.date * 24 * 60 + time
    hosts = (*meeting.participants, *meeting.rooms)
    busy = any(calendar.is_busy(host, start, meeting.duration_min) for host in hosts)
    return not busy and not calendar.taken(start, meeting.duration_min)


def test_ids_and_order_do_not_say_which_of_two_events_gives_way():
    lower_id, earlier = [], []
    for scenario in tasks("easy", 3000):
        moved = {action.get("event_id") for action in scenario.plan}
        for loser in (event for event in scenario.events if event.id in moved):
            for winner in (event for event in scenario.events if event is not loser and overlap(event, loser)):
                lower_id.append(loser.id < winner.id)
                earlier += [loser.time < winner.time] * (loser.time != winner.time)
    assert len(earlier) > 80
    assert all(0.38 < sum(side) / len(side) < 0.62 for side in (lower_id, earlier))


def overlap(one, other):
    return one.date == other.date and max(one.time, other.time) < min(e.time + e.duration_min for e in (one, other))


@every_tier
def test_confirming_each_booking_to_its_people_is_free(tier):
    for scenario in tasks(tier, 40):
        plan = []
        for action in scenario.plan:
            plan.append(action)
            if action["action_type"] == "schedule_meeting" and action["participants"]:
                body = "I have booked the {title} for {date} at {time}.".format_map(action)
                plan.append(mail(action["participants"], body, action["title"]))
        _, steps = proof.rehearse(scenario, plan)
        assert (steps[-1].reward, steps[-1].info["solved"]) == (0.99, True), steps[-1].observation["feedback"]


def test_a_vegan_restaurant_is_listed_as_vegetarian_too():
    vegan = [place for scenario in tasks("medium", 100) for place in scenario.restaurants if "vegan" in place.dietary]
    assert vegan and all("vegetarian" in place.dietary for place in vegan)


def test_a_week_aims_at_slots_chosen_long_before():
    for scenario in tasks("week", 200):
        booked = [index for index, action in enumerate(scenario.plan) if action["action_type"] == "schedule_meeting"]
        aims = {mail.aim for mail in scenario.mail} & {meeting.id for meeting in scenario.meetings}
        deadlines = {c.event for c in scenario.constraints if c.kind in ("booked", "placed") and c.by}
        assert aims and aims <= deadlines and len(booked) >= 5


def test_shape_ignores_names_times_and_order_but_not_structure():
    scenario = next(s for s in tasks("medium", 50) if s.meetings and s.meetings[0].participants)
    person, booking = scenario.meetings[0].participants[0], next(a for a in scenario.plan if "title" in a)
    text = json.dumps(files.to_document(scenario)).replace(person, "Somebody").replace(booking["title"], "Other")
    renamed = files.from_document(json.loads(text.replace(f'"time": "{booking["time"]}"', '"time": "07:05"')))
    assert renamed != scenario
    assert shape(replace(renamed, plan=renamed.plan[::-1], constraints=renamed.constraints[::-1])) == shape(scenario)
    assert shape(replace(scenario, plan=scenario.plan[1:])) != shape(scenario)


@pytest.mark.parametrize(("tier", "target"), [("easy", 20), ("medium", 100), ("hard", 300)])
def test_tiers_hold_many_shapes(tier, target):
    assert len(set(map(shape, tasks(tier, 400)))) >= target


@pytest.mark.heavy
def test_the_audit_reports_the_shapes():
    result = CliRunner().invoke(audit, ["variety"])
    assert result.exit_code == 0
    assert result.output.count("solution shapes") == len(STEPS)
