"""The question files, split so that a third of each is never seen while writing rules."""

import argparse
import hashlib
import json
from pathlib import Path

PARTS = ("dev", "held-out", "all")


def row_id(line: str) -> str:
    return hashlib.sha256(line.strip().encode()).hexdigest()[:12]


def part_of(line: str) -> str:
    return "held-out" if int(row_id(line), 16) % 3 == 0 else "dev"


def load(folder: Path, name: str, part: str) -> dict[str, dict]:
    """The rows of one file that fall in `part`, by an id that depends on the row alone."""
    lines = (folder / f"{name}.jsonl").read_text(encoding="utf-8").split("\n")
    return {
        row_id(line): json.loads(line)
        for line in lines
        if line.strip() and part in ("all", part_of(line))
    }


def parser(description: str) -> argparse.ArgumentParser:
    """The arguments that every benchmark over these files takes."""
    arguments = argparse.ArgumentParser(description=description)
    arguments.add_argument("folder", type=Path, help="the folder that holds the .jsonl files")
    arguments.add_argument("--part", choices=PARTS, default="dev")
    arguments.add_argument("--show", action="store_true", help="list the rows that went wrong")
    return arguments
