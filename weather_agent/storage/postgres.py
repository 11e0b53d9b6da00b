"""PostgreSQL, for replicas that hold no state of their own."""

from __future__ import annotations

import hashlib
import re
import threading
import weakref
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import ceil
from typing import TYPE_CHECKING, Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg_pool import ConnectionPool, PoolTimeout

from weather_agent.basics.deadline import Deadline
from weather_agent.basics.locks import NamedLocks
from weather_agent.errors import SettingsError, StorageError
from weather_agent.storage.database import Database, Rows, create_tables

if TYPE_CHECKING:
    from langgraph.checkpoint.base import BaseCheckpointSaver
    from langgraph.checkpoint.serde.base import SerializerProtocol

POOL_SIZE = 8
WAIT_SECONDS = 5
# The driver ends a password at its first @ or /, takes the rest for the host, and quotes that.
STRAY_AT = re.compile(r"\w+://[^@/]*[@/][^?]*@")


class NoReplyError(psycopg.OperationalError):
    """The server took a request and said nothing."""


class Connection(psycopg.Connection[Any]):
    """A connection that stops waiting for a silent server.

    A suspended server keeps its socket open, and so neither TCP nor its own timeouts would help.
    """

    patience: float = WAIT_SECONDS

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        try:
            return super().wait(gen, interval, timeout or self.patience)
        except psycopg.errors._WaitTimeout as error:
            self.pgconn.finish()
            raise NoReplyError("it does not answer") from error


class Postgres(Database):
    def __init__(self, url: str, timeout: float) -> None:
        """`timeout` is the time for a whole question. No single wait takes over a third of it."""
        _check_address(url)
        self._url = url
        self._patience = min(WAIT_SECONDS, timeout / 3)
        self._options: dict[str, Any] = {
            "autocommit": True,
            "connect_timeout": ceil(self._patience),
        }
        self._left_alone = Deadline.after(0)
        self._pool: ConnectionPool[Any] | None = None
        self._has_saver_tables = False
        self._opening = threading.Lock()
        # One session holds all of this process's locks, so a slow answer ties up no connection.
        # A session may take its own lock twice, so threads first settle it among themselves.
        self._session: Connection | None = None
        self._session_in_use = threading.Lock()
        self._threads = NamedLocks()

    def execute(self, sql: str, *parameters: object) -> Rows:
        with self._storage_errors(), self._connections().connection() as connection:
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

        with self._storage_errors():
            saver = PostgresSaver(self._connections(), serde=serde)
            if not self._has_saver_tables:
                with self.lock("setup", Deadline.after(60)):
                    saver.setup()
                self._has_saver_tables = True
            yield saver

    def prune(self, saver: BaseCheckpointSaver[str], thread: str) -> None:
        saver.prune([thread])

    def confirm_writable(self) -> None:
        """Do nothing, as only a write would tell."""

    def wipe_deleted(self) -> None:
        """Do nothing, as only the server's operator can wipe its files."""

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
            self._refuse_while_silent()
            if not self._pool:
                with self.lock("setup", Deadline.after(60)), self._connect() as connection:
                    create_tables(connection.execute, serial="BIGSERIAL PRIMARY KEY", blob="BYTEA")
                pool = self._pool = ConnectionPool(
                    self._url,
                    connection_class=Connection,
                    kwargs=self._options,
                    configure=self._configure,
                    min_size=1,
                    max_size=POOL_SIZE,
                    timeout=self._patience,
                    reconnect_timeout=WAIT_SECONDS,  # or its pauses between tries grow to minutes
                    check=check,
                    open=True,
                )
                weakref.finalize(self, pool.close)
            return self._pool

    def _connect(self) -> Connection:
        self._refuse_while_silent()
        connection = Connection.connect(self._url, **self._options)
        self._configure(connection)
        return connection

    def _configure(self, connection: Connection) -> None:
        connection.patience = self._patience

    def _ask_session(self, sql: str, key: int) -> bool:
        with self._session_in_use, self._storage_errors():
            if self._session and not self._session.closed:
                try:
                    return bool(self._session.execute(sql, [key]).fetchall()[0][0])
                except NoReplyError:
                    raise
                except psycopg.OperationalError:  # the server may have restarted
                    self._session.close()
            self._session = self._connect()
            weakref.finalize(self, self._session.close)
            return bool(self._session.execute(sql, [key]).fetchall()[0][0])

    def _refuse_while_silent(self) -> None:
        """One question needs the database many times, and must not wait for it each time."""
        if self._left_alone.remaining:
            raise psycopg.OperationalError("it did not answer a moment ago")

    @contextmanager
    def _storage_errors(self) -> Iterator[None]:
        try:
            yield
        except psycopg.Error as error:
            if isinstance(error, NoReplyError | PoolTimeout | psycopg.errors.ConnectionTimeout):
                self._left_alone = Deadline.after(WAIT_SECONDS)
            reason = str(error).partition("\n")[0]
            advice = f"Check the server and WEATHER_AGENT_DATABASE_URL ({reason})."
            raise StorageError("Cannot use PostgreSQL.", detail=advice) from error


def _check_address(url: str) -> None:
    with suppress(psycopg.Error):  # its message would quote the password
        conninfo_to_dict(url)
        if not STRAY_AT.match(url):
            return
    raise SettingsError(
        "WEATHER_AGENT_DATABASE_URL should look like postgresql://user:password@host/name. "
        "In a password, write @ as %40, / as %2F and % as %25."
    )
