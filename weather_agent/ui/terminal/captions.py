"""The words around a chart or a table: warnings, the weather at a glance, and footnotes.

They come from the same facts as an answer's words, so the two never disagree.
"""

from collections.abc import Iterator, Sequence
from datetime import datetime

from rich.text import Text

from weather_agent.basics.clock import QUARTER
from weather_agent.basics.text import tidy
from weather_agent.facts.levels import level
from weather_agent.facts.next_hours import steps
from weather_agent.facts.scope import Scope
from weather_agent.ui.terminal.drawing import RAIN, Pen, temperature_colour
from weather_agent.weather import quantities as q
from weather_agent.weather.report import Report
from weather_agent.wording import climate, next_hours, notices
from weather_agent.wording.answers import extras_of
from weather_agent.wording.glance import Fact, Glance
from weather_agent.wording.languages import in_english, labels_for
from weather_agent.wording.sun import sun_times

MOST_DAYS_WITH_SUN = 3
BAR = 3  # columns for a quarter of an hour
ROOM_FOR_FIRST_LIGHT = 68  # columns


def warnings(reports: Sequence[Report], pen: Pen) -> Iterator[Text]:
    """What must not be missed: each alert, and any check that failed."""
    for title, words in notices.alerts_of(reports):
        yield pen(f"! {title}", "bold red")
        yield pen(words and f"{words}\n")
    if failure := notices.not_checked(reports):
        yield pen(failure, "yellow")


def all_clear(reports: Sequence[Report], pen: Pen) -> Iterator[Text]:
    if words := notices.all_clear(reports):
        yield pen(words, "dim")


def credits(reports: Sequence[Report], now: datetime, pen: Pen) -> Iterator[Text]:
    doubtful = any(report.stale or report.demo for report in reports)
    for words in notices.credits(reports, now=now):
        yield pen(words, "yellow" if doubtful else "dim")


def heading(report: Report, pen: Pen) -> Text:
    """The place on the left and the period on the right, or one under the other."""
    place, period = pen(tidy(report.place.name), "bold"), pen(labels_for(report).period())
    gap = pen.width - place.cell_len - period.cell_len
    return Text.assemble(place, " " * gap if gap >= 2 else "\n", period, overflow="fold")


def glance(scope: Scope, pen: Pen) -> Text:
    """Sky, temperature, rain and wind, wrapped between the facts and never inside one."""
    separator = pen(" · ", "dim")
    lines: list[Text] = []
    for fact in (pen(words, _style(scope, about)) for words, about in _facts(scope) if words):
        if lines and lines[-1].cell_len + separator.cell_len + fact.cell_len <= pen.width:
            lines[-1] = Text.assemble(lines[-1], separator, fact)
        else:
            lines.append(fact)
    return Text("\n", overflow="fold").join(lines)


def strip(scope: Scope, pen: Pen) -> Iterator[Text]:
    """A bar for each quarter of an hour, over the times. Nothing unless rain is near."""
    if not (found := steps(scope)[: (pen.width - 9) // BAR]):
        return
    say, width = labels_for(scope.report), BAR * len(found)
    bars = "".join(bar * BAR for bar in next_hours.strip(found))
    times = "".join(say.clock(step.start).ljust(4 * BAR) for step in found[::4])
    yield Text.assemble(pen(bars, RAIN), pen(f" {say.clock(found[-1].start + QUARTER)}", "dim"))
    yield pen(times[:width].rstrip(), "dim")


def notes(scope: Scope, pen: Pen) -> Iterator[Text]:
    """The sun's times, and the years of any climate."""
    return (_notes if in_english(scope.report) else _foreign_notes)(scope, pen)


def extras(scope: Scope, pen: Pen) -> Iterator[Text]:
    """A few sentences on whatever else was fetched. Other languages have it in the `glance`."""
    return map(pen, extras_of(scope) if in_english(scope.report) else [])


def _notes(scope: Scope, pen: Pen) -> Iterator[Text]:
    report = scope.report
    if 0 < len(report.days) <= MOST_DAYS_WITH_SUN:
        day = report.days[0]
        if pen.width < ROOM_FOR_FIRST_LIGHT:
            day = day.model_copy(update={"first_light": None})
        yield pen(sun_times(report, day, twelve_hour=report.twelve_hour), "dim")
    if usual := scope.climate_days:
        yield pen(f"Climate{climate.years(usual)}: what is usual, not a forecast.", "yellow")


def _foreign_notes(scope: Scope, pen: Pen) -> Iterator[Text]:
    from weather_agent.wording import foreign  # its libraries are slow to load

    days = scope.report.days
    if 0 < len(days) <= MOST_DAYS_WITH_SUN:
        yield pen(foreign.sun_times(scope.report, days[0]), "dim")
    if usual := foreign.usual(scope):
        yield pen(usual, "yellow")


def _facts(scope: Scope) -> list[Fact]:
    if in_english(scope.report):
        return Glance(scope).in_full()
    from weather_agent.wording import foreign  # its libraries are slow to load

    return [(words, None) for words in foreign.figures(scope, [q.AIR, q.WAVES])]


def _style(scope: Scope, quantity: q.Quantity | None) -> str:
    if quantity and quantity.unit == q.TEMPERATURE.unit and (found := level(scope, quantity)):
        return f"bold {temperature_colour(found.high.value, scope.unit(quantity))}"
    return RAIN if quantity is q.PRECIPITATION else ""
