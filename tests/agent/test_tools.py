"""What a model may pass to the tools, through the real Gemini adapter."""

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
