"""The model keeps no state, so it reads the earlier turns again, whichever model wrote them."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any, NamedTuple

from langchain_core.messages import AIMessage, BaseMessage, ToolMessage

from weather_agent.facts.question import Question
from weather_agent.models.messages import reports_in
from weather_agent.reader import replies
from weather_agent.reader.dates import still_meaning
from weather_agent.reader.planning import FORECAST, WINDOW, PlannedCall, plan
from weather_agent.reader.scopes import day_found, scopes_of
from weather_agent.reader.topic import Asked, PlaceAndTime, Topic
from weather_agent.weather.report import Report

OURS = "builtin"  # how the ids of our own calls begin


class CompletedCall(NamedTuple):
    """A call that was made in a turn, and what came of it."""

    call: PlannedCall
    id: str
    reports: list[Report]
    error: str  # the name of its class
    replaced: str | None  # the value that a preference had before

    @property
    def ours(self) -> bool:
        return self.id.startswith(OURS)

    @property
    def leg(self) -> PlaceAndTime:
        return PlaceAndTime(*(str(self.call.args.get(name) or "") for name in ("location", "date")))


def calls_in(turn: Sequence[BaseMessage]) -> list[CompletedCall]:
    results = {m.tool_call_id: m for m in turn if isinstance(m, ToolMessage)}
    calls = (call for m in turn if isinstance(m, AIMessage) for call in m.tool_calls)
    return [
        CompletedCall(
            PlannedCall(call["name"], call["args"]),
            id_,
            reports_in([results[id_]]),
            *_outcome(results[id_]),
        )
        for call in calls
        if (id_ := str(call["id"])) in results
    ]


def recall(turns: Sequence[Sequence[BaseMessage]], now: datetime) -> Topic:
    topic = Topic()
    for question, *rest in turns:
        planned, made = plan(question.text, topic, now), calls_in(rest)
        topic = _as_called(planned.topic, made, now)
        if not made:  # a history of text alone, so nothing was saved
            saves = {c.args["name"]: c.args["value"] for c in planned.saves if "name" in c.args}
            topic = replace(topic, stated=topic.stated | saves)
        homes = (each.replaced for each in made if each.call.args.get("name") == "home")
        topic = replace(topic, asked=_asked(rest, made), old_home=next(homes, topic.old_home))
    return topic


def _as_called(topic: Topic, made: list[CompletedCall], now: datetime) -> Topic:
    """What was really looked up counts, whoever made the calls."""
    lookups = [each for each in made if each.call.name in (FORECAST, WINDOW)]
    if not lookups:
        return topic
    worked = [each for each in lookups if each.reports]
    # Our own calls may surprise us too, if they followed a turn that is now too old to be read.
    expected = {each.leg.place for each in lookups} == {
        leg.place for leg in topic.legs + topic.against
    }
    if not (expected and any(each.ours for each in lookups)):
        args: dict[str, Any] = dict((worked or lookups)[-1].call.args)
        wish = {k: v for k, v in args.items() if k not in ("location", "date", "units", "language")}
        topic = replace(
            topic,
            questions=topic.questions or [Question()],
            legs=list(dict.fromkeys(each.leg for each in worked or lookups)),
            against=[],
            wish=wish if worked and worked[-1].call.name == WINDOW else None,
            units=str(args.get("units") or ""),
        )
    meanings = {each.leg: still_meaning(each.leg.date, each.reports[0], now) for each in worked}
    meanings |= {each.leg: "" for each in lookups if each.error == "PeriodError"}
    legs = [
        leg._replace(date=meanings.get(leg, leg.date)) if leg.date else leg for leg in topic.legs
    ]
    scopes = scopes_of(topic, [report for each in worked for report in each.reports], now)
    return replace(
        topic,
        legs=list(dict.fromkeys(legs)),
        found=day_found(topic.questions[0], scopes[0]) if len(scopes) == 1 else "",
        lost=not worked and any(e.error in ("InputError", "PlaceNotFoundError") for e in lookups),
    )


def _asked(turn: Sequence[BaseMessage], made: list[CompletedCall]) -> Asked:
    """A chat client sends back only the text of a turn, so there the words are all we have."""
    if any(each.error == "NoHomeError" for each in made) and not any(each.reports for each in made):
        return "home"
    if any(each.error == "NoCommuteError" for each in made):
        return "commute"
    said = turn[-1].text.strip() if turn else ""
    return "home" if said == replies.WHERE else "place" if said == replies.WHICH_PLACE else ""


def _outcome(result: ToolMessage) -> tuple[str, str | None]:
    artifact = result.artifact if isinstance(result.artifact, dict) else {}
    return str(artifact.get("error", "")) * (result.status == "error"), artifact.get("replaced")
