"""Simulated weather: for any name, plausible, marked, and kept apart from the real thing."""

from itertools import pairwise
from statistics import mean
from zoneinfo import ZoneInfo

import pytest

from tests.support.forecasting import METRIC, rigged
from tests.support.reports import NOW
from weather_agent.basics.deadline import Deadline
from weather_agent.services.demo import places
from weather_agent.services.demo.replies import reply


@pytest.fixture
def rig():
    with rigged() as rig:
        rig.configure(demo=True, nominatim_interval=1)
        yield rig


def test_the_demo_touches_neither_network_nor_cache_and_never_waits(rig, pauses):
    rig.store.get = rig.store.put = rig.store.lock = None
    rig.configure(demo=True, nominatim_interval=1)
    for place in ("Lisbon", "Honolulu"):
        report = rig.report(place, include=["confidence", "air", "sea"])
        assert report.demo
        assert all([report.confidence, report.air, report.sea, report.warnings])
    assert (rig.server.requests, pauses) == ([], [])


@pytest.mark.parametrize(
    ("place", "zone"),
    [("tokyo", "Asia/Tokyo"), ("Leeds, UK", "Europe/London"), ("São Paulo", "America/Sao_Paulo")],
)
def test_a_known_city_is_on_its_own_clock(rig, place, zone):
    report = rig.report(place)
    assert (report.place.timezone, report.notes) == (zone, [])


@pytest.mark.parametrize("place", ["Little Snoring", "Paris, Texas", "東京", "90210"])
def test_any_other_name_is_kept_and_said_to_be_made_up(rig, place):
    report = rig.report(place)
    assert (report.place.name, len(report.hours)) == (place, 24)
    assert "made up" in report.notes[-1]


@pytest.mark.parametrize(
    "name", ["Venice", "St. John's Wood", "Salem, OR", "SW1A 1AA", "5th Avenue"]
)
def test_a_made_up_place_gets_capitals_and_keeps_its_weather(rig, name):
    typed = rig.report(name.lower())
    rig.configure(demo=True)
    assert (typed.place.name, typed) == (name, rig.report(name))


@pytest.mark.parametrize(
    ("endpoint", "params", "reason"),
    [
        ("ensemble", {}, "best_match"),
        ("forecast", {"hourly": "temperature_3m"}, "temperature_3m"),
        ("forecast", {"latitude": "91"}, "Latitude"),
        ("forecast", {"forecast_days": "17"}, "Forecast days"),
        ("forecast", {"start_date": "2026-12-25", "past_days": "1"}, "exclusive"),
        ("archive", {"start_date": "2026-12-25", "end_date": "2026-12-26"}, "allowed range"),
    ],
)
def test_the_demo_refuses_what_the_real_service_refuses(endpoint, params, reason):
    usual = {"latitude": "1", "longitude": "1", "timeformat": "unixtime"}
    status, body = reply(f"/v1/{endpoint}", usual | params, NOW)
    assert (status, reason in body["reason"]) == (400, True)


def test_every_city_has_a_real_zone():
    assert len({ZoneInfo(city.timezone) for city in places.cities()}) > 400


def test_an_hour_is_the_same_whenever_it_is_asked_for(rig):
    forecast = rig.report(when="2026-12-27")
    rig.wait(days=30)
    archive = rig.report(when="2026-12-27")
    assert [hour.temperature for hour in archive.hours] == [
        hour.temperature for hour in forecast.hours
    ]


def test_there_are_seasons_in_both_hemispheres(rig):
    def high(place, month):
        return mean(day.high for day in rig.report(place, f"2025-{month}-01/2025-{month}-20").days)

    assert high("Oslo", "07") > high("Oslo", "01") + 8
    assert high("Sydney", "01") > high("Sydney", "07") + 5


def test_the_values_of_an_hour_agree_with_each_other(rig):
    hours = rig.report("Warsaw", "2025-03-01/2025-03-16").hours
    assert 0.03 < mean(hour.precipitation > 0 for hour in hours) < 0.5
    for hour in hours:
        wet = any(word in hour.condition for word in ("drizzle", "rain", "snow", "thunder"))
        assert wet == (hour.precipitation > 0)
        assert ("snow" in hour.condition) == (hour.snowfall > 0)
        assert hour.dew_point <= hour.temperature
    night, afternoon = (mean(hour.temperature for hour in hours[at::24]) for at in (3, 15))
    assert afternoon > night + 3


def test_a_town_given_with_its_state_lies_in_that_country(rig):
    assert rig.report("Moore, Oklahoma").warnings.status == "checked"
    assert rig.report("Toowoomba, Queensland").place.timezone.startswith("Australia/")


def test_snow_lies_where_it_fell_and_the_sun_shines_only_on_fair_days(rig):
    hours = rig.report("Moscow", "2025-01-01/2025-01-16").hours
    assert max(hour.snow_depth for hour in hours) > 0 < max(hour.sunshine for hour in hours)
    for hour, later in pairwise(hours):
        assert later.snow_depth <= hour.snow_depth + hour.snowfall + 1  # it comes in whole cm
        assert not hour.sunshine or (hour.daylight and not hour.precipitation)
    assert not any(hour.snow_depth for hour in rig.report("Singapore").hours)


def test_past_years_and_the_climate_agree_on_a_years_rain(rig):
    past = rig.forecaster.past_years(
        "Rome", "", limit="", years=None, units=METRIC, deadline=Deadline.after(30)
    )
    days = rig.report("Rome", "2027-02-01 to 2028-01-31").days
    usual = sum(day.climate.mean_precipitation for day in days)
    assert past.past_years.statistics["precipitation"].usual == pytest.approx(usual, rel=0.005)
