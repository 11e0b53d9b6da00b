"""Questions about past years: their answers, what they cost, and the check on them."""

from datetime import UTC, datetime

import pytest

from tests.support.forecasting import METRIC, rigged
from tests.support.gemini_server import calls, says
from tests.support.reports import NOW
from tests.support.weather_server import Reply, refusal
from weather_agent import WeatherAgentError, find_faults
from weather_agent.basics.deadline import Deadline

SOURCE = (
    "The figures are reanalysis for the area from 1996 to 18 December 2026, not a station's record."
)


def made_up(day):
    """Summer is warm and dry. Christmas is white every third year, and October 2010 was wet."""
    winter = (day.month, day.day) >= (11, 10) or day.month < 3
    white = (day.month, day.day) == (12, 25) and day.year % 3 == 0
    high = {6: 24, 7: 29, 8: 27}.get(day.month, 3 if winter else 12)
    wet = 9 if (day.year, day.month) == (2010, 10) else 2
    return {
        "temperature_2m_max": 37 if f"{day:%F}" == "2022-07-19" else high,
        "temperature_2m_min": high - 6,
        "precipitation_sum": 0 if day.month in (6, 7, 8) else wet,
        "snowfall_sum": 1.4 if white else 0,
    }


def archive(request):
    first, last = (
        datetime.fromisoformat(request.params[f"{end}_date"]).replace(tzinfo=UTC).timestamp()
        for end in ("start", "end")
    )
    times = range(int(first), int(last) + 1, 86400)
    rows = [made_up(datetime.fromtimestamp(time, UTC)) for time in times]
    daily = {name: [row[name] for row in rows] for name in request.params["daily"].split(",")}
    return Reply(body={"timezone": "Europe/Oslo", "daily": {"time": [*times]} | daily})


@pytest.fixture
def oslo(services, use):
    use(WEATHER_AGENT_HOME_PLACE="Oslo", WEATHER_AGENT_UNITS="metric")
    services.faults["archive"] = archive


ANSWERS = {
    "Best month to visit Oslo": "June is the best month in Oslo for warm, dry weather",
    "hottest it has been here": "The hottest day in Oslo was 19 July 2022, with 37°C.",
    "how often is Christmas white in Oslo": (
        "There was snowfall of 0.5 cm or more in Oslo on 25 December in 10 of 30 years (33%), "
        "most recently in 2025."
    ),
    "when is the first frost, usually": (
        "The first day with a low of 0°C or less in Oslo usually comes around 10 November."
    ),
    "was this the wettest October?": "No, the wettest October in Oslo was in 2010, with 279 mm.",
    "was this the wettest December?": "The record has only a part of 2026, with 36 mm so far.",
    "which month is the warmest": "July is the hottest month in Oslo, with highs of 29°C",
    "how often does it get above 95F": "There was a high of 95°F or more in Oslo in 1 of 30 years",
    "does it ever snow in June": "No, there was no day with snowfall of 0.5 cm or more in Oslo",
    "what is Oslo like in summer": "On average in Oslo from June to August: highs of 27°C",
    "how much rain do we get a year": "554 mm of precipitation falls in Oslo in a year on average.",
    "what's the windiest month": "Of past years I have only each day's high, low,",
}


def test_each_is_answered_with_its_years_and_only_the_first_costs_requests(
    oslo, new_assistant, services
):
    assistant = new_assistant("builtin")
    for question, opening in ANSWERS.items():
        text = assistant.ask(question).text
        assert (text[: len(opening)], text[-len(SOURCE) :]) == (opening, SOURCE)
        assert (services.count("archive"), services.count("forecast")) == (3, 0)


def test_a_follow_up_keeps_to_past_years_until_it_names_a_day(oslo, new_assistant):
    assistant = new_assistant("builtin")
    questions = ["hottest ever here", "and the coldest?", "and in May?", "and tomorrow?"]
    made = [assistant.ask(question, "talk").calls[0] for question in questions]
    assert [(call.name[4:], call.args["date"]) for call in made] == [
        *2 * [("past_years", "")],
        ("past_years", "in May"),
        ("weather_forecast", "tomorrow"),
    ]


def test_seasons_are_those_of_the_places_hemisphere(oslo, new_assistant):
    assert new_assistant().past_years("Sydney", "winter").past_years.part == ((6, 1), (8, 31))


def test_more_than_none_means_some(oslo, new_assistant):
    found = new_assistant().past_years("Oslo", "June", limit="snowfall > 0").past_years
    assert found.statistics["days that meet the limit"].years_with_any == 0


def test_a_limit_on_what_is_not_kept_is_refused_before_any_request(new_assistant, services):
    with pytest.raises(WeatherAgentError, match="high, low, precipitation and snowfall"):
        new_assistant().past_years("Oslo", limit="wind > 50")
    assert services.requests == []


def test_snowfall_that_could_not_be_fetched_is_never_called_none(oslo, new_assistant, services):
    services.faults["archive"] = [archive, refusal(400, "No"), archive]
    answer = new_assistant("builtin").ask("how often is Christmas white")
    assert answer.text.startswith("I have no snow days for past years in Oslo.")
    assert any("snowfall of past years could not be fetched" in each for each in answer.notices)


def test_two_new_places_in_a_minute_leave_room_for_a_forecast():
    with rigged() as rig:
        rig.use_the_public_hosts()
        options = {"limit": "", "years": None, "units": METRIC, "deadline": Deadline.after(30)}
        for place in ("Oslo", "Helsinki"):
            rig.forecaster.past_years(place, "", **options)
        assert rig.report("Oslo").hours


def test_a_model_needs_one_call_and_is_checked(oslo, gemini, new_assistant):
    lookup = calls({"location": "Oslo", "date": "all year"}, name="get_past_years")
    true = "The hottest day in Oslo was 19 July 2022, at 37°C (reanalysis, 1996 to 2026)."
    gemini.script = [lookup, says(true.replace("37", "34")), says(true)]
    answer = new_assistant().ask("What is the hottest it has been in Oslo?")
    assert (answer.text, answer.check, len(answer.calls)) == (true, "repaired", 1)


@pytest.fixture(scope="module")
def whole_year():
    with rigged() as rig:
        rig.faults["archive"] = archive
        options = {"limit": "", "years": None, "units": METRIC, "deadline": Deadline.after(30)}
        return rig.forecaster.past_years("Oslo", "", **options)


@pytest.mark.parametrize(
    ("draft", "true"),
    [
        ("June is best, with average highs of 24°C and lows of 18°C, and hardly any rain.", True),
        ("July is the warmest month, at about 84°F.", True),
        ("Oslo gets about 550 mm of rain a year.", True),
        ("Snow fell in 10 of the last 30 years, or 33%.", True),
        ("The first frost usually comes around November 10.", True),
        ("*Tomatoes suffer below 10°C.* The record high is 37°C.", True),
        ("June is best. July and August are hotter, with highs of about 29°C.", True),
        ("June has average highs of 29°C.", False),
        ("June lows average 24°C.", False),
        ("The record is 37°C, set in 2018.", False),
        ("Oslo gets 1200 mm of rain a year.", False),
        ("Snow fell in 25 of 30 years.", False),
        ("There is snow in 80% of years.", False),
        ("The first frost usually comes around 20 October.", False),
    ],
)
def test_a_draft_about_past_years_is_checked(whole_year, draft, true):
    assert (not find_faults(draft, [whole_year], now=NOW)) is true
