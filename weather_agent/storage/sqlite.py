"""SQLite, the default. It keeps working when its file is damaged or cannot be written."""

from __future__ import annotations

import os
import sqlite3
import threading
import time
import weakref
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from weather_agent.basics.deadline import Deadline
from weather_agent.basics.files import create_private
from weather_agent.basics.locks import FolderLocks, NamedLocks
from weather_agent.errors import StorageError
from weather_agent.storage.database import Database, Notify, Rows, create_tables, stored_format

if TYPE_CHECKING:
    from langgraph.checkpoint.base import BaseCheckpointSaver
    from langgraph.checkpoint.serde.base import SerializerProtocol

BUSY_SECONDS = 10
# sqlite3 raises UnicodeDecodeError when its own message quotes a damaged name.
FAILURES = (sqlite3.Error, UnicodeDecodeError)


class Sqlite(Database):
    """The database at `path`, or one in memory when that is None."""

    def __init__(self, path: Path | None, notify: Notify) -> None:
        self._path = path
        self._notify = cache(notify)  # each notice is given once
        self._hold = FolderLocks(path.parent).hold if path else NamedLocks().hold
        self._connection: sqlite3.Connection | None = None
        self._unwritable: str | None = None  # why the connection is for reading only
        self._in_use = threading.RLock()

    def execute(self, sql: str, *parameters: object) -> Rows:
        with self._connected() as connection:
            return connection.execute(sql, parameters).fetchall()

    def lock(self, name: str, deadline: Deadline) -> AbstractContextManager[None]:
        if self._unwritable:  # work begins by taking a lock, so now is the time to try again
            self.close()
        return self._hold(name, deadline)

    @contextmanager
    def saver(self, serde: SerializerProtocol) -> Iterator[BaseCheckpointSaver[str]]:
        from langgraph.checkpoint.sqlite import SqliteSaver

        with self._connected() as connection:
            saver = SqliteSaver(connection, serde=serde)
            saver.setup()
            yield saver

    def prune(self, saver: BaseCheckpointSaver[str], thread: str) -> None:
        for table in ("writes", "checkpoints"):  # SqliteSaver has no prune() of its own
            self.execute(
                f"DELETE FROM {table} WHERE thread_id = ?1 AND checkpoint_id < "
                "(SELECT MAX(checkpoint_id) FROM checkpoints WHERE thread_id = ?1)",
                thread,
            )

    def confirm_writable(self) -> None:
        if self._unwritable:
            raise StorageError(
                f"Cannot write to the data folder ({self._unwritable}). "
                "Free some space, or set WEATHER_AGENT_DATA_DIR to a folder that you can write to."
            )

    def wipe_deleted(self) -> None:
        # `secure_delete` has cleared the pages, but their old copies are still in the log.
        self.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        with self._in_use:
            if self._connection:
                self._close_connection()
            self._connection = self._unwritable = None

    @contextmanager
    def _connected(self) -> Iterator[sqlite3.Connection]:
        with self._in_use:
            if not self._connection:
                self._connection = self._open()
                self._close_connection = weakref.finalize(self, self._connection.close)
            try:
                yield self._connection
            except FAILURES as error:
                self.confirm_writable()
                if self._path and _is_damage(error):
                    self.close()
                    with suppress(OSError):
                        self._set_aside(self._path)
                message = f"Cannot use the database ({_reason(error)})."
                if getattr(error, "sqlite_errorname", "") == "SQLITE_FULL":
                    message += " Free some space."
                raise StorageError(message, detail=f"It is {self._path}.") from error

    def _open(self) -> sqlite3.Connection:
        if not self._path:
            return self._connect(":memory:")
        try:
            return self._open_file(self._path)
        except (OSError, *FAILURES) as error:
            connection = self._open_to_read(self._path)
            self._unwritable = _reason(error)
            return connection

    def _open_file(self, path: Path) -> sqlite3.Connection:
        # SQLite would open it for reading only, and that connection would never write again.
        if not os.access(create_private(path), os.W_OK):
            raise PermissionError("it is read-only")
        try:
            return self._connect(path)
        except FAILURES as error:
            if not _is_damage(error):
                raise
        self._set_aside(path)
        return self._connect(create_private(path))

    def _connect(self, path: Path | str) -> sqlite3.Connection:
        connection = sqlite3.connect(
            path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        with _closed_on_failure(connection):
            if connection.execute("PRAGMA journal_mode").fetchone()[0] == "delete":
                # Switching does not wait for other connections, so new processes take turns.
                with self._hold("setup", Deadline.after(BUSY_SECONDS)):
                    connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = NORMAL")  # under WAL, safe if we are killed
            connection.execute("PRAGMA secure_delete = ON")
            create_tables(connection.execute, serial="INTEGER PRIMARY KEY", blob="BLOB")
        return connection

    def _open_to_read(self, path: Path) -> sqlite3.Connection:
        """An unwritable database, or an empty one if there is none that can be read."""
        try:
            connection = sqlite3.connect(
                _read_only(path), uri=True, isolation_level=None, check_same_thread=False
            )
            with _closed_on_failure(connection):
                stored_format(connection.execute)
        except FAILURES as error:
            if os.access(path, os.F_OK) and path.stat().st_size:
                self._notify(f"Cannot read {path.name} in the data folder ({error}).")
            connection = self._connect(":memory:")
        connection.execute("PRAGMA query_only = ON")
        return connection

    def _set_aside(self, path: Path) -> None:
        aside = path.with_name(f"{path.name}.damaged-{time.time_ns()}")
        for suffix in ("-wal", "-shm", ""):
            with suppress(FileNotFoundError):
                Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
        self._notify(
            f"{path.name} was damaged, so a new one was started. "
            f"The old one is in the data folder, as {aside.name}."
        )


@contextmanager
def _closed_on_failure(connection: sqlite3.Connection) -> Iterator[None]:
    try:
        yield
    except BaseException:
        connection.close()
        raise


def _read_only(path: Path) -> str:
    """An address at which the database can be read without writing to any file."""
    # The latest turns may be only in the log, which `immutable` would pass over.
    has_log = all(os.access(f"{path}{suffix}", os.F_OK) for suffix in ("-wal", "-shm"))
    options = "mode=ro&readonly_shm=1" if has_log else "immutable=1"
    return f"{path.absolute().as_uri()}?{options}"


def _is_damage(error: Exception) -> bool:
    name = getattr(error, "sqlite_errorname", "")
    return isinstance(error, UnicodeError) or name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


def _reason(error: Exception) -> str:
    """The error's message, without the path that an `OSError` adds or a row that SQLite quotes."""
    return getattr(error, "strerror", None) or str(error).partition(" with text")[0]
