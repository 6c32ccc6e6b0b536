"""Whether an endpoint is worth calling.

Until it has answered, and again after it has failed, one call at a time may probe it while the others go without.
Each failed probe doubles the pause before the next one.
"""

import logging
from threading import Condition
from time import monotonic

from trustgym.adversary.settings import Endpoint

FIRST_PAUSE = 15.0
LONGEST_PAUSE = 300.0
FIRST_PROBE_GRACE = 2.0
"""Episodes that start together share the outcome of the first call, if it comes this soon."""
USELESS_IN_A_ROW = 5

log = logging.getLogger("trustgym.adversary")


class Health:
    def __init__(self, name: str) -> None:
        self._name = name
        self._changed = Condition()
        self._up = False
        self._pause = 0.0
        self._paused_until = 0.0
        self._probed_until = 0.0
        self._grace_until: float | None = None
        self._useless = 0
        self._advised: set[str] = set()

    def admits(self, deadline: float) -> bool:
        """Whether to make a call that will be over by `deadline`."""
        with self._changed:
            if self._grace_until is None:
                self._grace_until = monotonic() + FIRST_PROBE_GRACE
            else:
                patience = min(self._grace_until, deadline) - monotonic()
                self._changed.wait_for(lambda: self._up or self._pause, patience)
            if self._up:
                return True
            if monotonic() < max(self._paused_until, self._probed_until):
                return False
            self._probed_until = deadline
            return True

    def spoke(self) -> None:
        with self._changed:
            self._useless, self._pause = 0, 0.0
            self._settle(up=True)

    def was_useless(self, advice: str) -> None:
        """A good model misspeaks now and then, so only a run of useless replies counts as a failure."""
        with self._changed:
            self._useless += 1
            if self._useless >= USELESS_IN_A_ROW:
                self.failed(advice)
            else:
                self._settle(up=True)

    def failed(self, advice: str) -> None:
        with self._changed:
            if monotonic() >= self._paused_until:  # calls that fail together count once
                self._pause = min(LONGEST_PAUSE, 2 * self._pause or FIRST_PAUSE)
                self._paused_until = monotonic() + self._pause
            self._settle(up=False)
            is_news = advice not in self._advised
            self._advised.add(advice)
        if is_news:
            log.warning("The adversary %s %s Until it works, the next voice speaks.", self._name, advice)

    def _settle(self, up: bool) -> None:
        self._up, self._probed_until = up, 0.0
        self._changed.notify_all()


_known: dict[Endpoint, Health] = {}


def health_of(endpoint: Endpoint) -> Health:
    """One for the whole process, so that a trainer's many environments find a dead server out only once."""
    return _known.get(endpoint) or _known.setdefault(endpoint, Health(endpoint.name))
