"""Gathers one request's notices, so that each is shown as it happens and kept in the result."""

import threading
from collections.abc import Callable, Iterable
from typing import TypeVar

from weather_agent.basics.text import plain
from weather_agent.events import Emit, Event, Notice, Result

R = TypeVar("R", bound=Result)


class Notices:
    """Passes events on, without repeating a notice."""

    def __init__(self, listener: Emit | None, redact: Callable[[str], str]) -> None:
        self._listener = listener
        self._redact = redact
        self._said: list[str] = []
        self._lock = threading.Lock()

    def emit(self, event: Event) -> None:
        if isinstance(event, Notice):
            event = Notice(self._redact(plain(event.text)))
            with self._lock:
                if event.text in self._said:
                    return
                self._said.append(event.text)
        if self._listener:
            self._listener(event)

    def attached_to(self, result: R, last_words: Iterable[str]) -> R:
        """`last_words` are best read after the result, so they are not sent ahead as events."""
        notices = [*self._said, *(self._redact(plain(text)) for text in last_words)]
        return result.model_copy(update={"notices": list(dict.fromkeys(notices))})
