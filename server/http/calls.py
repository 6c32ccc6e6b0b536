"""Reset, step and state as the plain routes and the WebSocket take them: one object, for either world."""

from trustgym.server.episodes import Episodes
from trustgym.server.sessions import Session
from trustgym.tools.arguments import state_call, step_call, take_name
from trustgym.worlds.actions import Json

# OpenEnv's clients may add these. They ask for nothing that a step here needs.
_OPENENV_EXTRAS = ("metadata", "timeout_s", "request_id")


async def reset(episodes: Episodes, arguments: Json, session: Session) -> Json:
    episode_id, world = take_name(arguments, "episode_id"), _named_world(episodes, arguments)
    if world is None:
        world = episodes.exam.suite.world if episodes.exam else episodes.catalog.world_for(arguments)
    return await episodes.reset(world, arguments, episode_id, session)


async def step(episodes: Episodes, arguments: Json, session: Session) -> Json:
    world = _named_world(episodes, arguments)
    for extra in _OPENENV_EXTRAS:
        arguments.pop(extra, None)
    return await episodes.step(*step_call(arguments), world, session)


async def state(episodes: Episodes, arguments: Json, session: Session) -> Json:
    world = _named_world(episodes, arguments)
    return await episodes.state(state_call(arguments), world, session)


def _named_world(episodes: Episodes, arguments: Json) -> str | None:
    name = take_name(arguments, "env")
    return name and episodes.catalog.source(name).world.name


CALLS = {"reset": reset, "step": step, "state": state}
