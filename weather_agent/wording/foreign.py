"""A short answer in any language: figures, symbols and the words that `translated` has.

We cannot read such a question, so the answer holds what most questions are after.
"""

from collections.abc import Iterator, Sequence

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.facts import conditions as c
from weather_agent.facts.levels import level, sky
from weather_agent.facts.occurrences import Spell, occurrence
from weather_agent.facts.precipitation import precipitation
from weather_agent.facts.question import Question
from weather_agent.facts.scope import Scope
from weather_agent.weather import quantities as q
from weather_agent.weather.report import Day, Report
from weather_agent.weather.summary import mean
from weather_agent.wording.phrases import joined, place_label, short_place
from weather_agent.wording.translated import Translated

MOST_DAYS = 16
MOST_SPELLS = 3


def short_answer(questions: Sequence[Question], scopes: Sequence[Scope]) -> str:
    asked = [question.quantity for question in questions if question.quantity]
    return "\n".join(line for scope in scopes for line in _lines(scope, asked))


def figures(scope: Scope, asked: Sequence[q.Quantity] = ()) -> list[str]:
    """The sky, the temperature, what falls and when, the wind, and whatever else was asked."""
    say = Translated(scope.report)
    found = [say.sky(sky(scope.ahead)), _figure(scope, q.TEMPERATURE, "")]
    if scope.current and scope.current.temperature is not None and scope.length > HOUR:
        degrees = say.amount(scope.current.temperature, scope.unit(q.TEMPERATURE))
        found[-1] += f" ({say.clock(scope.local(scope.now))}: {degrees})"
    found += [_falling(scope.ahead), _figure(scope.ahead, q.WIND, "⚑")]
    more = [row for row in q.QUANTITIES if row in asked and row not in q.ALWAYS_SHOWN]
    return [*filter(None, found + [_figure(scope, row, row.symbol) for row in more])]


def sun_times(report: Report, day: Day) -> str:
    say = Translated(report)
    events = {"☀↑": day.sunrise, "☀↓": day.sunset}
    return joined((time and f"{symbol} {say.clock(time)}" for symbol, time in events.items()), " ")


def usual(scope: Scope) -> str:
    """The mean of the climate's lows and highs, with its years."""
    say, days = Translated(scope.report), scope.climate_days or scope.days
    climates = [day.climate for day in days if day.climate]
    low, high = mean(climates, "typical_low"), mean(climates, "typical_high")
    if low is None or high is None:
        return ""
    years = f"{climates[0].first_year}–{climates[0].last_year}"
    wet = say.amount(mean(climates, "wet_share") or 0, "%")
    return f"⌀ {years}: {say.spread(low, high, scope.unit(q.TEMPERATURE))}, ☂ {wet}"


def _lines(scope: Scope, asked: Sequence[q.Quantity]) -> Iterator[str]:
    report = scope.report
    say = Translated(report.model_copy(update={"start": scope.start, "end": scope.end}))
    heading = f"{(place_label if report.alternatives else short_place)(report)}, {say.period()}:"
    if report.search:
        windows = [_span(say, Spell(w.start, w.end), dated=True) for w in report.search.windows]
        yield f"{heading} {'✓ ' + say.listed(windows) if windows else '✗'}"
    elif scope.days and (scope.length <= DAY + HOUR or len(scope.days) > MOST_DAYS):
        sun = len(scope.days) <= 2 and sun_times(report, scope.days[0])
        yield f"{heading} {joined([*figures(scope, asked), sun], ' · ')}"
    else:
        yield heading
        for day in scope.by_day()[:MOST_DAYS]:
            if day.days:
                yield f"- {say.date(day.dates[0])}: {' · '.join(figures(day, asked))}"
    yield from filter(None, [usual(scope)])


def _figure(scope: Scope, quantity: q.Quantity, symbol: str) -> str:
    if not (found := level(scope, quantity)):
        return ""
    low = found.total if quantity.is_summed else found.low.value
    figure = Translated(scope.report).spread(low, found.headline, scope.unit(quantity))
    return joined([symbol, figure], " ")


def _falling(scope: Scope) -> str:
    say, wet = Translated(scope.report), occurrence(scope, c.WET)
    if not wet.spells:
        return say.sky("dry") if wet.holds is False else "☂ ?"
    found, at_least = precipitation(scope), "≥" if wet.missing else ""
    names = {q.PRECIPITATION: "freezing rain" if found.freezing else "rain", q.SNOWFALL: "snow"}
    fallen = [
        f"{say.sky(names[kind])} {at_least}{say.amount(total, scope.unit(kind))}"
        for kind, total in found.amounts.items()
    ]
    timed = scope.hours and scope.length > HOUR and len(wet.spells) <= MOST_SPELLS
    spans = [_span(say, spell, dated=len(scope.dates) > 1) for spell in wet.spells]
    return say.listed(fallen) + (f" ({joined(spans)})" if timed else "")


def _span(say: Translated, spell: Spell, *, dated: bool) -> str:
    start, end = spell
    overnight = (end - HOUR).date() > start.date()
    return joined([dated and say.weekday(start), say.between(start, end, overnight)], " ")
