"""What a clause is about. Only one that is about the weather that was looked up is judged.

Talk of that weather is made of weather words, figures, places, times and a few plain words. So in
"most kites fly best in 8 to 15 mph", the strange words "kites" and "fly" show another subject. A
clause that names the place or a time is allowed more of them: "take a coat for Sunday's rain".
"""

from weather_agent.check.judging.claims import BOUNDS, NAMED
from weather_agent.check.judging.negation import ADVISED
from weather_agent.check.reading.clauses import Clause
from weather_agent.check.scopes import Context
from weather_agent.check.vocabulary import Mention


def is_a_claim(token: Mention, context: Context) -> bool:
    """Whether the token says something of the weather at a place and time that was looked up."""
    clause = context.clause
    if _is_supposed(token, clause) or _is_general(context):
        return False
    if not context.data.scopes and any(part.dated for part in clause.statement):
        return True  # with no report to name it, "London" would count as a strange word
    if token.kind == "figure":
        return _is_of_the_weather(token, context) and not _is_a_limit(token, context)
    if token.kind in ("warning", "unknown", "days", "hours", "yes", "no"):
        return True
    if clause.has("elsewhere"):  # "snow on the hills"; a figure is judged, with some leeway
        return False
    if token.kind in ADVISED:
        return len(clause.strange_words()) < 3 and not clause.measures
    timed = any(part.timed for part in clause.statement) or _is_labelled(clause)
    if not clause.sentence.english:
        return timed or (clause.unread_words < 4 and _has_company(context))
    return timed or not any(part.strange_words() for part in clause.statement)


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


def _is_general(context: Context) -> bool:
    """Whether it is marked as general knowledge, is a step of a scale, or follows either."""
    clause = context.clause
    usual = not context.data.has_climate and any(part.has("usually") for part in clause.statement)
    if clause.timed:
        return usual and not clause.has("will")
    first = clause.sentence.clauses[0]
    scale = context.sentence.listed and first.measures and first.ends_with(":")
    lead = [part for part in clause.earlier if not part.timed]
    if len(lead) == len(clause.earlier) and any(map(_is_a_rule, lead)):
        return True
    return usual or context.sentence.aside or bool(scale and not _is_placed(first))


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


def _is_of_the_weather(token: Mention, context: Context) -> bool:
    clause, figure = context.clause, token.value
    placed = _is_placed(clause) or _is_labelled(clause)
    name = clause.before(token, *NAMED, "high", "low") or clause.after(token, *NAMED, within=1)
    if not clause.sentence.english:  # we know too few plain words to go by them
        if figure.unit == "%" and not name and clause.sentence.language != "other":
            return False
        return placed or (not clause.has(*BOUNDS) and bool(name or _has_company(context)))
    if clause.sentence.folded.endswith("of the ", 0, token.start):
        return False  # "most of the 8 mm falls at night" repeats a figure
    if not placed:
        conversion = figure.restated and clause.tokens == [token]
        until = token.start if clause.has("will") else clause.end
        around = [clause] if name or clause.has("will") else clause.statement
        strange = any(part.strange_words(end=until) for part in around)
        return not (conversion or strange or (clause.has(*BOUNDS) and clause.earlier))
    if name:  # "a windbreaker for Friday's gusts of 39 mph"
        return len(clause.strange_words(name.end, token.start)) < 2
    # "Rug her up: Manchester drops to 1°C" is of the air, and "tarmac at noon is 50°C" is not.
    town = clause.before(token, "place")
    own = clause.timed or town
    return not (
        clause.strange_words(town.end if town else 0, token.start)
        or (not own and any(part.strange_words() for part in clause.statement))
    )


def _has_company(context: Context) -> bool:
    """Whether its sentence is like a forecast: the first, labelled, placed or full of figures."""
    clauses = context.clause.sentence.clauses
    first = not (context.earlier or context.sentence.line)
    figures = sum(len(part.measures) for part in clauses)
    short = context.sentence.label and context.clause.unread_words < 7
    return bool(first or short or any(map(_is_placed, clauses)) or figures > 2)


def _is_a_limit(token: Mention, context: Context) -> bool:
    """Whether a figure only repeats the user's own, or a limit of a search."""
    clause, ends = context.clause, token.value.ends
    searches = [scope.report.search for scope in context.data.scopes if scope.report.search]
    limits = [b.threshold for search in searches for b in search.limits.all_bounds().values()]
    limits += [end for t in context.question.tokens if t.kind == "figure" for end in t.value.ends]
    if not all(any(abs(end - limit) < 0.6 for limit in limits) for end in ends):
        return False
    # "It stays under 20 km/h today" is a forecast, whoever chose the 20.
    return clause.sentence.has("not", "no", "if") or not clause.timed
