"""Reading figures out of folded text: "-3°c", "0,4 mm", "%80", "10 to 15 mph", "the mid-40s"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from weather_agent.weather.units import SCALES, convert

DEGREES = (
    r"(?:°|(?:deg(?:rees?|res?)?|grad(?:os?|i|en)?|graus?|derece|stopni\w*|градус\w*)\b|度|도)"
)
SPELLINGS = {
    "°C": rf"{DEGREES} ?(?:c|с|celsius|centigrade)(?![a-zа-я])|(?:c|celsius)\b",
    "°F": rf"{DEGREES} ?(?:f|fahrenheit)(?![a-z])|(?:f|fahrenheit)\b",
    "°": DEGREES,
    "%": r"%|per ?cent\b|por ?cien?to|pour ?cent|prozent|percento",
    "km/h": r"km ?/ ?[hus]r?|kmh|kph|км/ч|kilomet\w+ (?:per|an|por|par|pro) \w+|公里/小时",
    "mph": r"mph|miles (?:per|an) hour",
    "m/s": r"m/s|м/с|met(?:re|er)s (?:per|a) second",
    "kn": r"(?:kn|kts?|knots?|nudos|noeuds|knoten)\b",
    "mm": r"mm(?![a-z])|мм|mill?imet\w+|毫米|ミリ",
    "cm": r"cm(?![a-z])|см|centimet\w+|厘米",
    "in": r"inch(?:es)?\b|in\b(?! ?[\w\0])|in(?= (?:of|in|on|and|at|total)\b)|(?<=\.\d)in\b"
    r"|(?<=\.\d )in\b|(?<=\.\d\d )in\b|(?<=\.\d\d\d )in\b|(?<=\d)in\b|(?<=\.\d)\"|(?<=\.\d\d)\"",
    "m": r"(?:m|met(?:re|er|ro)s?)\b(?!/)",
    "ft": r"(?:ft|feet|foot)\b",
    "µg/m³": r"[μu]g/m3",
    "grains/m³": r"grains",
}
UNIT = "|".join(SPELLINGS.values())
UNITS = re.compile("|".join(f"({spelling})" for spelling in SPELLINGS.values()))
SIGN = r"(?:minus |negative |moins |[-+])?"
NUMBER = SIGN + r"(?:\d/[1-9]\d?(?= ?in)|\d{1,6}(?:[.,]\d{1,3})?|\.\d{1,3})(?!\d)"
JOINER = r" ?[-~] ?| (?:to|a|bis|tot|ile|до|and|y|et|und|e) "
DECADE = r"(?:(?:low|lower|mid|middle|high|upper)[- ](?:to[- ])?){0,2}(?:1?\d0'?s|teens)\b"
FIGURE = re.compile(
    rf"(?P<band>\b(?:(?<=the )|(?=low|mid|high|upper)){DECADE}"
    rf"(?: (?:to|or|and) (?:the )?{DECADE})?)(?: ?(?P<scale>{UNIT}))?"
    rf"|(?P<freezing>(?:(?<=above )|(?<=below ))(?:freezing|zero)\b)"
    rf"|(?<![a-z\d°])(?<!\d[.,])(?P<percent>%)?(?P<first>{NUMBER})(?:[- ]?(?P<unit>{UNIT}))?"
    rf"(?P<minus> (?:below (?:zero|freezing)|bajo cero|unter null|sous zero|sotto zero))?"
    rf"(?P<plus> above (?:zero|freezing))?"
)
PARTS_OF_DECADE = {"low": (0, 4), "mid": (3, 7), "hig": (6, 9.5), "upp": (6, 9.5)}
BETWEEN = re.compile(r"(?:between|entre|zwischen|tra|fra|tussen)(?: \w{1,3})? $")
RESTATED = re.compile(r" ?(?:[(/=]|,? or|is|equals|is equal to|converts to) ?(?:about |roughly )?")


@dataclass(frozen=True)
class Figure:
    """One number or one range. Its unit is "°" for degrees of no named scale, "" for none."""

    ends: tuple[float, ...]
    unit: str
    step: float  # the worth of its last digit
    start: int
    end: int
    band: bool = False  # "the mid-40s": the true value lies somewhere inside
    conversion: bool = False  # it was given in two units that agree: "30°C is 86°F"


def figures(folded: str) -> list[Figure]:
    found: list[Figure] = []
    for figure in _singles(folded):
        merged = _merged(found[-1], figure, folded) if found else None
        if merged:
            found.pop()
        found.append(merged or figure)
    kept: list[Figure] = []
    for figure in found:
        gap = folded[kept[-1].end : figure.start] if kept else ""
        if kept and RESTATED.fullmatch(gap) and _agree(kept[-1], figure):
            kept[-1] = replace(kept[-1], end=figure.end, conversion=not set(gap) & set("(/o"))
        else:
            kept.append(figure)
    return kept


def _singles(folded: str) -> Iterator[Figure]:
    for match in FIGURE.finditer(folded):
        if match["band"]:
            ends = _band(match["band"])
            yield Figure(ends, _unit(match, "scale") or "°", 1, *match.span(), band=True)
        elif match["freezing"]:
            yield Figure((0,), "°C", 1, *match.span())
        else:
            value, step = _number(match["first"])
            unit = "%" if match["percent"] else _unit(match, "unit")
            if match["minus"] or match["plus"]:
                value = -abs(value) if match["minus"] else value
                value += 32 if unit == "°F" and "freezing" in match[0] else 0
            start = match.start()
            if match[0][0] == "-" and folded[start - 1 : start] in ("%", ")", "\0"):
                value, start = -value, start + 1  # a dash, as in "10%-20%"
            yield Figure((value,), unit, step, start, match.end())


def _number(text: str) -> tuple[float, float]:
    digits = text.lstrip("abcdefghijklmnopqrstuvwxyz +-")
    sign = 1 if digits == text.lstrip("+") else -1
    if "/" in digits:
        return float(Fraction(digits)), 1 / Fraction(digits).denominator
    if re.fullmatch(r"[1-9]\d*,\d{3}", digits):
        digits = digits.replace(",", "")
    whole, _, decimals = digits.replace(",", ".").partition(".")
    value = float(f"{whole}.{decimals}")
    # "12.0" may be a rounded 12.3 with a zero put back; "0.50" is meant as it stands.
    return sign * value, 1 if decimals == "0" and value else 10 ** -len(decimals)


def _unit(match: re.Match[str], group: str) -> str:
    spelt = match[group] and UNITS.match(match.string, match.start(group))
    return list(SPELLINGS)[(spelt.lastindex or 1) - 1] if spelt else ""


def _band(text: str) -> tuple[float, float]:
    ends: list[float] = []
    for words in re.findall(DECADE, text):
        decade = int(re.sub(r"\D", "", words) or 10)
        parts = [part for name, part in PARTS_OF_DECADE.items() if name in words] or [(0, 9.5)]
        ends += [(13 if "teens" in words and not end else decade + end) for p in parts for end in p]
    return min(ends), max(ends)


def _merged(first: Figure, second: Figure, folded: str) -> Figure | None:
    """The range that two neighbouring numbers make, if they make one."""
    gap = folded[first.end : second.start]
    if len(first.ends + second.ends) > 2 or not re.fullmatch(JOINER, gap):
        return None
    if first.unit not in ("", second.unit) and (first.unit, second.unit[:1]) != ("°", "°"):
        return None
    is_and = gap.strip() in ("and", "y", "et", "und", "e")
    if is_and and not BETWEEN.search(folded[max(0, first.start - 15) : first.start]):
        return None
    if first.unit and first.ends > second.ends:
        return None  # "from a high of 12°C to 4°C" is a change, and each end has its own time
    ends = tuple(sorted(first.ends + second.ends))
    return Figure(ends, second.unit, max(first.step, second.step), first.start, second.end)


def _agree(first: Figure, second: Figure) -> bool:
    if first.unit == second.unit or measure(first.unit) != measure(second.unit):
        return False
    if not {first.unit, second.unit} <= SCALES.keys() or len(first.ends) != len(second.ends):
        return False
    slack = (second.step + first.step * SCALES[second.unit][1] / SCALES[first.unit][1]) * 0.6
    pairs = zip(first.ends, second.ends, strict=True)
    return all(abs(convert(a, first.unit, second.unit) - b) <= slack for a, b in pairs)


def measure(unit: str) -> str:
    """The metric unit of whatever a unit measures."""
    return "°C" if unit == "°" else SCALES[unit][0] if unit in SCALES else unit
