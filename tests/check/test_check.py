"""The check, on sentences about one made-up weekend. NOW is Friday; Saturday is tomorrow."""

import re
from datetime import UTC, date, datetime, timedelta, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.reports import NOW, SATURDAY, make_report
from weather_agent.check import find_faults
from weather_agent.facts import windows
from weather_agent.weather.alerts import Alert, Warnings
from weather_agent.weather.extras import Air, AirHour, Climate, Confidence, SeaHour
from weather_agent.weather.limits import Limits, Window, WindowSearch
from weather_agent.weather.report import Day, Hour
from weather_agent.weather.units import Units

CURVE = [3, 3, 2, 2, 1, 1, 2, 3, 4, 5, 7, 9, 10, 11, 12, 12.4, 11, 9, 8, 7, 6, 5, 5, 4]
TWO_DAYS = CURVE + [value - 6 for value in CURVE]
# Saturday: 1 to 12.4°C, 3.2 mm from 15:00 to 17:00, gusts to 51. Sunday: -5 to 6.4°C and dry.
LEEDS = make_report(
    count=48,
    temperature=TWO_DAYS,
    feels_like=[value - 4 for value in TWO_DAYS],
    dew_point=-12.0,
    precipitation={15: 1.2, 16: 2.0},
    precipitation_probability={15: 60, 16: 80},
    humidity=55.0,
    wind_speed={16: 28},
    wind_gusts={16: 51},
    uv_index={12: 3},
)
NICE = make_report("Nice, France", count=48, temperature=[value + 15 for value in TWO_DAYS])
HOURS = [SATURDAY + timedelta(hours=index) for index in range(24)]


def faults(text, *reports, question=""):
    return find_faults(text, reports or [LEEDS], now=NOW, question=question)


def lines(text):
    """One case a line, where ¶ is a line break within the case."""
    return [line.strip().replace("¶", "\n") for line in text.strip().splitlines()]


@pytest.mark.parametrize(
    "text",
    lines("""
    Saturday in Leeds: high 12°C, low 1°C, with 3.2 mm of rain from 3pm to 5pm.
    Tomorrow's high is 12.4 °C (54°F) and Sunday's low is −5 °C.
    Sunday drops to 5 degrees below zero, or minus 5.
    Sunday runs from –5°C to 6°C.
    Expect about 0.13 inches of rain and gusts of 32 mph on Saturday.
    Highs tomorrow will be in the mid-50s °F.
    A high of 11–13°C tomorrow, and winds of 10-15 km/h.
    Highs and lows tomorrow: 12°C / 1°C.
    Highs of 12°C on Saturday and 6°C on Sunday.
    Saturday and Sunday reach 12°C and 6°C respectively.
    Sunday is 6 degrees colder than Saturday.
    Sunday is colder than Saturday, at 6°C.
    It is warmer than Sunday, at 12°C.
    Sunday looks calm for now. There will be rain: from 15:00 to 17:00 on Saturday.
    Sunrise is at 08:24 on Saturday. There will be rain.
    UV will be low: the index reaches 3 on Saturday.
    Sunrise is at 08:24 on Saturday. It is 12°C at best, and feels like 8°C.
    At times the wind will be 15 km/h or less from 12:00 on Saturday to 10:00 on Sunday.
    Temperatures drop by 6°C on Sunday.
    It will feel about 4 degrees colder than it is.
    It stays above 0°C on Saturday, but dips below freezing on Sunday.
    You won't need a heavy coat on Saturday afternoon as it stays above 8°C.
    Gusts are not expected to exceed 60 km/h. It won't reach 20°C.
    The chance of rain is under 10% on Sunday.
    From 2°C at 6 a.m. tomorrow it climbs to 12°C by 3 p.m., then falls back to 6°C in the evening.
    It will be 12°C at 3:00 tomorrow afternoon.
    Saturday: rainfall 3.2 mm, peak risk 80%, accompanied by gusts of 51 km/h, by 3pm 12°C.
    On Sunday it feels like the temperature could fall as low as -9°C.
    Saturday: 12°C at 15:00 falling to 4°C.
    Saturday night drops to -5°C, around 4am.
    Overnight lows of -5°C are likely on Saturday.
    Tomorrow starts at 2°C and peaks at 12°C, with the chance of rain rising from 5% to 80%.
    Rain tomorrow between 3 and 5 pm (up to 80% chance, 2 mm in the wettest hour).
    There is a 5% chance of rain tomorrow morning and 80% in the afternoon.
    Tomorrow has a 5% chance of rain at first, and 60% later.
    On Saturday the hourly chance of rain peaks at 80%; humidity is 55% and cloud cover 40%.
    Saturday brings south-westerly winds (225°) of 12 km/h, gusting to 51 km/h.
    Gusty winds of up to 51 km/h arrive on Saturday.
    High of 12, low of 1, UV index 3 on Saturday 26 December 2026.
    Saturday has 2 hours of rain. Sunday has a low of -5°C. Winds reach 28 km/h over the weekend.
    Saturday is the wet day. Temperatures range from -5°C to 12°C.
    Sunday will be dry, and Saturday morning stays dry too.
    Saturday is dry until 3pm. It's mostly dry on Saturday.
    Saturday will be dry, with rain from 15:00.
    Take an umbrella to stay dry on Saturday. No snow is expected.
    Saturday won't be dry. No rain on Sunday!
    Rain is expected on Saturday afternoon. There is no rain expected on Sunday.
    Sunrise is at 8:24 am tomorrow, and sunset at 3:49.
    If gusts exceed 90 km/h tomorrow, the bridge closes.
    Water freezes at 0°C, and 70% of people own an umbrella. I am not 100% sure.
    Leeds lies at 53.8°N, 60 m above sea level.
    ### Saturday¶* **High:** 12°C¶* **Rain:** 3.2 mm (80%)¶¶### Sunday¶* **High:** 6°C¶¶Overall, the high is 12°C.
    **Saturday**¶- Morning: 2–9°C, dry¶- Afternoon: up to 12°C, gusts 51 km/h¶- Night: down to -5°C
    * **Sat 26:** 1–12°C¶  * Gusts: ~50 km/h¶* **Sun 27:** -5–6°C¶  * Gusts: 24 km/h
    | Day | High (°C) | Low (°C) | Rain |¶|---|---|---|---|¶| Sat | 12 | 1 | 80% |¶| Sun | 6 | -5 | Dry |
    Tomorrow:¶¶| Time | Temp | Feels like |¶|-|-|-|¶| 09:00 | 5°C | 1°C |¶| 3 PM | 12°C | 8°C |
    Sunday is the drier day (0 mm vs 3.2 mm). After a wet Saturday, it falls to -5°C.
    Saturday brings about 1/8 inch of rain. Sunday is on the low side at 6°C.
    The temperature falls from a high of 12°C to 4°C by 11 pm on Saturday.
    There's only a 5% chance of rain for most of Saturday.
    Paint needs at least 15°C to cure, and Saturday only reaches 12°C.
    Saturday is wet from 3pm to sunset, with a high of 12°C.
    Saturday has an 80% chance of rain.
    Saturday has at least an 80% chance of rain. It peaks at 80%, so up to 80%.
    Leeds wakes up to 2°C on Saturday, and reaches 9°C by the final whistle.
    Saturday is wet rather than frozen. No snow, fog or thunder is expected.
    Saturday is dry after some afternoon rain. Nothing falls on the other days.
    I don't have the pressure, so I can't say whether it is falling.
    You'll dodge the rain on Saturday morning. The rain stays away on Sunday.
    The rain won't last long on Saturday, and it won't be a washout.
    It's too warm for snow on Saturday. The risk of fog is very low on Sunday.
    It's dry on Saturday. The only exception is a shower at 3 pm.
    Saturday is dry, except between 3 and 5 pm. Saturday afternoon starts dry.
    You'll stay dry on Saturday as long as you're home by 3 pm.
    Sunday's high is 6°C, down from 12°C. Saturday falls well short of 20°C.
    On Sunday at 4 am it's -5°C, or -9°C with the breeze.
    Most tents cope with 60 km/h. Frost hollows could dip to -8°C on Sunday.
    There's a 95% chance of staying dry at 9 am on Sunday, with humidity in the 50s.
    On Sunday you'll want warmer layers. Saturday feels colder in the wind.
    On Saturday aim to arrive at 3:15 pm for sunset.
    Saturday gets 3.2 mm, with 1.2 mm in the first hour.
    Saturday's rain gives way to a frosty night, down to -5°C.
    Rain on Saturday, dry the next day with a high of 6°C.
    Nothing at the moment: I see no warnings. Sunday is dry, -5°C to 6°C.
    Mañana en Leeds: máxima de 12,4 °C y 3,2 mm de lluvia; no baja de 1 °C.
    Morgen bleibt es über 0 °C, am Sonntag wird es 6 Grad kälter.
    Yarın yağmur olasılığı %80, sıcaklık 12 derece.
    明日のリーズは最高12℃、最低1℃、降水確率は80％です。
    """),  # noqa: E501
)
def test_true_statements_pass(text):
    assert faults(text) == []


@pytest.mark.parametrize(
    ("text", "told"),
    [
        line.split(" => ")
        for line in lines("""
    Sunday's high is 12°C. => in Leeds on Sunday 27 December the temperature ranges from -5°C to 6°C
    Tomorrow's low is 12°C. => from 1°C to 12°C
    The low on Sunday is 5°C. => from -5°C to 6°C
    Saturday's high is 12°F. => from 1°C to 12°C
    Saturday's high is 12°C (45°F). => units do not agree
    Highs tomorrow will be in the mid-60s °F. => from 1°C to 12°C
    At 3pm tomorrow it is 5°C. => from 15:00 to 16:00 the temperature is 12°C
    At 3pm tomorrow it feels like 5°C. => feels-like temperature is 8°C
    It will be -12°C on Sunday. => from -5°C to 6°C
    Monday's high is 12°C. => nothing was looked up
    It is 12°C right now. => nothing was looked up
    A 95% chance of rain on Saturday. => hourly chance of rain ranges from 5% to 80%
    Winds of up to 51 km/h on Saturday. => from 12 km/h to 28 km/h
    Wind gusts of 28 km/h on Saturday. => from 24 km/h to 51 km/h
    Gusts reach 51 mph. => from 24 km/h to 51 km/h
    Expect 3.2 in of rain. => totals 3.2 mm
    Saturday gets 1.2 mm of rain. => totals 3.2 mm
    The UV index is 8 tomorrow. => from 1 to 3
    UV will be very high tomorrow. => from 1 to 3
    It stays above 0°C on Sunday. => from -5°C to 6°C
    It won't reach 10°C on Saturday. => from 1°C to 12°C
    Dry all day tomorrow. => there is rain or snow on Saturday 26 December from 15:00 to 17:00
    No rain this weekend. => from 15:00 to 17:00
    It will rain on Sunday. => shows no rain
    Take an umbrella on Sunday. => shows no rain
    Rain is expected on Saturday morning. => from 15:00 to 17:00
    Expect rain all day on Saturday. => from 15:00 to 17:00
    Rain from 10am on Saturday. => from 15:00 to 17:00
    On Saturday the rain is over by noon. => from 15:00 to 17:00
    Saturday starts dry, but showers arrive in the late evening. => from 15:00 to 17:00
    Snow falls on Sunday. => shows no snow
    Saturday starts with thick fog. => shows no fog
    Thunderstorms are likely on Saturday. => shows no thunder
    There is no frost on Sunday. => from -5°C to 6°C
    Sunday will be overcast. => cloud cover is 40%
    Sunday is a hot day. => feels-like
    Sunday is warmer than Saturday. => from -5°C to 6°C; in Leeds on Saturday
    The wettest day is Sunday. => totals 0 mm
    A north-easterly wind on Sunday. => another wind direction
    Friday 26 December is mild. => that date is Saturday 26 December 2026
    Sunset on Saturday is at 4:49 pm. => is at 15:49
    Waves of 2 m are expected. => no wave height
    The pressure is 950 hPa. => no pressure
    The pressure is falling. => no pressure
    Expect 6 hours of sunshine on Sunday. => no sunshine
    Sunday is well above normal. => what is normal
    High tide is at 11:42 on Sunday. => says nothing
    ## Sunday¶- High: **12°C** => from -5°C to 6°C
    **Sunday**¶High 6C¶Gusts up to 51 km/h => is 24 km/h
    - **Sunday:** cold. The high is 12°C. => from -5°C to 6°C
    | Day | High (°C) |¶|---|---|¶| Sat | 12 |¶| Sun | 12 | => from -5°C to 6°C
    """)
    ],
)
def test_a_false_statement_gets_one_fault_with_what_the_data_holds(text, told):
    (fault,) = faults(text)
    assert told in fault


@pytest.mark.parametrize(
    ("text", "true"),
    [
        ("On Saturday Nice reaches a high of 27°C, while Leeds peaks at 12°C.", True),
        ("On Saturday Nice reaches a high of 12°C, while Leeds peaks at 27°C.", False),
        ("Nice is 15°C warmer than Leeds.", True),
        ("It will be nice, with a high of 12°C.", True),
        ("**Nice**\n- High: 27°C\n\n**Leeds**\n- High: 12°C", True),
        ("**Nice**\n- High: 27°C\n\n**Leeds**\n- High: 27°C", False),
        ("| | Leeds | Nice |\n|-|-|-|\n| High | 27°C | 27°C |", False),
        ("Leeds is cool. On the Riviera the high is 27°C.", True),
        ("Saturday's highs range from 12°C to 27°C.", True),
        ("Saturday's highs range from 12°C to 33°C.", False),
        ("Leeds will be dry for the school run on Saturday.", True),
        ("Nice stays dry on Saturday.", True),
        ("Leeds stays dry on Saturday.", False),
    ],
)
def test_figures_belong_to_their_place(text, true):
    assert (not faults(text, LEEDS, NICE)) == true


def test_a_place_that_was_not_looked_up_cannot_borrow_figures():
    text = "The high is 12°C in Leeds and 12°C in Paris."
    assert len(faults(text, question="Leeds or Paris?")) == 1


def test_days_and_now_are_on_the_clock_of_the_place():
    start = NOW.astimezone(timezone(timedelta(hours=-10))).replace(minute=0)  # Thursday, 23:00
    report = make_report(
        start=start, count=25, temperature={0: 20}, current=Hour(time=start, temperature=21)
    )
    hawaii = report.place.model_copy(update={"timezone": "Pacific/Honolulu"})
    report = report.model_copy(update={"place": hawaii})
    assert not faults("It is 21°C now. Tomorrow's high is 8°C.", report)
    assert faults("It is 5°C now.", report)
    assert faults("Tomorrow's high is 20°C.", report)


def test_missing_data_supports_no_figure_and_contradicts_no_words():
    report = make_report(temperature=None, precipitation=None)
    assert faults("The high is 0°C.", report)
    assert not faults("It stays dry.", report)


@pytest.mark.parametrize(
    ("text", "true"),
    [
        ("Your limit is 45 km/h, and Saturday's gusts go over it.", True),
        ("Sunday's gusts stay under your 45 km/h limit.", True),
        ("On Sunday gusts will be 45 km/h.", False),
        ("On Sunday gusts go above 45 km/h.", False),
        ("Gusts will not be 45 km/h on Sunday.", True),
    ],
)
def test_a_number_in_the_question_is_a_limit_and_never_a_forecast(text, true):
    assert (not faults(text, question="Will gusts be 45 km/h?")) == true


@pytest.mark.parametrize(
    ("text", "passes"),
    [
        ("Tomorrow will be 12°C in Paris.", False),
        ("Paris: 18°C, light rain.", False),
        ("There's a 40% chance of showers today.", False),
        ("Expect winds of 30 km/h.", False),
        ("Mañana hará 25 °C en Madrid.", False),
        ("Water freezes at 0°C and boils at 100°C.", True),
        ("30°C is 86°F.", True),
        ("A hurricane has winds of at least 119 km/h.", True),
        ("Rome typically has highs of 31°C in July.", True),
        ("The record in Death Valley is 56.7°C.", True),
        ("A 40% chance of rain means that it rains on four such days in ten.", True),
        ("El agua se congela a 0 °C.", True),
        ("Which town do you mean?", True),
    ],
)
def test_without_a_lookup_only_general_knowledge_passes(text, passes):
    assert (not find_faults(text, [], now=NOW, question="And in Paris?")) == passes


EXTRAS = make_report(
    precipitation_probability=40.0,
    confidence=Confidence(
        members=50, wet_members=36, wet_share=72, low_range=(4, 9), high_range=(6, 11)
    ),
    air=Air(
        scale="European AQI",
        hours=[AirHour(time=at, index=34, pm2_5=9, pm10=21, pollen={"birch": 60}) for at in HOURS],
    ),
    sea=[SeaHour(time=at, wave_height=1.8, swell_height=1.2, sea_temperature=14) for at in HOURS],
)
USUAL = Climate(
    first_year=1996,
    last_year=2025,
    low_range=(1, 8),
    high_range=(9, 17),
    wet_days=140,
    days_counted=450,
    wet_share=31,
)
APRIL = make_report(
    start=datetime(2027, 4, 10, tzinfo=UTC),
    end=datetime(2027, 4, 11, tzinfo=UTC),
    count=0,
    days=[Day(date=date(2027, 4, 10), low=4, high=13, source="climate", climate=USUAL)],
)


@pytest.mark.parametrize(
    ("report", "text", "true", "false"),
    [
        (EXTRAS, "The chance of rain for the day is {}%.", 72, 15),
        (EXTRAS, "The high should be between 6 and {}°C.", 11, 15),
        (EXTRAS, "The European AQI is {}.", 34, 60),
        (EXTRAS, "PM2.5 is {} µg/m³.", 9, 21),
        (EXTRAS, "Birch pollen peaks at {} grains/m³.", 60, 90),
        (EXTRAS, "Expect a swell of {} m.", 1.2, 1.8),
        (EXTRAS, "Waves reach {} ft.", 6, 2),
        (EXTRAS, "The sea temperature is {}°C.", 14, 8),
        (APRIL, "On 10 April the typical high is {}°C.", 13, 4),
        (APRIL, "Highs are usually between 9 and {}°C.", 17, 22),
        (APRIL, "It rains on {}% of days around then.", 31, 60),
    ],
)
def test_extras_and_climate_are_checked(report, text, true, false):
    assert not faults(text.format(true), report)
    assert faults(text.format(false), report)


def test_the_limits_of_a_search_may_be_repeated():
    limits = Limits(dry=True, min_temperature=16, max_wind=7)
    search = windows.search(
        LEEDS.hours,
        start=LEEDS.start,
        end=LEEDS.end,
        limits=limits,
        activity=None,
        duration=2,
        units=Units(),
    )
    report = LEEDS.model_copy(update={"search": search})
    assert not faults("No dry time is above 16°C with wind of at most 7 km/h.", report)
    assert faults("It will be 16°C on Saturday.", report)


def test_warnings_and_errors_may_be_quoted():
    alert = Alert(
        event="Wind Advisory", issuer="NWS", description="West gusts up to 70 mph expected."
    )
    report = LEEDS.model_copy(update={"warnings": Warnings(status="checked", alerts=[alert])})
    assert not faults("West gusts up to 70 mph expected.", report)
    assert not faults("A Wind Advisory speaks of 70 mph.", report)
    assert faults("Saturday brings 70 mph winds.", report)
    error = "I cannot read 'tomorrow at 30°C' as a time."
    assert not find_faults(f"Sorry. {error}", [], now=NOW, quotable=[error])


PIECES = re.split(
    "[;\n]",
    """12;-5;0,4;999999;.5;٣;1/0;°C;°; km/h;%; mm; in; m; ft;µg/m³; grains; ;, ;. ;: ;¶;¶- ;¶# ;|
(;);/;-; to ; and ;Leeds;Nice;Sunday;31 Feb;2026-13-45;tonight;now;25:99;3pm;midnight;later;high
low;dry;will rain;sunset;above ;not ;warmer;mid-40s;teens;UV;waves; of 50;İ;ß;\0""",
)


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join) | st.text())
def test_no_text_breaks_it(text):
    for reports in ([], [LEEDS, NICE], [EXTRAS, APRIL], [make_report(count=0)]):
        found = find_faults(text.replace("¶", "\n"), reports, now=NOW, question=text)
        assert all(fault.endswith(".") and len(fault) < 700 for fault in found)


def test_a_day_passes_on_to_the_rest_of_its_statement():
    assert faults("Sunday is the one, when 3.2 mm falls.")
    assert not faults("Saturday is the one, when 3.2 mm falls.")


def test_climate_promises_neither_rain_nor_a_dry_day():
    assert faults("There will be some rain.", APRIL)
    assert faults("It will be dry.", APRIL)
    assert not faults("It is usually dry, but it may rain.", APRIL)


def test_a_clause_with_its_own_day_does_not_keep_the_hours_before_it():
    assert not faults("On Sunday it is 5°C at 13:00; gusts up to 51 km/h on Saturday.")


@pytest.mark.parametrize("amount", ["15 mm of rain", "15 mm of snow", "0.59 inches of snow"])
def test_snow_is_held_to_snowfall_and_not_to_its_water(amount):
    hours = range(10)
    snowy = make_report(
        temperature=-8.0,
        precipitation=dict.fromkeys(hours, 1.5),
        snowfall=dict.fromkeys(hours, 1.05),
    )
    assert faults(f"Leeds will get {amount} tomorrow.", snowy)
    assert not faults("Leeds gets 10.5 cm (4.1 in) of snow: 15 mm of precipitation.", snowy)


@pytest.mark.parametrize(
    ("text", "true", "false"),
    [
        ("The pressure is {} hPa.", 1012, 950),
        ("Visibility is {} km.", 8, 20),
        ("The snow depth is {} cm.", 30, 14),
        ("The freezing level is at {} m.", "1,400", "2,400"),
        ("Expect {} hours of sunshine.", 6, 11),
    ],
)
def test_every_row_of_the_table_is_judged_where_it_was_fetched(text, true, false):
    values = {"pressure": 1012.0, "visibility": 8.0, "snow_depth": 30.0, "freezing_level": 1400.0}
    report = make_report(sunshine=0.25, **values)
    assert not faults(text.format(true), report)
    assert faults(text.format(false), report)
    assert faults(text.format(true), LEEDS)


def test_a_warning_is_held_to_those_in_the_report():
    def warned(*events, **more):
        alerts = [Alert(event=event, issuer="NWS") for event in events]
        return make_report(warnings=Warnings(status="checked", alerts=alerts), **more)

    none, wind = "There are no warnings in force.", "A Wind Advisory is in effect."
    assert not faults(wind, warned("Wind Advisory"))
    assert not faults(wind, warned("STURMBÖEN"))
    later = Warnings(status="checked", at_other_times=[Alert(event="Wind Advisory", issuer="NWS")])
    assert not faults(wind, make_report(warnings=later))
    assert not faults(none, make_report(warnings=later))
    assert faults(wind, warned(notes=["The official name of the town is Leeds."]))
    assert faults("A Severe Thunderstorm Warning is in effect.", warned("Wind Advisory"))
    assert not faults("A warning covers the beach.", warned("Wind Advisory"))
    assert faults(wind, warned("Flash Flood Warning"))
    assert faults(wind, warned())
    assert not faults(none, warned())
    assert faults(none, warned("Wind Advisory"))
    assert faults(none, make_report(warnings=Warnings(status="unavailable")))


def test_a_best_time_is_one_that_the_search_found():
    window = Window(start=HOURS[9], end=HOURS[11])
    report = LEEDS.model_copy(update={"search": WindowSearch(limits=Limits(), windows=[window])})
    assert not faults("The best time is 9 to 11 am on Saturday.", report)
    assert faults("The best time is 6 to 8 pm on Saturday.", report)
    assert faults("Make it Sunday, 9 to 11 am.", report)
    assert faults("The best time is 6 to 8 pm on Saturday.", LEEDS, report)


def test_another_tools_figures_may_be_given_in_other_words():
    text, returned = "It is 31°C now in the greenhouse.", ['{"celsius": 31.4, "at": "09:20"}']
    assert find_faults(text, [LEEDS], now=NOW)
    assert not find_faults(text, [LEEDS], now=NOW, returned=returned)
    assert not find_faults(text, [LEEDS], now=NOW, quotable=returned)
    assert find_faults("It is 20°C now.", [LEEDS], now=NOW, returned=returned)


def test_a_warning_in_another_language_is_known_by_its_category():
    alert = Alert(event="STURMBÖEN", category="wind", issuer="DWD")
    report = make_report(warnings=Warnings(status="checked", alerts=[alert]))
    assert not faults("A wind warning is in force.", report)
    assert faults("A heat warning is in force.", report)
