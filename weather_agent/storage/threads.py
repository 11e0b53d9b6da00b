"""Whole conversations. Each finished turn adds a row, and no row is ever changed.

The checkpointer holds just the last few turns, so a turn costs the same however long its thread.
"""

from __future__ import annotations

import json
import re
import secrets
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from datetime import datetime
from typing import TYPE_CHECKING, NamedTuple

from weather_agent.basics.deadline import Deadline
from weather_agent.errors import BusyError, InputError, OutOfTimeError, StorageError
from weather_agent.results import Answer, Writing
from weather_agent.storage.cache import DatabaseStore
from weather_agent.storage.current_turn import turn_of
from weather_agent.storage.database import Database
from weather_agent.storage.history_file import HistoryFile
from weather_agent.storage.seen import Seen
from weather_agent.storage.unsaved import Held, Unsaved

if TYPE_CHECKING:
    from weather_agent.storage.checkpoints import Checkpoints

RESULTS: dict[str, type[Answer | Writing]] = {"Answer": Answer, "Writing": Writing}
ALL = 2**31
RECALLED = 1000  # how many questions the chat's Up key goes back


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
        value,
        limit,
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

    def __init__(
        self,
        database: Database,
        owner: str,
        unsaved: Unsaved,
        cache: DatabaseStore | None = None,
        history_file: HistoryFile | None = None,
    ) -> None:
        """A thread that is deleted is also taken out of the `cache` and the `history_file`."""
        self.database = database
        self._owner = owner
        self._unsaved = unsaved
        self._cache = cache
        self._history_file = history_file

    def recent(self, limit: int = ALL) -> list[Thread]:
        """The threads, last used first."""
        saved = threads_where(self.database, "owner = ?", self._owner, limit)
        names, only_held = {thread.id for thread in saved}, []
        for owner, name in map(json.loads, self._unsaved.thread_keys()):
            if owner == self._owner and name not in names and (turns := list(self.turns(name))):
                only_held.append(Thread(name, turns[0].question, len(turns), turns[-1].asked_at))
        return [*only_held, *saved][:limit]

    def turns(self, thread: str, last: int = ALL) -> Iterator[Turn]:
        """A thread's turns in order, or only the `last` few."""
        rows = self.database.execute(
            "SELECT asked_at, question, kind, result FROM turns WHERE owner = ? AND thread = ? "
            "ORDER BY id DESC LIMIT ?",
            self._owner,
            thread_id(thread),
            last,
        )
        latest_first = [*reversed(self._held(thread).turns), *rows][:last]
        for asked_at, question, kind, packed in reversed(latest_first):
            with _reading(thread):
                result = RESULTS[kind].model_validate_json(zlib.decompress(packed))
                turn = Turn(datetime.fromisoformat(asked_at), str(question), result)
            yield turn

    def typed_lines(self) -> list[str]:
        """The latest questions of every thread, latest first, for the chat's Up key."""
        rows = self.database.execute(
            "SELECT question FROM turns WHERE owner = ? AND kind = 'Answer' "
            "ORDER BY id DESC LIMIT ?",
            self._owner,
            RECALLED,
        )
        older = self._history_file.lines() if self._history_file else []
        return list(dict.fromkeys([*(str(question) for (question,) in rows), *older]))

    def delete(self, thread: str) -> bool:
        """Forget a thread. False if there was none of that name."""
        with self.lock(thread_id(thread), Deadline.after(10)):
            return self.erase(thread)

    def erase(self, thread: str) -> bool:
        """Delete a thread whose lock is held. The turns go last, so a failure can be retried."""
        key, held, checkpoints = self.key(thread), self._held(thread), self.checkpoints()
        sql = "SELECT question FROM turns WHERE owner = ? AND thread = ?"
        questions = [str(row[0]) for row in self.database.execute(sql, self._owner, thread)]
        if self._history_file:  # a question that failed or was cancelled is only in the checkpoint
            self._history_file.remove([*questions, *checkpoints.questions(key)])
        if self._cache:
            self._cache.forget(key)
        Seen(self.database, self._owner).forget(key)
        checkpoints.delete_thread(key)
        sql = "DELETE FROM turns WHERE owner = ? AND thread = ?"
        self.database.execute(sql, self._owner, thread)
        self.database.wipe_deleted()
        self._unsaved.drop(key)
        return bool(questions or held.turns)

    @contextmanager
    def one_turn(self, thread: str, deadline: Deadline) -> Iterator[Held]:
        """Lock the thread while a turn is taken. What cannot be saved goes in the `Held`."""
        key = self.key(thread)
        # What is looked up for someone who cannot come back belongs to no thread.
        with self.lock(thread, deadline), turn_of(key) if self._cache else nullcontext():
            held = self._held(thread)
            try:
                yield held
            finally:
                self._unsaved.keep(key, held)

    def add(self, turn: Turn, held: Held) -> None:
        """Save a turn, after any that are waiting. If that fails, it waits with them."""
        kind, packed = type(turn.result).__name__, turn.result.model_dump_json().encode()
        held.turns.append((turn.asked_at.isoformat(), turn.question, kind, zlib.compress(packed)))
        while held.turns:
            [(held.follows,)] = self.database.execute(
                "INSERT INTO turns (owner, thread, asked_at, question, kind, result) "
                "VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
                self._owner,
                turn.result.thread,
                *held.turns[0],
            )
            del held.turns[0]

    @contextmanager
    def lock(self, thread: str, deadline: Deadline) -> Iterator[None]:
        """Lock a thread. Two runs at once would each save a history without the other's turn."""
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

    def checkpoints(self, held: Held | None = None) -> Checkpoints:
        from weather_agent.storage.checkpoints import Checkpoints

        return Checkpoints(self.database, held or Held())

    def _held(self, thread: str) -> Held:
        last_saved = None
        with suppress(StorageError):  # a question is answered even so
            sql = "SELECT COALESCE(MAX(id), 0) FROM turns WHERE owner = ? AND thread = ?"
            [(last_saved,)] = self.database.execute(sql, self._owner, thread)
        return self._unsaved.get(self.key(thread), last_saved)
