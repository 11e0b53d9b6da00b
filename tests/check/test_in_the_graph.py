"""What needs the conversation: the calls behind a draft, its question, and the critic."""

import pytest

from tests.support.gemini_server import HANG, calls, error, says

QUESTION = "Will it rain in Leeds tomorrow?"
LEEDS = {"location": "Leeds", "date": "tomorrow"}
VAGUE = "It is one for the ducks."
FAULT = '"one for the ducks": the data has little rain.'


def first_faults(gemini, assistant, question, *replies):
    gemini.script = [*replies, says("Sorry, I got that wrong.")]
    return " ".join(assistant.ask(question).faults)


@pytest.mark.parametrize(
    ("question", "draft", "told"),
    [
        (QUESTION, "I checked the forecast: no rain in Leeds tomorrow.", "use a tool first"),
        (QUESTION, "I will check the forecast for Leeds now.", "call the tool now"),
        ("Any warnings?", "I checked, and there are no official warnings in force.", "not checked"),
        ("I live in Leeds.", "Done. I have saved Leeds as your home.", "Nothing was saved"),
        ("Will it rain?", "Tell me your town, and I'll check whether it will rain today.", ""),
        ("What can you do?", "I can tell you whether it will rain tomorrow.", ""),
    ],
)
def test_a_claim_needs_a_call_behind_it(gemini, new_assistant, question, draft, told):
    faults = first_faults(gemini, new_assistant(), question, says(draft))
    assert told in faults
    assert bool(told) == bool(faults)


def test_what_was_saved_may_be_said(gemini, new_assistant):
    saves = calls({"name": "home", "value": "Leeds"}, name="remember")
    said = says("I have saved Leeds as your home.")
    assert not first_faults(gemini, new_assistant(), "I live in Leeds.", saves, said)


@pytest.mark.parametrize(
    ("question", "call", "draft", "told"),
    [
        (QUESTION, {"location": "London"}, "Here is Leeds.", "but London"),
        (QUESTION, {"location": "London"}, "Here is London instead.", ""),
        (QUESTION, {"date": "next Thursday"}, "Here is Leeds.", "'tomorrow', which was not"),
        (QUESTION, {"date": "next Thursday"}, "Here is Leeds on 31 December.", ""),
        (QUESTION, {"date": "29 to 31 December"}, "Here is Leeds on 31 December.", ""),
        (QUESTION, {"date": "next 3 days"}, "Here is Leeds.", ""),
        (QUESTION, {"location": "53.8, -1.55"}, "Here is Leeds.", ""),
        ("Will it rain tomorrow?", {"location": "London"}, "Here you are.", "about Oslo"),
        ("Will it rain tomorrow?", {"location": ""}, "Here you are.", ""),
        ("Will it rain at work tomorrow?", {"location": "Leeds"}, "Here you are.", ""),
    ],
)
def test_the_lookup_is_held_to_the_question(gemini, new_assistant, question, call, draft, told):
    assistant = new_assistant()
    assistant.remember("home", "Oslo")
    assistant.remember("work", "Leeds")
    faults = first_faults(gemini, assistant, question, calls(LEEDS | call), says(draft))
    assert told in faults
    assert bool(told) == bool(faults)


def test_tomorrow_may_be_the_users_where_the_place_is_a_day_ahead(gemini, clock, new_assistant):
    clock.now = clock.now.replace(hour=20)  # it is Saturday in Tokyo already
    saturday = calls({"location": "Tokyo", "date": "Saturday 3pm"})
    question = "Will it rain in Tokyo tomorrow at 3pm?"
    assert not first_faults(gemini, new_assistant(), question, saturday, says("Here it is."))


def test_a_follow_up_with_no_place_need_not_mean_home(gemini, new_assistant):
    assistant = new_assistant()
    assistant.remember("home", "Oslo")
    gemini.script = [calls(LEEDS), says("Here you are.")] * 2
    assistant.ask(QUESTION, "one")
    assert assistant.ask("Will it be windy tomorrow?", "one").check == "passed"


@pytest.fixture
def with_critic(use, gemini, new_assistant):
    use(WEATHER_AGENT_CRITIC="gemini-3.8-flash")
    return new_assistant()


def test_the_critic_sees_the_data_and_its_faults_are_repaired(gemini, with_critic):
    opinion = says(f"Let me see.\n- FAULT: {FAULT}")
    gemini.script = [calls(LEEDS), says(VAGUE), opinion, says("Not much."), says("OK")]
    answer = with_critic.ask(QUESTION)

    assert (answer.text, answer.check, answer.faults) == ("Not much.", "repaired", [FAULT])
    ((_, shown),) = gemini.requests[2].texts
    assert all(part in shown for part in (QUESTION, answer.calls[0].result, VAGUE))
    assert "tools" not in gemini.requests[2].body
    assert FAULT in gemini.requests[3].texts[-1][1]
    assert answer.output_tokens == 5 * 20


def test_the_critic_is_not_asked_what_code_has_settled(gemini, with_critic):
    gemini.script = [calls(LEEDS), *[says("It is 47°C tomorrow.")] * 2]
    assert with_critic.ask(QUESTION).check == "replaced"
    assert len(gemini.requests) == 3


@pytest.mark.parametrize("trouble", ["refuses", "hangs"])
def test_a_critic_that_fails_never_costs_the_answer(gemini, with_critic, stopwatch, trouble):
    failure = error(400, "INVALID_ARGUMENT") if trouble == "refuses" else stopwatch.taking(40, HANG)
    gemini.script = [calls(LEEDS), says(VAGUE), failure]
    answer = with_critic.ask(QUESTION)
    assert (answer.text, answer.check) == (VAGUE, "passed")
    assert "The critic gave no opinion" in answer.notices[0]


@pytest.mark.parametrize("name", ["builtin", "nonsense:model"])
def test_nor_does_one_that_cannot_be_asked(use, gemini, new_assistant, name):
    use(WEATHER_AGENT_CRITIC=name)
    gemini.script = [calls(LEEDS), says(VAGUE)]
    answer = new_assistant().ask(QUESTION)
    assert (answer.text, answer.check) == (VAGUE, "passed")
    assert "The critic gave no opinion" in answer.notices[0]


def test_the_critic_works_unseen_in_an_embedded_graph(gemini, with_critic):
    gemini.script = [calls(LEEDS), says(VAGUE), says(f"FAULT: {FAULT}"), says("No."), says("OK")]
    stream = with_critic.as_graph().stream({"messages": [QUESTION]}, stream_mode="messages")
    assert [message.text for message, _ in stream if message.type != "tool"] == ["", "No."]


def test_a_follow_up_about_another_town_is_never_mended_with_the_last_towns_data(
    gemini, new_assistant
):
    assistant = new_assistant()
    gemini.script = [calls(LEEDS), says("Here you are.")]
    assistant.ask("How windy will it be in Leeds tomorrow?", "trip")
    gemini.script = 2 * [
        says("Lisbon, Portugal: the forecast that you asked for.\nWind to 95 km/h.")
    ]
    answer = assistant.ask("And in Lisbon?", "trip")
    assert [report.place.short_name for report in answer.reports] == ["Lisbon"]
    assert answer.text.startswith("The wind in Lisbon tomorrow")


@pytest.mark.parametrize("lookups", [[], [calls(LEEDS)]])
def test_naming_the_last_town_too_does_not_excuse_the_one_that_was_never_looked_up(
    gemini, new_assistant, lookups
):
    assistant = new_assistant()
    gemini.script = [calls(LEEDS), says("Here you are.")]
    high = assistant.ask("How warm will it be in Leeds tomorrow?", "trip").reports[0].days[0].high
    both = says(f"In Leeds: a high of {high:.0f}°C.\nIn Lisbon: a high of {high:.0f}°C.")
    gemini.script = [*lookups, both, both]
    answer = assistant.ask("And in Lisbon?", "trip")
    assert [report.place.short_name for report in answer.reports] == ["Lisbon"]
