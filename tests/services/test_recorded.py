"""Real replies of the services, replayed through the real clients."""

import json
from datetime import UTC, datetime, timedelta, timezone

import pytest

from tests.services.as_requested import as_requested
from tests.support.forecasting import rigged
from tests.support.recordings import recording
from tests.support.weather_server import Reply
from weather_agent.errors import PlaceNotFoundError, ServiceError
from weather_agent.weather.units import Units


@pytest.fixture
def rig():
    with rigged() as rig:
        yield rig


def replay(rig, service, name, status=200):
    """Serve a recording in the form that we ask for. Returns it as it was recorded."""
    text = recording(name)
    if name.endswith(".txt"):
        rig.faults[service] = Reply(status, text)
        return text
    rig.faults[service] = Reply(status, as_requested(service, json.loads(text)))
    return json.loads(text)


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


@pytest.mark.parametrize(
    ("name", "query", "place", "latitude", "note"),
    [
        ("ambiguous_springfield_jsonv2", "Springfield", "Springfield, Illinois,", 39.8, None),
        ("country_russia", "Russia", "Russia", 64.7, "whole region or country"),
        ("cyrillic_name_chernovo", "Chernovo, Russia", "Черново,", 56.2, None),
        ("longyearbyen_town_rank18", "Longyearbyen", "Longyearbyen, Svalbard, Norway", 78.2, None),
        ("new_delhi_station_first", "New Delhi, India", "New Delhi, Delhi, India", 28.6, "station"),
        ("old_name_bombay", "Bombay, India", "Mumbai, Maharashtra, India", 19.1, None),
        ("paris_texas_jsonv2", "Paris, Texas", "Paris, Texas, United States", 33.7, None),
        ("paris_twice_suburb_first_jsonv2", "Paris", "Paris, Ile-de-France, France", 48.9, None),
        ("postcode_90210_old_format", "90210", "Beverly Hills, 90210, California", 34.1, None),
        ("salzburg_city_and_state_local_language", "Salzburg", "Salzburg, Österreich", 47.8, None),
        ("sydney_boundary_centroid_far_west", "Sydney", "Sydney, New South", -33.8, "km from its"),
        ("sydney_nsw_city_centre", "Sydney, NSW", "Sydney, New South Wales,", -33.9, None),
        ("tokyo_province_huge_bbox", "Tokyo, Japan", "Tokyo, Japan", 35.7, None),
        ("typo_bogata_matches_hotel", "Bogata, Colombia", "Hotel Urban", 4.6, "the hotel"),
    ],
)
def test_nominatim(rig, name, query, place, latitude, note):
    replay(rig, "nominatim", f"nominatim/{name}.json")
    match = rig.locate(query)
    assert (match.name[: len(place)], round(match.latitude, 1)) == (place, latitude)
    assert [note in text for text in match.notes] == ([True] if note else [])
    states = ["Massachusetts", "Missouri", "Ohio", "Oregon"] if query == "Springfield" else []
    assert [other.split(", ")[1] for other in match.alternatives] == states


@pytest.mark.parametrize("first", ["empty_typo_beiruit", "empty_typo_seattle_washingon"])
@pytest.mark.parametrize("second", ["nonsense", "london_comma_uk", "new_york_comma_ny"])
def test_no_match_from_either_geocoder(rig, first, second):
    replay(rig, "nominatim", f"nominatim/{first}.json")
    replay(rig, "geocoding", f"open-meteo/geocoding_{second}_no_results.json")
    with pytest.raises(PlaceNotFoundError):
        rig.locate("Nowhere")


@pytest.mark.parametrize(
    ("name", "query", "place"),
    [
        ("london", "London", "London, England, United Kingdom"),
        ("london", "London, UK", "London, England, United Kingdom"),
        ("london", "London, Ontario", "London, Ontario, Canada"),
        ("new_york", "New York, NY", "New York, United States"),
        ("paris_two", "Paris", "Paris, Île-de-France, France"),
        ("paris_two", "Paris, Texas", "Paris, Texas, United States"),
        ("prefix_new", "New", "New, Kentucky, United States"),
    ],
)
def test_the_second_geocoder(rig, name, query, place):
    rig.faults["nominatim"] = Reply(503)
    replay(rig, "geocoding", f"open-meteo/geocoding_{name}.json")
    match = rig.locate(query)
    assert (match.name, match.alternatives) == (place, [])


# Our field: (its name in a reply, how many rows later its value is filed)
COLUMNS = {
    "temperature": ("temperature_2m", 0),
    "feels_like": ("apparent_temperature", 0),
    "humidity": ("relative_humidity_2m", 0),
    "wind_direction": ("wind_direction_10m", 0),
    "cloud_cover": ("cloud_cover", 0),
    "precipitation": ("precipitation", 1),
    "precipitation_probability": ("precipitation_probability", 1),
    "wind_gusts": ("wind_gusts_10m", 1),
}


@pytest.mark.parametrize(
    ("name", "now", "day", "units", "first_row", "first_time", "count"),
    [
        ("forecast_toronto_imperial_dst_spring", "2026-03-06", "2026-03-08", "us", 96, "00:00", 23),
        (
            "forecast_toronto_imperial_dst_spring",
            "2026-03-06",
            "2026-03-10",
            "us",
            143,
            "00:00",
            24,
        ),
        ("forecast_newyork_current_hourly_daily", "2026-02-07", "2026-02-07", "", 24, "00:00", 24),
        ("forecast_newjersey_hourly_18vars", "2025-12-19", "2025-12-19", "us", 5, "00:00", 24),
        ("forecast_london_hourly_summer_time", "2026-05-11", "2026-05-12", "us", 1, "00:00", 23),
        ("forecast_adelaide_half_hour_zone", "2026-07-16", "2026-07-17", "", 23, "23:30", 25),
        (
            "archive_adelaide_january_with_winter_offset",
            "2026-07-16",
            "2025-01-11",
            "",
            22,
            "23:30",
            25,
        ),
        ("archive_saopaulo_hourly_daily", "2023-10-25", "2022-12-29", "", 0, "00:00", 24),
    ],
)
def test_hours(rig, name, now, day, units, first_row, first_time, count):
    rig.now = at(now)
    reply = replay(rig, name.split("_")[0], f"open-meteo/{name}.json")
    hourly = reply["hourly"]
    hours = rig.report("10, 10", day, units=Units().changed(units)).hours
    assert (f"{hours[0].time:%H:%M}", len(hours)) == (first_time, count)
    for field, (variable, shift) in COLUMNS.items():
        shift *= not (field == "wind_gusts" and name.startswith("archive"))
        column = hourly.get(variable, [])
        expected = [*column[first_row + shift :], *[None] * count][:count]
        assert [getattr(hour, field) for hour in hours] == expected, field


def test_sunrise_follows_the_clocks_when_the_reply_does_not(rig):
    rig.now = at("2026-03-06T02:00")
    daily = replay(rig, "forecast", "open-meteo/forecast_toronto_imperial_dst_spring.json")["daily"]
    sunrise = rig.report("43.7, -79.4", "2026-03-09").days[0].sunrise
    assert sunrise.utcoffset() == timedelta(hours=-4)
    assert f"{sunrise.astimezone(timezone(timedelta(hours=-5))):%FT%R}" == daily["sunrise"][5]


def test_current_conditions(rig):
    rig.now = at("2026-02-06T21:35")
    replay(rig, "forecast", "open-meteo/forecast_newyork_current_hourly_daily.json")
    current = rig.report("10, 10", "now").current
    assert (f"{current.time:%R}", current.condition) == ("16:30", "overcast")
    assert (current.temperature, current.wind_speed) == (-1.4, 4.8)


@pytest.mark.parametrize(
    ("name", "status", "cause"),
    [
        ("error_400_bad_unit.json", 400, "HTTP 400.*TemperatureUnit"),
        ("error_400_unknown_variable.json", 400, "HTTP 400.*lksdfj"),
        ("forecast_ocean_all_null_2023.json", 200, "no data"),
        ("invalid_json_bare_nan.txt", 200, "no data"),
    ],
)
def test_replies_without_weather(rig, name, status, cause):
    replay(rig, "forecast", f"open-meteo/{name}", status)
    with pytest.raises(ServiceError, match=cause):
        rig.report()


def test_ensemble(rig):
    rig.now = at("2026-07-22T06:00")
    hourly = replay(rig, "ensemble", "open-meteo/ensemble_51_members.json")["hourly"]
    runs = [run[97:121] for name, run in hourly.items() if name.startswith("precipitation")]
    confidence = rig.report("Reykjavik", "2026-07-26", include=["confidence"]).confidence
    assert (confidence.members, confidence.low_range) == (51, None)
    assert 0 < confidence.wet_members == sum(map(any, runs))


def test_air(rig):
    rig.now = at("2025-12-19T01:00")
    hourly = replay(rig, "air-quality", "open-meteo/air_quality_newjersey_5days.json")["hourly"]
    air = rig.report("New York", "2025-12-19", include=["air"]).air
    assert (air.scale, [hour.index for hour in air.hours]) == ("US AQI", hourly["us_aqi"][24:48])


def test_air_without_any_of_our_variables(rig):
    replay(rig, "air-quality", "open-meteo/air_quality_beijing_past.json")
    report = rig.report("Beijing", "2023-01-01", include=["air"])
    assert report.air is None
    assert "no air-quality data" in report.notes[0]


@pytest.mark.parametrize(
    ("name", "place", "day", "units"),
    [
        ("porquerolles_waves", "Reykjavik", "2026-04-26", ""),
        ("sydney_hourly_daily", "Sydney", "2023-01-01", "us"),
    ],
)
def test_sea(rig, name, place, day, units):
    hourly = replay(rig, "marine", f"open-meteo/marine_{name}.json")["hourly"]
    sea = rig.report(place, day, include=["sea"], units=Units().changed(units)).sea
    assert [row.wave_height for row in sea] == pytest.approx(hourly["wave_height"][:24], abs=0.07)


HEAT, OZONE = "Excessive Heat Warning", "Air Quality Alert"


@pytest.mark.parametrize(
    ("name", "now", "when", "events"),
    [
        ("point_phoenix_heat_2024-07-18", "2024-07-18T19:50", "today", [OZONE]),
        ("point_phoenix_heat_2024-07-18", "2024-07-18T19:50", "tomorrow", [HEAT, OZONE]),
        ("point_phoenix_heat_2024-07-18", "2024-07-18T19:50", "2024-07-20", [HEAT]),
        ("point_phoenix_heat_2024-07-18", "2024-07-18T19:50", "2024-07-21", []),
        ("zone_orz004_flood_watch_2019-12-20", "2019-12-20T21:35", "2019-12-22", ["Flood Watch"]),
        ("point_nyc_empty_2026-02-28", "2026-02-28T14:00", "", []),
    ],
)
def test_warnings(rig, name, now, when, events):
    rig.now = at(now)
    replay(rig, "nws", f"nws/{name}.json")
    warnings = rig.report("Phoenix", when).warnings
    assert (warnings.status, [alert.event for alert in warnings.alerts]) == ("checked", events)
