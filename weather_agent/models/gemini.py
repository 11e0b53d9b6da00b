"""LangChain's Gemini adapter, corrected where its defaults disagree with Google's rules."""

import json
from collections.abc import Sequence
from typing import Any

from google.genai import types
from langchain_core.messages import AIMessage, BaseMessage, ToolMessage
from langchain_core.runnables import Runnable
from langchain_core.tools import BaseTool
from langchain_google_genai import ChatGoogleGenerativeAI

from weather_agent.models.connection import client_options
from weather_agent.models.schemas import schema_of
from weather_agent.settings import Settings

SHORTEST_TIMEOUT = 10  # seconds; Google refuses less. Our own deadline still applies.
NO_SIGNATURE = "skip_thought_signature_validator"  # Google accepts this for another model's call
# The SDK builds a type on its first use, and these are the slow ones.
SLOW_TYPES = (
    types.Part,
    types.GenerationConfig,
    types.GenerateContentConfig,
    types.GenerateContentResponse,
    types.Candidate,
)


class Gemini(ChatGoogleGenerativeAI):
    def bind_tools(
        self, tools: Sequence[Any], *args: Any, **options: Any
    ) -> Runnable[Any, AIMessage]:
        schemas = [_acceptable(tool) if isinstance(tool, BaseTool) else tool for tool in tools]
        converted = self._format_tools(schemas)  # once, where the adapter would for each request
        return super().bind_tools(schemas, *args, **options).bind(tools=converted)

    def _prepare_request(self, messages: list[BaseMessage], **options: Any) -> dict[str, Any]:
        """Correct the request that the adapter has built, before the SDK sends it."""
        request = super()._prepare_request(messages, **options)
        request["config"].candidate_count = None  # Gemini 3.8 rejects the parameter
        _restore_call_ids(request["contents"], messages)
        if self.model.endswith("-latest"):  # the adapter does this only for numbered models
            _sign_unsigned_calls(request["contents"])
        # The SDK takes its own objects or plain dicts, and checks dicts five times as fast.
        # Pydantic would warn that `NO_SIGNATURE` is text, as a real signature is bytes.
        contents = [c.model_dump(exclude_none=True, warnings=False) for c in request["contents"]]
        return request | {"contents": contents}


def _restore_call_ids(contents: list[Any], messages: list[BaseMessage]) -> None:
    """From Gemini 3.5 on, a call and its result must carry the call's id, or the reply is empty.

    The adapter drops the ids, but it keeps the order.
    """
    call_ids = (c["id"] for m in messages if isinstance(m, AIMessage) for c in m.tool_calls)
    result_ids = (m.tool_call_id for m in messages if isinstance(m, ToolMessage))
    for content in contents:
        for part in content.parts:
            if part.function_call:
                part.function_call.id = next(call_ids)
            if part.function_response:
                part.function_response.id = next(result_ids)


def _sign_unsigned_calls(contents: list[Any]) -> None:
    """Google wants a signature on the first call of each reply, even if another model made it."""
    for content in contents:
        calls = [part for part in content.parts if part.function_call]
        if calls and not calls[0].thought_signature:
            calls[0].thought_signature = NO_SIGNATURE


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

    return json.loads(json.dumps(schema_of(tool), default=str), object_hook=mended)


def load(name: str, settings: Settings) -> Gemini:
    for kind in SLOW_TYPES:  # a chat loads its model while the user still types
        kind.model_rebuild()
    options = client_options()
    return Gemini(
        model=name,
        api_key=settings.gemini_api_key,
        base_url=settings.gemini_url,
        thinking_level=None if name.startswith("gemini-2") else "low",
        temperature=None,  # Google advises against setting one; aliases would otherwise get 0.7
        timeout=max(settings.timeout, SHORTEST_TIMEOUT),
        max_retries=1,  # one attempt: the SDK would retry a spent quota for half a minute
        use_interactions_api=False,
        client_args=options | {"ssl": options["verify"]},  # websockets and aiohttp call it "ssl"
    )
