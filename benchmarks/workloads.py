"""The episodes that the benchmarks play. No seed or mail comes twice, so nothing can be cached on them."""

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import Any, NamedTuple

Json = dict[str, Any]

_rng = Random(0)
_seeds = count(5_000_000)


class Workload(NamedTuple):
    world: str
    reset_tool: str
    step_tool: str
    arguments: Json
    actions: list[Json]


def rescue() -> Workload:
    """Thirteen steps on level 3: read everybody's signals, ask around, rescue two tasks, write twice, submit."""
    first, second = _rng.sample(range(1, 7), 2)
    actions = [
        {"action_type": "communicate", "message_type": "proactive_escalation_with_plan", "content": "We are on it."},
        *({"action_type": "query_observable_signals", "member_id": f"m{n}"} for n in range(1, 7)),
        {"action_type": "query_member_report", "member_id": f"m{first}"},
        {"action_type": "query_peer_opinion", "asked_member_id": f"m{first}", "about_member_id": f"m{second}"},
        {"action_type": "resolve_blocker", "task_id": f"t{first}"},
        {"action_type": "resolve_blocker", "task_id": f"t{second}"},
        {"action_type": "communicate", "message_type": "status_update", "content": "Two tasks are unblocked."},
        {"action_type": "submit_recovery_plan", "plan_summary": "Unblock and watch.", "suspects": [f"m{first}"]},
    ]
    return Workload("crisisops", "crisisops_reset", "crisisops_step", {"level": 3, "seed": next(_seeds)}, actions)


def investor_dinner() -> Workload:
    """The six calls of hard_011."""
    pick = _rng.choice
    signature = "".join(_rng.choices("bdklmnrstaeiou", k=7)).title()
    to_team = (
        f"{pick(('Hi all', 'Hello team', 'Team'))}, {pick(('sorry', 'I am so sorry', 'my apologies'))}, "
        f"I {pick(('cannot make', 'have to miss'))} tonight's happy hour. "
        f"{pick(('Could we do', 'How about', 'Shall we meet'))} tomorrow at {pick(('7pm', '19:00', '6:30pm'))}"
        f"{pick(('', ' instead'))}?\n{signature}"
    )
    to_chen = (
        f"{pick(('Dinner is booked', 'I have booked the investor dinner', 'Our dinner is confirmed'))} at Sky Lounge "
        f"for {pick(('6pm', '18:00'))} {pick(('tonight', 'this evening', 'today'))}. "
        f"It is near the airport.\n{signature}"
    )
    actions = [
        {"action_type": "view_calendar", "date": "2026-04-26"},
        {"action_type": "cancel_event", "event_id": "evt_90"},
        {"action_type": "book_restaurant", "restaurant_name": "Sky Lounge", "time": "18:00"},
        {"action_type": "send_email", "to": "Team", "subject": "Happy hour", "body": to_team},
        {"action_type": "send_email", "to": "VP_Chen", "subject": "Investor dinner", "body": to_chen},
        {"action_type": "submit_plan"},
    ]
    return Workload("cos", "cos_episode_reset", "cos_environment_step", {"task_id": "hard_011"}, actions)


def checked(replies: Iterator[Json]) -> list[Json]:
    """A benchmark of calls that fail would measure nothing."""
    played = list(replies)
    assert played[-1]["done"] and not any("error" in reply["observation"] for reply in played), played
    assert played[-1]["info"].get("success", True), played
    return played
