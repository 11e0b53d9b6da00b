"""What each figure of a sentence asserts: of which measure, in what role, and how exactly."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from weather_agent.check.context import Context
from weather_agent.check.figures import Figure, measure
from weather_agent.check.reading import Reading, within
from weather_agent.check.relations import FILLER, relation_of
from weather_agent.check.words import Cue

CHANCE = "precipitation_probability"
# The fields that a unit can be of.
FIELDS = {
    "°C": ("temperature", "feels_like", "dew_point", "sea_temperature"),
    "km/h": ("wind_speed", "wind_gusts"),
    "%": (CHANCE, "humidity", "cloud_cover", "wet_share"),
    "mm": ("precipitation", "snowfall"),
    "m": ("wave_height", "swell_height", "snowfall"),
    "µg/m³": ("pm2_5", "pm10"),
    "grains/m³": ("pollen",),
}
UNITLESS = ("temperature", "feels_like", "dew_point", "uv_index", "index", "high", "low")
# Words that leave a second field open: "gusty winds of 50 km/h" may well mean the gusts.
HINTS = {"feel": "feels_like", "gusty": "wind_gusts", "sea": "sea_temperature"}
ALSO = {"snowfall": "precipitation", "wave_height": "swell_height", CHANCE: "wet_share"}
ROLES = ("most", "least", "mean")
TEMPERATURE_ROLES = (*ROLES, "high", "low", "extreme")
REACH = 90  # characters, beyond which a word says nothing about a figure

COUNTED = re.compile(r"\s*(?:hours?|h\b|days?|min|of \d|out of|years?|['/]|st|nd|rd|th|[sk]\b)")
NOT_WEATHER = re.compile(r" (?:sure|certain|accurate|confident|of (?!the (?:day|sky|time))[a-z])")
TOUCHING = re.compile(r" ?\(?(?:of |relative |in )?")
ELLIPSIS = re.compile(r"(?:[\0 ,;]|'s|\b(?:and|to|on|in|at|for|is|vs|versus|against)\b)*")


@dataclass(frozen=True)
class Claim:
    figure: Figure
    fields: tuple[str, ...]  # any of them will do; none if the figure is about something else
    roles: frozenset[str]
    relation: str  # "equal", "about", "above", "below", "difference" or "denied"
    negated: bool  # "not above"
    flags: frozenset[str]  # the cue words of its clause
    timed: bool  # its sentence names hours, so it may be about one spell
    yours: bool  # "your 20 km/h"
    english: bool


def measured(reading: Reading) -> list[Figure]:
    """The figures that are of the weather, as years, counts and bearings are not."""
    return [figure for figure in reading.figures if _is_measure(figure, reading)]


def claim_of(figure: Figure, figures: Sequence[Figure], context: Context, english: bool) -> Claim:
    reading = context.reading
    start, end = reading.clause(figure)
    cues = within(reading.cues, max(start, figure.start - REACH), min(end, figure.end + REACH))
    nearby = within(figures, figure.start - REACH, figure.end + REACH)
    near = _Neighbourhood(figure, nearby, cues, reading)
    fields = _fields(near, context, english)
    is_temperature = fields[:1] in (("temperature",), ("feels_like",))
    roles = set(near.attached(TEMPERATURE_ROLES if is_temperature else ROLES))
    return Claim(
        figure,
        fields,
        frozenset(roles & {"high", "low"} or roles),
        *relation_of(figure, cues, reading),
        flags=frozenset(cue.value for cue in cues),
        timed=any(each.names["hours"] for each in context.around),
        yours=reading.folded.endswith("your ", 0, figure.start),
        english=english,
    )


def _is_measure(figure: Figure, reading: Reading) -> bool:
    after = reading.unread[figure.end : figure.end + 16]
    if figure.unit == "°":
        bearing = "direction" in reading.words and figure.ends[0] > 50
        return not (bearing or figure.ends[0] > 135 or re.match(r" ?[nsew]{1,3}\b", after))
    if figure.unit:
        return figure.unit != "%" or not NOT_WEATHER.match(after)
    return bool(_label(figure, reading)) and not COUNTED.match(after) and figure.ends[0] < 1000


def _label(figure: Figure, reading: Reading) -> str | None:
    """What a number without a unit is of: "a high of 12", "UV up to 3"."""
    start = figure.start - 40
    start = max([start, *(f.end for f in within(reading.figures, start, figure.start))])
    cues = within(reading.cues, start, figure.start)
    labels = [cue for cue in cues if cue.type in ("kind", "role") and cue.value not in ROLES]
    cue = labels[-1] if labels else None
    if cue and cue.value in UNITLESS and FILLER.fullmatch(reading.unread, cue.end, figure.start):
        return cue.value if cue.type == "kind" else "temperature"
    return None


@dataclass(frozen=True)
class _Neighbourhood:
    """A figure, with the figures near it and the cues of its clause."""

    figure: Figure
    figures: Sequence[Figure]
    cues: Sequence[Cue]
    reading: Reading

    def attached(self, values: Sequence[str]) -> list[str]:
        """Which of some cue words go with the figure: those before it, or else just after."""
        figure, cues = self.figure, [cue for cue in self.cues if cue.value in values]
        if original := self._restated():
            return original.attached(values)
        if not cues:
            return self._understood(values)
        clause = within(self.figures, *self.reading.clause(figure))
        alike = [other for other in clause if _alike(other, figure)]
        if len(cues) == len(alike) > 1:
            return [cues[alike.index(figure)].value]
        at = clause.index(figure)
        leading = within(cues, clause[at - 1].end if at else 0, figure.start)
        following = clause[at + 1] if figure is not clause[-1] else None
        trailing = within(cues, figure.end, following.start if following else figure.end + REACH)
        gap = self.reading.folded[figure.end : trailing[0].start] if trailing else None
        touching = gap is not None and TOUCHING.fullmatch(gap)
        if touching and not (following and (leading or following in alike)):
            return _phrase(trailing)
        if leading and leading[0].type == "role":
            return [cue.value for cue in leading]
        return _phrase(leading[::-1] or ([] if following else trailing)) or self._understood(values)

    def _restated(self) -> Self | None:
        """In "12°C (54°F)", the 54°F is of whatever the 12°C is."""
        earlier = within(self.figures, 0, self.figure.start)
        for twin in earlier[-1:]:
            gap = self.reading.folded[twin.end : self.figure.start].strip()
            if gap in ("(", "/") and twin.unit != self.figure.unit and _alike(twin, self.figure):
                return replace(self, figure=twin, figures=earlier)
        return None

    def _understood(self, values: Sequence[str]) -> list[str]:
        """In "highs of 12°C on Saturday and 14°C on Sunday", the 14°C is a high too."""
        figure, reading = self.figure, self.reading
        for before in within(self.figures, 0, figure.start)[-1:]:
            span = before.end, reading.clause(figure)[1]
            moved = any(within(reading.names[name], *span) for name in ("places", "days"))
            bare = ELLIPSIS.fullmatch(reading.unread, before.end, figure.start)
            plain = not within(reading.names["hours"], *span) and not within(reading.cues, *span)
            if moved and bare and plain and _alike(before, figure):
                cues = within(reading.cues, reading.clause(before)[0], before.start)
                return [cue.value for cue in cues if cue.value in values]
        return []


def _alike(first: Figure, second: Figure) -> bool:
    return measure(first.unit) == measure(second.unit)


def _phrase(cues: Sequence[Cue]) -> list[str]:
    """The first cue, with any that it runs into: "wind gusts", "sea temperature"."""
    return [c.value for c in cues if max(c.start - cues[0].end, cues[0].start - c.end) < 5]


def _fields(near: _Neighbourhood, context: Context, english: bool) -> tuple[str, ...]:
    unit = near.figure.unit
    if not unit:
        return (_label(near.figure, context.reading) or "temperature",)
    possible = FIELDS["m" if unit in ("m", "ft") else measure(unit)]
    if unit == "%":  # "rain: 40%"
        named = near.attached((*possible, "precipitation", "snowfall"))
        named = [field if field in possible else CHANCE for field in named]
    else:
        named = near.attached(possible)
    if named[:2] == ["wind_gusts", "wind_speed"]:  # "wind gusts"
        named = named[:1]
    mentioned = context.reading.words.union(*(heading.words for heading in context.headings[:1]))
    hinted = [field for word, field in HINTS.items() if word in mentioned]
    if named:
        named += hinted if named[0] in ("temperature", "wind_speed") else []
    elif unit in ("m", "ft"):
        named = [field for field in possible if field in mentioned]
    elif english and possible[0] == "temperature":
        named = ["temperature", *hinted, *(f for f in possible if _is_spare(f, near, mentioned))]
    else:
        named = list(possible)
    named += [ALSO[field] for field in named if field in ALSO]
    return tuple(field for field in dict.fromkeys(named) if field in possible)


def _is_spare(field: str, near: _Neighbourhood, mentioned: set[str]) -> bool:
    """Whether a field is mentioned, and not only later on for a figure of its own."""
    cues = within(near.reading.cues, near.figure.end, near.figures[-1].start)
    return field in mentioned and field not in [cue.value for cue in cues]
