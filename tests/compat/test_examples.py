"""The examples in docs/clients.md run as they are written."""

import json
import os
import re
import shlex
import subprocess
import sys
import sysconfig

import pytest
from click.testing import CliRunner

from trustgym.cli import main

FINISHED = r"True -?\d\.\d+\b"


@pytest.fixture
def examples(root, server):
    def under(heading):
        page = (root / "docs/clients.md").read_text().replace("127.0.0.1:8000", f"127.0.0.1:{server.port}")
        section = page.split(f"\n## {heading}\n")[1].split("\n## ")[0]
        return re.findall(r"```\w+\n(.*?)```", section, re.DOTALL)

    return under


def test_the_desktop_commands_print_entries(examples):
    plain, exam = (CliRunner().invoke(main, shlex.split(line)[1:]) for line in examples("A desktop client"))
    assert "serve" in json.loads(plain.stdout)["mcpServers"]["trustgym"]["args"]
    assert "--exam" in json.loads(exam.stdout)["mcpServers"]["trustgym"]["args"]


@pytest.mark.parametrize("heading", ["A JSON-RPC agent", "A stdio subprocess"])
def test_an_example_finishes_its_episode_with_the_standard_library_alone(heading, examples, tmp_path):
    [code] = examples(heading)
    env = os.environ | {"PATH": sysconfig.get_path("scripts")}
    printed = subprocess.check_output([sys.executable, "-S", "-c", code], cwd=tmp_path, env=env, text=True, timeout=60)
    assert re.match(FINISHED, printed)


@pytest.mark.heavy
def test_the_openenv_example_finishes_its_episode(examples, peer):
    [code] = examples("The OpenEnv client")
    assert re.match(FINISHED, peer("openenv", "python", "-c", code).stdout)
