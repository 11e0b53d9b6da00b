"""LangChain's OpenAI adapter, for OpenAI itself and for other servers that speak its protocol."""

import os
from collections.abc import Sequence
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.runnables import Runnable
from langchain_openai import ChatOpenAI
from openai import DefaultAsyncHttpxClient, DefaultHttpxClient
from pydantic import SecretStr

from weather_agent.models.connection import client_options
from weather_agent.settings import Settings

OWN_HOST = "api.openai.com"


class OpenAI(ChatOpenAI):
    def bind_tools(self, tools: Sequence[Any], **options: Any) -> Runnable[Any, AIMessage]:
        if self.use_responses_api:  # strict is its default, and makes every argument required
            options.setdefault("strict", False)
        return super().bind_tools(tools, **options)


def load(name: str, settings: Settings) -> BaseChatModel:
    options: dict[str, Any] = client_options() | {"proxy": os.environ.get("OPENAI_PROXY") or None}
    model = OpenAI(
        model=name,
        api_key=settings.openai_api_key or SecretStr("unused"),  # local servers take any key
        base_url=settings.openai_url,
        timeout=settings.timeout,
        max_retries=0,
        stream_usage=True,
        openai_proxy=None,  # the adapter refuses one beside clients of our own
        http_client=DefaultHttpxClient(**options),
        http_async_client=DefaultAsyncHttpxClient(**options),
    )
    # Its newer models take tools only through the Responses API, which other servers may lack.
    if model.root_client.base_url.host.endswith(OWN_HOST):
        model.use_responses_api = True
        model.store = False  # that API keeps every conversation unless told not to
    return model
