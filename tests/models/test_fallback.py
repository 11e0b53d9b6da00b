"""Which model answers."""

import re
from datetime import UTC, datetime

import pytest
from langchain_core.language_models import GenericFakeChatModel
from langchain_core.messages import AIMessage

from tests.support.gemini_server import NO_SIGNATURE, calls, careful_model, error, quota, says
from weather_agent import Notice
from weather_agent.errors import SettingsError
from weather_agent.settings import GET_A_KEY

QUESTION = "How warm is it in London tomorrow?"
FLASH, LITE = "gemini-3.8-flash", "gemini-3.5-flash-lite"


def asked(gemini):
    models = [request.model for request in gemini.requests]
    gemini.requests.clear()
    return models


def test_with_no_key_builtin_answers_and_says_how_to_get_one(new_assistant):
    answer = new_assistant().ask(QUESTION)
    assert (answer.model, len(answer.reports), len(answer.notices)) == ("builtin", 1, 1)
    assert GET_A_KEY in answer.notices[0]


def test_with_no_key_and_no_fallback_it_is_a_settings_error(use, new_assistant):
    use(WEATHER_AGENT_FALLBACK="off")
    with pytest.raises(SettingsError, match=re.escape(GET_A_KEY)):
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


def test_a_model_that_needs_billing_is_not_taken_for_spent(gemini, pauses, new_assistant):
    gemini.script = [quota("Day", 2, limit=0)]
    answer = new_assistant().ask(QUESTION)
    assert (answer.model, pauses) == (LITE, [])
    assert "billing" in answer.notices[0]
    assert new_assistant().ask(QUESTION).model == FLASH


def test_on_a_per_minute_quota_the_spare_model_is_asked_at_once(gemini, pauses, new_assistant):
    gemini.script = [quota("Minute", 12)]
    answer = new_assistant().ask(QUESTION)
    assert (asked(gemini), pauses) == ([FLASH, LITE, LITE], [])
    assert "per-minute" in answer.notices[0]


@pytest.mark.parametrize(
    ("spare_says", "model", "seconds"),
    [(quota("Minute", 30), FLASH, 12), (quota("Day", 2), FLASH, 12), (quota("Minute", 5), LITE, 5)],
)
def test_with_no_model_free_the_shortest_wait_is_shown_and_kept(
    gemini, pauses, new_assistant, spare_says, model, seconds
):
    gemini.script = [quota("Minute", 12), spare_says]
    *events, answer = new_assistant().stream(QUESTION)
    assert asked(gemini) == [FLASH, LITE, model, model]
    assert answer.model == model
    assert Notice(f"{model} is over its quota: waiting {seconds} s for it.") in events
    assert sum(pauses) == pytest.approx(seconds)


def test_with_no_spare_model_a_per_minute_quota_is_waited_for(gemini, use, pauses, new_assistant):
    use(WEATHER_AGENT_FALLBACK="builtin")
    gemini.script = [quota("Minute", 12)]
    assert new_assistant().ask(QUESTION).model == FLASH
    assert sum(pauses) == pytest.approx(12)


def test_a_delay_past_the_deadline_is_not_waited_for(gemini, pauses, new_assistant):
    gemini.default = quota("Minute", 59)
    assert new_assistant().ask(QUESTION).model == "builtin"
    assert pauses == []


def test_a_bad_key_is_not_tried_on_the_spare_model(gemini, use, new_assistant):
    use(GEMINI_API_KEY="wrong")
    answer = new_assistant().ask(QUESTION)
    assert asked(gemini) == [FLASH]
    assert "REJECTED THE API KEY" in answer.notices[0]
    assert "weather-agent config set key" in answer.notices[0]


def test_the_fallbacks_can_be_configured(gemini, use, new_assistant):
    use(WEATHER_AGENT_FALLBACK="gemini-3.6-flash, builtin")
    gemini.script = [quota("Day", 2)]
    assert new_assistant().ask(QUESTION).model == "gemini-3.6-flash"


@pytest.mark.parametrize(("failures", "model"), [(1, LITE), (2, "builtin")])
def test_another_model_takes_over_mid_turn(gemini, new_assistant, failures, model):
    gemini.script = [careful_model, *[quota("Day", 2)] * failures]
    answer = new_assistant().ask(QUESTION)
    assert (answer.model, len(answer.calls), len(answer.notices)) == (model, 1, failures)
    assert "13°C" in answer.text


@pytest.mark.parametrize("spare", [LITE, "gemini-flash-latest"])
def test_a_model_that_takes_over_gets_a_placeholder_for_a_signature(
    gemini, use, new_assistant, spare
):
    use(WEATHER_AGENT_FALLBACK=spare)
    gemini.script = [careful_model, quota("Day", 2)]
    assert new_assistant().ask(QUESTION).model == spare
    assert gemini.requests[-1].body["contents"][1]["parts"][0]["thoughtSignature"] == NO_SIGNATURE


def test_the_tokens_of_a_useless_reply_are_counted_too(gemini, new_assistant):
    gemini.script = [{"finishReason": "STOP"}]
    assert new_assistant().ask(QUESTION).output_tokens == 20 * len(gemini.requests) == 60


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

    call = {"name": "get_weather_forecast", "args": {"location": "London"}, "id": "1"}
    model = Scripted(messages=iter([AIMessage("", tool_calls=[call]), AIMessage("Wrap up warm.")]))

    answer = new_assistant(model).ask(QUESTION)

    assert (answer.model, answer.text, len(answer.reports)) == ("Scripted", "Wrap up warm.", 1)


@pytest.mark.parametrize("name", ["gpt-4o", "openai:", "gemini-x/../y", "anthropic:x"])
def test_a_wrong_model_name_lists_the_right_ones(new_assistant, name):
    with pytest.raises(SettingsError, match="ollama:NAME"):
        new_assistant(name).ask(QUESTION)


def test_a_model_that_copies_its_tools_back_is_told_how_to_call_one(gemini, new_assistant):
    copy = says('<tools>\n{"name":"get_weather_forecast","description":"Get the weather"}')
    gemini.script = [copy, calls({"location": "Leeds"}), says("Wintry.")]
    answer = new_assistant().ask("Tell me about Leeds")
    hinted = ["<tool_call>" in str(request.body["contents"]) for request in gemini.requests]
    assert (answer.text, hinted) == ("Wintry.", [False, True, False])
