"""A status line from the user's own template."""

from datetime import date, timedelta

import pytest
from rich.cells import cell_len

from tests.support.reports import NOTHING, NOW, SHOWER, make_report, usual_day
from weather_agent.weather.alerts import Alert, Warnings
from weather_agent.wording.status import WIDTH, fields, filled, oneline

THIS_HOUR = NOW.replace(minute=0)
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
        ("{warning}", {"warnings": GALE}, "Gale (date)"),
        ("{warning}", {"warnings": Warnings(status="unavailable")}, "?"),
    ],
)
def test_a_template(template, given, line):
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
        start=THIS_HOUR + timedelta(days), warnings=GALE, language=language, **cold
    )
    line = oneline(report, now=NOW)
    assert (line[0], cell_len(line), line[-12:]) == ("!", WIDTH, "[demo stale]")
    assert ("snow" in line) == (language == "en")
