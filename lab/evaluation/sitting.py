"""One player at one episode.

An episode that was cut short goes on where it stopped. The player makes the same calls again from the opening, and
each one that the store already holds gets its stored reply.
"""

from collections.abc import Awaitable, Callable

from trustgym.server.episodes import Episodes
from trustgym.server.replay import OtherRules, advance
from trustgym.server.store.records import Handle, SlotTaken, Stored
from trustgym.worlds.actions import Json
from trustgym.worlds.episode import Start, Step
from trustgym.worlds.errors import CallError

INTERRUPTED = "The eval stopped, or is still playing."
"""An episode's `outage` from its first write to its last, so that not even a kill leaves it to count as it stands."""


class Outage(Exception):
    """The player's provider failed. The episode is counted apart until a later eval finishes it."""


class Sitting:
    """Nothing is stored before the first call that writes, so a player that can't even start leaves no trace."""

    def __init__(
        self, episodes: Episodes, start: Start, suite: str, slot: int, notes: Json, earlier: Stored | None = None
    ) -> None:
        self.start = start
        self._episodes = episodes
        self._place = suite, slot
        self._stored = earlier
        self._mirror = episodes.catalog.open(start)
        self._calls = self._steps = self._turns = 0

        self.world = self._mirror.world
        self.opening = self._mirror.game.opening()
        self.notes = {**(earlier.notes if earlier else {}), **notes, "outage": INTERRUPTED}
        """The player may add to these."""
        self._answers: list[str] = list(self.notes.get("checkpoint", ()))
        self.transcript: list[Json] | None = None
        """The chat in OpenAI's format, if the player has one."""

    async def step(self, action: object) -> Step:
        """Raises `CallError` if the action is past a limit."""
        stored = self._stored or await self.save()
        self._calls += 1
        try:
            reply = await self._episodes.step(action, stored.header.id, str(self._calls))
        except OtherRules:
            raise CallError("This run began under other rules. Choose another --run.", "conflict") from None
        except CallError as error:
            if error.fault == "conflict":
                raise self._clash() from None
            raise
        self._steps += 1
        return Step(reply["observation"], reply["reward"], reply["done"], reply["info"])

    async def attempt(self, action: object) -> Step | str:
        """The step, or what to tell a player whose action was past a limit, and so took none."""
        try:
            return await self.step(action)
        except CallError as error:
            if error.fault not in ("bad_request", "too_large"):
                raise
            return str(error)

    async def answer(self, ask: Callable[[], Awaitable[str]]) -> str:
        """The player's next answer. It is stored before it is played, so a later sitting does not ask for it again."""
        if self._turns == len(self._answers):
            self._answers.append(await ask())
            self.notes["checkpoint"] = self._answers
            await self.save()
        self._turns += 1
        return self._answers[self._turns - 1]

    def truth(self) -> Json:
        """The hidden truth after this sitting's steps, for scripted oracles."""
        if self._stored and (behind := self._steps - self._mirror.steps):
            advance(self._mirror, self._episodes.store.entries(self._stored.key, self._mirror.steps + 1)[:behind])
        return self._mirror.game.truth()

    async def save(self) -> Stored:
        """Store the notes and the transcript as they now are."""
        if self._stored is None:
            try:
                reply = await self._episodes.begin(self.start, *self._place, self.notes)
            except SlotTaken:
                raise self._clash() from None
            self._stored = self._find(Handle(reply["episode_id"]))
            if self.transcript is None:
                return self._stored
        handle = Handle(self._stored.header.id, self._stored.key)
        if self._find(handle).notes != self._stored.notes:
            raise self._clash()
        await self._episodes.annotate(self._stored.key, self.notes, self.transcript)
        self._stored = self._find(handle)
        return self._stored

    async def finish(self, reason: str) -> Stored:
        """Score the episode as it stands, unless it has ended by itself, and let it count."""
        stored = self._stored or await self.save()
        await self._episodes.stop(stored.header.id, reason)
        del self.notes["outage"]
        self.notes.pop("checkpoint", None)
        return await self.save()

    async def set_apart(self, outage: Outage) -> Stored:
        self.notes["outage"] = str(outage)
        return await self.save()

    def _find(self, handle: Handle) -> Stored:
        stored = self._episodes.store.find(handle)
        if stored is None:
            raise CallError("An episode went missing from the store while it was played.", "unavailable")
        return stored

    def _clash(self) -> CallError:
        return CallError(
            f"Another eval has played part of the run {self._episodes.run!r}. Let it finish, or choose another --run.",
            "conflict",
        )


Player = Callable[[Sitting], Awaitable[str | None]]
"""Plays until the episode is done, or returns why it gave up. May raise `Outage`."""
