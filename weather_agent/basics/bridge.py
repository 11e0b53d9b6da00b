"""From work that calls back on another thread to events that a caller can loop over."""

from collections.abc import Callable, Iterator
from queue import Empty, SimpleQueue
from typing import TypeVar

from weather_agent.basics.deadline import POLL_SECONDS, Deadline, in_background

T = TypeVar("T")


def event_stream(work: Callable[[Callable[[T], None]], T], deadline: Deadline) -> Iterator[T]:
    """Yield what `work` emits, then what it returns. Leaving early cancels the work."""
    events: SimpleQueue[T | None] = SimpleQueue()
    outcome = in_background(lambda: work(events.put))
    outcome.add_done_callback(lambda _: events.put(None))
    try:
        while True:
            try:
                event = events.get(timeout=POLL_SECONDS)  # on Windows only a timeout hears Ctrl-C
            except Empty:
                continue
            if event is None:
                break
            yield event
        yield outcome.result()
    finally:
        deadline.cancelled.set()
