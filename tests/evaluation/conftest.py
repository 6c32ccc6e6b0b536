import json
from contextlib import closing

import pytest
from click.testing import CliRunner

from trustgym.cli import main
from trustgym.server.store import open_store


class Bench:
    """`trustgym eval`, on a store of its own."""

    def __init__(self, folder):
        self.location = str(folder / "episodes.db")

    def invoke(self, *arguments):
        command = ["eval", "--store", self.location, *map(str, arguments)]
        return CliRunner().invoke(main, command, catch_exceptions=False)

    def figures(self, *arguments):
        result = self.invoke("--json", *arguments)
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout)

    def refusal(self, *arguments):
        result = self.invoke(*arguments)
        assert (result.exit_code, result.stdout) == (1, "")
        [line] = result.stderr.splitlines()
        return line

    def store(self):
        return closing(open_store(self.location))

    def stored(self):
        with self.store() as store:
            return list(store.episodes())


@pytest.fixture
def bench(tmp_path):
    return Bench(tmp_path)
