"""Text from users, models and services, made fit to show or to compare."""

import re
import unicodedata

ESCAPE_SEQUENCES = r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)"
CONTROLS = r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
NOT_TEXT = re.compile(f"{ESCAPE_SEQUENCES}|{CONTROLS}")


def decoded(data: bytes, source: str) -> tuple[str, str | None]:
    """The text of a file or a pipe, and a notice if its letters may have been misread."""
    from charset_normalizer import from_bytes

    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if match and (match.encoding != "cp1252" or data.isascii()):
        return str(match), None
    notice = f"{source} is not Unicode, so letters such as Ł may be misread. Save it as UTF-8."
    return data.decode("cp1252", errors="replace"), notice


def plain(text: str) -> str:
    """Text from a user, model or service, without anything that a terminal would obey."""
    return NOT_TEXT.sub("", text)


def tidy(text: str) -> str:
    """`text` as one line of plain text."""
    return " ".join(plain(text).split())


def folded(name: str) -> str:
    """`name` without case, accents or punctuation, for comparing."""
    letters = unicodedata.normalize("NFKD", name.casefold().replace("-", " "))
    return " ".join("".join(c for c in letters if c.isalnum() or c.isspace()).split())
