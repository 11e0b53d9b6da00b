"""Which thread is taking its turn, so that what is stored meanwhile can be deleted with it."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

NO_THREAD = ""

# A turn's background work gets a copy of the context, and so this same list, which may be empty.
_thread: ContextVar[list[str]] = ContextVar("thread")


@contextmanager
def turn_of(thread_key: str) -> Iterator[None]:
    running = [digest(thread_key)]
    before = _thread.set(running)
    try:
        yield
    finally:
        running.clear()
        _thread.reset(before)


def current_thread() -> str | None:
    """The digest of its key. None for work that has outlived its turn: the thread may be gone."""
    return next(iter(_thread.get([NO_THREAD])), None)


def digest(text: str) -> str:
    """Text in a form that gives no name away, and is never too long for a database's index."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
