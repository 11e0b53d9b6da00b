"""The optional parts of a report in words: confidence, air, pollen, sea and official warnings."""

from math import inf

from weather_agent.basics.clock import HOUR
from weather_agent.facts.levels import Stats, level, lowest_by_day, pollen_peaks
from weather_agent.facts.occurrences import Spell
from weather_agent.weather import quantities as q
from weather_agent.weather.quantities import Quantity, graded
from weather_agent.weather.summary import known
from weather_agent.wording.notices import alert_title, last_check
from weather_agent.wording.phraser import Phraser, Reply
from weather_agent.wording.phrases import (
    amount,
    coming_from,
    counted,
    joined,
    listed,
    number,
    spread,
)

LIKELIHOOD = {
    10: "very unlikely",
    35: "unlikely",
    65: "uncertain",
    90: "likely",
    inf: "very likely",
}
BEST_AIR_HOURS = 3
SEA_LIMITS = "These are offshore values, not the height of the breaking waves."


def confidence(phraser: Phraser) -> Reply:
    report = phraser.scope.report
    if not (members := report.confidence):
        return phraser.unknown("ensemble")
    ranges = [
        f"the {name} at {spread(values, report.units[name])}"
        for name, values in (("high", members.high_range), ("low", members.low_range))
        if values and phraser.scope.length > HOUR
    ]
    more = f" Most runs put {listed(ranges)}." if ranges else ""
    if members.wet_share is None:
        return Reply(f"the ensemble has no rain data{phraser.place_and_time}.{more}")
    share = (
        f"{members.wet_members} of {members.members} model runs ({amount(members.wet_share, '%')})"
    )
    what = "rain or snow" if any(hour.snowfall for hour in phraser.scope.hours) else "rain"
    likelihood = graded(members.wet_share, LIKELIHOOD)
    return Reply(f"{what} is {likelihood}{phraser.place_and_time}: {share} have some.{more}")


def air(phraser: Phraser, quantity: Quantity, found: Stats) -> str:
    scope, data = phraser.scope, phraser.scope.report.air
    assert data
    rows = scope.rows(quantity)
    grades = (graded(round(end.value), q.AIR_SCALES[data.scale]) for end in (found.low, found.high))
    dust = spread(known(rows, "pm2_5"), "")
    figures = joined(
        [f"{data.scale} {phraser.spread(found, quantity)}", dust and f"PM2.5 {dust} µg/m³"]
    )
    grade = " to ".join(dict.fromkeys(grades))
    text = f"air quality {phraser.is_or_was} {grade}{phraser.place_and_time}: {figures}."
    varies = found.high.value - found.low.value >= quantity.margin
    if varies and (best := lowest_by_day(scope, quantity, BEST_AIR_HOURS)):
        text += (
            f" It {phraser.is_or_was} worst{phraser.at(found.high.start)}, "
            f"and by day best {phraser.span(Spell(best.start, best.end))}."
        )
    if (last := scope.readings(quantity)[0][-1]).end < scope.end - HOUR:
        text += f" The data ends at {phraser.moment(last.end, ending=True)}."
    return text


def pollen(phraser: Phraser, quantity: Quantity, found: Stats) -> str:
    if not (peaks := pollen_peaks(phraser.scope)):
        data = phraser.scope.report.air
        modelled = data and data.scale == "European AQI"
        return (
            f"no pollen is forecast{phraser.place_and_time}."
            if modelled
            else "I have pollen data for Europe only."
        )
    counts = listed(f"{plant} {number(grains)}" for plant, grains in peaks.items())
    grade = graded(found.high.value, quantity.grades)
    return (
        f"pollen {phraser.is_or_was} {grade}{phraser.place_and_time}: "
        f"at the peak, {counts} grains/m³."
    )


def waves(phraser: Phraser, quantity: Quantity, found: Stats) -> str:
    rows, units = phraser.scope.rows(quantity), phraser.scope.report.units
    swell = spread(known(rows, "swell_height"), units["swell_height"])
    period = spread(known(rows, "swell_period"), "s")
    direction = coming_from(known(rows, "swell_direction"))
    water = level(phraser.scope, q.SEA_TEMPERATURE)
    facts = [
        f"waves of {phraser.spread(found, quantity)}{phraser.place_and_time}",
        phraser.long and f"biggest{phraser.at(found.high.start)}",
        swell and f"with a swell of {swell}{period and ' every '}{period}{direction}",
    ]
    sea = (
        f" The sea {phraser.is_or_was} {phraser.spread(water, q.SEA_TEMPERATURE)}." if water else ""
    )
    return f"{joined(facts)}.{sea} {SEA_LIMITS}"


def warnings(phraser: Phraser) -> Reply:
    """The reply never opens with yes, as the question may be about another kind of warning."""
    report = phraser.scope.report
    found, where = report.warnings, phraser.place and f" for {phraser.place}"
    if found is None:
        return Reply(
            f"official warnings cover only the days ahead, so I have none{where}{phraser.when}."
        )
    # The report's notes name each warning for another time, so these are only counted.
    later = len(found.at_other_times)
    others = f" There {_are(later, 'warning')} for another time." if later else ""
    if found.alerts:
        count = counted(len(found.alerts), "official warning")
        titles = "; ".join(alert_title(report, alert) for alert in found.alerts)
        verb = "is" if len(found.alerts) == 1 else "are"
        return Reply(f"{count} {verb} out{where}: {titles}.{others}")
    if found.status == "not_covered":
        return Reply(f"I cannot check official warnings{where}: ask the national weather service.")
    if found.status == "unavailable":
        return Reply(f"I could not check official warnings{where}, so there may be some.{others}")
    checked = last_check(report, found)
    none = f"there are no official warnings{where}{phraser.when}{checked and f' ({checked})'}."
    # A "no" would seem to deny the warning for another time.
    return Reply(none + others) if others else Reply(none, False)


def _are(count: int, noun: str) -> str:
    return f"{'is' if count == 1 else 'are'} {counted(count, noun)}"
