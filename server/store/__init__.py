"""Where episodes are kept."""

from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_data_path

from trustgym.server.store.records import Store
from trustgym.server.store.sqlite import SqliteStore
from trustgym.worlds.errors import CallError


def is_in_memory(location: str | None) -> bool:
    return location is not None and location.lower() in ("memory", ":memory:")


def default_path() -> Path:
    return user_data_path("trustgym", appauthor=False) / "episodes.db"


def open_store(location: str | None) -> Store:
    """The store at a SQLite path, a redis:// URL or `memory`; by default, a file in the user's data folder."""
    if not location:
        return SqliteStore(default_path())
    if is_in_memory(location):
        return SqliteStore(None)
    if "://" not in location:
        return SqliteStore(Path(location).expanduser())
    if not location.startswith(("redis://", "rediss://")):
        raise CallError("A store is a SQLite file's path, `memory`, or a redis:// or rediss:// URL.")
    if find_spec("redis") is None:
        raise CallError('A Redis store needs the redis extra. In the checkout, run: pip install ".[redis]"')
    from trustgym.server.store.redis import RedisStore

    return RedisStore(location)
