"""The services' lasting cache, within a size limit."""

import hashlib
import json
import time
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime

from weather_agent.basics.deadline import Deadline
from weather_agent.errors import StorageError
from weather_agent.services.store import Entry, MemoryStore
from weather_agent.storage.database import Database

MAX_BYTES = 50_000_000
NOTE_USE_AFTER = 3600  # seconds; so that most reads write nothing
ROW_BYTES = 200  # what a row costs besides its value


class Cache:
    """A `Store` in a database. While that fails, it is one in memory."""

    def __init__(self, database: Database, max_bytes: int = MAX_BYTES) -> None:
        self._database = database
        self._max_bytes = max_bytes
        self._unsaved = MemoryStore()
        self._room = 0  # bytes that may be written before the total is looked at again

    def get(self, key: str) -> Entry | None:
        entries = [self._unsaved.get(key)]
        with suppress(StorageError, zlib.error, TypeError, ValueError):  # damage is a miss
            sql = "SELECT value, stored_at, used_at FROM cache WHERE key = ?"
            for value, stored_at, used_at in self._database.execute(sql, _digest(key)):
                when = datetime.fromisoformat(stored_at)
                if when.tzinfo:
                    entries.append(Entry(json.loads(zlib.decompress(value)), when))
                if time.time() - used_at > NOTE_USE_AFTER:
                    sql = "UPDATE cache SET used_at = ? WHERE key = ?"
                    self._database.execute(sql, time.time(), _digest(key))
        return max(filter(None, entries), key=lambda entry: entry.stored_at, default=None)

    def put(self, key: str, entry: Entry) -> None:
        value = zlib.compress(json.dumps(entry.value).encode(), level=1)
        size = len(value) + ROW_BYTES
        try:
            self._database.execute(
                "INSERT INTO cache VALUES (?, ?, ?, ?, ?) ON CONFLICT (key) DO UPDATE SET "
                "(stored_at, used_at, size, value) = "
                "(excluded.stored_at, excluded.used_at, excluded.size, excluded.value)",
                *(_digest(key), entry.stored_at.isoformat(), time.time(), size, value),
            )
            self._room -= size
            if self._room < 0:
                self._drop_least_used()
        except StorageError:
            self._unsaved.put(key, entry)

    @contextmanager
    def lock(self, name: str, deadline: Deadline) -> Iterator[None]:
        with ExitStack() as held:
            try:
                held.enter_context(self._database.lock(name, deadline))
            except StorageError:
                held.enter_context(self._unsaved.lock(name, deadline))
            yield

    def _drop_least_used(self) -> None:
        self._room = self._max_bytes // 10
        self._database.execute(
            "DELETE FROM cache WHERE key IN (SELECT key FROM ("
            "SELECT key, SUM(size) OVER (ORDER BY used_at DESC, key) AS total FROM cache"
            ") AS newest_first WHERE total > ?)",
            self._max_bytes - self._room,
        )


def _digest(key: str) -> str:
    """Keys hold whatever was typed; this is short and fit for any index."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()
