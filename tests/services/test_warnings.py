"""Warnings outside the US: which source is asked, and what is made of its reply."""

import json
from datetime import datetime, timedelta

import pytest

from tests.support.forecasting import hit, rigged
from tests.support.recordings import recording
from tests.support.reports import NOW
from tests.support.weather_server import HANG, Reply
from weather_agent.services.warnings import feeds
from weather_agent.wording import warning_lines

FEEDS = {"eccc": "Toronto", "brightsky": "Berlin", "meteoalarm": "London"}
AROUND_LONDON = "51,-1 52,-1 52,1 51,1 51,-1"
ELSEWHERE = "-1,51 -1,52 1,52 1,51 -1,51"  # the same, were the longitude read first


@pytest.fixture
def rig():
    with rigged() as rig:
        yield rig


def asked(rig):
    return [sent.service for sent in rig.server.requests if sent.service in FEEDS]


def replay(rig, service, name, now):
    rig.now = datetime.fromisoformat(now)
    rig.faults[service] = Reply(body=json.loads(recording(f"{service}/{name}.json")))
    return rig.faults[service].body


@pytest.mark.parametrize(
    ("place", "service"),
    [
        *((place, service) for service, place in FEEDS.items()),
        ("Oslo", "meteoalarm"),
        ("43.65, -79.38", "eccc"),
        ("49.28, -123.12", "eccc"),
        ("48.14, 11.58", "brightsky"),
        ("54.6, -5.93", "meteoalarm"),
        ("47.37, 8.54", "meteoalarm"),
    ],
)
def test_a_place_is_checked_by_its_countrys_source(rig, place, service):
    warnings = rig.report(place).warnings
    assert (warnings.status, warnings.alerts, asked(rig)) == ("checked", [], [service])


@pytest.mark.parametrize(
    "place",
    [
        "Amsterdam",
        "48.58, 7.79",  # Strasbourg
        "47.69, 8.69",  # Büsingen, German inside Switzerland
        "47.14, 9.52",  # Vaduz
        "54.95, -7.73",  # Letterkenny
        "54.15, -4.48",  # the Isle of Man
        "56.03, 12.61",  # Helsingør
        "42.89, -78.88",  # Buffalo
        "48.98, -123.07",  # Point Roberts
        "46.78, -56.18",  # Saint-Pierre
    ],
)
def test_no_place_gets_a_neighbours_all_clear(rig, place):
    rig.faults["nws"] = Reply(400, {"detail": "out of bounds"})
    assert (rig.report(place).warnings.status, asked(rig)) == ("not_covered", [])


def test_off_leaves_only_the_nws(rig):
    rig.configure(warnings_url="off")
    assert [rig.report(p).warnings.status for p in ("Berlin", "Chicago")] == [
        "not_covered",
        "checked",
    ]
    assert [name for name in rig.forecaster.probes() if "warnings" in name] == ["NWS warnings"]


@pytest.mark.parametrize("service", FEEDS)
@pytest.mark.parametrize(
    "fault", [Reply(500), Reply(404, {"detail": "Not Found"}), Reply(body={}), HANG]
)
def test_a_failing_feed_costs_only_the_warnings(rig, stopwatch, service, fault):
    rig.faults[service] = stopwatch.taking(feeds.SECONDS, HANG) if fault is HANG else fault
    report = rig.report(FEEDS[service])
    assert (report.warnings.status, len(report.hours)) == ("unavailable", 24)


def test_bright_sky_has_the_last_word_on_what_it_covers(rig):
    rig.faults["brightsky"] = Reply(404, {"detail": "Requested position is not covered"})
    assert rig.report("Berlin").warnings.status == "not_covered"


def test_bright_sky_leaves_drills_and_all_clears_to_us(rig):
    alerts = [{"event_de": "FROST"}, {"status": "test"}, {"response_type": "allclear"}]
    rig.faults["brightsky"] = Reply(body={"alerts": alerts})
    assert [alert.event for alert in rig.report("Berlin").warnings.alerts] == ["FROST"]


def test_bright_skys_recording(rig):
    reply = replay(rig, "brightsky", "berlin_frost_2026-03-06", "2026-03-06T12:00Z")
    (alert,) = rig.report("Berlin", "tonight").warnings.alerts
    assert (alert.event, alert.severity, alert.issuer) == (
        "frost",
        "Minor",
        "Deutscher Wetterdienst",
    )
    assert [f"{at:%d %H:%M}" for at in (alert.issued, alert.start, alert.end)] == [
        "06 12:37",
        "07 01:00",
        "07 09:00",
    ]
    assert alert.description == reply["alerts"][0]["description_en"]
    assert rig.report("Berlin", "tonight", language="de-AT").warnings.alerts[0].event == "FROST"
    assert "Wetterdienst: see https://www.dwd.de" in rig.report("Berlin", "now").notes[0]


@pytest.mark.parametrize(
    ("latitude", "longitude", "found"),
    [
        (43.39, -79.79, [("freezing rain warning", "yellow", "01:00")]),  # Burlington
        (43.16, -79.24, [("special weather statement", None, "09:00")]),  # St. Catharines
        (43.65, -79.38, []),  # Toronto
    ],
)
def test_ecccs_recording(rig, latitude, longitude, found):
    replay(rig, "eccc", "toronto_area_2026-03-05_trimmed", "2026-03-06T02:03Z")
    town = hit("Town", latitude, longitude, address={"country_code": "ca"})
    rig.faults["nominatim"] = Reply(body=[town])
    warnings = rig.report("Town", "").warnings
    assert warnings.status == "checked"
    assert [(a.event, a.colour, f"{a.end:%H:%M}") for a in warnings.alerts] == found


def square(size):
    return [[-79.38 + x * size, 43.65 + y * size] for x, y in [(-1, -1), (1, -1), (1, 1), (-1, 1)]]


@pytest.mark.parametrize(
    ("state", "polygons", "matched", "status", "count"),
    [
        ("issued", [[square(1), square(0.5)], [square(0.1)]], 1, "checked", 1),
        ("issued", [[square(1), square(0.5)]], 1, "checked", 0),
        ("ended", [[square(1)]], 1, "checked", 0),
        ("ended", [[square(1)]], 2, "unavailable", 0),
        ("issued", None, 1, "unavailable", 0),
    ],
    ids=["island", "hole", "ended", "cut-short", "unmapped"],
)
def test_ecccs_areas(rig, state, polygons, matched, status, count):
    geometry = polygons and {"type": "MultiPolygon", "coordinates": polygons}
    features = [{"properties": {"status_en": state}, "geometry": geometry}]
    counts = {"numberMatched": matched, "numberReturned": 1}
    rig.faults["eccc"] = Reply(body={"features": features} | counts)
    warnings = rig.report("43.65, -79.38").warnings
    assert (warnings.status, len(warnings.alerts)) == (status, count)


def test_meteoalarms_recording(rig):
    """It is the Dutch feed, which has no polygons, served in place of the British one."""
    reply = replay(rig, "meteoalarm", "netherlands_green_2026-03-02", "2026-03-06T12:00Z")
    warnings = rig.report("London").warnings
    assert (warnings.status, warnings.alerts) == ("checked", [])
    rig.faults["meteoalarm"] = Reply(body=json.dumps(reply).replace("1; green", "2; yellow"))
    rig.wait(minutes=2)
    assert rig.report("London").warnings.status == "unavailable"


def cap(name, polygon=AROUND_LONDON, level=2, hours=30, **message):
    info = {
        "senderName": "Met Office",
        "expires": (NOW + timedelta(hours=hours)).isoformat(),
        "parameter": [{"valueName": "awareness_level", "value": f"{level}; any; Any"}],
        "area": [{"areaDesc": "London"} | ({"polygon": [polygon]} if polygon else {})],
    }
    infos = [
        info | {"language": "cy", "event": "Gwynt"},
        info | {"language": "en-GB", "event": name},
    ]
    usual = {"identifier": name, "status": "Actual", "msgType": "Alert", "sent": NOW.isoformat()}
    return {"alert": usual | {"info": infos} | message}


REPLACES = {"references": "office,wind,2026-12-24T00:00:00Z"}


@pytest.mark.parametrize(
    ("entries", "status", "events"),
    [
        ([cap("wind"), cap("wind"), cap("snow", level=4)], "checked", ["snow", "wind"]),
        ([cap("wind", ELSEWHERE), cap("calm", level=1), cap("x", status="Test")], "checked", []),
        ([cap("wind"), cap("gale", **REPLACES)], "checked", ["gale"]),
        ([cap("wind"), cap("off", msgType="Cancel", **REPLACES)], "checked", []),
        ([cap("over", None, hours=-1)], "checked", []),
        ([cap("unmapped", None)], "unavailable", []),
        ([cap("unmapped", None), cap("wind")], "checked", ["wind"]),
        ([cap("unmapped", None), cap("only today", hours=2)], "unavailable", []),
        ([cap("broken", "51 -1 52")], "unavailable", []),
    ],
)
def test_meteoalarms_messages(rig, entries, status, events):
    rig.faults["meteoalarm"] = Reply(body={"warnings": entries})
    warnings = rig.report("London").warnings
    assert (warnings.status, [alert.event for alert in warnings.alerts]) == (status, events)


def test_one_feed_serves_a_country_for_a_minute(rig):
    rig.faults["meteoalarm"] = Reply(body={"warnings": [cap("wind")]})
    assert [len(rig.report(place).warnings.alerts) for place in ("London", "Leeds")] == [1, 0]
    assert rig.report("London", language="cy").warnings.alerts[0].event == "Gwynt"
    rig.wait(minutes=1)
    rig.report("London")
    assert asked(rig) == ["meteoalarm"] * 2


def test_what_meteoalarms_terms_ask_for_is_shown(rig):
    open_ended = cap("Wind", level=3)
    del open_ended["alert"]["info"][1]["expires"]
    rig.faults["meteoalarm"] = Reply(body={"warnings": [open_ended, cap("unmapped", None)]})
    (entry,) = warning_lines(rig.report("London"))
    assert entry.splitlines() == [
        "Wind (orange), issued by Met Office, until further notice "
        "(EUMETNET – MeteoAlarm, checked 09:20).",
        "Issued Fri 25 Dec 09:20.",
        "There may be other warnings, which could not be checked.",
        "https://www.meteoalarm.org",
        feeds.MeteoAlarm.disclaimer,
    ]
