"""Score the check on drafts by a real model: python -m benchmarks.check_drafts

The drafts are SmolLM2's, written from the digests of demo reports, which are stored beside them.
Each was labelled against its data before the check was run on it (model-labelled):
- "false": a figure, or a plain statement of wet or dry, is not what the data says;
- "other": those are right, but something else is not (a condition, a date, a comparison);
- "true": nothing in it is contradicted by the data.

`--write URL` has an Ollama server write new drafts, to be labelled, into benchmarks/results/.
"""

import argparse
import gzip
import json
from collections import Counter
from pathlib import Path

import requests

from benchmarks.check import CITIES, DATA, NOW, demo_report
from weather_agent import wording
from weather_agent.check import find_faults
from weather_agent.weather.report import Report

PROMPT = "You are a weather assistant. Answer in two short sentences, with the tool's figures."
QUESTIONS = [  # the question, the period looked up, and any extra
    ("Do I need a coat in {} on Monday at 5pm?", "Monday at 5pm", ()),
    ("What are the highs and lows in {} for the next 3 days?", "next 3 days", ()),
    ("What is it like in {} right now?", "now", ()),
    ("Will it rain in {} on Sunday evening?", "Sunday evening", ()),
    ("Is {} or {} warmer on Monday at 3pm?", "Monday at 3pm", ()),
    ("What will {} be like on 10 April?", "2027-04-10", ()),
    ("How windy will {} be tomorrow evening?", "tomorrow evening", ()),
    ("Which day is wettest in {} from Monday to Wednesday?", "2026-12-28/2026-12-30", ()),
    ("How sure is rain in {} tomorrow at 6pm?", "tomorrow at 6pm", ("confidence",)),
    ("What's the weather in {} on Sunday afternoon?", "Sunday afternoon", ()),
]
SEEDS = 5  # drafts for each question: reading the prompt is the slow part, and is done once


def draft(url, question, cities, when, reports, seed):
    calls = [{"location": city, "date": when} for city in cities]
    calls = [{"function": {"name": "get_weather_forecast", "arguments": call}} for call in calls]
    messages = [
        {"role": "system", "content": PROMPT},
        {"role": "user", "content": question},
        {"role": "assistant", "content": "", "tool_calls": calls},
        *({"role": "tool", "content": wording.digest(report, now=NOW)} for report in reports),
    ]
    options = {"seed": seed, "temperature": 0.7, "num_predict": 70}
    body = {"model": "smollm2", "messages": messages, "stream": False, "options": options}
    return requests.post(f"{url}/api/chat", json=body, timeout=600).json()["message"]["content"]


def write(url, count):
    folder = Path(__file__).with_name("results")
    folder.mkdir(exist_ok=True)
    drafts, stored = [], []
    for seed in range(count):
        wish, when, include = QUESTIONS[(turn := seed // SEEDS) % len(QUESTIONS)]
        cities = [CITIES[(turn * 5 + n) % len(CITIES)] for n in range(wish.count("{}"))]
        system = ("metric", "metric", "imperial", "metric", "uk")[turn % 5]
        reports = [demo_report(city, when, system, include) for city in cities]
        question = wish.format(*cities)
        text = draft(url, question, cities, when, reports, seed)
        drafts.append(json.dumps({"label": "", "question": question, "draft": text}) + "\n")
        stored.append([report.model_dump(mode="json", exclude_defaults=True) for report in reports])
        (folder / "drafts.jsonl").write_text("".join(drafts), encoding="utf-8")
        (folder / "reports.json.gz").write_bytes(gzip.compress(json.dumps(stored).encode()))


def score(show):
    stored = json.loads(gzip.decompress((DATA / "reports.json.gz").read_bytes()))
    lines = (DATA / "drafts.jsonl").read_text(encoding="utf-8").splitlines()
    totals, rejected = Counter(), Counter()
    for number, (line, reports) in enumerate(zip(lines, stored, strict=True)):
        row = json.loads(line)
        reports = [Report.model_validate(report) for report in reports]
        faults = find_faults(row["draft"], reports, now=NOW, question=row["question"])
        totals[row["label"]] += 1
        rejected[row["label"]] += bool(faults)
        if show and bool(faults) != (row["label"] == "false"):
            print(number, row, faults)
    for label in ("false", "other", "true"):
        print(f"{label:6} {totals[label]:3} drafts, {rejected[label]:3} rejected")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--show", action="store_true", help="list the drafts judged wrongly")
    parser.add_argument("--write", metavar="URL")
    parser.add_argument("--count", type=int, default=50)
    arguments = parser.parse_args()
    if arguments.write:
        write(arguments.write, arguments.count)
    else:
        score(arguments.show)


if __name__ == "__main__":
    main()
