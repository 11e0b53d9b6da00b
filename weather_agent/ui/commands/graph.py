"""`graph`: draw one of the two graphs, with no network."""

from typing import Annotated, Literal

from typer import Argument, Option

from weather_agent.ui.terminal import streams


def graph(
    which: Annotated[Literal["agent", "writer"], Argument()] = "agent",
    style: Annotated[Literal["mermaid", "ascii"], Option("--format")] = "mermaid",
) -> None:
    """Draw the agent's graph or the writer's."""
    # These import LangGraph, which would add a second to every other command.
    from weather_agent.agent import run as agent
    from weather_agent.writer import run as writer

    drawing = (agent if which == "agent" else writer).compiled_graph().get_graph()
    if style == "mermaid":
        streams.say(drawing.draw_mermaid())
        return
    streams.say(drawing.draw_ascii() + "\n")
    for edge in drawing.edges:  # the picture has no arrowheads, so its loops do not show
        streams.say(f"{edge.source} {'..>' if edge.conditional else '-->'} {edge.target}")
