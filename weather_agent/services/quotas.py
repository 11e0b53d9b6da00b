"""Keeps our requests within a service's limits, across all the processes that share a store."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from math import ceil

from weather_agent.basics.clock import DAY, HOUR, MINUTE, Clock
from weather_agent.basics.deadline import Deadline
from weather_agent.errors import ServiceError
from weather_agent.services.store import Entry, Store

LONGEST_REST = DAY
RENEWALS = {"Hourly": HOUR, "Daily": DAY}  # Open-Meteo's counts start again by UTC's clock


@dataclass(frozen=True)
class Quotas:
    store: Store
    clock: Clock

    def check(self, url: str) -> None:
        """Raise a service's last refusal again, for as long as it is to be left alone."""
        if entry := self.store.get(f"rest {url}"):
            refusal, seconds = entry.value
            rest, elapsed = timedelta(seconds=seconds), self.clock() - entry.stored_at
            if timedelta(0) <= elapsed < rest:
                raise ServiceError(f"{refusal} {_try_again(rest - elapsed)}")

    def rest(self, url: str, refusal: str, reason: str, retry_after: str) -> ServiceError:
        """Leave a service alone for as long as it asks. Returns the error to raise for now."""
        now, rest = self.clock(), MINUTE
        if retry_after.isdecimal():
            rest = timedelta(seconds=min(float(retry_after), LONGEST_REST.total_seconds()))
        elif until := _http_date(retry_after):
            rest = min(until - now, LONGEST_REST)
        elif period := RENEWALS.get(reason.partition(" ")[0]):
            rest = period - timedelta(seconds=now.timestamp()) % period
        self.store.put(f"rest {url}", Entry([refusal, rest.total_seconds()], now))
        return ServiceError(f"{refusal} {_try_again(rest)}")

    def spend(
        self, name: str, allowance: Mapping[timedelta, int], refusal: str, deadline: Deadline
    ) -> None:
        """Count one costly request, unless `allowance` has none left in one of its periods."""
        key = f"spent {name}"
        with self.store.lock(key, deadline):
            now, entry = self.clock(), self.store.get(key)
            times = [datetime.fromisoformat(time) for time in (entry.value if entry else [])]
            times = [time for time in times if now - max(allowance) < time <= now + MINUTE]
            renewals = [
                times[-most] + period for period, most in allowance.items() if len(times) >= most
            ]
            if (renewal := max(renewals, default=now)) > now:
                raise ServiceError(f"{refusal} {_try_again(renewal - now)}")
            self.store.put(key, Entry([time.isoformat() for time in (*times, now)], now))


def _http_date(text: str) -> datetime | None:
    try:
        moment = parsedate_to_datetime(text)
    except (ValueError, OverflowError):
        return None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _try_again(wait: timedelta) -> str:
    if wait <= MINUTE:
        return "Try again in a minute."
    if wait <= 2 * HOUR:
        return f"Try again in {ceil(wait / MINUTE)} minutes."
    return f"Try again in {ceil(wait / HOUR)} hours."
