"""From the times that a question names to the `date` of each lookup, in the user's own words."""

import re
from datetime import datetime, timedelta
from itertools import permutations

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.period.days import LENGTH
from weather_agent.period.finder import COUNT
from weather_agent.period.hours import is_hours_only, read_hours
from weather_agent.period.lists import MOST_ITEMS, items_of, split_exclusion
from weather_agent.period.resolve import period_or_none
from weather_agent.period.routines import says_it_repeats
from weather_agent.period.span import FORECAST_DAYS, Period
from weather_agent.period.spelling import respell
from weather_agent.reader.clock_times import has_clock_time, near, setting_out, with_halves
from weather_agent.reader.dates import (
    SOME_DAYS,
    day_of,
    day_words,
    is_an_hour,
    is_over,
    is_whole_day,
    simplest,
    spans_days,
    start_of,
    without,
)
from weather_agent.reader.looking_back import in_the_past
from weather_agent.reader.steps import in_turn, is_a_shift, stepped

MAX_DATES = 5
LONGEST_OUTING = 16 * HOUR
HOW_LONG = (
    rf"(?i)(?:an? )?(?P<length>{COUNT} (?:min(?:ute)?s?|h(?:ou)?rs?|days|nights))"
    r"(?: starting (?P<from>.+))?"
)
UNTIL = r"(?i)(?:till?|until|through) .+"
RUNS_ON = rf"(?i){COUNT} h(?:ou)?rs|(?:by|till?|until) .+"  # from the hour being talked about
UNTIL_MORNING = r"(?i)(?:till?|until|through)(?: to)? (?:the )?morning"
OVERNIGHT = r"(?i)(?:(?:in|during) the |(?:the )?over)night"
CHOOSES = r"(?i)\b(?:or|vs|versus)\b"
FROM_TO = r"(?i)\d\w* ?(?:to|till?|until|and|-) ?\d"
STARTS_AT = r"(?i)\b(?:starting )?at |(?<=, )(?=\d)|(?<![\d:])(?=[\d:]+ ?[ap]m$)"
A_PART_OF_THE_DAY = (
    r"(?i)(?:in |at )?(?:the )?((?:early |late )?(?:morning|afternoon|evening|night))s?"
)


def dates_for(
    times: list[str], earlier: str, now: datetime, *, past: bool, round_trip: bool
) -> list[str]:
    """One date if the times make one, else one each. `earlier` is the date being talked about.

    With no day named, each hour is the next of its kind, but those of a `round_trip` share a day.
    """
    if past and len(times) == 1 and re.fullmatch(OVERNIGHT, times[0]) and not is_over(earlier, now):
        return ["last night"]
    if times == [SOME_DAYS]:
        return [earlier if spans_days(earlier, now) else "next 7 days"]
    times = list(dict.fromkeys(simplest(_plain_length(text, now), now) for text in times))
    times = [text for text in times if not text.lower().startswith("since")] or times
    if len(times) == 1 and (counted := _counted_from(earlier, times[0], now)):
        return [counted]
    if len(times) == 2 and re.fullmatch(r"(?i)the \w+s", times[1]):  # "how cold are the nights?"
        within = _within(times[0], times[1], now)
        times = [within] if within else times
    times = [text for text in times if not is_a_shift(text)] or times
    times = _with_length_joined(_with_end_joined(times, now), now)
    if len(times) > 2:  # "I leave at 8 and am back at 6: rain on Monday?"
        times.sort(key=is_hours_only)
    pieces = _pieces(times, now) if past else in_turn(_pieces(times, now), now)
    pieces = _with_day_first(pieces, now)
    if len(pieces) > 1 and is_hours_only(pieces[0]) and not is_hours_only(pieces[-1]):
        # "At 8, and back at 5 on Monday"; "in the morning or the evening on Friday".
        earlier = pieces[-1] if has_clock_time(pieces[0]) else day_of(pieces[-1], now)

    if len(pieces) > 1 and all(map(is_hours_only, pieces)) and not (earlier or past or round_trip):
        return with_halves([setting_out(pieces[0], pieces[1:]), *pieces[1:]], now)
    if len(pieces) == 1 and _both_come_next(earlier, pieces[0], now) and not past:
        return with_halves([near(earlier, pieces[0], now)], now)
    if len(pieces) == 1 and (within := _within(earlier, pieces[0], now)):
        return [within]
    return _each_on_its_day(pieces, earlier, now, past=past)


def _pieces(times: list[str], now: datetime) -> list[str]:
    """Times that make one are joined, and those that are told one by one are cut apart."""
    whole = " ".join(times)
    choices = _listed(whole, now) if len(times) > 1 and re.search(CHOOSES, whole) else []
    if len(times) > MAX_DATES or (len(times) > 1 and _make_one(times, now)):
        return choices if choices and not spans_days(whole, now) else [whole]
    if len(choices) > 1 and all(each.endswith(f" {times[-1]}") for each in choices):
        return choices  # "is Saturday or Sunday drier in the morning?"
    return [piece for text in _without_asides(times, now) for piece in _listed(text, now)]


def _with_day_first(pieces: list[str], now: datetime) -> list[str]:
    """The day of "at 8am and 6pm tomorrow" is that of both hours."""
    if len(pieces) < 2 or not all(is_hours_only(t) and has_clock_time(t) for t in pieces[:-1]):
        return pieces
    day = day_of(pieces[-1], now)
    hours = pieces[-1].replace(day, "").strip()
    return [day, *pieces[:-1], hours] if day in pieces[-1] and is_hours_only(hours) else pieces


def _each_on_its_day(pieces: list[str], earlier: str, now: datetime, *, past: bool) -> list[str]:
    """Hours alone fall on the day before them in the list, or else on that of `earlier`."""
    dates: list[str] = []
    for piece in pieces:
        piece, length = _apart_from_its_length(piece)
        if not dates and is_hours_only(piece):
            piece = near(earlier, setting_out(piece, pieces[1:]), now)
        last = dates[-1] if dates else earlier
        if not is_hours_only(piece):
            piece = stepped(last, piece, now) or piece
        elif day := start_of(last, now):  # "tomorrow, leaving at 7 or 11"
            if dates and is_whole_day(dates[-1], now):
                dates.pop()
            that_day = f"{day_words(pieces[0] if len(pieces) > 1 else earlier, day, now)} {piece}"
            # After "tonight", "the morning" is the one that follows it.
            hours = period_or_none(that_day, now)
            early = day.hour >= 18 and hours and hours.end <= day.replace(hour=12)
            gone = not past and day.date() == now.date() and is_over(that_day, now)
            piece = f"{(day + DAY).date()} {piece}" if early or gone else that_day
        dates.append(in_the_past(piece, now) if past else piece + length)
    return with_halves(dates, now)


def _apart_from_its_length(text: str) -> tuple[str, str]:
    """The start and the length of "at 7 for 3 hours", which needs a day as "at 7" does."""
    start, joint, length = text.partition(" for ")
    return (start, joint + length) if is_hours_only(start) else (text, "")


def _both_come_next(earlier: str, piece: str, now: datetime) -> bool:
    """Two hours with no day are best left so: it may already be tomorrow on the place's clock."""
    if not (earlier and is_hours_only(earlier) and is_hours_only(piece)):
        return False
    days = [start_of(each, now) for each in (earlier, near(earlier, piece, now))]
    return all(day and day.date() == now.date() for day in days)


def _within(earlier: str, piece: str, now: datetime) -> str:
    """After a run of days, "the evenings" are those of these days. It is empty for other times."""
    days = period_or_none(earlier, now)
    if not days or not spans_days(earlier, now):
        return ""
    if part := re.fullmatch(A_PART_OF_THE_DAY, piece):
        dated = f"from {days.start.date()} to {(days.end - HOUR).date()}"
        joined = (f"{part[1]}s {words}" for words in (earlier, dated))
        return next((each for each in joined if _has_gaps(each, now)), "")
    if re.fullmatch(r"(?i)(?:on )?(?:the )?weekdays", piece):
        return without(earlier, ["weekends"], now)
    suits_today = not days.gaps and not _is_over_for_today(piece, now)
    may_mean_today = days.start <= now and (days.end <= now or suits_today)
    if may_mean_today or not is_hours_only(piece) or re.fullmatch(RUNS_ON, piece):
        return ""
    hours = period_or_none(text := f"{earlier} {piece}", now)
    fits = hours and all(days.overlaps(each.start, each.end) for each in hours.spans)
    return text if fits else ""


def _is_over_for_today(hours: str, now: datetime) -> bool:
    """Whether a range has ended in its likeliest sense, as "ten till three" has at 16:00."""
    readings = read_hours(respell(hours))
    return bool(readings and readings[0].end and readings[0].end <= now.hour)


def _has_gaps(text: str, now: datetime) -> bool:
    period = period_or_none(text, now)
    return bool(period and period.gaps)


def _plain_length(text: str, now: datetime) -> str:
    """Days run on, as in "Friday, 3 days". But "Friday for 2 hours" may be any of its hours."""
    text = re.sub(rf"(?i), (?={COUNT} days$)", " for ", text)
    day = re.sub(rf"(?i),? for (?:{COUNT}|an?) (?:min(?:ute)?s?|h(?:ou)?rs?)$", "", text)
    return day if day != text and is_whole_day(day, now) else text


def _counted_from(earlier: str, text: str, now: datetime) -> str:
    """The date of a length or an end, as in "by noon" after "at 8". It is empty for others."""
    if earlier in ("", "now"):
        return ""
    shift = re.fullmatch(r"([\d.]+ )?(minute|hour) later", respell(text))
    if shift and is_an_hour(earlier, now) and (start := start_of(earlier, now)):
        later = start + timedelta(**{f"{shift[2]}s": float(shift[1] or 1)})
        return f"{day_words(earlier, later, now)} at {later:%H:%M}"
    if re.fullmatch(RUNS_ON, text) and is_an_hour(earlier, now):
        first, *others = _with_length_joined(_with_end_joined([earlier, text], now), now)
        return "" if others else first
    return _until(earlier, text, now) if re.fullmatch(UNTIL, text) else ""


def _until(earlier: str, text: str, now: datetime) -> str:
    """After "Monday", "until Thursday" starts on Monday. It is empty if they make no stretch."""
    before = period_or_none(earlier, now)
    if not before or before.gaps or before.end <= now:
        return ""
    day = day_words(earlier, before.start, now)
    if is_hours_only(text):
        return _until_an_hour(earlier, before, text, now)
    period = period_or_none(joined := f"from {day} {text}", now)
    is_a_stay = period and DAY < period.end - period.start <= FORECAST_DAYS * DAY
    return joined if is_a_stay and now.date() < before.start.date() else ""


def _until_an_hour(earlier: str, before: Period, text: str, now: datetime) -> str:
    """After "this evening", "till 11pm" starts with the evening, and "until morning" is tonight."""
    if before.end - before.start > LONGEST_OUTING:
        return ""
    day = day_words(earlier, before.start, now)
    if re.fullmatch(UNTIL_MORNING, text) and before.start.hour >= 18:
        return f"{day} overnight"
    has_an_end = "to" in respell(earlier).split()
    candidates = [] if has_an_end else [f"{earlier} {text}"]
    if now < before.start:  # else its start is that of our clock, which may not be the place's
        candidates.append(f"{day} from {before.start:%H:%M} {text}")
    for joined in candidates:
        period = period_or_none(joined, now)
        if period and period.holds(before.start) and period.end - before.start <= LONGEST_OUTING:
            return joined
    return ""


def _with_end_joined(times: list[str], now: datetime) -> list[str]:
    """In "starting at 6am, back by 1", the last two times are the ends of one stretch."""
    end = re.fullmatch(r"(?i)(?:by|till?|until) (.+)", times[-1]) if len(times) > 1 else None
    if not end or not is_hours_only(times[-1]):
        return times
    start = re.sub(STARTS_AT, "from ", times[-2], count=1)
    joined = f"{start} to {end[1]}"
    return [*times[:-2], joined] if start != times[-2] and period_or_none(joined, now) else times


def _with_length_joined(times: list[str], now: datetime) -> list[str]:
    """In "I go on Tuesday, three days", the length runs from the other time."""
    for start, other in permutations(times) if len(times) == 2 else []:
        length = re.fullmatch(HOW_LONG, other)
        if not length or spans_days(start, now):
            continue
        if length["from"] or other.endswith(("days", "nights")) or not is_whole_day(start, now):
            joined = " ".join(filter(None, [start, length["from"], "for", length["length"]]))
            return [joined] if period_or_none(joined, now) else times
    return times


def _make_one(times: list[str], now: datetime) -> bool:
    """Whether times that stand apart in a sentence are one: "on weekdays" and "at 8" are."""
    period = period_or_none(" ".join(times), now)
    daily_hours = [text for text in times if is_hours_only(text) and re.search(FROM_TO, text)]
    has_days = len(times) == 2 and any(spans_days(text, now) for text in times)
    repeats = any(map(says_it_repeats, times)) or (daily_hours and has_days)
    return bool(period and (not period.gaps or repeats))


def _listed(text: str, now: datetime) -> list[str]:
    """The items of a list that are told or compared one by one, as in "Tuesday or Thursday"."""
    items, whole = items_of(text), period_or_none(text, now)
    if not 1 < len(items) <= MOST_ITEMS or split_exclusion(text)[1]:
        return [text]
    periods = [period for item in items if (period := period_or_none(item, now))]
    if len(periods) < len(items):
        return [text]
    chooses = re.search(CHOOSES, text)
    if whole and (says_it_repeats(text) or any(period.gaps for period in periods)):
        # In "mornings or evenings next week", the first item means less than it does alone.
        apart = Period.of(span for period in periods for span in period.spans)
        return items if chooses and apart.spans == whole.spans else [text]
    return items if chooses or not whole or whole.gaps else [text]


def _without_asides(times: list[str], now: datetime) -> list[str]:
    """Beside a run of days, "the 5 day" forecast names no second time, and hours are daily."""
    outing = rf"(?i)an? {COUNT} (?:hour|min)\w*"  # "a 3 hour hike", like "a one day picnic"
    times = [t for t in times if respell(t) != "1 day" and not re.fullmatch(outing, t)] or times
    named = [t for t in times if not (is_hours_only(t) or re.fullmatch(LENGTH, respell(t)))]
    periods = [period_or_none(text, now) for text in named]
    if not any(period and period.end - period.start >= 2 * DAY for period in periods):
        return times
    daily = (f"{named[0]} {hours}" for hours in times if is_hours_only(hours) and not named[1:])
    return [text for text in daily if _has_gaps(text, now)][:1] or named
