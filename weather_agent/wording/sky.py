"""Verdicts on wind, humidity, cloud and the sun."""

from math import inf

from weather_agent.weather.report import Day, Report
from weather_agent.weather.summary import by_date, highest, known, mean, spells
from weather_agent.wording import wet
from weather_agent.wording.phrases import coming_from, counted, grade, joined, listed, short_date
from weather_agent.wording.scene import Scene, Verdict, unknown

# Each scale is metric, by upper bound.
WIND = {5: "calm", 19: "light", 28: "moderate", 38: "fresh", 61: "strong", inf: "gale force"}
MUGGINESS = {16: "", 21: "humid", inf: "very humid"}  # by dew point
DAMPNESS = {35: "low in humidity", 80: "moderately humid", inf: "damp"}  # by relative humidity
CLOUD = {20: "clear", 40: "mostly clear", 70: "partly cloudy", 88: "mostly cloudy", inf: "overcast"}
SUNNY_CLOUD = 40  # the most cloud, in percent, that an hour of sunshine can have
UV = {2: "low", 5: "moderate", 7: "high", 10: "very high", inf: "extreme"}  # the WHO's bands


def wind(scene: Scene) -> Verdict:
    speeds, gusts = scene.readings("wind_speed"), scene.summary.gusts
    if not speeds:
        return unknown("wind")
    word = grade(scene.metric(max(speeds), "wind_speed"), WIND)
    detail = [
        scene.spread("wind_speed") + coming_from(scene.readings("wind_direction")),
        gusts and f"gusts up to {scene.peak(gusts, 'wind_gusts')}",
    ]
    bound = " at most" if scene.long and word != "calm" else ""
    return Verdict(f"The wind {scene.be} {word}{bound}", joined(detail))


def humidity(scene: Scene) -> Verdict:
    average, dew = mean(scene.hours, "humidity"), scene.readings("dew_point")
    if average is None:
        return unknown("humidity")
    muggy = grade(scene.metric(max(dew), "dew_point"), MUGGINESS) if dew else ""
    detail = [
        f"humidity {scene.spread('humidity')}",
        dew and f"dew point {scene.spread('dew_point')}",
    ]
    return Verdict(f"The air {scene.be} {muggy or grade(average, DAMPNESS)}", joined(detail))


def cloud(scene: Scene) -> Verdict:
    average = mean(scene.hours, "cloud_cover")
    if average is None:
        return unknown("cloud")
    detail = f"cloud cover {scene.spread('cloud_cover')}"
    return Verdict(f"It {scene.be} {grade(average, CLOUD)}", detail)


def sun(scene: Scene) -> Verdict:
    if all(hour.daylight is False for hour in scene.hours):
        return Verdict(f"No, the sun {scene.be} down", polar(scene.report) or "")
    light = [hour for hour in scene.hours if hour.daylight and hour.cloud_cover is not None]
    if not light:
        return unknown("sunshine")
    sunny = spells(light, lambda h: (h.cloud_cover or 0) <= SUNNY_CLOUD and not h.precipitation)
    count = sum(len(spell.hours) for spell in sunny)
    rain = wet.outlook(scene) if scene.summary.wet_spells and not scene.long else ""
    if not sunny:
        return Verdict(f"No, there {scene.be} little sun", joined(["too much cloud", rain], "; "))
    headline = "Yes, it {} sunny" if count >= 0.7 * len(light) else "It {} sunny at times"
    detail = scene.during(sunny) and f"clear spells {scene.during(sunny)}"
    if scene.long:
        days = by_date([hour for spell in sunny for hour in spell.hours])
        best = max(days, key=lambda date: len(days[date]))
        detail = f"most {scene.on(best)}, with {counted(len(days[best]), 'hour')} of little cloud"
    return Verdict(headline.format(scene.be), joined([detail, rain], "; "))


def uv(scene: Scene) -> Verdict:
    peak = highest(scene.hours, "uv_index")
    if not peak:
        return unknown("UV")
    index = round(peak.value)
    advice = "Use sunscreen." if index >= 3 and not scene.past else ""
    detail = joined(
        [f"the index {'reached' if scene.past else 'reaches'} {index}", scene.at(peak.time)], " "
    )
    return Verdict(f"UV {scene.be} {grade(index, UV)}", detail, advice)


def sunrise(scene: Scene) -> Verdict:
    return _sun_time(scene, "sunrise")


def sunset(scene: Scene) -> Verdict:
    return _sun_time(scene, "sunset")


def sun_times(report: Report, day: Day) -> str:
    """As in "Sat 26 Dec: sunrise 08:24, sunset 15:49."; empty when nothing is known."""
    events = {"first light": day.first_light, "sunrise": day.sunrise, "sunset": day.sunset}
    times = [f"{name} {time:%H:%M}" for name, time in events.items() if time]
    facts = joined([polar(report), *times])
    return facts and f"{short_date(day.date)}: {facts}."


def polar(report: Report) -> str | None:
    """Why the sun neither rises nor sets, where that is so."""
    if not report.days or any(day.sunrise or day.sunset for day in report.days):
        return None
    light = set(known(report.hours, "daylight"))
    if abs(report.place.latitude) < 65 or len(light) != 1:
        return None
    return "midnight sun" if light.pop() else "polar night"


def _sun_time(scene: Scene, event: str) -> Verdict:
    report = scene.report
    days = [day for day in report.days if getattr(day, event)]
    # "Tonight" touches two days, and means this sunset and the next sunrise.
    later = [day for day in days if report.start <= getattr(day, event)]
    days = [day for day in later if getattr(day, event) < report.end] or later[:1] or days[-1:]
    if not days:
        reason, only = polar(report), report.days[0].date if len(report.days) == 1 else None
        return Verdict(f"There is no {event}", reason, date=only) if reason else unknown(event)

    def time(day: Day) -> str:
        return f"{getattr(day, event):%H:%M}"

    if len(days) > 1:
        shown = days if len(days) <= 3 else [days[0], days[-1]]
        times = listed(f"{time(day)} {scene.on(day.date)}" for day in shown)
        return Verdict(event, times, whole=True)
    day = days[0]
    dawn = (
        f"first light at {day.first_light:%H:%M}" if event == "sunrise" and day.first_light else ""
    )
    verb = "was" if getattr(day, event) < scene.now else "is"
    return Verdict(f"{event} {verb} at {time(day)}", dawn, date=day.date)
