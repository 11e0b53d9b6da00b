"""Files that only their user may read."""

import os
from pathlib import Path


def create_private(path: Path) -> Path:
    """Make sure that `path` exists. A new file or folder is private from the start."""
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
