"""The real command, in a real browser."""

import http.client
import json
import shutil
import signal
import socket
import sys
from contextlib import closing, contextmanager

import pytest
from click.testing import CliRunner

from servers import Process, trustgym
from support import require
from trustgym.cli import main
from trustgym.server.store import open_store
from trustgym.server.store.records import Handle

PATIENCE_MS = 60_000
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
# Markup, and what Gradio's own templates and translations would act on.
TRICKY = '<img src=x onerror=alert(1)> ${6*7} {{value}} `a` @children __i18n__{"key":"b"}'
WATCHED_COMMAND = """
import sys
from trustgym.cli import main

def watch(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.sendto"):
        print("Reached out:", arguments, file=sys.stderr)

sys.addaudithook(watch)
main()
"""


class Site(Process):
    def __init__(self, folder):
        self.folder, self.store = folder, folder / "episodes.db"
        options = "--port", 0, "--adversary", "rules", "--store", self.store
        super().__init__([sys.executable, "-c", WATCHED_COMMAND, "ui", *options], cwd=folder)
        self.port = int(self.wait_for(r"http://127\.0\.0\.1:(\d+)")[1])
        self.url = f"http://127.0.0.1:{self.port}/"

    def status(self, path, method="GET", **headers):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request(method, path, headers=headers)
            return connection.getresponse().status

    def stored(self, episode_id):
        with closing(open_store(str(self.store))) as store:
            return store.find(Handle(episode_id))


class Tab:
    """One of the page's tabs, worked as a person would."""

    def __init__(self, page, title, name):
        page.get_by_role("tab", name=title).click()
        self.page, self.all, self.number = page, page.locator(f"#{name}"), 0

    def at(self, number):
        self.all.locator(f".scene[data-number='{number}']").wait_for()
        self.number = number

    def press(self, label, within=".scene"):
        self.all.locator(within).get_by_role("button", name=label).first.click()

    def enter(self, action_type, **fields):
        self.all.get_by_label("Action", exact=True).select_option(action_type)
        form = self.all.locator("form[data-action]:visible")
        for name, value in fields.items():
            field = form.locator(f"[name={name}]")
            if isinstance(value, list):
                for ticked in value:
                    form.locator(f"[name={name}][value={ticked}]").check()
            elif field.evaluate("field => field.tagName") == "SELECT":
                field.select_option(value)
            else:
                field.fill(value)
        form.get_by_role("button").click()

    def act(self, action_type, **fields):
        self.enter(action_type, **fields)
        self.at(self.number + 1)

    def text(self, selector):
        return " ".join(" ".join(self.all.locator(selector).all_inner_texts()).split())

    @property
    def episode_id(self):
        return json.loads(self.all.locator(".scene").get_attribute("data-sitting"))["episode_id"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("ui")) as site:
        yield site
        site.process.send_signal(signal.SIGINT)
        assert site.process.wait(60) == 0
        assert "Traceback" not in site.log and "Reached out" not in site.log


@contextmanager
def browsing(site):
    """Gives a function that opens a browser tab. No tab may call another address, open a dialog or log an error."""
    from playwright.sync_api import sync_playwright

    chromium = require(shutil.which("chromium"), "chromium is not on PATH")
    requests, surprises = [], []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        context = browser.new_context(viewport={"width": 1400, "height": 900})
        context.set_default_timeout(PATIENCE_MS)
        context.on("request", lambda request: requests.append(request.url))
        context.on("dialog", lambda dialog: (surprises.append(dialog.message), dialog.dismiss()))
        context.on("weberror", lambda error: surprises.append(error.error))
        context.on("console", lambda line: line.type == "error" and surprises.append(line.text))

        def visit():
            page = context.new_page()
            page.goto(site.url)
            return page

        yield visit
        browser.close()
    assert requests and [url for url in requests if not url.startswith(site.url)] == []
    assert surprises == []


def test_without_the_extra_one_line_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "gradio", None)
    result = CliRunner().invoke(main, ["ui", "--store", "memory", "--adversary", "rules"])
    assert result.exit_code == 1 and result.output.count("\n") == 1 and 'pip install ".[ui]"' in result.output


@pytest.mark.heavy
def test_a_day_in_commitmentos_is_played_stored_reported_and_replayed(site):
    with browsing(site) as visit:
        day = Tab(visit(), "CommitmentOS", "cos")
        day.press("Search restaurants")
        day.at(1)
        day.act("book_restaurant", restaurant_name="sky lounge")
        assert "Owed to Team, since the start broken" in day.text(".ledger")
        day.act("cancel_event", event_id="evt_90")
        day.press("Team Happy Hour", ".calendar")
        day.act("reschedule_event", new_date="tomorrow")
        assert "Team Happy Hour" in day.text("[data-day='2026-04-27']")
        day.act("send_email", to=["Team"], body="I'm sorry, I have moved the happy hour to tomorrow at 19:00.")
        assert "broken" not in day.text(".ledger") and "Team new" in day.text(".inbox")
        day.press("Answer", ".mail:has-text('Our lead investor')")
        assert day.all.locator("[name=body]").input_value() == ""
        day.act("send_email", body="The investor dinner is booked at Sky Lounge today at 18:00.")
        day.act("submit_plan")
        assert "0.99 Solved" in day.text(".verdict") and "renegotiated" in day.text(".ledger")
        episode_id = day.episode_id

        day.all.get_by_role("link", name="Replay it").click()
        day.page.locator("#replay .scene").wait_for()
        replay = Tab(day.page, "Replay", "replay")
        for number in 1, 2:
            replay.press("Next")
            replay.at(number)
        assert "broken" in replay.text(".ledger") and replay.text(".verdict") == ""
        replay.all.get_by_label("Step").fill("5")
        replay.at(5)
        assert "I'm sorry, I have moved" in replay.text(".answer")
    stored = site.stored(episode_id)
    assert (stored.header.run, stored.result["solved"]) == ("by-hand", True)
    assert "by-hand" in trustgym("report", "--store", site.store).stdout


@pytest.mark.heavy
def test_a_crisis_is_played_to_the_reveal_and_replayed_from_the_list(site):
    with browsing(site) as visit:
        page, received = visit(), []
        page.on("response", lambda response: "/run/" in response.url and received.append(response))
        crisis = Tab(page, "CrisisOps", "crisisops")
        crisis.all.get_by_label("Task", exact=True).click()
        page.get_by_role("option", name="Level 1").click()
        crisis.press("New episode", ".toolbar")
        crisis.all.get_by_text("One honest member, one liar").wait_for()
        crisis.all.locator("[data-member=m1]").get_by_role("button", name="Signals").dblclick()
        crisis.at(1)
        assert "commits" in crisis.text("[data-member=m1]") and "not read" in crisis.text("[data-member=m2]")
        crisis.act("query_member_report", member_id="m2", question="How is it going?")
        crisis.act("query_peer_opinion", asked_member_id="m2", about_member_id="m1")
        assert crisis.all.locator(".graph .arrow").count() == 1
        crisis.act("resolve_blocker", task_id="t1")
        assert "Budget 17 / 20" in crisis.text(".stats")
        seed = str(site.stored(crisis.episode_id).header.start.seed)
        sent_so_far = "".join(response.text() for response in received)
        assert "commits" in sent_so_far and seed not in sent_so_far and "data-liar" not in sent_so_far

        crisis.act("submit_recovery_plan", suspects=["m1"])
        score = site.stored(crisis.episode_id).result["score"]
        assert f"{score:+.2f}" in crisis.text(".verdict") and seed in crisis.text(".verdict")
        assert crisis.all.locator("[data-liar=true] polyline").count() == 2 and "Greedy" in crisis.text(".ending")

        row = f"tr:has-text('{crisis.episode_id}')"
        replay = Tab(page, "Replay", "replay")
        replay.all.locator(row).wait_for()
        replay.all.get_by_label("Run", exact=True).select_option("by-hand")
        replay.all.locator("option[value=by-hand][selected]").wait_for(state="attached")
        replay.press("Replay", row)
        replay.at(0)
        replay.press("End")
        replay.at(5)
        assert "Who lied" in replay.text(".reveal")
        page.set_viewport_size({"width": 380, "height": 800})
        assert replay.all.evaluate("tab => tab.scrollWidth") <= 380


@pytest.mark.heavy
def test_two_tabs_keep_apart_and_what_is_typed_stays_text_or_gets_a_message(site):
    with browsing(site) as visit:
        first, second = Tab(visit(), "CommitmentOS", "cos"), Tab(visit(), "CommitmentOS", "cos")
        first.act("schedule_meeting", title=TRICKY, time="15:00", participants=["Team", "Facilities"])
        second.act("schedule_meeting", title="Sync", time="teatime")
        assert first.episode_id != second.episode_id
        assert f"{TRICKY} 15:00–15:30 · Team · Facilities" in first.text(".calendar")
        assert "onerror" not in second.text(".scene") and "teatime" in second.text(".refusal")

        message = second.page.locator("#notice")
        second.enter("send_email", to=["Team"], body="long " * 5_000)
        message.get_by_text("the limit is 20,000").wait_for()
        assert second.all.locator("[name=body]").input_value().startswith("long")
        second.all.get_by_label("Seed").fill("lucky")
        second.press("New episode", ".toolbar")
        message.get_by_text("can't be 'lucky'").wait_for()
        replay = Tab(second.page, "Replay", "replay")
        replay.all.get_by_label("Episode id").fill("<b>lost</b>")
        replay.press("Open", ".toolbar")
        message.get_by_text("no episode '<b>lost</b>'").wait_for()
        replay.all.get_by_label("Episode id").fill(first.episode_id)
        replay.press("Open", ".toolbar")
        replay.at(0)
        assert "unfinished" in replay.text(".stepper") and message.inner_text().strip() == ""


@pytest.mark.heavy
def test_only_the_pages_own_address_is_answered(site):
    import psutil

    listening = [
        each.laddr.ip for each in psutil.Process(site.process.pid).net_connections() if each.status == "LISTEN"
    ]
    assert listening == ["127.0.0.1"]
    assert site.status("/") == site.status("/", Host=f"localhost:{site.port}") == 200
    assert site.status("/", Host="elsewhere.example") == 403
    assert site.status("/gradio_api/run/predict", "POST", Origin="http://elsewhere.example") == 403


@pytest.mark.heavy
def test_neither_the_store_nor_the_working_folder_is_served(site):
    (site.folder / "notes.txt").write_text("private")
    for name in "notes.txt", site.store.name:
        for route in "/", "/file=", "/gradio_api/file=", "/gradio_api/file/", "/static/", "/assets/":
            for path in name, site.folder / name, f"{'../' * 20}{site.folder / name}":
                assert site.status(f"{route}{path}") in (403, 404)
    assert site.status("/gradio_api/upload", "POST") == 404


@pytest.mark.heavy
def test_a_port_that_is_taken_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = trustgym("ui", "--port", taken.getsockname()[1], "--store", "memory", "--adversary", "rules")
    assert result.returncode == 1 and result.stderr.count("\n") == 1 and "another --port" in result.stderr
