import asyncio
import json

import pytest
from click.testing import CliRunner

from trustgym.adversary.chain import Adversary
from trustgym.cli import main
from trustgym.lab.agents import agents_for
from trustgym.lab.play import moves
from trustgym.scenarios.catalog import Catalog
from trustgym.server.episodes import Episodes
from trustgym.server.store import open_store
from trustgym.server.store.records import Handle

CATALOG = Catalog()


class Lab:
    """A real store, episodes really played into it, and the command that reads it."""

    def __init__(self, folder):
        self.folder, self.path = folder, folder / "episodes.db"
        self.store = open_store(str(self.path))

    def play(self, run, player, *, notes=None, exam=None, **arguments):
        """`player` is a scripted agent's name, or a list of actions, which may leave the episode unfinished."""
        world = CATALOG.world_for(arguments) if exam is None else exam.suite.world
        episodes = Episodes(self.store, CATALOG, adversary=Adversary("rules"), run=run, exam=exam)

        async def playing():
            name = (await episodes.reset(world, arguments))["episode_id"]
            actions = player
            if scripted := isinstance(player, str):
                copy = CATALOG.open(self.store.find(Handle(name)).header.start)
                actions = [action for action, _ in moves(agents_for(world)[player], copy)]
            for action in actions:
                await episodes.step(action, name)
            if scripted:
                await episodes.stop(name, "abandoned")
            return Handle(name)

        handle = asyncio.run(playing())
        if notes:
            self.store.annotate(self.store.find(handle).key, notes)
        return self.store.find(handle)

    def copy(self, stored, **header):
        """The same episode again, with something else in its header."""
        opening, *rest = self.store.entries(stored.key)
        name = f"copy-{sum(1 for _ in self.store.episodes())}"
        key = self.store.create(stored.header._replace(id=name, **header), opening, None)
        for number, entry in enumerate(rest, 1):
            self.store.append(key, number, entry)

    def invoke(self, *options):
        arguments = ["report", "--store", str(self.path), *map(str, options)]
        return CliRunner().invoke(main, arguments, catch_exceptions=False)

    def text(self, *options):
        result = self.invoke(*options)
        assert result.exit_code == 0, result.output
        return result.stdout

    def json(self, *options):
        return json.loads(self.text("--json", *options))

    def error(self, *options):
        result = self.invoke(*options)
        assert result.exit_code == 1
        [line] = result.stderr.splitlines()
        return line


@pytest.fixture
def lab(tmp_path):
    lab = Lab(tmp_path)
    yield lab
    lab.store.close()
