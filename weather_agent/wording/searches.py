"""The result of a window search, in words."""

from weather_agent.weather.limits import Limits, Window, WindowSearch
from weather_agent.weather.windows import BEST_WEATHER
from weather_agent.wording.phrases import amount, capital, counted, exact, joined, listed, spread
from weather_agent.wording.scene import Scene, Verdict

# limit: (its wording, the field whose unit it has)
LIMITS = {
    "min_temperature": ("{:g}{} or warmer", "temperature"),
    "max_temperature": ("{:g}{} or colder", "temperature"),
    "min_wind": ("wind of at least {:g} {}", "wind_speed"),
    "max_wind": ("wind of at most {:g} {}", "wind_speed"),
    "max_gusts": ("gusts of at most {:g} {}", "wind_gusts"),
    "max_cloud": ("cloud of at most {:g}{}", "cloud_cover"),
}
EXTREMES = {  # limit: the figure of a window that can break it
    "min_temperature": "low",
    "max_temperature": "high",
    "max_wind": "wind_speed",
    "max_gusts": "wind_gusts",
}
ACTIVITIES = {  # any other is "a run", "a picnic" and so on
    "cycle": "a ride",
    "beach": "the beach",
    "laundry": "drying laundry",
    "paint": "painting outdoors",
    "stargazing": "stargazing",
}
MOST_OTHERS = 2


def windows(scene: Scene, search: WindowSearch) -> Verdict:
    best_weather = search.limits == Limits.model_validate(BEST_WEATHER.limits)
    if not (search.duration or search.activity or best_weather):
        return _how_long(scene, search)
    activity = search.activity and ACTIVITIES.get(search.activity, f"a {search.activity}")
    purpose = activity and f"for {activity}"
    terms = f"I looked for {wanted(search.limits, scene.units)}.{_gaps(scene)}"
    if not search.windows:
        length = search.duration and f"of {_length(search.duration)}"
        headline = joined(["There is no window", length, purpose], " ")
        return Verdict(headline, _miss(scene, search), terms)
    best = search.windows[0]
    headline = joined(["The best time", purpose], " ")
    if scene.long and not (search.duration or activity):
        headline = f"{scene.day(best.start.date())} has the best weather"
    others = _others(scene, search)
    more = joined([others and f"Next best: {others}.", terms], " ")
    return Verdict(headline, _described(scene, best), more)


def request(search: WindowSearch, units: dict[str, str]) -> str:
    """What was looked for, and how many hours had it."""
    what = joined([search.activity, search.duration and _length(search.duration)]) or "spells"
    matches = counted(search.matching_hours, "hour")
    return f"{capital(what)}: {wanted(search.limits, units)}. Met for {matches} in all."


def wanted(limits: Limits, units: dict[str, str]) -> str:
    return listed(_limit_words(limits, units).values()) or "any weather"


def broken_limits(search: WindowSearch, miss: Window, units: dict[str, str]) -> str:
    words = _limit_words(search.limits, units)

    def just(name: str) -> str:
        """The exact figure, where the rounded one would seem to meet the limit."""
        value = getattr(miss, EXTREMES[name]) if name in EXTREMES else None
        if value is None or round(value) != getattr(search.limits, name):
            return ""
        return f"({exact(value, units[LIMITS[name][1]])})"

    names = [name for name in miss.broken if name in words]
    return listed(joined([f'"{words[name]}"', just(name)], " ") for name in names)


def window_facts(window: Window, units: dict[str, str]) -> str:
    temperatures = [value for value in (window.low, window.high) if value is not None]
    winds = {"wind up to": window.wind_speed, "gusts": window.wind_gusts}
    parts = [
        spread(temperatures, units["temperature"]),
        window.precipitation and amount(window.precipitation, units["precipitation"]),
        *(f"{name} {amount(value, units['wind_speed'])}" for name, value in winds.items() if value),
    ]
    return joined(parts) or "no data"


def _how_long(scene: Scene, search: WindowSearch) -> Verdict:
    count = search.matching_hours
    there = "There will be" if not scene.past else "There was" if count == 1 else "There were"
    hours = counted(count, "hour") if count else "no hours"
    headline = f"{there} {hours} of {wanted(search.limits, scene.units)}"
    if not search.windows:
        return Verdict(headline, _miss(scene, search), _gaps(scene).strip())
    longest, others = search.windows[0], _others(scene, search)
    detail = joined([others and "the longest spell is", _described(scene, longest)], " ")
    if count == len(scene.hours):
        detail = f"throughout ({window_facts(longest, scene.units)})"
    return Verdict(headline, detail, f"{others and f'Also {others}.'}{_gaps(scene)}".strip())


def _limit_words(limits: Limits, units: dict[str, str]) -> dict[str, str]:
    """Each limit that is set, by name."""
    after = limits.dry_hours_after
    words = {
        "dry": limits.dry and "dry weather",
        **{
            name: text.format(value, units[field])
            for name, (text, field) in LIMITS.items()
            if (value := getattr(limits, name)) is not None
        },
        "daylight": {True: "daylight", False: "darkness", None: None}[limits.daylight],
        "from_hour": limits.from_hour and f"a start from {limits.from_hour:02}:00",
        "to_hour": limits.to_hour and f"an end by {limits.to_hour:02}:00",
        "dry_hours_after": after and f"{counted(after, 'dry hour')} afterwards",
    }
    return {name: text for name, text in words.items() if isinstance(text, str)}


def _described(scene: Scene, window: Window) -> str:
    return f"{scene.span(window.start, window.end)} ({window_facts(window, scene.units)})"


def _others(scene: Scene, search: WindowSearch) -> str:
    return listed(scene.span(other.start, other.end) for other in search.windows[1:][:MOST_OTHERS])


def _miss(scene: Scene, search: WindowSearch) -> str:
    if not (miss := search.nearest_miss):
        return "the period has too few hours"
    fails = broken_limits(search, miss, scene.units)
    return f"the nearest miss is {_described(scene, miss)}, which fails {fails}"


def _gaps(scene: Scene) -> str:
    gaps = any(None in (h.temperature, h.precipitation, h.wind_speed) for h in scene.hours)
    return " Some data is missing, and missing data never meets a limit." if gaps else ""


def _length(hours: float) -> str:
    return counted(round(hours * 60), "minute") if hours < 1 else counted(round(hours, 2), "hour")
