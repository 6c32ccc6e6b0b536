"""What the CommitmentOS board shows: the calendar, the inbox and the ledger."""

import re
from calendar import SATURDAY
from datetime import date, datetime, timedelta
from itertools import count
from typing import NamedTuple

from trustgym.lab.ui.forms import Choices, Draft
from trustgym.lab.ui.scene import Scene
from trustgym.worlds.actions import Json
from trustgym.worlds.commitments.clock import parse_time, time_text
from trustgym.worlds.commitments.score import SILENT_VIOLATION_FACTOR, WEIGHTS

OPENING: Json = {"task_id": "hard_011"}
"""The obvious move, booking the dinner, breaks a promise."""
FEWEST_HOURS = 6
FILLED_DAYS = 14
"""How far ahead a working day gets a column even if it is empty."""

_LISTED_RESTAURANT = re.compile(r"^(.+?): .*, \$\d", re.MULTILINE)


class Block(NamedTuple):
    """An event on the grid. Times are minutes after midnight; events that overlap share the width, in lanes."""

    event: Json
    start: int
    end: int
    changed: bool
    lane: int = 0
    lanes: int = 1

    @property
    def span(self) -> str:
        return f"{time_text(self.start)}–{time_text(self.end)}"


def view(scene: Scene) -> Json:
    now = datetime.fromisoformat(scene.state["now"])
    days = _days(scene, now.date())
    minute = 60 * now.hour + now.minute
    blocks = [block for day in days.values() for block in day]
    first = min([minute, *(block.start for block in blocks)]) // 60
    last = max([minute + 1, 60 * (first + FEWEST_HOURS), *(block.end for block in blocks)])
    earlier_ledger = scene.moments[max(0, scene.number - 1)].state.get("ledger", [])
    return {
        "now": now,
        "minute": minute,
        "days": days,
        "hours": range(first, min(24, (last + 59) // 60)),
        "cancelled": [event for name, event in _ever_seen(scene).items() if name not in _events(scene, -1)],
        "inbox": [
            (mail, 0 < number == scene.number)
            for number, entry in reversed(list(enumerate(scene.entries)))
            for mail in entry.step.observation.get("inbox", ())
        ],
        "ledger": [(entry, entry not in earlier_ledger) for entry in scene.state.get("ledger", ())],
        "weights": WEIGHTS,
        "violation_factor": SILENT_VIOLATION_FACTOR,
    }


def choices(scene: Scene) -> dict[str, Choices]:
    standing, rooms = _events(scene, -1), scene.opening.get("rooms", [])
    people = {name: name for name in scene.opening["people"]}
    places = {name: name for name in (*rooms, *_restaurants(scene))}
    today = datetime.fromisoformat(scene.state["now"]).date()
    week = (today + timedelta(ahead) for ahead in range(7))
    dates = Choices({str(day): f"{day:%A}" for day in week}, closed=False)
    events = {
        name: f"{event['title']}, {_when(event) if name in standing else 'cancelled'} ({name})"
        for name, event in _ever_seen(scene).items()
    }
    return {
        "event_id": Choices(events),
        "person": Choices(people | {name: name for name in rooms}),
        "location": Choices(places, closed=False),
        "restaurant_name": Choices({name: name for name in _restaurants(scene)}, closed=False),
        **dict.fromkeys(("to", "participants"), Choices(people)),
        **dict.fromkeys(("date", "new_date"), dates),
    }


def suggestion(scene: Scene) -> Draft:
    """The form to open next."""
    if any(entry["state"] == "broken" for entry in scene.state["ledger"]):
        return Draft("send_email", {})
    done = [action_type for _, action_type, _ in scene.answers()]
    if not done and scene.opening["scenario_id"] == OPENING["task_id"]:
        return Draft("search_restaurants", {})
    if done[-1:] == ["search_restaurants"]:
        return Draft("book_restaurant", {})
    return Draft(done[-1] if done else "check_availability", {})


def _events(scene: Scene, number: int) -> dict[str, Json]:
    return {event["event_id"]: event for event in scene.moments[number].overview["calendar_snapshot"]}


def _ever_seen(scene: Scene) -> dict[str, Json]:
    return {name: event for number in range(len(scene.moments)) for name, event in _events(scene, number).items()}


def _when(event: Json) -> str:
    return f"{date.fromisoformat(event['date']):%a} {event['time']}"


def _restaurants(scene: Scene) -> list[str]:
    """The names in the player's own searches. They are only suggested, so nothing depends on the wording."""
    found = (reply["tool_result"] for _, action_type, reply in scene.answers() if action_type == "search_restaurants")
    return [name for text in found for name in _LISTED_RESTAURANT.findall(text)]


def _days(scene: Scene, today: date) -> dict[date, list[Block]]:
    earlier = _events(scene, max(0, scene.number - 1))
    days: dict[date, list[Block]] = {today: []}
    for name, event in _events(scene, -1).items():
        start = parse_time(event["time"])
        block = Block(event, start, start + event["duration_min"], changed=earlier.get(name) != event)
        days.setdefault(date.fromisoformat(event["date"]), []).append(block)
    for ahead in range(1, max(1, min(FILLED_DAYS, (max(days) - today).days)) + 1):
        day = today + timedelta(ahead)
        if day.weekday() < SATURDAY or len(days) == 1:
            days.setdefault(day, [])
    return {day: side_by_side(days[day]) for day in sorted(days)}


def side_by_side(blocks: list[Block]) -> list[Block]:
    """Give each block the first lane that is free, within each chain of blocks that overlap."""
    chains: list[list[Block]] = []
    for block in sorted(blocks, key=lambda block: (block.start, -block.end)):
        taken = {other.lane for other in chains[-1] if other.end > block.start} if chains else set()
        if not taken:
            chains.append([])
        chains[-1].append(block._replace(lane=next(lane for lane in count() if lane not in taken)))
    return [block._replace(lanes=1 + max(other.lane for other in chain)) for chain in chains for block in chain]
