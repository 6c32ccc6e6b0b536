"""The SQLite store: a file that several processes can share, or memory."""

import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import orjson

from trustgym.server.store.database import Database
from trustgym.server.store.records import Entry, Handle, Header, IdTaken, SlotTaken, Store, Stored
from trustgym.worlds.actions import Json

MEMORY_EPISODES = 20_000

# An entry's row id is key * _SPAN + number. That needs no second index, so a step writes one page.
_SPAN = 1_000_000
_PAGE = 1_000
_SELECT = "SELECT key, header, result, notes FROM episodes"
_ADD_ENTRY = "INSERT INTO entries VALUES (?, ?) ON CONFLICT DO NOTHING"


class SqliteStore(Store):
    def __init__(self, path: Path | None) -> None:
        """With no path, the store is in memory and keeps the newest `MEMORY_EPISODES`."""
        self._in_memory = path is None
        self._oldest = 1
        self._db = Database(path)

    def create(self, header: Header, opening: Entry, session: str | None, notes: Json | None = None) -> int:
        noted = orjson.dumps(notes) if notes else None
        with self._db.writing() as db:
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
        with self._db.writing() as db:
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

    def predecessor(self, key: int) -> int | None:
        [(earlier,)] = self._rows(
            "SELECT max(key) FROM episodes WHERE id = (SELECT id FROM episodes WHERE key = ?) AND key < ?", key, key
        )
        return None if earlier is None else int(earlier)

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
        with self._db.writing() as db:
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
        self._db.close()

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self._db as db:
            return db.execute(query, values).fetchall()
