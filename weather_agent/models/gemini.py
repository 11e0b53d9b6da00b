"""LangChain's Gemini adapter, corrected where its defaults disagree with Google's rules."""

from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, ToolMessage
from langchain_google_genai import ChatGoogleGenerativeAI

SHORTEST_TIMEOUT = 10  # seconds; Google refuses less. Our own deadline still applies.


class Gemini(ChatGoogleGenerativeAI):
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
        return request


def gemini(name: str, *, key: str, url: str | None, timeout: float) -> Gemini:
    return Gemini(
        model=name,
        api_key=key,
        base_url=url,
        thinking_level=None if name.startswith("gemini-2") else "low",
        temperature=None,  # Google advises against any; aliases would otherwise get 0.7
        timeout=max(timeout, SHORTEST_TIMEOUT),
        max_retries=1,  # one attempt: the SDK would retry a spent quota for half a minute
        use_interactions_api=False,
    )
