"""Options for every SDK's HTTP client: the certificates to trust, and limits on a reply."""

from collections.abc import Iterator
from contextlib import closing
from contextvars import ContextVar
from typing import Any

from weather_agent.basics.deadline import Deadline
from weather_agent.basics.trust import ssl_context
from weather_agent.models.failures import TooLongError

MAX_BYTES = 8_000_000  # roomy, since a streamed word comes in a few hundred bytes of JSON

# A client outlives its requests, so each request leaves its deadline here.
reading_until: ContextVar[Deadline | None] = ContextVar("reading_until", default=None)


def client_options() -> dict[str, Any]:
    """Arguments for a client of httpx or httpx2."""
    return {"verify": ssl_context(), "event_hooks": {"response": [_limit_reading]}}


class _Done:
    """An awaitable that does nothing. Async clients get the same hook, and await its result."""

    def __await__(self) -> Iterator[None]:
        return iter(())


def _limit_reading(response: Any) -> _Done:
    """Stop reading a reply that is too large, or that is still arriving at the deadline.

    The SDKs have neither limit. Every way of reading a body goes through `iter_bytes`, which
    has already unzipped it, so we wrap that method.
    """
    unlimited, deadline = response.iter_bytes, reading_until.get()

    def iter_bytes(chunk_size: int | None = None) -> Iterator[bytes]:
        size = 0
        with closing(response):
            for chunk in unlimited(chunk_size):
                if (size := size + len(chunk)) > MAX_BYTES:
                    raise TooLongError
                if deadline:
                    deadline.check()
                yield chunk

    response.iter_bytes = iter_bytes
    return _Done()
