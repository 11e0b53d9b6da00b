from datetime import date, timedelta
from zoneinfo import ZoneInfo

import pytest

from weather_agent.weather import sun
from weather_agent.weather.point import Position

LONDON = Position(51.5, -0.13), ZoneInfo("Europe/London")
AUCKLAND = Position(-36.85, 174.76), ZoneInfo("Pacific/Auckland")
TROMSO = Position(69.65, 18.96), ZoneInfo("Europe/Oslo")
SVALBARD = Position(78.22, 15.63), ZoneInfo("Europe/Oslo")


@pytest.mark.parametrize(("point", "zone"), [LONDON, AUCKLAND])
def test_golden_hours_lie_around_sunrise_and_sunset(point, zone):
    day = date(2026, 3, 20)
    events = sun.rise_and_set(point, day, zone)
    for (start, end), event in zip(sun.golden_hours(point, day, zone), events, strict=True):
        assert start < event < end < start + timedelta(minutes=70)


@pytest.mark.parametrize(
    ("place", "day", "hours"),
    [
        (TROMSO, date(2026, 1, 25), [(8, 14)]),  # the sun stays low all day
        (TROMSO, date(2026, 6, 21), [(22, 2)]),  # and all night
        (SVALBARD, date(2026, 12, 21), []),
    ],
)
def test_golden_hours_far_north(place, day, hours):
    spans = sun.golden_hours(place[0], day, place[1])
    assert [(start.hour, end.hour) for start, end in spans] == hours


def test_the_moon_is_full_and_new_on_the_days_of_eclipses():
    point, zone = LONDON
    full, new = (sun.moon_on(point, day, zone) for day in (date(2025, 9, 7), date(2026, 8, 12)))
    assert (full.phase, full.lit, new.phase, new.lit) == ("full moon", 100, "new moon", 0)
    assert (full.rise.hour, full.set.hour) == (19, 5)


@pytest.mark.parametrize(("point", "zone"), [LONDON, AUCKLAND, SVALBARD])
def test_a_month_has_each_quarter_once_and_a_day_with_no_moonrise(point, zone):
    days = [date(2026, 8, 10) + timedelta(days=count) for count in range(29)]
    moons = [sun.moon_on(point, day, zone) for day in days]
    quarters = [moon.phase for moon in moons if not moon.phase.startswith("wa")]
    assert quarters == ["new moon", "first quarter", "full moon", "last quarter"]
    assert None in [moon.rise for moon in moons]
