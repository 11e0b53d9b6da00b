"""Open-Meteo: the forecast, the archive, the ensemble, the air and the sea.

Everything is fetched in metric, and on the place's own clock.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from datetime import UTC, date, timedelta
from typing import Any, NamedTuple
from urllib.parse import urlencode

from weather_agent.basics.clock import DAY, MINUTE
from weather_agent.basics.deadline import Deadline
from weather_agent.errors import ServiceError
from weather_agent.period.span import FORECAST_DAYS
from weather_agent.services.cache import FOREVER, Cache, Cached, Freshness
from weather_agent.services.http import Http, HttpError, reading, time_limit
from weather_agent.services.open_meteo_reply import (
    AIR,
    ARCHIVED,
    DAILY,
    SEA,
    WEATHER,
    has_values,
    read_series,
)
from weather_agent.services.quarter_hours import is_modelled_by_quarter
from weather_agent.services.store import Entry
from weather_agent.settings import Settings
from weather_agent.weather import quantities as q
from weather_agent.weather.point import Point, Site
from weather_agent.weather.series import Series

SERVICE = "The weather service Open-Meteo"
PUBLIC = "https://{host}.open-meteo.com"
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
    params: Mapping[str, str] = {}
    by_height: bool = True  # it corrects temperatures for a height that it is given


# Every name adds to a request's weight, so for the rest the present hour's row has to do.
CHANGEABLE = (
    q.TEMPERATURE,
    q.FEELS_LIKE,
    q.DEW_POINT,
    q.HUMIDITY,
    q.WIND,
    q.DIRECTION,
    q.CLOUD,
    q.UV,
)
CURRENT = [*(row.service for row in CHANGEABLE), "weather_code"]
# A place with no more than ten names counts as about one call.
ON_THE_WAY = [
    *(row.service for row in (q.TEMPERATURE, q.FEELS_LIKE, q.HUMIDITY, q.CHANCE, q.PRECIPITATION)),
    *(row.service for row in (q.SNOWFALL, q.WIND, q.GUSTS, q.DIRECTION)),
    "weather_code",
]
CLOCKS = {"timezone": "auto", "timeformat": "unixtime"}
SUN = {"daily": "sunrise,sunset"}
# Enough to fill the last hour and the next three, even from a reply that is 15 minutes old.
QUARTERS = {"minutely_15": "precipitation", "past_minutely_15": "7", "forecast_minutely_15": "18"}
ENDPOINTS = {
    "forecast": Endpoint(
        "api", 15, 15 * MINUTE, 3 * DAY, WEATHER, params={"current": ",".join(CURRENT)} | SUN
    ),
    "archive": Endpoint(
        "archive-api", 30, usable_for=FOREVER, hourly=ARCHIVED, days_ahead=1, params=SUN
    ),
    "ensemble": Endpoint(
        "ensemble-api",
        8,
        hourly=["temperature_2m", "precipitation"],
        params={"models": "gfs_seamless"},  # it has no default, and this one reaches 16 days
    ),
    "air-quality": Endpoint(
        "air-quality-api", 6, hourly=AIR, days_ahead=7, first_date=date(2013, 1, 1), by_height=False
    ),
    "marine": Endpoint("marine-api", 6, hourly=SEA, by_height=False),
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
    """Each cached value is the fields of a `Series`, or for a journey a list of them."""

    settings: Settings
    http: Http
    cache: Cache

    def forecast(self, point: Site, deadline: Deadline) -> Cached:
        """From yesterday to the last day forecast, so that one request serves any question."""
        return self._from_now("forecast", point, deadline)

    def between(self, name: str, point: Site, dates: list[date], deadline: Deadline) -> Cached:
        """The hours of some local days from the endpoint `name`, as far as it has them."""
        endpoint, first, last = ENDPOINTS[name], dates[0], dates[-1]
        today = self.cache.clock().astimezone(UTC).date()  # the service checks dates against UTC
        if last < endpoint.first_date or first > today + endpoint.days_ahead * DAY:
            raise NoDataError
        if name != "archive" and first >= today - DAY:
            return self._from_now(name, point, deadline)
        # The reply's days may be an hour off the local ones, so ask for a spare on each side.
        start = max(first - DAY, endpoint.first_date)
        end = min(last + DAY, today + (endpoint.days_ahead - 1) * DAY)
        params = series_params(name, point) | {"start_date": str(start), "end_date": str(end)}
        fresh_for = 30 * DAY if end < today - SETTLED else endpoint.fresh_for
        return self._series(name, params, lambda _: fresh_for, deadline)

    def along(self, points: Sequence[Point], deadline: Deadline) -> Cached:
        """The forecasts of a journey's points, in one request that serves any departure."""
        params = CLOCKS | {
            "hourly": ",".join(ON_THE_WAY),
            "latitude": ",".join(f"{point.latitude:.4f}" for point in points),
            "longitude": ",".join(f"{point.longitude:.4f}" for point in points),
            "past_days": "1",
            "forecast_days": str(FORECAST_DAYS),
        }

        def load(limit: Deadline) -> list[dict[str, Any]]:
            with reading(SERVICE):
                replies = zip(self.request("forecast", params, limit), points, strict=True)
                found = [read_series(reply) for reply, _ in replies]
            if not all(map(has_values, found)):
                raise NoDataError
            return [series._asdict() for series in found]

        fresh_for = ENDPOINTS["forecast"].fresh_for
        return self.cached("forecast", params, load, lambda _: fresh_for, deadline)

    def spend(
        self, name: str, allowance: Mapping[timedelta, int], refusal: str, deadline: Deadline
    ) -> None:
        """Count a costly request against its share of the free service's calls."""
        if self._is_free:
            self.http.quotas.spend(name, allowance, refusal, deadline)

    def address(self, name: str) -> str:
        customer = "customer-" if self.settings.open_meteo_api_key else ""
        public = PUBLIC.format(host=customer + ENDPOINTS[name].host)
        return f"{self.settings.open_meteo_url or public}/v1/{name}"

    def request(
        self, name: str, params: dict[str, str], deadline: Deadline, service: str = SERVICE
    ) -> Any:
        """One uncached reply, asking a second time after a fault that may soon pass."""
        url, key = self.address(name), self.settings.open_meteo_api_key
        headers = {"X-Api-Key": key.get_secret_value()} if key else None
        one_at_a_time = self._is_free and name != "search"  # the rule of each free weather host

        def attempt() -> Any:
            with self.cache.store.lock(url, deadline) if one_at_a_time else nullcontext():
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
                series = read_series(self.request(name, params, deadline), name == "archive")
        except HttpError as error:
            if error.reason.startswith("No data is available"):
                raise NoDataError from None
            raise
        if not has_values(series):
            raise NoDataError
        return series

    @property
    def _is_free(self) -> bool:
        """A paid plan, a server of one's own and the demo have none of the free service's rules."""
        settings = self.settings
        return not (settings.open_meteo_api_key or settings.open_meteo_url or settings.demo)

    def _from_now(self, name: str, point: Site, deadline: Deadline) -> Cached:
        endpoint = ENDPOINTS[name]

        def fresh_for(entry: Entry) -> timedelta:
            """A reply starts at midnight. From the next one on, it is a day short."""
            start = next(iter(entry.value["times"]), 0)
            until_midnight = timedelta(seconds=start - entry.stored_at.timestamp()) % DAY
            return min(endpoint.fresh_for, until_midnight or DAY)

        days = {"past_days": str(PAST_DAYS), "forecast_days": str(endpoint.days_ahead)}
        return self._series(name, series_params(name, point) | days, fresh_for, deadline)

    def _series(
        self, name: str, params: dict[str, str], fresh_for: Freshness, deadline: Deadline
    ) -> Cached:
        def load(limit: Deadline) -> dict[str, Any]:
            return self.download(name, params, limit)._asdict()

        return self.cached(name, params, load, fresh_for, deadline)

    def cached(
        self,
        name: str,
        params: dict[str, str],
        load: Callable[[Deadline], Any],
        fresh_for: Freshness,
        deadline: Deadline,
    ) -> Cached:
        with time_limit(SERVICE, deadline, ENDPOINTS[name].seconds) as limit:
            return self.cache.fetch(
                f"{self.address(name)}?{urlencode(params, safe=',')}",
                lambda: load(limit),
                limit,
                fresh_for=fresh_for,
                usable_for=ENDPOINTS[name].usable_for,
            )


def series_params(name: str, point: Site) -> dict[str, str]:
    """A request to the endpoint `name`, but for its dates."""
    endpoint = ENDPOINTS[name]
    params = {**_place(point, endpoint), "hourly": ",".join(endpoint.hourly), **endpoint.params}
    return params | QUARTERS if name == "forecast" and is_modelled_by_quarter(point) else params


def daily_params(point: Site, columns: Iterable[str]) -> dict[str, str]:
    """A request for the archive's days, but for their dates."""
    names = ",".join(name for name, column in DAILY.items() if column in columns)
    # The archive's default changes model in 2017, which would show as a change of climate.
    return _place(point, ENDPOINTS["archive"]) | {"daily": names, "models": "era5_seamless"}


def _place(point: Site, endpoint: Endpoint) -> dict[str, str]:
    lifted = endpoint.by_height and point.elevation is not None
    return {
        "latitude": f"{point.latitude:.4f}",
        "longitude": f"{point.longitude:.4f}",
        **CLOCKS,
    } | ({"elevation": f"{point.elevation:g}"} if lifted else {})
