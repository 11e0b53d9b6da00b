"""One time limit for a whole question, shared by every request and wait made for it."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextvars import copy_context
from dataclasses import dataclass, field, replace
from typing import Self, TypeVar

from weather_agent.errors import CancelledError, OutOfTimeError

T = TypeVar("T")

POLL_SECONDS = 0.05  # how soon a wait notices that it was cancelled
RETRY_SECONDS = 0.01  # between tries at something that another process holds


def in_background(work: Callable[[], T]) -> Future[T]:
    """Start `work` on a daemon thread. A pool's thread would hold up the program's exit."""
    future: Future[T] = Future()
    future.set_running_or_notify_cancel()  # only a deadline can stop it now

    def run() -> None:
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=copy_context().run, args=[run], daemon=True).start()
    return future


def pause(seconds: float) -> None:
    """Sleep. All our sleeping goes through this function, so that tests can replace it."""
    time.sleep(seconds)


@dataclass(frozen=True)
class Deadline:
    """A moment by which work must end. Cancelling ends it early."""

    expires: float
    cancelled: threading.Event = field(default_factory=threading.Event)

    @classmethod
    def after(cls, seconds: float) -> Self:
        return cls(time.monotonic() + seconds)

    @property
    def remaining(self) -> float:
        return max(0.0, self.expires - time.monotonic())

    def within(self, seconds: float) -> Self:
        """A deadline for one part of the work: no later than this one, and cancelled with it."""
        return replace(self, expires=min(self.expires, time.monotonic() + seconds))

    def renewed(self, seconds: float) -> Self:
        """A new allowance of time for the same work, still cancelled with it."""
        return replace(self, expires=time.monotonic() + seconds)

    def check_cancelled(self) -> None:
        if self.cancelled.is_set():
            raise CancelledError("The question was cancelled.")

    def check(self) -> None:
        self.check_cancelled()
        if not self.remaining:
            raise OutOfTimeError("Time ran out. Try again, or raise WEATHER_AGENT_TIMEOUT.")

    def sleep(self, seconds: float) -> None:
        while seconds > 0:
            self.check()
            pause(min(seconds, POLL_SECONDS))
            seconds -= POLL_SECONDS

    def until(self, succeeds: Callable[[], bool]) -> None:
        """Call `succeeds` until it returns True, or raise at the deadline."""
        while not succeeds():
            self.check()
            self.cancelled.wait(RETRY_SECONDS)

    def result(self, future: Future[T]) -> T:
        """Wait for `future`, but not past the deadline."""
        while not future.done():
            self.check()
            wait([future], timeout=min(self.remaining, POLL_SECONDS))
        return future.result()

    def run(self, work: Callable[[], T]) -> T:
        """Do blocking `work` on another thread, and stop waiting for it at the deadline.

        Socket timeouts apply to each read, so they never stop a reply that trickles in.
        """
        self.check()
        return self.result(in_background(work))
