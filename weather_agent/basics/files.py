"""Files that only their user may read."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from weather_agent.basics.text import decoded
from weather_agent.errors import StorageError


def create_private(path: Path) -> Path:
    """Make sure that `path` exists. A new file or folder is private from the start."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
    return path


def read_secret(path: Path) -> str:
    """The text of a file such as the saved key's. One that cannot be read counts as empty."""
    with suppress(OSError, UnicodeError):
        return decoded(path.read_bytes()).strip()
    return ""


def write_private(path: Path, text: str) -> None:
    """Replace the file in one step, so that a crash leaves either the old text or the new."""
    with _failing_to("write", path):
        partial = create_private(path.with_name(f"{path.name}.{os.getpid()}.tmp"))
        try:
            with partial.open("w", encoding="utf-8", errors="surrogateescape") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)


def delete(path: Path) -> bool:
    """Returns False if there was no such file."""
    with _failing_to("delete", path), suppress(FileNotFoundError):
        path.unlink()
        return True
    return False


@contextmanager
def _failing_to(verb: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(f"Cannot {verb} {path} ({error.strerror}).") from error
