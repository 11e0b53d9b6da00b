"""Score `builtin` by its sentences: python -m benchmarks.conversations [FILE...]

A line of a file is a conversation on demo weather, with its clock, units and home. The cases are
model-written and model-labelled. Each turn's `expect` may hold:
- `verdict`: the word that the answer opens with;
- `lead`, `text`, `never`: patterns for its first two sentences (to 160 characters), for all of it,
  and for none of it;
- `place`, `covers`: the towns looked up, and local times or whole dates that a report must span;
- `no_lookup`, `home_stays`, `no_watch`: that no tool was called, that the turn did not move home,
  and that no watch was asked for.

`hard.jsonl` expects nothing: its answers are to be read, beside what was `wanted`.
"""

import json
import os
import re
import sys
from collections import Counter
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from weather_agent import Assistant

DATA = Path(__file__).with_name("conversation_data")
SCORED = [DATA / f"{name}.jsonl" for name in ("everyday-1", "everyday-2", "first-meeting")]
ALWAYS_WRONG = {"no_lookup", "home_stays", "no_watch"}
SENTENCE_END = r"(?<=[.!?])(?<![ap]\.m\.)\s+"


def is_covered(when, reports):
    opens = datetime.fromisoformat(when)
    closes = opens + timedelta(hours=0 if "T" in when else 23)
    periods = ((r.start.replace(tzinfo=None), r.end.replace(tzinfo=None)) for r in reports)
    return any(start <= opens and closes < end for start, end in periods)


def unmet(expect, answer, moved):
    """The names of the expectations that an answer fails."""

    def found(patterns, text):
        return [re.search(pattern, text, re.IGNORECASE) for pattern in patterns]

    lead = " ".join(re.split(SENTENCE_END, answer.text)[:2])[:160]
    tests = {
        "verdict": lambda word: all(found([rf"^\W*{word}\b"], answer.text)),
        "lead": lambda patterns: all(found(patterns, lead)),
        "text": lambda patterns: all(found(patterns, answer.text)),
        "never": lambda patterns: not any(found(patterns, answer.text)),
        "place": lambda towns: {r.place.short_name for r in answer.reports} == set(towns),
        "covers": lambda times: all(is_covered(when, answer.reports) for when in times),
        "no_lookup": lambda wanted: not (wanted and answer.calls),
        "home_stays": lambda wanted: not (wanted and moved),
        "no_watch": lambda wanted: not (wanted and any("watch" in c.args for c in answer.calls)),
    }
    return [name for name, wanted in expect.items() if not tests[name](wanted)]


def play(case):
    """Each turn of a conversation, its answer, and the names of the expectations that it fails."""
    now = datetime.fromisoformat(case["clock"])
    with Assistant("builtin", clock=lambda: now, demo=True, units=case["units"]) as assistant:
        user = assistant.for_visitor(None)
        if case["home"]:
            user.remember("home", case["home"])
        for turn in case["turns"]:
            home = user.preferences.load().home
            answer = user.ask(turn["say"], thread="talk")
            moved = user.preferences.load().home != home
            yield turn, answer, unmet(turn["expect"], answer, moved)


def marks(case):
    """Each turn's mark. A failure is "declined" if it looked nothing up, or left words out."""
    for turn, answer, failed in play(case):
        honest = (not answer.reports or answer.unread) and not ALWAYS_WRONG & set(failed)
        mark = "right" if not failed else "declined" if honest else "wrong"
        if failed:
            print(f"{case['id']} {mark} {failed}: {turn['say']}\n    {answer.text}")
        yield mark


def main():
    for path in [*map(Path, sys.argv[1:])] or [*SCORED, *sorted(DATA.glob("newcomers-*"))]:
        with TemporaryDirectory() as folder:
            os.environ["WEATHER_AGENT_DATA_DIR"] = folder
            lines = path.read_text(encoding="utf-8").splitlines()
            turns = Counter(mark for line in lines for mark in marks(json.loads(line)))
        counts = ", ".join(f"{count} {mark}" for mark, count in turns.most_common())
        print(f"{path.name}: {counts}, of {turns.total()} turns")


if __name__ == "__main__":
    main()
