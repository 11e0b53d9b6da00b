from datetime import UTC, datetime, timedelta

import pytest
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage

from weather_agent import Assistant
from weather_agent.models.builtin import BuiltinModel
from weather_agent.reader import replies

NOW = datetime(2026, 12, 25, 10, tzinfo=UTC)  # a Friday


@pytest.fixture
def clock():
    return [NOW]


@pytest.fixture
def assistant(clock):
    assistant = Assistant("builtin", demo=True, clock=lambda: clock[0])
    yield assistant
    assistant.close()


@pytest.fixture
def say(assistant):
    return lambda question: assistant.ask(question, thread="chat")


def legs(answer):
    calls = [call.args for call in answer.calls if call.name != "remember"]
    return [(args["location"], args["date"]) for args in calls]


def reply(*messages):
    return BuiltinModel(clock=lambda: NOW).bind_tools([]).invoke(list(messages))


def lookup(assistant, error=None, **args):
    """A call as another model would make it, and its result."""
    call = AIMessage("", tool_calls=[{"name": "get_weather_forecast", "args": args, "id": "1"}])
    if error:
        text, artifact = "Error: That went wrong.", {"error": error}
        return call, ToolMessage(text, tool_call_id="1", status="error", artifact=artifact)
    report = assistant.forecast(args["location"], args["date"]).model_dump(mode="json")
    return call, ToolMessage("digest", tool_call_id="1", artifact={"report": report})


def test_the_verdict_comes_first(say):
    answer = say("Will it rain in Oslo tomorrow?")
    assert answer.text.startswith(("Yes", "No"))
    assert "in Oslo tomorrow" in answer.text
    assert (answer.model, answer.steps, answer.check) == ("builtin", 2, "passed")


def test_follow_ups_keep_place_day_and_units(say):
    say("Weather in Springfield?")
    assert legs(say("No, Missouri. And Sunday? In Fahrenheit.")) == [
        ("Springfield, Missouri", "Sunday")
    ]
    say("thanks")
    answer = say("how windy?")
    assert legs(answer) == [("Springfield, Missouri", "Sunday")]
    assert answer.reports[0].units["temperature"] == "°F"
    assert legs(say("and in the evening?")) == [("Springfield, Missouri", "Sunday in the evening")]
    assert legs(say("what about Oslo?")) == [("Oslo", "Sunday in the evening")]
    assert legs(say("the next day?")) == [("Oslo", "2026-12-28")]


def test_a_follow_up_repeats_a_search(say):
    say("Best time for a run in Oslo tomorrow?")
    assert say("and Sunday?").reports[0].search.activity == "run"


@pytest.mark.parametrize(("days_later", "date"), [(0, "tomorrow"), (1, "2026-12-26"), (5, "")])
def test_an_inherited_day_stays_the_same_day_until_it_is_over(say, clock, days_later, date):
    say("Rain in Oslo tomorrow?")
    clock[0] += timedelta(days=days_later)
    assert legs(say("how windy?")) == [("Oslo", date)]


def test_it_asks_where_once_and_remembers(say, assistant):
    assert say("Will it snow on Sunday?").text == replies.WHERE
    answer = say("oslo")
    assert legs(answer) == [("Oslo", "Sunday")]
    assert "snow" in answer.text
    assert assistant.ask("Is it cold outside?").reports[0].place.short_name == "Oslo"


def test_a_new_question_after_where_sets_no_home(say, assistant):
    say("Will it snow?")
    assert legs(say("Is it raining in Lima?")) == [("Lima", "")]
    assert not assistant.preferences.load().home


def test_stated_preferences_are_saved_and_used(say):
    say("Rain in Lima?")
    assert "Oslo" in say("I live in Oslo").text
    say("my work is in Paris")
    say("use Fahrenheit from now on")
    (report,) = say("How cold is it?").reports
    assert (report.place.short_name, report.units["temperature"]) == ("Oslo", "°F")
    assert say("and at work?").reports[0].place.short_name == "Paris"


def test_a_refused_time_is_relayed_and_not_inherited(say):
    assert say("Rain in Oslo on 31 February?").text.startswith("I cannot read '31 February'")
    assert legs(say("how windy?")) == [("Oslo", "")]


def test_a_history_of_text_alone_is_read_again():
    history = [
        *(HumanMessage("I live in Oslo"), AIMessage("Noted.")),
        *(HumanMessage("Rain in Lima on Sunday?"), AIMessage("No.")),
    ]
    (call,) = reply(*history, HumanMessage("how windy?")).tool_calls
    assert call["args"] == {"location": "Lima", "date": "Sunday"}
    (call,) = reply(*history, HumanMessage("and here?")).tool_calls
    assert call["args"] == {"location": "Oslo", "date": "Sunday"}


def test_it_follows_on_from_another_models_calls(assistant):
    turn = [HumanMessage("¿Y en la capital?"), *lookup(assistant, location="Lima", date="Sunday")]
    (call,) = reply(*turn, AIMessage("Seco."), HumanMessage("how windy?")).tool_calls
    assert call["args"] == {"location": "Lima", "date": "Sunday"}


def test_it_takes_over_from_results_already_fetched(assistant):
    answer = reply(HumanMessage("¿Llueve?"), *lookup(assistant, location="Lima", date="Sunday"))
    assert "Lima" in answer.text
    assert not answer.tool_calls


def test_it_retries_another_models_mistake_but_not_an_outage(assistant):
    question = HumanMessage("Rain in Lima?")
    assert reply(question, *lookup(assistant, "InputError", city="Lima")).tool_calls
    outage = lookup(assistant, "ServiceError", location="Lima")
    assert reply(question, *outage).text == "That went wrong."


def test_call_ids_never_repeat():
    question = HumanMessage("Rain in Lima and Oslo?")
    assert len({call["id"] for _ in range(2) for call in reply(question).tool_calls}) == 4


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("Weather in Rome on Monday?", "Any warnings in Denver?", [("Denver", "")]),
        ("Weather in Rome yesterday?", "Do I need a coat in Oslo?", [("Oslo", "")]),
        ("Weather in Rome yesterday?", "And in Oslo?", [("Oslo", "yesterday")]),
        ("Rain in Rome on Monday or Thursday?", "Weather in Oslo?", [("Oslo", "")]),
        ("Weather in Rome on Monday?", "Is it snowing in Oslo?", [("Oslo", "")]),
        ("Weather in Rome on Monday?", "not Rome, Oslo", [("Oslo", "Monday")]),
        ("Weather at school?", "Will it rain tomorrow?", [("", "tomorrow")]),
    ],
)
def test_what_a_second_question_inherits(say, first, second, expected):
    say(first)
    assert legs(say(second)) == expected


def test_a_new_place_and_time_is_not_another_search(say):
    say("Best day for a picnic in Oslo next week?")
    assert [call.name for call in say("Rome in July?").calls] == ["get_weather_forecast"]


def test_a_long_request_is_not_the_answer_to_where(say, assistant):
    say("Will it rain?")
    say("Draw this December in Oslo against the past and show how you got it.")
    assert assistant.preferences.load().home is None


def test_a_companion_is_not_a_place(say):
    assert legs(say("Will it rain during lunch with Priya?")) == [("", "lunch")]


@pytest.mark.parametrize(
    ("question", "opening"),
    [
        ("Will it be above 45 degrees in Oslo tomorrow?", "No, it stays below 45°C"),
        ("Will it reach 45 in Oslo tomorrow?", "No, it stays below 45°C"),
        ("Will the wind be under 150 mph in Oslo?", "Yes, the wind will be 150 mph or less"),
        (
            "Will there be over 2 inches of snow in Singapore?",
            "No, there will be less than 2 in of snow",
        ),
        ("How much snow will Singapore get?", "There will be no snow"),
        ("Should I shovel snow in Singapore?", "There will be no snow"),
        ("Will Singapore stay free of snow?", "There will be no snow"),
        ("Should I take a coat in Oslo?", "Yes, take"),
        ("Can I leave my coat behind in Oslo?", "Take"),
        ("What about snow in Singapore?", "No, there will be no snow"),
        ("When is high tide in Lisbon?", "I do not have tide times."),
    ],
)
def test_the_answer_fits_how_the_question_is_put(assistant, question, opening):
    assistant.remember("units", "metric")
    answer = assistant.ask(question)
    assert (answer.text[: len(opening)], answer.check) == (opening, "passed")


def test_a_follow_up_keeps_the_figure_until_the_units_change(say):
    say("Will it be above 45C in Oslo tomorrow?")
    assert "45°C" in say("and Sunday?").text
    assert "45°F or" not in say("in Fahrenheit").text


def test_onwards_is_part_of_the_time(say):
    assert len(say("Weather in Oslo from Monday onwards").reports[0].days) == 7


def test_air_pressure_is_not_air_quality(say):
    answer = say("What's the air pressure in Oslo?")
    assert "pressure" in answer.text
    assert answer.reports[0].air is None


def test_an_activity_with_a_capital_is_no_place(say):
    assert legs(say("Is tomorrow good for Golf in Oslo?")) == [("Oslo", "tomorrow")]
    assert legs(say("Forecast for Beach Haven tomorrow")) == [("Beach Haven", "tomorrow")]


@pytest.mark.parametrize(
    ("question", "place", "date"),
    [
        ("Rain in Oslo on Sunday, not Saturday?", "Oslo", "Sunday"),
        ("Oslo weather, not tomorrow but the day after", "Oslo", "2026-12-27"),
        ("Will it rain in Oslo or not tomorrow?", "Oslo", "tomorrow"),
        ("Dinner in Oslo at 8 on Sunday: do I need a coat?", "Oslo", "at 8pm on Sunday"),
        ("I wake at 5 tomorrow. How cold is Oslo?", "Oslo", "at 5am tomorrow"),
        ("Rain in Oslo at 3pm GMT?", "Oslo", "at 3pm GMT"),
        ("Rain at 41.88, -87.63 in the next 3 days?", "41.88, -87.63", "in the next 3 days"),
        ("It snowed yesterday. Will it be dry in Oslo tomorrow?", "Oslo", "tomorrow"),
        ("It's my party on Sunday, will it rain in Oslo?", "Oslo", "Sunday"),
        ("It's wet over Oslo, will it be dry tomorrow?", "Oslo", "tomorrow"),
        ("Coldest night next week in Oslo?", "Oslo", "next week"),
        ("When did it last snow in Oslo?", "Oslo", "since 14 days ago"),
        ("When will it rain in Oslo, and will it last?", "Oslo", "next 16 days"),
    ],
)
def test_the_words_around_a_time_count(say, question, place, date):
    assert legs(say(question)) == [(place, date)]


@pytest.mark.parametrize("gap", ["but not Saturday", "except Sunday", "apart from Sunday morning"])
def test_a_time_that_is_ruled_out_is_never_the_one_answered(say, gap):
    answer = say(f"Will Oslo be dry this weekend {gap}?")
    assert legs(answer) == [("Oslo", f"this weekend {gap}")]
    assert legs(say("Monday")) == [("Oslo", "Monday")]


@pytest.mark.parametrize("words", ["never mind", "Cancel.", "no, skip", "Oslo, I don't live there"])
def test_declining_to_name_a_home_saves_none(say, assistant, words):
    say("Will it rain?")
    say(words)
    assert assistant.preferences.load().home is None


@pytest.mark.parametrize(("town", "meant"), [("paris texas", "Paris"), ("Santa Fe", "Santa Fe")])
def test_a_correction_replaces_a_region_given_without_a_comma(say, town, meant):
    say(f"Weather in {town}")
    assert legs(say("no, I meant France")) == [(f"{meant}, France", "")]


def test_a_figure_too_high_for_celsius_is_in_fahrenheit(say, assistant):
    assistant.remember("units", "metric")
    assert "below 90°F" in say("Will it be over 90 in Oslo tomorrow?").text


def test_an_activity_with_no_preset_is_not_called_by_anothers_name(say):
    search = say("When can I play tennis in Oslo on Sunday?").reports[0].search
    assert (search.activity, search.limits.dry, search.duration) == (None, True, 2)
