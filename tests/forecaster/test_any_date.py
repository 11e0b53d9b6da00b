"""The archive, the climate, ranges that cross between them, and the search for a good time."""

from datetime import UTC, date, datetime, timedelta
from itertools import pairwise

import pytest

from tests.support.forecasting import METRIC, rigged
from tests.support.weather_server import HANG, Reply
from weather_agent.basics.deadline import Deadline
from weather_agent.errors import InputError, PeriodError
from weather_agent.weather.limits import Limits
from weather_agent.weather.units import Units


@pytest.fixture
def rig():
    with rigged() as rig:
        yield rig


def thirty_years(request):
    """Each year is a degree warmer than the last, and it rains in one year out of three."""
    first, last = (date.fromisoformat(request.params[f"{end}_date"]) for end in ("start", "end"))
    days = [first + timedelta(days=count) for count in range((last - first).days + 1)]
    daily = {
        "time": [(day - date(1970, 1, 1)).days * 86400 - 3600 for day in days],
        "temperature_2m_min": [day.year - first.year for day in days],
        "temperature_2m_max": [day.year - first.year + day.month for day in days],
        "precipitation_sum": [0.9 if day.year % 3 else 1.0 for day in days],
    }
    return Reply(body={"timezone": "Europe/Rome", "utc_offset_seconds": 3600, "daily": daily})


def test_a_past_date_needs_only_the_archive(rig):
    report = rig.report("Toronto", "2025-07-04")
    assert (report.source, report.warnings, report.current) == ("archive", None, None)
    assert (report.hours[0].precipitation_probability, len(report.hours)) == (None, 24)
    rig.wait(days=20)
    rig.report("Toronto", "2025-07-04")
    assert [sent.service for sent in rig.server.requests] == ["nominatim", "archive"]


@pytest.mark.parametrize(("place", "when"), [("Auckland", "yesterday"), ("Sydney", "1940-01-01")])
def test_the_archive_serves_its_first_and_last_days_with_the_forecast_down(rig, place, when):
    rig.now = datetime(2026, 12, 25, 13, tzinfo=UTC)
    rig.faults["forecast"] = Reply(429)
    report = rig.report(place, when)
    assert (report.source, report.days[0].high is not None) == ("archive", True)
    assert rig.server.count("forecast") <= 1


def test_a_far_date_gets_the_climate_once_and_says_so(rig):
    rig.faults.update(archive=thirty_years, forecast=Reply(500))
    report = rig.report("Rome", "12 June 2027 at 4pm")
    (day,) = report.days
    assert (report.source, report.hours, report.warnings) == ("climate", [], None)
    assert (day.low, day.high, day.precipitation, day.condition) == (14.5, 20.5, None, None)
    assert day.climate.model_dump() == {
        "first_year": 1996,
        "last_year": 2025,
        "low_range": (2.9, 26.1),
        "high_range": (8.9, 32.1),
        "wet_days": 150,
        "days_counted": 450,
        "wet_share": 33,
        "typical_low": 14.5,
        "typical_high": 20.5,
        "mean_precipitation": 0.93,
    }
    assert "1996–2025" in report.notes[0]
    assert "will reach it from 28 May 2027" in report.notes[0]
    assert day.sunrise.isoformat().startswith("2027-06-12T05:3")

    rig.wait(days=400)
    assert rig.report("41.9, 12.4833", "29 February 2028").days[0].climate.last_year == 2025
    assert rig.server.count("archive") == 1


@pytest.mark.parametrize("when", ["tomorrow", "2026-12-10/2026-12-12"])
def test_real_days_keep_their_values_and_gain_what_is_usual(rig, when):
    imperial = Units().changed("imperial")
    plain = rig.report("Rome", when, units=imperial)
    rig.faults["archive"] = thirty_years
    report = rig.report("Rome", when, units=imperial, include=["normal"])
    assert [day.model_copy(update={"climate": None}) for day in report.days] == plain.days
    usual = {(day.climate.typical_low, day.climate.mean_precipitation) for day in report.days}
    assert (usual, report.notes) == ({(58.1, 0.037)}, [])


def test_chosen_years_are_cached_apart_and_count_against_the_budget(rig):
    rig.use_the_public_hosts()
    rig.faults["archive"] = thirty_years
    for years in [(1991, 2020), None, (1991, 2020)]:
        usual = rig.report(include=["normal"], years=years).days[0].climate
        assert (usual.first_year, usual.last_year) == (years or (1996, 2025))
    assert rig.report(when="2027-06-12", years=(1991, 2020)).days[0].climate.last_year == 2020
    assert "allowance" in rig.report(include=["normal"], years=(1961, 1990)).notes[0]
    assert rig.server.count("archive") == 2


@pytest.mark.parametrize(
    "years", [(1939, 1960), (2000, 2026), (2020, 1991), (1990, 2020), ("1991", "2020"), (1991,)]
)
def test_other_years_are_refused_before_any_request(rig, years):
    with pytest.raises(InputError, match="30 years from 1940 to 2025"):
        rig.report(include=["normal"], years=years)
    assert rig.server.requests == []


@pytest.mark.parametrize("hangs", [False, True])
def test_what_is_usual_never_costs_the_forecast(rig, stopwatch, hangs):
    rig.report()
    rig.faults["archive"] = stopwatch.taking(30, HANG) if hangs else Reply(500)
    report = rig.report(include=["normal"])
    assert (len(report.hours), report.days[0].climate) == (24, None)
    assert "could not be fetched" in report.notes[0]


def test_the_climate_is_from_one_model_throughout(rig):
    rig.report("Rome", "2027-06-12")
    assert rig.server.sent("archive")[0].params["models"] == "era5_seamless"


def test_the_archives_gusts_are_instants(rig):
    rig.serve_hours("GMT", wind_gusts_10m=lambda time: time.hour)
    assert rig.report(when="2025-07-04 at 3pm").hours[0].wind_gusts == 15


def test_a_range_is_stitched_from_all_three_and_summarised(rig):
    report = rig.report(when="2026-12-20/2027-01-12")
    sources = ["archive"] * 4 + ["forecast"] * 17 + ["climate"] * 3
    assert [day.source for day in report.days] == sources
    assert all(day.high is not None for day in report.days)
    assert (report.source, report.hours) == ("archive", [])


def test_hours_run_on_across_a_seam(rig):
    rig.serve_hours("Asia/Kolkata")
    hours = rig.report(when="2026-12-22/2026-12-25").hours
    assert len(hours) == 4 * 24 + 1
    assert all(b.time - a.time == timedelta(hours=1) for a, b in pairwise(hours))
    assert None not in [hour.precipitation for hour in hours]


@pytest.mark.parametrize("when", ["2026-12-22/2026-12-26", "2027-01-07/2027-01-12"])
def test_an_archive_that_is_down_never_costs_the_forecast(rig, when):
    rig.faults["archive"] = Reply(429)
    report = rig.report(when=when)
    assert [day.source for day in report.days] == ["forecast"] * 3
    assert "leave out" in report.notes[0]
    assert "HTTP 429" in report.notes[0]


def windows(rig, when, units=METRIC, duration=None, **limits):
    return rig.forecaster.windows(
        "London",
        when,
        limits=Limits(**limits),
        activity=None,
        duration=duration,
        units=units,
        deadline=Deadline.after(30),
    )


def test_a_search_looks_past_the_period_but_reports_only_the_period(rig):
    rain = datetime(2026, 12, 27, 3, tzinfo=UTC)  # so it falls from 02:00
    rig.serve_hours("GMT", precipitation=lambda time: float(time == rain))
    report = windows(rig, "tomorrow", dry=True, dry_hours_after=6)
    assert [(found.start.hour, found.end.hour) for found in report.search.windows] == [(0, 20)]
    assert len(report.hours) == 24


def test_limits_are_in_the_users_units(rig):
    rig.serve_hours("GMT", temperature_2m=lambda time: -5 if time.hour < 4 else 0)
    report = windows(rig, "tomorrow", Units().changed("imperial"), max_temperature=28)
    assert (report.search.matching_hours, report.search.windows[0].low) == (4, 23)


@pytest.mark.parametrize(("minute", "first"), [(10, 9), (50, 10)])
def test_no_window_is_offered_in_the_past(rig, minute, first):
    rig.now = rig.now.replace(minute=minute)
    rig.serve_hours("GMT", precipitation=lambda _: 0, temperature_2m=lambda _: 20)
    report = windows(rig, "today", duration=1, dry=True)
    assert report.search.windows[0].start.hour == first


def test_a_search_needs_hours(rig):
    with pytest.raises(PeriodError, match="hourly forecast"):
        windows(rig, "2027-06-12", dry=True)
    assert rig.server.count("archive") == 0
