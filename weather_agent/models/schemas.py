"""A tool's schema as JSON, in the plain form that every provider's SDK keeps whole."""

from copy import deepcopy
from typing import Any

from langchain_core.utils.function_calling import convert_to_openai_tool


def schema_of(tool: Any) -> dict[str, Any]:
    """An optional argument has its own type alone: a model can leave it out, and needs no null.

    Ollama's SDK would drop "this type or null" altogether, and Gemini's would send it every time.
    """
    schema = deepcopy(convert_to_openai_tool(tool))
    for argument in arguments_in(schema):
        match argument:
            case {"anyOf": [kind, {"type": "null"}]}:
                del argument["anyOf"]
                argument |= kind | argument
    return schema


def arguments_in(schema: dict[str, Any]) -> list[dict[str, Any]]:
    return list(schema["function"].get("parameters", {}).get("properties", {}).values())
