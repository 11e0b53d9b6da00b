"""Each rule has an example beside it. examples.txt holds what each example means.

So a rule cannot be deleted or changed unnoticed, and one that its example does not need fails.
"""

from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from weather_agent.errors import PeriodError
from weather_agent.period import dates, days, finder, phrases, ranges, routines, spelling
from weather_agent.period.hours import PARTS
from weather_agent.period.resolve import resolve_period
from weather_agent.period.span import Reference
from weather_agent.period.stretch import checked, read_stretch

NOW = datetime(2026, 12, 25, 14, 20, tzinfo=ZoneInfo("Europe/London"))  # a Friday


def shown(period):
    return ", ".join(f"{s.start:%a %Y-%m-%d %H:%M} to {s.end:%m-%d %H:%M}" for s in period.spans)


def stretch(text):
    return shown(checked(read_stretch, text, Reference(NOW)))


def routine(text):
    return shown(resolve_period(text, NOW))


def found(text):
    return " | ".join(time.words for time in finder.find_times(text))


def outcome(read, text):
    try:
        return read(text)
    except PeriodError:
        return "refused"


TABLES = [
    (stretch, spelling.PUNCTUATION),
    (stretch, spelling.PHRASES),
    (stretch, dates.DATES.table),
    (stretch, days.DAYS.table),
    (stretch, phrases.PHRASES.table),
    (stretch, phrases.NOT_A_SPLIT),
    (stretch, ranges.RANGES.table),
    (routine, routines.REPETITIONS),
    (found, finder.ANCHORS),
]
RULES = [(read, table, rule) for read, table in TABLES for rule in table]
EXAMPLES = {rule[-1]: read for read, _, rule in RULES} | {f"Monday {p}": stretch for p in PARTS}
LINES = Path(__file__).with_name("examples.txt").read_text(encoding="utf-8").splitlines()


def test_each_example_means_what_is_written_down():
    meanings = {text: outcome(read, text) for text, read in EXAMPLES.items()}
    assert meanings == dict(line.split(" = ") for line in LINES)


@pytest.mark.parametrize(("read", "table", "rule"), RULES, ids=[rule[-1] for *_, rule in RULES])
def test_each_rule_is_needed_by_its_example(read, table, rule):
    with_it, index = outcome(read, rule[-1]), table.index(rule)
    del table[index]
    spelling.respell.cache_clear()
    try:
        assert outcome(read, rule[-1]) != with_it
    finally:
        table.insert(index, rule)
        spelling.respell.cache_clear()
