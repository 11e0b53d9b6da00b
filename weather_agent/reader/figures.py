"""The units and the figures in a question: "in knots", "above 20 degrees"."""

import re

from weather_agent.facts.conditions import Condition
from weather_agent.weather import quantities as q
from weather_agent.weather.units import BEAUFORT

HOTTEST = 57  # °C. Nobody asks whether it will be over 70°C, so that is Fahrenheit.

# What to pass as `units`, and the words that ask for it.
UNITS = {
    "celsius": r"cel[sc]+i[ou]*s|centigrade|(?:°|(?<![\w'.]))c(?![\w'.-]\w)|(?<=\d)c",
    "fahrenheit": r"fah?r[ae]?nh[ei]+g?h?t|(?:°|(?<![\w'.]))f(?![\w'.-]\w)|(?<=\d)f",
    "kelvin": r"kelvins?",  # for the tool to refuse
    "metric": r"metric",
    "imperial": r"imperial(?! (?:beach|county|valley))|(?:us|american) units",
    "uk": r"(?:uk|british) units",
    "km/h": r"km/?h|kph|kilomet(?:er|re)s (?:per|an) hour",
    "mph": r"mph|miles (?:per|an) hour",
    "m/s": r"m/s|met(?:er|re)s (?:per|a) second",
    "knots": r"knots?|kts",
    "beaufort": r"beaufort(?= scale| force)|(?<=on the )beaufort|bft|(?<=what )force"
    r"|(?:(?<=wind in )|(?<=that in )|(?<=use ))beaufort(?!,)",
    "mm": r"mm|cm|(?:milli|centi)met(?:er|re)s?",
    "inches": r"inch(?:es)?",
}

ABOVE = r"over|above|more than|at least|(?:warmer|hotter|higher|stronger) than|>"
BELOW = r"under|below|less than|at most|no more than|up to|(?:colder|cooler|lower) than|<"
REACHES = r"hits?|reach(?:es)?|tops?|exceeds?|(?:get|climb|rise)s? (?:up )?to"
DROPS = r"(?:drop|fall|dip|get down|go down)s? to"
# "above 20", "drop to minus 5°", "over 2 cm"; but not "over 3 days" or "up to 5 pm".
BOUND = (
    rf"(?i)(?<!\w)(?:(?P<above>{REACHES}|{ABOVE})|{DROPS}"
    rf"|{BELOW}) ?(?P<force>force )?(?P<figure>(?:-"
    rf"|minus )?\d{{1,4}}(?:\.\d+)?)"
    r"(?![\d:/]|[.,]\d| ?(?:[ap]\.?m\b|o'? ?clock|st\b|nd\b|rd\b|th\b|sec|min|hour|day|week"
    r"|month|year))"
    r"(?: ?(?:°|degrees?))?(?: ?(?P<depth>mm|cm|inch(?:es)?|in\b(?= of)))?(?: ?%| percent)?"
)
# The first of these that the question has is what its figure is of; otherwise, the temperature.
FIGURE_OF = {
    r"gust": q.GUSTS,
    r"waves?\b|swell": q.WAVES,
    r"\baqi\b|air quality": q.AIR,
    r"pressure": q.PRESSURE,
    r"visibility": q.VISIBILITY,
    r"wind\b|winds|mph|km/?h|kph|knots": q.WIND,
    r"\buv\b": q.UV,
    r"humid": q.HUMIDITY,
    r"chance": q.CHANCE,
    r"feel": q.FEELS_LIKE,
}


def take_units(text: str) -> tuple[str, str]:
    """The units asked for, and the text with a mark for each."""
    found = []
    for name, pattern in UNITS.items():
        spelled = rf"(?i)(?:\bin )?(?:\bdegrees? (?:in )?)?(?<![^\W\d])(?:{pattern})\b"
        text, count = re.subn(spelled, "¤", text)
        found += [name] * bool(count)
    return ", ".join(found), text


def take_bound(text: str) -> tuple[Condition | None, str]:
    """The one figure that a question asks about, as in "will it reach 30?"."""
    found = list(re.finditer(BOUND, text))
    if len(found) != 1:
        return None, text
    match = found[0]
    figure = float(match["figure"].lower().replace("minus ", "-"))
    named = (quantity for words, quantity in FIGURE_OF.items() if re.search(words, text, re.I))
    quantity, unit = next(named, q.TEMPERATURE), ""
    if match["force"]:
        quantity, unit = q.WIND, BEAUFORT
    elif match["depth"]:
        quantity = q.SNOWFALL if "snow" in text.lower() else q.PRECIPITATION
        unit = match["depth"].lower()[:2]
    rest = f"{text[: match.start()]}degrees {text[match.end() :]}"
    return Condition(quantity, bool(match["above"]), figure, unit), rest


def implied_units(bound: Condition | None) -> str:
    if bound and bound.unit == BEAUFORT:
        return "beaufort"
    too_hot = bound and bound.quantity is q.TEMPERATURE and bound.threshold > HOTTEST
    return "fahrenheit" if too_hot else ""


def without_degrees(text: str, units: str) -> str:
    """So that the 90 of "around 90 tomorrow" is not taken for part of the time."""
    if "celsius" in units or "fahrenheit" in units:
        text = re.sub(r"\d+ ?¤", "degrees ¤", text)
    number = r"(?:[4-9]\d|1[0-2]\d|(?:for|fif|six|seven|eigh|nine)ty(?:[ -]five)?)s?"
    compared = rf"(?:over|under|above|below|around|about|be|hit|reach|in the) {number}"
    compared += r"|(?:down|up) to -?\d\d+|in the (?:teens|[1-3]0'?s)"
    timed = r" ?(?:[%:]|sec|min|hour|day|week|month|year)"
    return re.sub(
        rf"(?i)\b(?:{compared}\b(?!{timed})|(?:above|below) -?\d+|\d+ ?°)", "degrees", text
    )
