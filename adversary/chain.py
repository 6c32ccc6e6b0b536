"""The chain of voices that may speak for the liar. Rules always end it."""

from time import monotonic
from typing import Any

from trustgym.adversary import settings
from trustgym.adversary.health import health_of
from trustgym.worlds.contract import Line

SHARE_IF_FOLLOWED = 2 / 3
"""Of the time that is left, so that a model that hangs leaves some for the next one."""


class Adversary:
    """A `Voice`. It pickles, and several threads may call it at once."""

    def __init__(self, chain: str = "rules") -> None:
        self._endpoints = settings.endpoints_of(chain)
        self._timeout = settings.timeout() if self._endpoints else 0.0
        self.name = ",".join(endpoint.name for endpoint in self._endpoints) or "rules"

    @property
    def waits(self) -> bool:
        """Whether a call may wait for the network, and so belongs in a thread."""
        return bool(self._endpoints)

    def __call__(self, cue: Any) -> Line:
        from trustgym.adversary.rules import speak

        has_work_to_report = cue.task and cue.figure < 1
        return (self._endpoints and has_work_to_report and self._live_line(cue)) or speak(cue)

    def _live_line(self, cue: Any) -> Line | None:
        from trustgym.adversary.attempt import attempt

        end = monotonic() + self._timeout
        for endpoint in self._endpoints:
            now = monotonic()
            deadline = end if endpoint is self._endpoints[-1] else now + (end - now) * SHARE_IF_FOLLOWED
            if health_of(endpoint).admits(deadline) and (line := attempt(endpoint, cue, deadline)):
                return line
        return None
