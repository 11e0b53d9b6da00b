"""The one place that wires settings, models, services and storage together.

LangChain takes seconds to import, so it is imported inside the methods that need a model.
"""

from __future__ import annotations

import copy
import threading
from collections.abc import AsyncGenerator, Collection, Generator, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from contextvars import ContextVar
from dataclasses import replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Any, Self, cast

from weather_agent.arguments import accepted, place_text, time_text, years_in
from weather_agent.basics.bridge import async_event_stream, event_stream
from weather_agent.basics.clock import Clock, local_time
from weather_agent.basics.deadline import Deadline
from weather_agent.context import RunContext, with_new_context
from weather_agent.desk import Desk, Include
from weather_agent.errors import InputError
from weather_agent.events import Emit, Event, Notices
from weather_agent.forecaster.forecaster import Forecaster
from weather_agent.models.failures import ReplyError
from weather_agent.models.providers import BUILTIN, DEFAULT_MODEL, Providers
from weather_agent.results import Answer, Writing
from weather_agent.settings import Settings
from weather_agent.storage.callers import Callers
from weather_agent.storage.storage import LOCAL_USER, Storage
from weather_agent.storage.threads import thread_id
from weather_agent.weather.journey import Travel
from weather_agent.weather.report import Report
from weather_agent.writer.presets import ROUNDS

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel
    from langchain_core.tools import BaseTool
    from langgraph.graph.state import CompiledStateGraph, StateGraph
    from langgraph.types import Checkpointer

    from weather_agent.writer.task import Brief

    Graph = CompiledStateGraph[Any, None, Any, Any]

TIME_TO_FINISH = 0.05  # the share of the timeout kept for wording and saving the answer
NOT_USED = "The built-in model does not use your own tools, prompt or instructions."

History = Sequence[tuple[str, str]]
Where = str | tuple[float, float]

# Visitors share one storage. What it says during a turn goes to the one whose turn it is.
_unsaid_in_turn: ContextVar[list[str]] = ContextVar("unsaid_in_turn")


class Assistant:
    """Answers questions about the weather. One assistant may be used from many threads."""

    def __init__(
        self,
        model: str | BaseChatModel | None = None,
        *,
        clock: Clock | None = None,
        units: str | None = None,
        demo: bool | None = None,
        tools: Sequence[BaseTool] = (),
        instructions: str = "",
        language: str | None = None,
        prompt: str = "",
    ) -> None:
        self.model = model  # None leaves the choice to the settings and preferences
        self.clock = clock or local_time
        if self.clock().utcoffset() is None:
            raise InputError("The clock must give an aware datetime, such as datetime.now(UTC).")
        self.settings = Settings.load(units=units, demo=demo, language=language)
        self.settings.refuse_keys_in(f"{prompt}\n{instructions}")
        self._tools, self._prompt, self._instructions = tuple(tools), prompt, instructions
        if tools:
            from weather_agent.agent.toolbox import refuse_unusable

            refuse_unusable(self._tools)
        self._unsaid = list(self.settings.notices)
        self._storage = Storage(self.settings, notify=self._notify)
        self._providers = Providers(self.settings, self.clock)
        self.forecaster = Forecaster(self.settings, self._storage.cache, self.clock)
        self.preferences, self.threads = self._storage.memory_of(LOCAL_USER)
        self._stop: threading.Event | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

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
    ) -> Generator[Event]:
        """`Status`, `Notice` and unchecked `Draft` events, then the `Answer`. Close to cancel."""
        deadline = self._deadline()
        work = partial(self._answer, question, thread, history, deadline, drafts=drafts)
        return event_stream(work, deadline)

    async def aask(
        self, question: str, thread: str | None = None, *, history: History = ()
    ) -> Answer:
        """`ask` for asyncio. Cancelling the task cancels the question."""
        events = [e async for e in self.astream(question, thread, history=history, drafts=False)]
        return cast(Answer, events[-1])

    def astream(
        self,
        question: str,
        thread: str | None = None,
        *,
        history: History = (),
        drafts: bool = True,
    ) -> AsyncGenerator[Event]:
        """`stream` for asyncio."""
        deadline = self._deadline()
        work = partial(self._answer, question, thread, history, deadline, drafts=drafts)
        return async_event_stream(work, deadline)

    def as_graph(self, checkpointer: Checkpointer = None) -> Graph:
        """The agent as a compiled graph over `messages`. The caller keeps the conversation."""
        return self.graph_builder().compile(checkpointer)

    def graph_builder(self) -> StateGraph[Any, None, Any, Any]:
        """The same graph before it is compiled, to add nodes to."""
        from weather_agent.agent.graph import build_graph

        return build_graph(with_new_context(self._step_context))

    def write(
        self,
        preset: str,
        text: str,
        *,
        place: str = "",
        when: str = "",
        rounds: int = ROUNDS,
        thread: str | None = None,
    ) -> Generator[Event]:
        """Each `Revision` and `Critique` as it comes, then the `Writing`."""
        deadline = self._deadline()
        brief: Brief = {
            "preset": preset,
            "request": text,
            "place": place,
            "when": when,
            "rounds": rounds,
        }
        return event_stream(partial(self._write, brief, thread, deadline), deadline)

    def forecast(
        self,
        location: Where = "",
        when: str | date = "",
        *,
        include: Collection[Include] = (),
        years: str = "",
    ) -> Report:
        """The weather, with no model involved. `years`, as in "1991-2020", adds their climate."""
        return self.desk().note_seen(self.look_up(location, when, include, years))

    def windows(self, location: Where = "", when: str | date = "", **wish: Any) -> Report:
        """A report whose `search` holds the best times for an `activity`, `duration` and limits."""
        return self.desk().windows(place_text(location), time_text(when), **wish)

    def route(
        self, *stops: Where, depart: str | date = "", by: Travel = "car", arrive: str | date = ""
    ) -> Report:
        """A report whose `stops` hold the weather at each point of a journey, as it is passed."""
        places = [place_text(stop) for stop in stops]
        return self.desk().route(places, time_text(depart), by=by, arrive=time_text(arrive))

    def past_years(
        self, location: Where = "", when: str = "", *, limit: str = "", years: str = ""
    ) -> Report:
        """A report whose `past_years` tell what a part of the year, such as "May", was like."""
        place, part = place_text(location), time_text(when)
        return self.desk().past_years(place, part, limit=limit, years=years_in(str(years or "")))

    def remember(self, name: str, value: str) -> str:
        """Save "home", "units", "commute" or a named place. Returns a sentence on what changed."""
        return self.desk().remember(name, value)

    def for_visitor(self, name: str | None) -> Self:
        """This assistant with someone else's preferences and threads; with None, unsaved ones."""
        visitor = copy.copy(self)
        owner = None if name is None else f"visitor:{name}"
        visitor.preferences, visitor.threads = self._storage.memory_of(owner)
        visitor._unsaid = []
        return visitor

    def close(self) -> None:
        self._storage.close()

    # The rest serves our own front ends, and may change between releases.

    @property
    def chosen_model(self) -> str | BaseChatModel:
        return self.model or self.preferences.load().model or DEFAULT_MODEL

    @property
    def callers(self) -> Callers:
        return self._storage.callers

    def with_settings(self, settings: Settings) -> Self:
        """This assistant with other keys and models. The two share their storage."""
        changed = copy.copy(self)
        changed.settings, changed._providers = settings, Providers(settings, self.clock)
        if settings.open_meteo_api_key != self.settings.open_meteo_api_key:
            changed.forecaster = Forecaster(settings, self._storage.cache, self.clock)
        return changed

    def stopped_by(self, stop: threading.Event) -> Self:
        """This assistant, except that setting `stop` cancels whatever it is doing."""
        stoppable = copy.copy(self)
        stoppable._stop = stop
        return stoppable

    def desk(self, deadline: Deadline | None = None) -> Desk:
        deadline = deadline or self._deadline()
        return Desk(self.forecaster, self.preferences, self.clock, deadline, self.settings.language)

    def look_up(
        self, location: Where, when: str | date, include: Collection[Include], years: str
    ) -> Report:
        """The same as `forecast`, except that the report does not count as seen."""
        include = [*include, "normal"] if years else include
        return self.desk().forecast(
            place_text(location), time_text(when), include=include, years=years_in(str(years or ""))
        )

    def as_writer_graph(self) -> Graph:
        from weather_agent.writer.graph import build_graph

        return build_graph(with_new_context(self._step_context)).compile()

    def prepare(self) -> None:
        """Do the slow imports and conversions now, so that the first question need not."""
        from weather_agent.agent.look_ahead import warm_up
        from weather_agent.agent.run import compiled_graph
        from weather_agent.agent.tools import TOOLS

        compiled_graph()
        model = self._providers.models_for(self.chosen_model)[0]
        with suppress(ReplyError):  # the first request meets the same failure, and falls back
            model.with_tools([*TOOLS, *self._tools])
        warm_up()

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
        question, thread = accepted(question, self.settings), thread_id(thread)
        from weather_agent.agent import run

        with self._context(deadline, listener, drafts=drafts) as context:
            return run.answer(question, history, thread, self.threads, context)

    def _write(
        self, brief: Brief, thread: str | None, deadline: Deadline, listener: Emit
    ) -> Writing:
        from weather_agent.writer import run

        with self._context(deadline, listener) as context:
            return run.write(brief, thread_id(thread), self.threads, context)

    def _step_context(self, listener: Emit) -> AbstractContextManager[RunContext]:
        return self._context(self._deadline(), listener, embedded=True)

    @contextmanager
    def _context(
        self,
        deadline: Deadline,
        listener: Emit | None,
        *,
        drafts: bool = False,
        embedded: bool = False,
    ) -> Iterator[RunContext]:
        from weather_agent.models.fallback import Fallback

        turn = _unsaid_in_turn.set(self._unsaid)
        try:
            chosen, redact = self.chosen_model, self.settings.redact
            models = self._providers.models_for(chosen)
            deadline = deadline.renewed(self._deadline().remaining)  # imports do not count
            now, notices, cache = self.clock(), Notices(listener, redact), self._storage.cache
            settings, standing = self.settings, [self._providers.no_key_notice(chosen)]
            if models[0].name == BUILTIN:  # it makes no requests, so looking ahead would save none
                settings = settings.model_copy(update={"look_ahead": False})
                if self._tools or self._prompt or self._instructions:
                    standing.append(NOT_USED)
            yield RunContext(
                settings=settings,
                desk=self.desk(deadline),
                now=now,
                model=Fallback(models, cache, now, deadline, notices.emit, redact, drafts),
                models_for=self._providers.models_for,
                standing_notices=list(filter(None, standing)),
                added_tools=self._tools,
                prompt=self._prompt,
                instructions=self._instructions,
                notices=notices,
                take_notices=self.take_notices,
                embedded=embedded,
            )
        finally:
            _unsaid_in_turn.reset(turn)

    def _notify(self, text: str) -> None:
        _unsaid_in_turn.get(self._unsaid).append(text)

    def _deadline(self) -> Deadline:
        deadline = Deadline.after(self.settings.timeout * (1 - TIME_TO_FINISH))
        return replace(deadline, cancelled=self._stop) if self._stop else deadline
