"""The sums that words, tables and charts share."""

import pytest

from tests.support.reports import NOW, SATURDAY, make_report
from weather_agent.basics.clock import HOUR
from weather_agent.facts.clothing import clothing
from weather_agent.facts.occurrences import Spell, overall
from weather_agent.facts.precipitation import Precipitation, precipitation
from weather_agent.facts.runs import runs
from weather_agent.facts.scope import Scope
from weather_agent.weather.report import Hour
from weather_agent.weather.summary import total


def scope_of(**given):
    return Scope.of(make_report(**given), NOW)


@pytest.mark.parametrize(
    ("given", "found"),
    [
        ({"precipitation": {3: 1.0, 9: 2.0}}, Precipitation(3, 0, False)),
        ({"precipitation": {3: 1.0, 9: 2.0}, "snowfall": {3: 0.7}}, Precipitation(2, 0.7, False)),
        ({"precipitation": {3: 1.0, 9: None}}, Precipitation(1, 0, True)),
    ],
)
def test_the_water_in_snow_is_not_rain_and_a_gap_is_not_dry(given, found):
    assert precipitation(scope_of(**given)) == found


@pytest.mark.parametrize(
    ("starts", "gap", "lengths"),
    [
        ([0, 1, 3], 0, [2, 1]),
        ([0, 1, 3, 6], 1, [3, 1]),
        ([0, 0, 1], 0, [3]),  # a day's low and high share their stretch
        ([5, 0], 0, [1, 1]),  # windows come best first, not in order of time
        ([], 0, []),
    ],
)
def test_runs(starts, gap, lengths):
    hours = [Spell(SATURDAY + at * HOUR, SATURDAY + (at + 1) * HOUR) for at in starts]
    assert [len(run) for run in runs(hours, gap * HOUR)] == lengths


@pytest.mark.parametrize(
    ("felt", "first_layer", "gloves", "shorts"),
    [
        (-2.0, "a winter coat", True, False),
        (12.0, "a jacket", False, False),
        ([-2.0] * 5 + [22.0] * 19, "light clothes", False, True),
    ],
)
def test_clothes_suit_the_waking_hours(felt, first_layer, gloves, shorts):
    wear = clothing(scope_of(feels_like=felt))
    assert (wear.layers[0], wear.gloves, wear.shorts) == (first_layer, gloves, shorts)


def test_missing_rain_is_not_zero():
    assert total(make_report(precipitation=None).hours, "precipitation") is None


def test_an_old_reading_is_not_the_present():
    report = make_report(current=Hour(time=SATURDAY, temperature=1.0), temperature={5: 6.0})
    assert Scope.of(report, SATURDAY + HOUR / 6).current.temperature == 1
    assert Scope.of(report, SATURDAY + 5.5 * HOUR).current.temperature == 6
    assert Scope.of(report, SATURDAY - HOUR).current is None


@pytest.mark.parametrize(
    ("verdicts", "for_any", "for_all"),
    [
        ([True, True], True, True),
        ([True, False], True, False),
        ([False, False], False, False),
        ([True, None], True, None),
        ([False, None], None, False),
        ([], None, None),
    ],
)
def test_an_unknown_part_counts_only_where_no_other_settles_it(verdicts, for_any, for_all):
    assert overall(verdicts, "any") is for_any
    assert overall(verdicts, "all") is for_all
