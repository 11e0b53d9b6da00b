"""Whether "at 6.30" is am or pm, by the times around it. If nothing tells, it is both."""

import re
from datetime import UTC, datetime, timedelta

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.period.halves import LONGEST, in_half, morning_too
from weather_agent.period.hours import read_hours
from weather_agent.period.lists import split_exclusion
from weather_agent.period.phrases import cuts
from weather_agent.period.resolve import period_or_none
from weather_agent.period.span import Reference
from weather_agent.period.spelling import respell

SOME_DAY = datetime(2000, 1, 1, 12, tzinfo=UTC)  # any will do, to tell what kind of time a text is
NEAR = 2 * HOUR  # to the hours that were being talked about


def has_clock_time(text: str) -> bool:
    """Whether it names an hour by the clock, as "Monday at 6" does and "Monday night" does not."""
    return bool(re.search(r"(?i)\d ?[ap]m\b|\d:\d|\b(?:at|half) \d", text))


def bare_hour(text: str) -> float | None:
    """The 6.5 of "tomorrow at 6.30" or "6.30 to 9". None unless am or pm is left open."""
    words = respell(split_exclusion(text)[0])
    readings = next(filter(None, map(read_hours, [words, *(time for _, time in cuts(words))])), [])
    if len(readings) != 2 or abs(readings[0].start - readings[1].start) != 12:
        return None
    hour = min(hours.start for hours in readings)
    # "Monday 5" and "5 May" are dates.
    in_the_morning = period_or_none(in_half(text, "am"), SOME_DAY)
    return hour if in_the_morning and in_the_morning.start.hour == int(hour) else None


def in_other_half(text: str, half: str) -> str:
    """The "at 8pm" of "at 8am" or "at 8". It is empty unless the text is one such clock time."""
    bare = re.sub(r"(?i)\b(?:at )?(\d\d?(?:[:.]\d\d)?) ?[ap]m\b", r"at \1", text)
    bare = re.sub(r" in the (?:morning|evening)$", "", bare)
    return in_half(bare, half) if bare_hour(bare) else ""


def setting_out(text: str, following: list[str]) -> str:
    """In "out at 8 and home at 5:30", the first is in the morning, even if that has gone by."""
    first, back = bare_hour(text), read_hours(respell(following[0])) if following else []
    is_round_trip = first and back and 7 <= first < 12 <= back[0].start < first + 12
    return in_half(text, "am") if is_round_trip else text


def near(earlier: str, text: str, now: datetime) -> str:
    """After "tomorrow morning", "at 6.30" is in the morning. After "tonight", "at 8" is not."""
    period = period_or_none(earlier, now) if earlier not in ("", "now") else None
    if not period or period.end - period.start >= DAY or not (hour := bare_hour(text)):
        return text
    since = period.start - NEAR if period.end <= now else max(period.start - NEAR, now)
    # Where both fit, the sooner is meant: after "tonight", 7:10 is not the next morning.
    for until in period.end + NEAR, min(period.end, period.start + DAY / 2):
        halves = {
            half
            for half, hours in (("am", hour), ("pm", hour + 12))
            for day in (period.start.date(), period.end.date())
            if since <= Reference(now).at(day, hours) < until
        }
        if len(halves) == 1:
            return in_half(text, halves.pop())
    return text


def with_halves(dates: list[str], now: datetime) -> list[str]:
    """Among other clock times the order tells, as in "out at 6, back at 11". Alone, it is both."""
    periods = {date: period for date in dates if (period := period_or_none(date, now))}
    starts = {
        date: each.start for date, each in periods.items() if each.end - each.start <= LONGEST
    }
    is_alone = len({start.time() for start in starts.values()}) == 1
    settled = []
    for index, date in enumerate(dates):
        if not (
            date in starts
            and morning_too(date, periods[date], now, lambda text: period_or_none(text, now))
        ):
            settled.append(date)
        elif is_alone:
            settled += [in_half(date, "am"), in_half(date, "pm")]
        else:
            following = (starts[other] for other in dates[index + 1 :] if other in starts)
            comes_first = any(timedelta() < starts[date] - start < DAY / 2 for start in following)
            settled.append(in_half(date, "am" if comes_first else "pm"))
    return settled
