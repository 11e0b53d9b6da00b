"""Claims about the calendar and the sun, and words for a grade or a direction."""

from typing import get_args

from weather_agent.check import corrections
from weather_agent.check.corrections import Objection
from weather_agent.check.judging.claims import NAMED
from weather_agent.check.kinds import CompassPoint, Kind
from weather_agent.check.scopes import Context
from weather_agent.check.vocabulary import Mention
from weather_agent.facts.journeys import mean_head_wind
from weather_agent.facts.levels import values_of
from weather_agent.facts.question import GeneralSubject, Question
from weather_agent.weather import quantities as q
from weather_agent.wording.phrases import long_date

SUN_TIMES: dict[Kind, GeneralSubject] = {
    "sunrise": GeneralSubject.SUNRISE,
    "sunset": GeneralSubject.SUNSET,
    "first_light": GeneralSubject.SUNRISE,
}
GRADED: set[Kind] = {"uv_index", "index", "pollen"}
# The first and last step of a scale that each word may mean. The mildest step is 0.
RANKS: dict[Kind, tuple[int, int]] = {"low": (0, 0), "good": (0, 1), "moderate": (1, 2)}
RANKS |= {"high": (2, 9), "bad": (2, 9), "very-high": (3, 9), "extreme": (4, 9)}
POINTS: tuple[Kind, ...] = get_args(CompassPoint)  # clockwise from north
SWELL_DIRECTION = q.Quantity("swell direction", "swell_direction", "°", part="sea")


def weekday(token: Mention, context: Context) -> Objection | None:
    """Judges "Friday 25 April", when that is a Saturday."""
    name = token.value.first
    dates = [day for scope in context.data.scopes if (day := name.dated(scope))]
    if token.value.last or not dates or name.weekday in (None, *(day.weekday() for day in dates)):
        return None
    return Objection(f"that date is {long_date(dates[0], year=True)}")


def sun_time(token: Mention, context: Context) -> Objection | None:
    """Judges "the sun sets at 4:09 pm". A whole hour is taken for a rough one."""
    clause, times = context.clause, context.clause.all("hours")
    # In "be there at 3:15 for sunset", the time is not the sun's.
    ahead = 0 if clause.sentence.english else 4
    near = [t for t in times if clause.distance(token, t) <= (ahead if t.end <= token.start else 4)]
    said = [hours for time in near for hours in time.value if hours.clock]
    if not said or clause.before(token, "before", "after", within=1) or clause.has("change"):
        return None
    if any(hours.closed or hours.way not in ("", "until") or not hours.clock % 1 for hours in said):
        return None
    readings = context.without(times).interpretations(token, "hours")
    days = [(s.days, day) for s in readings for day in (*s.days.days, *s.days.climate_days)]
    moments = [(scope, at) for scope, day in days if (at := getattr(day, token.kind))]
    gaps = [abs(at.hour * 60 + at.minute - hours.clock * 60) for _, at in moments for hours in said]
    if not gaps or min(gaps) <= (20 if clause.has("about") else 2):
        return None
    (scope, at), name = moments[0], token.kind.replace("_", " ")
    why = f"{name} in {scope.report.place.short_name} on {long_date(at)} is at {at:%H:%M}"
    return Objection(why, [scope], Question(SUN_TIMES[token.kind]))


def grade(token: Mention, context: Context) -> Objection | None:
    """Judges "the UV is very high" and "air quality is good"."""
    clause, quantity = context.clause, NAMED[token.kind]
    words = [word for word in clause.all(*RANKS) if clause.distance(token, word) <= 4]
    of_figures = [w for w in clause.all("high", "low") if clause.after(w, "figure", within=1)]
    for bracket in clause.later[:1] if clause.ends_with("(") else []:  # "UV 10 (low)"
        words += [w for w in bracket.all(*RANKS) if clause.sentence.folded[w.end :][:1] == ")"]
    words = [word for word in words if word not in of_figures]  # "a UV high of 3"
    if not words or clause.has("not") or {t.kind for t in clause.all(*NAMED)} != {token.kind}:
        return None
    readings = context.interpretations(token)
    for meant in readings:
        if found := context.data.level(meant.wide, quantity):
            air = meant.wide.report.air
            grades = q.AIR_SCALES[air.scale] if air and quantity is q.AIR else quantity.grades
            by_peak = quantity is q.UV and not meant.hours and len(meant.days.dates) == 1
            least = (found.high if by_peak else found.low).value - quantity.margin
            ends = (q.graded(end, grades) for end in (least, found.high.value + quantity.margin))
            low, high = (list(grades.values()).index(end) for end in ends)
            if any(RANKS[word.kind][0] <= high and low <= RANKS[word.kind][1] for word in words):
                return None
    return corrections.told(readings, quantity)


def direction(token: Mention, context: Context) -> Objection | None:
    """Judges "a northerly wind" and "a swell from the south-east"."""
    clause = context.clause
    swell = clause.has("swell_height", "wave_height")
    towards = clause.before(token, "to", "by", within=1)
    if towards or not (swell or clause.has("wind_speed", "wind_gusts")):
        return None
    quantity, bearing = SWELL_DIRECTION if swell else q.DIRECTION, 45 * POINTS.index(token.kind)
    scopes = [meant.wide for meant in context.interpretations(token)]
    angles = [angle for scope in scopes for angle in values_of(scope, quantity)]
    if not angles or any(abs((angle - bearing + 180) % 360 - 180) <= 60 for angle in angles):
        return None
    return Objection(
        f"the data has another {quantity.name}", scopes[:1], Question(q.WAVES if swell else q.WIND)
    )


def wind_on_the_way(token: Mention, context: Context) -> Objection | None:
    """Judges "a head wind" and "a tail wind". On some part of the way it must be one."""
    clause, ways = context.clause, context.data.ways
    if clause.has("not", "no", "absent") or (clause.has("head-wind") and clause.has("tail-wind")):
        return None
    sign = 1 if token.kind == "head-wind" else -1
    winds = [mean_head_wind([stop]) or 0 for way in ways for stop in way.report.stops]
    if not ways or any(sign * wind >= 0 for wind in winds):
        return None
    return Objection(
        f"the wind is {'behind' if sign > 0 else 'against'} them all the way", ways[:1]
    )
