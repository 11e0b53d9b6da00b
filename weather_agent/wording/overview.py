"""The weather when nothing in particular is asked: a little of all that matters."""

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.facts import conditions as c
from weather_agent.facts.levels import level, sky
from weather_agent.facts.occurrences import occurrence
from weather_agent.facts.precipitation import precipitation
from weather_agent.weather import quantities as q
from weather_agent.weather.codes import FALLING
from weather_agent.wording import amounts
from weather_agent.wording.glance import Glance
from weather_agent.wording.phraser import Phraser, Reply
from weather_agent.wording.phrases import capital, joined
from weather_agent.wording.verdicts import risk, wet_clause

MOST_DAYS = 3  # a weekend is told day by day, a week is not


def overview(phraser: Phraser) -> Reply:
    scope = phraser.scope
    if not level(scope, q.TEMPERATURE):
        if not sky(scope):
            return phraser.unknown("weather")
        return Reply(f"{joined([sky(scope), wet_clause(phraser)])}{phraser.place_and_time}.")
    if scope.instant:
        return _present(phraser)
    if scope.length <= DAY + HOUR:
        return _one_day(phraser)
    if len(scope.dates) <= MOST_DAYS and scope.hours:
        days = [phraser.of(day) for day in scope.by_day()]
        told = [
            f"{day.name}{'' if n else phraser.where}: {Glance(day.scope).in_brief()}."
            for n, day in enumerate(days)
        ]
        return Reply(" ".join([told[0], *map(capital, told[1:])]))
    return Reply(amounts.highs_and_lows(phraser) + _remarks(phraser.ahead, say_dry=True))


def _present(phraser: Phraser) -> Reply:
    link = " with " if sky(phraser.scope) in FALLING else " and "
    now = joined([phraser.range_of(q.TEMPERATURE), sky(phraser.scope)], link)
    onward = phraser.of(phraser.scope.onward)
    coming = _remarks(onward, say_dry=False) if onward.scope.length > HOUR else ""
    return Reply(
        f"{now}{phraser.place_and_time}{amounts.feeling(phraser)}.{amounts.next_turn(phraser)}{coming}"
    )


def _one_day(phraser: Phraser) -> Reply:
    scope, ahead = phraser.scope, phraser.ahead
    dry_throughout = occurrence(scope, c.DRY).holds and not risk(ahead)
    opening = joined([sky(ahead.scope), dry_throughout and "dry"], " and ")
    figures = phraser.range_of(q.TEMPERATURE)
    if scope.length <= HOUR:
        figures += amounts.feeling(phraser)
    elif now := phraser.present(q.TEMPERATURE):
        figures += f" ({now} now)"
    first = (
        f"{opening}{phraser.place_and_time}, {figures}."
        if opening
        else f"{figures}{phraser.place_and_time}."
    )
    return Reply(first + _remarks(ahead, say_dry=not dry_throughout))


def _remarks(phraser: Phraser, *, say_dry: bool) -> str:
    """A sentence on rain, thunder and wind, where there are any. Starts with a space."""
    scope = phraser.scope
    thunder = occurrence(scope, c.THUNDER)
    found = precipitation(scope)
    partly_freezing = 0 < found.freezing < found.rain
    remarks = [
        _rain_remark(phraser, say_dry=say_dry),
        partly_freezing and f"freezing rain{phraser.during(occurrence(scope, c.FREEZING_RAIN))}",
        thunder.holds and f"thunder{phraser.during(thunder)}",
        occurrence(scope, c.GUSTY).holds and f"gusts of {phraser.timed_high(q.GUSTS)}",
    ]
    return f" {capital(joined(remarks, '; '))}." if any(remarks) else ""


def _rain_remark(phraser: Phraser, *, say_dry: bool) -> str:
    scope = phraser.scope
    if wet := wet_clause(phraser):
        return f"{wet} now" if scope.instant else wet
    if occurrence(scope, c.WET).holds is None:
        return "some rain data is missing"
    if not (say_dry and occurrence(scope, c.DRY).holds):
        return ""
    if doubt := risk(phraser):
        return f"probably dry, but {doubt}"
    return "it was dry" if scope.past else "dry from now on" if scope.current else "it stays dry"
