"""A loopback stand-in for Ollama, which refuses little and quietly forgets what does not fit.

A script's entry is text, the arguments of a forecast call, or one of `model_server`'s replies.
"""

import json

from tests.support.model_server import ModelServer, Raw

DEFAULT_CONTEXT = 4096  # tokens


class OllamaServer(ModelServer):
    def __init__(self, *, authority=None):
        super().__init__("Hello there.", authority=authority)
        self.env = {"OLLAMA_HOST": self.url}

    def answer(self, _path, body, _headers):
        context = body.get("options", {}).get("num_ctx") or DEFAULT_CONTEXT
        while len(json.dumps(body)) // 4 > context and len(body["messages"]) > 2:
            del body["messages"][1]  # the oldest, after the system's
        self.requests.append(body)

        reply = self.next_reply(body)
        if isinstance(reply, str):
            pieces = [{"content": letter} for letter in reply]
        elif isinstance(reply, dict):
            call = {"function": {"name": "get_weather_forecast", "arguments": reply}}
            pieces = [{"content": "", "tool_calls": [call]}]
        else:
            return reply
        lines = [{"message": {"role": "assistant"} | piece, "done": False} for piece in pieces]
        lines[-1] |= {"done": True, "done_reason": "stop"}
        return Raw(200, "".join(json.dumps({"model": body["model"]} | n) + "\n" for n in lines))
