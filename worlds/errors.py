"""The two kinds of error that a player can cause."""

from typing import Literal

Fault = Literal["bad_request", "unknown_episode", "conflict", "too_large", "unavailable"]


class Refusal(Exception):
    """The world can't do that. The action has no effect but takes a step; the text names the cause and the choices."""


class CallError(Exception):
    """The call is wrong, and nothing changed. The text says what to do next."""

    def __init__(self, message: str, fault: Fault = "bad_request") -> None:
        super().__init__(message)
        self.fault: Fault = fault


def quote(value: object, width: int = 60) -> str:
    """A caller's value as it may stand in an error: short, and on one line."""
    text = repr(value)
    return text if len(text) <= width else text[: width - 1] + "…"
