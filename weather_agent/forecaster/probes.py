"""One small, uncached request to each endpoint that we use, for `doctor`."""

from collections.abc import Callable
from functools import partial

from weather_agent.basics.deadline import Deadline
from weather_agent.errors import ServiceError
from weather_agent.places.matching import Match, choose
from weather_agent.places.query import Query
from weather_agent.services import open_meteo as open_meteo_module
from weather_agent.services.archive import BASIC
from weather_agent.services.geocoder import Ask, Geocoder
from weather_agent.services.http import time_limit
from weather_agent.services.open_meteo import OpenMeteo, daily_params, series_params
from weather_agent.services.warnings.feeds import Feeds
from weather_agent.services.warnings.source import Source
from weather_agent.settings import PUBLIC_NOMINATIM

CHICAGO = Match(name="Chicago", latitude=41.88, longitude=-87.63)
AT_SEA = Match(name="the sea off Lisbon", latitude=38.6, longitude=-9.6)
ONE_DAY = {"forecast_days": "1"}
ONE_PAST_DAY = {"start_date": "2020-01-01", "end_date": "2020-01-01"}
SECONDS = 10


def probes(
    geocoder: Geocoder, open_meteo: OpenMeteo, feeds: Feeds
) -> dict[str, Callable[[Deadline], str]]:
    def place(ask: Ask, own_server: bool, excuse: str, deadline: Deadline) -> str:
        query = Query(CHICAGO.name)
        if hits := ask(query, "en", deadline):
            return f"found {choose(query, hits).name}"
        if own_server:
            return f"it answers, but finds no {query.text}: {excuse}"
        raise ServiceError(f"It answers, but finds no {query.text}. Try again later.")

    def weather(name: str, params: dict[str, str], where: Match, deadline: Deadline) -> str:
        with time_limit(open_meteo_module.SERVICE, deadline, SECONDS) as limit:
            open_meteo.download(name, params, limit)
        return f"has data for {where.name}"

    def day_of(name: str, where: Match, day: dict[str, str]) -> Callable[[Deadline], str]:
        return partial(weather, name, series_params(name, where) | day, where)

    def warnings(source: Source, deadline: Deadline) -> str:
        with time_limit(source.name, deadline, SECONDS) as limit:
            return f"alerts for {source.example.name}: {len(feeds.try_out(source, limit).alerts)}"

    settings = geocoder.settings
    return {
        "Nominatim": partial(
            place,
            geocoder.ask_nominatim,
            settings.nominatim_url != PUBLIC_NOMINATIM,
            "it seems to cover one region only",
        ),
        "Open-Meteo geocoder": partial(
            place,
            geocoder.ask_open_meteo,
            bool(settings.open_meteo_url),
            "a server of your own needs no geocoder",
        ),
        "Open-Meteo forecast": day_of("forecast", CHICAGO, ONE_DAY),
        "Open-Meteo archive": day_of("archive", CHICAGO, ONE_PAST_DAY),
        "Open-Meteo climate": partial(
            weather, "archive", daily_params(CHICAGO, BASIC) | ONE_PAST_DAY, CHICAGO
        ),
        "Open-Meteo ensemble": day_of("ensemble", CHICAGO, ONE_DAY),
        "Open-Meteo air quality": day_of("air-quality", CHICAGO, ONE_DAY),
        "Open-Meteo marine": day_of("marine", AT_SEA, ONE_DAY),
        **{f"{name} warnings": partial(warnings, feed) for name, feed in feeds.sources.items()},
    }
