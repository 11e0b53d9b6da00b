"""What the services need to remember between requests. `storage` supplies the lasting kind."""

import threading
from contextlib import AbstractContextManager
from datetime import datetime
from typing import Any, NamedTuple, Protocol

from weather_agent.basics.deadline import Deadline
from weather_agent.basics.locks import NamedLocks


class Entry(NamedTuple):
    value: Any  # anything that JSON can hold
    stored_at: datetime


def is_reply(key: str) -> bool:
    """Whether a key is for a service's reply, which reveals what the user asked.

    `services.cache` begins those keys with a digit. Keys for quotas and pacing begin with a word.
    """
    return key[:1].isdigit()


class Store(Protocol):
    """A cache and named locks, shared by every thread, process and replica that uses it.

    A store that cannot be written to loses the entry, and raises no error.
    """

    def get(self, key: str) -> Entry | None: ...

    def put(self, key: str, entry: Entry) -> None: ...

    def lock(self, name: str, deadline: Deadline) -> AbstractContextManager[None]:
        """Hold `name` alone, or raise `OutOfTimeError`. The lock is freed if its holder dies."""
        ...


class MemoryStore:
    """A store for one process, which keeps its newest entries only."""

    def __init__(self, capacity: int = 256) -> None:
        self._capacity = capacity
        self._entries: dict[str, Entry] = {}
        self._locks = NamedLocks()
        self._guard = threading.Lock()

    def get(self, key: str) -> Entry | None:
        return self._entries.get(key)

    def put(self, key: str, entry: Entry) -> None:
        with self._guard:
            self._entries.pop(key, None)
            self._entries[key] = entry
            if len(self._entries) > self._capacity:
                del self._entries[next(iter(self._entries))]

    def lock(self, name: str, deadline: Deadline) -> AbstractContextManager[None]:
        return self._locks.hold(name, deadline)
