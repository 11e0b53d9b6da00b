"""A chat model with no key and no download: the `reader`, as LangChain sees it.

It uses the same graph and tools as Gemini. Its words come from `wording`.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any, Self
from uuid import uuid4

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, ToolCall, ToolMessage
from langchain_core.outputs import ChatGeneration, ChatResult

from weather_agent import reader, wording
from weather_agent.basics.clock import Clock, local_time
from weather_agent.facts.question import Form, Question
from weather_agent.models.messages import FROM_FACTS, reports_in, turns
from weather_agent.reader import CompletedCall, Exchange, Intent, Part, PlannedCall, Topic
from weather_agent.weather.report import Place, Report
from weather_agent.wording.answers import fetched

MAX_TURNS = 8  # how far back a follow-up can reach
# How the ids of its calls begin, and the ids of those that look further than the first.
OURS = "builtin"
FURTHER = "builtin_further"


class BuiltinModel(BaseChatModel):
    """Keeps no state: each reply is worked out from the messages, whichever model wrote them."""

    clock: Clock = local_time
    model: str = "builtin"

    @property
    def _llm_type(self) -> str:
        return "builtin"

    def bind_tools(self, tools: Sequence[Any], **kwargs: Any) -> Self:
        """It calls the agent's own tools, which it knows already, and no others."""
        return self

    def _generate(
        self,
        messages: list[BaseMessage],
        stop: list[str] | None = None,
        run_manager: Any = None,
        **kwargs: Any,
    ) -> ChatResult:
        return ChatResult(generations=[ChatGeneration(message=reply(messages, self.clock()))])


def reply(messages: Sequence[BaseMessage], now: datetime) -> AIMessage:
    """The calls that the last question still needs, or else its answer."""
    if not (conversation := turns(messages)):
        return AIMessage(reader.GREETING)
    intent, (_, *so_far) = intent_of(messages, now), conversation[-1]
    made = [each for each in _completed(so_far) if not each.was_no_town]
    if calls := _first_calls(intent, made) or _further_calls(intent, made):
        return AIMessage("", tool_calls=calls)
    said = [_findings(intent, made, now), *_other_results(made, so_far)]
    text = "\n".join(dict.fromkeys(filter(None, said))) or intent.reply
    told = intent.unread if said[0] else [word for word in intent.unread if word in text]
    return AIMessage(text, response_metadata={FROM_FACTS: True, "unread": told})


def intent_of(messages: Sequence[BaseMessage], now: datetime) -> Intent:
    """What the reader makes of the last question in a conversation."""
    *earlier, (question, *so_far) = turns(messages)[-MAX_TURNS:]
    exchanges = [
        Exchange(asked.text, _completed(rest), rest[-1].text if rest else "")
        for asked, *rest in earlier
    ]
    topic = reader.with_findings(reader.recall(exchanges, now), _completed(so_far))
    return reader.read(question.text, topic, now)


def answer_from(reports: Sequence[Report], intent: Intent, now: datetime) -> str:
    """The question answered from another model's lookups, or else a summary of them."""
    summary = Part(Topic([Question(), *map(Question, fetched(reports[0]))]), now)
    said = [intent.reply if intent.parts else ""]
    for part in intent.parts or [summary]:
        # The lookups may be in any order, so "yes" could be about the wrong one.
        questions = [
            replace(q, yes_or_no=q.yes_or_no and q.form is not Form.COMPARE) for q in part.questions
        ]
        said.append(wording.answer(questions, part.scopes_in(reports)))
    return " ".join(filter(None, [*said, intent.postscript if intent.unread else ""]))


def tool_call(call: PlannedCall, prefix: str) -> ToolCall:
    return ToolCall(name=call.name, args=call.args, id=f"{prefix}_{uuid4().hex}", type="tool_call")


def _completed(turn: Sequence[BaseMessage]) -> list[CompletedCall]:
    results = {m.tool_call_id: m for m in turn if isinstance(m, ToolMessage)}
    calls = (call for m in turn if isinstance(m, AIMessage) for call in m.tool_calls)
    completed = []
    for call in calls:
        if result := results.get(id := str(call["id"])):
            artifact = result.artifact if isinstance(result.artifact, dict) else {}
            completed.append(
                CompletedCall(
                    call=PlannedCall(call["name"], call["args"]),
                    id=id,
                    ours=id.startswith(OURS),
                    reports=reports_in([result]),
                    error=str(artifact.get("error", "")) if result.status == "error" else "",
                    replaced=artifact.get("replaced"),
                )
            )
    return completed


def _first_calls(intent: Intent, made: list[CompletedCall]) -> list[ToolCall]:
    """None once a lookup has given a report. Another model's mistake gets one more try."""
    if any(each.reports or each.ours or each.error == "ServiceError" for each in made):
        return []
    tried = [each.call for each in made]
    return [tool_call(call, OURS) for call in intent.calls if call not in tried]


def _further_calls(intent: Intent, made: list[CompletedCall]) -> list[ToolCall]:
    """Once more, it saves a home that was in doubt, or looks past the day if the rain runs on."""
    if any(each.id.startswith(FURTHER) or not each.ours for each in made):
        return []
    saves = intent.saves_if_found if any(each.reports for each in made) else []
    lookups = [
        call
        for part in intent.parts
        for each in made
        for call in part.lookups_after(each.call, each.reports)
    ]
    return [tool_call(call, FURTHER) for call in [*saves, *lookups]]


def _findings(intent: Intent, made: list[CompletedCall], now: datetime) -> str:
    """What the reports say. Each part of the question is answered from its own lookups."""
    if not (reports := [report for each in made for report in each.reports]):
        return ""
    if not all(each.ours for each in made if each.reports):
        return answer_from(reports, intent, now)
    said = [intent.reply]
    named: list[Place] = []
    for part in intent.parts:
        own = [each for call in part.lookups for each in made if each.call == call]
        if part.form in (Form.STOP, Form.LAST):
            own += [each for each in made if each.id.startswith(FURTHER)]
        if scopes := part.scopes_in([report for each in own for report in each.reports]):
            places = [scope.report.place for scope in scopes]
            name_place = places != named or len(set(places)) > 1
            said.append(wording.answer(part.questions, scopes, name_place=name_place))
            named = places
    return " ".join(dict.fromkeys(filter(None, [*said, intent.postscript])))


def _other_results(made: list[CompletedCall], so_far: Sequence[BaseMessage]) -> list[str]:
    """What failed in the last step, and what it saved if nothing was looked up."""
    last_step = max((i for i, m in enumerate(so_far) if isinstance(m, AIMessage)), default=0)
    errors = {each.id: each.error for each in made}
    looked_up = any(each.reports for each in made)
    said = []
    for result in (m for m in so_far[last_step:] if isinstance(m, ToolMessage)):
        if result.tool_call_id not in errors:  # a doubtful word that proved to be no town
            continue
        if errors.get(result.tool_call_id) == "NoHomeError":
            said.append(reader.WHERE)
        elif result.status == "error" or (result.name == reader.REMEMBER and not looked_up):
            said.append(result.text.removeprefix("Error: "))
    return said
