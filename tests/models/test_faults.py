"""Faults of Gemini and of the model."""

import pytest

from tests.support.gemini_server import HANG, KEY, Raw, calls, error, quota, says
from tests.support.recordings import recording
from weather_agent import Answer
from weather_agent.agent.graph import MAX_STEPS
from weather_agent.agent.toolbox import MAX_CALLS
from weather_agent.errors import InputError, ModelError

QUESTION = "How warm is it in London tomorrow?"
LONDON = {"location": "London", "date": "tomorrow"}
UNAVAILABLE = error(503, "UNAVAILABLE")
NO_REGION = "User location is not supported for the API use."
NO_CREDIT = "Your prepayment credits are depleted."
TOOL_CODE = '```tool_code\nprint(default_api.get_weather_forecast(location="London"))\n```'


def forbidden(reason):
    return error(403, "PERMISSION_DENIED", "Denied.", [{"reason": reason}])


# What every Gemini model replies, and what the user is then told.
LASTING = {
    "bad key": (error(400, "INVALID_ARGUMENT", "", [{"reason": "API_KEY_INVALID"}]), "API KEY"),
    "disabled API": (forbidden("SERVICE_DISABLED"), "API is disabled"),
    "restricted key": (forbidden("API_KEY_IP_ADDRESS_BLOCKED"), "restricted"),
    "another 403": (error(403, "PERMISSION_DENIED", "Reported as leaked."), "Reported as leaked"),
    "spent credit": (error(429, "RESOURCE_EXHAUSTED", NO_CREDIT), "credit is spent"),
    "no free tier": (quota("Day", 5, limit=0), "billing"),
    "another 429": (error(429, "RESOURCE_EXHAUSTED", "Over the cap."), "Over the cap"),
    "a call as text": (says(TOOL_CODE), "malformed"),
    "only notes": (says("<thinking>Let me see"), "empty"),
    "too long": (says("rain " * 30_000), "too long"),
    "unknown model": (error(404, "NOT_FOUND"), "not found"),
    "quota": (quota("Day", 5), "daily quota"),
    "unsupported region": (error(400, "FAILED_PRECONDITION", NO_REGION), "region"),
    "lasting 503": (UNAVAILABLE, "unavailable"),
    "empty reply": ({"finishReason": "STOP"}, "empty"),
    "safety stop": ({"finishReason": "SAFETY"}, "safety"),
    "malformed call": ({"finishReason": "MALFORMED_FUNCTION_CALL"}, "malformed"),
    "cut off": (says("It will be", finish=None), "broke off"),
    "a web page": (Raw(200, "<html>"), "failed"),
}


@pytest.fixture
def hangs(stopwatch):
    return stopwatch.taking(40, HANG)


@pytest.mark.parametrize("fault", LASTING)
def test_a_lasting_fault_names_its_cause_and_builtin_answers(gemini, ask, fault):
    gemini.default, cause = LASTING[fault]

    answer = ask()

    assert answer.model == "builtin"
    assert cause in answer.notices[0]
    assert "London tomorrow" in answer.text


@pytest.mark.parametrize("fault", LASTING)
def test_with_fallback_off_a_lasting_fault_is_an_error(gemini, use, ask, fault):
    gemini.default, cause = LASTING[fault]
    use(WEATHER_AGENT_FALLBACK="off")
    with pytest.raises(ModelError, match=cause):
        ask()


@pytest.mark.parametrize(
    "fault", ["lasting 503", "empty reply", "malformed call", "a call as text", "cut off"]
)
def test_one_such_fault_is_retried_unseen(gemini, ask, fault):
    gemini.script = [LASTING[fault][0]]
    answer = ask()
    assert (answer.model, answer.notices, len(gemini.requests)) == ("gemini-3.8-flash", [], 3)


def test_hang(gemini, ask, hangs):
    gemini.script = [hangs]
    answer = ask()
    assert "timed out" in answer.notices[0]
    assert (answer.model, len(answer.reports)) == ("gemini-3.5-flash-lite", 1)


def test_builtin_still_words_the_data_after_the_time_is_up(gemini, ask, hangs):
    gemini.script = [calls(LONDON), hangs, hangs]
    answer = ask()
    assert answer.model == "builtin"
    assert "London tomorrow" in answer.text


def test_unknown_tool(gemini, ask):
    gemini.script = [calls(LONDON, name="get_wether"), calls(LONDON)]
    answer = ask()
    assert "get_weather_forecast" in gemini.requests[1].results[0]
    assert answer.calls[0].error.startswith("Unknown tool")
    assert answer.reports


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"city": "London"}, "city"),  # not taken to mean home
        ({"location": ["London"]}, "location"),
        (LONDON | {"include": ["tides"]}, "include"),
        (LONDON | {"date": "whenever"}, "whenever"),
        (LONDON | {"units": "cubits"}, "cubits"),
    ],
)
def test_bad_arguments(gemini, use, ask, arguments, cause):
    use(WEATHER_AGENT_HOME_PLACE="Oslo")
    gemini.script = [calls(arguments), calls(LONDON)]
    answer = ask()
    assert cause in gemini.requests[1].results[0]
    assert [report.place.short_name for report in answer.reports] == ["London"]


def test_an_argument_too_large_to_store(gemini, ask):
    gemini.script = [calls({"days": 10**30}), calls(LONDON)]
    assert ask().reports


def test_endless_loop(gemini, ask):
    gemini.default = calls(LONDON)
    answer = ask()
    assert len(gemini.requests) == answer.steps == MAX_STEPS
    assert "steps" in answer.text
    assert answer.text.count("London tomorrow") == 1


def test_terminal_escapes(gemini, ask):
    gemini.script = [says("\x1b[2J\x1b]0;title\x07Hello\x9b\r there")]
    assert ask().text == "Hello there"


def test_too_many_calls_in_one_step(gemini, ask):
    gemini.script = [calls(*[LONDON] * (MAX_CALLS + 2)), says("Done.")]
    errors = [call.error for call in ask().calls]
    assert errors[:MAX_CALLS] == [None] * MAX_CALLS
    assert ["at most" in error for error in errors[MAX_CALLS:]] == [True, True]


@pytest.mark.parametrize("question", ["", " \n", "\x1b[0m", "x" * 8001], ids=range(4))
def test_an_empty_or_overlong_question_is_refused_at_once(gemini, ask, question):
    with pytest.raises(InputError):
        ask(question)
    assert not gemini.requests


def test_a_key_that_a_server_repeats_goes_no_further(gemini, ask, tmp_path):
    gemini.default = error(400, "INVALID_ARGUMENT", f"I dislike {KEY}")
    answer = ask()
    assert "[hidden]" in answer.notices[0]
    assert KEY not in answer.model_dump_json()
    assert not any(KEY.encode() in file.read_bytes() for file in tmp_path.rglob("*.db*"))


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("error_400_invalid_key.json", "REJECTED THE API KEY"),
        ("error_404_model.json", "not found"),
        ("error_429_quota.json", "per-minute quota"),
        ("mock_error_400_region.json", "region"),
        ("finish_safety.json", "safety"),
        ("prompt_blocked_vertex.json", "safety"),
        ("finish_max_tokens_empty.json", "empty"),
        ("mock_stream_prompt_blocked.sse", "safety"),
        ("mock_stream_error_midway.sse", "499"),
    ],
)
def test_recorded_failures(gemini, use, new_assistant, name, cause):
    use(WEATHER_AGENT_FALLBACK="off")
    status = next((int(part) for part in name.split("_") if part.isdigit()), 200)
    gemini.default = Raw(status, recording(f"gemini/{name}"))
    with pytest.raises(ModelError, match=cause):
        list(new_assistant().stream(QUESTION, drafts=name.endswith(".sse")))


@pytest.mark.parametrize(
    ("name", "call_count", "words"),
    [
        ("text.json", 0, "refund"),
        ("stream_text.sse", 0, "Mexico City"),
        ("stream_text_trailing_signature.sse", 0, "Mexico City"),
        ("call_with_signature.json", 1, "Sorry"),
        ("stream_call.sse", 1, "Sorry"),
        ("parallel_calls_gemini3.json", 3, "Sorry"),
        ("parallel_calls_weather.json", 2, "Sorry"),
    ],
)
def test_recorded_replies(gemini, new_assistant, name, call_count, words):
    gemini.script = [Raw(200, recording(f"gemini/{name}")), says("Sorry.")]

    *_, answer = new_assistant().stream(QUESTION, drafts=name.endswith(".sse"))

    assert isinstance(answer, Answer)
    assert (answer.model, len(answer.calls)) == ("gemini-3.8-flash", call_count)
    assert words in answer.text
