"""The MCP server as a process, with the SDK's own client."""

import asyncio
import os

from mcp import Client, StdioServerParameters

from tests.support.processes import COMMAND
from weather_agent import Report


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

    assert [tool.name for tool in tools] == ["get_weather_forecast", "find_weather_window"]
    assert "hours" in tools[0].output_schema["properties"]
    assert Report.model_validate(forecast.structured_content).place.short_name == "Oslo"
    assert "simulated" in forecast.content[0].text.lower()
    assert window.structured_content["search"]["windows"]
    assert refusal.is_error
    assert "whenever" in refusal.content[0].text
    assert misnamed.is_error
    assert "'when'. Use location, date" in misnamed.content[0].text
