"""The reports, cut to the days and hours that a text names."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import cache

from weather_agent.basics.clock import DAY, HOUR, QUARTER
from weather_agent.check.journeys import with_journeys_unfolded
from weather_agent.check.reading.days import NamedDays
from weather_agent.check.reading.hours import NOW, SOMETIME, NamedHours, Span
from weather_agent.facts.levels import level, typical
from weather_agent.facts.occurrences import Occurrence, occurrence
from weather_agent.facts.quarters import NEXT_HOURS
from weather_agent.facts.scope import Scope
from weather_agent.weather.report import Report

DAYTIME = (8, 19)
MOST_DATES = 17  # that an hour with no day is looked for on
UNKNOWN = Occurrence(None, [], 0, 0, 0)


@dataclass(frozen=True)
class Interpretation:
    """One place and time that a clause could mean."""

    days: Scope  # the whole days, as far as the report has them
    wide: Scope  # the hours that could be meant
    core: Scope  # the hours that must be meant; there may be none
    hours: NamedHours | None = None
    day: date | None = None  # that the hours are counted from

    @property
    def is_climate(self) -> bool:
        return bool(self.wide.climate_days and not self.wide.days)


class Data:
    """The reports as scopes. Results are cached, because a text asks the same things often."""

    def __init__(self, reports: Sequence[Report], now: datetime) -> None:
        self.now, self.records = now, [report for report in reports if report.past_years]
        weather = with_journeys_unfolded(report for report in reports if not report.past_years)
        self.scopes = [Scope.of(report, now) for report in weather]
        self.ways = [scope for scope in self.scopes if scope.report.journey]
        self.level = cache(lambda scope, what: level(scope, what) if scope.length else None)
        self.occurrence = cache(
            lambda scope, what: occurrence(scope, what) if scope.length else UNKNOWN
        )
        self.by_day, self._between = cache(Scope.by_day), cache(Scope.between)
        self.has_climate = any(day.climate for report in reports for day in report.days)
        self.interpretations, self.typical = cache(self._interpretations), cache(typical)

    @property
    def work(self) -> int:
        """How many stretches have been cut, which is where the time goes."""
        return self._between.cache_info().misses

    def whole(self, scope: Scope) -> Scope:
        return next(whole for whole in self.scopes if whole.report is scope.report)

    def between(self, scope: Scope, start: datetime, end: datetime) -> Scope:
        return self._between(self.whole(scope), start, end)

    def during(self, scope: Scope, day: date, span: Span) -> Scope:
        return self.between(scope, scope.at(day, span[0]), scope.at(day, span[1]))

    def near_moment(self, scope: Scope, day: date, hours: NamedHours) -> datetime | None:
        """The time that was named, if rain is known by the quarter until then."""
        moment = scope.at(day, hours.clock or 0)
        is_near = hours.instant and self.now < moment < self.now + NEXT_HOURS
        return moment if is_near and scope.by_quarter else None

    def cores(self, meant: Interpretation) -> list[Scope]:
        """What is said of a day may be said of what is left of it, or of its daytime only."""
        days, found = meant.days, [meant.core, meant.core.ahead]
        if meant.hours or days.is_night or not days.hours:
            return found
        day = self.during(days, days.dates[0], (DAYTIME[0], 24 * len(days.dates) - 24 + DAYTIME[1]))
        return found + [scope for scope in (day, day.ahead) if scope.length >= 3 * HOUR]

    def _interpretations(
        self, scope: Scope, days: NamedDays | None, hours: NamedHours | None
    ) -> list[Interpretation]:
        if hours is NOW:
            start = scope.local(self.now)
            end = start.replace(minute=0, second=0, microsecond=0) + HOUR
            core, wide = (self.between(scope, start, end + more * HOUR) for more in (0, 1))
            today = self.during(scope, scope.today, (0, 24))
            return [Interpretation(today, s, s, NOW) for s in (core, wide) if core.length]
        if hours and hours.from_now:
            now, today = scope.local(self.now), self.during(scope, scope.today, (0, 24))
            core, wide = (self.between(scope, now, now + span[1] * HOUR) for span in hours.spans())
            return [Interpretation(today, wide, core, hours)] if core.length else []
        found = []
        for first, last in days.runs(scope) if days else [(scope.dates[0], scope.dates[-1])]:
            first, last = max(first, scope.dates[0] - DAY), min(last, scope.dates[-1])
            count = (last - first).days + 1
            period = self.during(scope, first, (0, 24 * max(count, 0)))
            if not hours or not scope.report.hours:
                found.append(Interpretation(period, period, period))
            elif hours is SOMETIME and period.length:
                wide, none = (self.during(scope, first, (0, end)) for end in (24 * count + 8, 0))
                found.append(Interpretation(period, wide, none, hours))
            else:
                spans = ((0, 24), *hours.spans())
                before = 0 if days else 1  # the night may have begun before the report
                for day in (first + n * DAY for n in range(-before, min(count, MOST_DATES))):
                    own, core, wide = (self.during(scope, day, span) for span in spans)
                    if hours.way == "until" and (until := self.near_moment(scope, day, hours)):
                        core = self.between(scope, scope.local(self.now), until - QUARTER)
                    meant = Interpretation(own if own.length else wide, wide, core, hours, day)
                    if not days and wide.length and self.near_moment(scope, day, hours):
                        return [meant]  # and not that hour of tomorrow
                    found.append(meant)
        is_a_part = hours and hours.clock is None  # not of a day that the report cuts short
        sure = [meant for meant in found if is_a_part and meant.core.length]
        return sure or [meant for meant in found if meant.wide.length]
