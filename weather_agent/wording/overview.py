"""The verdict when nothing in particular is asked: a little of everything that matters."""

from collections.abc import Sequence

from weather_agent.weather.report import Hour
from weather_agent.weather.summary import known, total
from weather_agent.wording import warmth, wet
from weather_agent.wording.phrases import capital, joined, short_date, spread
from weather_agent.wording.scene import Scene, Verdict, unknown

NOTABLE_GUSTS = 45  # km/h
MOST_ROWS = 4  # a weekend is told day by day, a week is not


def general(scene: Scene) -> Verdict:
    condition = scene.condition([scene.current] if scene.current and scene.instant else scene.hours)
    temperatures = scene.spread("temperature")
    if not (condition or temperatures):
        return unknown("weather")
    if scene.long:
        headline = f"It {scene.be} {temperatures}" if temperatures else "I have no temperatures"
        return Verdict(headline, more=f"{capital(_remarks(scene))}.{_days(scene)}")
    detail = joined([joined([temperatures, warmth.feel(scene)]), _remarks(scene)], "; ")
    return Verdict(condition or "The weather", detail, warmth.right_now(scene))


def _remarks(scene: Scene) -> str:
    gusts = scene.summary.gusts
    windy = gusts and scene.metric(gusts.value, "wind_gusts") >= NOTABLE_GUSTS
    wind = f"gusts up to {scene.peak(gusts, 'wind_gusts')}" if gusts and windy else ""
    return joined([wet.outlook(scene), wind], "; ")


def _day(scene: Scene, hours: Sequence[Hour]) -> str:
    fallen = total(hours, "precipitation")
    parts = [
        scene.condition(hours),
        spread(known(hours, "temperature"), scene.units["temperature"]),
        scene.amount(fallen, "precipitation") if fallen else "",
    ]
    return joined(parts) or "no data"


def _days(scene: Scene) -> str:
    """A line for each of a few days. Of many, only the ones that stand out."""
    if len(scene.dates) <= MOST_ROWS:
        return "".join(f"\n{short_date(d)}: {_day(scene, rows)}" for d, rows in scene.dates.items())
    low, high = scene.summary.low, scene.summary.high
    if not (low and high) or low.value == high.value:
        return ""
    return f" Warmest {scene.at(high.time)}, coldest {scene.at(low.time)}."
