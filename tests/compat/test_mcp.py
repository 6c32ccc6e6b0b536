"""MCP's own checkers, and the schemas that model APIs take."""

import json
import re

import pytest

from servers import TRUSTGYM, request, tool_request

LISTS = ["tools-list", "resources-list", "prompts-list"]
HANDSHAKE = ["server-initialize", "ping", "logging-set-level", *LISTS]
GUARDED = ["dns-rebinding-protection", "server-sse-multiple-streams"]
SESSIONLESS = ["server-stateless", "caching", "http-header-validation", "sep-2164-resource-not-found", *LISTS]
SCENARIOS = [
    *(("conformance-handshake", None, scenario) for scenario in HANDSHAKE + GUARDED),
    *(("conformance-2026", "2025-06-18", scenario) for scenario in [*HANDSHAKE, "server-session-lifecycle"]),
    *(("conformance-2026", "2026-07-28", scenario) for scenario in SESSIONLESS + GUARDED),
]
# These call a tool that only the suite's reference server has.
NEED_A_TEST_TOOL = {
    "sep-2575-server-rejects-undeclared-capability",
    "sep-2575-missing-capability-http-400",
    "sep-2575-http-server-no-independent-requests-on-stream",
    "sep-2575-server-no-log-without-loglevel",
}

PLAIN_TYPES = {"object", "array", "string", "integer", "number", "boolean"}
PLAIN_KEYWORDS = {"type", "description", "enum", "properties", "required", "items", "default"}
PLAIN_KEYWORDS |= {"minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems"}


@pytest.mark.heavy
@pytest.mark.parametrize(("suite", "version", "scenario"), SCENARIOS)
def test_a_conformance_scenario_passes(suite, version, scenario, peer, server, tmp_path):
    options = ["--url", f"{server.url}/mcp", "--scenario", scenario, "--output-dir", "results"]
    run = peer(suite, "conformance", "server", *options, *(["--spec-version", version] * bool(version)), check=False)
    [results] = tmp_path.glob("results/*/checks.json")
    checks = json.loads(results.read_text())
    assert any(check["status"] == "SUCCESS" for check in checks), run.stdout
    for check in checks:
        if check["status"] in ("FAILURE", "WARNING"):
            assert check["id"] in NEED_A_TEST_TOOL and "Not testable" in check["errorMessage"], check


@pytest.mark.heavy
@pytest.mark.parametrize("era", ["legacy", "modern"])
@pytest.mark.parametrize("transport", ["stdio", "http"])
def test_the_inspectors_strict_check_finds_nothing(transport, era, peer, server, tmp_path):
    command, *arguments = [*TRUSTGYM, "serve", "--store", "memory", "--adversary", "rules"]
    entries = {"stdio": {"command": command, "args": arguments}, "http": {"type": "http", "url": f"{server.url}/mcp"}}
    (tmp_path / "servers.json").write_text(json.dumps({"mcpServers": entries}))
    options = ["--config", "servers.json", "--server", transport, "--protocol-era", era, "--stored-auth-only"]
    run = peer(
        "inspector", "mcp-inspector", "--cli", *options, "--method", "tools/list", "--strict", "--format", "json"
    )
    report = json.loads(run.stdout)
    assert len(report["result"]["tools"]) == 7
    assert "schemaFindings" not in report  # warnings too, which leave the exit status at 0


def assert_plain(schema):
    assert schema.keys() <= PLAIN_KEYWORDS and schema["type"] in PLAIN_TYPES, schema
    assert all(isinstance(choice, str) and choice for choice in schema.get("enum", ()))
    if schema["type"] == "array":
        assert_plain(schema["items"])
    if schema["type"] == "object":
        assert set(schema["required"]) <= schema["properties"].keys()
        for name, field in schema["properties"].items():
            assert re.fullmatch(r"[a-z][a-z0-9_]{0,63}", name)
            assert_plain(field)


def test_tool_schemas_keep_to_the_subset_that_model_apis_share(server):
    tools = server.ok("POST", "/mcp", request("tools/list"))["result"]["tools"]
    assert len(tools) == 7
    for tool in tools:
        assert re.fullmatch(r"[a-z][a-z0-9_]{0,63}", f"mcp__trustgym__{tool['name']}")  # clients add such a prefix
        assert tool["inputSchema"]["type"] == "object"
        assert_plain(tool["inputSchema"])


@pytest.mark.parametrize("name", ["reset", None, ["crisisops_reset"]], ids=str)
def test_an_unknown_tool_is_an_error_of_the_protocol_that_names_the_choices(name, server):
    error = server.ok("POST", "/mcp", tool_request(name, {}))["error"]
    assert error["code"] == -32602 and "cos_episode_reset" in error["message"]
