"""The weather at a glance, as HTML: now, a period in a line, and a card a day."""

from html import escape

from weather_agent import wording
from weather_agent.basics.clock import HOUR
from weather_agent.chart.canvas import colour
from weather_agent.chart.figure import heading
from weather_agent.chart.symbols import symbol
from weather_agent.facts.levels import level
from weather_agent.facts.question import Question
from weather_agent.facts.scope import Scope
from weather_agent.weather import quantities as q
from weather_agent.weather.codes import SKIES
from weather_agent.weather.summary import known
from weather_agent.wording import climate, searches
from weather_agent.wording.glance import Glance
from weather_agent.wording.phraser import Phraser
from weather_agent.wording.phrases import capital, clock, compass, joined, number, place_label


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
      <header><b>{escape(place_label(report))}</b>
        {today.today:%A}, {clock(today.local(today.now), report.twelve_hour)}</header>
      <div class="now">{symbol(now.sky, night=now.is_dark, size=96)}
        <strong>{figure(q.TEMPERATURE)}</strong>
        <div><b>{capital(now.sky)}</b><br>{feel}</div></div>
      <div class="facts">{"".join(listed)}</div>
      <p>{escape(wording.answer([Question()], [today], name_place=False))}</p></section>"""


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
      <div>{heading(report)}<p>{escape(capital(words))}</p></div></div>"""


def days(scope: Scope) -> str:
    """Each day's range of temperature is a bar on the range of them all.

    As in a sentence, today's sky, rain and wind are those still to come.
    """
    if not (whole := level(scope, q.TEMPERATURE)):
        return ""
    unit, cards = scope.unit(q.TEMPERATURE), []
    least, reach = whole.low.value, whole.high.value - whole.low.value or 1
    for day in scope.by_day():
        if not (found := level(day, q.TEMPERATURE)):
            continue
        glance, low, high = Glance(day), found.low.value, found.high.value
        bar = (
            f"left: {(low - least) / reach:.0%}; right: {1 - (high - least) / reach:.0%}; "
            f"background: linear-gradient(90deg, {colour(low, unit)}, {colour(high, unit)})"
        )
        wet = glance.amounts
        name = "Today" if day.dates == [day.today] else f"{day.start:%a} {day.start.day}"
        cards.append(f"""<div><b>{name}</b><span>{symbol(glance.sky, size=44)}</span>
          <div class="range"><span>{number(low, unit)}°</span><i><i style="{bar}"></i></i>
            <b>{number(high, unit)}°</b></div>
          <small class="{"wet" if wet else ""}">{wet or capital(glance.dry) or "?"}</small>
          <small>{glance.highest(q.WIND)}</small></div>""")
    return f'<div class="wa-days">{"".join(cards)}</div>'
