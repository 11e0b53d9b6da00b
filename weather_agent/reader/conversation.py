"""A follow-up changes the parts of the question that it names, and keeps the rest."""

from dataclasses import replace
from datetime import datetime

from weather_agent.facts import conditions as c
from weather_agent.facts.conditions import Condition
from weather_agent.facts.question import Form, GeneralSubject, Question
from weather_agent.reader import dates, past_years
from weather_agent.reader.comparing import compared_legs
from weather_agent.reader.context import in_the_light_of, without_detours
from weather_agent.reader.cues import Cue
from weather_agent.reader.journeys import Journey
from weather_agent.reader.legs import next_legs
from weather_agent.reader.parsed import ParsedQuestion
from weather_agent.reader.questions import COMPARISONS, HAVE_TIMES, asked_again, new_questions
from weather_agent.reader.topic import PlaceAndTime, Topic
from weather_agent.reader.wishes import AFTER_DARK
from weather_agent.weather import quantities as q

MOST_SEEN = 30  # places and times that can be referred back to
# The answer for a journey does not tell of these.
NOT_ON_THE_WAY = (*HAVE_TIMES, GeneralSubject.COAT, GeneralSubject.CLOTHES, GeneralSubject.GLOVES)


def follow(before: Topic, reading: ParsedQuestion, now: datetime) -> Topic:
    """The topic once `reading` has been said."""
    if reading.past_years or _keeps_to_past_years(reading, before):
        return _of_past_years(before, reading, now)
    before = without_detours(before, now)
    if before.past_years:  # only its places and its subject hold for the forecast
        legs = list(dict.fromkeys(PlaceAndTime(leg.place) for leg in before.legs))
        questions = [Question(before.questions[0].subject)]
        before = replace(before, past_years=False, legs=legs, questions=questions, years="")
    reading = in_the_light_of(before, reading, now)
    anew = _asks_anew(reading, before)
    if anew:
        questions = new_questions(reading, before)
        present = Cue.PRESENT in reading.cues and not reading.manner.future
    else:
        questions = [asked_again(each, reading) for each in before.questions]
        present = before.present
    same_wish = not anew or (Cue.BETTER in reading.cues and not reading.subjects)
    wish = before.wish if same_wish and reading.wish is None else reading.wish
    if wish is not None and questions[0].form is Form.COMPARE:  # a search does not compare
        questions = [replace(each, yes_or_no=False) for each in questions]
    if wish is not None and reading.after_dark:
        wish = wish | AFTER_DARK
    legs = next_legs(reading, before, questions[0], now)
    if all(dates.is_night(leg.date, now) for leg in legs):
        questions = [_at_night(each) for each in questions]
    if journey := _journey(reading, before, legs, now):
        wish = None
        if Cue.WAY_BACK in reading.cues and not reading.places:
            legs = legs[::-1]
    unanswered = before.asked == "commute" and not reading.memories
    leaves_commute = reading.places or (anew and (reading.times or unanswered))
    against: list[PlaceAndTime] = []
    if questions[0].form in COMPARISONS and wish is None:
        form, legs, against = compared_legs(reading, before, questions[0], legs, now)
        compared = [replace(each, form=form) for each in questions]
        questions = [_plainly(each) for each in questions] if form is Form.AMOUNT else compared
    asked = [*against, *legs]
    return replace(
        before,
        questions=[
            replace(each, open_ended=wish is None and _is_open_ended(each, legs))
            for each in questions
        ],
        legs=legs,
        against=against,
        previous=before.legs if legs != before.legs else before.previous,
        seen=[*(each for each in before.seen if each not in asked), *asked][-MOST_SEEN:],
        staying=asked[0].place if _is_there_now(reading, legs, now) else before.staying,
        wish=wish,
        journey=journey,
        units=reading.units or before.units,
        years=reading.years or before.years,
        commuting=reading.commuting or (before.commuting and not leaves_commute),
        past=reading.past or (before.past and not anew and not reading.times),
        present=present,
        defined=[],
        found="",
    )


def _is_there_now(reading: ParsedQuestion, legs: list[PlaceAndTime], now: datetime) -> bool:
    """It is so in "I'm in Chicago till Friday", and not in "I'm in Chicago on Friday"."""
    return Cue.IS_THERE in reading.cues and dates.includes_now(legs[0].date, now)


def _plainly(question: Question) -> Question:
    """With nothing to compare, "is it windier?" gets the wind's figures."""
    return Question(question.quantity) if question.quantity else Question()


def _at_night(question: Question) -> Question:
    """Whoever asks how hot a night will be wants its low too."""
    how_hot = question.form is Form.AMOUNT and question.subject in (c.HOT, c.WARM)
    return replace(question, subject=q.TEMPERATURE) if how_hot else question


def _journey(
    reading: ParsedQuestion, before: Topic, legs: list[PlaceAndTime], now: datetime
) -> Journey | None:
    """A journey goes on for as long as its places do. New times are times of leaving."""
    days = [leg.date for leg in legs if dates.is_whole_day(leg.date, now)]
    are_stays = len({leg.place for leg in legs}) == len(legs) and len(set(days)) > 1
    if are_stays or any(dates.spans_days(leg.date, now) for leg in legs):
        return None
    if len({leg.place for leg in legs}) < 2 or reading.journey or reading.places:
        return reading.journey
    if not (journey := before.journey) or not set(reading.subjects).isdisjoint(NOT_ON_THE_WAY):
        return None
    by = reading.travels_by or journey.by
    return Journey(by) if reading.times else journey._replace(by=by)


def _keeps_to_past_years(reading: ParsedQuestion, before: Topic) -> bool:
    goes_on = reading.follows or not reading.asks
    return before.past_years and goes_on and all(map(past_years.is_of_any_year, reading.times))


def _of_past_years(before: Topic, reading: ParsedQuestion, now: datetime) -> Topic:
    """A follow-up, such as "and the coldest?" or "and in Porto?", keeps what it does not name."""
    asked = reading.past_years or past_years.PastQuestion(None)
    goes_on = before.past_years and (reading.follows or not asked.form)
    earlier = before.questions[0] if goes_on else Question()
    own = [each for each in reading.subjects if each is not GeneralSubject.WEATHER]
    subject = own[0] if own else GeneralSubject.WEATHER if asked.form else earlier.subject
    question = replace(earlier, subject=subject)
    places = [leg.place for leg in next_legs(replace(reading, times=[]), before, question, now)]
    parts = reading.times or [asked.season or (before.legs[0].date if goes_on else "")]
    return replace(
        before,
        questions=[past_years.as_asked(question, asked)],
        legs=[PlaceAndTime(place, part) for place in dict.fromkeys(places) for part in parts],
        against=[],
        wish=None,
        journey=None,
        past_years=True,
        commuting=False,
        units=reading.units or before.units,
        years=asked.years or (before.years if goes_on else ""),
    )


def _asks_anew(reading: ParsedQuestion, before: Topic) -> bool:
    """Whether it is a new question. "And Sunday?" is the same one, for another time."""
    if reading.asks or not before.questions:
        return True
    last = before.questions[0]
    is_special = last.subject is GeneralSubject.CONFIDENCE or last.form in COMPARISONS
    if is_special and Cue.SHOW_ME in reading.cues:
        return True
    if before.against and reading.past and not reading.follows:  # "what was it last year?"
        return True
    if last.form is Form.RANK and Cue.THAT_DAY in reading.cues:
        return True
    if last.subject is GeneralSubject.WARNINGS and (reading.travels_by or reading.past):
        return True
    goes_on = reading.follows and not (last.subject is GeneralSubject.WARNINGS or before.against)
    return bool(reading.places and reading.times and not goes_on and not before.asked)


def _is_open_ended(question: Question, legs: list[PlaceAndTime]) -> bool:
    """With no period named, "when" and "next" search the whole forecast."""
    if any(leg.date for leg in legs):
        return all(dates.is_open_ended(leg.date) for leg in legs)
    warming = question.form is Form.TREND and question.quantity is q.TEMPERATURE
    searches = isinstance(question.subject, Condition) and (warming or question.form is Form.START)
    return searches or question.open_ended
