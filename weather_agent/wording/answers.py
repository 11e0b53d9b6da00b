"""Whole answers: pick the verdict for each topic, and say where and when it holds."""

from collections.abc import Callable, Sequence
from datetime import datetime

from weather_agent.weather.report import Report
from weather_agent.wording import daily, extras, overview, searches, sky, warmth, wet
from weather_agent.wording.bounds import Bound, against
from weather_agent.wording.comparisons import comparison, it_depends
from weather_agent.wording.phrases import joined, long_date, place_label
from weather_agent.wording.scene import Scene, Verdict
from weather_agent.wording.topics import Topic

VERDICTS: dict[Topic, Callable[[Scene], Verdict]] = {
    Topic.GENERAL: overview.general,
    Topic.TEMPERATURE: warmth.temperature,
    Topic.HOT: warmth.hot,
    Topic.COLD: warmth.cold,
    Topic.FROST: warmth.frost,
    Topic.RAIN: wet.rain,
    Topic.DRY: wet.dry,
    Topic.NEXT_RAIN: wet.next_rain,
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
    Topic.NEXT_RAIN: daily.rainfall,
}
NEED_NO_HOURS = {Topic.SUNRISE, Topic.SUNSET, Topic.WARNINGS, Topic.AIR, Topic.POLLEN, Topic.SEA}
BRIEFING = [Topic.GENERAL, Topic.WIND, Topic.CLOTHING, Topic.SUNRISE, Topic.SUNSET]


def answer(
    reports: Sequence[Report],
    topics: Sequence[Topic] = (),
    *,
    now: datetime,
    yes_or_no: bool = True,
    bound: Bound | None = None,
) -> str:
    """Plain text that answers the topics for each report, verdict first.

    With no topic: the general weather, and whichever extras were fetched. `yes_or_no` is whether
    the question can be answered so, and `bound` is a figure that it asks about.
    """
    scenes = [Scene(report, now) for report in reports]
    verdicts = [_verdicts(scene, topics or _topics_of(scene.report), bound) for scene in scenes]
    opening = "" if bound else comparison(scenes, topics[0] if topics else Topic.GENERAL)
    if yes_or_no and not opening and {"Yes", "No"} <= {first.reply for first, *_ in verdicts}:
        opening = it_depends(scenes)
    if opening or not yes_or_no:
        verdicts = [[verdict.stated() for verdict in each] for each in verdicts]
    return joined([opening, *dict.fromkeys(map(_paragraph, scenes, verdicts))], "\n\n")


def briefing(report: Report, *, now: datetime) -> str:
    """All that someone heading out should know, in one paragraph."""
    scene = Scene(report, now)
    topics = BRIEFING if scene.hourly and not scene.past else [Topic.GENERAL]
    alerts = [Topic.WARNINGS] if report.warnings and report.warnings.alerts else []
    return _paragraph(scene, _verdicts(scene, [*topics, *_topics_of(report), *alerts]))


def _topics_of(report: Report) -> list[Topic]:
    parts = {Topic.CONFIDENCE: report.confidence, Topic.AIR: report.air, Topic.SEA: report.sea}
    return [Topic.GENERAL, *(topic for topic, part in parts.items() if part)]


def _paragraph(scene: Scene, verdicts: Sequence[Verdict]) -> str:
    """Only the first verdict names the place and the period, and no clause is said twice."""
    first, *others = dict.fromkeys(verdicts)
    when = f"on {long_date(first.date)}" if first.date else scene.when(whole=first.whole)
    text = first.worded(f"{first.link} {place_label(scene.report)} {when}")
    said = set(_clauses(first))
    # After a verdict on one day of several, the next has to say that it is about them all.
    period = scene.when() if first.date and len(scene.report.days) > 1 else ""
    for verdict in others:
        news = [new for new in _clauses(verdict) if not _said(new, said)]
        said.update(news)
        more = "" if verdict.more in text else verdict.more
        where, period = ("", period) if verdict.date else (period, "")
        gap = "\n" if "\n" in text else " "
        text += gap + verdict._replace(detail=joined(news, "; "), more=more).worded(where)
    return text


def _clauses(verdict: Verdict) -> list[str]:
    return verdict.detail.split("; ")


def _said(clause: str, said: set[str]) -> bool:
    """Once "from 15:00 to 18:00" is said of the rain, "rain from 15:00 to 18:00" adds nothing."""
    return not said.isdisjoint([clause, clause.removeprefix("rain "), clause.removeprefix("snow ")])


def _verdicts(scene: Scene, topics: Sequence[Topic], bound: Bound | None = None) -> list[Verdict]:
    if scene.report.search:
        return [searches.windows(scene, scene.report.search)]

    def verdict(topic: Topic) -> Verdict:
        if scene.hours or topic in NEED_NO_HOURS:
            return VERDICTS[topic](scene)
        if scene.climate_days and not scene.actual_days:
            return daily.climate(scene)
        return DAILY_VERDICTS.get(topic, daily.out_of_reach)(scene)

    verdicts = [*(against(scene, bound) if bound else []), *map(verdict, topics)]
    if scene.actual_days and scene.climate_days:
        beyond = f"From {long_date(scene.climate_days[0].date)} there is no forecast yet"
        verdicts.append(daily.climate(scene)._replace(headline=beyond))
    return verdicts
