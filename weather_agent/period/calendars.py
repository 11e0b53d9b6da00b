"""Arithmetic on days, weeks and months."""

from datetime import date

from weather_agent.basics.clock import DAY
from weather_agent.period.span import Days

LENGTHS = {"day": 1, "week": 7, "fortnight": 14}
SATURDAY = 5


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


def calendar_unit(day: date, unit: str, step: int = 0) -> Days:
    """The week (from Monday), weekend, month or year that is `step` away from that of `day`."""
    if unit == "month":
        return months(day.year, day.month + step)
    if unit == "year":
        return months(day.year + step, 1, 12)
    monday = day + (7 * step - day.weekday()) * DAY
    offset, count = {"week": (0, 7), "weekend": (SATURDAY, 2)}.get(unit, (0, 5))
    return Days.of(monday + offset * DAY, count)
