"""Where episodes are kept."""

from pathlib import Path

from platformdirs import user_data_path

from trustgym.server.extras import require_extra
from trustgym.server.store.records import Store
from trustgym.server.store.sqlite import SqliteStore
from trustgym.worlds.errors import CallError


def is_in_memory(location: str | None) -> bool:
    return location is not None and location.lower() in ("memory", ":memory:")


def store_path(location: str | None) -> Path | None:
    """The store's file, if it is one."""
    if not location:
        return user_data_path("trustgym", appauthor=False) / "episodes.db"
    return None if is_in_memory(location) or "://" in location else Path(location).expanduser()


def open_store(location: str | None) -> Store:
    """The store at a SQLite path, a redis:// URL or `memory`; by default, a file in the user's data folder."""
    if not location or "://" not in location:
        return SqliteStore(store_path(location))
    if not location.startswith(("redis://", "rediss://")):
        raise CallError("A store is a SQLite file's path, `memory`, or a redis:// or rediss:// URL.")
    require_extra("A Redis store", "redis", "redis")
    from trustgym.server.store.redis import RedisStore

    return RedisStore(location)
