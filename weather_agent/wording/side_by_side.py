"""What the model is told of reports that it fetched together, so that it need not compare them."""

from collections.abc import Sequence
from datetime import datetime

from weather_agent.facts.comparisons import ranking
from weather_agent.facts.scope import Scope
from weather_agent.weather import quantities as q
from weather_agent.weather.report import Report
from weather_agent.wording.comparisons import STEMS
from weather_agent.wording.phraser import Phraser
from weather_agent.wording.phrases import joined, period_label, short_place


def comparison_digest(reports: Sequence[Report], *, now: datetime) -> str:
    """How places or days that were fetched together compare; empty where they cannot."""
    scopes = [Scope.of(report, now) for report in reports if not report.search]
    places = len({report.place for report in reports}) > 1
    periods = len({period_label(report) for report in reports}) > 1

    def name(scope: Scope) -> str:
        return joined(
            [places and short_place(scope.report), periods and period_label(scope.report)], " "
        )

    verdicts = []
    for quantity in (q.TEMPERATURE, q.PRECIPITATION, q.WIND, q.CLOUD):
        if (places or periods) and (ranked := ranking(scopes, quantity, most=True)):
            order = " > ".join(
                f"{name(s)} {Phraser(s).amount(v, quantity)}" for s, v in ranked.entries
            )
            verdicts.append(f"{STEMS[quantity][0]}er: {'about the same' if ranked.tied else order}")
    return f"Compared, {'; '.join(verdicts)}." if verdicts else ""
