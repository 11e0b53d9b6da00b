"""A service's numbers for one place, in columns: cheap to cache, and to take a few rows from."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

HOUR_SECONDS = 3600
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)

Column = list[float | None]
Row = dict[str, Any]


class Series(NamedTuple):
    """Metric values under the names that a report uses. Times are seconds since 1970."""

    timezone: str
    times: list[int]  # the start of each hour
    columns: dict[str, Column]  # amounts are for the hour that starts at that time
    current: Row  # empty, or values with their "time"
    dates: dict[str, Row]  # by ISO date: the sun's times, or the climate's daily values
    elevation: float | None = None  # of the ground at the point, in metres
    quarters: Sequence[tuple[int, float]] = ()  # the start of each, and its precipitation

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    def span(self, start: datetime, end: datetime) -> slice:
        """Where to find the hours that overlap a period."""
        first = bisect_right(self.times, start.timestamp() - HOUR_SECONDS)
        return slice(first, bisect_left(self.times, end.timestamp()))

    def rows(self, start: datetime, end: datetime, zone: tzinfo) -> list[Row]:
        span = self.span(start, end)
        times = [moment(seconds, zone) for seconds in self.times[span]]
        values = zip(times, *(column[span] for column in self.columns.values()), strict=True)
        return [dict(zip(["time", *self.columns], row, strict=True)) for row in values]


def moment(seconds: float, zone: tzinfo) -> datetime:
    return on_clock(EPOCH + timedelta(seconds=seconds), zone)


def on_clock(time: datetime, zone: tzinfo) -> datetime:
    """`time` as the clocks in `zone` show it, with the fixed offset that a report's times have."""
    local = time.astimezone(UTC).astimezone(zone)
    return local.replace(tzinfo=timezone(local.utcoffset() or timedelta(0)), fold=0)
