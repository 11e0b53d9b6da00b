"""The weather at one place at any date: the archive, the forecast and the climate, stitched."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from itertools import groupby
from zoneinfo import ZoneInfo

from weather_agent.basics.clock import DAY
from weather_agent.basics.deadline import Deadline
from weather_agent.errors import OutOfTimeError, ServiceError
from weather_agent.period.span import FORECAST_DAYS, Period
from weather_agent.services.archive import Archive
from weather_agent.services.cache import Cached
from weather_agent.services.open_meteo import NoDataError, OpenMeteo
from weather_agent.weather import climate
from weather_agent.weather.days import LocalWeather, dates_of
from weather_agent.weather.point import Site
from weather_agent.weather.report import Day, Hour, Quarter, Source
from weather_agent.weather.series import Series


@dataclass
class PeriodWeather:
    """The parts of a report that are the weather itself."""

    fetched_at: datetime
    stale: bool
    days: list[Day]
    hours: list[Hour] = field(default_factory=list)
    quarters: list[Quarter] = field(default_factory=list)
    current: Hour | None = None
    notes: list[str] = field(default_factory=list)


def by_source(dates: list[date], today: date) -> dict[Source, list[date]]:
    """Which dates to take from where. The forecast's reply holds yesterday too."""

    def source(day: date) -> Source:
        if day < today - DAY:
            return "archive"
        return "forecast" if day < today + FORECAST_DAYS * DAY else "climate"

    return {name: list(run) for name, run in groupby(dates, key=source)}


@dataclass(frozen=True)
class Timeline:
    """Serves one question, in which no source is asked, or waited for, a second time."""

    open_meteo: OpenMeteo
    point: Site
    now: datetime
    deadline: Deadline
    years: climate.Years | None = None  # of the climate
    _replies: dict[object, Cached | ServiceError] = field(default_factory=dict, init=False)

    def zone(self, rough: Period) -> ZoneInfo:
        """The place's time zone, from a reply that a period much like `rough` needs anyway."""
        dates, today = dates_of(rough), self.now.astimezone(rough.start.tzinfo).date()
        sources = by_source(dates, today)
        if dates[-1] < today:
            sources.setdefault("archive", dates)
        if dates[0] == today + FORECAST_DAYS * DAY:  # perhaps in reach, by the true clock
            sources.setdefault("forecast", dates)
        failures = []
        for source in sorted(sources, key=lambda source: source != "forecast"):
            try:
                return ZoneInfo(self._fetch(source, sources[source]).value["timezone"])
            except ServiceError as error:
                failures.append(error)
        raise failures[0]

    def height(self) -> float | None:
        """In metres: a summit's own, or else the ground's, if a forecast can be had to tell it."""
        if self.point.elevation is None:
            with suppress(ServiceError, OutOfTimeError):
                return Series(**self._fetch("forecast", []).value).elevation
        return self.point.elevation

    def stitch(self, period: Period, zone: ZoneInfo, hours_until: datetime | None) -> PeriodWeather:
        """The period's days, and its hours if wanted. Fails only if every source needed does."""
        parts, notes, failures = [], [], []
        for source, dates in by_source(dates_of(period), self.now.astimezone(zone).date()).items():
            try:
                if source == "climate":
                    parts.append(self._climate(dates, zone))
                else:
                    parts.append(self._weather(source, dates, zone, period, hours_until))
                notes += parts[-1].notes
            except ServiceError as error:
                failures.append(error)
                notes.append(f"I had to leave out {_named(dates)}. {error}")
        if not parts:
            raise failures[0]
        hours = {hour.time: hour for part in parts for hour in part.hours}
        # Old archive and climate data is as good as new, so the age that counts is the forecast's.
        timely = next((part for part in parts if part.days[0].source == "forecast"), parts[0])
        return PeriodWeather(
            fetched_at=timely.fetched_at,
            stale=timely.stale,
            days=[day for part in parts for day in part.days],
            hours=list(hours.values()),
            quarters=timely.quarters,
            current=timely.current,
            notes=notes,
        )

    def add_climate(self, weather: PeriodWeather) -> None:
        """Put what is usual beside each day's own values. A failure is just a note."""
        try:
            normals = self._fetch("climate", []).value
        except (ServiceError, OutOfTimeError) as error:
            weather.notes.append(f"What is usual for these dates could not be fetched. {error}")
        else:
            weather.days = [
                day.model_copy(update={"climate": climate.usual(normals, day.date)})
                for day in weather.days
            ]

    def _weather(
        self,
        source: Source,
        dates: list[date],
        zone: ZoneInfo,
        period: Period,
        hours_until: datetime | None,
    ) -> PeriodWeather:
        try:
            cached = self._fetch(source, dates)
        except ServiceError:
            if source == "archive" or dates[-1] >= self.now.astimezone(zone).date():
                raise
            return self._weather("archive", dates, zone, period, hours_until)
        weather = LocalWeather(Series(**cached.value), self.point, zone, source)
        part = PeriodWeather(cached.fetched_at, cached.stale, [weather.day(day) for day in dates])
        if hours_until:
            start = max(period.start, weather.midnight(dates[0]), key=datetime.timestamp)
            last = dates[-1] == dates_of(period)[-1]
            part.hours = weather.hours(
                start, hours_until if last else weather.midnight(dates[-1] + DAY)
            )
            part.quarters = weather.quarters(period)
        if period.holds(self.now):
            part.current = weather.current(self.now)
        gaps = [day.date for day in part.days if day.low is None and day.high is None]
        if len(gaps) == len(dates) and not part.current and not weather.has_values(period):
            raise NoDataError
        if gaps:
            part.notes.append(f"The data has gaps: there is no low or high for {_named(gaps)}.")
        return part

    def _climate(self, dates: list[date], zone: ZoneInfo) -> PeriodWeather:
        normals, fetched_at, _ = self._fetch("climate", dates)
        days = [climate.usual_day(normals, day, self.point, zone) for day in dates]
        if not any(day.climate for day in days):
            raise NoDataError
        years = "{first_year}–{last_year}".format(**normals["years"])
        due = dates[0] - timedelta(days=FORECAST_DAYS - 1)
        note = (
            f"There is no forecast yet for {_named(dates)}. This is climate: what was usual within "
            f"{climate.DAYS_AROUND} days of the date in {years}. Forecasts will reach it "
            f"from {_named([due])}, but say little until it is a week away."
        )
        return PeriodWeather(fetched_at, False, days, notes=[note])

    def _fetch(self, source: Source, dates: list[date]) -> Cached:
        key = (dates[0], dates[-1]) if source == "archive" else source
        if key not in self._replies:
            try:
                if source == "archive":
                    reply = self.open_meteo.between("archive", self.point, dates, self.deadline)
                elif source == "forecast":
                    reply = self.open_meteo.forecast(self.point, self.deadline)
                else:
                    reply = Archive(self.open_meteo).climate(self.point, self.years, self.deadline)
                self._replies[key] = reply
            except ServiceError as error:
                self._replies[key] = error
        if isinstance(result := self._replies[key], ServiceError):
            raise result
        return result


def _named(dates: list[date]) -> str:
    first, last = (f"{day.day} {day:%B %Y}" for day in (dates[0], dates[-1]))
    return first if first == last else f"{first} to {last}"
