"""A simulated Open-Meteo, with the real one's limits and its quirks about time."""

from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta, timezone
from typing import Any
from zoneinfo import ZoneInfo

from weather_agent.basics.clock import DAY
from weather_agent.services.demo import places
from weather_agent.services.demo.weather import Simulation, Values
from weather_agent.services.open_meteo_reply import POLLENS
from weather_agent.services.quarter_hours import is_modelled_by_quarter
from weather_agent.weather import sun
from weather_agent.weather.point import on_earth
from weather_agent.weather.quantities import QUANTITIES
from weather_agent.weather.series import EPOCH, HOUR_SECONDS

MEMBERS = 31
QUARTER_SECONDS = 900
ENDS = ("past", "forecast")
MOST_PLACES = 1000
NOT_ARCHIVED = dict.fromkeys(row.service for row in QUANTITIES if not row.archived)
# endpoint: (days back, or None for all the way; days ahead, today included)
REACH = {
    "forecast": (93, 16),
    "archive": (None, 1),
    "ensemble": (93, 36),
    "air-quality": (None, 7),
    "marine": (None, 16),
}


def simulated(endpoint: str, params: dict[str, str], now: datetime) -> Any:
    """The reply for one place, or a list of replies for several."""
    latitudes, longitudes = (params[name].split(",") for name in ("latitude", "longitude"))
    if not len(longitudes) == len(latitudes) <= MOST_PLACES:
        raise ValueError("Give as many longitudes as latitudes, and at most 1000.")
    replies = [
        Simulated(endpoint, params | {"latitude": north, "longitude": east}, now).reply()
        for north, east in zip(latitudes, longitudes, strict=True)
    ]
    return replies if replies[1:] else replies[0]


class Simulated:
    """One place of a request. Raises `ValueError` where the service would answer 400."""

    def __init__(self, endpoint: str, params: dict[str, str], now: datetime) -> None:
        self._endpoint = endpoint
        self._params = params
        self._now = now.astimezone(UTC)
        self._place = Simulation(float(params["latitude"]), float(params["longitude"]))
        _check(endpoint, params, self._place)
        self._zone = params.get("timezone", "GMT")
        if self._zone == "auto":
            city = places.nearest(self._place)
            self._zone = city.timezone if city else f"Etc/GMT{round(-self._place.longitude / 15):+}"
        # One offset for the whole reply; and the data is read as if it were whole hours.
        self._offset = int(
            (now.astimezone(ZoneInfo(self._zone)).utcoffset() or DAY * 0).total_seconds()
        )
        self._whole_hours = int(self._offset / HOUR_SECONDS)

    def reply(self) -> dict[str, Any]:
        dates = self._dates()
        blocks = {"hourly": self._hourly, "daily": self._daily, "current": self._current}
        blocks["minutely_15"] = self._quarters
        return {
            "latitude": self._place.latitude,
            "longitude": self._place.longitude,
            "utc_offset_seconds": self._offset,
            "timezone": self._zone,
        } | {
            block: build(self._params[block].split(","), dates)
            for block, build in blocks.items()
            if block in self._params
        }

    def _dates(self) -> list[date]:
        back, ahead = REACH[self._endpoint]
        if "start_date" in self._params:
            today = self._now.date()
            earliest = today - back * DAY if back else date(1940, 1, 1)
            latest = today + (ahead - 1) * DAY
            first, last = (
                date.fromisoformat(self._params[f"{end}_date"]) for end in ("start", "end")
            )
            if not earliest <= first <= last <= latest:
                raise ValueError(
                    f"Parameter 'start_date' is out of allowed range from {earliest} to {latest}"
                )
        else:
            today = (self._now + timedelta(hours=self._whole_hours)).date()
            days = int(self._params.get("forecast_days", min(ahead, 7)))
            if days > ahead:
                raise ValueError(f"Forecast days is invalid. Allowed range 0 to {ahead}.")
            first, last = (
                today - int(self._params.get("past_days", 0)) * DAY,
                today + (days - 1) * DAY,
            )
        return [first + index * DAY for index in range((last - first).days + 1)]

    def _hourly(self, names: list[str], dates: list[date]) -> dict[str, list[Any]]:
        labelled = range(_hour_of(dates[0]), _hour_of(dates[-1] + DAY))
        hours = [hour - self._whole_hours for hour in labelled]
        block: dict[str, list[Any]] = {
            "time": [hour * HOUR_SECONDS - self._offset for hour in labelled]
        }
        for suffix, values in self._sources().items():
            block |= _columns(names, [values(hour) for hour in hours], suffix)
        return block

    def _quarters(self, names: list[str], dates: list[date]) -> dict[str, list[Any]]:
        """Counted in quarters since 1970. Each is labelled with its end."""
        if "forecast_minutely_15" in self._params:
            now = int(self._now.timestamp()) // QUARTER_SECONDS
            back, ahead = (int(self._params.get(f"{end}_minutely_15", 0)) for end in ENDS)
            labels = range(now - back, now + ahead)
        else:
            labels = range(4 * _hour_of(dates[0]), 4 * _hour_of(dates[-1] + DAY))
        rows = []
        for hour, part in (divmod(label + 3, 4) for label in labels):
            amounts = self._place.quarters(hour)
            if not is_modelled_by_quarter(self._place):
                amounts = [round(sum(amounts) / 4, 1)] * 4
            rows.append({"precipitation": amounts[part]})
        return {"time": [label * QUARTER_SECONDS for label in labels]} | _columns(names, rows)

    def _sources(self) -> dict[str, Callable[[int], Values]]:
        """What gives an hour's values, by the suffix of their names."""
        place, now = self._place, self._now.timestamp() / HOUR_SECONDS

        def member(number: int) -> Callable[[int], Values]:
            return lambda hour: place.member(hour, number, hour - now)

        match self._endpoint:
            case "ensemble":
                return {f"_member{n:02}" if n else "": member(n) for n in range(MEMBERS)}
            case "air-quality":
                return {"": lambda hour: place.air(hour) if hour < now + 5 * 24 else {}}
            case "marine":
                coastal = not places.is_inland(place)
                return {"": lambda hour: place.sea(hour) if coastal and hour < now + 240 else {}}
            case "archive":
                return {"": self._archived}
        return {"": place.weather}

    def _archived(self, hour: int) -> Values:
        """An hour of the archive, which files gusts an hour earlier than the forecast does."""
        gusts = self._place.weather(hour + 1)["wind_gusts_10m"]
        return self._place.weather(hour) | NOT_ARCHIVED | {"wind_gusts_10m": gusts}

    def _daily(self, names: list[str], dates: list[date]) -> dict[str, list[Any]]:
        midnights = [_hour_of(day) for day in dates]
        rows: list[dict[str, Any]] = [
            self._place.day(hour - self._whole_hours) for hour in midnights
        ]
        if "sunrise" in names or "sunset" in names:
            rows = [row | self._sun(day) for row, day in zip(rows, dates, strict=True)]
        labels = [hour * HOUR_SECONDS - self._offset for hour in midnights]
        return {"time": labels} | _columns(names, rows)

    def _sun(self, day: date) -> dict[str, int]:
        zone = timezone(timedelta(seconds=self._offset))
        sunrise, sunset = sun.rise_and_set(self._place, day, zone)
        if not sunrise or not sunset:  # a polar night lasts no time, and a polar day 24 hours
            sunrise = datetime(day.year, day.month, day.day, tzinfo=zone)
            sunset = sunrise + DAY if sun.is_up(self._place, sunrise + DAY / 2) else sunrise
        return {
            "sunrise": int(sunrise.timestamp()),
            "sunset": int(sunset.timestamp()),
        }

    def _current(self, names: list[str], _: list[date]) -> dict[str, Any]:
        seconds = int(self._now.timestamp()) // QUARTER_SECONDS * QUARTER_SECONDS
        values = self._place.weather(seconds // HOUR_SECONDS)
        return {"time": seconds, "interval": 900} | {name: values.get(name) for name in names}


def _check(endpoint: str, params: dict[str, str], place: Simulation) -> None:
    if not on_earth(place.latitude, place.longitude):
        raise ValueError("Latitude must be in range of -90 to 90°, and longitude of -180 to 180°.")
    if params.get("timeformat") != "unixtime":
        raise ValueError("The demo gives times as unixtime only.")
    if endpoint == "ensemble" and "models" not in params:
        raise ValueError("Model 'best_match' is not supported by the ensemble API.")
    if "start_date" in params and params.keys() & {"past_days", "forecast_days"}:
        raise ValueError("Parameter 'forecast_days' is mutually exclusive with 'start_date'")
    made_up = place.weather(0) | place.day(0) | place.air(0) | place.sea(0)
    known = {"sunrise", "sunset", *POLLENS, *made_up}
    for block in params.keys() & {"hourly", "daily", "current", "minutely_15"}:
        if unknown := set(params[block].split(",")) - known:
            raise ValueError(f"Cannot initialize a variable from invalid value {min(unknown)}")


def _hour_of(day: date) -> int:
    return (day - EPOCH.date()).days * 24


def _columns(names: list[str], rows: list[Any], suffix: str = "") -> dict[str, list[Any]]:
    return {name + suffix: [row.get(name) for row in rows] for name in names}
