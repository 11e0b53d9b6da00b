"""Smaller kinds of claim, a function each. Each returns what is so instead, or None."""

import re
from dataclasses import replace
from datetime import UTC, timedelta

from weather_agent.check import corrections
from weather_agent.check.claims import NAMED
from weather_agent.check.scopes import Context
from weather_agent.check.vocabulary import Mention
from weather_agent.weather import quantities as q
from weather_agent.weather.sun import moon_on
from weather_agent.wording.phrases import long_date

SUN_TIMES = {"sunrise", "sunset", "first_light"}
GRADED = {"uv_index", "index", "pollen"}
RANKS = {"low": (0, 0), "good": (0, 1), "moderate": (1, 2), "high": (2, 9), "bad": (2, 9)}
RANKS |= {"very-high": (3, 9), "extreme": (4, 9)}  # places on a scale, from its mildest
POINTS = "north north-east east south-east south south-west west north-west".split()
SWELL_DIRECTION = q.Quantity("swell direction", "swell_direction", "°", part="sea")
NOT_ALWAYS_FETCHED = {"pressure", "visibility", "snow_depth", "wave_height", *GRADED}
HAVING = re.compile(r"\b(?:show|bring|give|produce|make|predict|have|has|are|is)s?\b")
FAR_AHEAD = timedelta(days=7)
SHARES = {"no-runs": (0, 0.17), "few-runs": (0, 0.4), "half-runs": (0.25, 0.75)}
SHARES |= {"most-runs": (0.5, 1), "all-runs": (0.8, 1), "certain": (0.8, 1), "split": (0.1, 0.9)}


def weekday(token: Mention, context: Context) -> str | None:
    """As in "Friday 25 April", when that is a Saturday."""
    for name in filter(None, [token.value.first, token.value.last]):
        dates = [day for scope in context.data.scopes if (day := name.dated(scope))]
        if dates and name.weekday not in (None, *(day.weekday() for day in dates)):
            return f"that date is {long_date(dates[0], year=True)}"
    return None


def sun_time(token: Mention, context: Context) -> str | None:
    """As in "the sun sets at 4:09 pm". A whole hour is taken for a rough one."""
    clause, times = context.clause, context.clause.all("hours")
    # In "be there at 3:15 for sunset", the time is not the sun's.
    ahead = 0 if clause.reading.english else 4
    near = [t for t in times if clause.distance(token, t) <= (ahead if t.end <= token.start else 4)]
    said = [hours for time in near for hours in time.value if hours.clock]
    if not said or clause.before(token, "before after", within=1) or clause.has("change"):
        return None
    if any(hours.closed or hours.way not in ("", "until") or not hours.clock % 1 for hours in said):
        return None
    settings = context.without(times).settings(token, "hours")
    days = [(s.days, day) for s in settings for day in (*s.days.days, *s.days.climate_days)]
    moments = [(scope, at) for scope, day in days if (at := getattr(day, token.kind))]
    gaps = [abs(at.hour * 60 + at.minute - hours.clock * 60) for _, at in moments for hours in said]
    if not gaps or min(gaps) <= (20 if clause.has("about") else 2):
        return None
    (scope, at), name = moments[0], token.kind.replace("_", " ")
    return f"{name} in {scope.report.place.short_name} on {long_date(at)} is at {at:%H:%M}"


def bare_sun_time(token: Mention, context: Context) -> str | None:
    """As in "Very early: 4:12 am", to a question about sunrise."""
    clause, asked = context.clause, {word.kind for word in context.question.tokens} & SUN_TIMES
    bare = clause.unread_words < 4 and not clause.has({*SUN_TIMES, *NAMED})
    if len(asked) != 1 or not bare or context.earlier or context.listed:
        return None
    return sun_time(replace(token, kind=asked.pop()), context)


def grade(token: Mention, context: Context) -> str | None:
    """As in "the UV is very high" and "air quality is good"."""
    clause, quantity = context.clause, NAMED[token.kind]
    words = [word for word in clause.all(RANKS) if clause.distance(token, word) <= 4]
    words = [w for w in words if w.kind not in ("high", "low") or not clause.after(w, "figure", 1)]
    if not words or clause.has("not") or {t.kind for t in clause.all(NAMED)} != {token.kind}:
        return None
    settings = context.settings(token)
    for setting in settings:
        if found := context.data.level(setting.wide, quantity):
            air = setting.wide.report.air
            grades = q.AIR_SCALES[air.scale] if air and quantity is q.AIR else quantity.grades
            by_peak = quantity is q.UV and not setting.hours and len(setting.days.dates) == 1
            least = (found.high if by_peak else found.low).value - quantity.margin
            ends = (q.graded(end, grades) for end in (least, found.high.value + quantity.margin))
            low, high = (list(grades.values()).index(end) for end in ends)
            if any(RANKS[word.kind][0] <= high and low <= RANKS[word.kind][1] for word in words):
                return None
    return corrections.told(settings, quantity)


def direction(token: Mention, context: Context) -> str | None:
    """As in "a northerly wind" and "a swell from the south-east"."""
    clause = context.clause
    swell = clause.has("swell_height wave_height")
    if not (swell or clause.has("wind_speed wind_gusts")) or clause.before(token, "to by", 1):
        return None
    quantity, bearing = SWELL_DIRECTION if swell else q.DIRECTION, 45 * POINTS.index(token.kind)
    angles = [a for s in context.settings(token) for *_, a in s.wide.readings(quantity)[0]]
    if not angles or any(abs((angle - bearing + 180) % 360 - 180) <= 60 for angle in angles):
        return None
    return f"the data has another {quantity.name}"


def moon(token: Mention, context: Context) -> str | None:
    """As in "there is a new moon on Thursday"."""
    scopes = [] if context.clause.has("not") else [s.days for s in context.settings(token)]
    lit = [moon_on(s.report.place, day, UTC).lit for s in scopes for day in s.dates[:31]]
    if not lit or (min(lit) < 15 if token.kind == "new-moon" else max(lit) > 85):
        return None
    return "the moon is in another phase then"


def unfetched(token: Mention, context: Context) -> str | None:
    """As in "the pressure is falling", "high tide is at 11:42" or "above normal", with no data."""
    clause, data = context.clause, context.data
    if clause.reading.has("not advice maybe") or clause.has("absent"):
        return None
    if token.kind == "normal":
        known = any(day.climate for scope in data.scopes for day in scope.report.days)
        return None if known else "the data does not say what is normal there"
    if token.kind == "unknown":
        return "the data says nothing of that"
    quantity = NAMED[token.kind]
    known = any(data.level(scope, quantity) for scope in data.scopes)
    told = clause.has({"trend", *RANKS})
    return f"the data has no {quantity.name}" if told and not known else None


def certainty(token: Mention, context: Context) -> str | None:
    """As in "the forecast is locked in" or "it will definitely rain", twelve days ahead."""
    clause, data = context.clause, context.data
    if clause.has("not absent maybe mostly about before by") or clause.reading.has("advice until"):
        return None
    rainy = clause.has("will rain dry") and not any(s.report.confidence for s in data.scopes)
    far = all(scope.start - data.now > FAR_AHEAD for scope in data.scopes)
    firm = token.kind == "settled" or (rainy and all(scope.days for scope in data.scopes))
    return "the weather so far ahead is not sure" if far and firm else None


def share_of_runs(token: Mention, context: Context) -> str | None:
    """As in "all the runs agree", "most runs are dry" and "21 of 31 runs have rain"."""
    clause, falls = context.clause, "rain wet snow precipitation"
    runs = [scope.report.confidence for scope in context.data.scopes if scope.report.confidence]
    denied = clause.before(token, "not change no-runs", within=3)
    if denied or not runs or not clause.reading.has(f"{falls} dry"):
        return None
    if clause.has("high low temperature hours heavy-rain snow lasts") or clause.measures:
        return None  # of these the runs give no count
    counts = [figure.value.ends[0] for figure in clause.all("figure")]
    wet = clause.has(falls) and bool(HAVING.search(clause.text))  # not "all runs rule out rain"
    plain = wet != clause.has("dry") and not clause.has("not absent mostly split certain")
    for run in runs:
        sides = [run.wet_members, run.members - run.wet_members]
        for side in [sides[clause.has("dry")]] if plain else sides:
            if token.kind == "ensemble" and (len(counts) != 2 or side in counts):
                return None
            least, most = SHARES.get(token.kind, (1, 0))
            if least <= side / max(run.members, 1) <= most:
                return None
    return f"{runs[0].wet_members} of {runs[0].members} runs have rain or snow"
