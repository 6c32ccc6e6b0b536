"""The Redis store, which replicas on several machines can share. Valkey works too."""

import logging
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import orjson
import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from trustgym.server.store.records import (
    FORMAT_VERSION,
    Entry,
    Handle,
    Header,
    IdTaken,
    SlotTaken,
    Store,
    Stored,
    check_format,
)
from trustgym.worlds.actions import Json
from trustgym.worlds.errors import CallError

logger = logging.getLogger(__name__)

TIMEOUT_SECONDS = 5
SESSION_SECONDS = 7 * 24 * 3600
_PAGE = 1_000
_FIELDS = ("header", "result", "notes")
_ID_TAKEN, _SLOT_TAKEN = -1, -2

# "#!lua" makes a server that is out of memory refuse the script whole, before it writes anything.
_CREATE = f"""#!lua
local key, id, world, run, slot, session, header, opening, notes = unpack(ARGV)
local newest = redis.call('HGET', 'trustgym:ids', id)
if newest and redis.call('HEXISTS', 'trustgym:episode:' .. newest, 'result') == 0 then return {_ID_TAKEN} end
if slot ~= '' and redis.call('ZADD', 'trustgym:slots:' .. run, 'NX', slot, slot) == 0 then return {_SLOT_TAKEN} end
redis.call('RPUSH', 'trustgym:keys', key)
redis.call('HSET', 'trustgym:ids', id, key)
redis.call('HSET', 'trustgym:episode:' .. key, 'header', header, 'notes', notes)
if newest then redis.call('HSET', 'trustgym:episode:' .. key, 'predecessor', newest) end
redis.call('RPUSH', 'trustgym:entries:' .. key, opening)
redis.call('RPUSH', 'trustgym:run:' .. run, key)
redis.call('SADD', 'trustgym:runs', run)
if session ~= '' then
  redis.call('HSET', 'trustgym:session:' .. session, world, key .. ' ' .. id, '', key .. ' ' .. id)
  redis.call('EXPIRE', 'trustgym:session:' .. session, {SESSION_SECONDS})
end
return 0
"""
_APPEND = """#!lua
local key, number, entry, result = unpack(ARGV)
if redis.call('LLEN', 'trustgym:entries:' .. key) ~= tonumber(number) then return 0 end
redis.call('RPUSH', 'trustgym:entries:' .. key, entry)
if result ~= '' then redis.call('HSET', 'trustgym:episode:' .. key, 'result', result) end
return 1
"""


def _keys_of(run: str | None) -> str:
    return "trustgym:keys" if run is None else f"trustgym:run:{run}"


class RedisStore(Store):
    waits = True

    def __init__(self, url: str) -> None:
        try:
            # A write that the client library repeated by itself would look like another writer's step.
            self._redis: Any = redis.Redis.from_url(
                url, socket_timeout=TIMEOUT_SECONDS, socket_connect_timeout=TIMEOUT_SECONDS, retry=Retry(NoBackoff(), 0)
            )
            if not self._redis.exists("trustgym:format"):  # a Redis that is full can still be read
                self._redis.setnx("trustgym:format", FORMAT_VERSION)
            check_format(int(self._redis.get("trustgym:format") or 0))
        except (ValueError, TypeError, redis.RedisError) as error:
            raise CallError(f"Can't open the Redis store: {error}", "unavailable") from None
        self._create = self._redis.register_script(_CREATE)
        self._append = self._redis.register_script(_APPEND)

    @contextmanager
    def _client(self) -> Iterator[Any]:
        try:
            yield self._redis
        except redis.RedisError as error:
            logger.error("The Redis store failed: %s", error)
            cause = "is full" if isinstance(error, redis.OutOfMemoryError) else "is down"
            raise CallError(
                f"The episode store {cause}, so the call was not acknowledged. "
                "Send it again later, a step with the same idempotency_key.",
                "unavailable",
            ) from error

    def create(self, header: Header, opening: Entry, session: str | None, notes: Json | None = None) -> int:
        slot = "" if header.slot is None else header.slot
        values = header.id, header.start.world, header.run, slot, session or "", header.encode(), opening.encode()
        # A counter would start again if Redis lost its data, and give a running episode's key to another.
        key = secrets.randbits(53)
        with self._client():
            outcome = self._create(args=(key, *values, orjson.dumps(notes) if notes else ""))
        if outcome == _ID_TAKEN:
            raise IdTaken
        if outcome == _SLOT_TAKEN:
            raise SlotTaken
        return key

    def append(self, key: int, number: int, entry: Entry) -> bool:
        result = orjson.dumps(entry.step.info) if entry.step.done else ""
        with self._client():
            return bool(self._append(args=(key, number, entry.encode(), result)))

    def entries(self, key: int, since: int = 0) -> list[Entry]:
        with self._client() as client:
            return [Entry.decode(entry) for entry in client.lrange(f"trustgym:entries:{key}", since, -1)]

    def find(self, handle: Handle) -> Stored | None:
        with self._client() as client:
            key = handle.key or client.hget("trustgym:ids", handle.id)
        return next(self._fetch([int(key)]), None) if key else None

    def predecessor(self, key: int) -> int | None:
        with self._client() as client:
            earlier = client.hget(f"trustgym:episode:{key}", "predecessor")
        return int(earlier) if earlier else None

    def last_reset(self, session: str, world: str | None) -> Handle | None:
        with self._client() as client:
            found = client.hget(f"trustgym:session:{session}", world or "")
        if found is None:
            return None
        key, episode_id = found.decode().split(" ", 1)
        return Handle(episode_id, int(key))

    def next_slot(self, run: str) -> int:
        with self._client() as client:
            highest = client.zrange(f"trustgym:slots:{run}", -1, -1)
        return int(highest[0]) + 1 if highest else 0

    def annotate(self, key: int, notes: Json, transcript: list[Json] | None = None) -> None:
        fields = {"notes": notes} if transcript is None else {"notes": notes, "transcript": transcript}
        with self._client() as client:
            client.hset(
                f"trustgym:episode:{key}", mapping={name: orjson.dumps(value) for name, value in fields.items()}
            )

    def transcript(self, key: int) -> list[Json] | None:
        with self._client() as client:
            messages = client.hget(f"trustgym:episode:{key}", "transcript")
        return orjson.loads(messages) if messages else None

    def episodes(self, run: str | None = None) -> Iterator[Stored]:
        with self._client() as client:
            keys = [int(key) for key in client.lrange(_keys_of(run), 0, -1)]
        for first in range(0, len(keys), _PAGE):
            yield from self._fetch(keys[first : first + _PAGE])

    def newest(self, run: str | None, count: int, skip: int = 0) -> list[Stored]:
        with self._client() as client:
            keys = client.lrange(_keys_of(run), -skip - count, -skip - 1)
        return list(self._fetch([int(key) for key in reversed(keys)]))

    def runs(self) -> list[str]:
        with self._client() as client:
            return sorted(run.decode() for run in client.smembers("trustgym:runs"))

    def close(self) -> None:
        self._redis.close()

    def _fetch(self, keys: list[int]) -> Iterator[Stored]:
        with self._client() as client:
            batch = client.pipeline(transaction=False)
            for key in keys:
                batch.hmget(f"trustgym:episode:{key}", _FIELDS)
            rows = batch.execute()
        return (Stored.decode(key, *row) for key, row in zip(keys, rows, strict=True) if row[0])
