"""Reads `name = value` files, such as `.env`, the same however they were typed or saved."""

import codecs
import io
import re
from pathlib import Path

from dotenv.parser import parse_stream

from weather_agent.errors import SettingsError

CURLY_QUOTED = re.compile(r"=\s*[“„‘](.*)[”“’][ \t]*$", re.MULTILINE)
INVISIBLE = str.maketrans({"\ufeff": "", "\u200b": "", "\x1a": "", "\u00a0": " "})


def read(path: Path) -> tuple[dict[str, str], list[int]]:
    """The file's values by lower-case name, and the numbers of the lines that made no sense."""
    try:
        text = _decode(path.read_bytes())
    except (FileNotFoundError, IsADirectoryError, NotADirectoryError):
        return {}, []
    except OSError as error:
        raise SettingsError(f"Cannot read {path} ({error.strerror}). Check its owner.") from error

    text = "\n".join(text.translate(INVISIBLE).splitlines())
    values, unread = {}, []
    for line in parse_stream(io.StringIO(CURLY_QUOTED.sub(r'="\1"', text))):
        if line.key and line.value is not None:
            values[line.key.lower()] = line.value.strip()
        elif line.key or line.error:
            blank_lines = re.split(r"\S", line.original.string, maxsplit=1)[0].count("\n")
            unread.append(line.original.line + blank_lines)
    return values, unread


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):  # PowerShell's `>`
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")  # Notepad's "ANSI"
