"""Arithmetic on days, weeks and months."""

from datetime import date

from weather_agent.basics.clock import DAY
from weather_agent.period.span import Days

LENGTHS = {"day": 1, "week": 7, "fortnight": 14}
THURSDAY, FRIDAY, SATURDAY = 3, 4, 5
# The holidays library knows these too, but it is too slow to load for every "this weekend".
WEEKEND_STARTS = {
    **dict.fromkeys("AF BD BH DJ DZ EG IL IQ JO KW LY MR MV OM PS QA SA SD SY YE".split(), FRIDAY),
    "IR": THURSDAY,
}


def weekend(country: str | None) -> list[int]:
    """Its two days, where Monday is 0."""
    first = WEEKEND_STARTS.get(country or "", SATURDAY)
    return [first, first + 1]


def working_days(country: str | None) -> list[int]:
    return [day for day in range(7) if day not in weekend(country)]


def shifted(day: date, count: float, unit: str) -> date:
    if unit in LENGTHS:
        return day + int(count * LENGTHS[unit]) * DAY
    from dateutil.relativedelta import relativedelta

    whole = count * (12 if unit == "year" else 1)
    return day + relativedelta(months=int(whole), days=int((whole - int(whole)) * 30))


def on_or_after(day: date, weekday: int) -> date:
    return day + (weekday - day.weekday()) % 7 * DAY


def months(year: int, month: int, count: int = 1) -> Days:
    """`count` calendar months. `month` may run past either end of the year."""
    first, after = (date(year + (m - 1) // 12, (m - 1) % 12 + 1, 1) for m in (month, month + count))
    return Days(first, after - DAY)


def calendar_unit(day: date, unit: str, step: int = 0, country: str | None = None) -> Days:
    """The week, working week, weekend, month or year that is `step` away from that of `day`."""
    if unit == "month":
        return months(day.year, day.month + step)
    if unit == "year":
        return months(day.year + step, 1, 12)
    if unit == "week":
        return Days.of(day + (7 * step - day.weekday()) * DAY, 7)
    last = on_or_after(day, weekend(country)[-1]) + 7 * step * DAY
    return Days(last - DAY, last) if unit == "weekend" else Days.of(last - 6 * DAY, 5)
