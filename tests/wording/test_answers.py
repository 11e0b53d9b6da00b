import re
from datetime import date, datetime, timedelta, timezone

import hypothesis
import pytest
from hypothesis import strategies as st

from tests.support.reports import NOTHING, NOW, SATURDAY, SHOWER, make_report, usual_day
from weather_agent.basics.clock import HOUR
from weather_agent.weather.extras import (
    Air,
    AirHour,
    Alert,
    Confidence,
    SeaHour,
    Warnings,
)
from weather_agent.weather.limits import Limits
from weather_agent.weather.report import Day, Hour
from weather_agent.weather.units import Units
from weather_agent.weather.windows import search
from weather_agent.wording import Bound, Topic, answer, briefing, digest, oneline, period_label
from weather_agent.wording.phrases import amount

WHERE = "in Leeds, England on Saturday 26 December"
FRIDAY = SATURDAY - 24 * HOUR


def say(*topics, now=NOW, **given):
    return answer([make_report(**given)], topics, now=now)


def searched(report, activity=None, duration=None, **limits):
    found = search(
        report.hours,
        start=report.start,
        end=report.end,
        limits=Limits(**limits),
        activity=activity,
        duration=duration,
        units=Units(),
    )
    return answer([report.model_copy(update={"search": found})], now=NOW)


def test_the_verdict_comes_first_then_place_day_and_figures():
    assert say(Topic.RAIN, precipitation=SHOWER, precipitation_probability={16: 80.0}) == (
        f"Yes, there will be rain {WHERE}: from 15:00 to 18:00, 3 mm. "
        "The hourly chance peaks at 80%."
    )


@pytest.mark.parametrize(
    ("topic", "given", "opening", "detail"),
    [
        (Topic.GENERAL, {"wind_gusts": {9: 70.0}}, "Partly cloudy", "70 km/h at 09:00"),
        (Topic.RAIN, {}, "No, it will be dry", ""),
        (Topic.RAIN, {"precipitation_probability": {9: 45.0}}, "It will probably be dry", "hourly"),
        (Topic.RAIN, {"precipitation": {9: 1.0}, "snowfall": {9: 0.7}}, "Snow, not", "0.7 cm"),
        (Topic.DRY, {}, "Yes, it will be dry", ""),
        (Topic.DRY, {"precipitation": SHOWER}, "No, there will be rain", "3 mm"),
        (Topic.UMBRELLA, {"precipitation": {23: 1.0}}, "Yes, take", "23:00 to midnight"),
        (Topic.UMBRELLA, {}, "No, you will not", ""),
        (Topic.SNOW, {"precipitation": SHOWER}, "No, there will be no snow", "rain from 15:00"),
        (Topic.STORM, {"condition": {14: "thunderstorm"}}, "Yes", "14:00 to 15:00"),
        (Topic.FOG, {}, "No, there is no sign of fog", ""),
        (Topic.TEMPERATURE, {"temperature": {4: 2.0}}, "It will be 2 to 8°C", "low 2°C at 04:00"),
        (Topic.HOT, {"temperature": {14: 31.0}}, "It will be hot", "high 31°C at 14:00"),
        (Topic.COLD, {"feels_like": {5: -3.0}}, "It will be cool", "feels as low as -3°C"),
        (Topic.FROST, {"temperature": {4: -0.3, 5: 0.0}}, "Yes", "2 hours at or below freezing"),
        (Topic.FROST, {"temperature": {4: 1.0}, "humidity": 95.0}, "Only a ground", "inferred"),
        (Topic.WIND, {"wind_speed": {9: 45.0}}, "The wind will be strong", "from the south-west"),
        (Topic.HUMIDITY, {"dew_point": 23.0}, "The air will be very humid", "dew point 23°C"),
        (Topic.SUN, {"cloud_cover": 95.0}, "No, there will be little sun", ""),
        (Topic.SUN, {"cloud_cover": {8: 90.0}}, "Yes, it will be sunny", "09:00 to 16:00"),
        (Topic.CLOUD, {"cloud_cover": 95.0}, "It will be overcast", "95%"),
        (Topic.UV, {"uv_index": {12: 7.6}}, "UV will be very high", "8 at 12:00"),
        (Topic.SUNRISE, {}, "Sunrise is at 08:24", ""),
        (Topic.SUNSET, {}, "Sunset is at 15:49", ""),
        (Topic.COAT, {}, "Yes, take a warm coat", "8°C"),
        (Topic.COAT, {"feels_like": 22.0}, "No, you will not need a coat", ""),
        (Topic.LIGHT_CLOTHES, {}, "No, better take a warm coat", ""),
        (Topic.CLOTHING, {"precipitation": SHOWER}, "Take a warm coat and a waterproof", "3 mm"),
    ],
)
def test_each_topic_gets_its_own_verdict(topic, given, opening, detail):
    text = say(topic, **given)
    assert text.startswith(opening)
    assert WHERE in text
    assert detail in text


@pytest.mark.parametrize("topic", Topic)
def test_with_no_data_nothing_is_claimed(topic):
    assert say(topic, days=[Day(date=SATURDAY.date())], **NOTHING).startswith("I have no")


@pytest.mark.parametrize("topic", [Topic.RAIN, Topic.DRY, Topic.UMBRELLA])
def test_a_gap_in_the_data_is_not_called_dry(topic):
    text = say(topic, precipitation={9: None, 10: None})
    assert text.startswith("I cannot rule out rain")
    assert "missing for 2 hours" in text


@hypothesis.given(
    st.sampled_from([0, 1, 2, 14, 24, 60]),
    st.integers(-30, 30),
    st.dictionaries(
        st.sampled_from(sorted(NOTHING.keys() - {"condition"})),
        st.none() | st.dictionaries(st.integers(0, 30), st.sampled_from([None, 0.0, 0.4, 35.0])),
    ),
)
def test_gaps_anywhere_still_give_whole_sentences(count, offset, columns):
    report = make_report(start=NOW.replace(minute=0) + offset * HOUR, count=count, **columns)
    answers = [answer([report], [topic], now=NOW) for topic in Topic]
    for text in (*answers, briefing(report, now=NOW), digest(report, now=NOW)):
        assert not re.search(r"None|False|  | [.,:;]|[:,;]\.|\(\)", text), text
    assert oneline(report, now=NOW).startswith("Leeds")


def test_a_total_with_gaps_is_a_lower_bound():
    assert "at least 3 mm" in say(Topic.RAIN, precipitation=SHOWER | {2: None})


def test_today_is_about_what_is_still_to_come():
    assert say(Topic.RAIN, start=FRIDAY, precipitation={3: 2.0}) == (
        "No, it will be dry in Leeds, England for the rest of Friday 25 December. "
        "The hourly chance peaks at 5%. Earlier there was rain from 03:00 to 04:00."
    )


def test_now_uses_the_current_reading():
    current = Hour(time=NOW, temperature=3.2)
    text = say(Topic.TEMPERATURE, start=FRIDAY + 9 * HOUR, count=1, current=current)
    assert text == "It is 3°C in Leeds, England now (Friday 25 December, 09:20)."


def test_the_past_is_told_in_the_past_tense():
    later = NOW + timedelta(days=3)
    assert say(Topic.UMBRELLA, now=later, precipitation=SHOWER).startswith("Yes, there was rain")


def test_several_topics_name_the_place_once_and_repeat_nothing():
    text = say(Topic.RAIN, Topic.WIND, Topic.COAT, precipitation=SHOWER)
    assert (text.count("Leeds"), text.count("3 mm")) == (1, 1)
    assert "The wind will be light" in text


def test_a_week_names_days_and_not_hours():
    text = say(Topic.RAIN, count=168, precipitation={30: 1.0, 80: 4.0})
    assert "on Sunday and Tuesday, a total of 5 mm, most on Tuesday (4 mm)." in text


def test_a_weekend_gets_a_line_a_day():
    lines = say(count=48, precipitation={30: 1.0}).splitlines()
    assert lines[1:] == ["Sat 26 Dec: partly cloudy, 8°C", "Sun 27 Dec: partly cloudy, 8°C, 1 mm"]


def test_a_row_from_the_half_hour_before_the_period_adds_no_day():
    start = datetime(2026, 12, 26, tzinfo=timezone(timedelta(hours=5.5)))
    report = make_report(start=start - HOUR / 2, count=49, precipitation={0: 1.0})
    report = report.model_copy(
        update={"start": start, "end": start + 48 * HOUR, "days": report.days[1:]}
    )
    assert "Fri" not in answer([report], now=NOW)


@pytest.mark.parametrize(
    ("other", "topic", "first_line"),
    [
        ({"name": "Nice", "temperature": 15.0}, Topic.GENERAL, "Nice will be warmer than Leeds."),
        ({"name": "Nice", "precipitation": 1.0}, Topic.DRY, "Leeds will be drier than Nice."),
        (
            {"name": "Leeds, Alabama", "temperature": 15.0},
            Topic.COLD,
            "Leeds, England will be colder than Leeds, Alabama.",
        ),
        (
            {"start": SATURDAY + 24 * HOUR, "wind_speed": 30.0},
            Topic.WIND,
            "Sunday 27 December will be windier than Saturday 26 December.",
        ),
    ],
)
def test_several_reports_are_compared_first(other, topic, first_line):
    text = answer([make_report(), make_report(**other)], [topic], now=NOW)
    assert text.splitlines()[0] == first_line


@pytest.mark.parametrize("temperature", [8.4, None])
def test_a_near_tie_or_a_gap_has_no_winner(temperature):
    reports = [make_report(), make_report("York", temperature=temperature)]
    assert " than " not in answer(reports, now=NOW)


def test_climate_is_never_worded_as_a_forecast():
    start = SATURDAY.replace(year=2027, month=6, day=12)
    text = say(Topic.RAIN, start=start, hours=[], days=[usual_day(start.date())], source="climate")
    assert text.startswith("There is no forecast yet for Leeds, England on Saturday 12 June 2027.")
    for fact in ("1996 to 2025", "30% of days", "135 of 450", "exist from Friday 28 May"):
        assert fact in text


def test_a_dry_forecast_does_not_speak_for_the_days_beyond_it():
    days = [*make_report().days, usual_day(date(2026, 12, 27))]
    text = say(Topic.RAIN, days=days, end=SATURDAY + 48 * HOUR)
    assert text.startswith(f"No, it will be dry {WHERE} 2026.")
    assert "From Sunday 27 December there is no forecast yet." in text


def test_days_without_hours_give_extremes_and_totals():
    days = {"count": 72, "hours": [], "temperature": {30: -4.0}, "precipitation": {5: 2.0, 60: 3.0}}
    assert "lowest -4°C on Sunday; 5 mm of precipitation on 2 of 3 days" in say(**days)
    assert say(Topic.RAIN, **days).startswith("There will be 5 mm of precipitation on 2 of 3 days")
    assert say(Topic.WIND, **days).startswith("I have only daily temperatures and precipitation")


@pytest.mark.parametrize(("daylight", "reason"), [(False, "polar night"), (True, "midnight sun")])
def test_polar_days_say_why_there_is_no_sunrise(daylight, reason):
    place = make_report().place.model_copy(update={"latitude": 78.2})
    text = say(Topic.SUNRISE, place=place, daylight=daylight, days=[Day(date=SATURDAY.date())])
    assert text == f"There is no sunrise {WHERE}: {reason}."


def test_tonights_sunrise_is_tomorrows():
    assert WHERE in say(Topic.SUNRISE, start=FRIDAY + 18 * HOUR, count=14)


@pytest.mark.parametrize(
    ("warnings", "opening"),
    [
        (Warnings(status="checked"), "No official warnings are in force"),
        (Warnings(status="not_covered"), "I cannot check"),
        (Warnings(status="unavailable"), "I could not check"),
        (Warnings(status="checked", alerts=[Alert(event="Gale", issuer="NWS")]), "1 official"),
    ],
)
def test_warnings_have_four_different_answers(warnings, opening):
    assert say(Topic.WARNINGS, warnings=warnings).startswith(opening)


@pytest.mark.parametrize(
    ("scale", "categories"),
    [("European AQI", "fair to extremely poor"), ("US AQI", "good to unhealthy for sensitive")],
)
def test_air_is_graded_on_its_own_scale(scale, categories):
    indices = [30 if 10 <= at < 13 else 120 if at == 18 else 45 for at in range(24)]
    hours = [
        AirHour(time=SATURDAY + at * HOUR, index=index, pollen={"birch": at, "grass": 0})
        for at, index in enumerate(indices)
    ]
    text = say(Topic.AIR, Topic.POLLEN, air=Air(scale=scale, hours=hours))
    assert text.startswith(f"Air quality will be {categories}")
    assert f"{scale} 30 to 120, worst at 18:00, best daytime hours from 10:00 to 13:00" in text
    assert text.endswith("pollen: birch 23 grains/m³ at the peak.")


def test_the_sea_is_told_by_mornings_over_several_days():
    sea = [
        SeaHour(time=SATURDAY + at * HOUR, wave_height=2, swell_height=1 + at // 48, swell_period=9)
        for at in range(72)
    ]
    text = say(Topic.SEA, count=72, sea=sea)
    assert "The biggest morning swell is on Monday." in text
    assert "Mon 28 Dec morning: swell 2 m every 9 s, wind 12 km/h from the south-west" in text


def test_confidence_is_the_share_of_members():
    members = Confidence(
        members=40, wet_members=30, wet_share=75, low_range=None, high_range=(7, 10)
    )
    assert say(Topic.CONFIDENCE, confidence=members) == (
        f"Rain is likely {WHERE}: 30 of 40 ensemble runs (75%) have some. "
        "Most runs put the high at 7 to 10°C."
    )


def test_a_window_comes_with_its_figures_and_its_limits():
    text = searched(make_report(temperature={13: 12.0}), "run")
    assert text.startswith(f"The best time for a run {WHERE}: from 13:00 to 14:00 (12°C, wind")
    assert "dry weather, -5°C or warmer, 25°C or colder, wind of at most 30 km/h and day" in text


def test_a_near_miss_names_the_limit_that_it_broke():
    text = searched(make_report(), duration=2, max_wind=10)
    assert text.startswith("There is no window of 2 hours")
    assert 'which fails "wind of at most 10 km/h"' in text


def test_hours_below_a_threshold_are_counted():
    text = searched(make_report(temperature={1: -3.0, 4: -2.0, 5: -4.0}), max_temperature=-2)
    assert text.startswith(f"There will be 3 hours of -2°C or colder {WHERE}: the longest spell")


def test_the_best_day_is_named_first():
    report = make_report(count=72, temperature=dict.fromkeys(range(24, 48), 17.0))
    assert searched(report).startswith("Sunday has the best weather")


def test_a_briefing_covers_the_day_in_one_paragraph():
    text = briefing(make_report(precipitation=SHOWER), now=NOW)
    assert "\n" not in text
    for fact in (WHERE, "15:00 to 18:00", "24 km/h", "waterproof", "15:49"):
        assert text.count(fact) == 1


@pytest.mark.parametrize(
    ("first_hour", "count", "label"),
    [
        (0, 24, "Saturday 26 December"),
        (18, 6, "Saturday 26 December, 18:00 to midnight"),
        (18, 14, "Saturday 26 December, 18:00 to Sunday 08:00"),
        (0, 168, "Saturday 26 December to Friday 1 January"),
        (-8760, 24, "Friday 26 December 2025"),
    ],
)
def test_period_labels(first_hour, count, label):
    assert period_label(make_report(start=SATURDAY + first_hour * HOUR, count=count)) == label


@pytest.mark.parametrize(
    ("value", "unit", "words"),
    [
        (7.6, "°C", "8°C"),
        (-0.3, "°C", "-0.3°C"),
        (-0.04, "°C", "0°C"),
        (31.7, "°F", "31.7°F"),
        (0.004, "in", "0.004 in"),
        (0.126, "in", "0.13 in"),
    ],
)
def test_rounding_hides_neither_frost_nor_drizzle(value, unit, words):
    assert amount(value, unit) == words


def test_several_places_at_several_times_get_no_single_winner():
    reports = [
        make_report(name, start=SATURDAY + hour * HOUR, count=1, temperature=float(hour + warmth))
        for name, warmth in (("Leeds", 0), ("Nice", 9))
        for hour in (7, 11)
    ]
    assert "warmer than" not in answer(reports, now=NOW)


def test_an_open_question_gets_no_yes_or_no():
    text = answer([make_report(precipitation=SHOWER)], [Topic.RAIN], now=NOW, yes_or_no=False)
    assert text.startswith(f"There will be rain {WHERE}: from 15:00 to 18:00, 3 mm.")


def test_reports_that_disagree_are_not_answered_by_the_first():
    reports = [make_report(), make_report("York, England", precipitation=SHOWER)]
    opening, *paragraphs = answer(reports, [Topic.UMBRELLA], now=NOW).split("\n\n")
    assert opening == "It depends where."
    assert [text.split(" an umbrella")[0] for text in paragraphs] == ["You will not need", "Take"]


@pytest.mark.parametrize(
    ("hour", "expected"),
    [
        (-5, f"The first rain starts at 15:00 {WHERE}: it lasts until 18:00."),
        (9, f"The next rain starts at 15:00 {WHERE}: it lasts until 18:00."),
        (16, f"The rain stops at 18:00 {WHERE}."),
    ],
)
def test_when_the_rain_starts_or_stops(hour, expected):
    now = SATURDAY + hour * HOUR
    assert say(Topic.NEXT_RAIN, now=now, precipitation=SHOWER | {21: 1.0}) == expected


@pytest.mark.parametrize(
    ("bound", "temperature", "opening"),
    [
        (Bound("temperature", True, 5), 8.0, f"Yes, it will be 5°C or warmer {WHERE}."),
        (Bound("temperature", False, 5), 8.0, f"No, it will not be 5°C or colder {WHERE}."),
        (Bound("temperature", True, 20), {14: 19.6}, "At times it will be 20°C or warmer"),
        (Bound("temperature", True, 0), -0.3, "No, it will not be 0°C or warmer"),
        (Bound("wind_speed", True, 30), 8.0, "No, the wind will not be 30 km/h or more"),
        (Bound("temperature", True, 5), {3: None}, "It will be 8°C"),  # an hour is unknown
    ],
)
def test_a_figure_in_the_question_is_answered_first(bound, temperature, opening):
    report = make_report(temperature=temperature)
    assert answer([report], [Topic.TEMPERATURE], now=NOW, bound=bound).startswith(opening)


def test_after_a_verdict_on_one_day_the_next_names_the_whole_period():
    text = say(Topic.NEXT_RAIN, Topic.WIND, Topic.CLOUD, count=48, precipitation=SHOWER)
    assert "The wind will be light at most from Saturday 26 December to Sunday 27" in text
    assert text.count("Sunday 27") == 1


def test_a_period_that_runs_up_to_now_is_in_the_past_tense():
    text = say(Topic.RAIN, start=FRIDAY - 24 * HOUR, count=34, precipitation_probability=40.0)
    assert text.startswith("No, it was dry")


def test_a_miss_too_near_to_show_when_rounded_gives_its_exact_figure():
    text = searched(make_report(temperature=4.6), duration=1, min_temperature=5)
    assert 'fails "5°C or warmer" (4.6°C)' in text


def test_a_period_that_began_days_ago_is_not_said_to_lie_ahead():
    assert say(Topic.TEMPERATURE, start=FRIDAY - 48 * HOUR, count=96).startswith("It is 8°C")
