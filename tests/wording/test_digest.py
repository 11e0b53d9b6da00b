import math
import re
from datetime import date

import pytest

from tests.support.reports import NOTHING, NOW, SATURDAY, SHOWER, make_report, usual_day
from weather_agent.basics.clock import HOUR
from weather_agent.facts.windows import search
from weather_agent.weather.alerts import Alert, Warnings
from weather_agent.weather.extras import Air, AirHour
from weather_agent.weather.limits import Limits, Window, WindowSearch
from weather_agent.weather.units import Units
from weather_agent.wording import comparison_digest, digest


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


def test_a_day_leads_with_its_facts_and_has_a_row_for_every_hour():
    lines = text_of(precipitation=SHOWER, temperature={4: 3.0, 14: 11.0}).splitlines()
    assert lines[0] == (
        "Leeds, England, United Kingdom: Saturday 26 December, local time (forecast). °C, km/h, mm."
    )
    assert "low 3°C (04:00), high 11°C (14:00), feels 6°C, 3 mm of rain 15:00-18:00" in lines[1]
    assert "peak hourly rain chance 5%" in lines[1]
    assert lines[-26].startswith(
        "hour,temp °C,feels °C,precip mm,chance %,wind km/h,gust km/h,from"
    )
    assert lines[-10].startswith("15:00,8,6,1,5,12,24")


def test_a_few_hours_have_a_row_each_with_darkness_and_ice():
    text = text_of(start=SATURDAY + 7 * HOUR, count=2, temperature=1.0, humidity=96.0)
    assert re.search(r"07:00,1,6,0,5,12,24,.*partly cloudy \(dark\)", text)
    assert "ice risk (inferred) 07:00-09:00" in text


@pytest.mark.parametrize("count", [48, 168])
def test_several_days_have_a_line_each_and_the_winners(count):
    wet = {"precipitation": {39: 2.0}, "precipitation_probability": {39: 80.0}}
    text = text_of(count=count, temperature={14: 12.0}, **wet)
    assert (
        "Sun 27 Dec: partly cloudy, low 8°C, high 8°C, feels 6°C, 2 mm of rain 15:00-16:00, "
        "peak hourly rain chance 80% (15:00)" in text
    )
    assert "warmest Sat 26 Dec" in text
    assert "wettest Sun 27 Dec" in text
    assert ("Low confidence from Fri 1 Jan" in text) == (count > 48)


def test_places_fetched_together_are_compared():
    reports = [make_report(), make_report("Nice, France", temperature=15.0)]
    assert comparison_digest(reports, now=NOW).startswith(
        "Compared by high: Nice 15°C, then Leeds 8°C; by total precipitation: about the same"
    )


def test_snow_is_given_as_snow():
    assert "10.5 cm of snow 05:00-06:00" in text_of(precipitation={5: 15.0}, snowfall={5: 10.5})


def test_the_air_has_its_particles_and_pollen_its_level():
    hours = [AirHour(time=SATURDAY, index=30, pm2_5=12, pollen={"grass": 60})]
    text = text_of(count=1, air=Air(scale="European AQI", hours=hours))
    assert "PM2.5 12 µg/m³" in text
    assert "Pollen is high" in text


def test_a_warning_for_later_does_not_contradict_the_all_clear():
    text = text_of(warnings=Warnings(status="checked"), notes=["For another time there is a Gale."])
    assert "in force for this period.\nFor another time" in text


def test_the_text_stays_small():
    assert len(showery(24)) < 2000
    assert len(showery(168)) < 2000


def test_a_long_range_is_told_by_months():
    text = text_of(
        start=SATURDAY.replace(month=1, day=1), count=59 * 24, hours=[], precipitation=0.1
    )
    assert text.splitlines()[-1] == (
        "Feb 2026: partly cloudy, low 8°C, high 8°C, 67.2 mm of rain on 28 of 28 days"
    )
    assert len(text.splitlines()) == 4


def test_missing_data_is_said_to_be_missing():
    assert "rain data missing for 1 h" in text_of(precipitation={3: None})
    assert "03:00,8,6,?,5" in text_of(precipitation={3: None})
    assert "temperature missing, rain data missing" in text_of(**NOTHING)
    assert "dry" not in text_of(count=168, **NOTHING)


def test_each_day_of_a_stitched_range_has_its_source():
    first, *others = make_report(count=72).days
    days = [first.model_copy(update={"source": "archive"}), *others, usual_day(date(2026, 12, 29))]
    text = text_of(count=72, days=days, end=SATURDAY + 96 * HOUR)
    for fact in ("Sat 26 Dec (archive):", "Sun 27 Dec (forecast):", "No forecast from Tue 29 Dec"):
        assert fact in text
    assert "climate, NOT a forecast" in text


def test_the_climate_has_its_usual_amount_of_rain():
    day = usual_day(date(2026, 12, 26))
    day = day.model_copy(
        update={"climate": day.climate.model_copy(update={"mean_precipitation": 2.5})}
    )
    assert text_of(count=0, days=[day], end=SATURDAY + 24 * HOUR).endswith("2.5 mm in all")


def test_a_part_of_a_day_is_left_out_of_the_ranking_and_that_is_said():
    text = text_of(start=SATURDAY + 12 * HOUR, count=60, temperature={2: 20.0, 24: 12.0})
    assert "warmest whole day Sun 27 Dec" in text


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


def test_a_warning_for_another_time_has_its_hours():
    alert = Alert(event="Gale", issuer="Met Office", end=SATURDAY + 30 * HOUR)
    text = text_of(warnings=Warnings(status="checked", at_other_times=[alert]))
    assert "At another time: Gale, issued by Met Office, until Sun 27 Dec 06:00." in text


def test_the_three_warning_statuses_read_differently():
    phrases = {"checked": "No official", "not_covered": "not covered", "unavailable": "Could not"}
    for status, own in phrases.items():
        text = text_of(warnings=Warnings(status=status))
        assert [phrase for phrase in phrases.values() if phrase in text] == [own]


def test_a_search_gives_its_windows_and_then_the_weather():
    miss = Window(start=SATURDAY + 22 * HOUR, end=SATURDAY + 26 * HOUR, low=3, broken=["max_wind"])
    found = WindowSearch(limits=Limits(max_wind=9), duration=4, nearest_miss=miss)
    text = text_of(count=48, search=found)
    assert "(the wind is over 9 km/h): Sat 26 Dec 22:00-Sun 27 Dec 02:00, dry, 3°C" in text
    assert text.index("NO WINDOW") < text.index("Sun 27 Dec: partly cloudy")


def test_a_window_says_what_spell_it_lies_in():
    hours = make_report(precipitation=SHOWER).hours
    wish = {"limits": Limits(dry=True), "activity": None, "duration": 2, "units": Units()}
    found = search(hours, start=SATURDAY + 9 * HOUR, end=SATURDAY + 17 * HOUR, **wish)
    assert "The limits hold Sat 26 Dec 09:00-15:00." in text_of(search=found)


def test_the_present_has_the_winds_direction_and_the_dew_point():
    report = make_report(dew_point=3.0, wind_direction=225.0)
    now = digest(report, now=SATURDAY + 9 * HOUR).splitlines()[1]
    assert re.match(r"Now .*dew point 3°C.*wind 12 km/h from SW", now)


def test_several_days_have_each_nights_low_and_their_sunshine():
    text = text_of(count=72, temperature={29: -2.0}, sunshine=0.25)
    assert "Low of the night that begins on: Sat 26 Dec -2°C, Sun 27 Dec 8°C" in text
    assert text.count("sunshine 6 h") == 3


def test_a_shown_quantity_has_its_course_and_its_hours():
    report = make_report(pressure=[1000.0 + min(hour, 20 - hour) for hour in range(24)])
    text = digest(report, now=NOW, show=["pressure"])
    assert "Pressure: 1000 hPa at 00:00, rising to 1010 hPa at 10:00, falling to 997 hPa" in text
    assert re.search(r"pressure hPa,sky\n00:00,.*,1000,", text)


def test_what_is_partly_or_wholly_missing_is_named():
    report = make_report(count=96, freezing_level=[900.0] * 55 + [None] * 41, visibility=None)
    text = digest(report, now=NOW, show=["freezing_level", "visibility", "pollen"])
    assert "No data for Mon 28 Dec 07:00-Wed 30 Dec 00:00." in text
    assert "Visibility: no data" in text
    assert "Pollen count: no data, as it covers Europe only." in text


def test_the_moon_is_there_only_when_asked_for():
    assert "waning gibbous, 92% lit" in digest(make_report(), now=NOW, show=["moon"])
    assert "moon" not in text_of()
    assert "The next full moon is on Friday 22 January" in digest(
        make_report(), now=NOW, show=["moon"]
    )


def test_a_chance_without_an_amount_is_not_called_dry():
    line = text_of(precipitation_probability={15: 47.0}).splitlines()[1]
    assert "no rain forecast but a shower possible, peak hourly rain chance 47% (15:00)" in line


def test_a_week_is_not_compared_with_a_night():
    week, night = make_report(count=168), make_report(start=SATURDAY + 18 * HOUR, count=14)
    assert comparison_digest([week, night], now=NOW) == ""


def test_the_users_units_are_used():
    text = digest(make_report(precipitation=SHOWER).in_units(Units().changed("us")), now=NOW)
    for fact in ("°F, mph, in.", "high 46°F", "0.12 in of rain 15:00"):
        assert fact in text
