"""Reading the days that a sentence names: "tomorrow (Thu 15 Jan)", "17-18 July", "1月15日"."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from datetime import date
from functools import cache

from weather_agent.basics.clock import DAY
from weather_agent.check.kinds import Kind
from weather_agent.check.vocabulary import Mention, Vocabulary, whole, without
from weather_agent.errors import PeriodError
from weather_agent.facts.scope import Scope
from weather_agent.period import resolve_period
from weather_agent.period.calendars import calendar_unit, on_or_after, weekend
from weather_agent.period.vocabulary import HOLIDAY_WORDS

OFFSETS: dict[Kind, int] = {
    "two-days-ago": -2,
    "yesterday": -1,
    "today": 0,
    "tomorrow": 1,
    "in-two-days": 2,
}
STRETCHES: set[Kind] = {"weekend", "this-week", "next-week", "any-day"}
NTH = r"(?:3[01]|[12]\d|0?[1-9])(?!\d)"
ENDING = r"(?:st|nd|rd|th|er|\.(?!\d))?"
NO_MEASURE = (
    r"(?![.,:]\d| ?(?:[-~]|to) ?-?\d| ?(?:[°%]|[ap]\.?m|[mck]m|mph|in\b|deg|h\b|uhr|c\b|f\b))"
)
TO = r" ?(?:[-~]|to|and|through|au?|al|bis|y|et|und|e|и|по) ?"
YEAR = r"(?:,? (?:de )?(?P<year>(?:19|20)\d\d))?"
MONTH_FIRST = rf"(?P<month>\d\d?)/(?P<day>{NTH})(?= ?[()])"  # elsewhere the day may come first
DATES = (  # MONTH and WEEKDAY are the language's
    r"(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)",
    rf"(?:(?P<year>\d{{4}})[年년] ?)?(?:(?P<month>\d\d?)[月월] ?)?(?P<day>{NTH})"
    rf"(?:[日일]?[-~](?P<last>{NTH}))?[日일](?![間に中간]| 동안)",
    MONTH_FIRST,
    rf"(?<![\d.,])(?P<day>{NTH})\.(?P<month>0?[1-9]|1[0-2])\.(?!\d)",
    rf"(?<![\d:.])(?P<day>{NTH}){ENDING}(?:{TO}(?P<last>{NTH}){ENDING})? (?:of |de )?MONTH{YEAR}",
    rf"MONTH\.? (?:the )?(?P<day>{NTH}){ENDING}(?:{TO}(?P<last>{NTH}){ENDING})?{NO_MEASURE}{YEAR}",
    rf"WEEKDAY(?: (?:the )?(?P<day>{NTH})(?:st|nd|rd|th)?{NO_MEASURE}(?= ?(?:[^\w ]|$|to |and )))?",
    rf"(?<=the )(?P<day>{NTH})(?:st|nd|rd|th)\b",
    "MONTH",
)
HOLIDAY = re.compile(rf"\b{HOLIDAY_WORDS}(?!\w)")
SEASON = re.compile("christmas|xmas|easter|new year")  # "over Easter" is no single day
APPOSITION = re.compile(
    r"[ ,.(・]*(?:the |den |der |am |el |le |dia |(?:is|was|falls on|fell on) an? )?"
)
THROUGH = re.compile(r"\)? ?(?:[-~]|to|through(?: to)?|until|till|into|au?|al|bis|по|до|से|から) ?")


@dataclass(frozen=True)
class DayName:
    """All that is said of one day. Any part may be missing."""

    word: Kind | None = None  # "tomorrow", "weekend"
    weekday: int | None = None
    day: int | None = None
    month: int | None = None
    year: int | None = None
    holiday: str | None = None  # its name, as it was written

    def dated(self, scope: Scope) -> date | None:
        """The date with this number that lies nearest to the scope."""
        first, last = scope.start.date(), scope.end.date()
        found = []
        for year in [self.year] if self.year else range(first.year - 1, last.year + 2):
            for month in [self.month] if self.month else range(1, 13):
                with suppress(ValueError):
                    found.append(date(year, month, self.day or 0))
        return min(found, key=lambda day: max(first - day, day - last), default=None)

    def runs(self, scope: Scope) -> list[tuple[date, date]]:
        """The first and last date of each thing that it could mean."""
        today, dates = scope.today, scope.dates
        if day := self.day and self.dated(scope):
            return [(day, day)]
        if self.weekday is not None or self.word == "weekend":
            first = weekend(scope.report.place.country)[0]
            weekday, more = (first, DAY) if self.weekday is None else (self.weekday, 0 * DAY)
            coming = on_or_after(today, weekday)
            near = [day for day in [dates[0] - DAY, *dates[:40]] if day.weekday() == weekday]
            return [(day, day + more) for day in near or [coming]]
        if self.word in OFFSETS:  # by the place's clock, or by the asker's
            days = {base + OFFSETS[self.word] * DAY for base in (today, scope.now.date())}
            return [(day, day) for day in sorted(days)]
        if self.holiday:
            with suppress(PeriodError):
                country = scope.report.place.country
                day = resolve_period(self.holiday, scope.start, country=country).start.date()
                return [(day, day)]
        if self.word in ("this-week", "next-week"):
            week = calendar_unit(today, "week", 1 if self.word == "next-week" else 0)
            ahead = [(today, today + 7 * DAY)] if self.word == "this-week" else []  # on a Sunday
            return [(week.first, week.last), *ahead]
        dates = [day for day in dates if self.month in (None, day.month)]
        return [(dates[0], dates[-1])] if dates else []


@dataclass(frozen=True)
class NamedDays:
    first: DayName
    last: DayName | None = None
    way: str = ""  # "from", "until" and the like

    def runs(self, scope: Scope) -> list[tuple[date, date]]:
        runs, opens, closes = self.first.runs(scope), scope.dates[0], scope.dates[-1]
        if self.last:
            ends = [end for _, end in self.last.runs(scope)]
            return [(a, min((b for b in ends if b >= a), default=closes)) for a, _ in runs]
        if self.way in ("from", "after"):
            return runs + [run for a, b in runs for run in [(a, closes), (b + DAY, b + DAY)]]
        if self.way:
            return runs + [run for a, b in runs for run in [(opens, b), (a - DAY, a - DAY)]]
        return runs


def dates(text: str, folded: str, words: Vocabulary) -> Iterator[Mention]:
    if words.language == "en":  # these go first, because "Good Friday" holds a weekday
        holidays = list(_holidays(text, folded))
        folded = without(folded, holidays)
        yield from holidays
    for pattern in _patterns(words):
        read = (_date(match, text, words.language) for match in pattern.finditer(folded))
        found = list(filter(None, read))
        folded = without(folded, found)
        yield from found


def joined(tokens: Sequence[Mention], folded: str) -> list[Mention]:
    """One token for "tomorrow (Friday, 17 July)", and one for "Monday to Wednesday"."""
    found = sorted(tokens, key=lambda token: token.start)
    for join, gap in ((_same_day, APPOSITION), (_through, THROUGH)):
        singles, found = found, []
        for token in singles:
            near = found and gap.fullmatch(folded, found[-1].end, token.start)
            days = join(found[-1].value, token.value) if near else None
            found.append(Mention("days", found.pop().start, token.end, days) if days else token)
    unclosed = (
        folded.count("(", t.start, t.end) > folded.count(")", t.start, t.end) for t in found
    )
    return [
        replace(token, end=token.end + 1) if open_ and folded.startswith(")", token.end) else token
        for token, open_ in zip(found, unclosed, strict=True)
    ]


def _holidays(text: str, folded: str) -> Iterator[Mention]:
    for match in HOLIDAY.finditer(folded):
        one_day = not SEASON.fullmatch(match[0]) or folded.endswith("on ", 0, match.start())
        if one_day and text[match.start()].isupper():  # not "a good Friday for a walk"
            yield Mention("days", *match.span(), NamedDays(DayName(holiday=match[0])))


@cache
def _patterns(words: Vocabulary) -> list[re.Pattern[str]]:
    def any_of(names: list[str], field: str, first: int) -> str:
        groups = (f"(?P<{field}_{n}>{name})" for n, name in enumerate(names, first))
        return whole("|".join(groups), words.language)

    weekday, month = any_of(words.weekdays, "weekday", 0), any_of(words.months, "month", 1)
    forms = [form for form in DATES if form != MONTH_FIRST or words.language in ("ja", "ko")]
    return [re.compile(form.replace("WEEKDAY", weekday).replace("MONTH", month)) for form in forms]


def _date(match: re.Match[str], text: str, language: str) -> Mention | None:
    numbers = {}
    for group, found in match.groupdict().items():
        field, _, number = group.partition("_")
        short = found and number and language == "en" and len(found) < 6
        if short and text[match.start(group)].islower():  # "may", "sat", "sun"
            return None
        if found:
            numbers[field] = int(number or found)
    last = numbers.pop("last", 0)
    weekday, day, month, year = map(numbers.get, ("weekday", "day", "month", "year"))
    first = DayName(weekday=weekday, day=day, month=month, year=year)
    days = NamedDays(first, replace(first, day=last) if last else None)
    if 0 < last < (first.day or 0):  # "30 to 2 May" leaves April unsaid
        days = replace(days, first=DayName(day=first.day))
    return Mention("days", *match.span(), days)


def _same_day(left: NamedDays, right: NamedDays) -> NamedDays | None:
    ours, theirs = asdict(left.first), asdict(right.first)
    given = {field: value for field, value in theirs.items() if value is not None}
    if left.last or any(ours[field] is not None for field in given):
        return None
    if {left.first.word, right.first.word} & STRETCHES:
        return None
    return NamedDays(DayName(**ours | given), right.last)


def _through(left: NamedDays, right: NamedDays) -> NamedDays | None:
    return None if left.last or right.last else NamedDays(left.first, right.first)
