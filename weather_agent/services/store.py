"""What the services need to remember between requests. `storage` supplies the lasting kind."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import datetime
from typing import Any, NamedTuple, Protocol
from weakref import WeakValueDictionary

from weather_agent.basics.deadline import POLL_SECONDS, Deadline


class Entry(NamedTuple):
    value: Any  # anything that JSON can hold
    stored_at: datetime


class Store(Protocol):
    """A cache and named locks, shared by every thread, process and replica that uses it.

    A store that cannot be written to forgets; it never fails a lookup.
    """

    def get(self, key: str) -> Entry | None: ...

    def put(self, key: str, entry: Entry) -> None: ...

    def lock(self, name: str, deadline: Deadline) -> AbstractContextManager[None]:
        """Hold `name` alone, or raise `OutOfTimeError`. A holder that dies lets go."""
        ...


class MemoryStore:
    """A store for one process, which keeps its newest entries only."""

    def __init__(self, capacity: int = 256) -> None:
        self._capacity = capacity
        self._entries: dict[str, Entry] = {}
        self._locks: WeakValueDictionary[str, threading.Semaphore] = WeakValueDictionary()
        self._guard = threading.Lock()

    def get(self, key: str) -> Entry | None:
        return self._entries.get(key)

    def put(self, key: str, entry: Entry) -> None:
        with self._guard:
            self._entries.pop(key, None)
            self._entries[key] = entry
            if len(self._entries) > self._capacity:
                del self._entries[next(iter(self._entries))]

    @contextmanager
    def lock(self, name: str, deadline: Deadline) -> Iterator[None]:
        with self._guard:
            lock = self._locks.setdefault(name, threading.Semaphore())
        while not lock.acquire(timeout=min(deadline.remaining, POLL_SECONDS)):
            deadline.check()
        try:
            yield
        finally:
            lock.release()
