"""From a question, and the conversation before it, to an `Intent`."""

import re
from dataclasses import replace
from datetime import datetime

from weather_agent.basics.text import folded
from weather_agent.facts.conditions import SNOW
from weather_agent.facts.question import Form, Question
from weather_agent.places.query import IN_DOUBT
from weather_agent.reader import (
    doubts,
    occasions,
    phrases,
    reference,
    replies,
    saving,
    times,
    watch_talk,
)
from weather_agent.reader.clauses import question_in
from weather_agent.reader.comparing import place_by_place
from weather_agent.reader.conversation import follow
from weather_agent.reader.cues import Cue
from weather_agent.reader.dates import is_out_of_reach, is_over
from weather_agent.reader.forms import Phrasing
from weather_agent.reader.intent import Intent, Part, declined
from weather_agent.reader.legs import next_legs
from weather_agent.reader.parsed import ParsedQuestion
from weather_agent.reader.past_years import PastQuestion, is_of_any_year
from weather_agent.reader.reading import clauses_of, parse
from weather_agent.reader.subjects import is_general
from weather_agent.reader.topic import Topic
from weather_agent.reader.unread import Unread, words_of
from weather_agent.reader.unsupported import NO_ROAD_REPORTS
from weather_agent.reader.vocabulary import town_of

# With any of these doubts, no answer is given.
ASKED_BACK = {
    "place": replies.which_place,
    "day": replies.which_day,
    "opposite": replies.not_understood,
}
NOT_UNDERSTOOD = ("foreign", "unclear", "plans", "other", "too long")


def read(question: str, topic: Topic, now: datetime) -> Intent:
    """What `question` asks, in a conversation that has so far been about `topic`."""
    question, replaces = watch_talk.in_full(_in_full(question, topic), topic, now)
    whole = parse(question, topic.asked in ("home", "place"), topic.not_towns)
    clauses = clauses_of(question, whole, topic.not_towns)
    if replaces:
        intent = saving.watch(question, whole, topic, [], now, in_place_of=topic.watch_numbers)
    else:
        intent = _planned(question, clauses, topic, now)
    return replace(
        intent,
        sure_place=_sure_place(whole, intent),
        sure_time=_sure_time(whole),
        about_home=_is_about_home(whole, intent),
        names_place_or_time=bool(whole.places or whole.times),
        understood=bool(intent.parts) or whole.kind not in NOT_UNDERSTOOD,
    )


def _in_full(question: str, topic: Topic) -> str:
    """The question with what only the last turn can supply: "6?" may be "and at 6?"."""
    question = occasions.as_commute(question) if topic.asked == "commute" else question
    question = times.in_full(question, [leg.date for leg in topic.legs])
    if topic.units and phrases.has(phrases.KEEPS_THE_UNITS, question):
        return f"always use {topic.units}"
    question = reference.with_its_term(question, [each.subject for each in topic.questions])
    return topic.declined if topic.declined and parse(question).kind == "again" else question


def _sure_place(reading: ParsedQuestion, intent: Intent) -> str | None:
    """The first place that the question is sure to need."""
    does_more = reading.memories or reading.corrects or reading.watching
    if reading.journey or reading.past_years:  # no plain forecast of the place will be needed
        return None
    place = next(iter(reading.places), "")
    asks = reading.kind == "weather" or (reading.kind == "fragment" and place)  # "and in Lisbon?"
    if not asks or does_more or not intent.parts or place.endswith(IN_DOUBT):
        return None
    return place


def _sure_time(reading: ParsedQuestion) -> str | None:
    """The time that a whole question names, if it names just one."""
    in_doubt = reading.follows or reading.excluded or reading.past or reading.commuting
    if reading.journey or reading.past_years:
        return None
    if reading.kind != "weather" or in_doubt or len(reading.times) != 1:
        return None
    return reading.times[0]


def _is_about_home(reading: ParsedQuestion, intent: Intent) -> bool:
    in_doubt = reading.unread or intent.reply or intent.saves
    if (
        any(reading.places)
        or reading.past_years
        or not (reading.times or reading.kind == "weather")
        or in_doubt
    ):
        return False
    return {call.args["location"] for call in intent.calls} == {""}


def _planned(question: str, readings: list[ParsedQuestion], before: Topic, now: datetime) -> Intent:
    reading = readings[0]
    if before.new_home and not before.asked:
        reading = saving.second_thought(question, reading, before.new_home)
    lacks_its_place = doubts.still_lacks_its_place(reading, before)
    before = replace(before, declined="", new_home="")
    memories = saving.memories_in(reading, before)
    answers_us = (
        before.asked == "commute" if "commute" in memories else before.asked and "home" in memories
    )
    if reading.watching or (answers_us and before.watch):
        return saving.watch(question, reading, before, saving.saves_for(memories), now)
    if reading.kind in ("watches", "never mind"):
        return saving.about_watches(question, reading, before)
    if reading.answer or reading.kind in replies.SMALL_TALK:
        return _remark(reading, before)
    before = replace(before, watch="")
    if not (answers_us and before.questions) and (intent := saving.of_settings(reading, before)):
        return intent
    if reading.kind == "other":
        is_history = any(is_over(time, now) for time in reading.times)  # "who won last night?"
        after = before if is_history else _with_place_and_time(before, reading, now)
        return Intent(after, reply=replies.OFF_TOPIC)
    if lacks_its_place:
        return Intent(before, reply=replies.WHICH_PLACE)
    if odds := _as_odds(reading, now):
        answer = _answer([odds], memories, before, now)
        return replace(answer, reply=answer.reply or replies.TOO_FAR_OFF)
    if _can_be_answered(reading, before):
        return _answer(readings, memories, before, now)
    return _by_its_setting(question, reading, before, now) or _puzzled(
        question, reading, before, now
    )


def _can_be_answered(reading: ParsedQuestion, before: Topic) -> bool:
    if reading.kind == "fragment" and (before.questions or _can_open(reading)):
        return True
    refers_to_a_term = bool(before.defined) and Cue.ANY_OF_THAT in reading.cues
    return reading.kind in ("weather", "statement") or refers_to_a_term


def _puzzled(question: str, reading: ParsedQuestion, before: Topic, now: datetime) -> Intent:
    kept = replace(_with_place_and_time(before, reading, now), declined=question)
    if reading.times and (where := doubts.mistyped_towns(reading, before)):
        return declined(kept, replies.which_place, where)
    return declined(kept, replies.not_understood, reading.unread)


def _by_its_setting(
    question: str, reading: ParsedQuestion, before: Topic, now: datetime
) -> Intent | None:
    """What makes no sense alone may do so in talk about the weather, or with a day named."""
    if not (before.questions or reading.times):
        return None
    if reading.kind in ("again", "shorter") and before.questions:
        reply = replies.ONE_WORDING if reading.kind == "shorter" else ""
        return Intent(before, [Part(before, now)], reply=reply)
    if not is_general(reading.subjects):  # "jacket" or "hot" can now be trusted
        return _answer([replace(reading, kind="weather")], {}, before, now)
    if reading.kind != "plans":
        return None
    # We cannot tell whether to hire a tent, but can give the weather that the choice turns on.
    intent = _answer([replace(reading, kind="weather", manner=Phrasing())], {}, before, now)
    admission = replies.cannot_judge(question_in(question) or question)
    if not intent.parts:
        return intent
    topic = replace(intent.topic, declined=question)
    return replace(intent, topic=topic, reply=admission, postscript="")


def _answer(
    readings: list[ParsedQuestion], memories: dict[str, str], before: Topic, now: datetime
) -> Intent:
    """Look the weather up, unless what was not understood could be the place or the day."""
    reading = readings[0]
    if word := doubts.lone_word(reading, before):
        return declined(before, replies.is_it_a_place, [word])
    unread = [each for one in readings for each in doubts.in_context(one, before)]
    is_whole = all(each.doubt == "stray" for each in unread)
    topics = [before]
    for clause in readings:
        manner = replace(clause.manner, yes_or_no=clause.manner.yes_or_no and is_whole)
        topics.append(follow(topics[-1], replace(clause, manner=manner), now))
    topic = topics[-1]
    if doubts.adds_nothing(reading, before, topic) and not memories:
        return Intent(before, reply=replies.SMALL_TALK["noted"])
    for doubt, reply in ASKED_BACK.items():
        if words := [each for each in unread if each.doubt == doubt]:
            return declined(topic, reply, words)
    if doubts.compares_with_unknown(reading):
        return declined(before, replies.not_understood, unread)

    gaps = [gap for each in readings for gap in each.unsupported]
    if topic.journey:  # its answer says that anyway
        gaps = [gap for gap in gaps if gap.admission != NO_ROAD_REPORTS]
    missed = words_of([*unread, *(Unread(gap.words, "question") for gap in gaps)])
    admissions = [gap.admission for gap in gaps]
    if any(gap.nearest is None for gap in gaps):
        return Intent(topic, reply=" ".join(dict.fromkeys(admissions)), unread=missed)
    if hazards := [hazard for each in readings for hazard in each.hazards]:
        admissions.append(replies.by_warnings(hazards))
    saves = [] if unread else saving.saves_for(memories)
    in_doubt = any(value.endswith(IN_DOUBT) for value in memories.values())
    return Intent(
        topic,
        parts=[Part(one, now) for each in topics[1:] for one in place_by_place(each)],
        saves=[] if in_doubt else saves,
        saves_if_found=saves if in_doubt else [],
        reply=" ".join(dict.fromkeys(admissions)),
        postscript=replies.passed_over(unread) if unread else _postscript(reading, before, topic),
        unread=missed,
    )


def _as_odds(reading: ParsedQuestion, now: datetime) -> ParsedQuestion | None:
    """A white Christmas that is past the forecast, as a question of how often there was one."""
    if reading.past_years or reading.subjects != [SNOW] or len(reading.times) != 1:
        return None
    day = re.sub(r"(?i) this year$", "", reading.times[0])
    if not (is_of_any_year(day) and is_out_of_reach(day, now)):
        return None
    return replace(reading, times=[day], past_years=PastQuestion(Form.WHETHER))


def _postscript(reading: ParsedQuestion, before: Topic, topic: Topic) -> str:
    place, earlier = topic.legs[0].place, before.legs[0].place if before.legs else ""
    if doubts.is_repeat(reading, before, topic):
        return replies.READ_AS_BEFORE
    if not reading.places and doubts.is_guess(place):
        return replies.still_guessing(place.removesuffix(IN_DOUBT))
    if "," in place and place != earlier and folded(town_of(place)) == folded(town_of(earlier)):
        return replies.namesake(place)  # the answer names only the town, as the last one did
    return replies.ONLY_ONCE if reading.manner.form is Form.START and reading.might_watch else ""


def _with_place_and_time(before: Topic, reading: ParsedQuestion, now: datetime) -> Topic:
    """A question that gets no answer still moves the conversation to its place and day."""
    if not (reading.times or Cue.AT_A_PLACE in reading.cues):
        return before
    return replace(before, legs=next_legs(reading, before, Question(), now), against=[], found="")


def _remark(reading: ParsedQuestion, before: Topic) -> Intent:
    reply = reading.answer or replies.SMALL_TALK[reading.kind]
    topic = replace(before, defined=reading.subjects) if reading.answer else before
    return Intent(topic, reply=reply, unread=words_of(reading.unread))


def _can_open(reading: ParsedQuestion) -> bool:
    """Whether a fragment is enough to start from: a place, a time, or "when does it stop?"."""
    has_a_subject = reading.activity or reading.units in ("mm", "inches")  # "how many mm?"
    if reading.manner.form not in (None, Form.STOP, Form.COMPARE) and not has_a_subject:
        return False
    if reading.unread and not reading.times:
        return False
    is_there = len(reading.places) == 1 and Cue.AT_A_PLACE in reading.cues  # "I'm staying in York"
    names_a_place = is_there or (reading.places and reading.length <= doubts.TERSE)
    return bool(reading.times or reading.manner.form or names_a_place)
