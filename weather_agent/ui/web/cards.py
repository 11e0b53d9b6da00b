"""The weather at a glance, as HTML: now, a period in a line, a comparison, and a card a day."""

from collections.abc import Sequence
from html import escape

from weather_agent import wording
from weather_agent.basics.clock import HOUR
from weather_agent.chart.canvas import colour
from weather_agent.chart.figure import heading
from weather_agent.chart.symbols import symbol
from weather_agent.facts.levels import level
from weather_agent.facts.next_hours import steps
from weather_agent.facts.question import Question
from weather_agent.facts.scope import Scope
from weather_agent.ui.web.display import unbroken
from weather_agent.weather import quantities as q
from weather_agent.weather.codes import SKIES
from weather_agent.weather.report import Report
from weather_agent.weather.summary import known
from weather_agent.wording import climate, journeys, next_hours, searches
from weather_agent.wording.glance import Glance
from weather_agent.wording.phraser import Phraser
from weather_agent.wording.phrases import (
    capital,
    clock,
    compass,
    joined,
    number,
    place_label,
    short_place,
)


def hero(today: Scope) -> str:
    report, figure = today.report, Phraser(today).present
    now = Glance(today.between(today.ahead.start, today.ahead.start + HOUR))
    direction = compass(known([today.current], q.DIRECTION.column)) if today.current else ""
    facts = {"Wind": joined([figure(q.WIND), direction], " "), "Humidity": figure(q.HUMIDITY)}
    for day in today.days:
        sun = {"Sunrise": day.sunrise, "Sunset": day.sunset}
        facts |= {name: clock(at, report.twelve_hour) for name, at in sun.items() if at}
    listed = (f"<div><small>{name}</small>{fact}</div>" for name, fact in facts.items() if fact)
    mood = "night" if now.is_dark else "fair" if now.sky in SKIES[:3] else "dull"
    feel = figure(q.FEELS_LIKE) and f"Feels like {figure(q.FEELS_LIKE)}"
    return f"""<section class="wa-hero {mood}">
      <header><b>{_text(place_label(report))}</b>
        <span>{today.today:%A}, {clock(today.local(today.now), report.twelve_hour)}</span></header>
      <div class="now">{symbol(now.sky, night=now.is_dark, size=64)}
        <strong>{figure(q.TEMPERATURE)}</strong>
        <div><b>{capital(now.sky)}</b><br>{feel}</div></div>
      <div class="facts">{"".join(listed)}</div>
      <p>{sentence(today)}</p></section>"""


def sentence(scope: Scope) -> str:
    return _text(wording.answer([Question()], [scope], name_place=False))


def summary(scope: Scope) -> str:
    """The heading of an answer's chart."""
    report, picture = scope.report, ""
    if report.search:
        words = searches.request(report.search, report.units)
    elif not scope.days:
        words = f"usually {climate.usual(scope.climate_days, report.units)}"
    else:
        glance = Glance(scope)
        words = glance.in_brief() if len(scope.dates) <= 2 else ""
        picture = words and symbol(glance.sky, night=glance.is_dark, size=48)
    return f"""<div class="wa-summary">{picture}
      <div>{heading(report)}<p>{_text(capital(words))}</p></div></div>"""


def place(scope: Scope) -> str:
    """The heading of a chart under a comparison, which has said the rest."""
    return f"<b>{_text(place_label(scope.report))}</b>"


def are_comparable(scopes: Sequence[Scope]) -> bool:
    """Whether there are several, and each is plain weather: not climate, or a search for a time."""
    plain = (s.days and not (s.climate_days or s.report.search) for s in scopes)
    return len(scopes) > 1 and all(plain)


def comparison(scopes: Sequence[Scope], asked: Sequence[q.Quantity] = ()) -> str:
    """A row for each place or period. What they all share is in the corner."""
    places = [short_place(scope.report) for scope in scopes]
    if len(set(places)) < len({scope.report.place for scope in scopes}):  # namesakes
        places = [place_label(scope.report) for scope in scopes]
    periods = [capital(Phraser(scope).name) for scope in scopes]
    shared = [names[0] for names in (places, periods) if len(set(names)) == 1]
    headings = [joined(shared), "Sky", "Temperature", "Rain or snow", "Top wind"]
    headings += [f"Top {quantity.name}" for quantity in asked]
    rows = ["".join(f"<th>{_text(each)}</th>" for each in headings)]
    for scope, *names in zip(scopes, places, periods, strict=True):
        glance, name = Glance(scope), joined(name for name in names if name not in shared)
        sky = f"{symbol(glance.sky, night=glance.is_dark)}<span>{capital(glance.sky)}</span>"
        tops = (_text(glance.highest(quantity)) for quantity in (q.WIND, *asked))
        cells = [sky, _text(glance.temperature), _fallen(glance), *tops]
        rows.append(f"<th>{_text(name)}</th>" + "".join(f"<td>{cell}</td>" for cell in cells))
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    return f'<table class="wa-comparison">{body}</table>'


def strip(scope: Scope) -> str:
    """The rain of the next hours, a bar for each quarter. Empty unless some is near."""
    if not (found := steps(scope)):
        return ""
    heights = list(next_hours.BARS.values())
    bars = "".join(f'<i class="rate-{heights.index(bar)}"></i>' for bar in next_hours.strip(found))
    times = "".join(
        f"<small>{clock(step.start, scope.report.twelve_hour)}</small>" for step in found[::4]
    )
    words = capital(next_hours.outlook(Phraser(scope)))
    return f"""<div class="wa-strip" style="--steps: {len(found)}">
      <p>{_text(words)} <small>{next_hours.BY_QUARTER}</small></p><div>{bars}{times}</div></div>"""


def journey(report: Report) -> str:
    """A row for each point. Those with something to watch for are marked."""
    headings, *points = journeys.table(report)
    rows = [f"<tr>{''.join(f'<th>{each}</th>' for each in headings)}</tr>"]
    for stop, cells in zip(report.stops, points, strict=True):
        sky = symbol(stop.weather.condition, night=stop.weather.daylight is False)
        time, where, weather, *others = map(_text, cells)
        row = "".join(f"<td>{cell}</td>" for cell in (where, f"{sky} {weather}", *others))
        rows.append(f'<tr class="{"hazard" if cells[-1] else ""}"><th>{time}</th>{row}</tr>')
    caption = f"<caption>{_text(journeys.title(report))}</caption>"
    return f'<table class="wa-comparison wa-journey">{caption}{"".join(rows)}</table>'


def days(scope: Scope) -> str:
    return f'<div class="wa-days">{"".join(day(each, scope) for each in scope.by_day())}</div>'


def day(scope: Scope, among: Scope) -> str:
    """A day's card. Its range of temperature is a bar on the range of the days that it is `among`.

    Its symbol is the whole day's. As in a sentence, today's rain and wind are those still to come.
    """
    if not ((found := level(scope, q.TEMPERATURE)) and (whole := level(among, q.TEMPERATURE))):
        return ""
    unit, low, high = scope.unit(q.TEMPERATURE), found.low.value, found.high.value
    least, reach = whole.low.value, whole.high.value - whole.low.value or 1
    bar = (
        f"left: {(low - least) / reach:.0%}; right: {1 - (high - least) / reach:.0%}; "
        f"background: linear-gradient(90deg, {colour(low, unit)}, {colour(high, unit)})"
    )
    glance, start = Glance(scope), scope.start
    name = "Today" if scope.dates == [scope.today] else f"{start:%a} <span>{start.day}</span>"
    return f"""<div class="wa-day"><b>{name}</b>{symbol(Glance(scope, whole=True).sky, size=36)}
      <div class="range"><span>{number(low, unit)}°</span><i><i style="{bar}"></i></i>
        <b>{number(high, unit)}°</b></div>
      <small class="wind">{_text(glance.highest(q.WIND))}</small>
      <small>{_fallen(glance)}</small></div>"""


def _fallen(glance: Glance) -> str:
    """Rain and snow have a line each."""
    if glance.amounts:
        return f'<span class="wa-wet">{_text(glance.amounts).replace(" and ", "<br>")}</span>'
    if not glance.dry:
        return "?"
    return "Dry now" if Glance(glance.scope, whole=True).amounts else "Dry"


def _text(words: str) -> str:
    return escape(unbroken(words))
