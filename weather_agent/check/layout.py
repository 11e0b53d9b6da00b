"""Markdown read as sentences, each with the headings that it stands under."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import zip_longest

from weather_agent.check.figures import UNIT

ITEM = re.compile(r"(\s*)(?:[-*+•]|\d{1,2}[.)])\s+")
RULE = re.compile(r"[\s|:=*_-]+")
MARKUP = re.compile(r"https?://\S+|\\text|\\(?=[^\w\s])|[*_`#${}~](?<!\d~)|^\s*>(?= )")
SENTENCE_END = re.compile(
    r"(?<=[.!?])(?<![ap]\.m\.)\s+(?![a-z\d])|(?<=[。！？])|(?<=m\.) (?=[A-Z])"
)
PIECE = re.compile(r".{1,400}$|.{1,400}[,;] |.{1,400} |.{400}")  # of an endless sentence
NO_TITLE = re.compile(rf"[.!?]|: |,\d|\d ?(?:{UNIT})")
LABEL = re.compile(r"[^.!?]{1,60}?(?::\s|\s[-–—]\s)")
HEADER_UNIT = re.compile(r"[(\[ ](°[CF]?|%|km/h|mph|m/s|kn|mm|cm|in|m|ft)[)\]]?$")
WHEN_COLUMN = re.compile(r"(?i)^(?:day|date|time|hour|when|period)$")
NUMBERS_ONLY = re.compile(r"[-−–+\d\s.,/]*\d")
BOLD, LISTED = 7, 8  # depths below Markdown's six levels of heading
LOOKALIKES = dict(zip("−–‐‑º˚’～〜", "----°°'~~", strict=True))


@dataclass(frozen=True)
class Sentence:
    text: str
    headings: tuple[str, ...] = ()  # innermost first
    earlier: tuple[str, ...] = ()  # the last few sentences before it in its paragraph


def sentences(text: str) -> Iterator[Sentence]:
    above: list[tuple[int, str]] = []  # the open headings, with their depths
    fresh = False  # whether the innermost has had nothing under it yet
    previous = ""
    for line in _without_tables(text.replace("℃", "°C").replace("℉", "°F").splitlines()):
        item = ITEM.match(line)
        bare = re.sub(r"(?<!\d)~ ?(?=[-−]?\d)", "about ", line[item.end() if item else 0 :])
        bare = " ".join(MARKUP.sub("", bare).split())
        if bare and not RULE.fullmatch(bare):
            depth = LISTED + 1 + len(item[1]) if item else _depth(line.strip(), bare)
            if depth == LISTED and not previous and not fresh:
                above = []  # a new paragraph may well be summing up
            above = [heading for heading in above if heading[0] < depth]
            headings = tuple(heading for _, heading in reversed(above[-4:]))
            parts = [part for whole in SENTENCE_END.split(bare) for part in PIECE.findall(whole)]
            label = LABEL.match(parts[0])
            yield Sentence(parts[0], headings)
            labelled = (label[0], *headings) if label else headings
            for index, part in enumerate(parts[1:], 1):
                yield Sentence(part, labelled, tuple(parts[max(0, index - 3) : index]))
            fresh = depth < LISTED
            above.append((depth, label[0] if label and item else parts[-1]))
        previous = line.strip()


def _depth(line: str, bare: str) -> int:
    """How deep a line that is no list item lies: a heading of some level, or a paragraph."""
    if line.startswith("#"):
        return min(len(line) - len(line.lstrip("#")), BOLD - 1)
    is_title = len(bare) < 50 and not NO_TITLE.search(bare.lower())
    return (
        BOLD if is_title or bare.endswith(":") or re.fullmatch(r"\*\*[^*]+\*\*", line) else LISTED
    )


def _without_tables(lines: list[str]) -> Iterator[str]:
    """The lines, with each cell of a table as a list item that names its row and its column."""
    header: list[str] = []
    for line in lines:
        cells = [cell.strip(" *") for cell in line.strip().strip("|").split("|")]
        if len(cells) < 2:
            header = []
            yield line
        elif not header:
            header = cells
            yield "- " + "; ".join(cells)
        elif not RULE.fullmatch(line):
            labels = 2 if len(header) > 2 and WHEN_COLUMN.search(header[1]) else 1
            row = " ".join(cells[:labels])[:80]
            yield f"- {row}"
            for column, cell in list(zip_longest(header, cells, fillvalue=""))[labels:]:
                yield _cell(row, column[:60], cell)


def _cell(row: str, column: str, cell: str) -> str:
    unit = HEADER_UNIT.search(column) or HEADER_UNIT.search(row)
    if unit and NUMBERS_ONLY.fullmatch(cell):
        cell += f" {unit[1]}"
    return f"- {HEADER_UNIT.sub('', row)} {HEADER_UNIT.sub('', column)}: {cell}"


def fold(text: str) -> str:
    """Lower case without accents, character for character, so that positions are kept."""
    return text.lower() if text.isascii() else "".join(map(_plain_letter, text))


@cache
def _plain_letter(letter: str) -> str:
    if "가" <= letter <= "힣":  # a Korean syllable would come apart
        return letter
    return LOOKALIKES.get(letter) or unicodedata.normalize("NFKD", letter)[0].lower()[0]
