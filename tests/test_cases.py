"""The scored conversations and drafts of `benchmarks/` do not get worse.

The files `known_misses.json` list those that fail today. One that comes right has to be taken off.
"""

import json
from pathlib import Path

import pytest

from benchmarks import check, conversations

KNOWN = {
    name: misses
    for path in Path(__file__).parent.rglob("known_misses.json")
    for name, misses in json.loads(path.read_text(encoding="utf-8")).items()
}
SHARES = 4  # each file is run in this many parts, so that they can run side by side


def parts_of(paths):
    return [pytest.param(p, n, id=f"{p.stem}-{n}") for p in paths for n in range(SHARES)]


def rows_in(path, part):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()[part::SHARES]]


def known_among(path, rows):
    ids = {str(row["id"]) for row in rows}
    return [miss for miss in KNOWN[path.stem] if miss.split()[0] in ids]


def wrong_turns(rows):
    return [
        f"{case['id']} {turn['say']}"
        for case in rows
        for turn, _, unmet in conversations.play(case)
        if unmet
    ]


def misjudged_drafts(rows):
    return [
        f"{row['id']} {side}"
        for row in rows
        for side in ("true", "false")
        if (check.ask(row, side).check == "passed") != (side == "true")
    ]


@pytest.mark.parametrize(("path", "part"), parts_of(conversations.SCORED))
def test_conversations(path, part):
    rows = rows_in(path, part)
    assert wrong_turns(rows) == known_among(path, rows)


@pytest.mark.parametrize(("path", "part"), parts_of(sorted(check.DRAFTS.parent.glob("*.jsonl"))))
def test_drafts(path, part):
    rows = rows_in(path, part)
    assert misjudged_drafts(rows) == known_among(path, rows)
