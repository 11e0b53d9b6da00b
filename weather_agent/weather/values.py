"""The base of every value in a report."""

import re

from pydantic import BaseModel, ConfigDict

ESCAPE_SEQUENCES = r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)"
CONTROLS = r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
NOT_TEXT = re.compile(f"{ESCAPE_SEQUENCES}|{CONTROLS}")


class Value(BaseModel):
    """An immutable pydantic model whose validator is built on first use, for a quick start."""

    model_config = ConfigDict(frozen=True, defer_build=True)


def plain(text: str) -> str:
    """Text from a user, model or service, without anything that a terminal would obey."""
    return NOT_TEXT.sub("", text)
