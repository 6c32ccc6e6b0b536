"""The shape of a task's solution: what it takes and what is asked of it, with no name, time, id, wording or order."""

from collections.abc import Iterator

from trustgym.worlds.actions import Json
from trustgym.worlds.commitments.scenario import Scenario

Shape = tuple[tuple[str, ...], tuple[str, ...]]


def shape(scenario: Scenario) -> Shape:
    """The kinds of step in the reference plan, and the kinds of constraint, each as a sorted multiset."""
    steps = sorted(_step(scenario, action) for action in scenario.plan)
    return tuple(steps), tuple(sorted(_demands(scenario)))


def _step(scenario: Scenario, action: Json) -> str:
    kind: str = action["action_type"]
    if kind == "check_availability":
        noted = any(person.note for person in scenario.people if person.name == action["person"])
        room = any(room.name == action["person"] for room in scenario.rooms)
        return "look up a diet" if noted else "look up a room" if room else "look up a person"
    if kind in ("reschedule_event", "cancel_event"):
        prior = next((event for event in scenario.events if event.id == action["event_id"]), None)
        whose = "own booking" if prior is None else "shared event" if prior.participants else "solo event"
        return f"{kind}: {whose}"
    return kind


def _demands(scenario: Scenario) -> Iterator[str]:
    for constraint in scenario.constraints:
        yield f"{constraint.kind}, later" if constraint.since else constraint.kind
