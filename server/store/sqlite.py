"""The SQLite store: a file that several processes can share, or memory."""

import logging
import sqlite3
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import orjson

from trustgym.server.store.records import (
    FORMAT_VERSION,
    Entry,
    Handle,
    Header,
    IdTaken,
    SlotTaken,
    Store,
    StoreBusy,
    Stored,
    check_format,
)
from trustgym.worlds.actions import Json
from trustgym.worlds.errors import CallError

logger = logging.getLogger(__name__)

APPLICATION_ID = int.from_bytes(b"TGym")
OPENING_SECONDS = 10
MEMORY_EPISODES = 20_000

# An entry's row id is key * _SPAN + number. That needs no second index, so a step writes one page.
_SPAN = 1_000_000
_PAGE = 1_000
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
_SELECT = "SELECT key, header, result, notes FROM episodes"
_ADD_ENTRY = "INSERT INTO entries VALUES (?, ?) ON CONFLICT DO NOTHING"


class _Access:
    """The connection, for one thread at a time. Leaving commits or rolls back what was begun."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection
        self._lock = threading.Lock()

    def __enter__(self) -> sqlite3.Connection:
        self._lock.acquire()
        return self.connection

    def __exit__(self, kind: Any, error: BaseException | None, traceback: Any) -> None:
        try:
            if self.connection.in_transaction:
                self.connection.__exit__(kind, error, traceback)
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


class SqliteStore(Store):
    def __init__(self, path: Path | None) -> None:
        """With no path, the store is in memory and keeps the newest `MEMORY_EPISODES`."""
        self._in_memory = path is None
        self._oldest = 1
        try:
            if path is not None:
                path.parent.mkdir(parents=True, exist_ok=True)
            db = sqlite3.connect(path or ":memory:", OPENING_SECONDS, isolation_level=None, check_same_thread=False)
            _set_up(db)
        except (OSError, sqlite3.Error) as error:
            raise CallError(
                f"Can't open the store {path}: {error}. Name another with --store.", "unavailable"
            ) from None
        self._access = _Access(db)

    def create(self, header: Header, opening: Entry, session: str | None, notes: Json | None = None) -> int:
        noted = orjson.dumps(notes) if notes else None
        with self._access as db:
            db.execute("BEGIN IMMEDIATE")
            newest = db.execute("SELECT result FROM episodes WHERE id = ? ORDER BY key DESC LIMIT 1", (header.id,))
            if newest.fetchone() == (None,):
                raise IdTaken
            try:
                key = db.execute(
                    "INSERT INTO episodes (id, world, run, slot, session, header, notes) VALUES (?, ?, ?, ?, ?, ?, ?)",
                    (header.id, header.start.world, header.run, header.slot, session, header.encode(), noted),
                ).lastrowid
            except sqlite3.IntegrityError:
                raise SlotTaken from None
            assert key is not None
            db.execute(_ADD_ENTRY, (key * _SPAN, opening.encode()))
            if self._in_memory and (oldest := key + 1 - MEMORY_EPISODES) > 1:
                self._oldest = oldest
                db.execute("DELETE FROM episodes WHERE key < ?", (oldest,))
                db.execute("DELETE FROM transcripts WHERE key < ?", (oldest,))
                db.execute("DELETE FROM entries WHERE position < ?", (oldest * _SPAN,))
            return key

    def append(self, key: int, number: int, entry: Entry) -> bool:
        if key < self._oldest:
            return False
        with self._access as db:
            if entry.step.done:
                db.execute("BEGIN IMMEDIATE")
            added = db.execute(_ADD_ENTRY, (key * _SPAN + number, entry.encode())).rowcount == 1
            if added and entry.step.done:
                db.execute("UPDATE episodes SET result = ? WHERE key = ?", (orjson.dumps(entry.step.info), key))
            return added

    def entries(self, key: int, since: int = 0) -> list[Entry]:
        rows = self._rows(
            "SELECT entry FROM entries WHERE position >= ? AND position < ? ORDER BY position",
            key * _SPAN + since,
            (key + 1) * _SPAN,
        )
        return [Entry.decode(entry) for (entry,) in rows]

    def find(self, handle: Handle) -> Stored | None:
        if handle.key is None:
            rows = self._rows(f"{_SELECT} WHERE id = ? ORDER BY key DESC LIMIT 1", handle.id)
        else:
            rows = self._rows(f"{_SELECT} WHERE key = ?", handle.key)
        return Stored.decode(*rows[0]) if rows else None

    def last_reset(self, session: str, world: str | None) -> Handle | None:
        rows = self._rows(
            "SELECT id, key FROM episodes WHERE session = ? AND world = coalesce(?, world) ORDER BY key DESC LIMIT 1",
            session,
            world,
        )
        return Handle(*rows[0]) if rows else None

    def next_slot(self, run: str) -> int:
        [(highest,)] = self._rows("SELECT max(slot) FROM episodes WHERE run = ? AND slot IS NOT NULL", run)
        return 0 if highest is None else int(highest) + 1

    def annotate(self, key: int, notes: Json, transcript: list[Json] | None = None) -> None:
        with self._access as db:
            db.execute("BEGIN IMMEDIATE")
            db.execute("UPDATE episodes SET notes = ? WHERE key = ?", (orjson.dumps(notes), key))
            if transcript is not None:
                db.execute("REPLACE INTO transcripts VALUES (?, ?)", (key, orjson.dumps(transcript)))

    def transcript(self, key: int) -> list[Json] | None:
        rows = self._rows("SELECT messages FROM transcripts WHERE key = ?", key)
        return orjson.loads(rows[0][0]) if rows else None

    def episodes(self, run: str | None = None) -> Iterator[Stored]:
        # Page by page, so that a long read holds neither the connection nor the write-ahead log.
        of_run, values = ("", ()) if run is None else ("AND run = ?", (run,))
        after = 0
        while rows := self._rows(f"{_SELECT} WHERE key > ? {of_run} ORDER BY key LIMIT {_PAGE}", after, *values):
            yield from (Stored.decode(*row) for row in rows)
            after = rows[-1][0]

    def newest(self, run: str | None, count: int, skip: int = 0) -> list[Stored]:
        of_run, values = ("", ()) if run is None else ("WHERE run = ?", (run,))
        rows = self._rows(f"{_SELECT} {of_run} ORDER BY key DESC LIMIT ? OFFSET ?", *values, count, skip)
        return [Stored.decode(*row) for row in rows]

    def runs(self) -> list[str]:
        return [run for (run,) in self._rows("SELECT DISTINCT run FROM episodes ORDER BY run")]

    def close(self) -> None:
        self._access.connection.close()

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self._access as db:
            return db.execute(query, values).fetchall()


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
            return
        except sqlite3.OperationalError as error:
            if not _is_busy(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
