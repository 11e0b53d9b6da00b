from datetime import timedelta

from tests.support.reports import SATURDAY, make_report
from weather_agent.basics.clock import HOUR
from weather_agent.weather.report import Hour
from weather_agent.weather.summary import icy_spells, present, spells, summarise


def summary_of(**given):
    report = make_report(**given)
    return summarise(report.hours, report.units)


def hours_of(found):
    return [(spell.start.hour, spell.end.hour) for spell in found]


def test_extremes_come_with_their_first_hour():
    summary = summary_of(temperature={3: -2.0, 5: -2.0, 14: 11.0, 20: None})
    assert summary.low == (-2, SATURDAY + 3 * HOUR)
    assert summary.high == (11, SATURDAY + 14 * HOUR)


def test_wet_hours_join_into_spells_and_add_up():
    summary = summary_of(precipitation={2: 0.1, 15: 0.2, 16: 1.0, 17: 2.0})
    assert hours_of(summary.wet_spells) == [(2, 3), (15, 18)]
    assert (summary.precipitation, summary.dry) == (3.3, False)


def test_missing_rain_is_neither_zero_nor_dry():
    assert summary_of().dry
    assert not summary_of(precipitation={4: None}).dry
    assert summary_of(precipitation=None).precipitation is None
    assert not summary_of(count=0).dry


def test_a_missing_row_ends_a_spell():
    hours = make_report(count=5).hours
    assert hours_of(spells(hours[:2] + hours[3:], bool)) == [(0, 2), (3, 5)]


def test_ice_needs_both_cold_and_damp():
    report = make_report(
        temperature={2: 0.0, 8: 1.0, 20: -1.0}, precipitation={5: 1.0}, humidity={20: 95.0}
    )
    assert hours_of(icy_spells(report.hours, report.units)) == [(8, 9), (20, 21)]


def test_an_old_reading_is_not_the_present():
    report = make_report(current=Hour(time=SATURDAY, temperature=1.0), temperature={5: 6.0})
    assert present(report, SATURDAY + timedelta(minutes=10)).temperature == 1
    assert present(report, SATURDAY + 5.5 * HOUR).temperature == 6
    assert present(report, SATURDAY - HOUR) is None
