"""How a forecast differs from an earlier one, in words."""

from datetime import datetime

from weather_agent.basics.clock import DAY
from weather_agent.facts import conditions as c
from weather_agent.facts.changes import PEAKS, Aspect, Pair, differences, figure, paired
from weather_agent.facts.occurrences import occurrence
from weather_agent.facts.scope import Scope
from weather_agent.period.span import FORECAST_DAYS
from weather_agent.weather import quantities as q
from weather_agent.wording.phraser import MOST_DAYS, Phraser
from weather_agent.wording.phrases import capital, counted, joined, short_place
from weather_agent.wording.verdicts import wet_clause

LABELS = {Aspect.HIGH: "a high of ", Aspect.LOW: "a low of ", Aspect.GUSTS: "gusts up to "}
FIRM = 3 * DAY  # how far ahead a forecast has mostly settled


def changes(scope: Scope) -> str:
    """Whether the forecast has changed; empty unless its report was made to include "changes"."""
    if not (earlier := scope.report.changes):
        return ""
    phraser = Phraser(scope, short_place(scope.report))
    subject = f"forecast for {phraser.place}{phraser.when}"
    if scope.past or not scope.hours:
        return (
            f"There is nothing to compare: ask about a time within the next {FORECAST_DAYS} days."
        )
    if earlier.since and (pair := paired(scope, earlier.hours)):
        text = compared(pair, earlier.since)
    else:
        text = (
            f"I have no earlier {subject} to compare with. As it stands: {_outline(scope.ahead)}."
        )
        if earlier.kept:
            text += " Ask again later, and I will compare with this one."
    far = scope.start - scope.now > FIRM + DAY
    again = f"Look again {phraser.on((scope.start - FIRM).date())}, when it will be firmer."
    return joined([text, far and again], " ")


def compared(pair: Pair, since: datetime) -> str:
    phraser = Phraser(pair.after, short_place(pair.after.report))
    subject = f"The forecast for {phraser.place}{phraser.when}"
    then = f"since you saw it at {phraser.moment(pair.after.local(since))}"
    if not (found := differences(pair)):
        before, after = map(_outline, pair)
        figures = f"still {after}" if before == after else f"{after} (was {before})"
        return f"{subject} has not changed in any way that matters {then}: {figures}."
    sentences = [f"{subject} has changed {then}."]
    for piece, aspects in list(found.items())[:MOST_DAYS]:
        day = "now" if piece is pair else f"{phraser.day(piece.after.dates[0])} now"
        told = (
            f"{LABELS.get(each, '')}{_value(piece.after, each)} (was {_value(piece.before, each)})"
            for each in aspects
        )
        sentences.append(f"{capital(day)}: {joined(told, '; ')}.")
    if later := list(found)[MOST_DAYS:]:
        sentences.append(f"There are changes on {counted(len(later), 'later day')} too.")
    return " ".join(sentences)


def _value(scope: Scope, aspect: Aspect) -> str:
    if aspect is Aspect.RAIN:
        dry = occurrence(scope, c.DRY).holds
        return wet_clause(Phraser(scope)) or ("dry" if dry else "gaps in the rain data")
    quantity, end = PEAKS[aspect]
    return Phraser(scope).amount(figure(scope, quantity, end) or 0, quantity)


def _outline(scope: Scope) -> str:
    return joined([Phraser(scope).range_of(q.TEMPERATURE), _value(scope, Aspect.RAIN)], " and ")
