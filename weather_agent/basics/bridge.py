"""Turns work that calls back from another thread into events that a caller can loop over."""

from collections.abc import AsyncGenerator, Callable, Generator
from queue import Empty, SimpleQueue
from typing import TypeVar

from weather_agent.basics.deadline import POLL_SECONDS, Deadline, in_background

T = TypeVar("T")
Work = Callable[[Callable[[T], object]], T]  # takes a listener, and returns the last event


def event_stream(work: Work[T], deadline: Deadline) -> Generator[T]:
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


async def async_event_stream(work: Work[T], deadline: Deadline) -> AsyncGenerator[T]:
    """`event_stream` for asyncio. Cancelling the task cancels the work too."""
    import asyncio  # it is slow to import, and `forecast` does not need it

    events: asyncio.Queue[T | None] = asyncio.Queue()
    loop = asyncio.get_running_loop()

    def emit(event: T) -> None:
        loop.call_soon_threadsafe(events.put_nowait, event)

    outcome = asyncio.wrap_future(in_background(lambda: work(emit)))
    outcome.add_done_callback(lambda _: events.put_nowait(None))
    try:
        while (event := await events.get()) is not None:
            yield event
        yield outcome.result()
    finally:
        deadline.cancelled.set()
        outcome.cancel()
