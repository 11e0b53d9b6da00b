"""The chat: read a line, run it as a command or ask it as a question, and go round again."""

from __future__ import annotations

import shutil
import sys
import textwrap
from collections.abc import Callable, Iterator
from concurrent.futures import wait
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING

from weather_agent.assistant import Assistant
from weather_agent.basics.deadline import in_background
from weather_agent.errors import InputError
from weather_agent.events import Event
from weather_agent.models.providers import missing_key, provider_of
from weather_agent.results import Answer
from weather_agent.storage.threads import thread_id
from weather_agent.ui.terminal import streams
from weather_agent.wording.phrases import clock, short_date

if TYPE_CHECKING:
    from weather_agent.ui.terminal.display import Terminal

TIPS = (
    'Or just say it: "in Fahrenheit", "in knots from now on", "hour by hour", "I live in Leeds", '
    '"I commute at 8 and 17:30", "tell me when frost is coming".'
)
COMMANDS = {
    "/help": "this list",
    "/new": "start a new conversation",
    "/home": "show or set your home: /home Leeds",
    "/place": "list or name places: /place work York",
    "/units": "show or set units: /units uk, /units C mph",
    "/model": "show or change this chat's model: /model builtin",
    "/watches": "list watches, or remove one: /watches remove 2",
    "/why": "the steps, data and tokens of the last answer",
    "/quit": "leave (or Ctrl-D); Ctrl-C cancels a question",
}


def chose_model(assistant: Assistant) -> bool:
    return bool(assistant.model or assistant.preferences.load().model)


class Chat:
    def __init__(self, assistant: Assistant, thread: str | None) -> None:
        self._assistant = assistant
        self._thread = thread_id(thread)
        self._last: Answer | None = None
        # LangChain loads while the first question is being typed.
        self._start_loading = cache(partial(in_background, assistant.prepare))

    def run(self) -> None:
        read = self._reader()
        self._greet()
        while True:
            try:
                if line := read().strip():
                    self._assistant.settings.refuse_keys_in(line)
                    line = f"/{line}" if line.lower() in ("help", "quit", "exit") else line
                    if line.startswith("/"):
                        self._command(line)
                    else:
                        self._ask(line)
            except EOFError:
                return
            except KeyboardInterrupt:
                if not sys.stdin.isatty():
                    raise
                streams.note("\rCancelled. Ctrl-D leaves.")
            except BrokenPipeError:
                raise
            except Exception as error:  # one bad turn does not end a chat
                streams.complain(error)

    def _reader(self) -> Callable[[], str]:
        if not sys.stdin.isatty():
            return partial(next, streams.read_lines(), "/quit")
        if not sys.stdout.isatty():
            return input
        # prompt_toolkit is slow to import, and only a terminal needs it.
        from weather_agent.ui.terminal.line_editor import line_editor

        return line_editor(self._assistant, COMMANDS, once_shown=self._start_loading)

    def _greet(self) -> None:
        if sys.stdin.isatty():
            streams.note("Ask about the weather. /help lists commands.")
        if self._assistant.settings.demo:
            streams.note("Demo mode: the weather is simulated.")
        for turn in self._assistant.threads.turns(self._thread, last=1):
            time = clock(turn.asked_at, self._assistant.preferences.load().twelve_hour)
            streams.note(f"Continuing {self._thread}, from {short_date(turn.asked_at)} {time}:")
            for text in (f"> {turn.question}", turn.result.text):
                streams.note(textwrap.fill(text, shutil.get_terminal_size().columns, max_lines=4))
            self._last = turn.result if isinstance(turn.result, Answer) else None
        streams.note(*self._assistant.take_notices())

    def _ask(self, question: str) -> None:
        terminal = self._terminal

        def events() -> Iterator[Event]:
            wait([self._start_loading()])  # if loading failed, asking fails too, and says why
            yield from self._assistant.stream(question, self._thread, drafts=terminal.shows_drafts)

        self._last = terminal.follow(events(), Answer)
        terminal.answer(self._last, self._assistant.clock())
        terminal.notices_after(self._last, chose_model=chose_model(self._assistant))

    def _command(self, line: str) -> None:
        name, _, value = line.partition(" ")
        match name.lower(), value.strip():
            case "/quit" | "/exit", _:
                raise EOFError
            case "/help" | "/", _:
                for command, text in COMMANDS.items():
                    streams.say(streams.wrapped(f"{command:8} {text}", indent=9))
                streams.say(streams.wrapped(TIPS))
            case "/new", _:
                self._thread, self._last = thread_id(None), None
                streams.say("New conversation.")
            case "/why", _ if self._last:
                self._terminal.why(self._last)
            case "/why", _:
                streams.say("Nothing has been answered yet.")
            case "/watches" | "/watch", value:
                streams.say(self._watches(value))
            case "/home" | "/units" | "/place" | "/model" as setting, value:
                name = setting.removeprefix("/")
                streams.say(self._change(name, value) if value else self._show(name))
            case _:
                raise InputError(f"There is no command {name[:40]}. /help lists them.")

    def _watches(self, words: str) -> str:
        from weather_agent.watch.watchlist import Watchlist  # the first prompt shows sooner

        watchlist = Watchlist(self._assistant.desk())
        match words.split():
            case [] | ["list"] if listing := watchlist.listing():
                return "\n".join([listing, *watchlist.advice()])
            case [] | ["list"]:
                return "No watches. Try: tell me when frost is coming"
            case ["remove", id]:
                return watchlist.remove(id)
            case ["add", *wanted]:
                return watchlist.add(" ".join(wanted))
        raise InputError("Use /watches, /watches add frost in Leeds, or /watches remove 2.")

    def _change(self, name: str, value: str) -> str:
        if name == "model":
            provider_of(value)
            self._assistant.model = value
            return self._show("model")
        if name == "place":
            name, _, value = value.partition(" ")
            if not value:
                raise InputError("Give a name and then a place, as in: /place work York")
        return self._assistant.remember(name, value)

    def _show(self, name: str) -> str:
        profile = self._assistant.desk().profile()
        model = str(self._assistant.chosen_model)
        places = "\n".join(f"{label}: {place}" for label, place in profile.places.items())
        return {
            "home": f"Home: {profile.home or 'not set. Try /home Leeds'}",
            "place": places or "No places are named. Try /place work York",
            "units": f"Units: {profile.units}",
            "model": f"Model: {model}. {missing_key(model, self._assistant.settings) or ''}",
        }[name]

    @cached_property
    def _terminal(self) -> Terminal:
        from weather_agent.ui.terminal.display import Terminal  # rich would delay the first prompt

        return Terminal()
