import re
from datetime import date, datetime, timedelta, timezone

import hypothesis
import pytest
from hypothesis import strategies as st

from tests.support.reports import NOTHING, NOW, SATURDAY, SHOWER, make_report, usual_day
from weather_agent.basics.clock import DAY, HOUR
from weather_agent.facts import conditions as c
from weather_agent.facts.conditions import Condition
from weather_agent.facts.question import Form, GeneralSubject, Question
from weather_agent.facts.scope import Scope
from weather_agent.facts.windows import search
from weather_agent.weather import quantities as q
from weather_agent.weather.alerts import Alert, Warnings
from weather_agent.weather.extras import Air, AirHour, Confidence, SeaHour
from weather_agent.weather.limits import Limits
from weather_agent.weather.report import Day, Hour
from weather_agent.weather.units import Units
from weather_agent.wording import answer, briefing, digest, oneline
from weather_agent.wording.answers import MOONS
from weather_agent.wording.phraser import Phraser
from weather_agent.wording.verdicts import NAMES

FRIDAY = SATURDAY - DAY
THIS_HOUR = NOW.replace(minute=0)
SUBJECTS = [*q.QUANTITIES, *NAMES, *GeneralSubject]


def ask(subject, form=Form.WHETHER, *reports, now=NOW, **options):
    question = Question(subject, form, **{"yes_or_no": form is Form.WHETHER} | options)
    return answer([question], [Scope.of(report, now) for report in reports])


def say(subject=GeneralSubject.WEATHER, form=Form.WHETHER, *, now=NOW, **given):
    return ask(subject, form, make_report(**given), now=now)


def of_the_present(subject, form=Form.WHETHER, **given):
    scope = Scope.of(make_report(start=THIS_HOUR, **given), NOW)
    return answer([Question(subject, form, True)], [scope.between(THIS_HOUR, THIS_HOUR + HOUR)])


def searched(report, activity=None, duration=None, **limits):
    wish = {"limits": Limits(**limits), "activity": activity, "duration": duration}
    found = search(report.hours, start=report.start, end=report.end, units=Units(), **wish)
    return ask(GeneralSubject.WEATHER, Form.AMOUNT, report.model_copy(update={"search": found}))


@pytest.mark.parametrize(
    ("subject", "given", "text"),
    [
        (
            c.WET,
            {"precipitation": SHOWER},
            "Yes, there will be rain in Leeds tomorrow, from 15:00 to 18:00: 3 mm.",
        ),
        (c.WET, {}, "No, it stays dry in Leeds tomorrow."),
        (
            c.WET,
            {"precipitation_probability": {9: 45.0}},
            "No, it should stay dry in Leeds tomorrow, though the hourly",
        ),
        (
            c.WET,
            {"precipitation": {9: 1.0}, "snowfall": {9: 0.7}},
            "There will be snow rather than rain",
        ),
        (c.DRY, {}, "Yes, it stays dry"),
        (c.DRY, {"precipitation": SHOWER}, "No, there will be rain"),
        (
            c.SNOW,
            {"precipitation": SHOWER},
            "No, there will be no snow in Leeds tomorrow, only 3 mm of rain.",
        ),
        (
            c.THUNDER,
            {"condition": {14: "thunderstorm"}},
            "Yes, there will be thunder in Leeds tomorrow, from 14:00",
        ),
        (
            c.THUNDER,
            {"condition": {14: "thunder possible"}},
            "No thunderstorm is forecast in Leeds tomorrow, but",
        ),
        (c.STORM, {"wind_gusts": {3: 90.0}}, "Yes, there will be stormy weather"),
        (
            c.FROST,
            {"temperature": {4: -0.3}},
            "Yes, there will be frost in Leeds tomorrow, from 04:00 to 05:00: down to -0.3°C",
        ),
        (c.ICE, {"temperature": {4: 1.0}, "humidity": 95.0}, "Yes, ice is possible"),
        (c.ICE, {"temperature": {4: -3.0}}, "No, there will be no ice"),
        (c.HOT, {"temperature": {14: 31.0}}, "Yes, it will be hot in Leeds tomorrow: 8 to 31°C"),
        (c.COLD, {"temperature": {4: 2.0, 14: 18.0}}, "It will be cold at times"),
        (c.WINDY, {}, "No, it will not be windy in Leeds tomorrow: 12 km/h from the south-west"),
        (c.SUNNY, {"cloud_cover": {8: 90.0}}, "Yes, it will be sunny"),
        (c.BURNING, {"uv_index": {12: 7.6}}, "Yes, UV is very high"),
        (
            Condition(q.TEMPERATURE, True, 20, ""),
            {"temperature": {14: 19.6}},
            "Yes, it will be 20°C or warmer",
        ),
        (
            Condition(q.PRECIPITATION, True, 2, "mm"),
            {"precipitation": SHOWER},
            "Yes, there will be 2 mm or more of rain",
        ),
        (GeneralSubject.UMBRELLA, {"precipitation": SHOWER}, "Yes, take an umbrella"),
        (GeneralSubject.UMBRELLA, {"precipitation": {2: 1.0}}, "Only if you are out at night"),
        (GeneralSubject.COAT, {}, "Yes, take a warm coat"),
        (GeneralSubject.COAT, {"feels_like": 22.0}, "No, you will not need a coat"),
        (GeneralSubject.LIGHT_CLOTHES, {}, "No, better take a warm coat"),
        (GeneralSubject.CLOTHES, {"precipitation": SHOWER}, "Take a warm coat and a waterproof"),
        (GeneralSubject.SUNSET, {}, "Sunset in Leeds is at 15:49 tomorrow."),
        (GeneralSubject.DAYLIGHT, {}, "7 hours and 25 minutes of daylight"),
        (
            q.CHANCE,
            {"precipitation_probability": {9: 45.0}},
            "The chance of rain in Leeds tomorrow is at least 45%",
        ),
        (q.SNOW_DEPTH, {"snowfall": 1.0}, "I have no snow depth data"),
    ],
)
def test_the_answer_comes_first(subject, given, text):
    assert say(subject, **given).startswith(text)


def test_the_temperature_now_is_followed_by_where_it_goes():
    current = Hour(time=NOW, temperature=8.2, feels_like=5)
    text = of_the_present(q.TEMPERATURE, Form.AMOUNT, current=current, temperature={6: 13.0})
    assert text == "8°C in Leeds, feeling like 5°C. Up to 13°C this afternoon."


def test_rain_that_is_hours_away_is_a_no():
    text = of_the_present(c.WET, precipitation={14: 1.0})
    assert text.startswith("No, it is dry in Leeds now, and stays so until about 23:00 tonight. ")


@pytest.mark.parametrize(("hours", "name"), [((15, 16, 17), "Light rain"), ((2, 3, 4), "Partly")])
def test_rain_names_the_day_only_if_people_meet_it(hours, name):
    wet = {
        "precipitation": dict.fromkeys(hours, 1.5),
        "condition": dict.fromkeys(hours, "light rain"),
    }
    assert say(**wet).startswith(name)


@pytest.mark.parametrize(
    "subject", [s for s in SUBJECTS if s not in (*MOONS, GeneralSubject.GOLDEN_HOUR)]
)
def test_with_no_data_nothing_is_claimed(subject):
    text = say(subject, days=[Day(date=SATURDAY.date())], **NOTHING)
    assert text.startswith(("I have no", "Official warnings cover only"))


@pytest.mark.parametrize("subject", [c.WET, c.DRY, GeneralSubject.UMBRELLA])
def test_a_gap_in_the_data_is_not_called_dry(subject):
    assert say(subject, precipitation={9: None}).startswith("I cannot rule out rain")


def test_a_total_with_gaps_is_a_lower_bound():
    assert say(c.WET, Form.AMOUNT, precipitation=SHOWER | {2: None}).startswith("At least 3 mm")


@hypothesis.settings(max_examples=40)
@hypothesis.given(
    st.sampled_from([1, 2, 14, 24, 60]),
    st.integers(-30, 30),
    st.dictionaries(
        st.sampled_from(sorted(NOTHING.keys() - {"condition"})),
        st.none() | st.dictionaries(st.integers(0, 30), st.sampled_from([None, 0.0, 0.4, 35.0])),
    ),
    st.sampled_from(Form),
    st.sampled_from([None, "day", "night"]),
)
def test_any_question_about_any_data_gives_whole_sentences(count, offset, columns, form, per):
    report = make_report(start=THIS_HOUR + offset * HOUR, count=count, **columns)
    answers = [ask(subject, form, report, per=per).partition("\n")[0] for subject in SUBJECTS]
    for text in (*answers, briefing(report, now=NOW), digest(report, now=NOW)):
        assert not re.search(r"None|False|  | [.,:;]|[:,;]\.|\(\)", text), text
    assert oneline(report, now=NOW).startswith("Leeds")


def test_today_is_about_what_is_still_to_come():
    assert say(c.WET, start=FRIDAY, precipitation={3: 2.0}) == (
        "No, it stays dry in Leeds for the rest of today. There was rain earlier."
    )


def test_the_past_is_told_in_the_past_tense():
    text = say(GeneralSubject.UMBRELLA, now=NOW + 2 * DAY, precipitation=SHOWER)
    assert text.startswith("Yes, there was rain in Leeds yesterday")


def test_several_questions_name_the_place_once():
    questions = [Question(c.WET, Form.WHETHER), Question(q.WIND), Question(GeneralSubject.COAT)]
    text = answer(questions, [Scope.of(make_report(), NOW)])
    assert (text.count("Leeds"), text.count("tomorrow")) == (1, 1)


def test_a_namesake_is_told_apart_by_its_region():
    assert "in Leeds, England tomorrow" in say(alternatives=["Leeds, Alabama"])


def test_a_twelve_hour_clock():
    assert "from 3 pm to 6 pm" in say(c.WET, precipitation=SHOWER, twelve_hour=True)


@pytest.mark.parametrize(
    ("start", "count", "words"),
    [
        (THIS_HOUR, 24, "in the next 24 hours"),
        (FRIDAY + 12 * HOUR, 6, "this afternoon"),
        (FRIDAY + 18 * HOUR, 14, "tonight"),
        (SATURDAY + 6 * HOUR, 6, "tomorrow morning"),
        (SATURDAY + 41 * HOUR, 1, "at 17:00 on Sunday"),
        (SATURDAY, 48, "this weekend"),
        (SATURDAY + 2 * DAY, 168, "next week"),
        (FRIDAY, 168, "in the next 7 days"),
        (FRIDAY + 7 * DAY, 24, "on Friday 1 January"),
        (FRIDAY - 365 * DAY, 24, "on Thursday 25 December 2025"),
    ],
)
def test_a_period_is_named_as_people_name_it(start, count, words):
    assert Phraser(Scope.of(make_report(start=start, count=count), NOW)).period == words


@pytest.mark.parametrize("now", [FRIDAY + HOUR, NOW.astimezone(timezone(-10 * HOUR))])
def test_tomorrow_is_named_where_it_could_be_mistaken(now):
    assert "on Saturday" in say(now=now)


def test_a_row_from_the_half_hour_before_the_period_adds_no_day():
    start = datetime(2026, 12, 26, tzinfo=timezone(timedelta(hours=5.5)))
    report = make_report(start=start - HOUR / 2, count=49, precipitation={0: 1.0})
    place = report.place.model_copy(update={"timezone": "Asia/Kolkata"})
    report = report.model_copy(update={"start": start, "end": start + 48 * HOUR, "place": place})
    assert ask(c.WET, Form.WHETHER, report).startswith("No")


def test_a_week_names_days_and_not_hours():
    text = say(c.WET, count=168, precipitation={30: 1.0, 80: 4.0})
    assert text == "Yes, there will be rain in Leeds on Sunday and Tuesday: 5 mm in all."


@pytest.mark.parametrize(
    ("form", "text"),
    [
        (Form.START, "The rain in Leeds starts at about 15:00 tomorrow and lasts until 18:00"),
        (
            Form.STOP,
            "The rain in Leeds stops at about 18:00 tomorrow. "
            "It does not start until 15:00 tomorrow. It is back from 21:00 to 22:00.",
        ),
        (Form.DURATION, "4 hours of rain"),
        (Form.HIGHEST, "The rain in Leeds tomorrow peaks at 1.5 mm in an hour, at about 16:00."),
    ],
)
def test_when_it_rains(form, text):
    assert say(c.WET, form, precipitation=SHOWER | {21: 1.0}).startswith(text)


def test_a_search_says_how_far_it_looked():
    report = make_report(start=FRIDAY, count=168, temperature={95: -1.0, 148: -5.0})
    assert ask(c.FROST, Form.START, report, yes_or_no=True, open_ended=True) == (
        "Yes, the next frost in Leeds comes at about 23:00 on Monday. Coldest on Thursday: -5°C. "
        "I looked as far as Thursday 31 December."
    )


def test_the_next_dry_day_is_a_whole_day():
    report = make_report(start=FRIDAY, count=120, precipitation={30: 1.0, 60: 1.0})
    text = ask(c.DRY, Form.START, report, per="day", open_ended=True)
    assert text.startswith("Monday is the next dry day")


def test_the_last_frost_or_how_far_back_there_was_none():
    past = {"start": FRIDAY - 5 * DAY, "count": 120}
    assert say(c.FROST, Form.LAST, temperature={28: -2.0}, **past).startswith(
        "The last frost in Leeds was on Monday 21 December"
    )
    assert "since Sunday 20 December" in say(c.FROST, Form.LAST, **past)


@pytest.mark.parametrize(
    ("subject", "other", "text"),
    [
        (
            c.WARM,
            {"name": "Nice", "temperature": 15.0},
            "No, Leeds is colder tomorrow: a high of 8°C, against 15°C in Nice.",
        ),
        (c.DRY, {"name": "Nice", "precipitation": {3: 1.0}}, "Yes, Leeds is drier tomorrow"),
        (c.COLD, {"name": "Leeds, Alabama", "temperature": 15.0}, "Yes, Leeds, England is colder"),
        (c.WINDY, {"start": SATURDAY + DAY, "wind_speed": 30.0}, "No, tomorrow is calmer in Leeds"),
        (
            c.COLD,
            {"start": FRIDAY, "temperature": {4: 1.0}},
            "About the same in Leeds: a high of 8°C on both days.",
        ),
        (GeneralSubject.WEATHER, {"name": "Nice", "precipitation": 1.0}, "Yes, Leeds is better"),
    ],
)
def test_comparisons(subject, other, text):
    reports = make_report(), make_report(**other)
    assert ask(subject, Form.COMPARE, *reports, yes_or_no=True).startswith(text)


def test_a_gap_has_no_winner():
    reports = make_report(), make_report("York", temperature=None, days=[])
    assert "against" not in ask(c.WARM, Form.COMPARE, *reports)


def test_ranks_and_trends():
    report = make_report(start=FRIDAY, count=96, temperature=[12.0] * 24 + [9.0] * 48 + [4.0] * 24)
    assert ask(c.COLD, Form.RANK, report, per="day").startswith("Monday is the coldest day")
    assert ask(c.COLD, Form.TREND, report, yes_or_no=True) == (
        "Yes, it gets colder in Leeds: from a high of 12°C today to 4°C on Monday."
    )


def test_reports_that_disagree_get_no_single_yes():
    text = ask(c.WET, Form.WHETHER, make_report(), make_report("York", precipitation=SHOWER))
    assert [line[:16] for line in text.splitlines()] == ["It stays dry in ", "There will be ra"]


def test_hour_by_hour_is_a_sentence_and_a_table():
    sentence, table = say(form=Form.TABLE, count=3, start=SATURDAY + 15 * HOUR).split("\n\n")
    assert sentence.startswith("Partly cloudy and dry in Leeds")
    assert (
        table.splitlines()[2]
        == "| 15:00 | 8°C  | partly cloudy | none         | 5%     | 12 km/h |"
    )


def test_a_journey_has_a_sentence_for_each_trip():
    out = make_report(start=SATURDAY + 7 * HOUR, count=1, temperature=1.0, humidity=95.0)
    back = make_report(start=SATURDAY + 15 * HOUR, count=1, precipitation=1.0)
    text = ask(c.WET, Form.WHETHER, out, back)
    assert text.startswith("Wet at 15:00 tomorrow, and ice is possible at 07:00 tomorrow in Leeds.")
    assert "ice possible (inferred), in the dark. 15:00 tomorrow: 1 mm of rain" in text


def test_climate_is_never_worded_as_a_forecast():
    start = SATURDAY.replace(year=2027, month=6, day=12, tzinfo=timezone(HOUR))
    text = say(c.WET, start=start, hours=[], days=[usual_day(start.date())], source="climate")
    assert text.startswith("There is no forecast yet for Leeds on Saturday 12 June 2027.")
    for fact in ("1996 to 2025", "30% of days", "135 of 450", "from about Saturday 5 June"):
        assert fact in text


def test_a_dry_forecast_does_not_speak_for_the_days_beyond_it():
    days = [*make_report().days, usual_day(date(2026, 12, 27))]
    text = say(c.WET, days=days, end=SATURDAY + 48 * HOUR)
    assert text.startswith("No, it stays dry in Leeds tomorrow. From Sunday there is no forecast")


def test_days_without_hours_give_extremes_and_totals():
    days = {"count": 72, "hours": [], "temperature": {30: -4.0}, "precipitation": {5: 2.0, 60: 3.0}}
    assert "lows of -4 to 8°C. A total of 5 mm of rain tomorrow and on Monday" in say(**days)
    assert say(q.WIND, **days).startswith("I have no wind data")


@pytest.mark.parametrize(("daylight", "reason"), [(False, "polar night"), (True, "midnight sun")])
def test_polar_days_say_why_there_is_no_sunrise(daylight, reason):
    place = make_report().place.model_copy(update={"latitude": 78.2})
    text = say(
        GeneralSubject.SUNRISE, place=place, daylight=daylight, days=[Day(date=SATURDAY.date())]
    )
    assert text == f"There is no sunrise in Leeds tomorrow: it is the {reason}."


def test_tonight_has_this_sunset_and_the_next_sunrise():
    night = {"start": FRIDAY + 18 * HOUR, "count": 14}
    assert say(GeneralSubject.SUNSET, **night).endswith("15:49 today.")
    assert say(GeneralSubject.SUNRISE, **night).endswith("08:24 tomorrow.")


@pytest.mark.parametrize(
    ("warnings", "opening"),
    [
        (Warnings(status="checked"), "No, there are no official warnings"),
        (Warnings(status="not_covered"), "I cannot check"),
        (Warnings(status="unavailable"), "I could not check"),
        (Warnings(status="checked", alerts=[Alert(event="Gale", issuer="NWS")]), "1 official"),
    ],
)
def test_warnings_have_four_different_answers(warnings, opening):
    assert say(GeneralSubject.WARNINGS, warnings=warnings).startswith(opening)


@pytest.mark.parametrize("alerts", [[], [Alert(event="Fog", issuer="NWS")]])
def test_a_warning_for_another_time_is_not_denied_and_is_left_to_the_notes_to_name(alerts):
    later = Alert(event="Gale", issuer="NWS", start=SATURDAY + 48 * HOUR)
    warnings = Warnings(status="checked", alerts=alerts, at_other_times=[later])
    text = say(GeneralSubject.WARNINGS, warnings=warnings)
    assert text.endswith("There is 1 warning for another time.")
    assert "Gale" not in text
    assert not text.startswith("No")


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
    text = say(q.AIR, air=Air(scale=scale, hours=hours))
    assert text.startswith(f"Air quality is {categories}")
    assert "worst at about 18:00, and by day best from 10:00 to 13:00" in text
    assert say(q.POLLEN, air=Air(scale=scale, hours=hours)).endswith("birch 23 grains/m³.")


def test_the_sea():
    sea = [SeaHour(time=SATURDAY + at * HOUR, wave_height=1 + at // 48) for at in range(72)]
    assert "biggest on Monday" in say(q.WAVES, count=72, sea=sea)


def test_confidence_is_the_share_of_members():
    members = Confidence(
        members=40, wet_members=30, wet_share=75, low_range=None, high_range=(7, 10)
    )
    assert say(GeneralSubject.CONFIDENCE, confidence=members) == (
        "Rain is likely in Leeds tomorrow: 30 of 40 model runs (75%) have some. "
        "Most runs put the high at 7 to 10°C."
    )


def test_windows():
    text = searched(make_report(temperature={13: 12.0}), "run")
    assert text.startswith(
        "The best time for a run in Leeds tomorrow is from 13:00 to 14:00: dry, 12°C"
    )
    assert searched(make_report(), duration=2, max_wind=10).endswith("the wind is over 10 km/h.")
    cold = searched(make_report(temperature={1: -3.0, 4: -2.0, 5: -4.0}), max_temperature=-2)
    assert cold.startswith("3 hours of -2°C or colder in Leeds tomorrow, the longest spell from 04")


def test_a_briefing_covers_the_day_in_one_paragraph():
    text = briefing(make_report(precipitation=SHOWER), now=NOW)
    assert "\n" not in text
    for fact in ("Leeds", "15:00 to 18:00", "24 km/h", "waterproof", "15:49"):
        assert text.count(fact) == 1


@pytest.mark.parametrize(
    ("temperature", "text"),
    [
        (12.0, "The weather {} is good for a run: dry, 12°C, wind up to 12 km/h."),
        (
            29.0,
            "The weather {} is not good for a run, as it is warmer than 25°C: "
            "dry, 29°C, wind up to 12 km/h.",
        ),
    ],
)
def test_a_period_with_room_for_one_window_suits_or_does_not(temperature, text):
    report = make_report(start=SATURDAY + 9 * HOUR, count=1, temperature=temperature)
    assert searched(report, "run") == text.format("in Leeds at 09:00 tomorrow")


def test_a_period_that_is_too_short_says_how_long_a_time_was_sought():
    report = make_report(start=SATURDAY + 9 * HOUR, count=2)
    text = searched(report, "hike", duration=4)
    assert text.endswith("I look for 4 hours on end, and that time is shorter.")


def test_hours_that_are_fewer_than_an_activity_usually_takes_are_judged_as_they_are():
    report = make_report(start=SATURDAY + 9 * HOUR, count=2)
    assert "from 09:00 to 11:00 tomorrow is good for a hike" in searched(report, "hike")
