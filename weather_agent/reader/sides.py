"""Which of the places (¶) and times (§) that a question names are the ones that it asks about."""

import re

from weather_agent.reader import forms, phrases
from weather_agent.reader.clauses import END_OF_STORY, question_in, scenes_in
from weather_agent.reader.cues import Cue
from weather_agent.reader.journeys import FROM_TO
from weather_agent.reader.people import KIN
from weather_agent.reader.phrases import has

Than = tuple[str | None, str | None]  # the place and the time that follow "than"
IS_THERE = (
    r"\b(?:i'?m|i am|we'?re|we are|here|staying|holiday|arrived|landed|live|moved)"
    r" (?:\w+ )?(?:in|at|to) ¶"
)
COMES_OUR_WAY = (
    r"¶.*\b(?:(?:affect|hit) us|coming (?:\w+ )?here|(?:our|this) way)\W*$|from ¶.* start\W*$"
)
GOES_THERE = r"\b(?:to|in|at|near|visit\w*|see|doing) (?:the )?¶"
POINTS_AWAY = r"\b(?:(?:his|her|their) (?:end|side)|(?:is|are) (?:s?he|they) \w+ing)\b"
# "My son is in Sydney, do I need an umbrella?" is about home.
A_RELATIVE_LIVES = rf"^\W*my {KIN} (?:is|lives) in ¶$"
FOR_MYSELF = r"^\W*do i need\b"
JOINS_THEM = r"\b(?:visit|there|going|fly|pack)"
SETS_OUT = r"\b(?:(?:fly|flight|driv|leav|sail|start|walk|hik)\w*|ferry|train)(?: out)? from ¶"


def places_meant(named: list[str], rest: str) -> tuple[list[str], str]:
    """The places without those that are taken back or only set the scene, and the text likewise."""
    return _without_background(*_one_meant(named, rest))


def sides_of_than(
    named: list[str], when: list[str], rest: str
) -> tuple[list[str], list[str], Than | None]:
    """The places and times that are asked about, and the pair that follows "than", if one does."""
    if against_the_story := _against_the_story(named, when, rest):
        return against_the_story
    left, than, right = re.sub(phrases.THAN, "|", rest.replace("|", " ")).partition("|")
    other_place = named[-1] if "¶" in right else "" if has(phrases.HOME, right.strip()) else None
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


def _against_the_story(
    named: list[str], when: list[str], rest: str
) -> tuple[list[str], list[str], Than] | None:
    """In "it's cold today, will tomorrow be warmer?", the remark stands for a "than"."""
    asking = question_in(rest)
    has_both_sides = has(rf"{phrases.THAN[4:]}|\b(?:which|where|or)\b|{phrases.HOME}", rest)
    if has_both_sides or not has(rf"\b(?:{forms.COMPARATIVE})\b", asking):
        return None
    story = rest[: max(0, rest.find(asking))]
    if len(named) == 2 and story.count("¶") == asking.count("¶") == 1:
        return named[1:], when[-1:], (named[0], None)
    if len(when) == 2 and story.count("§") == asking.count("§") == 1:
        return named, when[1:], (None, when[0])
    return None


def _one_meant(named: list[str], rest: str) -> tuple[list[str], str]:
    """Two names are one place if the second corrects the first, or says which of that name."""
    while thought := re.search(phrases.SECOND_THOUGHT, rest, re.IGNORECASE):
        index = rest.count("¶", 0, thought.start())
        named = named[:index] + named[index + 1 :]
        rest = rest[: thought.start()] + rest[thought.start() + 1 :]
    if has(f"^[^¶]*¶[^¶]*(?:{phrases.WHICH_NAMESAKE})", rest):
        return [", ".join(named[:2]), *named[2:]], re.sub(
            phrases.WHICH_NAMESAKE, ";", rest, flags=re.IGNORECASE
        )
    return named, rest


def _without_background(named: list[str], rest: str) -> tuple[list[str], str]:
    """A place that only sets the scene is not asked about, if the question points elsewhere."""
    asking = question_in(rest)
    if has(COMES_OUR_WAY, asking) and not has(IS_THERE, rest):
        return [], rest.replace("¶", ";")
    if not has(r"\w", asking) or has(FROM_TO, rest):
        return named, rest
    telling = scenes_in(rest)
    kept = []
    for name, mark in zip(named, re.finditer("¶", rest), strict=True):
        is_told = any(mark.start() in clause for clause in telling)
        if is_told and _is_by_the_way(rest[: mark.end()], rest, asking):
            rest = f"{rest[: mark.start()]};{rest[mark.end() :]}"
        else:
            kept.append(name)
    return kept, rest


def _is_by_the_way(so_far: str, rest: str, asking: str) -> bool:
    """Whether the question has no use for the place at the end of `so_far`."""
    if has(f"(?:{phrases.LIVES}|{phrases.NAMES})$", so_far):
        return False
    compares = "◊" not in asking and has(
        rf"\b(?:{forms.COMPARATIVE}|which|both)\b|{phrases.HOME_TOO}", asking
    )
    names_its_own = "¶" in re.sub(phrases.NOT_THIS_PLACE, "", asking, flags=re.IGNORECASE)
    if names_its_own or has(r"\b(?:that|it) ¤\W*$", asking):  # "off to Japan, is Tokyo cold?"
        return not compares
    if has(r"\bhere\b", asking) and not compares:
        return not has(f"{IS_THERE}$", so_far)
    is_someone_elses = has(r"^\W*(?:my \w+|its?\b)(?!.*\b(?:i|we|to|has)\b)", so_far)
    if is_someone_elses and has(r"\b(?:are|will|do) we (?:be )?get", asking):
        return True
    if has(A_RELATIVE_LIVES, so_far) and has(FOR_MYSELF, asking) and not has(JOINS_THEM, rest):
        return True
    is_origin = has(r"\w from (?:[¶;] and )?¶$", so_far) and not has(f"{SETS_OUT}$", so_far)
    points_away = has(f"{Cue.THERE.value}|{POINTS_AWAY}", asking) and not has(GOES_THERE, rest)
    return is_origin and not (points_away or compares)


def _with_own_places(named: list[str], rest: str) -> list[str]:
    """Add the places that go by no name of their own: "here", "at work"."""
    rest = re.sub(r"(?i)\b(?:i'?m|i am|be) at \w+(?= §|,)", "", rest)  # "I'm at work till 5"
    question = rest.rpartition(END_OF_STORY)[2]
    if not named and (label := re.search(phrases.AT_LABEL, question, re.IGNORECASE)):
        return [label[1].lower()]
    rest = re.sub(phrases.OUT_OF_DOORS, "", rest, flags=re.IGNORECASE)
    return ["", *named] if has(phrases.HOME_TOO if named else phrases.HOME, rest) else named
