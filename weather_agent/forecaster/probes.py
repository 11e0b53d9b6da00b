"""One uncached trial of each service, for `doctor`."""

from collections.abc import Callable
from functools import partial

from weather_agent.basics.deadline import Deadline
from weather_agent.errors import ServiceError
from weather_agent.services import nws as nws_module
from weather_agent.services import open_meteo as open_meteo_module
from weather_agent.services.geocoder import Geocoder
from weather_agent.services.http import time_limit
from weather_agent.services.matching import Candidate, Match, choose
from weather_agent.services.nws import Nws
from weather_agent.services.open_meteo import OpenMeteo, forecast_params

CHICAGO = Match(name="Chicago", latitude=41.88, longitude=-87.63)  # every service covers it
SECONDS = 10

Ask = Callable[[str, str | None, Deadline], list[Candidate]]


def probes(
    geocoder: Geocoder, open_meteo: OpenMeteo, nws: Nws
) -> dict[str, Callable[[Deadline], str]]:
    def place(ask: Ask, deadline: Deadline) -> str:
        if not (hits := ask(CHICAGO.name, None, deadline)):
            raise ServiceError(f"It answers, but finds no {CHICAGO.name}. Check its address.")
        return f"found {choose(CHICAGO.name, hits).name}"

    def forecast(deadline: Deadline) -> str:
        with time_limit(open_meteo_module.SERVICE, deadline, SECONDS) as limit:
            series = open_meteo.download("forecast", forecast_params(CHICAGO), limit)
        return f"{len(series.times)} hours of weather for {CHICAGO.name}"

    def warnings(deadline: Deadline) -> str:
        with time_limit(nws_module.SERVICE, deadline, SECONDS) as limit:
            return f"alerts for {CHICAGO.name}: {len(nws.download(CHICAGO, limit).alerts)}"

    return {
        "Nominatim": partial(place, geocoder.ask_nominatim),
        "Open-Meteo geocoder": partial(place, geocoder.ask_open_meteo),
        "Open-Meteo forecast": forecast,
        "NWS warnings": warnings,
    }
