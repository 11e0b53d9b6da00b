"""The graph's paths, and the diagram that shows them."""

import re

import pytest

from tests.support.gemini_server import calls, error, says
from weather_agent.agent import graph

LONDON = calls({"location": "London", "date": "tomorrow"})
TRUE, FALSE = says("Wintry."), says("It will reach 47°C tomorrow.")
FAILS = error(404, "NOT_FOUND")
ROUND = "llm tools llm check"


@pytest.mark.parametrize(
    ("script", "path", "check"),
    [
        ([LONDON, TRUE], f"{ROUND} critic", "passed"),
        ([LONDON, FALSE, TRUE], f"{ROUND} llm check critic", "repaired"),
        ([FALSE, LONDON, TRUE], f"llm check {ROUND} critic", "repaired"),
        ([LONDON, FALSE, FALSE], f"{ROUND} llm check wrap_up", "replaced"),
        ([LONDON, FALSE, FAILS], f"{ROUND} llm wrap_up", "replaced"),
        ([FALSE, LONDON, FAILS], "llm check llm tools llm wrap_up", "replaced"),
        ([FALSE, FALSE], "llm check llm check wrap_up", "replaced"),
        ([LONDON] * graph.MAX_STEPS, "llm tools " * graph.MAX_STEPS + "wrap_up", "replaced"),
    ],
)
@pytest.mark.parametrize("fallback", ["builtin", "off"])
def test_each_ending_has_its_path(gemini, new_assistant, use, script, path, check, fallback):
    use(WEATHER_AGENT_FALLBACK=fallback)
    gemini.script = list(script)
    question = {"messages": [("user", "How warm is it in London tomorrow?")]}
    steps = list(new_assistant().as_graph().stream(question, stream_mode="updates"))

    assert [node for step in steps for node in step] == f"begin look_ahead {path} finish".split()
    ending = steps[-1]["finish"]
    assert ending["check"] == check
    assert ("high of 13°C" in ending["messages"][0].text) == (check == "replaced")


def test_the_diagram_names_every_node_and_edge(new_assistant):
    drawn = new_assistant().as_graph().get_graph()
    labels = {edge.data for edge in drawn.edges if edge.data}
    nodes = {node.strip("_").upper() if node.startswith("_") else node for node in drawn.nodes}
    diagram = "".join(line for line in graph.__doc__.splitlines(True) if line.startswith("    "))
    assert set(re.findall(r"\w+", diagram)) == nodes | labels
