"""The units that a question wants its answer in: "in knots", "celsius please"."""

import re

from weather_agent.facts import conditions as c
from weather_agent.reader.phrases import has
from weather_agent.reader.subjects import subjects_named
from weather_agent.reader.vocabulary import GEOGRAPHY
from weather_agent.weather import quantities as q
from weather_agent.weather.quantities import ALL_UNITS
from weather_agent.weather.units import BEAUFORT, Unit, is_long, unit_of

# What to pass as `units`, and the words that ask for it. Single units are in their own table.
SYSTEMS = {
    "metric": r"metric",
    "imperial": r"imperial(?! (?:beach|county|valley))|(?:us|american) units",
    "uk": r"(?:uk|british) units",
    "24h": r"(?:the |a )?(?:24[ -]?h(?:our|r)? (?:times?|clock|format)|military time)",
    "12h": r"(?:the |a )?12[ -]?h(?:our|r)? (?:times?|clock|format)",
    "kelvin": r"kelvins?",  # for the tool to refuse
}
# Where a question has one of these short spellings with no figure, it still means the unit.
ALONE = {
    "°C": r"(?<![\w'.])c(?![\w'.-]\w)|(?<=\d)c",
    "°F": r"(?<![\w'.])f(?![\w'.-]\w)|(?<=\d)f",
    BEAUFORT: r"beaufort(?= scale| force)|(?<=on the )beaufort|(?<=what )force|(?<=many )beaufort"
    r"|(?:(?<=wind in )|(?<=that in )|(?<=use ))beaufort(?!,)",
}
UNWANTED = (
    r"\b(?:no more|instead of|rather than|hate|stop using"
    r"|(?:not|never|do ?n'?t|can'?t|cannot)(?: use| like| want| do| read| get| give me)?)"
)
OPPOSITES = {"celsius": "fahrenheit", "metric": "imperial"}
OPPOSITES |= {second: first for first, second in OPPOSITES.items()}
# "2 oktas", "2 to 4 oktas": eighths of the sky.
OKTAS = r"(?i)(?<![\w.])((?:\d ?(?:-|to|and) ?)?\d(?:\.\d)?) ?o[kc]tas?\b"
EIGHTHS = (
    r"(?:(?<=under )|(?<=over )|(?<=below )|(?<=above )|(?<=than ))([0-8])/8\b(?!/)"  # "under 2/8"
)


def oktas_in_percent(text: str) -> str:
    """Cloud cover is known in percent. Nothing else is given in oktas, so they also name it."""
    unit = "%" if re.search(r"(?i)\bcloud", text) else "% cloud cover"

    def in_percent(oktas: re.Match[str]) -> str:
        return re.sub(r"[\d.]+", lambda figure: f"{float(figure[0]) / 8 * 100:g}", oktas[1]) + unit

    if re.search(r"(?i)\b(?:cloud|sky)", text):
        text = re.sub(EIGHTHS, r"\1 oktas", text)
    return re.sub(OKTAS, in_percent, text)


def take_units(text: str) -> tuple[str, str]:
    """The units asked for, and the text with a mark for each. Of two rivals, the later holds."""
    text = typed = with_mercury(text)
    asking = [(unit.name or unit.symbol, _words_for(unit)) for unit in ALL_UNITS.values()]
    wanted: dict[str, tuple[bool, int]] = {}  # a system comes before the units that refine it
    implied = []
    for name, pattern in [*SYSTEMS.items(), *asking]:
        spelled = rf"(?:\bin )?(?:\bdegrees? (?:in )?)?(?<![^\W\d])(?:{pattern})\b"
        if not (pattern and has(spelled, text)):
            continue
        text, refusals = re.subn(f"{UNWANTED} {spelled}", ";", text, flags=re.IGNORECASE)
        text, requests = re.subn(spelled, "¤", text, flags=re.IGNORECASE)
        if requests:
            last = max((each.end() for each in re.finditer(spelled, typed, re.I)), default=0)
            wanted[name] = name not in SYSTEMS, last
        elif refusals and name in OPPOSITES:
            implied.append(OPPOSITES[name])
    if implied and not wanted:
        return ", ".join(implied), f"use ¤ {text}"
    names = sorted(wanted, key=wanted.__getitem__)
    if not has("¤ and ¤", text):
        names = [name for i, name in enumerate(names) if OPPOSITES.get(name) not in names[i:]]
    return ", ".join(names), text


def _words_for(unit: Unit) -> str:
    """A pattern for the words that ask for an answer in this unit; empty if none can."""
    if is_long(unit.symbol):  # "in miles", but neither "a 5 mile run" nor "in Miles City"
        return (
            rf"(?:\bin|\buse|\bprefer) (?-i:{unit.short})(?! (?:{'|'.join(sorted(GEOGRAPHY))})\b)"
        )
    return "|".join(filter(None, [unit.words, ALONE.get(unit.symbol)]))


def with_mercury(text: str) -> str:
    """Where a question is about pressure alone, its inches and millimetres are of mercury."""
    inches, millimetres = (
        rf"(?i)(?<![a-z])(?:{unit_of(u).words})\b(?! of| ?hg)" for u in ("in", "mm")
    )
    if not re.search(inches, text) and not re.search(millimetres, text):
        return text
    named = {subject for subject, _ in subjects_named(text)}
    if q.PRESSURE not in named or named & {c.WET, c.SNOW, q.PRECIPITATION, q.SNOWFALL}:
        return text
    return re.sub(millimetres, "mmHg", re.sub(inches, "inHg", text))
