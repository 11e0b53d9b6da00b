"""SQLite, the default. It keeps working when its file is damaged or cannot be written."""

from __future__ import annotations

import sqlite3
import threading
import time
import weakref
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from weather_agent.basics.deadline import Deadline
from weather_agent.basics.files import FolderLocks, create_private
from weather_agent.basics.locks import NamedLocks
from weather_agent.errors import StorageError
from weather_agent.storage.database import Database, Notify, Rows, create_tables

if TYPE_CHECKING:
    from langgraph.checkpoint.base import BaseCheckpointSaver
    from langgraph.checkpoint.serde.base import SerializerProtocol

BUSY_SECONDS = 10


class Sqlite(Database):
    """The database at `path`, or one in memory when that is None."""

    def __init__(self, path: Path | None, notify: Notify) -> None:
        self._path = path
        self._notify = notify
        self._hold = FolderLocks(path.parent).hold if path else NamedLocks().hold
        self._connection: sqlite3.Connection | None = None
        self._in_use = threading.RLock()

    def execute(self, sql: str, *parameters: object) -> Rows:
        with self._connected() as connection:
            return connection.execute(sql, parameters).fetchall()

    def lock(self, name: str, deadline: Deadline) -> AbstractContextManager[None]:
        return self._hold(name, deadline)

    @contextmanager
    def saver(self, serde: SerializerProtocol) -> Iterator[BaseCheckpointSaver[str]]:
        from langgraph.checkpoint.sqlite import SqliteSaver

        with self._connected() as connection:
            yield SqliteSaver(connection, serde=serde)

    def prune(self, saver: BaseCheckpointSaver[str], thread: str) -> None:
        for table in ("writes", "checkpoints"):  # SqliteSaver has no prune() of its own
            self.execute(
                f"DELETE FROM {table} WHERE thread_id = ?1 AND checkpoint_id < "
                "(SELECT MAX(checkpoint_id) FROM checkpoints WHERE thread_id = ?1)",
                thread,
            )

    def close(self) -> None:
        with self._in_use:
            if self._connection:
                self._connection.close()
            self._connection = None

    @contextmanager
    def _connected(self) -> Iterator[sqlite3.Connection]:
        with self._in_use:
            self._connection = self._connection or self._open()
            try:
                yield self._connection
            except sqlite3.Error as error:
                if self._path and _is_damage(error):
                    self.close()
                    with suppress(OSError):
                        self._set_aside(self._path)
                raise StorageError(f"Cannot use {self._path}: {error}.") from error

    def _open(self) -> sqlite3.Connection:
        if not self._path:
            return self._connect(":memory:")
        try:
            try:
                return self._connect(create_private(self._path))
            except sqlite3.DatabaseError as error:
                if not _is_damage(error):
                    raise
                self._set_aside(self._path)
                return self._connect(create_private(self._path))
        except (OSError, sqlite3.Error) as error:
            reason = getattr(error, "strerror", None) or error
            self._notify(
                f"Cannot write to {self._path.parent} ({reason}), so nothing new will be saved. "
                "Free some space, or set WEATHER_AGENT_DATA_DIR to a folder that you can write to."
            )
            return self._copy_in_memory(self._path)

    def _connect(self, path: Path | str) -> sqlite3.Connection:
        connection = sqlite3.connect(
            path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        weakref.finalize(self, connection.close)
        try:
            if connection.execute("PRAGMA journal_mode").fetchone()[0] == "delete":
                # Switching does not wait for other connections, so new processes take turns.
                with self.lock("setup", Deadline.after(BUSY_SECONDS)):
                    connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = NORMAL")  # under WAL, safe if we are killed
            connection.execute("PRAGMA secure_delete = ON")
            create_tables(connection.execute, serial="INTEGER PRIMARY KEY", blob="BLOB")
        except BaseException:
            connection.close()
            raise
        return connection

    def _copy_in_memory(self, path: Path) -> sqlite3.Connection:
        """What was saved stays readable, and a chat still remembers until it ends."""
        copy = self._connect(":memory:")
        address = f"{path.absolute().as_uri()}?immutable=1"
        with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as saved:
            saved.backup(copy)
        create_tables(copy.execute, serial="INTEGER PRIMARY KEY", blob="BLOB")
        return copy

    def _set_aside(self, path: Path) -> None:
        aside = path.with_name(f"{path.name}.damaged-{time.time_ns()}")
        for suffix in ("-wal", "-shm", ""):
            with suppress(FileNotFoundError):
                Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
        self._notify(f"{path.name} was damaged. It is kept as {aside}, and a new one was started.")


def _is_damage(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))
