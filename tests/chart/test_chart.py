"""The chart draws what is in the reports, all of their rain, and nothing else."""

import re
from datetime import timedelta
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.reports import NOW, SATURDAY, make_report
from weather_agent.basics.clock import DAY, HOUR
from weather_agent.chart.figure import figure
from weather_agent.chart.marks import HOURLY, marks_of
from weather_agent.chart.symbols import symbol
from weather_agent.facts.scope import Scope
from weather_agent.weather import quantities as q
from weather_agent.weather.codes import MAYBE_THUNDER, WEIGHTS
from weather_agent.weather.report import Changes
from weather_agent.weather.summary import is_wet, rain_in
from weather_agent.weather.units import Units


def drawn(*reports, **options):
    """The reports' charts, as they are sent to a browser."""
    scopes = [Scope.of(report, NOW) for report in reports]
    return list(ElementTree.fromstring(figure(scopes, NOW, headings=[""] * len(scopes), **options)))


def having(chart, css, tag="*"):
    return [e for e in chart.iter(tag) if set(css.split()) <= set(e.get("class", "").split())]


def words(chart, css=""):
    return [element.text for element in having(chart, f"{css} wide", "text")]


def percent(element, name):
    return float(element.get(name).removesuffix("%"))


@st.composite
def reports(draw, counts=(1, 2, 5, 24, 49)):
    """Any value may be missing, and so may whole hours."""
    count, random = draw(st.sampled_from(counts)), draw(st.randoms(use_true_random=True))
    random.seed(draw(st.integers(0, 10**6)))
    gaps = draw(st.sampled_from([0, 0.2, 1]))

    def column(value):
        return [None if random.random() < gaps else value() for _ in range(count)]

    report = make_report(
        start=SATURDAY + draw(st.integers(0, 100)) * HOUR,
        count=count,
        temperature=column(lambda: round(random.uniform(-30, 40), 1)),
        precipitation=column(lambda: random.choice([0.0, 0.0, 0.1, 2.4, 30.0])),
        snowfall=column(lambda: random.choice([0.0, 0.0, 0.0, 0.7])),
        wind_speed=column(lambda: float(random.randrange(90))),
        wind_gusts=column(lambda: float(random.randrange(140))),
    )
    first, *others = report.hours
    kept = [first, *(hour for hour in others[:-1] if random.random() > gaps / 4), *others[-1:]]
    units = Units().changed(draw(st.sampled_from(["metric", "imperial", "beaufort"])))
    return report.model_copy(update={"hours": kept}).in_units(units)


@given(reports())
def test_every_mark_is_a_value_of_its_hour(report):
    marks = marks_of(Scope.of(report, NOW))
    expected = {quantity: lambda h, c=quantity.column: getattr(h, c) for quantity in HOURLY}
    expected[q.PRECIPITATION] = lambda hour: rain_in(hour, report.units) or None
    expected[q.SNOWFALL] = lambda hour: hour.snowfall or None
    expected["unknown"] = lambda hour: 0 if hour.precipitation is None else None
    for kind, value in expected.items():
        rows = [(h.time, h.time + HOUR, value(h)) for h in report.hours if value(h) is not None]
        assert [mark[:3] for mark in marks[kind]] == rows


@settings(max_examples=50)
@given(st.lists(reports(), min_size=1, max_size=3))
def test_every_wet_hour_has_width_and_nothing_spans_a_gap(several):
    for report, chart in zip(several, drawn(*several, asked=[q.WIND]), strict=True):
        count = (report.end - report.start) / HOUR
        hours = {(hour.time - report.start) / HOUR: hour for hour in report.hours}

        def index(x, count=count):
            return round(float(x) * count / 100, 2)

        bars = having(chart, "bar")
        wet = {at for at, hour in hours.items() if is_wet(hour, report.units)}
        assert {index(percent(bar, "x")) for bar in bars} == wet
        assert all(index(percent(b, "width")) == 1 and percent(b, "height") >= 2 for b in bars)

        lines = {
            "temperature": [
                [percent(e, "x1"), percent(e, "x2")] for e in having(chart, "temperature")
            ],
            "wind_speed": [
                re.findall(r"(\S+),", e.get("points")) for e in having(chart, "wind", "polyline")
            ],
        }
        for field, curves in lines.items():
            known = {at for at, hour in hours.items() if getattr(hour, field) is not None}
            crossed = [range(int(index(xs[0])), int(index(xs[-1])) + 1) for xs in curves]
            assert {at for stretch in crossed for at in stretch} == known


@settings(max_examples=15)
@given(reports(counts=[240]))
def test_a_long_period_has_each_days_own_range_and_snow(report):
    marks = marks_of(Scope.of(report, NOW))

    def known(mark, field):
        values = (getattr(h, field) for h in report.hours if h.time.date() == mark.start.date())
        return [value for value in values if value is not None]

    for mark in marks["range"]:
        assert (mark.low, mark.value) == (min(t := known(mark, "temperature")), max(t))
    assert all(mark.value == max(known(mark, "wind_gusts")) for mark in marks[q.GUSTS])
    for mark in marks[q.SNOWFALL]:
        assert mark.value == pytest.approx(sum(known(mark, "snowfall")))
    wet = {hour.time.date() for hour in report.hours if is_wet(hour, report.units)}
    assert {mark.start.date() for mark in marks[q.PRECIPITATION] + marks[q.SNOWFALL]} == wet


def test_separate_days_are_separate_charts_on_one_scale():
    sunday = make_report(start=SATURDAY + DAY, precipitation={23: 2.4})
    thursday = make_report(start=SATURDAY + 5 * DAY, precipitation={0: 9.6})
    charts = drawn(sunday, thursday)
    assert [words(chart, "fallen") for chart in charts] == [["2.4 mm"], ["9.6 mm"]]
    low, high = (percent(having(chart, "bar")[0], "height") for chart in charts)
    assert high == pytest.approx(4 * low)


def test_snow_is_not_rain_and_missing_is_not_dry():
    snowy, unknown, dry = drawn(
        make_report(precipitation={3: 1.0}, snowfall={3: 0.7}),
        make_report(precipitation={3: None}),
        make_report(),
    )
    assert [bar.get("class") for bar in having(snowy, "bar")] == ["bar snow"]
    labels = [words(chart, "fallen") for chart in (snowy, unknown, dry)]
    assert labels == [["0.7 cm snow"], ["no data"], ["dry"]]


def test_climate_is_set_apart_and_never_reads_as_dry(new_assistant):
    assistant = new_assistant(demo=True)
    mixed, far = (assistant.forecast("Lisbon", when) for when in ("next 30 days", "5 June"))
    [chart], [usual] = drawn(mixed), drawn(far)
    assert words(chart, "date") == ["Dec 2026", "Jan 2027"]
    assert len(having(chart, "range")) == sum(day.source == "forecast" for day in mixed.days)
    assert len(having(chart, "bar climate")) == sum(day.source == "climate" for day in mixed.days)
    assert "no forecast yet" in words(chart, "fallen")
    assert "not a forecast" in "".join(chart.itertext())
    assert words(usual, "fallen") == []
    assert words(usual, "chance") == [f"{far.days[0].climate.wet_share:g}%"]


def test_the_picture_fits_the_question(new_assistant):
    assistant = new_assistant(demo=True)
    report = assistant.windows("Lisbon", "tomorrow", duration=2, max_wind=200)
    [best] = having(drawn(report)[0], "best", "rect")
    start = report.start + (report.end - report.start) * percent(best, "x") / 100
    assert abs(start - report.search.windows[0].start) < timedelta(minutes=1)

    [chart] = drawn(
        assistant.forecast("Lisbon", "tomorrow", include=["air", "sea", "normal"]), asked=[q.UV]
    )
    for band in ("European AQI", "Wave height", "UV index", "Usual low to high of 19"):
        assert band in "".join(chart.itertext())


def test_a_change_is_drawn_over_what_was_forecast_before():
    before = make_report(temperature=2.0, precipitation={5: 3.0}).hours
    report = make_report(changes=Changes(since=NOW, hours=before))
    marks, [chart] = marks_of(Scope.of(report, NOW)), drawn(report)
    assert [mark.value for mark in marks["earlier"]] == [2.0] * 24
    assert marks["earlier rain"] == [(before[5].time, before[6].time, 3.0, 0)]
    assert [each.tag for each in having(chart, "earlier")] == ["polyline", "rect", "i"]
    assert words(chart, "fallen") == ["dry"]


def test_the_clock_is_the_readers_and_now_is_marked():
    [today] = drawn(make_report(start=SATURDAY - DAY, twelve_hour=True))
    assert "2 pm" in words(today, "tick")
    assert percent(having(today, "now", "line")[0], "x1") == pytest.approx(100 * 9.333 / 24, 0.001)
    assert having(drawn(make_report())[0], "now") == []


def test_an_hours_label_and_temperature_stand_where_it_starts():
    [chart] = drawn(make_report(temperature={12: 15.0}, precipitation={12: 1.0}))
    [noon] = [each for each in having(chart, "tick wide", "text") if each.text == "12"]
    [high] = [each for each in having(chart, "figure wide", "text") if each.text == "15°"]
    assert [percent(each, "x") for each in (noon, high, *having(chart, "bar"))] == [50, 50, 50]
    assert len(words(chart, "figure")) == len(words(chart, "tick"))


def test_empty_bands_give_up_their_room_unless_a_neighbour_or_the_question_needs_them():
    def height(chart):
        return percent(having(chart, "meteogram")[0], "height")

    calm, wet, windy = (
        make_report(),
        make_report(precipitation={3: 1.0}),
        make_report(wind_gusts=70.0),
    )
    [alone] = drawn(calm)
    assert words(alone, "fallen") + words(alone, "gust") == ["dry", "wind up to 12 km/h"]
    for beside in (drawn(calm, wet), drawn(calm, windy), drawn(calm, calm, asked=[q.WIND])):
        assert height(alone) + 40 < height(beside[0]) == height(beside[1])


def test_every_condition_has_a_symbol_and_an_unknown_one_has_none():
    assert all("<path" in symbol(condition) for condition in [*WEIGHTS, MAYBE_THUNDER])
    assert symbol("unknown") == symbol(None) == ""


def test_a_notebook_gets_the_chart_with_its_credit_and_names_as_text():
    html = make_report("<script>Leeds").plot()._repr_html_()
    assert "<script>" not in html
    assert all(part in html for part in ("&lt;script&gt;Leeds", "<style>", "<svg", "Open-Meteo"))
