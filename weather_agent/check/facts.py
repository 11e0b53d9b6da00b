"""What a report says about one field within one scope."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from functools import cached_property
from itertools import chain, groupby
from statistics import fmean

from weather_agent.check.context import Scope
from weather_agent.check.times import DAYTIME, NOW, Days, Span, dates_named
from weather_agent.weather.extras import AirHour, SeaHour
from weather_agent.weather.report import Day, Report
from weather_agent.weather.summary import Timed, is_wet, known, mean, own_hours, spells

AMOUNTS = ("precipitation", "snowfall")
AIR_UNITS = {"pm2_5": "µg/m³", "pm10": "µg/m³", "pollen": "grains/m³"}
FEW_DAYS = 3


@dataclass
class Facts:
    """Lows, highs, totals and means are those of the scope, and of each day and window in it."""

    values: list[float] = field(default_factory=list)
    lows: list[float] = field(default_factory=list)
    highs: list[float] = field(default_factory=list)
    totals: list[float] = field(default_factory=list)
    means: list[float] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.highs or self.lows or self.totals)

    def overall(self, *, averages: bool) -> "Facts":
        """Only the extremes and averages, with nothing that belongs to one day."""
        lows = [min(self.lows), fmean(self.lows)][: 1 + averages] if self.lows else []
        highs = [max(self.highs), fmean(self.highs)][: 1 + averages] if self.highs else []
        return Facts(self.values, lows, highs, sorted(self.totals)[-1:], self.means)

    def add(self, run: Sequence[float]) -> None:
        if run:
            self.lows.append(min(run))
            self.highs.append(max(run))
            self.totals.append(sum(run))
            self.means.append(self.totals[-1] / len(run))


class Sheet:
    """One report, indexed by its own clock. Everything is worked out on first use."""

    def __init__(self, report: Report, now: datetime) -> None:
        self.report = report.model_copy(update={"hours": own_hours(report)})
        self.now = now.astimezone(report.start.tzinfo)
        past_the_hour = report.hours[0].time.minute / 60 if report.hours else 0
        self._hour = (_clock(self.now) - past_the_hour) // 1 + past_the_hour  # the row under way
        self._columns: dict[str, tuple[list[float], list[float]]] = {}
        self._facts: dict[tuple[str, Days, Span | None], Facts] = {}

    @cached_property
    def days(self) -> dict[date, Day]:
        days = {day.date: day for day in self.report.days}
        dates = days.keys() | {
            hour.time.date() for hour in self.report.hours[::23] + self.report.hours[-1:]
        }
        return {at: days.get(at) or Day(date=at) for at in sorted(dates)}

    @cached_property
    def counts(self) -> list[tuple[int, int]]:
        """The wet ones and all of them: of an ensemble's members, and of a climate's days."""
        members, climates = self.report.confidence, [day.climate for day in self.report.days]
        counts = [(members.wet_members, members.members)] if members else []
        return counts + [(each.wet_days, each.days_counted) for each in climates if each]

    def unit(self, name: str) -> str:
        return self.report.units.get(name) or AIR_UNITS.get(name, "")

    def dates(self, scope: Scope) -> tuple[date, ...]:
        return dates_named(scope.days, tuple(self.days), self.now.date())

    def facts(self, name: str, scope: Scope) -> Facts:
        key = (name, scope.days, scope.hours)
        if key not in self._facts:
            self._facts[key] = self._gather(name, scope)
        facts = self._facts[key]
        if scope.overall:
            return facts.overall(averages=scope.hours is None)
        return facts

    def ahead(self, name: str, scope: Scope) -> list[float]:
        """The values of the scope, less any that are over while others are still to come."""
        spans = self._spans(scope)
        if not spans or not spans[0][0] < self._hour < spans[-1][1] + 1:
            return self.facts(name, scope).values
        runs = (self._run(name, (max(first, self._hour), last)) for first, last in spans)
        return list(chain.from_iterable(runs))

    def parts(self, name: str, scope: Scope) -> Facts:
        """The facts of each wet spell that touches the scope, and of each day's waking hours."""
        facts, spans = Facts(), self._spans(scope)
        if name == "temperature":
            for first, _ in spans if len(spans) <= FEW_DAYS else ():
                for start, end in DAYTIME[:2]:
                    facts.add(self._run(name, (first + start, first + end)))
        elif spans:
            for start, end in self._wet_spells:
                if start < spans[-1][1] + 2 and end > spans[0][0] - 2:
                    facts.add(self._run(name, (start, end)))
        return facts

    def _gather(self, name: str, scope: Scope) -> Facts:
        days = [self.days[day] for day in self.dates(scope)]
        if name == "wet_share":
            return self._shares(days)
        facts, spans = Facts(), self._spans(scope)
        for span in spans:
            run = self._run(name, span)
            facts.values += run
            facts.add(run)
        if len(spans) > 1:
            facts.add(facts.values)
        hour, current = self._hour, self.report.current
        if today := [span for span in spans if span[0] <= hour < span[1] + 1]:
            facts.add(self._run(name, (hour, today[0][1])))
            facts.add(self.ahead(name, scope) if spans[0][0] < hour else [])
            if (value := getattr(current, name, None)) is not None:
                facts.values.append(value)
                facts.add([value] if scope.hours else [])
        if days and scope.hours is None:
            self._add_stretches(facts, name, days)
            _add_days(facts, name, days)
        return facts

    def _add_stretches(self, facts: Facts, name: str, days: list[Day]) -> None:
        """Add the whole period, where the days cover it, and any windows that touch them."""
        report, first, last = self.report, days[0].date, days[-1].date
        # "Today" and "tonight" may run on past midnight.
        overnight = len(report.hours) <= 25
        if first <= report.start.date() <= last and (overnight or len(days) >= len(report.days)):
            facts.add(self._column(name)[1])
        search = report.search
        for window in filter(None, [*search.windows, search.nearest_miss] if search else []):
            if window.start.date() <= last and window.end.date() >= first:
                facts.add(self._run(name, (_clock(window.start), _clock(window.end) - 1)))
        if name == "temperature" and report.confidence:
            facts.lows += report.confidence.low_range or ()
            facts.highs += report.confidence.high_range or ()

    def _shares(self, days: list[Day]) -> Facts:
        shares = [day.climate.wet_share for day in days if day.climate]
        shares += [sum(shares) / len(shares)] if shares else []
        if days and self.report.confidence:
            shares += known([self.report.confidence], "wet_share")
        return Facts(shares, shares, shares, shares, shares)

    def _spans(self, scope: Scope) -> list[Span]:
        """The scope's hours on each of its days."""
        if scope.hours == NOW:
            return [(self._hour, self._hour)]
        first, last = scope.hours or (0, 23)
        dates = self.dates(scope)
        if last >= 24 and self.days:  # the small hours may be all that there is of a night
            eve = next(iter(self.days)) - timedelta(1)
            dates = dates_named(scope.days, (eve,), self.now.date()) + dates
        midnights = [day.toordinal() * 24 for day in dates]
        if scope.hours and midnights and self._clocks:
            opens = self._clocks[0] - midnights[0]
            if last < min(12, opens) and opens < 24:
                midnights[0] += 24  # an early hour that has gone by means the next one
        return [(midnight + first, midnight + last) for midnight in dict.fromkeys(midnights)]

    def _run(self, name: str, span: Span) -> list[float]:
        clocks, values = self._column(name)
        first, last = span
        # Rows at half past stand either side of a named hour, but belong to one day only.
        slack = 0.01 if first % 24 == 0 else 0.99
        return values[bisect_left(clocks, first - slack) : bisect_right(clocks, last + 0.99)]

    def _column(self, name: str) -> tuple[list[float], list[float]]:
        """The known values of a field, and their times."""
        if name not in self._columns:
            pairs = [pair for pair in self._readings(name) if pair[1] is not None]
            self._columns[name] = [at for at, _ in pairs], [value or 0 for _, value in pairs]
        return self._columns[name]

    def _readings(self, name: str) -> Iterable[tuple[float, float | None]]:
        report = self.report
        air = report.air.hours if report.air else []
        if name == "pollen":
            return [(_clock(row.time), grains) for row in air for grains in row.pollen.values()]
        if name in SeaHour.model_fields or name in AirHour.model_fields:
            rows: Sequence[Timed] = air if name in AirHour.model_fields else report.sea or []
            return [(_clock(row.time), getattr(row, name)) for row in rows]
        if name == "wet":
            return zip(self._clocks, [is_wet(h, report.units) for h in report.hours], strict=True)
        return zip(self._clocks, [getattr(hour, name) for hour in report.hours], strict=True)

    @cached_property
    def _clocks(self) -> list[float]:
        return [_clock(hour.time) for hour in self.report.hours]

    @cached_property
    def _wet_spells(self) -> list[Span]:
        found = spells(self.report.hours, lambda hour: is_wet(hour, self.report.units))
        return [(_clock(spell.start), _clock(spell.hours[-1].time)) for spell in found]


def _add_days(facts: Facts, name: str, days: list[Day]) -> None:
    """Add the report's own figures for whole days, and their sums by source, year and month."""
    if name not in (*AMOUNTS, "temperature"):
        return
    months = [list(group) for _, group in groupby(days, lambda d: (d.source, d.date.month))]
    years = [list(group) for _, group in groupby(days, lambda d: (d.source, d.date.year))]
    sources = [list(group) for _, group in groupby(days, lambda d: d.source == "climate")]
    groups = [days, *months, *years, *sources] if len(months) > 1 else [days]
    if name in AMOUNTS:
        facts.totals += known(days, name)
        facts.totals += [sum(totals) for group in groups if (totals := known(group, name))]
        return
    for extremes, part in ((facts.lows, "low"), (facts.highs, "high")):
        extremes += known(days, part)
        extremes += [value for group in groups if (value := mean(group, part)) is not None]
        extremes += [end for d in days if d.climate for end in getattr(d.climate, f"{part}_range")]


def _clock(time: datetime) -> float:
    """A time as hours on the local clock, whatever its offset."""
    return time.toordinal() * 24 + time.hour + time.minute / 60
