"""The result of a window search, in words."""

from weather_agent.weather.limits import Limits, Window, WindowSearch
from weather_agent.weather.windows import BEST_WEATHER
from weather_agent.weather.wording.phrases import amount, capital, counted, joined, listed, spread
from weather_agent.weather.wording.scene import Scene, Verdict

# limit: (its wording, the field whose unit it has)
LIMITS = {
    "min_temperature": ("{} or warmer", "temperature"),
    "max_temperature": ("{} or colder", "temperature"),
    "min_wind": ("wind at least {}", "wind_speed"),
    "max_wind": ("wind at most {}", "wind_speed"),
    "max_gusts": ("gusts at most {}", "wind_gusts"),
    "max_cloud": ("cloud at most {}", "cloud_cover"),
}
ACTIVITIES = {
    "cycle": "a ride",
    "beach": "the beach",
    "laundry": "drying laundry",
    "paint": "painting outdoors",
    "stargazing": "stargazing",
}  # any other takes "a"
MOST_OTHERS = 2


def windows(scene: Scene, search: WindowSearch) -> Verdict:
    activity = search.activity and ACTIVITIES.get(search.activity, f"a {search.activity}")
    purpose = f" for {activity}" if activity else ""
    wanted = joined(limit_words(search.limits, scene.units).values())
    if not search.windows:
        length = f" of {_length(search.duration)}" if search.duration else ""
        return Verdict(
            f"There is no window{length}{purpose}", f"I looked for {wanted}", _miss(scene, search)
        )
    best, *others = search.windows
    first = f"{scene.span(best.start, best.end)} ({window_facts(best, scene.units)})"
    spans = listed(scene.span(other.start, other.end) for other in others[:MOST_OTHERS])
    if search.duration or activity or search.limits == Limits.model_validate(BEST_WEATHER.limits):
        headline = f"The best time{purpose}" if search.duration or activity else "The best weather"
        also = spans and f"Next best: {spans}. "
        return Verdict(headline, first, f"{also}I looked for {wanted}.")
    longest = f"the longest spell is {first}" if others else first
    headline = f"It {scene.be} {wanted} for {counted(search.matching_hours, 'hour')}"
    if not wanted.startswith(("dry", *"-0123456789")):
        headline = f"{counted(search.matching_hours, 'hour')} with {wanted}"
    return Verdict(headline, longest, spans and f"Also {spans}.")


def request(search: WindowSearch, units: dict[str, str]) -> str:
    """What was looked for, and how many hours had it."""
    what = joined([search.activity, search.duration and _length(search.duration)])
    wanted = joined(limit_words(search.limits, units).values()) or "no limits"
    matches = counted(search.matching_hours, "hour")
    return f"{capital(what or 'spells')}: {wanted}. Met for {matches} in all."


def limit_words(limits: Limits, units: dict[str, str]) -> dict[str, str]:
    """Each limit that is set, by name."""
    words = {
        "dry": limits.dry and "dry",
        **{
            name: text.format(f"{value:g}{amount(1, units[field])[1:]}")
            for name, (text, field) in LIMITS.items()
            if (value := getattr(limits, name)) is not None
        },
        "daylight": {True: "daylight", False: "darkness", None: None}[limits.daylight],
        "from_hour": limits.from_hour and f"from {limits.from_hour:02}:00",
        "to_hour": limits.to_hour and f"ending by {limits.to_hour:02}:00",
        "dry_hours_after": (n := limits.dry_hours_after) and f"{counted(n, 'dry hour')} afterwards",
    }
    return {name: text for name, text in words.items() if isinstance(text, str)}


def broken_limits(search: WindowSearch, miss: Window, units: dict[str, str]) -> str:
    words = limit_words(search.limits, units)
    return listed(f'"{words[name]}"' for name in miss.broken if name in words)


def window_facts(window: Window, units: dict[str, str]) -> str:
    def figure(template: str, field: str) -> str:
        value = getattr(window, field)
        return "" if value is None else template.format(amount(value, units[field]))

    temperatures = [value for value in (window.low, window.high) if value is not None]
    parts = [
        spread(temperatures, units["temperature"]),
        figure("{} of precipitation", "precipitation") if window.precipitation else "",
        figure("wind up to {}", "wind_speed"),
        figure("gusts {}", "wind_gusts"),
    ]
    return joined(parts) or "no data"


def _miss(scene: Scene, search: WindowSearch) -> str:
    miss = search.nearest_miss
    if not miss:
        return "The hours that I have are too few for that."
    return (
        f"The nearest miss is {scene.span(miss.start, miss.end)} "
        f"({window_facts(miss, scene.units)}), which fails "
        f"{broken_limits(search, miss, scene.units)}."
    )


def _length(hours: float) -> str:
    return counted(round(hours * 60), "minute") if hours < 1 else counted(round(hours, 2), "hour")
