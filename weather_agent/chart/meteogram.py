"""One place and period as bands on one time axis: sky, temperature, rain and snow, and wind."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from operator import attrgetter

from weather_agent.chart.canvas import WIDTHS, Label, colour
from weather_agent.chart.frame import Frame
from weather_agent.chart.marks import Kind, Mark, Marks
from weather_agent.facts import conditions as c
from weather_agent.facts.levels import bearing, values_of
from weather_agent.facts.runs import runs
from weather_agent.facts.scope import Scope
from weather_agent.weather import quantities as q
from weather_agent.weather.summary import SNOW_TO_WATER
from weather_agent.weather.units import convert
from weather_agent.wording.glance import Glance
from weather_agent.wording.phrases import amount, capital, joined, number
from weather_agent.wording.times import LONG

MOST_LABELS = 17  # beyond this many days, only the extremes are labelled
RANGES: tuple[Kind, ...] = ("usual", "climate", "range")
NOT_FROM_ZERO = (*q.OTHER_TEMPERATURES, q.PRESSURE)
ARROW = '<path d="M0-6V6M-3.5 2.5L0 6l3.5-3.5"/>'  # of a north wind
VALUE = attrgetter("value")


class Meteogram(Frame):
    def __init__(
        self,
        scope: Scope,
        marks: Marks,
        peers: Sequence[Marks],
        also: Sequence[q.Quantity],
        asked: Sequence[q.Quantity],
    ) -> None:
        """Its scales hold the marks of its `peers` too, so that equal heights mean equal values."""
        super().__init__(scope, marks)
        self.peers = peers
        self.unmarked: list[Kind] = [] if self._showery() else [q.CHANCE]  # so not in the key
        self.symbols()
        for quantity in also:
            self._quantity(quantity)
        self._temperature()
        self._precipitation()
        self._wet_days()
        if q.WIND in asked or q.GUSTS in asked or self._is_breezy():
            self._wind()
        else:
            self._light_wind()

    def _quantity(self, quantity: q.Quantity) -> None:
        if not (marks := self.marks[quantity]):
            return
        name, grades, unit = quantity.name, quantity.grades, self.scope.unit(quantity)
        if quantity is q.AIR and (air := self.scope.report.air):
            name, grades = air.scale, q.AIR_SCALES[air.scale]
        values = self._values(quantity)
        if quantity not in NOT_FROM_ZERO:
            values.append(0)
        self.foot += 8
        band = self.band(values, 80, unit.split("/")[0])
        for run in runs(marks):
            self.curve("under-other", run, band, filled=True)
            self.curve("other", run, band)
        peak = max(marks, key=VALUE)
        grade = q.graded(self.scope.metric(peak.value, quantity), grades)
        words = joined([f"{capital(name)} up to {amount(peak.value, unit)}", grade])
        self.labels("figure", [(self.at(peak), band.y(peak.value) - 8, words)])
        self.foot += 8

    def _temperature(self) -> None:
        values = [mark.low for peer in self.peers for kind in RANGES for mark in peer[kind]]
        if not (values := values + self._values(q.TEMPERATURE, *RANGES, "earlier")):
            return
        unit, height = self.scope.unit(q.TEMPERATURE), 64 if self._is_short() else 110
        band = self.band([min(values) - 1, max(values) + 1], height, unit)
        for kind in RANGES:
            for mark in self.marks[kind]:
                ink = colour((mark.value + mark.low) / 2, unit)
                self.box(str(kind), mark, band.y(mark.value) - 1, band.y(mark.low) + 1, ink)
        for run in runs(self.marks["earlier"]):
            self.curve("earlier", run, band)
        for run in runs(self.marks[q.TEMPERATURE]):
            for a, b in pairwise([*run, run[-1]]):
                ends = self.at(a), band.y(a.value), self.at(b), band.y(b.value)
                self.line("temperature", *ends, colour((a.value + b.value) / 2, unit))

        def label(mark: Mark, down: int = -8) -> Label:
            return self.at(mark), band.y(mark.value) + down, f"{number(mark.value, unit)}°"

        if self._is_short():
            for name, width in WIDTHS.items():
                self.labels("figure", map(label, self._hours_to_label(width)), name)
        else:
            self.labels("figure", map(label, self._extremes(1)))
            self.labels("figure low", (label(mark, 17) for mark in self._extremes(-1)))
            self.foot += 10

    def _is_short(self) -> bool:
        return self.hourly and self.scope.length <= LONG

    def _hours_to_label(self, width: float) -> list[Mark]:
        """The warmest and the coldest, and then those that the time axis names."""
        marks, starts = self.marks[q.TEMPERATURE], {hour.start for hour in self.named_hours(width)}
        named = [mark for mark in marks if mark.start in starts]
        # Of those that show the same figure, the first is taken, and so a named one if possible.
        extremes = [
            pick(named + marks, key=lambda mark: round(mark.value)) for pick in (max, min) if marks
        ]
        return extremes + named

    def _extremes(self, sign: int) -> list[Mark]:
        """The highs, or with -1 the lows, the most extreme first. A long period has each day's."""
        long = self.scope.length > LONG
        days = groupby(self.marks[q.TEMPERATURE], lambda mark: long and mark.start.date())
        peaks = [max(hours, key=lambda mark: sign * mark.value) for _, hours in days]
        for mark in self.marks["range"] + self.marks["climate"]:
            peaks.append(mark if sign > 0 else mark._replace(value=mark.low))
        peaks.sort(key=lambda mark: -sign * mark.value)
        return peaks if len(peaks) <= MOST_LABELS else peaks[:1]

    def _precipitation(self) -> None:
        if not (self.scope.days or self.hourly):
            return
        marks, unit = self.marks, self.scope.unit(q.PRECIPITATION)
        if self._is_dry():
            self.foot += 20
            self.labels("fallen", [(50, self.foot - 2, "dry")])
            self._percents(self._showery())
            return
        # Snow is as tall as its water, so that it can stand on the same hour's rain.
        water = convert(1, self.scope.unit(q.SNOWFALL), unit) / SNOW_TO_WATER
        rain, snow = (max([0, *self._values(kind)]) for kind in (q.PRECIPITATION, q.SNOWFALL))
        values = [0, convert(2, "mm", unit), rain + snow * water, *self._values("earlier rain")]
        band = self.band(values, 36, unit)
        tops: dict[Mark, float] = {}
        for css, kind, scale in (("rain", q.PRECIPITATION, 1), ("snow", q.SNOWFALL, water)):
            for start, end, value, _ in marks[kind]:
                base = tops.get(column := Mark(start, end), band.bottom)
                tops[column] = base - max(2, band.bottom - band.y(value * scale))
                self.box(f"bar {css}", column, tops[column], base)
        for mark in marks["earlier rain"]:
            self.box("earlier", mark, band.y(mark.value), band.bottom)
        self.labels("fallen", self._totals(tops, band.bottom - 16))
        self._percents(self._showery())

    def _is_dry(self) -> bool:
        """Whether the rain band would be empty, in this chart and in those beside it."""
        return not self._values(q.PRECIPITATION, q.SNOWFALL, "earlier rain", "unknown", "beyond")

    def _showery(self) -> list[Mark]:
        return [mark for mark in self.marks[q.CHANCE] if mark.value >= c.SHOWERY.threshold]

    def _totals(self, tops: dict[Mark, float], y: float) -> Iterator[Label]:
        """The labels of the rain band: why a stretch is empty, and how much each spell brings."""
        unknown, beyond = self.marks["unknown"], self.marks["beyond"]
        yield from ((self.middle(*run), y, "no data") for run in runs(unknown))
        yield from ((self.middle(*run), y, "no forecast yet") for run in runs(beyond))
        if not (tops or unknown):
            yield self.middle(*(each for each in self.columns if each not in beyond)), y, "dry"
        spells = runs(sorted(tops)) if self.hourly else [[column] for column in tops]
        peaks = sorted((min(tops[column] for column in spell), spell) for spell in spells)
        for top, spell in peaks[: MOST_LABELS if self.scope.hours else 1]:
            hours = self.scope.between(spell[0].start, spell[-1].end)
            yield self.middle(*spell), top - 5, Glance(hours, whole=True).amounts

    def _wet_days(self) -> None:
        if shares := self.marks["wet days"]:
            band = self.band([0, 100], 40, "%")
            self.labels("tick", [(self.middle(*shares), band.top - 6, "How often a day is wet")])
            for mark in shares:
                self.box("bar climate", mark, band.y(mark.value), band.bottom)
            self._percents(shares)

    def _percents(self, marks: Sequence[Mark]) -> None:
        highest, y = sorted(marks, key=VALUE, reverse=True), self.foot + 14
        self.labels("chance", ((self.middle(m), y, amount(m.value, "%")) for m in highest))
        self.foot += 16 if marks or len(self.peers) > 1 else 4  # peers' bands stay level

    def _is_breezy(self) -> bool:
        """Whether the wind is worth a band, in this chart or in one beside it."""
        return any(
            self.scope.metric(value, limit.quantity) >= limit.threshold
            for limit in (c.CALM, c.GUSTY)
            for value in self._values(limit.quantity)
        )

    def _light_wind(self) -> None:
        if strongest := Glance(self.scope, whole=True).highest(q.WIND):
            self.foot += 20
            self.labels("gust", [(50, self.foot - 6, f"wind up to {strongest}")])
        self.unmarked += [q.WIND, q.GUSTS]

    def _wind(self) -> None:
        if not self.marks[q.WIND]:
            return
        unit = self.scope.unit(q.WIND)
        band = self.band([0, convert(30, "km/h", unit), *self._values(q.WIND, q.GUSTS)], 32, unit)
        for run in runs(self.marks[q.GUSTS]):
            self.curve("gusts", run, band, filled=True)
        for run in runs(self.marks[q.WIND]):
            self.curve("wind", run, band)
        if peak := max(self.marks[q.GUSTS], key=VALUE, default=None):
            words = f"gusts {number(peak.value, unit)}"
            self.labels("gust", [(self.at(peak), band.y(peak.value) - 5, words)])
        for name, width in WIDTHS.items():
            for part, _ in self.blocks(width):
                if (angle := bearing(values_of(part, q.DIRECTION))) is not None:
                    x, y = self.middle(part), band.bottom + 13
                    self.shape(f"arrow {name}", x, y, ARROW, f"rotate({angle:.0f})")
        self.foot += 24

    def _values(self, *kinds: Kind) -> list[float]:
        return [mark.value for peer in self.peers for kind in kinds for mark in peer[kind]]
