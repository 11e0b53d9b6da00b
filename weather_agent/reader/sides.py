"""Which of the places (¶) and times (§) that a question names are the ones that it asks about."""

import re

from weather_agent.reader import forms, phrases
from weather_agent.reader.clauses import question_in
from weather_agent.reader.phrases import has
from weather_agent.reader.vocabulary import is_region

Than = tuple[str | None, str | None]  # the place and the time that follow "than"
ELSEWHERE = r"\b(?:(?:i'?m|we'?re|am|are) from|(?:off|going|heading|flying|driving) to) ¶"


def places_meant(named: list[str], rest: str) -> tuple[list[str], str]:
    """The places without those that are taken back or only set the scene, and the text likewise."""
    return _without_background(*_one_meant(named, rest))


def sides_of_than(
    named: list[str], when: list[str], rest: str
) -> tuple[list[str], list[str], Than | None]:
    """The places and times that are asked about, and the pair that follows "than", if one does."""
    left, than, right = re.sub(phrases.THAN, "|", rest.replace("|", " ")).partition("|")
    other_place = named[-1] if "¶" in right else "" if has(phrases.HOME, right) else None
    if "¶" not in left and has("§ (?:in|at) ¶", right):  # "warmer than yesterday in York"
        left, other_place = f"{left}¶", None
    unwanted = {match.end() for match in re.finditer(phrases.NOT_THIS_PLACE, left, re.IGNORECASE)}
    ruled_out = [mark.end() in unwanted for mark in re.finditer("¶", left)]
    named = [name for name, out in zip(named, ruled_out, strict=False) if not out]
    # In "warmer here than in York today" the day is that of both.
    both = other_place is not None and "§" not in left
    other_time = when[-1] if "§" in right and when and not both else None
    compares = than and (other_place is not None or other_time)
    return (
        _with_own_places(named, left),
        when[:-1] if other_time else when,
        (other_place, other_time) if compares else None,
    )


def _one_meant(named: list[str], rest: str) -> tuple[list[str], str]:
    """Two names are one place if the second corrects the first, or says which of that name."""
    while thought := re.search(phrases.SECOND_THOUGHT, rest, re.IGNORECASE):
        index = rest.count("¶", 0, thought.start())
        named = named[:index] + named[index + 1 :]
        rest = rest[: thought.start()] + rest[thought.start() + 1 :]
    if len(named) == 2 and has(f"¶.*{phrases.WHICH_NAMESAKE}", rest):
        return [", ".join(named)], re.sub(phrases.WHICH_NAMESAKE, ";", rest, flags=re.IGNORECASE)
    return named, rest


def _without_background(named: list[str], rest: str) -> tuple[list[str], str]:
    """A place that only sets the scene is not asked about, if the question points elsewhere.

    It does in "off to Japan, is Tokyo cold?", and in "what's that in ¤? My son is in York".
    """
    asking = question_in(rest)
    is_elsewhere = has(r"\bhere\b", asking) and has(ELSEWHERE, rest) and "in ¶" not in rest
    is_elsewhere = is_elsewhere and not has(rf"{forms.COMPARATIVE}|{phrases.HOME_TOO}", asking)
    if (is_elsewhere or has(r"\b(?:that|it) ¤\W*$", asking)) and "¶" not in asking:
        return [], rest.replace("¶", ";")
    opens_with_region = len(named) == 2 and is_region(named[0]) and asking.count("¶") == 1
    is_scene = rest.partition("¶")[0].strip() not in asking
    if opens_with_region and is_scene and not has(forms.COMPARATIVE, asking):
        return named[1:], rest.replace("¶", ";", 1)
    return named, rest


def _with_own_places(named: list[str], rest: str) -> list[str]:
    """Add the places that go by no name of their own: "here", "at work"."""
    rest = re.sub(r"(?i)\b(?:i'?m|i am|be) at \w+ (?=§)", "", rest)  # "I'm at work till 5"
    if not named and (label := re.search(phrases.AT_LABEL, rest, re.IGNORECASE)):
        return [label[1].lower()]
    rest = re.sub(phrases.OUT_OF_DOORS, "", rest, flags=re.IGNORECASE)
    return ["", *named] if has(phrases.HOME_TOO if named else phrases.HOME, rest) else named
