"""What a figure claims: of which quantity, and in what role."""

from dataclasses import dataclass
from itertools import combinations
from math import inf

from weather_agent.check.kinds import Kind, kind_named
from weather_agent.check.reading.clauses import FRAME, Clause
from weather_agent.check.reading.figures import Figure, measure
from weather_agent.check.scopes import Context
from weather_agent.check.vocabulary import Mention, words_in
from weather_agent.weather import quantities as q
from weather_agent.weather.quantities import Quantity
from weather_agent.weather.units import is_long

SWELL = Quantity("swell height", "swell_height", "m", part="sea")
PM2_5 = Quantity("PM2.5", "pm2_5", "µg/m³", part="air")
PM10 = Quantity("PM10", "pm10", "µg/m³", part="air")
NAMED = {kind_named(row.column): row for row in (*q.QUANTITIES, SWELL, PM2_5, PM10)}
NAMED |= {"rain": q.PRECIPITATION, "heavy-rain": q.PRECIPITATION}
NAMED |= {"snow": q.SNOWFALL, "heavy-snow": q.SNOWFALL}
UNNAMED = {  # what a figure is when no word says, for the metric units that several share
    "°C": [q.TEMPERATURE],
    "km/h": [q.WIND, q.GUSTS],
    "mm": [q.PRECIPITATION, q.SNOWFALL],
    "%": [q.CHANCE, q.HUMIDITY, q.CLOUD],
    "µg/m³": [PM2_5, PM10],
}
BARE = {q.UV, q.AIR, PM2_5, PM10, q.FEELS_LIKE, q.GUSTS}  # may be given without a unit
BOUNDS: set[Kind] = {"above", "below", "at-least"}
ROLES: set[Kind] = {"high", "low", "peak", "dip", *BOUNDS}
DENIED: dict[Kind, Kind] = {"above": "below", "peak": "below", "below": "above", "dip": "above"}
COMPARATIVES: set[Kind] = {"warmer", "colder", "milder", "wetter", "drier", "windier", "calmer"}
COMPARATIVES |= {"change"}
# The hills or the country inland may differ by this much from the place that was looked up.
LEEWAY = {"°C": 15, "km/h": 80, "mm": 50, "cm": 50}


@dataclass(frozen=True)
class Claim:
    """A figure, with all that the words around it say of how it is meant."""

    figure: Figure
    quantities: list[Quantity]  # it is true if it is true of any
    role: Kind | None  # one of ROLES
    rough: bool  # "about"
    always: bool  # a bound that is said to hold throughout
    hourly: bool
    changing: bool  # "gusts ease to 20 km/h"
    leeway: float  # in the metric unit; it is 0 unless the figure is for the surroundings


def claim_of(token: Mention, context: Context) -> Claim | None:
    """What a figure claims. It is None if the figure is no weather, or cannot be read."""
    clause, word = context.clause, _role(token, context.clause)
    quantities = _quantities(token, context) if token.value.unit else _unitless(token, clause)
    if not quantities or _is_difference(token, context) or _is_something_else(token, clause):
        return None
    role = word.kind if word else None
    always = clause.has("stays", "always") and not clause.has("mostly")
    if word and clause.before(word, "not"):  # "it won't reach 20°C"
        role, always = DENIED.get(word.kind), True
    elif clause.before(token, "not", within=2):
        return None
    rough = bool(clause.before(token, "about", within=1) or clause.after(token, "about", within=0))
    changing = clause.has("trend", "starts", "stops", "from", "stays", "mostly")
    hourly = clause.sentence.has("hourly") or clause.sentence.language == "other"
    leeway = LEEWAY.get(quantities[0].unit, inf) if clause.has("elsewhere") else 0
    return Claim(token.value, quantities, role, rough, always, hourly, changing, leeway)


def _role(token: Mention, clause: Clause) -> Mention | None:
    """The word that makes a figure a high, a low or a bound, if one clearly does."""
    behind = clause.after(token, "high", "low", "above", "below", within=0)
    word = clause.before(token, *ROLES, within=4) or behind
    adjacent = clause.before(token, "high", "low", within=0)
    both = clause.has("high") and clause.has("low") and not adjacent
    if not word or both or clause.near(word, "high", "low", within=0):  # "high/low: 12°C / 4°C"
        return None
    if word.kind == "peak" and not clause.sentence.english and token.value.unit.startswith("°"):
        return None  # "hasta 15 °C" may be up to or down to
    if word.kind in BOUNDS:  # not "under clear skies it is 20°C"
        return None if clause.distance(word, token) else word
    of_another = clause.after(word, "uv_index", "humidity", "wind_speed", within=0)
    if of_another and measure(token.value.unit) == "°C":
        return None  # "low humidity and 12°C"
    # "It reaches 14°C by the final whistle" has a time that we did not read.
    unread_time = clause.words_after(token) > 2 or clause.after(token, "by", within=0)
    return None if word.kind in ("peak", "dip") and unread_time else word


def _is_difference(token: Mention, context: Context) -> bool:
    """Whether it is a difference: "4 degrees warmer", "drops by 6°C", "5°C above Monday"."""
    clause, figure = context.clause, token.value
    compared = context.question.has(*COMPARATIVES) or clause.sentence.has(*COMPARATIVES)
    if context.question.has("swing") and not clause.has(*ROLES, *NAMED):
        return True
    if compared and figure.unit == "°" and 0 < figure.ends[-1] < 10 and not clause.has(*ROLES):
        return True  # "Prague, by about 5 degrees"
    others = [t.value for part in clause.sentence.clauses for t in part.measures if t != token]
    ends = [end for other in others if other.unit == figure.unit for end in other.ends]
    gaps = {abs(a - b) for a, b in combinations(ends, 2)}
    if figure.ends[-1] in gaps and not clause.has(*ROLES, *NAMED):
        return True  # it is the gap between two other figures of its sentence
    if _goes_on_a_difference(clause):
        return True
    if not clause.sentence.english:
        changed = clause.near(token, "change", within=0)
        extreme = clause.before(token, "high", "low", within=2) and not changed
        return clause.has(*COMPARATIVES) and not (extreme or clause.after(token, "until", within=1))
    swings = clause.before(token, "swing", within=3) or clause.after(token, "swing", within=1)
    # A noun behind "a 26 hPa" or "a 17-degree" makes it the size of something, such as a fall.
    sized = clause.before(token, "article", within=0) and figure.unit[:1] in ("°", "h")
    if (
        swings
        or clause.after(token, *COMPARATIVES, "short", within=0)
        or (sized and not clause.after(token, "high", "low", "days", "hours", within=0))
    ):
        return True
    if bound := clause.after(token, "above", "below", within=0):
        return bool(clause.sentence.folded[bound.end : clause.end].strip(" ."))
    moved = clause.before(token, "by", "change", "trend", within=0)
    return bool(moved) and not clause.before(token, "to", "from", "than", "sustained", within=0)


def _goes_on_a_difference(clause: Clause) -> bool:
    """As in "warmer by 5°C on Saturday and 3°C on Sunday"."""
    is_bare = all(token.kind in {"figure", *FRAME} for token in clause.tokens)
    before = [(part, figure) for part in clause.statement[1:2] for figure in part.measures]
    return is_bare and any(part.before(figure, "by", within=1) for part, figure in before)


def _is_something_else(token: Mention, clause: Clause) -> bool:
    following, figure = clause.sentence.unread[token.end :], token.value
    if figure.unit == "hPa" and following.startswith((" a ", " an ", " per ")):  # a rate of change
        return True
    if figure.band:  # "humidity in the 50s"
        return bool(clause.before(token, "humidity", "wind_speed", "wind_gusts", "index", "pollen"))
    if figure.unit == "°":  # a bearing
        north = following.startswith(tuple("nsew"))
        return north or figure.ends[0] > 130 or clause.sentence.has("wind_direction")
    if figure.unit == "%" and following.startswith((" of ", " sure", " lit")):  # "70% of people"
        return following.startswith(" lit") or not clause.has("ensemble", "days", *NAMED)
    return figure.unit == "%" and clause.has("dry", "normal", "certain")  # "90% likely to stay dry"


def _unitless(token: Mention, clause: Clause) -> list[Quantity]:
    """The quantity of a bare number: "a UV index of 4" or "a high of 12", but not "3 days"."""
    counts = clause.sentence.english and words_in(clause.sentence.folded[token.end :][:2])
    if counts and not clause.after(token, "days", "hours", "place", within=1):
        return []
    is_an_hour = clause.before(token, "feels_like") and clause.after(token, "figure")
    if is_an_hour and clause.measures:
        return []  # "the wind chill at 8 is 2°C"
    if topic := clause.before(token, *NAMED, within=4):
        earlier = clause.before(token, "figure")  # "UV 9 alle 13" gives an hour
        is_first = not (earlier and earlier.start > topic.start)
        reach = 4 if clause.before(token, "peak", within=1) else 3  # "UV in Perth peaks at 9"
        near = is_first and clause.distance(topic, token) < reach
        return [NAMED[topic.kind]] if near and NAMED[topic.kind] in BARE else []
    topics = [NAMED[word.kind] for other in clause.statement[1:2] for word in other.all(*NAMED)]
    if topics == [q.UV] and clause.before(token, "peak", within=1):  # "UV is high, peaking at 9"
        return topics
    extreme = clause.before(token, "high", "low", within=1)
    return [q.TEMPERATURE] if extreme and not clause.sentence.has("uv_index", "index") else []


def _quantities(token: Mention, context: Context) -> list[Quantity]:
    """The quantities named nearest to it that fit its unit, or else any that it could be."""
    clause, unit = context.clause, token.value.unit
    fitting = {word for word, quantity in NAMED.items() if _fits(quantity, unit)}
    if clause.sentence.language == "other" and _unnamed(unit):  # we cannot read which it is
        return list(dict.fromkeys([*_unnamed(unit), *(NAMED[word] for word in sorted(fitting))]))
    behind = clause.after(token, *fitting, within=1)
    if behind and clause.after(behind, "figure", "cold", "hot", "warm", within=2):
        behind = None  # "12°C feeling like 8°C"
    near = {word.start for word in (behind, clause.before(token, *fitting)) if word}
    found = [NAMED[word.kind] for word in clause.all(*fitting) if word.start in near]
    if not found:
        # After "what is the dew point?", "it is 10°C" may be that.
        around = [*context.headings, *context.earlier[:1], context.question]
        above = [other for sentence in around for other in sentence.clauses]
        words = [word for c in (clause, *clause.earlier, *above) for word in c.all(*fitting)]
        found = _unnamed(unit) + [NAMED[word.kind] for word in words]
        if clause.before(token, "sustained", within=0):  # "a steady 50 km/h"
            found = [quantity for quantity in found if quantity is not q.GUSTS]
    return list(dict.fromkeys(found + _loosely_meant(found[0], token, clause))) if found else []


def _unnamed(unit: str) -> list[Quantity]:
    """What a figure in this unit can be of, when no word says."""
    if is_long(unit) or unit == "h":  # it may be a walk or a hill
        return []
    return UNNAMED.get(measure(unit)) or [row for row in q.QUANTITIES if _fits(row, unit)]


def _loosely_meant(quantity: Quantity, token: Mention, clause: Clause) -> list[Quantity]:
    """The other quantities that a word may stand for, as "wind" may for gusts."""
    sentence = clause.sentence
    if quantity is q.WIND and not clause.has("sustained"):
        return [q.GUSTS] if not sentence.english or clause.has("wind_gusts") else []
    if quantity is q.SNOWFALL:
        lying = [] if sentence.english else [q.SNOW_DEPTH]
        return [q.PRECIPITATION, *lying] if sentence.has("rain", "wet", "precipitation") else lying
    if quantity is q.PRECIPITATION and sentence.has("snow"):
        return [q.SNOWFALL]
    if quantity is q.FEELS_LIKE:
        # The air is meant in "the high of 12°C will feel more like 6°C" and "it feels cold at 3°C".
        first = not clause.before(token, "feels_like") and clause.after(token, "figure")
        described = clause.before(token, "cold", "hot", "warm", "warmer", "colder", "mostly")
        return [q.TEMPERATURE] if first or described else []
    if quantity is not q.TEMPERATURE:
        return []
    # "The sea is calm, and its temperature 14°C"
    others = {kind_named(row.column) for row in q.OTHER_TEMPERATURES}
    named = [NAMED[word.kind] for c in (clause, *clause.earlier) for word in c.all(*others)]
    # "It is 5°C, and the wind knocks that down to 2°C"
    figures = (t for c in sentence.clauses for t in c.measures if t.start < token.start)
    second = any(measure(figure.value.unit) == "°C" for figure in figures)
    windy = (sentence if second else clause).has("wind_speed", "wind_gusts")
    felt = windy or (second and not sentence.english)
    of_the_air = clause.has("high", "low", "peak", "temperature")
    return [*named, q.FEELS_LIKE] if felt and not of_the_air else named


def _fits(quantity: Quantity, unit: str) -> bool:
    alike = measure(quantity.unit) == measure(unit) and is_long(quantity.unit) == is_long(unit)
    return alike and quantity is not q.DIRECTION
