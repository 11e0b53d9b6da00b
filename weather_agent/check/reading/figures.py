"""Reading figures out of folded text: "-3°c", "0,4 mm", "%80", "10 to 15 mph", "the mid-40s"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache

from weather_agent.check.vocabulary import LETTER, Mention, Vocabulary
from weather_agent.weather.quantities import ALL_UNITS
from weather_agent.weather.units import base_of, convert, unit_of

DEGREES = f"(?:{ALL_UNITS['°'].spellings})"
# Answers have spellings that the table of units lacks, because in a question they would mislead.
ALSO_IN_ANSWERS = {
    "°C": rf"{DEGREES} ?(?:с|{ALL_UNITS['°C'].spellings})",
    "°F": rf"{DEGREES} ?(?:{ALL_UNITS['°F'].spellings})",
    "%": r"por ?cien?to|pour ?cent|prozent",
    "mm": r"millimet\w+|ミリ",
    "cm": r"centimet\w+",
    "km": r"kilomet\w+",
    "in": r"(?:(?<=\.\d )|(?<=\.\d\d )|(?<=\.\d\d\d ))in(?! \0)|(?<=\.\d)\"|(?<=\.\d\d)\"",
    "grains/m³": r"(?![μu]g)\w+/m3",
}
SPELLINGS = {
    symbol: "|".join(filter(None, [unit.spellings, ALSO_IN_ANSWERS.get(symbol)]))
    for symbol, unit in ALL_UNITS.items()
}
# Most hours in an answer are a length of time, so these count only where they are of sunshine.
SPELLINGS["h"] = (
    r"(?=hours? of (?:\w+ )?sunshine|hours? of sun|horas de sol|heures de soleil|ore di sole"
    r"|sonnenstunden|stunden sonne)|h(?= (?:of sun|at|on|in|to\w*)\b|[,.;]|$)"
)
MINUS = r"(?:minus|negative|moins|menos|meno|минус|eksi|영하|氷点下|マイナス|零下) ?"
BELOW_ZERO = r"below (?:zero|freezing)|bajo cero|unter null|sous zero|sotto zero|мороза|negativos"
NUMBER = r"\d/[1-9]\d?(?= ?in)|\d{1,6}(?:[.,]\d{1,3})?|\.\d{1,3}"
JOINER = re.compile(r" ?[-~] ?| (?:to|a|bis|tot|ile|ila|do|до|से|and|y|et|und|e) |から|에서 |到|至")
BETWEEN = re.compile(r"(?:between|entre|zwischen|tra|fra|tussen)(?: \w{1,3})? $")
RESTATED = re.compile(r" ?(?:[(/=]|,? or|is|equals|is equal to|converts to) ?(?:about |roughly )?")
DECADE = r"(?:(?:low|lower|mid|middle|high|upper)[- ](?:to[- ])?){0,2}(?:1?\d0'?s|teens)\b"
BAND = rf"\b(?:(?<=the )|(?=low|mid|high|upper)){DECADE}(?: (?:to|or|and) (?:the )?{DECADE})?"
PARTS_OF_DECADE = {"low": (0, 4), "mid": (3, 7), "hig": (6, 9.5), "upp": (6, 9.5)}


@dataclass(frozen=True)
class Figure:
    """One number or one range. Its unit is "°" for degrees of no named scale, "" for none."""

    ends: tuple[float, ...]
    unit: str
    step: float = 1  # the worth of its last digit
    band: bool = False  # "the mid-40s": the true value lies somewhere inside
    restated: bool | None = None  # it is given in a second unit too, rightly or wrongly


def figures(folded: str, words: Vocabulary) -> list[Mention]:
    found = list(_singles(folded, words))
    for join in (_range, _restatement):
        singles, found = found, []
        for token in singles:
            joined = join(found[-1], token, folded) if found else None
            found.append(
                Mention("figure", found.pop().start, token.end, joined) if joined else token
            )
    return found


def measure(unit: str) -> str:
    """The metric unit of whatever a unit measures."""
    return "°C" if unit == "°" else base_of(unit)


@cache
def _pattern(words: Vocabulary) -> re.Pattern[str]:
    spellings = ("|".join(filter(None, [words.units.get(u), s])) for u, s in SPELLINGS.items())
    unit = "|".join(f"(?P<unit{index}>{spelling})" for index, spelling in enumerate(spellings))
    return re.compile(
        rf"(?:(?P<band>{BAND})|(?P<zero>(?<=above )(?:freezing|zero)\b)"
        rf"|(?<![a-z\d°])(?<!\d[.,])(?<!pm )(?P<percent>%)?(?P<sign>{MINUS}|[-+])?"
        rf"(?P<number>{NUMBER})(?!\d))"
        rf"(?:[- ]?(?:{unit})(?:(?<![a-zа-я])|(?!{LETTER})))?(?P<below> (?:{BELOW_ZERO}))?"
    )


def _singles(folded: str, words: Vocabulary) -> Iterator[Mention]:
    for match in _pattern(words).finditer(folded):
        units = (unit for n, unit in enumerate(SPELLINGS) if match[f"unit{n}"] is not None)
        unit = "%" if match["percent"] else next(units, "")
        if match["band"]:
            figure = Figure(_band(match["band"]), unit or "°", band=True)
        elif match["zero"]:
            figure = Figure((0,), "°C", step=0.1)
        else:
            value, step = _number(match["number"])
            dash = match["sign"] == "-" and folded[: match.start()].endswith(("%", ")", "\0"))
            if match["below"] or (match["sign"] not in (None, "+") and not dash):  # not "10%-20%"
                value = (32 if unit == "°F" and "freezing" in match[0] else 0) - value
            figure = Figure((value,), unit, step)
        yield Mention("figure", *match.span(), figure)


def _number(digits: str) -> tuple[float, float]:
    if "/" in digits:
        return float(Fraction(digits)), 1 / Fraction(digits).denominator
    if re.fullmatch(r"[1-9]\d*,\d{3}", digits):
        digits = digits.replace(",", "")
    whole, _, decimals = digits.replace(",", ".").partition(".")
    value = float(f"{whole}.{decimals}")
    # "12.0" may be a rounded 12.3 with a zero put back; "0.50" is meant as it stands.
    return value, 1 if decimals == "0" and value else 10 ** -len(decimals)


def _band(text: str) -> tuple[float, float]:
    ends: list[float] = []
    for words in re.findall(DECADE, text):
        decade = int(re.sub(r"\D", "", words) or 10)
        parts = [part for name, part in PARTS_OF_DECADE.items() if name in words] or [(0, 9.5)]
        ends += [(13 if "teens" in words and not end else decade + end) for p in parts for end in p]
    return min(ends), max(ends)


def _range(left: Mention, right: Mention, folded: str) -> Figure | None:
    """The range that two neighbouring numbers make, if they make one."""
    first, second, gap = left.value, right.value, folded[left.end : right.start]
    if len(first.ends + second.ends) > 2 or not JOINER.fullmatch(gap):
        return None
    if first.unit not in ("", second.unit) and (first.unit, second.unit[:1]) != ("°", "°"):
        return None
    if gap.strip() in ("and", "y", "et", "und", "e") and not BETWEEN.search(folded[: left.start]):
        return None
    if first.unit and first.ends > second.ends:
        return None  # "from a high of 12°C to 4°C" is a change, and each end has its own time
    ends = first.ends + second.ends
    if not first.unit and re.search(f"^영하|(?:{BELOW_ZERO})$", folded[left.start : right.end]):
        ends = tuple(-abs(end) for end in ends)  # "3 to 5 degrees below zero"
    return Figure(tuple(sorted(ends)), second.unit, max(first.step, second.step))


def _restatement(left: Mention, right: Mention, folded: str) -> Figure | None:
    """One figure for a value that is given in two units, as in "19°C (66°F)"."""
    first: Figure = left.value
    second: Figure = right.value
    units = {first.unit, second.unit}
    if len(units) < 2 or base_of(first.unit) != base_of(second.unit):
        return None
    if len(first.ends) != len(second.ends) or not RESTATED.fullmatch(folded, left.end, right.start):
        return None
    slack = second.step + first.step * unit_of(second.unit).scale / unit_of(first.unit).scale
    pairs = zip(first.ends, second.ends, strict=True)
    agree = all(abs(convert(a, first.unit, second.unit) - b) <= slack for a, b in pairs)
    # "5 mm (3.5 cm)" may be snow and its water, and "from 9 to 5°C, or 48 to 41°F" is two pairs.
    paired = measure(first.unit) == "mm" or "or" in folded[left.end : right.start]
    return replace(first, restated=agree) if agree or not paired else None
