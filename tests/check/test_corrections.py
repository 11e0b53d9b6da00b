"""Each figure in a repair message is true of the hours that the message names."""

import re
from datetime import datetime, timedelta

import pytest

from tests.check.test_own_wording import CITIES, world
from weather_agent.check import find_faults
from weather_agent.weather.quantities import QUANTITIES
from weather_agent.weather.summary import is_wet

CLAIMS = ["a high of 99°C", "feeling like -70°C", "gusts of 400 km/h", "900 mm of rain"]
CLAIMS += ["humidity of 1%", "a UV index of 30", "a wind of 300 mph", "dry", "very hot"]
TIMES = ["", "Tomorrow", "Tomorrow morning", "Tonight", "Tomorrow at 5:30 pm", "Now", "Until noon"]
DAY = r"\w+day \d+ \w+"
WHEN = rf"on ({DAY})(?: from (\S+) to ([\w:]+))?"
WHEN += rf"|from ({DAY})(?: at (\S+))? to ({DAY})(?: at ([\w:]+))?"
FIGURES = r" the (?:hourly )?(.+?) (is|ranges from|totals) (-?[\d.]+)(?:.* to (-?[\d.]+))?"


def hours_named(words, report):
    """Read back from the message, and picked with no help from the code that wrote it."""
    dates = {f"{day.date:%A} {day.date.day} {day.date:%B}": day.date for day in report.days}
    day, opens, closes, first, start, last, end = words

    def moment(day, clock):
        hours, minutes = map(int, clock.replace("midnight", "24:00").split(":"))
        midnight = datetime.combine(dates[day], datetime.min.time())
        return midnight + timedelta(hours=hours, minutes=minutes)

    since = moment(day or first, opens or start or "00:00").replace(minute=0)
    until = moment(day or last, closes or end or "midnight")
    return [hour for hour in report.hours if since <= hour.time.replace(tzinfo=None) < until]


@pytest.mark.parametrize("seed", range(12))
def test_a_repair_message_is_true(seed):
    assistant, now, chance = world(seed)
    city = chance.choice([city for city in CITIES if city != "Kolkata"])  # its hours start at :30
    with assistant:
        report = assistant.forecast(city, chance.choice(["", "tomorrow", "today and tomorrow"]))
    report = report.model_copy(update={"current": None})
    texts = [f"{time} it will be {claim}." for time in TIMES for claim in CLAIMS]
    faults = [fault for text in texts for fault in find_faults(text, [report], now=now)]
    facts = [m for fault in faults for m in re.finditer(rf"in {city} (?:{WHEN})([^;]*)", fault)]
    assert len(facts) > 20

    for fact in facts:
        hours, said = hours_named(fact.groups()[:7], report), fact[8]
        if figures := re.match(FIGURES, said):
            name, verb, *numbers = figures.groups()
            column = next(quantity.column for quantity in QUANTITIES if quantity.name == name)
            values = [getattr(hour, column) for hour in hours]
            truth = [sum(values)] * 2 if verb == "totals" else [min(values), max(values)]
            told = [float(number.rstrip(".")) for number in (numbers[0], numbers[1] or numbers[0])]
            assert told == pytest.approx(truth, abs=0.06 if verb == "totals" else 0.51), fact[0]
        elif spells := re.findall(WHEN, said.split(" at times")[0]):
            wet = [hour for hour in hours if is_wet(hour, report.units)]
            assert [hour for spell in spells for hour in hours_named(spell, report)] == wet, fact[0]
