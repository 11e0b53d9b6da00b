"""What the rest of storage needs from a database, and the tables that it keeps there."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any

from weather_agent.basics.deadline import Deadline
from weather_agent.errors import StorageError

if TYPE_CHECKING:
    from langgraph.checkpoint.base import BaseCheckpointSaver
    from langgraph.checkpoint.serde.base import SerializerProtocol

FORMAT = 1  # of everything stored; a change to what is stored raises it and adds a migration

# Written for both SQLite and PostgreSQL, whose names for two types differ.
TABLES = (
    "CREATE TABLE IF NOT EXISTS stored_format (version INTEGER PRIMARY KEY)",
    """CREATE TABLE IF NOT EXISTS turns (
        id {serial}, owner TEXT NOT NULL, thread TEXT NOT NULL, asked_at TEXT NOT NULL,
        question TEXT NOT NULL, kind TEXT NOT NULL, result {bytes} NOT NULL)""",
    "CREATE INDEX IF NOT EXISTS turns_by_thread ON turns (owner, thread, id)",
    """CREATE TABLE IF NOT EXISTS preferences (
        owner TEXT, name TEXT, value TEXT NOT NULL, PRIMARY KEY (owner, name))""",
    """CREATE TABLE IF NOT EXISTS cache (
        key TEXT PRIMARY KEY, stored_at TEXT NOT NULL, used_at DOUBLE PRECISION NOT NULL,
        size INTEGER NOT NULL, value {bytes} NOT NULL)""",
)
# These are created in any database that lacks them. Adding one does not change the format.
ADDED_TABLES = (
    """CREATE TABLE IF NOT EXISTS watches (
        id {serial}, owner TEXT NOT NULL, watch TEXT NOT NULL, told TEXT NOT NULL)""",
    """CREATE TABLE IF NOT EXISTS seen (
        owner TEXT, place TEXT, fetched DOUBLE PRECISION, starts DOUBLE PRECISION,
        ends DOUBLE PRECISION, hours {bytes} NOT NULL,
        PRIMARY KEY (owner, place, fetched, starts, ends))""",
    "CREATE INDEX IF NOT EXISTS seen_by_end ON seen (ends)",
    "CREATE TABLE IF NOT EXISTS cache_users (key TEXT, used_by TEXT, PRIMARY KEY (key, used_by))",
    "CREATE INDEX IF NOT EXISTS cache_users_by_user ON cache_users (used_by)",
)

Rows = list[tuple[Any, ...]]
Notify = Callable[[str], None]


class Database(ABC):
    """Connects on first use. Every failure is a `StorageError`."""

    @abstractmethod
    def execute(self, sql: str, *parameters: object) -> Rows:
        """Run and commit one statement, with `?` for each parameter."""

    @abstractmethod
    def lock(self, name: str, deadline: Deadline) -> AbstractContextManager[None]:
        """Hold `name` against every other thread and process. It is freed if its holder dies."""

    @abstractmethod
    def saver(self, serde: SerializerProtocol) -> AbstractContextManager[BaseCheckpointSaver[str]]:
        """LangGraph's checkpointer for this database."""

    @abstractmethod
    def prune(self, saver: BaseCheckpointSaver[str], thread: str) -> None:
        """Delete all but the latest checkpoint of `thread`."""

    @abstractmethod
    def confirm_writable(self) -> None:
        """Raise if it is known, without trying, that nothing can be written."""

    @abstractmethod
    def wipe_deleted(self) -> None:
        """Leave no trace of deleted rows in any file that is ours."""

    @abstractmethod
    def close(self) -> None: ...


def create_tables(execute: Callable[[str], Any], *, serial: str, blob: str) -> None:
    """Bring a database to the current format, unless it is of a later one."""
    execute(TABLES[0])
    found = stored_format(execute)
    for table in ADDED_TABLES if found else TABLES[1:] + ADDED_TABLES:
        execute(table.format(serial=serial, bytes=blob))
    if found is None:
        execute(f"INSERT INTO stored_format VALUES ({FORMAT}) ON CONFLICT DO NOTHING")


def stored_format(execute: Callable[[str], Any]) -> int | None:
    """None for a new database. A later format than ours is an error."""
    found: int | None = execute("SELECT MAX(version) FROM stored_format").fetchone()[0]
    refuse_later_format(found or FORMAT, "The database")
    return found


def refuse_later_format(found: int, what: str) -> None:
    if found > FORMAT:
        raise StorageError(
            f"{what} was written by a later weather-agent (format {found}) and was left as it is. "
            "Upgrade weather-agent to use it."
        )
