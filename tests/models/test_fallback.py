"""Which model answers."""

from datetime import UTC, datetime

import pytest
from langchain_core.language_models import GenericFakeChatModel
from langchain_core.messages import AIMessage

from tests.support.gemini_server import calls, careful_model, error, quota
from weather_agent import Notice
from weather_agent.errors import SettingsError

QUESTION = "How warm is it in London tomorrow?"
FLASH, LITE = "gemini-3.8-flash", "gemini-3.5-flash-lite"


def asked(gemini):
    models = [request.model for request in gemini.requests]
    gemini.requests.clear()
    return models


def test_with_no_key_builtin_answers_and_says_how_to_get_one(new_assistant):
    answer = new_assistant().ask(QUESTION)
    assert (answer.model, len(answer.reports), len(answer.notices)) == ("builtin", 1, 1)
    assert "GEMINI_API_KEY" in answer.notices[0]


def test_with_no_key_and_no_chain_it_is_a_settings_error(use, new_assistant):
    use(WEATHER_AGENT_FALLBACK="off")
    with pytest.raises(SettingsError, match="GEMINI_API_KEY"):
        new_assistant().ask(QUESTION)


def test_a_spent_model_is_left_alone_until_midnight_pacific(gemini, clock, new_assistant):
    gemini.script = [quota("Day", 2)]
    assert new_assistant().ask(QUESTION).model == LITE
    assert asked(gemini) == [FLASH, LITE, LITE]

    clock.now = datetime(2026, 12, 26, 7, 59, tzinfo=UTC)
    assert "daily quota" in new_assistant().ask(QUESTION).notices[0]
    assert asked(gemini) == [LITE, LITE]

    clock.now = datetime(2026, 12, 26, 8, 0, tzinfo=UTC)
    assert new_assistant().ask(QUESTION).model == FLASH


def test_a_short_per_minute_delay_is_shown_and_waited_for(gemini, pauses, new_assistant):
    gemini.script = [quota("Minute", 12)]
    *events, answer = new_assistant().stream(QUESTION)
    assert answer.model == FLASH
    assert Notice(f"{FLASH} is over its quota: waiting 12 s for it.") in events
    assert sum(pauses) == pytest.approx(12)


def test_a_delay_past_the_deadline_is_not_waited_for(gemini, pauses, new_assistant):
    gemini.script = [quota("Minute", 59)]
    assert new_assistant().ask(QUESTION).model == LITE
    assert pauses == []


def test_a_bad_key_is_not_tried_on_the_spare_model(gemini, use, new_assistant):
    use(GEMINI_API_KEY="wrong")
    answer = new_assistant().ask(QUESTION)
    assert asked(gemini) == [FLASH]
    assert "REJECTED THE API KEY" in answer.notices[0]


def test_the_chain_can_be_configured(gemini, use, new_assistant):
    use(WEATHER_AGENT_FALLBACK="gemini-3.6-flash, builtin")
    gemini.script = [quota("Day", 2)]
    assert new_assistant().ask(QUESTION).model == "gemini-3.6-flash"


@pytest.mark.parametrize(("failures", "model"), [(1, LITE), (2, "builtin")])
def test_another_model_takes_over_mid_turn(gemini, new_assistant, failures, model):
    gemini.script = [careful_model, *[quota("Day", 2)] * failures]
    answer = new_assistant().ask(QUESTION)
    assert (answer.model, len(answer.calls), len(answer.notices)) == (model, 1, failures)
    assert "Saturday 26 December" in answer.text


def test_a_thread_changes_models_in_both_directions(gemini, new_assistant):
    new_assistant("builtin").ask(QUESTION, "t")
    gemini.script = [calls({"location": "Oslo", "date": "tomorrow"})]
    assert new_assistant().ask("And up north?", "t").model == FLASH

    report = new_assistant("builtin").ask("and Sunday?", "t").reports[0]

    assert (report.place.short_name, report.start.day) == ("Oslo", 27)


@pytest.mark.parametrize("name", ["openai:gpt-4o", "ollama:llama"])
def test_other_providers_fall_back_when_unreachable(new_assistant, name):
    answer = new_assistant(name).ask(QUESTION)
    assert answer.model == "builtin"
    assert answer.notices[0].startswith(f"{name} could not be reached")


def test_a_failure_of_the_spare_model_is_reported_too(gemini, new_assistant):
    gemini.script = [quota("Day", 2), error(404, "NOT_FOUND")]
    first, second = new_assistant().ask(QUESTION).notices
    assert (first.split()[0], second.split()[0]) == (FLASH, LITE)


def test_any_chat_model_can_be_passed_in(new_assistant):
    class Scripted(GenericFakeChatModel):
        def bind_tools(self, tools):
            return self

    call = {"name": "get_weather_forecast", "args": {"location": "Oslo"}, "id": "1"}
    model = Scripted(messages=iter([AIMessage("", tool_calls=[call]), AIMessage("Wrap up warm.")]))

    answer = new_assistant(model).ask(QUESTION)

    assert (answer.model, answer.text, len(answer.reports)) == ("Scripted", "Wrap up warm.", 1)


@pytest.mark.parametrize("name", ["gpt-4o", "openai:", "gemini-x/../y", "anthropic:x"])
def test_a_wrong_model_name_lists_the_right_ones(new_assistant, name):
    with pytest.raises(SettingsError, match="ollama:NAME"):
        new_assistant(name).ask(QUESTION)
