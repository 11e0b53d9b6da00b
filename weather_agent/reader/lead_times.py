"""How long before the weather a watch is to tell of it: "an hour before", "a day's notice"."""

import re
from datetime import time, timedelta
from typing import NamedTuple

from weather_agent.basics.clock import HOUR
from weather_agent.period.finder import find_times
from weather_agent.period.spelling import respell
from weather_agent.period.words import NUMBER_WORDS

COUNT = rf"(?:\d+(?:\.\d+)?|{'|'.join(NUMBER_WORDS)}|half an?|an? (?:few|couple(?: of)?)|an?|the)"
LENGTH = rf"(?:{COUNT} ?)+(?:min(?:ute)?|h(?:ou)?r|h|day|week)s?"
PART = r"(?:(?:in|on) )?the (?P<part>morning|afternoon|evening|night)"
BEFORE = (
    r"before(?:hand)?|ahead(?: of)?|prior to|in advance(?: of)?|notice(?: of)?|warning of"
    r"|heads[ -]up"
    r"|(?<=morning )of"
)
LEAD_TIME = (
    rf"(?i)\b(?:with )?(?:about |at least )?(?P<length>{LENGTH}|{PART})(?:['’]s?)? (?:{BEFORE})\b"
    r"(?! (?:dark|dusk|dawn|sun(?:set|rise)))"
)


class LeadTime(NamedTuple):
    ahead: timedelta  # the message goes at least this long before the weather starts
    at: time | None = None  # and, with this, at the last such time of day


# A frost at 23:00 is told that same evening, but rain at 19:00 the evening before.
PARTS_BEFORE = {
    "morning": LeadTime(timedelta(), time(7)),
    "afternoon": LeadTime(5 * HOUR, time(13)),
    "evening": LeadTime(3 * HOUR, time(18)),
    "night": LeadTime(2 * HOUR, time(20)),
}


def take_lead_time(words: str) -> tuple[LeadTime | None, str]:
    """The lead time that is asked for, and the words with "when" in its place."""
    match = re.search(LEAD_TIME, words)
    if not match:
        return None, words
    before, after = words[: match.start()], words[match.end() :].lstrip()
    after = re.sub(r"(?i)^(?:when(?:ever)?|if) ", "", after)
    if any(found.start == 0 for found in find_times(after)):  # "the day before Easter" is a date
        return None, words
    rest = f"{before}when {after}" if after else before
    if match["part"]:
        return PARTS_BEFORE[match["part"].lower()], rest
    length = re.fullmatch(r"([\d.]+ )?(minute|hour|day|week)", respell(match["length"]))
    if not length:
        return None, words
    return LeadTime(timedelta(**{f"{length[2]}s": float(length[1] or 1)})), rest
