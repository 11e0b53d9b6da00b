"""One request through the writer's graph, from a `Task` to a `Writing`."""

from dataclasses import replace
from typing import cast

from weather_agent import wording
from weather_agent.errors import ModelError, SettingsError
from weather_agent.events import Notice
from weather_agent.models.providers import BUILTIN
from weather_agent.results import Writing
from weather_agent.settings import GET_A_KEY
from weather_agent.writer.graph import build_graph
from weather_agent.writer.rules import final_text
from weather_agent.writer.state import Context, State


def write(context: Context, *, preset: str, thread: str) -> Writing:
    task = context.task
    context = replace(context, model=context.model.without_builtin())
    if not context.model.models:
        advice = f"{GET_A_KEY}, or use --model ollama:NAME."
        if not task.preset.from_report:
            raise SettingsError(f"The {preset} needs a language model: {advice}")
        context.emit(Notice(f"Code wrote this. For a language model, {advice}"))

    state = _rounds(context) if context.model.models else State(drafts=[], critiques=[])
    if state["drafts"]:
        model = context.model.name
        text, notice = final_text([draft.text for draft in state["drafts"]], task)
        if notice:
            context.emit(Notice(notice))
    else:
        assert task.report
        model, text = BUILTIN, wording.briefing(task.report, now=task.now)
    return Writing(
        text=text,
        model=model,
        thread=thread,
        preset=preset,
        subject=task.subject,
        approved=any(critique.approved for critique in state["critiques"]),
        reports=[task.report] if task.report else [],
        **state,
    )


def _rounds(context: Context) -> State:
    """Streaming the states means that a failure midway leaves us holding the last one."""
    state = State(drafts=[], critiques=[])
    try:
        for step in build_graph().compile().stream(state, context=context, stream_mode="values"):
            state = cast(State, step)
    except ModelError as error:
        if not (state["drafts"] or context.task.preset.from_report):
            raise
        kept = "The last good draft is kept." if state["drafts"] else "Code wrote this instead."
        context.emit(Notice(f"{error} {kept}"))
    return state
