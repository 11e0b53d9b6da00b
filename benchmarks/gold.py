"""What each data set says should be looked up, and whether an answer did that.

Places and time spans are the data sets' own labels. A span becomes hours by our own
`resolve_period`, except in SGD, which gives dates; a span that it cannot read is not scored.
"""

import re
import unicodedata
from dataclasses import dataclass, field
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from weather_agent.errors import PeriodError
from weather_agent.period import resolve_period

HOME = "Leeds"
# At 10:30 UTC nearly every zone is on the same date. The first is the Friday that SGD is set on.
SGD_NOW, NOW = (datetime(*day, 10, 30, tzinfo=UTC) for day in ((2019, 3, 1), (2026, 6, 10)))
MEANS_HOME = re.compile(
    r"(?i)(?:out(?:side| there)?|t?here|local(?:ly)?|home(?: ?town)?|nearby|area|town|city|me"
    r"|(?:near|around) (?:me|here)|where i (?:am|live).*|(?:my|our|this|the|current) "
    r"(?:current |local )?(?:area|city|town|location|place|region|house|home|neighbou?rhood))"
)
THE_WEEK = r"(?i)(?:(?:\w+ )?the )?week"  # seven days, where "this week" ends on Sunday
PLACE_SLOTS = ("location", "place_name", "geographic_poi", "city", "state", "country")
TIME_SLOTS = ("date_time", "date", "timeofday", "time", "timeRange")


@dataclass(frozen=True)
class Gold:
    question: str
    scored: bool = True
    places: list[str] = field(default_factory=list)  # none means home
    times: list[str] = field(default_factory=list)


def golds(name, row):
    """One for each question of the row, which in SGD is a dialogue."""
    if name == "sgd":
        return list(_dialogue(row["turns"]))
    slots = row.get("slots", {})
    places = [span for slot in PLACE_SLOTS for span in slots.get(slot, [])]
    times = [span for slot in TIME_SLOTS for span in slots.get(slot, [])]
    return [Gold(row["text"], True, [p for p in places if not MEANS_HOME.fullmatch(p)], times)]


def _dialogue(turns):
    typed = ""
    for turn in turns:
        typed, call = turn["said"].get("city", typed), turn["call"]
        if call:
            unsaid = turn.get("date_defaulted") and call["date"] == str(SGD_NOW.date())
            days = [] if unsaid else [call["date"]]
            yield Gold(turn["user"], True, [typed, call["city"]], days)
        else:
            yield Gold(turn["user"], scored=False)


def verdict(name, gold, lookups):
    """`lookups` are those that gave a report: [{location, start, end, timezone}]."""
    if name == "off-topic":
        return "misread" if lookups else "declined"
    if not lookups:
        return "declined"
    if name == "other-languages":  # its times are not in English, so only the place is scored
        homes = [same_place(lookup["location"], []) for lookup in lookups]
        if any(homes):
            return "misread" if gold.places else "right"
        return "right" if gold.places else "misread"
    now = SGD_NOW if name == "sgd" else NOW
    times = [] if name == "snips" else gold.times  # random values: "in 4 seconds", "in 11 years"
    right = all(
        same_place(lookup["location"], gold.places)
        and (name == "snips" or _same_time(lookup, times, now))
        for lookup in lookups
    )
    return "right" if right else "misread"


def _letters(text):
    text = re.sub(r"\b(?:the|downtown|city(?! of))\b|'s", "", text.lower())
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text)))


def same_place(location, spans):
    """One of the spans or all of them together; a region after a comma may be added."""
    if not spans:
        return _letters(location.split(",")[0]) in ("", "home", HOME.lower())
    wanted = {_letters(span) for span in [*spans, "".join(spans)]}
    return bool(wanted & {_letters(location), _letters(location.split(",")[0])})


def _same_time(lookup, spans, now):
    """It covers what is left of the gold period, and strays onto no other day.

    With no time in the question, it starts today. So may a lookup for the whole of today.
    """
    now = now.astimezone(ZoneInfo(lookup["timezone"]))
    start, end = (datetime.fromisoformat(lookup[key]) for key in ("start", "end"))
    if not spans:
        return start.date() == now.date() or start <= now < end
    periods = _periods([" ".join(spans)], now) or _periods(spans, now)
    return not periods or any(_covers(start, end, period, now) for period in periods)


def _covers(start, end, gold, now):
    def midnight(moment):
        return datetime.combine(moment.date(), time(), moment.tzinfo)

    needed_from = max(gold.start, now) if gold.end > now else gold.start
    latest = midnight(gold.end - timedelta(seconds=1)) + timedelta(days=1)
    if gold.start <= now < gold.end:
        latest = max(latest, now + timedelta(days=1))
    return midnight(gold.start) <= start <= needed_from and gold.end <= end <= latest


def _periods(spans, now):
    periods = []
    for span in spans:
        untokenised = re.sub(r" ?([:/']) ?", r"\1", span.replace(" . ", "."))
        try:
            words = "7 days" if re.fullmatch(THE_WEEK, untokenised) else untokenised
            periods.append(resolve_period(words, now, day_first=False))
        except PeriodError:
            continue
    return periods
