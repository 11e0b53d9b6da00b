"""From a question and the conversation before it to tool calls."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, NamedTuple

from weather_agent.facts import conditions as c
from weather_agent.facts.question import Form, GeneralSubject, Question
from weather_agent.reader import dates, occasions, phrases, replies
from weather_agent.reader.conversation import follow
from weather_agent.reader.reading import ParsedQuestion, read_clauses
from weather_agent.reader.topic import PlaceAndTime, Topic
from weather_agent.weather import quantities as q

FORECAST, WINDOW, REMEMBER = "get_weather_forecast", "find_weather_window", "remember"
LONGEST_REPLY = 8  # words, in an answer to "Where are you?"
NEEDS_A_FORECAST = (c.FROST, c.STORM, c.THUNDER, GeneralSubject.WARNINGS, GeneralSubject.CONFIDENCE)


class PlannedCall(NamedTuple):
    name: str
    args: dict[str, Any]


@dataclass(frozen=True)
class Plan:
    topic: Topic  # as it stands afterwards
    parts: list[Topic] = field(default_factory=list)  # one for each question in the turn
    saves: list[PlannedCall] = field(default_factory=list)
    reply: str = ""  # what to say first: all of the answer, if there is nothing to call
    postscript: str = ""

    def calls(self, now: datetime) -> list[PlannedCall]:
        calls = [*self.saves, *(call for part in self.parts for call in lookups(part, now))]
        return [call for index, call in enumerate(calls) if call not in calls[:index]]


def plan(question: str, before: Topic, now: datetime) -> Plan:
    question = occasions.as_commute(question) if before.asked == "commute" else question
    reading, *more = readings = read_clauses(question, bool(before.asked))
    memories = _memories(question, reading, before)
    saves = [
        PlannedCall(REMEMBER, {"name": name, "value": value}) for name, value in memories.items()
    ]

    answers_us = (
        before.asked == "commute" if "commute" in memories else before.asked and "home" in memories
    )
    if reading.watching or (answers_us and before.watch):
        return _watch(question, reading, before, saves, now)
    before = replace(before, watch="")
    if reading.kind == "statement" and not answers_us:
        legs = [] if "home" in memories else before.legs
        return Plan(
            replace(before, legs=legs, units="" if "units" in memories else before.units),
            saves=saves,
        )
    if reading.kind == "not home":
        return _not_home(before)
    if reading.kind in replies.SMALL_TALK:
        return Plan(before, reply=replies.SMALL_TALK[reading.kind])
    if reading.kind == "other" or (
        reading.kind == "fragment" and not (before.questions or _can_open(question, reading))
    ):
        return Plan(before, reply=replies.not_understood(question))

    parts = [follow(before, reading, now)]
    for clause in more:
        parts.append(follow(parts[-1], clause, now))
    topic = parts[-1]
    if reading.unclear:
        return Plan(topic, reply=replies.WHICH_PLACE)
    if any(dates.overlap(leg.date, out, now) for leg in topic.legs for out in reading.excluded):
        return Plan(topic, reply=replies.NO_GAPS)
    admissions = [gap.admission for each in readings for gap in each.gaps]
    route = reading.says(phrases.ROUTE) and len(reading.places) > 1 and not admissions
    once = reading.manner.form is Form.START and phrases.has(occasions.MIGHT_WATCH, question)
    postscript = replies.ROUTE if route else replies.ONLY_ONCE * once
    return Plan(topic, parts, saves, " ".join(dict.fromkeys(admissions)), postscript)


def lookups(topic: Topic, now: datetime) -> list[PlannedCall]:
    subjects = [question.subject for question in topic.questions]
    parts = (getattr(question.quantity, "part", "hours") for question in topic.questions)
    include = [part for part in dict.fromkeys(parts) if part != "hours"]
    include += ["confidence"] * (GeneralSubject.CONFIDENCE in subjects)
    form = topic.questions[0].form
    include += ["normal"] * (form is Form.USUAL) + ["changes"] * (form is Form.CHANGE)
    wanted = {"include": include, "years": topic.years * (form is Form.USUAL)}
    kinds = [PlannedCall(FORECAST, {name: value for name, value in wanted.items() if value})]
    if topic.wish is not None:
        also_asked = include or any(subject in NEEDS_A_FORECAST for subject in subjects)
        kinds = [PlannedCall(WINDOW, topic.wish), *kinds * bool(also_asked)]
    units = ", ".join(dict.fromkeys(filter(None, [topic.stated.get("units"), topic.units])))
    return [
        PlannedCall(
            name,
            {
                "location": topic.stated.get(leg.place or "home", leg.place),
                "date": _date(leg, topic, now),
            }
            | ({"units": units} if units else {})
            | args,
        )
        for leg in [*topic.legs, *topic.against]
        for name, args in kinds
    ]


def _date(leg: PlaceAndTime, topic: Topic, now: datetime) -> str:
    """The horizon fits the question. Of the present, the hours that follow are fetched too."""
    question = topic.questions[0]
    if topic.commuting:
        return f"{leg.date} commute".strip()
    if topic.wish is not None:
        return leg.date or ("3 days" if question.form is Form.START or question.per else "")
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
    whole_day = question.form in (Form.HIGHEST, Form.COMPARE, Form.USUAL) or question.subject in (
        GeneralSubject.DAYLIGHT,
        GeneralSubject.MOON,
        q.SUNSHINE,
    )
    return "today" if whole_day else ""


def _memories(question: str, reading: ParsedQuestion, before: Topic) -> dict[str, str]:
    """What to save: what is stated, and a plain answer to "Where are you?"."""
    replies_where = (
        before.asked == "home"
        and reading.kind == "fragment"
        and len(question.split()) <= LONGEST_REPLY
    )
    away = reading.says(phrases.AWAY) or phrases.has(phrases.AWAY, question)
    if replies_where and len(reading.places) == 1 and reading.places[0] and not away:
        return reading.memories | {"home": reading.places[0]}
    return reading.memories


def _can_open(question: str, reading: ParsedQuestion) -> bool:
    """Whether a fragment is enough to start from: a time, or a name that stands alone."""
    if reading.manner.form not in (None, Form.STOP, Form.COMPARE):
        return False
    alone = len(question.split()) <= 3 and not reading.says(r"\w")
    return bool(reading.times or reading.manner.form) or (alone and bool(reading.places))


def _watch(
    question: str, reading: ParsedQuestion, before: Topic, saves: list[PlannedCall], now: datetime
) -> Plan:
    """The tool reads a watch for itself, so it is told the place that the talk is of."""
    topic = follow(before, reading, now)
    place = "" if reading.places else topic.legs[0].place
    words = f"{question.rstrip('.?! ')} in {place}" if place else question
    words = words if reading.watching else before.watch
    return Plan(
        replace(topic, watch=words), saves=[*saves, PlannedCall(REMEMBER, {"watch": words})]
    )


def _not_home(before: Topic) -> Plan:
    """Take back the home that this conversation saved; else ask, if the talk was of home."""
    if before.old_home is not None:
        undo = PlannedCall(REMEMBER, {"name": "home", "value": before.old_home})
        return Plan(before, saves=[undo])
    at_home = all(not leg.place for leg in before.legs)
    return Plan(before, reply=replies.WHERE if at_home else replies.HOME_STAYS)
