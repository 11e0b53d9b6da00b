"""A question about home is fetched first, and its facts go to the model with it."""

import threading

import pytest

from tests.support.gemini_server import calls, careful_model, error, says
from weather_agent import Status
from weather_agent.agent.history import SHRUNK
from weather_agent.agent.look_ahead import PATIENCE

QUESTION = "How warm is it tomorrow?"
TOMORROW = {"location": "", "date": "tomorrow"}


@pytest.fixture(autouse=True)
def home(use):
    use(WEATHER_AGENT_HOME_PLACE="London")


def places(answer):
    return [report.place.short_name for report in answer.reports]


def test_a_question_about_home_takes_one_request_with_no_call_in_it(gemini, new_assistant):
    *events, answer = new_assistant().stream(QUESTION)

    [request] = gemini.requests
    assert (answer.steps, answer.check, places(answer)) == (1, "passed", ["London"])
    assert [(call.args, call.result) for call in answer.calls] == [(TOMORROW, *request.given)]
    assert request.texts[-1] == ("user", QUESTION)
    assert "functionCall" not in str(request.body["contents"])
    assert Status("Looking up home, tomorrow") in events


@pytest.mark.parametrize(
    "question",
    [
        "How warm is it in Paris tomorrow?",
        "paris weather tomorrow",
        "Is it warmer here than Paris?",
        "Will it rain on my birthday?",
        "Will it rain at the beach?",
        "I live near Oslo. Will it rain?",
        "Wie warm wird es morgen?",
        "Thanks!",
        "How warm will it be for the peace prize tomorrow?",
        "I have a 6 kWp solar system. When should I run the dishwasher tomorrow?",
        "What does a 40% chance of rain actually mean?",
    ],
)
def test_the_model_makes_the_call_where_the_reader_is_not_sure(gemini, new_assistant, question):
    gemini.script = [says("Hm.")]
    assert new_assistant().ask(question).calls == []


def test_the_quantity_that_was_asked_about_comes_in_full(gemini, new_assistant):
    new_assistant().ask("What will the pressure be this week?")
    assert "Pressure: Fri 25 Dec" in gemini.requests[0].given[0]


def test_it_can_be_turned_off(gemini, services, use, new_assistant):
    use(WEATHER_AGENT_LOOK_AHEAD="off")
    assert new_assistant().ask(QUESTION).steps == 2
    assert gemini.requests[0].given == []


def test_a_follow_up_is_about_home_only_if_the_conversation_is(gemini, new_assistant):
    assistant = new_assistant()
    assistant.ask(QUESTION, "t")
    sunday = assistant.ask("And on Sunday?", "t")
    assistant.ask("How warm is it in Paris today?", "t")
    gemini.script = [calls({"location": "Paris", "date": "tomorrow"})]

    assert (sunday.steps, sunday.reports[0].start.day) == (1, 27)
    assert places(assistant.ask(QUESTION, "t")) == ["Paris"]
    assert gemini.requests[-2].given == []
    assert SHRUNK in gemini.requests[-1].texts[0][1]


def test_the_models_own_call_for_another_place_withdraws_the_guess(gemini, new_assistant):
    assistant = new_assistant()
    gemini.script = [calls({"location": "Oslo", "date": "tomorrow"})]

    answer = assistant.ask(QUESTION, "t")
    gemini.script = [calls({"location": "Oslo", "date": "Sunday"})]
    assistant.ask("And on Sunday?", "t")

    assert "London" in gemini.requests[0].given[0]
    assert (answer.check, places(answer), len(answer.calls)) == ("passed", ["Oslo"], 1)
    assert answer.text.startswith("Oslo")
    assert gemini.requests[2].given == []


@pytest.mark.parametrize(("date", "days"), [("Sunday", [26, 27]), ("tomorrow", [26])])
def test_the_model_may_add_to_the_facts_but_none_come_twice(gemini, new_assistant, date, days):
    gemini.script = [calls({"date": date})]
    assert [report.start.day for report in new_assistant().ask(QUESTION).reports] == days


def test_the_facts_are_evidence_now_and_in_the_next_turn(gemini, new_assistant):
    assistant = new_assistant()
    gemini.script = [says("It will reach 47°C tomorrow."), says("It will reach 48°C tomorrow.")]
    replaced = assistant.ask(QUESTION, "t")
    gemini.script = [says(replaced.text)]
    again = new_assistant().ask("Say that again?", "t")

    assert (replaced.check, "high of 13°C" in replaced.text) == ("replaced", True)
    assert (again.check, again.calls) == ("passed", [])


def test_a_promise_to_look_is_not_kept_by_the_look_ahead(gemini, new_assistant):
    gemini.script = [says("Let me check that for you."), says("Wintry.")]
    assert new_assistant().ask(QUESTION).check == "repaired"


def test_builtin_takes_over_with_the_same_facts(gemini, use, new_assistant):
    use(WEATHER_AGENT_FALLBACK="builtin")
    gemini.script = [error(404, "NOT_FOUND")]

    answer = new_assistant().ask(QUESTION)

    assert (answer.model, answer.steps, len(answer.calls)) == ("builtin", 1, 1)
    assert answer.text == new_assistant("builtin").ask(QUESTION).text


def test_a_failure_leaves_the_question_to_the_plain_path(gemini, services, new_assistant):
    services.faults["forecast"] = 400
    gemini.script = [lambda request: services.faults.clear() or careful_model(request)]

    answer = new_assistant().ask(QUESTION)

    assert (answer.steps, answer.notices, places(answer)) == (2, [], ["London"])
    assert [call.error for call in answer.calls] == [None]


def test_a_slow_lookup_is_joined_by_the_models_call(gemini, services, stopwatch, new_assistant):
    asked = threading.Event()

    def slow(_):
        stopwatch.seconds += PATIENCE
        asked.wait(20)

    services.faults["forecast"] = slow
    gemini.script = [lambda request: asked.set() or careful_model(request)]

    answer = new_assistant().ask(QUESTION)

    assert (answer.steps, places(answer), services.count("forecast")) == (2, ["London"], 1)


def test_it_works_inside_someone_elses_program(gemini, new_assistant):
    graph = new_assistant().as_graph()
    state = graph.invoke({"messages": [("user", QUESTION)]})
    state = graph.invoke({"messages": [*state["messages"], ("user", "And on Sunday?")]})

    assert (len(gemini.requests), state["check"]) == (2, "passed")
    assert "Sunday 27 December" in state["messages"][-1].text
