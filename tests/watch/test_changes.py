""" "Has the forecast changed?"."""

import pytest

from tests.support.reports import NOW, SHOWER, make_report
from tests.support.weather_server import Reply
from weather_agent import wording
from weather_agent.errors import StorageError
from weather_agent.facts.scope import Scope
from weather_agent.weather.report import Changes
from weather_agent.wording.changes import changes


def asked(assistant, when="Sunday", place="Leeds", **options):
    desk = assistant.desk()
    report = desk.note_seen(desk.forecast(place, when, include=["changes"], **options))
    return changes(Scope.of(report, assistant.clock()))


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ({"precipitation": SHOWER}, {}, "Now: dry (was 3 mm of rain from 15:00 to 18:00)."),
        ({}, {"precipitation": SHOWER}, "3 mm of rain from 15:00 to 18:00 (was dry)"),
        ({"precipitation": {9: 3.0}}, {"precipitation": SHOWER}, "(was 3 mm of rain from 09:00"),
        ({"precipitation": SHOWER}, {"precipitation": {15: 9.0}}, "Now: 9 mm"),
        ({"precipitation": SHOWER}, {"precipitation": SHOWER, "snowfall": SHOWER}, "snow"),
        ({}, {"temperature": {14: 11.0}}, "a high of 11°C (was"),
        ({"temperature": {4: 1.0}}, {"temperature": {4: -1.0}}, "a low of -1°C (was"),
        ({}, {"wind_gusts": {4: 60.0}}, "gusts up to 60 km/h (was"),
        ({}, {"temperature": {14: 10.9}}, None),
        ({}, {"precipitation": {14: 0.2}}, None),
        ({"precipitation": {14: 4.0}}, {"precipitation": SHOWER}, None),
        ({"precipitation": SHOWER}, {"precipitation": dict.fromkeys(SHOWER)}, None),
    ],
)
def test_only_what_matters_is_told(before, after, expected):
    earlier = Changes(since=NOW, hours=make_report(**before).hours)
    text = changes(Scope.of(make_report(**after, changes=earlier), NOW))
    assert (expected or "has not changed in any way that matters") in text


def test_nothing_earlier_and_then_something(either_database, new_assistant, weather, at):
    assert asked(new_assistant()).startswith("I have no earlier forecast for Leeds on Sunday")
    assert "not changed in any way that matters since you saw it at 09:20" in asked(new_assistant())
    weather.set("12-27 14", temperature=17)
    at("12-26 08:00")
    text = asked(new_assistant(), units="fahrenheit")
    assert "has changed since you saw it at 09:20 yesterday" in text
    assert "a high of 63°F (was 54°F)" in text
    at("12-26 09:00")
    assert "has not changed in any way that matters since you saw it at 08:00" in asked(
        new_assistant()
    )


def test_any_forecast_that_had_those_hours_counts(new_assistant, weather, at):
    assistant = new_assistant()
    assistant.ask("What is the weather for the next 7 days?")
    at("12-25 11:00")
    assistant.forecast("Leeds", "Sunday at 9am")
    assistant.forecast("York", "Sunday")
    weather.set("12-27 14", precipitation=4)
    at("12-25 12:00")
    assert "at 09:20 today. Sunday now: 4 mm" in asked(assistant, "this weekend")


def test_nobody_is_told_what_another_saw(either_database, new_assistant, weather, at):
    assistant = new_assistant()
    for name in "api:a", "api:gone", None:
        assistant.for_visitor(name).forecast("Leeds", "Sunday")
    assistant.callers.delete("gone")
    at("12-25 12:00")
    assert "since you saw it" in asked(assistant.for_visitor("api:a"))
    for other in assistant, *map(assistant.for_visitor, ["api:b", "api:gone", None]):
        assert "no earlier forecast" in asked(other)
    assert "Ask again" not in asked(assistant.for_visitor(None))


def test_what_is_over_is_dropped(new_assistant, weather, at):
    assistant = new_assistant()
    for day in 26, 27, 28:
        at(f"12-{day} 10:00")
        assistant.forecast("Leeds", "today")
    assert assistant.threads.database.execute("SELECT COUNT(*) FROM seen") == [(1,)]


def test_an_event_planner_gets_old_and_new_agreement_and_when_to_look(new_assistant, weather, at):
    assistant = new_assistant()
    assistant.forecast("Sydney", "New Year's Eve")
    weather.set("12-31 09", 3, precipitation=3)
    at("12-26 09:20")
    report = assistant.forecast("Sydney", "New Year's Eve", include=["changes", "confidence"])
    told = wording.digest(report, now=assistant.clock())
    for part in "9 mm of rain from 20:00 to 23:00 (was dry)", "model runs", "Look again on Monday":
        assert part in told


@pytest.mark.parametrize("when", ["yesterday", "12 June 2027", "next 30 days"])
def test_with_no_hours_to_come_it_says_so(when, new_assistant):
    assert "nothing to compare" in asked(new_assistant(), when)


def test_failing_extras_never_cost_the_forecast(new_assistant, services, monkeypatch, at):
    assistant = new_assistant()
    assistant.forecast("Leeds", "Sunday")
    database = assistant.threads.database
    database.execute("UPDATE seen SET hours = 'damaged'")
    at("12-25 12:00")
    assert "no earlier forecast" in asked(assistant)

    def fail(*_):
        raise StorageError("Cannot use the database.")

    monkeypatch.setattr(database, "execute", fail)
    services.faults["ensemble"] = Reply(503)
    report = assistant.forecast("Leeds", "Sunday", include=["changes", "confidence"])
    assert (len(report.hours), report.changes) == (24, Changes())
