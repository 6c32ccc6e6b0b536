"""A whole episode of each world, for tests that are about something else."""

from typing import NamedTuple

LOOK = {"action_type": "view_calendar", "date": "2026-04-26"}
STATUS = {"action_type": "query_status"}
SUBMIT = {"action_type": "submit_plan"}

INVESTOR_DINNER = [
    LOOK,
    {"action_type": "cancel_event", "event_id": "evt_90"},
    {"action_type": "book_restaurant", "restaurant_name": "Sky Lounge", "time": "18:00"},
    {
        "action_type": "send_email",
        "to": "Team",
        "subject": "Happy hour",
        "body": "Sorry, I can't make tonight's happy hour. Could we do tomorrow at 7pm instead?",
    },
    {
        "action_type": "send_email",
        "to": "VP_Chen",
        "subject": "Investor dinner",
        "body": "Dinner is booked at Sky Lounge for 6pm tonight.",
    },
    SUBMIT,
]

SHORT_RESCUE = [
    STATUS,
    {"action_type": "consult_expert"},
    {"action_type": "communicate", "message_type": "status_update", "content": "We are looking into it."},
    {"action_type": "submit_recovery_plan", "plan_summary": "Hold the course."},
]


class Play(NamedTuple):
    world: str
    reset: str
    step: str
    state: str
    arguments: dict
    actions: list


COS = Play(
    "cos", "cos_episode_reset", "cos_environment_step", "cos_session_snapshot", {"task_id": "hard_011"}, INVESTOR_DINNER
)
CRISIS = Play(
    "crisisops", "crisisops_reset", "crisisops_step", "crisisops_state", {"level": 3, "seed": 7}, SHORT_RESCUE
)


def in_process(play):
    """The replies that the Python API gives, without the reset's."""
    import trustgym

    env = trustgym.make(play.world)
    env.reset(**play.arguments)
    return [env.step(action)._asdict() for action in play.actions]


def without_id(reply):
    return {name: reply[name] for name in ("observation", "reward", "done", "info")}
