import math
from datetime import date

from tests.support.reports import NOTHING, NOW, SATURDAY, SHOWER, make_report, usual_day
from weather_agent.basics.clock import HOUR
from weather_agent.weather.extras import Alert, Warnings
from weather_agent.weather.limits import Limits, Window, WindowSearch
from weather_agent.weather.units import Units
from weather_agent.wording import digest


def text_of(**given):
    return digest(make_report(**given), now=NOW)


def showery(count):
    return text_of(
        count=count,
        temperature=[9 + 4 * math.sin(at / 4) for at in range(count)],
        precipitation=[0.4 * (at % 24 in (6, 7, 15)) for at in range(count)],
        precipitation_probability=[70.0 * (at % 24 in (6, 7, 15)) for at in range(count)],
        warnings=Warnings(status="not_covered"),
    )


def test_a_day_has_its_sums_done_and_a_row_an_hour():
    lines = text_of(precipitation=SHOWER, temperature={4: 3.0, 14: 11.0}).splitlines()
    assert lines[0] == (
        "Leeds, England, United Kingdom: Saturday 26 December, local time (forecast). °C, km/h, mm."
    )
    assert "low 3°C (04:00), high 11°C (14:00)" in lines[1]
    assert lines[2] == "Precipitation: 3 mm 15:00-18:00"
    assert lines[-25] == "hour,temp,feels,precip,chance%,wind,gust,sky"
    assert lines[-8] == "16:00,8,6,1.5,5,12,24,partly cloudy"


def test_a_few_hours_have_dew_point_darkness_and_ice():
    text = text_of(start=SATURDAY + 7 * HOUR, count=2, temperature=1.0, humidity=96.0)
    assert "07:00,1,6,0,5,12,24,3,96,40,1,partly cloudy (dark)" in text
    assert "Ice risk (inferred): 07:00-09:00" in text


def test_a_week_has_a_row_a_day_and_doubts_its_end():
    text = text_of(count=168, precipitation={39: 2.0}, precipitation_probability={39: 80.0})
    assert "Sun 27 Dec: partly cloudy, 8°C, feels to 6, 2 mm 15-16h, peak 80%, wind 12" in text
    assert "Peak % is of rain in one hour, never for a day." in text
    assert "Low confidence from Fri 1 Jan" in text


def test_the_text_stays_small():
    assert len(showery(24)) < 1400
    assert len(showery(168)) < 1100


def test_a_long_range_is_told_by_months():
    text = text_of(
        start=SATURDAY.replace(month=1, day=1), count=59 * 24, hours=[], precipitation=0.1
    )
    assert text.splitlines()[-1] == (
        "Feb 2026: 8°C, mean low 8°C, mean high 8°C, 67.2 mm of precipitation on 28 of 28 days"
    )
    assert len(text.splitlines()) == 4


def test_missing_data_is_said_to_be_missing():
    assert "rain data missing for 1 h" in text_of(precipitation={3: None})
    assert "03:00,8,6,?,5" in text_of(precipitation={3: None})
    assert "All hourly data is missing." in text_of(**NOTHING)
    assert "dry" not in text_of(count=168, **NOTHING)


def test_each_day_of_a_stitched_range_has_its_source():
    first, *others = make_report(count=72).days
    days = [first.model_copy(update={"source": "archive"}), *others, usual_day(date(2026, 12, 29))]
    text = text_of(count=72, days=days, end=SATURDAY + 96 * HOUR)
    for fact in ("Sat 26 Dec (archive):", "Sun 27 Dec (forecast):", "No forecast from Tue 29 Dec"):
        assert fact in text
    assert "climate, NOT a forecast" in text


def test_caveats_and_warnings_reach_the_model():
    alert = Alert(event="Wind Advisory", issuer="NWS Norman", description="Long text.")
    text = text_of(
        demo=True,
        stale=True,
        alternatives=["Leeds, Alabama"],
        notes=["A note."],
        warnings=Warnings(status="checked", alerts=[alert]),
    )
    for fact in ("simulated", "stale", "Alabama", "A note.", "WARNING: Wind Advisory, issued by"):
        assert fact in text
    assert "Long text" not in text


def test_the_three_warning_statuses_read_differently():
    phrases = {"checked": "No official", "not_covered": "not covered", "unavailable": "Could not"}
    for status, own in phrases.items():
        text = text_of(warnings=Warnings(status=status))
        assert [phrase for phrase in phrases.values() if phrase in text] == [own]


def test_a_search_gives_its_windows_in_place_of_the_hours():
    miss = Window(start=SATURDAY + 22 * HOUR, end=SATURDAY + 26 * HOUR, low=3, broken=["max_wind"])
    found = WindowSearch(limits=Limits(max_wind=9), duration=4, nearest_miss=miss)
    text = text_of(count=48, search=found)
    assert 'fails "wind of at most 9 km/h": Sat 26 Dec 22:00-Sun 02:00, 3°C' in text
    assert "hour,temp" not in text


def test_the_users_units_are_used():
    text = digest(make_report(precipitation=SHOWER).in_units(Units().changed("us")), now=NOW)
    for fact in ("°F, mph, in.", "high 46°F", "0.12 in 15:00"):
        assert fact in text
