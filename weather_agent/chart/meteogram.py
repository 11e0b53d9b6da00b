"""One place and period as bands on one time axis: sky, temperature, rain and snow, and wind."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import groupby, pairwise

from weather_agent.basics.clock import HOUR
from weather_agent.chart.canvas import TOP, WIDTHS, Canvas, Label, colour
from weather_agent.chart.marks import Kind, Mark, Marks, is_hourly, runs
from weather_agent.chart.symbols import symbol
from weather_agent.facts import conditions as c
from weather_agent.facts import quantities as q
from weather_agent.facts.levels import bearing, sky
from weather_agent.facts.scope import Scope
from weather_agent.weather.codes import overall
from weather_agent.weather.summary import SNOW_TO_WATER
from weather_agent.weather.units import convert
from weather_agent.wording import amounts
from weather_agent.wording.phrases import amount, capital, clock, joined, number, short_date
from weather_agent.wording.voice import LONG, Voice

SYMBOL = 32  # pixels
STEPS = (1, 2, 3, 6, 24)  # hours from one symbol to the next
MOST_DAYS_NAMED, MOST_DAYS_NUMBERED = 17, 93
DATES = {3: "%a {day} %b", MOST_DAYS_NAMED: "%a", MOST_DAYS_NUMBERED: "%b %Y", 1000: "%b"}
RANGES: tuple[Kind, ...] = ("usual", "climate", "range")
ARROW = '<path d="M0-6V6M-3.5 2.5L0 6l3.5-3.5"/>'  # of a north wind


class Meteogram(Canvas):
    """Its scales also hold the marks of its `peers`, so that equal heights mean equal values."""

    def __init__(self, scope: Scope, marks: Marks, peers: Sequence[Marks]) -> None:
        self.scope, self.marks, self.peers, self.hourly = scope, marks, peers, is_hourly(scope)
        hours = [Mark(hour.time, hour.time + HOUR) for hour in scope.hours if self.hourly]
        self.columns = hours or [Mark(day.start, day.end) for day in scope.by_day()]
        super().__init__(self.columns[0].start, self.columns[-1].end)

    def svg(self, also: Sequence[q.Quantity], now: datetime) -> str:
        self._symbols()
        for quantity in also:
            self._quantity(quantity)
        self._temperature()
        self._precipitation()
        self._wet_days()
        self._wind()
        bands, self.parts = self.parts, []  # what runs through them all goes behind them
        self._backdrop(now)
        self._calendar()
        self.parts += bands
        self._readouts()
        size = f'height="{self.foot + 4}" style="--columns: {len(self.columns)}"'
        return f'<svg class="meteogram" {size}>{"".join(self.parts)}</svg>'

    def _symbols(self) -> None:
        for name, width in WIDTHS.items():
            for part in self._blocks(width):
                brief = self.hourly and self._step(width) < 24
                night = brief and sum(bool(h.daylight) for h in part.hours) < len(part.hours) / 3
                condition = overall([h.condition for h in part.hours]) if brief else sky(part)
                if picture := symbol(condition, night=night, size=SYMBOL):
                    x = self.x(part.start, part.end)
                    self.shape(name, x, TOP + 4, picture, f"translate({-SYMBOL / 2})")
                    self.foot = TOP + SYMBOL

    def _quantity(self, quantity: q.Quantity) -> None:
        if not (marks := self.marks[quantity]):
            return
        unit, air = self.scope.unit(quantity), quantity is q.AIR and self.scope.report.air
        name, grades = (
            (air.scale, q.AIR_SCALES[air.scale]) if air else (quantity.name, quantity.grades)
        )
        band = self.band(
            self._values(quantity) + [0] * (unit not in ("°C", "°F", "hPa")), 80, unit.split("/")[0]
        )
        for run in runs(marks):
            self.curve("under-other", run, band, filled=True)
            self.curve("other", run, band)
        peak = max(marks, key=lambda mark: mark.value)
        grade = q.graded(self.scope.metric(peak.value, quantity), grades)
        words = joined([f"{capital(name)} up to {amount(peak.value, unit)}", grade])
        self.labels("figure", [(self.x(*peak[:2]), band.y(peak.value) - 8, words)])

    def _temperature(self) -> None:
        lows = [mark.low for peer in self.peers for kind in RANGES for mark in peer[kind]]
        if not (values := self._values(q.TEMPERATURE, *RANGES, "earlier") + lows):
            return
        unit = self.scope.unit(q.TEMPERATURE)
        band = self.band([min(values) - 1, max(values) + 1], 110, unit)
        for kind in RANGES:
            for mark in self.marks[kind]:
                ink = colour((mark.value + mark.low) / 2, unit)
                self.box(str(kind), mark, band.y(mark.value) - 1, band.y(mark.low) + 1, ink)
        for run in runs(self.marks["earlier"]):
            self.curve("earlier", run, band)
        for run in runs(self.marks[q.TEMPERATURE]):
            for a, b in pairwise([*run, run[-1]]):
                ends = self.x(*a[:2]), band.y(a.value), self.x(*b[:2]), band.y(b.value)
                self.line("temperature", *ends, colour((a.value + b.value) / 2, unit))
        for css, points, down in zip(
            ("figure", "figure low"), self._extremes(), (-8, 17), strict=True
        ):
            self.labels(css, ((x, band.y(v) + down, f"{number(v, unit)}°") for x, v in points))
        self.foot += 10

    def _extremes(self) -> tuple[list[tuple[float, float]], list[tuple[float, float]]]:
        """Where the highs and the lows are, the most extreme first: of each day, if it is long."""
        long, highs, lows = self.scope.length > LONG, [], []
        for _, group in groupby(self.marks[q.TEMPERATURE], lambda mark: long and mark.start.date()):
            points = [(self.x(mark.start, mark.end), mark.value) for mark in group]
            highs.append(max(points, key=lambda point: point[1]))
            lows.append(min(points, key=lambda point: point[1]))
        for start, end, high, low in self.marks["range"] + self.marks["climate"]:
            highs.append((self.x(start, end), high))
            lows.append((self.x(start, end), low))
        most = len(highs) if len(highs) <= MOST_DAYS_NAMED else 1
        return sorted(highs, key=lambda p: -p[1])[:most], sorted(lows, key=lambda p: p[1])[:most]

    def _precipitation(self) -> None:
        if not (self.scope.days or self.hourly):
            return
        marks, unit = self.marks, self.scope.unit(q.PRECIPITATION)
        # Snow is as tall as its water, so that it can stand on the same hour's rain.
        water = convert(1, self.scope.unit(q.SNOWFALL), unit) / SNOW_TO_WATER
        rain, snow = (max([0, *self._values(kind)]) for kind in (q.PRECIPITATION, q.SNOWFALL))
        band = self.band(
            [0, max(rain + snow * water, convert(2, "mm", unit)), *self._values("earlier rain")],
            48,
            unit,
        )
        tops: dict[Mark, float] = {}
        for css, kind, scale in (("rain", q.PRECIPITATION, 1), ("snow", q.SNOWFALL, water)):
            for start, end, value, _ in marks[kind]:
                base = tops.get(column := Mark(start, end), band.bottom)
                tops[column] = base - max(2, band.bottom - band.y(value * scale))
                self.box(f"bar {css}", column, tops[column], base)
        for mark in marks["earlier rain"]:
            self.box("earlier", mark, band.y(mark.value), band.bottom)
        self.labels("fallen", self._totals(tops, band.bottom - 16))
        likely = [mark for mark in marks[q.CHANCE] if mark.value >= c.SHOWERY.threshold]
        self._percents(likely, band.bottom + 14)

    def _totals(self, tops: dict[Mark, float], middle: float) -> Iterator[Label]:
        """Each spell's amount, and what an empty stretch means."""
        for run in runs(self.marks["unknown"]):
            yield self.x(run[0].start, run[-1].end), middle, "no data"
        for run in runs(self.marks["beyond"]):
            yield self.x(run[0].start, run[-1].end), middle, "no forecast yet"
        if not tops and not self.marks["unknown"]:
            yield (
                self.x(self.start, min([self.end, *(m.start for m in self.marks["beyond"])])),
                middle,
                "dry",
            )
        spells = runs(sorted(tops)) if self.hourly else [[column] for column in tops]
        peaks = [
            (min(map(tops.__getitem__, spell)), spell[0].start, spell[-1].end) for spell in spells
        ]
        for top, start, end in sorted(peaks)[: MOST_DAYS_NAMED if self.scope.hours else 1]:
            yield self.x(start, end), top - 5, fallen(self.scope.between(start, end))

    def _wet_days(self) -> None:
        if shares := self.marks["wet days"]:
            band = self.band([0, 100], 40, "%")
            self.labels(
                "tick",
                [(self.x(shares[0].start, shares[-1].end), band.top - 6, "How often a day is wet")],
            )
            for mark in shares:
                self.box("bar climate", mark, band.y(mark.value), band.bottom)
            self._percents(shares, band.bottom + 14)

    def _percents(self, marks: Sequence[Mark], y: float) -> None:
        highest = sorted(marks, key=lambda mark: -mark.value)
        self.labels("chance", ((self.x(m.start, m.end), y, amount(m.value, "%")) for m in highest))
        self.foot += 16 * bool(marks or self.hourly)

    def _wind(self) -> None:
        if not self.marks[q.WIND]:
            return
        unit = self.scope.unit(q.WIND)
        band = self.band([0, convert(30, "km/h", unit), *self._values(q.WIND, q.GUSTS)], 44, unit)
        for run in runs(self.marks[q.GUSTS]):
            self.curve("gusts", run, band, filled=True)
        for run in runs(self.marks[q.WIND]):
            self.curve("wind", run, band)
        if peak := max(self.marks[q.GUSTS], key=lambda mark: mark.value, default=None):
            words = f"gusts {number(peak.value, unit)}"
            self.labels("gust", [(self.x(*peak[:2]), band.y(peak.value) - 5, words)])
        for name, width in WIDTHS.items():
            for part in self._blocks(width):
                if (angle := bearing([r.value for r in part.readings(q.DIRECTION)[0]])) is not None:
                    x, y = self.x(part.start, part.end), band.bottom + 13
                    self.shape(f"arrow {name}", x, y, ARROW, f"rotate({angle:.0f})")
        self.foot += 24

    def _backdrop(self, now: datetime) -> None:
        for kind in ("night", "unknown", "beyond", "best", "good", "miss"):
            for run in runs(self.marks[kind]):
                self.box(f"shade {kind}", Mark(run[0].start, run[-1].end), TOP, self.foot)
        if self.start <= now < self.end:
            self.line("now", self.x(now), TOP, self.x(now), self.foot)

    def _calendar(self) -> None:
        """Days over hours, or months over days."""
        scope, count = self.scope, len(self.scope.dates)
        pattern, names = next(DATES[most] for most in DATES if count <= most), []
        for name, group in groupby(scope.dates, lambda day: f"{day:{pattern}}".format(day=day.day)):
            dates = list(group)
            left, right = self.x(scope.at(dates[0])), self.x(scope.at(dates[-1], 24))
            self.line("midnight", left, 4 if left else TOP, left, self.foot)
            if right - left > 5:
                names.append(((left + right) / 2, 14, name))
        self.labels("date", names)
        if self.hourly and count <= 3:
            twelve = scope.report.twelve_hour
            for name, width in WIDTHS.items():
                step = self._step(width / (1.3 if twelve else 1))
                for at, end, *_ in (hour for hour in self.columns if not hour.start.hour % step):
                    words = clock(at, twelve).removesuffix(":00")
                    self.text(f"tick {name}", self.x(at, end), 33, words)
        elif 3 < count <= MOST_DAYS_NUMBERED:
            month = " %b" * (count <= MOST_DAYS_NAMED)
            days = [day for day in scope.by_day() if month or not day.start.day % 5]
            self.labels(
                "tick",
                ((self.x(d.start, d.end), 31, f"{d.start:{d.start.day}{month}}") for d in days),
            )

    def _readouts(self) -> None:
        """Each column's figures, which show under the chart while it is pointed at."""
        for column in self.columns:
            part = self.scope.between(column.start, column.end)
            voice, time = Voice(part), clock(part.start, part.report.twelve_hour)
            when = f"{part.start:%a} {time}" if self.hourly else short_date(part.start)
            facts = [
                amounts.temperatures(voice),
                fallen(part) or sky(part),
                amounts.winds(voice).split(",")[0],
            ]
            if any(facts):
                self.box("column", column, TOP, self.foot)
                self.text("readout", 0, self.foot + 20, joined([when, *facts], " · "))

    def _values(self, *kinds: Kind) -> list[float]:
        return [mark.value for peer in self.peers for kind in kinds for mark in peer[kind]]

    def _step(self, width: float) -> int:
        room = width / ((self.end - self.start) / HOUR)
        return next((step for step in STEPS if step * room >= SYMBOL), STEPS[-1])

    def _blocks(self, width: int) -> Iterator[Scope]:
        """The stretches that are wide enough for a symbol."""
        step = self._step(width) if self.hourly else 24
        for _, group in groupby(self.columns, lambda m: (m.start.date(), m.start.hour // step)):
            first, *others = group
            end = [first, *others][-1].end
            if (self.x(end) - self.x(first.start)) * width / 100 >= 0.8 * SYMBOL:
                yield self.scope.between(first.start, end)


def fallen(scope: Scope) -> str:
    """As in "3 mm" or "2 cm snow"."""
    return amounts.fallen(Voice(scope)).replace(" of rain", "").replace(" of snow", " snow")
