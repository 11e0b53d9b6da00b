"""Whole answers: pick the verdict for each topic, and say where and when it holds."""

from collections.abc import Callable, Sequence
from datetime import datetime
from enum import StrEnum, auto

from weather_agent.weather.report import Report
from weather_agent.weather.summary import mean
from weather_agent.weather.wording import daily, extras, overview, searches, sky, warmth, wet
from weather_agent.weather.wording.phrases import joined, listed, long_date, one_line, period_label
from weather_agent.weather.wording.scene import Scene, Verdict


class Topic(StrEnum):
    """What a question is about."""

    GENERAL = auto()
    TEMPERATURE = auto()
    HOT = auto()
    COLD = auto()
    FROST = auto()
    RAIN = auto()
    DRY = auto()  # the same facts as RAIN, with yes and no the other way round
    SNOW = auto()
    STORM = auto()
    FOG = auto()
    WIND = auto()
    HUMIDITY = auto()
    SUN = auto()
    CLOUD = auto()
    UV = auto()
    SUNRISE = auto()
    SUNSET = auto()
    UMBRELLA = auto()
    COAT = auto()
    LIGHT_CLOTHES = auto()
    CLOTHING = auto()
    WARNINGS = auto()
    AIR = auto()
    POLLEN = auto()
    SEA = auto()
    CONFIDENCE = auto()


VERDICTS: dict[Topic, Callable[[Scene], Verdict]] = {
    Topic.GENERAL: overview.general,
    Topic.TEMPERATURE: warmth.temperature,
    Topic.HOT: warmth.hot,
    Topic.COLD: warmth.cold,
    Topic.FROST: warmth.frost,
    Topic.RAIN: wet.rain,
    Topic.DRY: wet.dry,
    Topic.SNOW: wet.snow,
    Topic.STORM: wet.storm,
    Topic.FOG: wet.fog,
    Topic.WIND: sky.wind,
    Topic.HUMIDITY: sky.humidity,
    Topic.SUN: sky.sun,
    Topic.CLOUD: sky.cloud,
    Topic.UV: sky.uv,
    Topic.SUNRISE: sky.sunrise,
    Topic.SUNSET: sky.sunset,
    Topic.UMBRELLA: wet.umbrella,
    Topic.COAT: warmth.coat,
    Topic.LIGHT_CLOTHES: warmth.light_clothes,
    Topic.CLOTHING: warmth.clothing,
    Topic.WARNINGS: extras.warnings,
    Topic.AIR: extras.air,
    Topic.POLLEN: extras.pollen,
    Topic.SEA: extras.sea,
    Topic.CONFIDENCE: extras.confidence,
}
DAILY_VERDICTS = {  # for a period so long that it has days and no hours
    **dict.fromkeys([Topic.GENERAL, Topic.TEMPERATURE, Topic.HOT, Topic.COLD], daily.record),
    **dict.fromkeys([Topic.FROST, Topic.COAT, Topic.LIGHT_CLOTHES, Topic.CLOTHING], daily.record),
    **dict.fromkeys([Topic.RAIN, Topic.DRY, Topic.SNOW, Topic.UMBRELLA], daily.rainfall),
}
NEED_NO_HOURS = {Topic.SUNRISE, Topic.SUNSET, Topic.WARNINGS, Topic.AIR, Topic.POLLEN, Topic.SEA}
BRIEFING = [Topic.GENERAL, Topic.WIND, Topic.CLOTHING, Topic.SUNRISE, Topic.SUNSET]

# topic: (the winner's adjective, the field whose mean decides, 1 if most wins or -1 if least)
COMPARISONS = {
    Topic.GENERAL: ("warmer", "temperature", 1),
    Topic.TEMPERATURE: ("warmer", "temperature", 1),
    Topic.HOT: ("warmer", "temperature", 1),
    Topic.COLD: ("colder", "temperature", -1),
    Topic.RAIN: ("wetter", "precipitation", 1),
    Topic.DRY: ("drier", "precipitation", -1),
    Topic.SNOW: ("snowier", "snowfall", 1),
    Topic.WIND: ("windier", "wind_speed", 1),
    Topic.SUN: ("clearer", "cloud_cover", -1),
    Topic.CLOUD: ("cloudier", "cloud_cover", 1),
}
MARGINS = {"temperature": 1, "wind_speed": 1, "cloud_cover": 5}  # a smaller lead is no lead


def answer(reports: Sequence[Report], topics: Sequence[Topic] = (), *, now: datetime) -> str:
    """Plain text that answers the topics for each report, verdict first.

    With no topic: the general weather, and whichever extras were fetched.
    """
    scenes = [Scene(report, now) for report in reports]
    paragraphs = [_paragraph(scene, topics or _topics_of(scene.report)) for scene in scenes]
    comparison = _comparison(scenes, topics[0] if topics else Topic.GENERAL)
    return joined([comparison, *dict.fromkeys(paragraphs)], "\n\n")


def briefing(report: Report, *, now: datetime) -> str:
    """All that someone heading out should know, in one paragraph."""
    scene = Scene(report, now)
    topics = BRIEFING if scene.hourly and not scene.past else [Topic.GENERAL]
    alerts = [Topic.WARNINGS] if report.warnings and report.warnings.alerts else []
    return _paragraph(scene, [*topics, *_topics_of(report), *alerts])


def _topics_of(report: Report) -> list[Topic]:
    parts = {Topic.CONFIDENCE: report.confidence, Topic.AIR: report.air, Topic.SEA: report.sea}
    return [Topic.GENERAL, *(topic for topic, part in parts.items() if part)]


def _paragraph(scene: Scene, topics: Sequence[Topic]) -> str:
    """Only the first verdict names the place and the period, and no clause is said twice."""
    first, *others = dict.fromkeys(_verdicts(scene, topics))
    when = f"on {long_date(first.date)}" if first.date else scene.when(whole=first.whole)
    text = first.worded(f"{first.link} {_place(scene.report)} {when}")
    said = set(_clauses(first))
    for verdict in others:
        news = [new for new in _clauses(verdict) if not _said(new, said)]
        said.update(news)
        more = "" if verdict.more in text else verdict.more
        gap = "\n" if "\n" in text else " "
        text += gap + verdict._replace(detail=joined(news, "; "), more=more).worded()
    return text


def _clauses(verdict: Verdict) -> list[str]:
    return verdict.detail.split("; ")


def _said(clause: str, said: set[str]) -> bool:
    """Once "from 15:00 to 18:00" is said of the rain, "rain from 15:00 to 18:00" adds nothing."""
    return not said.isdisjoint([clause, clause.removeprefix("rain "), clause.removeprefix("snow ")])


def _verdicts(scene: Scene, topics: Sequence[Topic]) -> list[Verdict]:
    if scene.report.search:
        return [searches.windows(scene, scene.report.search)]

    def verdict(topic: Topic) -> Verdict:
        if scene.hours or topic in NEED_NO_HOURS:
            return VERDICTS[topic](scene)
        if scene.climate_days and not scene.actual_days:
            return daily.climate(scene)
        return DAILY_VERDICTS.get(topic, daily.out_of_reach)(scene)

    verdicts = [verdict(topic) for topic in topics]
    if scene.actual_days and scene.climate_days:
        beyond = f"From {long_date(scene.climate_days[0].date)} there is no forecast yet"
        verdicts.append(daily.climate(scene)._replace(headline=beyond))
    return verdicts


def _place(report: Report) -> str:
    """The town and its region: enough to show which Springfield this is."""
    return one_line(",".join(report.place.name.split(",")[:2]))


def _short_place(report: Report) -> str:
    return one_line(report.place.short_name)


def _comparison(scenes: Sequence[Scene], topic: Topic) -> str:
    """As in "Madrid will be warmer than Oslo", when the figures tell them apart."""
    if len(scenes) < 2 or topic not in COMPARISONS:
        return ""
    word, field, sign = COMPARISONS[topic]
    scores = {}
    for scene in scenes:
        value = mean(scene.hours, field)
        if value is None or scene.report.search or scene.units != scenes[0].units:
            return ""
        scores[scene] = value * sign
    winner, *others = sorted(scores, key=scores.__getitem__, reverse=True)
    if scores[winner] - scores[others[0]] <= MARGINS.get(field, 0):
        return ""
    one_place = len({scene.report.place for scene in scenes}) == 1
    for name in [period_label] if one_place else [_short_place, _place]:
        first, *rest = names = [name(scene.report) for scene in (winner, *others)]
        if len(set(names)) == len(names):
            return f"{first} {winner.be} {word} than {listed(rest)}."
    return ""
