"""Tells a step that is sent again from a new one, by its idempotency key.

A key counts within one episode. But a finished episode's id can pass to a new one while its last step is still on
its way again, and that step must not be played there.
"""

from typing import NamedTuple

from trustgym.server.store.patience import patiently
from trustgym.server.store.records import Store
from trustgym.worlds.episode import Step
from trustgym.worlds.errors import CallError


class Ending(NamedTuple):
    """The last step of the episode that had the id before, if there was one."""

    key: str | None = None
    action: object = None
    key_before: str | None = None


class Keys(dict[str, int]):
    """An episode's idempotency keys in the order of use, each with the number of its entry."""

    __slots__ = ("_earlier",)

    def __init__(self) -> None:
        self._earlier: Ending | None = None

    def is_surely_new(self, key: str) -> bool:
        return self._earlier is not None and key != self._earlier.key and key not in self

    async def was_played(self, store: Store, episode: int, key: str, action: object) -> bool:
        if key in self:
            return True
        if self._earlier is None:
            self._earlier = await patiently(store, _earlier_ending, store, episode)
        # A client that numbers the steps of every episode alike comes to the same key by the same way.
        numbered_alike = bool(self) and next(reversed(self)) == self._earlier.key_before
        return (key, action) == (self._earlier.key, self._earlier.action) and not numbered_alike

    async def stored_step(self, store: Store, episode: int, key: str, action: object) -> Step:
        """What a step that `was_played` is answered."""
        if key not in self:
            # The earlier reply would give a wrong score to a client that meant this episode, so neither is assumed.
            raise CallError(
                "That action and idempotency_key finished the earlier episode with this id, so they were not played "
                "again. If the step is meant for the new episode, give it a new key.",
                "conflict",
            )
        entry, *_ = await patiently(store, store.entries, episode, self[key])
        if entry.action != action:
            raise CallError("That idempotency_key was used for another action. Give each step its own.", "conflict")
        return entry.step


def _earlier_ending(store: Store, episode: int) -> Ending:
    earlier = store.predecessor(episode)
    match [] if earlier is None else store.entries(earlier):
        case [*_, before, last]:
            return Ending(last.idempotency_key, last.action, before.idempotency_key)
    return Ending()
