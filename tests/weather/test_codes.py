import pytest

from weather_agent.weather.codes import describe, overall


@pytest.mark.parametrize(
    ("code", "words"), [(0, "clear"), (97.0, "heavy thunderstorm"), (4, "unknown"), (None, None)]
)
def test_describe(code, words):
    assert describe(code) == words


@pytest.mark.parametrize(
    ("hours", "expected"),
    [
        ({"clear": 23, "fog": 1}, "clear"),
        ({"clear": 14, "fog": 10}, "fog"),
        ({"clear": 12, "overcast": 12}, "partly cloudy"),
        ({"overcast": 23, "light drizzle": 1}, "overcast"),
        ({"overcast": 2, "light drizzle": 1}, "light drizzle"),
        ({"overcast": 16, "heavy snow": 3, "light showers": 5}, "heavy snow"),
        ({"overcast": 20, "freezing rain": 1, "light showers": 3}, "freezing rain"),
        ({"clear": 23, "thunderstorm": 1}, "thunderstorm"),
        ({"clear": 1, None: 5}, "clear"),
        ({"thunder possible": 5, "clear": 1}, "clear"),
        ({"thunder possible": 1}, None),
        ({"unknown": 2}, "unknown"),
        ({None: 3}, None),
        ({}, None),
    ],
)
def test_overall(hours, expected):
    assert overall([name for name, count in hours.items() for _ in range(count)]) == expected
