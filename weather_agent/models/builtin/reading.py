"""One question, understood on its own: what it asks, where, when, and what it says to remember."""

import re
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import lru_cache
from typing import Literal

from weather_agent.models.builtin import places, times
from weather_agent.models.builtin.topics import find_topics, take_units
from weather_agent.models.builtin.vocabulary import EVERYDAY, FOREIGN, FRAME
from weather_agent.models.builtin.wishes import Wish, take_wish
from weather_agent.weather.values import plain
from weather_agent.weather.wording import Topic

MAX_CHARACTERS = 500

# "weather" asks by itself. A "fragment", such as "and Sunday?", needs an earlier question.
Kind = Literal["weather", "fragment", "statement", "hello", "thanks", "too long", "other"]

OFTEN_MISSPELT = "weather forecast temperature humidity precipitation umbrella tomorrow"
OTHER_REQUEST = (
    r"^\W*(?:(?:please|can you|could you|lets|let's|i(?: want| need| would like|'d like) to) )*"
    r"(?:play|add|put|book|reserve|rate|listen|hear|watch|buy|order|call|write|translate|define"
    r"|explain|remind|set|who|why)\b"
    r"|\b(?:playlists?|songs?|albums?|tracks?|music|movies?|films?|cinemas?|theat(?:re|er)s?|novel"
    r"|saga|soundtrack|trailer|restaurants?|table|reservation|recipe|tv|video|called|titled"
    r"|out of \d|stars?(?! ?gaz)(?<!the stars)|points|jokes?|poem|stock|price)\b"
)
QUESTION = (
    r"(?:^|[.,?!] |\b(?:and|so|but) )\W*(?:what|how|when|which|will|is|are|was|were|do|does|did"
    r"|should|can|could|would|shall|am|has|any)(?:'?s)?\b|\?|\bi need (?:an? |my )"
    r"|\b(?:tell|check|show|find out|let me know|to know)\b"
)
FOLLOW_UP = r"\b(?:about|check|try|look|search|instead|also|same|meant?|and|then|compare)\b"
GREETING = r"\bgood (?:morning|afternoon|evening)\b(?! (?:for|to)\b)|^\W*(?:hi|hello|hey)\b"
FAREWELL = (
    r"\b(?:(?:good ?)?bye|good night|see you|take care|thanks?(?: you)?(?: \w+){0,2} for"
    r"|that(?:'?s| is| will be|'ll be| was| would be| should be) (?:all|it|everything|enough)"
    r"|all i (?:need|want)\w*|have an? \w+ (?:day|night|evening|weekend|one)|nothing (?:else|more))\b"
)
THANKS = (
    r"\b(?:thanks?|thx|cheers|ta|appreciated?|ok(?:ay)?|alright|great|good|fine|perfect|cool|nice"
    r"|awesome|excellent|sure|got it|i see|no|nope|yes|never ?mind)\b"
)
HOME = (
    r"\b(?:here|outside|out there|(?:at|back|for|about) home|home ?town|locally|local|nearby"
    r"|(?:near|around|by) (?:me|us)|where (?:i|we) (?:am|are|live)|in town|(?:my|our|this|current) "
    r"(?:current )?(?:area|city|town|location|place|position|spot|house|home|neighbou?rhood))\b"
)
LABELS = r"work|office|school|college|university|gym|cabin|cottage|allotment|farm|club"
AT_LABEL = rf"\b(?:at|near|about|weather for) (?:my |the |our )?({LABELS})\b"
SOMEWHERE = (
    r"\b(?:(?:at|in|on|near|by) (?:the|my|our|his|her|their) (?:[\w']+ )?"
    r"(?:beach|coast|lake|mountains?|hills|park|airport|stadium|zoo|island|slopes|resort|hotel"
    r"|destination|capital|north|south|east|west)|(?:at|in|near) (?:my|our) \w+'s"
    r"|where (?:my|our|he|she|they)|(?:another|different|other) (?:city|town|place))\b"
)
# The name to remember the place under, and the words that state it.
LIVES = (
    r"\b(?:(?:i|we)(?: now| currently)? (?:live|reside)|(?:i'?m|i am|we'?re|we are) (?:based|living)"
    r"|(?:i|we)(?:'ve| have)?(?: just)? moved|home(?: ?town| city| location)?(?: is| to| as|:))"
    r"(?: now)?(?: (?:in|at|near|to))?(?: the)? ¶|¶ (?:is|as) (?:my |our )?home"
)
NAMES = (
    rf"\b(?:i (work)|(?:my|our) ({LABELS})(?:place)? (?:is|to|as))(?: (?:in|at|near))?(?: the)? ¶"
    rf"|¶ as (?:my )?({LABELS})"
)
LASTING = r"\b(?:from now on|always|default|prefer|in future|going forward|switch|change|set|use)\b"


@dataclass(frozen=True)
class Reading:
    kind: Kind
    places: list[str] = field(default_factory=list)  # "" is home; none at all, as before
    times: list[str] = field(default_factory=list)
    topics: list[Topic] = field(default_factory=list)
    units: str = ""
    wish: Wish | None = None
    memories: dict[str, str] = field(default_factory=dict)
    paired: bool = False  # each place has its own time
    past: bool = False  # asked in the past tense
    corrects: bool = False  # "no, Missouri"
    unclear: bool = False  # a place is meant, such as "the beach", that has no name here
    bare: bool = False  # nothing but places and times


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
    if _is_foreign(text, asked_where):
        return Reading("other")

    # Each step takes its own words out, and leaves a mark.
    units, rest = take_units(re.sub(GREETING, ";", text, flags=re.I))
    wish, rest = take_wish(rest)
    when, rest = times.take_times(re.sub(FAREWELL, ";", rest, flags=re.I))
    rest = re.sub(r"(?i)\b(?:before|after) (?:dark|sunset|dusk)\b", ";", rest)
    where, rest = places.take_places(rest, asked_where)
    topics, certain = find_topics(rest)
    memories = _memories(rest, where, units if not (topics or when) else "", text)

    unclear = not where and wish is None and _has(SOMEWHERE, rest)
    if not where and (label := re.search(AT_LABEL, rest, re.I)):
        where = [label[1].lower()]
    elif _has(HOME, rest) and (not where or _has(r"(?:here|home) (?:and|or|than)|than here", rest)):
        where = ["", *where]
    strange = [t for t in places.tokens_of(rest) if t.nameable]
    implied = times.implied_time(text)
    return Reading(
        _kind(text, rest, topics, certain or wish is not None, memories, len(strange), asked_where),
        where,
        when or ([implied] if implied else []),
        topics,
        units,
        wish,
        memories,
        paired=bool(re.fullmatch("(?:¶§){2,}|(?:§¶){2,}", re.sub("[^¶§]", "", rest))),
        past=_has(r"\b(?:was|were|did|been|gotten|fell|fallen)\b(?! \w+ing)", rest),
        corrects=_has(r"^\W*(?:no|nope|not that|sorry)\b|\bi meant?\b|\bthe one in\b", text),
        unclear=unclear,
        bare=not re.search(r"\w", re.sub(r"(?i)\b(?:in|for|please|now)\b", "", rest))
        and (bool(when) or not text.islower()),
    )


def _kind(
    text: str,
    rest: str,
    topics: list[Topic],
    certain: bool,
    memories: dict[str, str],
    strange_words: int,
    asked_where: bool,
) -> Kind:
    """`rest` is `text` with marks for its places (¶), times (§) and units (¤)."""
    asks = _has(QUESTION, text)
    if memories and not (certain or "§" in rest or (topics and asks)):
        return "statement"
    if _has(OTHER_REQUEST, text) and not _has(r"\b(?:weather|forecast|temperature)\b", rest):
        keeps = _has(r"\b(?:will|is) it\b|\bshould i\b|\bdo i need\b", rest) and topics
        if not keeps and not (asked_where and "¶" in rest):
            return "other"
    if _has(FAREWELL, text) and "¶" not in rest and not asks:
        return "thanks"
    if certain or (topics and (asks or _has(r"[¶§]|\bit(?:'?s)? .*\bout", rest))):
        return "weather"
    if _has(r"[¶§¤]", rest) or _has(
        f"{AT_LABEL}|{HOME}|^\\W*(?:and |about |right )*now\\W*$", rest
    ):
        fits = not strange_words or asked_where or _has(f"{FOLLOW_UP}|{AT_LABEL}|{HOME}", rest)
        return "fragment" if fits else "other"
    if _has(THANKS, text) and not asks:
        return "thanks"
    return "hello" if _has(GREETING, text) and not strange_words else "other"


def _memories(rest: str, where: list[str], units: str, text: str) -> dict[str, str]:
    memories = {}
    for match in re.finditer(f"{LIVES}|{NAMES}", rest, re.I):
        if _has(r"\b(?:if|where|not|don't|used to) $", rest[: match.start()]):
            continue
        name = next(filter(None, match.groups()), "home").lower()
        memories[name] = where[rest.count(places.MARK, 0, match.end()) - 1]
    always = _has(r"from now on|always|by default", text) and take_units(text)[0]
    if always or (units and _has(LASTING, text)):
        memories["units"] = always or units
    return memories


def _is_foreign(text: str, asked_where: bool) -> bool:
    found = re.findall(r"[^\W\d_]+", text.lower())
    english = sum(word in FRAME or word in EVERYDAY for word in found if len(word) > 2)
    foreign = sum(word in FOREIGN for word in found)
    other_script = any(ord(word[0]) > 0x2FF for word in found)
    if other_script and not (english or find_topics(text)[1]):
        return not (asked_where and len(text) <= 12 and "？" not in text)
    return foreign > english


def _respelt(match: re.Match[str]) -> str:
    word = match[0].lower()
    likely = [right for right in OFTEN_MISSPELT.split() if right[0] == word[0]]
    likely = [right for right in likely if abs(len(right) - len(word)) <= 2]
    if not likely or word in FRAME or word.startswith((*likely, "temperate")):
        return match[0]
    return next(iter(get_close_matches(word, likely, 1, 0.82)), match[0])


def _has(pattern: str, text: str) -> bool:
    return bool(re.search(pattern, text, re.IGNORECASE))
