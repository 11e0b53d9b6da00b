"""What a report says about one field within one scope."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from functools import cached_property
from itertools import groupby

from weather_agent.weather.check.scope import NOW, PARTS_OF_DAY, DayName, Days, Scope, Span
from weather_agent.weather.extras import AirHour, Climate, Confidence, SeaHour
from weather_agent.weather.report import Day, Report
from weather_agent.weather.summary import Timed, is_wet, mean, spells

AMOUNTS = ("precipitation", "snowfall")
CHANCE = "precipitation_probability"
AIR_UNITS = {"pm2_5": "µg/m³", "pm10": "µg/m³", "pollen": "grains/m³"}


@dataclass
class Facts:
    """Lows, highs and totals are those of the scope, and of each day, spell and window in it."""

    values: list[float] = field(default_factory=list)
    lows: list[float] = field(default_factory=list)
    highs: list[float] = field(default_factory=list)
    totals: list[float] = field(default_factory=list)
    means: list[float] = field(default_factory=list)
    daytime: list[float] = field(default_factory=list)  # the extremes of each day's waking hours
    totals_ahead: list[float] = field(default_factory=list)

    def add_run(self, values: Sequence[float]) -> None:
        if values:
            self.lows.append(min(values))
            self.highs.append(max(values))
            self.totals.append(sum(values))
            self.means.append(self.totals[-1] / len(values))

    def add_spread(self, spread: Climate | Confidence | None) -> None:
        if spread:
            self.lows += spread.low_range or ()
            self.highs += spread.high_range or ()


class Sheet:
    """One report, indexed by its own clock. Everything is worked out on first use."""

    def __init__(self, report: Report, now: datetime) -> None:
        self.report = report
        self.now = now.astimezone(report.start.tzinfo)
        self._columns: dict[str, tuple[list[float], list[float]]] = {}
        self._dates: dict[Days, list[date]] = {}
        self._facts: dict[tuple[str, Days, Span | None, bool], Facts] = {}

    @cached_property
    def days(self) -> dict[date, Day]:
        unlisted = {day: Day(date=day) for day in {hour.time.date() for hour in self.report.hours}}
        return dict(sorted((unlisted | {day.date: day for day in self.report.days}).items()))

    @cached_property
    def wet_spells(self) -> list[Span]:
        found = spells(self.report.hours, lambda hour: is_wet(hour, self.report.units))
        return [(_clock(spell.start), _clock(spell.hours[-1].time)) for spell in found]

    def unit(self, name: str) -> str:
        return self.report.units.get(name) or AIR_UNITS.get(name, "")

    def label(self, scope: Scope) -> str:
        """The scope in words, as in "Leeds on Saturday 26 December at 15:00"."""
        words = self.report.place.short_name
        if scope.hours == NOW:
            return f"{words} now"
        if dates := self.dates(scope):
            ends = dict.fromkeys(f"{day:%A} {day.day} {day:%B}" for day in (dates[0], dates[-1]))
            words += f" {'on' if len(ends) == 1 else 'from'} {' to '.join(ends)}"
        if scope.hours:
            ends = dict.fromkeys(
                f"{hour // 1 % 24:02.0f}:{hour % 1 * 60:02.0f}" for hour in scope.hours
            )
            words += f" at {' to '.join(ends)}"
        return words

    def each_day(self) -> list[Days]:
        names = [DayName(month=day.month, day=day.day) for day in self.days]
        return [((name, name),) for name in names]

    def dates(self, scope: Scope) -> list[date]:
        """The dates that a scope names. An open end of a run of days is the report's end."""
        if scope.days not in self._dates:
            today, dates = self.now.date(), list(self.days)
            named = set() if scope.days else set(dates)
            for first, last in scope.days:
                if first == last:
                    # The night that began yesterday may be all that is left of "tonight".
                    around = [dates[0] - timedelta(1), *dates] if dates else []
                    named |= {day for day in around if first.fits(day, today)}
                    continue
                inside = not any(first.fits(day, today) for day in dates)
                inside &= any(last.fits(day, today) for day in dates)
                for day in dates:
                    inside |= first.fits(day, today)
                    named |= {day} if inside else set()
                    inside &= not last.fits(day, today)
            self._dates[scope.days] = sorted(named)
        return self._dates[scope.days]

    def facts(self, name: str, scope: Scope) -> Facts:
        key = (name, scope.days, scope.hours, scope.overall)
        if key not in self._facts:
            self._facts[key] = self._gather(name, scope)
        return self._facts[key]

    def _gather(self, name: str, scope: Scope) -> Facts:
        if name == "wet_share":
            return self._shares(scope)
        facts, spans = Facts(), self._spans(scope)
        for span in spans:
            run = self._run(name, span)
            facts.values += run
            facts.add_run(run)
        whole = list(facts.values)
        if scope.hours == NOW and self.report.current:
            facts.values += _known([self.report.current], name)
            facts.add_run(facts.values)
        if name in (*AMOUNTS, CHANCE):
            for first, last in self.wet_spells:
                if any(first < end + 2 and last > start - 1 for start, end in spans[:16]):
                    facts.add_run(self._run(name, (first, last)))
        if scope.hours is None:
            self._add_days(facts, name, scope)
        facts.add_run(whole)
        facts.totals_ahead = [sum(whole)]
        hour = _clock(self.now) // 1
        if spans and spans[0][0] < hour <= spans[-1][1]:  # what is still to come
            ahead = [self._run(name, (max(first, hour), last)) for first, last in spans]
            facts.add_run(ahead[0])
            facts.add_run([value for run in ahead for value in run])
            facts.totals_ahead.append(sum(map(sum, ahead)))
        if scope.overall and facts.highs:
            lows = [min(facts.lows)] if facts.lows else []
            return Facts(facts.values, lows, [max(facts.highs)], facts.totals, facts.means)
        return facts

    def _add_days(self, facts: Facts, name: str, scope: Scope) -> None:
        """Add what holds for whole days and for the whole period."""
        report = self.report
        days = [self.days[day] for day in self.dates(scope) if day in self.days]
        if days and days[0].date == report.start.date():
            facts.values += _known([report.current] if report.current else [], name)
            if len(report.hours) <= 24:  # "today" or "tonight" may run on past midnight
                facts.add_run(self._column(name)[1])
        for window in report.search.windows if report.search else []:
            if any(day.date == window.start.date() for day in days):
                facts.add_run(self._run(name, (_clock(window.start), _clock(window.end) - 1)))
        # A long record is told by the month or the year, and apart from any climate after it.
        groups = [days] + [
            list(group)
            for part in (1, 2, 3)
            if len(days) > 1
            for _, group in groupby(
                days, lambda day: (day.source, day.date.year, day.date.month)[:part]
            )
        ]
        if name in AMOUNTS and (totals := _known(days, name)):
            facts.totals += totals + [sum(_known(group, name)) for group in groups]
        if name == "temperature" and days:
            for extremes, part in ((facts.lows, "low"), (facts.highs, "high")):
                extremes += _known(days, part)
                extremes += [value for group in groups if (value := mean(group, part)) is not None]
            for day in days if len(days) < 4 else []:
                for first, last in PARTS_OF_DAY["daytime"][:2]:
                    midnight = day.date.toordinal() * 24
                    run = self._run(name, (midnight + first, midnight + last))
                    facts.daytime += [min(run), max(run)] if run else []
            for spread in [report.confidence, *(day.climate for day in days)]:
                facts.add_spread(spread)

    def _shares(self, scope: Scope) -> Facts:
        days = [self.days[day] for day in self.dates(scope) if day in self.days]
        shares = [day.climate.wet_share for day in days if day.climate]
        shares += [sum(shares) / len(shares)] if shares else []
        if days and self.report.confidence:
            shares += _known([self.report.confidence], "wet_share")
        return Facts(shares, shares, shares, shares, shares)

    def _spans(self, scope: Scope) -> list[Span]:
        """The scope's hours on each of its days."""
        if scope.hours == NOW:
            hour = _clock(self.now)
            return [(hour // 1, hour // 1)]
        first, last = scope.hours or (0, 23)
        midnights = [day.toordinal() * 24 for day in self.dates(scope)]
        if scope.hours and midnights and self.report.hours:
            opens = _clock(self.report.hours[0].time)
            if 0 <= opens - midnights[0] < 24 and last < min(12, opens - midnights[0]):
                midnights[0] += 24  # an early hour that has gone by means the next one
        if scope.hours is None:
            return [(midnight + 0.0, midnight + 23.0) for midnight in midnights]
        return [(midnight + first, midnight + last) for midnight in midnights]

    def _run(self, name: str, span: Span) -> list[float]:
        clocks, values = self._column(name)
        first, last = span
        # Rows at half past stand either side of a named hour, but belong to one day only.
        slack = 0.01 if first % 24 == 0 else 0.99
        return values[bisect_left(clocks, first - slack) : bisect_right(clocks, last + 0.99)]

    def _column(self, name: str) -> tuple[list[float], list[float]]:
        if name not in self._columns:
            rows = self._rows(name)
            values: Iterable[tuple[float, float | None]]
            if name == "wet":
                wet = (is_wet(hour, self.report.units) for hour in self.report.hours)
                values = zip(self._clocks, wet, strict=True)
            elif name == "pollen":
                air = self.report.air.hours if self.report.air else []
                values = [(_clock(row.time), n) for row in air for n in row.pollen.values()]
            else:
                clocks = (
                    self._clocks if rows is self.report.hours else [_clock(r.time) for r in rows]
                )
                values = zip(clocks, (getattr(row, name) for row in rows), strict=True)
            pairs = [(clock, value) for clock, value in values if value is not None]
            self._columns[name] = [pair[0] for pair in pairs], [pair[1] for pair in pairs]
        return self._columns[name]

    @cached_property
    def _clocks(self) -> list[float]:
        return [_clock(hour.time) for hour in self.report.hours]

    def _rows(self, name: str) -> Sequence[Timed]:
        if name in SeaHour.model_fields:
            return self.report.sea or []
        if name in AirHour.model_fields:
            return self.report.air.hours if self.report.air else []
        return self.report.hours


def _clock(time: datetime) -> float:
    """A time as hours on the local clock, whatever its offset."""
    return time.toordinal() * 24 + time.hour + time.minute / 60


def _known(rows: Sequence[object], name: str) -> list[float]:
    return [value for row in rows if (value := getattr(row, name, None)) is not None]
