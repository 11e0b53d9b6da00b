"""Claims to know more than the reports do: what was not fetched, and how sure a forecast is."""

import re
from datetime import timedelta

from weather_agent.check.corrections import Objection
from weather_agent.check.judging.claims import NAMED
from weather_agent.check.judging.sun_and_grades import GRADED, RANKS
from weather_agent.check.kinds import Kind
from weather_agent.check.scopes import Context
from weather_agent.check.vocabulary import Mention
from weather_agent.facts.question import GeneralSubject, Question

NOT_ALWAYS_FETCHED: set[Kind] = {"pressure", "visibility", "snow_depth", "wave_height", *GRADED}
HAVING = re.compile(r"\b(?:show|bring|give|produce|make|predict|have|has|are|is)s?\b")
FAR_AHEAD = timedelta(days=7)
# The least and the greatest share of an ensemble's runs that each word may mean.
SHARES: dict[Kind, tuple[float, float]] = {"no-runs": (0, 0.17), "few-runs": (0, 0.4)}
SHARES |= {"half-runs": (0.25, 0.75), "split": (0.1, 0.9), "most-runs": (0.5, 1)}
SHARES |= {"all-runs": (0.8, 1), "certain": (0.8, 1)}
WET: set[Kind] = {"rain", "wet", "snow", "precipitation"}


def unfetched(token: Mention, context: Context) -> Objection | None:
    """Judges "the pressure is falling", "high tide is at 11:42" or "above normal", with no data."""
    clause, data = context.clause, context.data
    if clause.sentence.has("not", "advice", "maybe") or clause.has("absent"):
        return None
    if token.kind == "normal":
        return None if data.has_climate else Objection("the data does not say what is normal there")
    if token.kind == "unknown":
        return Objection("the data says nothing of that")
    quantity = NAMED[token.kind]
    known = any(data.level(scope, quantity) for scope in data.scopes)
    told = clause.has("trend", *RANKS)
    return Objection(f"the data has no {quantity.name}") if told and not known else None


def too_sure(token: Mention, context: Context) -> Objection | None:
    """Judges "the forecast is locked in" or "it will definitely rain", twelve days ahead."""
    clause, data = context.clause, context.data
    hedged = clause.has("not", "absent", "maybe", "mostly", "about", "before", "by")
    if hedged or clause.sentence.has("advice", "until"):
        return None
    rainy = clause.has("will", "rain", "dry") and not any(s.report.confidence for s in data.scopes)
    far = all(scope.start - data.now > FAR_AHEAD for scope in data.scopes)
    firm = token.kind == "settled" or (rainy and all(scope.days for scope in data.scopes))
    return Objection("the weather so far ahead is not sure") if far and firm else None


def share_of_runs(token: Mention, context: Context) -> Objection | None:
    """Judges "all the runs agree", "most runs are dry" and "21 of 31 runs have rain"."""
    clause = context.clause
    runs = [scope.report.confidence for scope in context.data.scopes if scope.report.confidence]
    denied = clause.before(token, "not", "change", "no-runs", within=3)
    if denied or not runs or not clause.sentence.has(*WET, "dry"):
        return None
    uncounted = clause.has("high", "low", "temperature", "hours", "heavy-rain", "snow", "lasts")
    if uncounted or clause.measures:
        return None  # the runs are only counted as wet or dry
    counts = [figure.value.ends[0] for figure in clause.all("figure")]
    wet = clause.has(*WET) and bool(HAVING.search(clause.text))  # not "all runs rule out rain"
    qualified = clause.has("not", "absent", "mostly", "split", "certain")
    plain = wet != clause.has("dry") and not qualified
    for run in runs:
        sides = [run.wet_members, run.members - run.wet_members]
        if plain:
            sides = sides[:1] if wet else sides[1:]
        for side in sides:
            if token.kind == "ensemble" and (len(counts) != 2 or side in counts):
                return None
            least, most = SHARES.get(token.kind, (1, 0))
            if least <= side / max(run.members, 1) <= most:
                return None
    why = f"{runs[0].wet_members} of {runs[0].members} runs have rain or snow"
    return Objection(why, context.places()[:1], Question(GeneralSubject.CONFIDENCE))
