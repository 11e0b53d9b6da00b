from datetime import timedelta

import pytest
from rich.cells import cell_len

from tests.support.reports import NOW, SATURDAY, make_report
from weather_agent.basics.clock import HOUR
from weather_agent.weather.alerts import Alert, Warnings
from weather_agent.weather.extras import Air
from weather_agent.wording import caveats, credit, oneline, warning_lines
from weather_agent.wording.notices import NOT_CHECKED, all_clear, urgent_footnotes
from weather_agent.wording.status import WIDTH

THIS_HOUR = NOW.replace(minute=0)


def test_a_sound_report_has_no_caveats():
    assert caveats(make_report(), now=NOW) == []


def test_stale_data_comes_with_its_age():
    report = make_report(stale=True, notes=["Two\nlines\x1b[2J."])
    stale, note = caveats(report, now=NOW + 3 * HOUR)
    assert stale.endswith("stale data, fetched 3 hours ago.")
    assert note == "Two lines."


def test_the_credit_names_source_age_and_owners():
    report = make_report(air=Air(scale="US AQI", hours=[]))
    assert credit(report, now=NOW + timedelta(minutes=12)) == (
        "Forecast: Open-Meteo.com, CAMS (CC BY 4.0), 12 min ago. © OpenStreetMap, GeoNames"
    )


def test_simulated_weather_is_credited_to_nobody():
    assert credit(make_report(demo=True), now=NOW) == "Simulated weather, for demonstration only"


def test_an_alert_is_given_whole_in_the_issuers_words():
    alert = Alert(
        event="Gale Warning",
        issuer="NWS Boston",
        headline="Gales tonight",
        description="* WHAT...Gales.\n* WHERE...The bay.",
        instruction="Stay in port.",
        end=SATURDAY + 6 * HOUR,
    )
    warnings = Warnings(status="checked", source="NWS", checked_at=NOW, alerts=[alert])
    assert warning_lines(make_report(warnings=warnings)) == [
        "Gale Warning, issued by NWS Boston, until Sat 26 Dec 06:00 (NWS, checked 09:20).\n"
        "Gales tonight\n* WHAT...Gales.\n* WHERE...The bay.\nStay in port."
    ]


@pytest.mark.parametrize(
    ("status", "lines"),
    [
        ("checked", ["No official warnings in force for this period."]),
        ("unavailable", ["Could not check official warnings: there may be some in force."]),
        ("not_covered", []),
    ],
)
def test_only_a_check_gives_an_all_clear(status, lines):
    assert warning_lines(make_report(warnings=Warnings(status=status))) == lines


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({}, "Leeds 8°C, dry 24h"),
        ({"precipitation": {0: 1.0}}, "Leeds 8°C, rain now"),
        ({"precipitation": {6: 1.0}}, "Leeds 8°C, rain 15:00"),
        ({"precipitation": {20: 1.0}, "snowfall": {20: 1.0}}, "Leeds 8°C, snow Sat 05:00"),
        ({"precipitation": {3: None}}, "Leeds 8°C, dry 3h"),
        ({"precipitation": None, "temperature": None}, "Leeds ?°C, rain unknown"),
        ({"stale": True}, "Leeds 8°C, dry 24h [stale]"),
        ({"demo": True}, "Leeds 8°C, dry 24h [demo]"),
        ({"name": "#[blink]Ayr\x1b[31m"}, "[blink]Ayr 8°C, dry 24h"),
    ],
)
def test_the_status_line(given, words):
    assert oneline(make_report(start=THIS_HOUR, **given), now=NOW) == words.ljust(WIDTH)


@pytest.mark.parametrize("name", ["Llanfairpwllgwyngyll" * 3, "東京都" * 9, "Bø"])
def test_the_status_line_keeps_its_width_and_its_marker(name):
    line = oneline(make_report(name, THIS_HOUR, stale=True), now=NOW)
    assert cell_len(line) == WIDTH
    assert line.rstrip().endswith("8°C, dry 24h [stale]")


def test_several_places_are_told_apart_only_where_their_warnings_differ():
    gale = Warnings(status="checked", alerts=[Alert(event="Gale", issuer="Met")])
    clear, failed = Warnings(status="checked"), Warnings(status="unavailable")
    states = {"Ayr": clear, "Ely": clear, "Rye": gale, "Hull": gale, "York": failed}
    reports = [make_report(name, warnings=state) for name, state in states.items()]

    alert, unchecked, _credit = urgent_footnotes(reports, NOW)

    assert alert.startswith("Rye and Hull: Gale, issued by Met")
    assert unchecked == f"York: {NOT_CHECKED}"
    assert all_clear(reports) == "No official warnings for Ayr and Ely in this period."
    assert all_clear(reports[:2]) == "No official warnings in this period."
    assert all_clear([reports[0], make_report("Ayr", warnings=gale)]) == ""
    assert all_clear([make_report(warnings=Warnings(status="not_covered"))]) == ""
