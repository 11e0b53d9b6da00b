"""Listing and stopping watches in plain words."""

import pytest

from weather_agent.watch.watchlist import Watchlist


@pytest.mark.parametrize(
    ("words", "left", "said"),
    [
        ("Stop watch 2", [1], "Stopped watch 2"),
        ("Please cancel my frost alert", [2], "Stopped watch 1"),
        ("stop telling me about gusts in Oslo", [1], "Stopped watch 2"),
        ("Cancel my alerts", [1, 2], "I stopped nothing"),
        ("Stop watch 7", [1, 2], "I stopped nothing"),
        ("Stop watching for frost in Oslo", [1, 2], "I stopped nothing"),
        ("Don't stop warning me about frost", [1, 2], "stop watch 1"),
        ("List my watches", [1, 2], "Watch 2: gusts"),
    ],
)
def test_only_a_watch_that_is_clearly_named_is_stopped(new_assistant, words, left, said):
    assistant = new_assistant("builtin")
    watchlist = Watchlist(assistant.desk())
    watchlist.add("frost in Leeds")
    watchlist.add("gusts over 60 km/h in Oslo")
    assert said in assistant.ask(words).text
    assert [saved.id for saved in watchlist.all()] == left
