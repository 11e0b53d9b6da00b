"""Where the talk so far changes the sense of a question, or a question that of the talk."""

from dataclasses import replace
from datetime import datetime

from weather_agent.facts.question import Form, GeneralSubject, Question
from weather_agent.period.hours import is_hours_only
from weather_agent.period.words import WEEKDAY
from weather_agent.reader import dates
from weather_agent.reader.cues import Cue
from weather_agent.reader.parsed import ParsedQuestion
from weather_agent.reader.phrases import has
from weather_agent.reader.topic import PlaceAndTime, Topic


def without_detours(before: Topic, now: datetime) -> Topic:
    """Neither "what is usual?" of a far-off day nor "any warnings?" changes what the talk is of."""
    last = before.questions[0] if before.questions else Question()
    if last.form is Form.USUAL and all(dates.is_out_of_reach(leg.date, now) for leg in before.legs):
        return replace(before, questions=[Question(last.subject)])
    undated = [PlaceAndTime(leg.place) for leg in before.previous]
    if last.subject is GeneralSubject.WARNINGS and before.legs == undated:
        return replace(before, legs=before.previous)
    return before


def in_the_light_of(before: Topic, reading: ParsedQuestion, now: datetime) -> ParsedQuestion:
    """The reading, where the talk so far gives its words another sense than they have alone."""
    if before.defined and Cue.ANY_OF_THAT in reading.cues:
        return replace(reading, kind="weather", subjects=before.defined)
    if before.journey and reading.places == [""] and Cue.WAY_BACK in reading.cues:
        return replace(reading, places=[])
    if before.staying and reading.places == [""] and Cue.HOME not in reading.cues:
        reading = replace(reading, places=[before.staying])
    if Cue.OTHER_PLACE in reading.cues and not reading.places and before.places[1:]:
        return replace(reading, places=before.places[-2:-1], follows=True)
    if reading.times and "§" not in reading.order and _has_its_time(before, reading, now):
        return replace(reading, times=[])
    if Cue.BEFORE_THAT in reading.cues and reading.times == ["night"]:  # "any night before then"
        return replace(reading, times=[])
    if _goes_on_looking_back(before, reading):
        return replace(reading, cues=reading.cues | {Cue.PAST})
    is_choosing = before.wish is not None or any(
        each.per or each.lasting for each in before.questions
    )
    names_days = not any(map(is_hours_only, reading.times))
    if is_choosing and Cue.BUSY in reading.cues and reading.only_tells and names_days:
        return replace(reading, times=reading.times[1:], excluded=reading.times[:1])
    return reading


def _goes_on_looking_back(before: Topic, reading: ParsedQuestion) -> bool:
    """After "how windy was it on Saturday?", "and Friday night?" is the one that has gone."""
    named_a_weekday = any(has(rf"^this past {WEEKDAY}", leg.date) for leg in before.legs)
    names_another = len(reading.times) == 1 and has(rf"^{WEEKDAY}", reading.times[0])
    return (
        named_a_weekday
        and names_another
        and reading.kind == "fragment"
        and not reading.manner.future
    )


def _has_its_time(before: Topic, reading: ParsedQuestion, now: datetime) -> bool:
    """After "Saturday", "all day" is not today. After "next week", the best morning is then."""
    if Cue.ALL_DAY in reading.cues:
        return any(dates.start_of(leg.date, now) for leg in before.legs)
    is_a_search = reading.wish is not None and dates.spans_days(reading.times[0], now)
    return is_a_search and any(leg.date and dates.spans_days(leg.date, now) for leg in before.legs)
