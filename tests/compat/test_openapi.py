"""Schemathesis against the server's own OpenAPI."""

import json
from collections import Counter
from urllib.parse import urlsplit

import pytest

from plays import COS, CRISIS
from servers import HttpServer
from trustgym.scenarios.catalog import Catalog

# The checks on which data is taken are left out: loosely typed input is welcome, and a well-formed id may be unknown.
CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
CHECKS += ",unsupported_method,allow_header_conformance"


# Left to chance, most requests mix up the worlds' fields or name no live episode, and so never reach a world.
AIM = """
import json, pathlib, requests, schemathesis

RESETS, ACTIONS = json.loads(pathlib.Path("fields.json").read_text())


def only(names, fields):
    return {name: value for name, value in fields.items() if name in names}


@schemathesis.hook
def before_call(context, case, kwargs):
    body, case.query = case.body if isinstance(case.body, dict) else {}, {}
    if case.path == "/reset":
        case.body = only(RESETS[body.get("env", "cos")] + ["env"], body)
    elif action := body.get("action"):
        opening, names = ACTIONS[action["action_type"]]
        episode_id = requests.post(case.operation.base_url.rstrip("/") + "/reset", json=opening).json()["episode_id"]
        case.body = {"episode_id": episode_id, "action": only(names + ["action_type"], action)}
"""


@pytest.fixture
def fuzz(peer, tmp_path):
    """Runs Schemathesis, and returns the path and the body of each reply that had status 200."""

    def run(*options):
        options += ("--checks", CHECKS, "--seed", 1, "--report-har-path", "calls.har")
        with HttpServer("--store", tmp_path / "episodes.db") as server:
            peer("schemathesis", "schemathesis", "run", f"{server.url}/openapi.json", *options)
            assert "Traceback" not in server.log
        return [
            (urlsplit(call["request"]["url"]).path, json.loads(call["response"]["content"].get("text") or "{}"))
            for call in json.loads((tmp_path / "calls.har").read_text())["log"]["entries"]
            if call["response"]["status"] == 200
        ]

    return run


@pytest.mark.heavy
def test_no_request_fails_the_server_and_every_reply_matches_the_schema(fuzz):
    assert {path for path, _ in fuzz("--max-examples", 50)} >= {"/reset", "/step", "/state", "/mcp", "/tasks"}


@pytest.mark.heavy
def test_nor_does_a_request_that_reaches_a_world(fuzz, tmp_path, monkeypatch):
    resets, actions = {}, {}
    for play in (COS, CRISIS):
        source = Catalog().source(play.world)
        resets[play.world] = list(source.reset_arguments.model_fields)
        actions |= {kind.action_type: (play.arguments, list(kind.model_fields)) for kind in source.world.actions}
    (tmp_path / "fields.json").write_text(json.dumps([resets, actions]))
    (tmp_path / "aim.py").write_text(AIM)
    monkeypatch.setenv("SCHEMATHESIS_HOOKS", "aim")
    options = ["--include-path-regex", "^/(reset|step)$", "--phases", "fuzzing", "--mode", "positive"]
    replies = fuzz(*options, "--max-examples", 250)
    played = Counter(path for path, reply in replies if "error" not in reply["observation"])
    assert min(played["/reset"], played["/step"]) >= 20, played


def test_an_argument_that_both_worlds_take_is_described_for_each(server):
    parameters = server.ok("GET", "/openapi.json")["paths"]["/reset"]["post"]["parameters"]
    [meaning] = [parameter["schema"]["description"] for parameter in parameters if parameter["name"] == "task_id"]
    assert "hard_011" in meaning and "level_1" in meaning
