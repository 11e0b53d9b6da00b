"""Each service's limits are kept, and only where they apply."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import pairwise

import pytest

from tests.support.forecasting import rigged
from tests.support.weather_server import STANDARD_KEY, Reply, refusal
from weather_agent.errors import ServiceError

FAR = "2027-06-12"
ONE_YEAR = {
    "timezone": "GMT",
    "daily": {"time": [day * 86400 for day in range(365)]}
    | {
        name: [1] * 365
        for name in ("temperature_2m_min", "temperature_2m_max", "precipitation_sum")
    },
}


@pytest.fixture
def rig():
    with rigged() as rig:
        yield rig


@pytest.mark.parametrize(
    ("fault", "seconds", "advice"),
    [
        (refusal(429, "Minutely API request limit exceeded."), 60, "in a minute"),
        (refusal(429, "Hourly API request limit exceeded."), 40 * 60, "in 40 minutes"),
        (refusal(429, "Daily API request limit exceeded."), 880 * 60, "in 15 hours"),
        (Reply(503, "", {"Retry-After": 300}), 300, "in 5 minutes"),
        (Reply(429, "", {"Retry-After": "Fri, 25 Dec 2026 09:30:00 GMT"}), 600, "in 10 minutes"),
        (Reply(429, "", {"Retry-After": "Fri Dec 25 09:30:00 2026"}), 600, "in 10 minutes"),
        (Reply(429, "", {"Retry-After": "soon"}), 60, "in a minute"),
        (Reply(429, "", {"Retry-After": "9" * 400}), 86400, "in 24 hours"),
    ],
)
def test_a_service_is_left_alone_for_as_long_as_it_asks(rig, fault, seconds, advice):
    rig.faults["forecast"] = [fault]
    with pytest.raises(ServiceError, match=advice):
        rig.report(when="")
    rig.wait(seconds=seconds - 1)
    rig.configure()
    with pytest.raises(ServiceError, match=f"HTTP {fault.status}.*in a minute"):
        rig.report("Oslo", "")
    assert rig.server.count("forecast") == 1
    rig.wait(seconds=1)
    assert rig.report(when="").hours


def test_the_warnings_feed_is_left_alone_too(rig):
    rig.faults["nws"] = [Reply(429)]
    assert {rig.report(city).warnings.status for city in ("Chicago", "Denver")} == {"unavailable"}
    assert rig.server.count("nws") == 1


def test_the_climate_of_new_places_never_costs_a_forecast(rig):
    rig.use_the_public_hosts()
    rig.report("1, 1", FAR)
    rig.report("2, 2", FAR)
    rig.use_the_public_hosts()
    with pytest.raises(ServiceError, match=r"kept for forecasts\. Try again in a minute"):
        rig.report("3, 3", FAR)
    assert rig.report("3, 3").hours
    assert rig.report("1, 1", FAR).days


@pytest.mark.parametrize(("minutes", "allowed"), [(1, 10), (30, 20)])
def test_the_climate_has_a_budget_for_the_hour_and_the_day(rig, minutes, allowed):
    rig.use_the_public_hosts()
    rig.faults["archive"] = Reply(body=ONE_YEAR)
    for latitude in range(allowed + 2):
        with suppress(ServiceError):
            rig.report(f"{latitude}, 1", FAR)
        rig.wait(minutes=minutes)
    assert rig.server.count("archive") == allowed


def test_a_server_of_ones_own_has_no_budget(rig):
    rig.faults["archive"] = Reply(body=ONE_YEAR)
    assert all(rig.report(f"{latitude}, 1", FAR).days for latitude in range(3))


def test_a_free_host_gets_one_request_at_a_time(rig):
    rig.use_the_public_hosts()
    rig.server.delays["forecast"] = 0.02
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(rig.report, [f"{n}, 10" for n in range(6)]))
    assert rig.server.count("forecast") == 6
    assert all(first.ended <= second.started for first, second in pairwise(rig.server.requests))


@pytest.mark.parametrize(
    ("settings", "periods"),
    [
        ({}, ["tomorrow"] * 10 + ["2025-07-04"]),
        ({"open_meteo_url": None, "open_meteo_api_key": "k"}, ["tomorrow"] * 3),
        ({"open_meteo_url": None}, ["tomorrow", "2025-07-04"]),
    ],
    ids=["own-server", "paid", "two-free-hosts"],
)
def test_other_requests_do_not_wait_for_each_other(rig, settings, periods):
    together = threading.Barrier(len(periods), timeout=10)

    def once_all_have_come(_):
        together.wait()

    rig.configure(**settings)
    rig.faults.update(forecast=once_all_have_come, archive=once_all_have_come)
    with ThreadPoolExecutor(len(periods)) as pool:
        assert all(pool.map(rig.report, [f"{n}, 10" for n in range(len(periods))], periods))


def test_what_a_plan_lacks_is_not_worth_trying_again(rig):
    rig.use_the_public_hosts(open_meteo_api_key=STANDARD_KEY)
    (note,) = rig.report(include=["confidence"]).notes
    assert "plan that your key is for" in note
    assert "again" not in note
