"""The query over past years: a measure of each day, in a part of the year, by month and year."""

from collections.abc import Iterable
from datetime import date
from statistics import fmean, median_low

from weather_agent.basics.clock import DAY
from weather_agent.weather.climate import WET_DAY_MM
from weather_agent.weather.past_years import (
    WHOLE_YEAR,
    Daily,
    DailyRecord,
    Extreme,
    Measure,
    MonthAndDay,
    Onset,
    PastYears,
    Statistics,
)
from weather_agent.weather.quantities import UNITS
from weather_agent.weather.units import convert

Part = tuple[MonthAndDay, MonthAndDay]
Values = dict[date, float]

# The days that are always counted. Reanalysis has traces of snow that nobody would have noticed.
COUNTED: dict[str, tuple[Daily, bool, float]] = {
    "wet days": ("precipitation", True, WET_DAY_MM),
    "snow days": ("snowfall", True, 0.5),
    "frost days": ("low", False, 0),
}
ASKED = "days that meet the limit"
PLEASANT_HIGH = 24  # °C
MOST_MISSING = 0.1  # a year that lacks more of its days than this is not counted


def measures(units: dict[str, str], limit: Measure | None = None) -> dict[str, Measure]:
    """Each daily value, the kinds of day that are always counted, and any that was asked for."""
    daily: list[Daily] = ["high", "low", "precipitation", "snowfall"]
    found: dict[str, Measure] = {name: Measure(of=name) for name in daily}
    for name, (of, above, metric) in COUNTED.items():
        threshold = round(convert(metric, UNITS[of], units[of]), 4)
        found[name] = Measure(of=of, above=above, threshold=threshold)
    return found | ({ASKED: limit} if limit else {})


class Query:
    """A part of the year in a record, whose days are sorted into years once for all measures."""

    def __init__(self, record: DailyRecord, part: Part, *, northern: bool = True) -> None:
        self._record, self._part, self._northern = record, part, northern
        self._dates = [record.first + n * DAY for n in range(len(record.columns["high"]))]
        self._years = self._by_year(part)

    def statistics(self, measure: Measure) -> Statistics | None:
        """None if the record holds no whole year of it."""
        values = self._values(measure)
        whole, unfinished = self._whole(self._years, self._part, values)
        if not whole:
            return None
        total = sum if measure.is_summed else fmean
        by_year = {year: total(days.values()) for year, days in whole.items()}
        months: dict[int, list[float]] = {}
        for day, value in (item for days in whole.values() for item in days.items()):
            months.setdefault(day.month, []).append(value)
        shares = len(whole) if measure.is_summed else 1
        every = {d: values[d] for days in self._years.values() for d in days if d in values}
        return Statistics(
            measure=measure,
            usual=round(fmean(by_year.values()), 3),
            by_month={month: round(total(each) / shares, 3) for month, each in months.items()},
            by_year={year: round(figure, 3) for year, figure in by_year.items()},
            so_far=next(((y, round(total(d.values()), 3)) for y, d in unfinished.items()), None),
            **_extremes(every) if measure.threshold is None else self._onsets(measure, values),
        )

    def _values(self, measure: Measure) -> Values:
        column, limit = self._record.columns[measure.of], measure.threshold
        known = ((d, v) for d, v in zip(self._dates, column, strict=True) if v is not None)
        if limit is None:
            return dict(known)
        return {day: float(v >= limit if measure.above else v <= limit) for day, v in known}

    def _by_year(self, part: Part) -> dict[int, list[date]]:
        (opens, closes), years = part, dict[int, list[date]]()
        for day in self._dates:
            begun, not_over = opens <= (day.month, day.day), (day.month, day.day) <= closes
            if (begun and not_over) if opens <= closes else (begun or not_over):
                years.setdefault(day.year if begun else day.year - 1, []).append(day)
        return years

    def _whole(
        self, years: dict[int, list[date]], part: Part, values: Values
    ) -> tuple[dict[int, Values], dict[int, Values]]:
        """The years that the record holds the whole part of, and any that it ends in."""
        opens, closes = part
        first, after = self._dates[0], self._dates[-1] + DAY
        whole, unfinished = {}, {}
        for year, days in years.items():
            known = {day: values[day] for day in days if day in values}
            if len(known) < (1 - MOST_MISSING) * len(days) or (year, *opens) < _ymd(first):
                continue
            if (year + (closes < opens), *closes) < _ymd(after):
                whole[year] = known
            else:
                unfinished[year] = known
        return whole, unfinished

    def _onsets(self, measure: Measure, values: Values) -> dict[str, Onset | None]:
        """A whole year is taken from the middle of the opposite season, to keep a winter whole."""
        part, years = self._part, self._years
        of_winter = measure.of == "snowfall" or (
            not measure.above and measure.of in ("high", "low")
        )
        if part == WHOLE_YEAR and of_winter == self._northern:
            part = (7, 1), (6, 30)
            years = self._by_year(part)
        seasons, _ = self._whole(years, part, values)
        met = [days for each in seasons.values() if (days := [d for d in each if each[d]])]
        return {
            name: _onset((days[end] for days in met), part[0], len(seasons))
            for name, end in (("first", 0), ("last", -1))
        }


def _extremes(values: Values) -> dict[str, Extreme]:
    """Of equal days, the latest."""
    days = {"highest": max(reversed(values), key=values.__getitem__)}
    days["lowest"] = min(reversed(values), key=values.__getitem__)
    return {name: Extreme(value=values[day], date=day) for name, day in days.items()}


def _onset(dates: Iterable[date], opens: MonthAndDay, counted: int) -> Onset | None:
    ordered = sorted(dates, key=lambda day: ((day.month, day.day) < opens, day.month, day.day))
    if not ordered:
        return None
    usual = ordered[median_low(range(len(ordered)))]
    return Onset(
        earliest=ordered[0], usual=usual, latest=ordered[-1], seasons=len(ordered), counted=counted
    )


def _ymd(day: date) -> tuple[int, int, int]:
    return day.year, day.month, day.day


def most_pleasant_months(past: PastYears, units: dict[str, str]) -> list[int]:
    """The months, best first. Each degree from a pleasant high counts as much as a wet day."""
    highs, wet_days = (past.statistics[name].by_month for name in ("high", "wet days"))

    def unpleasantness(month: int) -> float:
        return abs(convert(highs[month], units["high"], "°C") - PLEASANT_HIGH) + wet_days[month]

    return sorted(highs, key=unpleasantness)
