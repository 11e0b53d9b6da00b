import io
import math
import re
from datetime import date
from functools import partial

import pytest
from rich.cells import cell_len
from rich.console import Console

from tests.support.reports import NOTHING, NOW, SATURDAY, SHOWER, make_report, usual_day
from weather_agent.basics.clock import HOUR
from weather_agent.ui.terminal.card import card
from weather_agent.ui.terminal.tables import table
from weather_agent.weather import quantities as q
from weather_agent.weather.alerts import Alert, Warnings
from weather_agent.weather.extras import Air, AirHour
from weather_agent.weather.limits import Limits, Window, WindowSearch

CURVE = [4 - 4 * math.cos((at - 3) / 24 * math.tau) for at in range(24)]
DAY = make_report(temperature=CURVE, precipitation=SHOWER)
WINDOW = Window(start=SATURDAY + 9 * HOUR, end=SATURDAY + 11 * HOUR, low=3, high=5)
ALERT = Alert(event="Gale [bold]Warning", issuer="NWS", description="Stay [/in] :smile:\x1b[2J")
REPORTS = {
    "day": DAY,
    "hour": make_report(count=1),
    "two days": make_report("Tromsø, Norway", count=48, temperature=CURVE * 2, snowfall={3: 1.0}),
    "week": make_report("東京都, Japan", count=168, temperature=CURVE * 7),
    "months": make_report(count=70 * 24, hours=[]),
    "gaps": make_report(temperature={3: None, 9: 12.0}, precipitation={5: None}),
    "nothing": make_report(**NOTHING),
    "climate": make_report(hours=[], days=[usual_day(date(2026, 12, 26))]),
    "windows": make_report(search=WindowSearch(limits=Limits(dry=True), windows=[WINDOW])),
    "alert": make_report("[red]Leeds[/]", warnings=Warnings(status="checked", alerts=[ALERT])),
    "air": make_report(air=Air(scale="US AQI", hours=[AirHour(time=SATURDAY, index=40)])),
}


def shown(draw, report, width=80, encoding="utf-8", **options):
    out = io.TextIOWrapper(io.BytesIO(), encoding)
    Console(file=out, width=width, **{"force_terminal": False} | options).print(
        draw(report, now=NOW)
    )
    out.seek(0)
    return out.read()


def beside_another(report, now):
    return card(report, make_report("York"), now=now, asked=[q.GUSTS])


@pytest.mark.parametrize(
    "draw", [card, table, beside_another, partial(card, asked=[q.WIND, q.AIR, q.CHANCE])]
)
@pytest.mark.parametrize("name", REPORTS)
def test_everything_fits_at_any_width_and_in_ascii(draw, name):
    for width, encoding in ((80, "utf-8"), (50, "utf-8"), (30, "ascii"), (12, "ascii")):
        text = shown(draw, REPORTS[name], width, encoding)
        assert max(map(cell_len, text.splitlines())) <= width
        assert "\x1b" not in text
        assert "Open-Meteo" in text


def test_the_card_names_the_place_the_day_and_the_figures():
    text = shown(card, DAY)
    for fact in (
        "Leeds, England, United Kingdom",
        "Saturday 26 December",
        "0 to 8°C",
        "3 mm of rain",
    ):
        assert fact in text
    assert len(text.splitlines()) <= 16


@pytest.mark.parametrize("width", [80, 50])
def test_rain_and_the_peak_are_drawn_over_their_hours(width):
    lines = shown(card, DAY, width).splitlines()
    *_, bars, _, axis = lines[: next(i for i, line in enumerate(lines) if " 18 " in line) + 1]
    wet = [at for at, char in enumerate(bars) if char in "▁▂▃▄▅▆▇█"]
    assert axis.index("12") < wet[0] < wet[-1] == axis.index("18") - 1
    top = next(line for line in lines if "8°C  " in line and "╭" in line)
    assert axis.index("06") < top.index("╭") < wet[0] < top.index("╮")


def test_missing_rain_is_not_drawn_as_dry():
    text = shown(card, REPORTS["gaps"])
    assert "rain data missing" in text
    assert "??" in text


def test_a_week_has_a_row_a_day():
    text = shown(card, REPORTS["week"], 50)
    assert sum("partly cloudy" in line for line in text.splitlines()) == 7


@pytest.mark.parametrize("draw", [card, table])
def test_warnings_come_first_and_service_text_is_not_markup(draw):
    text = shown(draw, REPORTS["alert"])
    assert text.startswith("! Gale [bold]Warning, issued by NWS")
    assert "Stay [/in] :smile:" in text
    assert "[red]Leeds[/]" in text


@pytest.mark.parametrize("draw", [card, table])
@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("windows", "Sat 26 Dec 09:00–11:00"),
        ("climate", "what is usual, not a forecast"),
        ("air", "US AQI 40"),
        ("months", "Feb 2027"),
    ],
)
def test_other_kinds_of_report_show_what_they_have(draw, name, words):
    assert words in shown(draw, REPORTS[name])


def test_a_narrow_table_keeps_the_columns_that_matter_most():
    def row(width):
        lines = shown(table, DAY, width).splitlines()
        return next(line for line in lines if line.startswith("16:00")).split()

    assert row(100) == [
        "16:00",
        "partly",
        "cloudy",
        "8",
        "6",
        "1.5",
        "5",
        "12",
        "24",
        "SW",
        "70",
        "40",
        "1",
    ]
    assert row(20) == ["16:00", "8", "1.5"]


def test_colour_is_used_only_where_it_is_welcome():
    terminal = {"force_terminal": True, "color_system": "256"}
    assert "38;5;" in shown(card, DAY, no_color=False, **terminal)
    assert "38;5;" not in shown(card, DAY, no_color=True, **terminal)


@pytest.mark.parametrize("count", [12, 72])
def test_the_water_in_snow_is_not_shown_as_rain(count):
    snowy = make_report(count=count, precipitation={5: 15.0}, snowfall={5: 10.5})
    text = shown(table, snowy, 100)
    assert "10.5" in text
    assert not re.search(r"\b15\b(?!:)", text)


def test_rain_that_is_over_does_not_contradict_a_dry_afternoon():
    today = make_report(start=SATURDAY - 24 * HOUR, precipitation={3: 2.0})
    assert "dry from now" in shown(card, today)


def test_a_twelve_hour_clock_is_kept_throughout():
    for draw in (card, table):
        assert not re.search(
            r"\b(1[3-9]|2\d):\d\d", shown(draw, DAY.model_copy(update={"twelve_hour": True}))
        )


@pytest.mark.parametrize("width", [60, 80, 140])
def test_a_card_takes_the_whole_width(width):
    lines = shown(card, DAY, width).splitlines()
    assert {cell_len(line) for line in lines} == {width}
    assert any(line.endswith("── │") for line in lines)


@pytest.mark.parametrize("quantity", q.OF_THE_WIND)
def test_the_wind_comes_with_gusts_and_direction(quantity):
    draw = partial(card, asked=[quantity])
    veering = make_report(wind_gusts={12: 60.0}, wind_direction=[180.0] * 12 + [270.0] * 12)
    chart = shown(draw, veering, 60)
    assert re.search(r" 60 +·+ ", chart)
    assert re.search(r"From S +S +S +S +W +W +W +W ", chart)
    assert re.search(r"Sat 26 Dec .* 12 +24 +SW", shown(draw, REPORTS["week"], 50))


def test_a_week_has_a_column_for_what_was_asked():
    week = make_report(count=72, pressure=[990.0] * 12 + [1010.0] * 60)
    assert "990…1010" in shown(partial(card, asked=[q.PRESSURE]), week, 60)


@pytest.mark.parametrize("draw", [card, table])
@pytest.mark.parametrize(
    ("encoding", "language", "words"),
    [("cp1251", "ru", "дек"), ("cp932", "ja", "12月26日"), ("cp1252", "de", "bewölkt")],
)
def test_a_code_page_keeps_every_letter_that_it_has(draw, encoding, language, words):
    text = shown(draw, DAY.model_copy(update={"language": language}), 100, encoding)
    assert (words in text, "°C" in text, "?" in text) == (True, True, False)


def test_the_top_of_the_curve_is_labelled_with_the_high():
    for low in range(-50, 0):
        text = shown(card, make_report(temperature=[low / 10] + [4.5] * 23))
        assert re.search(r" to (\S+°C) .*\n.*\n│ +\1 ", text)
