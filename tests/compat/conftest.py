import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from plays import COS, CRISIS, in_process, without_id
from servers import HANDSHAKE, HttpServer, request, tool_reply, tool_request
from support import require

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def server():
    with HttpServer("--store", "memory") as running:
        yield running
        assert "Traceback" not in running.log


@pytest.fixture(scope="session")
def peers():
    return Path(require(os.environ.get("TRUSTGYM_TEST_PEERS"), "needs the peers that .ci/peers installs"))


@pytest.fixture
def peer(peers, tmp_path):
    """Runs an installed peer's program in a folder and a home of its own, with nothing reported to anyone."""
    quiet = {"HOME": str(tmp_path), "NO_COLOR": "1", "DO_NOT_TRACK": "1", "HF_HUB_OFFLINE": "1"}
    quiet |= {"FASTMCP_CHECK_FOR_UPDATES": "off", "GRADIO_ANALYTICS_ENABLED": "False"}
    quiet["MCP_INSPECTOR_SECRET_STORE"] = "memory"  # and not the user's keychain

    def run(name, program, *arguments, check=True):
        [path] = [*(peers / name).glob(f"bin/{program}"), *(peers / name).glob(f"node_modules/.bin/{program}")]
        command = [path, *map(str, arguments)]
        done = subprocess.run(
            command, input="", capture_output=True, text=True, cwd=tmp_path, env=os.environ | quiet, timeout=150
        )
        assert done.returncode == 0 or not check, done.stdout + done.stderr
        return done

    return run


@pytest.fixture
def checkout(tmp_path):
    """A copy of the checkout, without what git ignores."""
    copy = tmp_path / "a checkout"
    listing = subprocess.check_output(["git", "ls-files", "-z", "-co", "--exclude-standard"], cwd=ROOT, text=True)
    for name in listing.split("\0"):
        if name and os.path.lexists(ROOT / name):
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name, follow_symlinks=False)
    return copy


@pytest.fixture
def launch():
    """Starts a client's entry as the client would, makes the calls, and returns their replies."""

    def run(entry, calls, cwd, env):
        messages = [request("initialize", HANDSHAKE, 0), {"jsonrpc": "2.0", "method": "notifications/initialized"}]
        messages += [tool_request(tool, arguments, id) for id, (tool, arguments) in enumerate(calls, 1)]
        done = subprocess.run(
            [entry["command"], *entry["args"]],
            input="".join(f"{json.dumps(message)}\n" for message in messages),
            capture_output=True,
            text=True,
            cwd=cwd,
            env=env | entry.get("env", {}),
            timeout=150,
        )
        assert done.returncode == 0, done.stderr
        hello, *responses = sorted(map(json.loads, done.stdout.splitlines()), key=lambda response: response["id"])
        assert hello["result"]["serverInfo"]["name"] == "trustgym"
        return [tool_reply(response) for response in responses]

    return run


@pytest.fixture
def finishes_both_worlds(launch):
    def check(entry, cwd, env):
        for play in (COS, CRISIS):
            calls = [(play.reset, play.arguments), *((play.step, {"action": action}) for action in play.actions)]
            _, *replies = launch(entry, calls, cwd, env)
            assert [without_id(reply) for reply in replies] == in_process(play)

    return check
