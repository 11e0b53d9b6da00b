"""People's names, known by their part in the sentence: nearly every first name is a town's too."""

import re
from collections.abc import Callable

from weather_agent.basics.text import folded
from weather_agent.period.finder import find_times
from weather_agent.places.dictionary import is_name
from weather_agent.reader.phrases import has
from weather_agent.reader.subjects import WEATHER_WORDS
from weather_agent.reader.unread import Unread, dropped
from weather_agent.reader.vocabulary import FRAME, is_city, is_everyday, is_region

NAMES = r"(?P<names>(?-i:[A-Z][a-z]+(?: and [A-Z][a-z]+)*))\b(?!'| (?-i:[A-Z]))"
OPENS_A_CLAUSE = r"(?:^|(?<=[,.?!] )|(?<=\bso )|(?<=\band )|(?<=\bbut )|(?<=\bour ))"
TITLES = r"Mum|Mom|Mama|Dad|Papa|Nan|Nana|Gran|Grand(?:ma|pa|ad)|[Aa]unt(?:ie|y)?|[Uu]ncle|Mrs?|Dr"
KIN = (
    r"\b(?:(?:boy|girl)?friend|(?:flat|room|house)?mate|(?:grand)?(?:son|daughter|mother|father)"
    r"|wife|husband|partner|sister|brother|cousin|niece|nephew|boss|colleague|neighbou?r|dog|cat"
    r"|puppy|baby|toddler|bloke|guy)\b"
)
OPINES = (
    r"(?:says|said|wants|thinks|reckons|likes|loves|hates|swears|insists|talked|asked|told|lives"
    r"|suggested|turns \d|and (?:i|me) (?:are|have|were|want)\b)"
)
# Beside these, even the name of a great city is a person's: "my son Austin".
SURE_ROLES = (
    rf"\b(?:(?:my|our|his|her|their|a) (?:\w+ )?{KIN}(?: called| named)?|me and) {NAMES}",
    rf"{OPENS_A_CLAUSE}{NAMES}(?= {OPINES})",
    rf"\b(?-i:{TITLES})\.? (?P<names>(?-i:[A-Z][a-z]+))(?:'s)?",
)
ROLES = (
    rf"\b(?:will|does|should|would|can) {NAMES}(?= (?:need|wear|bring|take|play|walk|cycle|ride"
    r"|swim|sleep|be (?:ok|warm enough|too \w+) in))",
    rf"\b(?:pick|drop|tak|bring|dress|collect|meet|fetch)\w* {NAMES}(?= (?:up|off|from|to|at)\b)",
    rf"\b(?:text|remind) {NAMES}",
    rf"{OPENS_A_CLAUSE}{NAMES}(?= (?:(?:is|are) (?:in(?= (?-i:[A-Z]))|coming|visiting|playing"
    r"|flying|getting married)"
    r"|needs|plays|has (?:his|her|school|\w*ball|soccer|cricket|practice))\b)",
)
# These are said of a town now and then, so the answer owns up to having passed the name over.
LIKELY_ROLES = rf"\b(?:seeing|to see|to get|enough for|too \w+ for) {NAMES}(?! (?:or|vs)\b)"
COMPANY = rf"\bwith {NAMES}"
COMPARES = r"\b(?:compar\w+|same|contrast|swap|replace|start|go|going|stick|up)(?: \w+)? with\b"
TITLE_ALONE = rf"(?<=for )(?:{TITLES})\b(?! [A-Z])"


def take_people(text: str) -> tuple[list[Unread], str]:
    """The names that are only likely to be people's, and the text with "my friend" for each."""
    text = re.sub(TITLE_ALONE, "my friend", text)
    for role in SURE_ROLES:
        text = _unnamed(role, text, _is_a_name)
    for role in ROLES:
        text = _unnamed(role, text, _may_be_a_person)
    if not has(COMPARES, text):
        text = _unnamed(COMPANY, text, lambda name: _may_be_a_person(name) and is_name(name))
    rest = _unnamed(LIKELY_ROLES, text, _may_be_a_person)
    return [each._replace(doubt="stray") for each in dropped(text, rest)], rest


def _unnamed(role: str, text: str, is_a_person: Callable[[str], bool]) -> str:
    def unnamed(match: re.Match[str]) -> str:
        if not all(map(is_a_person, re.findall("[A-Z][a-z]+", match["names"]))):
            return match[0]
        lead = text[match.start() : match.start("names")]
        if has(KIN, lead):
            return lead.strip()
        return "my friend" if re.match(TITLES, lead) else f"{lead}my friend"

    return re.sub(role, unnamed, text, flags=re.IGNORECASE)


def _may_be_a_person(name: str) -> bool:
    return _is_a_name(name) and not (is_city(folded(name)) or is_region(name))


def _is_a_name(name: str) -> bool:
    word = folded(name)
    is_word = word in FRAME or is_everyday(word) or re.fullmatch(WEATHER_WORDS, word)
    return not (is_word or find_times(f"on {name}"))
