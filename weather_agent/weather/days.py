"""A report's hours and days, built from a series on the place's own clock."""

from bisect import bisect_left
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta, tzinfo
from itertools import zip_longest

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.period.span import Period, later
from weather_agent.weather import codes, sun
from weather_agent.weather.point import Point
from weather_agent.weather.report import Day, Hour, Quarter, Report, Source
from weather_agent.weather.series import EPOCH, HOUR_SECONDS, Column, Row, Series, moment
from weather_agent.weather.summary import by_date, is_dry, known, sky_of, total

ENOUGH_FOR_EXTREMES = 18  # hours; from fewer, the day's low or high could be far out
ENOUGH_FOR_TOTALS = 22  # the shortest day, less the hour that a reply's last row cannot give
TOTALS = ("precipitation", "snowfall", "sunshine")

SunTimes = tuple[datetime | None, datetime | None]


def dates_of(period: Period) -> list[date]:
    """The local dates that the spans of `period` touch."""
    dates = []
    for span in period.spans:
        first, last = span.start.date(), later(span.end, -timedelta(microseconds=1)).date()
        dates += [first + index * DAY for index in range(max(0, (last - first).days) + 1)]
    return list(dict.fromkeys(dates))


def without_gaps(report: Report) -> Report:
    """The report without the hours in its gaps, and with days that speak only for the others."""
    if not report.gaps:
        return report
    period = report.period
    hours = [hour for hour in report.hours if period.overlaps(hour.time, hour.time + HOUR)]
    fetched, kept = by_date(report.hours), by_date(hours)
    days = [
        _day_from(day, kept.get(day.date, [])) if day.date in fetched else day
        for day in report.days
    ]
    return report.model_copy(update={"hours": hours, "days": days})


def _day_from(day: Day, hours: list[Hour]) -> Day:
    temperatures = known(hours, "temperature")
    totals = {
        name: total(hours, name) if len(known(hours, name)) == len(hours) else None
        for name in TOTALS
    }
    extremes = {"low": min(temperatures, default=None), "high": max(temperatures, default=None)}
    return day.model_copy(update={**totals, **extremes, "condition": sky_of(hours)})


@dataclass(frozen=True)
class LocalWeather:
    """A series as it is seen from one place. Only the rows asked for are built."""

    series: Series
    point: Point
    zone: tzinfo
    source: Source
    _sun_times: dict[date, SunTimes] = field(default_factory=dict, init=False)

    def midnight(self, day: date) -> datetime:
        return datetime.combine(day, time(), self.zone)

    def has_values(self, period: Period) -> bool:
        span = self.series.span(period.start, period.end)
        return any(
            any(value is not None for value in column[span])
            for column in self.series.columns.values()
        )

    def hours(self, start: datetime, end: datetime) -> list[Hour]:
        return [self._hour(row) for row in self.series.rows(start, end, self.zone)]

    def quarters(self, period: Period) -> list[Quarter]:
        """All that there are, if any of them lies in the period."""
        found = [
            Quarter(time=moment(start, self.zone), precipitation=amount)
            for start, amount in self.series.quarters
        ]
        return found if found and period.overlaps(found[0].time, found[-1].time) else []

    def current(self, now: datetime) -> Hour | None:
        """This hour's row, with the service's values for the present if those are recent."""
        rows = self.series.rows(now, now + timedelta(seconds=1), self.zone)
        row, latest = rows[0] if rows else {}, self.series.current
        if len(latest) > 1 and abs(now.timestamp() - latest["time"]) < HOUR_SECONDS:
            row |= latest | {"time": moment(latest["time"], self.zone)}
        return self._hour(row) if row else None

    def day(self, day: date) -> Day:
        """From the hours that start on `day`: the service's own days can be an hour off."""
        temperatures = [value for value in self._column("temperature", day) if value is not None]
        values: Row = {}
        if len(temperatures) >= ENOUGH_FOR_EXTREMES:
            values |= {"low": min(temperatures), "high": max(temperatures)}
        for name in TOTALS:
            if len(amounts := self._column(name, day, without_last=True)) >= ENOUGH_FOR_TOTALS:
                given = [amount for amount in amounts if amount is not None]
                values[name] = round(sum(given), 2) if given == amounts else None
        sunrise, sunset = self._sun(day)
        return Day(
            date=day,
            condition=self._condition(day),
            sunrise=sunrise,
            sunset=sunset,
            first_light=sun.first_light(self.point, day, self.zone),
            source=self.source,
            **values,
        )

    def _condition(self, day: date) -> str | None:
        times = (EPOCH + timedelta(seconds=at) for at in self.series.times[self._hours_of(day)])
        clock = [each.astimezone(self.zone).hour for each in times]
        names = ("code", "precipitation", "snowfall", "cloud_cover")
        rows = zip_longest(*(self._column(name, day) for name in names))
        return codes.overall(
            [
                codes.SkyHour(hour, codes.describe(code), is_dry(rain, snow), cloud)
                for hour, (code, rain, snow, cloud) in zip(clock, rows, strict=False)
            ]
        )

    def _hours_of(self, day: date) -> slice:
        """Where the series has the hours that start on `day`."""
        edges = (self.midnight(date).timestamp() for date in (day, day + DAY))
        return slice(*(bisect_left(self.series.times, edge) for edge in edges))

    def _column(self, name: str, day: date, *, without_last: bool = False) -> Column:
        """The values of the day's hours, perhaps without the series' last row."""
        hours = self._hours_of(day)
        stop = min(hours.stop, len(self.series.times) - 1) if without_last else hours.stop
        return self.series.columns.get(name, [])[hours.start : stop]

    def _hour(self, row: Row) -> Hour:
        middle = row["time"] + timedelta(minutes=30)
        dry = is_dry(row.get("precipitation"), row.get("snowfall"))
        condition = codes.describe(row.pop("code", None), dry=dry)
        return Hour(**row, condition=condition, daylight=self._is_light(middle))

    def _is_light(self, time: datetime) -> bool:
        for day in (time.date(), time.date() - DAY):  # yesterday's sun may set after midnight
            sunrise, sunset = self._sun(day)
            if not sunrise or not sunset:
                return sun.is_up(self.point, time)
            if sunrise <= time:
                return time < sunset
        return False

    def _sun(self, day: date) -> SunTimes:
        if day not in self._sun_times:
            if given := self.series.dates.get(day.isoformat(), {}).get("sun"):
                sunrise, sunset = (None if at is None else moment(at, self.zone) for at in given)
            else:
                sunrise, sunset = sun.rise_and_set(self.point, day, self.zone)
            self._sun_times[day] = sunrise, sunset
        return self._sun_times[day]
