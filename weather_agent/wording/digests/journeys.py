"""What the model is told of a journey: code's own summary, each point, and the other departures."""

from collections.abc import Iterator

from weather_agent.facts.scope import Scope
from weather_agent.weather.journey import Journey
from weather_agent.wording import journeys
from weather_agent.wording.phrases import capital, joined, short_date


def lines(scope: Scope, journey: Journey) -> Iterator[str]:
    yield f"{journeys.title(scope.report)}. Times are on each point's own clock."
    yield capital(" ".join(journeys.sentences(scope)))
    yield from (" | ".join(row) for row in journeys.table(scope.report))
    for stop in scope.report.stops:
        if stop.warnings and stop.warnings.status != "checked":
            state = (
                "not covered" if stop.warnings.status == "not_covered" else "could not be checked"
            )
            yield f"Official warnings for {stop.place.short_name}: {state}."
    others = sorted(journey.departures[1:], key=lambda departure: departure.time)
    told = (f"{short_date(d.time)} {d.time:%H:%M}: {journeys.hazards(d.hazards)}" for d in others)
    if others:
        yield f"If leaving at another time, met somewhere on the way. {joined(told, '; ')}."
