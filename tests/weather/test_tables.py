"""Every row of the tables of quantities, units and activities works throughout the product."""

import csv
import io
import math
import re

import pytest

from tests.support.reports import NOW
from weather_agent import Assistant, reader, wording
from weather_agent.check import find_faults
from weather_agent.errors import InputError
from weather_agent.facts import conditions as c
from weather_agent.facts.activities import ACTIVITIES
from weather_agent.facts.conditions import Condition
from weather_agent.facts.levels import level
from weather_agent.facts.question import Form
from weather_agent.facts.scope import Scope
from weather_agent.reader.figures import take_bound
from weather_agent.reader.questions import COMPARISONS
from weather_agent.ui.export import to_csv
from weather_agent.watch.watchlist import Watchlist
from weather_agent.weather import quantities as q
from weather_agent.weather.bounds import Bound
from weather_agent.weather.units import TABLE, Units, convert
from weather_agent.wording.phrases import amount
from weather_agent.wording.verdicts import NAMES

PLACE = "Sydney"  # it has a sea, and it is summer there
OF_THE_HOURS = [row for row in q.QUANTITIES if row.part == "hours"]
IN_EACH_UNIT = [
    (row, symbol) for row in q.QUANTITIES for symbol in [u.symbol for u in row.units] or [""]
]
FORMS = {
    "what is the {} tomorrow?": Form.AMOUNT,
    "what is the highest {} tomorrow?": Form.HIGHEST,
    "what is the lowest {} tomorrow?": Form.LOWEST,
    "is the {} higher on Sunday than on Monday?": Form.COMPARE,
    "which day has the highest {}?": Form.RANK,
    "is the {} rising?": Form.TREND,
    "hourly {} tomorrow": Form.TABLE,
    "will the {} be above 5 tomorrow?": Form.WHETHER,
    "when will the {} be above 5?": Form.START,
    "how many hours will the {} be above 5 tomorrow?": Form.DURATION,
}


@pytest.fixture
def assistant():
    with Assistant("builtin", clock=lambda: NOW, demo=True, units="metric") as assistant:
        yield assistant


def name_of(row):
    return {q.SUNSHINE: "hours of sunshine", q.PRECIPITATION: "rainfall"}.get(row, row.name)


def read(question):
    return reader.read(question, reader.Topic(), NOW).topic


def tomorrow(assistant, row):
    include = [] if row.part == "hours" else [row.part]
    return Scope.of(assistant.forecast(PLACE, "tomorrow", include=include), NOW)


def in_unit(value, row, unit):
    return convert(value, row.unit, unit)


@pytest.mark.parametrize("row", q.QUANTITIES, ids=repr)
def test_a_quantity_takes_every_form(row):
    for template, form in FORMS.items():
        questions = read(template.format(name_of(row))).questions
        # A bearing is never "higher", so the wind's strength is compared instead.
        wanted = q.WIND if row is q.DIRECTION and form in COMPARISONS else row
        assert [(each.quantity, each.form) for each in questions] == [(wanted, form)], template


def test_the_better_day_after_a_wind_direction_is_the_calmer_one():
    earlier = read("what direction is the wind this weekend")
    [question] = reader.read("which day is better", earlier, NOW).topic.questions
    assert question.subject == c.CALM


@pytest.mark.parametrize(("row", "unit"), IN_EACH_UNIT, ids=str)
def test_a_figure_is_read_in_any_unit_of_its_quantity(row, unit):
    named = unit if len(row.units) > 1 else ""
    (question,) = read(f"tomorrow, will the {name_of(row)} be below 12.5 {unit}?").questions
    assert question.subject == Condition(row, False, 12.5, named)
    assert Bound.parse(f"{row.column} < 12.5 {unit}") == Bound(row, False, 12.5, unit)


def test_a_question_about_a_limit_gets_the_true_verdict(assistant):
    for row in q.QUANTITIES:
        found, unit = (
            level(tomorrow(assistant, row), row),
            row.units[-1].symbol if row.units else "",
        )
        most = in_unit(found.total if row.typical == "total" else found.high.value, row, unit)
        for figure, verdict in ((math.floor(most) - 1, "Yes"), (math.ceil(most) + 1, "No")):
            question = f"in {PLACE} tomorrow, will the {name_of(row)} be above {figure} {unit}?"
            assert assistant.ask(question).text.startswith(verdict), question


def test_a_window_has_the_hours_that_meet_a_bound_in_any_unit(assistant):
    for row in q.QUANTITIES:
        values = [sample.value for sample in tomorrow(assistant, row).readings(row)[0]]
        middle = (min(values) + max(values)) / 2 + 0.003
        for unit in {unit.symbol for unit in row.units} - {"Bft"} or {""}:
            figure = round(in_unit(middle, row, unit), 4)
            if figure < 1_000_000:
                report = assistant.windows(
                    PLACE, "tomorrow", bounds=f"{row.column} < {figure} {unit}"
                )
                meeting = [value for value in values if in_unit(value, row, unit) <= figure]
                assert report.search.matching_hours == len(meeting), (row, unit)


def test_a_limit_makes_one_watch_on_its_own_quantity(assistant):
    for row in q.QUANTITIES:
        watches, unit = Watchlist(assistant.desk()), row.units[-1].symbol if row.units else ""
        watches.add(f"in {PLACE}, notify me if the {name_of(row)} is below 20 {unit}")
        watches.add(f"in {PLACE}, 2 dry hours with the {name_of(row)} above 3 {unit}")
        alone, window = (saved.watch for saved in watches.all())
        for saved in watches.all():
            watches.remove(saved.id)
        assert alone.rule.what.condition == Condition(row, False, 20, unit)
        (bound,) = window.rule.limits.all_bounds().values()
        assert (bound.quantity, bound.above, bound.threshold) == (row, True, 3)
        assert alone.extras == window.extras == {row.part} - {"hours"}


def test_the_check_passes_a_true_figure_and_catches_a_false_one(assistant):
    for row in [row for row in q.QUANTITIES if row is not q.DIRECTION]:
        scope = tomorrow(assistant, row)
        found = level(scope, row)
        true = found.total if row.typical == "total" else found.high.value
        for unit in [unit.symbol for unit in row.units] or [""]:
            if unit == "Bft" or (row.unit in ("mm", "cm")) != (unit in ("mm", "cm", "in")):
                continue  # nobody gives rain in miles
            for value, is_true in ((true, True), (true * 1.5 + 30, False)):
                figure = amount(in_unit(value, row, unit), unit)
                draft = f"Tomorrow the {row.name} will be up to {figure}."
                assert (not find_faults(draft, [scope.report], now=NOW)) == is_true, draft


def test_a_quantity_is_in_the_csv_and_in_the_digest_of_a_day(assistant):
    for row in OF_THE_HOURS:
        report = tomorrow(assistant, row).report
        heading = f"{row.column} ({row.unit})" if row.unit else row.column
        cells = [float(line[heading]) for line in csv.DictReader(io.StringIO(to_csv([report])))]
        assert cells == [getattr(hour, row.column) for hour in report.hours]
        if row not in (*q.ALWAYS_SHOWN, q.FEELS_LIKE, q.CHANCE, q.GUSTS, q.SNOW_DEPTH):
            assert re.search(rf"{row.name} -?\d", wording.digest(report, now=NOW))


def test_new_csv_columns_follow_those_of_the_air_and_the_sea(assistant):
    header = to_csv([assistant.forecast(PLACE, "tomorrow", include=["air", "sea"])]).split("\n")[0]
    columns = [heading.split()[0] for heading in header.split(",")]
    added = [row.column for row in q.QUANTITIES[q.QUANTITIES.index(q.SUNSHINE) + 1 :]]
    assert columns[columns.index("sunshine") + 1] == "air_index"
    assert columns[columns.index("sea_temperature") + 1 :] == added


@pytest.mark.parametrize("unit", [unit for unit in TABLE if unit.choice], ids=lambda u: u.symbol)
def test_a_unit_can_be_chosen_by_its_symbol_and_in_a_question(unit):
    chosen = Units().changed(unit.symbol)
    assert Units().changed(str(chosen)) == chosen
    assert Units().changed(read(f"wind in {unit.name or unit.symbol}").units) == chosen


@pytest.mark.parametrize("activity", ACTIVITIES.values(), ids=lambda activity: activity.name)
def test_an_activity_is_known_by_the_phrase_that_answers_use(assistant, activity):
    assert read(f"is tomorrow good for {activity.phrase}?").wish == {"activity": activity.name}
    for name in (activity.name, *activity.aliases):
        assert assistant.windows(PLACE, "tomorrow", activity=name).search.activity == activity.name


@pytest.mark.parametrize(
    ("question", "bound", "units"),
    [
        ("will visibility be below 500 m?", (q.VISIBILITY, False, 500, "m"), ""),
        ("will visibility drop below 200?", (q.VISIBILITY, False, 200, "m"), ""),
        ("is the freezing level under 1,500 feet?", (q.FREEZING_LEVEL, False, 1500, "ft"), "feet"),
        ("will we get more than 2 hours of sunshine?", (q.SUNSHINE, True, 2, ""), ""),
        ("is the pressure below 29.8 inches?", (q.PRESSURE, False, 29.8, "inHg"), "inHg"),
        ("is the pressure over 30?", (q.PRESSURE, True, 30, "inHg"), "inHg"),
        ("will the wind chill be below -10?", (q.FEELS_LIKE, False, -10, ""), ""),
        ("will the humidex top 40?", (q.FEELS_LIKE, True, 40, ""), ""),
        ("is the dew point below freezing?", (q.DEW_POINT, False, 0, "°C"), ""),
        ("is the sea above 15 degrees?", (q.SEA_TEMPERATURE, True, 15, ""), ""),
        ("will clouds be under 30%?", (q.CLOUD, False, 30, "", "all"), ""),
        ("any chance that it gets above 20 in Leeds?", (q.TEMPERATURE, True, 20, ""), ""),
    ],
)
def test_a_figure_belongs_to_the_quantity_beside_it(question, bound, units):
    topic = read(question)
    assert ([each.subject for each in topic.questions], topic.units) == ([Condition(*bound)], units)


@pytest.mark.parametrize("row", q.OTHER_TEMPERATURES, ids=repr)
def test_any_temperature_can_be_warmer_or_colder(row):
    for word, wants_most in (("warmer", True), ("colder", False)):
        (question,) = read(f"is the {row.name} {word} on Sunday than on Monday?").questions
        assert (question.quantity, question.wants_most) == (row, wants_most)


def test_a_place_may_follow_the_unit_of_a_limit():
    assert read("will it stay under 15 C manchester tomorrow").legs[0].place == "Manchester"


@pytest.mark.parametrize("text", ["will it snow above 800 m?", "will it rain for over 2 hours?"])
def test_a_height_or_a_length_of_time_is_no_limit(text):
    assert take_bound(text) == (None, text)


@pytest.mark.parametrize(
    ("bound", "advice"),
    [
        ("humidity", "like 'humidity < 60'"),
        ("mood > 3", "is none of sea_temperature"),
        ("pressure > 3 mph", "takes hPa, kPa, inHg, mmHg"),
    ],
)
def test_a_wrong_bound_is_refused_with_what_to_write(assistant, bound, advice):
    with pytest.raises(InputError, match=advice):
        assistant.windows(PLACE, "tomorrow", bounds=[bound])


@pytest.mark.parametrize(
    ("units", "shown"), [("inHg", "29.88"), ("kPa", "101.2"), ("mmHg", "759"), ("mb", "1012")]
)
def test_pressure_is_shown_as_finely_as_its_unit_needs(units, shown):
    unit = Units().changed(units).pressure
    assert amount(convert(1012, "hPa", unit), unit) == f"{shown} {unit}"


@pytest.mark.parametrize("condition", [c.COLD, c.WARM, c.HOT])
def test_warmth_has_one_name_however_it_is_asked_about(condition):
    past = condition.threshold + (-0.1 if condition.above else 0.1)
    assert q.graded(condition.threshold, q.WARMTH) == NAMES[condition].word
    assert q.graded(past, q.WARMTH) != NAMES[condition].word
