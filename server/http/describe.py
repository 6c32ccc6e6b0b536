"""What the server says about itself: `/metadata`, `/schema` and `/openapi.json`."""

from trustgym.scenarios.catalog import Catalog
from trustgym.server.http.exchange import STATUS
from trustgym.tools.arguments import EPISODE_ID, IDEMPOTENCY_KEY, OWN_EPISODE_ID
from trustgym.worlds.actions import Json, simple_schema
from trustgym.worlds.version import VERSION

DESCRIPTION = "Two worlds for testing and training agents, with scores that can be trusted."

_OBJECT = {"type": "object"}
_TEXT = {"type": "string"}
_FLAG = {"type": "boolean"}


def _record(**properties: Json) -> Json:
    return {"type": "object", "properties": properties, "required": list(properties)}


_OBSERVATION = {
    "type": "object",
    "properties": {"error": {**_TEXT, "description": "Why the world could not do the action."}},
}
_REPLY = _record(episode_id=_TEXT, observation=_OBSERVATION, reward={"type": "number"}, done=_FLAG, info=_OBJECT)
_STATE = _record(episode_id=_TEXT, env=_TEXT, step_count={"type": "integer"}, done=_FLAG)
_ERROR = _record(error=_TEXT, code=_TEXT)


def metadata(catalog: Catalog) -> Json:
    worlds = {
        world.name: {"title": world.title, "summary": world.summary, "rules_version": world.rules_version}
        for world in (source.world for source in catalog)
    }
    return {"name": "trustgym", "description": DESCRIPTION, "version": VERSION, "worlds": worlds}


def schema(catalog: Catalog) -> Json:
    action = {"type": "object", "anyOf": [source.world.actions.schema for source in catalog]}
    return {"action": action, "observation": _OBSERVATION, "state": _STATE}


def openapi(catalog: Catalog) -> Json:
    env = {"type": "string", "enum": [source.world.name for source in catalog], "description": "The world."}
    reset: Json = {"env": env, "episode_id": OWN_EPISODE_ID}
    for source in catalog:
        reset |= simple_schema(source.reset_arguments)["properties"]
    step = {"action": schema(catalog)["action"], "episode_id": EPISODE_ID, "idempotency_key": IDEMPOTENCY_KEY}
    step_body = {"type": "object", "properties": step, "required": ["action"]}
    paths = {
        "/reset": {"post": _operation("Start an episode", _REPLY, reset, {"type": "object", "properties": reset})},
        "/step": {"post": _operation("Take one action", _REPLY, {"episode_id": EPISODE_ID}, step_body)},
        "/state": {"get": _operation("Show progress", _STATE, {"episode_id": EPISODE_ID, "env": env})},
        "/tasks": {"get": _operation("List tasks, tiers, levels and suites", _OBJECT)},
        "/health": {"get": _operation("Say that the server is up", _record(status=_TEXT))},
        "/metadata": {"get": _operation("Describe the worlds", _record(name=_TEXT, description=_TEXT))},
        "/schema": {"get": _operation("Give the schemas", _record(action=_OBJECT, observation=_OBJECT, state=_OBJECT))},
        "/mcp": {"post": _operation("Send one MCP message", _OBJECT, None, _OBJECT, error=_OBJECT)},
    }
    paths["/mcp"]["post"]["responses"]["202"] = {"description": "A notification was taken."}
    return {
        "openapi": "3.1.0",
        "info": {"title": "trustgym", "description": DESCRIPTION, "version": VERSION},
        "paths": paths,
    }


def _operation(
    summary: str, result: Json, query: Json | None = None, body: Json | None = None, error: Json = _ERROR
) -> Json:
    faults = [*STATUS.items(), ("unauthorized", 401), ("forbidden", 403)]
    operation = {
        "summary": summary,
        "parameters": [{"name": name, "in": "query", "schema": field} for name, field in (query or {}).items()],
        "responses": {
            "200": {"description": "Done.", "content": _as_json(result)},
            **{str(status): {"description": fault, "content": _as_json(error)} for fault, status in faults},
        },
    }
    return operation if body is None else {**operation, "requestBody": {"content": _as_json(body)}}


def _as_json(schema: Json) -> Json:
    return {"application/json": {"schema": schema}}
