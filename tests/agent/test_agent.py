"""The ReAct graph, through the real Gemini adapter and the real service clients."""

import threading
from datetime import timedelta

import pytest

import weather_agent
from tests.support.gemini_server import HANG, calls, careful_model, error, says
from weather_agent import Answer, Draft, Report, Status
from weather_agent.agent.history import MAX_TURNS, SHRUNK

QUESTION = "How warm is it in London tomorrow?"
LONDON = {"location": "London", "date": "tomorrow"}
FALSE = "London will reach 47°C tomorrow."


def test_a_question_takes_two_model_requests_and_one_forecast(gemini, services, new_assistant):
    answer = new_assistant().ask(QUESTION)

    assert len(gemini.requests) == answer.steps == 2
    assert services.count("nominatim") == services.count("forecast") == 1
    assert (answer.model, answer.check, answer.notices) == ("gemini-3.8-flash", "passed", [])
    assert [(call.args, call.error) for call in answer.calls] == [(LONDON, None)]
    assert answer.reports[0].start.isoformat() == "2026-12-26T00:00:00+00:00"
    assert "Saturday 26 December" in answer.text
    assert answer.input_tokens > 0
    config = gemini.requests[0].body["generationConfig"]
    assert config == {"thinkingConfig": {"thinking_level": "LOW"}}


def test_the_model_sees_five_tools_and_not_the_desk(gemini, new_assistant):
    new_assistant().ask(QUESTION)

    tools = gemini.requests[0].body["tools"][0]["functionDeclarations"]
    names = [tool["name"] for tool in tools]
    assert names == [
        "get_weather_forecast",
        "find_weather_window",
        "get_route_weather",
        "get_past_years",
        "remember",
    ]
    assert "desk" not in str(tools)


def test_every_request_offers_every_tool(gemini, new_assistant):
    gemini.script = [calls(LONDON)]
    new_assistant().ask(QUESTION)

    assert ["find_weather_window" in str(r.body) for r in gemini.requests] == [True, True]


def test_the_prompt_has_the_time_of_each_question(gemini, clock, new_assistant):
    assistant = new_assistant()
    assistant.ask(QUESTION)
    clock.now += timedelta(days=2)
    assistant.ask(QUESTION)

    assert "Friday 2026-12-25 09:20" in gemini.requests[0].system
    assert "Sunday 2026-12-27 09:20" in gemini.requests[2].system


def test_calls_run_side_by_side_and_come_back_in_order(gemini, services, new_assistant):
    assistant = new_assistant()
    assistant.forecast("Tokyo")  # cached, so it finishes first
    both_asked = threading.Barrier(2, timeout=20)

    def meet(_):
        both_asked.wait()

    services.faults["nws"] = meet
    gemini.script = [calls(*({"location": place} for place in ("Chicago", "Denver", "Tokyo")))]

    answer = assistant.ask("Compare those three")

    assert (services.count("nws"), both_asked.broken) == (2, False)
    assert [report.place.short_name for report in answer.reports] == ["Chicago", "Denver", "Tokyo"]


def test_the_lookup_starts_while_the_model_is_still_reading(gemini, services, new_assistant):
    fetched = threading.Event()
    services.faults["forecast"] = lambda _: fetched.set()
    gemini.script = [lambda request: careful_model(request) if fetched.wait(20) else says("Late")]

    assert new_assistant().ask(QUESTION).reports
    assert [request.params["q"] for request in services.sent("nominatim")] == ["London"]


def test_the_step_budget_is_for_each_question(gemini, new_assistant):
    assistant = new_assistant()
    assert [assistant.ask(QUESTION, "long").steps for _ in range(5)] == [2] * 5


def test_a_stream_shows_the_lookup_and_drafts_and_ends_in_the_answer(gemini, new_assistant):
    *events, answer = new_assistant().stream(QUESTION)

    assert Status("Looking up London, tomorrow") in events
    drafts = [event.text for event in events if isinstance(event, Draft) and event.text]
    assert isinstance(answer, Answer)
    assert len(drafts) == 2
    assert drafts[-1] == answer.text


def test_a_false_draft_is_repaired_and_then_forgotten(gemini, new_assistant):
    assistant = new_assistant()
    gemini.script = [calls(LONDON), says(FALSE), says("It will be wintry in London.")]

    answer = assistant.ask(QUESTION, "t")
    assistant.ask(QUESTION, "t")

    assert (answer.check, answer.text) == ("repaired", "It will be wintry in London.")
    assert answer.faults[0] in gemini.requests[2].texts[-1][1]
    said = [text for _, text in gemini.requests[3].texts]
    assert said == [QUESTION, answer.text, QUESTION]


def test_a_figure_with_no_lookup_may_be_repaired_by_making_one(gemini, new_assistant):
    gemini.script = [says(FALSE), calls(LONDON)]
    answer = new_assistant().ask(QUESTION)
    assert (answer.check, len(answer.reports)) == ("repaired", 1)


@pytest.mark.parametrize("fallback", ["off", "builtin"])
@pytest.mark.parametrize("repair", [says(FALSE), error(404, "NOT_FOUND")], ids=["false", "fails"])
def test_code_writes_the_answer_when_the_repair_fails(gemini, use, new_assistant, repair, fallback):
    use(WEATHER_AGENT_FALLBACK=fallback)
    gemini.script = [calls(LONDON), says(FALSE), repair]

    answer = new_assistant().ask(QUESTION)

    assert (answer.check, len(gemini.requests)) == ("replaced", 3)
    assert "47" not in answer.text
    assert "13°C in London tomorrow" in answer.text


def test_a_rejected_draft_is_withdrawn_from_the_stream(gemini, new_assistant):
    gemini.script = [calls(LONDON), says(FALSE), says("Wintry.")]
    drafts = [event.text for event in new_assistant().stream(QUESTION) if isinstance(event, Draft)]
    assert drafts[drafts.index(FALSE) + 1] == ""


def test_a_follow_up_may_use_the_last_forecast_only_while_it_is_fresh(gemini, clock, new_assistant):
    assistant = new_assistant()
    first = assistant.ask(QUESTION, "t")
    gemini.script = [says(first.text)] * 3

    assert assistant.ask("Again?", "t").check == "passed"
    clock.now += timedelta(days=7)
    assert assistant.ask("And again?", "t").check == "replaced"
    assert SHRUNK in str(gemini.requests[-1].body)


def test_simulated_weather_cannot_back_a_real_answer(gemini, new_assistant):
    first = new_assistant(demo=True).ask(QUESTION, "t")
    gemini.script = [says(first.text)] * 2

    assert "simulated" in first.notices[0]
    assert new_assistant().ask("Again?", "t").check == "replaced"


def test_the_model_sees_a_window_while_the_thread_stays_whole(gemini, new_assistant):
    assistant = new_assistant()
    for _ in range(MAX_TURNS + 4):
        assistant.ask(QUESTION, "t")

    assert gemini.requests[-1].size == gemini.requests[2 * MAX_TURNS - 1].size
    assert len(list(assistant.threads.turns("t"))) == MAX_TURNS + 4
    config = {"configurable": {"thread_id": assistant.threads.key("t")}}
    saved = assistant.threads.checkpoints().get_tuple(config).checkpoint
    assert len(saved["channel_values"]["messages"]) == 4 * MAX_TURNS


def test_a_turn_cancelled_during_its_lookup_is_closed(gemini, services, new_assistant):
    assistant = new_assistant()
    release = threading.Event()
    services.faults["nominatim"] = [lambda _: release.wait(20) and None]
    events = assistant.stream(QUESTION, "t")
    next(event for event in events if isinstance(event, Status))
    events.close()
    gemini.script = [lambda request: release.set() or careful_model(request)]

    answer = assistant.ask("How warm is it in Paris today?", "t")

    assert answer.reports[0].place.short_name == "Paris"
    assert "interrupted" in str(gemini.requests[1].body)
    assert len(list(assistant.threads.turns("t"))) == 1


def test_a_turn_cancelled_while_the_model_hangs_frees_the_thread(gemini, new_assistant):
    assistant = new_assistant()
    asked = threading.Event()
    gemini.script = [calls(LONDON), lambda _: asked.set() or HANG]
    events = assistant.stream(QUESTION, "t")
    next(event for event in events if isinstance(event, Status))
    asked.wait(20)
    events.close()

    assert assistant.ask(QUESTION, "t").model == "gemini-3.8-flash"


def test_a_stated_home_is_shown_saved_and_used_in_the_same_step(gemini, new_assistant):
    step = calls({"date": "tomorrow"})
    step["content"]["parts"] += calls({"name": "home", "value": "Oslo"}, name="remember")[
        "content"
    ]["parts"]
    gemini.script = [step]

    answer = new_assistant().ask("I live in Oslo. Tomorrow?")

    assert answer.notices == ["Saved home: Oslo, Norway."]
    assert answer.reports[0].place.short_name == "Oslo"
    assert new_assistant().forecast().place.short_name == "Oslo"


def test_with_no_home_it_asks_once_and_remembers(new_assistant):
    assistant = new_assistant("builtin")

    assert not assistant.ask("Will it rain tomorrow?", "t").reports
    assert assistant.ask("Oslo", "t").reports[0].start.day == 26
    assert new_assistant("builtin").ask("Is it windy?").reports[0].place.short_name == "Oslo"


def test_the_public_tool_works_on_its_own(services):
    tool, args = weather_agent.get_weather_forecast, {"location": "Oslo", "date": "2025-03-09"}

    message = tool.invoke({"type": "tool_call", "id": "1", "name": tool.name, "args": args})

    assert isinstance(message.artifact, Report)
    assert message.content == tool.invoke(args)
    assert "9 March 2025" in message.content
    assert "desk" not in tool.args


def test_an_unknown_extra_is_refused(new_assistant):
    with pytest.raises(weather_agent.WeatherAgentError, match="confidence, air, sea"):
        new_assistant().forecast("Oslo", include=["tides"])


def test_results_display_in_a_notebook(new_assistant):
    answer = new_assistant("builtin", units="imperial").ask(QUESTION)
    frame = answer.reports[0].to_dataframe()

    assert "Open-Meteo" in answer._repr_markdown_()
    assert "temperature °F" in answer.reports[0]._repr_markdown_()
    assert (len(frame), str(frame.index.tz)) == (24, "Europe/London")
    assert frame["temperature"].max() == answer.reports[0].days[0].high
