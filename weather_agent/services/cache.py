"""Reuse what is fresh, join a request that is under way, and fall back on what is old."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from weather_agent.basics.clock import Clock
from weather_agent.basics.deadline import Deadline
from weather_agent.errors import OutOfTimeError, ServiceError
from weather_agent.services.store import Entry, Store

FORMAT = 1  # raise this when the shape of any cached value changes
FOREVER = timedelta.max
CLOCK_SKEW = timedelta(seconds=5)  # between replicas

Freshness = Callable[[Entry], timedelta]


class Cached(NamedTuple):
    value: Any
    fetched_at: datetime
    stale: bool = False


@dataclass(frozen=True)
class Cache:
    store: Store
    clock: Clock

    def peek(self, key: str, max_age: timedelta) -> Cached | None:
        """The value under `key`, if one is stored that is younger than `max_age`."""
        entry = self.store.get(f"{FORMAT} {key}")
        return Cached(*entry) if entry and abs(self.clock() - entry.stored_at) < max_age else None

    def fetch(
        self,
        key: str,
        load: Callable[[], Any],
        deadline: Deadline,
        *,
        fresh_for: Freshness,
        usable_for: timedelta = timedelta(0),
    ) -> Cached:
        """The value under `key`. If that is not fresh, one caller loads it and the rest wait.

        `fresh_for` is asked about the stored entry. When loading fails, a value younger than
        `usable_for` is returned instead, marked stale.
        """
        key = f"{FORMAT} {key}"

        def is_fresh(entry: Entry) -> bool:
            # An entry from the future means that the clock was set back: its age is unknown.
            return -CLOCK_SKEW <= self.clock() - entry.stored_at < fresh_for(entry)

        if (entry := self.store.get(key)) and is_fresh(entry):
            return Cached(*entry)
        try:
            with self.store.lock(key, deadline):
                entry = self.store.get(key)
                if not (entry and is_fresh(entry)):
                    asked_at = self.clock()  # not later: midnight may pass before the reply comes
                    entry = Entry(load(), asked_at)
                    self.store.put(key, entry)
                return Cached(*entry)
        except (ServiceError, OutOfTimeError):
            if entry and abs(self.clock() - entry.stored_at) < usable_for:
                return Cached(*entry, stale=True)
            raise
