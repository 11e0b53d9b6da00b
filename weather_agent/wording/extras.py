"""The optional parts of a report in words: confidence, air, pollen, sea and official warnings."""

from math import inf

from weather_agent.basics.clock import HOUR
from weather_agent.facts.levels import Stats, level
from weather_agent.facts.occurrences import Spell
from weather_agent.facts.scope import WAKING
from weather_agent.weather import quantities as q
from weather_agent.weather.quantities import Quantity, graded
from weather_agent.weather.summary import known, runs
from weather_agent.wording.notices import alert_title, last_check
from weather_agent.wording.phrases import (
    amount,
    coming_from,
    counted,
    joined,
    listed,
    number,
    spread,
)
from weather_agent.wording.voice import Reply, Voice

LIKELIHOOD = {
    10: "very unlikely",
    35: "unlikely",
    65: "uncertain",
    90: "likely",
    inf: "very likely",
}
BEST_AIR_HOURS = 3
SEA_LIMITS = "These are offshore values, not the height of the breaking waves."


def confidence(voice: Voice) -> Reply:
    report = voice.scope.report
    if not (members := report.confidence):
        return voice.unknown("ensemble")
    ranges = [
        f"the {name} at {spread(values, report.units[name])}"
        for name, values in (("high", members.high_range), ("low", members.low_range))
        if values and voice.scope.length > HOUR
    ]
    more = f" Most runs put {listed(ranges)}." if ranges else ""
    if members.wet_share is None:
        return Reply(f"the ensemble has no rain data{voice.there}.{more}")
    share = (
        f"{members.wet_members} of {members.members} model runs ({amount(members.wet_share, '%')})"
    )
    what = "rain or snow" if any(hour.snowfall for hour in voice.scope.hours) else "rain"
    likelihood = graded(members.wet_share, LIKELIHOOD)
    return Reply(f"{what} is {likelihood}{voice.there}: {share} have some.{more}")


def air(voice: Voice, quantity: Quantity, found: Stats) -> str:
    scope, data = voice.scope, voice.scope.report.air
    assert data
    rows = scope.rows(quantity)
    grades = (graded(round(end.value), q.AIR_SCALES[data.scale]) for end in (found.low, found.high))
    dust = spread(known(rows, "pm2_5"), "")
    figures = joined(
        [f"{data.scale} {voice.spread(found, quantity)}", dust and f"PM2.5 {dust} µg/m³"]
    )
    text = f"air quality {voice.is_} {' to '.join(dict.fromkeys(grades))}{voice.there}: {figures}."
    if found.high.value - found.low.value >= quantity.margin and (best := _cleanest(voice)):
        text += (
            f" It {voice.is_} worst{voice.at(found.high.start)}, "
            f"and by day best {voice.span(best)}."
        )
    if (last := scope.readings(quantity)[0][-1]).end < scope.end - HOUR:
        text += f" The data ends at {voice.moment(last.end, ending=True)}."
    return text


def pollen(voice: Voice, quantity: Quantity, found: Stats) -> str:
    peaks: dict[str, float] = {}
    for hour in voice.scope.rows(quantity):
        peaks |= {plant: max(grains, peaks.get(plant, 0)) for plant, grains in hour.pollen.items()}
    plants = sorted((plant for plant in peaks if peaks[plant] >= 1), key=lambda p: -peaks[p])
    if not plants:
        data = voice.scope.report.air
        modelled = data and data.scale == "European AQI"
        return (
            f"no pollen is forecast{voice.there}."
            if modelled
            else "I have pollen data for Europe only."
        )
    counts = listed(f"{plant} {number(peaks[plant])}" for plant in plants)
    grade = graded(found.high.value, quantity.grades)
    return f"pollen {voice.is_} {grade}{voice.there}: at the peak, {counts} grains/m³."


def waves(voice: Voice, quantity: Quantity, found: Stats) -> str:
    rows, units = voice.scope.rows(quantity), voice.scope.report.units
    swell = spread(known(rows, "swell_height"), units["swell_height"])
    period = spread(known(rows, "swell_period"), "s")
    direction = coming_from(known(rows, "swell_direction"))
    water = level(voice.scope, q.SEA_TEMPERATURE)
    facts = [
        f"waves of {voice.spread(found, quantity)}{voice.there}",
        voice.long and f"biggest{voice.at(found.high.start)}",
        swell and f"with a swell of {swell}{period and ' every '}{period}{direction}",
    ]
    sea = f" The sea {voice.is_} {voice.spread(water, q.SEA_TEMPERATURE)}." if water else ""
    return f"{joined(facts)}.{sea} {SEA_LIMITS}"


def warnings(voice: Voice) -> Reply:
    """With no yes: the question may have been about another kind of warning."""
    report = voice.scope.report
    found, where = report.warnings, voice.place and f" for {voice.place}"
    if found is None:
        return Reply(
            f"official warnings cover only the days ahead, so I have none{where}{voice.when}."
        )
    if found.alerts:
        count = counted(len(found.alerts), "official warning")
        titles = "; ".join(alert_title(report, alert) for alert in found.alerts)
        return Reply(f"{count} {'is' if len(found.alerts) == 1 else 'are'} out{where}: {titles}.")
    if found.status == "not_covered":
        return Reply(f"I cannot check official warnings{where}: ask the national weather service.")
    if found.status == "unavailable":
        return Reply(f"I could not check official warnings{where}, so there may be some.")
    checked = last_check(report, found)
    return Reply(
        f"there are no official warnings{where}{voice.when}{checked and f' ({checked})'}.", False
    )


def _cleanest(voice: Voice) -> Spell | None:
    daytime = runs(
        voice.scope.rows(q.AIR), lambda row: row.index is not None and row.time.hour in WAKING
    )
    choices = [
        run[at : at + BEST_AIR_HOURS]
        for run in daytime
        for at in range(len(run) - BEST_AIR_HOURS + 1)
    ]
    if len(choices) < 2:
        return None
    best = min(choices, key=lambda hours: sum(known(hours, "index")))
    return Spell(best[0].time, best[-1].time + HOUR)
