"""Times that count from another date: "the day after", "same time Monday", "later"."""

import re
from datetime import date, datetime

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.period.calendars import on_or_after, shifted
from weather_agent.period.holidays import HOLIDAY
from weather_agent.period.hours import is_hours_only, read_hours
from weather_agent.period.resolve import period_or_none
from weather_agent.period.span import FORECAST_DAYS, Period
from weather_agent.period.spelling import respell
from weather_agent.period.words import WEEKDAYS
from weather_agent.reader.dates import (
    ONWARDS,
    day_words,
    is_an_hour,
    is_whole_day,
    spans_days,
    start_of,
)

# Such a time, once it is respelt.
STEP = (
    r"next day|morning after"
    r"|(?:(?P<count>\d\d?) )?(?P<unit>day|night|week) (?P<way>after|before|later|early)"
)


def is_a_step(text: str) -> bool:
    """Whether it needs another date to count from, as "the morning after" does."""
    return bool(_step_in(text))


def is_a_shift(text: str) -> bool:
    """Whether it moves another date by so much, hours and all, as "a week later" does."""
    step = _step_in(text)
    return bool(step and step["count"])


def stepped(earlier: str, text: str, now: datetime) -> str:
    """The date of "the day after" or "a week later" from `earlier`. It is empty for others."""
    step = _step_in(text)
    period = period_or_none(earlier, now) if step and earlier not in ("", "now") else None
    if not step or not period or period.gaps:
        return ""
    days = int(step["count"] or 1) * (7 if step["unit"] == "week" else 1)
    days *= -1 if step["way"] in ("before", "early") else 1
    ends_its_day = "midnight" in earlier.lower() and is_an_hour(earlier, now)
    start = period.start - HOUR if ends_its_day else period.start
    first, last = (moment.date() + days * DAY for moment in (start, period.end - HOUR))
    if spans_days(earlier, now):
        return f"{first}/{last}" if step["count"] else ""
    day, named = str(first), day_words(earlier, start, now)
    if _is_a_holiday(named):
        day = f"{abs(days)} days {'after' if days > 0 else 'before'} {named}"
    if step["count"]:
        return at_hours_of(earlier, day, now)
    if "morning" in text.lower():
        return f"{day} morning"
    return f"{day} night" if re.search("(?i)(?<!mid)night", f"{earlier} {text}") else day


def _step_in(text: str) -> re.Match[str] | None:
    """Though "the day after next" is respelt as "2 day later", it counts from today."""
    text = re.sub(r"(?i)\b(?:next|following) (morning|night)$", r"\1 after", text)
    return None if re.search(r"(?i)next$|today", text) else re.fullmatch(STEP, respell(text))


def at_hours_of(earlier: str, day: str, now: datetime) -> str:
    """A new day at the hours of the last: "Monday", after "tomorrow at 6", is "Monday at 6"."""
    words = respell(earlier).replace("tonight", "night").split()
    cuts = [words[n:] for n in range(len(words))] + [words[:n] for n in range(len(words), 0, -1)]
    hours = next((" ".join(cut) for cut in cuts if read_hours(" ".join(cut))), "")
    joined = f"{day} {hours}"
    are_hours = hours not in ("", "later") and not hours.isdigit()  # not those of "2 days later"
    period = period_or_none(earlier, now)
    are_hours &= not spans_days(earlier, now) or bool(period and period.gaps)  # nor "March 20-24"
    fits = are_hours and is_whole_day(day, now) and period_or_none(joined, now)
    return joined if fits else day


def after(earlier: str, now: datetime, *, open_ended: bool) -> str:
    """As many days again, from the day after; or the rest of the forecast."""
    period = period_or_none(earlier or "today", now)
    if not period:
        return ""
    first = (period.end - HOUR).date() + DAY
    if open_ended:
        return f"{first}{ONWARDS}{max(first, now.date() + (FORECAST_DAYS - 2) * DAY)}"
    return f"{first}/{first + max(0, (period.end - period.start).days - 1) * DAY}"


def a_year_before(text: str, now: datetime) -> str:
    """The same days of last year. It is empty if the text cannot be read."""
    if not (period := period_or_none(text, now)):
        return ""
    return "/".join(
        str(shifted(end.date(), -1, "year")) for end in (period.start, period.end - HOUR)
    )


def in_turn(days: list[str], now: datetime) -> list[str]:
    """On a Sunday, the second of "Friday" and "Sunday" is a week off, and not today."""
    dates = list(days)
    for index, earlier in enumerate(days[:-1], 1):
        is_ahead = (start := start_of(earlier, now)) and start.date() > now.date()
        weekday, hours = _bare_weekday(days[index])
        if is_ahead and weekday == now.weekday():
            dates[index] = f"{now.date() + 7 * DAY} {hours}".strip()
    return dates


def seen_from(earlier: str, text: str, now: datetime) -> str:
    """A time as it is meant in talk of a date that is still to come."""
    before = period_or_none(earlier, now) if earlier not in ("", "now") else None
    if not before or before.start <= now or _is_a_holiday(earlier):
        return text
    weekday, hours = _bare_weekday(text)
    if weekday is not None:
        day = _weekday_near(before, weekday, now.date())
        return f"{day} {hours}".strip() if day else text
    words = respell(text)
    if words == "overnight" and before.end <= before.start.replace(hour=12, minute=0):
        return f"{before.start.date() - DAY} night"  # the one that leads up to that morning
    is_within_a_day = before.end.date() == before.start.date()
    if is_within_a_day and re.fullmatch(r"later(?: on)?|(?:for )?rest of day", words):
        since = before.end if words.startswith("later") else before.start
        return f"{day_words(earlier, before.start, now)} after {since:%H:%M}"
    return text


def _bare_weekday(text: str) -> tuple[int | None, str]:
    """The number and any hours of "on Friday at 5". "Friday next week" is not bare, so has none."""
    day, _, hours = respell(text).removeprefix("on ").partition(" ")
    is_bare = day in WEEKDAYS and (not hours or (is_hours_only(hours) and not hours.isdigit()))
    return (WEEKDAYS.index(day), hours) if is_bare else (None, "")


def _weekday_near(period: Period, weekday: int, today: date) -> date | None:
    """After "next week", "Friday" is in that week. It is None where the coming one is meant."""
    coming, first = on_or_after(today, weekday), period.start.date()
    if period.end - period.start > DAY + HOUR:
        day = on_or_after(first, weekday)
        is_meant = day < period.end.date()
    else:
        day = on_or_after(first - 3 * DAY, weekday)
        is_meant = first >= today + 7 * DAY
    if is_meant:
        return day if day > coming else None
    is_todays_name = coming == today < first - DAY  # today itself would be called "today"
    return today + 7 * DAY if is_todays_name else None


def _is_a_holiday(text: str) -> bool:
    """Its date depends on the country, which only the lookup knows."""
    return bool(re.search(rf"\b(?:{HOLIDAY}|holiday)\b", respell(text)))
