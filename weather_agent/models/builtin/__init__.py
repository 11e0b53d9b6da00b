"""A chat model written as rules: no key, no download, and the same graph and tools as Gemini.

`reading` understands one question, with `times`, `places`, `topics`, `wishes` and `angles`;
`planning` fits it into the conversation and chooses the tool calls; `model` is the LangChain side.
The weather is put into words by `wording`.
"""

from typing import TYPE_CHECKING

from weather_agent.models.builtin.reading import sure_place

if TYPE_CHECKING:
    from weather_agent.models.builtin.model import BuiltinModel

__all__ = ["BuiltinModel", "sure_place"]


def __getattr__(name: str) -> object:
    """Load the model on first use, so that `sure_place` can run before LangChain has."""
    if name != "BuiltinModel":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from weather_agent.models.builtin.model import BuiltinModel

    return BuiltinModel
