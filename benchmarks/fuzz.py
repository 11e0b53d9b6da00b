"""Feeds seeded, awkward text to the period grammar, the built-in reader and the check.

Usage: python -m benchmarks.fuzz [SECONDS_EACH] [SEED]

The words come from each target's own source, so that its rules are reached.
"""

import gc
import random
import re
import sys
import time
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from langchain_core.messages import HumanMessage

import weather_agent
from tests.support.reports import NOW
from weather_agent import Assistant, resolve_period
from weather_agent.check import find_faults
from weather_agent.errors import NoCommuteError, PeriodError
from weather_agent.models.builtin import BuiltinModel

SLOW = 0.1  # seconds
SLOW_CHECK = 2  # it may judge hundreds of claims against ten reports of 16 days
SIGNS = [*"-–−/:.,;?!()|*#%°'\"\n\t", "°C", "°F", "mm", "km/h", "雨", "İ", "ß", "²", "٣", "\u0301"]
ZONES = [*map(ZoneInfo, ["Europe/London", "America/Havana", "Australia/Lord_Howe", "Asia/Kolkata"])]
CITIES = "London Paris Oslo Rome Lisbon Madrid Berlin Vienna Dublin Athens".split()


def texts(chance, *folders):
    root = Path(weather_agent.__file__).parent
    source = " ".join(f.read_text() for folder in folders for f in (root / folder).glob("*.py"))
    tables = [f.read_text("utf-8") for folder in folders for f in (root / folder).glob("*.txt")]
    phrases = " ".join([*re.findall(r'"[^"\n]*"', source), *tables])
    words = sorted(set(re.findall(r"[^\W\d_]{2,}", phrases)))

    def token():
        number = str(chance.randrange(10 ** chance.choice([1, 1, 2, 2, 2, 4, 12])))
        kinds = [chance.choice(words), number, chance.choice(SIGNS), chance.choice(CITIES)]
        return chance.choices(kinds, [10, 4, 3, 1])[0] + chance.choice(["", " ", " ", " "])

    while True:
        text = "".join(token() for _ in range(chance.choice([1, 2, 3, 4, 6, 10, 30, 2000])))
        yield (text * chance.choice([1] * 8 + [20, 4000]))[:8000]  # repeats find backtracking


def fuzz(name, target, inputs, seconds, limit=SLOW):
    count, crashes, slow, worst = 0, 0, 0, 0
    end = time.monotonic() + seconds
    for text in inputs:
        if time.monotonic() > end:
            break
        count += 1
        try:
            took = cpu_time(target, text)
            if took > limit:  # the first use of a rule may import or compile something
                took = cpu_time(target, text)
        except Exception as error:
            crashes += 1
            print(f"  {name} crashed on {text[:200]!r}: {error!r}")
            continue
        if took > limit:
            slow += 1
            print(f"  {name} took {took * 1000:.0f} ms on {text[:200]!r}")
        worst = max(worst, took)
    print(f"{name}: {count:,} inputs, {crashes} crashes, {slow} slow, worst {worst * 1000:.0f} ms")
    return crashes + slow


def cpu_time(target, text):
    started = time.process_time()
    target(text)
    return time.process_time() - started


def main(seconds=180, seed=1):
    chance = random.Random(seed)
    assistant = Assistant(demo=True, clock=lambda: NOW, units="metric").for_visitor(None)
    reports = [assistant.forecast(city, "2026-12-25/2027-01-09") for city in CITIES]
    model = BuiltinModel(clock=lambda: NOW)
    gc.freeze()

    def period(text):
        now = (NOW + timedelta(hours=len(text) * 997 % 9000)).astimezone(chance.choice(ZONES))
        with suppress(PeriodError, NoCommuteError):
            found = resolve_period(text, now=now)
            assert found.start.timestamp() < found.end.timestamp()

    def reader(text):
        model.invoke([HumanMessage(text)])

    def check(text):
        find_faults(text, reports[: len(text) % 11], now=NOW, question=text[:200])

    found = fuzz("periods", period, texts(chance, "period"), seconds)
    found += fuzz("reader", reader, texts(chance, "models/builtin", "period"), seconds)
    drafts = texts(chance, "check/reading", "check/judging", "check/words")
    found += fuzz("check", check, drafts, seconds, SLOW_CHECK)
    sys.exit(bool(found))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
