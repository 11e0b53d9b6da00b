"""What the model is told of reports that it fetched together, so that it need not compare them."""

from collections.abc import Sequence
from datetime import datetime

from weather_agent.facts.comparisons import ranking
from weather_agent.facts.scope import Scope
from weather_agent.weather import quantities as q
from weather_agent.weather.report import Report
from weather_agent.wording.phrases import amount, joined, period_label, short_place

ALIKE = 0.8  # the shortest period must be this much of the longest, or totals would mislead


def comparison_digest(reports: Sequence[Report], *, now: datetime) -> str:
    """How places or periods compare. It is empty unless like can be set against like."""
    scopes = [
        Scope.of(report, now) for report in reports if not (report.search or report.past_years)
    ]
    if any(report.journey for report in reports):
        return ""
    lengths = sorted(scope.length for scope in scopes)
    nights = {scope.is_night for scope in scopes}
    if len(nights) != 1 or lengths[0] < ALIKE * lengths[-1]:
        return ""
    places = len({report.place for report in reports}) > 1
    periods = len({period_label(report) for report in reports}) > 1

    def name(scope: Scope) -> str:
        return joined(
            [places and short_place(scope.report), periods and period_label(scope.report)], " "
        )

    high = "mean daily high" if any(scope.dates[1:] for scope in scopes) else "high"
    measures = {
        q.TEMPERATURE: "low" if nights.pop() else high,
        q.PRECIPITATION: "total precipitation",
        q.WIND: "strongest wind",
        q.CLOUD: "mean cloud cover",
    }
    verdicts = []
    for quantity, measure in measures.items():
        if (places or periods) and (ranked := ranking(scopes, quantity, most=True)):
            order = ", then ".join(
                f"{name(s)} {amount(v, s.unit(quantity))}" for s, v in ranked.entries
            )
            verdicts.append(f"{measure}: {'about the same' if ranked.tied else order}")
    return f"Compared by {'; by '.join(verdicts)}." if verdicts else ""
