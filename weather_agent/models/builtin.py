"""The built-in model as LangChain sees it: messages in, tool calls or an answer out."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any, Self
from uuid import uuid4

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, ToolCall, ToolMessage
from langchain_core.outputs import ChatGeneration, ChatResult

from weather_agent import wording
from weather_agent.basics.clock import Clock, local_time
from weather_agent.facts.question import Form, Question
from weather_agent.models.messages import AHEAD, is_repair_request, turns
from weather_agent.models.recall import OURS, CompletedCall, calls_in, recall
from weather_agent.reader import replies
from weather_agent.reader.planning import FORECAST, REMEMBER, Plan, PlannedCall, lookups, plan
from weather_agent.reader.reading import read
from weather_agent.reader.scopes import further, scopes_of
from weather_agent.reader.topic import Topic
from weather_agent.weather.report import Place, Report
from weather_agent.wording.answers import fetched

MAX_TURNS = 8  # how far back a follow-up can reach
FURTHER = f"{OURS}_further"  # how the id of a second lookup begins
# A time that we cannot read: "on my birthday", "when we land".
SOME_OCCASION = r"\b(?:on|for|during|by|before|after|until|when|while) (?:my|our|the|i|we)\b"


class BuiltinModel(BaseChatModel):
    """Keeps no state: each reply is worked out from the messages, whichever model wrote them."""

    clock: Clock = local_time
    model: str = "builtin"

    @property
    def _llm_type(self) -> str:
        return "builtin"

    def bind_tools(self, tools: Sequence[Any], **kwargs: Any) -> Self:
        """It knows the agent's own tools already."""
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
        if len(messages) > 2 and is_repair_request(messages[-1]):
            messages = messages[:-2]  # without the draft and its faults, the question stands
        if not (conversation := turns(messages)):
            return AIMessage(replies.SMALL_TALK["hello"])
        now, (_, *so_far) = self.clock(), conversation[-1]
        planned, made = plan_for(messages, now), calls_in(so_far)
        if calls := _first_calls(planned, made, now) or _second_calls(planned, made, now):
            return AIMessage("", tool_calls=calls)
        return AIMessage(_answer(planned, made, so_far, now))


def plan_for(messages: Sequence[BaseMessage], now: datetime) -> Plan:
    """Our reading of the last question in a conversation."""
    *earlier, (question, *_) = turns(messages)[-MAX_TURNS:]
    return plan(question.text, recall(earlier, now), now)


def calls_for_home(messages: Sequence[BaseMessage], now: datetime) -> list[ToolCall]:
    """Our calls, if the last question is surely about home, and we are sure of its time."""
    reading = read(turns(messages)[-1][0].text)
    timeless = reading.kind == "weather" and not reading.says(SOME_OCCASION)  # "Is it cold?"
    if any(reading.places) or not (reading.times or timeless):
        return []
    planned = plan_for(messages, now)
    calls = planned.calls(now)
    if planned.reply or planned.saves or any(call.args["location"] for call in calls):
        return []
    return [_tool_call(call, AHEAD) for call in calls]


def answer_from(reports: Sequence[Report], planned: Plan, now: datetime) -> str:
    """The question answered from another model's lookups, as far as we can read it."""
    general = [Question(), *map(Question, fetched(reports[0]))]
    said = [planned.reply] * bool(planned.parts)
    for part in planned.parts or [Topic(general)]:
        # The lookups may be in any order, so "yes" could be about the wrong one.
        questions = [
            replace(q, yes_or_no=q.yes_or_no and q.form is not Form.COMPARE) for q in part.questions
        ]
        said.append(wording.answer(questions, scopes_of(part, reports, now)))
    return " ".join(filter(None, said))


def _first_calls(planned: Plan, made: list[CompletedCall], now: datetime) -> list[ToolCall]:
    """Our calls, unless a lookup has given a report. Another model's mistake gets one more try."""
    if any(each.reports or each.ours or each.error == "ServiceError" for each in made):
        return []
    return [
        _tool_call(call, OURS) for call in planned.calls(now) if call not in [m.call for m in made]
    ]


def _second_calls(planned: Plan, made: list[CompletedCall], now: datetime) -> list[ToolCall]:
    """When the rain runs on past the day that was asked about, look further."""
    if any(each.id.startswith(FURTHER) or not each.ours for each in made):
        return []
    return [
        _tool_call(PlannedCall(FORECAST, each.call.args | {"date": date}), FURTHER)
        for part in planned.parts
        for each in made
        if each.call.name == FORECAST and each.call in lookups(part, now)
        for scope in scopes_of(part, each.reports, now)
        if (date := further(part.questions[0], scope))
    ]


def _tool_call(call: PlannedCall, prefix: str) -> ToolCall:
    return ToolCall(name=call.name, args=call.args, id=f"{prefix}_{uuid4().hex}", type="tool_call")


def _answer(
    planned: Plan, made: list[CompletedCall], so_far: Sequence[BaseMessage], now: datetime
) -> str:
    """What the tools found, and what went wrong in their last step."""
    reports = [report for each in made for report in each.reports]
    if reports and not all(each.ours for each in made if each.reports):
        said = [answer_from(reports, planned, now)]
    else:
        said = [_own_answer(planned, made, now)] if reports else []
    steps = [i for i, message in enumerate(so_far) if isinstance(message, AIMessage)]
    errors = {each.id: each.error for each in made}
    for result in so_far[steps[-1] if steps else 0 :]:
        if not isinstance(result, ToolMessage):
            continue
        if errors.get(result.tool_call_id) == "NoHomeError":
            said.append(replies.WHERE)
        elif result.status == "error" or (result.name == REMEMBER and not reports):
            said.append(result.text.removeprefix("Error: "))
    return "\n".join(dict.fromkeys(said)) or planned.reply


def _own_answer(planned: Plan, made: list[CompletedCall], now: datetime) -> str:
    said = [planned.reply]
    named: list[Place] = []
    for part in planned.parts:
        ours = [each for call in lookups(part, now) for each in made if each.call == call]
        ours += [
            each
            for each in made
            if each.id.startswith(FURTHER) and part.questions[0].form in (Form.STOP, Form.LAST)
        ]
        if scopes := scopes_of(part, [report for each in ours for report in each.reports], now):
            places = [scope.report.place for scope in scopes]
            said.append(
                wording.answer(
                    part.questions, scopes, name_place=places != named or len(set(places)) > 1
                )
            )
            named = places
    return " ".join(dict.fromkeys(filter(None, [*said, planned.postscript])))
