"""What all the bands of a chart share: its columns, their dates and symbols, and the shading."""

from collections.abc import Iterator
from datetime import datetime
from itertools import groupby
from typing import get_args

from weather_agent.basics.clock import HOUR
from weather_agent.chart.canvas import TOP, WIDTHS, Canvas
from weather_agent.chart.marks import Mark, Marks, Shade, is_hourly
from weather_agent.chart.symbols import symbol
from weather_agent.facts.levels import sky
from weather_agent.facts.runs import runs
from weather_agent.facts.scope import Scope
from weather_agent.wording.glance import Glance
from weather_agent.wording.phrases import clock, joined, short_date

SYMBOL = 32  # pixels
STEPS = (1, 2, 3, 6, 24)  # hours from one symbol to the next
# most days: (the format of the upper row of dates, that of the lower row, the lower row's step)
DATES = {
    3: ("%a {day} %b", "", 1),
    8: ("%a", "{day} %b", 1),
    17: ("%b %Y", "%a {day}", 1),
    93: ("%b %Y", "{day}", 5),
    1000: ("%b", "", 1),
}


class Frame(Canvas):
    def __init__(self, scope: Scope, marks: Marks) -> None:
        self.scope, self.marks, self.hourly = scope, marks, is_hourly(scope)
        hours = [Mark(hour.time, hour.time + HOUR) for hour in scope.hours if self.hourly]
        self.columns = hours or [Mark(day.start, day.end) for day in scope.by_day()]
        super().__init__(self.columns[0].start, self.columns[-1].end)

    def symbols(self) -> None:
        for name, width in WIDTHS.items():
            for part, size in self.blocks(width):
                brief = self._step(width) < 24
                night = brief and sum(bool(h.daylight) for h in part.hours) < len(part.hours) / 3
                if picture := symbol(sky(part), night=night, size=size):
                    centred = f"translate({-size / 2} {-size / 2})"
                    self.shape(name, self.middle(part), TOP + 20, picture, centred)
                    self.foot = TOP + SYMBOL

    def blocks(self, width: int) -> Iterator[tuple[Scope, int]]:
        """The stretches that are wide enough for a symbol, each with the size of one that fits."""
        step = self._step(width)
        for _, group in groupby(self.columns, lambda m: (m.start.date(), m.start.hour // step)):
            block = list(group)
            room = round((self.x(block[-1].end) - self.x(block[0].start)) * width / 100)
            if room >= SYMBOL / 2:
                yield self.scope.between(block[0].start, block[-1].end), min(room, SYMBOL)

    def svg(self, now: datetime) -> str:
        """Finish the chart. The frame is drawn last, as it needs the height, but lies behind."""
        bands, self.parts = self.parts, []
        for kind in get_args(Shade):
            for run in runs(self.marks[kind]):
                self.box(f"shade {kind}", Mark(run[0].start, run[-1].end), TOP, self.foot)
        if self.marks_now(now):
            self.line("now", self.x(now), TOP, self.x(now), self.foot)
        self._calendar()
        self.parts += bands
        self._readouts()
        size = f'height="{self.foot + 4}" style="--columns: {len(self.columns)}"'
        return f'<svg class="meteogram" {size}>{"".join(self.parts)}</svg>'

    def marks_now(self, now: datetime) -> bool:
        """In a chart that starts with this hour, a line would only strike out the first figures."""
        return self.start + HOUR <= now < self.end

    def _calendar(self) -> None:
        days, names = self.scope.by_day(), []
        upper, lower, step = next(DATES[most] for most in DATES if len(days) <= most)
        for name, group in groupby(days, lambda day: _dated(day, upper)):
            named = list(group)
            left, right = self.x(named[0].start), self.x(named[-1].end)
            self.line("midnight", left, TOP, left, self.foot)
            if left:  # it breaks off for the label of the hour
                self.line("midnight", left, 4, left, 18 if self.hourly and not lower else TOP)
            if right - left > 5:
                names.append((self.middle(*named), 14, name))
        self.labels("date", names)
        if lower:
            numbered = (day for day in days if not day.start.day % step)
            self.labels("tick", ((self.middle(day), 32, _dated(day, lower)) for day in numbered))
        elif self.hourly:
            for name, width in WIDTHS.items():
                for hour in self.named_hours(width):
                    x, words = self.x(hour.start), clock(hour.start, self.scope.report.twelve_hour)
                    self.text(f"tick {name}", x, 32, words.removesuffix(":00"))
                    self.line(f"midnight {name}", x, TOP - 4, x, TOP)

    def named_hours(self, width: float) -> list[Mark]:
        """The hours that have a label, in a chart that is `width` pixels wide."""
        step = self._step(width / (1.1 if self.scope.report.twelve_hour else 1))
        return [hour for hour in self.columns if not hour.start.hour % step]

    def _readouts(self) -> None:
        """Each column's figures, which take the place of the dates while it is pointed at."""
        for column in self.columns:
            part = self.scope.between(column.start, column.end)
            glance, time = Glance(part, whole=True), clock(part.start, part.report.twelve_hour)
            when = f"{part.start:%a} {time}" if self.hourly else short_date(part.start)
            if any(facts := [glance.temperature, glance.amounts or glance.sky, glance.wind]):
                self.box("column", column, TOP, self.foot)
                self.text("readout", 0, 14, joined([when, *facts], " · "))

    def _step(self, width: float) -> int:
        """How many hours one symbol stands for, in a chart that is `width` pixels wide."""
        room = width / ((self.end - self.start) / HOUR) if self.hourly else 0
        return next((step for step in STEPS if step * room >= SYMBOL), STEPS[-1])


def _dated(day: Scope, pattern: str) -> str:
    return day.start.strftime(pattern).format(day=day.start.day)
