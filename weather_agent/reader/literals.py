"""Places that the rules for words and times would take apart: coordinates, addresses, codes.

Each is lifted out of the question first, and a private-use character stands in for it.
"""

import re

from weather_agent.places.coordinates import find_coordinates

FIRST = 0xE000
STAND_IN = "[\ue000-\ue00f]"
MOST = 16

# Where a place may stand: after a preposition, or first.
LEAD = r"(?:(?<=\b[Ii]n )|(?<=\b[Aa]t )|(?<=\b[Ff]or )|(?<=\bnear )|(?<=\babout )|^)"
ROAD = r"(?i:street|st|road|rd|avenue|ave|boulevard|blvd|lane|drive|way|square|place|terrace)\b\.?"
NAME = r"[A-ZÀ-Þ][\w'.-]*"
LITERALS = (
    r"\b[^\W\d]+(?:\+[^\W\d]+)+",  # Salt+Lake+City
    r"\b\d{5}-\d{4}\b",  # 36067-1234
    rf"{LEAD}\d{{4}}(?=, ?(?:[A-Z]{{2}}\b|[A-Z][a-z]+(?<!day)\b(?! (?:it|i|there"
    r"|the)\b)))",  # 2000, AU
    rf"{LEAD}(?<!at )(?!19|20)\d{{4}}\b(?![-/.:]\d| ?h)",  # in 9490; not in 1995, or at 0730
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


def take_literals(text: str) -> tuple[list[str], str]:
    literals: list[str] = []

    def lift(start: int, end: int) -> str:
        literals.append(
            text[start:end].replace("+", " ")
            if text[start].isalpha() and ":" not in text[start:end]
            else text[start:end]
        )
        return f"{text[:start]}{chr(FIRST + len(literals) - 1)}{text[end:]}"

    text = re.sub(STAND_IN, " ", text)
    while len(literals) < MOST and (span := find_coordinates(text)):
        text = lift(*span)
    for pattern in LITERALS:
        while len(literals) < MOST and (match := re.search(pattern, text)):
            text = lift(*match.span())
    return literals, text


def restored(name: str, literals: list[str]) -> str:
    return re.sub(STAND_IN, lambda match: literals[ord(match[0]) - FIRST], name)
