"""The hours that the last turn of a conversation asks about."""

from datetime import UTC, datetime

import pytest

from weather_agent.period import resolve_period
from weather_agent.reader import Topic, read
from weather_agent.reader.clock_times import has_clock_time
from weather_agent.reader.dates import without

NOW = datetime(2027, 3, 9, 7, 5, tzinfo=UTC)  # a Tuesday
TUESDAY = "Tue 09 00:00 to Wed 10 00:00"
TONIGHT = "Tue 09 18:00 to Wed 10 08:00"
SATURDAY = "Sat 13 00:00 to Sun 14 00:00"
SUNDAY = "Sun 14 00:00 to Mon 15 00:00"
BUT_FRIDAY = "Tue 09 00:00 to Fri 12 00:00, Sat 13 00:00 to Mon 15 00:00"


def dates_of(turns, now=NOW):
    topic = Topic()
    for turn in turns.split("|"):
        topic = read(turn, topic, now).topic
    return [leg.date for leg in topic.legs]


def hours_of(turns, now=NOW):
    spans = [span for date in dates_of(turns, now) for span in resolve_period(date, now).spans]
    return ", ".join(f"{span.start:%a %d %H:%M} to {span.end:%a %d %H:%M}" for span in spans)


@pytest.mark.parametrize(
    ("turns", "hours"),
    [
        ("we go to the Christmas market tonight, how cold will it be?", TONIGHT),
        ("Christmas party tonight, do I need a coat", TONIGHT),
        ("Easter egg hunt on Saturday, will it be dry", SATURDAY),
        ("rain tomorrow?|and Sunday for the thanksgiving", SUNDAY),
        ("will it be dry for the Easter parade", "Sun 28 00:00 to Mon 29 00:00"),
        ("rain for the Good Friday shopping?", "Fri 26 00:00 to Sat 27 00:00"),
    ],
)
def test_a_holiday_may_only_name_the_occasion(turns, hours):
    assert hours_of(turns) == hours


@pytest.mark.parametrize(
    ("turns", "hours"),
    [
        ("today I have a group from 10 to 13. How hot?", "Tue 09 10:00 to Tue 09 13:00"),
        (
            "I am outside from 10 to 21. How cold is the weekend?",
            "Sat 13 10:00 to Sat 13 21:00, Sun 14 10:00 to Sun 14 21:00",
        ),
        ("rain tonight?|around 21-22", "Tue 09 21:00 to Tue 09 22:00"),
        ("rain on Friday?|I'm booked 8 to 1", "Fri 12 08:00 to Fri 12 13:00"),
        ("any snow 7p to 7a?", "Tue 09 19:00 to Wed 10 07:00"),
        ("rain on Saturday?|not tomorrow, the 22", "Mon 22 00:00 to Tue 23 00:00"),
        ("rain in York on 24th?|and Leeds on 26", "Fri 26 00:00 to Sat 27 00:00"),
        ("rain today?|finish about 2", "Tue 09 14:00 to Tue 09 15:00"),
        ("rain on Friday?|from morning to like 4", "Fri 12 06:00 to Fri 12 16:00"),
        ("how was it last year at this time", "Mon 09 00:00 to Tue 10 00:00"),
        ("wind on Friday?|start 8, back at 13", "Fri 12 08:00 to Fri 12 13:00"),
        ("we fly Friday sunrise. Is it windy?", "Fri 12 04:00 to Fri 12 09:00"),
        ("Monday dinnertime, 12ish", "Mon 15 12:00 to Mon 15 13:00"),
        ("rain on Monday night at 12", "Tue 16 00:00 to Tue 16 01:00"),
        ("rain today evening between 5 and 8", "Tue 09 17:00 to Tue 09 20:00"),
        ("will it rain by lunch", "Tue 09 07:00 to Tue 09 14:00"),
        ("rain at brunch time tomorrow", "Wed 10 10:00 to Wed 10 12:00"),
        ("weather on 14.03. at 18:00", "Sun 14 18:00 to Sun 14 19:00"),
        ("rain 14.03. at 18:00", "Sun 14 18:00 to Sun 14 19:00"),
        ("rain tonight at 20h30", "Tue 09 20:30 to Tue 09 21:00"),
        ("a 2h30 run on Saturday, rain?", SATURDAY),
        ("rain the week after this", "Mon 15 00:00 to Mon 22 00:00"),
        ("rain the weekend after this one", "Sat 20 00:00 to Mon 22 00:00"),
        ("rain at the tail end of the week", "Thu 11 00:00 to Mon 15 00:00"),
        ("bonfire night, after dark, will it rain", "Fri 05 18:00 to Sat 06 08:00"),
        ("best time for a run on Saturday after dark", SATURDAY),
        ("rain in Paris on Friday|oops it's an overnight so saturday", SATURDAY),
        ("is there an overnight frost", TONIGHT),
        ("when is Friday sunrise, and is it cloudy?", "Fri 12 00:00 to Sat 13 00:00"),
    ],
)
def test_a_time_is_found_in_few_words(turns, hours):
    assert hours_of(turns) == hours


@pytest.mark.parametrize(
    "reply",
    [
        "can't do Friday",
        "Friday I cannot",
        "Friday is no good",
        "Friday doesn't work for me",
        "Friday is out",
        "I'm busy on Friday",
        "Friday is out as well",
        "skip friday",
        "ok, leave out Friday",
        "anything but Friday",
    ],
)
def test_a_day_that_the_user_cannot_make_is_ruled_out(reply):
    assert hours_of(f"which day is best this week?|{reply}") == BUT_FRIDAY


@pytest.mark.parametrize(
    ("turns", "date"),
    [
        ("what's good next week, cant do mon or wed", "next week except mon or wed"),
        ("rain on Saturday?|can't do Saturday", "every day except Saturday"),
        ("best day next week, anything but Monday", "next week, except Monday"),
        ("forecast for next weekend|skip saturday", "next weekend except saturday"),
        ("best day this week for a walk|skip weekends", "this week except weekends"),
        ("rain next week|weekdays only, I'm away at the weekend", "next week except weekends"),
        (
            "best day this week?|can't do Wednesday|or Friday come to think of it",
            "this week except Wednesday except Friday",
        ),
        ("rain this week?|not Wednesday|or Friday?", "Friday"),
        ("should I water the garden or skip today", "today"),
        ("I can't go tomorrow if it rains", "tomorrow"),
        ("rain today?|so Friday is no good?", "Friday"),
    ],
)
def test_what_is_left_once_a_day_is_ruled_out(turns, date):
    assert dates_of(turns) == [date]


@pytest.mark.parametrize(
    ("earlier", "unwanted", "date"),
    [
        ("Tuesday overnight", "Wednesday", "nights except Wednesday"),
        ("Friday", "Wednesday", "every day except Wednesday"),
        ("Friday", "the morning", "Friday except the morning"),
        ("next week", "Wednesday", "next week except Wednesday"),
    ],
)
def test_ruling_out_another_day_opens_the_choice(earlier, unwanted, date):
    assert without(earlier, [unwanted], NOW, inherited=True) == date


@pytest.mark.parametrize(
    ("turns", "hours"),
    [
        ("will it rain on Saturday? I need to decide by tomorrow", SATURDAY),
        ("party on Sunday, have to book the tent by Thursday, will it be dry", SUNDAY),
        ("rain on Saturday?|I have to decide today", SATURDAY),
        ("I need to know if it will rain by tomorrow", "Tue 09 07:00 to Thu 11 00:00"),
        ("do you know the temperature by 5pm", "Tue 09 17:00 to Tue 09 18:00"),
        ("weather tmrw|wait i mean today lol its after midnight", TUESDAY),
    ],
)
def test_a_deadline_or_the_present_time_is_not_asked_about(turns, hours):
    assert hours_of(turns) == hours


@pytest.mark.parametrize(
    ("turns", "hours"),
    [
        ("rain on Monday?|im there til thursday", "Mon 15 00:00 to Fri 19 00:00"),
        ("cold tonight?|like until 3 am", "Tue 09 18:00 to Wed 10 03:00"),
        ("cold this evening?|until 1am", "Tue 09 18:00 to Wed 10 01:00"),
        ("rain tonight|until morning", TONIGHT),
        ("rain tomorrow morning|until 2", "Wed 10 06:00 to Wed 10 14:00"),
        ("rain tomorrow from 2 to 4|until 6", "Wed 10 14:00 to Wed 10 18:00"),
        ("rain on Saturday|just the morning, I leave at noon", "Sat 13 06:00 to Sat 13 12:00"),
        ("rain at 8 tomorrow|pm, not am", "Wed 10 20:00 to Wed 10 21:00"),
        ("rain at 8pm tomorrow|no, am", "Wed 10 08:00 to Wed 10 09:00"),
        ("rain on Friday|and the morning after", "Sat 13 06:00 to Sat 13 12:00"),
        ("rain on Friday at midnight|and the morning after", "Sat 13 06:00 to Sat 13 12:00"),
        (
            "how often is there a white christmas|was there one in 2020",
            "Fri 25 00:00 to Sat 26 00:00",
        ),
        ("rain at 3pm?|until 6", "Tue 09 15:00 to Tue 09 18:00"),
        ("do I need a coat|im out till about 7", "Tue 09 07:00 to Tue 09 19:00"),
        (
            "cloud on the next two nights?|between 11 and 2",
            "Tue 09 23:00 to Wed 10 02:00, Wed 10 23:00 to Thu 11 02:00",
        ),
        (
            "weather from Friday for two days|early mornings how cold",
            "Fri 12 05:00 to Fri 12 09:00, Sat 13 05:00 to Sat 13 09:00",
        ),
        ("rain this week?|and at 5pm?", "Tue 09 17:00 to Tue 09 18:00"),
        ("rain on Friday?|what about one day after", SATURDAY),
        ("rain on Friday?|2 days later", SUNDAY),
        ("rain on Sunday?|a day earlier", SATURDAY),
        (
            "rain in Buffalo tonight and then Albany in the morning",
            f"{TONIGHT}, Wed 10 06:00 to Wed 10 12:00",
        ),
        (
            "rain in Leeds this afternoon and York in the morning",
            "Tue 09 12:00 to Tue 09 18:00, Wed 10 06:00 to Wed 10 12:00",
        ),
    ],
)
def test_a_time_joins_the_one_before(turns, hours):
    assert hours_of(turns) == hours


@pytest.mark.parametrize(
    ("turns", "hours"),
    [
        ("going to Tokyo for 5 days from Saturday, what to pack", "Sat 13 00:00 to Thu 18 00:00"),
        ("rain in Rome for a week from Monday", "Mon 15 00:00 to Mon 22 00:00"),
        ("rain 5 days from Saturday", "Thu 18 00:00 to Fri 19 00:00"),
        ("forecast for a week from Friday", "Fri 19 00:00 to Sat 20 00:00"),
        ("weather for 4 days from now", SATURDAY),
    ],
)
def test_a_stay_is_told_from_a_day_that_is_so_far_off(turns, hours):
    assert hours_of(turns) == hours


@pytest.mark.parametrize(
    ("question", "second"),
    [
        ("is the morning or the afternoon drier on Saturday", "Sat 13 12:00 to Sat 13 18:00"),
        ("will it rain in the morning or evening on Saturday", "Sat 13 18:00 to Sat 13 22:00"),
        ("is Saturday or Sunday drier in the morning", "Sun 14 06:00 to Sun 14 12:00"),
    ],
)
def test_each_side_of_a_choice_has_what_the_two_share(question, second):
    assert hours_of(question) == f"Sat 13 06:00 to Sat 13 12:00, {second}"


@pytest.mark.parametrize(
    ("turns", "date"),
    [
        ("how many days over 90", "next 7 days"),
        ("rain next week|how many days over 20", "next week"),
        ("how many days over 90 a year", ""),
        ("how many days will the rain last", ""),
    ],
)
def test_days_are_counted_over_several(turns, date):
    assert dates_of(turns) == [date]


def test_by_tonight_looks_past_the_night_that_is_ending():
    early = NOW.replace(hour=5, minute=30)
    assert hours_of("how much snow by tonight", early) == "Tue 09 05:00 to Wed 10 08:00"


def test_daytime_hours_that_are_over_for_today_fall_on_each_day():
    hours = hours_of("rain midweek|from about ten til three", NOW.replace(hour=15))
    assert hours.endswith("Wed 10 10:00 to Wed 10 15:00, Thu 11 10:00 to Thu 11 15:00")


def test_the_day_after_a_holiday_is_left_to_the_calendar_of_the_place():
    (date,) = dates_of("rain on midsummer eve?|and the day after")
    assert f"{resolve_period(date, NOW, country='SE').start:%d %B}" == "26 June"


def test_a_clock_time_is_told_from_a_part_of_the_day():
    assert all(map(has_clock_time, ["Monday at 6", "5pm", "17:30", "half 5"]))
    assert not any(map(has_clock_time, ["Monday night", "Sat 13 March"]))
