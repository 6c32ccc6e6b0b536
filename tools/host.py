"""What the tools need from whatever serves them."""

from typing import Protocol

from trustgym.tools.arguments import StepCall
from trustgym.worlds.actions import Json


class Host(Protocol):
    """Plays episodes for the session that is calling. Each method raises `CallError` if the call is wrong."""

    async def reset(self, world: str, arguments: Json, episode_id: str | None) -> Json: ...

    async def step(self, world: str, call: StepCall) -> Json: ...

    async def state(self, world: str, episode_id: str | None) -> Json: ...
