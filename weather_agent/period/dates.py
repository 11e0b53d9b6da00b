"""Calendar dates and seasons."""

import re
from collections.abc import Callable
from datetime import date, timedelta

from weather_agent.errors import PeriodError
from weather_agent.period.calendars import months
from weather_agent.period.rules import Rules
from weather_agent.period.span import Days, Reference
from weather_agent.period.words import MONTH, MONTHS

DATES: Rules[Days] = Rules()

JUST_GONE = timedelta(days=30)  # on 25 December, "20 December" is not a year away
WHICH = "(?:(this|next|coming|last|past) )?"
YEAR = r"(?: (?:of |in )?(\d{4}|(?:this|next|last) year))?"
STEPS = {"last": -1, "past": -1, "this": 0, "next": 1, "coming": 1}

# Zones more than ten degrees south of the equator, where summer starts in December.
SOUTHERN = (
    "Australia|Antarctica|Argentina|Buenos_Aires|Sao_Paulo|Santiago|Montevideo|Asuncion|La_Paz|Lima"
    "|Bahia$|Campo_Grande|Cuiaba|Coyhaique|Punta_Arenas|Stanley|South_Georgia|St_Helena"
    "|Johannesburg|Gaborone|Maseru|Mbabane|Windhoek|Harare|Lusaka|Maputo|Blantyre|Lubumbashi"
    "|Indian/(?!Ma[lh]|Cha)|Auckland|Chatham|Fiji|Noumea|Norfolk|Efate|Tongatapu|Apia|Pago_Pago"
    "|Niue|Wallis|Rarotonga|Tahiti|Gambier|Pitcairn|Easter$"
)
SEASONS = ("spring", "summer", "autumn", "winter")


def in_year(
    context: Reference, which: str | None, year: str | None, find: Callable[[int], Days | None]
) -> Days | None:
    """Something that comes once a year: in the year named, or else the one that is meant."""
    today = context.today
    if year:
        return find(int(year) if year.isdigit() else today.year + STEPS[year.split()[0]])
    if which in ("last", "past"):
        past = filter(None, map(find, range(today.year, today.year - 9, -1)))
        return next((days for days in past if days.last < today), None)
    since = context.since or (today if which else today - JUST_GONE)
    coming = filter(None, map(find, range(since.year - 1, since.year + 9)))
    if which == "next":
        return next((days for days in coming if days.first > today), None)
    return next((days for days in coming if days.last >= since), None)


@DATES.rule(r"(\d{4})_(\d\d?)_(\d\d?)", "2026/12/28")
def _iso(context: Reference, year: str, month: str, day: str) -> Days:
    return Days.of(date(int(year), int(month), int(day)))


@DATES.rule(
    rf"{WHICH}({MONTH} \d\d?(?:th)?|\d\d?(?:th|th day)?(?: of)? {MONTH}){YEAR}", "3rd of March"
)
def _written(context: Reference, which: str | None, text: str, year: str | None) -> Days | None:
    month, day = MONTHS.index(re.findall(MONTH, text)[0]) + 1, int(re.sub(r"\D", "", text))
    return in_year(context, which, year, lambda n: _existing(n, month, day))


@DATES.rule(r"(?:this )?(\d\d?)/(\d\d?)(?:[/ ](\d{4})|/(\d\d))?", "28/12")
def _numeric(
    context: Reference, a: str, b: str, year: str | None, short: str | None
) -> Days | None:
    if short:
        year = f"20{short}" if int(short) < 40 else f"19{short}"

    day_first = in_year(context, None, year, lambda n: _existing(n, int(b), int(a)))
    month_first = in_year(context, None, year, lambda n: _existing(n, int(a), int(b)))
    if not day_first or not month_first or day_first == month_first:
        return day_first or month_first
    if context.day_first is None:
        one, other = (f"{d.first.day} {d.first:%B}" for d in (day_first, month_first))
        raise PeriodError(f"{a}/{b} could be {one} or {other}. Write the month's name.")
    return day_first if context.day_first else month_first


@DATES.rule(f"{WHICH}({'|'.join(SEASONS)}){YEAR}", "next summer")
def _season(context: Reference, which: str | None, name: str, year: str | None) -> Days | None:
    """Three whole months, as meteorologists count them. A bare offset has no hemisphere."""
    zone = str(context.now.tzinfo)
    if "/" not in zone:
        return None
    month = (SEASONS.index(name) * 3 + (8 if re.search(SOUTHERN, zone) else 2)) % 12 + 1
    return in_year(context, which or "this", year, lambda n: months(n, month, 3))


def _existing(year: int, month: int, day: int) -> Days | None:
    try:
        return Days.of(date(year, month, day))
    except ValueError:
        return None
