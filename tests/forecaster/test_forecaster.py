"""The right hours, checked by value against replies that owe nothing to our parser."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest

from tests.support.forecasting import rain_before, rigged, temperature_at
from tests.support.weather_server import Reply, WeatherServer
from weather_agent.basics.deadline import Deadline
from weather_agent.errors import PeriodError, ServiceError
from weather_agent.services.open_meteo import OpenMeteo
from weather_agent.settings import Settings
from weather_agent.weather.units import Units

HOUR = timedelta(hours=1)


@pytest.fixture
def rig():
    with rigged() as rig:
        yield rig


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


@pytest.mark.parametrize(
    ("zone", "now", "when", "first", "count"),
    [
        ("Asia/Tokyo", "2026-12-25T16:00", "tomorrow", "2026-12-27T00:00+09:00", 24),
        ("Pacific/Auckland", "2026-12-25T12:00", "today", "2026-12-26T00:00+13:00", 24),
        ("Pacific/Honolulu", "2026-12-25T05:00", "tomorrow", "2026-12-25T00:00-10:00", 24),
        ("Pacific/Kiritimati", "2026-12-25T11:00", "yesterday", "2026-12-25T00:00+14:00", 24),
        ("Asia/Kolkata", "2026-12-25T18:40", "today", "2026-12-25T23:30+05:30", 25),
        ("Asia/Kathmandu", "2026-12-25T09:00", "tomorrow", "2026-12-25T23:45+05:45", 25),
        ("America/St_Johns", "2026-12-25T09:00", "tomorrow", "2026-12-25T23:30-03:30", 25),
        ("Europe/London", "2027-03-25T09:00", "2027-03-28", "2027-03-28T00:00+00:00", 23),
        ("Europe/London", "2027-03-25T09:00", "2027-03-30", "2027-03-30T00:00+01:00", 24),
        ("Europe/London", "2026-10-22T09:00", "2026-10-25", "2026-10-25T00:00+01:00", 25),
        ("Europe/London", "2026-10-26T09:00", "yesterday", "2026-10-25T00:00+01:00", 25),
        ("America/Santiago", "2026-09-03T15:00", "2026-09-05", "2026-09-05T00:00-04:00", 24),
        ("America/Santiago", "2026-09-03T15:00", "2026-09-06", "2026-09-06T01:00-03:00", 23),
        ("America/Toronto", "2026-12-25T09:00", "2025-03-09", "2025-03-09T00:00-05:00", 23),
        ("America/Toronto", "2026-12-25T09:00", "2025-11-02", "2025-11-02T00:00-04:00", 25),
        ("America/Toronto", "2026-07-01T09:00", "2025-11-02", "2025-11-02T00:00-04:00", 25),
        ("America/Toronto", "2026-12-25T09:00", "1950-07-01", "1950-07-01T00:00-04:00", 24),
    ],
)
def test_each_hour_has_its_own_values(rig, zone, now, when, first, count):
    rig.now = utc(now)
    rig.serve_hours(zone)
    report = rig.report("10, 10", when)
    times = [hour.time for hour in report.hours]
    assert (times[0].isoformat(timespec="minutes"), len(times)) == (first, count)
    assert all(later - earlier == HOUR for earlier, later in pairwise(times))
    assert all(time.utcoffset() == time.astimezone(ZoneInfo(zone)).utcoffset() for time in times)
    assert [hour.temperature for hour in report.hours] == [temperature_at(time) for time in times]
    assert [hour.precipitation for hour in report.hours] == [rain_before(t + HOUR) for t in times]

    (day,) = report.days
    own = [hour for hour in report.hours if hour.time.date() == day.date]
    assert day.low == min(hour.temperature for hour in own)
    assert day.high == max(hour.temperature for hour in own)
    assert day.precipitation == sum(hour.precipitation for hour in own)


def test_what_looks_back_is_moved_and_the_rest_is_not(rig):
    def at_16(value, otherwise=0):
        return lambda time: value if time.hour == 16 else otherwise

    names = ["precipitation", "precipitation_probability", "snowfall", "wind_gusts_10m"]
    rig.serve_hours(
        "GMT", **dict.fromkeys([*names, "wind_speed_10m"], at_16(9)), weather_code=at_16(73, 2)
    )
    before, after = rig.report(when="tomorrow").hours[15:17]
    for hour, amount, wind, condition in (before, 9, 0, "snow"), (after, 0, 9, "partly cloudy"):
        assert {hour.precipitation, hour.precipitation_probability, hour.snowfall} == {amount}
        assert (hour.wind_gusts, hour.wind_speed, hour.condition) == (amount, wind, condition)


def test_a_missing_value_is_never_zero(rig):
    rig.serve_hours("GMT", precipitation=lambda time: None if time.hour == 12 else 0.0)
    report = rig.report()
    assert (report.hours[11].precipitation, report.hours[11].humidity) == (None, None)
    assert (report.days[0].precipitation, report.days[0].condition) == (None, None)


def test_a_last_day_of_nulls_is_a_note_or_alone_an_error(rig):
    def until_the_9th(time):
        return 1.0 if time < utc("2027-01-09") else None

    rig.serve_hours("GMT", temperature_2m=until_the_9th, precipitation=lambda _: None)
    report = rig.report(when="2026-12-25/2027-01-09")
    assert [day.high for day in report.days] == [1.0] * 15 + [None]
    assert "9 January 2027" in report.notes[0]
    with pytest.raises(ServiceError, match="no data"):
        rig.report(when="2027-01-09")


def test_the_days_of_a_short_period_are_whole(rig):
    rig.serve_hours("GMT")
    report = rig.report(when="tomorrow at 5pm")
    assert [hour.time.hour for hour in report.hours] == [17]
    assert (report.days[0].low, report.days[0].high) == (26.0, 26.23)


def test_current_conditions_come_only_with_the_present(rig):
    assert rig.report(when="now").current.time == utc("2026-12-25T09:15")
    assert rig.report(when="tomorrow").current is None


def test_stale_current_conditions_are_this_hours_forecast(rig):
    rig.report()
    rig.wait(hours=5)
    rig.faults["forecast"] = Reply(500)
    report = rig.report(when="now")
    assert report.current == report.hours[0]


@pytest.mark.parametrize(
    ("now", "light"), [("2026-12-25T09:00", False), ("2026-06-21T09:00", True)]
)
def test_the_polar_sun_neither_rises_nor_sets(rig, now, light):
    rig.now = utc(now)
    report = rig.report("Longyearbyen")
    assert (report.days[0].sunrise, report.days[0].sunset) == (None, None)
    assert {hour.daylight for hour in report.hours} == {light}


def test_daylight_and_first_light(rig):
    report = rig.report("London")
    assert [hour.time.hour for hour in report.hours if hour.daylight] == list(range(8, 16))
    assert abs(report.days[0].first_light - utc("2026-12-26T07:25")) <= timedelta(minutes=2)


def test_a_sunset_after_midnight_belongs_to_the_day_before(rig):
    rig.now = utc("2026-06-20T09:00")
    (day,) = rig.report("Reykjavik").days
    assert (day.sunrise.date(), day.sunset.date()) == (date(2026, 6, 21), date(2026, 6, 22))


def test_a_sunrise_filed_under_the_wrong_date_is_put_right(rig):
    right = rig.report("Apia").days

    def a_day_off(request):
        body = rig.server.usual(request)
        for name in ("sunrise", "sunset"):
            body["daily"][name] = [*body["daily"][name][1:], None]
        return Reply(body=body)

    rig.wait(minutes=16)
    rig.faults["forecast"] = a_day_off
    assert rig.report("Apia").days == right


def test_a_zone_newer_than_our_tzdata_keeps_its_offset(rig):
    rig.faults["forecast"] = lambda sent: Reply(
        body=rig.server.usual(sent) | {"timezone": "Asia/New"}
    )
    assert rig.report("Tokyo").start.isoformat() == "2026-12-26T00:00:00+09:00"


def test_one_metric_request_serves_every_period_and_unit_for_15_minutes(rig):
    rig.configure(warnings_url="off")
    metric = rig.report()
    rig.wait(minutes=14)
    for when in ("", "yesterday", "tonight", "2026-12-25/2027-01-09"):
        assert rig.report(when=when).source == "forecast"
    imperial = rig.report(units=Units().changed("imperial"))
    assert imperial.days[0].high == round(metric.days[0].high * 1.8 + 32, 1)
    assert [sent.service for sent in rig.server.requests] == ["nominatim", "forecast"]
    assert len({sent.port for sent in rig.server.requests}) == 1
    rig.wait(minutes=2)
    assert rig.report().fetched_at == rig.now


@pytest.mark.parametrize(("place", "now"), [("London", "23:55"), ("Tokyo", "14:55")])
def test_a_forecast_from_before_midnight_is_a_day_short_after_it(rig, place, now):
    rig.now = utc(f"2026-12-25T{now}")
    rig.report(place)
    rig.wait(minutes=8)
    assert len(rig.report(place, "2027-01-10").hours) == 24
    rig.wait(minutes=8)
    rig.report(place)
    assert rig.server.count("forecast") == 2


def test_a_clock_set_back_does_not_make_the_cache_fresh(rig):
    rig.report()
    rig.wait(hours=-2)
    assert rig.report().fetched_at == rig.now


def test_another_service_has_another_cache(rig):
    rig.report()
    with WeatherServer(clock=lambda: rig.now) as other:
        rig.configure(open_meteo_url=other.url, nominatim_url=other.url)
        rig.report()
    assert [sent.service for sent in other.requests] == ["nominatim", "forecast"]


@pytest.mark.parametrize("when", ["the day the music died", "1939-12-31", "2020-01-01/2024-01-01"])
def test_a_period_that_cannot_be_had_costs_no_request(rig, when):
    with pytest.raises(PeriodError):
        rig.report(when=when)
    assert not rig.server.requests


def test_a_report_joins_the_requests_that_warming_began(rig):
    rig.server.delays.update(nominatim=0.05, forecast=0.05, nws=0.05)
    with ThreadPoolExecutor() as pool:
        pool.submit(rig.forecaster.warm, "Chicago", Deadline.after(30))
        assert rig.report("Chicago").warnings.status == "checked"
    assert sorted(sent.service for sent in rig.server.requests) == ["forecast", "nominatim", "nws"]


def test_warming_fills_the_caches_and_keeps_its_failures_to_itself(rig):
    rig.forecaster.warm("?", Deadline.after(30))
    rig.forecaster.warm("Chicago", Deadline.after(30))
    rig.server.requests.clear()
    assert rig.report("Chicago").hours
    assert not rig.server.requests


def test_the_key_goes_in_a_header_to_open_meteo_alone(rig):
    rig.configure(open_meteo_api_key="s3cret")
    rig.report("Chicago")
    keys = {sent.service: sent.headers.get("X-Api-Key") for sent in rig.server.requests}
    assert keys == {"nominatim": None, "nws": None, "forecast": "s3cret"}
    assert "s3cret" not in str([sent.params for sent in rig.server.requests])


def test_the_key_does_not_follow_a_redirect(rig):
    rig.configure(open_meteo_api_key="s3cret")
    rig.faults["forecast"] = Reply(302, headers={"Location": f"{rig.server.url}/elsewhere"})
    with pytest.raises(ServiceError, match="HTTP 302"):
        rig.report()
    assert rig.server.count("elsewhere") == 0


@pytest.mark.parametrize(("key", "host"), [(None, "archive-api"), ("k", "customer-archive-api")])
def test_a_key_selects_the_paid_hosts(key, host):
    service = OpenMeteo(Settings(open_meteo_api_key=key), http=None, cache=None)
    assert service.address("archive") == f"https://{host}.open-meteo.com/v1/archive"


def test_importing_the_forecaster_leaves_the_slow_libraries_alone():
    code = (
        "import sys, weather_agent.forecaster.forecaster, weather_agent.places.gazetteer as g;"
        "g.regions(); print(*{'requests', 'geopy', 'holidays'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""
