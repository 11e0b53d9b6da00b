"""Open-Meteo: the forecast, the archive, the ensemble, the air and the sea.

Everything is fetched in metric, and on the place's own clock.
"""

from collections.abc import Callable, Iterable
from contextlib import nullcontext
from dataclasses import dataclass
from datetime import UTC, date, timedelta
from typing import Any, NamedTuple
from urllib.parse import urlencode

from weather_agent.basics.clock import DAY
from weather_agent.basics.deadline import Deadline
from weather_agent.errors import ServiceError
from weather_agent.period.span import FORECAST_DAYS
from weather_agent.services.cache import FOREVER, Cache, Cached
from weather_agent.services.http import Http, HttpError, reading, time_limit
from weather_agent.services.open_meteo_reply import (
    AIR,
    LOOK_BACK,
    SEA,
    WEATHER,
    has_values,
    read_series,
)
from weather_agent.settings import Settings
from weather_agent.weather import climate
from weather_agent.weather.coordinates import Point
from weather_agent.weather.series import Series

SERVICE = "The weather service Open-Meteo"
FIRST_DATE = date(1940, 1, 1)
PAST_DAYS = 2  # yesterday, and a spare day to make it whole on any clock
SETTLED = timedelta(days=7)  # the archive revises days younger than this
RETRY_SECONDS = 0.5


class Endpoint(NamedTuple):
    host: str
    seconds: float  # for the wait for our turn, the request and one retry
    fresh_for: timedelta = timedelta(hours=1)
    usable_for: timedelta = timedelta(0)  # in an outage
    hourly: Iterable[str] = ()
    days_ahead: int = FORECAST_DAYS
    first_date: date = FIRST_DATE


NOT_ARCHIVED = ("precipitation_probability", "uv_index")
ARCHIVED = [name for name in WEATHER if name not in NOT_ARCHIVED]
CURRENT = [name for name, field in WEATHER.items() if field not in LOOK_BACK]
ENDPOINTS = {
    "forecast": Endpoint("api", 15, timedelta(minutes=15), timedelta(days=3), WEATHER),
    "archive": Endpoint("archive-api", 30, usable_for=FOREVER, hourly=ARCHIVED, days_ahead=1),
    "ensemble": Endpoint("ensemble-api", 8, hourly=["temperature_2m", "precipitation"]),
    "air-quality": Endpoint(
        "air-quality-api", 6, hourly=AIR, days_ahead=7, first_date=date(2013, 1, 1)
    ),
    "marine": Endpoint("marine-api", 6, hourly=SEA),
    "search": Endpoint("geocoding-api", 8),
}


class NoDataError(ServiceError):
    """The service works, but has nothing for this place or these dates."""

    def __init__(self) -> None:
        super().__init__(
            f"{SERVICE} has no data for this place and time: every value is missing. "
            "Try again later, or try a place nearby."
        )


@dataclass(frozen=True)
class OpenMeteo:
    """Each cached value is the fields of a `Series`, except for the climate's."""

    settings: Settings
    http: Http
    cache: Cache

    def forecast(self, point: Point, deadline: Deadline) -> Cached:
        """From yesterday to the last day forecast, so that one request serves any question."""
        return self._series("forecast", forecast_params(point), deadline)

    def between(self, name: str, point: Point, dates: list[date], deadline: Deadline) -> Cached:
        """The hours of some local days from the endpoint `name`, as far as it has them."""
        endpoint, first, last = ENDPOINTS[name], dates[0], dates[-1]
        today = self.cache.clock().astimezone(UTC).date()  # the service checks dates against UTC
        params = _place(point) | {"hourly": ",".join(endpoint.hourly)}
        if last < endpoint.first_date or first > today + endpoint.days_ahead * DAY:
            raise NoDataError
        if name != "archive" and first >= today - DAY:
            return self._series(name, params | _from_now(endpoint), deadline)
        # The reply's days may be an hour off the local ones, so ask for a spare on each side.
        start = max(first - DAY, endpoint.first_date)
        end = min(last + DAY, today + (endpoint.days_ahead - 1) * DAY)
        params |= {"start_date": start.isoformat(), "end_date": end.isoformat()}
        if name == "archive":
            params["daily"] = "sunrise,sunset"
        return self._series(name, params, deadline, 30 * DAY if end < today - SETTLED else None)

    def climate(self, point: Point, deadline: Deadline) -> Cached:
        """What is usual on each date. This counts as some 235 calls, so it is made only once."""
        last_year = (self.cache.clock() - SETTLED).year - 1
        params = _place(point) | {
            "daily": "temperature_2m_min,temperature_2m_max,precipitation_sum",
            "start_date": f"{last_year - climate.YEARS + 1}-01-01",
            "end_date": f"{last_year}-12-31",
        }
        key = f"climate {self.address('archive')}?{urlencode(_place(point))}"
        return self._cached("archive", key, params, climate.normals, FOREVER, deadline)

    def address(self, name: str) -> str:
        customer = "customer-" if self.settings.open_meteo_api_key else ""
        public = f"https://{customer}{ENDPOINTS[name].host}.open-meteo.com"
        return f"{self.settings.open_meteo_url or public}/v1/{name}"

    def request(
        self, name: str, params: dict[str, str], deadline: Deadline, service: str = SERVICE
    ) -> Any:
        """One uncached reply, asking a second time after a fault that may soon pass."""
        url, key = self.address(name), self.settings.open_meteo_api_key
        headers = {"X-Api-Key": key.get_secret_value()} if key else None
        one_at_a_time = not key and name != "search"  # the rule of the free weather servers

        def attempt() -> Any:
            server = url.removesuffix(name)
            with self.cache.store.lock(server, deadline) if one_at_a_time else nullcontext():
                return self.http.get(service, url, deadline, params, headers)

        try:
            return attempt()
        except HttpError as error:
            passing = (
                error.status in (None, 200, 500, 502, 503, 504) or "concurrent" in error.reason
            )
            if not passing or deadline.remaining < 2 * RETRY_SECONDS:
                raise
        deadline.sleep(RETRY_SECONDS)
        return attempt()

    def download(self, name: str, params: dict[str, str], deadline: Deadline) -> Series:
        try:
            with reading(SERVICE):
                series = read_series(self.request(name, params, deadline))
        except HttpError as error:
            if error.reason.startswith("No data is available"):
                raise NoDataError from None
            raise
        if not has_values(series):
            raise NoDataError
        return series

    def _series(
        self,
        name: str,
        params: dict[str, str],
        deadline: Deadline,
        fresh_for: timedelta | None = None,
    ) -> Cached:
        key = f"{self.address(name)}?{urlencode(params, safe=',')}"
        fresh_for = fresh_for or ENDPOINTS[name].fresh_for
        return self._cached(name, key, params, Series._asdict, fresh_for, deadline)

    def _cached(
        self,
        name: str,
        key: str,
        params: dict[str, str],
        to_json: Callable[[Series], Any],
        fresh_for: timedelta,
        deadline: Deadline,
    ) -> Cached:
        with time_limit(SERVICE, deadline, ENDPOINTS[name].seconds) as limit:
            return self.cache.fetch(
                key,
                lambda: to_json(self.download(name, params, limit)),
                limit,
                fresh_for=lambda _: fresh_for,
                usable_for=ENDPOINTS[name].usable_for,
            )


def forecast_params(point: Point) -> dict[str, str]:
    variables = {
        "hourly": ",".join(WEATHER),
        "current": ",".join(CURRENT),
        "daily": "sunrise,sunset",
    }
    return _place(point) | variables | _from_now(ENDPOINTS["forecast"])


def _from_now(endpoint: Endpoint) -> dict[str, str]:
    return {"past_days": str(PAST_DAYS), "forecast_days": str(endpoint.days_ahead)}


def _place(point: Point) -> dict[str, str]:
    return {
        "latitude": f"{point.latitude:.4f}",
        "longitude": f"{point.longitude:.4f}",
        "timezone": "auto",
        "timeformat": "unixtime",
    }
