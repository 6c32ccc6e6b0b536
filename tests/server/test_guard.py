"""Who may call the HTTP server."""

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from servers import HttpServer, trustgym
from trustgym.server.http.guard import Guard

ROUTES = [("POST", "/mcp"), ("POST", "/reset"), ("POST", "/step"), ("GET", "/state"), ("GET", "/health"), ("GET", "/x")]
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "MDEyMzQ1Njc4OWFiY2RlZg==",
}
FOREIGN = [
    {"Host": "evil.example"},
    {"Host": "localhost.evil.example"},
    {"Host": "evil.example@localhost"},
    {"Host": "evil.example", "Origin": "http://evil.example"},
    {"Origin": "https://evil.example"},
    {"Origin": "null"},
    {"Origin": "http://127.0.0.1.evil.example"},
]


@pytest.mark.parametrize("headers", FOREIGN, ids=str)
def test_a_foreign_host_or_origin_is_refused_on_every_route(http, headers):
    assert {http.fetch(method, path, headers=headers).status for method, path in ROUTES} == {403}
    assert http.fetch("GET", "/ws", headers=UPGRADE | headers).status == 403


@pytest.mark.parametrize("headers", [{"Host": "LOCALHOST:1"}, {"Host": "[::1]:1"}, {"Origin": "http://localhost:6274"}])
def test_this_machines_names_are_taken(http, headers):
    assert http.ok("GET", "/health", headers=headers) == {"status": "healthy"}


def test_a_token_guards_all_but_health_and_a_listed_host_is_taken():
    bearer = {"Authorization": "Bearer sesame"}
    with HttpServer("--store", "memory", "--allow-host", "gym.example", env={"TRUSTGYM_TOKEN": "sesame"}) as server:
        for headers in ({}, {"Authorization": "Bearer sesam"}, {"Authorization": "Bearer é"}):
            statuses = {path: server.fetch(method, path, headers=headers).status for method, path in ROUTES}
            assert statuses == {path: 200 if path == "/health" else 401 for _, path in ROUTES}
        with pytest.raises(InvalidStatus, match="401"), connect(server.ws_url):
            pass
        with connect(server.ws_url, additional_headers=bearer) as socket:
            socket.send('{"type": "reset"}')
            assert "episode_id" in socket.recv()
        server.ok("POST", "/reset", headers=bearer | {"Host": "gym.example", "Origin": "https://gym.example"})
        assert "sesame" not in server.log


def test_a_public_server_takes_any_name_but_no_foreign_page():
    guard = Guard("0.0.0.0", public=True)
    assert guard.check("/step", {"host": "space.example", "origin": "https://space.example"}) is None
    assert guard.check("/step", {"host": "space.example", "origin": "https://evil.example"}).status == 403
    listed = Guard("0.0.0.0", public=True, allowed_hosts=("space.example",))
    assert listed.check("/step", {"host": "evil.example"}).status == 403


def test_a_port_in_use_gets_one_line(http):
    refused = trustgym("serve", "--http", "--port", http.port)
    assert refused.returncode == 1 and "--port" in refused.stderr and "Traceback" not in refused.stderr
