"""The MCP server as a process, with the SDK's own client."""

import asyncio
import json
import os
from functools import partial

import pytest
from mcp import Client, StdioServerParameters

from tests.support.processes import COMMAND
from weather_agent import Report
from weather_agent.ui.mcp import make_server


def test_a_client_gets_structured_results_with_no_key():
    async def session():
        server = StdioServerParameters(
            command=COMMAND[0], args=[*COMMAND[1:], "mcp", "--demo"], env=dict(os.environ)
        )
        oslo = {"location": "Oslo", "date": "tomorrow"}
        wish = {"duration": 2, "limits": {"max_wind": 500}}
        async with Client(server) as client:
            return (
                (await client.list_tools()).tools,
                await client.call_tool("get_weather_forecast", oslo),
                await client.call_tool("find_weather_window", oslo | wish),
                await client.call_tool("get_weather_forecast", oslo | {"date": "whenever"}),
                await client.call_tool("get_weather_forecast", oslo | {"when": "Sunday"}),
            )

    tools, forecast, window, refusal, misnamed = asyncio.run(session())

    assert [tool.name for tool in tools] == [
        "get_weather_forecast",
        "find_weather_window",
        "get_route_weather",
        "get_past_years",
    ]
    assert "hours" in tools[0].output_schema["properties"]
    assert Report.model_validate(forecast.structured_content).place.short_name == "Oslo"
    assert "simulated" in forecast.content[0].text.lower()
    assert window.structured_content["search"]["windows"]
    assert refusal.is_error
    assert "whenever" in refusal.content[0].text
    assert misnamed.is_error
    assert "'when'. Use location, date" in misnamed.content[0].text


@pytest.fixture
def call(new_assistant):
    async def call(tool, arguments):
        place = {} if "stops" in arguments else {"location": "Leeds"}
        async with Client(make_server(new_assistant())) as client:
            return await client.call_tool(tool, place | arguments)

    return lambda tool, **arguments: asyncio.run(call(tool, arguments))


@pytest.mark.parametrize("nothing", [None, ""])
def test_null_and_empty_mean_left_out(call, nothing):
    forecast = partial(call, "get_weather_forecast")
    window = partial(call, "find_weather_window", date="tomorrow", activity="run")
    assert not (forecast().is_error or window().is_error)
    assert forecast(date=nothing, include=nothing, units=nothing) == forecast()
    assert window(duration=nothing, limits=nothing) == window(limits={"dry": nothing}) == window()


def test_a_number_is_a_postcode(call):
    number, text = (call("get_weather_forecast", location=code) for code in (90210, "90210"))
    assert (number.is_error, number) == (False, text)


@pytest.mark.parametrize("limits", [{"maxwind": 5}, '{"maxwind": 5}'])
def test_a_misnamed_limit_is_refused(call, limits):
    result = call("find_weather_window", activity="run", limits=limits)
    assert result.is_error
    assert "'maxwind'" in result.content[0].text
    assert "max_wind" in result.content[0].text


@pytest.mark.parametrize(
    ("date", "include", "kept"),
    [
        ("next 48 hours", [], "hours"),
        ("next 16 days", [], "days"),
        ("next 7 days", ["air", "sea", "normal", "changes"], "days"),
        ("2025", [], "notes"),
    ],
)
def test_a_result_is_small_and_says_how_to_get_the_rest(call, date, include, kept):
    result = call("get_weather_forecast", location="Sydney", date=date, include=include)
    assert len(json.dumps(result.model_dump(mode="json"))) < 40_000
    assert getattr(Report.model_validate(result.structured_content), kept)
    assert ("full=true" in result.content[0].text) == (kept != "hours")


def test_a_client_may_ask_for_every_hour(call):
    result = call("get_weather_forecast", date="7 days starting tomorrow", full=True)
    assert len(result.structured_content["hours"]) == 168


def test_a_long_journey_and_past_years_come_in_small_results(call):
    journey = call("get_route_weather", stops=["Lisbon", "Warsaw"], depart="tomorrow 8am")
    years = call("get_past_years", date="winter", limit="low <= -5")
    assert journey.structured_content["stops"][-1]["place"]["name"].startswith("Warsaw")
    assert "a low of -5°C or less in Leeds from December to February" in years.content[0].text
    assert max(len(each.model_dump_json()) for each in (journey, years)) < 40_000
