from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from weather_agent.errors import PeriodError
from weather_agent.period import resolve_period
from weather_agent.period.holidays import HOLIDAYS
from weather_agent.period.words import WEEKDAYS, WORDS

LONDON, TORONTO = ZoneInfo("Europe/London"), ZoneInfo("America/Toronto")
NOW = datetime(2026, 12, 25, 14, 20, tzinfo=LONDON)  # a Friday
HOUR = timedelta(hours=1)

ZONES = "Asia/Tokyo Pacific/Auckland Pacific/Honolulu Asia/Kolkata Asia/Kathmandu Europe/London "
ZONES += "America/Toronto America/Santiago Australia/Lord_Howe America/St_Johns"
moments = st.builds(
    lambda seconds, zone: datetime.fromtimestamp(seconds, ZoneInfo(zone)),
    st.integers(1_600_000_000, 2_000_000_000),
    st.sampled_from(ZONES.split()),
)


def shown(text, now=NOW, **options):
    period = resolve_period(text, now, **options)
    return f"{period.start:%m-%d %H:%M} {period.end:%m-%d %H:%M}"


def hours(period):
    return (period.end.timestamp() - period.start.timestamp()) / 3600


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", "12-25 14:00 12-26 14:00"),
        ("now", "12-25 14:00 12-25 15:00"),
        ("tonight", "12-25 18:00 12-26 08:00"),
        ("after 9 P.M. tonight", "12-25 21:00 12-26 08:00"),
        ("tonight at 6", "12-25 18:00 12-25 19:00"),
        ("tonight at 2", "12-26 02:00 12-26 03:00"),
        ("last night", "12-24 18:00 12-25 08:00"),
        ("tomorrow morning", "12-26 06:00 12-26 12:00"),
        ("in the morning", "12-26 06:00 12-26 12:00"),
        ("two in the morning", "12-26 02:00 12-26 03:00"),
        ("during the day tomorrow", "12-26 06:00 12-26 18:00"),
        ("Saturday at 5pm", "12-26 17:00 12-26 18:00"),
        ("Sunday 11 pm", "12-27 23:00 12-28 00:00"),
        ("Monday at 8", "12-28 08:00 12-28 09:00"),
        ("Monday at 17:30", "12-28 17:30 12-28 18:00"),
        ("today at 8", "12-25 20:00 12-25 21:00"),
        ("quarter to five", "12-25 16:45 12-25 17:00"),
        ("tomorrow evening at 12", "12-27 00:00 12-27 01:00"),
        ("Sunday lunchtime at 11", "12-27 11:00 12-27 12:00"),
        ("in one and a half hours", "12-25 15:50 12-25 16:00"),
        ("since 3pm yesterday", "12-24 15:00 12-25 15:00"),
        ("tomorrow, 3pm onwards", "12-26 15:00 12-27 00:00"),
        ("all day Saturday", "12-26 00:00 12-27 00:00"),
        ("Saturday all day long", "12-26 00:00 12-27 00:00"),
        ("overnight Saturday into Sunday", "12-26 18:00 12-27 08:00"),
        ("Saturday night to Monday", "12-26 18:00 12-29 00:00"),
        ("the small hours of Sunday", "12-27 00:00 12-27 06:00"),
        ("from Monday onwards", "12-28 00:00 01-04 00:00"),
        ("from now on", "12-25 14:00 12-26 14:00"),
        ("the next 2-3 days", "12-25 14:00 12-29 00:00"),
        ("next 3 days", "12-25 14:00 12-29 00:00"),
        ("within 3 days", "12-25 14:00 12-29 00:00"),
        ("the next couple of days", "12-25 14:00 12-28 00:00"),
        ("over the next week", "12-25 14:00 01-02 00:00"),
        ("next 15 days", "12-25 14:00 01-10 00:00"),
        ("for the next month", "12-25 14:00 01-26 00:00"),
        ("the second half of January", "01-16 00:00 02-01 00:00"),
        ("the Monday after Christmas", "12-28 00:00 12-29 00:00"),
        ("the Friday before New Year", "12-25 00:00 12-26 00:00"),
        ("Monday just gone", "12-21 00:00 12-22 00:00"),
        ("a fortnight today", "01-08 00:00 01-09 00:00"),
        ("about a week from now", "01-01 00:00 01-02 00:00"),
        ("this month so far", "12-01 00:00 12-26 00:00"),
        ("at 1700", "12-25 17:00 12-25 18:00"),
        ("Sunday 11 to 15", "12-27 11:00 12-27 15:00"),
        ("9 to 11am", "12-26 09:00 12-26 11:00"),
        ("10pm to 6am tomorrow", "12-25 22:00 12-26 06:00"),
        ("until 5pm tomorrow", "12-25 14:00 12-26 17:00"),
        ("from now until 6am", "12-25 14:00 12-26 06:00"),
        ("tomorrow before noon", "12-26 00:00 12-26 12:00"),
        ("Friday evening to Sunday morning", "12-25 18:00 12-27 12:00"),
        ("this afternoon and evening", "12-25 12:00 12-25 22:00"),
        ("Thursday evening next week", "12-31 18:00 12-31 22:00"),
        ("the rest of today", "12-25 14:00 12-26 00:00"),
        ("5.10pm", "12-25 17:10 12-25 18:00"),
        ("in 1 hour 30 minutes", "12-25 15:50 12-25 16:00"),
        ("in 2-3 hours", "12-25 16:20 12-25 17:20"),
        ("next 4 hours", "12-25 14:20 12-25 18:20"),
        ("in a couple of hours", "12-25 16:20 12-25 17:00"),
        ("from 3pm for 90 minutes", "12-25 15:00 12-25 16:30"),
        ("from 6pm to Sunday 8pm", "12-25 18:00 12-27 20:00"),
        ("3-5 January in the morning", "01-03 00:00 01-05 12:00"),
        ("since 9am", "12-25 09:00 12-25 14:20"),
        ("from eleven until now", "12-25 11:00 12-25 14:20"),
        ("starting from 4pm", "12-25 16:00 12-26 00:00"),
        ("by the end of the day", "12-25 14:00 12-26 00:00"),
        ("Sunday morning to evening", "12-27 06:00 12-27 22:00"),
        ("1730 hours", "12-25 17:30 12-25 18:00"),
        ("six p m", "12-25 18:00 12-25 19:00"),
        ("2nite at 9", "12-25 21:00 12-25 22:00"),
        ("the following morning", "12-26 06:00 12-26 12:00"),
        ("the next three nights", "12-25 18:00 12-28 08:00"),
        ("the night before New Year's Eve", "12-30 18:00 12-31 08:00"),
        ("the next day and 2 hours", "12-25 14:20 12-26 16:20"),
        ("this time tomorrow", "12-26 14:00 12-26 15:00"),
        ("2026-12-26 afternoon", "12-26 12:00 12-26 18:00"),
        ("2026-12-26T10:00/2026-12-26T13:00", "12-26 10:00 12-26 13:00"),
        ("2026-12-26T10:00/2026-12-27", "12-26 10:00 12-28 00:00"),
        ("2026-12-26T10:00:00+09:00", "12-26 01:00 12-26 02:00"),
    ],
)
def test_hours(text, expected):
    assert shown(text) == expected


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("today", "2026-12-25"),
        ("Friday", "2026-12-25"),
        ("next Friday", "2027-01-01"),
        ("last Friday", "2026-12-18"),
        ("the day after tomorrow", "2026-12-27"),
        ("a week on Tuesday", "2027-01-05"),
        ("this weekend", "2026-12-26/2026-12-27"),
        ("Saturday and Sunday", "2026-12-26/2026-12-27"),
        ("next weekend", "2027-01-02/2027-01-03"),
        ("this week", "2026-12-25/2026-12-27"),
        ("next week", "2026-12-28/2027-01-03"),
        ("early next week", "2026-12-28/2026-12-30"),
        ("Mon-Wed next week", "2026-12-28/2026-12-30"),
        ("next 16 days", "2026-12-25/2027-01-09"),
        ("16-day", "2026-12-25/2027-01-09"),
        ("Monday in three weeks", "2027-01-11"),
        ("in 2 days on Sunday", "2026-12-27"),
        ("in 3-4 days", "2026-12-28/2026-12-29"),
        ("next week from Monday to Thursday", "2026-12-28/2026-12-31"),
        ("the week before Easter", "2027-03-21/2027-03-27"),
        ("a week before Easter", "2027-03-21"),
        ("the first week of January", "2027-01-04/2027-01-10"),
        ("the last three days of January", "2027-01-29/2027-01-31"),
        ("March '28", "2028-03-01/2028-03-31"),
        ("3/2028", "2028-03-01/2028-03-31"),
        ("May 4th twenty nineteen", "2019-05-04"),
        ("today last year", "2025-12-25"),
        ("5-day", "2026-12-25/2026-12-29"),
        ("four days starting Sunday", "2026-12-27/2026-12-30"),
        ("four days from Sunday", "2026-12-31"),
        ("9th of this month", "2026-12-09"),
        ("4 to 22 next month", "2027-01-04/2027-01-22"),
        ("2 days before", "2026-12-23"),
        ("a week ago today", "2026-12-18"),
        ("Monday for a fortnight", "2026-12-28/2027-01-10"),
        ("last Monday", "2026-12-21"),
        ("last Tuesday", "2026-12-22"),
        ("last Thursday", "2026-12-17"),
        ("this past Monday", "2026-12-21"),
        ("in three days' time", "2026-12-28"),
        ("Tuesday week", "2027-01-05"),
        ("tomorrow the 26th", "2026-12-26"),
        ("next month on the 3rd", "2027-01-03"),
        ("the weekend before New Year's Eve", "2026-12-26/2026-12-27"),
        ("the middle of next week", "2026-12-29/2026-12-31"),
        ("the 2nd", "2027-01-02"),
        ("Dec 20", "2026-12-20"),
        ("March 3rd", "2027-03-03"),
        ("last March 3rd", "2026-03-03"),
        ("29 February", "2028-02-29"),
        ("Dec 28 to Jan 3", "2026-12-28/2027-01-03"),
        ("Dec 28 to Jan 3, 2021", "2020-12-28/2021-01-03"),
        ("3-5 May", "2027-05-03/2027-05-05"),
        ("1/14-18", "2027-01-14/2027-01-18"),
        ("28-30 Dec", "2026-12-28/2026-12-30"),
        ("Dec 28-30, 2020", "2020-12-28/2020-12-30"),
        ("the twenty-first of June two thousand and nine", "2009-06-21"),
        ("13/01", "2027-01-13"),
        ("1 January 1940", "1940-01-01"),
        ("March 2020", "2020-03-01/2020-03-31"),
        ("2020-02", "2020-02-01/2020-02-29"),
        ("June to August", "2027-06-01/2027-08-31"),
        ("the last Monday of May", "2027-05-31"),
        ("Christmas Eve", "2026-12-24"),
        ("New Year’s Eve", "2026-12-31"),
        ("Easter", "2027-03-28"),
        ("Thanksgiving 2020", "2020-11-26"),
        ("Memorial Day weekend", "2027-05-29/2027-05-31"),
        ("2026-12-26/2026-12-28", "2026-12-26/2026-12-28"),
    ],
)
def test_days(text, days):
    first, _, last = days.partition("/")
    period = resolve_period(text, NOW)
    assert period.start == datetime.fromisoformat(first).replace(tzinfo=LONDON)
    assert period.end == datetime.fromisoformat(last or first).replace(tzinfo=LONDON) + 24 * HOUR


@pytest.mark.parametrize("pattern", HOLIDAYS)
def test_every_holiday_is_found(pattern):
    name = pattern.replace("(?:saint |st )?", "").replace("(?:saint|st)", "st")
    name = "mlk day" if "mlk" in name else name.split("|")[0].replace("?", "")
    assert hours(resolve_period(name, NOW.astimezone(UTC))) == 24


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("tomorrow or so I hope", "tomorrow morning"),
        ("tomorrow 5pm EST", "cannot read"),
        ("two nights", "cannot read"),
        ("Monday 13", "cannot read"),
        ("4-22", "cannot read"),
        ("2027-01-04 to 01-09", "cannot read"),
        ("3 Feb 28", "cannot read"),
        ("in 2 days on Monday", "is a Sunday"),
        ("February 30", "cannot read"),
        ("2026-13-01", "no such date"),
        ("in 9999 years", "no such date"),
        ("Monday 26 December", "is a Saturday"),
        ("2026-12-28/2026-12-26", "ends before"),
        ("1939-12-31", "1940"),
        ("03/04", "3 April or 4 March"),
        ("before dark", "sunset"),
        ("tomorrow " * 900, "cannot read"),
    ],
)
def test_refusals_say_what_to_do(text, message):
    with pytest.raises(PeriodError, match=message):
        resolve_period(text, NOW)


def test_numeric_dates_follow_the_locale():
    assert shown("03/04", day_first=True).startswith("04-03")
    assert shown("03/04", day_first=False).startswith("03-04")


def test_seasons_follow_the_hemisphere():
    assert shown("next summer") == "06-01 00:00 09-01 00:00"
    assert shown("summer", NOW.astimezone(ZoneInfo("Australia/Perth"))) == "12-01 00:00 03-01 00:00"
    with pytest.raises(PeriodError, match="name the months"):
        resolve_period("summer", NOW.astimezone(UTC))


def test_a_clock_with_no_zone_is_refused():
    with pytest.raises(PeriodError, match="time zone"):
        resolve_period("today", NOW.replace(tzinfo=None))


def test_tonight_in_the_small_hours_is_the_night_in_progress():
    now = NOW.replace(hour=2)
    assert shown("tonight", now) == "12-25 02:00 12-25 08:00"
    assert shown("tonight at 4", now) == "12-25 04:00 12-25 05:00"
    assert shown("tonight at 9", now) == "12-25 21:00 12-25 22:00"


@pytest.mark.parametrize(("day", "change"), [(date(2025, 3, 9), -1), (date(2025, 11, 2), 1)])
def test_a_change_of_the_clocks(day, change):
    eve = datetime(day.year, day.month, day.day - 1, 12, tzinfo=TORONTO)
    assert hours(resolve_period("tomorrow", eve)) == 24 + change
    assert hours(resolve_period("tonight", eve)) == 14 + change
    assert hours(resolve_period("next 24 hours", eve)) == 24
    assert resolve_period("tomorrow at 5pm", eve).start.hour == 17


def test_skipped_and_repeated_hours():
    spring = datetime(2025, 3, 8, 12, tzinfo=TORONTO)
    assert shown("tomorrow at 2am", spring) == "03-09 03:00 03-09 04:00"
    again = datetime(2025, 11, 2, 1, 30, fold=1, tzinfo=TORONTO)
    assert resolve_period("now", again).start.isoformat() == "2025-11-02T01:00:00-05:00"


@given(moments)
def test_days_tile_the_local_calendar(now):
    today, tomorrow = resolve_period("today", now), resolve_period("tomorrow", now)
    assert today.start.timestamp() <= now.timestamp() < today.end.timestamp()
    assert today.end.timestamp() == tomorrow.start.timestamp()
    assert (today.start.date(), today.start.tzinfo) == (now.date(), now.tzinfo)


@given(moments, st.integers(1, 380))
def test_counted_hours_are_real_hours(now, count):
    assert hours(resolve_period(f"next {count} hours", now)) == count
    assert hours(resolve_period("", now)) == 24
    period = resolve_period("now", now)
    assert period.start.timestamp() <= now.timestamp() < period.end.timestamp()


@given(moments, st.sampled_from(WEEKDAYS), st.integers(4, 23))
def test_a_weekday_and_hour_are_on_the_local_clock(now, weekday, hour):
    start = resolve_period(f"{weekday} at {hour:02}:00", now).start
    assert (WEEKDAYS[start.weekday()], start.hour, start.minute) == (weekday, hour, 0)
    assert 0 <= (start.date() - now.date()).days < 7


@given(moments, st.dates(date(1960, 1, 1), date(2100, 1, 1)))
def test_every_way_of_writing_a_date_agrees(now, day):
    texts = (day.isoformat(), f"{day:%d %B %Y}", f"{day:%a, %b %d, %Y}", f"{day:%d/%m/%Y}")
    assert {resolve_period(t, now, day_first=True).start.date() for t in texts} == {day}


words = st.sampled_from([*WORDS, *WORDS.values(), "5", "17:30", "3/4", "2020", "-", "and", "the"])


@given(moments, st.lists(words, min_size=1, max_size=6).map(" ".join) | st.text())
def test_any_text_gives_a_period_or_a_period_error(now, text):
    try:
        period = resolve_period(text, now)
    except PeriodError as error:
        assert str(error).endswith(".")
    else:
        assert hours(period) > 0


@given(st.lists(words, max_size=5), st.integers(0, 5))
def test_no_word_is_dropped(known, position):
    with pytest.raises(PeriodError):
        resolve_period(" ".join([*known[:position], "zebra", *known[position:]]), NOW)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("this week", "12-27 00:00 01-04 00:00"),
        ("later this week", "12-31 00:00 01-04 00:00"),
        ("so far this week", "12-21 00:00 12-28 00:00"),
    ],
)
def test_on_a_sunday_this_week_is_the_one_to_come(text, expected):
    assert shown(text, NOW + 48 * HOUR) == expected
