"""What each figure of a sentence asserts: of which measure, in what role, how exactly."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from weather_agent.weather.check.figures import Figure, measure
from weather_agent.weather.check.reading import Reading, within
from weather_agent.weather.check.words import UNSPACED, Mention

# The fields that a unit can be of. The first is assumed where an English text names none.
FIELDS = {
    "°C": ("temperature", "feels_like", "dew_point", "sea_temperature"),
    "km/h": ("wind_speed", "wind_gusts"),
    "%": ("precipitation_probability", "humidity", "cloud_cover", "wet_share"),
    "mm": ("precipitation", "snowfall", "wave_height", "swell_height"),
    "µg/m³": ("pm2_5", "pm10"),
    "grains/m³": ("pollen",),
}
UNITLESS = ("temperature", "feels_like", "dew_point", "uv_index", "index")
# Words that leave a second field open: "gusty winds of 50 km/h" may well mean the gusts.
HINTS = {"feel": "feels_like", "gusty": "wind_gusts", "sea": "sea_temperature"}
ALSO = {"snowfall": "precipitation", "wave_height": "swell_height"}
FILLER = re.compile(
    r"(?:[\s\0:=(),/*-]|\b(?:a|an|the|of|is|are|was|be|will|to|at|on|in|it|and|or|just|only|well"
    r"|your|reach\w*|hits?|should|from|between|for|level|value|index|relative)\b)*"
)
OR_BEYOND = re.compile(
    r"(?P<above>\+| or (?:more|above|higher|warmer|over)\b| and (?:above|up)\b)"
    r"|(?P<below> or (?:less|below|lower|colder|cooler|under)\b)"
)
COMPARED = re.compile(r" ?(?:(?:above|below|over|under) (?:the )?(?:normal|average|usual)|than)")
CHANGED_BY = re.compile(r"\bby (?:\w+ ){0,2}$|(?:ris|drop|fall|climb)\w* (?:about |another )?$")
NOT_A_MEASURE = re.compile(
    r"\s*(?:hours?|h\b|days?|min|of \d|out of|years?|['/]|st|nd|rd|th|[sk]\b)"
)


@dataclass(frozen=True)
class Claim:
    figure: Figure
    fields: tuple[str, ...]
    roles: frozenset[str]  # of "high", "low", "most", "least", "extreme" and "mean"
    relation: str  # "equal", "about", "above", "below" or "difference"
    flags: frozenset[str]  # the cue words of its clause


def measured(reading: Reading) -> list[Figure]:
    """The figures that are of the weather, as years, counts and bearings are not."""
    return [figure for figure in reading.figures if _is_measure(figure, reading)]


def claims(
    reading: Reading, figures: list[Figure], headings: Sequence[Reading], english: bool
) -> Iterator[Claim | None]:
    """The claim of each figure, or None where it turns out to be about something else."""
    nearby = reading.words.union(*(heading.words for heading in headings[:1]))
    alike = {
        base: [figure for figure in figures if measure(figure.unit) == base]
        for base in {measure(figure.unit) for figure in figures}
    }
    for figure in figures:
        fields = _fields(figure, alike[measure(figure.unit)], reading, nearby, english)
        roles = _roles(figure, alike[measure(figure.unit)], reading, fields)
        start, end = reading.clause(figure)
        cues = within(reading.cues, max(start, figure.start - 80), min(end, figure.end + 60))
        flags = {cue.value for cue in cues if cue.value != "not" or cue.start < figure.start}
        relation = _relation(figure, reading, cues)
        yield Claim(figure, fields, roles, relation, frozenset(flags)) if fields else None


def _is_measure(figure: Figure, reading: Reading) -> bool:
    after = reading.folded[figure.end : figure.end + 12]
    if figure.unit == "°":
        bearing = "direction" in reading.words and figure.ends[0] > 50
        return not (bearing or figure.ends[0] > 135 or re.match(r" ?[nsew]{1,3}\b", after))
    if figure.unit:
        return not re.match(r" (?:sure|certain|accurate|confident)", after)
    cue = _cue_before(figure, reading, ("kind", "role"))
    named = cue and cue.value in (*UNITLESS, "high", "low")
    return bool(named) and not NOT_A_MEASURE.match(after) and figure.ends[0] < 1000


def _cue_before(figure: Figure, reading: Reading, types: tuple[str, ...]) -> Mention | None:
    """The cue that leads straight up to a figure, as "high" does in "a high of about 12"."""
    earlier = within(reading.figures, max(0, figure.start - 40), figure.start)
    start = earlier[-1].end if earlier else max(0, figure.start - 40)
    cues = [cue for cue in within(reading.cues, start, figure.start) if cue.type in types]
    if not figure.unit:  # "UV up to 3"
        cues = [cue for cue in cues if cue.value not in ("most", "least", "mean")]
    return (
        cues[-1] if cues and FILLER.fullmatch(reading.unread, cues[-1].end, figure.start) else None
    )


def _fields(
    figure: Figure, alike: list[Figure], reading: Reading, nearby: set[str], english: bool
) -> tuple[str, ...]:
    if not figure.unit:
        cue = _cue_before(figure, reading, ("kind", "role"))
        return (cue.value if cue and cue.type == "kind" else "temperature",)
    possible = FIELDS[measure(figure.unit)]
    if figure.unit in ("m", "ft"):
        possible = possible[1:]
    elif possible[0] == "precipitation":
        possible = possible[:2]
    words = {"precipitation": possible[0]} if figure.unit == "%" else {}
    named = [words.get(value, value) for value in _attached(figure, alike, reading, possible)]
    hinted = [field for word, field in HINTS.items() if word in nearby]
    if named:
        hinted = hinted if named[0] in ("temperature", "wind_speed") else []
        named += hinted + [ALSO[field] for field in named if field in ALSO]
    elif figure.unit in ("m", "ft"):
        named = [field for field in possible if field in nearby]
    elif not english or figure.unit == "%" or len(possible) < 3:
        named = list(possible)
    else:
        named = [possible[0], *hinted, *(field for field in possible if field in nearby)]
    if "precipitation_probability" in named:
        named.append("wet_share")
    return tuple(field for field in dict.fromkeys(named) if field in possible)


def _roles(
    figure: Figure, alike: list[Figure], reading: Reading, fields: tuple[str, ...]
) -> frozenset[str]:
    possible: tuple[str, ...] = ("most", "least", "mean")
    if fields[:1] in (("temperature",), ("feels_like",)):
        possible += ("high", "low", "extreme")
    roles = set(_attached(figure, alike, reading, possible))
    return frozenset(roles & {"high", "low"} or roles)


def _attached(
    figure: Figure, alike: list[Figure], reading: Reading, values: tuple[str, ...]
) -> list[str]:
    """Which of some cue words go with a figure: those before it, or else those just after."""
    if "precipitation_probability" in values:
        values += ("precipitation",)  # "rain: 40%"
    start, end = reading.clause(figure)
    before = within(reading.figures, start, figure.start)
    after = within(reading.figures, figure.end, end)
    left = max(start, figure.start - 90)
    own = [
        cue for cue in within(reading.cues, left, min(end, figure.end + 60)) if cue.value in values
    ]
    others = [f for f in before if f.unit], [f for f in after if f.unit]
    leading = [
        c
        for c in own
        if c.start < figure.start and (not others[0] or c.start > others[0][-1].start)
    ]
    trailing = [
        c for c in own if c.start > figure.start and (not others[1] or c.start < others[1][0].start)
    ]
    touching = trailing and re.fullmatch(
        r" ?\(?(?:of |relative )?", reading.folded[figure.end : trailing[0].start]
    )
    siblings = within(alike, start, end)
    if len(siblings) > 1 and len(own) == len(siblings):
        return [own[siblings.index(figure)].value]
    if touching and not (leading and others[1]):
        both = [*trailing, *leading] if trailing[0].type == "role" else trailing
        return [cue.value for cue in both if cue is trailing[0] or cue.value != "precipitation"]
    if leading:
        if leading[-1].type == "role":
            return [cue.value for cue in leading]
        # The last names it, but "sea temperature" or "chance of cloud" take two words.
        close = [cue for cue in leading if leading[-1].start - cue.end < 5]
        return [cue.value for cue in reversed(close)]
    if trailing and not others[1]:
        return [cue.value for cue in trailing]
    # "Highs of 12°C on Saturday and 14°C on Sunday": a bare figure goes on from the one before.
    earlier = within(alike, max(0, figure.start - 60), figure.start)
    if earlier and re.fullmatch(
        r"[\0 ,]*(?:(?:and|on|in|at|for|vs|versus)[\0 ]+)*",
        reading.unread[earlier[-1].end : figure.start],
    ):
        between = within(reading.cues, earlier[-1].end, figure.start)
        named = any(within(reading.names[d], earlier[-1].end, end) for d in ("places", "days"))
        timed = within(reading.names["hours"], earlier[-1].end, end)
        if named and not between and not timed:
            cues = within(reading.cues, reading.clause(earlier[-1])[0], earlier[-1].start)
            return [cue.value for cue in cues if cue.value in values]
    return []


def _relation(figure: Figure, reading: Reading, cues: list[Mention]) -> str:
    before = reading.folded[max(0, figure.start - 24) : figure.start]
    after = reading.folded[figure.end : figure.end + 30]
    if beyond := OR_BEYOND.match(after):
        return beyond.lastgroup or ""
    for cue in cues:
        follows = cue.start >= figure.end and after[: cue.start - figure.end].strip() in (
            "",
            "de",
            "di",
            "in",
            "a",
            "of",
        )
        leads = cue.end <= figure.start and not re.search(
            r"er$", reading.folded[cue.start : cue.end]
        )
        if cue.value == "difference" and (
            follows
            or (
                leads
                and figure.start - cue.end < 14
                and reading.folded[cue.start : cue.end] not in ("more", "less")
            )
        ):
            return "difference"
    if COMPARED.match(after) or CHANGED_BY.search(before) or "比" in before or "より" in before:
        return "difference"
    for relation, words in UNSPACED.items():
        if re.match(words, after.lstrip()):
            return relation
    if sign := re.search(r"([<≤>≥≈])=? ?$", before):
        return "below" if sign[1] in "<≤" else "above" if sign[1] in ">≥" else "about"
    relations = [cue for cue in cues if cue.type == "relation" and cue.end <= figure.start]
    for cue in relations[-2:]:
        gap = reading.folded[cue.end : figure.start]
        if re.fullmatch(
            r" ?(?:(?:the|your|a|about|around|roughly|el|les|den) )*(?:\w+ (?:limit )?of )?", gap
        ):
            return str(cue.value)
    hedged = "about" in {cue.value for cue in cues} or after.startswith(("-ish", "ish"))
    return "about" if hedged else "equal"
