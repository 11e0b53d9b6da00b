"""`route`: the weather along a journey, with no model and no LangChain."""

from typing import Annotated

from typer import Argument, Option

from weather_agent import wording
from weather_agent.assistant import Assistant
from weather_agent.basics.text import plain
from weather_agent.facts.journeys import with_named_stops
from weather_agent.facts.question import Question
from weather_agent.facts.scope import Scope
from weather_agent.ui.commands.options import Demo, Json, Units
from weather_agent.ui.slow_feeds import finish_later
from weather_agent.ui.terminal import streams
from weather_agent.weather.journey import Travel
from weather_agent.wording.notices import doubts

Stops = Annotated[
    list[str], Argument(metavar="FROM [VIA...] TO", help="Quote a name of several words.")
]


def route(
    stops: Stops,
    depart: Annotated[
        str, Option(metavar="WHEN", help="Such as 'Saturday 8am'. Now by default.")
    ] = "",
    by: Annotated[Travel, Option(help="The way of travel.")] = "car",
    arrive: Annotated[
        str, Option(metavar="WHEN", help="If you know it. Else it is estimated.")
    ] = "",
    as_json: Json = False,
    units: Units = None,
    demo: Demo = None,
) -> None:
    """Show the weather along a journey, at the time of passing each point.

    \b
    Examples:
      weather-agent route Denver "Salt Lake City" --depart "Saturday 8am"
      weather-agent route London Oxford Bath --by bike --json
    """
    assistant = Assistant(units=units, demo=demo)
    report, now = assistant.route(*stops, depart=depart, by=by, arrive=arrive), assistant.clock()
    finish_later(assistant)
    if as_json:
        streams.json_data(report)
        streams.note(*wording.caveats(report, now=now), *assistant.take_notices())
        return
    from rich.console import Console
    from rich.text import Text

    from weather_agent.ui.terminal.card import card

    words = plain(wording.answer([Question()], [Scope.of(report, now)]))
    Console(highlight=False).print(Text(words), card(*with_named_stops(report), now=now))
    unsaid = (line for line in doubts(report, now=now) if line not in words)
    streams.note(*unsaid, *assistant.take_notices())
