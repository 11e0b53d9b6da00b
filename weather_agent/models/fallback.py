"""Ask the chosen model, and when it cannot answer, say why and ask the next."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, time, timedelta
from typing import Any, Self, cast
from zoneinfo import ZoneInfo

from langchain_core.messages import AIMessage, BaseMessage, message_chunk_to_message
from langchain_core.runnables import Runnable
from langchain_core.tools import BaseTool

from weather_agent.basics.deadline import Deadline
from weather_agent.basics.text import plain
from weather_agent.errors import CancelledError, ModelError, SettingsError
from weather_agent.events import Draft, Emit, Notice, Status
from weather_agent.models.failures import ReplyError, explain, refuse_unusable
from weather_agent.models.providers import BUILTIN, Model
from weather_agent.services.store import Entry, Store

Tools = Sequence[BaseTool]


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
    _bound: dict[str, Runnable[Any, AIMessage]] = field(default_factory=dict)

    @property
    def name(self) -> str:
        """The model that replied last, and that will be asked next."""
        return self.models[0].name

    def starting_at(self, name: str) -> Self:
        """Carry on where an earlier one stopped, given its `name`. Any other name starts afresh."""
        start = next((i for i, model in enumerate(self.models) if model.name == name), 0)
        return replace(self, models=self.models[start:])

    def without_builtin(self) -> Self:
        """For work that needs a language model. There may be no `models` left."""
        return replace(self, models=[model for model in self.models if model.name != BUILTIN])

    def reply(self, messages: Sequence[BaseMessage], tools: Tools = ()) -> AIMessage:
        """The message's `usage_metadata` counts its tokens, and `replied_as` names its model."""
        while True:
            model, *rest = self.models
            try:
                return self._ask_twice(model, messages, tools)
            except ReplyError as failure:
                cause = self.redact(f"{model.name} {failure}.")
                if failure.whole_provider:
                    rest = [other for other in rest if other.provider != model.provider]
                if not rest:
                    raise ModelError(cause) from failure
                self.emit(Notice(f"{cause} Using {rest[0].name} instead.", failure.kind))
                self.models = rest

    def _ask_twice(self, model: Model, messages: Sequence[BaseMessage], tools: Tools) -> AIMessage:
        if model.provider == BUILTIN:  # instant, so it may still speak when time has run out
            return self._request(model, messages, tools, None)
        if (spent := self.store.get(model.quota)) and self._is_todays(spent):
            raise ReplyError(spent.value)

        try:
            return self._ask(model, messages, tools)
        except ReplyError as failure:
            wait = failure.retry_in
            if wait is None or wait > self.deadline.remaining * 0.75:
                raise
        if wait >= 1:
            self.emit(
                Notice(f"{model.name} is over its quota: waiting {math.ceil(wait)} s for it.")
            )
        self.emit(Status(f"Trying {model.name} again"))
        self.deadline.sleep(wait)
        return self._ask(model, messages, tools)

    def _ask(self, model: Model, messages: Sequence[BaseMessage], tools: Tools) -> AIMessage:
        # Leave time for the models that come after this one.
        share = 1 if len(self.models) == 1 else 0.75 if self.models[1].name == BUILTIN else 0.5
        allowed = self.deadline.within(self.deadline.remaining * share)
        try:
            return allowed.run(lambda: self._request(model, messages, tools, allowed))
        except (CancelledError, SettingsError):
            raise
        except Exception as error:  # each SDK has its own, and raw ones from its HTTP library
            self.withdraw_draft()
            failure = explain(error, model.provider)
            if failure.spent:
                self.store.put(model.quota, Entry(str(failure), self.now))
            if failure is error:
                raise
            raise failure from error

    def _request(
        self,
        model: Model,
        messages: Sequence[BaseMessage],
        tools: Tools,
        allowed: Deadline | None,
    ) -> AIMessage:
        if model.name not in self._bound:  # converting the schemas is slow enough to do just once
            self._bound[model.name] = model.load().bind_tools(tools) if tools else model.load()
        chat = self._bound[model.name]
        prompt = [_readable_by(model.provider, message) for message in messages]
        if self.streaming and allowed:
            so_far: Any = None
            for chunk in chat.stream(prompt):
                allowed.check()
                so_far = so_far + chunk if so_far else chunk
                if chunk.text:
                    self.emit(Draft(plain(so_far.text)))
            reply = cast(AIMessage, message_chunk_to_message(so_far))
        else:
            reply = chat.invoke(prompt)

        refuse_unusable(reply, model.provider)
        if reply.tool_calls:
            self.withdraw_draft()
        # A fresh id, since `add_messages` would take a repeated one for an edit.
        metadata = reply.response_metadata | {"author": model.provider, "replied_as": model.name}
        return reply.model_copy(update={"id": None, "response_metadata": metadata})

    def withdraw_draft(self) -> None:
        if self.streaming:
            self.emit(Draft(""))

    def _is_todays(self, spent: Entry) -> bool:
        """Google's daily quotas start again at midnight Pacific time."""
        pacific = ZoneInfo("America/Los_Angeles")
        midnight = datetime.combine(spent.stored_at.astimezone(pacific), time(), pacific)
        return midnight <= self.now < midnight + timedelta(days=1)


def replied_as(message: BaseMessage) -> str:
    """The name of the model that wrote this message, if it is known."""
    return str(message.response_metadata.get("replied_as", ""))


def _readable_by(provider: str, message: BaseMessage) -> BaseMessage:
    """A provider gets its own replies back untouched, signatures and all; others' as plain ones."""
    if isinstance(message, AIMessage) and message.response_metadata.get("author") != provider:
        return AIMessage(str(message.text), tool_calls=message.tool_calls)
    return message
