"""A watch as it is stored. Its words are read once, so a better reader cannot change it."""

import datetime as dt
from dataclasses import replace
from typing import Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import Field

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.facts import conditions
from weather_agent.facts.conditions import Condition
from weather_agent.facts.question import Form, GeneralSubject, Question, Subject
from weather_agent.facts.scope import Scope
from weather_agent.period import Period
from weather_agent.period.timetable import Timetable
from weather_agent.places.matching import Match
from weather_agent.watch.schedule import MINUTES
from weather_agent.watch.told import SentState
from weather_agent.weather.alerts import Alert, Grade
from weather_agent.weather.extras import Extra
from weather_agent.weather.limits import Limits
from weather_agent.weather.quantities import BY_COLUMN, UNITS
from weather_agent.weather.report import Gap, Hour, Place, Report
from weather_agent.weather.series import on_clock
from weather_agent.weather.units import Units
from weather_agent.weather.values import Value

SUBJECTS: dict[str, Subject] = {
    **{name: each for name, each in vars(conditions).items() if isinstance(each, Condition)},
    **BY_COLUMN,
    **{matter.name: matter for matter in GeneralSubject},
}


class Named(Value):
    """A subject, by its name in `SUBJECTS`; or a quantity, with a figure of the user's own."""

    name: str
    bound: tuple[bool, float, str] | None = None  # whether above it, the figure and its unit

    @classmethod
    def of(cls, subject: Subject, units: dict[str, str]) -> Self:
        if name := next((name for name, each in SUBJECTS.items() if each == subject), None):
            return cls(name=name)
        assert isinstance(subject, Condition)
        column, unit = subject.quantity.column, subject.unit
        metric = subject.quantity.unit
        unit = metric if unit is None else unit or units.get(column, metric)
        return cls(name=column, bound=(subject.above, subject.threshold, unit))

    @property
    def subject(self) -> Subject:
        quantity = BY_COLUMN.get(self.name)
        return Condition(quantity, *self.bound) if quantity and self.bound else SUBJECTS[self.name]

    @property
    def condition(self) -> Condition:
        subject = self.subject
        assert isinstance(subject, Condition)
        return subject


class ConditionRule(Value):
    """Frost, or gusts over 60 km/h. Without a lead time, it is told as soon as it is likely."""

    kind: Literal["condition"] = "condition"
    what: Named
    ahead: dt.timedelta | None = None  # the message goes this long before it starts,
    at: dt.time | None = None  # or at the last such time of day before that

    def tell_from(self, start: dt.datetime) -> dt.datetime | None:
        if self.ahead is None:
            return None
        latest = start - self.ahead
        if self.at is None:
            return latest - dt.timedelta(minutes=MINUTES)  # the next check would be too late
        that_day = dt.datetime.combine(latest, self.at, latest.tzinfo)
        return that_day if that_day <= latest else that_day - DAY


class EndingRule(Value):
    """When the rain stops."""

    kind: Literal["ending"] = "ending"
    what: Named
    once: bool


class WindowRule(Value):
    """Four dry hours for painting."""

    kind: Literal["window"] = "window"
    limits: Limits
    activity: str | None = None
    duration: float | None = None


# The least grade that each word asks for: where the issuer has colours, and where it has none.
# Germany's red is its "severe".
LEAST_GRADES = {
    "yellow": (Grade.MODERATE, Grade.MINOR),
    "moderate": (Grade.MODERATE, Grade.MODERATE),
    "orange": (Grade.SEVERE, Grade.MODERATE),
    "severe": (Grade.SEVERE, Grade.SEVERE),
    "red": (Grade.EXTREME, Grade.SEVERE),
    "extreme": (Grade.EXTREME, Grade.EXTREME),
}


class WarningRule(Value):
    """Official warnings: any, or those of some hazards, or those from some grade up."""

    kind: Literal["warnings"] = "warnings"
    hazards: list[str] = []  # keys of `alerts.HAZARDS`
    grade: str | None = None  # a key of `LEAST_GRADES`

    def covers(self, alert: Alert) -> bool:
        if self.grade and alert.grade < LEAST_GRADES[self.grade][0 if alert.colour else 1]:
            return False
        if self.hazards and alert.hazards:
            return not alert.hazards.isdisjoint(self.hazards)
        return not self.hazards or alert.grade >= Grade.SEVERE  # its name does not tell its hazard


class ChangeRule(Value):
    kind: Literal["changes"] = "changes"


class ScheduleRule(Value):
    """Every morning at 7, the answer to a question."""

    kind: Literal["regular"] = "regular"
    at: dt.time
    weekdays: list[int]  # Monday is 0
    when: str  # a phrase for `resolve_period`, read anew each time
    asked: list[tuple[Named, str, bool]]  # subject, form, and whether yes or no answers it

    @property
    def questions(self) -> list[Question]:
        return [Question(what.subject, Form[form], direct) for what, form, direct in self.asked]


Rule = ConditionRule | EndingRule | WindowRule | WarningRule | ChangeRule | ScheduleRule


class Watch(Value):
    version: Literal[1] = 1
    words: str  # the user's, only ever shown
    rule: Annotated[Rule, Field(discriminator="kind")]
    place: Match
    timezone: str
    start: dt.datetime | None = None  # with neither, it runs until it is removed
    end: dt.datetime | None = None
    gaps: list[Gap] | None = None  # between `start` and `end`
    timetable: Timetable | None = None  # the only hours of each week that it is about
    units: Units
    twelve_hour: bool = False
    first: SentState  # what every recipient starts from

    @property
    def reach(self) -> dt.timedelta:
        """How far ahead it looks. Further off, too much of what it told would be called off."""
        if isinstance(self.rule, WarningRule) or (self.end and isinstance(self.rule, ChangeRule)):
            return 14 * DAY
        usual = 7 * DAY if self.end else 3 * DAY
        if isinstance(self.rule, ConditionRule) and self.rule.ahead:
            return max(usual, self.rule.ahead + DAY)
        return usual

    @property
    def extras(self) -> frozenset[Extra]:
        """The parts of a report that it needs, besides the hours."""
        rule = self.rule
        if isinstance(rule, WindowRule):
            return frozenset(rule.limits.extras())
        asked = [each.quantity for each in rule.questions] if isinstance(rule, ScheduleRule) else []
        if isinstance(rule, ConditionRule | EndingRule):
            asked.append(rule.what.condition.quantity)
        return frozenset(each.part for each in asked if each and each.part != "hours")

    def spans_in(self, period: Period) -> list[Period]:
        """The parts of a period that it is about. There may be none."""
        spans = period.between(self.start or period.start, self.end or period.end)
        if self.timetable:
            zone = ZoneInfo(self.timezone)
            weekly = self.timetable.between
            spans = [part for s in spans for part in weekly(s.start.astimezone(zone), s.end)]
        for gap in self.gaps or []:
            spans = [part for span in spans for part in span.without(Period(gap.start, gap.end))]
        return spans

    def wants(self, alert: Alert, now: dt.datetime) -> bool:
        spans = self.spans_in(Period(now, self.end or now + self.reach))
        in_time = any(alert.overlaps(span.start, span.end) for span in spans)
        return in_time and isinstance(self.rule, WarningRule) and self.rule.covers(alert)

    def hours_in(self, whole: Scope) -> Scope:
        """The hours to come that it is about. Those past its reach show an event in full."""
        hour = next((h.time for h in whole.report.hours if whole.now < h.time + HOUR), whole.now)
        spans = self.spans_in(Period(hour, hour + self.reach + DAY))
        # The present reading jumps about, and is not what the hour was forecast as.
        whole = replace(whole, report=whole.report.model_copy(update={"current": None}))
        return whole.during(Period.of(spans) if spans else Period(hour, hour))

    def blank_report(self) -> Report:
        """A report with no weather, as the wording takes its place, period and units from one."""
        start = self.start or self.first.at
        return Report(
            place=Place(timezone=self.timezone, **self.place.model_dump()),
            start=start,
            end=self.end or start,
            gaps=self.gaps or [],
            fetched_at=self.first.at,
            units=self.units.by_field(UNITS),
            hours=[Hour(time=start)],
            twelve_hour=self.twelve_hour,
        )


def dates_of_watch(period: Period) -> dict[str, Any]:
    """The fields that keep a watch to a period."""
    zone = period.start.tzinfo or dt.UTC
    gaps = [Gap(start=on_clock(g.start, zone), end=on_clock(g.end, zone)) for g in period.gaps]
    start, end = on_clock(period.start, zone), on_clock(period.end, zone)
    return {"start": start, "end": end, "gaps": gaps or None}
