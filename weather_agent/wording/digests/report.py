"""The parts of a digest, and their order."""

from collections.abc import Collection, Iterator
from datetime import datetime, timedelta

from weather_agent.basics.clock import HOUR
from weather_agent.basics.text import tidy
from weather_agent.facts import conditions as c
from weather_agent.facts.question import Question
from weather_agent.facts.scope import Scope
from weather_agent.weather import quantities as q
from weather_agent.weather.limits import WindowSearch
from weather_agent.weather.report import Hour, Report
from weather_agent.weather.summary import known
from weather_agent.wording import climate, next_hours, searches, sun
from weather_agent.wording.answers import extras_of
from weather_agent.wording.changes import changes
from weather_agent.wording.digests import in_full, journeys, past_years, summaries
from weather_agent.wording.digests.summaries import hours_of
from weather_agent.wording.notices import alert_title, caveats, warning_lines
from weather_agent.wording.phraser import Phraser
from weather_agent.wording.phrases import amount, capital, joined, number, period_label, short_date

MOST_DAYS = 31
TRUSTED = timedelta(days=7)
SOURCES = {"forecast": "forecast", "archive": "past weather", "climate": "climate, NOT a forecast"}
IN_THE_SKY = ("moon", "golden_hour")
# All that `show` may name.
SHOWN = tuple(
    dict.fromkeys([*(f for f in Hour.model_fields if f != "time"), *q.BY_COLUMN, *IN_THE_SKY])
)


def digest(report: Report, *, now: datetime, show: Collection[str] = ()) -> str:
    """What a model is told of a report. `show` names what to give in full, such as "pressure"."""
    scope = Scope.of(report.model_copy(update={"twelve_hour": False}), now)
    if report.journey:
        return joined([*journeys.lines(scope, report.journey), *caveats(report, now=now)], "\n")
    if report.past_years:
        lines = [*past_years.lines(report, report.past_years), *caveats(report, now=now)]
        return joined(lines, "\n")
    fetched = {"air": report.air, "sea": report.sea}
    shown = [row for row in q.QUANTITIES if row.column in show or fetched.get(row.part)]
    lines = [_heading(scope), *_warnings(report), *caveats(report, now=now)]
    if report.search:
        lines += _search(scope, report.search)
    lines += _next_hours(scope)
    if len(scope.days) > MOST_DAYS:
        lines += summaries.months(scope)
    elif scope.length <= 25 * HOUR and scope.days and not scope.has_gaps:
        lines += [summaries.present(scope), *summaries.one_stretch(scope)]
    else:
        lines += [summaries.present(scope), *summaries.days(scope)]
    lines += [*in_full.lines(scope, shown), *_sun_and_moon(scope, show), *_outlook(scope)]
    return joined([*lines, *extras_of(scope), changes(scope)], "\n")


def _heading(scope: Scope) -> str:
    report, units = scope.report, scope.report.units
    sources = dict.fromkeys([day.source for day in report.days] or [report.source])
    kinds = "past weather" if scope.past else "; ".join(SOURCES[source] for source in sources)
    return (
        f"{tidy(report.place.name)}: {period_label(report)}, local time ({kinds}). "
        f"{units['temperature']}, {units['wind_speed']}, {units['precipitation']}."
    )


def _warnings(report: Report) -> list[str]:
    warnings = report.warnings
    if not warnings:
        return []
    if warnings.status == "not_covered":
        return ["Official warnings: not covered here."]
    alerts = [f"OFFICIAL WARNING: {alert_title(report, alert)}." for alert in warnings.alerts]
    others = ["There may be others, which could not be checked."] if warnings.incomplete else []
    later = [f"At another time: {alert_title(report, alert)}." for alert in warnings.at_other_times]
    return (alerts + others if alerts else warning_lines(report)) + later


def _search(scope: Scope, search: WindowSearch) -> Iterator[str]:
    units = scope.report.units
    yield f"{searches.request(search, units)} (Model data, not radar.)"
    found = {f"Window {rank}": window for rank, window in enumerate(search.windows, 1)}
    if miss := search.nearest_miss:
        found = {f"NO WINDOW. The nearest miss ({searches.failings(search, miss, units)})": miss}
    if not found:
        yield "NO WINDOW: the period has too few hours."
    for label, window in found.items():
        chance, spell = window.precipitation_probability, window.spell
        facts = [
            hours_of(window.start, window.end, dated=True),
            searches.window_facts(scope, window),
            chance and f"peak hourly rain chance {number(chance)}%",
        ]
        around = f". The limits hold {hours_of(*spell, dated=True)}" if spell else ""
        yield f"{label}: {joined(facts)}{around}."
    yield "The weather of the whole period:"


def _next_hours(scope: Scope) -> Iterator[str]:
    """Said only where rain is near, or where the period is no more than these hours."""
    rain = next_hours.outlook(Phraser(scope))
    if rain or next_hours.is_about_them(scope, Question(c.WET)):
        yield f"Soon: {rain or 'dry.'} {next_hours.source(scope)}"


def _sun_and_moon(scope: Scope, show: Collection[str]) -> Iterator[str]:
    """The sun moves little in a week, so a long period has only its first and last day."""
    days = scope.days if len(scope.days) <= MOST_DAYS else []
    for day in days if len(days) <= 3 else [days[0], days[-1]]:
        light = day.sunset and day.sunrise and (day.sunset - day.sunrise).seconds // 60
        length = light and f"Daylight {light // 60} h {light % 60} min."
        yield joined([sun.sun_times(scope.report, day), length], " ")
    days_in_full = [Phraser(day) for day in scope.by_day()[:MOST_DAYS]]
    replies = [*map(sun.golden_hour, days_in_full)] if "golden_hour" in show else []
    search = scope.report.search
    if "moon" in show or (search and search.limits.daylight is False):  # as for stargazing
        replies += map(sun.moon, days_in_full)
        replies.append(sun.next_phase("full moon", Phraser(scope)))
        replies.append(sun.next_phase("new moon", Phraser(scope)))
    yield from (capital(reply.text) for reply in replies)


def _outlook(scope: Scope) -> Iterator[str]:
    """How far to trust the later days, and what is usual on those beyond the forecast."""
    doubtful = [day.date for day in scope.days if day.date >= scope.today + TRUSTED]
    if doubtful:
        yield f"Low confidence from {short_date(doubtful[0])}."
    if usual := scope.climate_days:
        yield (
            f"No forecast from {short_date(usual[0].date)}. Climate{climate.years(usual)}, usually:"
        )
        for label, days in climate.grouped(usual):
            means = known([day.climate for day in days if day.climate], "mean_precipitation")
            fallen = means and f"{amount(sum(means), scope.unit(q.PRECIPITATION))} in all"
            told = climate.usual(days, scope.report.units, with_spread=True)
            yield f"{label}: {joined([told, fallen])}"
