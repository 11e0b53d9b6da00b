"""OpenAI's chat completions, to and from our questions and answers."""

import json
import re
import secrets
import textwrap
from collections.abc import Callable
from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, Field

from weather_agent.arguments import MAX_QUESTION
from weather_agent.basics.text import plain
from weather_agent.errors import InputError
from weather_agent.wording.markdown import RULE

MODEL_ID = "weather-agent"


class ContentPart(BaseModel):
    text: str = ""


class ChatMessage(BaseModel):
    role: str
    content: str | list[ContentPart] | None = None

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return "\n".join(part.text for part in self.content)
        return self.content or ""


class StreamOptions(BaseModel):
    include_usage: bool = False


class CompletionRequest(BaseModel):
    """`model`, `temperature` and the like are accepted and ignored, as are system messages."""

    messages: list[ChatMessage]
    stream: bool | None = False
    stream_options: StreamOptions | None = None

    def conversation(self, redact: Callable[[str], str]) -> tuple[str, list[tuple[str, str]]]:
        """The question and the earlier messages, without the notes that code added to our replies.

        A message that was refused for holding a key comes back as history, so keys are redacted.
        """
        spoken = [message for message in self.messages if message.role in ("user", "assistant")]
        if not spoken or spoken[-1].role != "user":
            raise InputError("The last message must be the user's question.")
        history = [(m.role, plain(m.text.partition(RULE)[0][:MAX_QUESTION])) for m in spoken[:-1]]
        return spoken[-1].text, [(role, redact(text)) for role, text in history if text.strip()]


class Choice(BaseModel):
    index: int = 0
    message: ChatMessage
    finish_reason: Literal["stop"] = "stop"


class Usage(BaseModel):
    prompt_tokens: int
    completion_tokens: int
    total_tokens: int


class Completion(BaseModel):
    id: str = Field(default_factory=lambda: f"chatcmpl-{secrets.token_hex(12)}")
    object: Literal["chat.completion"] = "chat.completion"
    created: int
    model: str = MODEL_ID
    choices: list[Choice]
    usage: Usage


def completion(text: str, now: datetime, read: int = 0, written: int = 0) -> Completion:
    return Completion(
        created=int(now.timestamp()),
        choices=[Choice(message=ChatMessage(role="assistant", content=text))],
        usage=Usage(prompt_tokens=read, completion_tokens=written, total_tokens=read + written),
    )


def background_reply(prompt: str) -> str | None:
    """The reply to Open WebUI's requests for a title, tags or follow-ups; None for a question.

    One JSON object answers all three. Its prompt for a question about a document also opens
    with "### Task:", but holds no chat history.
    """
    if not (prompt.lstrip().startswith("### Task:") and "<chat_history>" in prompt):
        return None
    asked = re.search(r"^USER: (.+)", prompt, re.MULTILINE)
    title = textwrap.shorten(asked[1], 50, placeholder="…") if asked else "Weather"
    return json.dumps({"title": title, "tags": ["Weather"], "follow_ups": [], "queries": []})


def as_event_stream(finished: Completion, options: StreamOptions | None) -> str:
    """A finished completion in chunks. An answer is checked whole, so no part is sent early."""
    whole = finished.model_dump()
    message = whole["choices"][0]["message"]
    chunks: list[dict[str, Any]] = [
        {"choices": [{"index": 0, "delta": message, "finish_reason": None}], "usage": None},
        {"choices": [{"index": 0, "delta": {}, "finish_reason": "stop"}], "usage": None},
    ]
    if options and options.include_usage:
        chunks.append({"choices": []})
    events = [json.dumps(whole | {"object": "chat.completion.chunk"} | chunk) for chunk in chunks]
    return "".join(f"data: {event}\n\n" for event in [*events, "[DONE]"])
