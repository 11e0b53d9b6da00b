"""`write`: the generate and reflect writer."""

from typing import Annotated

from typer import Argument, Option

from weather_agent.assistant import Assistant
from weather_agent.events import Notice, notices_of
from weather_agent.results import Writing
from weather_agent.ui.commands.ask import chosen_thread, words_or_stdin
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
from weather_agent.ui.terminal import streams
from weather_agent.wording.notices import urgent_footnotes
from weather_agent.writer.presets import PRESETS, ROUNDS


def write(
    preset: Annotated[str, Argument(help=f"One of: {', '.join(PRESETS)}.")],
    text: Annotated[list[str], Argument(help="A topic, a tweet, or 'Leeds, Saturday'.")],
    place: Annotated[
        str, Option(metavar="NAME", help="Write from the weather of this place...")
    ] = "",
    when: Annotated[str, Option(metavar="TIME", help="...at this time.")] = "",
    rounds: Annotated[int, Option(metavar="N", help="The most drafts to write.")] = ROUNDS,
    as_json: Json = False,
    resume: Continue = False,
    thread: Thread = None,
    model: Model = None,
    units: Units = None,
    language: Language = None,
    demo: Demo = None,
) -> None:
    """Write an essay, a tweet or a briefing, critiquing each draft.

    \b
    Examples:
      weather-agent write briefing "Leeds, Saturday"
      weather-agent write tweet "First frost" --place Leeds --when tomorrow
    """
    from weather_agent.ui.terminal.display import Terminal  # rich would slow every command

    language = language_for(language, data=as_json)
    assistant, terminal = Assistant(model, units=units, language=language, demo=demo), Terminal()
    thread = chosen_thread(assistant, thread, resume)
    events = assistant.write(
        preset, words_or_stdin(text), place=place, when=when, rounds=rounds, thread=thread
    )
    writing = terminal.follow(events, Writing)
    if as_json:
        streams.data(writing.model_dump_json(indent=2))
    else:
        streams.say(writing.text)
    credits = map(Notice, urgent_footnotes(writing.reports, assistant.clock()))
    terminal.notice(*notices_of(writing), *credits)
