"""What a person at a terminal sees under an answer."""

import pytest

from tests.support.gemini_server import calls, says
from tests.support.weather_server import Reply
from weather_agent.basics.text import plain

TORNADO = {"event": "Tornado Warning", "status": "Actual", "description": "Take cover."}


@pytest.fixture
def screen(run, use):
    use(FORCE_COLOR=1, COLUMNS=100)
    return lambda *lines: plain(run(stdin="\n".join(lines)).out)


@pytest.mark.parametrize(
    ("question", "cards"),
    [
        ("Chicago", 1),
        ("will it rain in Chicago tomorrow?", 1),
        ("weather in Chicago, Boston and Denver tomorrow", 1),
        ("how warm is it in Chicago?", 0),
        ("will it rain in Chicago at 5pm?", 0),
        ("when is sunset in Chicago?", 0),
        ("when did it last rain in Chicago?", 0),
    ],
)
def test_none_is_said_once_and_only_in_a_card(screen, question, cards):
    shown = screen(question)
    assert (shown.count("\n╰─"), shown.count("│ No official warn")) == (cards, cards)
    assert (shown.count("official warn"), shown.count("Open-Meteo")) == (cards, 1)


def test_asked_about_warnings_it_says_none_once(screen):
    assert screen("any warnings for Chicago?").lower().count("no official warning") == 1


def test_a_commute_has_one_card_with_a_row_a_trip(screen):
    shown = screen("/home Chicago", "I commute at 8 and 17:30", "my commute on Monday?")
    assert [shown.count(part) for part in ("Open-Meteo", "│ Mon 08:00", "│ Mon 17:30")] == [1, 1, 1]


@pytest.mark.parametrize("question", ["how warm is it in Chicago?", "Chicago today"])
@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (Reply(200, {"features": [{"properties": TORNADO}]}), "Take cover."),
        (Reply(500), "Could not"),
    ],
)
def test_a_warning_or_a_failed_check_is_loud(screen, services, question, reply, words):
    services.faults["nws"] = reply
    shown = screen(question)
    assert (shown.count(words), "No official" in shown) == (1, False)


def test_a_follow_up_keeps_to_what_was_asked(screen):
    assert screen("how windy is Leeds tomorrow?", "and Sunday?").count("gusts dotted") == 2


def test_the_chart_shows_what_a_model_asked_to_see(gemini, screen):
    gemini.script = [calls({"location": "Leeds", "show": ["pressure"]}), says("Perhaps.")]
    assert "Pressure, hPa" in screen("Will I get a migraine in Leeds?")


@pytest.mark.parametrize(
    ("arguments", "advised"),
    [
        (["rain in Oslo?"], 0),
        (["will it snow in Oslo above 800 m?"], 1),
        (["Regnet es morgen in Oslo?"], 1),
        (["rain in Oslo?", "--model", "gemini-3.5-flash-lite"], 1),
        (["will it snow in Oslo above 800 m?", "--model", "builtin"], 0),
    ],
)
def test_a_key_is_advised_when_it_would_have_helped(run, arguments, advised):
    result = run("ask", *arguments)
    assert (result.out + result.err).count("get a free key") == advised


def test_an_unchanged_card_is_not_drawn_again(run, use):
    use(FORCE_COLOR=1)
    turns = ["rain in Leeds on Sunday?", "how much?", "and Monday?"]
    shown = run("--model", "builtin", stdin="\n".join(turns)).out
    assert (shown.count("Sunday 27 December"), shown.count("Monday 28 December")) == (1, 1)


def test_what_the_words_have_said_is_not_said_again(screen):
    shown = screen("how are the waves in Sydney tomorrow?")
    assert (shown.count("offshore"), "Wave height, m" in shown) == (1, True)


def test_a_follow_up_does_not_repeat_a_note_on_its_place(run):
    result = run("--demo", stdin="rain in Hull tomorrow?\nand Sunday?")
    assert ("Sunday" in result.out, result.err.count("where Hull is")) == (True, 1)
