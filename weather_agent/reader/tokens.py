"""A question as words, each sorted by whether it could be part of a name.

Coordinates, addresses and codes are "literals": the rules for words and times would take them
apart. Each is lifted out of the question first, and one private-use character stands in for it.
"""

import re
from dataclasses import dataclass

from weather_agent.period.words import NUMBER_WORDS
from weather_agent.places.coordinates import find_coordinates
from weather_agent.places.gazetteer import town_names
from weather_agent.reader.clauses import END_OF_STORY
from weather_agent.reader.subjects import WEATHER_WORDS
from weather_agent.reader.vocabulary import FRAME, GEOGRAPHY, is_everyday, words

STAND_IN = "[\ue000-\ue00f]"
FIRST_STAND_IN, MAX_LITERALS = 0xE000, 16

# Where a place may stand: after a preposition, or first.
LEAD = r"(?:(?<=\b[Ii]n )|(?<=\b[Aa]t )|(?<=\b[Ff]or )|(?<=\bnear )|(?<=\babout )|^)"
ROAD = r"(?i:street|st|road|rd|avenue|ave|boulevard|blvd|lane|drive|way|square|place|terrace)\b\.?"
NAME = r"[A-ZÀ-Þ][\w'.-]*"
LITERALS = (
    r"\b[^\W\d]+(?:\+[^\W\d]+)+",  # Salt+Lake+City
    r"(?<![\w-])(?:\d{5}-\d{3,4}|\d{3}-\d{4}|\d{4}-\d{3}"
    r"|\d\d-\d{3}(?! ?[a-z%]{1,3}\b))(?![\w-])",  # 530-0001
    r"(?i)\b(?!b4)[a-z]{1,2}\d\d? \d(?:st|nd|rd|th)\b",  # BS8 1TH, which holds no date
    r"(?<!\w)['’][st]-\w+",  # 's-Hertogenbosch
    rf"{LEAD}\d{{4}}(?=, ?(?:[A-Z]{{2}}\b|[A-Z][a-z]+(?<!day)\b(?! (?:it|i|there"
    r"|the)\b)))",  # 2000, AU
    rf"{LEAD}(?<!\bat )(?!19|20)\d{{4}}\b(?![-/.:]\d| ?h)",  # in 9490; not in 1995, or at 0730
    r"(?<=\bin )(?:19|20)\d\d(?= (?:to(?:day|night|morrow)|now|this|next)\b)",  # in 2000 tomorrow
    rf"{LEAD}\d{{1,5}}[a-z]? (?!(?i:[ap]m|o'clock|on|in|at|and|or|to|the|my"
    rf"|this)\b)(?:[\w']+ ){{1,3}}{ROAD}",  # 10 Downing Street
    rf"{LEAD}(?:{NAME} )?(?i:[\w-]+(?:strasse|straße|gasse|weg|platz|allee|straat|laan|gatan|vej"
    rf"|veien)) \d{{1,4}}[a-z]?\b",  # Landstrasse 60
    rf"{LEAD}(?i:rue|via|calle|avenida"
    rf"|rua) (?:[^\W\d]+ ){{1,4}}\d{{1,4}}(?=,)",  # Via Roma 12, Turin
    r"(?:(?<=\bat )|(?<=\bin )|(?<=\bnear ))(?!AQI|BBQ|MPH|KPH"
    r"|NYE)[A-Z]{3}\b(?! [A-Z]{2})",  # at SAT
)

POSTCODE = (  # "SW19" is one, but not "PM10" or "at5"
    r"\b\d{5,6}\b|\b[a-z]{1,2}\d[a-z\d]? ?\d[a-z][a-z\d]\b"
    r"|\b(?![ap]m|[cns]o|uv|at|by|in|on|to|of|gr|km)[a-z]{2}\d\d?\b(?![.:]\d)"
)
CODE = f"{STAND_IN}|{POSTCODE}"
LETTERS = (
    r"(?:[^\W_]|[\u0300-\u036f\u0591-\u065f\u0900-\u109f])+"  # with the vowel signs of any script
)
TOKEN = (
    rf"(?i)(?P<code>{CODE})|\b(?:ste?|ft|mt|pt)\.|(?:[a-z]\.){{2,}}|{LETTERS}(?:['-]{LETTERS})*|\S"
)

LOCATIVES = words("in at near around for of about to from over across by on outside")
STATE_WORDS = words("me or in on oh hi id")  # codes of states that are words too
PARTICLES = words("of on upon the under by am do")
HAS_PARTICLE = words("""
isle bay gulf lake cape port republic district city town state country south north east west stoke
""")


@dataclass
class Token:
    text: str
    start: int
    end: int
    kind: str  # "mark", "frame", "weather", "everyday", "unknown" or "name"
    capital: bool  # it has a capital, though it opens no sentence and other words have none

    @property
    def word(self) -> str:
        return re.sub(r"'(?:s|ll|d|re|ve|m)$|'(?=t$)", "", self.text.lower())

    @property
    def nameable(self) -> bool:
        return self.kind in ("everyday", "unknown", "name")


NOTHING = Token("", 0, 0, "mark", False)


def take_literals(text: str) -> tuple[list[str], str]:
    """The literals, and the text with a stand-in for each."""
    literals: list[str] = []

    def with_stand_in(start: int, end: int) -> str:
        literal = text[start:end]
        is_name = literal[0].isalpha() and ":" not in literal
        literals.append(literal.replace("+", " ") if is_name else literal)
        return f"{text[:start]}{chr(FIRST_STAND_IN + len(literals) - 1)}{text[end:]}"

    text = re.sub(STAND_IN, " ", text)
    while len(literals) < MAX_LITERALS and (span := find_coordinates(text)):
        text = with_stand_in(*span)
    for pattern in LITERALS:
        while len(literals) < MAX_LITERALS and (match := re.search(pattern, text)):
            text = with_stand_in(*match.span())
    return literals, text


def restored(text: str, literals: list[str]) -> str:
    return re.sub(STAND_IN, lambda match: literals[ord(match[0]) - FIRST_STAND_IN], text)


def tokens_of(text: str) -> list[Token]:
    weather = {i for match in re.finditer(WEATHER_WORDS, text) for i in range(*match.span())}
    mixed = not (text.isupper() or (text.istitle() and text.count(" ") > 3))
    tokens: list[Token] = []
    for match in re.finditer(TOKEN, text):
        opens = (not tokens or tokens[-1].text in f".?!{END_OF_STORY}") and (
            len(match[0]) < 5 or match[0].lower() not in town_names()
        )
        token = Token(match[0], *match.span(), "", mixed and not opens and match[0][0].isupper())
        in_weather = match.start() in weather and match.start() + len(token.word) - 1 in weather
        token.kind = "name" if match["code"] else "weather" if in_weather else _kind(token.word)
        is_shouted = token.text.isupper() and (token.kind == "everyday" or len(token.word) > 2)
        token.capital &= token.kind == "unknown" or not is_shouted  # "BBQ", "will it SNOW"
        tokens.append(token)
    padded = [NOTHING, NOTHING, *tokens, NOTHING]
    for i, token in enumerate(tokens):
        if not token.nameable and _is_part_of_name(*padded[i : i + 4]):
            token.kind = "name"
    return tokens


def _kind(word: str) -> str:
    if not word[0].isalpha():
        return "mark"
    if word in FRAME or len(word) == 1:
        return "frame"
    return "everyday" if is_everyday(word) or word in NUMBER_WORDS else "unknown"


def _is_part_of_name(earlier: Token, left: Token, token: Token, right: Token) -> bool:
    """Whether a word that usually means something else is in a name: "Hot Springs", "Salem, OR"."""
    word = token.word
    placed = left.word in ("in", "at", "near", "for", "about", "of", "to", "around")
    if token.kind == "mark" or re.match("weather|forecast|temp|humidity|i$", word):
        return False
    if word == "the" and left.kind == "name":
        return left.word in PARTICLES
    if word in PARTICLES and left.text != ",":
        both_capital = left.text[:1].isupper() and left.nameable and right.capital
        joins = left.word in HAS_PARTICLE or word == "upon" or (both_capital and word != "the")
        return joins and (right.nameable or right.word == "the") and left.nameable
    if word == "ac" and left.text != ",":  # air conditioning
        return False
    if len(word) == 2 and token.text.isupper() and (token.capital or left.text == ","):
        return placed or left.nameable or (left.text == "," and earlier.nameable) or word == "us"
    ends_name = right.kind == "mark" or right.word in ("weather", "forecast")
    if (
        word in STATE_WORDS
        and ends_name
        and (earlier if left.text == "," else left).kind == "unknown"
    ):
        return left.text == "," or right.kind != "mark"  # "portland, me"
    if word in ("us", "great"):
        return left.word == "the" if word == "us" else right.capital and token.text.istitle()
    if token.capital:
        beside = (left.capital and left.nameable) or (right.capital and right.nameable)
        is_listed = left.word in ("and", "or", "vs") and earlier.kind == "unknown"  # "Lyon or Nice"
        follows = left.word == "in" or ((placed or is_listed) and token.kind == "weather")
        return word not in LOCATIVES and word != "the" and (beside or follows)
    if token.kind != "weather":
        return (left.word, word) == ("cape", "may")
    ends = not right.nameable and right.kind != "weather"
    is_feature = right.word in GEOGRAPHY and right.kind != "weather"  # not the point of "dew point"
    opens_name = is_feature and (placed or token.text.istitle())
    return opens_name or (word == "nice" and left.word in ("in", "for") and ends)
