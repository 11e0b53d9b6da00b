"""Which questions are about a journey or about past years, and which only look so."""

from datetime import UTC, datetime

import pytest

from weather_agent.reader import Topic, read

NOW = datetime(2026, 12, 25, 10, tzinfo=UTC)  # a Friday


def calls_for(question):
    intent = read(question, Topic(), NOW)
    assert not intent.unread
    told = ([call.name.split("_")[1], *map(str, call.args.values())] for call in intent.calls)
    return "; ".join(" ".join(filter(None, words)) for words in told)


@pytest.mark.parametrize(
    ("question", "calls"),
    [
        ("rain from York to Hull", "route York ['Hull'] car"),
        ("cycling to Bath from Wells tomorrow at 9", "route Wells ['Bath'] tomorrow at 9 bike"),
        ("drive Oslo to Bergen via Geilo tonight", "route Oslo ['Geilo', 'Bergen'] tonight car"),
        ("walking to Ely at 3pm, any rain on the way?", "route home ['Ely'] at 3pm foot"),
        (
            "Bath to Hull tomorrow at 9, arriving at 2pm",
            "route Bath ['Hull'] tomorrow at 9 car tomorrow at 2pm",
        ),
        (
            "I drive from Bath at 9am to Derby at 11am and Hull at 2pm, will it rain?",
            "route Bath ['Derby'] at 9am car at 11am; route Derby ['Hull'] at 11am car at 2pm",
        ),
        ("I'm driving to York tomorrow, will it rain?", "weather York tomorrow"),
        (
            "flying from Rome to Oslo tomorrow, any rain?",
            "weather Rome tomorrow; weather Oslo tomorrow",
        ),
        ("rain from Rome to Milan next week", "weather Rome next week; weather Milan next week"),
        ("wettest month in Bergen", "past Bergen"),
        ("when is the best time to visit Rome", "past Rome"),
        ("record low in Oslo in March", "past Oslo in March"),
        ("which year had the most snow", "past"),
        ("coldest winter in Berlin", "past Berlin winter"),
        ("when is the last frost on average", "past"),
        ("how often is it hot in Rome", "past Rome high >= 30 °C"),
        ("annual rainfall in Leeds 1991-2020", "past Leeds 1991-2020"),
        ("climate of Lima", "past Lima"),
        ("when is the first frost", "weather next 16 days"),
        ("hottest day next week", "weather next week"),
    ],
)
def test_the_calls(question, calls):
    assert calls_for(question) == calls
