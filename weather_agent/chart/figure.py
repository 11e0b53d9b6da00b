"""Meteograms with their headings and keys: one, or several side by side on the same scales."""

from collections.abc import Sequence
from datetime import datetime
from html import escape
from pathlib import Path

from weather_agent.basics.text import tidy
from weather_agent.chart.marks import Kind, marks_of
from weather_agent.chart.meteogram import Meteogram
from weather_agent.facts.scope import Scope
from weather_agent.weather import quantities as q
from weather_agent.weather.report import Report
from weather_agent.wording import climate
from weather_agent.wording.answers import fetched
from weather_agent.wording.languages import labels_for
from weather_agent.wording.times import LONG

STYLE = Path(__file__).with_name("style.css")
# The chart has these in bands of its own, or whenever they were fetched.
CHARTED = (*q.ALWAYS_SHOWN, q.CHANCE, q.GUSTS, q.SUNSHINE, q.AIR, q.POLLEN, q.WAVES)
KEYS: dict[Kind, tuple[str, str]] = {  # the style of a swatch, and its words
    "best": ("best", "Best time"),
    "good": ("good", "Also good"),
    "miss": ("miss", "Nearest miss"),
    q.PRECIPITATION: ("rain", "Rain"),
    q.SNOWFALL: ("snow", "Snow, as water"),
    q.CHANCE: ("percent", "Chance"),
    q.WIND: ("wind", "Wind"),
    q.GUSTS: ("gusts", "Gusts"),
    "night": ("night", "Night"),
    "earlier": ("earlier", "As forecast before"),
    "usual": ("usual", "Usual low to high{years}"),
    "climate": ("climate", "Climate{years}: what is usual, not a forecast"),
}


def heading(report: Report) -> str:
    place, period = escape(tidy(report.place.name)), escape(labels_for(report).period())
    return f"<b>{place}</b> <span>{period}</span>"


def on_request(asked: Sequence[q.Quantity]) -> list[q.Quantity]:
    """Those that are shown only when they are asked for."""
    return [quantity for quantity in asked if quantity not in CHARTED]


def figure(
    scopes: Sequence[Scope],
    now: datetime,
    *,
    headings: Sequence[str] = ("",),
    asked: Sequence[q.Quantity] = (),
) -> str:
    """The charts as HTML, under `headings`, also HTML. Air, sea and all `asked` get a band."""
    parts = [part for scope in scopes for part in fetched(scope.report)]
    also = [row for row in q.QUANTITIES if row in parts or row in on_request(asked)]
    drawn = [(scope, marks_of(scope, also)) for scope in scopes]
    panels = []
    for (scope, marks), title in zip(drawn, headings, strict=True):
        peers = [theirs for other, theirs in drawn if other.report.units == scope.report.units]
        chart = Meteogram(scope, marks, peers, also, asked)
        caption = title and f"<figcaption>{title}</figcaption>"
        panels.append(f"<figure>{caption}{chart.svg(now)}{_key(chart, now)}</figure>")
    short = all(scope.length <= LONG or not scope.hours for scope in scopes)
    css = "wa-chart beside" if short else "wa-chart"
    return f'<div class="{css}">{"".join(panels)}</div>'


def _key(chart: Meteogram, now: datetime) -> str:
    scope = chart.scope
    years = climate.years(scope.days + scope.climate_days)
    keys = [key for kind, key in KEYS.items() if chart.marks[kind] and kind not in chart.unmarked]
    if chart.marks_now(now):
        keys.append(("now", "Now"))
    items = (
        f'<span><i class="{css}"></i>{words.format(years=years)}</span>' for css, words in keys
    )
    return f'<div class="key">{"".join(items)}</div>'
