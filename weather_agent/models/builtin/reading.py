"""One question, understood on its own: what it asks, where, when, and what it says to remember."""

import re
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import lru_cache
from typing import Literal

from weather_agent.basics.text import plain
from weather_agent.models.builtin import phrases, places, times
from weather_agent.models.builtin.angles import Angle, angle_of
from weather_agent.models.builtin.phrases import has
from weather_agent.models.builtin.tokens import tokens_of
from weather_agent.models.builtin.topics import find_topics, take_degrees, take_units
from weather_agent.models.builtin.vocabulary import EVERYDAY, FOREIGN, FRAME, GEOGRAPHY
from weather_agent.models.builtin.wishes import Wish, find_bound, take_wish, without_capitals
from weather_agent.wording import Topic

MAX_CHARACTERS = 500

# "weather" asks by itself. A "fragment", such as "and Sunday?", needs an earlier question.
Kind = Literal[
    "weather", "fragment", "statement", "hello", "thanks", "never mind", "too long", "other"
]


@dataclass(frozen=True)
class Reading:
    kind: Kind
    places: list[str] = field(default_factory=list)  # "" is home; none at all, as before
    times: list[str] = field(default_factory=list)
    excluded: list[str] = field(default_factory=list)  # times that are ruled out
    topics: list[Topic] = field(default_factory=list)
    units: str = ""
    wish: Wish | None = None
    memories: dict[str, str] = field(default_factory=dict)
    angle: Angle = field(default_factory=Angle)
    away: bool = False  # the place is said not to be home
    paired: bool = False  # each place has its own time
    past: bool = False  # asked in the past tense
    corrects: bool = False  # "no, Missouri"
    follows: bool = False  # worded as a follow-up: "what about..."
    unclear: bool = False  # a place is meant, such as "the beach", that has no name here
    bare: bool = False  # a place and a time, or a name alone: enough to start from


def sure_place(question: str) -> str | None:
    """The place that a question, taken alone, is sure to need ("" for home); else None."""
    reading = read(question)
    if reading.kind != "weather" or reading.unclear or reading.memories or reading.corrects:
        return None
    return next(iter(reading.places), "")


@lru_cache(maxsize=64)
def read(question: str, asked_where: bool = False) -> Reading:
    text = " ".join(re.sub("[§¶¤]", " ", plain(question)).replace("’", "'").split())
    if len(text) > MAX_CHARACTERS:
        return Reading("too long")
    text = re.sub(r"[A-Za-z]{6,14}", _respelt, re.sub("[–—−]", "-", text))
    text = _without(phrases.WITHDRAWN, text, mark="no,")
    text = without_capitals(re.sub(phrases.NAMED_STORM, "storm", text))
    if _is_foreign(text, asked_where):
        return Reading("other")
    if has(phrases.BACKS_OUT, text):
        return Reading("never mind")
    text = _without_remark(text)

    # Each step takes its own words out of `rest`, and leaves a mark: ¤ units, § time, ¶ place.
    units, rest = take_units(_without(phrases.GREETING, text))
    wish, rest = take_wish(rest)
    bound = None if wish else find_bound(rest)
    when, rest = times.take_times(_without(phrases.FAREWELL, take_degrees(rest, units)))
    when, excluded = times.split_off_excluded(times.with_am_or_pm(when, text), rest)
    rest = _without(phrases.HOME_BY_NAME, _without(phrases.BY_THE_SUN, rest), mark="here")
    where, rest = places.take_places(rest, asked_where)
    topics, certain = find_topics(rest)
    memories = _memories(text, rest, where, "" if topics or when else units)

    kind = _kind(text, rest, bool(topics), certain or wish is not None, asked_where)
    if memories and not (kind == "weather" and (certain or when or "?" in text)):
        kind = "statement"
    if len(when) == 1 and "than §" in rest:
        when = ["today", *when]
    past = has(phrases.PAST, rest)
    if has(phrases.WHEN_IT_RAINS, rest) and has(phrases.OPEN_QUESTION, rest) and not past:
        topics = [Topic.NEXT_RAIN if topic is Topic.RAIN else topic for topic in topics]
    angle = angle_of(rest, topics, bound, units)
    return Reading(
        kind,
        _with_own_places(where, rest),
        when or times.implied_times(text),
        excluded,
        topics,
        units or angle.implied_units,
        wish,
        memories,
        angle,
        away=has(phrases.NOT_HOME, text),
        paired=bool(re.fullmatch("(?:¶§){2,}|(?:§¶){2,}", re.sub("[^¶§]", "", rest))),
        past=past,
        corrects=has(phrases.CORRECTION, text),
        follows=has(phrases.FOLLOW_UP, " ".join(rest.split()[:4])),
        unclear="capital of" in rest or (not where and _names_somewhere(rest, wish)),
        bare=bool(when and where) or (text.istitle() and not re.search(r"\w", rest)),
    )


def _without_remark(text: str) -> str:
    """Only the question, if it has a topic and a time of its own and the remark has no place."""
    if not (remark := re.match(phrases.REMARK, text, re.IGNORECASE)):
        return text
    question = text[remark.end() :]
    stands_alone = find_topics(question)[0] and times.take_times(question)[0]
    names_a_place = places.take_places(times.take_times(remark[0])[1])[0]
    return question if stands_alone and not names_a_place else text


def _kind(text: str, rest: str, has_topic: bool, certain: bool, asked_where: bool) -> Kind:
    asks = has(phrases.QUESTION, text)
    replies = asked_where and "¶" in rest
    insists = has_topic and has(phrases.SURELY_WEATHER, rest)
    if has(phrases.OTHER_REQUEST, text) and not (insists or replies):
        return "other"
    if has(phrases.FAREWELL, text) and "¶" not in rest and not asks:
        return "thanks"
    stray_words = sum(token.nameable for token in tokens_of(rest))
    remarks = not stray_words and not has(phrases.THANKS, rest)  # "it's hot", not "that's cool"
    if certain or (has_topic and (asks or remarks or has(phrases.SETS_THE_SCENE, rest))):
        return "weather"
    if has(phrases.PLACE_TIME_OR_UNIT, rest):
        fits = replies or has(phrases.FOLLOW_UP, rest) or stray_words <= ("§" in rest)
        return "fragment" if fits else "other"
    if has(phrases.THANKS, rest) and not asks:
        return "thanks"
    return "hello" if has(phrases.GREETING, text) and not stray_words else "other"


def _with_own_places(named: list[str], rest: str) -> list[str]:
    """Add the places that go by no name of their own: "here", "at work"."""
    if not named and (label := re.search(phrases.AT_LABEL, rest, re.IGNORECASE)):
        return [label[1].lower()]
    return ["", *named] if has(phrases.HOME_TOO if named else phrases.HOME, rest) else named


def _names_somewhere(rest: str, wish: Wish | None) -> bool:
    """Whether a place seems to be meant although none was read. Home would be the wrong answer."""
    return (wish is None and has(phrases.SOMEWHERE, rest)) or places.has_unread_name(rest)


def _memories(text: str, rest: str, where: list[str], units: str) -> dict[str, str]:
    memories = {}
    for match in re.finditer(f"{phrases.LIVES}|{phrases.NAMES}", rest, re.I):
        if has(phrases.NOT_A_FACT, rest[: match.start()]):
            continue
        name = next(filter(None, match.groups()), "home").lower()
        memories[name] = where[rest.count(places.MARK, 0, match.end()) - 1]
    always = has(phrases.ALWAYS, text) and take_units(text)[0]
    if always or (units and has(phrases.LASTING, text)):
        memories["units"] = always or units
    return memories


def _is_foreign(text: str, asked_where: bool) -> bool:
    found = re.findall(r"[^\W\d_]+", text.lower())
    english = sum(word in FRAME or word in EVERYDAY for word in found if len(word) > 2)
    foreign = sum(word in FOREIGN for word in found)
    other_script = any(ord(word[0]) > 0x2FF for word in found)
    if other_script and not (english or find_topics(text)[1]):
        return not (asked_where and len(text) <= 12 and "？" not in text)
    # "Wind", "storm" and "hat" are words in other languages too.
    unknown = sum(token.kind == "unknown" and token.text.islower() for token in tokens_of(text))
    borrowed = bool(find_topics(text)[0]) and not has(phrases.ENGLISH_ONLY, text)
    return foreign > english or (borrowed and not english and unknown > 1)


def _respelt(match: re.Match[str]) -> str:
    word = match[0].lower()
    likely = [right for right in phrases.OFTEN_MISSPELT.split() if right[0] == word[0]]
    likely = [right for right in likely if abs(len(right) - len(word)) <= 2]
    if not likely or word in FRAME or word in GEOGRAPHY or word.startswith((*likely, "temperate")):
        return match[0]
    return next(iter(get_close_matches(word, likely, 1, 0.82)), match[0])


def _without(pattern: str, text: str, mark: str = ";") -> str:
    return re.sub(pattern, mark, text, flags=re.IGNORECASE)
