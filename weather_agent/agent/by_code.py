"""What code writes into a conversation: a whole answer, or a table that the model left out."""

from collections.abc import Sequence
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage

from weather_agent.agent import evidence
from weather_agent.agent.state import State
from weather_agent.check.vocabulary import fold, language_of
from weather_agent.context import RunContext
from weather_agent.facts.question import Form
from weather_agent.models.messages import turns
from weather_agent.weather.report import Report
from weather_agent.wording.languages import in_english
from weather_agent.wording.phrases import period_label, short_place
from weather_agent.wording.tables import has_table, table


def answer(
    messages: Sequence[BaseMessage], context: RunContext, *, opening: str = "", draft: str = ""
) -> AIMessage:
    """An answer from this turn's reports, or the previous turn's; failing that, what went wrong."""
    from weather_agent.models.builtin import answer_from, plan_for

    current = turns(messages)[-1]
    reports, errors = _reports(messages, context), evidence.errors_in(current)
    reports = in_their_language(reports, current[0].text, context, draft=draft)

    said = [opening, *dict.fromkeys(errors[-3:])]
    if reports:
        said.append(answer_from(reports, plan_for(messages, context.now), context.now))
    elif not errors:
        said.append("No weather was looked up, so I have no figures. Ask with a place and a day.")
    return AIMessage("\n".join(filter(None, said)))


def translated(reply: AIMessage, state: State, context: RunContext) -> AIMessage:
    """The built-in model reads only English, but may take over what another has looked up."""
    messages = state["messages"]
    current = turns(messages)[-1]
    reports = _reports(messages, context) if state["faults"] else evidence.latest(current)
    if reports and _other_language(current[0].text, "", context):
        return answer(messages, context)
    return reply


def in_their_language(
    reports: list[Report], question: str, context: RunContext, *, draft: str = ""
) -> list[Report]:
    """For a model that passed no `language` with its call."""
    language = reports and _other_language(question, draft, context)
    return [
        report.model_copy(update={"language": language})
        if language and in_english(report)
        else report
        for report in reports
    ]


def _other_language(question: str, draft: str, context: RunContext) -> str:
    """The draft's or the question's, if it is not English and the user has chosen none."""
    from weather_agent.reader.reading import read

    if context.settings.language:
        return ""
    unread = read(question).kind in ("foreign", "other", "too long")  # not "Rain in Москва?"
    languages = (language_of(fold(text)) for text in (draft, question * unread) if text)
    return next((language for language in languages if language not in ("en", "other")), "")


def with_table(reply: AIMessage, messages: Sequence[BaseMessage], context: RunContext) -> AIMessage:
    """Asked for "hour by hour", an answer has a table, whichever model wrote it."""
    from weather_agent.models.builtin import plan_for
    from weather_agent.reader.reading import read
    from weather_agent.reader.scopes import scopes_of

    current = turns(messages)[-1]
    reading = read(current[0].text)
    may_ask = reading.manner.form is Form.TABLE or reading.kind == "fragment"  # "and Sunday?"
    if not may_ask or has_table(reply.text):
        return reply
    moved_on = reading.places or reading.times  # so the last turn's reports will not do
    reports = evidence.latest(current) if moved_on else _reports(messages, context)
    tables = []
    for part in plan_for(messages, context.now).parts:
        asked = part.questions[0]
        scopes = scopes_of(part, reports, context.now) if asked.form is Form.TABLE else []
        for scope in scopes:
            title = f"{short_place(scope.report)}, {period_label(scope.report)}:\n\n"
            if rows := table(scope, by_day=asked.per == "day", also=asked.quantity):
                tables.append(f"\n\n{title * (len(scopes) > 1)}{rows}")
    return _extended(reply, "".join(tables)) if tables else reply


def _extended(reply: AIMessage, text: str) -> AIMessage:
    """Its own blocks stay as they are, since one may be signed."""
    old: Any = reply.content
    added: Any = text if isinstance(old, str) else [{"type": "text", "text": text}]
    return reply.model_copy(update={"content": old + added})


def _reports(messages: Sequence[BaseMessage], context: RunContext) -> list[Report]:
    """This turn's; or, if it looked nothing up, the previous turn's that are still fresh."""
    *earlier, current = turns(messages)
    if (reports := evidence.latest(current)) or evidence.errors_in(current) or not earlier:
        return reports
    return evidence.latest([m for m in earlier[-1] if evidence.is_fresh(m, context)])
