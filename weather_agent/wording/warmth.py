"""Verdicts on the temperature, and on what to wear for it."""

from math import inf

from weather_agent.weather.summary import highest, icy_spells, lowest, spells
from weather_agent.wording import wet
from weather_agent.wording.phrases import FREEZING, counted, grade, joined, listed, spread
from weather_agent.wording.scene import Scene, Verdict, unknown

# Each scale is in °C, by upper bound.
WARMTH = {-10: "very cold", 7: "cold", 13: "cool", 19: "mild", 27: "warm", inf: "hot"}
CLOTHES = {  # by the lowest that it feels
    0: "a winter coat, hat and gloves",
    8: "a warm coat",
    15: "a jacket",
    19: "a light layer",
    inf: "light clothes",
}
GROUND_FROST_BELOW = 3
COAT_BELOW = 15
SHORTS_FROM = 20
FELT_DIFFERENCE = 3  # a smaller gap between the temperature and its feel is not worth a word
WAKING_HOURS = range(7, 22)


def temperature(scene: Scene) -> Verdict:
    """The low and the high of the whole period, even if one of them is already over."""
    hours = scene.all_hours
    low, high = lowest(hours, "temperature"), highest(hours, "temperature")
    if not (low and high):
        return unknown("temperature")
    if len(hours) == 1 or low.value == high.value:
        return Verdict(f"It {scene.be} {scene.spread('temperature')}", feel(scene))
    extremes = f"high {scene.peak(high, 'high')}, low {scene.peak(low, 'low')}"
    both = spread([low.value, high.value], scene.units["temperature"])
    return Verdict(
        f"It {'is' if scene.over else scene.be} {both}", extremes, right_now(scene), whole=True
    )


def hot(scene: Scene) -> Verdict:
    return _extreme(scene, "high", "low")


def cold(scene: Scene) -> Verdict:
    return _extreme(scene, "low", "high")


def frost(scene: Scene) -> Verdict:
    low, freezing = scene.summary.low, FREEZING[scene.units["temperature"]]
    if not low:
        return unknown("temperature")
    coldest = (
        f"low {scene.peak(low, 'low')}" if len(scene.hours) > 1 else scene.spread("temperature")
    )
    frosty = spells(scene.hours, lambda h: h.temperature is not None and h.temperature <= freezing)
    icy = icy_spells(scene.hours, scene.units)
    ice = joined(["Ice is possible", scene.during(icy), "(inferred from cold and damp)."], " ")
    more = "" if scene.past else joined([ice if icy else "", "Hollows run colder."], " ")
    if frosty:
        length = counted(sum(len(spell.hours) for spell in frosty), "hour")
        when = joined([f"{length} at or below freezing", scene.during(frosty)])
        return Verdict(f"Yes, there {scene.be} frost", f"{when}; {coldest}", more)
    if any(hour.temperature is None for hour in scene.hours):
        return Verdict("I cannot rule out frost", f"some hours have no data; {coldest}")
    if scene.metric(low.value, "low") < GROUND_FROST_BELOW:
        return Verdict(
            f"Only a ground frost {'was' if scene.past else 'is'} possible", coldest, more
        )
    return Verdict(f"No, there {scene.be} no frost", coldest)


def coat(scene: Scene) -> Verdict:
    felt = _felt(scene)
    if not felt:
        return unknown("temperature")
    if min(felt) < COAT_BELOW:
        return Verdict(f"Yes, take {grade(min(felt), CLOTHES)}", _reasons(scene))
    if scene.summary.wet_spells:
        return Verdict("Only a raincoat is needed", _reasons(scene))
    return Verdict("No, you will not need a coat", _reasons(scene))


def light_clothes(scene: Scene) -> Verdict:
    felt = _felt(scene)
    if not felt:
        return unknown("temperature")
    if max(felt) < SHORTS_FROM:
        return Verdict(f"No, better take {grade(min(felt), CLOTHES)}", _reasons(scene))
    layer = f"Take {grade(min(felt), CLOTHES)} for the cooler hours." * (min(felt) < COAT_BELOW)
    return Verdict("Yes, light clothes will do", _reasons(scene), layer)


def clothing(scene: Scene) -> Verdict:
    felt = _felt(scene)
    if not felt:
        return unknown("temperature")
    needs = {
        grade(min(felt), CLOTHES): True,
        "light clothes": max(felt) >= SHORTS_FROM,
        "boots": scene.summary.snowfall,
        "a waterproof": scene.summary.wet_spells and wet.kind_of_fall(scene) != "snow",
        "sunscreen": max(scene.readings("uv_index"), default=0) >= 3,
    }
    items = ", ".join(item for item, needed in needs.items() if needed) or "light clothes"
    return Verdict(f"Take {listed(items.replace(' and ', ', ').split(', '))}", _reasons(scene))


def feel(scene: Scene) -> str:
    """As in "feeling as cold as -4°C", when that differs enough from the temperature."""
    air, felt = scene.readings("temperature"), scene.readings("feels_like")
    if not (air and felt):
        return ""
    for extreme, sign, word in ((max, 1, "high"), (min, -1, "low")):
        gap = scene.metric(extreme(felt), "feels_like") - scene.metric(extreme(air), "temperature")
        if gap * sign >= FELT_DIFFERENCE:
            lead = "feels like" if len(felt) == 1 else f"feels as {word} as"
            lead = lead.replace("feels", "felt") if scene.past else lead
            return f"{lead} {scene.amount(extreme(felt), 'feels_like')}"
    return ""


def right_now(scene: Scene) -> str:
    current = scene.current
    if scene.instant or scene.long or not current or current.temperature is None:
        return ""
    return f"It is {scene.amount(current.temperature, 'temperature')} now."


def _extreme(scene: Scene, first: str, second: str) -> Verdict:
    """One word that answers both "is it hot?" and "how hot is it?", then the figures."""
    peaks = {"high": scene.summary.high, "low": scene.summary.low}
    peak, other = peaks[first], peaks[second]
    if not (peak and other):
        return unknown("temperature")
    if peak.value == other.value:
        value, detail = scene.readings("temperature")[0], scene.spread("temperature")
    else:
        value = peak.value
        detail = f"{first} {scene.peak(peak, first)}, {second} {scene.peak(other, second)}"
    word = grade(scene.metric(value, first), WARMTH)
    return Verdict(f"It {scene.be} {word}", joined([detail, feel(scene)], "; "), right_now(scene))


def _felt(scene: Scene) -> list[float]:
    """How it feels in °C. Nobody dresses for 04:00, unless they asked about the night."""
    waking = [hour for hour in scene.hours if hour.time.hour in WAKING_HOURS]
    hours = waking if 2 * len(waking) > len(scene.hours) else scene.hours
    values = [hour.temperature if hour.feels_like is None else hour.feels_like for hour in hours]
    return [scene.metric(value, "temperature") for value in values if value is not None]


def _reasons(scene: Scene) -> str:
    return joined([joined([scene.spread("temperature"), feel(scene)]), wet.outlook(scene)], "; ")
