"""A loopback target for Apprise: `json://` and `ntfy://` post to it, and so can other services."""

import json
from urllib.parse import parse_qsl

from tests.support.loopback import Handler, LoopbackServer


class Inbox(LoopbackServer):
    """Takes messages while `status` is 200. `on_message` runs before the reply is sent.

    It refuses a message that is longer than `limit`, as Pushover does, or that `refuses` says yes
    to, given the message and its path or topic. With `drips`, its reply never ends.
    """

    def __init__(self, port=0, limit=1024):
        super().__init__(_Handler, port)
        self.address = f"{self.url.replace('http', 'json')}/secret-topic"
        self.messages, self.titles, self.paths, self.tries = [], [], [], 0
        self.status, self.limit, self.drips = 200, limit, False
        self.refuses = lambda message, path: False
        self.on_message = lambda: None


class _Handler(Handler):
    def do_POST(self):  # noqa: N802
        inbox = self.server.owner
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        posted = json.loads(body) if body.startswith("{") else dict(parse_qsl(body))
        message = next(posted[name] for name in ("message", "content", "text") if name in posted)
        path = posted.get("topic") or self.path
        inbox.tries += 1
        refused = len(message) > inbox.limit or inbox.refuses(message, path)
        status = 400 if refused else inbox.status
        if status == 200:
            inbox.messages.append(message)
            inbox.titles.append(posted.get("title"))
            inbox.paths.append(path)
        inbox.on_message()
        self.send_response(status)
        self.send_header("Content-Length", "1000000" if inbox.drips else "0")
        self.end_headers()
        while inbox.drips and not inbox.closing.wait(0.02):
            self.wfile.write(b" ")
