"""A request for a watch. Only its frame is read here, and the rest is read as a question."""

import re
from dataclasses import dataclass, replace
from datetime import datetime, time
from itertools import chain
from typing import NamedTuple

from weather_agent.basics.clock import DAY
from weather_agent.errors import InputError
from weather_agent.facts import conditions as c
from weather_agent.facts.conditions import Condition
from weather_agent.facts.question import Form, GeneralSubject, Question
from weather_agent.period.clock import CLOCK
from weather_agent.period.finder import find_times
from weather_agent.period.lists import EXCEPT, split_exclusion
from weather_agent.period.resolve import period_or_none, resolve_period
from weather_agent.period.routines import DAY_NAME, read_routine
from weather_agent.period.span import Reference
from weather_agent.reader.conversation import NOTABLE
from weather_agent.reader.occasions import take_watch
from weather_agent.reader.planning import read
from weather_agent.reader.topic import PlaceAndTime, Topic
from weather_agent.reader.warning_filter import WarningFilter, take_warnings
from weather_agent.reader.wishes import WindowRequest

EXAMPLES = (
    'Try "frost is coming", "gusts over 60 km/h in Oban this weekend", '
    '"4 dry hours for painting", "any official warning", "red flood warnings", '
    '"if Saturday\'s forecast changes" or "every morning at 7, do I need an umbrella?".'
)
NO_LEAD_TIME = (
    "I cannot time a message to come just before the weather. A watch tells you as soon as it is "
    'forecast: try "rain in Leeds", or "rain on weekday mornings".'
)

# In the chat these could open a plain question, so `take_watch` leaves them in.
OPENER = (
    r"^\W*(?:please )?(?:(?:tell|give|send) me|let me know)?\W*"
    r"(?:(?:when(?:ever)?|if|as soon as|about|of|to)\b)?"
)
CHANGES = r"(?:\b(?:any|an?) )?\b(?:chang(?:es?|ed)|gets? (?:worse|better))\b(?: (?:to|in) the\b)?"
PART = "morning|afternoon|evening|night"
EVERY = (
    rf"(?:(?P<early>at {CLOCK}) )?\b(?:daily|(?:every|each)"
    rf"(?: (?P<days>day|{DAY_NAME}(?:(?:,| and| to) {DAY_NAME})*))?(?: (?P<part>{PART}))?"
    rf"(?<!every)(?<!each))\b(?: forecast| weather)?,?(?: (?P<at>at {CLOCK}))?"
)
ANY_TIME = rf"\bany ((?:{DAY_NAME} )?(?:{PART})|{DAY_NAME})\b"  # "on any night" is "on nights"
# "An hour before it rains", "a day's notice of snow".
LEAD_TIME = (
    rf"\b(?:min(?:ute)?|h(?:ou)?r|day|week|{PART})(?:'?s'?)? "
    r"(?:before(?:hand)?|ahead of|prior to|in advance|notice|warning of)\b"
    r"(?! (?:\d|dark|dusk|dawn|sun(?:set|rise)))"
)
UNREAD = (
    r"\b(?:no|not|never|unless|without|every|each|hourly|weekly)\b|n['’]t\b"
    # Only times can be left out: "any warning except fog" must not become a watch for fog.
    rf"|\b(?:{EXCEPT}|aside from|barring|ignor(?:e|ing)|warnings,? (?:but(?! only)|bar|minus))\b"
)
USUAL_HOURS = {"morning": "at 7am", "afternoon": "at 1pm", "evening": "at 6pm", "night": "at 9pm"}


class Schedule(NamedTuple):
    """When a regular message is sent, and what it answers."""

    at: time
    weekdays: list[int]  # Monday is 0
    questions: list[Question]


@dataclass(frozen=True)
class WatchRequest:
    """It asks for a schedule, for changes, for a window, or else for conditions and warnings."""

    legs: list[PlaceAndTime]
    units: str
    commuting: bool  # of its times, only the user's trips are meant
    schedule: Schedule | None = None
    changes: bool = False
    window: WindowRequest | None = None
    subjects: tuple[Condition | WarningFilter, ...] = ()


def read_watch(words: str, now: datetime) -> WatchRequest:
    """What the words ask to be told of. An `InputError` says why they cannot make a watch."""
    refusal = InputError(f"I cannot make a watch of “{words[:80]}”. {EXAMPLES}")
    if _has_lead_time(words):
        raise InputError(NO_LEAD_TIME)
    every = re.search(EVERY, words, re.IGNORECASE)
    _, rest = take_watch(re.sub(EVERY, " ", words, flags=re.IGNORECASE))
    rest = re.sub(OPENER, "", rest, flags=re.IGNORECASE)
    rest = re.sub(ANY_TIME, r"\1s", rest, flags=re.IGNORECASE)
    rest, changes = re.subn(CHANGES, " forecast ", rest, flags=re.IGNORECASE)
    filters, rest = take_warnings(rest.strip(" ,.:;"))

    intent = read(rest, Topic(), now)
    if every and not intent.parts and re.match(r"$|(?:in|for) ", rest):
        intent = read(f"weather {rest}", Topic(), now)  # "every morning in Leeds"
    if intent.reply or len(intent.parts) != 1:
        raise refusal
    topic = intent.parts[0].topic
    if topic.against or topic.past or _has_unread_words(rest, topic):
        raise refusal

    request = WatchRequest(topic.legs, topic.units, topic.commuting)
    if every:
        if changes or not _can_repeat(topic, now):
            raise refusal
        return replace(request, schedule=_schedule(every, topic.questions, now))
    if changes or topic.wish is not None:
        return replace(request, changes=bool(changes), window=topic.wish)
    subjects = [_subjects(question, filters) for question in topic.questions]
    if not all(subjects):
        raise refusal
    return replace(request, subjects=tuple(chain(*subjects)))


def _has_lead_time(words: str) -> bool:
    """In "4 dry hours before Friday", a time follows, and so the hours are no lead time."""
    match = re.search(LEAD_TIME, words, re.IGNORECASE)
    following = find_times(words[match.end() :].lstrip()) if match else []
    return bool(match) and not (following and following[0].start == 0)


def _has_unread_words(words: str, topic: Topic) -> bool:
    """A "not" that the question's rules skip would turn a watch into its opposite."""
    times = [*(leg.date for leg in topic.legs), *(found.words for found in find_times(words))]
    if any(split_exclusion(when)[1] for when in times):
        words = re.sub(EXCEPT, " ", words, count=1, flags=re.IGNORECASE)
    return topic.wish is None and bool(re.search(UNREAD, words, re.IGNORECASE))


def _subjects(question: Question, filters: list[WarningFilter]) -> list[Condition | WarningFilter]:
    """What to look out for. There is nothing if the question is not one that a watch can ask."""
    subject = c.WET if question.subject is GeneralSubject.UMBRELLA else question.subject
    subject = NOTABLE.get(subject, subject)
    if subject is GeneralSubject.WARNINGS:
        return [*filters] or [WarningFilter([], None)]
    plain = question.form in (Form.WHETHER, Form.START, Form.AMOUNT) and not question.lasting
    return [subject] if plain and isinstance(subject, Condition) else []


def _can_repeat(topic: Topic, now: datetime) -> bool:
    """A fixed date cannot: "every day, will it rain on 12 June?" would never end."""
    needs_more = any(each.form in (Form.USUAL, Form.CHANGE) for each in topic.questions)
    fixed = any(
        period == period_or_none(leg.date, now + 7 * DAY)
        for leg in topic.legs
        if (period := period_or_none(leg.date, now))
    )
    return topic.wish is None and not (needs_more or fixed)


def _schedule(every: re.Match[str], questions: list[Question], now: datetime) -> Schedule:
    part = (every["part"] or "").lower()
    clock = every["at"] or every["early"] or USUAL_HOURS[part or "morning"]
    at = resolve_period(f"tomorrow {part} {clock}", now).start.time()
    routine = read_routine(f"every {every['days'] or 'day'}", Reference(now))
    assert routine  # `EVERY` matches only names of days
    return Schedule(at, sorted(routine.weekdays), questions)
