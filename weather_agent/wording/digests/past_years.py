"""What the model is told of past years: every statistic, so that one lookup is enough."""

from collections.abc import Iterator

from weather_agent.basics.text import tidy
from weather_agent.weather.past_years import PastYears, Statistics
from weather_agent.weather.report import Report
from weather_agent.wording.past_phraser import PastPhraser
from weather_agent.wording.past_years import table
from weather_agent.wording.phrases import capital, joined


def lines(report: Report, past: PastYears) -> Iterator[str]:
    say = PastPhraser(report)
    part = say.part or "the whole year"
    yield f"{tidy(report.place.name)}: {part} in past years, NOT a forecast."
    yield "Name the years, and say that it is reanalysis."
    yield f"On average: {say.in_brief()}."
    for name, found in past.statistics.items():
        yield f"{capital(name)}: {joined(_facts(say, found, past), ' ')}"
    if len(rows := table(report)) > 2:
        yield from (" | ".join(row) for row in rows)


def _facts(say: PastPhraser, found: Statistics, past: PastYears) -> Iterator[str]:
    if found.measure.threshold is not None:
        onsets = [say.onset(found, end) for end in _telling_ends(found, past)]
        yield from map(capital, dict.fromkeys([say.how_often(found), *onsets]))
        return
    yield f"average {say.figure(found, found.usual)}."
    if not found.usual and found.measure.is_summed:
        return
    yield capital(say.extreme(found, most=True))
    if not found.measure.is_summed:
        yield capital(say.extreme(found, most=False))
    ranked = sorted(found.by_year.items(), key=lambda item: -item[1])
    years = (f"{say.year(year)} {say.finely(found, value)}" for year, value in ranked)
    figure = "total" if found.measure.is_summed else "mean"
    yield f"Each year's {figure}, most first: {joined(years)}."
    if found.so_far:
        year, value = found.so_far
        yield f"{say.year(year)} is not complete: {say.finely(found, value)} so far."


def _telling_ends(found: Statistics, past: PastYears) -> list[str]:
    """Autumn has a first frost to tell. Its last would only be the day on which autumn ends."""
    if found.measure.of == "precipitation" or len(found.by_month) < 3:
        return []
    if len(found.by_month) > 3:
        return ["first", "last"]
    (opens, _), (closes, _) = past.part
    ends = {"first": (found.first, opens), "last": (found.last, closes)}
    return [end for end, (onset, edge) in ends.items() if onset and onset.usual.month != edge]
