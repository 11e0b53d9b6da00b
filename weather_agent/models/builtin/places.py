"""Finding the places in a question whose times and units have been taken out.

There is no gazetteer here. A name is a run of words that the reader does not know, or that have
capitals, standing where a place could stand.
"""

import re
from dataclasses import dataclass
from itertools import groupby

from weather_agent.models.builtin.topics import WEATHER_WORDS
from weather_agent.models.builtin.vocabulary import (
    EVERYDAY,
    FRAME,
    GEOGRAPHY,
    NAME_STARTS,
    NOT_PLACES,
    is_region,
    regions,
    words,
)
from weather_agent.weather.period.spelling import NUMBER_WORDS

MARK = "¶"  # stands where a place was taken out
MAX_WORDS = 8

CODE = r"-?\d{1,2}\.\d+ ?, ?-?\d{1,3}\.\d+|\b\d{5}(?:-\d{4})?\b|\b[a-z]{1,2}\d[a-z\d]? ?\d[a-z][a-z\d]\b"
TOKEN = rf"(?i)(?P<code>{CODE})|\b(?:st|ft|mt)\.|(?:[a-z]\.){{2,}}|[^\W_]+(?:['-][^\W_]+)*|\S"

LOCATIVES = words("in at near around for of about to from over across by on outside")
# After these a word is a thing or a deed: "my galoshes", "I commute", "too parky".
NO_PLACE_AFTER = words("""
a an my our your his her their some any no this that these those every another i we you they he she
wear wearing bring take pack carry use need put very too so be get getting feel go how more much
really quite pretty not with without what which still
""")
NO_PLACE_AFTER_PAIR = (
    r"(?:chances?|risk|kind|type|sort|amount|lots?|pair|possibility|probability|threat|signs?|¤) of"
    r"|(?:it going|supposed|able|needs?|want|have|expected|time|day|enough|safe|ok|likely|like) to"
    r"|(?:prepared?|ready|good|enough|ok|okay|day|time|suitable) for|(?:will|would|did|does) it"
)
NOT_A_NAME_ENDING = r".{3,}(?<!j)(?<!q)(?:ing|ed|ly|tions?|ness|ments?|able|ful|ous|ive|ities)"
PARTICLES = words("of on upon the under by")
HAS_PARTICLE = words("isle bay gulf cape port republic district city south north east west stoke")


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
    mixed = bool(re.search(r"\b[a-z]{2}", text))
    tokens: list[Token] = []
    for match in re.finditer(TOKEN, text):
        opens = not tokens or tokens[-1].text in ".?!"
        token = Token(match[0], *match.span(), "", mixed and not opens and match[0][0].isupper())
        in_weather = match.start() in weather and match.start() + len(token.word) - 1 in weather
        token.kind = "name" if match["code"] else "weather" if in_weather else _kind(token.word)
        tokens.append(token)
    return tokens


def _kind(word: str) -> str:
    if not word[0].isalpha():
        return "mark"
    if word in FRAME or len(word) == 1:
        return "frame"
    forms = {word, word.removesuffix("s")}
    known = any(forms & set_ for set_ in (EVERYDAY, GEOGRAPHY, NAME_STARTS))
    return "everyday" if known or word in NUMBER_WORDS else "unknown"


def take_places(text: str, expected: bool = False) -> tuple[list[str], str]:
    """The places named, and the text with a mark for each. `expected`: we have just asked where."""
    tokens = tokens_of(text)
    padded = [NOTHING, NOTHING, *tokens, NOTHING, NOTHING]
    for i, token in enumerate(tokens):
        if not token.nameable and _is_part_of_name(*padded[i : i + 5]):
            token.kind = "name"

    spans: list[tuple[int, int]] = []
    for nameable, group in groupby(enumerate(tokens), lambda pair: pair[1].nameable):
        indexes = [i for i, _ in group]
        run = _trimmed([tokens[i] for i in indexes]) if nameable else []
        before = [t.word for t in tokens[: indexes[-1]] if run and t.start < run[0].start]
        after_place = bool(spans and run) and text[spans[-1][1] : run[0].start].strip() == ","
        if run and len(run) <= MAX_WORDS and _is_place(run, before, expected or after_place):
            spans.append((run[0].start, run[-1].end))

    places = _grouped(text, spans)
    for _, start, end in reversed(places):
        text = f"{text[:start]}{MARK}{text[end:]}"
    return [name for name, _, _ in places], text


def _is_part_of_name(earlier: Token, left: Token, token: Token, right: Token, later: Token) -> bool:
    """For a word that usually means something else: "Hot Springs", "Nice", "Portland, OR"."""
    word = token.word
    placed = left.word in ("in", "at", "near", "for", "about", "of", "to", "around")
    if token.kind == "mark" or re.match("weather|forecast|temp|humidity|i$", word):
        return False
    if word in PARTICLES:
        both_capital = left.text[:1].isupper() and left.nameable and right.capital
        joins = left.word in HAS_PARTICLE or word == "upon" or (both_capital and word != "the")
        return joins and (right.nameable or right.word == "the") and left.nameable
    if len(word) == 2 and (token.text.isupper() and token.capital):
        return placed or left.nameable or (left.text == "," and earlier.nameable) or word == "us"
    if word == "us":
        return left.word == "the"
    if token.capital:
        beside = (left.capital and left.nameable) or (right.capital and right.nameable)
        return word not in LOCATIVES and (beside or (placed and token.kind == "weather"))
    if token.kind != "weather":
        return False
    ends = not right.nameable and right.kind != "weather"
    opens_name = right.word in GEOGRAPHY and (placed or token.text.istitle())
    return opens_name or (word == "nice" and left.word in ("in", "for") and ends)


def _trimmed(run: list[Token]) -> list[Token]:
    """Without the everyday words at its ends: "sunny downtown Leeds roads" is "downtown Leeds"."""
    core = [i for i, t in enumerate(run) if t.capital or t.kind == "name"]
    if not core:
        core = [i for i, t in enumerate(run) if t.kind == "unknown"]
    if not core:
        return run
    first, last = core[0], core[-1]
    while first and (_goes_before(run[first - 1]) or (first == 1 and run[0].text.istitle())):
        first -= 1
    while run[last + 1 :] and _goes_after(run[last + 1]) and "'s" not in run[last].text:
        last += 1
    return run[first : last + 1]


def _goes_before(token: Token) -> bool:
    named = token.word in NAME_STARTS | GEOGRAPHY - {"downtown", "area", "country", "town"}
    return named or (token.kind == "unknown" and not re.fullmatch(NOT_A_NAME_ENDING, token.word))


def _goes_after(token: Token) -> bool:
    return _goes_before(token) or token.word in ("town", "worth", "man", "front", "side")


def _is_place(run: list[Token], before: list[str], expected: bool) -> bool:
    name = " ".join(token.word for token in run)
    the = before[-1:] == ["the"]
    *_, earlier, left = ["", "", *before[: len(before) - the]]
    if name in regions() and left not in ("a", "my"):
        return True
    if name in GEOGRAPHY or name in NOT_PLACES or left in ("a", "an", "my", "our", "your"):
        return False
    if any(token.kind == "name" for token in run):
        return True
    unknown = any(token.kind == "unknown" for token in run)
    if any(token.capital for token in run):
        return unknown or left in LOCATIVES or len(run) > 1 or expected
    if not unknown:
        compound = len(run) > 1 and (run[-1].word in GEOGRAPHY or run[0].word in GEOGRAPHY)
        alone = expected and not before
        return (compound and not the) or alone or (left == "in" and not the)
    if left in ("in", "near") or (left in ("at", "around") and not name.endswith("ing")):
        return True
    if not expected and re.fullmatch(NOT_A_NAME_ENDING, name) and not run[0].text.istitle():
        return False
    if re.fullmatch(NO_PLACE_AFTER_PAIR, f"{earlier} {left}") or left in NO_PLACE_AFTER:
        return False
    return not the and left not in EVERYDAY


def _grouped(text: str, spans: list[tuple[int, int]]) -> list[tuple[str, int, int]]:
    """Join "Paris, France" and "Wells in Somerset", but not "Paris, Rome and Oslo"."""
    gaps = [text[a[1] : b[0]].strip().lower() for a, b in zip(spans, spans[1:], strict=False)]
    is_list = any(gap.lstrip(", ") in ("and", "or", "&") for gap in gaps)
    places: list[tuple[str, int, int]] = []
    for gap, (start, end) in zip(["", *gaps], spans, strict=False):
        name = re.sub(r"'s$", "", text[start:end])
        earlier = places[-1][0] if places else ""
        if gap == "and" and re.search(r"\w+$", earlier) and _is_one_country(earlier, name):
            places[-1] = (f"{earlier} and {name}", places[-1][1], end)
        elif gap in ("in", "in the") or (gap == "," and (is_region(name) or not is_list)):
            places[-1] = (f"{earlier}, {name}", places[-1][1], end)
        else:
            places.append((name, start, end))
    return places


def _is_one_country(first: str, second: str) -> bool:
    return f"{first.split()[-1]} and {second}".lower() in regions()
