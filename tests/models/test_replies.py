"""What the user sees of a reply, as it comes and when it is whole."""

import pytest
from langchain_core.messages import AIMessage

from tests.support.gemini_server import calls, says_in_parts
from weather_agent import Draft
from weather_agent.models.replies import draft_of, flaw_in, text_of, without_notes

ANSWER = "Here is London's weather for tomorrow."
NOTES = [
    "The tool has returned. Now I should write a short reply for the user.\n\n",
    "thought\nThe user wants rain for Leeds. I must keep it brief.\n\n",
    "thought\nKeep it brief.\n\nI need to give the user the hours.\n\n",
    "I should tell the user about the rain.\n\n",
    "<thinking>Name the place, then the hours.</thinking>\n\n",
    "\n<think>\nOne.\n\nTwo.\n</think>",
]
WRITTEN_CALLS = [
    '```tool_code\nprint(default_api.get_weather_forecast(location="Leeds"))\n```',
    'tool_code\nget_weather_forecast(location="Leeds")',
    'print(default_api.get_weather_forecast(location="Leeds"))',
    '<tool_call>{"name": "get_weather_forecast", "arguments": {}}</tool_call>',
    '{"name": "get_weather_forecast", "parameters": {"location": "Leeds"}}',
]


def beginnings(text):
    return [text[:length] for length in range(len(text) + 1)]


@pytest.mark.parametrize("notes", NOTES)
def test_notes_are_left_out_of_the_answer(gemini, ask, notes):
    gemini.script = [calls({"location": "London"}), says_in_parts(notes, ANSWER)]
    assert ask().text == ANSWER


def test_notes_are_neither_drafted_nor_sent_back(gemini, new_assistant):
    gemini.script = [calls({"location": "London"}), says_in_parts(NOTES[0], ANSWER)]
    assistant = new_assistant()

    drafts = [e.text for e in assistant.stream("London?", "t") if isinstance(e, Draft) and e.text]
    assistant.ask("And in Oslo?", "t")

    assert drafts == [ANSWER[: len(ANSWER) // 2], ANSWER]
    assert ("model", ANSWER) in gemini.requests[2].texts


@pytest.mark.parametrize("notes", NOTES)
def test_no_draft_shows_notes_wherever_the_stream_is_cut(notes):
    assert {draft_of(text) for text in beginnings(notes + ANSWER)} == set(beginnings(ANSWER))


@pytest.mark.parametrize("call", WRITTEN_CALLS)
def test_a_call_written_as_text_is_malformed_and_never_drafted(call):
    assert "malformed" in str(flaw_in(AIMessage(call), "custom"))
    assert {draft_of(text) for text in beginnings(call)} == {""}


@pytest.mark.parametrize(
    "text",
    [
        "I must say, it looks wet.\n\nTake a coat.",
        "The user asked for three paragraphs, and the draft has two.\n\nAdd one.",
        "Thought you might ask.\n\nIt is dry, with wind < 5 km/h.",
        "The tool shed should stay dry.",
    ],
)
def test_ordinary_words_are_kept(text):
    assert without_notes(text) == text
    assert flaw_in(AIMessage(text), "custom") is None


def test_a_draft_goes_on_past_a_less_than_sign():
    assert draft_of("Wind < 5 km/h, and dry") == "Wind < 5 km/h, and dry"


def test_separate_parts_keep_their_break(gemini, ask):
    gemini.script = [says_in_parts("Hello.\n\n", "Ask me about the weather.")]
    assert ask("Hello").text == "Hello.\n\nAsk me about the weather."


def test_parts_that_meet_at_a_space_are_one_sentence():
    assert (
        text_of(AIMessage(["It is ", {"type": "text", "text": "dry"}, " today."]))
        == "It is dry today."
    )
