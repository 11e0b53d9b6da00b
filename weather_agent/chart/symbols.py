"""Weather symbols, put together from a few shapes on a square of 40."""

from html import escape

from weather_agent.weather.codes import MAYBE_THUNDER, WEIGHTS

RAYS = "M20 4v3M20 33v3M4 20h3M33 20h3M8.7 8.7l2 2M29.3 29.3l2 2M8.7 31.3l2-2M29.3 10.7l2-2"
SUN = f'<circle cx="20" cy="20" r="9" fill="#fdb813"/><path d="{RAYS}" stroke="#fdb813"/>'
MOON = '<path d="M19 8a12 12 0 1 0 13 15A10 10 0 0 1 19 8z" fill="#e9c46a"/>'
CLOUD = '<path d="M11 30a7 7 0 0 1-1-13.9a10 10 0 0 1 19-1.6a7.8 7.8 0 0 1 0 15.5z" fill="{}"/>'
LIGHT, GREY, DARK = (CLOUD.format(colour) for colour in ("#c3cfdd", "#a3b1c2", "#7f8ea3"))
DROP = '<path d="M{} 30l-2 6" stroke="#2f8fef"/>'
FLAKE = '<path d="M{} 30v7m-3-5.2l6 3.4m0-3.4l-6 3.4" stroke="#6cc5e8" stroke-width="1.3"/>'
BOLT = '<path d="M21 20l-6 10h5l-2 9l9-12h-5l3-7z" fill="#fdb813"/>'
MIST = '<path d="M8 30h24M12 35h16" stroke="#a3b1c2"/>'


def symbol(condition: str | None, *, night: bool = False, size: int = 32) -> str:
    """The SVG for a condition; empty when the condition is not known."""
    if not condition or condition not in (*WEIGHTS, MAYBE_THUNDER):
        return ""
    return (
        f'<svg viewBox="0 0 40 40" width="{size}" height="{size}" stroke-width="2.4" '
        f'stroke-linecap="round" role="img" aria-label="{escape(condition)}">'
        f"{_shapes(condition, MOON if night else SUN)}</svg>"
    )


def _shapes(condition: str, light: str) -> str:
    behind = _moved(light, 12, -2, 0.72)
    skies = {
        "clear": light,
        "mostly clear": light + _moved(LIGHT, 15, 17, 0.6),
        "partly cloudy": behind + _moved(LIGHT, -1, 5, 0.92),
        "overcast": _moved(GREY, 0, 1, 1),
        MAYBE_THUNDER: _moved(GREY, 0, -4, 1) + BOLT,
    }
    if condition in skies:
        return skies[condition]
    words = set(condition.split())
    if "fog" in words:
        return _moved(LIGHT, 0, -4, 1) + MIST
    cloud = _moved(DARK if "heavy" in words else GREY, 0, -4, 1)
    if "showers" in words:
        cloud = behind + cloud
    if "thunderstorm" in words:
        return _moved(DARK, 0, -4, 1) + DROP.format(11) + DROP.format(31) + BOLT
    if "freezing" in words:
        return cloud + DROP.format(15) + FLAKE.format(26)
    places = (12, 21, 30) if "heavy" in words else (21,) if "light" in words else (16, 26)
    return cloud + "".join(map((FLAKE if "snow" in words else DROP).format, places))


def _moved(shape: str, x: int, y: int, scale: float) -> str:
    return f'<g transform="translate({x} {y}) scale({scale})">{shape}</g>'
