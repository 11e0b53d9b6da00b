from datetime import timedelta

from tests.support.reports import SATURDAY, make_report
from weather_agent.basics.clock import HOUR
from weather_agent.weather.report import Hour
from weather_agent.weather.summary import present, total


def test_missing_rain_is_not_zero():
    assert total(make_report(precipitation=None).hours, "precipitation") is None


def test_an_old_reading_is_not_the_present():
    report = make_report(current=Hour(time=SATURDAY, temperature=1.0), temperature={5: 6.0})
    assert present(report, SATURDAY + timedelta(minutes=10)).temperature == 1
    assert present(report, SATURDAY + 5.5 * HOUR).temperature == 6
    assert present(report, SATURDAY - HOUR) is None
