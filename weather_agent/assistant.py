"""The one place that wires settings, models, services and storage together.

LangChain takes seconds to import, so it is imported inside the methods that need a model.
"""

from __future__ import annotations

import copy
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, Self, TypeVar

from weather_agent import wording
from weather_agent.basics.bridge import event_stream
from weather_agent.basics.clock import Clock, local_time
from weather_agent.basics.deadline import Deadline, in_background
from weather_agent.basics.text import plain
from weather_agent.desk import Desk
from weather_agent.errors import InputError, StorageError
from weather_agent.events import Emit, Event, Notice, Notices
from weather_agent.forecaster.forecaster import Forecaster
from weather_agent.models.providers import DEFAULT_MODEL, Providers
from weather_agent.results import Answer, Writing
from weather_agent.settings import Settings
from weather_agent.storage.storage import LOCAL_USER, Storage
from weather_agent.storage.threads import Turn, thread_id
from weather_agent.weather.extras import Extra
from weather_agent.weather.report import Report

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

    from weather_agent.models.fallback import Fallback

MAX_QUESTION = 8000  # characters
MAX_ROUNDS = 10
TIME_TO_FINISH = 0.05  # the share of the timeout kept for wording and saving the answer

History = Sequence[tuple[str, str]]
R = TypeVar("R", Answer, Writing)


class Assistant:
    """Answers questions about the weather. One assistant may be used from many threads."""

    def __init__(
        self,
        model: str | BaseChatModel | None = None,
        *,
        clock: Clock | None = None,
        units: str | None = None,
        demo: bool | None = None,
    ) -> None:
        self.model = model  # None leaves the choice to the settings and preferences
        self.clock = clock or local_time
        if self.clock().utcoffset() is None:
            raise InputError("The clock must give an aware datetime, such as datetime.now(UTC).")
        self.settings = Settings.load(units=units, demo=demo)
        self._unsaid = list(self.settings.notices)
        self._storage = Storage(self.settings, notify=self._unsaid.append)
        self._providers = Providers(self.settings, self.clock)
        self.forecaster = Forecaster(self.settings, self._storage.cache, self.clock)
        self.preferences, self.threads = self._storage.memory_of(LOCAL_USER)

    def ask(self, question: str, thread: str | None = None, *, history: History = ()) -> Answer:
        """A checked answer. `history` is for callers that keep their own (role, text) pairs."""
        return self._answer(question, thread, history, self._deadline(), None, drafts=False)

    def stream(
        self,
        question: str,
        thread: str | None = None,
        *,
        history: History = (),
        drafts: bool = True,
    ) -> Iterator[Event]:
        """`Status`, `Notice` and unchecked `Draft` events, then the `Answer`. Close to cancel."""
        deadline = self._deadline()
        work = partial(self._answer, question, thread, history, deadline, drafts=drafts)
        return event_stream(work, deadline)

    def write(
        self,
        preset: str,
        text: str,
        *,
        place: str = "",
        when: str = "",
        rounds: int = 3,
        thread: str | None = None,
    ) -> Iterator[Event]:
        """Each `Revision` and `Critique` as it comes, then the `Writing`."""
        deadline = self._deadline()
        work = partial(self._write, preset, text, place, when, rounds, thread, deadline)
        return event_stream(work, deadline)

    def forecast(
        self, location: str = "", when: str = "", *, include: Collection[Extra] = ()
    ) -> Report:
        """The weather, with no model involved."""
        return self.desk().forecast(location, when, include=include)

    def windows(self, location: str = "", when: str = "", **wish: Any) -> Report:
        """A report whose `search` holds the best times for an `activity`, `duration` and limits."""
        return self.desk().windows(location, when, **wish)

    def remember(self, name: str, value: str) -> str:
        """Save "home", "units" or a named place. Returns a sentence that says what changed."""
        return self.desk().remember(name, value)

    def for_visitor(self, name: str | None) -> Self:
        """This assistant with someone else's preferences and threads; with None, unsaved ones."""
        visitor = copy.copy(self)
        owner = None if name is None else f"visitor:{name}"
        visitor.preferences, visitor.threads = self._storage.memory_of(owner)
        return visitor

    def close(self) -> None:
        self._storage.close()

    # The rest serves our own front ends, and may change between releases.

    @property
    def chosen_model(self) -> str | BaseChatModel:
        return self.model or self.preferences.load().model or DEFAULT_MODEL

    def desk(self, deadline: Deadline | None = None) -> Desk:
        return Desk(self.forecaster, self.preferences, self.clock, deadline or self._deadline())

    def prepare(self) -> None:
        """Do the slow imports now, so that the first question need not."""
        from weather_agent.agent.run import compiled_graph

        compiled_graph()
        self._providers.models_for(self.chosen_model)

    def take_notices(self) -> list[str]:
        """What the settings and storage have had to say since this was last called."""
        taken = self._unsaid[:]
        del self._unsaid[: len(taken)]
        return taken

    def _answer(
        self,
        question: str,
        thread: str | None,
        history: History,
        deadline: Deadline,
        listener: Emit | None,
        *,
        drafts: bool,
    ) -> Answer:
        question, thread = _accepted(question), thread_id(thread)
        self.settings.refuse_keys_in(question)
        from weather_agent.agent import prompts, run
        from weather_agent.agent.state import Context
        from weather_agent.agent.toolbox import Toolbox

        self.prepare()
        deadline = deadline.renewed(self._deadline().remaining)  # imports do not count
        notices, desk = Notices(listener, self.settings.redact), self.desk(deadline)
        model = self._fallback(deadline, notices.emit, streaming=drafts)
        if no_key := self._providers.no_key_notice(self.chosen_model):
            notices.emit(Notice(no_key, "standing"))
        in_background(partial(_look_ahead, question, desk))
        with self.threads.lock(thread, deadline):
            context = Context(
                model=model,
                toolbox=Toolbox(desk, notices.emit),
                system_prompt=prompts.system_prompt(model.now, self.preferences.load()),
                now=model.now,
                demo=self.settings.demo,
                emit=notices.emit,
            )
            answer = run.answer(question, history, thread, self.threads, context)
            return self._saved(question, answer, notices)

    def _write(
        self,
        preset: str,
        text: str,
        place: str,
        when: str,
        rounds: int,
        thread: str | None,
        deadline: Deadline,
        listener: Emit,
    ) -> Writing:
        text, thread = _accepted(text), thread_id(thread)
        self.settings.refuse_keys_in(text)
        if not 1 <= rounds <= MAX_ROUNDS:
            raise InputError(f"Choose from 1 to {MAX_ROUNDS} rounds.")
        from weather_agent.writer import run
        from weather_agent.writer.presets import preset_named
        from weather_agent.writer.state import Context
        from weather_agent.writer.task import make_task

        notices = Notices(listener, self.settings.redact)
        with self.threads.lock(thread, deadline):
            earlier = list(self.threads.turns(thread, last=3))
            task = make_task(preset_named(preset), text, place, when, earlier, self.desk(deadline))
            model = self._fallback(deadline, notices.emit)
            context = Context(task, model, rounds, self.settings.timeout, notices.emit)
            return self._saved(text, run.write(context, preset=preset, thread=thread), notices)

    def _saved(self, question: str, result: R, notices: Notices) -> R:
        now = self.clock()
        caveats: list[Notice] = [
            Notice(line) for r in result.reports for line in wording.caveats(r, now=now)
        ]
        if self.settings.demo and (result.reports or isinstance(result, Answer)):
            caveats.append(Notice(wording.SIMULATED, "standing"))
        try:
            self.threads.add(Turn(now, question, notices.attached_to(result, caveats)))
        except StorageError as error:
            caveats.append(Notice(f"This turn was not saved. {error}"))
        return notices.attached_to(result, [*caveats, *map(Notice, self.take_notices())])

    def _fallback(self, deadline: Deadline, emit: Emit, *, streaming: bool = False) -> Fallback:
        from weather_agent.models.fallback import Fallback

        models = self._providers.models_for(self.chosen_model)
        cache, redact = self._storage.cache, self.settings.redact
        return Fallback(models, cache, self.clock(), deadline, emit, redact, streaming)

    def _deadline(self) -> Deadline:
        return Deadline.after(self.settings.timeout * (1 - TIME_TO_FINISH))


def _accepted(text: str) -> str:
    if len(text) > MAX_QUESTION:
        raise InputError(f"That is too long: over {MAX_QUESTION:,} characters. Please shorten it.")
    if not (text := plain(text).strip()):
        raise InputError("That is empty. Ask something like: will it rain in Leeds tomorrow?")
    return text


def _look_ahead(question: str, desk: Desk) -> None:
    """While the model reads the question, start the lookup that it is all but sure to ask for.

    Nobody waits for this: if it fails, the tool call meets the same failure and reports it.
    """
    from weather_agent.models.builtin.reading import sure_place

    if (place := sure_place(question)) is not None:
        desk.look_ahead(place)
