"""The weather when nothing in particular is asked: a little of all that matters."""

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.facts import conditions as c
from weather_agent.facts.levels import level, sky
from weather_agent.facts.occurrences import occurrence
from weather_agent.weather import quantities as q
from weather_agent.weather.summary import is_wet
from weather_agent.wording import amounts
from weather_agent.wording.phrases import capital, joined
from weather_agent.wording.verdicts import risk, wet_clause
from weather_agent.wording.voice import Reply, Voice

MOST_DAYS = 3  # a weekend is told day by day, a week is not


def overview(voice: Voice) -> Reply:
    scope = voice.scope
    if not level(scope, q.TEMPERATURE):
        return (
            Reply(f"{joined([sky(scope), wet_clause(voice)])}{voice.there}.")
            if sky(scope)
            else voice.unknown("weather")
        )
    if scope.instant:
        return _present(voice)
    if scope.length <= DAY + HOUR:
        return _one_day(voice)
    if len(scope.dates) <= MOST_DAYS and scope.hours:
        days = [voice.of(day) for day in scope.by_day()]
        told = [
            f"{day.name}{'' if n else voice.where}: {in_brief(day)}." for n, day in enumerate(days)
        ]
        return Reply(" ".join([told[0], *map(capital, told[1:])]))
    return Reply(amounts.highs_and_lows(voice) + _remarks(voice.ahead, say_dry=True))


def in_brief(voice: Voice) -> str:
    """As in "overcast and dry, 6 to 12°C, gusts of 59 km/h"."""
    scope = voice.scope.ahead
    dry = occurrence(scope, c.DRY).holds and "dry"
    wet = "" if scope.instant else amounts.fallen(voice.ahead)
    if wet and scope.hours and not any(is_wet(h, scope.report.units) for h in scope.waking_hours):
        wet += " at night"
    opening = joined([sky(scope), dry], " and ")
    return joined([opening, amounts.temperatures(voice), wet, _gusts(voice.ahead)]) or "no data"


def _present(voice: Voice) -> Reply:
    now = joined([amounts.temperatures(voice), sky(voice.scope)], " and ")
    if occurrence(voice.scope, c.WET).holds:
        now = now.replace(" and ", " with ", 1)
    onward = voice.of(voice.scope.onward)
    coming = _remarks(onward, say_dry=False) if onward.scope.length > HOUR else ""
    return Reply(f"{now}{voice.there}{amounts.feeling(voice)}.{amounts.next_turn(voice)}{coming}")


def _one_day(voice: Voice) -> Reply:
    scope, ahead = voice.scope, voice.ahead
    dry_throughout = _is_dry(voice)
    opening = joined([sky(ahead.scope), dry_throughout and "dry"], " and ")
    figures = amounts.temperatures(voice) + amounts.feeling(voice) * (scope.length <= HOUR)
    if scope.current and scope.current.temperature is not None and scope.length > HOUR:
        figures += f" ({voice.amount(scope.current.temperature, q.TEMPERATURE)} now)"
    first = f"{opening}{voice.there}, {figures}." if opening else f"{figures}{voice.there}."
    return Reply(first + _remarks(ahead, say_dry=not dry_throughout))


def _is_dry(voice: Voice) -> bool:
    return bool(occurrence(voice.scope, c.DRY).holds) and not risk(voice.ahead)


def _gusts(voice: Voice) -> str:
    gusts = level(voice.scope, q.GUSTS)
    if not (gusts and occurrence(voice.scope, c.GUSTY).holds):
        return ""
    return f"gusts of {voice.amount(gusts.high.value, q.GUSTS)}"


def _remarks(voice: Voice, *, say_dry: bool) -> str:
    """A sentence on rain, thunder and wind, where there are any. Starts with a space."""
    scope = voice.scope
    dry = say_dry and occurrence(scope, c.DRY).holds
    stays = "it was dry" if scope.past else "dry from now on" if scope.current else "it stays dry"
    missing = occurrence(scope, c.WET).holds is None and "some rain data is missing"
    thunder, gusts = occurrence(scope, c.THUNDER), level(scope, q.GUSTS)
    wet = wet_clause(voice)
    remarks = [
        (wet and wet + " now" * scope.instant)
        or missing
        or (dry and (f"probably dry, but {risk(voice)}" if risk(voice) else stays)),
        thunder.holds and f"thunder{voice.during(thunder)}",
        gusts and _gusts(voice) and _gusts(voice) + voice.at(gusts.high.start),
    ]
    return f" {capital(joined(remarks, '; '))}." if any(remarks) else ""
