"""What the finder takes from a sentence, and what it leaves there."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from weather_agent.period import resolve_period
from weather_agent.period.finder import find_times


def found(text):
    return [time.words for time in find_times(text)]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("could I start this afternoon", "this afternoon"),
        ("a dry couple of hours today", "today"),
        ("any dry 3 days next week", "next week"),
        ("taking 60 second graders out on Thursday", "Thursday"),
        ("wind tomorrow at 400 feet", "tomorrow"),
        ("wind tomorrow at 10 metres", "tomorrow"),
        ("is it tomorrow at 25", "tomorrow"),
        ("is it tomorrow from 10 to 15 degrees", "tomorrow"),
        ("will it go above zero today", "today"),
        ("I go to the march at nine", "at nine"),
        ("tomorrow in Ayr", "tomorrow"),
    ],
)
def test_only_what_can_be_read_is_taken(text, words):
    assert found(text) == [words]


@pytest.mark.parametrize(
    "text",
    [
        "Ayr or Oban",
        "what about at 400 feet",
        "wind at 1000 ft",
        "at 25",
        "first two days only",
        "from 10 to 15 degrees",
        "10 to 20 mph",
        "will it be between 15 and 20?",
        "is it around 21-22?",
        "snow on Route 66",
        "snow on the 101",
        "I live at 7A",
    ],
)
def test_these_hold_no_time(text):
    assert found(text) == []


@pytest.mark.parametrize(
    "words",
    [
        "30 February",
        "Monday 13",
        "tomorrow at 25:00",
        "tomorrow 5pm EST",
        "every 2 days",
        "an hour after lunch",
        "the first week",
    ],
)
def test_what_is_meant_as_a_time_stays_whole_to_be_refused(words):
    assert found(f"rain {words}?") == [words]


@pytest.mark.parametrize(
    ("text", "today", "country", "first", "last"),
    [
        ("the bank holiday weekend", "2027-05-26", "GB", "2027-05-29", "2027-05-31"),
        ("the bank holiday weekend", "2027-08-19", "GB", "2027-08-28", "2027-08-30"),
        ("the bank holiday", "2027-05-27", "GB", "2027-05-31", "2027-05-31"),
        ("the bank holiday", "2027-08-19", "GB", "2027-08-30", "2027-08-30"),
        ("the bank holiday", "2027-03-15", "GB", "2027-03-26", "2027-03-29"),  # not Ulster's 17th
        ("the bank holiday", "2027-05-27", "IE", "2027-06-07", "2027-06-07"),
        ("the long weekend", "2027-05-21", "CA", "2027-05-22", "2027-05-24"),
        ("the long weekend", "2027-06-09", "FR", "2027-06-12", "2027-06-13"),
        ("the Labor Day long weekend", "2027-08-25", "US", "2027-09-04", "2027-09-06"),
        ("midsummer eve", "2027-06-22", "SE", "2027-06-25", "2027-06-25"),
        ("Midsummer's Day", "2027-06-22", "FI", "2027-06-26", "2027-06-26"),
        ("midsummer eve", "2027-06-22", "DK", "2027-06-23", "2027-06-23"),
    ],
)
def test_a_holiday_is_found_and_has_the_dates_of_its_country(text, today, country, first, last):
    now = datetime.fromisoformat(today).replace(hour=12, tzinfo=ZoneInfo("Europe/London"))
    (words,) = found(f"rain on {text}?")
    period = resolve_period(words, now, country=country)
    assert str(period.start.date()) == first
    assert (period.end.date() - datetime.fromisoformat(last).date()).days == 1
