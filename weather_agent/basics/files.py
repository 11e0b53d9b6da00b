"""Files that only their user may read, and locks between the processes that share them."""

import os
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from weather_agent.basics.deadline import Deadline
from weather_agent.basics.locks import NamedLocks

LOCK_FILES = 4096


def create_private(path: Path) -> Path:
    """Make sure that `path` exists. What has to be created is private from the start."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
    return path


def write_private(path: Path, text: str) -> None:
    """Replace the file in one step, so that a crash leaves either the old text or the new."""
    partial = create_private(path.with_name(f"{path.name}.{os.getpid()}.tmp"))
    try:
        with partial.open("w", encoding="utf-8", errors="surrogateescape") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


class FolderLocks:
    """Named locks. Where no lock file can be made, they hold within this process only."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._threads = NamedLocks()

    @contextmanager
    def hold(self, name: str, deadline: Deadline) -> Iterator[None]:
        # Lock files cannot be deleted safely, so names share a bounded number of them. A name's
        # first word has files of its own, so that locks of different kinds can nest.
        kind = re.split(r"\W", name)[0]
        path = self._folder / "locks" / f"{kind}-{zlib.crc32(name.encode()) % LOCK_FILES}"
        with self._threads.hold(path.name, deadline), ExitStack() as held:
            with suppress(OSError):
                self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                deadline.until(lambda: _take(create_private(path), held))
            yield


def _take(path: Path, held: ExitStack) -> bool:
    """Lock the file until `held` closes, unless someone else has it."""
    with suppress(BlockingIOError, TimeoutError), ExitStack() as attempt:
        if sys.platform == "win32":
            from filelock import FileLock

            attempt.enter_context(FileLock(path, timeout=0))
        else:  # filelock would serve here too, but takes a tenth of a second to import
            import fcntl

            fcntl.flock(attempt.enter_context(path.open("a")), fcntl.LOCK_EX | fcntl.LOCK_NB)
        held.enter_context(attempt.pop_all())
        return True
    return False
