"""The words around a chart or a table: warnings, the weather at a glance, and footnotes."""

from collections.abc import Iterator

from rich.text import Text

from weather_agent import wording
from weather_agent.basics.text import tidy
from weather_agent.ui.terminal.drawing import RAIN, Pen, temperature_colour
from weather_agent.weather.report import Report
from weather_agent.weather.summary import known, summarise
from weather_agent.wording import daily, extras, sky
from weather_agent.wording.phrases import capital, compass, joined, spread
from weather_agent.wording.scene import Scene

MOST_DAYS_WITH_SUN = 3


def warnings(report: Report, pen: Pen) -> Iterator[Text]:
    found = report.warnings
    for entry in wording.warning_lines(report):
        title, _, words = entry.partition("\n")
        if found and found.alerts:
            yield pen(f"! {title}", "bold red")
            yield pen(words and f"{words}\n")
        else:
            yield pen(title, "dim" if found and found.status == "checked" else "yellow")


def heading(scene: Scene, pen: Pen) -> Text:
    """The place on the left and the period on the right, or one under the other."""
    place = pen(tidy(scene.report.place.name), "bold")
    period = pen(capital(scene.when()) if scene.instant else wording.period_label(scene.report))
    gap = pen.width - place.cell_len - period.cell_len
    return Text.assemble(place, " " * gap if gap >= 2 else "\n", period, overflow="fold")


def glance(scene: Scene, pen: Pen) -> Text:
    """Sky, temperature, rain and wind, wrapped between the facts and never inside one."""
    separator = pen(" · ", "dim")
    lines: list[Text] = []
    for fact in (pen(words, style) for words, style in _facts(scene) if words):
        if lines and lines[-1].cell_len + separator.cell_len + fact.cell_len <= pen.width:
            lines[-1] = Text.assemble(lines[-1], separator, fact)
        else:
            lines.append(fact)
    return Text("\n", overflow="fold").join(lines)


def footnotes(scene: Scene, pen: Pen) -> Iterator[Text]:
    report = scene.report
    few_days = 0 < len(report.days) <= MOST_DAYS_WITH_SUN
    if few_days and (sun := sky.sun_times(report, report.days[0])):
        yield pen(sun, "dim")
    if usual := scene.climate_days:
        yield pen(f"Climate{daily.years(usual)}: what is usual, not a forecast.", "yellow")
    yield from (pen(verdict.worded()) for verdict in extras.fetched(scene))
    doubtful = report.stale or report.demo
    yield pen(wording.credit(report, now=scene.now), "yellow" if doubtful else "dim")


def _facts(scene: Scene) -> Iterator[tuple[str, str]]:
    """Each fact, with its style."""
    units, summary = scene.units, summarise(scene.all_hours, scene.units)
    hours = [scene.current] if scene.instant and scene.current else scene.all_hours

    def degrees(template: str, values: list[float]) -> tuple[str, str]:
        if not values:
            return "", ""
        colour = temperature_colour(max(values), units["temperature"])
        return template.format(spread(values, units["temperature"])), f"bold {colour}"

    yield capital(scene.condition(hours) or ""), ""
    yield degrees("{}", known(hours, "temperature"))
    if len(hours) == 1:
        yield degrees("feels {}", known(hours, "feels_like"))
    elif scene.current:
        yield degrees("now {}", known([scene.current], "temperature"))
    if summary.snowfall:
        yield f"snow {scene.amount(summary.snowfall, 'snowfall')}", RAIN
    elif summary.precipitation:
        yield f"rain {scene.amount(summary.precipitation, 'precipitation')}", RAIN
    else:
        yield "dry" if summary.dry else "rain data missing", ""
    if wind := known(hours, "wind_speed"):
        direction = compass(known(hours, "wind_direction"))
        yield joined(["wind", direction, spread(wind, units["wind_speed"])], " "), ""
    if summary.gusts:
        yield f"gusts {round(summary.gusts.value)}", ""
