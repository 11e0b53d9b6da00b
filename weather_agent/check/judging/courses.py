"""Claims about which way the weather goes: "the wind eases at noon", "the nights turn colder"."""

from itertools import combinations

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.check import corrections
from weather_agent.check.corrections import Objection
from weather_agent.check.data import Data, Interpretation
from weather_agent.check.judging.claims import NAMED, claim_of
from weather_agent.check.kinds import Kind
from weather_agent.check.reading.hours import NIGHT, SOMETIME
from weather_agent.check.scopes import Context
from weather_agent.check.vocabulary import Mention
from weather_agent.facts.levels import values_of
from weather_agent.weather import quantities as q
from weather_agent.weather.quantities import Quantity

SIGNS: dict[Kind, int] = {"rising": 1, "falling": -1}
ALIKE = {q.WIND: [q.GUSTS], q.TEMPERATURE: [q.FEELS_LIKE]}


def trend(token: Mention, context: Context, denied: bool = False) -> Objection | None:
    """Judges "the wind picks up later". It is false if the data only goes the other way."""
    clause, sign, quantity = context.clause, SIGNS[token.kind], _moving(token, context)
    if not quantity or clause.has("not", "maybe", "absent"):
        return None
    readings = context.as_asked().interpretations(token)
    if any(day.value.way for day in clause.all("days")):  # "through Friday" is the whole stretch
        readings = sorted(readings, key=lambda meant: meant.wide.length)[-1:]
    margin = quantity.margin / 2 if quantity.is_summed else quantity.margin
    if denied:  # then it is false if the data goes that way only, and far
        sign, margin = -sign, 3 * margin
    for meant in readings:
        for values in _by_day(meant, quantity, context) or _by_hour(meant, quantity, context.data):
            moves = [sign * (b - a) / margin for a, b in combinations(values, 2)]
            outweighed = max(moves, default=0) < max(0.5, -min(moves, default=0) / 4)
            if not moves or not (outweighed and min(moves) <= -1):
                return None
    return corrections.told(readings, quantity) if readings else None


def _moving(token: Mention, context: Context) -> Quantity | None:
    """What rises or falls. Rain that "falls" does not grow less, and so is no such thing."""
    quantity = next(reversed(_candidates(token, context)), None)
    eases = quantity is q.PRECIPITATION and not context.clause.has("trend")
    return quantity if quantity and (eases or not quantity.is_summed) else None


def _candidates(token: Mention, context: Context) -> list[Quantity]:
    """What was named before the verb, or else what its figure or the question is of."""
    clause = context.clause
    # "The wind is 9 mph, and it eases" and "the wind then eases" name it in an earlier clause.
    refers = clause.text.lower().startswith(("it", clause.sentence.folded[token.start : token.end]))
    around = [clause, *clause.earlier] if refers else clause.statement
    names = [w for part in reversed(around) for w in part.all(*NAMED) if w.start <= token.start]
    figure = next((each for each in clause.measures if each.start > token.start), None)
    if figure and not any(name in clause.tokens for name in names):
        claim = claim_of(figure, context)
        return claim.quantities if claim and len(claim.quantities) == 1 else []
    is_bare = not clause.measures and len(clause.strange_words()) <= (not clause.sentence.english)
    if is_bare and not names:  # "It is picking up later."
        names = [word for word in context.question.tokens if word.kind in NAMED]
    return [NAMED[name.kind] for name in names]


def _by_day(meant: Interpretation, quantity: Quantity, context: Context) -> list[list[float]]:
    """The highs or lows in °C, if the claim is of how the days or the nights go."""
    clause, data, wide = context.clause, context.data, meant.wide
    if quantity is not q.TEMPERATURE or clause.measures:  # "it climbs to 16°C" may be of each day
        return []
    is_of_nights = [NIGHT in time.value for time in clause.times] == [True] and not clause.dated
    if is_of_nights and clause.has("days"):
        days = data.whole(wide).by_night()
    elif meant.hours in (None, SOMETIME) and len(meant.days.dates) > 2:
        stretch = data.between(wide, wide.start - DAY, wide.end)
        days = stretch.by_night() if clause.has("low") else data.by_day(stretch)
    else:
        return []
    typical = (data.typical(day, quantity) for day in days)
    return [[wide.metric(value, quantity) for value in typical if value is not None]]


def _by_hour(meant: Interpretation, quantity: Quantity, data: Data) -> list[list[float]]:
    """The metric values that lead through a time, of the quantity and of any like it."""
    wide, hours = meant.wide, None if meant.hours is SOMETIME else meant.hours
    lead = 6 if not hours or hours.way in ("by", "until") or hours.instant else 2
    stretch = data.between(wide, wide.start - lead * HOUR, wide.end)
    alike = ALIKE.get(quantity, [])
    return [[wide.metric(v, each) for v in values_of(stretch, each)] for each in (quantity, *alike)]
