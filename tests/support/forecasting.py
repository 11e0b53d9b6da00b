"""A forecaster wired to the loopback stand-in, and replies built without any of our own code."""

from contextlib import contextmanager
from datetime import UTC, date, datetime, timedelta
from unittest.mock import patch
from zoneinfo import ZoneInfo

from tests.support.reports import NOW
from tests.support.weather_server import Reply, WeatherServer
from weather_agent.basics.deadline import Deadline
from weather_agent.forecaster.forecaster import Forecaster
from weather_agent.services import open_meteo
from weather_agent.services.store import MemoryStore
from weather_agent.settings import Settings
from weather_agent.weather.units import Units

METRIC = Units()


class Rig:
    """Set `now` to move the clock of the forecaster and of the server alike."""

    def __init__(self, server):
        self.server = server
        self.faults = server.faults
        self.store = MemoryStore()
        self.now = NOW
        server.clock = lambda: self.now
        self.configure()

    def configure(self, **settings):
        """Start a new forecaster on the same store, as another process would."""
        names = ["nominatim_url", "open_meteo_url", "nws_url", "warnings_url"]
        urls = dict.fromkeys(names, self.server.url)
        settings = Settings(**urls | {"nominatim_interval": 0, "country": None} | settings)
        self.forecaster = Forecaster(settings, self.store, lambda: self.now)

    def wait(self, **time):
        self.now += timedelta(**time)

    def use_the_public_hosts(self, **settings):
        self.configure(open_meteo_url=None, **settings)

    def locate(self, location, language="en"):
        return self.forecaster.locate(location, Deadline.after(30), language)

    def report(self, location="London", when="tomorrow", *, units=METRIC, **options):
        return self.forecaster.report(
            location, when, units=units, deadline=Deadline.after(30), **options
        )

    def serve_hours(self, zone, **variables):
        """Have the forecast and the archive answer with `hours_reply`."""

        def answer(request):
            return Reply(body=hours_reply(request.params, self.now, zone, variables))

        self.faults.update(forecast=answer, archive=answer)


@contextmanager
def rigged():
    with WeatherServer() as server, patch.object(open_meteo, "PUBLIC", server.public):
        yield Rig(server)


def temperature_at(time):
    """A value that gives away its moment: the day of the month, and the UTC hour as hundredths."""
    time = time.astimezone(UTC)
    return round(time.day + time.hour / 100, 2)


def rain_before(time):
    """The same for the hour that ends at `time`."""
    return float(time.astimezone(UTC).hour)


def hours_reply(params, now, zone, variables):
    """A reply as Open-Meteo makes it: one offset throughout, and data for whole hours of UTC."""
    offset = now.astimezone(ZoneInfo(zone)).utcoffset()
    cut = timedelta(hours=int(offset.total_seconds() / 3600))
    if "start_date" in params:
        first, last = (date.fromisoformat(params[name]) for name in ("start_date", "end_date"))
        days = (last - first).days + 1
    else:
        first = (now.astimezone(UTC) + cut).date() - timedelta(days=int(params["past_days"]))
        days = int(params["past_days"]) + int(params["forecast_days"])
    start = datetime(first.year, first.month, first.day, tzinfo=UTC)
    labels = [start + timedelta(hours=count) for count in range(24 * days)]
    variables = {"temperature_2m": temperature_at, "precipitation": rain_before} | variables
    return {
        "timezone": zone,
        "utc_offset_seconds": int(offset.total_seconds()),
        "hourly": {"time": [int((label - offset).timestamp()) for label in labels]}
        | {name: [value(label - cut) for label in labels] for name, value in variables.items()},
    }


def hit(name, latitude, longitude, importance=0.5, kind="place/city", within="Here, Land", **more):
    """One of Nominatim's results."""
    category, label = kind.split("/")
    return {
        "lat": str(latitude),
        "lon": str(longitude),
        "class": category,
        "type": label,
        "addresstype": label,
        "importance": importance,
        "name": name,
        "display_name": f"{name}, {within}",
        "address": address(within),
    } | more


def address(areas):
    """Nominatim's `address` for "County, State, Country", or for the end of that."""
    return dict(zip(["country", "state", "county"], reversed(areas.split(", ")), strict=False))


def geoname(name, state, country, population, latitude=10, longitude=10):
    """One of the results of Open-Meteo's geocoder."""
    countries = {"US": "United States", "GB": "United Kingdom", "FR": "France", "CA": "Canada"}
    return {
        "name": name,
        "admin1": state,
        "country": countries[country],
        "country_code": country,
        "population": population,
        "latitude": latitude,
        "longitude": longitude,
        "feature_code": "PPL",
    }
