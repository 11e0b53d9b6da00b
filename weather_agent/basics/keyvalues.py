"""Reads and edits `name = value` files, such as `.env`, however they were typed or saved.

This uses dotenv's parser directly. Its public functions give no line numbers, which our notices
need, and `set_key` drops the comment on a line that it changes.
"""

import io
import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from dotenv.parser import Binding, parse_stream

from weather_agent.basics.text import decoded
from weather_agent.errors import SettingsError

INVISIBLE = str.maketrans({"\ufeff": "", "\u200b": "", "\x1a": "", "\u00a0": " "})
NOT_UTF_8 = re.compile("[\0\udc80-\udcff]")  # what bytes of another encoding are decoded to

# People copy these from Windows into a file. Each is given to dotenv as NAME=value.
COMMANDS = {
    r"\$env:(.*?);?": r"\1",  # $env:NAME="value"
    r"set +(\w+=.*)": r"\1",  # set NAME=value
    r'(?:set +)?"(\w+=.*)"': r"\1",  # set "NAME=value"
    r"setx +(\w+) +(.*?)(?: +/m)?": r"\1=\2",  # setx NAME "value"
}

NAME = r"(?m)^([^=#\n]+=[ \t]*)"
END = r"(?=[ \t]*$|[ \t]+#)"
VALUE = re.compile(rf"""{NAME}(?:"(?:\\.|[^"\\])*"|'[^']*'|.*?{END})""")
# Values that dotenv would misread, and that it is given in straight quotes.
CURLY_QUOTED = re.compile(rf"{NAME}[“„‘](.*)[”“’]{END}")  # home = “São Paulo”
APOSTROPHE = re.compile(rf"{NAME}('\w(?!.*'{END}).*?){END}")  # home = 's-Hertogenbosch
HOUSE_NUMBER = r"#(?=\d| ?(?:\d[\w-]*|\w),)"  # as in "#2", "#B," and "# 5-51,"
ADDRESS = re.compile(rf"""{NAME}(?!["'\s])((?:[^#]*{HOUSE_NUMBER})+[^#]*?){END}""")


@dataclass(frozen=True)
class Assignment:
    line: int
    name: str  # in lower case
    value: str


@dataclass(frozen=True)
class KeyValues:
    bindings: list[Binding]  # every line, comments included

    @property
    def entries(self) -> list[Assignment]:
        """The lines that were understood."""
        return [
            Assignment(_line_number(line), line.key.lower(), line.value.strip())
            for line in self.bindings
            if line.key and line.value is not None and not _is_garbled(line)
        ]

    @property
    def unread(self) -> list[int]:
        """The numbers of the lines that are not in the form `name = value`."""
        return [
            _line_number(line)
            for line in self.bindings
            if (line.error or (line.key and line.value is None)) and not _is_garbled(line)
        ]

    def encoding_notices(self, path: Path) -> list[str]:
        return [
            f"Line {_line_number(line)} of {path} is not UTF-8, so it was ignored. "
            "Save the file as UTF-8."
            for line in self.bindings
            if _is_garbled(line)
        ]

    def text_with(self, changes: Mapping[str, str | None]) -> str:
        """The file with these values set, or removed by None, and the user's comments in place."""
        names = [(line.key or "").lower() for line in self.bindings]
        lines = [
            _with_value(line.original.string, changes[name])
            if name in changes
            else line.original.string
            for name, line in zip(names, self.bindings, strict=True)
        ]
        for name, value in changes.items():
            if value and name not in names:
                lines.append(f"{name} = {_quoted(value)}\n")
        return "".join(lines)


def read(path: Path, holds_place: Callable[[str], bool]) -> KeyValues:
    """Parse a file. Where `holds_place(name)` is true, "#2" is a house number and not a comment."""
    try:
        text = decoded(path.read_bytes(), errors="surrogateescape")  # a save keeps any bad bytes
    except (FileNotFoundError, IsADirectoryError, NotADirectoryError):
        return KeyValues([])
    except OSError as error:
        raise SettingsError(f"Cannot read {path} ({error.strerror}). Check its owner.") from error
    except UnicodeError:
        raise SettingsError(f"{path} mixes two encodings. Save it as UTF-8.") from None

    lines = text.translate(INVISIBLE).splitlines()
    text = "".join(f"{_in_dotenv_syntax(line, holds_place)}\n" for line in lines)
    return KeyValues(list(parse_stream(io.StringIO(text))))


def _in_dotenv_syntax(line: str, holds_place: Callable[[str], bool]) -> str:
    for command, plain_form in COMMANDS.items():
        if match := re.fullmatch(command, line.strip(), re.IGNORECASE):
            line = match.expand(plain_form)
    misread = [CURLY_QUOTED, APOSTROPHE]
    if holds_place(line.partition("=")[0].strip().removeprefix("export ").lower()):
        misread.append(ADDRESS)
    for pattern in misread:
        line = pattern.sub(lambda found: found[1] + _quoted(found[2]), line)
    return line


def _line_number(line: Binding) -> int:
    """dotenv counts the blank lines before a binding as a part of it."""
    return line.original.line + re.split(r"\S", line.original.string)[0].count("\n")


def _is_garbled(line: Binding) -> bool:
    """Whether the name or the value is not UTF-8. A stray byte in a comment does no harm."""
    text = line.original.string if line.error else f"{line.key}{line.value}"
    return bool(NOT_UTF_8.search(text))


def _with_value(line: str, value: str | None) -> str:
    return VALUE.sub(lambda found: found[1] + _quoted(value), line, count=1) if value else ""


def _quoted(value: str) -> str:
    return json.dumps(value, ensure_ascii=False)
