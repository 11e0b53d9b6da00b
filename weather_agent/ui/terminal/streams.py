"""Plain input and output. Results go to standard output, and all else to standard error."""

import codecs
import io
import shutil
import sys
import textwrap
import traceback
from collections.abc import Iterator
from contextlib import suppress
from typing import cast

from pydantic_core import to_json

from weather_agent.basics import keys
from weather_agent.basics.text import decoded, in_ascii, plain
from weather_agent.errors import StorageError, WeatherAgentError
from weather_agent.settings import Settings

MOST_BYTES = 1_000_000  # read at once

show_tracebacks = False  # --debug


def read_all() -> str:
    return _text(sys.stdin.buffer.read(MOST_BYTES)).strip()


def read_lines() -> Iterator[str]:
    """Lines as they come down a pipe. Those that come together are decoded together."""
    data = b""
    while more := cast(io.BufferedReader, sys.stdin.buffer).read1(MOST_BYTES):
        data += more
        if data.endswith((b"\n", b"\n\0")):
            yield from _text(data).splitlines()
            data = b""
    yield from _text(data).splitlines()


def _text(data: bytes) -> str:
    text = decoded(data, errors="replace")
    if "\N{REPLACEMENT CHARACTER}" in text:
        note("Standard input is not UTF-8, so some of its letters were lost. Save it as UTF-8.")
    return text


def say(text: str) -> None:
    print(plain(text), flush=True)


def note(*lines: str) -> None:
    for line in lines:
        print(plain(line), file=sys.stderr, flush=True)


def data(text: str) -> None:
    """Write JSON or CSV, in UTF-8 whatever the terminal's encoding is."""
    sys.stdout.buffer.write(plain(text).rstrip("\n").encode() + b"\n")
    sys.stdout.buffer.flush()


def json_data(value: object) -> None:
    data(to_json(value, indent=2).decode())


def described(error: BaseException) -> str:
    """One message for any error, fit to show to a user."""
    if show_tracebacks:
        message = "".join(traceback.format_exception(error))
    elif isinstance(error, StorageError):
        message = f"{error} {error.detail}".strip()
    elif isinstance(error, WeatherAgentError):
        message = str(error)
    else:
        message = f"Unexpected {type(error).__name__}: {error}. Run again with --debug for more."
    return keys.redact(plain(message), secrets())


def secrets() -> list[str]:
    """The secrets in the settings, or none if bad settings would hide the error being shown."""
    with suppress(WeatherAgentError):
        return Settings.load().secrets
    return []


def complain(error: BaseException) -> None:
    message = f"Error: {described(error)}"
    note(wrapped(message) if sys.stderr.isatty() and not show_tracebacks else message)


def wrapped(text: str, indent: int = 0) -> str:
    """Wrap `text` at spaces. A terminal would break a long line in the middle of a word."""
    width = max(shutil.get_terminal_size().columns, 20)
    return textwrap.fill(
        text, width, subsequent_indent=" " * indent, break_long_words=False, break_on_hyphens=False
    )


def survive_any_encoding() -> None:
    """Write "Zurich, 5C" where "Zürich, 5°C" cannot be written, and read any bytes at all."""

    def nearest(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeEncodeError)
        return in_ascii(error.object[error.start : error.end]), error.end

    codecs.register_error("nearest", nearest)
    for stream, errors in (sys.stdin, "replace"), (sys.stdout, "nearest"), (sys.stderr, "nearest"):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)
