"""What the `date` of a lookup means. A date stays in words, to be read on the place's clock."""

import re
from datetime import datetime, time
from zoneinfo import ZoneInfo

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.period.lists import split_exclusion
from weather_agent.period.resolve import period_or_none
from weather_agent.period.span import FORECAST_DAYS
from weather_agent.weather.report import Report

WHOLE_FORECAST = f"next {FORECAST_DAYS} days"
LATELY, LONG_AGO = "since 14 days ago", "since 360 days ago"
AT_SUNRISE_OR_SUNSET = r"(?i)\b(?:at|around) (sunrise|sunset)\b"
SOME_DAYS = "for 7 days"  # implied by a count of days, it gives way to the days being talked about
SOON = 3 * HOUR
ONWARDS = ".."  # joins the ends of a range that stands for "from then on"


def without(date: str, ruled_out: list[str], now: datetime, *, inherited: bool = False) -> str:
    """A date less the times that are ruled out. With no date left, it is any day but those.

    So it is if one day is `inherited` from the turn before, and other days are ruled out.
    """
    if not ruled_out:
        return date
    unwanted = " and ".join(ruled_out)
    period, gone = period_or_none(date, now), period_or_none(unwanted, now)
    if date and period and gone:
        chooses = inherited and not spans_days(date, now) and gone.spans[0].end - gone.start >= DAY
        if chooses or not period.without(gone):
            date = "nights" if is_night(date, now) else ""
    return simplest(f"{date or 'every day'} except {unwanted}", now)


def simplest(text: str, now: datetime) -> str:
    """In "Sunday, not Saturday" nothing is really ruled out, so the date is just "Sunday"."""
    wanted, unwanted = split_exclusion(text)
    period = period_or_none(wanted, now) if unwanted else None
    is_idle = period and not period.is_habit and period == period_or_none(text, now)
    return wanted if is_idle else text


def nights_of(text: str, now: datetime) -> str:
    """The whole nights of some days. A gap at midnight would cut the night before it in two."""
    period, nights = period_or_none(text, now), f"nights {text}"
    return nights if period and period.gaps and period_or_none(nights, now) else text


def still_meaning(date: str, report: Report, now: datetime) -> str:
    """Words for the period of an earlier lookup: yesterday's "tomorrow" is not today's."""
    zone = ZoneInfo(report.place.timezone)
    if (
        date in ("", "now")
        or report.fetched_at.astimezone(zone).date() == now.astimezone(zone).date()
    ):
        return date
    if (period := period_or_none(date, now)) and period.is_habit:
        return date
    if report.gaps:  # no range of dates stands for it
        return ""
    if report.fetched_at < report.end <= now:  # it was about the future, and that has gone by
        return ""
    if report.start.time() == report.end.time() == time():
        first, last = report.start.date(), (report.end - DAY).date()
        return f"{first}/{last}" if first != last else str(first)
    return f"{report.start:%Y-%m-%dT%H:%M}/{report.end:%Y-%m-%dT%H:%M}"


def as_a_stay(days: list[str], now: datetime) -> list[str]:
    """Whoever goes on Friday and is back on Sunday is there on Saturday too."""
    stay = "from " + " to ".join(re.sub(r"(?i)^on ", "", day) for day in days)
    are_ends = len(days) == 2 and all(is_whole_day(day, now) for day in days)
    return [stay] if are_ends and period_or_none(stay, now) else days


def is_out_of_reach(text: str, now: datetime) -> bool:
    period = period_or_none(text, now)
    return bool(period and period.start >= now + FORECAST_DAYS * DAY)


def counterpart(text: str, now: datetime) -> str:
    """The present time of the same kind, to compare with: tonight for a night, today for a day."""
    period = period_or_none(text, now)
    if not period or period.end - period.start <= HOUR:
        return "now" if period else "today"
    if period.end - period.start > 3 * DAY and period.end <= now:
        return "this week"
    return "tonight" if is_night(text, now) else "today"


def is_night(text: str, now: datetime) -> bool:
    period = period_or_none(text, now) if text else None
    return bool(period and period.start.hour >= 18 and period.end.date() > period.start.date())


def whole_day(text: str, now: datetime) -> str:
    """The day that some hours fall on. An evening or a night is left as it is."""
    day = start_of(text, now)
    return day_words(text, day, now) if day and day.hour < 18 else text


def day_of(text: str, now: datetime) -> str:
    """The day that some hours fall on. Unlike `whole_day`, this widens an evening too."""
    day = start_of(text, now)
    return day_words(text, day, now) if day else text


def is_open_ended(text: str) -> bool:
    return ONWARDS in text


def is_soon(text: str, now: datetime) -> bool:
    """The present, or a short while from it. Never a clock time: our clock is not the place's."""
    period = period_or_none(text, now)
    relative = re.search(r"(?i)now|hour|\bhrs?\b|min", text)
    return bool(relative and period and period.start <= now < period.end <= now + SOON)


def is_an_hour(text: str, now: datetime) -> bool:
    period = period_or_none(text, now)
    return bool(period and period.end - period.start <= HOUR)


def includes_now(text: str, now: datetime) -> bool:
    period = period_or_none(text, now)
    return bool(period and period.holds(now))


def is_today(text: str, now: datetime) -> bool:
    day = start_of(text, now)
    return bool(day and day.date() == now.date())


def spans_days(text: str, now: datetime) -> bool:
    period = period_or_none(text, now)
    return bool(period and period.end - period.start > DAY + HOUR)


def overlap(first: str, second: str, now: datetime) -> bool:
    """Whether two times overlap. One that cannot be read is taken to overlap."""
    one, other = period_or_none(first, now), period_or_none(second, now)
    return not (one and other) or any(one.overlaps(each.start, each.end) for each in other.spans)


def same(first: str, second: str, now: datetime) -> bool:
    return period_or_none(first, now) == period_or_none(second, now)


def is_over(text: str, now: datetime) -> bool:
    period = period_or_none(text, now)
    return bool(period and period.end <= now)


def start_of(text: str, now: datetime) -> datetime | None:
    """When a day, or a part of one, starts. None for anything longer."""
    period = period_or_none(text, now) if text not in ("", "now") else None
    return period.start if period and period.end - period.start <= DAY + HOUR else None


def is_whole_day(text: str, now: datetime) -> bool:
    period = period_or_none(text, now)
    return bool(period and not period.gaps and period.end - period.start == DAY)


def day_words(text: str, day: datetime, now: datetime) -> str:
    """The part of `text` that names `day`: words are read on the place's clock, and ours is not."""
    words = text.split()
    counts = range(min(len(words), 5), 0, -1)
    for part in [*(words[:count] for count in counts), *(words[-count:] for count in counts)]:
        period = period_or_none(" ".join(part), now)
        if period and period.end - period.start == DAY and period.start.date() == day.date():
            return " ".join(part)
    return "today" if day.date() == now.date() else str(day.date())
