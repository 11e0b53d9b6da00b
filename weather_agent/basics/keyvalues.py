"""Reads and edits `name = value` files, such as `.env`, however they were typed or saved.

dotenv reads the quoted values. It cannot read the whole file for us: it gives no line numbers for
our notices, takes "Flat #2" for "Flat", and drops the comment on a line that it changes.
"""

import io
import json
import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from dotenv import dotenv_values

from weather_agent.basics.text import decoded
from weather_agent.errors import SettingsError

INVISIBLE = str.maketrans({"\ufeff": "", "\u200b": "", "\x1a": "", "\u00a0": " "})
NOT_UTF_8 = re.compile("[\0\udc80-\udcff]")  # what bytes of another encoding are decoded to

# People copy these from Windows into a file. Each is read as NAME=value.
COMMANDS = {
    r"\$env:(.*?);?": r"\1",  # $env:NAME="value"
    r"set +(\w+=.*)": r"\1",  # set NAME=value
    r'(?:set +)?"(\w+=.*)"': r"\1",  # set "NAME=value"
    r"setx +(\w+) +(.*?)(?: +/m)?": r"\1=\2",  # setx NAME "value"
}

# A value in quotes may take several lines, unless it begins as 's-Hertogenbosch does.
QUOTED = r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\\n])*'|'(?=\W)(?:\\.|[^'\\])*'"""
LINE = re.compile(
    r"(?P<start>[ \t]*(?:export +)?(?:'(?P<quoted_name>[^'\n]+)'|(?P<name>[^=#\s]+))"
    r"[ \t]*=[ \t]*+)"
    rf"""(?:(?P<quoted>{QUOTED})[ \t]*(?:#.*)?|(?P<bare>(?!").*))\n"""
    r"|.*\n"
)
HOUSE_NUMBER = r"\d| ?(?:\d[\w-]*|\w),"  # after the sign, as in "#2", "#B," and "# 5-51,"


class Line(NamedTuple):
    """Any line of a file. Only an assignment has a name."""

    number: int
    text: str
    name: str = ""  # in lower case
    value: str = ""
    around_value: tuple[str, str] = ("", "")  # the rest of the text
    garbled: bool = False  # it is not UTF-8. A stray byte in a comment does not count

    @property
    def unread(self) -> bool:
        """Whether the line is neither an assignment, a comment nor blank."""
        return not (self.name or self.garbled) and bool(self.text.partition("#")[0].strip())


def read(path: Path, holds_place: Callable[[str], bool]) -> list[Line]:
    """Parse a file. Where `holds_place(name)` is true, "#2" is a house number and not a comment."""
    try:
        text = decoded(path.read_bytes(), errors="surrogateescape")  # a save keeps any bad bytes
    except (FileNotFoundError, IsADirectoryError, NotADirectoryError):
        return []
    except OSError as error:
        raise SettingsError(f"Cannot read {path} ({error.strerror}). Check its owner.") from error
    except UnicodeError:
        raise SettingsError(f"{path} mixes two encodings. Save it as UTF-8.") from None
    text = "".join(f"{_without_command(line)}\n" for line in text.translate(INVISIBLE).splitlines())
    return [_line(match, holds_place) for match in LINE.finditer(text)]


def encoding_notices(lines: Iterable[Line], path: Path) -> list[str]:
    advice = "is not UTF-8, so it was ignored. Save the file as UTF-8."
    return [f"Line {line.number} of {path} {advice}" for line in lines if line.garbled]


def text_with(lines: list[Line], changes: Mapping[str, str | None]) -> str:
    """The file with these values set, or removed by None, and the user's comments in place."""
    names = [line.name for line in lines]
    added = [Line(0, "", name, "", (f"{name} = ", "\n")) for name in changes if name not in names]
    texts = []
    for line in lines + added:
        if line.name not in changes:
            texts.append(line.text)
        elif value := changes[line.name]:
            before, after = line.around_value
            texts.append(before + json.dumps(value, ensure_ascii=False) + after)
    return "".join(texts)


def _without_command(line: str) -> str:
    for command, plain_form in COMMANDS.items():
        if match := re.fullmatch(command, line.strip(), re.IGNORECASE):
            return match.expand(plain_form)
    return line


def _line(match: re.Match[str], holds_place: Callable[[str], bool]) -> Line:
    text, number = match[0], match.string.count("\n", 0, match.start()) + 1
    if not match["start"]:
        return Line(number, text, garbled=bool(NOT_UTF_8.search(text.partition("#")[0])))
    name = (match["name"] or match["quoted_name"]).lower()
    if typed := match["quoted"]:
        value = dotenv_values(stream=io.StringIO(f"v={typed}"), interpolate=False).get("v") or ""
    elif curly := re.fullmatch(r"([“„‘](.*)[”“’])\s*(?:#.*)?", match["bare"]):
        typed, value = curly.groups()
    else:
        comment = rf"\s#(?!{HOUSE_NUMBER})" if holds_place(name) else r"\s#"
        typed = value = re.split(comment, text)[0][len(match["start"]) :].rstrip()
    if NOT_UTF_8.search(name + value):
        return Line(number, text, garbled=True)
    before = match["start"]
    return Line(number, text, name, value.strip(), (before, text.removeprefix(before + typed)))
