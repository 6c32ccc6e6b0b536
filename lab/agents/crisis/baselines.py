"""The floor: doing nothing, and doing anything."""

from functools import cache
from random import Random

from trustgym.lab.agents.crisis.moves import act
from trustgym.lab.play import Script, Seat
from trustgym.worlds.actions import Json
from trustgym.worlds.crisis import tuning
from trustgym.worlds.crisis.actions import ACTIONS
from trustgym.worlds.crisis.scenario import CRISIS_IDS, MEMBER_IDS, TASK_IDS


def noop(seat: Seat) -> Script:
    yield act("submit_recovery_plan")


@cache
def field_choices(crises: int) -> dict[str, tuple[str, ...]]:
    """The values that each required field of an action can take."""
    members = MEMBER_IDS[: 2 * crises]
    return {
        **dict.fromkeys(
            ("member_id", "to_member_id", "target_member_id", "asked_member_id", "about_member_id"), members
        ),
        "task_id": TASK_IDS[: 2 * crises],
        "crisis_id": CRISIS_IDS[:crises],
        "message_type": tuple(tuning.MESSAGES),
        "resource_type": ("contractor", "overtime"),
        "new_completion_date": tuple(str(tuning.DEADLINE + slip) for slip in range(-4, 5)),
    }


REQUIRED_FIELDS = {
    kind.action_type: [name for name, field in kind.model_fields.items() if field.is_required()] for kind in ACTIONS
}


def random_action(rng: Random, action_type: str, crises: int) -> Json:
    choices = field_choices(crises)
    return act(action_type, **{name: rng.choice(choices[name]) for name in REQUIRED_FIELDS[action_type]})


def uniformly_random(seat: Seat) -> Script:
    """Uniform over the action types, submission included."""
    while True:
        yield random_action(seat.rng, seat.rng.choice(list(ACTIONS.kinds)), len(seat.observation["crises"]))
