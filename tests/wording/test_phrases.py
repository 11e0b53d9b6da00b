import pytest

from tests.support.reports import SATURDAY, make_report
from weather_agent.basics.clock import HOUR
from weather_agent.wording.phrases import amount, period_label


@pytest.mark.parametrize(
    ("first_hour", "count", "label"),
    [
        (0, 24, "Saturday 26 December"),
        (18, 6, "Saturday 26 December, 18:00 to midnight"),
        (18, 14, "Saturday 26 December, 18:00 to Sunday 08:00"),
        (0, 168, "Saturday 26 December to Friday 1 January"),
        (-8760, 24, "Friday 26 December 2025"),
    ],
)
def test_period_labels(first_hour, count, label):
    assert period_label(make_report(start=SATURDAY + first_hour * HOUR, count=count)) == label


@pytest.mark.parametrize(
    ("value", "unit", "words"),
    [
        (7.6, "°C", "8°C"),
        (-0.3, "°C", "-0.3°C"),
        (-0.04, "°C", "0°C"),
        (31.7, "°F", "31.7°F"),
        (0.004, "in", "0.004 in"),
        (0.126, "in", "0.13 in"),
    ],
)
def test_rounding_hides_neither_frost_nor_drizzle(value, unit, words):
    assert amount(value, unit) == words
