"""Claims that rank: "Sunday is warmer", "the windiest day", "the best time is 3 to 4 pm"."""

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.check import corrections
from weather_agent.check.corrections import Objection
from weather_agent.check.data import Data
from weather_agent.check.kinds import Kind
from weather_agent.check.reading.clauses import POSTPOSITIONS, Clause
from weather_agent.check.reading.days import NamedDays
from weather_agent.check.scopes import Context
from weather_agent.check.vocabulary import Mention
from weather_agent.facts.comparisons import pleasantness
from weather_agent.facts.normal import usual_side
from weather_agent.facts.scope import Scope
from weather_agent.weather import quantities as q
from weather_agent.weather.quantities import Quantity
from weather_agent.weather.units import convert
from weather_agent.wording.phrases import listed

# Each word means more (1) or less (-1) of any of its quantities.
DEGREES: dict[Kind, tuple[int, list[Quantity]]] = {
    "warmer": (1, [q.TEMPERATURE]),
    "colder": (-1, [q.TEMPERATURE]),
    "wetter": (1, [q.PRECIPITATION]),
    "drier": (-1, [q.PRECIPITATION]),
    "snowier": (1, [q.SNOWFALL]),
    "windier": (1, [q.WIND, q.GUSTS]),
    "calmer": (-1, [q.WIND, q.GUSTS]),
    "cloudier": (1, [q.CLOUD]),
    "sunnier": (-1, [q.CLOUD]),
    "muggier": (1, [q.DEW_POINT, q.HUMIDITY]),
    "fresher": (-1, [q.DEW_POINT, q.HUMIDITY]),
    "cleaner": (-1, [q.AIR]),
    "milder": (1, [q.TEMPERATURE]),  # unless it is warm already
    "better": (-1, [q.PRECIPITATION]),  # unless it is pleasanter all the same
}
# A question with one of these may not want the pleasantest weather.
OTHER_WISHES: set[Kind] = {"snow", "wind_speed", "wave_height", "indoors", "sunny", "cold", "storm"}
MILD_CELSIUS = 18
WORSE_MM = 0.5  # the better day may be wetter by this much
Contest = tuple[Scope, list[Scope]]  # what is said to win, and what it is said to beat


def objection(token: Mention, context: Context) -> Objection | None:
    clause = context.clause
    unranked = clause.has("sea_temperature", "uv_index", "pollen", "wave_height")
    if unranked or clause.has("not", "any-place", "normal"):
        return None
    if token.kind == "better" and any(scope.report.search for scope in context.data.scopes):
        return window(token, context)
    if token.kind == "better" and any(part.times for part in clause.sentence.clauses):
        return None  # a wet day may have the best hours
    if clause.has("feels_like") and not clause.has("than", "most", "much"):
        return None  # "it feels colder in the wind"
    if clause.sentence.english and clause.strange_words() and not _names_its_subject(token, clause):
        return None  # "it is colder where your mom is"
    contests = _contests(token, _with_subject(token, context))
    enough = all if any(other.start == token.start for other in clause.all("most")) else any
    for one, rivals in contests:
        if not rivals or enough(_beats(token.kind, one, rival, context) for rival in rivals):
            return None
    for one, rivals in contests[:1]:
        rival = next(rival for rival in rivals if not _beats(token.kind, one, rival, context))
        return corrections.compared([one, rival], DEGREES[token.kind][1][0])
    return None


def denial(token: Mention, context: Context) -> Objection | None:
    """Judges "no" to "is Sunday warmer?". It is false if Sunday is warmer by every measure."""
    sign, (quantity, *_) = DEGREES[token.kind]
    pairs = [(one, rival) for one, rivals in _contests(token, context) for rival in rivals]
    for pair in pairs:
        ours, theirs = (_measures(scope, quantity, context.data, lows=True) for scope in pair)
        leads = [sign * (a - b) for a, b in zip(ours, theirs, strict=False)]
        if token.kind == "better" or min(leads, default=0) < 2 * quantity.margin:
            return None
    return corrections.compared(pairs[0], quantity) if pairs else None


def no_window(token: Mention, context: Context) -> Objection | None:
    """Judges "there is a 48-hour window", where every search found none."""
    searched = [scope for scope in context.data.scopes if scope.report.search]
    found = any(scope.report.search and scope.report.search.windows for scope in searched)
    hedges: list[Kind] = ["but", "not", "no", "if", "mostly", "about", "maybe", "except", "most"]
    if found or not searched or context.earlier or context.clause.sentence.has(*hedges):
        return None
    return Objection("the search found no window", searched[:1])


def _names_its_subject(token: Mention, clause: Clause) -> bool:
    than = clause.after(token, "than")
    return any(not than or t.start < than.start for t in clause.all("place", "days", "hours"))


def _with_subject(token: Mention, context: Context) -> Context:
    """In "Lisbon is the better bet, being warmer", the second clause is of Lisbon too."""
    clause = context.clause
    if _names_its_subject(token, clause):
        return context
    if not clause.sentence.english or clause.has("starts") or clause.sentence.has("then"):
        return context
    leading = (c for c in reversed(clause.earlier) if not c.has("aside", "than", "hours"))
    subjects = [c.all("place", "days") for c in leading if c.has("place", "days")]
    return context.with_tokens([token for subject in subjects for token in subject])


def window(token: Mention, context: Context) -> Objection | None:
    """A time that is offered must be one that the search found."""
    clause, data = context.clause, context.data
    if not (clause.has("days", "hours") if token.kind == "better" else context.is_window(clause)):
        return None
    objection = None
    for meant in context.interpretations(token):
        scope = meant.core if meant.hours and meant.hours.closed else meant.wide
        if not scope.report.search:
            continue
        windows = scope.report.search.windows
        if not windows or any(w.start < scope.end and scope.start < w.end for w in windows):
            return None
        offered = [corrections.label(data.between(scope, w.start, w.end)) for w in windows[:3]]
        objection = Objection(f"the search found windows {listed(offered)}", [data.whole(scope)])
    return objection


def _contests(token: Mention, context: Context) -> list[Contest]:
    """A contest for each reading of the clause, or none if it is unclear what is compared."""
    clause, data = context.clause, context.data
    than, named = _rivals(token, clause)
    ours = context.without(named)
    has_a_subject = clause.sentence.english or ours.clause.has("place", "days")
    if not has_a_subject or (than and not named):
        return []  # "colder than it looks"
    if clause.has("hours") and not named and len(data.scopes) == 1:
        return []  # "windiest in the morning" ranks hours, which we do not
    readings = ours.interpretations(token)
    contests: list[Contest] = []
    for one in dict.fromkeys(s.days for s in readings if clause.has("hours") or not s.hours):
        here = [scope for scope in data.scopes if scope.report.place == one.report.place]
        there = [data.scopes[index] for t in named if t.kind == "place" for index in t.value]
        days = [t.value for t in named if t.kind == "days"]
        if days := days or ([] if named else _alternatives(one, context)):
            found = (data.interpretations(s, day, None) for s in there or here for day in days)
            contests.append((one, [meant.days for each in found for meant in each]))
            continue
        if there and all(scope in here for scope in there):
            continue  # what is "warmer than Leeds" is not Leeds
        if others := [s for s in there or data.scopes if s not in here]:
            same = (data.during(s, one.dates[0], (0, 24 * len(one.dates))) for s in others)
            rivals = [s if s.length else o for s, o in zip(same, others, strict=True)]
            contests.append((one, rivals))
        if not others or (not named and len(one.dates) < sum(len(s.dates) for s in here)):
            contests.append((one, _other_days(one, here, data)))
    return contests


def _rivals(token: Mention, clause: Clause) -> tuple[Mention | None, list[Mention]]:
    """The "than" of a comparison, and the places and days that it governs."""
    language, named = clause.sentence.language, clause.all("place", "days")
    than = clause.after(token, "than")
    if language in POSTPOSITIONS or language == "zh":  # there the rival stands beside it
        than = clause.before(token, "than")
        beside = clause.after if language == "zh" else clause.before
        return than, [rival] if than and (rival := beside(than, "place", "days")) else []
    return than, [each for each in named if than and each.start > than.start]


def _alternatives(one: Scope, context: Context) -> list[NamedDays]:
    """The other of two days that the question names, as in "Saturday or Sunday?"."""
    days = [token.value for clause in context.asked for token in clause.all("days")]
    whole = context.data.whole(one)
    others = [day for day in days if all(run[0] not in one.dates for run in day.runs(whole))]
    return others if len(days) == 2 and len(others) == 1 and len(one.dates) == 1 else []


def _other_days(one: Scope, here: list[Scope], data: Data) -> list[Scope]:
    if here[1:] and (len(one.dates) > 3 or one.length < DAY):  # two weeks, or two nights
        return [scope for scope in here if scope.report is not one.report]
    days = (day for scope in here for day in data.by_day(scope)[:62])
    return [day for day in days if day.dates[0] not in one.dates and day.length >= 9 * HOUR]


def _beats(word: Kind, one: Scope, rival: Scope, context: Context) -> bool:
    """Whether one scope wins over its rival, or nearly does, by any fair measure."""
    clause, data, (sign, quantities) = context.clause, context.data, DEGREES[word]
    if word in ("warmer", "colder", "wetter", "drier") and one.climate_days and rival.climate_days:
        return usual_side(one, rival, of_rain=quantities[0].is_summed) != -sign
    if len(one.dates) > len(rival.dates) == 1:  # "the weekend is wetter" than some weekday
        return any(_beats(word, day, rival, context) for day in data.by_day(one)[:62])
    if word == "better":
        ranked = pleasantness([one, rival])
        lost = ranked and ranked.winners == 1 and ranked.entries[0].scope is rival
        if not lost or context.question.has(*OTHER_WISHES):
            return True
    if word == "milder" and any(t > MILD_CELSIUS for t in _measures(rival, q.TEMPERATURE, data)):
        return True
    lows = clause.sentence.has("low", "hours", "starts") or (sign < 0 and clause.has("most"))
    for quantity in [q.FEELS_LIKE, *quantities] if clause.has("feels_like") else quantities:
        ours, theirs = (_measures(scope, quantity, data, lows) for scope in (one, rival))
        needed = _needed(word, quantity, max(theirs, default=0), one, context)
        leads = [sign * (a - b) for a, b in zip(ours, theirs, strict=False)]
        if not leads or max(leads) >= needed:
            return True
    return False


def _needed(word: Kind, quantity: Quantity, rival: float, scope: Scope, context: Context) -> float:
    """The least lead that bears out "warmer", "much warmer" or "5 degrees warmer"."""
    clause = context.clause
    gaps = [t for t in clause.measures if clause.after(t, "warmer", "colder", "milder", within=0)]
    for size in (gap.value for gap in gaps):
        if quantity.unit == "°C" and size.unit.startswith("°") and not clause.has("peak", "hours"):
            unit = scope.unit(quantity) if size.unit == "°" else size.unit
            return float(convert(size.ends[0], unit, "°C") - convert(0, unit, "°C")) * 0.7 - 1
    if word == "better":
        return -WORSE_MM
    if not clause.has("much"):
        return -quantity.margin / (10 if quantity.is_summed or quantity.unit == "°C" else 2)
    total = quantity.is_summed
    return max(quantity.margin / 2, rival / 5) if total else quantity.margin * 1.2


def _measures(scope: Scope, quantity: Quantity, data: Data, lows: bool = False) -> list[float]:
    """The metric values to compare a scope by. With `lows`, its night counts too."""
    found, usual = data.level(scope, quantity), data.typical(scope, quantity)
    if not found or usual is None:
        return []
    if quantity.unit == "°C":
        values = [usual, found.high.value]
        if lows:
            values += [found.low.value, found.mean]
    elif not quantity.is_summed and scope.length >= 20 * HOUR:
        values = [usual, found.mean]
    else:
        values = [usual]
    return [scope.metric(value, quantity) for value in values]
