"""The floor: doing nothing, and doing anything."""

from trustgym.lab.agents.crisis.moves import act
from trustgym.lab.play import Script, Seat
from trustgym.worlds.crisis import tuning
from trustgym.worlds.crisis.actions import ACTIONS
from trustgym.worlds.crisis.scenario import CRISIS_IDS, MEMBER_IDS, TASK_IDS


def noop(seat: Seat) -> Script:
    yield act("submit_recovery_plan")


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


def uniformly_random(seat: Seat) -> Script:
    """Uniform over the action types, submission included."""
    choices = field_choices(len(seat.observation["crises"]))
    while True:
        action_type = seat.rng.choice(list(REQUIRED_FIELDS))
        yield act(action_type, **{name: seat.rng.choice(choices[name]) for name in REQUIRED_FIELDS[action_type]})
