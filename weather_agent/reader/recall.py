"""What a conversation is about so far, worked out from its earlier turns, whoever answered them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any, NamedTuple

from weather_agent.facts.question import Question
from weather_agent.places.query import IN_DOUBT
from weather_agent.reader import replies
from weather_agent.reader.dates import still_meaning
from weather_agent.reader.lookups import FORECAST, WINDOW, PlannedCall
from weather_agent.reader.planning import read
from weather_agent.reader.scopes import day_found, scopes_of
from weather_agent.reader.topic import Asked, PlaceAndTime, Topic
from weather_agent.weather.report import Report


class CompletedCall(NamedTuple):
    """A call that was made in a turn, and what came of it."""

    call: PlannedCall
    id: str
    ours: bool  # the reader planned it, and no other model
    reports: list[Report]
    error: str  # the name of its class
    replaced: str | None  # the value that a preference had before

    @property
    def leg(self) -> PlaceAndTime:
        return PlaceAndTime(*(str(self.call.args.get(name) or "") for name in ("location", "date")))

    @property
    def was_no_town(self) -> bool:
        return self.error == "PlaceNotFoundError" and self.leg.place.endswith(IN_DOUBT)


class Exchange(NamedTuple):
    """One earlier turn."""

    question: str
    calls: list[CompletedCall]
    answer: str


def recall(exchanges: Sequence[Exchange], now: datetime) -> Topic:
    topic = Topic()
    for question, made, answer in exchanges:
        intent = read(question, with_findings(topic, made), now)
        standing, topic = topic, _as_called(intent.topic, made, now)
        if topic.watch_numbers and any(each.error for each in made):  # a change was refused
            topic = replace(topic, watch=standing.watch)
        if not made:  # a history of text alone, so nothing was saved
            saves = {c.args["name"]: c.args["value"] for c in intent.saves if "name" in c.args}
            topic = replace(topic, stated=topic.stated | saves)
        homes = (each.replaced for each in made if each.call.args.get("name") == "home")
        asked = _asked(answer, made, topic.asked)
        topic = replace(topic, asked=asked, old_home=next(homes, topic.old_home))
        topic = replace(topic, on_watches=bool(re.search(r"(?i)\bwatch(?:es| \d)", answer)))
        if any(each.call.args.get("watch") and not each.error for each in made):
            topic = replace(topic, watch_numbers=re.findall(r"(?m)^Watch (\d+):", answer))
    return topic


def with_findings(topic: Topic, made: Sequence[CompletedCall]) -> Topic:
    """The topic, knowing which of a turn's doubtful words the geocoder found to be no towns."""
    words = {each.leg.place.removesuffix(IN_DOUBT) for each in made if each.was_no_town}
    return replace(topic, not_towns=topic.not_towns | words)


def _as_called(topic: Topic, made: list[CompletedCall], now: datetime) -> Topic:
    """What was really looked up counts, whoever made the calls."""
    lookups = [
        each for each in made if each.call.name in (FORECAST, WINDOW) and not each.was_no_town
    ]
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
            journey=None,
            past_years=False,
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


def _asked(answer: str, made: list[CompletedCall], before: Asked) -> Asked:
    """What we are waiting to be told. A chat client sends back only a turn's text, and no calls."""
    errors = {each.error for each in made}
    has_reports = any(each.reports for each in made)
    mistyped_home = any(each.error and each.call.args.get("name") == "home" for each in made)
    if mistyped_home or ("NoHomeError" in errors and not has_reports):
        return "home"
    if "NoCommuteError" in errors:
        return "commute"
    if answer.strip().endswith(replies.WHICH_PLACE):
        return "place"
    still_open = (
        before == "home" and all(each.error for each in made) and answer != replies.ALL_RIGHT
    )
    return "home" if answer.strip() == replies.WHERE or still_open else ""
