"""What a round of checks costs as watches and places grow, over loopback stand-ins.

Usage: python -m benchmarks.watches
"""

import os
from datetime import timedelta

from benchmarks.growth import cost, fresh
from benchmarks.settings import STAY_ON_LOOPBACK
from tests.support.reports import NOW
from tests.support.weather_server import WeatherServer
from weather_agent import Assistant
from weather_agent.watch.checking import check_watches
from weather_agent.watch.watchlist import Watchlist

WISHES = [
    *("frost", "rain", "snow", "fog", "gusts over 60 km/h", "above 25 degrees"),
    *("over 10 mm of rain", "4 dry hours for painting", "a good time for a run"),
    "if the forecast changes",
]


def measure(server, places, each):
    now = NOW
    with fresh(), Assistant(clock=lambda: now) as assistant:
        for place in range(places):
            for wish in WISHES[:each]:
                Watchlist(assistant.desk()).add(f"{wish} at {10 + place / 2}, 20.5")
        assert len(Watchlist(assistant.desk()).all()) == places * each

        def check():
            nonlocal now
            now += timedelta(minutes=16)  # past the cache
            server.requests.clear()
            assert check_watches(assistant.desk(), lambda _: None) == []

        spent = cost(check)
        requests = server.count("forecast")
        print(f"{places * each:5} watches, {places:3} places: {requests:3} requests, {spent}")


if __name__ == "__main__":
    # The stand-in's clock stands still, so that it makes up each place's weather only once.
    with WeatherServer(clock=lambda: NOW) as server:
        os.environ.update(STAY_ON_LOOPBACK | server.env)
        for places, each in (1, 10), (10, 1), (10, 10), (20, 10):
            measure(server, places, each)
