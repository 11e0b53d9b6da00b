"""Recognises API keys in text, and keeps Gemini's key in a private file."""

import re
from collections.abc import Iterable
from pathlib import Path

from weather_agent.basics import files
from weather_agent.errors import InputError

FILE_NAME = "gemini.key"
GOOGLE = r"AIza[\w-]{30,}|\bAQ\.[\w.-]{30,}"
OPENAI = r"\bsk-[\w-]{32,}"
SHAPES = re.compile(f"{GOOGLE}|{OPENAI}", re.ASCII)
HEADER_SAFE = re.compile(r"[!-~]+")
IN_A_TERMINAL = "run `weather-agent config set key`, which asks for it (or set GEMINI_API_KEY)"
SHORTEST = 8  # a server that wants no key is often given a word, as in OPENAI_API_KEY=ollama


def redact(text: str, secrets: Iterable[str] = ()) -> str:
    """`text` without these secrets, or anything in the shape of a key."""
    for secret in secrets:
        text = text.replace(secret, "[hidden]")
    return SHAPES.sub("[hidden]", text)


def found_in(text: str, secrets: Iterable[str] = ()) -> bool:
    return redact(text, (secret for secret in secrets if len(secret) >= SHORTEST)) != text


def refuse_in(text: str, secrets: Iterable[str] = (), how_to_give: str = IN_A_TERMINAL) -> None:
    """Raise if `text` holds a key. Call this before text goes to a model, a geocoder or disk."""
    if found_in(text, secrets):
        raise InputError(
            "That holds a key, so it was neither sent nor stored. "
            f"To use a Gemini key, {how_to_give}."
        )


def read(folder: Path) -> str | None:
    """The saved key. A file that holds none, or cannot be read, counts as no file."""
    key = files.read_secret(folder / FILE_NAME)
    return key if HEADER_SAFE.fullmatch(key) else None


def cleaned(pasted: str) -> str:
    """The Gemini key in what was pasted, which may be quoted or be a whole line for a shell."""
    key = re.sub(r"(?i)^.*_API_KEY[ =]+", "", pasted.strip()).strip(" ;\"'“”‘’")
    if re.match(OPENAI, key):
        raise InputError("That is not a Gemini key. Set OPENAI_API_KEY for openai:NAME.")
    if not (HEADER_SAFE.fullmatch(key) and SHORTEST <= len(key) <= 1000):
        raise InputError("That is not a key. Copy one from https://aistudio.google.com/apikey")
    return key


def save(folder: Path, key: str) -> None:
    files.write_private(folder / FILE_NAME, f"{key}\n")
