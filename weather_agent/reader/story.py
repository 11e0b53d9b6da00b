"""The story that people tell around a question, cut down to what the question needs.

    it poured last week and my aunt is down on Friday till Monday so will Saturday be dry
    ---- an anecdote ----    ---------- other days ----------------   ---- the question ---

The question comes first. The story only supplies a day, an hour or a place that the question lacks.
"""

import re
from itertools import pairwise
from typing import NamedTuple

from weather_agent.period.finder import FoundTime, find_times
from weather_agent.period.hours import is_hours_only
from weather_agent.period.words import MONTH
from weather_agent.reader import forms
from weather_agent.reader.clauses import (
    END_OF_STORY,
    LEANS_ON_THE_STORY,
    question_end,
    question_start,
)
from weather_agent.reader.clock_times import SOME_DAY, has_clock_time
from weather_agent.reader.cues import Cue
from weather_agent.reader.dates import day_of, is_whole_day, spans_days
from weather_agent.reader.phrases import has
from weather_agent.reader.places import take_places
from weather_agent.reader.steps import is_a_step
from weather_agent.reader.subjects import find_subjects, is_general

SHORTEST_STORY = 3  # words
# Few people punctuate a story, so it is cut at these words too.
NEXT_PIECE = (
    r"(?i)(?<=[,.;!?]) |(?<=\w) (?=(?:and|but|because|cos|even though|which|if"
    r"|so (?:i|we|it|s?he|they|the|my)\w?|(?:it|there) was|last (?:year|time))\b)"
    r"|(?<!\band)(?<!\bbut)(?<!\bso)(?<!\bif)(?<!\bas) (?=(?:i|im|ive|we|weve|s?he|they)\b)"
)
LONG_AGO = (
    r"\b(?:last (?:time|one|night|week|month|year|season|spring|summer|autumn|fall|winter|\w+day)"
    rf"|ago\b|yesterday|since\b|back in {MONTH}|the other (?:day|time))"
)
HAPPENED = (
    r"\b(?:was|were|did(?:n'?t)?|had(?! to)|went|came|saw|took|sat|fell|froze|lost|sold|bought|left"
    r"|got (?:so|back|\w+ed)|(?:i|we|it|s?he|they) (?:\w+ )?(?!need)\w{3,}ed)\b"
)
# With one of these, a past tense still bears on what is to come: "we were going to", "I booked".
STILL_MATTERS = (
    r"\b(?:today|tonight|tomorrow|next|this|could|would|going|gonna|meant|supposed|hoping|thinking"
    r"|wondering|plann\w+|wanted|booked|moved (?:\w+ )?to|promised|invited|arrived|landed|sirens)\b"
)
RULES_OUT = r"\b(?:not|can'?t|cannot|except|skip|busy|no good|is out|anything but|day but)\b"
A_LENGTH = (
    r"(?<!rain )(?<!dry )\b(?:(?:for|after|waiting) (?:about )?\w+ (?:minute|hour|week)s"
    r"|in \w+ nights)\b"
)
ONLY_A_LENGTH = r"^(?:for )?(?!in |next )\w+ hours?$"
ON_NO_DAY = r"\b(?:(?:min(?:ute)?|hour)s?|(?:morning|afternoon|evening|the night)s)$"
UNTIL = r"\b(?:till?|until|through)\b"
# Unlike "how does it look now?", this asks about the present whatever day the story is of.
ASKS_OF_NOW = (
    r"^(?!.*\b(?:look|forecast|say|show|will|going|gonna|supposed|meant|chance))"
    r".*\b(?:is it|it'?s|(?:what|how)'?s it)\b.*\b(?:now|rn|at the moment|like outside)\W*$"
)
A_TRIP = r"\b(?:going|off|flying|heading|travell?ing) to (?-i:[A-Z])"
TODAY = r"\b(?:today|tonight|now|later|this (?:morning|afternoon|evening)|at \d)"
HERE_AND_NOW = (
    rf"^(?!.*\b(?:there|than|compar\w+|and|pack|{forms.COMPARATIVE})\b)"
    r"(?:.*\bhere\b|.*\b(?:do|will|should) i\b.*\b(?:today|tonight)\b)"
)
# The question points back to the story's times: "after that", "which of those days?".
POINTS_BACK = r"\b(?:(?:before|after|until|till|from|than) th(?:at|en)|those|either|instead)\b"


class Piece(NamedTuple):
    """A clause of the story, and the times that it names."""

    start: int
    text: str
    times: list[FoundTime]

    @property
    def is_anecdote(self) -> bool:
        return has(f"{LONG_AGO}|{HAPPENED}", self.text) and not has(STILL_MATTERS, self.text)


def with_story_cut(text: str) -> str:
    """The text without what might be mistaken for the question. A mark ends a leading story."""
    start = question_start(text)
    if len(text[:start].split()) < SHORTEST_STORY:
        return _without_afterwords(text)
    question = text[start:]
    pieces = _without_anecdotes(_pieces(text[:start]), question)
    pieces = [piece for piece in pieces if not _is_of_elsewhere(piece, question)]
    unwanted = _unwanted_times(pieces, question)
    story = " ".join(_with_times_changed(piece, unwanted) for piece in pieces)
    if find_subjects(story)[0] and not _stands_alone(question):
        return f"{story} {question}"  # "I hear that a storm is coming, is that true?"
    return f"{story.rstrip(' ,.')}, {END_OF_STORY} {question}"


def _is_of_elsewhere(piece: Piece, question: str) -> bool:
    """A trip on Saturday has no bearing on "do I need an umbrella today?"."""
    days = _days([time.words for time in piece.times])
    is_a_later_trip = days and has(A_TRIP, piece.text) and not has(TODAY, piece.text)
    return bool(is_a_later_trip) and has(HERE_AND_NOW, question)


def _without_afterwords(text: str) -> str:
    """What follows a question mostly narrows it, so only its anecdotes go."""
    end = question_end(text)
    pieces = _pieces(text[end:].strip())
    kept = _without_anecdotes(pieces, text[:end])
    return text if kept == pieces else " ".join([text[:end], *(piece.text for piece in kept)])


def _stands_alone(question: str) -> bool:
    names_a_subject = not is_general(find_subjects(question)[0])
    return bool(names_a_subject or find_times(question) or take_places(question)[0])


def _pieces(story: str) -> list[Piece]:
    times = find_times(story)
    cuts = [cut.end() for cut in re.finditer(NEXT_PIECE, story)]
    edges = [0, *(cut for cut in cuts if not any(t.start < cut < t.end for t in times)), len(story)]
    return [
        Piece(start, story[start:end].rstrip(), [t for t in times if start <= t.start < end])
        for start, end in pairwise(edges)
    ]


def _without_anecdotes(pieces: list[Piece], question: str) -> list[Piece]:
    """A past tense is weak evidence, so it never takes away the only time, place or subject."""
    if has(Cue.PAST.value, question):
        return pieces
    plans = [piece for piece in pieces if not piece.is_anecdote]
    rest = " ".join([*(piece.text for piece in plans), question])
    lacks_a_time = not find_times(rest)
    lacks_a_place = has(Cue.THERE.value, question) and not take_places(rest)[0]
    lacks_a_subject = has(LEANS_ON_THE_STORY, question) and is_general(find_subjects(rest)[0])

    def is_needed(piece: Piece) -> bool:
        is_dated = piece.times and not has(rf"{LONG_AGO}|\bin {MONTH}|\bit was\b", piece.text)
        return bool(
            (lacks_a_time and is_dated)
            or (lacks_a_place and take_places(piece.text)[0])
            or (lacks_a_subject and find_subjects(piece.text)[0])
        )

    return [piece for piece in pieces if piece in plans or is_needed(piece)]


def _unwanted_times(pieces: list[Piece], question: str) -> dict[FoundTime, str]:
    """The story's times that the question has no use for, each with what is to be left of it."""
    asked = [time.words for time in find_times(question)]
    told = [time for piece in pieces for time in piece.times]
    if not asked and has(ASKS_OF_NOW, question):
        return dict.fromkeys(told, "")
    looks_back = has(Cue.PAST.value, question) and not asked
    gone = (time for time in told if has(LONG_AGO, time.words))
    unwanted = {time: "" for time in gone if not (looks_back and has("^since", time.words))}
    if not any(has_clock_time(time.words) for time in told):  # so a length has no start
        unwanted |= {t: "" for piece in pieces for t in piece.times if _is_a_length(t, piece)}
    if has(POINTS_BACK, question) or any(map(is_a_step, asked)):
        return unwanted
    days = _days(asked) or _days_meant([time.words for time in told], question)
    chooses = has(rf"\b(?:which|{forms.COMPARATIVE})\b", question) and len(days) < 2
    is_wide = not days or any(spans_days(day, SOME_DAY) for day in days)
    for piece in pieces:
        if has(RULES_OUT, piece.text) and (is_wide or chooses) and not has(UNTIL, piece.text):
            continue
        own_days = _days([time.words for time in piece.times])
        if days and own_days and days.isdisjoint(own_days) and not chooses:
            unwanted |= dict.fromkeys(piece.times, "")
        elif not chooses or any(map(_names_hours, asked)):
            unwanted = {time: _beside(asked, time.words) for time in piece.times} | unwanted
    return {time: left for time, left in unwanted.items() if left != time.words}


def _is_a_length(time: FoundTime, piece: Piece) -> bool:
    return has(f"{A_LENGTH}$", piece.text[: time.end - piece.start])


def _beside(asked: list[str], told: str) -> str:
    """What a time in the story adds to those of the question: a day, some hours, or nothing."""
    if _days(asked) and _day(told):
        return ""
    if not any(_names_hours(time) for time in asked if not has(ONLY_A_LENGTH, time)):
        return told
    tells_am_or_pm = _day(told) and not has_clock_time(told) and has(r"\d", " ".join(asked))
    return told if tells_am_or_pm else _day(told)  # "tomorrow night" does, for "around 11"


def _days_meant(told: list[str], question: str) -> set[str]:
    """Of several days, "that day" is the last. "Till Monday" only says how long someone stays."""
    days = [time for time in told if _day(time)]
    if has(r"\bthat (?:day|morning|afternoon|evening|night)\b", question):
        return _days(days[-1:])
    return _days([time for time in days if not has(f"^{UNTIL}", time)])


def _days(times: list[str]) -> set[str]:
    return set(filter(None, map(_day, times)))


def _names_hours(time: str) -> bool:
    return is_hours_only(time) or not (is_whole_day(time, SOME_DAY) or spans_days(time, SOME_DAY))


def _day(time: str) -> str:
    """The "saturday" of "on Saturday at 2". A run of days stays whole, and hours have no day."""
    if is_hours_only(time) or has(ON_NO_DAY, time):
        return ""
    day = day_of(time, SOME_DAY)
    return re.sub(r"^on ", "", (day if day in time else time).lower())


def _with_times_changed(piece: Piece, changes: dict[FoundTime, str]) -> str:
    text = piece.text
    for time in reversed(piece.times):
        if time in changes:
            start, end = time.start - piece.start, time.end - piece.start
            text = f"{text[:start]}{changes[time]};{text[end:]}"
    return text
