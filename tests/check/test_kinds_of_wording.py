"""Each kind of claim in the many ways that it is put, as a true wording and a false one."""

from datetime import timedelta

import pytest

from tests.check.test_check import APRIL, CURVE, EXTRAS, LEEDS, NICE, faults
from tests.support.reports import NOW, SATURDAY, make_report
from weather_agent.weather.extras import Confidence
from weather_agent.weather.report import Changes

# The wind falls all day, the sky is broken, and rain is likely from noon to 18:00.
EASING = make_report(
    temperature=CURVE,
    feels_like=CURVE,
    wind_speed=[35.0 - hour for hour in range(24)],
    wind_gusts=[60.0 - 2 * hour for hour in range(24)],
    cloud_cover=55.0,
    precipitation={13: 0.4, 14: 2.0, 15: 0.4},
    precipitation_probability=dict.fromkeys(range(12, 18), 80),
)
CLEAR = make_report(cloud_cover=5.0)
DRY_RUNS = make_report(
    confidence=Confidence(members=31, wet_members=0, wet_share=0, low_range=None, high_range=None)
)
FAR = make_report(start=SATURDAY + timedelta(days=10))


def holds(report, text, true, false):
    assert faults(text.format(true), report) == []
    assert faults(text.format(false), report)


@pytest.mark.parametrize(
    ("report", "text", "true", "false"),
    [
        (EASING, "Saturday has {}.", "sunny spells", "not a cloud in the sky"),
        (EASING, "Saturday is {}.", "fairly cloudy", "overcast"),
        (CLEAR, "Saturday is {}, with no rain.", "sun-drenched", "dreary"),
        (CLEAR, "No rain on Saturday, with {} skies.", "blue", "leaden"),
        (CLEAR, "Saturday {} grey and gloomy.", "won't be", "will be"),
        (CLEAR, "The game on Saturday {} be rained off.", "won't", "will"),
        (EXTRAS, "The sea is {}.", "rough", "calm"),
        (EXTRAS, "The air quality is rated {}.", "good", "very poor"),
    ],
)
def test_the_sky_the_sea_and_the_air(report, text, true, false):
    holds(report, text, true, false)


@pytest.mark.parametrize(
    ("text", "true", "false"),
    [
        ("The wind {} in the afternoon.", "eases", "picks up"),
        ("Saturday is set to stay dry {}.", "in the morning", "from 1 to 4 pm"),
        ("Um {} Uhr gibt es Böen von 50 km/h.", 5, 17),
    ],
)
def test_changes_have_their_time(text, true, false):
    holds(EASING, text, true, false)


@pytest.mark.parametrize(
    ("text", "true", "false"),
    [
        ("Expect a steady {} km/h wind.", 28, 51),
        ("바람은 평균 {}km/h 안팎으로 불겠습니다.", 28, 51),
        ("Saturday reaches {}°C in the shade.", 12, 17),
        ("Sunday is {} degrees colder than Saturday.", 6, 14),
        ("日曜日は氷点下{}℃まで下がる見込みです。", 5, 11),
        ("最高{}℃と日曜日（6℃）より高くなります。", 12, 20),
    ],
)
def test_a_figure_is_what_its_words_make_it(text, true, false):
    holds(LEEDS, text, true, false)


def test_a_total_may_run_from_now_until_an_hour_of_tomorrow():
    showers = dict.fromkeys((2, 8, 14, 20, 40), 2.0)
    report = make_report(start=NOW.replace(minute=0), count=48, precipitation=showers)
    holds(report, "Expect {} mm, on and off until 10:00 tomorrow.", 8, 14)
    holds(report, "Expect {} mm on and off until 10:00 tomorrow.", 8, 14)


def test_much_warmer_takes_more_than_a_degree():
    close = make_report(count=48, temperature=CURVE + [value + 0.8 for value in CURVE])
    holds(close, "Sunday is {} warmer than Saturday.", "a touch", "much")


def test_a_place_under_another_name_is_not_its_own_rival():
    assert not faults("The Riviera is warmer than Leeds.", LEEDS, NICE)
    assert faults("The Riviera is colder than Leeds.", LEEDS, NICE)


def test_climate_is_not_worded_as_a_forecast():
    holds(APRIL, "{} a high of 13°C.", "Going by past years, expect", "There will be")


@pytest.mark.parametrize(
    "claim",
    [
        "it is the warmest December day in over a decade",
        "Saturday breaks the daily record",
        "the radar shows a band offshore",
    ],
)
def test_what_we_never_have_may_only_be_disclaimed(claim):
    holds(LEEDS, f"{{}} {claim}.", "I can't say whether", "Yes,")


def test_a_peak_may_be_that_of_the_hours_spoken_of():
    assert not faults("Gusts peak at 24 km/h in the evening.", EASING)


def test_an_earlier_forecast_may_be_quoted_where_it_was_fetched():
    earlier = Changes(since=NOW, hours=make_report(temperature=12.0).hours)
    changed = make_report(temperature=17.0, changes=earlier)
    holds(changed, "Saturday's high is now 17°C (it was {}°C).", 12, 9)
    assert faults("Saturday's high is now 17°C (it was 12°C).", make_report(temperature=17.0))


@pytest.mark.parametrize(
    ("text", "true", "false"),
    [
        ("There will be {} cm of snow on the ground on Saturday.", "20", "45"),
        ("The high of {}°C will feel more like 2°C.", "8", "15"),
        ("Saturday is grey. {}.", "Go out and shower when you get home", "Expect showers"),
        ("Saturday gets {}.", "under an hour of sunshine", "plenty of sun"),
    ],
)
def test_a_word_is_read_with_its_neighbours(text, true, false):
    report = make_report(
        temperature=8.0, feels_like=2.0, snow_depth=20.0, cloud_cover=95.0, sunshine=0.0
    )
    holds(report, text, true, false)


@pytest.mark.parametrize(
    ("text", "true", "false"),
    [
        ("The high on New Year's Eve is {}°C.", 12, 2),
        ("New Year’s Day reaches {}°C.", 2, 12),
        ("The high on New Year's Eve (Thursday) is {}°C.", 12, 2),
        ("The high {} is 2°C.", "over New Year", "on Christmas Day"),
        ("It is {} Friday at 2°C.", "a good", "Good"),
    ],
)
def test_a_holiday_is_its_date(text, true, false):
    thursday = SATURDAY + timedelta(days=5)
    report = make_report(start=thursday, count=48, temperature=[12.0] * 24 + [2.0] * 24)
    holds(report, text, true, false)


@pytest.mark.parametrize(
    ("text", "true", "false"),
    [
        ("Tomorrow's high is {}°C inland.", 17, 47),
        ("Tomorrow's high is {}°F inland.", 75, 95),
        ("Saturday's low is {}°C in the hills.", -8, -30),
        ("Gusts reach {} mph on the summits.", 70, 150),
        ("The hills get {} cm of snow on Saturday.", 10, 200),
    ],
)
def test_a_figure_for_the_surroundings_may_differ_only_so_far(text, true, false):
    holds(LEEDS, text, true, false)
