"""Which forecasts count as seen: those that a person was told, and no others."""

import asyncio
import threading

import pytest

from tests.support.gemini_server import HANG, calls, error
from weather_agent import get_weather_forecast
from weather_agent.errors import ModelError
from weather_agent.ui.mcp import make_server

SUNDAY = {"location": "Leeds", "date": "Sunday"}

pytestmark = pytest.mark.usefixtures("weather")


@pytest.fixture
def was_seen(new_assistant, at):
    """Whether, some hours later, there is an earlier forecast to compare with."""

    def was_seen(place="Leeds", when="Sunday"):
        at("12-25 12:00")
        return bool(new_assistant().forecast(place, when, include=["changes"]).changes.since)

    return was_seen


def test_a_status_bar_does_not_hide_a_change(either_database, run, weather, at):
    run("ask", "Will it rain in Leeds tonight?")
    weather.set("12-25 22", precipitation=6)
    for time in "12-25 11:00", "12-25 12:00":
        at(time)
        assert run("forecast", "--oneline").status == 0

    at("12-25 13:00")
    answer = run("ask", "Has the forecast for Leeds tonight changed?").out

    assert "has changed since you saw it at 09:20 today" in answer


@pytest.mark.parametrize(
    ("options", "counts"),
    [
        ("", True),
        ("--days", True),
        ("--json --changes", True),
        ("--csv --changes", True),
        ("--json", False),
        ("--csv", False),
        ("--oneline", False),
        ("--oneline --json", False),
        ("--oneline --changes", False),
        ("--format {rain}", False),
        ("--also work", False),  # this fails, so nothing is printed
    ],
)
def test_what_the_forecast_command_counts(run, was_seen, options, counts):
    run("forecast", "Leeds", "Sunday", *options.split())
    assert was_seen() is counts


def test_a_status_line_does_not_promise_to_compare_with_itself(run):
    assert "Ask again later" not in run("forecast", "--oneline", "--changes").err
    assert "Ask again later" in run("ask", "Has the forecast for Sunday changed?").out


def test_every_other_way_of_telling_counts(new_assistant, was_seen, clock, monkeypatch):
    monkeypatch.setattr("weather_agent.assistant.local_time", clock)
    assistant = new_assistant()

    list(assistant.write("briefing", "Oslo, Sunday"))
    assistant.as_graph().invoke({"messages": [("user", "Rain in Paris on Sunday?")]})
    get_weather_forecast.invoke(SUNDAY | {"location": "Rome"})
    asyncio.run(make_server(assistant).call_tool("get_weather_forecast", SUNDAY))

    assert [was_seen(place) for place in ("Oslo", "Paris", "Rome", "Leeds")] == [True] * 4


@pytest.mark.parametrize("units", ["imperial", "beaufort"])
def test_a_forecast_seen_in_other_units_is_compared_truly(new_assistant, weather, at, units):
    weather.set("12-27 14", temperature=17.3, precipitation=0.1, wind_gusts=45)
    new_assistant(units=units).ask("What is the weather on Sunday?")
    at("12-25 12:00")

    hour = new_assistant().forecast("Leeds", "Sunday", include=["changes"]).changes.hours[14]

    assert (hour.temperature, hour.precipitation) == (17.3, 0.1)
    assert hour.wind_gusts == pytest.approx(45, abs=0.11)


def test_a_guess_that_the_model_did_not_use_does_not_count(gemini, new_assistant, was_seen):
    gemini.script = [calls({"location": "Paris", "date": "Sunday"})]
    new_assistant("gemini-3.8-flash").ask("How warm is it on Sunday?")

    assert "Leeds" in gemini.requests[0].given[0]
    assert (was_seen("Leeds"), was_seen("Paris")) == (False, True)


def test_a_commute_is_seen_once(new_assistant):
    assistant = new_assistant()
    assistant.remember("commute", "8:00 and 17:30")
    (trips,) = assistant.ask("Will it rain on my commute on Monday?").reports
    seen = assistant.threads.database.execute("SELECT starts FROM seen ORDER BY starts")
    assert len(trips.hours) == 2
    assert seen == [(trips.hours[0].time.timestamp(),)]


def test_a_turn_that_failed_does_not_count(gemini, use, new_assistant, was_seen):
    use(WEATHER_AGENT_FALLBACK="off")
    gemini.script = [calls(SUNDAY), error(400, "INVALID_ARGUMENT")]
    with pytest.raises(ModelError):
        new_assistant("gemini-3.8-flash").ask("Rain in Leeds on Sunday?")
    assert not was_seen()


def test_a_turn_that_was_cancelled_does_not_count(gemini, new_assistant, was_seen):
    assistant, looked_up = new_assistant("gemini-3.8-flash"), threading.Event()
    gemini.script = [calls(SUNDAY), lambda _: looked_up.set() or HANG]
    events = assistant.stream("Rain in Leeds on Sunday?", "t")
    next(events)
    assert looked_up.wait(20)
    events.close()

    assistant.threads.delete("t")  # which waits for the turn to end
    assert not was_seen()
