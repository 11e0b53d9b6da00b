"""A part of any year, such as "October", "Christmas" or "winter", as its first and last date."""

import calendar
import re
from collections.abc import Callable
from datetime import timedelta

from weather_agent.errors import PeriodError
from weather_agent.period.span import Period

MonthAndDay = tuple[int, int]

# The first month of each, north of the equator.
SEASONS = {"spring": 3, "summer": 6, "autumn": 9, "fall": 9, "winter": 12}
ALL_YEAR = r"|(?:all|any|every|(?:the )?whole|the) ?(?:year|time)?(?: round)?|years?|ever|always"
MONTHS = {name.lower(): number for number, name in enumerate(calendar.month_name) if name}


def part_of_year(
    text: str, resolve: Callable[[str], Period], *, northern: bool
) -> tuple[MonthAndDay, MonthAndDay]:
    """`resolve` reads any other words as some dates. Their year is then dropped."""
    words = re.sub(
        r"^(?:(?:in|during|on|at|for) )?(?:(?:the|this|last) )?", "", text.lower().strip()
    )
    if re.fullmatch(ALL_YEAR, words):
        return (1, 1), (12, 31)
    if season := SEASONS.get(words.removesuffix("s")):
        first = season if northern else (season + 5) % 12 + 1
        return _months(first, (first + 1) % 12 + 1)
    months = [MONTHS.get(name) for name in re.split(r" (?:to|through|until) |-", words)]
    if len(months) <= 2 and months[0] and months[-1]:  # whole, though the month may be under way
        return _months(months[0], months[-1])
    period = resolve(text)
    if period.gaps:
        raise PeriodError("Past years are counted for one run of dates, such as '1 to 15 June'.")
    last = period.end - timedelta(seconds=1)
    if (last - period.start).days >= 364:
        return (1, 1), (12, 31)
    return (period.start.month, period.start.day), (last.month, last.day)


def _months(first: int, last: int) -> tuple[MonthAndDay, MonthAndDay]:
    return (first, 1), (last, calendar.monthrange(2000, last)[1])
