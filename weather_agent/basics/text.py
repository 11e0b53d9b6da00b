"""Text from users, models and services, made fit to show or to compare."""

import json
import re
import unicodedata

ESCAPE_SEQUENCES = r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)"
CONTROLS = r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
NOT_TEXT = re.compile(f"{ESCAPE_SEQUENCES}|{CONTROLS}")
MARKS = ("Mn", "Cf")  # Unicode's categories for accents and for marks of direction
IN_ASCII = str.maketrans(
    dict(zip("─━│╭╮╰╯▁▂▃▄▅▆▇█·–−’“”µ‹›", "-=|..''..::||##---'\"\"u<>", strict=True))
    | {"°": "", "©": "(c)", "ø": "o", "Ø": "O", "ß": "ss", "ł": "l", "Ł": "L", "æ": "ae"}
    # The symbols that stand in for words in other languages.
    | {"☂": "rain", "❄": "snow", "☀": "sun", "☁": "cloud", "⚑": "wind", "☈": "storm", "≡": "fog"}
    | {"✓": "(yes)", "✗": "(no)", "⌀": "avg", "≈": "~", "≋": "~~", "≥": ">=", "…": ".."}
    | {"↓": "v", "↙": "<v", "←": "<", "↖": "<^", "↑": "^", "↗": "^>", "→": ">", "↘": "v>"}
)


def decoded(data: bytes, errors: str = "strict") -> str:
    """The text of a file or a pipe, in UTF-8 or in the UTF-16 that PowerShell writes."""
    return data.decode(json.detect_encoding(data), errors)


def plain(text: str) -> str:
    """Text from a user, model or service, without anything that a terminal would obey."""
    return NOT_TEXT.sub("", text)


def tidy(text: str) -> str:
    """`text` as one line of plain text."""
    return " ".join(plain(text).split())


def in_ascii(text: str) -> str:
    """The nearest that ASCII comes to `text`: "Zurich, 5C" for "Zürich, 5°C"."""
    letters = unicodedata.normalize("NFKD", text.translate(IN_ASCII))
    unaccented = "".join(char for char in letters if unicodedata.category(char) not in MARKS)
    return unaccented.encode("ascii", "replace").decode()


def writable(text: str, encoding: str) -> str:
    """`text` with every character that `encoding` has, and the nearest ASCII for the others."""
    return "".join(char if char.encode(encoding, "ignore") else in_ascii(char) for char in text)


def folded(name: str) -> str:
    """`name` without case, accents or punctuation, for comparing."""
    letters = unicodedata.normalize("NFKD", name.casefold().replace("-", " "))
    return " ".join("".join(c for c in letters if c.isalnum() or c.isspace()).split())
