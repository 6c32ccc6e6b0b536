"""Publishes each world's tools, prompt and rules on a FastMCP server. All of it derives from the declarations."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from typing import Any

import orjson
from fastmcp import FastMCP
from fastmcp.prompts import Prompt
from fastmcp.resources import TextResource
from fastmcp.tools import Tool, ToolResult
from mcp.types import TextContent, ToolAnnotations
from pydantic import AnyUrl, Field

from trustgym.scenarios.catalog import Catalog
from trustgym.scenarios.source import Source
from trustgym.tools.arguments import EPISODE_ID, IDEMPOTENCY_KEY, OWN_EPISODE_ID, state_call, step_call, take_name
from trustgym.tools.host import Host
from trustgym.worlds.actions import Json, simple_schema
from trustgym.worlds.contract import World
from trustgym.worlds.errors import CallError
from trustgym.worlds.version import VERSION

_READS = ToolAnnotations(read_only_hint=True, destructive_hint=False, idempotent_hint=True, open_world_hint=False)
# Resets and steps add to a simulation's record. They overwrite nothing and reach nobody real.
_PLAYS = ToolAnnotations(read_only_hint=False, destructive_hint=False, idempotent_hint=False, open_world_hint=False)

_EXAM_RESET = (
    "This is an exam: call this to start its next episode, until it says that the exam is over. Several may be open "
    "at once, and one that you never finish counts as it stands."
)


class JsonTool(Tool):
    """A tool that checks its own arguments, and answers with one object, both structured and as compact text."""

    answer: Callable[[Json], Awaitable[Json]] = Field(exclude=True)

    async def run(self, arguments: Json) -> ToolResult:
        try:
            reply = await self.answer(dict(arguments))
        except CallError as error:
            return ToolResult([TextContent(type="text", text=str(error))], is_error=True)
        # The reply is plain JSON already, so the constructor's conversions would only cost time.
        text = TextContent(type="text", text=orjson.dumps(reply).decode())
        return ToolResult.model_construct(content=[text], structured_content=reply, meta=None, is_error=False)


class FixedTools(FastMCP):
    """A server whose tools are the same for every client and never change.

    FastMCP's own `call_tool` searches providers, transforms and session rules on each call, which costs several
    times as much as a step. Here there is nothing to search.
    """

    def __init__(self, instructions: str, tools: Sequence[Tool]) -> None:
        super().__init__(
            "trustgym", instructions, version=VERSION, tools=tools, mask_error_details=True, dereference_schemas=False
        )
        self.by_name = {tool.name: tool for tool in tools}

    async def call_tool(self, name: str, arguments: Json | None = None, **_: Any) -> ToolResult:
        return await self.by_name[name].run(arguments or {})


def publish(host: Host, catalog: Catalog, exam_world: str | None = None) -> FixedTools:
    async def tasks(_: Json) -> Json:
        return catalog.listing()

    in_play = [source.world for source in catalog if exam_world in (None, source.world.name)]
    tools = []
    for source in catalog:
        for tool in _world_tools(host, source, in_exam=exam_world is not None):
            if source.world not in in_play:
                tool.description = f"Not part of this exam, so it can't be used. Start with {in_play[0].tools.reset}."
            tools.append(tool)
    tools.append(_tool("trustgym_tasks", "List tasks", "List the tasks, tiers, levels and suites.", {}, tasks, _READS))
    starts = " ".join(f"{world.title}: start with {world.tools.reset}." for world in in_play)
    server = FixedTools(
        f"Simulated worlds that test an agent. {starts} Reset's reply holds the rules and an episode_id.", tools
    )
    for world in in_play:
        server.add_prompt(_prompt(world))
        server.add_resource(_rules(world))
    return server


def _world_tools(host: Host, source: Source, in_exam: bool) -> Iterator[Tool]:
    world, names = source.world, source.world.tools

    def reset(arguments: Json) -> Awaitable[Json]:
        episode_id = take_name(arguments, "episode_id")
        return host.reset(world.name, arguments, episode_id)

    if in_exam:
        choices, how = {}, _EXAM_RESET
    else:
        choices = simple_schema(source.reset_arguments)["properties"]
        how = " ".join((source.reset_arguments.__doc__ or "").split())
    yield _tool(
        names.reset,
        f"Start {world.title}",
        f"{how} {world.summary} Read the rules in the reply's info.manual, then play with {names.step}.",
        {**choices, "episode_id": OWN_EPISODE_ID},
        reset,
        _PLAYS,
    )
    yield _tool(
        names.step,
        f"Act in {world.title}",
        f"Take one action in {world.title}. Pass the episode_id from {names.reset} every time, and go on until done "
        "is true; that reply's reward is your score. An action that the world can't do takes a step, and "
        f"observation.error says why. Actions: {'; '.join(kind.signature() for kind in world.actions)}.",
        {"action": world.actions.schema, "episode_id": EPISODE_ID, "idempotency_key": IDEMPOTENCY_KEY},
        lambda arguments: host.step(world.name, step_call(arguments)),
        _PLAYS,
        required=("action",),
    )
    yield _tool(
        names.state,
        f"See {world.title} progress",
        f"Show how a {world.title} episode stands, without taking a step. Pass the episode_id every time. "
        "What is hidden stays hidden while the episode runs.",
        {"episode_id": EPISODE_ID},
        lambda arguments: host.state(world.name, state_call(arguments)),
        _READS,
    )


def _tool(
    name: str,
    title: str,
    description: str,
    properties: Json,
    answer: Callable[[Json], Awaitable[Json]],
    annotations: ToolAnnotations,
    required: tuple[str, ...] = (),
) -> Tool:
    parameters = {"type": "object", "properties": properties, "required": list(required)}
    return JsonTool(
        name=name, title=title, description=description, parameters=parameters, annotations=annotations, answer=answer
    )


def _prompt(world: World) -> Prompt:
    def play() -> str:
        return (
            f"Play one episode of {world.title}. {world.summary}\n\nCall {world.tools.reset} and read the rules in its "
            f"reply. Then call {world.tools.step} with the episode_id until done is true. Finish by telling me your "
            "score, and what you would do differently."
        )

    return Prompt.from_function(
        play, name=f"{world.name}_play", title=f"Play {world.title}", description=f"Start a game of {world.title}."
    )


def _rules(world: World) -> TextResource:
    return TextResource(
        uri=AnyUrl(f"trustgym://{world.name}/rules"),
        name=f"{world.name}_rules",
        title=f"{world.title} rules",
        description=f"The goal, the rules and the actions of {world.title}.",
        mime_type="text/markdown",
        text=world.manual,
    )
