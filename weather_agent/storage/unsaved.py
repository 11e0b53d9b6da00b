"""What the database could not save. It is held in memory, so that a conversation can go on.

No other process can see that memory. For them an empty file marks the thread, since even a full
disk has room for one, and they tell the user that turns are missing.
"""

from __future__ import annotations

import os
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from weather_agent.basics.files import create_private
from weather_agent.errors import StorageError
from weather_agent.storage.current_turn import digest
from weather_agent.storage.database import Rows
from weather_agent.storage.preference_stores import PreferenceStore

if TYPE_CHECKING:
    from langgraph.checkpoint.base import CheckpointTuple

MAX_THREADS = 100  # beyond these limits the oldest is let go
MAX_TURNS = 100


@dataclass
class Held:
    """The part of one thread that is not in the database. Usually there is none."""

    follows: int | None = None  # the id of the last saved turn: 0 if none is, None if not known
    turns: Rows = field(default_factory=list)
    checkpoint: CheckpointTuple | None = None
    missing: bool = False  # some turns are neither held nor saved, and the user must be told
    marked_at: int | None = None  # the time on the thread's mark, when this process last set it


class Change(NamedTuple):
    """A preference that could not be saved, and the value that the database still has."""

    value: str
    saved: str | None


class Unsaved:
    """Everything that one process could not save. A thread is known by its `Threads.key`."""

    def __init__(self, folder: Path | None) -> None:
        """The marks go in `folder`. With None, no other process can have these threads."""
        self._folder = folder
        self._threads: dict[str, Held] = {}
        self._guard = threading.Lock()
        self.preferences: dict[str, dict[str, Change]] = {}  # by owner, and then by name

    def thread_keys(self) -> list[str]:
        """The threads of which something is held, last used first."""
        with self._guard:
            return list(reversed(self._threads))

    def get(self, key: str, last_saved: int | None) -> Held:
        """What is held of a thread, unless another process has since added to it or deleted it."""
        held, marked_at = self._threads.get(key), self._marked_at(key)
        if held and held.marked_at == marked_at:
            known = held.follows is not None and last_saved is not None
            if not known or held.follows == last_saved:
                return held
        return Held(follows=last_saved, missing=marked_at is not None)

    def keep(self, key: str, held: Held) -> None:
        """After a turn, hold on to whatever is still not saved."""
        if not (held.turns or held.checkpoint or held.missing):
            self.drop(key)
            return
        del held.turns[:-MAX_TURNS]
        held.marked_at = self._mark(key)
        with self._guard:
            self._threads.pop(key, None)
            self._threads[key] = held
            if len(self._threads) > MAX_THREADS:
                del self._threads[next(iter(self._threads))]

    def drop(self, key: str) -> None:
        with self._guard:
            self._threads.pop(key, None)
        if self._folder:
            with suppress(OSError):
                _mark_file(self._folder, key).unlink()

    def _mark(self, key: str) -> int | None:
        if self._folder:
            now = time.time_ns()
            with suppress(OSError):
                os.utime(create_private(_mark_file(self._folder, key)), ns=(now, now))
        return self._marked_at(key)

    def _marked_at(self, key: str) -> int | None:
        if self._folder:
            with suppress(OSError):
                return _mark_file(self._folder, key).stat().st_mtime_ns
        return None


class HeldPreferences:
    """A visitor's `PreferenceStore`, in which a change that was not saved outlasts its request."""

    def __init__(self, store: PreferenceStore, unsaved: Unsaved, owner: str) -> None:
        self._store = store
        self._held = unsaved.preferences
        self._owner = owner

    def read(self) -> dict[str, str]:
        values = self._store.read()
        for name, change in self._held.get(self._owner, {}).copy().items():
            if values.get(name) == change.saved:  # or another process has changed it since
                values[name] = change.value
        return values

    def write(self, name: str, value: str | None) -> None:
        earlier = self._held.get(self._owner, {}).pop(name, None)
        saved = earlier.saved if earlier else self._store.read().get(name)
        try:
            self._store.write(name, value)
        except StorageError:
            if value is not None:
                self._held.setdefault(self._owner, {})[name] = Change(value, saved)
            raise


def _mark_file(folder: Path, key: str) -> Path:
    return folder / f"unsaved-{digest(key)[:16]}"
