"""PostgreSQL, for replicas that hold no state of their own."""

from __future__ import annotations

import hashlib
import threading
import weakref
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg_pool import ConnectionPool

from weather_agent.basics.deadline import Deadline
from weather_agent.basics.locks import NamedLocks
from weather_agent.errors import SettingsError, StorageError
from weather_agent.storage.database import Database, Rows, create_tables

if TYPE_CHECKING:
    from langgraph.checkpoint.base import BaseCheckpointSaver
    from langgraph.checkpoint.serde.base import SerializerProtocol

POOL_SIZE = 8
WAIT_SECONDS = 5
OPTIONS: dict[str, Any] = {"autocommit": True, "connect_timeout": WAIT_SECONDS}


class Postgres(Database):
    def __init__(self, url: str) -> None:
        try:
            conninfo_to_dict(url)
        except psycopg.Error:  # its message would quote the password
            raise SettingsError(
                "WEATHER_AGENT_DATABASE_URL should look like postgresql://user:password@host/name."
            ) from None
        self._url = url
        self._pool: ConnectionPool[Any] | None = None
        self._has_saver_tables = False
        self._opening = threading.Lock()
        # One session holds all of this process's locks, so a slow answer ties up no connection.
        # A session may take its own lock twice, so threads first settle it among themselves.
        self._session: psycopg.Connection[Any] | None = None
        self._session_in_use = threading.Lock()
        self._threads = NamedLocks()

    def execute(self, sql: str, *parameters: object) -> Rows:
        with _storage_errors(), self._connections().connection() as connection:
            cursor = connection.execute(sql.replace("?", "%s"), parameters)
            return list(cursor) if cursor.description else []

    @contextmanager
    def lock(self, name: str, deadline: Deadline) -> Iterator[None]:
        key = int.from_bytes(hashlib.blake2b(name.encode(), digest_size=8).digest(), signed=True)
        with self._threads.hold(name, deadline):
            deadline.until(lambda: self._ask_session("SELECT pg_try_advisory_lock(%s)", key))
            try:
                yield
            finally:
                with suppress(StorageError):  # a lost session has let go already
                    self._ask_session("SELECT pg_advisory_unlock(%s)", key)

    @contextmanager
    def saver(self, serde: SerializerProtocol) -> Iterator[BaseCheckpointSaver[str]]:
        from langgraph.checkpoint.postgres import PostgresSaver

        with _storage_errors():
            saver = PostgresSaver(self._connections(), serde=serde)
            if not self._has_saver_tables:
                with self.lock("setup", Deadline.after(60)):
                    saver.setup()
                self._has_saver_tables = True
            yield saver

    def prune(self, saver: BaseCheckpointSaver[str], thread: str) -> None:
        saver.prune([thread])

    def close(self) -> None:
        for resource in (self._pool, self._session):
            if resource:
                resource.close()
        self._pool = self._session = None

    def _connections(self) -> ConnectionPool[Any]:
        def check(connection: psycopg.Connection[Any]) -> None:
            try:
                ConnectionPool.check_connection(connection)
            except psycopg.OperationalError:
                pool.drain()  # after a restart the others are dead too
                raise

        with self._opening:
            if not self._pool:
                with self.lock("setup", Deadline.after(60)), self._connect() as connection:
                    create_tables(connection.execute, serial="BIGSERIAL PRIMARY KEY", blob="BYTEA")
                pool = self._pool = ConnectionPool(
                    self._url,
                    kwargs=OPTIONS,
                    min_size=1,
                    max_size=POOL_SIZE,
                    timeout=WAIT_SECONDS,
                    reconnect_timeout=WAIT_SECONDS,  # or its pauses between tries grow to minutes
                    check=check,
                    open=True,
                )
                weakref.finalize(self, pool.close)
            return self._pool

    def _connect(self) -> psycopg.Connection[Any]:
        return psycopg.connect(self._url, **OPTIONS)

    def _ask_session(self, sql: str, key: int) -> bool:
        with self._session_in_use, _storage_errors():
            if self._session:
                with suppress(psycopg.OperationalError):  # the server may have restarted
                    return bool(self._session.execute(sql, [key]).fetchall()[0][0])
                self._session.close()
            self._session = self._connect()
            weakref.finalize(self, self._session.close)
            return bool(self._session.execute(sql, [key]).fetchall()[0][0])


@contextmanager
def _storage_errors() -> Iterator[None]:
    try:
        yield
    except psycopg.Error as error:
        reason = str(error).partition("\n")[0]
        raise StorageError(
            f"Cannot use PostgreSQL ({reason}). Check the server and WEATHER_AGENT_DATABASE_URL."
        ) from error
