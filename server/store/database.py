"""A SQLite database of episodes: its schema, how it is opened, and how it fails."""

import logging
import os
import sqlite3
import threading
import time
from pathlib import Path
from typing import Any, Self

from trustgym.server.store.records import FORMAT_VERSION, StoreBusy, check_format
from trustgym.worlds.errors import CallError

logger = logging.getLogger(__name__)

APPLICATION_ID = int.from_bytes(b"TGym")
OPENING_SECONDS = 10
_CLOCK_GRAIN_SECONDS = 2  # of the coarsest file system

_SCHEMA = (
    """CREATE TABLE episodes (key INTEGER PRIMARY KEY, id TEXT NOT NULL, world TEXT NOT NULL, run TEXT NOT NULL,
       slot INTEGER, session TEXT, header BLOB NOT NULL, result BLOB, notes BLOB)""",
    "CREATE INDEX episodes_by_id ON episodes (id)",
    "CREATE INDEX episodes_by_run ON episodes (run)",
    "CREATE UNIQUE INDEX episodes_by_slot ON episodes (run, slot) WHERE slot IS NOT NULL",
    "CREATE INDEX episodes_by_session ON episodes (session) WHERE session IS NOT NULL",
    "CREATE TABLE entries (position INTEGER PRIMARY KEY, entry BLOB NOT NULL)",
    "CREATE TABLE transcripts (key INTEGER PRIMARY KEY, messages BLOB NOT NULL)",
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT_VERSION}",
)


class Database:
    """`with` gives the connection to one thread at a time. Leaving commits or rolls back what was begun."""

    def __init__(self, path: Path | None) -> None:
        self._lock = threading.Lock()
        try:
            if path is not None:
                path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(
                path or ":memory:", OPENING_SECONDS, isolation_level=None, check_same_thread=False
            )
            _set_up(self._connection)
            self._files = path and _Files(path.resolve())
        except (OSError, sqlite3.Error) as error:
            raise CallError(
                f"Can't open the store {path}: {error}. Name another with --store.", "unavailable"
            ) from None

    def writing(self) -> Self:
        """SQLite would go on writing to a file that has lost its name, where no other process can find the steps."""
        if self._files and not self._files.are_in_place():
            logger.error(
                "The store %s was deleted, moved or replaced while in use. If another database has taken its place, "
                "stop the server and delete the -wal and -shm files, which are the old one's and would damage it.",
                self._files.path,
            )
            raise CallError(
                "The episode store's file was deleted, moved or replaced, so the call did not happen. "
                "Put it back, or restart the server.",
                "unavailable",
            )
        return self

    def close(self) -> None:
        self._connection.close()

    def __enter__(self) -> sqlite3.Connection:
        self._lock.acquire()
        return self._connection

    def __exit__(self, kind: Any, error: BaseException | None, traceback: Any) -> None:
        try:
            if self._connection.in_transaction:
                self._connection.__exit__(kind, error, traceback)
        except sqlite3.Error as failed_commit:
            error = failed_commit
        finally:
            self._lock.release()
        if isinstance(error, sqlite3.Error):
            if _is_busy(error):
                raise StoreBusy from error
            logger.error("The SQLite store failed: %s", error)
            raise CallError(
                f"The episode store can't be used ({error}), so the call did not happen. "
                "Send it again once the store has room and can be written.",
                "unavailable",
            ) from error


class _Files:
    """The database's file, its log and the log's index, as they were when it was opened."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._folder = str(path.parent)
        self._names = [Path(f"{path}{suffix}") for suffix in ("", "-wal", "-shm")]
        self._opened = self._inodes()
        self._checked: float | None = None
        """When the folder had last changed, as of a check that found the files in it."""

    def are_in_place(self) -> bool:
        # This runs before every write. Looking at the log each time would also make writing to it dearer.
        try:
            changed = os.stat(self._folder).st_ctime  # noqa: PTH116 (a Path is slower)
            if changed != self._checked:
                if self._inodes() != self._opened:
                    return False
                if time.time() - changed > _CLOCK_GRAIN_SECONDS:  # or else another change may get the same time
                    self._checked = changed
        except OSError:
            return False
        return True

    def _inodes(self) -> list[int]:
        return [name.stat().st_ino for name in self._names]


def _set_up(db: sqlite3.Connection) -> None:
    if _is_empty(db):
        with db:
            db.execute("BEGIN IMMEDIATE")
            if _is_empty(db):  # another server may have started at the same moment
                for statement in _SCHEMA:
                    db.execute(statement)
    if db.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
        raise sqlite3.DatabaseError("it is another program's database")
    check_format(db.execute("PRAGMA user_version").fetchone()[0])
    _use_write_ahead_log(db)
    # A commit reaches the operating system before it returns, so it outlives the process.
    db.execute("PRAGMA synchronous = NORMAL")
    # Readers never wait in this mode. A writer that waited inside SQLite would hold up the whole server.
    db.execute("PRAGMA busy_timeout = 0")


def _is_busy(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")


def _is_empty(db: sqlite3.Connection) -> bool:
    return not db.execute("SELECT 1 FROM sqlite_master LIMIT 1").fetchall()


def _use_write_ahead_log(db: sqlite3.Connection) -> None:
    # SQLite does not apply its busy time-out to this switch.
    deadline = time.monotonic() + OPENING_SECONDS
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL").fetchall()
            _is_empty(db)  # the first read creates the log's files
            return
        except sqlite3.OperationalError as error:
            if not _is_busy(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
