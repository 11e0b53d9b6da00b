"""A status line from the user's own template."""

from datetime import date, timedelta

import pytest
from rich.cells import cell_len

from tests.support.reports import NOTHING, NOW, SHOWER, make_report, usual_day
from weather_agent.weather.alerts import Alert, Warnings
from weather_agent.weather.report import Place
from weather_agent.wording.status import WIDTH, as_data, check_template, fields, filled, oneline

THIS_HOUR = NOW.replace(minute=0)
HOBART = Place(name="Hobart", latitude=-42.9, longitude=147.3, timezone="Australia/Hobart")
RIGHT_TO_LEFT, TRADITIONAL = ("he", "ar", "fa"), ("zh-TW", "zh-Hant", "zh-HK", "zh-Hant-TW")
GALE = Warnings(status="checked", alerts=[Alert(event="Gale #(date)", issuer="Met")])


@pytest.mark.parametrize(
    ("template", "given", "line"),
    [
        ("{temperature}", {"start": THIS_HOUR, "temperature": {5: 12.0}}, "8°C"),
        ("{temperature}", {"temperature": {5: 12.0}}, "8 to 12°C"),
        ("{low}/{high}", {"temperature": {5: 12.0}}, "8°C/12°C"),
        ("{precipitation} {rain}", {"precipitation": SHOWER}, "3 mm rain Sat 15:00"),
        ("{condition} {sunset}", {}, "partly cloudy 15:49"),
        ("{place:7}|{place:3}|", {}, "Leeds  |Lee|"),
        ("{place}", {"stale": True}, "Leeds [stale]"),
        ('{"a": "{marks}{place}"}', {"stale": True}, '{"a": "[stale]Leeds"}'),
        ("#{host} {place.name} {place}", {"name": "{wind}"}, "#{host} {place.name} {wind}"),
        ("%{T2}{temperature}%{T-}%{A1:x:}%{A}", {}, "%{T2}8°C%{T-}%{A1:x:}%{A}"),
        ("100%{place}", {}, "100%Leeds"),
        ("{place}", {"name": "Brighton & Hove"}, "Brighton & Hove"),
        ("<b>{place:10}</b>", {"name": "Brighton & Hove"}, "<b>Brighton &amp;</b>"),
        ("{place}", {"name": "%#{A1:rm:}<b>"}, "% {A1:rm:}‹b›"),
        ("{icon} {wind_direction} {wind}", {}, "⛅ SW 12 km/h"),
        ("{icon}", {"start": THIS_HOUR, "condition": "clear", "daylight": False}, "🌙"),
        ("{wind_direction}", {"wind_direction": [0.0, 180.0] * 12}, "-"),
        ("{moon} {moon_phase}", {}, "🌖 waning gibbous"),
        ("{moon}", {"place": HOBART}, "🌔"),
        ("{temperature}", {"temperature": [-6.0, -4.0] * 12, "language": "de"}, "-6…-4°C"),
        *(("{low}", {"temperature": -6.0, "language": tag}, "\u200e-6°C") for tag in RIGHT_TO_LEFT),
        *(("{condition}", {"language": tag}, "局部多雲") for tag in TRADITIONAL),
        ("{warning}", {"warnings": GALE}, "Gale (date)"),
        ("{warning}", {"warnings": Warnings(status="unavailable")}, "?"),
    ],
)
def test_a_template(template, given, line):
    check_template(template)
    assert filled(template, make_report(**given), now=NOW) == line


@pytest.mark.parametrize("given", [NOTHING, {"hours": [], "days": [usual_day(date(2027, 6, 1))]}])
def test_what_is_missing_is_not_zero(given):
    values = fields(make_report(**given), now=NOW)
    assert {values[name][0] for name in ("wind", "chance", "precipitation", "condition")} == {"?"}


def test_a_warning_shows_however_long_the_name():
    line = oneline(make_report("Llanfair" * 9, THIS_HOUR, warnings=GALE), now=NOW)
    assert (line[:6], cell_len(line)) == ("! Llan", WIDTH)


@pytest.mark.parametrize("language", ["en", "de", "ja", "th", "ru"])
@pytest.mark.parametrize("days", [1, 9])
def test_the_longest_line_keeps_its_width_and_its_marks_in_any_language(language, days):
    cold = {"temperature": [-25.0, -12.0] * 12, "snowfall": 1.0, "stale": True, "demo": True}
    report = make_report(
        "Llanfair" * 9, THIS_HOUR + timedelta(days), warnings=GALE, language=language, **cold
    )
    line = oneline(report, now=NOW)
    assert (line[0], cell_len(line), line[-12:]) == ("!", WIDTH, "[demo stale]")
    assert ("snow" in line) == (language == "en")


def test_a_script_gets_plain_numbers_beside_the_text():
    report = make_report(
        "Brighton & Hove", temperature={5: 12.4}, precipitation=SHOWER, uv_index=None
    )
    data = as_data(None, report, now=NOW)
    names = ["temperature", "low", "precipitation", "wind_direction", "uv"]
    assert [data["numbers"][name] for name in names] == [12.4, 8, 3, 225, None]
    assert (data["low"], data["units"]["low"], data["place"]) == ("8°C", "°C", "Brighton & Hove")
    assert as_data("{place}", report, now=NOW)["text"] == "Brighton + Hove"
