"""Other people's words that an answer may repeat: warnings, notes, and what tools said."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from weather_agent.check.data import Data
from weather_agent.check.reading.figures import Figure, figures
from weather_agent.check.scopes import Context
from weather_agent.check.vocabulary import Mention, fold, vocabulary
from weather_agent.wording.changes import changes

QUOTED = 20  # characters that show a clause to be copied
MOST_SOURCE = 20_000
DATES_AND_TIMES = re.compile(r"\d{4}-\d\d-\d\d|\d\d?(?::\d\d)+")


class Sources:
    def __init__(self, data: Data, from_tools: Sequence[str]) -> None:
        reports = [scope.report for scope in data.scopes]
        alerts = [a for report in reports if report.warnings for a in report.warnings.alerts]
        parts = (text for a in alerts for text in (a.headline, a.description, a.instruction))
        self._official, self._tools = _one_text(filter(None, parts)), _one_text(from_tools)
        self._notes = _one_text(note for report in reports for note in report.notes)
        self._earlier = _one_text(map(changes, data.scopes))
        self._figures = cache(_figures)

    def gave(self, token: Mention, context: Context) -> bool:
        """Whether the words are copied, or reword a tool, a warning or an earlier forecast."""
        clause = context.clause
        words = fold(clause.text).strip(' "“”')
        if len(words) >= QUOTED and words in f"{self._official} {self._tools} {self._notes}":
            return True
        around = [clause.sentence, *context.earlier, *context.headings]
        sources = [self._tools]
        if token.kind != "warning" and any(sentence.has("warning") for sentence in around):
            sources.append(self._official)
        if clause.has("formerly", "from", "aside", "than") or not clause.sentence.english:
            sources.append(self._earlier)
        source = " ; ".join(sources)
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
