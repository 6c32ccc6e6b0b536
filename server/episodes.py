"""The one road from any transport to a world: find the episode, play the action, store it, and only then reply.

If another process has stored that step number first, the action is played again on top of its step.
"""

import asyncio
import secrets
import time
from contextlib import nullcontext
from weakref import WeakValueDictionary

import orjson
from anyio import CapacityLimiter, to_thread

from trustgym.adversary.chain import Adversary
from trustgym.scenarios.catalog import Catalog
from trustgym.server.exam import Exam, as_shown_in_exam, check_run
from trustgym.server.live import Live, LiveEpisodes
from trustgym.server.replay import OtherRules
from trustgym.server.sessions import Connection, Session
from trustgym.server.store.patience import patiently
from trustgym.server.store.records import Entry, Handle, Header, IdTaken, SlotTaken, Store
from trustgym.worlds.actions import Json
from trustgym.worlds.contract import Line
from trustgym.worlds.episode import Start, Step
from trustgym.worlds.errors import CallError, quote

DEFAULT_RUN = "default"
VOICE_THREADS = 256


class Episodes:
    def __init__(
        self,
        store: Store,
        catalog: Catalog | None = None,
        *,
        adversary: Adversary | None = None,
        run: str = DEFAULT_RUN,
        exam: Exam | None = None,
        reveal: bool = False,
    ) -> None:
        self.store = store
        self.catalog = catalog or Catalog()
        self.adversary = adversary or Adversary()
        self.run = run
        self.exam = exam
        self._reveal = reveal
        self._live = LiveEpisodes(store, self.catalog)
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        # Voices have their own threads, so that a slow model never keeps the store waiting for one.
        self._voice_threads = CapacityLimiter(VOICE_THREADS)
        self.exam_terms = exam.terms(self.adversary.name, self.catalog) if exam else None
        self._run_is_this_exams = False

    async def reset(self, world: str, arguments: Json, episode_id: str | None = None, session: Session = None) -> Json:
        """Start the episode that a world's reset arguments choose, or the exam's next one."""
        episode_id = episode_id or new_id()
        async with self._turn(episode_id), session.turn if isinstance(session, Connection) else nullcontext():
            try:
                if self.exam is None:
                    key, reply = await self._create(episode_id, self.catalog.choose(world, arguments), session)
                else:
                    self.exam.check_reset(world, arguments, self.catalog)
                    key, reply = await self._hand_out(self.exam, episode_id, session)
            except IdTaken:
                raise CallError(
                    f"An unfinished episode has the id {quote(episode_id)}. Go on with it, or reset with another id.",
                    "conflict",
                ) from None
            if isinstance(session, Connection):
                session.last_reset[world] = session.last_reset[None] = Handle(episode_id, key)
        return reply

    async def begin(self, start: Start, suite: str, slot: int, notes: Json | None = None) -> Json:
        """Start an episode in a slot of this run, for a harness that chooses them. Raises `SlotTaken`."""
        _, reply = await self._create(new_id(), start, None, suite, slot, notes)
        return reply

    async def step(
        self,
        action: object,
        episode_id: str | None = None,
        idempotency_key: str | None = None,
        world: str | None = None,
        session: Session = None,
    ) -> Json:
        action = _as_it_will_be_stored(action)
        handle = await self._meant(episode_id, world, session)
        async with self._turn(handle.id):
            while True:
                if (live := self._live.take_unchecked(handle, world, idempotency_key)) is None:
                    live = await self._live.take(handle, world)
                    handle = Handle(handle.id, live.key)  # a retry means this episode, whoever has its id by then
                    if idempotency_key and await live.keys.was_played(self.store, live.key, idempotency_key, action):
                        self._live.put(live)
                        step = await live.keys.stored_step(self.store, live.key, idempotency_key, action)
                        return _reply(live.header, step)
                move = live.episode.prepare(action)
                line = None if move.cue is None else await self._speak(move.cue)
                entry = Entry(action, live.episode.apply(move, line), line, idempotency_key)
                if await self._live.record(live, entry):
                    return _reply(live.header, entry.step)

    async def stop(self, episode_id: str, reason: str) -> Json:
        """End an episode from outside, scored as it stands, and return its final `info`."""
        async with self._turn(episode_id):
            while True:
                live = await self._live.take(Handle(episode_id))
                if live.episode.final_info is not None:
                    return live.episode.final_info
                entry = Entry(None, live.episode.stop(reason))
                if await self._live.record(live, entry):
                    return entry.step.info

    async def state(self, episode_id: str | None = None, world: str | None = None, session: Session = None) -> Json:
        handle = await self._meant(episode_id, world, session)
        async with self._turn(handle.id):
            try:
                live = await self._live.take(handle, world)
            except OtherRules:
                stored = await self._live.find(handle)
                if stored.result is None:
                    raise
                ending = {"step_count": stored.result["steps"], "done": True, "score": stored.result["score"]}
                return {"episode_id": handle.id, "env": stored.header.start.world, **ending}
            self._live.put(live)
            return {"episode_id": handle.id, **live.episode.state(reveal=self._reveal, exam=bool(live.header.exam))}

    async def annotate(self, key: int, notes: Json, transcript: list[Json] | None) -> None:
        await patiently(self.store, self.store.annotate, key, notes, transcript)

    async def _create(
        self,
        episode_id: str,
        start: Start,
        session: Session,
        suite: str | None = None,
        slot: int | None = None,
        notes: Json | None = None,
    ) -> tuple[int, Json]:
        episode = self.catalog.open(start)
        version, adversary = episode.world.rules_version, self.adversary.name
        header = Header(episode_id, start, version, adversary, self.run, time.time(), suite, slot, self.exam_terms)
        opening = Entry(None, Step(episode.game.opening(), 0.0, False, {}))
        stored_session = session if isinstance(session, str) else None
        key = await patiently(self.store, self.store.create, header, opening, stored_session, notes)
        self._live.put(Live(key, header, episode, length=1, shared=False))
        return key, self._opening_reply(header, opening)

    async def _hand_out(self, exam: Exam, episode_id: str, session: Session) -> tuple[int, Json]:
        while True:
            slot = await patiently(self.store, self.store.next_slot, self.run)
            if slot and not self._run_is_this_exams:  # another exam may have taken the first slot since start-up
                await patiently(self.store, check_run, self.store, self.run, self.exam_terms)
                self._run_is_this_exams = True
            earlier = await patiently(self.store, self.store.find, Handle(episode_id))
            if earlier is not None and earlier.result is None:
                if earlier.header.run != self.run:
                    raise IdTaken
                entries = await patiently(self.store, self.store.entries, earlier.key)
                return earlier.key, self._opening_reply(earlier.header, entries[0])
            try:
                return await self._create(episode_id, exam.start(slot, self.catalog), session, exam.suite.name, slot)
            except (IdTaken, SlotTaken):
                continue  # another client or replica was quicker

    def _opening_reply(self, header: Header, opening: Entry) -> Json:
        info: Json = {"manual": self.catalog.source(header.start.world).world.manual}
        if self.exam is not None and header.slot is not None:
            info["exam"] = {"episode": header.slot + 1, "of": self.exam.episodes}
        return _reply(header, opening.step._replace(info=info))

    async def _meant(self, episode_id: str | None, world: str | None, session: Session) -> Handle:
        if self.exam is not None:
            self.exam.check_world(world, self.catalog)
        if isinstance(session, Connection):
            async with session.turn:  # also with an id, so that a connection's calls keep their order
                handle = Handle(episode_id) if episode_id else session.last_reset.get(world)
        elif episode_id:
            handle = Handle(episode_id)
        elif session is None:
            raise CallError("This request belongs to no session. Pass the episode_id that reset returned.")
        else:
            handle = await patiently(self.store, self.store.last_reset, session, world)
        if handle is None:
            reset = self.catalog.source(world).world.tools.reset if world else "reset"
            raise CallError(
                f"This session has no episode. Call {reset} first, or pass an episode_id.", "unknown_episode"
            )
        return handle

    def _turn(self, episode_id: str) -> asyncio.Lock:
        """Calls on one episode take turns, in the order in which they came."""
        return self._turns.setdefault(episode_id, asyncio.Lock())

    async def _speak(self, cue: object) -> Line:
        if self.adversary.waits:
            return await to_thread.run_sync(self.adversary, cue, limiter=self._voice_threads)
        return self.adversary(cue)


def new_id() -> str:
    return secrets.token_hex(12)


def _as_it_will_be_stored(action: object) -> object:
    """Playing the stored form makes sure that a replay plays the same action."""
    try:
        action = orjson.loads(orjson.dumps(action))
    except orjson.JSONEncodeError as error:
        raise CallError(f"The action is not valid JSON ({error}). Mend it and send it again.") from None
    if action is None:
        raise CallError('The action is missing. Send {"action": {"action_type": "…", …}}.')
    return action


def _reply(header: Header, step: Step) -> Json:
    observation, reward, done, info = as_shown_in_exam(step) if header.exam else step
    return {"episode_id": header.id, "observation": observation, "reward": reward, "done": done, "info": info}
