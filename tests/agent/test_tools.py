"""What a model may pass to the tools, through the real Gemini adapter."""

import json

import pytest

from tests.support.gemini_server import calls, says


@pytest.fixture
def look_up(gemini, new_assistant):
    def look_up(**arguments):
        gemini.script = [calls({"location": "Leeds"} | arguments), says("Here it is.")]
        return new_assistant().ask("Tell me about it")

    return look_up


def test_a_list_of_days_gives_one_report_that_compares_them(look_up):
    answer = look_up(date="Tuesday and Thursday")
    (report,) = answer.reports
    assert [f"{day.date:%a}" for day in report.days] == ["Tue", "Thu"]
    assert "warmest Tue 29 Dec" in answer.calls[0].result


@pytest.mark.parametrize(
    ("date", "hours"), [("7 day forecast", 168), ("Monday morning commute", 3)]
)
def test_the_users_own_words_for_a_time(look_up, date, hours):
    assert len(look_up(date=date).reports[0].hours) == hours


@pytest.mark.parametrize(("given", "used"), [("de", "de"), ("pt_br", "pt-BR"), ("German", "en")])
def test_the_language_of_the_call_is_the_reports(look_up, given, used):
    assert look_up(date="tomorrow", language=given).reports[0].language == used


def test_years_that_cannot_be_read_are_an_error_with_an_example(look_up):
    assert "1991-2020" in look_up(include=["normal"], years="the nineties").calls[0].error


@pytest.mark.parametrize(
    "claim",
    ["I checked the forecast: Leeds stays dry tomorrow.", "I will check the forecast now."],
)
def test_the_call_that_a_model_only_speaks_of_is_made(gemini, new_assistant, claim):
    gemini.script = [says(claim)] * 2
    answer = new_assistant().ask("Will it rain in Leeds tomorrow?")
    assert (answer.check, answer.steps, len(gemini.requests)) == ("replaced", 2, 2)
    assert answer.text.startswith("Yes, there will be rain in Leeds tomorrow")


def test_the_card_follows_the_questions_language_if_the_call_names_none(gemini, new_assistant):
    gemini.script = [calls({"location": "Moscow", "date": "tomorrow"}), says("Вот прогноз.")]
    assert new_assistant().ask("Какая завтра погода в Москве?").reports[0].language == "ru"


def test_a_simple_turn_sends_under_16000_bytes(gemini, look_up):
    look_up(location="Berlin", date="tomorrow")
    assert len(gemini.requests) == 2
    assert sum(request.size for request in gemini.requests) < 16_000
    assert "nullable" not in json.dumps(gemini.requests[0].body)


def test_the_place_and_time_are_required_of_the_model(gemini, look_up):
    look_up()
    *lookups, _ = gemini.requests[0].body["tools"][0]["functionDeclarations"]
    assert [tool["parameters"]["required"][:2] for tool in lookups] == 4 * [["location", "date"]]


def test_a_week_of_pressure_takes_one_call(look_up):
    result = look_up(date="next 7 days", show=["pressure"]).calls[0].result
    (line,) = [line for line in result.splitlines() if line.startswith("Pressure:")]
    assert "Sun 27 Dec 1015 hPa at 00:00, rising to 1017 hPa at 04:00, falling to 990 hPa" in line
    assert line.count(";") >= 6


def test_to_show_the_sea_fetches_it(look_up):
    answer = look_up(location="Lisbon", date="tomorrow", show=["sea_temperature"])
    assert answer.reports[0].sea
    assert "sea temperature °C" in answer.calls[0].result


def test_an_unknown_name_to_show_gets_the_names(look_up):
    assert "dew_point" in look_up(show=["dewpoint"]).calls[0].error
