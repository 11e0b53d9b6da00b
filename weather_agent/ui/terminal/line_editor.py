"""The chat's prompt: line editing, history, and completion of slash commands."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory

from weather_agent.basics import keys
from weather_agent.basics.files import create_private
from weather_agent.settings import Settings


class PrivateHistory(FileHistory):
    """Readable only by its user, free of keys, and no reason to stop when the disk is full."""

    def __init__(self, settings: Settings) -> None:
        self._path = settings.data_dir / "history.txt"
        self._secrets = settings.secrets
        super().__init__(self._path)

    def append_string(self, string: str) -> None:
        if not keys.found_in(string, self._secrets):
            super().append_string(string)

    def load_history_strings(self) -> Iterable[str]:
        with suppress(OSError):
            return super().load_history_strings()
        return []

    def store_string(self, string: str) -> None:
        with suppress(OSError, UnicodeError):
            create_private(self._path)
            super().store_string(string)


class Commands(Completer):
    def __init__(self, commands: dict[str, str]) -> None:
        self._commands = commands

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterable[Completion]:
        typed = document.text_before_cursor
        for name, meaning in self._commands.items():
            if typed and name.startswith(typed):
                yield Completion(name, -len(typed), display_meta=meaning)


def line_editor(
    settings: Settings, commands: dict[str, str], once_shown: Callable[[], object]
) -> Callable[[], str]:
    session: PromptSession[str] = PromptSession(
        [("bold ansicyan", "> ")],
        history=PrivateHistory(settings),
        completer=Commands(commands),
        reserve_space_for_menu=4,
    )

    def shown(_: object) -> None:
        once_shown()

    def read() -> str:
        print()
        return session.prompt()

    session.app.after_render += shown
    return read
