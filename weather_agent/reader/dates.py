"""From the times that a question names to the `date` of each lookup, in the user's own words."""

import re
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.period.clock import CLOCK, may_be_pm
from weather_agent.period.days import LENGTH
from weather_agent.period.hours import is_hours_only, read_hours
from weather_agent.period.lists import MOST_ITEMS, items_of, split_exclusion
from weather_agent.period.resolve import period_or_none
from weather_agent.period.routines import says_it_repeats
from weather_agent.period.span import FORECAST_DAYS, Period
from weather_agent.period.spelling import respell
from weather_agent.reader.clock_times import near, with_halves
from weather_agent.weather.report import Report

MAX_DATES = 5
WHOLE_FORECAST = f"next {FORECAST_DAYS} days"
LATELY, LONG_AGO = "since 14 days ago", "since 360 days ago"
SOON = 3 * HOUR
LONGEST_LEG = 12 * HOUR  # between two stops of one trip
ONWARDS = ".."  # joins the ends of a range that stands for "from then on"
NEIGHBOURS = {"next day": 1, "day after": 1, "day before": -1}


def dates_for(times: list[str], earlier: str, now: datetime, *, past: bool) -> list[str]:
    """One date if the times make one, else one each. `earlier` is the date being talked about."""
    times = list(dict.fromkeys(_simplest(text, now) for text in times))
    times = [text for text in times if not text.lower().startswith("since")] or times
    times = _with_end_joined(times, now)
    if len(times) > 2:  # "I leave at 8 and am back at 6: rain on Monday?"
        times.sort(key=is_hours_only)
    if len(times) > MAX_DATES or (len(times) > 1 and _make_one(times, now)):
        pieces = [" ".join(times)]
    else:
        pieces = [piece for text in _without_asides(times, now) for piece in _listed(text, now)]

    if len(pieces) > 1 and is_hours_only(pieces[0]) and not is_hours_only(pieces[-1]):
        earlier = pieces[-1]  # "at 8, and back at 5 on Monday"

    dates: list[str] = []
    for piece in pieces:
        if not dates and is_hours_only(piece):
            piece = near(earlier, piece, now)
        words = respell(piece)
        needs_a_day = words in NEIGHBOURS or read_hours(words)
        day = _day_of(dates[-1] if dates else earlier, now) if needs_a_day else None
        if day and (step := NEIGHBOURS.get(words)):
            piece = (day + step * DAY).date().isoformat()
            if "night" in earlier.lower():
                piece += " night"
        elif day:  # "tomorrow, leaving at 7 or 11"
            if dates and _is_whole_day(dates[-1], now):
                dates.pop()
            that_day = f"{_day_words(pieces[0] if len(pieces) > 1 else earlier, day, now)} {piece}"
            # After "tonight", "the morning" is the one that follows it.
            early = day.hour >= 18 and (_day_of(that_day, now) or day).hour < 12
            gone = not past and day.date() == now.date() and is_over(that_day, now)
            piece = f"{(day + DAY).date()} {piece}" if early or gone else that_day
        dates.append(_in_the_past(piece, now) if past else piece)
    return with_halves(dates, now)


def _with_end_joined(times: list[str], now: datetime) -> list[str]:
    """In "starting at 6am, back by 1", the last two times are the ends of one stretch."""
    end = re.fullmatch(r"(?i)(?:by|till?|until) (.+)", times[-1]) if len(times) > 1 else None
    if not end or not is_hours_only(times[-1]):
        return times
    start = re.sub(r"(?i)\b(?:starting )?at\b", "from", times[-2])
    joined = f"{start} to {end[1]}"
    return [*times[:-2], joined] if start != times[-2] and period_or_none(joined, now) else times


def _make_one(times: list[str], now: datetime) -> bool:
    """Whether times that stand apart in a sentence are one: "on weekdays" and "at 8" are."""
    period = period_or_none(" ".join(times), now)
    return bool(period and (not period.gaps or any(map(says_it_repeats, times))))


def _listed(text: str, now: datetime) -> list[str]:
    """The items of a list that are told or compared one by one, as in "Tuesday or Thursday"."""
    items, whole = items_of(text), period_or_none(text, now)
    if not 1 < len(items) <= MOST_ITEMS or split_exclusion(text)[1]:
        return [text]
    periods = [period for item in items if (period := period_or_none(item, now))]
    if len(periods) < len(items):
        return [text]
    chooses = re.search(r"(?i)\b(?:or|vs|versus)\b", text)
    if whole and (says_it_repeats(text) or any(period.gaps for period in periods)):
        # In "mornings or evenings next week", the first item means less than it does alone.
        apart = Period.of(span for period in periods for span in period.spans)
        return items if chooses and apart.spans == whole.spans else [text]
    return items if chooses or not whole or whole.gaps else [text]


def without(date: str, ruled_out: list[str], now: datetime) -> str:
    """A date less the times that are ruled out. With no date, it is any day but those."""
    if not ruled_out:
        return date
    return _simplest(f"{date or 'every day'} except {' and '.join(ruled_out)}", now)


def _simplest(text: str, now: datetime) -> str:
    """In "Sunday, not Saturday" nothing is really ruled out, so the date is just "Sunday"."""
    wanted, unwanted = split_exclusion(text)
    period = period_or_none(wanted, now) if unwanted else None
    is_idle = period and not period.is_habit and period == period_or_none(text, now)
    return wanted if is_idle else text


def nights_of(text: str, now: datetime) -> str:
    """The whole nights of some days. A gap at midnight would cut the night before it in two."""
    period, nights = period_or_none(text, now), f"nights {text}"
    return nights if period and period.gaps and period_or_none(nights, now) else text


def chained(times: list[str], now: datetime) -> list[str]:
    """The date of each stop of a trip. A day that is named once holds for all the stops.

    In "Oslo 3-5 May, then Bergen to 8 May" the second stay starts on the 5th.
    """
    dates = list(times)
    for index in range(1, len(dates)):
        before = period_or_none(dates[index - 1], now)
        if before and re.match(r"(?i)(?:to|till?|until|through) ", dates[index]):
            dates[index] = f"{(before.end - DAY).date()} {dates[index]}"
        dates[index] = _beside_stop(dates[index], dates[index - 1], now, direction=1)
    for index in reversed(range(len(dates) - 1)):
        dates[index] = _beside_stop(dates[index], dates[index + 1], now, direction=-1)
    settled = with_halves(dates, now)
    return settled if len(settled) == len(dates) else dates


def on_shared_day(times: list[str], now: datetime) -> tuple[int, list[str]] | None:
    """Of "tomorrow", "at 9" and "at 11", the index of the day, and the hours led by that day."""
    days = [index for index, text in enumerate(times) if not is_hours_only(text)]
    if len(days) != 1 or not _is_whole_day(times[days[0]], now) or len(times) < 2:
        return None
    first, *others = (text for text in times if is_hours_only(text))
    return days[0], [f"{times[days[0]]} {first}", *others]


def _beside_stop(hours: str, stop: str, now: datetime, direction: int) -> str:
    """Give a time with no day that of another stop, which it follows (1) or comes before (-1).

    The trip's order settles am or pm, and whether midnight falls between the two.
    """
    moment = _day_of(stop, now)
    if not moment or is_hours_only(stop) or not is_hours_only(hours):
        return hours
    same_day = f"{_day_words(stop, moment, now)} {hours}"
    if _is_whole_day(stop, now):
        return same_day
    candidates = [same_day]
    if (clock := re.fullmatch(f"at ({CLOCK})", hours)) and may_be_pm(clock[1]):
        candidates += [f"{same_day}am", f"{same_day}pm"]
    candidates.append(f"{moment.date() + direction * DAY} {hours}")
    for text in candidates:
        start = _day_of(text, now)
        if start and timedelta() <= direction * (start - moment) < LONGEST_LEG:
            return text
    return same_day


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


def _without_asides(times: list[str], now: datetime) -> list[str]:
    """Beside a run of days, "the 5 day" forecast or the "evening" wind names no second time."""
    named = [t for t in times if not (is_hours_only(t) or re.fullmatch(LENGTH, respell(t)))]
    periods = [period_or_none(text, now) for text in named]
    return named if any(p and p.end - p.start >= 2 * DAY for p in periods) else times


def at_hours_of(earlier: str, date: str, now: datetime) -> str:
    """A new day at the hours of the last: "Monday", after "tomorrow at 6", is "Monday at 6"."""
    words = respell(earlier).replace("tonight", "night").split()
    cuts = [words[n:] for n in range(len(words))] + [words[:n] for n in range(len(words), 0, -1)]
    hours = next((" ".join(cut) for cut in cuts if read_hours(" ".join(cut))), "")
    joined = f"{date} {hours}"
    fits = (
        hours and not hours.isdigit() and _is_whole_day(date, now) and period_or_none(joined, now)
    )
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


def counterpart(text: str, now: datetime) -> str:
    """The present time of the same kind, to compare with: tonight for a night, today for a day."""
    period = period_or_none(text, now)
    if not period or period.end - period.start <= HOUR:
        return "now" if period else "today"
    if period.end - period.start > 3 * DAY and period.end <= now:
        return "this week"
    return (
        "tonight"
        if period.start.hour >= 18 and period.end.date() > period.start.date()
        else "today"
    )


def whole_day(text: str, now: datetime) -> str:
    """The day that some hours fall on. An evening or a night is left as it is."""
    day = _day_of(text, now)
    return _day_words(text, day, now) if day and day.hour < 18 else text


def day_of(text: str, now: datetime) -> str:
    """The day that some hours fall on. Unlike `whole_day`, this widens an evening too."""
    day = _day_of(text, now)
    return _day_words(text, day, now) if day else text


def is_open_ended(text: str) -> bool:
    return ONWARDS in text


def is_soon(text: str, now: datetime) -> bool:
    """The present, or a short while from it. Never a clock time: our clock is not the place's."""
    period = period_or_none(text, now)
    relative = re.search(r"(?i)now|hour|\bhrs?\b|min", text)
    return bool(relative and period and period.start <= now < period.end <= now + SOON)


def includes_now(text: str, now: datetime) -> bool:
    period = period_or_none(text, now)
    return bool(period and period.holds(now))


def is_today(text: str, now: datetime) -> bool:
    day = _day_of(text, now)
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


def _day_of(text: str, now: datetime) -> datetime | None:
    period = period_or_none(text, now) if text not in ("", "now") else None
    return period.start if period and period.end - period.start <= DAY + HOUR else None


def _is_whole_day(text: str, now: datetime) -> bool:
    period = period_or_none(text, now)
    return bool(period and not period.gaps and period.end - period.start == DAY)


def _day_words(text: str, day: datetime, now: datetime) -> str:
    """The part of `text` that names `day`: words are read on the place's clock, and ours is not."""
    words = text.split()
    counts = range(min(len(words), 5), 0, -1)
    for part in [*(words[:count] for count in counts), *(words[-count:] for count in counts)]:
        period = period_or_none(" ".join(part), now)
        if period and period.end - period.start == DAY and period.start.date() == day.date():
            return " ".join(part)
    return "today" if day.date() == now.date() else str(day.date())


def _in_the_past(text: str, now: datetime) -> str:
    """After "what was", Monday is this past Monday, and this month is the month so far."""
    period = period_or_none(text, now)
    if not period or period.end <= now or period.start.date() == period.end.date() == now.date():
        return text
    bare = re.sub(r"(?i)^(?:in|the) ", "", text)
    candidate = f"this past {bare}" if period.start > now else f"so far {bare}"
    if period.is_habit:
        wanted, unwanted = split_exclusion(text)
        candidate = without(f"{wanted} in the last 7 days", [unwanted] if unwanted else [], now)
    return candidate if bare.lower() != "today" and period_or_none(candidate, now) else text
