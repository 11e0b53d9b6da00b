"""The chat's prompt: line editing, history, and completion of slash commands."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import History

from weather_agent.assistant import Assistant
from weather_agent.basics import keys
from weather_agent.errors import StorageError


class Questions(History):
    """The Up key recalls the questions of the stored turns, so deleting a thread removes them."""

    def __init__(self, assistant: Assistant) -> None:
        super().__init__()
        self._assistant = assistant

    def load_history_strings(self) -> Iterable[str]:
        with suppress(StorageError):
            return self._assistant.threads.typed_lines()
        return []

    def append_string(self, string: str) -> None:
        if not keys.found_in(string, self._assistant.settings.secrets):
            super().append_string(string)

    def store_string(self, string: str) -> None:
        """A question is stored with its turn. Any other line lasts until the chat ends."""


class Commands(Completer):
    def __init__(self, commands: dict[str, str]) -> None:
        self._commands = commands

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterable[Completion]:
        typed = document.text_before_cursor
        for name, meaning in self._commands.items():
            if typed and name.startswith(typed):
                yield Completion(name, -len(typed), display_meta=meaning)


def line_editor(
    assistant: Assistant, commands: dict[str, str], once_shown: Callable[[], object]
) -> Callable[[], str]:
    session: PromptSession[str] = PromptSession(
        [("bold ansicyan", "> ")],
        history=Questions(assistant),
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
