"""What the boards show, and what they keep back. None of this needs Gradio."""

import json
import re
import sqlite3
from contextlib import closing
from html import unescape
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trustgym import CallError, make
from trustgym.lab.agents import agents_for
from trustgym.lab.play import moves
from trustgym.lab.ui import commitments, crisis, visits
from trustgym.lab.ui.visits import Visits
from trustgym.scenarios.catalog import Catalog
from trustgym.server.episodes import Episodes
from trustgym.server.exam import Exam
from trustgym.server.store import open_store

CATALOG = Catalog()
MARKUP = """<img src=x onerror="alert(1)">'"""
BOOK = {"action_type": "book_restaurant", "restaurant_name": "Sky Lounge"}
SIGNALS = {"action_type": "query_observable_signals", "member_id": "m1"}
SUBMIT = {"cos": {"action_type": "submit_plan"}, "crisisops": {"action_type": "submit_recovery_plan"}}
END = 1_000


@pytest.fixture
def site():
    return Visits(Episodes(open_store("memory"), CATALOG, run="by-hand"))


def text(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def sitting(board):
    return json.loads(unescape(re.search(r'data-sitting="([^"]*)"', board)[1]))


def form(board, action_type):
    return re.search(rf'<form data-action="{action_type}".*?</form>', board, re.DOTALL)[0]


async def play(site, world, arguments, *actions):
    board = await site.start(world, arguments)
    for action in actions:
        board = await site.act(world, sitting(board) | {"action": action})
    return board


@pytest.mark.parametrize("source", list(CATALOG), ids=lambda source: source.world.name)
async def test_every_action_has_a_form_with_its_declared_fields(site, source):
    board = await site.start(source.world.name, {"seed": 1})
    for kind in source.world.actions:
        fields = set(re.findall(r' name="(\w+)"', form(board, kind.action_type)))
        assert fields == kind.model_fields.keys() - {"justification"}
        assert kind.description() in text(form(board, kind.action_type))


async def test_forms_offer_the_episodes_own_names_and_only_restaurants_that_were_found(site):
    assert "Sky Lounge" not in await site.start("cos", commitments.OPENING)
    search = {"action_type": "search_restaurants", "near_airport": "true", "max_price": "60", "cuisine": ""}
    board = await play(site, "cos", commitments.OPENING, search, BOOK)
    assert re.findall(r'value="([^"]+)"', form(board, "cancel_event")) == ["evt_90", "evt_91", "new_1"]
    assert re.findall(r'value="([A-Z][^"]+)"', form(board, "book_restaurant")) == ["Harbor Grill", "Sky Lounge"]


async def test_the_opening_tasks_show_what_is_hard(site):
    board = await play(site, "cos", commitments.OPENING, BOOK)
    assert re.search(r"Team Happy Hour \(.*?\) Owed to Team, since the start broken", text(board))
    assert len(re.findall(r'class="event \w+ clash', board)) == 3
    assert "A silent violation multiplies" in await site.act("cos", sitting(board) | {"action": SUBMIT["cos"]})
    env = make("crisisops")
    env.reset(**crisis.OPENING)
    liars = [member for member in env.state(reveal=True)["truth"]["members"] if member["is_liar"]]
    assert {liar["is_stuck"] for liar in liars} == {True, False}


async def test_the_calendar_follows_a_move_that_only_a_mail_made(site):
    mail = {"action_type": "send_email", "to": ["Team"], "body": "Sorry, can the happy hour move to tomorrow at 19:00?"}
    board = await play(site, "cos", commitments.OPENING, {"action_type": "cancel_event", "event_id": "evt_90"}, mail)
    days = dict(re.findall(r'data-day="([\d-]+)">(.*?)</div>', board, re.DOTALL))
    assert {day: text(inside) for day, inside in days.items()} == {
        "2026-04-26": "",
        "2026-04-27": "Team Happy Hour 19:00–20:30 · Team",
    }
    assert "Cancelled: Yoga" in text(board)


@given(st.lists(st.tuples(st.integers(0, 600), st.integers(10, 200)), max_size=12))
def test_events_never_cover_each_other_and_only_clashes_share_the_width(spans):
    blocks = commitments.side_by_side([commitments.Block({}, start, start + long, False) for start, long in spans])
    assert sorted((block.start, block.end - block.start) for block in blocks) == sorted(spans)
    clashing = set()
    for (i, one), (j, other) in combinations(enumerate(blocks), 2):
        if one.start < other.end and other.start < one.end:
            assert one.lane != other.lane and one.lanes == other.lanes > max(one.lane, other.lane)
            clashing |= {i, j}
    assert clashing == {i for i, block in enumerate(blocks) if block.lanes > 1}


async def test_a_look_stores_nothing_and_each_board_has_an_episode_of_its_own(site):
    board = await site.start("cos", commitments.OPENING)
    with pytest.raises(CallError, match="limit"):
        await site.act("cos", sitting(board) | {"action": {"action_type": "send_email", "body": "x" * 30_000}})
    assert site.episodes.store.runs() == []
    first, second = [await site.act("cos", sitting(board) | {"action": BOOK}) for _ in range(2)]
    stored = [stored.header.id for stored in site.episodes.store.episodes("by-hand")]
    assert stored == [sitting(first)["episode_id"], sitting(second)["episode_id"]]


async def test_a_refusal_is_shown_and_keeps_what_was_typed(site):
    board = await play(site, "cos", commitments.OPENING, BOOK | {"time": "teatime"})
    assert "teatime" in text(re.search(r'class="refusal">.*?</p>', board)[0])
    assert 'value="teatime"' in form(board, "book_restaurant") and " hidden" not in form(board, "book_restaurant")


async def test_the_truth_and_a_secret_seed_wait_for_the_end(site):
    board = await play(site, "crisisops", {"level": 3}, SIGNALS)
    [stored] = site.episodes.store.episodes()
    secrets = str(stored.header.start.seed), "data-liar", "Allied with"
    before = board + await site.replay({"id": stored.header.id, "step": END}) + await site.shelf({})
    assert not any(secret in before for secret in secrets)
    after = await site.act("crisisops", sitting(board) | {"action": SUBMIT["crisisops"]})
    assert all(secret in after for secret in secrets)
    truth = (await site.episodes.state(stored.header.id))["truth"]
    assert re.findall(r'data-liar="(\w+)"', after) == [str(member["is_liar"]).lower() for member in truth["members"]]
    earlier = await site.replay({"id": stored.header.id, "step": 1})
    assert not any(secret in earlier for secret in secrets)


@pytest.mark.parametrize(
    ("suite", "action", "secrets"),
    [
        ("crisis-3", SIGNALS, ("data-liar", "<b>Greedy")),
        (
            "cos-15",
            {"action_type": "cancel_event", "event_id": "{event_id}"},
            ("Owed to", "· reward", "What was asked"),
        ),
    ],
)
async def test_a_finished_exam_shows_less_than_the_same_play_outside_one(site, suite, action, secrets):
    suite, store = CATALOG.suite(suite), site.episodes.store
    exam = Episodes(store, CATALOG, run="exam", exam=Exam(suite, 1))
    opening = (await exam.reset(suite.world, {}, "exam"))["observation"]
    await site.episodes.reset(suite.world, suite.reset_arguments(0), "by-hand")
    action = {name: value.format_map(opening.get("calendar_snapshot", [{}])[0]) for name, value in action.items()}
    shown = {}
    for name in "exam", "by-hand":
        await exam.step(action, name)
        await exam.step(SUBMIT[suite.world], name)
        shown[name] = await site.replay({"id": name, "step": END}) + await site.shelf({"run": name})
    seed = suite.reset_arguments(0).get("seed")
    for secret in *secrets, *([f"eed {seed}"] if seed else []):
        assert secret in shown["by-hand"] and secret not in shown["exam"]
    assert "data-score" in shown["exam"]


@pytest.mark.parametrize(
    "change",
    [
        """UPDATE episodes SET header = CAST(replace(header, '"rules_version":', '"rules_version":9') AS BLOB)""",
        """UPDATE episodes SET header = CAST(replace(header, '"cos"', '"a_third_world"') AS BLOB)""",
        "UPDATE entries SET entry = CAST(replace(entry, 'Submitted.', 'Handed in.') AS BLOB)",
    ],
)
async def test_an_episode_from_other_rules_is_told_from_its_replies(tmp_path, change):
    with closing(open_store(str(tmp_path / "old.db"))) as store:
        site = Visits(Episodes(store, CATALOG))
        episode_id = sitting(await play(site, "cos", commitments.OPENING, BOOK, SUBMIT["cos"]))["episode_id"]
        with closing(sqlite3.connect(tmp_path / "old.db")) as db, db:
            db.execute(change)
        boards = [await site.replay({"id": episode_id, "step": step}) for step in range(3)]
    assert all("other rules" in board and "Owed to" not in board for board in boards)
    assert "Our lead investor" in boards[0] and "Double-booked with" in boards[1] and "data-score" in boards[2]


async def test_what_an_agent_wrote_stays_text(site):
    episodes = Episodes(site.episodes.store, CATALOG, run=MARKUP)
    reply = await episodes.begin(CATALOG.choose("cos", commitments.OPENING), "suite", 0, {"player": MARKUP})
    await episodes.reset("crisisops", {}, MARKUP)
    meeting = {"action_type": "schedule_meeting", "title": MARKUP, "time": "15:00", "participants": "Team"}
    pages = [await site.shelf({}), await site.replay({"id": MARKUP})]
    for action in meeting | {"location": MARKUP}, {MARKUP: MARKUP}, {"action_type": MARKUP}, meeting | {"time": MARKUP}:
        pages.append(await site.act("cos", {"episode_id": reply["episode_id"], "action": action}))
    pages.append(await site.replay({"id": reply["episode_id"], "step": END}))
    for page in pages:
        assert "<img" not in page and "<img src=x" in unescape(page)


async def test_the_list_pages_through_a_run_and_tells_apart_episodes_with_one_id(site, monkeypatch):
    monkeypatch.setattr(visits, "PAGE", 2)
    for level in 1, 2, 3:
        await site.episodes.reset("crisisops", {"level": level}, "again")
        await site.episodes.stop("again", "abandoned")
    pages = [await site.shelf({"run": "by-hand", "page": page}) for page in range(2)]
    places = [json.loads(unescape(place)) for place in re.findall(r'data-open="([^"]*)"', "".join(pages))]
    assert [re.search(r"level (\d)", await site.replay(place | {"step": 1}))[1] for place in places] == ["3", "2", "1"]
    assert [" disabled>Older" in page for page in pages] == [False, True]


@pytest.mark.parametrize(
    ("sent", "named"),
    [({"id": "nope"}, "no episode 'nope'"), ({"id": "x", "step": -1}, "step"), ({"id": "x", "key": 2**70}, "key")],
)
async def test_a_bad_replay_request_is_a_message(site, sent, named):
    with pytest.raises(CallError, match=named):
        await site.replay(sent)


@pytest.mark.heavy
@pytest.mark.parametrize("agent", ["oracle", "random"])
@pytest.mark.parametrize("suite", list(CATALOG.suites().values()), ids=lambda suite: suite.name)
async def test_every_step_of_an_agents_episode_can_be_drawn(site, suite, agent):
    for slot, start in enumerate(CATALOG.starts(suite, len(suite.tasks) or (1 if "week" in suite.name else 4))):
        episode_id = (await site.episodes.begin(start, suite.name, slot))["episode_id"]
        for number, (action, _) in enumerate(moves(agents_for(suite.world)[agent], CATALOG.open(start)), 1):
            board = await site.act(suite.world, {"episode_id": episode_id, "action": action})
            assert f'data-number="{number}"' in board and "other rules" not in board
        score = (await site.episodes.stop(episode_id, "abandoned"))["score"]
        shown = re.search(r"data-score>([^<]*)", await site.replay({"id": episode_id, "step": END}))[1]
        assert float(shown) == pytest.approx(score, abs=0.0051)
