"""Kinds of sentence that are easy to get wrong, though each figure in them is right."""

import re

import pytest

from tests.support.reports import NOW, SATURDAY, make_report
from weather_agent.basics.clock import DAY, HOUR
from weather_agent.check import find_faults
from weather_agent.facts import conditions as c
from weather_agent.facts.conditions import Condition
from weather_agent.facts.question import Form, GeneralSubject, Question
from weather_agent.facts.scope import Scope
from weather_agent.weather import quantities as q
from weather_agent.weather.alerts import Warnings
from weather_agent.weather.report import Gap
from weather_agent.weather.units import Units
from weather_agent.wording import answer, oneline, warning_lines

WEATHER = GeneralSubject.WEATHER
TONIGHT = {"start": SATURDAY - 6 * HOUR, "count": 14}


def ask(subject, form, *reports, yes_or_no=False, **more):
    """Code's answer, which the check must pass too."""
    question = Question(subject, form, yes_or_no=yes_or_no or form is Form.WHETHER, **more)
    text = answer([question], [Scope.of(report, NOW) for report in reports])
    assert find_faults(text, reports, now=NOW) == []
    return text


def rain_in_hours(hours, amount):
    return {
        "precipitation": dict.fromkeys(hours, amount),
        "precipitation_probability": dict.fromkeys(hours, 80.0),
    }


@pytest.mark.parametrize("hour", range(18, 24))
def test_an_evening_is_not_told_of_a_high_that_has_passed(hour):
    report = make_report(count=48, temperature={14: 17.0, 28: 3.0})
    start = SATURDAY + hour * HOUR
    scope = Scope.of(report, start + HOUR / 6).between(start, start + HOUR)
    assert answer([Question(q.TEMPERATURE)], [scope]) == "8°C in Leeds. Down to 3°C tonight."


@pytest.mark.parametrize("form", [Form.WHETHER, Form.AMOUNT, Form.START, Form.DURATION])
def test_a_night_with_some_daylight_is_clear_and_not_sunny(form):
    light = dict.fromkeys(range(14), False) | {0: True, 1: True, 13: True}
    text = ask(c.SUNNY, form, make_report(**TONIGHT, daylight=light, cloud_cover=5.0))
    assert "clear" in text
    assert "sun" not in text


def test_the_midnight_sun_is_sunny():
    assert "sunny" in ask(c.SUNNY, Form.WHETHER, make_report(**TONIGHT, daylight=True))


def test_a_reason_does_not_repeat_its_verdict():
    report = make_report(**TONIGHT, condition="clear", cloud_cover=5.0)
    assert ask(c.CLEAR, Form.WHETHER, report) == (
        "Yes, it will be clear in Leeds tonight: cloud cover averaging 5%."
    )


def test_a_sunny_day_is_not_explained_by_its_one_storm():
    report = make_report(condition={20: "thunderstorm"}, precipitation={20: 4.0})
    assert ask(c.SUNNY, Form.WHETHER, report).endswith("cloud cover averaging 40%.")


@pytest.mark.parametrize("later", ["freezing rain", "light rain"])
@pytest.mark.parametrize(
    ("subject", "form"),
    [
        *((WEATHER, form) for form in (Form.AMOUNT, Form.TABLE)),
        *((c.WET, form) for form in (Form.WHETHER, Form.AMOUNT, Form.START, Form.STOP)),
        *((subject, Form.WHETHER) for subject in (c.RAIN, c.DRY, c.ICE, c.SNOW)),
        (c.FREEZING_RAIN, Form.WHETHER),
        *((subject, Form.WHETHER) for subject in (GeneralSubject.UMBRELLA, GeneralSubject.COAT)),
    ],
)
def test_freezing_rain_is_never_told_as_plain_rain(subject, form, later):
    names = {7: "light freezing drizzle", 8: later, 9: later}
    report = make_report(temperature=1.0, condition=names, **rain_in_hours(names, 1.0))
    assert "freezing rain" in ask(subject, form, report)
    assert "freezing rain" in oneline(report, now=NOW)


def test_cold_rain_is_not_freezing_rain():
    report = make_report(temperature=1.0, precipitation={7: 1.0}, condition={7: "light rain"})
    assert ask(c.FREEZING_RAIN, Form.WHETHER, report) == (
        "No, there will be no freezing rain in Leeds tomorrow, only 1 mm of rain."
    )


@pytest.mark.parametrize("wet_days", [(0, 1, 2, 3), (0, 2)])
@pytest.mark.parametrize(
    ("subject", "form"),
    [
        (WEATHER, Form.AMOUNT),
        (q.PRECIPITATION, Form.AMOUNT),
        (c.WET, Form.WHETHER),
        (c.RAIN, Form.WHETHER),
        (c.WET, Form.DURATION),
        (GeneralSubject.UMBRELLA, Form.WHETHER),
    ],
)
def test_the_sum_of_several_days_is_called_a_total(subject, form, wet_days):
    report = make_report(count=96, **rain_in_hours([24 * day + 9 for day in wet_days], 3.0))
    text = ask(subject, form, report)
    assert re.search("total of|in all", text)
    assert "mm of rain every day" not in text


def test_days_are_set_apart_from_the_name_of_their_week():
    report = make_report(start=SATURDAY + 2 * DAY, count=168, precipitation={9: 1.0, 60: 1.0})
    assert ask(c.WET, Form.WHETHER, report) == (
        "Yes, there will be rain in Leeds next week (on Monday and Wednesday): 2 mm in all."
    )


@pytest.mark.parametrize(
    ("rain", "text"),
    [
        ({}, "No, it stays dry in Leeds between 17:00 and 22:00 from tomorrow to Monday."),
        ({25: 2.0}, "Yes, there will be rain in Leeds from 18:00 to 19:00 on Sunday: 2 mm."),
    ],
)
def test_the_same_hours_on_several_days(rain, text):
    start = SATURDAY + 17 * HOUR
    gaps = [Gap(start=start + n * DAY + 5 * HOUR, end=start + (n + 1) * DAY) for n in (0, 1)]
    report = make_report(start=start, count=53, gaps=gaps, precipitation=rain)
    assert ask(c.WET, Form.WHETHER, report) == text


@pytest.mark.parametrize(
    ("subject", "text"),
    [
        (c.DRY, "Leeds and York are the driest tomorrow: no rain, against 24 mm of rain in Hull."),
        (WEATHER, "Leeds and York are the best tomorrow.\nLeeds: "),
    ],
)
def test_equals_share_the_lead(subject, text):
    reports = make_report(), make_report("York"), make_report("Hull", precipitation=1.0)
    assert ask(subject, Form.COMPARE, *reports, yes_or_no=True).startswith(text)
    assert ask(subject, Form.COMPARE, *reports[::-1], yes_or_no=True).startswith("No, York and")


@pytest.mark.parametrize(
    ("rain", "text"),
    [({}, "Every day is about as good"), ({34: 9.0}, "Tomorrow and Monday are the best days")],
)
def test_equal_days_have_no_single_best(rain, text):
    assert ask(WEATHER, Form.RANK, make_report(count=72, precipitation=rain)).startswith(text)


def test_a_place_is_not_said_to_be_higher():
    reports = make_report(), make_report("York", humidity=90.0)
    assert ask(q.HUMIDITY, Form.COMPARE, *reports) == (
        "York has higher humidity tomorrow: an average of 90%, against 70% in Leeds."
    )


@pytest.mark.parametrize(
    ("by_day", "course"),
    [
        ([1008, 1027, 989, 1008], "989 to 1027 hPa, rising, then falling, then rising."),
        ([1010, 989, 1005, 1027], "989 to 1027 hPa, falling, then rising."),
        ([1027, 1020, 1000, 989], "989 to 1027 hPa, and falling."),
        ([1012, 1013, 1012, 1012], "1012 to 1013 hPa, and steady."),
    ],
)
def test_pressure_is_steady_only_if_it_hardly_moves(by_day, course):
    report = make_report(count=96, pressure=[float(day) for day in by_day for _ in range(24)])
    assert ask(q.PRESSURE, Form.AMOUNT, report).endswith(course)


def test_swings_that_cancel_out_are_not_little_change():
    highs = [10.0, 18.0, 2.0, 10.0]
    report = make_report(count=96, temperature=[high for high in highs for _ in range(24)])
    assert ask(q.TEMPERATURE, Form.TREND, report) == (
        "It goes up and down in Leeds: a high of 10°C tomorrow, 18°C on Sunday and 2°C on Monday."
    )


@pytest.mark.parametrize(
    ("above", "figure", "unit", "text"),
    [
        (True, 30, "inHg", "No, the pressure will be less than 30 inHg {}: 29.88 inHg."),
        (False, 102, "kPa", "Yes, the pressure will be 102 kPa or less {}: 101.2 kPa."),
        (False, 750, "mmHg", "No, the pressure will be more than 750 mmHg {}: 759 mmHg."),
    ],
)
def test_a_limit_is_said_of_its_quantity(above, figure, unit, text):
    report = make_report(start=SATURDAY + 9 * HOUR, count=1, pressure=1012.0)
    report = report.in_units(Units(pressure=unit))
    said = ask(Condition(q.PRESSURE, above, figure, unit), Form.WHETHER, report)
    assert said == text.format("in Leeds at 09:00 tomorrow")


def test_a_warm_day_does_not_feel_cold():
    report = make_report(temperature=27.0, feels_like=23.0)
    assert ask(q.TEMPERATURE, Form.AMOUNT, report).endswith("feeling as low as 23°C.")


@pytest.mark.parametrize(("subject", "words"), [(c.BURNING, "UV is high"), (c.COLD, "be cold")])
def test_two_times_of_day_are_a_journey_only_for_rain_and_ice(subject, words):
    reports = [make_report(start=SATURDAY + at * HOUR, count=1, uv_index=6.0) for at in (10, 16)]
    assert ask(subject, Form.WHETHER, *reports).count(words) == 2


@pytest.mark.parametrize(("country", "name"), [("GB", "this weekend"), ("EG", "to Sunday")])
def test_the_weekend_is_that_of_the_country(country, name):
    place = make_report().place.model_copy(update={"country": country})
    assert ask(c.WET, Form.WHETHER, make_report(count=48, place=place)).endswith(f"{name}.")


def test_a_line_keeps_to_one_clock():
    checked = Warnings(status="checked", checked_at=NOW)
    report = make_report(precipitation={15: 1.0}, warnings=checked, twelve_hour=True)
    assert "rain Sat 3 pm" in oneline(report, now=NOW)
    assert "checked 9:20 am" in warning_lines(report)[0]


def test_a_wind_is_not_said_to_ease_to_the_same_speed():
    assert "ease" not in ask(c.WINDY, Form.STOP, make_report(wind_speed={0: 12.2}))


def test_a_days_first_midnight_is_not_taken_for_its_last():
    text = ask(q.GUSTS, Form.AMOUNT, make_report(wind_gusts={0: 50.0}))
    assert "50 km/h in Leeds tomorrow, just after midnight" in text


@pytest.mark.parametrize("form", [Form.WHETHER, Form.DURATION])
def test_heavy_rain_on_one_day_is_not_given_the_total_of_the_week(form):
    report = make_report(count=96, precipitation={5: 0.5, 30: 0.5, 31: 6.0})
    assert "7 mm" not in ask(c.HEAVY_RAIN, form, report)


def test_a_table_of_nights_says_that_they_are_nights():
    start = SATURDAY + 18 * HOUR
    gaps = [Gap(start=start + n * DAY + 14 * HOUR, end=start + (n + 1) * DAY) for n in range(3)]
    report = make_report(start=start, count=86, gaps=gaps)
    assert "| Day " in (text := ask(WEATHER, Form.TABLE, report))
    assert "| Sat 26 Dec night |" in text


@pytest.mark.parametrize(
    ("form", "thaw", "text"),
    [
        (Form.START, 3.0, "It rises above freezing in Leeds at about 11:00 tomorrow and stays so"),
        (Form.WHETHER, -1.0, "No, it will not be above freezing in Leeds tomorrow: up to 30°F"),
    ],
)
def test_a_thaw_is_above_freezing_in_any_unit(form, thaw, text):
    report = make_report(temperature=[-4.0] * 11 + [thaw] * 13, feels_like=None)
    assert ask(c.THAW, form, report.in_units(Units(temperature="°F"))).startswith(text)


@pytest.mark.parametrize(
    ("quantity", "above", "figure", "text"),
    [
        (q.TEMPERATURE, True, 35, "No, it stays below 35°C {}: up to 15°C at about 14:00."),
        (q.TEMPERATURE, False, 1, "No, it stays above 1°C {}: down to 4°C at about 05:00."),
        (q.TEMPERATURE, False, 20, "Yes, it will be 20°C or colder {}, throughout: 4 to 15°C."),
        (
            q.GUSTS,
            True,
            60,
            "No, the gust speed will be less than 60 km/h {}: up to 40 km/h at about 14:00.",
        ),
    ],
)
def test_a_limit_is_answered_with_the_figure_that_is_nearest_to_it(quantity, above, figure, text):
    report = make_report(temperature={5: 4.0, 14: 15.0}, wind_gusts={14: 40.0})
    said = ask(Condition(quantity, above, figure, ""), Form.WHETHER, report)
    assert said == text.format("in Leeds tomorrow")


def test_snow_is_no_yes_to_an_amount_of_rain():
    report = make_report(temperature=-3.0, precipitation=1.0, snowfall=0.7, condition="snow")
    assert ask(Condition(q.PRECIPITATION, True, 10, "mm"), Form.WHETHER, report) == (
        "There will be no rain but 16.8 cm of snow in Leeds tomorrow, "
        "which makes 24 mm of precipitation."
    )


def test_a_sunny_day_is_not_explained_as_clear():
    report = make_report(condition="clear", cloud_cover=5.0)
    assert ask(c.SUNNY, Form.WHETHER, report).endswith("tomorrow: cloud cover averaging 5%.")


@pytest.mark.parametrize(
    ("count", "wet", "text"),
    [
        (96, [80], "2 mm of rain in Leeds from tomorrow to Tuesday, all of it on Tuesday."),
        (
            96,
            [30, 80],
            "A total of 4 mm of rain in Leeds from tomorrow to Tuesday, "
            "all of it on Sunday and Tuesday.",
        ),
        (24, [9], "2 mm of rain in Leeds tomorrow, from 09:00 to 10:00."),
    ],
)
def test_an_amount_names_the_period_that_was_asked_about(count, wet, text):
    report = make_report(count=count, **rain_in_hours(wet, 2.0))
    assert ask(q.PRECIPITATION, Form.AMOUNT, report) == text


@pytest.mark.parametrize(
    ("days_off", "count", "period"),
    [
        (-1, 48, "today and tomorrow"),
        (2, 48, "from Monday to Tuesday"),
        (-2, 33, "yesterday and today"),
    ],
)
def test_two_days_are_both_named(days_off, count, period):
    report = make_report(start=SATURDAY + days_off * DAY, count=count)
    assert f"8°C in Leeds {period}." in ask(q.TEMPERATURE, Form.AMOUNT, report)


def test_two_days_beside_a_gap_are_both_named():
    gaps = [Gap(start=SATURDAY + DAY, end=SATURDAY + 2 * DAY)]
    report = make_report(start=SATURDAY - DAY, count=144, gaps=gaps)
    assert ask(c.WET, Form.WHETHER, report) == (
        "No, it stays dry in Leeds for the rest of today, tomorrow and from Monday to Wednesday."
    )


def test_the_last_day_of_the_forecast_is_a_day_though_it_lacks_an_hour():
    report = make_report(count=240, precipitation={239: None}, temperature={230: 15.0})
    assert ask(c.WARM, Form.RANK, report).startswith("Monday 4 January is the warmest day")


def test_the_wet_days_are_not_counted_out_of_more_days_than_were_named():
    wet = rain_in_hours(range(5, 140, 24), 1.0)
    report = make_report(start=NOW.replace(minute=0), count=183, **wet)
    assert "in the next 7 days, on 6 of the days: 6 mm in all" in ask(c.WET, Form.WHETHER, report)


def test_rain_that_outlasts_the_hours_looked_at_says_how_far_they_go():
    start = NOW.replace(minute=0)
    report = make_report(start=start, **rain_in_hours(range(24), 1.0))
    text = answer([Question()], [Scope.of(report, NOW).between(start, start + HOUR)])
    assert text.endswith("24 mm of rain until at least 09:00 tomorrow.")


def test_one_hour_of_each_day_has_no_highs_and_lows():
    start = SATURDAY + 9 * HOUR
    gaps = [Gap(start=start + n * DAY + HOUR, end=start + (n + 1) * DAY) for n in range(3)]
    report = make_report(start=start, count=73, gaps=gaps, temperature={24: 11.0})
    assert ask(q.TEMPERATURE, Form.AMOUNT, report).startswith("8 to 11°C in Leeds between 09:00")


@pytest.mark.parametrize(
    ("wet_days", "text"),
    [
        (
            [0, 2, 3, 4],
            "The dry days in Leeds next week are Tuesday, Saturday 2 January and Sunday 3 January. "
            "Tuesday: partly cloudy and dry, 8°C.",
        ),
        (
            [0, 2, 3, 4, 5, 6],
            "Tuesday is the only dry day in Leeds next week: partly cloudy and dry, 8°C.",
        ),
        ([], "It stays dry in Leeds next week."),
        (range(7), "There is no dry day in Leeds next week."),
    ],
)
def test_all_the_dry_days_of_a_named_period_are_told(wet_days, text):
    wet = rain_in_hours([24 * day + 9 for day in wet_days], 1.0)
    report = make_report(start=SATURDAY + 2 * DAY, count=168, **wet)
    assert ask(c.DRY, Form.START, report, per="day") == text


def test_a_cold_dawn_does_not_make_the_next_cold_day():
    report = make_report(count=72, temperature={14: 21.0, 38: 21.0})
    text = ask(c.COLD, Form.START, report, per="day", open_ended=True)
    assert text.startswith("Monday is the next cold day")


def test_a_night_that_the_data_breaks_off_in_is_judged_by_its_evening():
    report = make_report(condition="clear", cloud_cover=1.0)
    assert ask(c.CLEAR, Form.START, report, per="night") == (
        "It will be clear in Leeds tomorrow evening: cloud cover averaging 1%."
    )


def test_rain_in_the_first_hour_looked_at_is_not_said_to_start_then():
    report = make_report(start=SATURDAY + 6 * HOUR, count=6, **rain_in_hours(range(3), 1.0))
    assert ask(c.WET, Form.START, report) == (
        "There is already rain in Leeds at 06:00 tomorrow and it lasts until 09:00: 3 mm of rain."
    )


def ask_together(form, *subjects, **given):
    questions = [Question(subject, form) for subject in subjects]
    return answer(questions, [Scope.of(make_report(**given), NOW)])


@pytest.mark.parametrize("form", [Form.HIGHEST, Form.LOWEST])
def test_rain_that_is_asked_about_with_a_high_or_a_low_gets_its_total(form):
    text = ask_together(form, q.TEMPERATURE, c.WET, precipitation={9: 1.0, 10: 2.0})
    assert text.endswith("8°C. 3 mm of rain from 09:00 to 11:00.")


def test_rain_has_no_lowest():
    report = make_report(**rain_in_hours([9], 1.0))
    assert ask(c.WET, Form.LOWEST, report) == ask(c.WET, Form.AMOUNT, report)


def test_figures_that_a_verdict_has_given_are_not_given_again():
    assert ask_together(Form.WHETHER, c.WINDY, q.WIND) == ask_together(Form.WHETHER, c.WINDY)


def test_a_temperature_that_follows_other_figures_says_what_it_is():
    text = ask_together(Form.AMOUNT, q.WIND, q.TEMPERATURE)
    assert text.endswith(". The air temperature will be 8°C.")


def test_a_place_that_is_named_twice_is_answered_for_once():
    assert ask(q.TEMPERATURE, Form.AMOUNT, make_report(), make_report()) == "8°C in Leeds tomorrow."


def a_day_of(low, high, felt_gap=0.0):
    """The low is at 07:00 and the high at 14:00, with the hours between them half way."""
    air = [{7: low, 14: high}.get(hour, (low + high) / 2) for hour in range(24)]
    return make_report(temperature=air, feels_like=[value + felt_gap for value in air])


@pytest.mark.parametrize(
    ("subject", "report", "text"),
    [
        (
            c.COLD,
            a_day_of(12.0, 20.0, -4),
            "No, it will be mild {}: 12 to 20°C, though it feels like 8°C at about 07:00.",
        ),
        (c.HOT, a_day_of(15.0, 23.0, -3), "No, it will be warm {}: 15 to 23°C."),
        (
            c.HOT,
            a_day_of(20.0, 26.0, 4),
            "No, it will be warm {}: 20 to 26°C, though it feels like 30°C at about 14:00.",
        ),
        (c.COLD, a_day_of(6.0, 12.0), "It will be cold at times {}: 6 to 12°C."),
    ],
)
def test_warmth_is_told_from_the_side_that_was_asked_about(subject, report, text):
    assert ask(subject, Form.WHETHER, report) == text.format("in Leeds tomorrow")


@pytest.mark.parametrize(
    ("evening", "opening"), [(24.0, "No, it will be warm in"), (30.0, "It will be hot at times in")]
)
def test_a_night_is_not_called_mild_for_its_last_hour(evening, opening):
    report = make_report(**TONIGHT, temperature=[evening] * 13 + [19.0], feels_like=None)
    assert ask(c.HOT, Form.WHETHER, report).startswith(opening)


@pytest.mark.parametrize(
    ("leeds", "york", "why"),
    [
        ({}, {"temperature": -12.0}, "it is warmer"),
        ({"temperature": 24.0}, {"temperature": 35.0}, "it is cooler"),
        ({}, {"wind_speed": 40.0}, "it is calmer"),
        ({}, {"precipitation_probability": 45.0}, "rain is less likely"),
        ({}, {"precipitation": {12: 4.0}}, "it is drier"),
        (
            {"precipitation": {2: 9.0}},
            {"precipitation": {12: 4.0}},
            "it is drier in the waking hours",
        ),
    ],
)
def test_a_choice_between_two_says_what_decided_it(leeds, york, why):
    text = ask(WEATHER, Form.COMPARE, make_report(**leeds), make_report("York", **york))
    assert text.startswith(f"Leeds is better tomorrow, as {why}.\n")


def test_a_longer_period_with_more_rain_may_be_drier_hour_for_hour():
    night = make_report(**TONIGHT, precipitation=0.4)
    morning = make_report(start=SATURDAY + 30 * HOUR, count=6, precipitation=0.8)
    assert ask(WEATHER, Form.COMPARE, night, morning).startswith(
        "Tonight is better in Leeds, as it is drier hour for hour.\n"
    )


def test_rain_that_started_yesterday_is_not_said_to_fall_now():
    report = make_report(start=SATURDAY - 2 * DAY, **rain_in_hours([11, 12], 1.0))
    assert ask(c.WET, Form.START, report).startswith(
        "The rain in Leeds started at about 11:00 yesterday and lasted until 13:00"
    )
