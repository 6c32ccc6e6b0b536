"""The HTML page: one file that loads nothing, in which each figure opens the episodes behind it."""

from base64 import b64encode
from hashlib import sha256
from importlib.resources import files
from itertools import zip_longest

import orjson
from jinja2 import Environment, PackageLoader, StrictUndefined

from trustgym.lab.report import charts, tables
from trustgym.lab.report.compare import Comparison
from trustgym.lab.report.figures import Summary, behind, worst
from trustgym.lab.report.runs import Row
from trustgym.lab.report.story import Fields, Scene, scenes
from trustgym.lab.report.tables import Behind
from trustgym.lab.report.text import visible
from trustgym.server.store.records import Store
from trustgym.worlds.actions import Json
from trustgym.worlds.version import VERSION

LISTED = 30_000
"""Lines in all lists of episodes together."""
LONGEST_LIST = 100
STORY_BYTES = 4_000_000
LONGEST_FIELD = 2_000


class Links:
    """The lists that the page's figures open. They are filled last, when their number is known."""

    def __init__(self) -> None:
        self._numbers: dict[tuple[str, str, int, int], int] = {}
        self._sources: list[Behind] = []

    def __call__(self, source: Behind) -> int:
        same = source.title, source.measure, source.rows[0].key, len(source.rows)
        if same not in self._numbers:
            self._numbers[same] = len(self._sources)
            self._sources.append(source)
        return self._numbers[same]

    def data(self, store: Store) -> Json:
        sizes = [len(source.rows) for source in self._sources]
        length = next((n for n in range(LONGEST_LIST, 1, -1) if sum(min(n, size) for size in sizes) <= LISTED), 1)
        lists = [worst(source.rows, source.measure, length) for source in self._sources]
        # Every list's worst comes before any list's second worst.
        rows = {row.key: row for rank in zip_longest(*lists) for row in rank if row}
        return {
            "lists": [
                {
                    "title": visible(source.title),
                    "measure": tables.spoken(behind(source.measure)),
                    "of": len(source.rows),
                    "episodes": [[row.key, tables.own_value(row, behind(source.measure))] for row in listed],
                }
                for source, listed in zip(self._sources, lists, strict=True)
            ],
            "episodes": {key: _episode(row) for key, row in rows.items()},
            "stories": _stories(store, list(rows)),
        }


def page(store: Store, summaries: list[Summary], comparisons: list[Comparison]) -> str:
    environment = Environment(
        loader=PackageLoader(__package__, "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    links = Links()
    script = files(__package__).joinpath("templates/page.js").read_text(encoding="utf-8")
    environment.globals |= {"tables": tables, "charts": charts, "link": links, "Behind": Behind}
    environment.filters["visible"] = visible
    return environment.get_template("page.html").render(
        summaries=summaries,
        comparisons=comparisons,
        version=VERSION,
        data=lambda: links.data(store),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )


def _episode(row: Row) -> list[str]:
    return [row.title, visible(row.header.run), tables.own_value(row, "score"), row.ending]


def _stories(store: Store, keys: list[int]) -> dict[int, list[Scene]]:
    stories, room = {}, STORY_BYTES
    for key in keys:
        story = [
            Scene(_short(scene.title), _shortened(scene.sent), _shortened(scene.seen))
            for scene in scenes(store.entries(key))
        ]
        room -= len(orjson.dumps(story, default=list))
        if room < 0:
            break
        stories[key] = story
    return stories


def _shortened(fields: Fields) -> Fields:
    return [(_short(name), _short(value)) for name, value in fields]


def _short(text: str) -> str:
    return text if len(text) <= LONGEST_FIELD else f"{text[:LONGEST_FIELD]}…"
