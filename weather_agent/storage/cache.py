"""The services' lasting cache, within a size limit.

A reply holds a place's name or coordinates, so the cache notes which threads used each entry.
When a thread is deleted, so are the entries that nothing else has used.
"""

import json
import time
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime

from weather_agent.basics.deadline import Deadline
from weather_agent.errors import StorageError
from weather_agent.services.store import Entry, MemoryStore, is_reply
from weather_agent.storage.current_turn import NO_THREAD, current_thread, digest
from weather_agent.storage.database import Database

MAX_BYTES = 50_000_000
NOTE_USE_AFTER = 3600  # seconds; so that most reads write nothing
ROW_BYTES = 200  # what a row costs besides its value


class DatabaseStore:
    """A `Store` in a database. While the database fails, entries are kept in memory."""

    def __init__(self, database: Database, max_bytes: int = MAX_BYTES) -> None:
        self._database = database
        self._max_bytes = max_bytes
        self._unsaved = MemoryStore()
        self._room = 0  # bytes that may be written before the total is looked at again

    def get(self, key: str) -> Entry | None:
        entries, user = [self._unsaved.get(key)], _user_of(key)
        with suppress(StorageError, zlib.error, TypeError, ValueError):  # damage is a miss
            rows = self._database.execute(
                "SELECT value, stored_at, used_at, used_by FROM cache LEFT JOIN cache_users "
                "ON cache_users.key = cache.key AND used_by = ? WHERE cache.key = ?",
                user,
                digest(key),
            )
            for value, stored_at, used_at, used_by in rows:
                when = datetime.fromisoformat(stored_at)
                if when.tzinfo:
                    entries.append(Entry(json.loads(zlib.decompress(value)), when))
                if user is not None and used_by is None:
                    self._note_user(key, user)
                if time.time() - used_at > NOTE_USE_AFTER:
                    sql = "UPDATE cache SET used_at = ? WHERE key = ?"
                    self._database.execute(sql, time.time(), digest(key))
        return max(filter(None, entries), key=lambda entry: entry.stored_at, default=None)

    def put(self, key: str, entry: Entry) -> None:
        if (user := _user_of(key)) is None:
            self._unsaved.put(key, entry)
            return
        value = zlib.compress(json.dumps(entry.value).encode(), level=1)
        size = len(value) + ROW_BYTES
        try:
            self._note_user(key, user)  # first, or `forget` could take the entry for nobody's
            self._database.execute(
                "INSERT INTO cache VALUES (?, ?, ?, ?, ?) ON CONFLICT (key) DO UPDATE SET "
                "(stored_at, used_at, size, value) = "
                "(excluded.stored_at, excluded.used_at, excluded.size, excluded.value)",
                digest(key),
                entry.stored_at.isoformat(),
                time.time(),
                size,
                value,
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

    def forget(self, thread: str) -> None:
        """Delete the entries that only this thread used, and those whose user is not known."""
        with self._database.lock("forget", Deadline.after(10)):
            self._database.execute("DELETE FROM cache_users WHERE used_by = ?", digest(thread))
            self._database.execute(
                "DELETE FROM cache WHERE key IN (SELECT key FROM cache AS entry WHERE NOT EXISTS "
                "(SELECT 1 FROM cache_users WHERE cache_users.key = entry.key))"
            )
            self._database.wipe_deleted()

    def _note_user(self, key: str, user: str) -> None:
        sql = "INSERT INTO cache_users VALUES (?, ?) ON CONFLICT DO NOTHING"
        self._database.execute(sql, digest(key), user)

    def _drop_least_used(self) -> None:
        self._room = self._max_bytes // 10
        dropped = self._database.execute(
            "DELETE FROM cache WHERE key IN (SELECT key FROM ("
            "SELECT key, SUM(size) OVER (ORDER BY used_at DESC, key) AS total FROM cache"
            ") AS newest_first WHERE total > ?) RETURNING key",
            self._max_bytes - self._room,
        )
        for (hashed,) in dropped:
            self._database.execute("DELETE FROM cache_users WHERE key = ?", hashed)


def _user_of(key: str) -> str | None:
    """Quotas belong to no thread, so that deleting one does not reset them."""
    return current_thread() if is_reply(key) else NO_THREAD
