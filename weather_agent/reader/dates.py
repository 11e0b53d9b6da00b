"""What the `date` of a lookup means, and how a follow-up changes it. A date stays in words."""

import re
from datetime import datetime, time
from zoneinfo import ZoneInfo

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.period.calendars import shifted
from weather_agent.period.holidays import HOLIDAY
from weather_agent.period.hours import read_hours
from weather_agent.period.lists import split_exclusion
from weather_agent.period.resolve import period_or_none
from weather_agent.period.span import FORECAST_DAYS
from weather_agent.period.spelling import respell
from weather_agent.period.words import WEEKDAYS
from weather_agent.weather.report import Report

WHOLE_FORECAST = f"next {FORECAST_DAYS} days"
LATELY, LONG_AGO = "since 14 days ago", "since 360 days ago"
AT_SUNRISE_OR_SUNSET = r"(?i)\b(?:at|around) (sunrise|sunset)\b"
SOME_DAYS = "for 7 days"  # implied by a count of days, it gives way to the days being talked about
SOON = 3 * HOUR
ONWARDS = ".."  # joins the ends of a range that stands for "from then on"
# A time that counts from the date being talked about, once it is respelt.
STEP = (
    r"next day|morning after"
    r"|(?:(?P<count>\d\d?) )?(?P<unit>day|night|week) (?P<way>after|before|later|early)"
)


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


def at_hours_of(earlier: str, date: str, now: datetime) -> str:
    """A new day at the hours of the last: "Monday", after "tomorrow at 6", is "Monday at 6"."""
    words = respell(earlier).replace("tonight", "night").split()
    cuts = [words[n:] for n in range(len(words))] + [words[:n] for n in range(len(words), 0, -1)]
    hours = next((" ".join(cut) for cut in cuts if read_hours(" ".join(cut))), "")
    joined = f"{date} {hours}"
    are_hours = hours not in ("", "later") and not hours.isdigit()  # not those of "2 days later"
    fits = are_hours and is_whole_day(date, now) and period_or_none(joined, now)
    return joined if fits else date


def after(earlier: str, now: datetime, *, open_ended: bool) -> str:
    """As many days again, from the day after; or the rest of the forecast."""
    period = period_or_none(earlier or "today", now)
    if not period:
        return ""
    first = (period.end - HOUR).date() + DAY
    if open_ended:
        return f"{first}{ONWARDS}{max(first, now.date() + (FORECAST_DAYS - 2) * DAY)}"
    return f"{first}/{first + max(0, (period.end - period.start).days - 1) * DAY}"


def as_a_stay(days: list[str], now: datetime) -> list[str]:
    """Whoever goes on Friday and is back on Sunday is there on Saturday too."""
    stay = "from " + " to ".join(re.sub(r"(?i)^on ", "", day) for day in days)
    are_ends = len(days) == 2 and all(is_whole_day(day, now) for day in days)
    return [stay] if are_ends and period_or_none(stay, now) else days


def in_turn(days: list[str], now: datetime) -> list[str]:
    """On a Sunday, the second of "Friday" and "Sunday" is a week off, and not today."""
    today, dates = WEEKDAYS[now.weekday()], list(days)
    for index, earlier in enumerate(days[:-1], 1):
        is_ahead = (start := start_of(earlier, now)) and start.date() > now.date()
        if is_ahead and (named := re.fullmatch(f"(?:on )?{today}(.*)", respell(days[index]))):
            dates[index] = f"{now.date() + 7 * DAY}{named[1]}"
    return dates


def is_out_of_reach(text: str, now: datetime) -> bool:
    period = period_or_none(text, now)
    return bool(period and period.start >= now + FORECAST_DAYS * DAY)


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
    if re.search(rf"\b(?:{HOLIDAY}|holiday)\b", respell(named)):  # its date depends on the country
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


def counterpart(text: str, now: datetime) -> str:
    """The present time of the same kind, to compare with: tonight for a night, today for a day."""
    period = period_or_none(text, now)
    if not period or period.end - period.start <= HOUR:
        return "now" if period else "today"
    if period.end - period.start > 3 * DAY and period.end <= now:
        return "this week"
    return "tonight" if is_night(text, now) else "today"


def a_year_before(text: str, now: datetime) -> str:
    """The same days of last year. It is empty if the text cannot be read."""
    if not (period := period_or_none(text, now)):
        return ""
    return "/".join(
        str(shifted(end.date(), -1, "year")) for end in (period.start, period.end - HOUR)
    )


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
