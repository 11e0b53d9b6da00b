"""Claims to know more than the reports do, about something that was not fetched."""

from weather_agent.check.corrections import Objection
from weather_agent.check.judging.claims import NAMED
from weather_agent.check.judging.sun_and_grades import GRADED, RANKS
from weather_agent.check.kinds import Kind
from weather_agent.check.scopes import Context
from weather_agent.check.vocabulary import Mention

NOT_ALWAYS_FETCHED: set[Kind] = {"pressure", "visibility", "snow_depth", "wave_height", *GRADED}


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
