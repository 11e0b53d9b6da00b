"""The textbook agent that `speed` measures us against. It takes a question, or prompts for one.

Imports at the top; one tool that geocodes and fetches a day's temperatures on every call; calls
run one after another; no cache.
"""

import os
import sys
from typing import Annotated, TypedDict

import requests
from geopy.geocoders import Nominatim
from langchain_core.messages import ToolMessage
from langchain_core.tools import tool
from langchain_google_genai import ChatGoogleGenerativeAI
from langgraph.graph import END, StateGraph
from langgraph.graph.message import add_messages

SERVICES = os.environ["WEATHER_AGENT_OPEN_METEO_URL"]  # the stand-in serves Nominatim too
geocoder = Nominatim(user_agent="baseline", scheme="http", domain=SERVICES.removeprefix("http://"))


class State(TypedDict):
    messages: Annotated[list, add_messages]
    number_of_steps: int


@tool
def get_weather_forecast(location: str, date: str) -> dict:
    """Get the temperature for each hour of a date (yyyy-mm-dd) in a city."""
    place = geocoder.geocode(location)
    query = {"latitude": place.latitude, "longitude": place.longitude, "hourly": "temperature_2m"}
    query |= {"start_date": date, "end_date": date, "timeformat": "unixtime"}
    hourly = requests.get(f"{SERVICES}/v1/forecast", query).json()["hourly"]
    return {f"{date}T{hour:02}:00": value for hour, value in enumerate(hourly["temperature_2m"])}


model = ChatGoogleGenerativeAI(model="gemini-3.8-flash").bind_tools([get_weather_forecast])


def call_model(state):
    return {"messages": [model.invoke(state["messages"])]}


def call_tools(state):
    results = [
        ToolMessage(get_weather_forecast.invoke(c["args"]), name=c["name"], tool_call_id=c["id"])
        for c in state["messages"][-1].tool_calls
    ]
    return {"messages": results}


builder = StateGraph(State)
builder.add_node("llm", call_model)
builder.add_node("tools", call_tools)
builder.set_entry_point("llm")
builder.add_conditional_edges("llm", lambda s: "tools" if s["messages"][-1].tool_calls else END)
builder.add_edge("tools", "llm")
graph = builder.compile()

question = sys.argv[1] if sys.argv[1:] else input("> ")
print(graph.invoke({"messages": [("user", question)]})["messages"][-1].text)
