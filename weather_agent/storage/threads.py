"""Conversations, whole: a row for each finished turn, only ever added to.

The checkpointer holds just the last few turns, so a turn costs the same however long its thread.
"""

from __future__ import annotations

import json
import re
import secrets
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime
from typing import TYPE_CHECKING, NamedTuple

from weather_agent.basics.deadline import Deadline
from weather_agent.errors import BusyError, InputError, OutOfTimeError, StorageError
from weather_agent.results import Answer, Writing
from weather_agent.storage.database import Database

if TYPE_CHECKING:
    from weather_agent.storage.checkpoints import Checkpoints

RESULTS: dict[str, type[Answer | Writing]] = {"Answer": Answer, "Writing": Writing}
ALL = 2**31


class Turn(NamedTuple):
    asked_at: datetime
    question: str
    result: Answer | Writing


class Thread(NamedTuple):
    id: str
    title: str  # its first question
    turns: int
    updated_at: datetime


def thread_id(wanted: str | None) -> str:
    """`wanted` if it can name a thread, or a new name if it is None."""
    if wanted is None:
        return secrets.token_hex(6)
    if not (wanted.isprintable() and re.fullmatch(r"\S.{0,127}", wanted)):
        raise InputError("A thread's name is 1 to 128 printable characters, such as 'trip'.")
    return wanted


def threads_where(database: Database, condition: str, value: str, limit: int = ALL) -> list[Thread]:
    rows = database.execute(
        "SELECT a.thread, a.question, turns, z.asked_at FROM ("
        "SELECT MIN(id) AS first_id, MAX(id) AS last_id, COUNT(*) AS turns FROM turns "
        f"WHERE {condition} GROUP BY thread ORDER BY last_id DESC LIMIT ?) AS ends "
        "JOIN turns a ON a.id = first_id JOIN turns z ON z.id = last_id ORDER BY last_id DESC",
        *(value, limit),
    )
    threads = []
    for name, title, turns, asked_at in rows:
        with _reading(name):
            threads.append(Thread(str(name), str(title), turns, datetime.fromisoformat(asked_at)))
    return threads


@contextmanager
def _reading(thread: str) -> Iterator[None]:
    try:
        yield
    except (KeyError, TypeError, ValueError, zlib.error) as error:
        raise StorageError(
            f"A turn of the thread {thread!r} is damaged. Delete the thread, or start a new one."
        ) from error


class Threads:
    """The conversations of one owner, who can reach nobody else's."""

    def __init__(self, database: Database, owner: str) -> None:
        self.database = database
        self._owner = owner

    def recent(self, limit: int = ALL) -> list[Thread]:
        """The threads, last used first."""
        return threads_where(self.database, "owner = ?", self._owner, limit)

    def turns(self, thread: str, last: int = ALL) -> Iterator[Turn]:
        """A thread's turns in order, or only the `last` few."""
        rows = self.database.execute(
            "SELECT asked_at, question, kind, result FROM turns WHERE owner = ? AND thread = ? "
            "ORDER BY id DESC LIMIT ?",
            *(self._owner, thread_id(thread), last),
        )
        for asked_at, question, kind, packed in reversed(rows):
            with _reading(thread):
                result = RESULTS[kind].model_validate_json(zlib.decompress(packed))
                turn = Turn(datetime.fromisoformat(asked_at), str(question), result)
            yield turn

    def delete(self, thread: str) -> bool:
        """Forget a thread. False if there was none of that name."""
        with self.lock(thread_id(thread), Deadline.after(10)):
            return self.erase(thread)

    def erase(self, thread: str) -> bool:
        """`delete`, for one who holds the thread's lock."""
        self.checkpoints().delete_thread(self.key(thread))
        sql = "DELETE FROM turns WHERE owner = ? AND thread = ? RETURNING id"
        deleted = self.database.execute(sql, self._owner, thread)
        self.database.confirm_saved()
        self.database.wipe_deleted()
        return bool(deleted)

    def add(self, turn: Turn) -> None:
        self.database.execute(
            "INSERT INTO turns (owner, thread, asked_at, question, kind, result) "
            "VALUES (?, ?, ?, ?, ?, ?)",
            *(self._owner, turn.result.thread, turn.asked_at.isoformat(), turn.question),
            *(type(turn.result).__name__, zlib.compress(turn.result.model_dump_json().encode())),
        )
        self.database.confirm_saved()

    @contextmanager
    def lock(self, thread: str, deadline: Deadline) -> Iterator[None]:
        """Two runs at once would each save a history without the other's turn."""
        with ExitStack() as held:
            try:
                held.enter_context(self.database.lock(f"thread:{self.key(thread)}", deadline))
            except OutOfTimeError:
                raise BusyError(
                    f"Thread {thread!r} is busy with another question. Try again in a moment."
                ) from None
            yield

    def key(self, thread: str) -> str:
        """The thread's name in the checkpointer, which knows nothing of owners."""
        return json.dumps([self._owner, thread])

    def checkpoints(self) -> Checkpoints:
        from weather_agent.storage.checkpoints import Checkpoints

        return Checkpoints(self.database)
