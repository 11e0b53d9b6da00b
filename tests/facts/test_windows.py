import math
from datetime import datetime, timedelta, timezone
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.reports import SATURDAY, make_report
from weather_agent.basics.clock import HOUR
from weather_agent.errors import InputError
from weather_agent.facts.activities import ACTIVITIES
from weather_agent.facts.windows import MOST_WINDOWS, search
from weather_agent.weather.limits import Limits
from weather_agent.weather.units import Units

METRIC = Units()
IMPERIAL = Units().changed("imperial")


def find(report, activity=None, duration=None, units=METRIC, end=None, **limits):
    return search(
        report.in_units(units).hours,
        start=report.start,
        end=end or report.end,
        limits=Limits(**limits),
        activity=activity,
        duration=duration,
        units=units,
    )


def spans(found):
    return [(window.start.hour, window.end.hour) for window in found.windows]


def test_the_most_pleasant_window_comes_first():
    found = find(make_report(temperature={13: 12.0}, precipitation={9: 1.0}), "run")
    assert spans(found)[:3] == [(13, 14), (8, 9), (10, 11)]
    assert found.matching_hours == 7


def test_no_duration_gives_whole_spells_longest_first():
    cold = {1: -1.0, 4: -2.0, 5: -3.0, 6: 0.0}
    found = find(make_report(temperature=cold), max_temperature=0)
    assert (spans(found), found.matching_hours) == ([(4, 7), (1, 2)], 4)
    assert (found.windows[0].low, found.windows[0].high) == (-3, 0)


def test_a_fraction_of_an_hour_takes_the_whole_hour():
    assert spans(find(make_report(count=2), duration=1.25, dry=True)) == [(0, 2)]


def test_hours_of_the_day_may_wrap_round_midnight():
    found = find(make_report(count=48), duration=4, from_hour=22, to_hour=2)
    assert spans(found) == [(22, 2)]


def test_a_half_hour_zone_stays_inside_the_hours_asked_for():
    start = datetime(2026, 12, 26, 0, 30, tzinfo=timezone(timedelta(hours=5.5)))
    (window,) = find(make_report(start=start), from_hour=9, to_hour=12).windows
    assert f"{window.start:%H:%M} {window.end:%H:%M}" == "09:30 11:30"


def test_dry_hours_afterwards_look_past_the_end_but_not_past_the_data():
    report = make_report(count=12, precipitation={8: 1.0})
    assert spans(find(report, end=SATURDAY + 4 * HOUR, dry_hours_after=6)) == [(0, 2)]
    assert not find(make_report(count=6), dry_hours_after=6).windows


def test_the_nearest_miss_names_what_it_broke_and_keeps_to_daylight():
    wind = [5.0] * 8 + [50.0, 50.0, 34.0] + [50.0] * 13
    found = find(make_report(wind_speed=wind), "run")
    assert not found.windows
    assert (found.nearest_miss.start.hour, found.nearest_miss.broken) == (10, ["max_wind"])


def test_with_no_limits_the_best_day_wins():
    sunday = dict.fromkeys(range(24, 48), 16.0)
    found = find(make_report(count=72, temperature=sunday, precipitation={60: 2.0}))
    assert found.windows[0].start == SATURDAY + 32 * HOUR


def test_presets_are_converted_and_give_way_to_the_user():
    limits = find(make_report(), "Run", units=IMPERIAL, max_wind=10).limits
    assert (limits.max_temperature, limits.max_wind) == (77, 10)
    assert find(make_report(), "run", min_temperature=28).limits.max_temperature is None
    assert spans(find(make_report(), "run", from_hour=18, to_hour=19)) == [(18, 19)]


@pytest.mark.parametrize("activity", ACTIVITIES)
def test_every_preset_finds_a_window_in_fine_weather(activity):
    fine = make_report(temperature=23.0, cloud_cover=0.0)
    assert find(fine, activity).windows
    assert not find(make_report(precipitation=2.0), activity).windows


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        ({"activity": "curling"}, "no preset for 'curling'. Choose from run, cycle"),
        ({"min_temperature": 9, "max_temperature": 3}, "min_temperature 9 and max_temperature 3"),
        ({"min_wind": 30, "max_gusts": 20}, "min_wind 30 and max_gusts 20"),
        ({"from_hour": 9, "to_hour": 9}, "no time between"),
        ({"max_wind": math.nan}, "ordinary number"),
        ({"duration": 0}, "more than 0"),
        ({"duration": math.inf}, "at most 384"),
    ],
)
def test_an_impossible_request_is_refused(request_, message):
    with pytest.raises(InputError, match=message):
        find(make_report(), **request_)


COUNT = 30


def column(*values):
    return st.lists(st.sampled_from(values), min_size=COUNT, max_size=COUNT)


def maybe(*values):
    return st.sampled_from([None, None, *values])


reports = st.builds(
    make_report,
    count=st.just(COUNT),
    temperature=column(10.0, 15.0, 5.0, 20.0, -1.0, None),
    precipitation=column(0.0, 0.0, 0.0, 0.0, 0.0, 0.1, None),
    wind_speed=column(10.0, 15.0, 3.0, 30.0, None),
    wind_gusts=column(20.0, 40.0, 60.0, None),
    cloud_cover=column(0.0, 50.0, 100.0, None),
)
wishes = st.fixed_dictionaries(
    {
        "dry": st.booleans(),
        "min_temperature": maybe(0, 10),
        "max_temperature": maybe(10, 15),
        "min_wind": maybe(3, 10),
        "max_wind": maybe(15),
        "max_gusts": maybe(40),
        "max_cloud": maybe(50),
        "daylight": maybe(True, False),
        "from_hour": maybe(0, 6, 20),
        "to_hour": maybe(4, 18, 24),
        "dry_hours_after": maybe(0, 1, 3),
    }
)


def meets(hours, index, wish):
    """The plainest reading of the limits, sharing no code with the finder."""
    hour = hours[index]
    for value, least, most in (
        (hour.temperature, wish["min_temperature"], wish["max_temperature"]),
        (hour.wind_speed, wish["min_wind"], wish["max_wind"]),
        (hour.wind_gusts, None, wish["max_gusts"]),
        (hour.cloud_cover, None, wish["max_cloud"]),
    ):
        if least is not None and (value is None or value < least):
            return False
        if most is not None and (value is None or value > most):
            return False
    first, last = wish["from_hour"] or 0, wish["to_hour"] or 24
    allowed = [clock % 24 for clock in range(first, last if first < last else last + 24)]
    wanted = wish["dry_hours_after"] or 0
    after = [later.precipitation for later in hours[index + 1 : index + 1 + wanted]]
    return (
        hour.time.hour in allowed
        and after == [0] * wanted
        and wish["daylight"] in (None, hour.daylight)
        and (not wish["dry"] or hour.precipitation == 0)
    )


@settings(max_examples=300)
@given(reports, wishes, st.sampled_from([None, 0.5, 1, 2, 2.5]), st.integers(3, COUNT))
def test_the_finder_agrees_with_brute_force(report, wish, duration, count):
    found = find(report, duration=duration, end=SATURDAY + count * HOUR, **wish)

    def rows(window):
        return set(range((window.start - SATURDAY) // HOUR, (window.end - SATURDAY) // HOUR))

    good = {index for index in range(count) if meets(report.hours, index, wish)}
    stretches = [set(range(a, b)) for a, b in combinations(range(count + 1), 2)]
    valid = [stretch for stretch in stretches if stretch <= good]
    if duration:
        valid = [stretch for stretch in valid if len(stretch) == math.ceil(duration)]
    else:
        valid = [stretch for stretch in valid if not any(stretch < other for other in valid)]
    chosen = [rows(window) for window in found.windows]

    assert found.matching_hours == len(good)
    assert all(stretch in valid for stretch in chosen)
    assert all(one.isdisjoint(other) for one, other in combinations(chosen, 2))
    if len(chosen) < MOST_WINDOWS:  # then no other window is left to offer
        assert all(any(stretch & taken for taken in chosen) for stretch in valid)
    assert [len(stretch) for stretch in chosen] == sorted(map(len, valid))[::-1][: len(chosen)]
    if valid:
        assert found.nearest_miss is None
    else:
        assert found.nearest_miss.broken
        assert all(wish[name] is not None for name in found.nearest_miss.broken)


def test_rain_and_snow_have_limits_of_their_own():
    report = make_report(count=4, precipitation=[0.5, 0.6, 2.0, 0.0], snowfall=[0, 0, 1.4, 0])
    assert spans(find(report, max_rain=0.5)) == [(2, 4), (0, 1)]
    assert spans(find(report, max_snow=1)) == [(0, 2), (3, 4)]
    assert spans(find(report, units=IMPERIAL, max_rain=0.02, max_snow=0.5)) == [(0, 1), (3, 4)]


def test_a_limit_on_rain_loosens_a_dry_preset_but_not_for_snow():
    found = find(make_report(precipitation=0.3, snowfall={9: 0.2}), "run", max_rain=0.5)
    assert (found.limits.dry, found.matching_hours) == (None, 7)


def test_a_limit_in_beaufort_takes_in_the_whole_force():
    report = make_report(count=4, wind_speed=[11.0, 13.0, 28.0, 29.0])
    assert spans(find(report, units=Units(wind="Bft"), min_wind=3, max_wind=4)) == [(1, 3)]
    assert find(report, "run", units=Units(wind="Bft")).limits.max_wind == 4  # for 30 km/h


def test_sailing_wants_a_breeze():
    winds = {8: 5.0, 12: 22.0, 13: 22.0, 14: 22.0}
    found = find(make_report(wind_speed=winds), "Sailing")
    assert (found.activity, spans(found)) == ("sail", [(12, 15), (9, 12)])


def test_daylight_gives_way_in_a_period_that_has_none():
    evening = make_report(start=SATURDAY + 17 * HOUR, count=4)
    assert find(evening, "running").matching_hours == 4
    assert find(evening, "run", daylight=True).matching_hours == 0
    assert find(make_report(start=SATURDAY + 15 * HOUR, count=4), "run").matching_hours == 1
    noon = make_report(start=SATURDAY + 10 * HOUR, count=4, cloud_cover=0.0)
    assert find(noon, "stargazing").matching_hours == 0
