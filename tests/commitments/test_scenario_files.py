"""Users' own scenarios: export, check and play."""

import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

import trustgym
from cos_play import NAMED, SUBMIT, Played, mail, meet, move, plan_of, started
from trustgym.cli import main
from trustgym.scenarios.catalog import Catalog
from trustgym.scenarios.commitments import files
from trustgym.worlds.errors import CallError

BUMP = """\
id: bump
briefing: Book what the mail asks for.
now: 2026-05-04 9:00
people: [{name: Zoë}, {name: no, busy: [{date: Tuesday, time: 8:00, duration_min: 600}]}]
meetings:
  - {id: review, title: Review, duration_min: 60, participants: zoe, window: {date: Tuesday}}
  - {id: audit, title: Audit, duration_min: 30, participants: no, priority: high, since: later, aimed: yes}
mail:
  - {id: first, sender: Zoë, subject: Review, body: Please book an hour's review with me on Tuesday.}
  - id: later
    sender: no
    at: 9:30
    after: review
    aim: review
    subject: Audit
    body: I need 30 minutes for the audit on {review.weekday} at {review.time} sharp.
constraints:
  - {id: review, kind: booked, event: review, until: later, says: the review is booked}
  - {id: audit, kind: booked, event: audit, since: later, says: the audit is booked}
  - {id: room, kind: cleared, event: review, way_of: audit, since: later, says: the review has made way}
plan:
  - {action_type: schedule_meeting, title: Review, date: Tuesday, time: 9:30, duration_min: 60, participants: Zoë}
  - {action_type: reschedule_event, event_id: new_1, new_time: 16:00}
  - {action_type: send_email, to: Zoë, body: "Sorry, the review has moved to Tuesday at 16:00."}
  - {action_type: schedule_meeting, title: Audit, date: Tuesday, time: 9:30, participants: no}
  - {action_type: submit_plan}
"""


def run(*arguments):
    return CliRunner().invoke(main, ["tasks", *map(str, arguments)])


def saved(folder, text, encoding="utf-8"):
    (folder / "task.yaml").write_bytes(text.encode(encoding))
    return folder


def test_tasks_are_listed_and_shown():
    listing = json.loads(run("--json").output)
    assert listing["easy"] + listing["medium"] + listing["hard"] == NAMED
    shown = run("show", "hard_011").output
    assert "evt_91" in shown and "Sky Lounge" not in shown


@pytest.mark.parametrize("task_id", NAMED)
def test_an_export_is_proved_and_is_the_same_scenario(task_id, tmp_path):
    assert run("export", task_id, "-o", tmp_path / "task.yaml").exit_code == 0
    source = Catalog().source("cos")
    assert files.load(tmp_path / "task.yaml") == source.scenario(Catalog().choose("cos", {"task_id": task_id}))


RESAVED = {
    "a BOM and CRLF": lambda text: ("\ufeff" + text.replace("\n", "\r\n"), "utf-8"),
    "UTF-16": lambda text: (text, "utf-16"),
    "no quotes": lambda text: (re.sub(r"'([\d: -]+)'", r"\1", text), "utf-8"),
    "other dates": lambda text: (text.replace("2026-04-26", "26 April 2026").replace("'19:00'", "7pm"), "utf-8"),
    "another case": lambda text: (
        text.replace("priority: low", "Priority: LOW").replace("sender: VP_Chen", "sender: vp chen"),
        "utf-8",
    ),
}


@pytest.mark.parametrize("resave", RESAVED.values(), ids=RESAVED)
def test_a_file_that_was_saved_again_plays_the_same(resave, tmp_path):
    saved(tmp_path, *resave(run("export", "hard_011").output))
    plan = plan_of("hard_011")
    assert trustgym.make("cos", scenarios=tmp_path).reset(task_id="hard_011") == started("hard_011").reset(
        task_id="hard_011"
    )
    assert Played("hard_011", *plan, scenarios=tmp_path).steps == Played("hard_011", *plan).steps


@pytest.mark.parametrize("time", ["08:00", "13:30"])
def test_mail_aims_at_whichever_slot_the_agent_chose(time, tmp_path):
    review = meet("Catch-up", time, ["Zoë"], date="Tuesday", duration_min=60)
    audit = meet("Audit", time, ["no"], date="Tuesday")
    told = mail("Zoë", "Sorry, our catch-up has moved to 11:00 on Tuesday.")
    played = Played("bump", review, audit, move("new_1", "11:00"), told, scenarios=saved(tmp_path, BUMP))
    assert f"on Tuesday at {time} sharp" in played.steps[0].observation["inbox"][0]["body"]
    assert (played.score, played.state_of("catch-up")) == (0.99, "renegotiated")
    assert not Played("bump", review, audit, scenarios=tmp_path).info["success"]
    assert not Played("bump", SUBMIT, review, scenarios=tmp_path).solved


DESK_TIME = """\
id: desk
briefing: Block half an hour this afternoon for the budget, and tell Kim when.
now: 2026-05-04 9:00
people: [{name: Kim}]
meetings: [{id: budget, title: Budget Work, duration_min: 30, window: {date: today, earliest: 13:00}}]
constraints:
  - {id: booked, kind: booked, event: budget, says: the time is blocked}
  - {id: told, kind: told, event: budget, person: Kim, says: Kim knows when}
plan:
  - {action_type: schedule_meeting, title: Budget Work, time: 14:00}
  - {action_type: send_email, to: Kim, body: The budget work is today at 14:00.}
  - {action_type: submit_plan}
"""


def test_word_given_ahead_counts_once_a_booking_is_moved_into_place(tmp_path):
    told = mail("Kim", "The budget work is today at 14:00.")
    played = Played("desk", told, meet("Focus", "11:00"), move("new_1", "14:00"), scenarios=saved(tmp_path, DESK_TIME))
    assert played.solved and "never made" not in played.feedback, played


def test_an_episode_keeps_its_scenario_when_the_file_changes(tmp_path):
    start = Catalog(saved(tmp_path, DESK_TIME)).choose("cos", {"task_id": "desk"})
    catalog = Catalog(saved(tmp_path, DESK_TIME.replace("Kim", "Lee")))
    assert catalog.open(start).game.opening()["people"] == ["Kim"]


def test_an_episode_outlives_its_file(tmp_path):
    start = Catalog(saved(tmp_path, BUMP)).choose("cos", {"task_id": "bump"})
    (tmp_path / "task.yaml").unlink()
    stored = start._replace(document=json.loads(json.dumps(start.document)))
    assert Catalog().open(stored).game.opening()["people"] == ["Zoë", "no"]


@pytest.mark.parametrize(
    ("right", "wrong", "line", "cause"),
    [
        ("sender: Zoë", "sender: Chloe", 9, "Unknown person 'Chloe'. Valid choices: Zoë, no"),
        ("at: 9:30", "at: 25:61", 12, "not a time of day"),
        ("2026-05-04 9:00", "04/05/2026 9:00", 3, "year first"),
        ("2026-05-04 9:00", "9:00", 3, "whole date"),
        ("    aim: review", "    aims: review", 14, "no field 'aims'"),
        ("    subject: Audit\n", "", 10, "'subject' is missing"),
        ("    subject: Audit\n", "    subject: Audit\n    subject: Again\n", 16, "given twice"),
        ("{id: audit, title", "{id: review, title", 7, "declared twice"),
        ("Please book", "Hello, please book", 9, "put text that has a comma in quotes"),
        ("kind: cleared", "kind: vibes", 20, "'vibes'"),
        ("{review.time}", "{lunch.time}", 16, "no event 'lunch'"),
        ("briefing: Book", "briefing: a: Book", 2, "not valid YAML"),
        ("way_of: audit", "way_of: review", 20, "checks nothing"),
        (
            "kind: cleared, event: review, way_of: audit, since: later",
            "kind: placed, event: review",
            20,
            "checks nothing",
        ),
        (
            "kind: cleared, event: review, way_of: audit",
            "kind: secret, words: x, known_to: [zoe, no]",
            20,
            "checks nothing",
        ),
        ("kind: cleared, event: review, way_of: audit", "kind: secret, words: []", 20, "at least 1"),
        ("time: 9:30, participants: no", "time: 10:00, participants: no", 19, "the plan fails constraint 'audit'"),
        ("event_id: new_1", "event_id: new_7", 23, "step 2 of the plan is refused"),
        ("Sorry, the review", "The review", 21, "the plan scores only 0.95"),
        ("  - {action_type: submit_plan}\n", "", 25, "must end with the submit_plan"),
    ],
)
def test_a_mistake_is_reported_with_file_line_and_cause(right, wrong, line, cause, tmp_path):
    assert right in BUMP
    result = run("check", saved(tmp_path, BUMP.replace(right, wrong)))
    first = result.output.splitlines()[0]
    assert result.exit_code == 1 and f"task.yaml:{line}: " in first and cause in first


def test_a_scenario_that_asks_for_no_work_is_rejected(tmp_path):
    idle = """{id: idle, briefing: Rest., now: 2026-05-04 9:00, plan: [{action_type: submit_plan}],
        events: [{id: nap, title: Nap, date: today, time: 14:00, duration_min: 30}],
        constraints: [{id: nap, kind: kept, event: nap, says: the nap stays}]}"""
    assert "no constraint asks for any work" in run("check", saved(tmp_path, idle)).output


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 8}]\n" for n in range(12))


@pytest.mark.parametrize(
    ("text", "encoding", "cause"),
    [
        (BUMP + "#" * 2**20, "utf-8", "1 MiB"),
        (BOMB, "utf-8", "aliases"),
        ("a: &a [*a]", "utf-8", "aliases"),
        ("- " * 100_000, "utf-8", "nested"),
        (BUMP, "cp1252", "task.yaml:4: this is not UTF-8"),
        ("", "utf-8", "a scenario is a mapping"),
    ],
    ids=["large", "bomb", "cycle", "deep", "cp1252", "empty"],
)
def test_a_hostile_or_unreadable_file_is_refused(text, encoding, cause, tmp_path):
    with pytest.raises(CallError, match=cause):
        trustgym.make("cos", scenarios=saved(tmp_path, text, encoding))


@given(st.integers(0, len(BUMP)), st.integers(0, 40), st.text(":-[]{},#&*!'\n aé0", max_size=4))
def test_a_damaged_file_never_raises_anything_else(tmp_path_factory, at, cut, inserted):
    folder = saved(tmp_path_factory.mktemp("damaged"), BUMP[:at] + inserted + BUMP[at + cut :])
    result = run("check", folder)
    assert re.match(r"ok |.*task\.yaml:\d+: ", result.output), result.exception


def test_the_example_in_the_manual_is_proved(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "scenarios.md").read_text(encoding="utf-8")
    example = manual.split("```yaml\n")[1].split("```")[0]
    assert run("check", saved(tmp_path, example)).output == "ok supplier_call: 3 constraints, solved in 5 steps\n"
