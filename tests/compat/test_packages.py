"""The MCPB bundle and the Dockerfile."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from plays import COS, CRISIS, in_process, without_id
from servers import HttpServer
from trustgym.cli.serve import serve
from trustgym.server.http.guard import Guard


def instructions(root, keyword):
    return re.findall(rf"^{keyword} (.+)", (root / "Dockerfile").read_text(), re.MULTILINE)


def test_the_image_suits_a_space(root):
    [command] = map(json.loads, instructions(root, "CMD"))
    assert command[:2] == ["trustgym", "serve"]
    options = serve.make_context("serve", command[2:]).params
    assert (options["http"], options["host"], options["port"]) == (True, "0.0.0.0", 7860)
    assert (instructions(root, "EXPOSE"), instructions(root, "USER")) == (["7860"], ["1000"])
    guard = Guard(options["host"], None, options["public"], options["allow_host"])
    assert guard.check("/ws", {"host": "someone-trustgym.example"}) is None


@pytest.mark.heavy
def test_the_images_start_command_serves_what_the_image_installs(checkout, peers, tmp_path, monkeypatch):
    source, python = tmp_path / "src", tmp_path / "python"
    source.mkdir()
    for name in re.findall(r"^!(.+)", (checkout / ".dockerignore").read_text(), re.MULTILINE):
        shutil.move(checkout / name, source / name)
    [install] = [line for line in instructions(checkout, "RUN") if line.startswith("pip install --no-cache-dir ")]
    wanted = [argument.replace("/src", str(source)) for argument in shlex.split(install)[3:]]
    subprocess.run([peers / "uv", "venv", "--quiet", "--python", sys.executable, python], check=True)
    subprocess.run([peers / "uv", "pip", "install", "--quiet", "--python", python, *wanted], check=True)
    shutil.rmtree(source)

    env = dict(line.replace("/data", str(tmp_path / "data")).split("=") for line in instructions(checkout, "ENV"))
    [(program, _, *options)] = map(json.loads, instructions(checkout, "CMD"))
    monkeypatch.setattr("servers.TRUSTGYM", [python / "bin" / program])
    # The last value of an option counts, which keeps this server on loopback and on a free port.
    with HttpServer(*options, "--host", "127.0.0.1", "--port", "0", env=env, cwd=tmp_path) as server:
        for play in (COS, CRISIS):
            episode_id = server.reset(**play.arguments)
            assert [without_id(server.step(episode_id, action)) for action in play.actions] == in_process(play)
    assert (tmp_path / "data/episodes.db").exists()


@pytest.mark.heavy
def test_the_bundle_validates_and_its_server_plays(root, peer, peers, finishes_both_worlds, tmp_path):
    bundle, unpacked = tmp_path / "trustgym.mcpb", tmp_path / "Claude Extensions" / "trustgym"
    subprocess.run([sys.executable, root / "packaging/bundle.py", bundle], cwd=tmp_path, check=True)
    peer("mcpb", "mcpb", "unpack", bundle, unpacked)
    peer("mcpb", "mcpb", "validate", unpacked / "manifest.json")

    entry = json.dumps(json.loads((unpacked / "manifest.json").read_text())["server"]["mcp_config"])
    entry = entry.replace("${__dirname}", str(unpacked)).replace("${user_config.adversary}", "rules")
    host = {"PATH": f"{peers}{os.pathsep}{os.defpath}", "UV_PYTHON": sys.executable}
    finishes_both_worlds(json.loads(entry), tmp_path, os.environ | host)
    assert (unpacked / ".venv").is_dir()
