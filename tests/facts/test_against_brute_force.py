"""Each fact is worked out again the slow and obvious way, from the hours."""

from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.reports import NOW, SATURDAY, make_report
from weather_agent.basics.clock import HOUR
from weather_agent.facts import conditions as c
from weather_agent.facts.comparisons import ranking, trend
from weather_agent.facts.levels import level
from weather_agent.facts.occurrences import occurrence
from weather_agent.facts.scope import Scope
from weather_agent.weather import quantities as q
from weather_agent.weather.units import Units

COUNT = 72
VALUES = {
    "temperature": [-6.0, -0.1, 0.0, 0.1, 8.0, 27.5, 31.0],
    "precipitation": [0.0, 0.0, 0.1, 3.0],
    "wind_speed": [4.0, 28.0, 29.0],
}
TESTS = {
    c.WET: lambda hour: hour.precipitation > 0,
    c.DRY: lambda hour: hour.precipitation == 0,
    c.FROST: lambda hour: hour.temperature <= 0,
    c.HOT: lambda hour: hour.temperature >= 27.5,
    c.WINDY: lambda hour: hour.wind_speed >= 29,
}


def reports(*, gaps):
    def column(values):
        return st.lists(st.sampled_from(values + [None] * gaps), min_size=COUNT, max_size=COUNT)

    columns = st.fixed_dictionaries({name: column(values) for name, values in VALUES.items()})
    return columns.map(lambda given: make_report(count=COUNT, **given))


any_report = reports(gaps=False) | reports(gaps=True)
cuts = st.tuples(st.integers(0, COUNT - 1), st.integers(1, 30))
systems = st.sampled_from(["metric", "imperial"]).map(Units().changed)


def cut(report, first, count):
    start = SATURDAY + first * HOUR
    return Scope.of(report, NOW).between(start, start + count * HOUR)


@given(any_report, cuts, st.sampled_from([q.TEMPERATURE, q.PRECIPITATION, q.WIND]))
def test_levels(report, where, quantity):
    hours = report.hours[where[0] : sum(where)]
    known = [(getattr(h, quantity.column), h.time) for h in hours]
    known = [pair for pair in known if pair[0] is not None]
    found = level(cut(report, *where), quantity)
    if not known:
        assert found is None
        return
    assert (found.low.value, found.low.start) == min(known)
    assert (-found.high.value, found.high.start) == min((-value, at) for value, at in known)
    assert found.total == pytest.approx(sum(value for value, _ in known), abs=1e-3)
    assert found.missing == len(hours) - len(known)


@given(any_report, cuts, st.sampled_from(list(TESTS)), systems)
def test_occurrences_in_any_units(report, where, condition, units):
    hours = report.hours[where[0] : sum(where)]
    known = [hour for hour in hours if getattr(hour, condition.quantity.column) is not None]
    met = [hour.time for hour in known if TESTS[condition](hour)]
    found = occurrence(cut(report.in_units(units), *where), condition)

    assert [spell.start for spell in found.spells] == [at for at in met if at - HOUR not in met]
    assert [spell.end - HOUR for spell in found.spells] == [t for t in met if t + HOUR not in met]
    assert found.duration == len(met) * HOUR
    assert found.dates == sorted({at.date() for at in met})
    if condition is c.DRY:
        expected = False if len(met) < len(known) else True if known == hours else None
    else:
        expected = True if met else False if known == hours else None
    assert found.holds is expected


@given(reports(gaps=False), st.booleans())
def test_days_are_ranked_by_their_highs_and_totals(report, most):
    days = Scope.of(report, NOW).by_day()
    for quantity, figure in ((q.TEMPERATURE, "high"), (q.PRECIPITATION, "precipitation")):
        figures = sorted((getattr(day, figure) for day in report.days), reverse=most)
        found = ranking(days, quantity, most=most)
        assert [entry.value for entry in found.entries] == pytest.approx(figures)
        assert found.tied == (abs(figures[0] - figures[-1]) < quantity.margin - 1e-9)


@given(reports(gaps=False))
def test_nights_are_ranked_by_their_lows(report):
    lows = [min(hour.temperature for hour in report.hours[at : at + 14]) for at in (18, 42)]
    found = ranking(Scope.of(report, NOW).by_night(), q.TEMPERATURE, most=False)
    assert [entry.value for entry in found.entries] == sorted(lows)


@given(reports(gaps=False))
def test_a_trend_sets_the_later_highs_against_the_first(report):
    first, *later = (day.high for day in report.days)
    found = trend(Scope.of(report, NOW), q.TEMPERATURE)
    change = sum(later) / len(later) - first
    assert found.direction == (change >= 1) - (change <= -1)
    assert (found.lowest.value, found.highest.value) == (min(later), max(later))


@given(reports(gaps=False), st.integers(0, 24 * 60 - 1))
def test_what_is_ahead_starts_with_the_present_hour(report, minutes):
    now = SATURDAY + timedelta(minutes=minutes)
    assert Scope.of(report, now).ahead.hours == report.hours[minutes // 60 :]
