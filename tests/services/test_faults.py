"""The geocoder and the weather service going wrong: each fault is survived, or named."""

import pytest

from tests.support.forecasting import rigged
from tests.support.weather_server import DROP, HANG, Reply, refusal
from weather_agent.basics.deadline import Deadline
from weather_agent.errors import CancelledError, ServiceError
from weather_agent.services import http


@pytest.fixture
def rig():
    with rigged() as rig:
        yield rig


@pytest.fixture
def timed(stopwatch):
    """A fault as it plays out: one that never ends uses up more than any one service is given."""

    def timed(fault):
        endless = fault is HANG or getattr(fault, "drip", False)
        return stopwatch.taking(16, fault) if endless else fault

    return timed


ALL_NULLS = {
    "timezone": "Europe/London",
    "hourly": {"time": [1798243200, 1798246800], "temperature_2m": [None, None]},
    "daily": {"time": [1798243200], "sunrise": [1798272000], "sunset": [1798300800]},
}
GEOCODER_FAULTS = {
    "geocoder-403": (Reply(403, "<html>Access blocked</html>"), r"refused access \(HTTP 403\)"),
    "geocoder-429": (Reply(429, "<html>Slow</html>", {"Retry-After": 7}), r"limiting.*HTTP 429"),
    "geocoder-hang": (HANG, "Nominatim timed out"),
    "geocoder-html": (Reply(200, "<html>Hotel wifi</html>"), "a web page"),
    "geocoder-not-a-list": (Reply(200, {}), "a form that I do not know"),
    "geocoder-junk-hits": (Reply(200, [7, "x"]), "a form that I do not know"),
}
WEATHER_FAULTS = {
    "open-meteo-429": (refusal(429, "Daily limit exceeded."), "HTTP 429.*Daily limit exceeded"),
    "open-meteo-500": (refusal(500, "Out of order"), "HTTP 500.*Out of order"),
    "open-meteo-html": (Reply(200, "<!doctype html><p>Log in"), "a web page, not valid JSON"),
    "open-meteo-cut-off-json": (Reply(200, '{"hourly":{"time":[17Unexpected error'), "cut-off"),
    "open-meteo-hang": (HANG, "Open-Meteo timed out"),
    "open-meteo-all-nulls": (Reply(200, ALL_NULLS), "no data"),
    "open-meteo-drip": (Reply(200, "{", drip=True), "timed out"),
    "open-meteo-short-body": (Reply(200, "{", {"Content-Length": 99}), "cut off"),
    "open-meteo-empty": (Reply(200, ""), "not valid JSON"),
    "open-meteo-dropped": (DROP, "could not be reached.*--demo"),
    "open-meteo-ragged": (Reply(200, {"hourly": {"time": [0], "uv_index": []}}), "a form"),
    "open-meteo-words": (Reply(200, {"hourly": {"time": [0], "uv_index": ["x"]}}), "a form"),
}


def each(faults):
    return pytest.mark.parametrize(("fault", "cause"), faults.values(), ids=faults)


@each(GEOCODER_FAULTS)
def test_the_second_geocoder_takes_over(rig, timed, fault, cause):
    rig.faults["nominatim"] = timed(fault)
    report = rig.report("Tokyo")
    assert (report.place.name, len(report.hours)) == ("Tokyo, Japan", 24)
    assert "GeoNames" in report.notes[0]
    assert rig.server.count("nominatim") == 1


@each(GEOCODER_FAULTS)
@pytest.mark.parametrize("second", [Reply(503), Reply(200, {})], ids=["down", "no-match"])
def test_a_geocoder_outage_is_named_and_is_never_no_such_place(rig, timed, fault, cause, second):
    rig.faults.update(nominatim=timed(fault), geocoding=second)
    with pytest.raises(ServiceError, match=cause):
        rig.report("Tokyo")


def test_geocoder_slow_by_a_second_and_a_half_is_waited_for(rig, stopwatch):
    rig.faults["nominatim"] = stopwatch.taking(1.5)
    assert rig.locate("Tokyo").name == "Tokyo, Japan"
    assert [request.service for request in rig.server.requests] == ["nominatim"]


@each(WEATHER_FAULTS)
def test_a_weather_fault_is_named(rig, timed, fault, cause):
    rig.faults["forecast"] = timed(fault)
    with pytest.raises(ServiceError, match=cause) as raised:
        rig.report()
    assert "127.0.0.1" not in str(raised.value)
    assert rig.server.count("forecast") <= 2


@each(WEATHER_FAULTS)
def test_older_weather_is_served_as_stale(rig, timed, fault, cause):
    fresh = rig.report()
    rig.wait(hours=3)
    rig.faults["forecast"] = timed(fault)
    stale = rig.report()
    assert (fresh.stale, stale.stale) == (False, True)
    assert (stale.fetched_at, stale.hours) == (fresh.fetched_at, fresh.hours)
    assert stale.fetched_at < rig.now


def test_days_old_weather_is_not_served(rig):
    rig.report()
    rig.wait(days=4)
    rig.faults["forecast"] = Reply(500)
    with pytest.raises(ServiceError, match="HTTP 500"):
        rig.report()


def test_a_fault_is_not_cached(rig):
    rig.faults["forecast"] = [Reply(200, ALL_NULLS)]
    with pytest.raises(ServiceError):
        rig.report()
    assert len(rig.report().hours) == 24


@pytest.mark.parametrize(
    "fault", [Reply(503), Reply(200, "{"), DROP, refusal(429, "Too many concurrent requests")]
)
def test_a_passing_fault_is_retried(rig, fault):
    rig.faults["forecast"] = [fault]
    assert len(rig.report().hours) == 24
    assert rig.server.count("forecast") == 2


@pytest.mark.parametrize("fault", [refusal(429, "Minutely limit"), refusal(400, "Bad date")])
def test_a_refusal_is_not_retried(rig, fault):
    rig.faults["forecast"] = [fault]
    with pytest.raises(ServiceError):
        rig.report()
    assert rig.server.count("forecast") == 1


def test_no_service_is_given_all_of_the_time():
    deadline = Deadline.after(300)
    with http.time_limit("A service", deadline, 1000) as limit:
        assert deadline.expires - limit.expires > 90


def test_cancelling_ends_a_hang(rig):
    deadline = Deadline.after(30)
    rig.faults["nominatim"] = lambda _: deadline.cancelled.set() or HANG
    with pytest.raises(CancelledError):
        rig.forecaster.locate("Tokyo", deadline)
    assert rig.server.count("geocoding") == 0


def test_no_network_suggests_the_demo(rig):
    rig.faults.update(nominatim=DROP, geocoding=DROP)
    with pytest.raises(ServiceError, match="--demo"):
        rig.report("Tokyo")


def test_an_endless_reply_is_refused(rig, monkeypatch):
    monkeypatch.setattr(http, "MAX_BYTES", 1000)
    with pytest.raises(ServiceError, match="too large"):
        rig.report("1, 2")


def test_a_reason_is_shown_without_escapes_or_our_key(rig):
    rig.configure(open_meteo_api_key="s3cret")
    rig.faults["forecast"] = refusal(400, "\x1b[31mKey s3cret\nis invalid.")
    with pytest.raises(ServiceError, match=r"\(HTTP 400\): Key \[hidden\] is invalid\.$"):
        rig.report()
