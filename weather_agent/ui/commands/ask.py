"""`chat` and `ask`."""

from typing import Annotated

import typer

from weather_agent.assistant import Assistant
from weather_agent.results import Answer
from weather_agent.ui.commands.options import (
    Continue,
    Demo,
    Json,
    Language,
    Model,
    Thread,
    Units,
    language_for,
)
from weather_agent.ui.slow_feeds import finish_later
from weather_agent.ui.terminal import streams
from weather_agent.ui.terminal.chat import Chat, chose_model
from weather_agent.wording.notices import urgent_footnotes


def chat(
    resume: Continue = False,
    thread: Thread = None,
    model: Model = None,
    units: Units = None,
    language: Language = None,
    demo: Demo = None,
) -> None:
    """Talk about the weather. This is the default."""
    assistant = Assistant(model, units=units, language=language, demo=demo)
    Chat(assistant, chosen_thread(assistant, thread, resume)).run()


def ask(
    question: Annotated[list[str], typer.Argument(help="In plain words; - reads standard input.")],
    as_json: Json = False,
    resume: Continue = False,
    thread: Thread = None,
    model: Model = None,
    units: Units = None,
    language: Language = None,
    demo: Demo = None,
) -> None:
    """Answer one question.

    \b
    Examples:
      weather-agent ask "Will it rain in Oslo on Saturday?" --thread trip
      weather-agent ask "And Sunday?" --thread trip --json
    """
    from weather_agent.ui.terminal.display import Terminal  # rich would slow every command

    language = language_for(language, data=as_json)
    assistant, terminal = Assistant(model, units=units, language=language, demo=demo), Terminal()
    events = assistant.stream(
        words_or_stdin(question),
        chosen_thread(assistant, thread, resume),
        drafts=terminal.shows_drafts and not as_json,
    )
    answer = terminal.follow(events, Answer)
    finish_later(assistant)
    if as_json:
        streams.data(answer.model_dump_json(indent=2))
    elif terminal.out.is_terminal:
        terminal.answer(answer, assistant.clock())
    else:
        streams.say("\n".join([answer.text, *urgent_footnotes(answer.reports, assistant.clock())]))
    terminal.notices_after(answer, chose_model=chose_model(assistant))
    raise typer.Exit(1 if answer.failed else 0)


def words_or_stdin(words: list[str]) -> str:
    return streams.read_all() if words == ["-"] else " ".join(words)


def chosen_thread(assistant: Assistant, thread: str | None, resume: bool) -> str | None:
    if thread is not None or not resume:
        return thread
    for last in assistant.threads.recent(limit=1):
        return last.id
    streams.note("There is no conversation to continue, so this is a new one.")
    return None
