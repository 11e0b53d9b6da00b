"""Splits a draft's Markdown into sentences, each with the headings and labels above it.

A Markdown parser would not do: models also write "•" for a bullet, a bare line for a heading,
and tables with no rule under the header.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest

from weather_agent.weather.quantities import ALL_UNITS

ITEM = re.compile(r"(\s*)(?:[-*+•]|\d{1,2}[.)])\s+")
RULE = re.compile(r"[\s|:=*_-]+")
MARKUP = re.compile(r"https?://\S+|\\text|\\(?=[^\w\s])|[*_`#${}~\0](?<![\dCF도시]~)|^\s*>(?= )")
ITALICS = re.compile(r"(?<![\w*])([*_])(?![\s*_])(.+?)(?<![\s*_])\1(?![\w*])")
SENTENCE_END = re.compile(
    r"(?<=[.!?।])(?<![ap]\.m\.)(?<![ap]\. m\.)(?<!\b\d\.)(?<![ (–-]\d\d\.)(?<!\b[SM]t\.)"
    r"\s+(?![a-z\d])"
    r"|(?<=[.!?])(?<!\d\.)(?<!\b[A-Z]\w\.)(?<!\b\w{3}\.)(?<!Sept\.|prox\.)(?<!\bca\.) (?=-?\d)"
    r"|(?<=[。！？])|(?<=m\.) (?=[A-Z])"
    r"|(?<=\d\.) (?!Jan|Feb|Mär|Apr|Mai|Ju|Aug|Sep|Okt|Nov|Dez)(?=[A-Z])"
)
PIECE = re.compile(r".{1,400}$|.{1,400}[,;] |.{1,400} |.{400}")  # cuts up a very long sentence
MEASURE = "|".join(["[CF]", *(symbol for symbol in ALL_UNITS if symbol != "h")])
DASH = r"\s[-–—]\s(?!\d)|(?:(?<!\d)|(?<=:\d\d))\s[-–—]\s(?=-?[\d.–]+ ?°)"  # not of a range
LABEL = re.compile(rf"(?:(?!\d ?(?:{MEASURE})(?!\w))[^!?;]){{1,70}}?(?: ?:\s|：|{DASH})")
HEADER_UNIT = re.compile(rf"(?:^|[(\[ ])({MEASURE})[)\]]?$")
WHEN_COLUMN = re.compile(r"(?i)^(?:day|date|time|hour|when|period)$")
NUMBERS_ONLY = re.compile(r"(?:[-−–+\d\s.,/]|to)*\d")
BOLD, PARAGRAPH = 7, 8  # these depths come after Markdown's six levels of heading
LONGEST_LABEL = 32  # characters, outside a list
MOST_EARLIER = 3


@dataclass(frozen=True)
class Sentence:
    text: str
    label: int = 0  # the length of its opening label, such as "Saturday: "
    headings: tuple[str, ...] = ()  # innermost first
    earlier: tuple[str, ...] = ()  # the last few sentences before it, nearest first
    listed: bool = False
    aside: bool = False  # it is in italics, which is how a model marks general knowledge
    line: int = 0  # of the draft
    in_table: bool = False  # it is made from a cell of that line


def sentences(text: str) -> Iterator[Sentence]:
    above: list[tuple[int, str]] = []  # the open headings, with their depths
    prose: tuple[str, ...] = ()
    fresh = False  # whether the innermost heading has had nothing under it yet
    previous = ""
    for number, line, is_cell in _without_tables(
        text.replace("℃", "°C").replace("℉", "°F").split("\n")
    ):
        item = ITEM.match(line)
        bare = _without_markup(line[item.end() :] if item else line)
        if bare and not RULE.fullmatch(bare):
            depth = PARAGRAPH + 1 + len(item[1]) if item else _depth(line.strip(), bare)
            if depth == PARAGRAPH and not previous and not fresh:
                above = []  # a new paragraph may well be summing up
            above = [heading for heading in above if heading[0] < depth]
            headings = tuple(heading for _, heading in reversed(above[-4:]))
            parts = [part for whole in SENTENCE_END.split(bare) for part in PIECE.findall(whole)]
            found = LABEL.match(parts[0])
            label = found[0] if found and (item or found.end() < LONGEST_LABEL) else ""
            italics = [_without_markup(match[2]) for match in ITALICS.finditer(line)]
            earlier = () if label and item else prose
            for index, part in enumerate(parts):
                under = (label, *headings) if label and index else headings
                aside = any(part.rstrip(".") in words for words in italics)
                labelled = 0 if index else len(label)
                yield Sentence(part, labelled, under, earlier, bool(item), aside, number, is_cell)
                earlier = (part, *earlier)[:MOST_EARLIER]
            prose = prose if item else earlier
            fresh = depth < PARAGRAPH
            if fresh or item:
                above.append((depth, label or parts[-1]))
        previous = line.strip()


def _without_markup(line: str) -> str:
    line = re.sub(r"(?<!\w)~ ?(?=[-−]?\d)", "about ", line)
    return " ".join(MARKUP.sub("", line).split())


def _depth(line: str, bare: str) -> int:
    """How deep a line that is no list item lies: a heading of some level, or a paragraph."""
    if line.startswith("#"):
        return min(len(line) - len(line.lstrip("#")), BOLD - 1)
    is_title = len(bare) < 50 and not re.search(rf"[.!?。]|: |\d ?(?:{MEASURE})(?!\w)", bare)
    return BOLD if is_title else PARAGRAPH


def _without_tables(lines: list[str]) -> Iterator[tuple[int, str, bool]]:
    """The numbered lines, with each cell of a table as an item that names its row and column."""
    header: list[str] = []
    for number, line in enumerate(lines):
        cells = [cell.strip(" *") for cell in line.strip().strip("|").split("|")]
        if len(cells) < 2:
            header = []
            yield number, line, False
        elif not header:
            header = cells
        elif not RULE.fullmatch(line):
            labels = 2 if len(header) > 2 and WHEN_COLUMN.search(header[1]) else 1
            row = " ".join(cells[:labels])[:40]
            for column, cell in list(zip_longest(header, cells, fillvalue=""))[labels:]:
                yield number, _cell_as_item(row, column[:28], cell), True


def _cell_as_item(row: str, column: str, cell: str) -> str:
    unit = HEADER_UNIT.search(column) or HEADER_UNIT.search(row)
    if unit and NUMBERS_ONLY.fullmatch(cell):
        cell += f" {unit[1]}"
    return f"- {HEADER_UNIT.sub('', row)}, {HEADER_UNIT.sub('', column)}: {cell}"
