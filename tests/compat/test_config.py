"""`trustgym config` prints entries that work where clients start them."""

import json
import os
import site
import subprocess
import sys
import venv
from pathlib import Path

import pytest
from click.testing import CliRunner

from plays import COS, CRISIS
from trustgym.cli import main

KEYS = {"claude-desktop": "mcpServers", "claude-code": "mcpServers", "cursor": "mcpServers", "vscode": "servers"}


def config(*arguments, **env):
    return CliRunner().invoke(main, ["config", *arguments], env=env)


def entry_of(*arguments, **env):
    printed = config(*arguments, **env)
    assert printed.exit_code == 0, printed.output
    [servers] = json.loads(printed.stdout).values()
    return servers["trustgym"]


@pytest.fixture
def elsewhere(tmp_path):
    """Where a client starts the server: a project whose modules are named like ours, with next to no variables."""
    folder = tmp_path / "project"
    folder.mkdir()
    for name in ("trustgym", "mcp"):
        (folder / f"{name}.py").write_text("raise SystemExit('the wrong module')")
    return {"cwd": folder, "env": {"PATH": os.defpath, "HOME": str(tmp_path)}}


def test_each_clients_entry_starts_from_another_folder_with_a_bare_path(launch, elsewhere):
    commands = {}
    for client, key in KEYS.items():
        printed = config(client)
        assert ".json" in printed.stderr
        entry = json.loads(printed.stdout)[key]["trustgym"]
        assert entry.pop("type", None) == (None if client == "claude-desktop" else "stdio")
        commands[json.dumps(entry)] = entry
    for entry in commands.values():
        [opening] = launch(entry, [(COS.reset, COS.arguments)], **elsewhere)
        assert opening["observation"]["scenario_id"] == "hard_011"


def test_options_reach_the_server_from_a_virtual_environment_with_spaces_in_its_path(launch, elsewhere, tmp_path):
    home = tmp_path / "Jo's own files"
    venv.create(home / "env", symlinks=True)
    [packages] = home.glob("env/lib/python*/site-packages")
    (packages / "outer.pth").write_text(f"import site; site.addsitedir({site.getsitepackages()[0]!r})")
    options = ["--store", "my store.db", "--exam", "crisis-2", "--episodes", "3", "--seed", "0", "--run", "a trial"]
    printed = subprocess.check_output(["env/bin/python", "-m", "trustgym", "config", *options], cwd=home)
    entry = json.loads(printed)["mcpServers"]["trustgym"]
    assert Path(entry["command"]) == home / "env/bin/python"
    assert not (home / "my store.db").exists()

    [opening] = launch(entry, [(CRISIS.reset, {})], **elsewhere)
    assert opening["info"]["exam"] == {"episode": 1, "of": 3}
    assert (home / "my store.db").exists()


def test_variables_are_carried_but_no_key():
    shell = {"OLLAMA_HOST": "127.0.0.1:1", "OPENAI_BASE_URL": "http://127.0.0.1:1/v1", "OPENAI_API_KEY": "sesame"}
    entry = entry_of(**shell, TRUSTGYM_REVEAL="1", TRUSTGYM_STORE="memory", XDG_DATA_HOME=None)
    assert entry["env"] == {"OLLAMA_HOST": "127.0.0.1:1"}
    assert "--reveal" in entry["args"] and "memory" in entry["args"]

    printed = config("--adversary", "openai", **shell)
    assert shell["OPENAI_BASE_URL"] in printed.stdout and "OPENAI_API_KEY" in printed.stderr
    assert "sesame" not in printed.output


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["emacs"], "claude-desktop"),
        (["--exam", "crisis-1"], "--run"),
        (["--exam", "crisis-9", "--run", "a"], "crisis-4"),
        (["--adversary", "nobody"], "ollama"),
        (["--store", "postgres://127.0.0.1/episodes"], "SQLite"),
    ],
)
def test_an_entry_that_could_not_start_is_not_printed(arguments, cause):
    printed = config(*arguments)
    assert printed.exit_code and not printed.stdout and cause in printed.stderr


@pytest.mark.heavy
def test_mcp_json_works_as_committed_in_a_fresh_checkout(checkout, finishes_both_worlds):
    entry = json.loads((checkout / "mcp.json").read_text())["mcpServers"]["trustgym"]
    path = f"{Path(sys.base_prefix) / 'bin'}{os.pathsep}{os.defpath}"  # a Python that has never seen trustgym
    finishes_both_worlds(entry, checkout, os.environ | {"PATH": path})
    assert (checkout / ".venv").is_dir()
