"""A question as words, each sorted by whether it could be part of a name."""

import re
from dataclasses import dataclass

from weather_agent.period.spelling import NUMBER_WORDS
from weather_agent.reader.literals import STAND_IN
from weather_agent.reader.subjects import WEATHER_WORDS
from weather_agent.reader.vocabulary import (
    EVERYDAY,
    FRAME,
    GEOGRAPHY,
    NAME_STARTS,
    words,
)

CODE = rf"{STAND_IN}|\b\d{{5,6}}\b|\b[a-z]{{1,2}}\d[a-z\d]? ?\d[a-z][a-z\d]\b"  # postcodes too
TOKEN = rf"(?i)(?P<code>{CODE})|\b(?:ste?|ft|mt|pt)\.|(?:[a-z]\.){{2,}}|[^\W_]+(?:['-][^\W_]+)*|\S"

LOCATIVES = words("in at near around for of about to from over across by on outside")
PARTICLES = words("of on upon the under by")
HAS_PARTICLE = words("""
isle bay gulf lake cape port republic district city town state country south north east west stoke
""")


@dataclass
class Token:
    text: str
    start: int
    end: int
    kind: str  # "mark", "frame", "weather", "everyday", "unknown" or "name"
    capital: bool  # one that the writer chose: not the first of a sentence, nor one among many

    @property
    def word(self) -> str:
        return re.sub(r"'(?:s|ll|d|re|ve|m)$|'(?=t$)", "", self.text.lower())

    @property
    def nameable(self) -> bool:
        return self.kind in ("everyday", "unknown", "name")


NOTHING = Token("", 0, 0, "mark", False)


def tokens_of(text: str) -> list[Token]:
    weather = {i for match in re.finditer(WEATHER_WORDS, text) for i in range(*match.span())}
    mixed = not (text.isupper() or (text.istitle() and text.count(" ") > 3))
    tokens: list[Token] = []
    for match in re.finditer(TOKEN, text):
        opens = not tokens or tokens[-1].text in ".?!"
        token = Token(match[0], *match.span(), "", mixed and not opens and match[0][0].isupper())
        in_weather = match.start() in weather and match.start() + len(token.word) - 1 in weather
        token.kind = "name" if match["code"] else "weather" if in_weather else _kind(token.word)
        token.capital &= not (token.kind == "everyday" and token.text.isupper())  # "BBQ"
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
    forms = {word, word.removesuffix("s"), word.removesuffix("es")}
    known = any(forms & set_ for set_ in (EVERYDAY, GEOGRAPHY, NAME_STARTS))
    return "everyday" if known or word in NUMBER_WORDS else "unknown"


def _is_part_of_name(earlier: Token, left: Token, token: Token, right: Token) -> bool:
    """For a word that usually means something else: "Hot Springs", "Nice", "Portland, OR"."""
    word = token.word
    placed = left.word in ("in", "at", "near", "for", "about", "of", "to", "around")
    if token.kind == "mark" or re.match("weather|forecast|temp|humidity|i$", word):
        return False
    if word == "the" and left.kind == "name":
        return left.word in PARTICLES
    if word in PARTICLES:
        both_capital = left.text[:1].isupper() and left.nameable and right.capital
        joins = left.word in HAS_PARTICLE or word == "upon" or (both_capital and word != "the")
        return joins and (right.nameable or right.word == "the") and left.nameable
    if len(word) == 2 and token.text.isupper() and (token.capital or left.text == ","):
        return placed or left.nameable or (left.text == "," and earlier.nameable) or word == "us"
    if word == "us":
        return left.word == "the"
    if token.capital:
        beside = (left.capital and left.nameable) or (right.capital and right.nameable)
        follows = left.word == "in" or (placed and token.kind == "weather")
        return word not in LOCATIVES and word != "the" and (beside or follows)
    if token.kind != "weather":
        return False
    ends = not right.nameable and right.kind != "weather"
    opens_name = right.word in GEOGRAPHY and (placed or token.text.istitle())
    return opens_name or (word == "nice" and left.word in ("in", "for") and ends)
