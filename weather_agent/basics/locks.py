"""Locks by name, for the threads of one process."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary

from weather_agent.basics.deadline import POLL_SECONDS, Deadline


class NamedLocks:
    def __init__(self) -> None:
        self._locks: WeakValueDictionary[str, threading.Semaphore] = WeakValueDictionary()
        self._guard = threading.Lock()

    @contextmanager
    def hold(self, name: str, deadline: Deadline) -> Iterator[None]:
        with self._guard:
            lock = self._locks.setdefault(name, threading.Semaphore())
        while not lock.acquire(timeout=min(deadline.remaining, POLL_SECONDS)):
            deadline.check()
        try:
            yield
        finally:
            lock.release()
