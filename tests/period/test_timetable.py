from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from weather_agent.period import resolve_period
from weather_agent.period.timetable import Timetable
from weather_agent.wording.phrases import weekly

MONDAY = datetime(2027, 3, 22, tzinfo=ZoneInfo("Europe/London"))  # the clocks change on Sunday
HABITS = {
    "weekday mornings": "on weekday mornings",
    "nights": "at night",
    "school nights": "at night except Fridays and Saturdays",
    "mornings and evenings": "in the mornings and evenings",
    "between 7 and 9 on weekdays": "on weekdays between 07:00 and 09:00",
    "Mondays and Fridays": "on Mondays and Fridays",
    "weekends": "on weekends",
    "every day except Thursday": "on any day except Thursdays",
}


@pytest.mark.parametrize(("habit", "name"), HABITS.items())
def test_a_habit_has_the_same_timetable_at_any_hour_of_the_week(habit, name):
    for hours in range(0, 7 * 24, 5):
        period = resolve_period(habit, MONDAY + timedelta(hours=hours), habit_days=21)
        assert weekly(Timetable.of(period)) == name, hours


def test_a_date_that_is_ruled_out_leaves_no_timetable():
    assert not Timetable.of(resolve_period("mornings except 30 March", MONDAY, habit_days=21))


def test_the_hours_follow_the_clocks():
    sundays = Timetable((6,), ((7, 9),)).between(MONDAY - timedelta(2), MONDAY + timedelta(7))
    assert [span.start.isoformat() for span in sundays] == [
        "2027-03-21T07:00:00+00:00",
        "2027-03-28T07:00:00+01:00",
    ]
