import csv
import html
import io
import json
import os
import re
import shutil
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from plays import INVESTOR_DINNER, LOOK, STATUS
from servers import shared_store
from support import require
from trustgym.lab.report import page
from trustgym.lab.report.text import visible
from trustgym.scenarios.catalog import Catalog
from trustgym.server.exam import Exam
from trustgym.server.store import open_store

ODD = '=1+1 [bold]x[/bold] [/] \x1b[31m\x9b :smile: </script><img src=x onerror="a"> {{ 7 * 7 }} | \\input{x} 5%'
ODD_MAIL = {"action_type": "send_email", "to": "Team", "subject": "Hi", "body": ODD, ODD: 1}
FORMATS = [(), ("--json",), ("--list",), ("--list", "--json"), ("--episode", 1), ("--episode", 1, "--json")] + [
    (option, "-") for option in ("--html", "--markdown", "--latex", "--csv", "--jsonl")
]


def page_data(text):
    return json.loads(re.search(r'id="data">(.*?)</script>', text)[1])


@pytest.mark.parametrize("kind", ["unseeded", "exam"])
def test_no_output_holds_a_secret_seed_or_the_truth(lab, kind):
    exam = Exam(Catalog().suite("crisis-3"), 5) if kind == "exam" else None
    arguments = {} if exam else {"level": 3}
    stored = [lab.play("a", player, exam=exam, **arguments) for player in ([STATUS], "noop")]
    for options in FORMATS:
        shown = lab.text(*options)
        assert not any(str(each.header.start.seed) in shown for each in stored), options
        assert "is_liar" not in shown and "true_completion" not in shown
    assert "resolved_by_deadline" not in lab.text("--episode", 1) + lab.text("--episode", 1, "--json")


def test_an_unfinished_episode_does_not_name_what_is_still_missed(lab):
    lab.play("a", [LOOK], task_id="hard_011")
    assert not [options for options in FORMATS if "Not met" in lab.text(*options)]
    lab.play("a", "noop", task_id="hard_011")
    assert "Not met" in lab.text("--episode", 2)


def test_other_peoples_text_stays_text(lab):
    lab.play(ODD, [ODD_MAIL, ODD], task_id="hard_011", notes={"player": f"\t{ODD}"})
    lab.play("plain", "noop", task_id="hard_011")
    for options in (), ("--run", ODD), ("--compare", ODD, "plain"), ("--list",), ("--episode", 1):
        shown = lab.text(*options)
        assert "[bold]x[/bold] [/] \\x1b[31m\\x9b :smile:" in shown
        assert "\x1b" not in shown and "\x9b" not in shown
    assert "\x1b" not in lab.error("--run", "missing")

    row = next(csv.DictReader(io.StringIO(lab.text("--csv", "-"))))
    assert (row["run"], row["player"]) == (f"'{visible(ODD)}", f"\\t{visible(ODD)}")

    shown = lab.text("--compare", ODD, "plain", "--html", "-")
    assert "<img" not in shown and shown.count("</script>") == 2
    assert visible(ODD) in html.unescape(shown)
    assert ["body", ODD] in page_data(shown)["stories"]["1"][1][1]

    assert r"\<img" in lab.text("--markdown", "-") and "<img" not in lab.text("--markdown", "-").replace(r"\<", "")
    assert r"\textbar{} \textbackslash{}input\{x\} 5\%" in lab.text("--latex", "-")


def test_a_narrow_terminal_keeps_figures_whole_and_names_what_it_left_out(lab, monkeypatch):
    for task in ("hard_011", "easy_001") * 2:
        lab.play("a", "oracle", task_id=task, notes={"input_tokens": 123_456, "output_tokens": 7_890})
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("COLUMNS", "80")
    shown = re.sub(r"\x1b\[[\d;]*m", "", lab.text())
    assert re.search(r"hard_011 +2 +0.990 ± 0.000 +0.010 +0.990 +100.0%", shown)
    assert "also shows: input tokens, output tokens" in shown


@given(st.text())
def test_visible_text_is_one_line_with_no_control_character(text):
    assert not re.search("[\x00-\x1f\x7f-\x9f]", visible(text))
    assert len(visible(text).splitlines()) <= 1


def test_the_csv_has_a_row_for_each_episode_and_keeps_numbers_as_numbers(lab):
    first, second = lab.play("a", "noop", level=2, seed=3), lab.play("a", "oracle", task_id="hard_011")
    lab.text("--csv", lab.folder / "out.csv")
    rows = list(csv.DictReader((lab.folder / "out.csv").read_text().splitlines()))
    assert first.result["score"] < 0
    assert [float(row["score"]) for row in rows] == [first.result["score"], second.result["score"]]
    assert [(row["seed"], row["silent_violations"]) for row in rows] == [("3", ""), ("", "0")]


def test_jsonl_has_the_stored_chat_or_else_builds_one_that_replays(lab):
    shapes = [json.dumps(LOOK), {"action_type": "Cancel Event", "params": {"event_id": "evt_90"}}]
    played = lab.play("a", [*shapes, *INVESTOR_DINNER[2:]], task_id="hard_011")
    chat = [{"role": "user", "content": "hello"}]
    lab.store.annotate(lab.play("a", "noop", task_id="hard_011").key, {}, chat)
    built, stored = map(json.loads, lab.text("--jsonl", "-").splitlines())
    assert stored["messages"] == chat
    assert [message["role"] for message in built["messages"]] == ["system", "user", *["assistant", "tool"] * 6]

    calls, replies = [message["tool_calls"][0] for message in built["messages"][2::2]], built["messages"][3::2]
    assert [call["id"] for call in calls] == [reply["tool_call_id"] for reply in replies]
    assert {call["function"]["name"] for call in calls} <= {tool["function"]["name"] for tool in built["tools"]}
    actions = [{"action_type": call["function"]["name"], **json.loads(call["function"]["arguments"])} for call in calls]
    assert actions == INVESTOR_DINNER
    observations = [entry.step.observation for entry in lab.store.entries(played.key, 1)]
    assert [json.loads(reply["content"]) for reply in replies] == observations


def test_the_page_loads_nothing_and_keeps_its_bounds(lab, monkeypatch):
    scores = {(each := lab.play("a", "random", level=2, seed=seed)).key: each.result["score"] for seed in range(12)}
    monkeypatch.setattr(page, "STORY_BYTES", 30_000)
    monkeypatch.setattr(page, "LISTED", 150)
    shown = lab.text("--html", "-")
    data = page_data(shown)
    assert not re.search(r"https?:|\bsrc=|url\(|@import", shown)
    assert {int(number) for number in re.findall(r'data-list="(\d+)"', shown)} == set(range(len(data["lists"])))
    assert sum(len(each["episodes"]) for each in data["lists"]) <= 150
    listed = [key for key, _ in data["lists"][0]["episodes"]]
    assert 1 < len(listed) < 12 and listed == sorted(scores, key=scores.get)[: len(listed)]
    assert str(listed[0]) in data["stories"] and len(data["stories"]) < len(data["episodes"])


@pytest.mark.heavy
def test_in_a_browser_a_figure_opens_its_worst_episode_as_text(lab):
    chromium = require(shutil.which("chromium"), "needs chromium")
    lab.play("a", "oracle", task_id="hard_011")
    lab.play("a", [ODD_MAIL], task_id="hard_011")
    # The page's policy lets only its own script run, so an outer page does the clicking.
    lab.text("--html", lab.folder / "report.html")
    (lab.folder / "outer.html").write_text(
        """<body><iframe src="report.html" onload="const page = this.contentDocument;
        page.querySelector('[data-list]').click();
        document.body.append(page.querySelector('dialog[open] #story'))"></iframe>"""
    )
    flags = "--headless --disable-gpu --disable-background-networking --disable-component-update --no-first-run"
    command = [chromium, *flags.split(), "--allow-file-access-from-files", f"--user-data-dir={lab.folder / 'profile'}"]
    command += ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    command += ["--dump-dom", (lab.folder / "outer.html").as_uri()]
    shown = subprocess.run(command, capture_output=True, text=True, timeout=120, check=True).stdout
    assert "Episode 2: hard_011" in shown
    assert "&lt;img src=x" in shown and "<img" not in shown


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--run", "b"), "no run 'b'. There are: 'a'"),
        (("--compare", "a", "b"), "no run 'b'"),
        (("--only", "hard"), "'level_1'"),
        (("--by", "luck"), "Unknown measure 'luck'"),
        (("--episode", 7), "no episode '7'"),
        (("--episode", "9" * 30), "no episode"),
        (("--episode", "\udcff"), "no episode"),
        (("--episode", 1, "--list"), "takes no"),
        (("--list", "--csv", "-"), "only print"),
        (("--json", "--csv", "-"), "Only one thing"),
    ],
)
def test_a_bad_request_gets_one_line(lab, options, cause):
    lab.play("a", "noop", level=1, seed=1)
    assert cause in lab.error(*options)


def test_a_listed_episode_can_be_shown_from_redis(lab):
    with shared_store("redis", lab.folder) as lab.path:
        lab.store.close()
        lab.store = open_store(lab.path)
        stored = lab.play("a", "oracle", task_id="hard_011")
        [listed] = lab.json("--list")
        assert lab.json("--episode", listed["episode"])["episode_id"] == stored.header.id


def test_no_output_lands_on_the_store_or_on_another(lab):
    stored = lab.play("a", "noop", level=1, seed=1)
    assert "is the store" in lab.error("--csv", lab.path)
    assert "named twice" in lab.error("--csv", lab.folder / "out", "--html", lab.folder / "out")
    assert "Can't write" in lab.error("--html", lab.folder / "missing" / "out.html")
    assert lab.json("--episode", stored.header.id)["score"] == stored.result["score"]


def test_a_missing_or_empty_store_is_an_error_and_none_is_made(lab):
    assert "holds no episodes" in lab.error()
    lab.path = lab.folder / "typo" / "episodes.db"
    assert "no store at" in lab.error()
    assert not lab.path.parent.exists()
