"""Score the check on true answers and seeded corruptions of them: python -m benchmarks.check

Answers are phrasings whose slots are filled from demo reports, in a random style of units, days
and clock. A corruption changes one slot, and is kept only if it then differs from the truth by
MARGINS; the check has no say in that. In other languages only values, signs and units are
corrupted, since the check reads places, days and roles in English alone.

Slots: high, low, span, band, rain, wind, gust and chance are for a day; temp, feels, hum, windat
and chanceat for an hour; floor, ceiling and gustcap are thresholds that hold; highalt is the
high on the other scale. A final 2 means the other day, and B the other place.
"""

import argparse
import random
import re
import time
import timeit
from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache, partial
from pathlib import Path

from weather_agent.basics.deadline import Deadline
from weather_agent.check import find_faults
from weather_agent.forecaster.forecaster import Forecaster
from weather_agent.services.store import MemoryStore
from weather_agent.settings import Settings
from weather_agent.weather.summary import is_wet
from weather_agent.weather.units import Units, convert

DATA = Path(__file__).with_name("check_data")
NOW = datetime(2026, 12, 25, 9, 20, tzinfo=UTC)
CITIES = ["London", "Oslo", "Madrid", "Chicago", "Tokyo", "Sydney", "Nairobi", "Toronto", "Lima"]
CITIES += ["Berlin", "Kolkata", "Auckland", "Denver", "Helsinki", "Singapore", "New York"]
# slot: (field, how a day's values become one; None for the value at the hour)
SLOTS = {
    "high": ("temperature", max),
    "low": ("temperature", min),
    "rain": ("precipitation", sum),
    "wind": ("wind_speed", max),
    "gust": ("wind_gusts", max),
    "chance": ("precipitation_probability", max),
    "temp": ("temperature", None),
    "feels": ("feels_like", None),
    "hum": ("humidity", None),
    "windat": ("wind_speed", None),
    "chanceat": ("precipitation_probability", None),
}
DERIVED = {"band": "high", "highalt": "high", "span": "high"}
THRESHOLDS = {"floor": ("low", -1), "ceiling": ("high", 1), "gustcap": ("gust", 1)}
OTHER_KIND = {"temp": "feels", "feels": "temp", "wind": "gust", "gust": "wind"}
OTHER_KIND |= {"hum": "chanceat", "chanceat": "hum", "chance": "hum"}
OTHER_UNIT = {"°C": "°F", "°F": "°C", "km/h": "mph", "mph": "km/h", "mm": "in", "in": "mm"}
MARGINS = {"°C": 2, "°F": 4, "km/h": 8, "mph": 5, "%": 15, "mm": 1, "in": 0.04}
SPELLINGS = {
    "°C": ["°C", "°C", " °C", " degrees", "°", " degrees Celsius", "C"],
    "°F": ["°F", "°F", " °F", " degrees", "°", " degrees Fahrenheit", "F"],
    "km/h": [" km/h", "km/h", " kph", " kilometres per hour"],
    "mph": [" mph", "mph", " miles per hour"],
    "mm": [" mm", "mm", " millimetres"],
    "in": [" in", " inches"],
    "%": ["%", "%", " percent"],
}
KINDS = ("value", "sign", "unit", "kind", "day", "hour", "place", "high for low", "wet for dry")


@cache
def demo_report(city, when, system, include=()):
    forecaster = Forecaster(Settings(demo=True), MemoryStore(), lambda: NOW)
    units = Units().changed(system)
    return forecaster.report(city, when, units=units, deadline=Deadline.after(60), include=include)


@dataclass
class Case:
    """Two places, two days and an hour to talk about, and a manner of writing."""

    phrasing: str
    tag: str
    seed: float

    def __post_init__(self):
        rng = random.Random(self.seed)
        several = "2}" in self.phrasing or rng.random() < 0.6
        first = NOW.date() + timedelta(rng.randint(2, 4))
        dates = [first + timedelta(n) for n in range(rng.choice([2, 3, 5]) if several else 1)]
        system = rng.choice(["metric", "metric", "imperial", "uk"])
        cities = rng.sample(CITIES, 2 if "B}" in self.phrasing or rng.random() < 0.3 else 1)
        self.reports = [demo_report(c, f"{dates[0]}/{dates[-1]}", system) for c in cities]
        self.dates = rng.sample(dates, min(2, len(dates)))
        self.hour, self.other_hour = rng.sample(range(6, 23), 2)
        self.spelling = {unit: rng.choice(ways) for unit, ways in SPELLINGS.items()}
        self.minus, self.bold = rng.choice("-−"), rng.choice(["", "", "**"])
        self.decimals = rng.choice([0, 0, 0, 1])
        self.day_form = rng.choice(["%A", "%A", "%A %-d %B", "%A, %B %-d", "%a %-d %b", "%B %-d"])
        self.clock_form = rng.choice(["%H:%M", "%-I %p", "%-I%P", "%-I:%M %p"])
        self.joiner = rng.choice([" to ", "–", " – "])

    def hours(self, place=0, day=0):
        return [h for h in self.reports[place].hours if h.time.date() == self.dates[day]]

    def value(self, slot, place=0, day=0, hour=None):
        field, pick = SLOTS[slot]
        values = [getattr(row, field) for row in self.hours(place, day)]
        return pick(values) if pick else values[hour or self.hour]

    def unit(self, slot):
        return self.reports[0].units[SLOTS[slot][0]]

    def wet_hours(self):
        return sum(is_wet(hour, self.reports[0].units) for hour in self.hours())

    def number(self, value, unit):
        digits = {"in": 2, "mm": 1, "%": 0}.get(unit, self.decimals)
        text = f"{round(value, digits) + 0:g}".replace("-0", "0" if abs(value) < 0.05 else "-0")
        text = "0" if text == "-0" else text.replace("-", self.minus)
        return text.replace(".", ",") if self.foreign else text

    @property
    def foreign(self):
        return self.tag not in ("", "wet", "dry")

    def figure(self, value, unit, *, plainly=False):
        if self.tag == "tr" and unit == "%":
            return f"%{value:.0f}"
        spelt = SPELLINGS[unit][0] if plainly or self.foreign else self.spelling[unit]
        return f"{self.bold}{self.number(value, unit)}{spelt}{self.bold}"

    def written(self, slot, place, day, value=None, unit=None):
        """One slot: the truth, or else the given value or unit in its stead."""
        base = base_of(slot)
        shown = unit or self.unit(base)
        if value is None:
            value = self.value(base, place, day)
            if slot in THRESHOLDS:
                value = round(value + THRESHOLDS[slot][1] * MARGINS[self.unit(base)])
        if slot == "span":
            low = self.number(self.value("low", place, day), shown)
            return f"{low}{self.joiner}{self.figure(value, shown, plainly=bool(unit))}"
        if slot == "band":
            part = ["low", "mid", "upper"][int(value % 10 // 3.4)]
            return f"{part}-{int(value // 10)}0s"
        if slot == "highalt":
            other = OTHER_UNIT[shown]
            return self.figure(convert(value, shown, other), other, plainly=True)
        return self.figure(value, shown, plainly=bool(unit) or "highalt" in self.phrasing)

    def slots(self):
        names = re.findall(r"\{([a-z]+)([2B]?)\}", self.phrasing)
        return [(n, int(end == "B"), int(end == "2")) for n, end in names if base_of(n) in SLOTS]

    def text(self, changed=None, **change):
        words = {"hour": f"{NOW.replace(hour=self.hour, minute=0):{self.clock_form}}"}
        for end, report in zip(("", "B"), self.reports, strict=False):
            words[f"place{end}"] = report.place.short_name
        for end, date in zip(("", "2"), self.dates, strict=False):
            day = f"{date:{self.day_form}}"
            words |= {f"day{end}": day, f"Day{end}": day}
            words |= {f"onday{end}": f"on {day}", f"Onday{end}": f"On {day}"}
        for slot in self.slots():
            name = slot[0] + ("B" if slot[1] else "2" if slot[2] else "")
            words[name] = self.written(*slot, **(change if slot == changed else {}))
        return self.phrasing.format(**words)

    def is_true(self):
        if "{band}" in self.phrasing and self.value("high") < 20:
            return False
        if len(self.reports) > 1 and "{place}" not in self.phrasing:
            return False
        return {"wet": self.wet_hours() > 0, "dry": self.wet_hours() == 0}.get(self.tag, True)

    def corrupted(self, kind, rng):
        """A false text of this kind, or None where this case has none."""
        if kind == "wet for dry":
            rainy = sum(bool(hour.precipitation and not hour.snowfall) for hour in self.hours())
            wrong = {"wet": self.wet_hours() == 0, "dry": rainy > 0}.get(self.tag)
            alone = len(self.reports) == 1 or "{place}" in self.phrasing
            # A phrasing that gives the amount would truthfully say "0 mm".
            return self.text() if wrong and alone and "{rain}" not in self.phrasing else None
        if not (self.is_true() and self.slots()) or (self.foreign and kind not in KINDS[:3]):
            return None
        chosen = slot, place, day = rng.choice(self.slots())
        base = base_of(slot)
        truth, unit = self.value(base, place, day), self.unit(base)
        if kind == "unit":
            if unit == "%" or slot in ("band", "highalt", *THRESHOLDS):
                return None
            off = abs(convert(truth, OTHER_UNIT[unit], unit) - truth) >= MARGINS[unit]
            return self.text(chosen, unit=OTHER_UNIT[unit]) if off else None
        value = self.wrong_value(kind, chosen, rng)
        margin = MARGINS[unit] * (2 if slot == "band" else 1)
        if value is None or abs(value - truth) < margin or (slot == "band" and value < 20):
            return None
        if slot in THRESHOLDS and (value - truth) * THRESHOLDS[slot][1] > 0:
            return None  # a looser threshold is still true
        if (unit[0] != "°" and value < 0) or (unit == "%" and value > 100):
            return None
        return self.text(chosen, value=value)

    def wrong_value(self, kind, chosen, rng):
        slot, place, day = chosen
        base = base_of(slot)
        truth, unit = self.value(base, place, day), self.unit(base)
        if kind == "value":
            return truth + rng.choice([-1, 1]) * rng.uniform(1, 4) * MARGINS[unit]
        if kind == "sign" and unit[0] == "°":
            return -truth
        if kind == "kind" and base in OTHER_KIND:
            return self.value(OTHER_KIND[base], place, day)
        if kind == "day" and len(self.dates) > 1:
            return self.value(base, place, 1 - day)
        if kind == "hour" and not SLOTS[base][1]:
            return self.value(base, place, day, self.other_hour)
        if kind == "place" and len(self.reports) > 1:
            return self.value(base, 1 - place, day)
        if kind == "high for low" and slot in ("high", "low"):
            return self.value("low" if slot == "high" else "high", place, day)
        return None


def base_of(slot):
    return THRESHOLDS[slot][0] if slot in THRESHOLDS else DERIVED.get(slot, slot)


def phrasings(name):
    for line in (DATA / name).read_text(encoding="utf-8").splitlines():
        if not line.startswith("# "):
            tag, text = re.fullmatch(r"(?:\[(\w+)\] )?(.*)", line).groups("")
            yield text.replace("\\n", "\n"), tag


def samples(name, count, seed):
    """(kind, text, reports): `count` true answers, and as many corruptions over all kinds."""
    rng, choices = random.Random(seed), list(phrasings(name))
    for index in range(2 * count):
        kind = "true" if index < count else KINDS[index % len(KINDS)]
        text = None
        while text is None:
            case = Case(*rng.choice(choices), rng.random())
            text = (case.is_true() and case.text()) or None
            if kind != "true":
                text = case.corrupted(kind, rng)
        yield kind, text, case.reports


def score(name, count, seed, show):
    totals, rejected, seconds = Counter(), Counter(), []
    for kind, text, reports in samples(name, count, seed):
        began = time.process_time()
        faults = find_faults(text, reports, now=NOW)
        seconds.append(time.process_time() - began)
        totals[kind] += 1
        rejected[kind] += bool(faults)
        if show and bool(faults) == (kind == "true"):
            print(f"[{kind}] {text!r} {faults}")
    print(f"{name}: true answers rejected {rejected.pop('true')}/{totals.pop('true')}")
    print(f"  corruptions caught {rejected.total()}/{count} ({rejected.total() / count:.1%})")
    for kind in KINDS:
        print(f"    {kind:13} {rejected[kind]}/{totals[kind]}")
    seconds.sort()
    print(
        f"  processor time: median {seconds[count] * 1e3:.1f} ms, most {seconds[-1] * 1e3:.1f} ms"
    )


def longest():
    """The time taken over 8,000 characters and ten reports of 15 days, at best of three."""
    reports = [demo_report(city, "next 15 days", "metric") for city in CITIES[:10]]
    days = [(r.place.short_name, day) for r in reports for day in r.days if day.low is not None]
    clocks = [f"{hour}:{minute:02}" for minute in range(60) for hour in range(24)]
    texts = {
        "prose": [
            f"Whoever is out and about in {name} on {day.date:%A %d %B} would do well to look at "
            f"the sky first, for it will bring a high of {day.high}°C. "
            for name, day in days
        ],
        "a line a day": [
            f"- {name} {day.date:%a %d %b}: {day.low} to {day.high}°C, {day.precipitation} mm\n"
            for name, day in days
        ],
        "only clock times and figures": [f"{clock} 27°C, " for clock in clocks],
    }
    for name, parts in texts.items():
        text = "".join(parts)[:8000]
        run = partial(find_faults, text, reports, now=NOW)
        seconds = min(timeit.repeat(run, timer=time.process_time, number=1, repeat=3))
        print(f"8,000 characters, {name}: {seconds * 1e3:.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--count", type=int, default=900)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", action="store_true", help="list the texts judged wrongly")
    arguments = parser.parse_args()
    for path in sorted(DATA.glob("phrasings-*.txt")):
        score(path.name, arguments.count, arguments.seed, arguments.show)
    longest()


if __name__ == "__main__":
    main()
