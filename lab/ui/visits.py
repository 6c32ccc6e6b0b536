"""What a visitor can do. Nothing is kept here: each board names its own episode, so two tabs never share one."""

from typing import TypeVar

from anyio import to_thread
from pydantic import BaseModel, Field, ValidationError

from trustgym.lab.ui import boards
from trustgym.lab.ui.scene import Scene, as_stored, before_play
from trustgym.server.episodes import Episodes
from trustgym.server.store.records import Handle, Stored
from trustgym.worlds.actions import Json, given, problems
from trustgym.worlds.errors import CallError, quote
from trustgym.worlds.limits import check_size

M = TypeVar("M", bound=BaseModel)

PAGE = 12
_LARGEST = 2**53


class Sitting(BaseModel):
    """An episode that is being played. It has no id until it is stored."""

    arguments: Json = {}
    episode_id: str | None = None


class Move(Sitting):
    action: Json


class Place(BaseModel):
    """A step of a stored episode. Without a key, the id means the newest episode that has it."""

    id: str
    key: int | None = Field(None, ge=0, le=_LARGEST)
    step: int = Field(0, ge=0)


class Shelf(BaseModel):
    run: str | None = None
    page: int = Field(0, ge=0, le=_LARGEST // PAGE)


class Visits:
    def __init__(self, episodes: Episodes) -> None:
        self.episodes = episodes

    async def start(self, world: str, arguments: Json) -> str:
        """A task that can be chosen again is stored at its first action, so a mere look never counts as an episode."""
        start = self.episodes.catalog.choose(world, arguments)
        if start.seed_is_secret:
            return await self._board((await self.episodes.reset(world, arguments))["episode_id"])
        return boards.to_play(before_play(self.episodes.catalog, start), Sitting(arguments=arguments).model_dump())

    async def act(self, world: str, sent: object) -> str:
        move = _read(Move, sent)
        episode_id = move.episode_id
        if episode_id is None:
            check_size(move.action)  # before anything is stored
            episode_id = (await self.episodes.reset(world, move.arguments))["episode_id"]
        await self.episodes.step(given(move.action), episode_id, world=world)
        return await self._board(episode_id)

    async def replay(self, sent: object) -> str:
        place = _read(Place, sent)
        stored, scene, length = await to_thread.run_sync(self._open, Handle(place.id, place.key), place.step)
        return boards.to_replay(scene, {"stored": stored, "last": length - 1})

    async def shelf(self, sent: object) -> str:
        """A page of the stored episodes, newest first."""
        shelf, store = _read(Shelf, sent), self.episodes.store
        listed = await to_thread.run_sync(store.newest, shelf.run or None, PAGE + 1, PAGE * shelf.page)
        runs = await to_thread.run_sync(store.runs)
        return boards.render("shelf.html", shelf=shelf, runs=runs, listed=listed[:PAGE], more=listed[PAGE:])

    async def _board(self, episode_id: str) -> str:
        _, scene, _ = await to_thread.run_sync(self._open, Handle(episode_id), _LARGEST)
        return boards.to_play(scene, Sitting(episode_id=episode_id).model_dump())

    def _open(self, handle: Handle, step: int) -> tuple[Stored, Scene, int]:
        stored = self.episodes.store.find(handle)
        if stored is None:
            raise CallError(f"This store has no episode {quote(handle.id)}. Pick one from the list, or check --store.")
        entries = self.episodes.store.entries(stored.key)
        return stored, as_stored(self.episodes.catalog, stored.header, entries, step), len(entries)


def _read(model: type[M], sent: object) -> M:
    try:
        return model.model_validate(sent)
    except ValidationError as error:
        raise CallError(f"That can't be done: {problems(error)}.") from None
