from datetime import UTC, datetime

import pytest

from weather_agent import Assistant

NOW = datetime(2026, 12, 25, 10, tzinfo=UTC)  # a Friday


@pytest.fixture
def talk():
    """The last answer of a new conversation, whose turns are separated by "|"."""
    with Assistant("builtin", demo=True, clock=lambda: NOW) as assistant:
        assistant.remember("home", "Leeds")

        def talk(turns):
            return [assistant.ask(turn, thread=str(hash(turns))) for turn in turns.split("|")][-1]

        yield talk


@pytest.mark.parametrize(
    ("turns", "town"),
    [
        ("phoenix tomorrow", "Phoenix"),
        ("bath weather", "Bath"),
        ("rain tomorrow?|what about buffalo", "Buffalo"),
        ("rain tomorrow?|no woking", "Woking"),
    ],
)
def test_a_word_may_still_be_a_town(talk, turns, town):
    assert talk(turns).reports[0].place.short_name == town


def test_the_last_hour_of_the_forecast_does_not_hide_a_no(talk):
    assert talk("any snow coming?").text.startswith("No, there will be no snow")


def test_an_activity_can_be_judged_at_one_hour(talk):
    assert talk("is it ok to cycle at 2pm on Tuesday?").text.startswith("Yes")


def test_a_home_can_be_taken_back(talk):
    answer = talk("I live in York|I don't live there|weather")
    assert answer.reports[0].place.short_name == "Leeds"


def test_a_day_named_last_holds_for_both_trips(talk):
    answer = talk("I'm cycling to work at 8 and back at 5 on Monday, will I get wet?")
    assert [f"{report.start:%a %H:%M}" for report in answer.reports] == ["Mon 08:00", "Mon 17:00"]


def test_a_follow_up_outlives_the_question_that_it_followed(talk):
    turns = ["Is it windy in York on Sunday?", *["in mph please", "and Monday?"] * 5, "is it cold?"]
    assert "in York on Monday" in talk("|".join(turns)).text


@pytest.mark.parametrize(
    ("names", "count"),
    [
        ("Saint Vincent and the Grenadines", 1),
        ("Salt Lake City and Park City", 2),
        ("Spain and the Azores", 2),
    ],
)
def test_and_may_be_part_of_a_name(talk, names, count):
    assert len(talk(f"weather in {names}").reports) == count


def test_two_questions_with_one_answer_get_it_once(talk):
    assert talk("no AC here. when does it cool down this week").text.count("from a high") == 1


def test_then_is_the_sunrise_that_was_asked_about(talk):
    answer = talk("when is sunrise on Monday|will it be foggy then")
    assert "from 04:00 to 09:00 on Monday" in answer.text
