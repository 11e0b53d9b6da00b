"""`history.txt`, a file of lines typed in the chat, which some data folders still have.

Nothing is added to it. The Up key recalls its lines, and deleting a thread removes that thread's.
"""

import re
from collections.abc import Iterable
from pathlib import Path

from weather_agent.basics.deadline import Deadline
from weather_agent.basics.files import write_private
from weather_agent.basics.locks import FolderLocks
from weather_agent.basics.text import tidy
from weather_agent.errors import StorageError

# An entry is a comment that gives the time, and then each of its lines after a plus sign.
ENTRY = re.compile(r"(?:^#.*\n)?((?:^\+.*\n?)+)", re.MULTILINE)


class HistoryFile:
    def __init__(self, path: Path) -> None:
        self._path = path

    def lines(self) -> list[str]:
        """What was typed, latest first."""
        return [_typed_text(entry) for entry in ENTRY.finditer(self._text())][::-1]

    def remove(self, questions: Iterable[str]) -> None:
        """Take these questions out, and leave every other entry as it is."""
        unwanted = set(map(tidy, questions))

        def unless_unwanted(entry: re.Match[str]) -> str:
            return "" if tidy(_typed_text(entry)) in unwanted else entry[0]

        if unwanted.intersection(map(tidy, self.lines())):
            with FolderLocks(self._path.parent).hold("history", Deadline.after(10)):
                write_private(self._path, ENTRY.sub(unless_unwanted, self._text()))

    def _text(self) -> str:
        try:
            return self._path.read_text(encoding="utf-8", errors="replace")
        except (FileNotFoundError, NotADirectoryError):
            return ""
        except OSError as error:
            raise StorageError(
                f"Cannot read {self._path.name} in the data folder ({error.strerror}). "
                "Delete that file, which only holds old lines for the Up key, and try again."
            ) from error


def _typed_text(entry: re.Match[str]) -> str:
    return re.sub(r"(?m)^\+", "", entry[1]).strip()
