"""From a scene to HTML. Every value is escaped, so what agents and users wrote stays text."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from trustgym.lab.report.story import scenes
from trustgym.lab.ui import commitments, crisis
from trustgym.lab.ui.forms import Choices, Draft, forms
from trustgym.lab.ui.scene import Scene
from trustgym.worlds.actions import Json


class Board(NamedTuple):
    """How a world is drawn. A world with none gets its forms and its steps, in words."""

    template: str = "board.html"
    opening: Json | None = None
    """The reset arguments of the task that a visitor meets first."""
    view: Callable[[Scene], Json] = lambda scene: {}
    choices: Callable[[Scene], dict[str, Choices]] = lambda scene: {}
    suggestion: Callable[[Scene], Draft] = lambda scene: Draft("", {})


_BOARDS = {
    "cos": Board(
        "commitments.html", commitments.OPENING, commitments.view, commitments.choices, commitments.suggestion
    ),
    "crisisops": Board("crisis.html", crisis.OPENING, crisis.view, crisis.choices, crisis.suggestion),
}

_TEMPLATES = Environment(
    loader=PackageLoader("trustgym.lab.ui"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters |= {
    "words": lambda name: str(name).replace("_", " "),
    "percent": "{:.0%}".format,
    "clock": lambda seconds: f"{datetime.fromtimestamp(seconds):%Y-%m-%d %H:%M}",
}
_TEMPLATES.globals["beside"] = lambda *columns: list(zip(*columns, strict=True))


def board_of(world: str) -> Board:
    return _BOARDS.get(world, Board())


def render(template: str, **values: object) -> str:
    return _TEMPLATES.get_template(template).render(values)


def to_play(scene: Scene, sitting: Json) -> str:
    """The board with its forms. `sitting` comes back with each action, and says which episode it is for."""
    if scene.world is None or scene.last.done:
        return _draw(scene, sitting=sitting, forms=[], draft=None, replay=None)
    board, refused = board_of(scene.world.name), scene.refused()
    draft = Draft(*refused) if refused else board.suggestion(scene)
    offered = forms(scene.world.actions, board.choices(scene), draft)
    return _draw(scene, sitting=sitting, forms=offered, draft=draft, replay=None)


def to_replay(scene: Scene, replay: Json) -> str:
    return _draw(scene, sitting=None, forms=[], draft=None, replay=replay)


def _draw(scene: Scene, **controls: object) -> str:
    board = board_of(scene.world.name) if scene.world else Board()
    state = scene.state if scene.world else {}
    story = list(scenes(scene.entries))
    return render(board.template, scene=scene, state=state, story=story, **board.view(scene), **controls)
