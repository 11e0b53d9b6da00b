"""Phrases that name whole days: "tomorrow", "next week", "the 9th of this month"."""

import re
from datetime import date
from math import ceil

from weather_agent.basics.clock import DAY
from weather_agent.errors import PeriodError
from weather_agent.period.calendars import (
    LENGTHS,
    calendar_unit,
    months,
    on_or_after,
    shifted,
    weekend,
)
from weather_agent.period.dates import DATES, STEPS, WHICH, YEAR, in_year
from weather_agent.period.holidays import HOLIDAY, days_off, holiday_in
from weather_agent.period.rules import Rules
from weather_agent.period.span import FORECAST_DAYS, Days, Reference
from weather_agent.period.words import MONTH, MONTHS, NUMBER, WEEKDAY, WEEKDAYS

DAYS: Rules[Days] = Rules()

NEAR_DAYS = {"yesterday": -1, "last day": -1, "past day": -1, "today": 0, "this day": 0, "day": 0}
NEAR_DAYS |= {"tomorrow": 1, "next day": 1, "day after": 1, "day before": -1, "overmorrow": 2}
LONG = "(?:long|(?:bank|public) holiday)"  # of a weekend
LENGTH = rf"({NUMBER}) (day|week|fortnight|month|year)"


def read_days(text: str, context: Reference) -> Days | None:
    if re.match(f"for {LENGTH} from |at \\d|in {LENGTH}$", text):  # a length, an hour, a distance
        return None
    text = re.sub(r"^(?:(?:on|in|for|of|at|all) )+| long$", "", text)
    return DATES.read(text, context) or DAYS.read(text, context)


def _with_days_gone(text: str, context: Reference) -> Days | None:
    """Read days as `read_days` does, except that "this week" keeps the days that have gone."""
    if match := re.fullmatch("(?:this )?(week|weekend|month|year)", text):
        return calendar_unit(context.today, match[1], country=context.country)
    return read_days(text, context)


def _week_in_view(context: Reference) -> Days:
    """The week that tomorrow is in, for nobody calls Sunday alone "this week"."""
    return calendar_unit(context.today + DAY, "week")


def _dates_of(days: Days | None) -> list[date]:
    count = (days.last - days.first).days + 1 if days else 0
    return [days.first + n * DAY for n in range(count)] if days and count <= 366 else []


@DAYS.rule(f"({'|'.join(NEAR_DAYS)})", "tomorrow")
def _near_day(context: Reference, name: str) -> Days:
    return Days.of(context.today + NEAR_DAYS[name] * DAY)


@DAYS.rule(rf"{WHICH}({HOLIDAY})(?: day)?{YEAR}", "Easter")
def _holiday(context: Reference, which: str | None, name: str, year: str | None) -> Days | None:
    def in_that_year(number: int) -> Days | None:
        words = holiday_in(name, number, context.country)
        return read_days(words, context) if words else None

    return in_year(context, which, year, in_that_year)


@DAYS.rule(f"{WHICH}({WEEKDAY})", "next Friday")
def _weekday(context: Reference, which: str | None, name: str) -> Days:
    """Next Friday is next week's. Last Friday is the latest, unless that was only just now."""
    today, weekday = context.today, WEEKDAYS.index(name)
    since = {
        "next": calendar_unit(today, "week", 1).first,
        "coming": today + DAY,
        "last": max(calendar_unit(today, "week", -1).first, today - 9 * DAY),
        "past": today - 7 * DAY,
    }
    return Days.of(on_or_after(since.get(which or "", context.since or today), weekday))


@DAYS.rule(f"({WEEKDAY}|week|weekend|month) (after next|before last)", "the weekend after next")
def _one_further(context: Reference, name: str, which: str) -> Days | None:
    days = read_days(f"{which.split()[1]} {name}", context)
    step = 1 if which == "after next" else -1
    if days and name == "month":
        return calendar_unit(days.first, name, step)
    return days and Days(days.first + step * 7 * DAY, days.last + step * 7 * DAY)


@DAYS.rule(rf"(\d) ({WEEKDAY}) (from now|ago)", "2 Fridays from now")
def _counted_weekdays(context: Reference, count: str, name: str, way: str) -> Days:
    weeks = -int(count) if way == "ago" else int(count) - 1
    since = context.today + (0 if way == "ago" else 1) * DAY
    return Days.of(on_or_after(since, WEEKDAYS.index(name)) + 7 * weeks * DAY)


@DAYS.rule(f"{WHICH}(?:all )?(week|weekend|work ?week|working week|month|year)", "next week")
def _this_or_next(context: Reference, which: str | None, unit: str) -> Days:
    """The past days of "this week" are left out: it is asked about what is still to come."""
    today = context.today
    step = STEPS[which or "this"]
    if which == "coming" and unit == "weekend" and today.weekday() not in weekend(context.country):
        step = 0
    if which == "past" and unit != "weekend":
        return Days(shifted(today, -1, unit if unit in ("month", "year") else "week"), today - DAY)
    days = calendar_unit(today, unit, step, context.country)
    if step == 0 and days.last < today:  # the working week, asked at the weekend
        return calendar_unit(today, unit, 1, context.country)
    if (step, unit) == (0, "week"):
        return Days(today, _week_in_view(context).last)
    return Days(max(days.first, today), days.last) if step == 0 else days


@DAYS.rule(f"(?:(last|past) )?{LENGTH}( ahead)?", "last 3 days")
def _run_of_days(context: Reference, past: str | None, count: str, unit: str, _: str) -> Days:
    """A "5-day" forecast counts today as its first day."""
    today = context.today
    if past:
        return Days(shifted(today, -float(count), unit), today - DAY)
    return Days(today, shifted(today, float(count), unit) - DAY)


@DAYS.rule("(?:this )?fortnight", "this fortnight")
def _this_fortnight(context: Reference) -> Days:
    return Days(context.today, calendar_unit(context.today, "week", 1).last)


@DAYS.rule("week (before|after|ending|starting)(?: on)?(?: (.+))?", "the week before Easter")
def _week_beside(context: Reference, side: str, text: str | None) -> Days | None:
    """The week before Easter is seven days, though a week before Easter is one."""
    days = _with_days_gone(text or "this week", context)
    if not days:
        return None
    offset = {"before": -7, "starting": 0, "after": 1, "ending": -6}[side]
    return Days.of((days.first if side in ("before", "starting") else days.last) + offset * DAY, 7)


@DAYS.rule(
    f"(?:{LENGTH}|(day|week|fortnight)) (ago|back|early|before|later|after|hence|time)",
    "3 days ago",
)
def _away_from_today(context: Reference, count: str | None, unit: str, bare: str, way: str) -> Days:
    sign = -1 if way in ("ago", "back", "early", "before") else 1
    return Days.of(shifted(context.today, sign * float(count or 1), unit or bare))


@DAYS.rule(f"(?:{LENGTH}|(day|week|fortnight)) (from|after|before|on) (.+)", "a week on Tuesday")
def _away_from_day(
    context: Reference, count: str | None, unit: str, bare: str, way: str, text: str
) -> Days | None:
    days = Days.of(context.today) if text == "now" else read_days(text, context)
    if not days or (way == "on" and (unit or bare) == "day"):
        return None
    start, sign = (days.first, -1) if way == "before" else (days.last, 1)
    return Days.of(shifted(start, sign * float(count or 1), unit or bare))


@DAYS.rule(f"(?:month of )?{WHICH}({MONTH}){YEAR}", "March 2020")
def _named_month(context: Reference, which: str | None, name: str, year: str | None) -> Days | None:
    month = MONTHS.index(name) + 1
    return in_year(context, which or "this", year, lambda n: months(n, month))


@DAYS.rule(r"(\d{4})_(0?[1-9]|1[0-2])", "2020-02")
def _iso_month(context: Reference, year: str, month: str) -> Days:
    return months(int(year), int(month))


@DAYS.rule(r"(?:year )?((?:19|20)\d\d)", "2019")
def _named_year(context: Reference, year: str) -> Days:
    return months(int(year), 1, 12)


@DAYS.rule(r"(\d\d?)th(?: day)?(?: (?:of |in )?(this|next|last)? ?month)?", "the 2nd")
def _day_of_month(context: Reference, day: str, which: str | None) -> Days | None:
    since = context.since or context.today
    days = calendar_unit(context.today, "month", STEPS[which]) if which else Days.of(since, 62)
    return next((Days.of(d) for d in _dates_of(days) if d.day == int(day)), None)


@DAYS.rule(rf"({WEEKDAY}) (\d\d?)(th)?", "Thursday the 28th")
def _weekday_and_number(
    context: Reference, name: str, day: str, ordinal: str | None
) -> Days | None:
    """The nearest Friday the 13th. "Friday 13" is one too, if that is within a month."""
    reach = 92 if ordinal else 31
    nearby = _dates_of(Days(context.today - 31 * DAY, context.today + reach * DAY))
    fits = [d for d in nearby if d.day == int(day) and WEEKDAYS[d.weekday()] == name]
    return Days.of(min(fits, key=lambda d: abs(d - context.today))) if fits else None


@DAYS.rule(f"([1-5]th|last) ({WEEKDAY}|weekend|week|day) (?:of|in) (.+)", "the last Monday of May")
@DAYS.rule(f"([1-5]th) ({WEEKDAY})", "the third Monday")
def _nth(context: Reference, nth: str, name: str, text: str = "this month") -> Days | None:
    days = _dates_of(_with_days_gone(text, context))
    count = {"week": 7, "weekend": 2}.get(name, 1)
    if name == "week":  # a week belongs where its Thursday is
        starts = [d - 3 * DAY for d in days if WEEKDAYS[d.weekday()] == "thursday"]
    else:
        weekday = WEEKDAYS[weekend(context.country)[0]] if name == "weekend" else name
        starts = [d for d in days if weekday in ("day", WEEKDAYS[d.weekday()])]
    chosen = starts[-1:] if nth == "last" else starts[int(nth[0]) - 1 :]
    return Days.of(chosen[0], count) if chosen else None


@DAYS.rule(r"(1th|last) ([1-9]\d?) (day|week) (?:of|in) (.+)", "the last three days of January")
def _first_or_last(context: Reference, side: str, count: str, unit: str, text: str) -> Days | None:
    days, size = _dates_of(_with_days_gone(text, context)), int(count) * LENGTHS[unit]
    return Days.of(days[-size if side == "last" else 0], size) if size <= len(days) else None


@DAYS.rule("(1th|2th|last|latter) half (?:of )?(.+)", "the second half of January")
def _half(context: Reference, which: str, text: str) -> Days | None:
    """An odd day in the middle belongs to both halves."""
    days = _dates_of(_with_days_gone(text, context))
    size = ceil(len(days) / 2)
    return Days.of(days[0 if which == "1th" else -size], size) if len(days) > 1 else None


@DAYS.rule("(early|mid|late|later|end|rest|so far) (?:on )?(?:of |in )?(.+)", "early next week")
def _part(context: Reference, part: str, text: str) -> Days | None:
    is_in_view = text in ("week", "this week") and part != "so far"
    whole = _week_in_view(context) if is_in_view else _with_days_gone(text, context)
    days, today = _dates_of(whole), context.today
    if len(days) < 2:
        return None
    size = ceil(len(days) / 3)
    middle = max(len(days) - size - 1, 0) // 2
    chosen = {
        "early": days[:size],
        "mid": days[middle : middle + size],
        "rest": [d for d in days if d >= today],
        "so far": [d for d in days if d <= today],
    }.get(part, days[-size - (len(days) == 7) :])
    if part in ("later", "end", "late"):
        chosen = [d for d in chosen if d >= today] or chosen
    return Days(chosen[0], chosen[-1]) if chosen else None


@DAYS.rule("(week|weekend) (?:of|commencing) (.+)", "the week of 13 January")
def _week_of(context: Reference, unit: str, text: str) -> Days | None:
    days = read_days(text, context)
    if not days or days.first != days.last:
        return None
    return calendar_unit(days.first, unit, country=context.country)


@DAYS.rule(f"(?:1th )?({WEEKDAY}|weekend) (before|after) (.+)", "the Monday after Christmas")
def _beside(context: Reference, name: str, side: str, text: str) -> Days | None:
    """The Monday before Christmas, or the weekend after Easter."""
    days = read_days(text, context)
    if not days:
        return None
    weekdays = weekend(context.country) if name == "weekend" else [WEEKDAYS.index(name)]
    since = days.first - (6 + len(weekdays)) * DAY if side == "before" else days.last + DAY
    return Days.of(on_or_after(since, weekdays[0]), len(weekdays))


@DAYS.rule("(yesterday|today|tomorrow) (.+)", "tomorrow the 26th")
def _said_twice(context: Reference, name: str, text: str) -> Days | None:
    days = _near_day(context, name)
    return days if days == read_days(text, context) and not text.isdigit() else None


@DAYS.rule(
    f"({WHICH}(?:{HOLIDAY}|4th of july|july 4th)(?: day)?)(?: {LONG})? (week|weekend){YEAR}",
    "Memorial Day weekend",
)
def _holiday_week(
    context: Reference, name: str, _: str, unit: str, year: str | None
) -> Days | None:
    """A holiday's weekend is the nearest one, and takes in a holiday that is next to it."""
    days = read_days(f"{name} {year or ''}".strip(), context)
    if not days or unit == "week":
        return days and calendar_unit(days.first, unit)
    day = days.first
    first, last = calendar_unit(day - 2 * DAY, unit, country=context.country)
    is_beside = day in (first - DAY, last + DAY)
    return Days(min(first, day), max(last, day)) if is_beside else Days(first, last)


@DAYS.rule(f"{WHICH}({LONG}) weekend", "the long weekend")
def _long_weekend(context: Reference, which: str | None, kind: str) -> Days | None:
    """A weekend with the holidays that touch it. The holiday weekend may be a week or two away."""
    usual = _this_or_next(context, which, "weekend")
    if not usual:
        return None
    for weeks in range(1 if which or kind == "long" else 3):
        days = calendar_unit(usual.last, "weekend", weeks, context.country)
        beside = (days.first - DAY, days.last + DAY)
        if off := [day for day in beside if day in days_off(day.year, context.country)]:
            first, last = min(days.first, *off), max(days.last, *off)
            return Days(first if last < context.today else max(first, context.today), last)
    return usual


@DAYS.rule("(?:(?:this|next|coming) )?(bank|public) holiday", "the bank holiday")
def _public_holiday(context: Reference, kind: str) -> Days | None:
    """The next within the forecast that most of the country keeps. Easter's two are one break."""
    country = context.country or ("GB" if kind == "bank" else "US")
    ahead = _dates_of(Days.of(context.today, FORECAST_DAYS))
    off = [day for day in ahead if days_off(day.year, country).get(day, 0) > 0.5]
    off = [day for day in off if day.weekday() not in weekend(country)]
    return Days(off[0], max(day for day in off if day <= off[0] + 3 * DAY)) if off else None


@DAYS.rule(f"(?:(?:this|next|coming|last) )?({WEEKDAY}) (.+)", "Tuesday next week")
def _weekday_within(context: Reference, name: str, text: str) -> Days | None:
    """Tuesday of next week; or Tuesday 5 May, which has to be a Tuesday."""
    if text in ("next", "last"):
        text = f"{text} week"
    if re.fullmatch(f"for {LENGTH}", text):  # "Monday for a week" starts on Monday
        return None
    days = _dates_of(_with_days_gone(re.sub("^(?:of|in) ", "", text), context))
    if days and re.fullmatch(r"\d+ week (?:from now|later|ago)", text):
        days = _dates_of(calendar_unit(days[0], "week"))
    fits = [d for d in days if WEEKDAYS[d.weekday()] == name]
    if len(days) == 1 and not fits:
        day = days[0]
        raise PeriodError(f"{day.day} {day:%B %Y} is a {day:%A}. Give the weekday or the date.")
    return Days.of(fits[0]) if len(fits) == 1 else None


@DAYS.rule(f"(.+?)(?: on|(?<=week) to)? ({WEEKDAY})", "next week on Tuesday")
def _within_weekday(context: Reference, text: str, name: str) -> Days | None:
    return _weekday_within(context, name, text) if text not in STEPS else None
