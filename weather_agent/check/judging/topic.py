"""What a clause is about. Only one that is about the weather that was looked up is judged.

Talk of that weather is made of weather words, figures, places, times and a few plain words. So in
"most kites fly best in 8 to 15 mph", the strange words "kites" and "fly" show another subject. A
clause that names the place or a time is allowed more of them: "take a coat for Sunday's rain".
"""

import re

from weather_agent.basics.clock import HOUR
from weather_agent.check.judging.claims import BOUNDS, NAMED
from weather_agent.check.judging.negation import ADVISED
from weather_agent.check.kinds import Kind
from weather_agent.check.reading.clauses import Clause
from weather_agent.check.reading.hours import names_the_time
from weather_agent.check.scopes import Context
from weather_agent.check.vocabulary import Mention

# The judges of these read the words around them for themselves.
ALWAYS_JUDGED: set[Kind] = {"warning", "unknown", "days", "hours", "opening"}
LEAVING = re.compile(
    r"\b(?:leav|depart|set\w* o(?:ff|ut)|start\w* out|wait)\w*"
    r"(?P<shifted>.{0,25}\b(?:earlier|later))?"
)


def is_a_claim(token: Mention, context: Context) -> bool:
    """Whether the token says something of the weather at a place and time that was looked up."""
    clause = context.clause
    if _is_supposed(token, clause) or _is_general(context) or _is_another_departure(context):
        return False
    if token.kind in ALWAYS_JUDGED:
        return True
    if not context.data.scopes and any(part.dated for part in clause.statement):
        return True  # with no report to name it, "London" would count as a strange word
    if token.kind != "figure":
        return _is_weather_word(token, context)
    is_weather = _is_weather_figure if clause.sentence.english else _is_foreign_weather_figure
    return is_weather(token, context) and not is_the_users_own(token, context)


def needs_a_lookup(token: Mention, context: Context) -> bool:
    """Whether a claim that no report backs reads as the weather somewhere, at some time."""
    clause, sentence = context.clause, context.clause.sentence
    if sentence.has("if", "sorry", "offer", "advice"):
        return False
    if any(part.dated or any(t.value[0].instant for t in part.times) for part in sentence.clauses):
        return True
    forecast = sentence.label or clause.has("high", "low", "will")
    asked = forecast or context.question.has("days", "hours")
    return token.kind == "figure" and bool(asked) and not clause.has(*BOUNDS)


def _is_placed(clause: Clause) -> bool:
    return any(part.timed or part.has("place") for part in clause.statement)


def _is_supposed(token: Mention, clause: Clause) -> bool:
    """Whether it is in a question, a supposition ("if gusts exceed 60 km/h") or an apology."""
    if clause.sentence.folded.endswith("?") or clause.has("sorry"):
        return True
    supposing = [word for word in clause.all("if") if word.start < token.start]
    return bool(supposing or clause.after(token, "if", within=1 if clause.sentence.english else 9))


def _is_another_departure(context: Context) -> bool:
    """Whether it tells of a journey that sets out at another time, whose hours we do not hold."""
    sentence = context.clause.sentence
    if not sentence.english:  # we cannot read its words for leaving, so the hour must tell
        journeys = filter(None, (way.report.journey for way in context.data.ways))
        others = (each.time for journey in journeys for each in journey.departures[1:])
        times = [token for token in sentence.tokens if token.kind == "hours"]
        return any(names_the_time(token, time) for time in others for token in times)
    if not (context.data.ways and (leaving := LEAVING.search(sentence.folded))):
        return False
    if leaving["shifted"]:
        return True
    after = (t for t in sentence.tokens if t.kind == "hours" and 0 <= t.start - leaving.end() < 24)
    named, starts = next(after, None), (way.start + HOUR / 2 for way in context.data.ways)
    return named is not None and not any(names_the_time(named, start) for start in starts)


def _is_general(context: Context) -> bool:
    """Whether it is marked as general knowledge, is a step of a scale, or follows either."""
    clause = context.clause
    usual = not context.data.has_climate and any(part.has("usually") for part in clause.statement)
    if context.sentence.aside and not clause.dated:
        return True
    if clause.timed:
        return usual and not clause.has("will")
    first = clause.sentence.clauses[0]
    scale = context.sentence.listed and first.measures and first.ends_with(":")
    if not any(part.timed for part in clause.earlier) and any(map(_is_a_rule, clause.earlier)):
        return True
    return usual or bool(scale and not _is_placed(first))


def _is_a_rule(clause: Clause) -> bool:
    """As in "asphalt can reach 50°C", after which "when the air is 25°C" is no forecast either."""
    strange = any(clause.strange_words(end=figure.start) for figure in clause.measures)
    return strange or clause.has("if", "usually")


def _is_labelled(clause: Clause) -> bool:
    """Whether it stands under a label such as "Wind:", and nothing stranger."""
    first, label = clause.sentence.clauses[0], clause.sentence.label
    if not (label and first in clause.statement):
        return False
    named = any(word.end <= label for word in first.all(*NAMED, "high", "low"))
    return named and not first.strange_words(end=label)


def _is_weather_word(token: Mention, context: Context) -> bool:
    clause = context.clause
    if clause.has("elsewhere"):  # "snow on the hills"; a figure there is judged, with some leeway
        return False
    if token.kind in ADVISED:
        return len(clause.strange_words()) < 4 and not clause.measures
    en_route = context.data.ways and clause.has("en-route")
    if en_route or any(part.timed for part in clause.statement) or _is_labelled(clause):
        return True
    if clause.sentence.english:
        around = [part for each in (clause.sentence, *context.earlier) for part in each.clauses]
        is_a_forecast = any(_is_placed(part) or part.has("yes", "no") for part in around)
        allowed = 2 if is_a_forecast and not clause.has("advice") else 0
        return sum(len(part.strange_words()) for part in clause.statement) <= allowed
    return clause.has("place") or (len(clause.strange_words()) < 3 and _has_company(context))


def _is_weather_figure(token: Mention, context: Context) -> bool:
    clause = context.clause
    name = _name_of(token, clause)
    if clause.sentence.folded.endswith("of the ", 0, token.start):
        return False  # "most of the 8 mm falls at night" repeats a figure
    if not name and clause.before(token, *ADVISED):
        return False  # "set the heating to 18°C"
    if not (_is_placed(clause) or _is_labelled(clause)):
        conversion = token.value.restated and clause.tokens == [token]
        threshold = clause.has(*BOUNDS) and clause.earlier  # "cover them when it is below 5°C"
        until = token.start if clause.has("will") else clause.end  # "expect 25°C at kick-off"
        around = [clause] if name or clause.has("will") else clause.statement
        return not (conversion or threshold or any(c.strange_words(end=until) for c in around))
    if name:  # "a windbreaker for Friday's gusts of 39 mph"
        return len(clause.strange_words(name.end, token.start)) < 2
    # "Rug her up: Manchester drops to 1°C" is of the air, and "tarmac at noon is 50°C" is not.
    if town := clause.before(token, "place"):
        return len(clause.strange_words(town.end, token.start)) < 2
    if clause.timed:
        return not clause.strange_words(end=token.start)
    return not any(part.strange_words() for part in clause.statement)


def _is_foreign_weather_figure(token: Mention, context: Context) -> bool:
    """We know too few plain words of other languages to go by those."""
    clause = context.clause
    name = _name_of(token, clause)
    if token.value.unit == "%" and not name and clause.sentence.language != "other":
        return False
    if _is_placed(clause) or _is_labelled(clause):
        return True
    threshold = clause.has(*BOUNDS) or clause.before(token, "from", within=1)  # "ab 75 km/h"
    return not threshold and bool(name or _has_company(context))


def _name_of(figure: Mention, clause: Clause) -> Mention | None:
    """The word that says what a figure measures."""
    return clause.before(figure, *NAMED, "high", "low") or clause.after(figure, *NAMED, within=1)


def _has_company(context: Context) -> bool:
    """Whether its sentence is like a forecast: the first, labelled, placed or full of figures."""
    clauses = context.clause.sentence.clauses
    figures = sum(len(part.measures) for part in clauses)
    short = context.sentence.label and context.clause.unread_words < 7
    return bool(context.opens_the_text or short or any(map(_is_placed, clauses)) or figures > 2)


def is_the_users_own(token: Mention, context: Context) -> bool:
    """Whether a figure only repeats the user's own, or a limit of a search."""
    clause, ends = context.clause, token.value.ends
    searches = [scope.report.search for scope in context.data.scopes if scope.report.search]
    limits = [b.threshold for search in searches for b in search.limits.all_bounds().values()]
    limits += [end for t in context.question.tokens if t.kind == "figure" for end in t.value.ends]
    if not all(any(abs(end - limit) < 0.6 for limit in limits) for end in ends):
        return False
    # "It stays under 20 km/h today" is a forecast, whoever chose the 20.
    return clause.sentence.has("not", "no", "if") or not clause.timed
