"""What an `Intent` tells the rest of the program."""

import random

import pytest

from tests.support.reports import NOW
from weather_agent.reader import Topic, read
from weather_agent.reader.reading import parse


@pytest.mark.parametrize(
    ("question", "place", "time", "about_home"),
    [
        ("Will it rain tomorrow?", "", "tomorrow", True),
        ("Is it cold?", "", None, True),
        ("Will it rain in Hull on Sunday?", "Hull", "Sunday", False),
        ("Will it be cold when we land?", "", None, False),
        ("Will it rain at the beach?", None, None, False),
        ("Notify me if it will snow", None, None, False),
        ("Thanks!", None, None, False),
    ],
)
def test_what_is_sure(question, place, time, about_home):
    intent = read(question, Topic(), NOW)
    assert (intent.sure_place, intent.sure_time, intent.about_home) == (place, time, about_home)


@pytest.mark.parametrize(
    ("question", "unread"),
    [
        ("Will it rain in Hull on Sunday?", []),
        ("When is the best time for a run tomorrow?", []),
        ("Is it below 3 degrees tonight?", []),
        ("Hiya, quick question: any chance of heavy showers hour by hour, please?", []),
        ("I live in York. Use Fahrenheit from now on", []),
        ("What’s the forcast for 48.85, -2.35?", []),
        ("Will it rain tomorrow for my birthday?", []),
        ("Will it rain for my birthday?", ["birthday"]),
        ("Will it be windy for the Regatta's start, in Cowes?", ["Regatta's"]),
        ("Will it be windy for the regatta tomorrow?", []),
        ("will it snow above 800 m?", ["above", "800", "m"]),
        ("will it snow above 1,200m?", ["above", "1,200m"]),
        ("will it be around 90 tomorrow?", []),
        ("will the wind be around 90 tomorrow?", ["90"]),
        ("weather on the day i was born", ["born"]),
        ("weather on the day i was born, 3 march 1988", []),
        ("will it rain on Sunday before dark?", ["before", "dark"]),
        ("is it icy on I-94?", ["I-94"]),
        ("when is the best time to run or paint?", ["paint"]),
        ("when did the cellar last get rain?", ["cellar"]),
        ("Did it rain at my veranda and will it snow at my barn?", ["veranda", "barn"]),
        ("Gibt es morgen Wind?", ["Gibt", "es", "morgen", "Wind"]),
    ],
)
def test_the_words_that_no_rule_accounted_for(question, unread):
    assert read(question, Topic(), NOW).unread == unread


def test_a_reply_to_our_question_is_read_as_one():
    assert read("rugby", Topic(), NOW).unread == ["rugby"]
    assert read("rugby", Topic(asked="home"), NOW).unread == []


READABLE = [
    "will it rain in Hull on Sunday",
    "how much snow fell last week",
    "when did it last snow in York",
    "when is it windiest tomorrow",
    "what's the high on Monday in fahrenheit",
    "is Sunday warmer than today",
    "which night is the coldest this week",
    "how long will this dry spell last",
    "when will it be dry all day",
    "when does the rain come back",
    "will it be above 20 degrees tomorrow afternoon",
    "best time for a 2 hour run tomorrow with wind under 15 mph",
    "Did it rain today? Will it snow tomorrow?",
    "did it rain yesterday and will it be windy tonight",
    "notify me if it will freeze",
    "has the forecast for Sunday changed",
    "I live in York",
    "where does your data come from",
]


@pytest.mark.parametrize("question", READABLE)
def test_a_nonsense_word_is_unread_or_in_a_place_wherever_it_stands(question):
    assert read(question, Topic(), NOW).unread == []
    chance, words = random.Random(question), question.split()
    for position in range(len(words) + 1):
        nonsense = "".join(chance.choice("zxkvj") + chance.choice("aou") for _ in range(3))
        for word in nonsense, nonsense.title():
            text = " ".join([*words[:position], word, *words[position:]])
            intent = read(text, Topic(), NOW)
            places = [
                *parse(text).places,
                *(call.args.get("location", "") for call in intent.calls),
            ]
            assert word in intent.unread or any(word in place for place in places), text
