"""What an `Intent` tells the rest of the program."""

import pytest

from tests.support.reports import NOW
from weather_agent.reader import Topic, read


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
        ("Will it rain on my birthday?", ["birthday"]),
        ("Will it be windy for the regatta tomorrow?", ["regatta"]),
    ],
)
def test_the_words_that_no_rule_accounted_for(question, unread):
    assert read(question, Topic(), NOW).unread == unread
