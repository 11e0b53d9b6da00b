"""Warnings outside the US: which source is asked, and what is made of its reply."""

import json
import threading
from datetime import datetime, timedelta

import pytest

from tests.support.forecasting import hit, rigged
from tests.support.recordings import recording
from tests.support.reports import NOW
from tests.support.weather_server import HANG, Reply
from weather_agent.errors import ServiceError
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
        (43.39, -79.79, [("freezing rain warning", "yellow", "03:04")]),  # Burlington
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


def with_info(entry, **fields):
    for info in entry["alert"]["info"]:
        info.update(fields)
    return entry


ODD_ENTRIES = {
    "no-info": {"alert": {"identifier": "x", "status": "Actual", "msgType": "Alert"}},
    "no-alert": {"uuid": "x"},
    "null": None,
    "no-status": {"alert": {"info": None}},
    "garbled-time-elsewhere": with_info(cap("x", ELSEWHERE), expires="soon", onset=7),
    "bare-parameter": with_info(cap("x", ELSEWHERE), parameter=[{}], language=None),
}


@pytest.mark.parametrize("odd", ODD_ENTRIES.values(), ids=ODD_ENTRIES)
def test_an_odd_entry_that_cannot_be_about_here_costs_nothing(rig, odd):
    rig.faults["meteoalarm"] = Reply(body={"warnings": [odd, cap("wind")]})
    london, leeds = (rig.report(place).warnings for place in ("London", "Leeds"))
    assert ([alert.event for alert in london.alerts], london.incomplete) == (["wind"], False)
    assert (leeds.status, leeds.alerts) == ("checked", [])


@pytest.mark.parametrize(
    ("service", "place", "key", "entries"),
    [
        ("meteoalarm", "London", "warnings", [cap("x", "51 -1 52"), cap("wind")]),
        ("brightsky", "Berlin", "alerts", [{"onset": "soon"}, {"event_en": "wind"}]),
        ("nws", "Chicago", "features", [{}, {"properties": {"event": "wind"}}]),
        (
            "eccc",
            "43.65, -79.38",
            "features",
            [
                {"properties": {"alert_name_en": "wind"}, "geometry": shape}
                for shape in ({"type": "Point"}, {"type": "Polygon", "coordinates": [square(1)]})
            ],
        ),
    ],
)
def test_an_unreadable_entry_costs_only_itself(rig, service, place, key, entries):
    rig.faults[service] = Reply(body={key: entries})
    warnings = rig.report(place).warnings
    assert ([alert.event for alert in warnings.alerts], warnings.incomplete) == (["wind"], True)


SNOW = "snow (yellow, above 1800 m, below 3000 m)"
ICE = "ice (yellow, below 800 m)"
WIND = "wind (yellow)"


def between_heights(name, altitude, ceiling):
    area = {"polygon": [AROUND_LONDON], "altitude": altitude, "ceiling": ceiling}
    return with_info(cap(name), area=[area], description=name)


@pytest.mark.parametrize(
    ("ground", "titles"),
    [(400, [ICE, WIND]), (1200, [WIND]), (1750, [SNOW, WIND]), (None, [SNOW, ICE, WIND])],
)
def test_a_warning_holds_only_between_its_heights(rig, ground, titles):
    bands = [("snow", "1800.0", "3000.0"), ("ice", 0, 800), ("wind", 0, 9000)]
    rig.faults["meteoalarm"] = Reply(body={"warnings": [between_heights(*band) for band in bands]})
    rig.faults["forecast"] = lambda sent: Reply(body=rig.server.usual(sent) | {"elevation": ground})
    report = rig.report("London")
    assert ([alert.title for alert in report.warnings.alerts], report.notes) == (titles, [])
    assert [alert.title for alert in rig.forecaster.warnings(rig.locate("London")).alerts] == titles


@pytest.mark.parametrize("language", ["nb", "nb-NO", "nn", "no"])
def test_norways_own_words_serve_both_its_written_standards(rig, language):
    entry = cap("Wind")
    entry["alert"]["info"][0] |= {"language": "no", "event": "Vind"}
    rig.faults["meteoalarm"] = Reply(body={"warnings": [entry]})
    assert rig.report("London", language=language).warnings.alerts[0].event == "Vind"


@pytest.fixture
def slow_feed(rig, stopwatch):
    """Each reply outlasts an answer's wait, and ends when the function given here is called."""
    may_end = threading.Semaphore(0)

    def reply(_):
        stopwatch.seconds += feeds.SECONDS
        may_end.acquire(timeout=10)
        return Reply(body={"warnings": [cap("wind")]})

    def finish():
        may_end.release()
        while rig.forecaster.unfinished_feeds:
            rig.server.closing.wait(0.001)

    rig.faults["meteoalarm"] = reply
    return finish


def test_a_slow_countrys_feed_finishes_for_the_next_question(rig, slow_feed):
    assert rig.report("London").warnings.status == "unavailable"
    assert rig.forecaster.unfinished_feeds == ["GB"]
    slow_feed()
    assert (len(rig.report("London").warnings.alerts), asked(rig)) == (1, ["meteoalarm"])


@pytest.mark.parametrize(("minutes", "status"), [(8, "checked"), (10, "unavailable")])
def test_the_last_feed_serves_meanwhile_within_meteoalarms_delay(rig, slow_feed, minutes, status):
    rig.report("London")
    slow_feed()
    rig.wait(minutes=minutes)
    assert rig.report("London").warnings.status == status
    slow_feed()


def test_a_watch_waits_for_a_source_that_an_answer_gave_up_on(rig, stopwatch):
    alert = Reply(body={"features": [{"properties": {"event": "Flood Warning"}}]})
    rig.faults["nws"] = [stopwatch.taking(feeds.SECONDS, HANG), stopwatch.taking(30, alert)]
    assert rig.report("Chicago").warnings.status == "unavailable"
    assert rig.forecaster.warnings(rig.locate("Chicago")).alerts[0].event == "Flood Warning"


def test_a_failed_forecast_still_gives_the_warning(rig):
    alert = {"event": "Tornado Warning", "senderName": "NWS Chicago", "instruction": "Take cover."}
    alert["ends"] = "2026-12-25T04:00:00-06:00"
    rig.faults["nws"] = Reply(body={"features": [{"properties": alert}]})
    rig.faults["forecast"] = Reply(503)
    with pytest.raises(ServiceError, match="Open-Meteo failed") as failure:
        rig.report("Chicago", "now")
    assert str(failure.value).endswith(
        "OFFICIAL WARNING: Tornado Warning, issued by NWS Chicago, until Fri 04:00 UTC-06:00. "
        "Take cover."
    )
