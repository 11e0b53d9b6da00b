"""A journey in words: the worst stretch first, then the rest, then a better time to leave."""

from collections.abc import Iterator, Sequence

from weather_agent.basics.text import tidy
from weather_agent.facts import conditions as c
from weather_agent.facts import journeys
from weather_agent.facts.occurrences import overall
from weather_agent.facts.question import Question, Subject
from weather_agent.facts.scope import Scope
from weather_agent.weather import quantities as q
from weather_agent.weather.journey import Departure, Hazard
from weather_agent.weather.report import Report, Stop
from weather_agent.weather.summary import known, rain_in
from weather_agent.weather.units import convert
from weather_agent.wording.notices import alert_title
from weather_agent.wording.phraser import Phraser, Reply
from weather_agent.wording.phrases import (
    amount,
    capital,
    clock,
    compass,
    joined,
    listed,
    long_date,
    spread,
)

ESTIMATED = (
    "The path is straight between stops and its times are estimates. I have no road reports."
)
WAYS = {"car": "by car", "bike": "by bike", "foot": "on foot"}
NAMES: dict[Hazard, str] = {"ice": "a risk of ice (inferred)", "gusts": "strong gusts"}
NOUNS: dict[Subject, str] = {c.WET: "rain", c.SNOW: "snow", c.ICE: "ice", c.FOG: "fog"}
MOST_STRETCHES = 3
FELT_WIND = 5  # km/h; less is neither for nor against


def answer(questions: Sequence[Question], scopes: Sequence[Scope]) -> Reply:
    """Each journey in turn. Where they differ only in when they leave, the better comes first."""
    reports = [scope.report for scope in scopes]
    ends = {(report.stops[0].place, report.stops[-1].place) for report in reports}
    is_a_choice = len(scopes) > 1 and len(ends) == 1
    told = [" ".join(sentences(scope, advise=not is_a_choice)) for scope in scopes]
    if is_a_choice:
        return Reply(joined([_choice(scopes), *map(capital, told), ESTIMATED], "\n"))
    # Each question has a row, with its verdict on each journey.
    rows = [
        [journeys.is_met(scope, question.subject) for scope in scopes] for question in questions
    ]
    verdict = overall([found for row in rows for found in row], "any")
    met = [scope for scope, *column in zip(scopes, *rows, strict=True) if any(column)]
    if verdict and questions[0].yes_or_no and met[0] is not scopes[0]:  # say where the yes holds
        ways = listed(f"to {scope.report.stops[-1].place.short_name}" for scope in met)
        told = [f"on the way {ways}.", *told]
    first, *others = told
    if verdict is False and questions[0].yes_or_no and journeys.bad_stretches(reports[0].stops):
        first = f"but {first}"
    ruled_out = [
        NOUNS[question.subject]
        for question, row in zip(questions, rows, strict=True)
        if verdict and question.subject in NOUNS and overall(row, "any") is False
    ]
    closing = joined([ruled_out and f"No {' or '.join(ruled_out)} is expected.", ESTIMATED], " ")
    lines = [first, *map(capital, others), closing]
    return Reply(joined(lines, "\n" if others else " "), verdict)


def sentences(scope: Scope, *, advise: bool = True) -> Iterator[str]:
    report, start, end = scope.report, scope.report.stops[0], scope.report.stops[-1]
    leaving = f"leaving {start.place.short_name} at {Phraser(scope).moment(start.time)}"
    worst, *others = journeys.bad_stretches(report.stops) or [[]]
    if worst:
        yield f"{leaving}, expect {_stretch(report, worst)}."
    else:
        stays = "should stay" if _peak(report, q.CHANCE) >= c.SHOWERY.threshold else "stays"
        yield f"{leaving}, it {stays} dry all the way, with no ice, fog or strong gusts forecast."
    if others:
        more = ", and more" if others[MOST_STRETCHES - 1 :] else ""
        stretches = (_stretch(report, run) for run in others[: MOST_STRETCHES - 1])
        yield f"Also {'; '.join(stretches)}{more}."
    yield f"You reach {end.place.short_name} {way(report)} at about {time_at(report, end)}."
    yield f"On the way: {_figures(scope)}."
    for stop in report.stops:
        own = journeys.report_at(stop, report)
        for alert in stop.warnings.alerts if stop.warnings else []:
            yield f"Official warning for {stop.place.short_name}: {alert_title(own, alert)}."
    if advise and worst and report.journey:
        yield _advice(scope, report.journey.departures)


def title(report: Report) -> str:
    """As in "Leeds to York by car, Saturday 26 December"."""
    start, end = report.stops[0], report.stops[-1]
    ends = f"{start.place.short_name} to {end.place.short_name}"
    return tidy(f"{ends} {way(report)}, {long_date(start.time)}")


def way(report: Report) -> str:
    return WAYS[report.journey.by] if report.journey else ""


def time_at(report: Report, stop: Stop) -> str:
    """On the point's own clock, which is said where that is not the clock of the start."""
    start = report.stops[0].time
    day = f" on {stop.time:%A}" if stop.time.date() != start.date() else ""
    local = " local time" if stop.time.utcoffset() != start.utcoffset() else ""
    return clock(stop.time, report.twelve_hour) + local + day


def where(report: Report, stop: Stop) -> str:
    """A stop's name; or for a point between two, as in "75 km after Denver"."""
    if stop.named:
        return stop.place.short_name
    last = [each for each in report.stops if each.named and each.km <= stop.km][-1]
    unit = report.units[q.VISIBILITY.column]
    distance = convert(stop.km - last.km, "km", unit)
    return f"{round(distance / 5) * 5 or round(distance)} {unit} after {last.place.short_name}"


def table(report: Report) -> list[list[str]]:
    """A heading, and a row for each point."""
    units, rows = report.units, []
    for stop in report.stops:
        hour = stop.weather
        height = stop.height and amount(
            convert(stop.height, "m", _heights(report)), _heights(report)
        )
        wind = hour.wind_speed is not None and amount(hour.wind_speed, units["wind_speed"])
        gusts = hour.wind_gusts and f"gusts {amount(hour.wind_gusts, units['wind_gusts'])}"
        kind = q.SNOWFALL if hour.snowfall else q.PRECIPITATION
        falls = getattr(hour, kind.column)
        direction = compass(known([hour], "wind_direction"))
        rows.append(
            [
                time_at(report, stop),
                where(report, stop) + (f" ({height})" if height else ""),
                joined([hour.condition, falls and amount(falls, units[kind.column])]),
                spread(known([hour], "temperature"), units["temperature"]),
                joined([joined([direction, wind], " "), gusts]),
                joined(hazard for hazard in stop.hazards if hazard != "rain"),
            ]
        )
    return [["Time", "Where", "Weather", "Temp", "Wind", "Watch for"], *rows]


def hazards(names: Sequence[Hazard]) -> str:
    return listed(NAMES.get(name, name) for name in names) or "nothing to watch for"


def _stretch(report: Report, run: list[Stop]) -> str:
    first, last = run[0], run[-1]
    what = hazards(first.hazards)
    if len(run) == len(report.stops):
        return f"{what} all the way"
    if first is last:
        at = "in" if first.named else "some"
        return f"{what} {at} {where(report, first)}, at about {time_at(report, first)}"
    opens, closes = where(report, first), where(report, last)
    if not any(stop.named for stop in run):  # "from 40 to 55 km after Paris"
        opens = opens.split()[0]
    return (
        f"{what} from {opens} to {closes}, "
        f"between about {time_at(report, first)} and {time_at(report, last)}"
    )


def _figures(scope: Scope) -> str:
    report, hours = scope.report, [stop.weather for stop in scope.report.stops]
    chance, gusts = _peak(report, q.CHANCE), _peak(report, q.GUSTS)
    highest = max(report.stops, key=lambda stop: stop.height or 0)
    climb = (highest.height or 0) - (report.stops[0].height or 0)
    dark = [hour.daylight is False for hour in hours]
    parts = [
        spread(known(hours, "temperature"), scope.unit(q.TEMPERATURE)),
        (falls := _falling(report, report.stops)) and f"up to {falls} an hour",
        chance and f"a chance of rain or snow of up to {amount(chance, '%')}",
        gusts and f"gusts up to {amount(gusts, scope.unit(q.GUSTS))}",
        _wind(scope),
        any(dark) and ("in the dark" if all(dark) else "partly in the dark"),
    ]
    if climb > 500 and highest.height:
        height = amount(convert(highest.height, "m", _heights(report)), _heights(report))
        parts.append(f"climbing to about {height} ({where(report, highest)})")
    return joined(parts)


def _peak(report: Report, quantity: q.Quantity) -> float:
    return max(known([stop.weather for stop in report.stops], quantity.column), default=0)


def _falling(report: Report, stops: Sequence[Stop]) -> str:
    rain = max(rain_in(stop.weather, report.units) or 0 for stop in stops)
    snow = max(stop.weather.snowfall or 0 for stop in stops)
    rains = rain and f"{amount(rain, report.units['precipitation'])} of rain"
    return joined([rains, snow and f"{amount(snow, report.units['snowfall'])} of snow"], " and ")


def _wind(scope: Scope) -> str:
    """Only those who travel under their own power feel it."""
    report = scope.report
    against = journeys.mean_head_wind(report.stops)
    if against is None or not report.journey or report.journey.by == "car":
        return ""
    if scope.metric(abs(against), q.WIND) < FELT_WIND:
        return "little head or tail wind"
    speed = amount(abs(against), scope.unit(q.WIND))
    return f"a {'head' if against > 0 else 'tail'} wind of about {speed}"


def _advice(scope: Scope, departures: Sequence[Departure]) -> str:
    if not (better := journeys.better_departure(departures)):
        return "Leaving a few hours earlier or later is not clearly better."
    left = f"less of it, though still {hazards(better.hazards)}" if better.hazards else "none of it"
    return f"Leaving at {Phraser(scope).moment(better.time)} is clearly better: you meet {left}."


def _choice(scopes: Sequence[Scope]) -> str:
    asked = [scope.report.journey.departures[0] for scope in scopes if scope.report.journey]
    best, second, *_ = sorted(asked, key=lambda departure: departure.trouble)
    if not journeys.is_clearly_better(best, second):
        return "There is little to choose between those times."
    return f"Leaving at {Phraser(scopes[0]).moment(best.time)} is clearly better."


def _heights(report: Report) -> str:
    return report.units[q.FREEZING_LEVEL.column]
