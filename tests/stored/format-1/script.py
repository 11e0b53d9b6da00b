"""A user's script for the first release, from its docs and notebooks.

Change it only by the upgrade steps in the changelog.
"""

from datetime import UTC, datetime

from langchain_core.tools import tool

from weather_agent import (
    Answer,
    Assistant,
    Status,
    WeatherAgentError,
    digest,
    find_faults,
    get_weather_forecast,
    resolve_period,
)
from weather_agent.agent.tools import Lookup
from weather_agent.desk import Desk
from weather_agent.models.providers import DEFAULT_MODEL, load_model
from weather_agent.writer.length import tweet_length

assistant = Assistant()

answer = assistant.ask("And on Sunday?", thread="trip")
print("follow-up:", answer.reports[0].place.short_name, answer.model, answer.check)
print(answer.text, answer.notices, answer.steps)

for event in assistant.stream("And in York on Sunday?", thread="trip"):
    if isinstance(event, Status | Answer):
        print(event.text)

print("saved:", *(assistant.forecast(name).place.short_name for name in ("", "work")))
report = assistant.forecast("Leeds", "Saturday afternoon", include=["air"])
print("units:", report.units["temperature"], report.units["wind_speed"])
print(report.hours[0].temperature, report.days[0].high, report.to_dataframe().head())
print(assistant.windows("Leeds", "tomorrow", activity="run", max_wind=20).search)
print(assistant.remember("work", "York"))
*drafts_and_critiques, writing = assistant.write("briefing", "Leeds, Saturday")
print("written:", writing.preset, tweet_length("雨です"))

print(get_weather_forecast.invoke({"location": "Leeds", "date": "tomorrow"}))
print("evening:", resolve_period("tomorrow evening", now=datetime.now(UTC)).start.hour)
try:
    assistant.forecast("Leeds", "the twelfth of never")
except WeatherAgentError as error:
    print("refused:", type(error).__name__)


@tool(args_schema=Lookup, response_format="content_and_artifact")
def hours_of_daylight(location: str, date: str, units: str, language: str, desk: Desk):
    """How many hours of a period are light."""
    report = desk.forecast(location, date, units=units)
    return f"{sum(bool(hour.daylight) for hour in report.hours)} hours of daylight", report


arguments = {"location": "Oslo", "date": "2025-06-21", "desk": assistant.desk()}
print("tool:", hours_of_daylight.invoke(arguments))

model = load_model("builtin", assistant.settings, assistant.clock).bind_tools([hours_of_daylight])
print("call:", model.invoke("Rain in Oslo tomorrow?").tool_calls[0]["name"])
print(DEFAULT_MODEL, assistant.settings.demo, assistant.settings.gemini_api_key)
print("digest:", "Leeds" in digest(report, now=assistant.clock()))
print("faults:", len(find_faults("Leeds will reach 57°C.", [report], now=assistant.clock())))
assistant.close()
