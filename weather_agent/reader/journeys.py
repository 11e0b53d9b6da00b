"""Questions about the way from one place to another. Marks stand for places (¶) and times (§)."""

import re
from typing import NamedTuple

from weather_agent.reader.phrases import has
from weather_agent.reader.subjects import WEATHER_WORDS
from weather_agent.weather.journey import Travel

WAYS: dict[Travel, str] = {
    "car": r"\b(?:driv\w+|drove|car|road ?trip|motorbike|motorcycle|truck|lorry|van|coach)\b",
    "bike": r"\b(?:(?:bi)?cycl\w+|bik(?:e|es|ing)|rid(?:e|es|ing)|pedal\w*)\b",
    "foot": r"\b(?:walk\w*|hik(?:e|es|ing)|run(?:ning)?|foot|trek\w*)\b",
}
FROM_TO = (  # "going home to ¶" says where home is
    r"(?:¶|(?<!ing )(?<!go )(?<!back )\bhome|\bfrom here),?(?: §,?)?(?: via ¶,?)? (?:to|->|→) "
    r"(?:the )?¶|\bto ¶(?: §)? from ¶"
)
ON_THE_WAY = (
    r"\b(?:(?:on|along|for|during) (?:the|my|our) (?:way|route|drive|ride|road|journey)|en route)\b"
)
# In these, "¶ to ¶" is no journey over the ground.
NOT_BY_ROAD = (
    r"\b(?:fl(?:y|ying|ies|ight|ights)|plane|trains?|ferry|sail\w*|mov(?:e|ed|ing)|compar\w+"
    r"|chang\w+|switch\w*|prefer\w*|next|close|similar) (?:\w+ ){0,3}(?:§,? )?(?:¶|home)"
    r"|\bby (?:air|plane|train|ferry|boat)\b|¶ (?:flight|train|ferry)\b"
)
VIA = ("via", "through", "in", "at")  # "stopping in ¶"
COMES_BACK = r"\b(?:back|return\w*|home) (?:\w+ )?§"
ARRIVES = r"\b(?:arriv\w+|(?:get|be)\w* (?:there|in)|there by|due in|eta)\b"
LEAVES = r"\b(?:leav\w+|depart\w*|set\w* (?:off|out)) §"
A_DAILY_TRIP = r"\b(?:the|my) (?:walk|ride|drive) (?:home|back|in|to)\b"
# A journey accounts for these words.
WORDS = [*WAYS.values(), ON_THE_WAY, COMES_BACK, ARRIVES]
WORDS += [r"\b(?:leav\w+|depart\w*|set\w* (?:off|out)|start\w*|route|journey|roads?|stop\w*)\b"]
# One of these must stand beside "¶ to ¶", which may also be the title of a book.
SHOWS_TRAVEL = "|".join(
    [
        *WORDS,
        WEATHER_WORDS[4:],
        r"§|\b(?:from|via|going|trip|travel\w*)\b"
        r"|^\W*¶",
    ]
)


class Journey(NamedTuple):
    by: Travel = "car"
    comes_back: bool = False  # its last time is that of the way back
    arrives: bool = False  # its last time is that of the arrival


def way_in(text: str) -> Travel | None:
    return next((way for way, words in WAYS.items() if has(words, text)), None)


def journey_in(rest: str, places: list[str]) -> tuple[Journey | None, list[str]]:
    """The journey, if the text is about one, and its places in the order of travel."""
    named = [place for place in places if place]
    from_home = len(named) == 1 and has(r"\bto ¶", rest) and has(f"{ON_THE_WAY}|{FROM_TO}", rest)
    is_journey = from_home or (len(named) > 1 and has(FROM_TO, rest))
    is_journey = is_journey and has(SHOWS_TRAVEL, rest)
    if not is_journey or has(NOT_BY_ROAD, rest) or rest.count("¶") != len(named):
        return None, places
    journey = Journey(way_in(rest) or "car", has(COMES_BACK, rest), has(ARRIVES, rest))
    leads = [re.split(r"\W+", f" {before}".lower().rstrip())[-1] for before in rest.split("¶")]
    stops = [
        (_rank(lead, n), name) for n, (lead, name) in enumerate(zip(leads, named, strict=False))
    ]
    ordered = [name for _, name in sorted(stops, key=lambda stop: stop[0])]
    return journey, ["", *ordered] if from_home else ordered


def _rank(lead: str, position: int) -> int:
    """By the word before it, a place is the start (0), on the way (1) or the end (2)."""
    if lead == "from" or not (position or lead in ("to", *VIA)):
        return 0
    return 1 if lead in VIA else 2
