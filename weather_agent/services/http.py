"""Every request goes through here: one session, a time limit, and errors that name the cause."""

import json
import re
import threading
import time
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from weather_agent.basics.deadline import Deadline
from weather_agent.basics.text import tidy
from weather_agent.basics.trust import UNTRUSTED, is_certificate_failure
from weather_agent.errors import OutOfTimeError, ServiceError
from weather_agent.services.quotas import Quotas
from weather_agent.settings import Settings
from weather_agent.version import __version__

if TYPE_CHECKING:
    import requests
    from requests.adapters import BaseAdapter

MAX_BYTES = 20_000_000
BARE_NAN = re.compile(rb"(?<=[:,\[])\s*-?nan\b")  # Open-Meteo writes these, though JSON has none

# status: (what the service did, what to do about it)
REFUSALS = {
    400: ("rejected the request", ""),
    401: ("wants a key", "Check your key and the service's address."),
    403: ("refused access", "It may have blocked this machine's address; try again later."),
    404: ("has no such page", "Check the service's address."),
    429: ("is limiting requests", "Try again in a moment."),
}
NOT_IN_PLAN = "The plan that your key is for does not include this: change it, or unset the key."
BREAKDOWN = ("failed", "Try again in a few minutes.")


class HttpError(ServiceError):
    """A request that brought no usable reply. `status` is None if it brought none at all."""

    def __init__(self, message: str, status: int | None = None, reason: str = "") -> None:
        super().__init__(message)
        self.status = status
        self.reason = reason  # in the service's own words


@contextmanager
def time_limit(service: str, deadline: Deadline, seconds: float) -> Iterator[Deadline]:
    """Give one service `seconds`, but keep a third of the time for whatever comes after it."""
    deadline.check()
    started = time.monotonic()
    try:
        yield deadline.within(min(seconds, deadline.remaining * 2 / 3))
    except OutOfTimeError:
        waited = time.monotonic() - started
        raise HttpError(
            f"{service} timed out: no answer within {waited:.1f} s. Try again in a few minutes."
        ) from None


@contextmanager
def reading(service: str) -> Iterator[None]:
    """Turn any error in reading a service's JSON into an `HttpError` that names the service."""
    try:
        yield
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
        raise HttpError(
            f"{service} sent a reply in a form that I do not know. Try again in a few minutes.", 200
        ) from error


class Http:
    """GETs JSON over connections that are kept open. It never retries a request."""

    def __init__(
        self, settings: Settings, quotas: Quotas, transport: "BaseAdapter | None" = None
    ) -> None:
        contact = f"; {settings.contact}" if settings.contact else ""
        self.user_agent = f"weather-agent/{__version__} (an open-source weather assistant{contact})"
        self.quotas = quotas
        self._settings = settings
        self._transport = transport  # the demo's, in place of the network
        self._session: requests.Session | None = None
        self._guard = threading.Lock()

    def get(
        self,
        service: str,
        url: str,
        deadline: Deadline,
        params: Mapping[str, str] | None = None,
        secret_headers: Mapping[str, str] | None = None,
        stop: Collection[int] = (429,),
    ) -> Any:
        """The parsed body. Raises `ServiceError`, or `OutOfTimeError` at the deadline.

        After a status in `stop`, or a Retry-After, the endpoint is left alone for a while.
        """
        endpoint = url.partition("?")[0]
        self.quotas.check(endpoint)
        status, retry_after, body = deadline.run(
            lambda: self._download(service, url, deadline, params, secret_headers)
        )
        reply = _parse(body)
        if status != 200 or (isinstance(reply, dict) and reply.get("error")):
            reason = self._reason(reply)
            deed, advice = REFUSALS.get(status, BREAKDOWN)
            refusal = f"{service} {deed} (HTTP {status})"
            refusal += f": {reason}." if reason else "."
            if retry_after or (status in stop and "concurrent" not in reason):
                raise self.quotas.rest(endpoint, refusal, reason, retry_after)
            advice = NOT_IN_PLAN if status == 403 and secret_headers else advice
            raise HttpError(f"{refusal} {advice}".strip(), status, reason)
        if reply is None:
            kind = "a web page" if body.lstrip().startswith(b"<") else "a cut-off or broken reply"
            raise HttpError(f"{service} sent {kind}, not valid JSON. {BREAKDOWN[1]}", status)
        return reply

    def _download(
        self,
        service: str,
        url: str,
        deadline: Deadline,
        params: Mapping[str, str] | None,
        secret_headers: Mapping[str, str] | None,
    ) -> tuple[int, str, bytes]:
        import requests  # it is slow to import, and a cached answer does not need it

        body = bytearray()
        try:
            with self._open_session().get(
                url,
                params=params,
                headers=secret_headers,
                allow_redirects=not secret_headers,  # they would be sent on to the new host
                timeout=deadline.remaining + 1,  # this only frees the socket after the deadline
                stream=True,
            ) as response:
                for chunk in response.iter_content(65_536):
                    deadline.check()
                    body += chunk
                    if len(body) > MAX_BYTES:
                        raise HttpError(f"{service} sent far too large a reply. {BREAKDOWN[1]}")
                return response.status_code, response.headers.get("Retry-After", ""), bytes(body)
        # The library's own messages hold the address, and with it what the user asked.
        except requests.Timeout:
            raise OutOfTimeError from None
        except requests.exceptions.ChunkedEncodingError:
            raise HttpError(f"{service}'s reply was cut off. {BREAKDOWN[1]}") from None
        except (OSError, ValueError) as error:
            if is_certificate_failure(error):
                raise ServiceError(f"{service} {UNTRUSTED}.") from None
            way = "proxy" if isinstance(error, requests.exceptions.ProxyError) else "connection"
            raise HttpError(
                f"{service} could not be reached. "
                f"Check your network {way}, or try --demo for simulated weather."
            ) from None

    def _open_session(self) -> "requests.Session":
        import requests

        from weather_agent.services.transport import NetworkTransport

        with self._guard:
            if self._session is None:
                transport = self._transport or NetworkTransport()
                self._session = requests.Session()
                self._session.headers["User-Agent"] = self.user_agent
                self._session.mount("http://", transport)
                self._session.mount("https://", transport)
            return self._session

    def _reason(self, reply: Any) -> str:
        said = (reply.get("reason") or reply.get("detail")) if isinstance(reply, dict) else None
        return self._settings.redact(tidy(str(said or "")))[:200].rstrip(".")


def _parse(body: bytes) -> Any:
    """The value in `body`, or None if it is not JSON."""
    try:
        return json.loads(BARE_NAN.sub(b"null", body) if b"nan" in body else body)
    except (ValueError, RecursionError):
        return None
