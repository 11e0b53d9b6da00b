"""The ensemble, the air, the sea and official warnings. None of them may cost the forecast."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.support.forecasting import hours_reply, rigged
from tests.support.weather_server import HANG, Reply
from weather_agent.services.warnings import feeds


@pytest.fixture
def rig():
    with rigged() as rig:
        yield rig


def serve(rig, service, **variables):
    rig.faults[service] = lambda sent: Reply(
        body=hours_reply(sent.params, rig.now, "GMT", variables)
    )


def test_confidence_counts_members_wet_at_any_time_in_the_period(rig):
    def rain(day, hour):
        return lambda time: 0.3 * ((time.day, time.hour) == (day, hour))

    serve(
        rig,
        "ensemble",
        precipitation=rain(26, 5),
        precipitation_member01=rain(27, 0),  # falls in the period's last hour
        precipitation_member02=rain(26, 0),  # falls just before it
        precipitation_member03=lambda _: 0,
        precipitation_member04=lambda _: None,
        temperature_2m=lambda time: time.hour,
        temperature_2m_member01=lambda time: time.hour + 10,
    )
    assert rig.report(include=["confidence"]).confidence.model_dump() == {
        "members": 4,
        "wet_members": 2,
        "wet_share": 50,
        "low_range": (1, 9),
        "high_range": (24, 32),
    }


@pytest.mark.parametrize(
    ("place", "scale", "index"), [("Madrid", "European AQI", 20), ("Tokyo", "US AQI", 55)]
)
def test_the_air_is_on_the_local_scale(rig, place, scale, index):
    values = {"european_aqi": 20, "us_aqi": 55, "birch_pollen": 7, "olive_pollen": 0}
    serve(
        rig, "air-quality", **{name: lambda _, value=value: value for name, value in values.items()}
    )
    air = rig.report(place, include=["air"]).air
    assert (air.scale, air.hours[0].index, air.hours[0].pollen) == (scale, index, {"birch": 7})


def test_the_sea_has_the_periods_hours(rig):
    report = rig.report("Lisbon", include=["sea"])
    assert [row.time for row in report.sea] == [hour.time for hour in report.hours]
    assert None not in report.sea[0].model_dump().values()


@pytest.mark.parametrize(
    "fault", [None, Reply(400, {"reason": "No data is available for this location"})]
)
def test_inland_there_is_no_sea(rig, fault):
    rig.faults["marine"] = fault
    report = rig.report("Vienna", include=["sea"])
    assert report.sea is None
    assert "inland" in report.notes[0]


@pytest.mark.parametrize(
    ("extra", "when", "note"),
    [
        ("air", "2027-01-05", "no air-quality data"),
        ("air", "2001-01-05", "no air-quality data"),
        ("air", "2026-12-28/2027-01-02", "only part of the period"),
        ("confidence", "2026-12-01", "no ensemble forecast"),
        ("sea", "2026-10-01/2026-11-30", "16 days or fewer"),
    ],
)
def test_out_of_range_is_said(rig, extra, when, note):
    assert note in rig.report(when=when, include=[extra]).notes[0]


def test_extras_that_fail_are_notes(rig):
    rig.faults.update(
        {"ensemble": Reply(403), "air-quality": Reply(200, "<html>"), "marine": Reply(500)}
    )
    report = rig.report(include=["confidence", "air", "sea"])
    assert (len(report.hours), report.confidence, report.air, report.sea) == (24, None, None, None)
    assert ["could not be fetched" in note for note in report.notes] == [True] * 3


def test_extras_that_use_up_the_time_are_notes(rig, stopwatch):
    rig.report()
    hang = stopwatch.taking(30, HANG)
    rig.faults.update(dict.fromkeys(["ensemble", "air-quality", "marine"], hang))
    report = rig.report(include=["confidence", "air", "sea"])
    assert (len(report.hours), len(report.notes)) == (24, 3)


def alerts(rig, *messages):
    """Messages whose whole numbers are hours from now."""
    features = [
        {
            "properties": {"status": "Actual"}
            | {
                name: (rig.now + timedelta(hours=value)).isoformat()
                if isinstance(value, int)
                else value
                for name, value in message.items()
            }
        }
        for message in messages
    ]
    rig.faults["nws"] = Reply(body={"features": features})


def test_alerts_are_those_that_overlap_the_period_worst_first(rig):
    alerts(
        rig,
        {"event": "Open-ended", "onset": 1, "severity": "Minor"},
        {
            "event": "Outlasts its message",
            "onset": 1,
            "expires": 2,
            "ends": 30,
            "severity": "Severe",
        },
        {"event": "Expires before it starts", "onset": 25, "expires": 2, "ends": None},
        {"event": "Over by then", "onset": 1, "ends": 3, "expires": 30},
        {"event": "Later", "onset": 60, "ends": 70},
        {"event": "Drill", "onset": 1, "ends": 30, "status": "Test"},
        {"event": "Called off", "onset": 1, "ends": 30, "messageType": "Cancel"},
    )
    warnings = rig.report("Chicago").warnings
    events = ["Outlasts its message", "Open-ended", "Expires before it starts"]
    assert [alert.event for alert in warnings.alerts] == events
    assert warnings.alerts[0].start.isoformat() == "2026-12-25T04:20:00-06:00"


def coded(end, number="0006"):
    return {"parameters": {"VTEC": [f"/O.CON.KMFL.HU.W.{number}.000000T0000Z-{end}/"]}}


def test_an_alert_with_no_end_outlasts_its_message(rig):
    alerts(
        rig,
        {"event": "Hurricane Warning", "onset": -1, "expires": 7} | coded("000000T0000Z"),
        {"event": "Ends by its code", "onset": -1, "expires": 7} | coded("261226T1800Z"),
        {"event": "Has no code", "onset": -1, "expires": 7},
    )
    ends = [(alert.event, alert.end) for alert in rig.report("Chicago").warnings.alerts]
    noon = datetime(2026, 12, 26, 18, tzinfo=UTC)
    assert ends == [("Hurricane Warning", None), ("Ends by its code", noon)]


WIND = {"event": "Wind Advisory", "onset": 1, "ends": 30, "sent": -2, "description": "old"}
NEWER = WIND | {"sent": -1, "description": "new"}
REPLACES = {"references": [{"identifier": "a"}]}


@pytest.mark.parametrize(
    ("messages", "shown"),
    [
        ([WIND | {"id": name} for name in "abcd"], ["old"]),
        ([NEWER | REPLACES | {"ends": 40}, WIND | {"id": "a"}], ["new"]),
        ([WIND | {"id": "a"}, NEWER | REPLACES | {"messageType": "Cancel"}], []),
        ([WIND | {"id": "a"}, NEWER | REPLACES | {"status": "Test"}], ["old"]),
        ([NEWER | coded("261226T1500Z"), WIND | coded("261226T1500Z")], ["new"]),
        ([WIND | coded("261226T1500Z"), NEWER | coded("261226T1500Z", "0007")], ["old", "new"]),
        ([WIND, NEWER], ["old", "new"]),
    ],
    ids=["repeats", "update", "cancelled", "drill", "one-event", "two-events", "two-texts"],
)
def test_each_hazard_shows_once_in_its_latest_words(rig, messages, shown):
    alerts(rig, *messages)
    assert [alert.description for alert in rig.report("Chicago").warnings.alerts] == shown


def test_an_alert_that_ended_this_morning_is_not_in_force_today(rig):
    alerts(rig, {"event": "Over", "onset": -3, "ends": -1})
    report = rig.report("Chicago", "today")
    assert (report.warnings.alerts, report.notes) == ([], [])


def test_an_alert_for_later_is_noted_though_none_is_in_force_now(rig):
    alerts(rig, {"event": "Wind Advisory", "onset": 10, "ends": 16})
    report = rig.report("Chicago", "now")
    assert report.warnings.alerts == []
    assert [alert.event for alert in report.warnings.at_other_times] == ["Wind Advisory"]
    assert report.notes == [
        "For another time there is an official Wind Advisory, from Fri 25 Dec 13:20."
    ]


def test_an_alerts_words_are_kept_but_not_its_escapes(rig):
    alerts(rig, {"event": "Flood", "description": "* WHAT...\x1b[2JWater.\n\n* WHERE...Here."})
    (alert,) = rig.report("Chicago").warnings.alerts
    assert alert.description == "* WHAT...Water.\n\n* WHERE...Here."


@pytest.mark.parametrize(
    ("fault", "status"),
    [
        (Reply(body={"features": []}), "checked"),
        (Reply(400, {"detail": "point is out of bounds"}), "not_covered"),
        (Reply(400, {"detail": "something else"}), "unavailable"),
        (Reply(500), "unavailable"),
        (Reply(body={}), "unavailable"),
        (Reply(body={"features": [{"properties": {"onset": "soon"}}]}), "unavailable"),
        (HANG, "unavailable"),
    ],
)
def test_none_not_covered_and_could_not_check_are_different(rig, stopwatch, fault, status):
    rig.faults["nws"] = stopwatch.taking(feeds.SECONDS, HANG) if fault is HANG else fault
    for _ in range(2):
        report = rig.report("41.878114, -87.629798")
        assert (report.warnings.status, len(report.hours)) == (status, 24)
    assert [sent.params["point"] for sent in rig.server.sent("nws")] == ["41.8781,-87.6298"]


@pytest.mark.parametrize("place", ["Mexico City", "48.9, 2.3"])
def test_the_nws_is_not_asked_about_other_countries(rig, place):
    assert rig.report(place).warnings.status == "not_covered"
    assert rig.server.count("nws") == 0


def test_warnings_are_checked_again_long_before_the_forecast(rig):
    rig.report("Chicago")
    rig.wait(minutes=2)
    assert rig.report("Chicago").warnings.checked_at == rig.now
    assert rig.server.count("forecast") == 1
