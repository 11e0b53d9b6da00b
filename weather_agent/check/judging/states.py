"""Claims in words: rain, snow, frost, the sky; whether, and when."""

import re
from dataclasses import replace
from typing import NamedTuple

from weather_agent.basics.clock import HOUR
from weather_agent.check import corrections
from weather_agent.check.corrections import Objection
from weather_agent.check.data import Data, Interpretation
from weather_agent.check.judging.negation import ADVISED, FALLS, SKIES, WARMTH, stance
from weather_agent.check.kinds import Kind
from weather_agent.check.reading.hours import SOMETIME
from weather_agent.check.scopes import Context
from weather_agent.check.vocabulary import Mention
from weather_agent.facts import conditions as c
from weather_agent.facts.conditions import Condition
from weather_agent.facts.scope import Scope
from weather_agent.weather import quantities as q

AT_LEAST, AT_MOST = True, False
CHILLY = Condition(q.TEMPERATURE, AT_MOST, 4)  # the ground may freeze


class StateRule(NamedTuple):
    """Words are vague, so there is room between saying a thing falsely and denying it falsely."""

    possibly: Condition  # saying so is false if no hour is like this
    surely: Condition | None = None  # denying it is false if an hour is like this
    share: float = 0  # of the hours, that must be `possibly` so


STATES: dict[Kind, StateRule] = {
    "wet": StateRule(c.WET, c.WET),
    "precipitation": StateRule(Condition(q.PRECIPITATION, AT_LEAST, 0), c.WET),
    "rain": StateRule(c.RAIN, c.RAIN),
    "heavy-rain": StateRule(Condition(q.PRECIPITATION, AT_LEAST, 1.2)),
    "snow": StateRule(c.SNOW, c.SNOW),
    "heavy-snow": StateRule(Condition(q.SNOWFALL, AT_LEAST, 0.3)),
    "thunder": StateRule(c.THUNDER, c.THUNDER),
    "hail": StateRule(c.THUNDER),
    "storm": StateRule(c.WET),
    "soaking": StateRule(c.WET),
    "fog": StateRule(c.FOG, c.FOG),
    "frost": StateRule(CHILLY, Condition(q.TEMPERATURE, AT_MOST, -1.5)),
    "ice": StateRule(CHILLY, c.ICE),
    "freezing": StateRule(replace(c.FROST, threshold=0.5), replace(c.FROST, threshold=-1)),
    "sunny": StateRule(Condition(q.CLOUD, AT_MOST, 60), share=0.25),
    "cloudless": StateRule(Condition(q.CLOUD, AT_MOST, 30), share=0.3),
    "overcast": StateRule(Condition(q.CLOUD, AT_LEAST, 65), share=0.2),
    "fair": StateRule(Condition(q.CLOUD, AT_MOST, 90)),
    "cloudy": StateRule(Condition(q.CLOUD, AT_LEAST, 50), share=0.2),
    "windy": StateRule(Condition(q.GUSTS, AT_LEAST, 28), Condition(q.WIND, AT_LEAST, 38)),
    "calm": StateRule(Condition(q.WIND, AT_MOST, 24), share=0.3),
    "flat-sea": StateRule(Condition(q.WAVES, AT_MOST, 1.2)),
    "rough-sea": StateRule(Condition(q.WAVES, AT_LEAST, 0.7)),
    "hot": StateRule(Condition(q.FEELS_LIKE, AT_LEAST, 23)),
    "warm": StateRule(Condition(q.TEMPERATURE, AT_LEAST, 13)),
    "cold": StateRule(Condition(q.FEELS_LIKE, AT_MOST, 18)),
    "umbrella": StateRule(c.WET, c.WET),
    "sunscreen": StateRule(Condition(q.UV, AT_LEAST, 1), Condition(q.UV, AT_LEAST, 5.5)),
    "coat": StateRule(Condition(q.FEELS_LIKE, AT_MOST, 20), Condition(q.FEELS_LIKE, AT_MOST, 3)),
    "gloves": StateRule(Condition(q.FEELS_LIKE, AT_MOST, 13), Condition(q.FEELS_LIKE, AT_MOST, 3)),
    "shorts": StateRule(
        Condition(q.TEMPERATURE, AT_LEAST, 12), Condition(q.TEMPERATURE, AT_LEAST, 24)
    ),
    "air-con": StateRule(Condition(q.TEMPERATURE, AT_LEAST, 19)),
    "muggy": StateRule(Condition(q.DEW_POINT, AT_LEAST, 10)),
    "fleece": StateRule(Condition(q.TEMPERATURE, AT_MOST, 9), c.FROST),
}
KINDS: set[Kind] = {*STATES, "dry", "watering"}
# Rain may "start" by getting heavier, or by taking over from snow.
EDGES: dict[Kind, list[Condition]] = {
    "wet": [c.WET],
    "rain": [c.WET, c.RAIN, c.STEADY_RAIN],
    "snow": [c.WET, c.SNOW],
}
STARTS_OR_STOPS = ("stop", "start", "begin", "is over", "be over", "won't stop", "won't end")
NAMED_SO = {"rain": r"\brain|drizzle", "wet": "rain|drizzle|shower|snow", "snow": "snow"}
TRACE_MM = 0.5  # less than this does not make "dry" false, unless it fills the hours
PLAIN_MM = 1.5  # less than this does not make "no umbrella" false
SOAKING_MM = 5  # less than this does not spare the watering
# The chances at which rain may be spoken of, though no amount is forecast.
LIKELY, WORTH_A_THOUGHT, POSSIBLE = 40, 25, 12
SLACK = HOUR / 3  # in when rain starts or stops, where that is known by the quarter
ALL_DAY, MOSTLY = 0.35, 0.55  # shares of the hours


def objection(token: Mention, context: Context) -> Objection | None:
    clause, said = context.clause, stance(token, context)
    days = clause.all("days")
    is_of_both = len(days) == 2 and " and " in clause.sentence.folded[days[0].end : days[1].start]
    if said and is_of_both and not clause.has("hours"):
        each = (context.without([other for other in days if other != day]) for day in days)
        return next(filter(None, (objection(token, one) for one in each)), None)
    if said and token.kind in ADVISED:
        return verdict(token, context, said == "asserted")
    # "Sunday makes up for the rain" speaks of rain that is known, and that may fall at any time.
    is_known = token.kind in FALLS and clause.sentence.folded.endswith("the ", 0, token.start)
    if said == "asserted" and is_known and not clause.has("starts", "stops"):
        context = context.without(clause.all("days", "hours"))
    readings = context.interpretations(token) if said else []
    if not readings:
        return None
    if all(meant.is_climate for meant in readings):
        foretold = token.kind in {"dry", "sunny", *FALLS} and context.foretells_climate(readings)
        return corrections.ONLY_CLIMATE if foretold else None
    state = STATES["wet" if token.kind == "dry" else token.kind]
    if said == "denied":
        true = not state.surely or any(_is_absent(state.surely, s, context) for s in readings)
    else:
        true = any(_is_present(token.kind, meant, context) for meant in readings)
    return None if true else _correction(state, readings)


def verdict(token: Mention, context: Context, yes: bool) -> Objection | None:
    """Judges advice, or a yes or no. These weigh many things, so only a plain miss fails."""
    kind, least = token.kind, SOAKING_MM if token.kind == "watering" else PLAIN_MM
    if kind == "watering" and not yes:
        return None  # it may have rained before, or be too cool to matter
    if kind in ("dry", "watering"):
        kind, yes = "wet", not yes
    # "Will it rain on my walk?" has a time that we cannot read, so most hours must be wet.
    is_vague = token.kind not in ADVISED and bool(context.clause.strange_words())
    state, data = STATES[kind], context.data
    readings = [each for each in context.as_asked().interpretations(token) if not each.is_climate]
    for meant in readings:
        if yes:
            ahead = meant.wide.ahead
            found = data.occurrence(ahead, state.possibly)
            true = found.spells or not found.known or _is_likely(kind, ahead, WORTH_A_THOUGHT, data)
        else:
            share, cores = MOSTLY if is_vague else 0, data.cores(meant)
            true = not all(_is_plain(state.surely, scope, least, share, data) for scope in cores)
        if true:
            return None
    return _correction(state, readings) if readings else None


def _is_plain(what: Condition | None, scope: Scope, mm: float, share: float, data: Data) -> bool:
    """Whether nobody would deny it: it lasts for hours, or brings so much in so many of them."""
    if not what:
        return False
    found, fallen = data.occurrence(scope, what), data.level(scope, q.PRECIPITATION)
    if what.quantity.is_summed:
        total = scope.metric(fallen.total, q.PRECIPITATION) if fallen else 0
        return found.share > share and total >= (mm / 3 if found.share == 1 else mm)
    one_hour_will_do = what.quantity is q.UV or what.threshold < 1  # sunburn or a frost
    return found.share > (0 if one_hour_will_do else 0.5)


def _correction(state: StateRule, readings: list[Interpretation]) -> Objection:
    named = [each for each in (state.possibly, state.surely) if each in corrections.NAMES]
    return corrections.told(readings, named[0] if named else state.possibly.quantity)


def unnamed(token: Mention, context: Context) -> Objection | None:
    """Judges "it should stop at 6 pm", where the rain was named before or in the question."""
    clause = context.clause
    verb = clause.sentence.folded[token.start :].startswith(STARTS_OR_STOPS)
    verb = verb and not re.match(r"(?i)(?:stop|start|begin)\b", clause.text)  # that is advice
    plain = verb and clause.times and not (clause.has("figure", *KINDS) or clause.strange_words())
    if plain and (context.question.has(*FALLS) or any(c.has(*FALLS) for c in clause.statement)):
        return objection(Mention("wet", token.start, token.end), context)
    return None


def _is_present(kind: Kind, meant: Interpretation, context: Context) -> bool:
    clause, data, state = context.clause, context.data, STATES[kind]
    hours, hedged = meant.hours, clause.has("maybe")
    start, end = meant.wide.start, meant.wide.end
    if hours and clause.has("stops"):  # "the rain has cleared by the evening"
        start = min(start, meant.days.start)
    elif hours and hours.clock is not None and not context.sentence.listed:
        start -= HOUR
    elif not hours and kind in {"fog", *WARMTH}:
        end += 8 * HOUR  # a day's frost may come in the night after it
    scope = data.between(meant.wide, start, end)
    found = data.occurrence(scope, state.possibly)
    if not found.spells:
        chance = POSSIBLE if hedged else LIKELY
        return not found.known or bool(found.missing) or _is_likely(kind, scope, chance, data)
    if clause.has("every-day") and not clause.has("about", "mostly", "maybe"):
        return all(data.occurrence(day, state.possibly).spells for day in data.by_day(meant.days))
    mixed = len({token.kind for token in clause.sentence.tokens} & SKIES) > 1
    passing = hedged or mixed or hours is SOMETIME or clause.sentence.has("starts", "stops", "then")
    lasting = MOSTLY if state.possibly.quantity is q.CLOUD and not passing else ALL_DAY
    least = lasting if clause.has("always") and hours else 0 if passing else state.share
    parts = (data.occurrence(part, state.possibly) for part in (scope, *data.cores(meant)))
    enough = any(part.share >= least for part in parts)
    return enough and (hedged or _is_on_time(kind, meant, context))


def _is_likely(kind: Kind, scope: Scope, least: int, data: Data) -> bool:
    """Whether there is reason to speak of weather that no hour of the forecast has."""
    wet, hedged = bool(data.occurrence(scope, c.WET).spells), least < LIKELY
    chance, runs = data.level(scope, q.CHANCE), scope.report.confidence
    peak = max(chance.high.value if chance else 0, (runs and runs.wet_share) or 0)
    named = " ".join(str(hour.condition) for hour in [*scope.hours, scope.current] if hour)
    if re.search(NAMED_SO.get(kind, "(?!)"), named):
        return True  # too little to measure
    if kind in ("rain", "wet", "umbrella"):
        return peak >= least and bool(hedged or runs or not wet)
    if kind == "storm":
        return bool(data.occurrence(scope, c.GUSTY).spells)
    if kind == "snow":
        return hedged and peak >= least and bool(data.occurrence(scope, c.GROUND_FROST).spells)
    return hedged and (kind == "fog" or (kind in FALLS and wet))


def _is_on_time(kind: Kind, meant: Interpretation, context: Context) -> bool:
    """Whether a spell starts or ends about when "from 3pm" or "over by 6" says."""
    clause, hours, data = context.clause, meant.hours, context.data
    if kind not in EDGES or not hours or not meant.day or hours.closed:
        return True
    starts = hours.way == "from" or clause.has("starts")
    stops = hours.way == "until" or clause.has("stops")
    simple = len(clause.times) == len(clause.all(*FALLS)) == 1 or not clause.has(*FALLS)
    if starts == stops or (stops and clause.has("figure")) or not (simple and clause.times):
        return True
    whole, (earliest, latest) = data.whole(meant.wide), hours.wide
    opens = whole.at(meant.day, earliest - (9 if hours.way in ("by", "before") else 1.5))
    closes = whole.at(meant.day, latest + (6 if hours.way == "after" else 0.5))
    if hours.way != "after" and (moment := data.near_moment(whole, meant.day, hours)):
        opens, closes = opens if hours.way in ("by", "before") else moment - SLACK, moment + SLACK
    spells = [spell for edge in EDGES[kind] for spell in data.occurrence(whole, edge).spells]
    edges = [data.now, *(s.start for s in spells)] if starts else [s.end for s in spells]
    return any(opens <= edge <= closes for edge in edges)


def _is_absent(condition: Condition, meant: Interpretation, context: Context) -> bool:
    clause, data = context.clause, context.data
    timed = bool(clause.times)
    if not timed and meant.wide.report.search:
        return True  # it is said of a window
    # "Dry, with showers at 3pm" has its exception, where "Friday is dry, Sunday wet" has none.
    around = [*clause.sentence.clauses, *(context.following.clauses if context.following else [])]
    others = [other for other in around if not (other.has("days") and clause.has("days"))]
    wet = any(other.has(*FALLS) and not other.has("not") for other in others)
    excepted = wet or clause.sentence.has("starts", "stops", "then", "except")
    partly = clause.has("starts", "stops", "except") or clause.times != clause.all("hours")
    if (excepted and not timed) or partly or meant.hours is SOMETIME:
        return bool(data.occurrence(meant.wide, condition).share < 1)
    allowed = 1 - MOSTLY if clause.has("mostly", "maybe") else 0
    for scope in data.cores(meant):
        found, fallen = data.occurrence(scope, condition), data.level(scope, q.PRECIPITATION)
        trace = fallen and scope.metric(fallen.total, q.PRECIPITATION) < TRACE_MM
        if found.share <= allowed or (condition in (c.WET, c.RAIN) and trace and found.share < 0.5):
            return True
    return False
