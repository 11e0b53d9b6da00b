"""What the stand-in servers share."""

import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Handler(BaseHTTPRequestHandler):
    """Keeps connections open. The stand-in that it serves is `self.server.owner`."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):  # clients do walk away
            super().handle()

    def log_message(self, *_):
        """Keep quiet."""


class _Server(ThreadingHTTPServer):
    request_queue_size = 256


class LoopbackServer:
    """Serves inside a `with` block. Waits on `closing` end when the block does."""

    def __init__(self, handler, port):
        self.closing = threading.Event()
        self._server = _Server(("127.0.0.1", port), handler)
        self._server.owner = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.005], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()
