"""What a figure claims: of which quantity, and in what role."""

from dataclasses import dataclass

from weather_agent.check.clauses import Clause
from weather_agent.check.figures import Figure, measure
from weather_agent.check.scopes import Context
from weather_agent.check.vocabulary import Token, count_words
from weather_agent.facts import quantities as q
from weather_agent.facts.quantities import Quantity

SWELL = Quantity("swell height", "swell_height", "m", "", "", part="sea")
PM2_5 = Quantity("PM2.5", "pm2_5", "µg/m³", "", "", part="air")
PM10 = Quantity("PM10", "pm10", "µg/m³", "", "", part="air")
NAMED = {quantity.column: quantity for quantity in (*q.QUANTITIES, SWELL, PM2_5, PM10)}
NAMED |= {"rain": q.PRECIPITATION, "heavy-rain": q.PRECIPITATION}
NAMED |= {"snow": q.SNOWFALL, "heavy-snow": q.SNOWFALL}
UNNAMED = {  # what a figure is when no word says, by its metric unit
    "°C": [q.TEMPERATURE],
    "km/h": [q.WIND, q.GUSTS],
    "mm": [q.PRECIPITATION, q.SNOWFALL],
    "%": [q.CHANCE, q.HUMIDITY, q.CLOUD],
    "hPa": [q.PRESSURE],
    "µg/m³": [PM2_5, PM10],
    "grains/m³": [q.POLLEN],
}
LONG = {"m", "ft", "km", "mi"}  # these need a word, for they may be a walk or a hill
BARE = {q.UV, q.AIR, PM2_5, PM10, q.FEELS_LIKE, q.GUSTS}  # may be given without a unit
BOUNDS = {"above", "below", "at-least"}
ROLES = {"high", "low", "peak", "dip", *BOUNDS}
DENIED = {"above": "below", "peak": "below", "below": "above", "dip": "above"}
COMPARATIVES = "warmer colder milder wetter drier windier calmer change"


@dataclass(frozen=True)
class Claim:
    figure: Figure
    quantities: list[Quantity]  # it is true if it is true of any
    role: str  # one of ROLES, or none
    rough: bool  # "about"
    always: bool  # a bound that is said to hold throughout
    hourly: bool
    changing: bool  # "gusts ease to 20 km/h"


def claim_of(token: Token, context: Context) -> Claim | None:
    """None for a figure that is no weather, or that we cannot read."""
    clause, quantities = context.clause, _quantities(token, context)
    if not quantities or _is_difference(token, context) or _is_something_else(token, clause):
        return None
    word = _role(token, clause)
    role, always = (
        word.kind if word else "",
        clause.has("stays always") and not clause.has("mostly"),
    )
    if word and clause.before(word, "not"):  # "it won't reach 20°C"
        role, always = DENIED.get(role, ""), True
    elif clause.before(token, "not", within=2):
        return None
    rough = bool(clause.before(token, "about", within=1) or clause.after(token, "about", within=0))
    hourly, changing = (
        clause.reading.has("hourly"),
        clause.has("trend starts stops from stays mostly"),
    )
    return Claim(token.value, quantities, role, rough, always, hourly, changing)


def _role(token: Token, clause: Clause) -> Token | None:
    word = clause.before(token, ROLES, within=4) or clause.after(token, "high low above below", 0)
    if not word or (
        clause.has("high") and clause.has("low") and not clause.before(token, "high low", 0)
    ):
        return None
    if word.kind in BOUNDS:  # not "under clear skies it is 20°C"
        return None if clause.distance(word, token) or clause.before(word, "high low", 0) else word
    if measure(token.value.unit) == "°C" and clause.after(word, "uv_index humidity wind_speed", 0):
        return None  # "low humidity and 12°C"
    if clause.near(word, "high low", within=0):  # "high/low: 12°C / 4°C"
        return None
    unread = count_words(clause.reading.unread[token.end : clause.end])
    # "It reaches 14°C by the final whistle" has a time that we did not read.
    return None if word.kind in ("peak", "dip") and unread > 2 else word


def _is_difference(token: Token, context: Context) -> bool:
    """As in "4 degrees warmer" and "drops by 6°C"; or "Prague, 5 degrees", to "where is warmer?"."""
    clause, figure = context.clause, token.value
    compared = context.question.has(COMPARATIVES) or clause.reading.has(COMPARATIVES)
    if compared and figure.unit == "°" and 0 < figure.ends[-1] < 10 and not clause.has(ROLES):
        return True
    if not clause.reading.english:
        extreme = clause.before(token, "high low", within=2) and not clause.near(token, "change", 0)
        return clause.has(COMPARATIVES) and not extreme
    after = clause.after(token, f"{COMPARATIVES} short", 0) or (
        (bound := clause.after(token, "above below", 0))
        and count_words(clause.reading.folded[bound.end : clause.end])
    )
    before = clause.before(token, "by", 0) or (
        clause.before(token, "change trend", 0) and not clause.before(token, "to from", 0)
    )
    return bool(
        after
        or (before and not clause.before(token, "than", 0))
        or clause.before(token, "swing", 3)
    )


def _is_something_else(token: Token, clause: Clause) -> bool:
    following, figure = clause.reading.unread[token.end :], token.value
    if figure.band and clause.before(
        token, "humidity wind_speed wind_gusts index pollen precipitation_probability"
    ):
        return True  # "humidity in the 50s"
    if figure.unit == "%":  # "70% of people", "not 100% sure"
        odd = following.startswith((" of ", " sure")) or clause.after(token, "certain", 0)
        if clause.has("dry normal") or following.startswith(" lit"):
            return True  # "a 90% chance of staying dry"
        return bool(odd) and not clause.has({"ensemble", "days", *NAMED})
    return figure.unit == "°" and (
        clause.reading.has("wind_direction")
        or figure.ends[0] > 130
        or following.startswith(tuple("nsew"))
    )  # a bearing


def _quantities(token: Token, context: Context) -> list[Quantity]:
    clause, unit = context.clause, token.value.unit
    fitting = {word for word, quantity in NAMED.items() if _fits(quantity, unit)}
    if not unit:  # "UV index of 4" and "high of 12", but not "a high of 3 days"
        topic, role = clause.before(token, NAMED, within=4), clause.before(token, "high low", 1)
        counts = clause.reading.english and count_words(clause.reading.folded[token.end :][:2])
        if counts and not clause.after(token, "days hours place", 1):
            return []
        if topic:
            return (
                [NAMED[topic.kind]]
                if topic.kind in fitting and clause.distance(topic, token) < 3
                else []
            )
        return [q.TEMPERATURE] if role and not clause.reading.has("uv_index index") else []
    behind = clause.after(token, fitting, within=1)
    if behind and clause.after(behind, "figure cold hot warm", within=1):
        behind = None  # "12°C feeling like 8°C"
    near = {word.start for word in (behind, clause.before(token, fitting)) if word}
    if found := [NAMED[word.kind] for word in clause.all(fitting) if word.start in near]:
        return list(dict.fromkeys(found + _also(found[0], token, clause)))
    found = [] if unit in LONG else UNNAMED.get(measure(unit), [])
    around = [
        clause,
        *clause.earlier,
        *(c for heading in context.headings for c in heading.clauses),
    ]
    named = [NAMED[word.kind] for other in around for word in other.all(fitting)]
    return list(dict.fromkeys(found + named + (_also(found[0], token, clause) if found else [])))


def _also(quantity: Quantity, token: Token, clause: Clause) -> list[Quantity]:
    """What a word could loosely mean."""
    reading = clause.reading
    if quantity is q.WIND and not clause.has("sustained"):
        return [q.GUSTS] if not reading.english or clause.has("wind_gusts") else []
    if quantity is q.SNOWFALL and reading.has("rain wet precipitation"):
        return [q.PRECIPITATION]
    if quantity is q.PRECIPITATION and reading.has("snow"):
        return [q.SNOWFALL]
    if quantity is q.FEELS_LIKE and clause.before(token, "cold hot warm warmer colder mostly"):
        return [q.TEMPERATURE]  # "it feels cold at 3°C"
    if quantity is not q.TEMPERATURE:
        return []
    # "The sea is calm, and its temperature 14°C"; "the wind knocks that down to 2°C"
    words = [
        t for c in (clause, *clause.earlier) for t in c.all("sea_temperature feels_like dew_point")
    ]
    second = any(
        t.kind == "figure" and t.start < token.start and measure(t.value.unit) == "°C"
        for t in reading.tokens
    )
    windy = (
        (second and not reading.english)
        or (reading if second else clause).has("wind_speed wind_gusts")
    ) and not clause.has("high low peak temperature")
    return [NAMED[word.kind] for word in words] + [q.FEELS_LIKE] * windy


def _fits(quantity: Quantity, unit: str) -> bool:
    if not unit:
        return quantity in BARE
    alike = measure(quantity.unit) == measure(unit) and (quantity.unit in LONG) == (unit in LONG)
    return alike and quantity is not q.DIRECTION
