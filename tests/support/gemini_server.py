"""A loopback stand-in for Gemini that holds requests to Google's published rules.

It replies from `script` while that lasts, and then as a careful model would. A request that breaks
a rule gets a 400 and is listed in `breaches`.
To run one by hand: `python -m tests.support.gemini_server PORT`.
"""

import base64
import json
import re
import sys
import time
import uuid
from contextlib import suppress
from dataclasses import dataclass, field

from tests.support.model_server import HANG, Endless, ModelHandler, ModelServer, Raw

KEY = "stand-in-key-0123456789"
NO_SIGNATURE = "skip_thought_signature_validator"


@dataclass
class Request:
    model: str
    streamed: bool
    body: dict
    size: int
    started: float = field(default_factory=time.monotonic)
    ended: float = 0

    @property
    def system(self):
        return self.body.get("systemInstruction", {"parts": [{"text": ""}]})["parts"][0]["text"]

    @property
    def texts(self):
        """Who said what, tool calls and results aside."""
        contents = self.body["contents"]
        return [(c["role"], p["text"]) for c in contents for p in c["parts"] if p.get("text")]

    @property
    def results(self):
        """The tool results in the last turn."""
        parts = self.body["contents"][-1]["parts"]
        return [
            p["functionResponse"]["response"]["output"] for p in parts if "functionResponse" in p
        ]

    @property
    def given(self):
        """The tool results that came with the question."""
        *facts, _ = (part.get("text", "") for part in self.body["contents"][-1]["parts"])
        return ["\n".join(re.findall("^> (.*)", text, re.MULTILINE)) for text in facts if text]


def says(text, finish="STOP"):
    return {"content": {"role": "model", "parts": [{"text": text}]}, "finishReason": finish}


def says_in_parts(*texts):
    return {
        "content": {"role": "model", "parts": [{"text": t} for t in texts]},
        "finishReason": "STOP",
    }


def calls(*arguments, name="get_weather_forecast"):
    parts = [{"functionCall": {"name": name, "args": args}} for args in arguments]
    return {"content": {"role": "model", "parts": parts}, "finishReason": "STOP"}


def error(code, status, message="", details=()):
    body = {"code": code, "status": status, "message": message, "details": list(details)}
    return Raw(code, json.dumps({"error": body}))


def quota(per, delay, limit=20):
    violation = {"quotaId": f"GenerateRequestsPer{per}PerProjectPerModel-FreeTier"}
    details = [{"violations": [violation]}, {"retryDelay": f"{delay}s"}]
    return error(429, "RESOURCE_EXHAUSTED", f"Quota exceeded, limit: {limit}, model: x", details)


def careful_model(request):
    """Looks up "... in PLACE WHEN?", and answers with the low and the high that came back."""
    asked = re.search(r" in ((?:[A-Z]\w+ ?)+)([^?]*)", request.texts[-1][1])
    if results := request.results or (not asked and request.given):
        lines = []
        for result in results:
            figures = re.search(r"low (\S+).*? high (\S+?),? ", result)
            subject = result.partition(", local")[0].replace(":", " on")
            lines.append(f"{subject}: from {figures[1]} to {figures[2]}." if figures else subject)
        return says("\n".join(lines))
    if "tools" not in request.body:
        return says("APPROVED" if "APPROVED" in request.system else "Some fine words.")
    return calls({"location": asked[1].strip(), "date": asked[2]} if asked else {})


class GeminiServer(ModelServer):
    """A script's entry is a candidate, `Raw`, `Endless`, HANG, or a function of the `Request`."""

    def __init__(self, *, delay=0, default=careful_model, port=0, authority=None):
        super().__init__(default, handler=_Handler, port=port, authority=authority)
        self.delay = delay
        self._signatures = {}  # by call id: the model that signed, and its signature
        self.env = {"GOOGLE_GEMINI_BASE_URL": self.url, "GEMINI_API_KEY": KEY}

    def answer(self, request, key):
        self.requests.append(request)
        if key != KEY:
            return error(400, "INVALID_ARGUMENT", "Bad key.", [{"reason": "API_KEY_INVALID"}])
        if breach := next(self._breaches(request.body, request.model), None):
            self.breaches.append(breach)
            return error(400, "INVALID_ARGUMENT", breach)
        reply = self.next_reply(request)
        due = request.started + self.delay
        self.closing.wait(None if reply is HANG else max(0, due - time.monotonic()))
        if reply is HANG or isinstance(reply, Raw | Endless):
            return reply
        return Raw(200, _encoded(self._signed(reply, request.model), request))

    def _signed(self, candidate, model):
        candidate = json.loads(json.dumps(candidate))
        parts = [p for p in candidate.get("content", {}).get("parts", []) if "functionCall" in p]
        for part in parts:
            part["functionCall"]["id"] = uuid.uuid4().hex[:12]
        for part in parts[:1]:  # of calls made together, only the first is signed
            signature = b"\xfb\xff" + uuid.uuid4().bytes
            self._signatures[part["functionCall"]["id"]] = model, signature
            part["thoughtSignature"] = base64.b64encode(signature).decode()
        return candidate

    def _breaches(self, body, model):
        config, contents = body.get("generationConfig", {}), body["contents"]
        for name in config.keys() & {"candidateCount", "temperature", "topP", "topK"}:
            yield f"{name} is not accepted"
        if any(s.get("type") == "ARRAY" and "items" not in s for s in _objects(body.get("tools"))):
            yield "an array's items need a type"
        if contents[0]["role"] != "user" or contents[-1]["role"] != "user":
            yield "the first and last turns must be the user's"
        asked = max(i for i, c in enumerate(contents) if c["role"] == "user" and _parts(c, "text"))
        for index, content in enumerate(contents):
            if any(part == {"text": ""} for part in content["parts"]):
                yield "an empty part"
            before = contents[index - 1] if index else {"role": None, "parts": []}
            if _named(before, "functionCall") != _named(content, "functionResponse"):
                yield "responses must match the calls before them in id, name and count"
            for position, part in enumerate(_parts(content, "functionCall")):
                signature, call_id = part.get("thoughtSignature"), part["functionCall"].get("id")
                if before["role"] != "user" or not call_id:
                    yield "a call needs an id, and must follow a user's turn"
                if position == 0 and index > asked and not signature:
                    yield "a call of the current turn has no signature"
                yield from self._forgeries(call_id, signature, model)

    def _forgeries(self, call_id, signature, model):
        signer, issued = self._signatures.get(call_id, (None, None))
        sent = None if signature in (None, NO_SIGNATURE) else base64.urlsafe_b64decode(signature)
        if signer == model and sent != issued:
            yield "a signature was lost or changed"
        if signer not in (None, model) and sent:
            yield "a signature is another model's"


def _parts(content, kind):
    return [part for part in content["parts"] if kind in part]


def _named(content, kind):
    return [(part[kind].get("id"), part[kind]["name"]) for part in _parts(content, kind)]


def _objects(value):
    """Every JSON object in `value`, however deep."""
    found = []
    json.loads(json.dumps(value), object_hook=lambda one: found.append(one) or one)
    return found


def _halves(part):
    if not (text := part.get("text")):
        return [part]
    return [part | {"text": text[: len(text) // 2]}, part | {"text": text[len(text) // 2 :]}]


def _encoded(candidate, request):
    def reply(candidate):
        usage = {"promptTokenCount": request.size // 4, "candidatesTokenCount": 20}
        whole = {"candidates": [candidate], "usageMetadata": usage, "modelVersion": request.model}
        return json.dumps(whole)

    if not request.streamed:
        return reply(candidate)
    chunks = [candidate]
    parts = candidate.get("content", {}).get("parts", [{}])
    if parts[0].get("text"):
        pieces = [piece for part in parts for piece in _halves(part)]
        chunks = [{"content": {"role": "model", "parts": [piece]}} for piece in pieces]
        chunks[-1]["finishReason"] = candidate["finishReason"]
    return "".join(f"data: {reply(chunk)}\r\n\r\n" for chunk in chunks)


class _Handler(ModelHandler):
    def do_POST(self):
        sent = self.rfile.read(int(self.headers["Content-Length"]))
        model, method = re.search(r"models/(.+):(\w+)", self.path).groups()
        request = Request(model, method.startswith("stream"), json.loads(sent), len(sent))
        reply = self.server.owner.answer(request, self.headers["x-goog-api-key"])
        if reply is not HANG:
            request.ended = time.monotonic()
        self.send(reply)


if __name__ == "__main__":
    with GeminiServer(port=int(sys.argv[1]), delay=0.6) as server:
        print(
            *(f"export {name}={value}" for name, value in server.env.items()), sep="\n", flush=True
        )
        with suppress(KeyboardInterrupt):
            server.closing.wait()
