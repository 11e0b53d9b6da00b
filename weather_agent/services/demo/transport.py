"""A transport for `requests` that answers from memory, and never opens a connection."""

import json
from io import BytesIO
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from requests import PreparedRequest, Response
from requests.adapters import BaseAdapter

from weather_agent.basics.clock import Clock
from weather_agent.services.demo.replies import reply


class DemoTransport(BaseAdapter):
    def __init__(self, clock: Clock) -> None:
        super().__init__()
        self._clock = clock

    def send(self, request: PreparedRequest, *_: Any, **__: Any) -> Response:
        url = urlsplit(request.url or "")
        response = Response()
        response.status_code, body = reply(url.path, dict(parse_qsl(url.query)), self._clock())
        response.raw = BytesIO(json.dumps(body).encode())
        response.request = request
        return response

    def close(self) -> None:
        """There is nothing to close."""
