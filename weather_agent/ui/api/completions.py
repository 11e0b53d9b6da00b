"""OpenAI's chat completions, to and from our questions and answers."""

import json
import secrets
from datetime import datetime
from typing import Any

from pydantic import BaseModel

from weather_agent.assistant import MAX_QUESTION
from weather_agent.basics.text import plain
from weather_agent.errors import InputError
from weather_agent.results import Answer
from weather_agent.wording.markdown import RULE, result_markdown

MODEL_ID = "weather-agent"


class Part(BaseModel):
    text: str = ""


class Message(BaseModel):
    role: str
    content: str | list[Part] | None = None

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return "\n".join(part.text for part in self.content)
        return self.content or ""


class StreamOptions(BaseModel):
    include_usage: bool = False


class CompletionRequest(BaseModel):
    """`model`, `temperature` and the like are accepted and ignored, as are system messages."""

    messages: list[Message]
    stream: bool | None = False
    stream_options: StreamOptions | None = None

    def conversation(self) -> tuple[str, list[tuple[str, str]]]:
        """The question, and what came before it, less the notes that code added to our replies."""
        spoken = [message for message in self.messages if message.role in ("user", "assistant")]
        if not spoken or spoken[-1].role != "user":
            raise InputError("The last message must be the user's question.")
        history = [(m.role, plain(m.text.partition(RULE)[0][:MAX_QUESTION])) for m in spoken[:-1]]
        return spoken[-1].text, [(role, text) for role, text in history if text.strip()]


def completion(answer: Answer, now: datetime) -> dict[str, Any]:
    content = result_markdown(answer.text, answer.notices, answer.reports, now)
    message = {"role": "assistant", "content": content}
    return {
        "id": f"chatcmpl-{secrets.token_hex(12)}",
        "object": "chat.completion",
        "created": int(now.timestamp()),
        "model": MODEL_ID,
        "choices": [{"index": 0, "message": message, "finish_reason": "stop"}],
        "usage": {
            "prompt_tokens": answer.input_tokens,
            "completion_tokens": answer.output_tokens,
            "total_tokens": answer.input_tokens + answer.output_tokens,
        },
    }


def as_event_stream(whole: dict[str, Any], options: StreamOptions | None) -> str:
    """A finished completion in chunks. Nothing is sent sooner, as nothing is checked sooner."""
    message = whole["choices"][0]["message"]
    chunks: list[dict[str, Any]] = [
        {"choices": [{"index": 0, "delta": message, "finish_reason": None}], "usage": None},
        {"choices": [{"index": 0, "delta": {}, "finish_reason": "stop"}], "usage": None},
    ]
    if options and options.include_usage:
        chunks.append({"choices": []})
    events = [json.dumps(whole | {"object": "chat.completion.chunk"} | chunk) for chunk in chunks]
    return "".join(f"data: {event}\n\n" for event in [*events, "[DONE]"])
