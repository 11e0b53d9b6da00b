from datetime import UTC, datetime, timedelta
from statistics import fmean

import pytest

from weather_agent import Assistant
from weather_agent.facts.question import Form
from weather_agent.reader.reading import parse

NOW = datetime(2026, 12, 25, 10, tzinfo=UTC)  # a Friday


@pytest.fixture
def assistant():
    with Assistant("builtin", demo=True, clock=lambda: NOW) as assistant:
        assistant.remember("home", "Leeds")
        yield assistant


@pytest.fixture
def say(assistant):
    return lambda question: assistant.ask(question, thread="chat")


def starts(answer):
    return [f"{span.start:%a %H:%M}" for report in answer.reports for span in report.period.spans]


@pytest.mark.parametrize(
    ("text", "watching"),
    [
        ("Tell me when frost is coming", True),
        ("notify me if it will rain", True),
        ("please let me know if Saturday's forecast changes", True),
        ("alert me to any official warning", True),
        ("tell me when there are 4 dry hours for painting", True),
        ("every morning at 7, do I need an umbrella?", True),
        ("let me know if there's a red warning", True),
        ("let me know if there's a flood warning", True),
        ("tell me if there's a red warning", True),
        ("keep me posted on flood warnings", True),
        ("let me know if it rains on weekday mornings", True),
        ("could you let me know if it snows in York?", True),
        ("tell me if the pressure drops below 29.5 inHg", True),
        ("can you tell me if there's a red warning?", False),
        ("tell me if there's a red warning today", False),
        ("let me know if there's a flood warning in force", False),
        ("tell me about flood warnings", False),
        ("tell me if it rains a lot in Bergen", False),
        ("tell me if it snows in Rome in January", False),
        ("tell me if it's raining", False),
        ("tell me if it will rain on weekday mornings", False),
        ("tell me if it will rain tomorrow", False),
        ("tell me when it will stop raining", False),
        ("tell me when sunset is", False),
        ("remind me to call my mother", False),
    ],
)
def test_a_watch_is_told_from_a_question(text, watching):
    assert parse(text).watching is watching


@pytest.mark.parametrize(
    ("text", "form"),
    [
        ("is this normal?", Form.USUAL),
        ("was last week unusually cold?", Form.USUAL),
        ("is it wetter than average for the time of year", Form.USUAL),
        ("has the forecast changed?", Form.CHANGE),
        ("has Saturday's forecast for York got worse since yesterday?", Form.CHANGE),
        ("did the forecast for tomorrow change", Form.CHANGE),
    ],
)
def test_the_yardstick_is_read(text, form):
    assert (parse(text).kind, parse(text).manner.form) == ("weather", form)


def test_a_commute_is_asked_for_once_and_then_known(say):
    assert "When do you travel?" in say("will I get wet on my commute?").text
    assert starts(say("8 and 5:30")) == ["Fri 17:30", "Mon 08:00"]
    answer = say("and on Tuesday?")
    assert starts(answer) == ["Tue 08:00", "Tue 17:30"]
    assert "08:00 on Tuesday: " in answer.text
    assert "17:30 on Tuesday: " in answer.text


def test_a_commute_keeps_the_clock_of_its_place(assistant, say):
    assistant.remember("home", "Chicago")  # where it is 04:00
    say("I commute at 8 and 17:30")
    assert starts(say("rain on my commute?")) == ["Fri 08:00", "Fri 17:30"]


def test_a_place_may_be_called_commute(assistant):
    assistant.remember("commute", "York")
    assert assistant.forecast("commute").place.short_name == "York"


def test_a_period_is_set_against_the_years_that_are_named(say):
    answer = say("how is next week in Oslo against 1991-2020?")
    days = answer.reports[0].days
    high, usual = fmean(d.high for d in days), fmean(d.climate.typical_high for d in days)
    assert f"high of {round(high)}°C against the usual {round(usual)}°C" in answer.text
    assert "1991 to 2020" in answer.text


def test_yes_means_what_was_asked(say):
    assert say("is today warmer than usual?").text.startswith("Yes, warmer than usual")
    assert say("is that normal?").text.startswith("No, warmer than usual")
    assert say("is it windier than usual?").text.startswith("I know only the usual temperature")


def test_the_moon_and_the_golden_hour(say):
    assert say("when is the next full moon?").text.endswith("is on Friday 22 January.")
    assert "waning gibbous, 97% lit" in say("what's the moon like tonight?").text
    assert "from 14:42 to 16:17 today" in say("when is golden hour today?").text


@pytest.mark.parametrize("question", ["will it reach force 5 tomorrow?", "wind in beaufort"])
def test_beaufort_is_a_force(say, question):
    answer = say(question)
    assert answer.reports[0].place.short_name == "Leeds"
    assert "force " in answer.text


def test_a_watch_waits_for_a_home():
    with Assistant("builtin", demo=True, clock=lambda: NOW) as assistant:
        assistant.preferences.unset("home")
        assert "Where are you?" in assistant.ask("tell me when frost is coming", "new").text
        assert "Watch 1: frost in York" in assistant.ask("York", "new").text
        assert assistant.ask("and tomorrow?", "new").reports


def test_the_same_forecast_seen_again_has_not_changed():
    now = NOW
    with Assistant("builtin", demo=True, clock=lambda: now) as assistant:
        question = "has Sunday's forecast for Leeds changed?"
        assert assistant.ask(question).text.startswith("I have no earlier forecast")
        now += timedelta(minutes=5)
        answer = assistant.ask(question)
    assert "has not changed in any way that matters since you saw it at 10:00" in answer.text
    assert answer.check == "passed"
