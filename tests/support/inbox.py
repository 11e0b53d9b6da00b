"""A loopback target for Apprise: `json://` posts each message to it."""

import json

from tests.support.loopback import Handler, LoopbackServer


class Inbox(LoopbackServer):
    """Takes messages while `status` is 200. `on_message` runs before the reply is sent."""

    def __init__(self, port=0):
        super().__init__(_Handler, port)
        self.address = f"{self.url.replace('http', 'json')}/secret-topic"
        self.messages, self.tries, self.status = [], 0, 200
        self.on_message = lambda: None


class _Handler(Handler):
    def do_POST(self):  # noqa: N802
        inbox = self.server.owner
        message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["message"]
        inbox.tries += 1
        status = inbox.status
        if status == 200:
            inbox.messages.append(message)
        inbox.on_message()
        self.send_response(status)
        self.send_header("Content-Length", "0")
        self.end_headers()
