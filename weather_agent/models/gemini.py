"""LangChain's Gemini adapter, corrected where its defaults disagree with Google's rules."""

import json
from collections.abc import Sequence
from typing import Any

from google.genai import types
from langchain_core.messages import AIMessage, BaseMessage, ToolMessage
from langchain_core.runnables import Runnable
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool
from langchain_google_genai import ChatGoogleGenerativeAI
from pydantic import PrivateAttr

from weather_agent.basics.deadline import in_background
from weather_agent.models.connection import client_options
from weather_agent.settings import Settings

SHORTEST_TIMEOUT = 10  # seconds; Google refuses less. Our own deadline still applies.
NO_SIGNATURE = "skip_thought_signature_validator"  # what Google takes for another model's call
# That placeholder is text where bytes are expected, and must go out as it is.
AS_SENT = {"mode": "json", "by_alias": True, "exclude_none": True, "warnings": False}


class Gemini(ChatGoogleGenerativeAI):
    _formatted: dict[str, list[Any] | None] = PrivateAttr(default_factory=dict)

    def bind_tools(
        self, tools: Sequence[Any], *args: Any, **options: Any
    ) -> Runnable[Any, AIMessage]:
        described: list[tuple[str, Any]] = []
        schemas = [
            _shortened(_acceptable(tool), described) if isinstance(tool, BaseTool) else tool
            for tool in tools
        ]
        return super().bind_tools(schemas, *args, **options)

    def _prepare_request(self, messages: list[BaseMessage], **options: Any) -> dict[str, Any]:
        request = super()._prepare_request(messages, **options)
        config = request["config"]
        config.candidate_count = None  # Gemini 3.8 rejects the parameter

        # From 3.5 on, a call and its response must both carry the call's id, or the reply is
        # empty. The adapter drops ids but keeps the order.
        call_ids = (c["id"] for m in messages if isinstance(m, AIMessage) for c in m.tool_calls)
        result_ids = (m.tool_call_id for m in messages if isinstance(m, ToolMessage))
        for content in request["contents"]:
            for part in content.parts:
                if part.function_call:
                    part.function_call.id = next(call_ids)
                if part.function_response:
                    part.function_response.id = next(result_ids)
            first_call = next((part for part in content.parts if part.function_call), None)
            if first_call and self.model.endswith("-latest"):  # the adapter signs for the rest
                first_call.thought_signature = first_call.thought_signature or NO_SIGNATURE

        # The SDK would check and rename every field again, in Python, for half the work of a turn.
        # Its `extra_body` takes the long parts ready to send.
        long_parts = {"contents": request["contents"], "tools": config.tools}
        config.http_options = config.http_options or types.HttpOptions()
        config.http_options.extra_body = {
            name: [each.model_dump(**AS_SENT) for each in part]
            for name, part in long_parts.items()
            if part
        }
        config.tools, config.safety_settings = None, config.safety_settings or None
        config.automatic_function_calling = types.AutomaticFunctionCallingConfig(disable=True)
        return request | {"contents": ""}

    def _format_tools(self, tools: Any = None, functions: Any = None) -> list[Any] | None:
        """The adapter would convert the same schemas for every request."""
        if (key := repr([tools, functions])) not in self._formatted:
            formatted = super()._format_tools(tools, functions)
            for declared in (
                d for tool in formatted or [] for d in tool.function_declarations or []
            ):
                if declared.parameters:
                    declared.parameters.required = declared.parameters.required or None
            self._formatted[key] = formatted
        return self._formatted[key]


def _acceptable(tool: BaseTool) -> Any:
    """Google wants a type for every array's items, a tuple's too, and only text in an enum."""

    def mended(schema: dict[str, Any]) -> dict[str, Any]:
        if schema.get("type") == "array":
            schema.setdefault("items", schema.get("prefixItems", [{"type": "string"}])[0])
        choices = schema.get("enum")
        if isinstance(choices, list) and not all(isinstance(c, str) for c in choices):
            del schema["enum"]
            schema["description"] = f"{schema.get('description', '')} One of {choices}".strip()
        return schema

    return json.loads(json.dumps(convert_to_openai_tool(tool), default=str), object_hook=mended)


def _shortened(tool: Any, described: list[tuple[str, Any]]) -> Any:
    """Every request carries the schemas, so they say nothing twice."""
    for name, schema in tool["function"]["parameters"].get("properties", {}).items():
        match schema:
            case {"anyOf": [one, {"type": "null"}], "default": None}:  # it can just be left out
                del schema["anyOf"]
                schema |= one | schema
        if (name, schema.get("description")) in described:  # by an earlier tool
            schema.pop("description", None)
        described.append((name, schema.get("description")))
    return tool


def _build_types() -> None:
    """The SDK builds each on first use, which would add a tenth of a second to the first turn."""
    asking = types.Tool, types.Part, types.GenerationConfig, types.GenerateContentConfig
    for kind in (*asking, types.GenerateContentResponse, types.Candidate):
        kind.model_rebuild()


def load(name: str, settings: Settings) -> Gemini:
    in_background(_build_types)
    options = client_options()
    return Gemini(
        model=name,
        api_key=settings.gemini_api_key,
        base_url=settings.gemini_url,
        thinking_level=None if name.startswith("gemini-2") else "low",
        temperature=None,  # Google advises against any; aliases would otherwise get 0.7
        timeout=max(settings.timeout, SHORTEST_TIMEOUT),
        max_retries=1,  # one attempt: the SDK would retry a spent quota for half a minute
        use_interactions_api=False,
        client_args=options | {"ssl": options["verify"]},  # its name for websockets and aiohttp
    )
