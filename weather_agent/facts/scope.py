"""A `Scope`: one place over some hours, as seen from the present."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from functools import cached_property
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from weather_agent.basics.clock import DAY, HOUR, QUARTER
from weather_agent.facts.quarters import lulls
from weather_agent.period.hours import NIGHT
from weather_agent.period.span import Period, outside
from weather_agent.weather.codes import WAKING, is_night
from weather_agent.weather.days import dates_of
from weather_agent.weather.quantities import POLLEN, TEMPERATURE, Quantity
from weather_agent.weather.report import Day, Hour, Report
from weather_agent.weather.series import on_clock
from weather_agent.weather.units import convert


class Sample(NamedTuple):
    """One value, in the report's units: an hour's, or a day's where the report has no hours."""

    start: datetime
    end: datetime
    value: float


@dataclass(frozen=True, eq=False)
class Scope:
    report: Report
    start: datetime
    end: datetime  # exclusive
    now: datetime  # on the asker's clock
    gaps: tuple[Period, ...] = ()  # of the whole report, so some may lie outside this scope

    @classmethod
    def of(cls, report: Report, now: datetime) -> Scope:
        return cls(report, report.start, report.end, now, report.period.gaps)

    # Narrower and wider scopes

    def between(self, start: datetime, end: datetime) -> Scope:
        """Another stretch of the same report, as far as the report goes."""
        start, end = outside(self.gaps, max(start, self.report.start), min(end, self.report.end))
        return replace(self, start=self.local(start), end=self.local(max(start, end)))

    def during(self, period: Period) -> Scope:
        """Like `between`, but the gaps of the period are left out too."""
        gaps = [Period(self.local(gap.start), self.local(gap.end)) for gap in period.gaps]
        scope = replace(self, gaps=tuple(Period.of([*self.gaps, *gaps]).spans)) if gaps else self
        return scope.between(period.start, period.end)

    @cached_property
    def ahead(self) -> Scope:
        """Of a period that is under way, what is still to come, with this hour or this quarter."""
        under_way = self.current or (self.has_gaps and self.start <= self.now)
        if self.past or not under_way or self.start.date() < self.today - DAY:
            return self
        since = next((hour.time for hour in self.hours if self.now < hour.time + HOUR), None)
        if since and since <= self.now and any(since <= lull < since + HOUR for lull in self.lulls):
            since += (self.now - since) // QUARTER * QUARTER
        return self.between(since, self.end) if since and since > self.start else self

    @property
    def onward(self) -> Scope:
        """From the start to the end of the report."""
        return self.between(self.start, self.report.end).reached

    @property
    def reached(self) -> Scope:
        """A long forecast, as far as it really goes: its last hours often have no amounts."""
        known = [hour.time for hour in self.hours if hour.precipitation is not None]
        trails_off = self.length > 7 * DAY and known and known[-1] > self.end - 2 * DAY
        return self.between(self.start, known[-1] + HOUR) if trails_off else self

    @property
    def ends_now(self) -> bool:
        """Whether it is a past period that runs up to the present hour."""
        return self.past and self.now - HOUR < self.end

    @property
    def ends_with_forecast(self) -> bool:
        """Whether it stops just short of its report's end, only because the forecast does."""
        if not self.report.end - DAY < self.end < self.report.end:
            return False
        return self.end == self.between(self.report.start, self.report.end).reached.end

    def by_day(self) -> list[Scope]:
        """Its part of each day. A period of nights is cut into those, and not at midnight."""
        return self.by_span() if self.has_gaps and self.is_night else self._pieces(0, 24)

    def by_span(self) -> list[Scope]:
        return [self.between(span.start, span.end) for span in self.period.spans]

    def by_night(self) -> list[Scope]:
        """The nights that begin in it, and that it holds the coldest hours of."""
        return [night for night in self._pieces(*NIGHT) if night.is_night]

    def _pieces(self, opens: float, closes: float) -> list[Scope]:
        spans = ((self.at(day, opens), self.at(day, closes)) for day in self.dates)
        pieces = (self.between(max(a, self.start), min(b, self.end)) for a, b in spans)
        return [piece for piece in pieces if piece.start < piece.end]

    # The calendar

    def local(self, moment: datetime) -> datetime:
        return on_clock(moment, ZoneInfo(self.report.place.timezone))

    def at(self, day: date, hours: float = 0) -> datetime:
        """When the place's clocks show `hours` on `day`. Past 24 it is the next day."""
        midnight = datetime.combine(day, time(), ZoneInfo(self.report.place.timezone))
        return self.local(midnight + timedelta(hours=hours))

    @cached_property
    def today(self) -> date:
        return self.local(self.now).date()

    @cached_property
    def period(self) -> Period:
        gaps = (gap for gap in self.gaps if self.start < gap.start and gap.end < self.end)
        return Period(self.start, self.end, tuple(gaps))

    @property
    def has_gaps(self) -> bool:
        return bool(self.period.gaps)

    def breaks_off_at(self, moment: datetime) -> bool:
        """Whether its hours end here, so that nothing is known of what comes next."""
        return moment >= self.end or any(moment == gap.start for gap in self.gaps)

    @cached_property
    def dates(self) -> list[date]:
        return dates_of(self.period)

    @property
    def length(self) -> timedelta:
        """From its start to its end, with any gaps."""
        return self.end - self.start

    @property
    def past(self) -> bool:
        """Over; or, like "since Monday", ending with this hour."""
        so_far = self.start < self.now - 2 * HOUR and self.end <= self.now + HOUR
        return self.end <= self.now or (so_far and self.end.time() != time())

    @property
    def instant(self) -> bool:
        """No more than the present hour."""
        return self.current is not None and self.length <= HOUR and not self.end.minute

    @property
    def is_night(self) -> bool:
        return is_night([hour.time.hour for hour in self.hours])

    # The data

    @cached_property
    def current(self) -> Hour | None:
        """The weather at this moment, if the scope includes it. An old reading is not "now"."""
        report, now = self.report, self.now
        if not self.period.holds(now):
            return None
        if report.current and abs(now - report.current.time) <= HOUR:
            return report.current
        return next((hour for hour in report.hours if hour.time <= now < hour.time + HOUR), None)

    @cached_property
    def hours(self) -> list[Hour]:
        """None at all, unless every day has some: a few hours cannot speak for a month."""
        hours = self._within(self.report.hours)
        covered = {hour.time.date() for hour in hours}
        return hours if self.length <= DAY or all(d.date in covered for d in self.days) else []

    @property
    def by_quarter(self) -> bool:
        """Whether the coming hour's rain is known for each quarter of it."""
        return any(quarter.time >= self.now + HOUR for quarter in self.report.quarters)

    @cached_property
    def lulls(self) -> set[datetime]:
        """The starts of the dry quarters of wet hours."""
        return lulls(self.report) if self.report.quarters else set()

    @property
    def waking_hours(self) -> list[Hour]:
        """Nobody dresses for 04:00, unless they asked about the night."""
        waking = [hour for hour in self.hours if hour.time.hour in WAKING]
        return self.hours if self.is_night or not waking else waking

    @cached_property
    def days(self) -> list[Day]:
        """Those with real weather, forecast or past."""
        return [day for day in self._days() if day.source != "climate"]

    @property
    def climate_days(self) -> list[Day]:
        return [day for day in self._days() if day.source == "climate"]

    def rows(self, quantity: Quantity) -> list[Any]:
        """The hours of weather, air or sea. For the present, the service's latest values."""
        if quantity.part == "air":
            return self._within(self.report.air.hours if self.report.air else [])
        if quantity.part == "sea":
            return self._within(self.report.sea or [])
        return [self.current] if self.instant else self.hours

    def readings(self, quantity: Quantity) -> tuple[list[Sample], int]:
        """The values that are known, in order, and how many are missing."""
        cells: list[tuple[datetime, datetime, Any]]
        if rows := self.rows(quantity):
            cells = [(*self.span_of(row), getattr(row, quantity.column)) for row in rows]
        else:
            columns = ["low", "high"] if quantity is TEMPERATURE else [quantity.column]
            cells = [
                (self.at(day.date), self.at(day.date, 24), getattr(day, column, None))
                for day in self.days
                for column in columns
            ]
        if quantity is POLLEN and rows:  # the worst plant's
            cells = [(a, b, max(plants.values(), default=0)) for a, b, plants in cells]
        known = [Sample(*cell) for cell in cells if cell[2] is not None]
        return known, len(cells) - len(known)

    def span_of(self, row: Any) -> tuple[datetime, datetime]:
        """The part of an hour's row that lies in the scope."""
        if row.time not in self._spans:
            start, end = max(row.time, self.start), min(self.local(row.time + HOUR), self.end)
            self._spans[row.time] = outside(self.gaps, start, end)
        return self._spans[row.time]

    @cached_property
    def _spans(self) -> dict[datetime, tuple[datetime, datetime]]:
        """What `span_of` has worked out, as every quantity asks it about the same hours."""
        return {}

    def unit(self, quantity: Quantity) -> str:
        return self.report.units.get(quantity.column, quantity.unit)

    def metric(self, value: float, quantity: Quantity) -> float:
        """A value in the units that margins, grades and thresholds are written in."""
        unit = self.unit(quantity)
        return value if unit == quantity.unit else round(convert(value, unit, quantity.unit), 2)

    def _days(self) -> list[Day]:
        dates = set(self.dates) if self.length else set()
        return [day for day in self.report.days if day.date in dates]

    def _within(self, rows: list[Any]) -> list[Any]:
        """Of whole days in India, the row from 23:30 is the day before's."""
        found: list[Any] = []
        for span in self.period.spans:
            whole_days = span.start.time() == time() and span.end - span.start > HOUR
            since = span.start if whole_days else span.start - HOUR + timedelta(seconds=1)
            if found:  # two spans may share an hour
                since = max(since, found[-1].time + HOUR)
            found += [row for row in rows if since <= row.time < span.end]
        return found
