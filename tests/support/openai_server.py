"""A loopback stand-in for OpenAI, or for another server that speaks its older protocol.

A script's entry is text, the arguments of a forecast call, or one of `model_server`'s replies.
"""

import json
import uuid

from tests.support.model_server import ModelServer, Raw

TOOL = "get_weather_forecast"


def error(status, message, code=None):
    return Raw(status, json.dumps({"error": {"message": message, "code": code}}))


class OpenAIServer(ModelServer):
    def __init__(self, *, own_host=False, authority=None):
        super().__init__("Hello there.", authority=authority)
        self.own_host = own_host
        self.env = {"OPENAI_BASE_URL": f"{self.url}/v1", "OPENAI_API_KEY": "stand-in-key"}

    def answer(self, path, body, _headers):
        self.requests.append(body)
        responses = path.endswith("/responses")
        if responses and not self.own_host:
            return error(404, "No such route.")
        if self.own_host and body.get("tools") and not responses:
            return error(400, "Function tools are not supported here. Use /v1/responses.")
        reply = self.next_reply(body)
        if not isinstance(reply, str | dict):
            return reply
        whole, events = (_response if responses else _completion)(reply, body["model"])
        stream = "".join(f"data: {json.dumps(event)}\n\n" for event in events)
        return Raw(200, stream if body.get("stream") else json.dumps(whole))


def _completion(reply, model):
    if isinstance(reply, str):
        said, pieces, finish = {"content": reply}, [{"content": c} for c in reply], "stop"
    else:
        function = {"name": TOOL, "arguments": json.dumps(reply)}
        call = {"index": 0, "id": uuid.uuid4().hex, "type": "function", "function": function}
        said, pieces, finish = {"tool_calls": [call]}, [{"tool_calls": [call]}], "tool_calls"

    def body(finish, **choice):
        choice = {name: {"role": "assistant"} | value for name, value in choice.items()}
        return {"id": "c", "model": model, "choices": [choice | {"finish_reason": finish}]}

    events = [*(body(None, delta=piece) for piece in pieces), body(finish, delta={})]
    return body(finish, message=said), events


def _response(reply, model):
    item = {"id": uuid.uuid4().hex, "status": "completed"}
    at = {"output_index": 0, "content_index": 0, "item_id": item["id"]}
    if isinstance(reply, str):
        text = {"type": "output_text", "text": reply, "annotations": []}
        item |= {"type": "message", "role": "assistant", "content": [text]}
        empty, kind, pieces = {"content": []}, "output_text", reply
    else:
        item |= {"type": "function_call", "name": TOOL, "call_id": uuid.uuid4().hex}
        item["arguments"] = json.dumps(reply)
        empty, kind, pieces = {"arguments": ""}, "function_call_arguments", item["arguments"]
    whole = {"id": "resp_1", "model": model, "status": "completed", "output": [item]}
    return whole, [
        {"type": "response.output_item.added", "item": item | empty, **at},
        *({"type": f"response.{kind}.delta", "delta": piece, **at} for piece in pieces),
        {"type": "response.completed", "response": whole},
    ]
