"""From the times that a question names to the `date` of each lookup, in the user's own words."""

import re
from datetime import datetime, time
from zoneinfo import ZoneInfo

from weather_agent.basics.clock import DAY
from weather_agent.errors import PeriodError
from weather_agent.period import Period, resolve_period
from weather_agent.period.days import LENGTH
from weather_agent.period.hours import read_hours
from weather_agent.period.spelling import respell
from weather_agent.weather.report import Report

MAX_DATES = 4
NEIGHBOURS = {"next day": 1, "day after": 1, "day before": -1}


def dates_for(times: list[str], earlier: str, now: datetime, *, past: bool) -> list[str]:
    """One date if the times make one, else one each. `earlier` is the date being talked about."""
    times = list(dict.fromkeys(times))
    times = [text for text in times if not text.lower().startswith("since")] or times
    if len(times) > MAX_DATES or (len(times) > 1 and _period(" ".join(times), now)):
        pieces = [" ".join(times)]
    else:
        pieces = [piece for text in _without_asides(times, now) for piece in _pieces(text, now)]

    dates: list[str] = []
    for piece in pieces:
        words = respell(piece)
        needs_a_day = words in NEIGHBOURS or read_hours(words)
        day = _day_of(dates[-1] if dates else earlier, now) if needs_a_day else None
        if day and (step := NEIGHBOURS.get(words)):
            piece = (day + step * DAY).date().isoformat()
        elif day:  # "tomorrow, leaving at 7 or 11"
            if dates and _is_whole_day(dates[-1], now):
                dates.pop()
            piece = f"{_day_words(pieces[0] if len(pieces) > 1 else earlier, day, now)} {piece}"
        dates.append(_in_the_past(piece, now) if past else piece)
    return dates


def chained(times: list[str], now: datetime) -> list[str]:
    """The legs of a trip: in "Oslo 3-5 May, then Bergen to 8 May" the second starts on the 5th."""
    dates: list[str] = []
    for text in times:
        before = _period(dates[-1], now) if dates else None
        if before and re.match(r"(?i)(?:to|till?|until|through) ", text):
            text = f"{(before.end - DAY).date()} {text}"
        dates.append(text)
    return dates


def still_meaning(date: str, report: Report, now: datetime) -> str:
    """Words for the period of an earlier lookup: yesterday's "tomorrow" is not today's."""
    zone = ZoneInfo(report.place.timezone)
    if (
        date in ("", "now")
        or report.fetched_at.astimezone(zone).date() == now.astimezone(zone).date()
    ):
        return date
    if report.fetched_at < report.end <= now:  # it was about the future, and that has gone by
        return ""
    if report.start.time() == report.end.time() == time():
        first, last = report.start.date(), (report.end - DAY).date()
        return f"{first}/{last}" if first != last else str(first)
    return f"{report.start:%Y-%m-%dT%H:%M}/{report.end:%Y-%m-%dT%H:%M}"


def _period(text: str, now: datetime) -> Period | None:
    try:
        return resolve_period(text, now, day_first=True)  # either order: the tool decides
    except PeriodError:
        return None


def _without_asides(times: list[str], now: datetime) -> list[str]:
    """Beside a run of days, "the 5 day" forecast or the "evening" wind names no second time."""
    named = [t for t in times if not (read_hours(respell(t)) or re.fullmatch(LENGTH, respell(t)))]
    periods = [_period(text, now) for text in named]
    return named if any(p and p.end - p.start >= 2 * DAY for p in periods) else times


def _pieces(text: str, now: datetime) -> list[str]:
    """Split "Saturday or Monday". What cannot be read stays whole, for the tool to refuse."""
    pieces = re.split(r"(?i),? (?:and|or) (?:on )?|, ", text)
    if re.search(r"\bat \d", pieces[0]):
        pieces = [f"at {piece}" if piece.isdigit() else piece for piece in pieces]
    splits = 1 < len(pieces) <= MAX_DATES and not _period(text, now)
    return pieces if splits and all(_period(piece, now) for piece in pieces) else [text]


def overlap(first: str, second: str, now: datetime) -> bool:
    """True also when either cannot be read."""
    one, other = _period(first, now), _period(second, now)
    return not (one and other) or (one.start < other.end and other.start < one.end)


def is_over(text: str, now: datetime) -> bool:
    period = _period(text, now)
    return bool(period and period.end <= now)


def _day_of(text: str, now: datetime) -> datetime | None:
    period = _period(text, now) if text not in ("", "now") else None
    return period.start if period and period.end - period.start <= DAY else None


def _is_whole_day(text: str, now: datetime) -> bool:
    period = _period(text, now)
    return bool(period and period.end - period.start == DAY)


def _day_words(text: str, day: datetime, now: datetime) -> str:
    """The part of `text` that names `day`: words are read on the place's clock, and ours is not."""
    words = text.split()
    for count in range(min(len(words), 5), 0, -1):
        period = _period(start := " ".join(words[:count]), now)
        if period and period.end - period.start == DAY and period.start.date() == day.date():
            return start
    return "today" if day.date() == now.date() else str(day.date())


def _in_the_past(text: str, now: datetime) -> str:
    """After "what was", Monday is this past Monday, and this month is the month so far."""
    period = _period(text, now)
    if not period or period.end <= now or period.start.date() == period.end.date() == now.date():
        return text
    bare = re.sub(r"(?i)^(?:in|the) ", "", text)
    candidate = f"this past {bare}" if period.start > now else f"so far {bare}"
    return candidate if bare.lower() != "today" and _period(candidate, now) else text
