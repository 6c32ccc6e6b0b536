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
_MCP_MESSAGE = {
    "type": "object",
    "properties": {
        "jsonrpc": {"const": "2.0"},
        "id": {"type": ["integer", "string"]},
        "method": _TEXT,
        "params": _OBJECT,
    },
    "required": ["jsonrpc", "method"],
    "examples": [{"jsonrpc": "2.0", "id": 1, "method": "tools/list"}],
}
_MCP_REPLY = _record(jsonrpc={"const": "2.0"}, id={"type": ["integer", "string", "null"]})
_EPISODE_LINKS = {
    name: {"operationId": name, "parameters": {"query.episode_id": "$response.body#/episode_id"}}
    for name in ("step", "state")
}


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
    reset = {"env": env, "episode_id": OWN_EPISODE_ID, **_reset_fields(catalog)}
    reset_body = {"type": "object", "properties": reset, "additionalProperties": False}
    step = {"action": schema(catalog)["action"], "episode_id": EPISODE_ID, "idempotency_key": IDEMPOTENCY_KEY}
    step_body = {"type": "object", "properties": step, "required": ["action"]}
    paths = {
        "/reset": {"post": _operation("Start an episode", _REPLY, reset, reset_body)},
        "/step": {"post": _operation("Take one action", _REPLY, {"episode_id": EPISODE_ID}, step_body)},
        "/state": {"get": _operation("Show progress", _STATE, {"episode_id": EPISODE_ID, "env": env})},
        "/tasks": {"get": _operation("List tasks, tiers, levels and suites", _OBJECT)},
        "/health": {"get": _operation("Say that the server is up", _record(status=_TEXT))},
        "/metadata": {"get": _operation("Describe the worlds", _record(name=_TEXT, description=_TEXT))},
        "/schema": {"get": _operation("Give the schemas", _record(action=_OBJECT, observation=_OBJECT, state=_OBJECT))},
        "/mcp": {"post": _operation("Send one MCP message", _MCP_REPLY, None, _MCP_MESSAGE, error=_OBJECT)},
    }
    for path, operations in paths.items():
        for operation in operations.values():
            operation["operationId"] = path.removeprefix("/")
    paths["/reset"]["post"]["responses"]["200"]["links"] = _EPISODE_LINKS
    paths["/mcp"]["post"]["responses"]["202"] = {"description": "A notification was taken."}
    return {
        "openapi": "3.1.0",
        "info": {"title": "trustgym", "description": DESCRIPTION, "version": VERSION},
        "paths": paths,
    }


def _reset_fields(catalog: Catalog) -> Json:
    """Every world's reset arguments. One that several worlds take is described for each."""
    fields: Json = {}
    for source in catalog:
        for name, field in simple_schema(source.reset_arguments)["properties"].items():
            earlier = fields.get(name, {}).get("description", "")
            meaning = f"{source.world.title}: {field.get('description', name)}"
            fields[name] = {**field, "description": f"{earlier} {meaning}".strip()}
    if tasks := [task for source in catalog for ids in source.task_ids().values() for task in ids]:
        fields["task_id"]["enum"] = tasks
    return fields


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
