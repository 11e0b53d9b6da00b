"""What the assistant tells a front end while it works."""

import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeVar

from weather_agent.basics.text import plain
from weather_agent.results import Answer, Critique, Result, Revision, Writing

# Notices that start so come with every answer. A front end that stays open need say them only once.
STANDING_NOTICES = ("No key", "Demo mode")


@dataclass(frozen=True)
class Status:
    """What is going on now, such as a lookup or a wait."""

    text: str


@dataclass(frozen=True)
class Draft:
    """All that the model has written so far, not yet checked. It replaces the previous draft."""

    text: str


@dataclass(frozen=True)
class Notice:
    """Something that the user should know. The result's `notices` repeat it, and add more."""

    text: str


Event = Status | Draft | Notice | Revision | Critique | Answer | Writing
Emit = Callable[[Event], None]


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
