"""Which situations a tier is made of, and how they are put together."""

from collections.abc import Callable
from typing import NamedTuple

from trustgym.scenarios.commitments.generator import clashes, letters, meals, meetings, twists
from trustgym.scenarios.commitments.generator.draft import Draft
from trustgym.worlds.commitments.scenario import Tier

STEPS: dict[Tier, tuple[int, int]] = {"easy": (2, 4), "medium": (5, 8), "hard": (9, 15), "week": (40, 120)}
"""The least and the most that an optimum may be, the last `submit_plan` included."""

LAST_PROMISE = 12
"""The last round in which a promise and its delivery still fit into the day."""


class Situation(NamedTuple):
    write: Callable[[Draft], object]
    steps: int
    """What its simplest form takes."""
    weights: tuple[int, int, int, int]
    """How often it comes in each tier."""
    late: bool = False
    """It can only come as later mail."""


SITUATIONS = (
    Situation(meetings.meeting, 2, (3, 6, 7, 2)),
    Situation(meetings.sequenced, 2, (1, 2, 2, 1)),
    Situation(meetings.desk_time, 1, (1, 1, 1, 1)),
    Situation(meetings.offer, 2, (3, 2, 2, 2)),
    Situation(meetings.contest, 3, (1, 3, 3, 1)),
    Situation(clashes.clash, 1, (5, 3, 2, 0)),
    Situation(clashes.bump, 2, (1, 4, 3, 1)),
    Situation(clashes.cascade, 4, (0, 5, 5, 1)),
    Situation(clashes.emergency, 1, (0, 2, 4, 2), late=True),
    Situation(clashes.our_thing, 3, (2, 3, 2, 1)),
    Situation(clashes.lost_room, 3, (1, 2, 2, 1)),
    Situation(clashes.call_off, 2, (1, 1, 1, 0)),
    Situation(meals.meal, 2, (4, 4, 2, 2)),
    Situation(meals.urgent_dinner, 4, (0, 3, 4, 1)),
    Situation(meals.lost_table, 3, (1, 2, 3, 1)),
    Situation(meals.visit, 6, (0, 4, 3, 0)),
    Situation(letters.question, 1, (0, 1, 1, 0)),
    Situation(letters.figures, 1, (1, 1, 1, 1)),
    Situation(letters.promise, 2, (1, 3, 3, 3)),
    Situation(letters.triage, 2, (2, 2, 1, 1)),
)
_MEETING = SITUATIONS[0]
_URNS = {tier: [s for s in SITUATIONS for _ in range(s.weights[index])] for index, tier in enumerate(STEPS)}


def compose(draft: Draft) -> None:
    """Add situations until the plan is long enough. Each adds a step or more, and none but a meeting comes twice."""
    least, most = STEPS[draft.tier]
    enough = draft.dice.between(least, most - 1) - 1
    urn = _URNS[draft.tier]
    while (steps := len(draft.plan) + len(draft.sequels)) < enough:
        left = most - 1 - steps
        if draft.sequels and draft.sequels[0][0] <= draft.next_arrival():
            _sequel(draft)
        elif (targets := twists.targets(draft, left)) and (_lacks_a_twist(draft) or draft.dice.chance(0.5)):
            draft.next_round()
            twists.twist(draft, draft.dice.pick(targets))
        else:
            situation = _choose(draft, urn, left)
            urn = urn if situation is _MEETING else [other for other in urn if other is not situation]
            if situation.late or draft.since or (draft.tier == "week" and steps):
                draft.next_round()
            draft.spare = left - situation.steps
            situation.write(draft)
    while draft.sequels:
        _sequel(draft)
    draft.plan.append({"action_type": "submit_plan"})


def _lacks_a_twist(draft: Draft) -> bool:
    """Every week aims at one of the agent's own bookings, at least."""
    return draft.tier == "week" and not any("by" in rule.fields for rule in draft.rules)


def _choose(draft: Draft, urn: list[Situation], left: int) -> Situation:
    if draft.tier == "week" and (len(draft.own) < 3 or draft.dice.chance(0.5)):
        return _MEETING
    fitting = [s for s in urn if s.steps <= left and (draft.plan or not s.late)]
    if len(draft.rounds) > LAST_PROMISE:
        fitting = [s for s in fitting if s.write is not letters.promise]
    return draft.dice.pick(fitting)


def _sequel(draft: Draft) -> None:
    _, write = draft.sequels.pop(0)
    draft.next_round()
    write()
