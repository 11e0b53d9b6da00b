"""Lists and deletes the threads of the HTTP API's callers. Each is stored as its own visitor."""

import json
from contextlib import suppress
from datetime import datetime

from weather_agent.basics.deadline import Deadline
from weather_agent.errors import BusyError
from weather_agent.storage.cache import DatabaseStore
from weather_agent.storage.database import Database
from weather_agent.storage.threads import Thread, Threads, thread_id, threads_where
from weather_agent.storage.unsaved import Unsaved

VISITOR = "api:"  # and the thread's name, for `Assistant.for_visitor`
OWNER = f"visitor:{VISITOR}"


class Callers:
    def __init__(self, database: Database, unsaved: Unsaved, cache: DatabaseStore) -> None:
        self._database = database
        self._unsaved = unsaved
        self._cache = cache

    def recent(self) -> list[Thread]:
        return threads_where(self._database, "owner LIKE ?", f"{OWNER}%")

    def delete(self, thread: str, *, if_idle_since: datetime | None = None) -> bool:
        """Forget a thread, and any home or units stated in it. False if it had no turns."""
        owner = OWNER + thread_id(thread)
        threads = self._threads_of(owner)
        with threads.lock(thread, Deadline.after(0 if if_idle_since else 10)):
            if if_idle_since and any(t.updated_at > if_idle_since for t in threads.recent()):
                return False
            for table in ("preferences", "seen"):
                self._database.execute(f"DELETE FROM {table} WHERE owner = ?", owner)
            self._unsaved.preferences.pop(owner, None)
            return threads.erase(thread)

    def delete_idle(self, since: datetime) -> None:
        """Delete the threads not used since then, even those whose only question was cancelled."""
        last_used = {thread.id: thread.updated_at for thread in self.recent()}
        keys = self._threads_of(OWNER).checkpoints().thread_ids()
        begun = {json.loads(key)[1] for key in keys if key.startswith(f'["{OWNER}')}
        for thread in begun | last_used.keys():
            if last_used.get(thread, since) <= since:
                with suppress(BusyError):
                    self.delete(thread, if_idle_since=since)

    def _threads_of(self, owner: str) -> Threads:
        return Threads(self._database, owner, self._unsaved, self._cache)
