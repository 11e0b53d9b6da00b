import json
import re

import hypothesis
import pytest
from hypothesis import strategies as st
from rich.console import Console

from tests.support.reports import NOW, SATURDAY, make_report
from weather_agent.chart.figure import figure
from weather_agent.facts.question import Question
from weather_agent.facts.scope import Scope
from weather_agent.ui.terminal.card import card
from weather_agent.ui.terminal.tables import table
from weather_agent.ui.web import cards
from weather_agent.weather import codes
from weather_agent.weather.codes import SkyHour, describe, overall, prevailing
from weather_agent.weather.days import LocalWeather
from weather_agent.weather.point import Position
from weather_agent.weather.series import Series
from weather_agent.wording import answer, digest, status

SEVERE = {*codes.THUNDERSTORMS, *codes.FREEZING_RAINS, "heavy snow"}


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
        ({"clear": 14, "overcast": 10}, "partly cloudy"),
        ({"overcast": 23, "light drizzle": 1}, "overcast"),
        ({"overcast": 2, "light drizzle": 1}, "light drizzle"),
        ({"overcast": 16, "heavy snow": 3, "light showers": 5}, "heavy snow"),
        ({"overcast": 20, "freezing rain": 1, "light showers": 3}, "freezing rain"),
        ({"clear": 23, "thunderstorm": 1}, "thunderstorm"),
        ({"drizzle": 7, "clear": 17}, "clear"),
        ({"overcast": 8, "clear": 16}, "clear"),
        ({"rain": 6, "clear": 18}, "rain"),
        ({"clear": 1, None: 5}, "clear"),
        ({"thunder possible": 5, "clear": 1}, "clear"),
        ({"thunder possible": 1}, None),
        ({"unknown": 2}, "unknown"),
        ({None: 3}, None),
        ({}, None),
    ],
)
def test_hours_from_midnight(hours, expected):
    names = [name for name, count in hours.items() for _ in range(count)]
    assert overall([SkyHour(clock, name) for clock, name in enumerate(names)]) == expected


def test_every_hour_of_a_night_counts():
    night = [SkyHour(at % 24, "drizzle" if 25 <= at < 29 else "clear") for at in range(18, 32)]
    assert overall(night) == "drizzle"


@pytest.mark.parametrize(
    ("days", "expected"),
    [
        (["clear"] * 6 + ["thunderstorm"], "clear"),
        (["rain", "rain", "snow", "clear", None], "rain"),
        ([None], None),
    ],
)
def test_one_wet_day_does_not_name_a_week(days, expected):
    assert prevailing(days) == expected


def saturday(hour_codes, days=1):
    """A report of one day, or of its repeats, built as the forecaster builds it from numbers."""
    hour_codes = [*hour_codes * days, 0]
    columns = {
        "code": hour_codes,
        "precipitation": [1.0 if code >= codes.FIRST_WET else 0.0 for code in hour_codes],
        "temperature": [8.0] * len(hour_codes),
    }
    times = [int(SATURDAY.timestamp()) + 3600 * hour for hour in range(len(hour_codes))]
    series = Series("Europe/London", times, columns, {}, {})
    weather, report = (
        LocalWeather(series, Position(53.8, -1.55), series.zone, "forecast"),
        make_report(count=24 * days),
    )
    built = {
        "hours": weather.hours(report.start, report.end),
        "days": [weather.day(day.date) for day in report.days],
    }
    return report.model_copy(update=built)


DAYS = st.builds(
    lambda sky, others: [others.get(hour, sky) for hour in range(24)],
    st.sampled_from([0, 1, 2, 3]),
    st.dictionaries(st.integers(0, 23), st.sampled_from(sorted(codes.CODES)), max_size=6),
)


@hypothesis.settings(max_examples=150)
@hypothesis.given(DAYS)
def test_a_days_name_is_true_of_its_hours(hour_codes):
    report = saturday(hour_codes)
    name, names = report.days[0].condition, [hour.condition for hour in report.hours]
    waking = {names[hour] for hour in codes.WAKING}
    wet = [each for each in names if each in codes.FALLING]
    if (
        SEVERE & set(names)
        or waking & {"rain", "heavy rain", "snow"}
        or wet.count("heavy rain") > 1
    ):
        assert name in wet
    elif set(wet) <= {"light drizzle", "drizzle"} and not waking & set(wet):
        assert name in codes.SKIES + codes.FOGS
    assert name in [*wet, *codes.SKIES, *codes.FOGS]


# What each name's emoji has to show. A name that is missing here fails the tests below.
ICONS = {
    "☀️": ["clear"],
    "🌤️": ["mostly clear"],
    "⛅": ["partly cloudy"],
    "☁️": ["overcast"],
    "🌫️": codes.FOGS,
    "🌧️": ["light drizzle", "drizzle", "heavy drizzle", "light rain", "rain", "heavy rain"],
    "🌦️": ["light showers", "showers", "heavy showers"],
    "🧊": codes.FREEZING_RAINS,
    "🌨️": ["light snow", "snow", "heavy snow", "snow grains", "snow showers", "heavy snow showers"],
    "⛈️": codes.THUNDERSTORMS,
}


def printed(drawing):
    console = Console(width=120)
    with console.capture() as capture:
        console.print(drawing)
    return capture.get()


@pytest.mark.parametrize("code", codes.CODES)
def test_every_condition_has_its_icon(code):
    assert describe(code) in ICONS[status.filled("{icon}", saturday([code] * 24), now=NOW)]


@hypothesis.settings(max_examples=25)
@hypothesis.given(DAYS)
def test_a_day_has_one_name_on_every_front_end(hour_codes):
    report = saturday(hour_codes)
    name, scope = (
        json.loads(report.model_dump_json())["days"][0]["condition"],
        Scope.of(report, NOW),
    )
    assert answer([Question()], [scope]).lower().startswith(name)
    assert f"{name}, low" in digest(report, now=NOW)

    icon, condition = status.filled("{icon}|{condition}", report, now=NOW).split("|")
    assert (condition, name in ICONS[icon]) == (name, True)
    assert f"│ {name.capitalize()} · " in printed(card(report, now=NOW))
    assert f"Leeds  {name}  " in printed(card(report, make_report("Ely"), now=NOW))
    assert f"Sat 26 Dec  {name}  " in printed(table(report, now=NOW, days=True))

    for html in (cards.days(scope), cards.summary(scope)):
        assert f'aria-label="{name}"' in html
    fortnight = Scope.of(saturday(hour_codes, days=14), NOW)  # so long that a symbol is a day
    assert set(re.findall(r'role="img" aria-label="(.*?)"', figure([fortnight], NOW))) == {name}
