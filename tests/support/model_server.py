"""What the stand-ins for the model providers share: a script, and ways to misbehave."""

import json
import ssl
import threading
from dataclasses import dataclass, field

from tests.support.loopback import Handler, LoopbackServer

HANG = object()


@dataclass(frozen=True)
class Raw:
    status: int
    body: str


@dataclass(frozen=True)
class Endless:
    """A reply that sends `piece` again and again, until the client hangs up."""

    piece: bytes
    before_each: object = lambda: None
    hung_up: threading.Event = field(default_factory=threading.Event)


class ModelHandler(Handler):
    def do_POST(self):
        sent = self.rfile.read(int(self.headers["Content-Length"]))
        self.send(self.server.owner.answer(self.path, json.loads(sent), self.headers))

    def send(self, reply):
        if reply is HANG:
            self.close_connection = True
        elif isinstance(reply, Endless):
            self._never_finish(reply)
        else:
            body, events = reply.body.encode(), reply.body.startswith("data:")
            self.send_response(reply.status)
            self.send_header("Content-Type", "text/event-stream" if events else "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    def _never_finish(self, reply):
        self.close_connection = True
        self.send_response(200)
        self.end_headers()
        try:
            while not self.server.owner.closing.wait(0.005):
                reply.before_each()
                self.wfile.write(reply.piece)
        except ConnectionError:
            reply.hung_up.set()


class ModelServer(LoopbackServer):
    """Replies from `script` while that lasts, and then with `default`.

    With an `authority` from trustme it speaks HTTPS.
    """

    def __init__(self, default, *, handler=ModelHandler, port=0, authority=None):
        self.script, self.requests, self.breaches = [], [], []
        self.default = default
        super().__init__(handler, port)
        if authority:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            authority.issue_cert("127.0.0.1").configure_cert(context)
            self._server.socket = context.wrap_socket(self._server.socket, server_side=True)
            self.url = self.url.replace("http", "https")

    def next_reply(self, request):
        reply = self.script.pop(0) if self.script else self.default
        return reply(request) if callable(reply) else reply
