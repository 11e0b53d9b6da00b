"""The watches in `tests/stored/format-1-watches`, and the weather of which they last told.

The release that stored them checked once, at 12:00 UTC on 25 December 2026.
"""

from tests.support.alerts import dwd, eccc, meteoalarm, nws, publish

ADDRESSES = ["json://127.0.0.1:9/one", "json://127.0.0.1:9/two,json://127.0.0.1:9/three"]
WATCHES = [
    *("frost", "over 10 mm of rain", "gusts over 60 km/h this weekend"),
    *("a good time for a picnic", "if Sunday's forecast changes"),
    "every day at 11am, do I need an umbrella?",
    *(f"any official warning in {place}" for place in ("Chicago", "Berlin", "Toronto", "London")),
]
START, END = "12-25 11:00", "12-26 20:00"
WARNINGS = [
    nws("Flood Warning", "FL.W.0011", START, END),
    nws("Hurricane Warning", "HU.W.0001", START, None, severity="Extreme"),
    dwd("frost", "a", "12-25 20:00", END),
    eccc("snowfall warning", "a", START, END, expiration_datetime="2026-12-26T22:00:00Z"),
    meteoalarm("Wind", "a", START, END, level=3),
]


def set_up(weather, server):
    weather.set("12-27 02", 5, temperature=-4)
    weather.set("12-27 10", 4, precipitation=4, wind_gusts=80)
    weather.set("12-26 11", 3, temperature=20)
    publish(server, *WARNINGS)
