"""The forecasts that one user has seen, each kept until its hours are over.

The column `place` holds the digest of a place, a space, and the digest of the thread in which it
was seen, if any. Rows from before threads were noted have no space.
"""

import zlib
from contextlib import suppress
from datetime import datetime

from weather_agent.basics.clock import HOUR
from weather_agent.errors import StorageError
from weather_agent.storage.current_turn import current_thread, digest
from weather_agent.storage.database import Database
from weather_agent.weather.report import Changes, Hour, Report
from weather_agent.weather.units import Units

ENOUGH = 0.75  # of the most hours that any earlier forecast shares with this one
COMPARED = {"time", "temperature", "precipitation", "snowfall", "wind_gusts"}


class Seen:
    """Keeps forecasts in metric units. A failing database costs only the comparison."""

    def __init__(self, database: Database, owner: str | None) -> None:
        self._database = database
        self._owner = owner  # None for someone who cannot come back

    def add(self, report: Report, now: datetime) -> bool:
        """Keep a report, which may be in any units. Returns False if it was not kept."""
        if self._owner is None or not _hours_to_come(report, now):
            return False
        hours = _hours_to_come(report.in_units(Units()), now)
        kept = Changes(since=now, hours=hours).model_dump_json(
            include={"since": True, "hours": {"__all__": COMPARED}}
        )
        times = (report.fetched_at, hours[0].time, hours[-1].time + HOUR)
        with suppress(StorageError):
            self._database.execute("DELETE FROM seen WHERE ends <= ?", now.timestamp())
            self._database.execute(
                "INSERT INTO seen VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                self._owner,
                f"{_place_digest(report)} {current_thread()}",
                *(time.timestamp() for time in times),
                zlib.compress(kept.encode(), level=1),
            )
            return True
        return False

    def can_keep(self, report: Report, now: datetime) -> bool:
        """Whether `add` will keep the report, as far as that is known without trying."""
        try:
            self._database.confirm_writable()
        except StorageError:
            return False
        return self._owner is not None and bool(_hours_to_come(report, now))

    def before(self, report: Report, now: datetime) -> Changes:
        """The previous forecast seen for these hours, or `report`'s own if no other was seen."""
        if self._owner is None:
            return Changes()
        start, end = max(report.start, now).timestamp(), report.end.timestamp()
        fetched = report.fetched_at.timestamp()
        with suppress(StorageError, zlib.error, TypeError, ValueError):  # damage is a miss
            rows = self._database.execute(
                "SELECT fetched, starts, ends, hours FROM seen WHERE owner = ? AND place LIKE ? "
                "AND fetched <= ? AND ends > ? AND starts < ? ORDER BY fetched DESC",
                self._owner,
                f"{_place_digest(report)}%",
                fetched,
                start,
                end,
            )
            rows = [row for row in rows if row[0] < fetched] or rows
            shared = [min(end, ends) - max(start, starts) for _, starts, ends, _ in rows]
            for seconds, (*_, packed) in zip(shared, rows, strict=True):
                if seconds >= ENOUGH * max(shared):
                    found = Changes.model_validate_json(zlib.decompress(packed))
                    times = {hour.time for hour in report.hours}
                    return Changes(
                        since=found.since, hours=[h for h in found.hours if h.time in times]
                    )
        return Changes()

    def forget(self, thread_key: str) -> None:
        """Delete what was seen in a thread, and what may have been."""
        sql = "DELETE FROM seen WHERE owner = ? AND (place LIKE ? OR place NOT LIKE ?)"
        self._database.execute(sql, self._owner, f"% {digest(thread_key)}", "% %")


def _hours_to_come(report: Report, now: datetime) -> list[Hour]:
    return [hour for hour in report.hours if now < hour.time + HOUR]


def _place_digest(report: Report) -> str:
    place = report.place
    return digest(f"{place.latitude:.2f} {place.longitude:.2f} {place.elevation} {report.demo}")
