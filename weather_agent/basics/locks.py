"""Locks by name: among the threads of one process, or among processes that share a folder."""

import re
import threading
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from weakref import WeakValueDictionary

from weather_agent.basics.deadline import POLL_SECONDS, Deadline
from weather_agent.basics.files import create_private

LOCK_FILES = 4096


class NamedLocks:
    """Locks for the threads of one process."""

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


class FolderLocks:
    """Locks for processes. Where no lock file can be made, they hold within this process only."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._threads = NamedLocks()

    @contextmanager
    def hold(self, name: str, deadline: Deadline) -> Iterator[None]:
        # This import is slow, and a status bar's cached `forecast` takes no lock.
        from filelock import FileLock, Timeout

        # Lock files cannot be deleted safely, so names share a bounded number of them. A name's
        # first word has files of its own, so that locks of different kinds can nest.
        kind = re.split(r"\W", name)[0]
        path = self._folder / "locks" / f"{kind}-{zlib.crc32(name.encode()) % LOCK_FILES}"

        def take_file() -> bool:
            try:
                held.enter_context(FileLock(create_private(path), timeout=0, mode=0o600))
            except Timeout:
                return False
            return True

        with self._threads.hold(path.name, deadline), ExitStack() as held:
            with suppress(OSError):
                self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                deadline.until(take_file)
            yield
