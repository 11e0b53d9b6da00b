"""Verdicts on what falls from the sky, and on fog."""

from collections.abc import Sequence

from weather_agent.weather.report import Hour
from weather_agent.weather.summary import Spell, by_date, is_wet, known, spells, total
from weather_agent.wording.phrases import counted, falling, joined, until
from weather_agent.wording.scene import Scene, Verdict, unknown

NOTABLE_CHANCE = 30  # percent, in one hour


def rain(scene: Scene) -> Verdict:
    if not scene.summary.wet_spells:
        return _no_rain(scene, f"No, it {scene.be} dry")
    kind = kind_of_fall(scene)
    headline = "Snow, not rain," if kind == "snow" else f"Yes, there {scene.be} {kind}"
    return Verdict(headline, wet_detail(scene), joined([_chance(scene), _earlier(scene)], " "))


def dry(scene: Scene) -> Verdict:
    if not scene.summary.wet_spells:
        return _no_rain(scene, f"Yes, it {scene.be} dry")
    return Verdict(f"No, there {scene.be} {kind_of_fall(scene)}", wet_detail(scene))


def next_rain(scene: Scene) -> Verdict:
    if scene.past or not scene.summary.wet_spells:
        return rain(scene)
    spell = scene.summary.wet_spells[0]
    if len(spell.hours) == len(scene.hours):
        return rain(scene)
    kind, first, last = falling(spell.hours), spell.start.date(), spell.hours[-1].time.date()
    if scene.current and spell.start <= scene.now:
        return Verdict(f"The {kind} stops at {until(spell.end)}", date=last)
    headline = f"The {'next' if scene.current else 'first'} {kind} starts at {spell.start:%H:%M}"
    end = joined([until(spell.end), last != first and scene.on(last)], " ")
    return Verdict(headline, f"it lasts until {end}", date=first)


def umbrella(scene: Scene) -> Verdict:
    if scene.past:
        return rain(scene)
    if scene.summary.wet_spells:
        return Verdict("Yes, take an umbrella", outlook(scene))
    if _risk(scene):
        return Verdict("An umbrella may be useful", _risk(scene))
    if scene.summary.dry:
        return Verdict("No, you will not need an umbrella", "it stays dry")
    return rain(scene)


def snow(scene: Scene) -> Verdict:
    snowy = spells(scene.hours, lambda hour: hour.snowfall)
    if snowy:
        depth = _total(scene, scene.hours, "snowfall")
        return Verdict(f"Yes, there {scene.be} snow", joined([scene.during(snowy), depth]))
    if len(known(scene.hours, "snowfall")) < len(scene.hours):
        return _partly_known(scene, "snow", len(known(scene.hours, "snowfall")))
    instead = outlook(scene) if scene.summary.wet_spells else ""
    return Verdict(f"No, there {scene.be} no snow", instead)


def storm(scene: Scene) -> Verdict:
    return _condition(scene, "thunder")


def fog(scene: Scene) -> Verdict:
    return _condition(scene, "fog")


def outlook(scene: Scene) -> str:
    """Wet or dry, as a clause: "rain from 15:00 to 18:00, 3 mm"."""
    if scene.summary.wet_spells:
        gap = " " if scene.during(scene.summary.wet_spells) else ", "
        return f"{kind_of_fall(scene)}{gap}{wet_detail(scene)}"
    if not scene.summary.dry:
        return "rain data is missing"
    return f"probably dry, but {_risk(scene)}" if _risk(scene) else "dry"


def kind_of_fall(scene: Scene) -> str:
    return falling(_hours_of(scene.summary.wet_spells))


def wet_detail(scene: Scene) -> str:
    """When it falls and how much, with the wettest day of a long period."""
    wet = _hours_of(scene.summary.wet_spells)
    field = "snowfall" if falling(wet) == "snow" else "precipitation"
    parts = [scene.during(scene.summary.wet_spells), _total(scene, scene.hours, field)]
    totals = {date: total(hours, field) or 0 for date, hours in by_date(wet).items()}
    if scene.long and len(totals) > 1:
        wettest = max(totals, key=totals.__getitem__)
        parts.append(f"most {scene.on(wettest)} ({scene.amount(totals[wettest], field)})")
    return joined(parts)


def _hours_of(found: Sequence[Spell]) -> list[Hour]:
    return [hour for spell in found for hour in spell.hours]


def _total(scene: Scene, hours: Sequence[Hour], field: str) -> str:
    fallen = total(hours, field)
    if not fallen:
        return ""
    if len(known(hours, field)) < len(hours):
        return f"at least {scene.amount(fallen, field)}"
    several = len(spells(hours, lambda hour: getattr(hour, field))) > 1
    return ("a total of " if several else "") + scene.amount(fallen, field)


def _no_rain(scene: Scene, headline: str) -> Verdict:
    if not scene.summary.dry:
        return _partly_known(scene, "rain", len(known(scene.hours, "precipitation")))
    if _risk(scene):
        return Verdict("It will probably be dry", _risk(scene), _earlier(scene))
    return Verdict(headline, more=joined([_chance(scene), _earlier(scene)], " "))


def _partly_known(scene: Scene, what: str, hours_known: int) -> Verdict:
    """Hours without data are never called dry, or clear of anything else."""
    if not hours_known:
        return unknown(what)
    missing = counted(len(scene.hours) - hours_known, "hour")
    return Verdict(
        f"I cannot rule out {what}", f"data is missing for {missing}, and the rest show none"
    )


def _chance(scene: Scene) -> str:
    """Always called hourly: the chance of rain at some time in the period is higher."""
    chance = scene.summary.chance
    if scene.past or scene.instant or not (chance and chance.value):
        return ""
    return f"The hourly chance peaks at {scene.amount(chance.value, 'precipitation_probability')}."


def _risk(scene: Scene) -> str:
    chance = scene.summary.chance
    if scene.past or not chance or chance.value < NOTABLE_CHANCE:
        return ""
    return f"the hourly chance of rain reaches {scene.peak(chance, 'precipitation_probability')}"


def _earlier(scene: Scene) -> str:
    """What has fallen already today, for someone who asks "did it rain?"."""
    wet = spells(scene.over, lambda hour: is_wet(hour, scene.units))
    if not wet:
        return ""
    when = scene.span(wet[0].start, wet[-1].end)
    return f"Earlier there was {falling(_hours_of(wet))} {'at times ' * (len(wet) > 1)}{when}."


def _condition(scene: Scene, word: str) -> Verdict:
    found = spells(scene.hours, lambda hour: word in (hour.condition or ""))
    if found:
        return Verdict(f"Yes, there {scene.be} {word}", scene.during(found))
    described = sum(scene.condition([hour]) is not None for hour in scene.hours)
    if described < len(scene.hours):
        return _partly_known(scene, word, described)
    return Verdict(f"No, there {'was' if scene.past else 'is'} no sign of {word}")
