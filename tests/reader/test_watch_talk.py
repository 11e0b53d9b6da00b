from datetime import UTC, datetime

import pytest

from weather_agent import Assistant

NOW = datetime(2026, 12, 25, 10, tzinfo=UTC)  # a Friday


def watches_after(turns):
    with Assistant("builtin", demo=True, clock=lambda: NOW, units="metric") as assistant:
        assistant.remember("home", "Leeds")
        for turn in turns.split("|"):
            assistant.ask(turn, thread="talk")
        listed = assistant.ask("list my watches").text.splitlines()[1:]
    return [line.partition(": ")[2] for line in listed]


@pytest.mark.parametrize(
    ("turns", "watches"),
    [
        ("alert me if it goes above 30|make it 32", ["32°C or warmer in Leeds"]),
        ("alert me if it goes above 30|list my watches|no, 28|make it 28", ["28°C or warmer"]),
        ("alert me of more than 3 inches of snow|make that 2 cm", ["snow of 2 cm"]),
        ("let me know if gusts go over 40mph|change it to 30", ["gusts of 30 mph"]),
        ("send me the forecast every day at 7pm|make it 6", ["every day at 18:00"]),
        ("can you send me the forecast every morning at 7|weekdays only", ["every weekday at 07"]),
        ("send me the forecast every day at 7am|not weekends", ["every weekday at 07"]),
        ("notify me if it rains on Sunday|sorry, make that Monday", ["Monday 28 December"]),
        ("I want a heads up when it snows|only if it's more than 2 cm", ["snow of 2 cm"]),
        ("set a wind alert|above 50 km/h", ["wind of 50 km/h"]),
        ("can you do alerts|one for frost|and another if it snows", ["frost", "snow"]),
        ("notify me of frost|notify me of snow|delete the first one", ["snow"]),
        ("send me the forecast every morning at 7|make it half six", ["every day at 06:30"]),
        ("notify me if it rains|two weeks before|only for mornings", ["in the mornings"]),
        ("notify me of frost|and for wind over 30 mph|actually drop the wind one", ["frost"]),
        ("tell me the evening before whenever it rains", ["told beforehand at 18:00"]),
        ("notify me if it rains|only for mornings", ["in the mornings"]),
        ("notify me of frost|the evening before", ["told beforehand at 18:00"]),
        ("notify me of frost in Oslo|no, I meant Paris", ["frost in Paris"]),
        ("notify me of frost|and for Paris too", ["frost in Leeds", "frost in Paris"]),
        ("notify me of frost in Oslo|also for heavy rain", ["frost in Oslo", "heavy rain in Oslo"]),
        ("notify me of frost|snow instead", ["snow in Leeds"]),
        ("notify me of frost on Sunday|snow instead", ["snow in Leeds, United Kingdom, Sunday"]),
        ("alert me if it goes over 20|no under 20", ["20°C or colder"]),
        ("alert me if it drops below 5|change it from 5 to 2", ["2°C or colder"]),
        ("alert me if it rains|change the alert from rain to snow", ["snow in Leeds"]),
        ("send me the forecast every day at 6:30|am", ["every day at 06:30"]),
        ("alert me if it rains|dont alert me anymore", []),
        ("notify me of frost|and if it snows|remove the frost one", ["snow in Leeds"]),
        ("notify me of frost|notify me of snow or ice|thanks|cancel that", ["frost in Leeds"]),
    ],
)
def test_the_last_watch_can_be_changed(turns, watches):
    saved = watches_after(turns)
    assert len(saved) == len(watches)
    assert all(words in watch for words, watch in zip(watches, saved, strict=True))


@pytest.mark.parametrize(
    "then",
    [
        "what about Paris",
        "and tomorrow?",
        "will it snow too?",
        "also any snow?",
        "make it 32",  # it has no figure to change
        "only on blursdays",
        "a month before",
        "no need to explain",
        "will it rain?|cancel that",
    ],
)
def test_any_other_remark_leaves_it_as_it_is(then):
    saved = watches_after(f"notify me of frost|{then}")
    assert saved == ["frost in Leeds, United Kingdom, up to 3 days ahead."]


@pytest.mark.parametrize(
    ("turns", "words"),
    [
        ("rain in Oslo on Sunday?|let me know if that changes", "change in the forecast in Oslo"),
        ("gusts over 15 m/s today?|make an alert for that on workdays", "gusts of 15 m/s"),
        ("any rain coming|inform me an hour before it starts", "rain in Leeds"),
        ("will it freeze|can you warn me the evening before in future?", "frost in Leeds"),
        ("weather today|send me this every morning at 6", "every day at 06:00"),
        ("how much snow tonight|let me know any time it's over 2 inches", "snow of 2 in"),
        ("how windy is it|tell me if it goes over 40", "wind of 40 km/h"),
        ("how windy is it|tell me if it goes over 30 degrees", "30°C or warmer"),
        ("frost in the evening?|tell me if that changes", "Friday 25 December"),
        ("any warnings?|message me if one gets issued here", "any official warning in Leeds"),
        ("send me the forecast every morning at quarter to seven", "every day at 06:45"),
        ("below 2 any day?|notify me if so", "2°C or colder"),
        ("give me a heads up when lows hit 3", "3°C or colder"),
        ("any frost?|let me know if it's going to go below 5", "5°C or colder"),
    ],
)
def test_a_watch_takes_what_it_leaves_unsaid_from_the_talk(turns, words):
    (watch,) = watches_after(turns)
    assert words in watch


@pytest.mark.parametrize(
    ("request_", "watch"),
    [
        ("alert me if it hits -5", "-5°C or colder"),
        ("alert me when the rain has stopped", "the end of rain"),
        ("okay give me a heads up if it snows", "snow in Leeds"),
        ("we are away so ping me if there is a frost", "frost in Leeds"),
        ("send me warning when it's over 30", "30°C or warmer"),
        ("let me know if it is going to go below 2 any night", "at night"),
    ],
)
def test_a_watch_is_for_what_was_asked(request_, watch):
    (saved,) = watches_after(request_)
    assert watch in saved


@pytest.mark.parametrize(
    "request_",
    [
        "alert me if it doesnt rain this weekend",
        "alert me if it stays above freezing tonight",
        "alert me tonight if it will rain tomorrow",
        "send me the forecast every day except Sunday at 7am",
    ],
)
def test_no_watch_is_better_than_another_one(request_):
    assert watches_after(request_) == []


@pytest.mark.parametrize(
    "remark",
    [
        "dont stop that",
        "did you cancel my alert?",
        "should I cancel the alert?",
        "how do i cancel it",
        "stop alerts for today",
        "any this week?|cancel that",
    ],
)
def test_talk_of_stopping_a_watch_does_not_stop_it(remark):
    assert len(watches_after(f"alert me if it rains|{remark}")) == 1
