"""The tool calls that fetch what a question needs."""

import re
from datetime import datetime
from itertools import pairwise
from typing import Any, NamedTuple

from weather_agent.facts import conditions as c
from weather_agent.facts.question import Form, GeneralSubject, Question
from weather_agent.reader import dates
from weather_agent.reader.journeys import Journey
from weather_agent.reader.past_years import limit_of
from weather_agent.reader.topic import PlaceAndTime, Topic
from weather_agent.weather import quantities as q

FORECAST, WINDOW, REMEMBER = "get_weather_forecast", "find_weather_window", "remember"
ROUTE, PAST_YEARS = "get_route_weather", "get_past_years"
# A search for a window does not tell of these.
NEEDS_A_FORECAST = (c.FROST, c.STORM, c.THUNDER, GeneralSubject.WARNINGS, GeneralSubject.CONFIDENCE)


class PlannedCall(NamedTuple):
    name: str
    args: dict[str, Any]


def lookups_for(topic: Topic, now: datetime) -> list[PlannedCall]:
    units = ", ".join(dict.fromkeys(filter(None, [topic.stated.get("units"), topic.units])))
    if topic.journey:
        trips = _trips(topic, topic.journey)
        return [PlannedCall(ROUTE, trip | ({"units": units} if units else {})) for trip in trips]
    calls = []
    for leg in [*topic.legs, *topic.against]:
        location = topic.stated.get(leg.place or "home", leg.place)
        shared = {"location": location, "date": _date(leg, topic, now)}
        if units:
            shared["units"] = units
        calls += [PlannedCall(name, shared | args) for name, args in _tools(topic)]
    return calls


def _trips(topic: Topic, journey: Journey) -> list[dict[str, Any]]:
    """Its times are those of leaving, unless the last is that of arriving or of coming back."""
    places = dict.fromkeys(leg.place for leg in topic.legs)
    stops = [topic.stated.get(place or "home", place) or "home" for place in places]
    times = list(dict.fromkeys(leg.date for leg in topic.legs))

    def trip(stops: list[str], date: str, **more: str) -> dict[str, Any]:
        return {"location": stops[0], "to": stops[1:], "date": date, "by": journey.by, **more}

    if journey.comes_back and times[1:]:
        return [trip(stops, times[0]), trip(stops[::-1], times[-1])]
    if len(times) == len(stops) == len(topic.legs):  # each stop has a time of its own
        legs = zip(pairwise(stops), pairwise(times), strict=True)
        return [trip([*ends], leaves, arrive=arrives) for ends, (leaves, arrives) in legs]
    if journey.arrives:
        return [trip(stops, times[0] if times[1:] else "", arrive=times[-1])]
    return [trip(stops, date) for date in times]


def _tools(topic: Topic) -> list[PlannedCall]:
    """Which tools to call for each place and time, with the arguments that are their own."""
    if topic.past_years:
        asked = {"limit": limit_of(topic.questions[0]), "years": topic.years}
        return [PlannedCall(PAST_YEARS, {name: value for name, value in asked.items() if value})]
    subjects = [question.subject for question in topic.questions]
    parts = (question.quantity.part for question in topic.questions if question.quantity)
    include: list[str] = [part for part in dict.fromkeys(parts) if part != "hours"]
    if GeneralSubject.CONFIDENCE in subjects:
        include.append("confidence")
    form = topic.questions[0].form
    if extra := {Form.USUAL: "normal", Form.CHANGE: "changes"}.get(form):
        include.append(extra)
    wanted = {"include": include, "years": topic.years if form is Form.USUAL else ""}
    forecast = PlannedCall(FORECAST, {name: value for name, value in wanted.items() if value})
    if topic.wish is None:
        return [forecast]
    window = PlannedCall(WINDOW, topic.wish)
    needs_both = include or any(subject in NEEDS_A_FORECAST for subject in subjects)
    return [window, forecast] if needs_both else [window]


def _date(leg: PlaceAndTime, topic: Topic, now: datetime) -> str:
    """The horizon fits the question. Of the present, the hours that follow are fetched too."""
    question = topic.questions[0]
    if topic.past_years:
        return leg.date
    if topic.commuting:
        return f"{leg.date} commute".strip()
    if topic.wish is not None:
        is_long = sum(float(topic.wish.get(n) or 0) for n in ("duration", "dry_hours_after")) >= 24
        looks_on = question.form is Form.START or question.per
        return leg.date or ("7 days" if is_long else "3 days" if looks_on else "")
    if re.search(dates.AT_SUNRISE_OR_SUNSET, leg.date):  # only the day's report tells when that is
        return dates.day_of(leg.date, now)
    if leg.date and question.per == "night":
        return dates.nights_of(leg.date, now)
    if leg.date:
        plain = question.form not in (Form.COMPARE, Form.TABLE) and question.subject not in (
            GeneralSubject.WARNINGS,
            GeneralSubject.CONFIDENCE,
        )
        return "" if plain and dates.is_soon(leg.date, now) else leg.date
    return _usual_date(question)


def _usual_date(question: Question) -> str:
    if question.open_ended:
        return dates.WHOLE_FORECAST
    if question.form is Form.LAST:
        return dates.LATELY
    if question.per or question.form is Form.CHANGE:
        return "7 days"
    if question.form is Form.HIGHEST and question.quantity in (q.WIND, q.GUSTS):
        return ""  # the strongest wind that is still to come
    whole_day = question.form in (Form.HIGHEST, Form.COMPARE, Form.USUAL) or question.subject in (
        GeneralSubject.DAYLIGHT,
        GeneralSubject.MOON,
        q.SUNSHINE,
    )
    return "today" if whole_day else ""
