from datetime import UTC, datetime

import pytest

from weather_agent.errors import InputError
from weather_agent.reader.watches import read_watch

NOW = datetime(2026, 12, 25, 10, tzinfo=UTC)


@pytest.mark.parametrize(
    "words",
    [
        "any warning except fog",
        "all warnings except wind",
        "warnings apart from heat",
        "warnings, excluding fog",
        "warnings aside from fog",
        "any alert but fog",
        "warnings except fog except on Sunday",
        "rain except drizzle",
    ],
)
def test_weather_cannot_be_left_out_of_a_watch(words):
    with pytest.raises(InputError, match="I cannot make a watch"):
        read_watch(words, NOW)


@pytest.mark.parametrize(
    "words",
    ["rain on weekdays apart from Friday", "warnings except on Sunday", "warnings but not Sunday"],
)
def test_a_time_can_be_left_out_of_a_watch(words):
    request = read_watch(words, NOW)
    assert len(request.subjects) == 1
    assert request.legs[0].date.endswith(words.split()[-1])
