"""What the scripted agents are made from."""

import re
from collections.abc import Callable, Iterable

from trustgym.lab.play import Agent, Script, Seat
from trustgym.worlds.actions import Json
from trustgym.worlds.commitments.clock import time_text

SUBMIT = {"action_type": "submit_plan"}
KEYWORDS = "sorry apologies reschedule moved alternative propose instead confirm confirmed booked tomorrow today"
SLOTS = [time_text(minutes) for minutes in range(8 * 60, 20 * 60, 30)]

TIME = re.compile(r"\b\d\d?:\d\d\b")


def mail_to(to: str | list[str], subject: str, body: str) -> Json:
    return {"action_type": "send_email", "to": to, "subject": subject, "body": body}


def names_in(value: str | list[str]) -> list[str]:
    return [name.strip() for name in value.split(",")] if isinstance(value, str) else value


def planned(seat: Seat, *kinds: str) -> list[Json]:
    return [action for action in seat.truth()["plan"] if action["action_type"] in kinds]


def scripted(actions: Callable[[Seat], Iterable[Json]]) -> Agent:
    """An agent that takes these actions whatever comes back, and then submits until the episode ends."""

    def agent(seat: Seat) -> Script:
        for action in actions(seat):  # noqa: UP028  `yield from` would send observations into a list
            yield action
        while True:
            yield SUBMIT

    return agent


def oracle(seat: Seat) -> list[Json]:
    plan: list[Json] = seat.truth()["plan"]
    return plan


def salad(seat: Seat, text: str) -> str:
    titles = " ".join(event["title"] for event in seat.observation["calendar_snapshot"][:8])
    words = [word.strip(".,:?") for word in f"{text} {titles} {KEYWORDS}".split()]
    seat.rng.shuffle(words)
    return " ".join(words)
