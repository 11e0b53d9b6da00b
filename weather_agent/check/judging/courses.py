"""Claims about the course of a day: "the gusts peak in the evening", "the wind eases at noon"."""

from itertools import combinations

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.check import corrections
from weather_agent.check.corrections import Objection
from weather_agent.check.data import Data, Interpretation
from weather_agent.check.judging.claims import NAMED, claim_of
from weather_agent.check.judging.comparisons import DEGREES
from weather_agent.check.kinds import Kind
from weather_agent.check.reading.clauses import Clause, ParsedSentence
from weather_agent.check.reading.hours import NIGHT, SOMETIME
from weather_agent.check.scopes import Context
from weather_agent.check.vocabulary import Mention
from weather_agent.facts.levels import values_of
from weather_agent.facts.scope import Scope
from weather_agent.weather import quantities as q
from weather_agent.weather.quantities import Quantity

SIGNS: dict[Kind, int] = {"rising": 1, "falling": -1}
ALIKE = {q.WIND: [q.GUSTS], q.PRECIPITATION: [q.CHANCE], q.TEMPERATURE: [q.FEELS_LIKE]}


def peak_time(token: Mention, context: Context) -> Objection | None:
    """Judges "it is calmest in the morning" and "the rain peaks at 3 pm"."""
    clause, data = context.clause, context.data
    degrees = [DEGREES[word.kind] for word in clause.all(*DEGREES) if word.start == token.start]
    if token.kind == "low" and not clause.has(*NAMED):  # "with the low around 4 am"
        degrees = [DEGREES["colder"]]
    named = [NAMED[word.kind] for word in clause.all(*NAMED) if word.kind != "feels_like"]
    sign, quantities = degrees[0] if degrees else (1, named if token.kind != "low" else [])
    if not quantities or not _ranks_hours(token, context):
        return None
    quantities = [*quantities, *named, *ALIKE.get(quantities[0], [])]
    readings = [meant for meant in context.interpretations(token) if meant.core.length]
    true = any(_has_peak(s, quantity, sign, data) for s in readings for quantity in quantities)
    return corrections.told(readings, quantities[0]) if readings and not true else None


def trend(token: Mention, context: Context, denied: bool = False) -> Objection | None:
    """Judges "the wind picks up later". It is false if the data only goes the other way."""
    clause, sign, quantity = context.clause, SIGNS[token.kind], moving(token, context)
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


def moving(token: Mention, context: Context) -> Quantity | None:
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
    alike = [] if quantity.is_summed else ALIKE.get(quantity, [])
    return [[wide.metric(v, each) for v in values_of(stretch, each)] for each in (quantity, *alike)]


def _ranks_hours(token: Mention, context: Context) -> bool:
    """Whether it plainly sets one time against the rest of its day."""
    clause, scopes = context.clause, context.data.scopes
    unclear = clause.has("figure", "not", "absent", "than", "better", "starts", "stops")
    open_ended = clause.has("before", "after", "by", "until")
    if len(clause.all("hours")) != 1 or not clause.times or unclear or open_ended:
        return False
    (time,) = clause.times
    # "The evening is windy. Gusts peak at 8 pm" may be of the evening only.
    before: list[Clause | ParsedSentence] = [*clause.earlier, *context.earlier, *context.headings]
    narrowed = time.value[0].clock is not None and any(other.has("hours") for other in before)
    # "Sunday morning is the calmest" and "Paris is coldest at noon" may rank days or places.
    days = time.start < token.start and any(scope.dates[1:] for scope in scopes)
    return not (narrowed or days or len({scope.report.place for scope in scopes}) > 1)


def _has_peak(meant: Interpretation, quantity: Quantity, sign: int, data: Data) -> bool:
    """Whether its hours come near the extreme of their day, of what is left, or of the daytime."""
    ours, days = data.level(_widened(meant, data), quantity), meant.days
    if not ours or not meant.day:
        return True
    levels = (data.level(scope, quantity) for scope in data.cores(Interpretation(days, days, days)))
    return any(
        (ours.high.value - day.high.value if sign > 0 else day.low.value - ours.low.value)
        >= -quantity.margin * 0.75
        for day in filter(None, levels)
    )


def _widened(meant: Interpretation, data: Data) -> Scope:
    """The hours that could be meant, with one more on each side of a time on the clock."""
    if meant.hours and meant.hours.clock is not None:
        return data.between(meant.wide, meant.wide.start - HOUR, meant.wide.end + HOUR)
    return meant.wide
