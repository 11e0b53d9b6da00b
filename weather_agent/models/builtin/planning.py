"""From a question and the conversation before it to tool calls."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import product
from typing import Any, NamedTuple

from langchain_core.messages import AIMessage, BaseMessage, ToolMessage

from weather_agent.models.builtin import replies
from weather_agent.models.builtin.angles import Angle
from weather_agent.models.builtin.dates import chained, dates_for, is_over, overlap, still_meaning
from weather_agent.models.builtin.reading import Reading, read
from weather_agent.models.builtin.topics import INCLUDES
from weather_agent.models.builtin.vocabulary import is_region, town_of
from weather_agent.models.messages import reports_in
from weather_agent.wording import Topic

FORECAST, WINDOW, REMEMBER = "get_weather_forecast", "find_weather_window", "remember"
LONGEST_REPLY = 8  # words, in an answer to "Where are you?"


class Call(NamedTuple):
    name: str
    args: dict[str, Any]


@dataclass(frozen=True)
class Subject:
    """What the conversation is about so far: all that a follow-up can leave unsaid."""

    legs: list[tuple[str, str]] = field(default_factory=list)  # (location, date)
    lookups: list[Call] = field(default_factory=list)  # each without its place, date and units
    topics: list[Topic] = field(default_factory=list)
    angle: Angle = field(default_factory=Angle)
    units: str = ""
    asked: str = ""  # "home" or "place", if our last words asked where
    lost: bool = False  # the last place asked for does not exist, or is not saved
    stated: dict[str, str] = field(default_factory=dict)  # preferences that no tool call has saved


@dataclass(frozen=True)
class Plan:
    subject: Subject
    calls: list[Call] = field(default_factory=list)
    reply: str = ""  # when there is nothing to call


def plan(question: str, before: Subject, now: datetime) -> Plan:
    reading = read(question, bool(before.asked))
    memories = dict(reading.memories)
    is_reply = reading.kind == "fragment" and len(question.split()) <= LONGEST_REPLY
    if before.asked == "home" and is_reply and len(reading.places) == 1 and not reading.away:
        memories |= {"home": reading.places[0]} if reading.places[0] else {}
    saves = [Call(REMEMBER, {"name": name, "value": value}) for name, value in memories.items()]

    if reading.kind == "statement" and not (before.asked and "home" in memories):
        legs = [] if "home" in memories else before.legs
        units = "" if "units" in memories else before.units
        return Plan(replace(before, legs=legs, units=units), saves)
    if reading.kind in replies.SMALL_TALK:
        return Plan(before, reply=replies.SMALL_TALK[reading.kind])
    if reading.kind == "fragment" and not (before.lookups or reading.bare):
        return Plan(before, reply=replies.SMALL_TALK["other"])

    complete = reading.places and reading.times and not (reading.follows or reading.corrects)
    asks_anew = reading.kind == "weather" or not before.lookups or (complete and not before.asked)
    subject = replace(
        before,
        legs=_legs(reading, _still_relevant(before, reading, now), now),
        lookups=_lookups(reading) if asks_anew else before.lookups,
        topics=reading.topics if asks_anew else before.topics,
        angle=reading.angle if asks_anew else _still_asked(before.angle, reading),
        units=reading.units or before.units,
    )
    if reading.unclear:
        return Plan(subject, reply=replies.WHICH_PLACE)
    if any(overlap(date, out, now) for _, date in subject.legs for out in reading.excluded):
        return Plan(subject, reply=replies.NO_GAPS)
    return Plan(subject, saves + _calls(subject))


def recall(turns: Sequence[Sequence[BaseMessage]], now: datetime) -> Subject:
    """Read the earlier turns again. The calls that were really made count, whoever made them."""
    subject = Subject()
    for question, *rest in turns:
        planned = plan(question.text, subject, now)
        subject = planned.subject
        if any(isinstance(message, ToolMessage) for message in rest):
            subject = _as_called(subject, rest, now)
        else:
            saves = {c.args["name"]: c.args["value"] for c in planned.calls if c.name == REMEMBER}
            subject = replace(subject, stated=subject.stated | saves)
        subject = replace(subject, asked=_asked(rest))
    return subject


def lacks_home(messages: Sequence[BaseMessage]) -> bool:
    results = (m.artifact or {} for m in messages if isinstance(m, ToolMessage))
    return any(result.get("error") == "NoHomeError" for result in results)


def _asked(turn: Sequence[BaseMessage]) -> str:
    said = turn[-1].text if turn else ""
    if replies.WHERE in said or (lacks_home(turn) and not reports_in(turn)):
        return "home"
    return "place" if replies.WHICH_PLACE in said else ""


def _as_called(subject: Subject, turn: Sequence[BaseMessage], now: datetime) -> Subject:
    results = {m.tool_call_id: m for m in turn if isinstance(m, ToolMessage)}
    calls = [call for m in turn if isinstance(m, AIMessage) for call in m.tool_calls]
    calls = [call for call in calls if call["name"] in (FORECAST, WINDOW)]
    reports = {id_: report for id_, result in results.items() for report in reports_in([result])}
    legs, lookups, units = [], [], subject.units
    for call in [call for call in calls if call["id"] in reports] or calls:
        args = dict(call["args"])
        location, date, units = (str(args.pop(n, "") or "") for n in ("location", "date", "units"))
        if report := reports.get(str(call["id"])):
            date = still_meaning(date, report, now)
            lookups += [Call(call["name"], args)] * (Call(call["name"], args) not in lookups)
        elif _failed_with(results.get(str(call["id"])), "PeriodError"):
            date = ""
        legs.append((location, date))
    legs = list(dict.fromkeys(legs)) or subject.legs
    lookups = lookups or subject.lookups or [Call(FORECAST, {})] * bool(calls)
    errors = ("InputError", "PlaceNotFoundError")
    lost = not reports and any(_failed_with(r, e) for r in results.values() for e in errors)
    return replace(subject, legs=legs, lookups=lookups, units=units, lost=lost)


def _failed_with(result: ToolMessage | None, error: str) -> bool:
    return bool(result and result.artifact == {"error": error})


def _still_relevant(before: Subject, reading: Reading, now: datetime) -> Subject:
    """A whole new question keeps less of the conversation than a follow-up does."""
    if reading.kind != "weather" or reading.follows or reading.corrects:
        return before
    dates = {date for _, date in before.legs}
    over = not reading.past and any(is_over(date, now) for date in dates)
    elsewhere = reading.places and (over or len(dates) > 1)
    # A day left over from earlier must never hide a warning that is in force now.
    from_now = elsewhere or Topic.WARNINGS in reading.topics
    legs = [("" if before.lost else place, "" if from_now else date) for place, date in before.legs]
    return replace(before, legs=list(dict.fromkeys(legs)))


def _still_asked(angle: Angle, reading: Reading) -> Angle:
    """The 20 of "above 20?" means something else once the units change."""
    return replace(angle, bound=None) if reading.units else angle


def _legs(reading: Reading, before: Subject, now: datetime) -> list[tuple[str, str]]:
    earlier = before.legs or [("", "")]
    places, dates = (list(dict.fromkeys(column)) for column in zip(*earlier, strict=True))
    if reading.paired:
        return list(zip(reading.places, chained(reading.times, now), strict=False))
    if not (reading.places or reading.times or (reading.past and not before.legs)):
        return earlier
    if reading.corrects and len(reading.places) == len(places) == 1 and places[0]:
        town, (named,) = town_of(places[0]), reading.places
        places = [f"{town}, {named}" if is_region(named) and not is_region(town) else named]
    elif reading.places:
        places = list(dict.fromkeys(reading.places))
    if reading.times:
        last_named = [*dates, *reading.excluded][-1]  # "not tomorrow but the day after"
        dates = dates_for(reading.times, last_named, now, past=reading.past)
    elif reading.past and dates == [""]:
        dates = ["since yesterday"]
    return list(product(places, dates))


def _lookups(reading: Reading) -> list[Call]:
    include = list(dict.fromkeys(INCLUDES[t] for t in reading.topics if t in INCLUDES))
    forecast = Call(FORECAST, {"include": include} if include else {})
    if reading.wish is None:
        return [forecast]
    also_asked = set(reading.topics) & {*INCLUDES, Topic.FROST, Topic.WARNINGS, Topic.STORM}
    return [Call(WINDOW, reading.wish), *[forecast] * bool(also_asked)]


def _calls(subject: Subject) -> list[Call]:
    units = ", ".join(dict.fromkeys(filter(None, [subject.stated.get("units"), subject.units])))
    return [
        Call(
            name,
            {"location": subject.stated.get(location or "home", location), "date": date}
            | ({"units": units} if units else {})
            | args,
        )
        for (location, date), (name, args) in product(subject.legs, subject.lookups)
    ]
