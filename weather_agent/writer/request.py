"""What a request's own words say: which kind of piece it wants, and of which place and time."""

import re
from datetime import datetime

from weather_agent.period.finder import split_off_time
from weather_agent.places.dictionary import is_ordinary
from weather_agent.writer.presets import PRESETS

LONGEST_SUBJECT = 200
# "Make this tweet better" names a kind, and "why tweets go viral" does not.
NAMES_A_KIND = rf"(?:^\W*|\b(?:an?|this|my) (?:[\w,-]+ ){{0,2}}?)({'|'.join(PRESETS)})(?![\w-])"
# What may stand before a place: "Write a briefing for Leeds", "Now do Paris".
LEAD_IN = (
    r"(?i)^(?:.*\bbriefing\b\W*(?:(?:for|on|about|of) )?|(?:(?:now|and|do|try|for|what about) )+)"
)
# A change opens with one of these verbs, or has one of the small words that a name does not.
A_CHANGE = (
    r"(?i:^(?:add|cover|cut|drop|emphasi[sz]e|focus|include|make|mention|omit|remove|say|skip)\b)"
    r"|(?<!\S)(?:about|it|less|more|only|what)\b|(?<!\bon)(?<!\bin) the "
)


def preset_for(request: str, earlier: str | None, now: datetime) -> str:
    """The kind that is named, or else the `earlier` piece's. "Leeds, Saturday" is a briefing."""
    if named := re.search(NAMES_A_KIND, request.partition(":")[0].lower()):
        return named[1]
    if earlier:
        return earlier
    place, time = place_and_time(request, now)
    no_topic = f"{place}, {time}" == request or not any(
        map(is_ordinary, request.lower().split()[:-1])
    )
    return "briefing" if names_a_subject(request, now) and no_topic else "essay"


def place_and_time(request: str, now: datetime) -> tuple[str, str]:
    """A briefing's request in its two parts, of which either may be empty."""
    if len(request) > LONGEST_SUBJECT:
        return request, ""
    return split_off_time(re.sub(LEAD_IN, "", request), now)


def names_a_subject(request: str, now: datetime) -> bool:
    """Whether it is like "Paris on Sunday", and not like "Mention the wind in the evening"."""
    place, time = place_and_time(request, now)
    if not (place and time) or re.search(A_CHANGE, place):
        return False
    last = place.split()[-1]
    is_a_sentence = place[0].isupper() and last.islower() and is_ordinary(last)  # "Stress frost"
    return not is_a_sentence or f"{place}, {time}" == request
