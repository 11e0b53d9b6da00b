"""Every rule of the reader has an example in examples.txt, which also holds its right reading.

Examples stand under the name of their rule, or of its table. Each rule is switched off in turn,
and one of those examples must then be misread. So a rule that nothing needs fails here too.
"""

from datetime import UTC, datetime
from pathlib import Path

import pytest

from weather_agent.facts import conditions
from weather_agent.reader import (
    Topic,
    figures,
    forms,
    idioms,
    kinds,
    names,
    people,
    phrases,
    places,
    questions,
    read,
    reading,
    remarks,
    spelling,
    story,
    subjects,
    tokens,
    units,
    unsupported,
    wishes,
)
from weather_agent.reader.cues import Cue, cues_in
from weather_agent.weather import quantities

NOW = datetime(2026, 12, 25, 10, tzinfo=UTC)  # a Friday
NEVER = "(?!)"
TABLES = {
    questions: ["NOTABLE", "BETTER"],
    figures: ["MEASURES"],
    forms: ["FORMS"],
    idioms: ["NICKNAMES", "IDIOMS"],
    people: ["SURE_ROLES", "ROLES"],
    remarks: ["REMARKS"],
    spelling: ["SHORTHAND", "TEXT_SPEAK"],
    subjects: ["IMPLIED"],
    tokens: ["LITERALS"],
    units: ["SYSTEMS", "ALONE"],
    unsupported: ["UNSUPPORTED"],
    wishes: ["DRYNESS", "REFINEMENTS"],
}
WITH_PATTERNS = [forms, kinds, names, people, phrases, places, remarks, story, wishes]
# These are no rules, or only parts of other rules, whose examples cover them.
PARTS = "STEM NAMES SOMETHING COMPARATIVE SUPERLATIVE HOW_MUCH COUNT CLOCK LABELS MARK NO_PRESET"
PARTS += " BACKS_OUT DENIES_HOME IN_DOUBT WEATHER_WORDS PART_OF_A_DAY WHICH_WATCHES"
PARTS += " END_OF_STORY LEANS_ON_THE_STORY MONTH TELLS_OF_A_THING"
PARTS += " STOPS MESSAGES RIVALS TITLES KIN OPINES OPENS_A_CLAUSE"


def examples_by_rule():
    examples = {}
    for block in Path(__file__).with_name("examples.txt").read_text("utf-8").split("\n\n"):
        name, *lines = block.splitlines()
        examples[name.removeprefix("# ")] = [tuple(line.split("  =>  ")) for line in lines]
    return examples


EXAMPLES = examples_by_rule()


def name_of(subject):
    for module in conditions, quantities:
        for name, value in vars(module).items():
            if value is subject:
                return name
    if isinstance(subject, conditions.Condition):
        sign = ">" if subject.above else "<"
        return f"{name_of(subject.quantity)}{sign}{subject.threshold:g}{subject.unit or ''}"
    return subject.name


def reading_of(turns):
    """What the last turn asks, in short. "|" separates turns, and "?" is our asking for home."""
    reading.parse.cache_clear()
    topic = Topic()
    for turn in turns.split(" | "):
        if turn == "?":
            topic = Topic(topic.questions, topic.legs, asked="home")
            continue
        intent = read(turn, topic, NOW)
        topic = Topic(**vars(intent.topic) | {"found": found_by(intent)})
    told = [
        f"{each.form.name.lower()} {name_of(each.subject)}{'?' if each.yes_or_no else ''}"
        + (f" per {each.per}" if each.per else "")
        + (f" for {each.lasting.days} days" if each.lasting else "")
        for part in intent.parts
        for each in part.questions
    ]
    for call in intent.calls:
        args = {name: value for name, value in call.args.items() if value != ""}
        place = [args.pop("location", "home")] if "location" in call.args else ["save"]
        told.append(" ".join([*place, *(f"{name}={value}" for name, value in args.items())]))
    remarks = intent.reply, "" if intent.unread else intent.postscript
    told += [" ".join(text.split()[:5]) for text in remarks]
    if intent.calls and topic.present and not any(leg.date for leg in topic.legs):
        told.append("about now")
    told += [f"unread {' '.join(intent.unread)}"] if intent.unread and intent.calls else []
    return "; ".join(filter(None, told))


def found_by(intent):
    """The day that an answer would have pointed to: a search for a start finds Tuesday."""
    return "2026-12-29" if any(part.form.name == "START" for part in intent.parts) else ""


def rules():
    """Each rule's heading, its row, and the module, name and value that switch it off."""
    for module, tables in TABLES.items():
        for name in tables:
            table = getattr(module, name)
            rows = list(table.items() if isinstance(table, dict) else table)
            for row in range(len(rows)):
                others = type(table)(rows[:row] + rows[row + 1 :])
                yield heading(module, name), row, (module, name, others)
    for module in WITH_PATTERNS:
        for name, value in vars(module).items():
            is_part = name in PARTS.split() and (module, name) != (phrases, "NAMES")
            if name.isupper() and isinstance(value, str) and not is_part:
                yield heading(module, name), 0, (module, name, NEVER)
    for cue in Cue:
        yield str(cue), 0, (reading, "cues_in", lambda text, cue=cue: cues_in(text) - {cue})
    own_rows = {quantity.pattern for quantity in quantities.QUANTITIES}  # test_tables.py has these
    for row, words in enumerate(words for _, words in subjects.ROWS if words not in own_rows):
        pattern = subjects.WEATHER_WORDS.replace(f"({words})", f"({NEVER})")
        yield "subjects.ROWS", row, (subjects, "WEATHER_WORDS", pattern)


def heading(module, name):
    return f"{module.__name__.rpartition('.')[2]}.{name}"


@pytest.fixture(autouse=True)
def _forget_misreadings():
    yield
    reading.parse.cache_clear()


@pytest.mark.parametrize(("turns", "right"), [pair for each in EXAMPLES.values() for pair in each])
def test_an_example_is_read_rightly(turns, right):
    assert reading_of(turns) == right


@pytest.mark.parametrize(
    ("name", "row", "switch"), [pytest.param(*rule, id=f"{rule[0]}-{rule[1]}") for rule in rules()]
)
def test_an_example_needs_the_rule(name, row, switch, monkeypatch):
    monkeypatch.setattr(*switch)
    examples = EXAMPLES[name][row:] + EXAMPLES[name][:row]  # its own is likely to be in this row
    assert any(reading_of(turns) != right for turns, right in examples)
