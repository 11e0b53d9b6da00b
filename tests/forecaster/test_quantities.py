"""Each row of the quantity table is fetched; and a summit is asked about at its own height."""

import pytest

from tests.support.forecasting import hit, rigged
from tests.support.weather_server import Reply, weight
from weather_agent.weather.quantities import QUANTITIES


@pytest.fixture
def rig():
    with rigged() as rig:
        yield rig


def test_every_quantity_is_fetched_within_a_small_weight(rig):
    rows = [row for row in QUANTITIES if row.part == "hours"]
    now, past = rig.report(when="now").current, rig.report(when="2025-07-04").hours[0]
    assert [row for row in rows if getattr(now, row.column) is None] == []
    assert [row for row in rows if (getattr(past, row.column) is not None) != row.archived] == []
    assert "visibility" not in rig.server.sent("archive")[0].params["hourly"]
    assert weight(rig.server.sent("forecast")[0]) < 4


def test_values_arrive_in_our_units_and_sunshine_in_its_own_hour(rig):
    rig.serve_hours(
        "GMT",
        visibility=lambda _: 240,
        snow_depth=lambda _: 0.35,
        freezing_level_height=lambda _: None,
        sunshine_duration=lambda time: 1800 * (time.hour == 13),
    )
    report = rig.report()
    noon = report.hours[12]
    assert (noon.visibility, noon.snow_depth, noon.freezing_level) == (0.24, 35, None)
    assert (noon.sunshine, report.days[0].sunshine) == (0.5, 0.5)


def test_a_summit_is_forecast_at_its_own_height(rig):
    peak = hit("Ben Nevis", 56.8, -5, kind="natural/peak", extratags={"ele": "1345"})
    rig.faults["nominatim"] = Reply(body=[peak])
    report = rig.report("Ben Nevis", include=["confidence", "air"])
    sent = {request.service: request.params.get("elevation") for request in rig.server.requests}
    assert (sent["forecast"], sent["ensemble"], sent["air-quality"]) == ("1345", "1345", None)
    assert report.place.elevation == 1345
    assert "1,345 m (4,413 ft). The wind is not lifted" in report.notes[0]


@pytest.mark.parametrize(
    ("kind", "height"),
    [("place/town", "1345"), *(("natural/peak", ele) for ele in ("4413 ft", "14505", "nan", None))],
)
def test_any_other_height_is_left_to_the_service(rig, kind, height):
    rig.faults["nominatim"] = Reply(body=[hit("Top", 9, 9, kind=kind, extratags={"ele": height})])
    assert rig.report("Top").place.elevation is None
    assert "elevation" not in rig.server.sent("forecast")[0].params


@pytest.mark.parametrize(
    ("code", "amount", "hour", "day"),
    [
        (95, 0, "thunder possible", "clear"),
        (95, 4, "thunderstorm", "thunderstorm"),
        (95, None, "thunderstorm", "thunderstorm"),
        (65, 0, "heavy rain", "clear"),
        (65, 9, "heavy rain", "heavy rain"),
    ],
)
def test_a_wet_code_names_the_day_only_if_something_falls(rig, code, amount, hour, day):
    rig.serve_hours(
        "GMT",
        weather_code=lambda time: code if time.hour == 14 else 0,
        precipitation=lambda time: amount if time.hour == 14 else 0,
        cloud_cover=lambda _: 5,
    )
    report = rig.report()
    assert (report.hours[13].condition, report.days[0].condition) == (hour, day)


def test_a_dry_day_of_wet_codes_is_named_by_its_cloud(rig):
    values = {"weather_code": 51, "precipitation": 0, "cloud_cover": 60}
    rig.serve_hours("GMT", **{name: lambda _, v=value: v for name, value in values.items()})
    assert rig.report().days[0].condition == "partly cloudy"
