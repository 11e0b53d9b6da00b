"""Periods that repeat and have gaps."""

import calendar
from datetime import UTC, datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from weather_agent.errors import NoCommuteError, PeriodError
from weather_agent.period import Period, resolve_period
from weather_agent.period.commute import read_commute
from weather_agent.period.finder import find_times
from weather_agent.period.lists import split_exclusion

NOW = datetime(2026, 12, 25, 14, 20, tzinfo=ZoneInfo("Europe/London"))  # a Friday
COMMUTE = read_commute("8 and 17:00")
DAY, HALF_HOUR = timedelta(days=1), timedelta(minutes=30)


def shown(text, now=NOW, **options):
    """Each span as its day of the month, its first hour and its length in real hours."""
    spans = resolve_period(text, now, commute=COMMUTE, **options).spans
    lengths = ((span.end.timestamp() - span.start.timestamp()) / 3600 for span in spans)
    return " ".join(f"{s.start:%d@%H}+{n:g}" for s, n in zip(spans, lengths, strict=True))


HABITS = {
    "weekday mornings": "28@06+6 29@06+6 30@06+6 31@06+6 01@06+6",
    "nights": "25@18+14 26@18+14 27@18+14 28@18+14 29@18+14 30@18+14 31@18+14",
    "Saturdays": "26@00+24",
    "at weekends": "26@00+48",
    "weekend mornings": "26@06+6 27@06+6",
    "between 7 and 9 on weekdays": "28@07+2 29@07+2 30@07+2 31@07+2 01@07+2",
    "Mondays and Wednesdays at 8": "28@08+1 30@08+1",
    "Mondays at 8, 12 and 5": "28@08+1 28@12+1 28@17+1",
    "Mon-Wed mornings": "28@06+6 29@06+6 30@06+6",
    "school days": "25@14+10 28@00+96",
    "Friday afternoons": "25@14+4",
    "Friday mornings": "01@06+6",
    "Monday mornings and Friday evenings": "25@18+4 28@06+6",
    "every day except Sunday": "25@14+34 28@00+96",
    "nights except Sunday to Thursday": "25@18+14 26@18+14",
    "Sundays from 10pm to 6am": "27@22+8",
    "my commute except Monday to Wednesday": "25@17+1 31@08+1 31@17+1 01@08+1",
    "the morning commute": "28@08+1 29@08+1 30@08+1 31@08+1 01@08+1",
}
DATED = {
    "tomorrow": "26@00+24",
    "this week but not Saturday": "25@00+24 27@00+24",
    "next week but not Thursday": "28@00+72 01@00+72",
    "next week, not Monday or Friday": "29@00+72 02@00+48",
    "next 7 days except Sunday": "25@14+34 28@00+120",
    "next 14 days except weekends": "25@14+10 28@00+120 04@00+120",
    "next week apart from New Year's Eve": "28@00+72 01@00+72",
    "tomorrow except the morning": "26@00+6 26@12+12",
    "Tuesday and Thursday": "29@00+24 31@00+24",
    "Tuesday and Thursday at 8 and 5": "29@08+1 29@17+1 31@08+1 31@17+1",
    "tomorrow morning and Tuesday evening": "26@06+6 29@18+4",
    "Monday at 8 or 11": "28@08+1 28@11+1",
    "Jan 3, 5 and 7": "03@00+24 05@00+24 07@00+24",
    "every evening next week": "28@18+4 29@18+4 30@18+4 31@18+4 01@18+4 02@18+4 03@18+4",
    "nights this week": "25@18+14 26@18+14 27@18+14",
    "evenings until Sunday": "25@18+4 26@18+4 27@18+4",
    "every day at 8 until December 27": "26@08+1 27@08+1",
    "mornings until December 27": "26@06+6 27@06+6",
    "9 to 5 Monday to Tuesday": "28@09+8 29@09+8",
    "mornings 4 to 5 January": "04@06+6 05@06+6",
    "January 4 to 5 at 8 and 5": "04@08+1 04@17+1 05@08+1 05@17+1",
    "nights in the next 30 hours": "25@18+14 26@18+2.33333",
    "Monday to Wednesday 9 to 5": "28@09+8 29@09+8 30@09+8",
    "this weekend in the morning": "26@06+6 27@06+6",
    "Saturdays in January": "02@00+24 09@00+24 16@00+24 23@00+24 30@00+24",
    "the next three nights": "25@18+14 26@18+14 27@18+14",
    "the next 2 weekends": "26@00+48 02@00+48",
    "this weekends": "26@00+48",
    "Tuesday's commute": "29@08+1 29@17+1",
}


@pytest.mark.parametrize(("text", "spans"), (HABITS | DATED).items())
def test_a_phrase_is_found_whole_and_read(text, spans):
    assert [time.words for time in find_times(f"Is it wet {text} in York?")] == [text]
    assert shown(text) == spans
    assert resolve_period(text, NOW, commute=COMMUTE).is_habit == (text in HABITS)


def test_a_listed_day_shares_its_month():
    assert resolve_period("the 3rd and 5th of February", NOW).start.month == 2


def test_a_night_that_is_under_way_belongs_to_the_day_before():
    monday = NOW.replace(day=28, hour=2)
    assert shown("Sunday nights", monday) == "28@02+6"
    assert shown("nights except Sunday", monday).startswith("28@18+14")


def test_a_habit_reaches_any_horizon():
    period = resolve_period("Saturdays", NOW, habit_days=16)
    assert [span.start.day for span in period.spans] == [26, 2, 9]
    assert period.between(NOW, NOW + HALF_HOUR) == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("tomorrow except Saturday", "leaves no time"),
        ("weekends but not Saturday or Sunday", "leaves no time"),
        ("Mondays this week", "leaves no time"),
        ("except Sunday", "cannot read"),
        ("next week except", "cannot read"),
        ("next week except when I am away", "cannot read"),
        ("every other day", "cannot read"),
        ("every 2 days", "cannot read"),
        ("tomorrow at 8 and Monday at 9 and 11", "cannot read"),
        ("weekdays before sunset", "sunrise and sunset"),
        ("mornings from 2020 to 2025", "more than a year"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(PeriodError, match=message):
        resolve_period(text, NOW)


def test_a_commute_needs_its_times():
    with pytest.raises(NoCommuteError):
        resolve_period("my commute", NOW)


# Each of these clocks changes within a week of its date. Santiago's skips or repeats midnight.
CHANGES = [
    *(("Europe/London", "2026-03-23"), ("Europe/London", "2026-10-19")),
    *(("America/Santiago", "2026-03-30"), ("America/Santiago", "2026-08-31")),
    *(("Australia/Lord_Howe", "2026-03-30"), ("Asia/Kolkata", "2026-12-28")),
]
HOURS = {"": (0, 24), "mornings": (6, 12), "nights": (18, 32), "from 22:00 to 05:00": (22, 29)}


@pytest.mark.parametrize("seed", range(120))
def test_a_routine_agrees_with_a_look_at_the_clock_every_half_hour(seed):
    random = Random(seed)
    name, monday = random.choice(CHANGES)
    zone = ZoneInfo(name)
    start = datetime.fromisoformat(monday).replace(tzinfo=UTC)
    now = (start + timedelta(minutes=random.randrange(8 * 24 * 60))).astimezone(zone)
    *weekdays, other = random.sample(range(7), random.randint(3, 5))
    words, (opens, closes) = random.choice(list(HOURS.items()))
    ruled_out = random.choice([None, other, weekdays[0]])
    is_habit, habit_days = random.random() < 0.5, random.choice([7, 16])
    text = " and ".join(f"{calendar.day_name[day]}s" for day in weekdays) + f" {words}"
    text += "" if is_habit else " in the next 10 days"
    text += "" if ruled_out is None else f" except {calendar.day_name[ruled_out]}"

    def is_meant(moment):
        wall, wall_now = moment.astimezone(zone).replace(tzinfo=None), now.replace(tzinfo=None)
        day = (wall - timedelta(hours=opens)).replace(hour=0, minute=0)
        end = day + timedelta(hours=closes)
        if wall >= end or day.weekday() not in weekdays or day.weekday() == ruled_out:
            return False
        begun = moment.timestamp() >= now.replace(minute=0).timestamp()
        if not is_habit:
            return begun and (day.date() - now.date()).days <= 10
        return begun and wall_now < end <= wall_now + habit_days * DAY

    period = resolve_period(text, now, habit_days=habit_days)
    moments = [start + step * HALF_HOUR for step in range(-48, 27 * 48)]
    assert list(filter(period.holds, moments)) == list(filter(is_meant, moments)), text
    assert period.is_habit == is_habit


@pytest.mark.parametrize("seed", range(40))
def test_joining_and_subtracting_agree_with_sets_of_hours(seed):
    random, zone = Random(seed), ZoneInfo("Europe/London")
    first = datetime(2026, 10, 24, 18, tzinfo=UTC)  # the hour from 01:00 will come twice
    moments = [(first + timedelta(hours=n)).astimezone(zone) for n in range(16)]

    def some():
        ends = [sorted(random.sample(range(16), 2)) for _ in range(random.randint(1, 3))]
        period = Period.of(Period(moments[a], moments[b]) for a, b in ends)
        return period, {n for a, b in ends for n in range(a, b)}

    def hours(spans):
        return {n for n, moment in enumerate(moments) if any(s.holds(moment) for s in spans)}

    (one, ones), (other, others) = some(), some()
    assert hours(one.spans) == ones
    assert len(one.spans) == len([n for n in ones if n - 1 not in ones])
    assert hours(one.without(other)) == ones - others


@pytest.mark.parametrize(
    "joint",
    [
        ", ignoring",
        " not counting",
        ", not counting",
        " but not including",
        " aside from",
        ", skip",
    ],
)
def test_other_words_for_but_not(joint):
    (found,) = find_times(f"will it rain next week{joint} Thursday and Saturday?")
    assert shown(found.words) == shown("next week but not Thursday and Saturday")


def test_to_skip_a_task_rules_out_no_time():
    assert split_exclusion("can I skip tomorrow's watering")[1] == ""
