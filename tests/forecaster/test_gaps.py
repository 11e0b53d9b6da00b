"""Nothing answers for the time in a period's gaps. It is Friday 25 December."""

import pytest

from tests.support.scripted import Scripted
from weather_agent import Report, digest, find_faults


@pytest.fixture
def weather(services, use):
    use(WEATHER_AGENT_HOME_PLACE="Leeds", WEATHER_AGENT_MODEL="builtin")
    weather = Scripted(services)
    weather.set("12-29 14", 3, precipitation=9, temperature=25)  # on Tuesday afternoon
    return weather


@pytest.fixture
def assistant(new_assistant, weather):
    return new_assistant()


def test_a_report_holds_only_its_spans(assistant, weather):
    weather.set("12-29 07", precipitation=1)
    report = assistant.forecast("Leeds", "mornings next week except Thursday")
    assert len(report.period.spans) == 6
    assert {hour.time.hour for hour in report.hours} == set(range(6, 12))
    assert [day.date.day for day in report.days] == [28, 29, 30, 1, 2, 3]
    assert (report.days[1].high, report.days[1].precipitation) == (12, 1)
    assert Report.model_validate_json(report.model_dump_json()) == report


def test_the_present_is_left_out_if_it_lies_in_a_gap(assistant):
    assert assistant.forecast("Leeds", "yesterday and tomorrow").current is None


def test_the_digest_has_a_line_for_each_span(assistant, clock):
    text = digest(assistant.forecast("Leeds", "weekday mornings next week"), now=clock())
    assert "Monday 28 December to Friday 1 January, in the mornings" in text
    assert "Tue 29 Dec 06:00-12:00: overcast, low 12°C, high 12°C, " in text
    assert "mm of rain" not in text


def test_no_window_spans_a_gap_but_the_hours_after_one_count(assistant):
    when = "Monday to Wednesday from 11:00 to 13:00"
    assert not assistant.windows("Leeds", when, dry=True, duration=3).search.windows
    found = assistant.windows("Leeds", when, dry=True, duration=2, dry_hours_after=3)
    assert [window.start.day for window in found.search.windows] == [28, 30]
    assert len(found.hours) == 6


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (
            "Will it rain in the mornings next week?",
            "No, it stays dry in Leeds in the mornings from Monday to Sunday 3 January.",
        ),
        (
            "Will it rain next week in Leeds, except on Tuesday?",
            "No, it stays dry in Leeds on Monday and from Wednesday to Sunday 3 January.",
        ),
        (
            "When will the rain stop on Tuesdays and Thursdays from 13:00 to 15:00?",
            "The rain goes on in Leeds until at least 15:00 on Tuesday.",
        ),
    ],
)
def test_answers_keep_to_the_spans_and_pass_the_check(assistant, clock, question, answer):
    given = assistant.ask(question)
    assert given.text == answer
    assert not find_faults(given.text, given.reports, now=clock())


def test_a_day_that_is_ruled_out_takes_only_its_own_night(assistant, weather):
    weather.set("12-31 04", temperature=-3)  # in Wednesday's night
    weather.set("01-01 04", temperature=-9)
    text = assistant.ask("Which night is coldest next week, but not Thursday?").text
    assert text.startswith("Wednesday night is the coldest")
    assert text.endswith("with a low of -3°C.")


def test_a_day_is_ruled_out_of_the_week_that_is_named(assistant):
    (report,) = assistant.ask("Will it rain next week in Leeds, except on Saturday?").reports
    assert [day.date.day for day in report.days] == [28, 29, 30, 31, 1, 3]


def test_the_check_finds_a_figure_from_a_gap(assistant, clock):
    report = assistant.forecast("Leeds", "mornings next week")
    assert find_faults("It reaches 25°C on Tuesday.", [report], now=clock())


@pytest.mark.parametrize("when", ["nights", "weekday mornings", "Saturdays in January"])
def test_a_chart_can_be_drawn(assistant, when):
    assert "25°" not in assistant.forecast("Leeds", when).plot().html
