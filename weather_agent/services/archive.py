"""Decades of days at a place. They cost much of Open-Meteo's allowance, and are kept for good."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple

from weather_agent.basics.clock import DAY, HOUR, MINUTE
from weather_agent.basics.deadline import Deadline
from weather_agent.errors import InputError, OutOfTimeError, ServiceError
from weather_agent.services.cache import FOREVER, Cached
from weather_agent.services.open_meteo import FIRST_DATE, SETTLED, OpenMeteo, daily_params
from weather_agent.weather import climate
from weather_agent.weather.climate import Years
from weather_agent.weather.past_years import Daily, DailyRecord
from weather_agent.weather.point import Site
from weather_agent.weather.series import Column, Series

# The free service allows 600 calls a minute, 5,000 an hour and 10,000 a day. A place's climate
# counts as 235, and its snowfall as 78 more. These many leave room for forecasts.
CLIMATES = {MINUTE: 2, HOUR: 10, DAY: 20}
SNOWFALLS = {MINUTE: 1, HOUR: 6, DAY: 12}
TOO_MANY = (
    "The climate of a new place uses much of Open-Meteo's free allowance, "
    "and the rest is kept for forecasts."
)
BASIC: list[Daily] = ["low", "high", "precipitation"]
SNOW_BELOW = 3  # °C; where no wet day was ever this cold, snowfall need not be fetched


class History(NamedTuple):
    record: DailyRecord
    timezone: str
    notes: list[str]  # on what had to be left out


@dataclass(frozen=True)
class Archive:
    open_meteo: OpenMeteo

    def climate(self, point: Site, years: Years | None, deadline: Deadline) -> Cached:
        """What is usual on each date, by default in the latest years, and the days behind that."""
        first, last = years or (self._last_year - climate.YEARS + 1, self._last_year)
        dates = date(first, 1, 1), date(last, 12, 31)

        def load(limit: Deadline) -> climate.Normals:
            self.open_meteo.spend("climate", CLIMATES, TOO_MANY, limit)
            series = self._download(point, BASIC, *dates, limit)
            days = {"first": str(dates[0]), "columns": _columns(series, BASIC, *dates)}
            return climate.normals(series) | {"days": days}

        key = daily_params(point, BASIC) | {"days": f"{first}-{last}" if years else "latest"}
        return self.open_meteo.cached("archive", key, load, lambda _: FOREVER, deadline)

    def history(self, point: Site, years: Years | None, deadline: Deadline) -> History:
        """The climate's days with their snowfall and, unless years are named, the days since."""
        kept = self.climate(point, years, deadline).value
        columns: dict[Daily, Column] = dict(kept["days"]["columns"])
        first = date.fromisoformat(kept["days"]["first"])
        last, notes = first + (len(columns["low"]) - 1) * DAY, []

        days = zip(columns["low"], columns["precipitation"], strict=True)
        may_snow = any(wet and low is not None and low < SNOW_BELOW for low, wet in days)
        columns["snowfall"] = [None if may_snow else 0.0 for _ in columns["low"]]
        try:
            if may_snow:
                columns |= self._snowfall(point, first, last, deadline)
        except (ServiceError, OutOfTimeError) as error:
            notes.append(f"The snowfall of past years could not be fetched. {error}")

        if not years:
            with suppress(ServiceError, OutOfTimeError):  # every answer names the years that it has
                recent = self._since(point, last + DAY, deadline)
                columns = {name: column + recent[name] for name, column in columns.items()}
        return History(DailyRecord(first, columns), kept["timezone"], notes)

    def check_years(self, years: Years) -> None:
        """No more than the usual number, which is what `CLIMATES` counts on."""
        match years:
            case int(first), int(last) if (
                FIRST_DATE.year <= first <= last <= self._last_year and last - first < climate.YEARS
            ):
                return
        raise InputError(
            f"The climate can be counted over up to {climate.YEARS} years from {FIRST_DATE.year} "
            f"to {self._last_year}. Give the first and the last, such as 1991 and 2020."
        )

    def _snowfall(self, point: Site, first: date, last: date, deadline: Deadline) -> Any:
        def load(limit: Deadline) -> dict[Daily, Column]:
            self.open_meteo.spend("snowfall", SNOWFALLS, TOO_MANY, limit)
            series = self._download(point, ["snowfall"], first, last, limit)
            return _columns(series, ["snowfall"], first, last)

        key = daily_params(point, ["snowfall"]) | {"days": f"{first.year}-{last.year}"}
        return self.open_meteo.cached("archive", key, load, lambda _: FOREVER, deadline).value

    def _since(self, point: Site, first: date, deadline: Deadline) -> Any:
        """The days up to those that are settled. They are fetched again once a day."""
        names: list[Daily] = [*BASIC, "snowfall"]
        last = max(first, self._settled)

        def load(limit: Deadline) -> dict[Daily, Column]:
            return _columns(self._download(point, names, first, last, limit), names, first, last)

        key = daily_params(point, names) | {"days": f"since {first}"}
        return self.open_meteo.cached("archive", key, load, lambda _: DAY, deadline).value

    def _download(
        self, point: Site, names: Iterable[Daily], first: date, last: date, deadline: Deadline
    ) -> Series:
        dates = {"start_date": str(first), "end_date": str(last)}
        return self.open_meteo.download("archive", daily_params(point, names) | dates, deadline)

    @property
    def _settled(self) -> date:
        return (self.open_meteo.cache.clock() - SETTLED).date()

    @property
    def _last_year(self) -> int:
        return self._settled.year - 1


def _columns(series: Series, names: list[Daily], first: date, last: date) -> dict[Daily, Column]:
    rows = [series.dates.get(str(first + n * DAY), {}) for n in range((last - first).days + 1)]
    return {name: [row.get(name) for row in rows] for name in names}
