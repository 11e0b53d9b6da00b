"""LangChain's Gemini adapter, corrected where its defaults disagree with Google's rules."""

import json
from collections.abc import Sequence
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, ToolMessage
from langchain_core.runnables import Runnable
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool
from langchain_google_genai import ChatGoogleGenerativeAI

from weather_agent.models.connection import client_options
from weather_agent.settings import Settings

SHORTEST_TIMEOUT = 10  # seconds; Google refuses less. Our own deadline still applies.
NO_SIGNATURE = "skip_thought_signature_validator"  # what Google takes for another model's call


class Gemini(ChatGoogleGenerativeAI):
    def bind_tools(
        self, tools: Sequence[Any], *args: Any, **options: Any
    ) -> Runnable[Any, AIMessage]:
        schemas = [_acceptable(tool) if isinstance(tool, BaseTool) else tool for tool in tools]
        return super().bind_tools(schemas, *args, **options)

    def _prepare_request(self, messages: list[BaseMessage], **options: Any) -> dict[str, Any]:
        request = super()._prepare_request(messages, **options)
        request["config"].candidate_count = None  # Gemini 3.8 rejects the parameter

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
        return request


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


def load(name: str, settings: Settings) -> Gemini:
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
