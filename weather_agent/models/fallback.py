"""Ask the chosen model, and when it cannot answer, say why and ask the next."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Self
from zoneinfo import ZoneInfo

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage
from langchain_core.messages.ai import add_usage
from langchain_core.tools import BaseTool

from weather_agent.basics.deadline import Deadline
from weather_agent.errors import CancelledError, ModelError, SettingsError
from weather_agent.events import Draft, Emit, Notice, Status
from weather_agent.models.failures import ReplyError, explain
from weather_agent.models.providers import BUILTIN, Model
from weather_agent.models.request import ask
from weather_agent.services.store import Entry, Store

Tools = Sequence[BaseTool]
SecondTries = dict[str, float]  # for each model that was granted one, the moment when it is due


@dataclass
class Fallback:
    """The models for one question. One that has failed is not asked again for that question."""

    models: list[Model]
    store: Store
    now: datetime
    deadline: Deadline
    emit: Emit
    redact: Callable[[str], str]
    streaming: bool = False

    @property
    def name(self) -> str:
        """The model that replied last, and that will be asked next."""
        return self.models[0].name

    def starting_at(self, name: str, *, repairing: bool = False) -> Self:
        """The models from the one called `name` on, or all. Only a language model can repair."""
        start = next((i for i, model in enumerate(self.models) if model.name == name), 0)
        rest = replace(self, models=self.models[start:])
        return rest.without_builtin() if repairing else rest

    def without_builtin(self) -> Self:
        """For work that only a language model can do. There may be no `models` left."""
        return replace(self, models=[model for model in self.models if model.name != BUILTIN])

    def reply(self, messages: Sequence[BaseMessage], tools: Tools = ()) -> AIMessage:
        """The message's `usage_metadata` counts every try, and `replied_as` names its model."""
        second_tries: SecondTries = {}
        hints: dict[str, list[BaseMessage]] = {}  # by model
        wasted = None
        while True:
            if self.name in second_tries:
                self._wait(Deadline(second_tries[self.name]).remaining)
            try:
                reply = self._ask(self.models[0], [*messages, *hints.get(self.name, [])], tools)
            except ReplyError as failure:
                wasted = add_usage(wasted, failure.usage)
                hints[self.name] = [HumanMessage(failure.hint)] if failure.hint else []
                self._move_on(failure, second_tries)
            else:
                reply.usage_metadata = add_usage(wasted, reply.usage_metadata)
                return reply

    def withdraw_draft(self) -> None:
        if self.streaming:
            self.emit(Draft(""))

    def _ask(self, model: Model, messages: Sequence[BaseMessage], tools: Tools) -> AIMessage:
        if model.name == BUILTIN:  # instant, so it may still speak when time has run out
            return ask(model, messages, tools)
        spent = self.store.get(model.quota)
        if spent and _googles_day(spent.stored_at) == _googles_day(self.now):
            raise ReplyError(spent.value)

        # Leave time for the models that come after this one.
        share = 1 if len(self.models) == 1 else 0.75 if self.models[1].name == BUILTIN else 0.5
        allowed = self.deadline.within(self.deadline.remaining * share)
        show_drafts = self.emit if self.streaming else None
        try:
            reply = allowed.run(lambda: ask(model, messages, tools, allowed, show_drafts))
        except CancelledError:
            raise
        except Exception as error:  # each SDK has its own, and raw ones from its HTTP library
            self.withdraw_draft()
            failure = explain(error, model.provider, model.new_key)
            if failure.spent:  # so that no process asks this model again today
                self.store.put(model.quota, Entry(str(failure), self.now))
            if failure is error:
                raise
            raise failure from error
        if reply.tool_calls:
            self.withdraw_draft()
        return reply

    def _move_on(self, failure: ReplyError, second_tries: SecondTries) -> None:
        """Put first whichever model is to be asked next, which may be the same one."""
        failed, *rest = self.models
        if failure.whole_provider:
            rest = [model for model in rest if model.provider != failed.provider]
        wait = failure.retry_in
        in_time = wait is not None and wait <= self.deadline.remaining * 0.75
        if in_time and failed.name not in second_tries:
            second_tries[failed.name] = Deadline.after(wait or 0).expires
            rest.insert(0, failed)
            if failure.busy:  # a language model that is free now is better than a wait
                rest.sort(key=lambda m: (m.name == BUILTIN, second_tries.get(m.name, -math.inf)))

        cause = self.redact(f"{failed.name} {failure}.")
        if not rest:
            if isinstance(failure.__cause__, SettingsError):
                raise failure.__cause__
            raise ModelError(cause) from failure
        if rest[0] is not failed:
            self.emit(Notice(f"{cause} Using {rest[0].name} instead.", failure.kind))
        self.models = rest

    def _wait(self, seconds: float) -> None:
        if seconds >= 1:
            wait = math.ceil(seconds)
            self.emit(Notice(f"{self.name} is over its quota: waiting {wait} s for it."))
        self.emit(Status(f"Trying {self.name} again"))
        self.deadline.sleep(seconds)


def _googles_day(moment: datetime) -> date:
    """Google's daily quotas start again at midnight Pacific time."""
    return moment.astimezone(ZoneInfo("America/Los_Angeles")).date()
