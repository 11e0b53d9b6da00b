"""What the assistant tells a front end while it works."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from weather_agent.basics.text import plain
from weather_agent.results import Answer, Critique, NoticeKind, Result, Revision, Writing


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
    kind: NoticeKind = "info"


Event = Status | Draft | Notice | Revision | Critique | Answer | Writing
Emit = Callable[[Event], object]


R = TypeVar("R", bound=Result)


class Notices:
    """Passes events on, without repeating a notice."""

    def __init__(self, listener: Emit | None, redact: Callable[[str], str]) -> None:
        self.said: dict[str, NoticeKind] = {}
        self.footnotes: list[Notice] = []  # best read after the result, so not sent ahead of it
        self._listener = listener
        self._redact = redact
        self._lock = threading.Lock()

    def emit(self, event: Event) -> None:
        if isinstance(event, Notice):
            event = Notice(self._safe(event.text), event.kind)
            with self._lock:
                if event.text in self.said:
                    return
                self.said[event.text] = event.kind
        if self._listener:
            self._listener(event)

    def attached_to(self, result: R) -> R:
        said = dict(self.said)
        for notice in self.footnotes:
            if notice.kind != "info" or notice.text not in result.text:  # it may have been said
                said.setdefault(self._safe(notice.text), notice.kind)
        kinds = {text: kind for text, kind in said.items() if kind != "info"}
        return result.model_copy(update={"notices": list(said), "notice_kinds": kinds})

    def _safe(self, text: str) -> str:
        return self._redact(plain(text))


def notices_of(result: Result) -> list[Notice]:
    return [Notice(text, result.notice_kinds.get(text, "info")) for text in result.notices]
