"""LangChain's Ollama adapter, corrected where its defaults lose part of a request."""

from collections.abc import Sequence
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.runnables import Runnable
from langchain_ollama import ChatOllama

from weather_agent.models.connection import client_options
from weather_agent.models.schemas import arguments_in, schema_of
from weather_agent.settings import Settings

CONTEXT = 16_384  # tokens. At its default of 4,096, Ollama silently drops the oldest messages


class Ollama(ChatOllama):
    def bind_tools(self, tools: Sequence[Any], **options: Any) -> Runnable[Any, AIMessage]:
        """The SDK drops `anyOf`, so an argument that may be of several types gets the first."""
        schemas = [schema_of(tool) for tool in tools]
        for schema in schemas:
            for argument in arguments_in(schema):
                argument |= argument.pop("anyOf", [{}])[0] | argument
        return super().bind_tools(schemas, **options)


def load(name: str, settings: Settings) -> BaseChatModel:
    key = settings.ollama_api_key
    headers = {"Authorization": f"Bearer {key.get_secret_value()}"} if key else {}
    return Ollama(
        model=name,
        base_url=settings.ollama_url,
        num_ctx=CONTEXT,
        client_kwargs=client_options() | {"timeout": settings.timeout, "headers": headers},
    )
