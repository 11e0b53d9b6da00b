"""A loopback stand-in for Nominatim, Open-Meteo and the warning feeds, with the demo's replies.

    with WeatherServer(delays={"nominatim": 0.3}) as server:
        server.faults["forecast"] = Reply(429, {"error": True, "reason": "Too many"})
        run_something(env=server.env)
        assert server.count("forecast") == 1

Services are named nominatim, geocoding (Open-Meteo's), forecast, archive, ensemble, air-quality,
marine, nws, eccc, brightsky and meteoalarm. `url` is a server of one's own, with no limits;
`public` stands for Open-Meteo's own hosts, and keeps their rules. To run one by hand:
`python -m tests.support.weather_server PORT`.
"""

import json
import re
import sys
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from functools import lru_cache
from urllib.parse import parse_qsl, urlsplit

from tests.support.loopback import Handler, LoopbackServer
from weather_agent.services.demo.open_meteo import MEMBERS
from weather_agent.services.demo.replies import reply
from weather_agent.services.warnings.meteoalarm import FEEDS

SERVICES = {"/search": "nominatim", "/v1/search": "geocoding", "/alerts/active": "nws"}
SERVICES |= {"/alerts": "brightsky", "/collections/weather-alerts/items": "eccc"}
SERVICES |= {f"/api/v1/warnings/feeds-{country}": "meteoalarm" for country in FEEDS.values()}
HOSTS = {"forecast": "api"}  # the others are named after their service
CALLS_A_MINUTE = 600
STANDARD_KEY = "standard-plan"  # any other key is for a plan that has everything


@dataclass
class Request:
    service: str
    path: str
    params: dict
    headers: dict
    port: int  # the client's, which tells its connections apart
    host: str = ""  # which of Open-Meteo's, if any
    started: float = field(default_factory=time.monotonic)
    ended: float | None = None


@dataclass(frozen=True)
class Reply:
    status: int = 200
    body: object = b""  # bytes, text, or a value for JSON
    headers: dict = field(default_factory=dict)
    drip: bool = False  # send a byte now and then, and never finish

    def encoded(self):
        if isinstance(self.body, bytes):
            return self.body
        return (self.body if isinstance(self.body, str) else json.dumps(self.body)).encode()


def refusal(status, reason):
    return Reply(status, {"error": True, "reason": reason})


def weight(request):
    """How many calls Open-Meteo counts a request as."""
    params = request.params
    blocks = params.keys() & {"hourly", "daily", "current", "minutely_15"}
    names = ",".join(params[block] for block in blocks)
    variables = len(names.split(",")) * (MEMBERS if request.service == "ensemble" else 1)
    days = int(params.get("past_days", 0)) + int(params.get("forecast_days", 0))
    if "start_date" in params:
        first, last = (date.fromisoformat(params[f"{end}_date"]) for end in ("start", "end"))
        days = (last - first).days + 1
    places = len(params.get("latitude", "").split(","))
    return places * max(1, variables / 10 * max(1, days / 14))


HANG = object()  # a fault: never answer
DROP = object()  # a fault: close the connection without a word


class WeatherServer(LoopbackServer):
    """`faults[service]` replaces the usual reply. It may be a `Reply`, HANG or DROP; a function
    from the `Request` to one of those, or to None for the usual reply; or a list of any of these,
    used up one a request. `delays[service]` is in seconds.
    """

    def __init__(self, *, clock=None, delays=None, faults=None, port=0):
        self.clock = clock or (lambda: datetime.now(UTC))
        self.delays = dict(delays or {})
        self.faults = dict(faults or {})
        self.requests = []
        self.calls = Counter()  # to the free hosts, by minute
        super().__init__(_Handler, port)
        self.public = f"{self.url}/@{{host}}"
        self.env = {
            f"WEATHER_AGENT_{name}_URL": self.url
            for name in ("NOMINATIM", "OPEN_METEO", "NWS", "WARNINGS")
        } | {"WEATHER_AGENT_NOMINATIM_INTERVAL": "0"}

    def use_tls(self, context):
        self._server.socket = context.wrap_socket(self._server.socket, server_side=True)
        self.url = self.url.replace("http", "https")

    def sent(self, service):
        return [request for request in self.requests if request.service == service]

    def count(self, service):
        return len(self.sent(service))

    def usual(self, request):
        """The body of the usual reply, as a value that a fault may alter."""
        return json.loads(self._usual(request).body)

    def answer(self, request):
        fault = self.faults.get(request.service)
        if isinstance(fault, list):
            fault = fault.pop(0) if fault else None
        answer = (fault(request) if callable(fault) else fault) or self._refusal(request)
        answer = answer or self._usual(request)
        due = request.started + self.delays.get(request.service, 0)
        self.closing.wait(max(0, due - time.monotonic()))
        return answer

    def _refusal(self, request):
        """What the real services refuse, besides the bad parameters that the demo refuses too."""
        if request.service in ("nominatim", "nws") and request.headers.get(
            "User-Agent", "python"
        ).startswith(("python", "geopy")):
            return Reply(403, "<html>Access blocked</html>")
        if not request.host:
            return None
        host, key = request.host.removeprefix("customer-"), request.headers.get("X-Api-Key")
        if host != HOSTS.get(request.service, f"{request.service}-api"):
            return refusal(404, "Not Found")
        if host != request.host:
            if key == STANDARD_KEY and request.service in ("archive", "ensemble"):
                return refusal(403, "This API requires the Professional plan")
            return None if key else refusal(401, "API key required")
        minute = self.clock().replace(second=0, microsecond=0)
        if self.calls[minute] >= CALLS_A_MINUTE:
            return refusal(429, "Minutely API request limit exceeded. Please try again.")
        self.calls[minute] += weight(request)
        return None

    def _usual(self, request):
        now = self.clock().astimezone(UTC)
        quarter = now.replace(minute=now.minute // 15 * 15, second=0, microsecond=0)
        return _made_up(request.path, tuple(request.params.items()), quarter)


@lru_cache(maxsize=512)
def _made_up(path, params, now):
    status, body = reply(path, dict(params), now)
    return Reply(status, json.dumps(body, separators=(",", ":")).encode())


class _Handler(Handler):
    def do_GET(self):
        owner, url = self.server.owner, urlsplit(self.path)
        if owner.closing.is_set():
            self.close_connection = True
            return
        host, path = re.fullmatch(r"(?:/@([\w-]+))?(.*)", url.path).groups("")
        service = SERVICES.get(path, path.rpartition("/")[2])
        params = dict(parse_qsl(url.query))
        request = Request(service, path, params, dict(self.headers), self.client_address[1], host)
        owner.requests.append(request)
        answer = owner.answer(request)
        if answer is HANG:
            owner.closing.wait()
        request.ended = time.monotonic()
        if isinstance(answer, Reply):
            self._send(answer)
        else:
            self.close_connection = True

    def _send(self, answer):
        body = answer.encoded()
        length = 1_000_000 if answer.drip else len(body)
        headers = {"Content-Type": "application/json", "Content-Length": length} | answer.headers
        self.send_response(answer.status)
        for name, value in headers.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)
        while answer.drip and not self.server.owner.closing.wait(0.02):
            self.wfile.write(b" ")
        self.close_connection = int(headers["Content-Length"]) != len(body)


if __name__ == "__main__":
    with WeatherServer(port=int(sys.argv[1]) if sys.argv[1:] else 0) as server:
        for variable, setting in server.env.items():
            print(f"export {variable}={setting}", flush=True)
        with suppress(KeyboardInterrupt):
            server.closing.wait()
