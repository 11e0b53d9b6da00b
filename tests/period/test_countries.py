"""Holidays and weekends are those of the place's country."""

from datetime import UTC, datetime

import holidays
import pytest

from weather_agent.errors import PeriodError
from weather_agent.period import resolve_period
from weather_agent.period.calendars import weekend

NOW = datetime(2027, 1, 10, 12, tzinfo=UTC)  # a Sunday


def dates(text, country):
    period = resolve_period(text, NOW, country=country)
    return " ".join(f"{span.start:%m-%d}+{(span.end - span.start).days}" for span in period.spans)


@pytest.mark.parametrize(
    ("text", "country", "expected"),
    [
        ("Thanksgiving", None, "11-25+1"),
        ("Thanksgiving", "CA", "10-11+1"),
        ("Thanksgiving weekend", "CA", "10-09+3"),
        ("Black Friday", "CA", "11-26+1"),
        ("Mother's Day", "US", "05-09+1"),
        ("Mother's Day", "GB", "03-07+1"),
        ("Father's Day", "AU", "09-05+1"),
        ("Labour Day", "DE", "05-01+1"),
        ("Labor Day", "US", "09-06+1"),
        ("Independence Day", "IN", "08-15+1"),
        ("Independence Day", "US", "07-04+1"),
        ("Easter", "GB", "03-28+1"),
        ("Easter", "GR", "05-02+1"),
        ("Memorial Day", "MX", "05-31+1"),
        ("Christmas 2027", "JP", "12-25+1"),
        ("this weekend", "GB", "01-10+1"),
        ("this weekend", "IL", "01-15+2"),
        ("last weekend", "EG", "01-08+2"),
        ("the first weekend of February", "SA", "02-05+2"),
        ("this work week", "SA", "01-10+5"),
        ("weekends in February", "EG", "02-05+2 02-12+2 02-19+2 02-26+2"),
        ("weekdays next week", "IL", "01-11+4 01-17+1"),
    ],
)
def test_a_day_is_the_countrys_own(text, country, expected):
    assert dates(text, country) == expected


@pytest.mark.parametrize(
    ("text", "country"),
    [
        ("Thanksgiving", "FR"),
        ("Independence Day", "GB"),
        ("Labour Day", "AU"),  # each state has its own
        ("Mother's Day", "NO"),
        ("the bank holiday", "GB"),
        ("Chinese New Year", "SG"),
    ],
)
def test_a_date_that_is_not_known_is_asked_for(text, country):
    with pytest.raises(PeriodError, match="Which date do you mean"):
        dates(text, country)


def test_every_friday_and_saturday_weekend_of_the_holidays_library_is_known():
    countries = holidays.list_supported_countries(include_aliases=False)
    theirs = {c for c in countries if holidays.country_holidays(c, years=2027).weekend == {4, 5}}
    assert len(theirs) > 10
    assert all(weekend(country) == [4, 5] for country in theirs)


def test_a_year_whose_holidays_the_library_lacks_is_refused_without_its_warning(recwarn):
    with pytest.raises(PeriodError):
        resolve_period("Diwali 1995", NOW, country="IN")
    assert not recwarn
