"""The built-in model as LangChain sees it: messages in, tool calls or an answer out."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, Self
from uuid import uuid4

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, ToolCall, ToolMessage
from langchain_core.outputs import ChatGeneration, ChatResult

from weather_agent import wording
from weather_agent.basics.clock import Clock, local_time
from weather_agent.models.builtin import replies
from weather_agent.models.builtin.planning import REMEMBER, Plan, Subject, lacks_home, plan, recall
from weather_agent.models.messages import REPAIR, reports_in, turns
from weather_agent.weather.report import Report

MAX_TURNS = 8  # how far back a follow-up can reach


class BuiltinModel(BaseChatModel):
    """Keeps no state: each reply is worked out from the messages, whichever model wrote them."""

    clock: Clock = local_time
    model: str = "builtin"

    @property
    def _llm_type(self) -> str:
        return "builtin"

    def bind_tools(self, tools: Sequence[Any], **kwargs: Any) -> Self:
        """It knows the agent's three tools already."""
        return self

    def _generate(
        self,
        messages: list[BaseMessage],
        stop: list[str] | None = None,
        run_manager: Any = None,
        **kwargs: Any,
    ) -> ChatResult:
        return ChatResult(generations=[ChatGeneration(message=self._reply(messages))])

    def _reply(self, messages: Sequence[BaseMessage]) -> AIMessage:
        if len(messages) > 2 and messages[-1].text.startswith(REPAIR):
            messages = messages[:-2]  # without the draft and its faults, the question stands
        conversation = turns(messages)[-MAX_TURNS:]
        if not conversation:
            return AIMessage(replies.SMALL_TALK["hello"])
        *earlier, (question, *so_far) = conversation
        now = self.clock()
        planned = plan(question.text, recall(earlier, now), now)
        if calls := _still_to_make(planned, so_far):
            return AIMessage("", tool_calls=calls)
        return AIMessage(_answer(planned, so_far, now) or planned.reply)


def _still_to_make(planned: Plan, so_far: Sequence[BaseMessage]) -> list[ToolCall]:
    """Our calls, unless a lookup has given a report. Another model's failure gets one more try."""
    if reports_in(so_far):
        return []
    made = [call for m in so_far if isinstance(m, AIMessage) for call in m.tool_calls]
    errors = [(m.artifact or {}).get("error") for m in so_far if isinstance(m, ToolMessage)]
    if "ServiceError" in errors or any(str(call["id"]).startswith("builtin") for call in made):
        return []
    return [
        ToolCall(name=name, args=args, id=f"builtin_{uuid4().hex}", type="tool_call")
        for name, args in planned.calls
        if not any((call["name"], call["args"]) == (name, args) for call in made)
    ]


def _answer(planned: Plan, so_far: Sequence[BaseMessage], now: datetime) -> str:
    """What the tools found, and what went wrong in their last step."""
    steps = [i for i, message in enumerate(so_far) if isinstance(message, AIMessage)]
    latest = [m for m in so_far[steps[-1] if steps else 0 :] if isinstance(m, ToolMessage)]
    reports = reports_in(so_far)
    said = [_worded(reports, planned.subject, now)] if reports else []
    for result in latest:
        if lacks_home([result]):
            said.append(replies.WHERE)
        elif result.status == "error" or (result.name == REMEMBER and not reports):
            said.append(result.text.removeprefix("Error: "))
    return "\n".join(dict.fromkeys(said))


def _worded(reports: Sequence[Report], subject: Subject, now: datetime) -> str:
    angle = subject.angle
    text = wording.answer(
        reports, subject.topics, now=now, yes_or_no=angle.yes_or_no, bound=angle.bound
    )
    return f"{replies.NO_DATA.format(' or '.join(angle.missing))} {text}" if angle.missing else text
