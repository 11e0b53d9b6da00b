"""Words that forecast nothing: suppositions, limits, general knowledge and quotations."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from weather_agent.check.reading.figures import Figure, figures
from weather_agent.check.scopes import Context
from weather_agent.check.vocabulary import Mention, fold, vocabulary
from weather_agent.weather.report import Report

QUOTED = 20  # characters that show a clause to be copied
MOST_SOURCE = 20_000
DATES_AND_TIMES = re.compile(r"\d{4}-\d\d-\d\d|\d\d?(?::\d\d)+")


def is_supposed(token: Mention, context: Context) -> bool:
    """Whether it is in a question, a supposition ("if gusts exceed 60 km/h") or an apology."""
    clause = context.clause
    if clause.sentence.folded.endswith("?") or clause.has("sorry"):
        return True
    supposing = [word for word in clause.all("if") if word.start < token.start]
    return bool(supposing or clause.after(token, "if", within=1 if clause.sentence.english else 9))


def is_of_the_surroundings(token: Mention, context: Context) -> bool:
    """Whether it is a word such as "snow on the hills". A figure is judged, with some leeway."""
    return context.clause.has("elsewhere", "surface") and token.kind not in ("figure", "warning")


def is_a_limit(token: Mention, context: Context) -> bool:
    """Whether a figure only repeats the user's own, or a limit of a search."""
    clause, ends = context.clause, token.value.ends
    searches = [scope.report.search for scope in context.data.scopes if scope.report.search]
    limits = [b.threshold for search in searches for b in search.limits.all_bounds().values()]
    limits += [end for t in context.question.tokens if t.kind == "figure" for end in t.value.ends]
    if not all(any(isinstance(n, float) and abs(end - n) < 0.6 for n in limits) for end in ends):
        return False
    if clause.sentence.has("not", "if"):
        return True
    # "It stays under 20 km/h today" is a forecast, whoever chose the 20.
    timely = clause.has("days") or (clause.has("stays") and clause.has("hours"))
    return not timely and (clause.has("above", "below", "at-least", "peak") or len(ends) > 1)


def needs_a_lookup(token: Mention, context: Context) -> bool:
    """Whether words that no report backs read as the weather somewhere, at some time."""
    clause, sentence = context.clause, context.clause.sentence
    days = [t.value.first for t in sentence.tokens if t.kind == "days"]
    timely = any(day.day or not (day.month or day.holiday or day.word == "any-day") for day in days)
    timely |= any(t.kind == "hours" and t.value[0].instant for t in sentence.tokens)
    if sentence.has("usually", "if", "sorry", "offer"):
        return False
    if token.kind != "figure":
        return timely and not sentence.has("advice")
    forecast = sentence.label or clause.has("high", "low", "will")
    asked = forecast or context.question.has("days", "hours")
    general = token.value.restated or clause.has("above", "below", "at-least")  # "30°C is 86°F"
    return timely or bool(asked and not general)


class Sources:
    """Other people's words that an answer may repeat: warnings, notes, and what tools said."""

    def __init__(self, reports: Sequence[Report], from_tools: Sequence[str]) -> None:
        alerts = [a for report in reports if report.warnings for a in report.warnings.alerts]
        parts = (text for a in alerts for text in (a.headline, a.description, a.instruction))
        self._official, self._tools = _one_text(filter(None, parts)), _one_text(from_tools)
        self._notes = _one_text(note for report in reports for note in report.notes)
        self._figures = cache(_figures)

    def gave(self, token: Mention, context: Context) -> bool:
        """Whether the words are copied, or reword what a tool or a warning said."""
        words = fold(context.clause.text).strip(' "“”')
        if len(words) >= QUOTED and words in f"{self._official} {self._tools} {self._notes}":
            return True
        around = [context.clause.sentence, *context.earlier, *context.headings]
        warned = token.kind != "warning" and any(sentence.has("warning") for sentence in around)
        source = f"{self._tools} ; {self._official if warned else ''}"
        if token.kind != "figure":
            return any(word.kind == token.kind for word in vocabulary("en").find(source))
        figure = token.value
        alike = (f for f in self._figures(source) if not f.unit or f.unit.startswith(figure.unit))
        given = [end for other in alike for end in other.ends]
        return all(any(abs(end - n) <= figure.step / 2 for n in given) for end in figure.ends)


def _one_text(texts: Iterable[str]) -> str:
    return fold(" ".join(" ; ".join(texts).split())[:MOST_SOURCE])


def _figures(source: str) -> list[Figure]:
    return [token.value for token in figures(DATES_AND_TIMES.sub(" ", source), vocabulary("en"))]
