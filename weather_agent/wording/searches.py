"""The result of a window search, in words."""

from weather_agent.facts.activities import ACTIVITIES, BEST_WEATHER
from weather_agent.facts.next_hours import wants_a_dry_break
from weather_agent.facts.occurrences import Spell
from weather_agent.facts.quarters import NEXT_HOURS
from weather_agent.facts.scope import Scope
from weather_agent.weather.limits import Limits, Window, WindowSearch
from weather_agent.wording import next_hours, verdicts
from weather_agent.wording.glance import Glance
from weather_agent.wording.phraser import Phraser, Reply
from weather_agent.wording.phrases import amount, capital, counted, exact, joined, listed, spread

# limit: (how it is asked for, how it is missed)
LIMITS = {
    "dry": ("dry weather", "it is wet"),
    "min_temperature": ("{} or warmer", "it is colder than {}"),
    "max_temperature": ("{} or colder", "it is warmer than {}"),
    "min_wind": ("wind of at least {}", "the wind is under {}"),
    "max_wind": ("wind of at most {}", "the wind is over {}"),
    "max_gusts": ("gusts of at most {}", "gusts are over {}"),
    "max_rain": ("rain of at most {} an hour", "rain is over {} an hour"),
    "max_snow": ("snow of at most {} an hour", "snow is over {} an hour"),
    "max_cloud": ("cloud of at most {}", "cloud is over {}"),
    "daylight": ("{}", "it is not in {}"),
    "from_hour": ("a start from {}", "it starts before {}"),
    "to_hour": ("an end by {}", "it ends after {}"),
    "dry_hours_after": ("{} afterwards", "it lacks {} afterwards"),
}


def windows(phraser: Phraser, search: WindowSearch) -> Reply:
    scope = phraser.scope
    gaps = any(None in (h.temperature, h.precipitation, h.wind_speed) for h in scope.hours)
    caveat = " Some data is missing, and missing data never meets a limit." if gaps else ""
    use, asked_for = purpose(search.activity), wanted(search.limits, scope.report.units)
    spells = not (
        search.duration or use or search.limits == Limits.model_validate(BEST_WEATHER.limits)
    )
    if wants_a_dry_break(scope, search):
        return Reply(_dry_break(phraser, search) + caveat, bool(search.windows))
    window = search.windows[0] if search.windows and not spells else search.nearest_miss
    if window and _leaves_no_choice(scope, window):
        return Reply(_suits(phraser, search, window) + caveat, bool(search.windows))
    if not search.windows:
        what = f"time with {asked_for}" if spells else f"good time{use}"
        return Reply(
            f"there {phraser.is_or_was} no "
            f"{what}{phraser.place_and_time}{_miss(phraser, search)}.{caveat}",
            False,
        )

    best, *others = search.windows
    if spells:
        hours = f"{counted(search.matching_hours, 'hour')} of {asked_for}"
        longest = "the longest spell " if others else ""
        text = f"{hours}{phraser.place_and_time}, {longest}{_span_and_facts(phraser, best)}."
        return Reply(text + caveat, True)
    there = phraser.place_and_time if len(scope.dates) == 1 or scope.is_night else phraser.where
    text = f"the best time{use}{there} is {_span_and_facts(phraser, best)}.{_doubt(phraser, best)}"
    if other := next((w for w in others if w.start > best.end or w.end < best.start), None):
        text += f" Next best is {_span(phraser, other)}."
    return Reply(text + caveat, True)


def purpose(activity: str | None) -> str:
    if not activity:
        return ""
    return f" for {ACTIVITIES[activity].phrase if activity in ACTIVITIES else 'being outdoors'}"


def request(search: WindowSearch, units: dict[str, str]) -> str:
    """What was looked for, and how many hours had it."""
    what = joined([search.activity, search.duration and _length(search.duration)]) or "spells"
    matches = counted(search.matching_hours, "hour")
    return f"{capital(what)}: {wanted(search.limits, units)}. Met for {matches} in all."


def wanted(limits: Limits, units: dict[str, str]) -> str:
    return listed(asked for asked, _ in _in_words(limits, units).values()) or "any weather"


def failings(search: WindowSearch, miss: Window, units: dict[str, str]) -> str:
    words = _in_words(search.limits, units)
    return listed(words[name][1] for name in miss.broken if name in words)


def window_facts(scope: Scope, window: Window) -> str:
    units = scope.report.units
    temperatures = [value for value in (window.low, window.high) if value is not None]
    parts = [
        Glance(scope.between(window.start, window.end), whole=True).rain,
        spread(temperatures, units["temperature"]),
        window.wind_speed and f"wind up to {amount(window.wind_speed, units['wind_speed'])}",
    ]
    return joined(parts) or "no data"


def _in_words(limits: Limits, units: dict[str, str]) -> dict[str, tuple[str, str]]:
    """How each limit that is set is asked for, and how it is missed."""
    bounds, templates = limits.all_bounds(), dict(LIMITS)
    values = {"dry": ""} if limits.dry else {}
    for name, bound in bounds.items():
        quantity = bound.quantity
        own_unit = units.get(quantity.column, quantity.unit)
        values[name] = exact(bound.threshold, bound.unit or own_unit)
        most, over = ("least", "under") if bound.above else ("most", "over")
        general = f"{quantity.name} of at {most} {{}}", f"the {quantity.name} is {over} {{}}"
        templates.setdefault(name, general)
    if limits.daylight is not None:
        values["daylight"] = "daylight" if limits.daylight else "darkness"
    for name, hour in (("from_hour", limits.from_hour), ("to_hour", limits.to_hour)):
        if hour:
            values[name] = f"{hour:02}:00"
    if limits.dry_hours_after:
        values["dry_hours_after"] = counted(limits.dry_hours_after, "dry hour")
    return {
        name: (templates[name][0].format(value), templates[name][1].format(value))
        for name, value in values.items()
    }


def _leaves_no_choice(scope: Scope, window: Window) -> bool:
    return window.end - window.start >= scope.ahead.length


def _suits(phraser: Phraser, search: WindowSearch, window: Window) -> str:
    """Whether the period will do, where there is no other time in it to choose."""
    scope, use = phraser.scope, purpose(search.activity) or " for that"
    weather = f"the weather{phraser.place_and_time} {phraser.is_or_was}"
    facts = window_facts(scope, window)
    if search.windows:
        return f"{weather} good{use}: {facts}.{_doubt(phraser, window)}"
    return f"{weather} not good{use}, as {failings(search, window, scope.report.units)}: {facts}."


def _doubt(phraser: Phraser, window: Window) -> str:
    """A sentence on showers that may spoil the window. Starts with a space."""
    doubt = verdicts.risk(phraser.of(phraser.scope.between(window.start, window.end)))
    return doubt and f" {capital(doubt)}."


def _span(phraser: Phraser, window: Window) -> str:
    now = "now, " if window.start <= phraser.scope.now < window.end else ""
    return now + phraser.span(Spell(window.start, window.end))


def _span_and_facts(phraser: Phraser, window: Window) -> str:
    return f"{_span(phraser, window)}: {window_facts(phraser.scope, window)}"


def _dry_break(phraser: Phraser, search: WindowSearch) -> str:
    scope, length = phraser.scope, _length(search.duration or 0)
    start, doubt = scope.start, ""
    if search.windows:
        start, end = search.windows[0].start, search.windows[0].end
        spell = phraser.span(Spell(*(search.windows[0].spell or (start, end))), dated=True)
        now = "now " if start <= scope.now else ""
        hours = f"from {phraser.clock(start)} to {phraser.clock(end)}"
        text = f"it is dry{phraser.where} {now}{spell}, so your {length} can run {hours}."
        doubt = verdicts.risk(phraser.of(scope.between(start, end)))
    else:
        light = " in daylight" if search.limits.daylight else ""
        text = f"there is no dry break of {length}{light}{phraser.place_and_time}."
    sunset = next((day.sunset for day in scope.days if day.date == start.date()), None)
    more = [
        doubt and f"{capital(doubt)}.",
        search.limits.daylight and sunset and f"Sunset is at {phraser.clock(sunset)}.",
        start < scope.now + NEXT_HOURS and next_hours.source(scope),
    ]
    return joined([text, *more], " ")


def _miss(phraser: Phraser, search: WindowSearch) -> str:
    if not (miss := search.nearest_miss):
        if phraser.scope.current or not search.duration:
            return ": too little time is left"
        return f": I look for {_length(search.duration)} on end, and that time is shorter"
    span = _span(phraser, miss)
    return f". The nearest is {span}, but {failings(search, miss, phraser.scope.report.units)}"


def _length(hours: float) -> str:
    return counted(round(hours * 60), "minute") if hours < 1 else counted(round(hours, 2), "hour")
