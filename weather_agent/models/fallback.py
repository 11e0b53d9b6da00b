"""The fallback chain: ask the chosen model, and when it cannot answer, say why and ask the next."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta
from typing import Any, cast
from zoneinfo import ZoneInfo

from langchain_core.messages import AIMessage, BaseMessage, message_chunk_to_message
from langchain_core.runnables import Runnable
from langchain_core.tools import BaseTool

from weather_agent.basics.deadline import Deadline
from weather_agent.basics.text import plain
from weather_agent.errors import CancelledError, ModelError, SettingsError
from weather_agent.events import Draft, Emit, Notice, Status
from weather_agent.models.failures import ReplyError, explain, refuse_unusable
from weather_agent.models.lineup import Link
from weather_agent.models.providers import BUILTIN
from weather_agent.services.store import Entry, Store

Tools = Sequence[BaseTool]


@dataclass
class Fallback:
    """The models for one question. One that has failed is not asked again for that question."""

    links: list[Link]
    store: Store
    now: datetime
    deadline: Deadline
    emit: Emit
    redact: Callable[[str], str]
    streaming: bool = False
    input_tokens: int = 0
    output_tokens: int = 0
    _bound: dict[str, Runnable[Any, AIMessage]] = field(default_factory=dict)

    @property
    def name(self) -> str:
        """The model that replied last, and that will be asked next."""
        return self.links[0].name

    def reply(self, messages: Sequence[BaseMessage], tools: Tools = ()) -> AIMessage:
        while True:
            link, *rest = self.links
            try:
                return self._ask_twice(link, messages, tools)
            except ReplyError as failure:
                cause = self.redact(f"{link.name} {failure}.")
                if failure.whole_provider:
                    rest = [other for other in rest if other.provider != link.provider]
                if not rest:
                    raise ModelError(cause) from failure
                self.emit(Notice(f"{cause} Using {rest[0].name} instead.", failure.kind))
                self.links = rest

    def _ask_twice(self, link: Link, messages: Sequence[BaseMessage], tools: Tools) -> AIMessage:
        if link.provider == BUILTIN:  # instant, so it may still speak when time has run out
            return self._request(link, messages, tools, None)
        if (spent := self.store.get(link.quota)) and self._is_todays(spent):
            raise ReplyError(spent.value)

        try:
            return self._ask(link, messages, tools)
        except ReplyError as failure:
            wait = failure.retry_in
            if wait is None or wait > self.deadline.remaining * 0.75:
                raise
        if wait >= 1:
            self.emit(Notice(f"{link.name} is over its quota: waiting {math.ceil(wait)} s for it."))
        self.emit(Status(f"Trying {link.name} again"))
        self.deadline.sleep(wait)
        return self._ask(link, messages, tools)

    def _ask(self, link: Link, messages: Sequence[BaseMessage], tools: Tools) -> AIMessage:
        # Leave time for the models that come after this one.
        share = 1 if len(self.links) == 1 else 0.75 if self.links[1].name == BUILTIN else 0.5
        allowed = self.deadline.within(self.deadline.remaining * share)
        try:
            return allowed.run(lambda: self._request(link, messages, tools, allowed))
        except (CancelledError, SettingsError):
            raise
        except Exception as error:  # each SDK has its own, and raw ones from its HTTP library
            self.withdraw_draft()
            failure = explain(error, link.provider)
            if failure.spent:
                self.store.put(link.quota, Entry(str(failure), self.now))
            if failure is error:
                raise
            raise failure from error

    def _request(
        self,
        link: Link,
        messages: Sequence[BaseMessage],
        tools: Tools,
        allowed: Deadline | None,
    ) -> AIMessage:
        if link.name not in self._bound:  # converting the schemas is slow enough to do just once
            self._bound[link.name] = link.load().bind_tools(tools) if tools else link.load()
        model = self._bound[link.name]
        prompt = [_readable_by(link.provider, message) for message in messages]
        if self.streaming and allowed:
            so_far: Any = None
            for chunk in model.stream(prompt):
                allowed.check()
                so_far = so_far + chunk if so_far else chunk
                if chunk.text:
                    self.emit(Draft(plain(so_far.text)))
            reply = cast(AIMessage, message_chunk_to_message(so_far))
        else:
            reply = model.invoke(prompt)

        if reply.usage_metadata:
            self.input_tokens += reply.usage_metadata["input_tokens"]
            self.output_tokens += reply.usage_metadata["output_tokens"]
        refuse_unusable(reply, link.provider)
        if reply.tool_calls:
            self.withdraw_draft()
        # A fresh id, since `add_messages` would take a repeated one for an edit.
        metadata = reply.response_metadata | {"author": link.provider}
        return reply.model_copy(update={"id": None, "response_metadata": metadata})

    def withdraw_draft(self) -> None:
        if self.streaming:
            self.emit(Draft(""))

    def _is_todays(self, spent: Entry) -> bool:
        """Google's daily quotas start again at midnight Pacific time."""
        pacific = ZoneInfo("America/Los_Angeles")
        midnight = datetime.combine(spent.stored_at.astimezone(pacific), time(), pacific)
        return midnight <= self.now < midnight + timedelta(days=1)


def _readable_by(provider: str, message: BaseMessage) -> BaseMessage:
    """A provider gets its own replies back untouched, signatures and all; others' as plain ones."""
    if isinstance(message, AIMessage) and message.response_metadata.get("author") != provider:
        return AIMessage(str(message.text), tool_calls=message.tool_calls)
    return message
