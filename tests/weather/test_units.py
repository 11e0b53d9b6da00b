import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.reports import SATURDAY, make_report
from weather_agent.errors import InputError
from weather_agent.facts.conditions import GUSTY, STORM, WINDY
from weather_agent.facts.scope import Scope
from weather_agent.weather.extras import Confidence, SeaHour
from weather_agent.weather.quantities import UNITS
from weather_agent.weather.summary import is_wet
from weather_agent.weather.units import BY_SYMBOL, Units, base_of, convert, rounded

PAIRS = [(a, b) for a in BY_SYMBOL for b in BY_SYMBOL if base_of(a) == base_of(b)]
values = st.floats(-500, 500)
choices = st.builds(
    Units,
    st.sampled_from(["°C", "°F"]),
    st.sampled_from(["km/h", "mph", "m/s", "kn", "Bft"]),
    st.sampled_from(["mm", "in"]),
)


def tenths(least, most):
    return st.integers(least * 10, most * 10).map(lambda count: count / 10)


@pytest.mark.parametrize(
    ("value", "source", "expected", "target"),
    [
        (100, "°C", 212, "°F"),
        (-40, "°F", -40, "°C"),
        (60, "mph", 96.56064, "km/h"),
        (10, "m/s", 36, "km/h"),
        (10, "kn", 18.52, "km/h"),
        (2.54, "cm", 1, "in"),
        (1, "ft", 0.3048, "m"),
        (1013.25, "hPa", 760, "mmHg"),
        (1, "inHg", 3.38639, "kPa"),
    ],
)
def test_conversions_match_the_definitions(value, source, expected, target):
    assert convert(value, source, target) == pytest.approx(expected)


@given(values, st.sampled_from(PAIRS))
def test_a_conversion_can_be_undone(value, pair):
    assert convert(convert(value, *pair), *reversed(pair)) == pytest.approx(value, abs=1e-9)


@given(values, values, st.sampled_from(PAIRS))
def test_a_conversion_keeps_the_order(one, other, pair):
    assert convert(min(one, other), *pair) <= convert(max(one, other), *pair)


def test_unlike_quantities_are_not_converted():
    with pytest.raises(ValueError, match="cannot be converted"):
        convert(1, "mm", "°C")


@given(choices, choices)
def test_units_can_be_read_back_from_their_own_name(before, wanted):
    assert before.changed(str(wanted)) == wanted


@pytest.mark.parametrize(
    ("wish", "expected"),
    [
        ("", Units()),
        ("UK", Units("°C", "mph", "mm")),
        ("degrees Fahrenheit", Units("°F", "km/h", "mm")),
        ("imperial with knots", Units("°F", "kn", "in")),
        ("imperial, in Hg, km", Units("°F", "mph", "in", pressure="inHg", distance="km")),
        ("kPa, feet, metric", Units()),
    ],
)
def test_words_change_only_the_units_that_they_name(wish, expected):
    assert Units().changed(wish) == expected


def test_an_unknown_unit_is_refused_with_the_choices():
    with pytest.raises(InputError, match=r"'kelvin'.*metric, imperial or uk"):
        Units().changed("kelvin")


@given(choices, tenths(-60, 55), tenths(0, 200), tenths(0, 80), tenths(0, 20))
def test_a_report_is_converted_wherever_a_field_appears(units, degrees, speed, rain, height):
    report = make_report(
        count=1,
        temperature=degrees,
        wind_gusts=speed,
        precipitation=rain,
        snowfall=height,
        sea=[SeaHour(time=SATURDAY, wave_height=height, sea_temperature=degrees)],
        confidence=Confidence(
            members=2, wet_members=1, wet_share=50, low_range=(degrees, degrees), high_range=None
        ),
    ).in_units(units)

    hour, sea, inches = report.hours[0], report.sea[0], units.precipitation == "in"
    expected = degrees * 9 / 5 + 32 if units.temperature == "°F" else degrees
    for found in (hour.temperature, report.days[0].low, sea.sea_temperature):
        assert found == pytest.approx(expected, abs=0.051)
    assert report.confidence.low_range == (hour.temperature, hour.temperature)
    assert hour.wind_gusts == pytest.approx(convert(speed, "km/h", units.wind), abs=0.051)
    assert hour.precipitation == pytest.approx(rain / 25.4 if inches else rain, abs=0.00051)
    assert hour.snowfall == pytest.approx(height / 2.54 if inches else height, abs=0.00051)
    assert sea.wave_height == pytest.approx(height / 0.3048 if inches else height, abs=0.051)
    assert (hour.humidity, hour.wind_direction, hour.time) == (70, 225, SATURDAY)
    assert report.units == units.by_field(UNITS)


@given(choices, tenths(0, 1))
def test_an_hour_is_wet_or_dry_whatever_the_units(units, rain):
    report = make_report(count=1, precipitation=rain).in_units(units)
    assert is_wet(report.hours[0], report.units) is (rain > 0)


@given(choices)
def test_missing_values_stay_missing(units):
    hour = make_report(count=1, temperature=None, precipitation=None).in_units(units).hours[0]
    assert (hour.temperature, hour.precipitation) == (None, None)


def test_lengths_go_with_the_unit_of_rain_and_come_back():
    lengths = {"visibility": 16.09, "snow_depth": 25.4, "freezing_level": 304.8, "pressure": 990.0}
    metric = make_report(count=1, precipitation=2.54, **lengths)
    report = metric.in_units(Units().changed("imperial"))
    shown = [(round(getattr(report.hours[0], name)), report.units[name]) for name in lengths]
    assert shown == [(10, "mi"), (10, "in"), (1000, "ft"), (990, "hPa")]
    assert report.in_units(Units()).units == metric.units


@pytest.mark.parametrize(
    ("speed", "force"), [(0, 0), (2, 1), (19, 3), (20, 4), (28, 4), (29, 5), (62, 8), (200, 12)]
)
def test_a_speed_is_shown_as_its_force(speed, force):
    report = make_report(count=1, wind_speed=speed).in_units(Units().changed("beaufort"))
    assert rounded(report.hours[0].wind_speed, report.units["wind_speed"]) == force


@pytest.mark.parametrize("condition", [WINDY, GUSTY, STORM])
@pytest.mark.parametrize("step", [-0.1, 0, 0.1])
def test_a_force_is_on_the_same_side_of_a_threshold_as_its_speed(condition, step):
    report = make_report(count=1, wind_speed=condition.threshold + step).in_units(Units(wind="Bft"))
    speed = Scope.of(report, SATURDAY).metric(report.hours[0].wind_speed, condition.quantity)
    assert (speed >= condition.threshold) == (step >= 0)
