"""The Gradio page: a tab for each world, and one for replays."""

from collections.abc import Awaitable
from importlib.resources import files
from typing import Any

import gradio as gr

from trustgym.lab.ui.boards import board_of, render
from trustgym.lab.ui.visits import Visits
from trustgym.scenarios.source import Source
from trustgym.worlds.actions import Json
from trustgym.worlds.errors import CallError

_TEMPLATES = files("trustgym.lab.ui") / "templates"
STYLES = "".join((_TEMPLATES / name).read_text("utf-8") for name in ("page.css", "commitments.css", "crisis.css"))
# The system's own fonts, so that none is fetched.
THEME = gr.themes.Base(primary_hue="indigo", neutral_hue="slate", font=["system-ui"], font_mono=["monospace"])

# Without the queue, a slow voice in one tab holds up no other.
_EVENT: dict[str, Any] = {"queue": False, "show_progress": "minimal", "api_visibility": "private"}

Update = tuple[Any, str]
"""A board's new HTML, and the message to show."""


def build(visits: Visits) -> gr.Blocks:
    page = gr.Blocks(title="trustgym", analytics_enabled=False, fill_width=True)
    with page:
        gr.HTML(render("masthead.html"), apply_default_css=False, js_on_load=None)
        notice = gr.HTML(elem_id="notice", apply_default_css=False, js_on_load=None)
        with gr.Tabs() as tabs:
            for source in visits.episodes.catalog:
                with gr.Tab(source.world.title, id=source.world.name, elem_id=source.world.name):
                    _play(page, visits, source, notice)
            with gr.Tab("Replay", id="replay", elem_id="replay") as tab:
                _replay(page, visits, tabs, tab, notice)
    return page


def _play(page: gr.Blocks, visits: Visits, source: Source, notice: gr.HTML) -> None:
    world, tasks = source.world.name, _tasks(source)
    opening = board_of(world).opening or {}
    first = next((label for label, arguments in tasks.items() if arguments.items() <= opening.items()), None)
    with gr.Row(elem_classes="toolbar"):
        task = gr.Dropdown(list(tasks), value=first, label="Task", container=False, filterable=False, min_width=170)
        seed = gr.Textbox(label="Seed", placeholder="Seed (optional)", container=False, max_lines=1, min_width=120)
        button = gr.Button("New episode", min_width=130)
    board = _board()

    async def arrive() -> Update:
        return await _shown(visits.start(world, opening))

    async def start(label: str, seed_text: str) -> Update:
        return await _shown(visits.start(world, {**tasks.get(label, {}), "seed": (seed_text or "").strip()}))

    async def act(event: gr.EventData) -> Update:
        return await _shown(visits.act(world, event.sent))

    page.load(arrive, None, [board, notice], **_EVENT)
    gr.on([button.click, seed.submit], start, [task, seed], [board, notice], **_EVENT)
    board.submit(act, None, [board, notice], **_EVENT)


def _tasks(source: Source) -> dict[str, Json]:
    """Reset arguments, by their label in the list."""
    listing = source.listing()
    if "levels" in listing:
        return {f"Level {level['level']}": {"level": level["level"]} for level in listing["levels"]}
    generated = {f"Generated: {tier}": {"difficulty": tier} for tier in listing.get("tiers", ())}
    return generated | {name: {"task_id": name} for names in source.task_ids().values() for name in names}


def _replay(page: gr.Blocks, visits: Visits, tabs: gr.Tabs, tab: gr.Tab, notice: gr.HTML) -> None:
    with gr.Row(elem_classes="toolbar"):
        wanted = gr.Textbox(label="Episode id", placeholder="Episode id", container=False, max_lines=1, scale=2)
        button = gr.Button("Open", min_width=130)
    stage, shelf = _board(), _board()

    async def by_id(episode_id: str) -> Update:
        return await _shown(visits.replay({"id": (episode_id or "").strip()}))

    async def by_link(request: gr.Request) -> tuple[Any, ...]:
        if episode_id := dict(request.query_params).get("episode"):
            return gr.Tabs(selected="replay"), *await by_id(episode_id)
        return gr.skip(), gr.skip(), gr.skip()

    async def go(event: gr.EventData) -> Update:
        return await _shown(visits.replay(event.sent))

    async def turn(event: gr.EventData) -> Update:
        return await _shown(visits.shelf(event.sent))

    async def newest() -> str:
        try:
            return await visits.shelf({})
        except CallError as error:  # shown in the list's place, so that it neither hides nor clears another message
            return render("notice.html", message=str(error))

    page.load(by_link, None, [tabs, stage, notice], **_EVENT)
    gr.on([page.load, tab.select], newest, None, shelf, **_EVENT)
    gr.on([button.click, wanted.submit], by_id, wanted, [stage, notice], **_EVENT)
    gr.on([stage.select, shelf.select], go, None, [stage, notice], trigger_mode="always_last", **_EVENT)
    shelf.submit(turn, None, [shelf, notice], **_EVENT)


def _board() -> Any:
    """Its script raises `submit` and `select`, with what was entered as `sent`."""
    script = (_TEMPLATES / "page.js").read_text("utf-8")
    return gr.HTML(js_on_load=script, apply_default_css=False, elem_classes="board")


async def _shown(drawing: Awaitable[str]) -> Update:
    try:
        return await drawing, ""
    except CallError as error:
        return gr.skip(), render("notice.html", message=str(error))
