"""From a question, and the conversation before it, to an `Intent`."""

from dataclasses import replace
from datetime import datetime

from weather_agent.facts.question import Form
from weather_agent.reader import occasions, replies
from weather_agent.reader.conversation import follow
from weather_agent.reader.cues import Cue
from weather_agent.reader.intent import Intent, Part
from weather_agent.reader.lookups import REMEMBER, PlannedCall
from weather_agent.reader.reading import ParsedQuestion, clauses_of, parse
from weather_agent.reader.topic import Topic

LONGEST_REPLY = 8  # words, in an answer to "Where are you?"


def read(question: str, topic: Topic, now: datetime) -> Intent:
    """What `question` asks, in a conversation that has so far been about `topic`."""
    question = occasions.as_commute(question) if topic.asked == "commute" else question
    whole = parse(question, bool(topic.asked))
    clauses = clauses_of(question, whole)
    intent = _planned(question, clauses, topic, now)
    return replace(
        intent,
        sure_place=_sure_place(whole),
        sure_time=_sure_time(whole),
        about_home=_is_about_home(whole, intent),
        names_place_or_time=bool(whole.places or whole.times),
        understood=whole.kind not in ("foreign", "other", "too long"),
        unread=list(dict.fromkeys(word for clause in clauses for word in clause.unread)),
    )


def _sure_place(reading: ParsedQuestion) -> str | None:
    """The first place that the question is sure to need."""
    does_more = reading.memories or reading.corrects or reading.watching
    if reading.kind != "weather" or reading.unclear or does_more:
        return None
    return next(iter(reading.places), "")


def _sure_time(reading: ParsedQuestion) -> str | None:
    """The time that a whole question names, if it names just one."""
    in_doubt = reading.follows or reading.excluded or reading.past or reading.commuting
    if reading.kind != "weather" or in_doubt or len(reading.times) != 1:
        return None
    return reading.times[0]


def _is_about_home(reading: ParsedQuestion, intent: Intent) -> bool:
    timeless = reading.kind == "weather" and Cue.OCCASION not in reading.cues  # "Is it cold?"
    if any(reading.places) or not (reading.times or timeless) or intent.reply or intent.saves:
        return False
    return {call.args["location"] for call in intent.calls} == {""}


def _planned(question: str, readings: list[ParsedQuestion], before: Topic, now: datetime) -> Intent:
    reading, *more = readings
    memories = _memories(reading, before)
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
        return Intent(
            replace(before, legs=legs, units="" if "units" in memories else before.units),
            saves=saves,
        )
    if reading.kind == "not home":
        return _not_home(before)
    if reading.kind in replies.SMALL_TALK:
        return Intent(before, reply=replies.SMALL_TALK[reading.kind])
    adrift = reading.kind == "fragment" and not (before.questions or _can_open(reading))
    if reading.kind == "other" or adrift:
        return Intent(before, reply=replies.not_understood(question))

    parts = [follow(before, reading, now)]
    for clause in more:
        parts.append(follow(parts[-1], clause, now))
    topic = parts[-1]
    if reading.unclear:
        return Intent(topic, reply=replies.WHICH_PLACE)
    admissions = [gap.admission for each in readings for gap in each.unsupported]
    route = Cue.ROUTE in reading.cues and len(reading.places) > 1 and not admissions
    once = reading.manner.form is Form.START and reading.might_watch
    postscript = replies.ROUTE if route else replies.ONLY_ONCE if once else ""
    asked = [Part(part, now) for part in parts]
    return Intent(topic, asked, saves, " ".join(dict.fromkeys(admissions)), postscript)


def _memories(reading: ParsedQuestion, before: Topic) -> dict[str, str]:
    """What to save: what is stated, and a plain answer to "Where are you?"."""
    is_reply = reading.kind == "fragment" and reading.length <= LONGEST_REPLY
    names_one = len(reading.places) == 1 and reading.places[0]
    if before.asked == "home" and is_reply and names_one and not reading.away:
        return reading.memories | {"home": reading.places[0]}
    return reading.memories


def _can_open(reading: ParsedQuestion) -> bool:
    """Whether a fragment is enough to start from: a time, or a name that stands alone."""
    if reading.manner.form not in (None, Form.STOP, Form.COMPARE):
        return False
    alone = reading.length <= 3 and Cue.NO_OTHER_WORDS in reading.cues
    return bool(reading.times or reading.manner.form) or (alone and bool(reading.places))


def _watch(
    question: str, reading: ParsedQuestion, before: Topic, saves: list[PlannedCall], now: datetime
) -> Intent:
    """Save a watch. Its tool sees only the words, so the conversation's place is added to them."""
    topic = follow(before, reading, now)
    place = "" if reading.places else topic.legs[0].place
    words = f"{question.rstrip('.?! ')} in {place}" if place else question
    words = words if reading.watching else before.watch
    return Intent(
        replace(topic, watch=words), saves=[*saves, PlannedCall(REMEMBER, {"watch": words})]
    )


def _not_home(before: Topic) -> Intent:
    """Undo a home that this conversation saved. Otherwise ask for one, if home was the topic."""
    if before.old_home is not None:
        undo = PlannedCall(REMEMBER, {"name": "home", "value": before.old_home})
        return Intent(before, saves=[undo])
    at_home = all(not leg.place for leg in before.legs)
    return Intent(before, reply=replies.WHERE if at_home else replies.HOME_STAYS)
