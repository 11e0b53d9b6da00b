"""Judging a figure: does the data have it, anywhere that the clause could mean?"""

from dataclasses import replace

from weather_agent.check import corrections
from weather_agent.check.corrections import Objection
from weather_agent.check.data import Data, Interpretation
from weather_agent.check.judging.claims import BOUNDS, Claim, claim_of
from weather_agent.check.judging.values import Interval, sayable
from weather_agent.check.kinds import Kind
from weather_agent.check.reading.clauses import Clause
from weather_agent.check.reading.hours import NOW
from weather_agent.check.scopes import Context
from weather_agent.check.vocabulary import Mention
from weather_agent.weather import quantities as q
from weather_agent.weather.quantities import Quantity
from weather_agent.weather.units import base_of, convert, unit_of

FALLING = (q.PRECIPITATION, q.SNOWFALL)


def objection(token: Mention, context: Context) -> Objection | None:
    clause, claim = context.clause, claim_of(token, context)
    if not claim:
        return None
    if claim.figure.restated is False:
        meant = corrections.told(context.interpretations(token), claim.quantities[0])
        return replace(meant, why="its two units do not agree")
    ranged, first = len(claim.figure.ends) > 1, claim.quantities[0]
    if first in FALLING and clause.has("peak") and not clause.sentence.english:
        context = context.without(clause.all("days"))  # "até sexta" may be all the days to Friday
    loose: list[Kind] = ["days"] if ranged or clause.has("total") else []
    days, (origin, *later) = clause.all("days"), clause.measures or [token]
    if later and token == origin and len(days) == 1 and clause.has("rising", "falling"):
        context, loose = context.without(days), ["days"]  # "tomorrow it falls from 27°C to 23°C"
    if _has_unclear_hours(claim, clause):
        loose.append("hours")
    if clause.has("trend") and clause.earlier and not clause.has("days", "hours"):
        loose += ["days", "hours"]  # "the evening is clear, dropping to 2°C" may run on past it
    readings = context.interpretations(token, *loose)
    if not readings and not any(time.value == [NOW] for time in clause.times):
        readings = context.interpretations(token, "hours")  # we have probably misread the hours
    if any(_is_the_range(claim, meant, context.data) for meant in readings):
        return None
    if not any(_holds(claim, quantity, readings, context.data) for quantity in claim.quantities):
        snowy = first in FALLING and any(day.snowfall for s in readings for day in s.days.days)
        return corrections.told(readings, *(FALLING if snowy else [first]))
    foretold = not (claim.rough or ranged or claim.leeway) and context.foretells_climate(readings)
    return corrections.ONLY_CLIMATE if foretold else None


def _has_unclear_hours(claim: Claim, clause: Clause) -> bool:
    """As in "from 3 to 9°C by noon", or a total between two hours of which we read only one."""
    if claim.quantities[0] in FALLING and not clause.sentence.english:
        return True
    leads_up = any(time.value[0].instant or time.value[0].way for time in clause.all("hours"))
    return len(claim.figure.ends) > 1 and (leads_up or clause.has("to"))


def _is_the_range(claim: Claim, meant: Interpretation, data: Data) -> bool:
    """Whether it is the very range that an objection would quote. Then we have misread its role."""
    figure, quantity = claim.figure, claim.quantities[0]
    unit = meant.days.unit(quantity)
    slack = _slack(claim, quantity, figure.unit or unit)
    for found in filter(None, (data.level(scope, quantity) for scope in (meant.days, meant.core))):
        low, high = _converted((found.low.value, found.high.value), unit, figure.unit)
        is_alike = abs(low - figure.ends[0]) <= slack and abs(high - figure.ends[-1]) <= slack
        if is_alike and not quantity.is_summed:
            return True
    return False


def _holds(claim: Claim, quantity: Quantity, readings: list[Interpretation], data: Data) -> bool:
    """Whether the figure is true. The ends of a range may come from two days or two places."""
    figure = claim.figure
    first, last, waiting = figure.ends[0], figure.ends[-1], set(figure.ends)
    for meant in readings:
        unit = meant.wide.unit(quantity)
        slack = _slack(claim, quantity, figure.unit or unit)
        if claim.leeway:
            scale = unit if figure.unit in ("", "°") else figure.unit
            zero, leeway = _converted((0, claim.leeway), quantity.unit, scale)
            slack += leeway - zero
        for interval in sayable(claim, quantity, meant, data):
            low, high = _converted(interval, unit, figure.unit)
            if claim.role in BOUNDS:
                low, high = (high, low) if claim.always else (low, high)  # every hour, or any
                if low <= last + slack if claim.role == "below" else high >= first - slack:
                    return True
                continue
            low, high = low - slack, high + slack
            vague = figure.band or (claim.role and last - first <= 4 * slack)  # "a high of 11-13°C"
            waiting -= {end for end in waiting if low <= end <= high}
            if not waiting or (vague and low <= last and first <= high):
                return True
    return False


def _converted(interval: Interval, source: str, target: str) -> Interval:
    if source == target or base_of(source) != base_of(target):
        return interval
    return convert(interval[0], source, target), convert(interval[1], source, target)


def _slack(claim: Claim, quantity: Quantity, unit: str) -> float:
    """How far out a figure may be. A round number allows more, and "about" more still."""
    step, size = claim.figure.step * 0.99, abs(claim.figure.ends[-1])
    if quantity.unit == "°C":
        slack = max(step, 0.1 if size == 0 else 0.5)
        return slack + (2 if unit == "°F" else 1) if claim.rough else slack
    if quantity is q.AIR:
        return quantity.margin
    if quantity.unit in ("%", "hPa"):
        slack = 5 if claim.rough else 2.5 if size % 5 == 0 else 1
        return max(step / 2, slack * unit_of(unit).scale)
    if size % 5 == 0 and quantity.unit == "km/h":
        step = 2.5
    return max(step, size * (0.2 if claim.rough else 0.1 if size % 5 == 0 else 0.03))
