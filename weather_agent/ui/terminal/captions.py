"""The words around a chart or a table: warnings, the weather at a glance, and footnotes.

They come from the same facts as an answer's words, so the two never disagree.
"""

from collections.abc import Iterator

from rich.text import Text

from weather_agent import wording
from weather_agent.basics.clock import HOUR
from weather_agent.basics.text import tidy
from weather_agent.facts import conditions as c
from weather_agent.facts.levels import level, sky, values_of
from weather_agent.facts.occurrences import occurrence
from weather_agent.facts.precipitation import precipitation
from weather_agent.facts.scope import Scope
from weather_agent.ui.terminal.drawing import RAIN, Pen, temperature_colour
from weather_agent.weather import quantities as q
from weather_agent.weather.report import Report
from weather_agent.wording import amounts, climate
from weather_agent.wording.answers import extras_of
from weather_agent.wording.languages import in_english, labels_for
from weather_agent.wording.notices import warning_texts
from weather_agent.wording.phraser import Phraser
from weather_agent.wording.phrases import capital, compass, joined, number
from weather_agent.wording.sun import sun_times

MOST_DAYS_WITH_SUN = 3


def warnings(report: Report, pen: Pen) -> Iterator[Text]:
    found = report.warnings
    for title, words in warning_texts(report):
        if found and found.alerts:
            yield pen(f"! {title}", "bold red")
            yield pen(words and f"{words}\n")
        else:
            yield pen(title, "dim" if found and found.status == "checked" else "yellow")


def heading(report: Report, pen: Pen) -> Text:
    """The place on the left and the period on the right, or one under the other."""
    place, period = pen(tidy(report.place.name), "bold"), pen(labels_for(report).period())
    gap = pen.width - place.cell_len - period.cell_len
    return Text.assemble(place, " " * gap if gap >= 2 else "\n", period, overflow="fold")


def glance(scope: Scope, pen: Pen) -> Text:
    """Sky, temperature, rain and wind, wrapped between the facts and never inside one."""
    separator = pen(" · ", "dim")
    lines: list[Text] = []
    facts = _facts(scope) if in_english(scope.report) else _foreign_facts(scope)
    for fact in (pen(words, style) for words, style in facts if words):
        if lines and lines[-1].cell_len + separator.cell_len + fact.cell_len <= pen.width:
            lines[-1] = Text.assemble(lines[-1], separator, fact)
        else:
            lines.append(fact)
    return Text("\n", overflow="fold").join(lines)


def footnotes(scope: Scope, pen: Pen) -> Iterator[Text]:
    report = scope.report
    yield from (_notes if in_english(report) else _foreign_notes)(scope, pen)
    doubtful = report.stale or report.demo
    yield pen(wording.credit(report, now=scope.now), "yellow" if doubtful else "dim")


def _notes(scope: Scope, pen: Pen) -> Iterator[Text]:
    report = scope.report
    if 0 < len(report.days) <= MOST_DAYS_WITH_SUN:
        yield pen(sun_times(report, report.days[0], twelve_hour=report.twelve_hour), "dim")
    if usual := scope.climate_days:
        yield pen(f"Climate{climate.years(usual)}: what is usual, not a forecast.", "yellow")
    yield from map(pen, extras_of(scope))


def _foreign_notes(scope: Scope, pen: Pen) -> Iterator[Text]:
    from weather_agent.wording import foreign  # its libraries are slow to load

    days = scope.report.days
    if 0 < len(days) <= MOST_DAYS_WITH_SUN:
        yield pen(foreign.sun_times(scope.report, days[0]), "dim")
    if usual := foreign.usual(scope):
        yield pen(usual, "yellow")


def _foreign_facts(scope: Scope) -> Iterator[tuple[str, str]]:
    from weather_agent.wording import foreign  # its libraries are slow to load

    return ((words, "") for words in foreign.figures(scope, [q.AIR, q.WAVES]))


def _facts(scope: Scope) -> Iterator[tuple[str, str]]:
    """Each fact, with its style. Sky, rain and wind are those of the hours still to come."""
    phraser, ahead = Phraser(scope), scope.ahead

    def degrees(label: str, part: Scope, quantity: q.Quantity) -> tuple[str, str]:
        if not (found := level(part, quantity)):
            return "", ""
        colour = temperature_colour(found.high.value, scope.unit(quantity))
        return label + phraser.spread(found, quantity), f"bold {colour}"

    yield capital(sky(ahead) or ""), ""
    yield degrees("", scope, q.TEMPERATURE)
    if scope.length <= HOUR:
        yield degrees("feels ", scope, q.FEELS_LIKE)
    elif scope.current and scope.current.temperature is not None:
        yield f"now {phraser.amount(scope.current.temperature, q.TEMPERATURE)}", "bold"
    fell_earlier = precipitation(scope).amounts != precipitation(ahead).amounts
    if fallen := amounts.fallen(phraser.ahead):
        yield f"{fallen} to come" if fell_earlier else fallen, RAIN
    elif occurrence(ahead, c.DRY).holds:
        yield "dry from now" if fell_earlier else "dry", ""
    else:
        yield "rain data missing", ""
    if wind := amounts.range_of(phraser.ahead, q.WIND):
        direction = compass(values_of(ahead, q.DIRECTION))
        yield joined(["wind", direction, wind], " "), ""
    if gusts := level(ahead, q.GUSTS):
        yield f"gusts {number(gusts.high.value)}", ""
