"""A request for a watch. Only its frame is read here, and the rest is read as a question."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, time
from itertools import chain
from typing import Literal, NamedTuple

from weather_agent.basics.clock import DAY
from weather_agent.errors import InputError
from weather_agent.facts import conditions as c
from weather_agent.facts.conditions import Condition
from weather_agent.facts.question import Form, GeneralSubject, Question
from weather_agent.period.clock import SPOKEN_CLOCK
from weather_agent.period.hours import PARTS
from weather_agent.period.lists import EXCEPT, items_of, split_exclusion
from weather_agent.period.resolve import period_or_none, resolve_period
from weather_agent.period.routines import DAY_NAME, read_routine
from weather_agent.period.span import Reference
from weather_agent.period.spelling import respell
from weather_agent.reader.dates import without
from weather_agent.reader.lead_times import LeadTime, take_lead_time
from weather_agent.reader.occasions import take_watch
from weather_agent.reader.planning import read
from weather_agent.reader.questions import NOTABLE
from weather_agent.reader.reading import parse
from weather_agent.reader.times import MARK, take_times, with_am_or_pm
from weather_agent.reader.topic import PlaceAndTime, Topic
from weather_agent.reader.warning_filter import WarningFilter, take_warnings
from weather_agent.reader.wishes import WindowRequest

EXAMPLES = (
    'Try "frost is coming", "gusts over 60 km/h in Oban this weekend", '
    '"4 dry hours for painting", "any official warning", "red flood warnings", '
    '"if Saturday\'s forecast changes" or "every morning at 7, do I need an umbrella?".'
)
LONGEST_LEAD = 7 * DAY
NO_LEAD_TIME = (
    "I can time a message up to a week before weather such as rain or frost starts. Anything else, "
    "official warnings included, is told as soon as it is known: ask again without the lead time."
)
NO_SET_TIME = (
    'I tell of weather as soon as it is forecast, or "an hour before", but not once at a set time. '
    'For a regular message, say "every morning at 7".'
)
NO_LENGTH = (
    "I cannot watch for how long something lasts. To be told of it at any time in those hours or "
    'days, say "in the next 3 days". For a stretch of good weather, try "4 dry hours".'
)

# In the chat these could open a plain question, so `take_watch` leaves them in.
OPENER = (
    r"^\W*(?:(?:please|(?:can|could|would) (?:you|u)) )*(?:(?:tell|give|send) me|send"
    r"|let me know)?\W*"
    r"(?:(?:when(?:ever)?|if|as soon as|before|about|of|to)\b)?"
)
CHANGES = r"(?:\b(?:any|an?) )?\b(?:chang(?:es?|ed)|gets? (?:worse|better))\b(?: (?:to|in) the\b)?"
PART = "morning|afternoon|evening|night"
EVERY = (
    rf"(?:(?P<early>at {SPOKEN_CLOCK}) )?\b(?:daily|(?:every|each)"
    rf"(?: (?P<days>day|{DAY_NAME}(?:(?:,| and| to) {DAY_NAME})*))?(?: (?P<part>{PART}))?"
    rf"(?<!every)(?<!each))\b(?: forecast| weather)?,?(?: (?P<at>at {SPOKEN_CLOCK}))?"
)
ANY_TIME = rf"\bany ((?:{DAY_NAME} )?(?:{PART})|{DAY_NAME})\b"  # "on any night" is "on nights"
# "Send me the forecast on Mondays and Thursdays at 7" is a regular message too.
PLURAL_DAYS = rf"(?:\bon )?\b({DAY_NAME}s(?:(?:,| and) {DAY_NAME}s)*)(?= at {SPOKEN_CLOCK})"
A_DAY = r"(?:tonight|tomorrow|\w+day)"
AT_A_SET_TIME = (
    rf"(?i)\bme(?: up)? (?:at {SPOKEN_CLOCK} (?:if|when)\b|(?:on )?{A_DAY} if\b.*\b{A_DAY})"
)
HAS_ENDED = r"\b(?:ha(?:s|ve)|is|are) (?:stopped|over|passed|ended|finished|gone)(?=\W*$| in )"
WIND_DROPS = r"\b(winds?|gusts) (?:drop|ease)s?(?: off)?\b(?! (?:to|below|under))"
# Only times can be left out: "any warning except fog" must not become a watch for fog.
RULES_OUT = rf"{EXCEPT}|aside from|barring|ignor(?:e|ing)|warnings,? (?:but(?! only)|bar|minus)"
# A question can pass these words over, but they would make a watch something else.
UNREAD = (
    rf"\b(?:no|not|never|unless|without|every|each|hourly|weekly|twice|times a|{RULES_OUT})\b"
    r"|n['’]t\b|\b(?:does|do|is|are|wo|ca)nt\b|\bstays? (?:above|below|over|under)\b"
    r"|\b(?:warm|hott|cold|cool|mild|wett|dri|sunni|windi|calm|strong|heavi)est\b"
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
    lead_time: LeadTime | None = None
    ending: Literal["once", "each time"] | None = None  # it asks when the subjects stop


def read_watch(words: str, now: datetime) -> WatchRequest:
    """What the words ask to be told of. An `InputError` says why they cannot make a watch."""
    lead_time, rest = take_lead_time(words)
    every, rest = _take_schedule(rest)
    if not every and re.search(AT_A_SET_TIME, words):
        raise InputError(NO_SET_TIME)
    rest, changes = re.subn(CHANGES, " forecast ", _as_question(rest), flags=re.IGNORECASE)
    filters, rest = take_warnings(rest.strip(" ,.:;"))
    if every and re.match(r"$|(?:in|for) ", rest) and not read(rest, Topic(), now).parts:
        rest = f"weather {rest}"  # "every morning in Leeds"
    topic = _understood(rest, words, now)

    request = WatchRequest(_standing(topic, rest, now), topic.units, topic.commuting)
    if every:
        if changes or not _can_repeat(topic, now):
            raise _refusal(words)
        schedule = _schedule(every, topic.questions, now)
        request = replace(request, legs=topic.legs, schedule=schedule)
    elif changes or topic.wish is not None:
        request = replace(request, changes=bool(changes), window=topic.wish)
    else:
        subjects = [_subjects(question, filters) for question in topic.questions]
        if not all(subjects):
            raise _refusal(words)
        if any(_is_length(leg.date) for leg in topic.legs):
            raise InputError(NO_LENGTH)
        request = replace(request, subjects=tuple(chain(*subjects)))
        if topic.questions[0].form is Form.STOP:
            request = _as_ending(request, words, now)
    return _with_lead_time(request, lead_time) if lead_time else request


def _understood(question: str, words: str, now: datetime) -> Topic:
    """Nothing is saved unless every word that matters was understood."""
    intent = read(question, Topic(), now)
    if intent.unread or intent.reply or len(intent.parts) != 1:
        raise _refusal(words, intent.unread)
    topic = intent.parts[0].topic
    if topic.against or topic.past or (topic.wish is None and _has_unread_words(question)):
        raise _refusal(words)
    return topic


def _refusal(words: str, unread: Sequence[str] = ()) -> InputError:
    why = f" I did not understand “{' '.join(unread)[:80]}”." if unread else ""
    return InputError(f"I cannot make a watch of “{words[:80]}”.{why} {EXAMPLES}")


def _take_schedule(words: str) -> tuple[re.Match[str] | None, str]:
    if re.search(r"(?i)\bforecast\b|\bsend me the\b", words):
        words = re.sub(
            f"(?i){PLURAL_DAYS}", lambda days: re.sub(r"s\b", "", f"every {days[1]}"), words
        )
    return re.search(f"(?i){EVERY}", words), re.sub(f"(?i){EVERY}", " ", words)


def _as_question(words: str) -> str:
    """What is to be watched for, without the asking."""
    words = re.sub(f"(?i){OPENER}", "", take_watch(words)[1])
    words = re.sub(f"(?i){ANY_TIME}", r"\1s", words)
    words = re.sub(f"(?i){HAS_ENDED}", "stops", words)
    return re.sub(f"(?i){WIND_DROPS}", r"\1 stops", words)


def _has_unread_words(words: str) -> bool:
    """A "not" that the question's rules skip would turn a watch into its opposite."""
    first, *ruled_out = re.split(f"(?i){EXCEPT} ", words)
    are_times = all(take_times(each)[1].startswith(MARK) for each in ruled_out)
    return not are_times or bool(re.search(f"(?i){UNREAD}", " ".join([first, *ruled_out])))


def _standing(topic: Topic, words: str, now: datetime) -> list[PlaceAndTime]:
    """In a question, "at night" is the coming night. A watch is for every night."""
    parsed = parse(words)
    parts = [part for when in parsed.times for part in items_of(split_exclusion(when)[0])]
    if topic.commuting or not parts or not all(map(_is_part_of_day, parts)):
        return topic.legs
    habit = without(f"every day {' and '.join(parsed.times)}", parsed.excluded, now)
    return list(dict.fromkeys(PlaceAndTime(leg.place, habit) for leg in topic.legs))


def _is_part_of_day(when: str) -> bool:
    """Such as "at night", but not "tonight", "at 5pm" or "until the evening"."""
    return re.sub(r"^(?:(?:at|in|for) )+", "", respell(when)) in PARTS


def _is_length(when: str) -> bool:
    """As a time, "for 3 days" would be taken for the coming three."""
    return bool(re.fullmatch(r"(?:for )?[\d.]+ (?:minute|hour|day)", respell(when)))


def _subjects(question: Question, filters: list[WarningFilter]) -> list[Condition | WarningFilter]:
    """What to look out for. There is nothing if the question is not one that a watch can ask."""
    subject = c.WET if question.subject is GeneralSubject.UMBRELLA else question.subject
    subject = NOTABLE.get(subject, subject)
    if subject is GeneralSubject.WARNINGS:
        return [*filters] or [WarningFilter([], None)]
    if not isinstance(subject, Condition) or question.lasting:
        return []
    if question.form is Form.STOP:
        return [subject] if subject.comes_in_spells else []
    return [subject] if question.form in (Form.WHETHER, Form.START, Form.AMOUNT) else []


def _as_ending(request: WatchRequest, words: str, now: datetime) -> WatchRequest:
    """Who asks to hear when the rain stops means this rain, unless they say "whenever"."""
    periods = (period_or_none(leg.date, now) for leg in request.legs)
    if re.search(r"(?i)\bwhenever\b", words) or any(each and each.is_habit for each in periods):
        return replace(request, ending="each time")
    legs = [leg._replace(date=leg.date or "next 3 days") for leg in request.legs]
    return replace(request, legs=legs, ending="once")


def _with_lead_time(request: WatchRequest, lead_time: LeadTime) -> WatchRequest:
    starts = request.subjects and all(isinstance(each, Condition) for each in request.subjects)
    if not starts or request.ending or lead_time.ahead > LONGEST_LEAD:
        raise InputError(NO_LEAD_TIME)
    return replace(request, lead_time=lead_time)


def _can_repeat(topic: Topic, now: datetime) -> bool:
    """A fixed date cannot: "every day, will it rain on 12 June?" would never end."""
    needs_more = any(each.form in (Form.USUAL, Form.CHANGE) for each in topic.questions)
    fixed = any(
        period == period_or_none(leg.date, now + 7 * DAY)
        for leg in topic.legs
        if (period := period_or_none(leg.date, now))
    )
    skips_days = any(split_exclusion(leg.date)[1] for leg in topic.legs)
    return topic.wish is None and not (needs_more or fixed or skips_days)


def _schedule(every: re.Match[str], questions: list[Question], now: datetime) -> Schedule:
    part = (every["part"] or "").lower()
    clock = every["at"] or every["early"] or USUAL_HOURS[part or "morning"]
    (when,) = with_am_or_pm([f"tomorrow {part} {clock}"], every.string)
    period = resolve_period(when, now)
    if period.gaps:
        raise InputError(f"Is “{clock}” in the morning or the evening? Add am or pm.")
    routine = read_routine(f"every {every['days'] or 'day'}", Reference(now))
    assert routine  # `EVERY` matches only names of days
    return Schedule(period.start.time(), sorted(routine.weekdays), questions)
