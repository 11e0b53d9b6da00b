"""Verdicts on the optional parts of a report: confidence, air, pollen, sea and warnings."""

from math import inf

from weather_agent.basics.clock import HOUR
from weather_agent.weather.extras import Air, SeaHour
from weather_agent.weather.summary import by_date, highest, known, mean, runs
from weather_agent.wording.notices import alert_title, last_check
from weather_agent.wording.phrases import (
    amount,
    coming_from,
    counted,
    grade,
    joined,
    listed,
    number,
    short_date,
    spread,
)
from weather_agent.wording.scene import Scene, Verdict, unknown

AIR_SCALES = {
    "European AQI": {20: "good", 40: "fair", 60: "moderate", 80: "poor", 100: "very poor"}
    | {inf: "extremely poor"},
    "US AQI": {50: "good", 100: "moderate", 150: "unhealthy for sensitive groups"}
    | {200: "unhealthy", 300: "very unhealthy", inf: "hazardous"},
}
LIKELIHOOD = {
    10: "very unlikely",
    35: "unlikely",
    65: "uncertain",
    90: "likely",
    inf: "very likely",
}
MORNING = range(6, 11)
DAYTIME = range(8, 20)
BEST_AIR_HOURS = 3
SEA_LIMITS = "These are offshore values: I have no tides, breaking heights or beach aspect."


def fetched(scene: Scene) -> list[Verdict]:
    """A verdict for each optional part that the report has."""
    report = scene.report
    any_pollen = report.air and any(hour.pollen for hour in report.air.hours)
    parts = {confidence: report.confidence, air: report.air, pollen: any_pollen, sea: report.sea}
    return [verdict(scene) for verdict, part in parts.items() if part]


def confidence(scene: Scene) -> Verdict:
    members = scene.report.confidence
    if not members:
        return unknown("ensemble")
    ranges = [
        f"the {name} at {spread(values, scene.units[name])}"
        for name, values in (("high", members.high_range), ("low", members.low_range))
        if values
    ]
    more = f"Most runs put {listed(ranges)}." if ranges else ""
    if members.wet_share is None:
        return Verdict("The ensemble has no rain data", more=more, whole=True)
    share = f"{members.wet_members} of {members.members} ensemble runs"
    detail = f"{share} ({amount(members.wet_share, '%')}) have some"
    return Verdict(f"Rain is {grade(members.wet_share, LIKELIHOOD)}", detail, more, whole=True)


def air(scene: Scene) -> Verdict:
    data = scene.report.air
    hours = scene.remaining(data.hours) if data else []
    worst = highest(hours, "index")
    if not (data and worst):
        return unknown("air quality")
    values = known(hours, "index")
    best, category = (grade(round(pick(values)), AIR_SCALES[data.scale]) for pick in (min, max))
    detail = [f"{data.scale} {spread(values, '')}"]
    if min(values) < worst.value:
        detail += [f"worst {scene.at(worst.time)}", _best_air(scene, data)]
    if hours[-1].time + HOUR < scene.report.end - HOUR or hours[-1].index is None:
        last = [hour for hour in hours if hour.index is not None][-1]
        detail.append(f"no data after {last.time:%H:%M} {scene.on(last.time.date())}".strip())
    categories = " to ".join(dict.fromkeys([best, category]))
    return Verdict(f"Air quality {scene.be} {categories}", joined(detail))


def _best_air(scene: Scene, data: Air) -> str:
    daytime = runs(
        scene.remaining(data.hours),
        lambda hour: hour.index is not None and hour.time.hour in DAYTIME,
    )
    choices = [
        run[at : at + BEST_AIR_HOURS]
        for run in daytime
        for at in range(len(run) - BEST_AIR_HOURS + 1)
    ]
    if len(choices) < 2:
        return ""
    best = min(choices, key=lambda hours: sum(known(hours, "index")))
    return f"best daytime hours {scene.span(best[0].time, best[-1].time + HOUR)}"


def pollen(scene: Scene) -> Verdict:
    if not scene.report.air:
        return unknown("pollen")
    peaks: dict[str, float] = {}
    for hour in scene.remaining(scene.report.air.hours):
        for plant, grains in hour.pollen.items():
            peaks[plant] = max(grains, peaks.get(plant, 0))
    found = sorted((plant for plant in peaks if peaks[plant] >= 1), key=lambda p: -peaks[p])
    if not found:
        limit = "" if scene.report.air.scale == "European AQI" else "it is modelled only in Europe"
        return Verdict("No pollen is reported", limit)
    counts = listed(f"{plant} {number(peaks[plant])}" for plant in found)
    return Verdict(f"There {scene.be} pollen", f"{counts} grains/m³ at the peak")


def sea(scene: Scene) -> Verdict:
    """For a day or so, the sea throughout. For longer, each morning, as a surfer would ask."""
    hours = scene.remaining(scene.report.sea or [])
    waves, water = (
        spread(known(hours, field), scene.units[field])
        for field in ("wave_height", "sea_temperature")
    )
    if not (waves or water):
        return unknown("sea")
    headline = f"The waves {'were' if scene.past else 'are'} {waves}" if waves else "The sea"
    water = water and f"sea temperature {water}"
    mornings = by_date([h for h in hours if h.time.hour in MORNING and h.swell_height is not None])
    if not (scene.long and mornings):
        return Verdict(headline, joined([_swell(scene, hours), water]), SEA_LIMITS)
    biggest = max(mornings, key=lambda date: mean(mornings[date], "swell_height") or 0)
    lines = [f"The biggest morning swell is {scene.on(biggest)}."]
    lines += [
        f"{short_date(day)} morning: {_morning(scene, rows)}" for day, rows in mornings.items()
    ]
    return Verdict(headline, water, joined([*lines, SEA_LIMITS], "\n"))


def _swell(scene: Scene, hours: list[SeaHour]) -> str:
    height = spread(known(hours, "swell_height"), scene.units["swell_height"])
    period = spread(known(hours, "swell_period"), "s")
    direction = coming_from(known(hours, "swell_direction"))
    return height and f"swell {height}{period and ' every '}{period}{direction}"


def _morning(scene: Scene, hours: list[SeaHour]) -> str:
    date = hours[0].time.date()
    ashore = [hour for hour in scene.dates.get(date, []) if hour.time.hour in MORNING]
    wind = spread(known(ashore, "wind_speed"), scene.units["wind_speed"])
    dawn = next((day.first_light for day in scene.report.days if day.date == date), None)
    return joined(
        [
            _swell(scene, hours),
            wind and f"wind {wind}{coming_from(known(ashore, 'wind_direction'))}",
            dawn and f"first light {dawn:%H:%M}",
        ]
    )


def warnings(scene: Scene) -> Verdict:
    found = scene.report.warnings
    if found is None:
        return Verdict("I have no official warnings", "they cover only the days ahead", link="for")
    if found.alerts:
        # No "Yes": the question may have been about another kind of warning.
        verb = "is" if len(found.alerts) == 1 else "are"
        titles = "; ".join(alert_title(scene.report, alert) for alert in found.alerts)
        return Verdict(f"{counted(len(found.alerts), 'official warning')} {verb} out", titles)
    if found.status == "not_covered":
        advice = "only the US is covered, so ask the national weather service"
        return Verdict("I cannot check official warnings", advice, whole=True, link="for")
    if found.status == "unavailable":
        advice = "the service did not answer, so there may be some"
        return Verdict("I could not check official warnings", advice, whole=True, link="for")
    return Verdict("No official warnings are in force", last_check(scene.report, found))
