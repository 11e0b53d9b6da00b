"""A journey, past years and the next hour's rain in the terminal, in scripts and in a notebook."""

import json
from datetime import datetime

import pytest

from weather_agent import WeatherAgentError

WEST = ["route", "Denver", "Salt Lake City", "--depart", "Saturday 8am"]


def test_route_prints_its_answer_and_a_row_for_each_point(run):
    result = run(*WEST, "--units", "imperial")
    assert (result.status, result.err) == (0, "")
    assert result.out.startswith("Leaving Denver at 08:00 on Saturday")
    assert "Denver to Salt Lake City by car, Saturday 26 December" in result.out
    assert sum("mi after Denver" in line and "°F" in line for line in result.out.splitlines()) >= 7


def test_route_gives_each_stops_place_and_time_as_json(run):
    result = run("route", "Paris", "Brussels", "London", "--depart", "tomorrow 9am", "--json")
    stops = json.loads(result.out)["stops"]
    named = [stop["place"]["name"].split(",")[0] for stop in stops if stop["named"]]
    assert named == ["Paris", "Brussels", "London"]
    times = [datetime.fromisoformat(stop["time"]) for stop in stops]
    assert times == sorted(times)
    assert (f"{times[0]:%H:%M%z}", f"{times[-1]:%z}") == ("09:00+0100", "+0000")
    assert "no road reports" in result.err


def test_route_refuses_another_way_of_travel(run):
    assert run(*WEST, "--by", "boat").status == 2


def test_a_status_line_shows_rain_by_the_quarter(run, clock):
    clock.now = datetime.fromisoformat("2026-12-27T02:50+01:00")
    assert "rain 03:15 ··▂▂▂▂▂▂" in run("forecast", "Paris", "--oneline").out
    assert "······▂▂▂" in run("forecast", "Paris").out
    assert run("forecast", "London", "--format", "[{strip}]").out.strip() == "[]"


def test_a_notebook_shows_both(new_assistant):
    assistant = new_assistant(units="metric")
    years, journey = assistant.past_years("Oslo"), assistant.route("Berlin", "Prague")
    assert years.plot().html.count('class="range"') == 12
    assert list(years.to_dataframe().index) == [*range(1, 13)]
    assert "| Jul " in years._repr_markdown_()
    assert list(journey.to_dataframe()["km"]) == [stop.km for stop in journey.stops]
    assert "km after Berlin" in journey._repr_markdown_()
    with pytest.raises(WeatherAgentError, match="no chart"):
        journey.plot()
