"""The figures in a question, and what each is of: "above 20 degrees", "10-15 knots"."""

import re
from dataclasses import replace
from typing import NamedTuple

from weather_agent.facts import conditions as c
from weather_agent.facts.conditions import Condition
from weather_agent.facts.question import GeneralSubject, Subject
from weather_agent.period.words import SHORT_MONTH
from weather_agent.reader.phrases import THROUGHOUT, has
from weather_agent.reader.subjects import subjects_named
from weather_agent.reader.units import with_mercury
from weather_agent.reader.unread import Unread, dropped
from weather_agent.weather import quantities as q
from weather_agent.weather.bounds import Bound
from weather_agent.weather.quantities import ALL_UNITS, Quantity
from weather_agent.weather.units import BEAUFORT, base_of, convert, is_long, unit_of

HOTTEST = 57  # °C. Nobody asks whether it will be over 70°C, so that is Fahrenheit.
FURTHEST = 99  # km or miles. A visibility of 500 is in metres.
PRESSURES = (850, 1100)  # hPa. A figure is in whichever unit puts it between these.
NOTABLE_WHEN_LOW = (q.VISIBILITY, q.PRESSURE, q.FREEZING_LEVEL)

ABOVE = r"over|above|more than|at least|(?:warmer|hotter|windier|higher|stronger|greater) than|>=?"
BELOW = r"under|below|less than|at most|no more than|up to|(?:colder|cooler|lower) than|<=?"
REACHES = r"hits?|reach(?:es)?|tops?|exceeds?|(?:cross|pass)(?:es)?|(?:get|climb|rise)s? (?:up )?to"
DROPS = r"(?:drop|fall|dip|get down|go down)s? to"
ARRIVES = r"^(?:hit|reach|gets? to)"
CHANGES = rf"\b(?:{REACHES}|get|go|drop|fall|dip|rise|climb|ever|any)\b"
STAYS = r"\b(?:stay|remain|keep)(?:s|ing)?"  # "will it stay above 5?" is about every hour
NUMBER = r"(?:-|minus )?(?:\d\d?,\d{3}|\d{1,5})(?:\.\d+)?(?![\d:/]|[.,]\d)"
NOT_A_TIME = (
    r"(?! ?(?:[ap]\.?m\b|o'? ?clock|st\b|nd\b|rd\b|th\b|sec|min|day|week|month|year"
    rf"|{SHORT_MONTH}\b))"
)
SPELLED = "|".join(unit.spellings for unit in ALL_UNITS.values())
# The mark ¤ stands for a unit that `take_units` has already taken.
UNIT = rf"(?: ?(?P<degrees>°|deg(?:rees?)?\b))?(?: ?(?P<unit>¤|{SPELLED})(?![^\W_]|-\w))?"
# "Will the waves be 2 m?" asks whether they get so high. Of a temperature, that is not sure.
AMOUNTS = "|".join(unit.spellings for unit in ALL_UNITS.values() if "°" not in unit.symbol)
IS_AS_MUCH_AS = rf"be(?= [\d.]+ ?(?:{AMOUNTS})\b)"
# "above 20", "drop to minus 5°", "over 2 cm"; but not "over 3 days" or "up to 5 pm".
BOUND = (
    rf"(?i)(?<!\w)(?:(?P<above>{REACHES}|{IS_AS_MUCH_AS}|{ABOVE})|{DROPS}|{BELOW})"
    rf" ?(?P<force>force )?(?P<figure>{NUMBER}){NOT_A_TIME}{UNIT}"
)
# "between 15 and 20 degrees", "10-15 knots"
RANGE = (
    r"(?i)(?<![\w.])(?:between |from |of )?(?P<least>-?\d{1,5}(?:\.\d+)?) ?[¤%]? ?(?:-|to|and) ?"
    rf"(?P<figure>{NUMBER}){NOT_A_TIME}{UNIT}"
)
# All that may stand between a weather word and its own figure, on either side.
JUST_BEFORE = r"(?i) ?(?:(?:is|are|be|stays?|of|gets?|go(?:es)?|will) )*"
JUST_AFTER = r"(?i) ?(?:of )?"
ANOTHER_CLAUSE = r"(?i)\b(?:and|but|or|with)\b|;"

# What a figure beside each of these words measures: the first that its unit fits.
MEASURES: dict[Subject, tuple[Quantity, ...]] = {
    c.WET: (q.PRECIPITATION, q.CHANCE),
    c.SNOW: (q.SNOWFALL,),
    c.WINDY: (q.WIND,),
    c.GUSTY: (q.GUSTS,),
    c.HUMID: (q.HUMIDITY,),
    c.CLOUDY: (q.CLOUD,),
    c.SUNNY: (q.SUNSHINE,),
    q.WAVES: (q.WAVES, q.SEA_TEMPERATURE),
}
# What a figure measures when only its unit tells: the first of these that the unit fits.
BY_UNIT_ALONE = (q.TEMPERATURE, q.WIND, q.PRECIPITATION, q.CHANCE, *q.QUANTITIES)


class Measured(NamedTuple):
    """What a figure is of."""

    quantity: Quantity
    unit: str  # empty if the question names none
    word: re.Match[str] | None  # the weather word that tells the quantity, if one does


def take_bound(text: str) -> tuple[Condition | None, str]:
    """The one figure that a question asks about, as in "will it reach 30?"."""
    worded = _with_freezing_point(with_mercury(text))
    found = [(match, what) for match in re.finditer(BOUND, worded) if (what := _measured(match))]
    if len(found) != 1:
        return None, text
    match, (quantity, unit, word) = found[0]
    # "Degrees" keeps the question about the weather. The bound then stands for its subject.
    marked = "degrees ¤ " if match["unit"] and unit_of(unit).choice else "degrees "
    rest = _replaced(worded, {word: "degrees", match: marked})
    figure = _number(match["figure"])
    # To "hit -5" is to fall to it.
    falls = figure <= 0 and has(ARRIVES, match[0]) and not has(r"warm|\bup\b|high", text)
    bound = Condition(quantity, bool(match["above"]) and not falls, figure, unit)
    return replace(bound, needs="all") if _is_of_every_hour(bound, match) else bound, rest


def _is_of_every_hour(bound: Condition, figure: re.Match[str]) -> bool:
    """One calm hour is no yes to "will the wind be below 20?", though one hot hour is to "30?"."""
    text, before = figure.string, figure.string[: figure.start()]
    if bound.quantity.is_summed:
        return False
    if has(f"{STAYS} $", before) or has(THROUGHOUT, text) or has("^(?:at most|no more)", figure[0]):
        return True
    is_a_ceiling = not (bound.above or bound.quantity.unit.startswith("°"))
    is_a_ceiling &= bound.quantity not in NOTABLE_WHEN_LOW
    is_a_floor = bound.above and bound.quantity is q.TEMPERATURE and has(r"night\b", text)
    is_a_state = has(r"^\W*(?:will|is)\b", text) and not has(CHANGES, f"{before}{figure[0]}")
    return is_a_state and (is_a_ceiling or is_a_floor)


def take_limits(text: str) -> tuple[list[Bound], str]:
    """Every bound and range of a search for a window, and the text without them."""
    bounds: list[Bound] = []
    taken: dict[re.Match[str] | None, str] = {}
    for match in re.finditer(RANGE, text):
        what = _measured(match)
        # With no unit or quantity of its own, "between 2 and 5" is a time.
        if what and (match["degrees"] or match["unit"] or _is_beside(what.word, match)):
            bounds.append(Bound(what.quantity, True, _number(match["least"]), what.unit))
            bounds.append(Bound(what.quantity, False, _number(match["figure"]), what.unit))
            taken |= {match: ";", what.word: ""}
    text, taken = _replaced(text, taken), {}
    for match in re.finditer(BOUND, text):
        if what := _measured(match):
            figure = _number(match["figure"])
            bounds.append(Bound(what.quantity, bool(match["above"]), figure, what.unit))
            taken |= {match: ";", what.word: ""}
    return bounds, _replaced(text, taken)


def implied_units(bound: Condition | None) -> str:
    """The units to answer in, so that the answer can be set beside the question's figure."""
    if not bound:
        return ""
    if bound.quantity is q.TEMPERATURE or bound.quantity in q.OTHER_TEMPERATURES:
        return "fahrenheit" if bound.threshold > HOTTEST else ""
    unit = unit_of(bound.unit or "")
    shown_so = unit.choice and unit.choice == unit_of(bound.quantity.unit).choice
    return (unit.name or unit.symbol) if shown_so else ""


def _with_freezing_point(text: str) -> str:
    """Write "below freezing" as a figure, unless it is said of the air, where it means frost."""
    freezing = r"(?i)\b(?:(above|below) (?:freezing|zero)|subzero)\b"
    if re.search(freezing, text) and any(
        s in q.OTHER_TEMPERATURES for s, _ in subjects_named(text)
    ):
        return re.sub(freezing, lambda match: f"{match[1] or 'below'} 0°C", text)
    return re.sub(rf"({STAYS} below) freezing", r"\1 0°C", text, flags=re.IGNORECASE)


def _measured(figure: re.Match[str]) -> Measured | None:
    """What a figure is of. None means no weather, as in "over 3 hours" or "snow above 500 m"."""
    unit = _unit_after(figure)
    for subject, word in _nearest_first(figure):
        if not _can_name(subject, word, figure, unit):
            continue
        if is_long(unit) and isinstance(subject, Condition):  # "snow above 500 m" is on a hill
            continue
        for measure in MEASURES.get(subject, (subject,)):
            if isinstance(measure, Quantity) and _fits(measure, unit):
                return Measured(measure, _unit_for(measure, unit, figure), word)
    if is_long(unit) or unit == "h":
        return None
    quantity = next((quantity for quantity in BY_UNIT_ALONE if _fits(quantity, unit)), None)
    return Measured(quantity, _unit_for(quantity, unit, figure), None) if quantity else None


def _unit_after(figure: re.Match[str]) -> str:
    if figure.groupdict().get("force"):
        return BEAUFORT
    spelling = (figure["unit"] or "").lower()
    named = (symbol for symbol, unit in ALL_UNITS.items() if re.fullmatch(unit.spellings, spelling))
    return next(named, "°" if figure["degrees"] else "")


def _nearest_first(figure: re.Match[str]) -> list[tuple[Subject, re.Match[str]]]:
    """The weather words around a figure: first any that is right beside it, then those before."""
    start = figure.start()
    return sorted(
        subjects_named(_replaced(figure.string, {figure: " " * len(figure[0])})),
        key=lambda found: (
            not _is_beside(found[1], figure),
            found[1].start() > start,
            abs(found[1].start() - start),
        ),
    )


def _is_beside(word: re.Match[str] | None, figure: re.Match[str]) -> bool:
    """As in "humidity is below 60" and "over 5 mm of rain"."""
    if not word:
        return False
    if word.start() < figure.start():
        return bool(re.fullmatch(JUST_BEFORE, figure.string[word.end() : figure.start()]))
    return bool(re.fullmatch(JUST_AFTER, figure.string[figure.end() : word.start()]))


def _can_name(subject: Subject, word: re.Match[str], figure: re.Match[str], unit: str) -> bool:
    """Whether a weather word can be what a figure is of."""
    if subject is q.TEMPERATURE:  # "high" and "max" are said of other quantities too
        return bool(re.fullmatch(q.TEMPERATURE.pattern, word[0], re.IGNORECASE))
    if subject is c.SUNNY:  # "sunny, over 20" is about the temperature
        return unit == "h" and _is_beside(word, figure)
    if unit not in ("", "°") or _is_beside(word, figure):
        return True
    between = figure.string[word.end() : figure.start()]
    same_clause = word.start() < figure.start() and not re.search(ANOTHER_CLAUSE, between)
    return isinstance(subject, Quantity) and same_clause


def _fits(quantity: Quantity, unit: str) -> bool:
    if unit == "°":
        return quantity.unit.startswith("°")
    return not unit or base_of(unit) == base_of(quantity.unit)


def _unit_for(quantity: Quantity, named: str, figure: re.Match[str]) -> str:
    """The unit that was named, or else the only one in which the figure makes sense, or ""."""
    value = _number(figure["figure"])
    if named not in ("", "°"):
        return named if len(quantity.units) > 1 else ""
    if quantity is q.PRESSURE:
        symbols = (unit.symbol for unit in quantity.units)
        return next(
            (s for s in symbols if PRESSURES[0] < convert(value, s, "hPa") < PRESSURES[1]), ""
        )
    return "m" if quantity is q.VISIBILITY and value > FURTHEST else ""


def _number(text: str) -> float:
    return float(text.lower().replace("minus ", "-").replace(",", ""))


def _replaced(text: str, replacements: dict[re.Match[str] | None, str]) -> str:
    for match in sorted(filter(None, replacements), key=lambda match: -match.start()):
        text = text[: match.start()] + replacements[match] + text[match.end() :]
    return text


def take_loose_figures(text: str, units: str) -> tuple[list[Unread], str]:
    """Any figures that are passed over, and the text with "degrees" for those that set no limit.

    Left in, the 90 of "around 90 tomorrow" would be taken for part of the time.
    """
    rest = text
    if "celsius" in units or "fahrenheit" in units:
        rest = re.sub(r"\d+ ?¤", "degrees ¤", rest)
    number = r"(?:[4-9]\d|1[0-2]\d|(?:for|fif|six|seven|eigh|nine)ty(?:[ -]five)?)s?"
    compared = rf"(?:over|under|above|below|around|about|be|hit|reach|in the|it'?s|says?) {number}"
    compared += r"|(?:down|up) to -?\d\d+|in the (?:teens|[1-3]0'?s)"
    compared += r"|be between -?\d+ and \d+(?! ?[ap]m| o'?clock)"
    timed = r" ?(?:[%:]|sec|min|hour|day|week|month|year)"
    loose = rf"(?i)\b(?:(?:{compared})\b(?!{timed})|(?:above|below) -?\d\d?\b(?! ?[mf,])|\d+ ?°)"
    rest = re.sub(loose, "degrees", rest)
    # The temperature itself answers "will it be around 90?", but not "is there snow above 90?".
    of_warmth = all(
        getattr(subject, "quantity", subject) in (q.TEMPERATURE, GeneralSubject.WEATHER)
        for subject, _ in subjects_named(rest)
    )
    return [] if of_warmth else dropped(text, rest), rest
