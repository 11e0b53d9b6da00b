"""Following a window, such as four dry hours: one at a time, and the next from the day after."""

from dataclasses import replace

from weather_agent.basics.clock import HOUR
from weather_agent.errors import ServiceError
from weather_agent.facts.changes import figure, shifted
from weather_agent.facts.scope import Scope
from weather_agent.facts.windows import search
from weather_agent.forecaster.searching import GRACE
from weather_agent.watch.news import News, Review
from weather_agent.watch.told import Event, SentState
from weather_agent.watch.watch import Watch, WindowRule
from weather_agent.weather.limits import WindowSearch
from weather_agent.weather.quantities import PRECIPITATION
from weather_agent.wording import watches as say


def review(watch: Watch, rule: WindowRule, told: SentState, scope: Scope) -> Review:
    old = next(iter(told.events), None)
    if not old or old.called_off or old.end <= scope.now:
        return Review(told, _next_window(watch, rule, old, scope))
    part = scope.between(old.start, old.end)
    if scope.now >= old.start or _still_holds(watch, rule, part):
        return Review(told.changed(events=[old.changed(doubted=None)]), [])

    old = old.in_doubt(scope.now)
    told = told.changed(events=[old])
    sure = not (old.revised or _has_only_a_trace(part, rule))
    if not old.may_be_revised(scope.now, sure=sure):
        return Review(told, [])
    lost, off = say.window_lost(part, rule.activity), old.taken_back()
    for found in _next_window(watch, rule, off, scope):
        both = found.item._replace(lead=f"{lost.lead}\n{found.item.lead}")
        return Review(told, [News(both, found.learn, min(old.start, found.due or old.start))])
    return Review(told, [News(lost, lambda told: told.changed(events=[off]), old.start)])


def windows(watch: Watch, rule: WindowRule, scope: Scope) -> WindowSearch:
    return search(
        scope.report.hours,
        start=scope.start,
        end=scope.end,
        gaps=scope.period.gaps,
        limits=rule.limits,
        activity=rule.activity,
        duration=rule.duration,
        units=watch.units,
        air=scope.report.air,
        sea=scope.report.sea,
    )


def _next_window(watch: Watch, rule: WindowRule, last: Event | None, scope: Scope) -> list[News]:
    start = max(scope.start, scope.now + HOUR - GRACE)
    if last and not last.called_off:
        start = max(start, scope.at(scope.local(last.start).date(), 24))
    scope = scope.between(start, min(scope.end, scope.now + watch.reach))
    if not scope.length:
        return []
    if not (found := windows(watch, rule, scope).windows):
        _complete(scope)
        return []
    best, is_a_second_try = found[0], last is not None and last.called_off
    event = Event(start=best.start, end=best.end, revised=is_a_second_try)
    item = say.window_found(scope, best, rule.activity)
    return [News(item, lambda told: told.changed(events=[event]), best.start)]


def _still_holds(watch: Watch, rule: WindowRule, window: Scope) -> bool:
    """A window that has been told is not lost for one degree, or for a breath of wind."""
    eased = {}
    for name, bound in rule.limits.all_bounds().items():
        quantity = bound.quantity
        values, missing = window.readings(quantity)
        if missing or not values:
            raise ServiceError("The forecast has gaps.")
        unit = bound.unit or window.unit(quantity)
        threshold = shifted(bound.threshold, unit, quantity, -1 if bound.above else 1)
        eased[name] = replace(bound, threshold=threshold)
    rule = rule.model_copy(update={"limits": rule.limits.with_bounds(eased)})
    return bool(windows(watch, rule, _complete(window)).windows)


def _has_only_a_trace(window: Scope, rule: WindowRule) -> bool:
    """So little rain comes and goes from one forecast to the next."""
    end = window.end + (rule.limits.dry_hours_after or 0) * HOUR
    total = figure(window.between(window.start, end), PRECIPITATION, "total") or 0
    return 0 < window.metric(total, PRECIPITATION) < PRECIPITATION.margin


def _complete(scope: Scope) -> Scope:
    """A missing value meets no limit, which must not pass for bad weather."""
    if any(None in (h.temperature, h.precipitation, h.wind_speed) for h in scope.hours):
        raise ServiceError("The forecast has gaps.")
    return scope
