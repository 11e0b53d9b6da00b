"""`name = value` files, such as `.env`, read the same however they were typed or saved."""

import io
import json
import re
from dataclasses import dataclass
from pathlib import Path

from dotenv.parser import Binding, parse_stream

from weather_agent.basics.text import decoded
from weather_agent.errors import SettingsError

INVISIBLE = str.maketrans({"\ufeff": "", "\u200b": "", "\x1a": "", "\u00a0": " "})
NAME = r"(?m)^([^=#\n]+=[ \t]*)"
END = r"(?=[ \t]*$|[ \t]+#)"
# Values that dotenv would misread, and that it is given in straight quotes.
CURLY_QUOTED = re.compile(rf"{NAME}[“„‘](.*)[”“’]{END}")  # home = “São Paulo”
APOSTROPHE = re.compile(rf"{NAME}('\w(?!.*'{END}).*?){END}")  # home = 's-Hertogenbosch
VALUE = re.compile(rf"""{NAME}(?:"(?:\\.|[^"\\])*"|'[^']*'|.*?{END})""")


@dataclass(frozen=True)
class KeyValues:
    bindings: list[Binding]  # every line, comments included
    notice: str | None = None  # that its letters may have been misread

    @property
    def values(self) -> dict[str, str]:
        """By lower-case name."""
        pairs = ((line.key, line.value) for line in self.bindings)
        return {name.lower(): value.strip() for name, value in pairs if name and value is not None}

    @property
    def unread(self) -> list[int]:
        """The numbers of the lines that made no sense."""
        return [
            line.original.line + re.split(r"\S", line.original.string)[0].count("\n")
            for line in self.bindings
            if line.error or (line.key and line.value is None)
        ]

    def text_with(self, name: str, value: str | None) -> str:
        """The file with one value set, or removed by None, and the user's comments in place."""
        quoted = json.dumps(value, ensure_ascii=False)
        lines = []
        for line in self.bindings:
            text = line.original.string
            if (line.key or "").lower() == name:
                text = VALUE.sub(lambda found: found[1] + quoted, text, count=1) if value else ""
            lines.append(text)
        if value and name not in self.values:
            lines.append(f"{name} = {quoted}\n")
        return "".join(lines)


def read(path: Path) -> KeyValues:
    try:
        text, notice = decoded(path.read_bytes(), path.name)
    except (FileNotFoundError, IsADirectoryError, NotADirectoryError):
        return KeyValues([])
    except OSError as error:
        raise SettingsError(f"Cannot read {path} ({error.strerror}). Check its owner.") from error

    text = "".join(f"{line}\n" for line in text.translate(INVISIBLE).splitlines())
    for misread in (CURLY_QUOTED, APOSTROPHE):
        text = misread.sub(r'\1"\2"', text)
    return KeyValues(list(parse_stream(io.StringIO(text))), notice)
