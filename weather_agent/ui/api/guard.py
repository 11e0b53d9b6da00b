"""Turns requests away before they cost anything: strangers, large bodies, and too many at once.

It also cancels a request whose client has left.
"""

import asyncio
import hmac
import ipaddress
from contextlib import suppress
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from weather_agent.ui.api.errors import error_reply

MAX_BODY = 256_000  # bytes
MAX_AT_ONCE = 64
BODY_SECONDS = 10
TOO_LARGE = f"The body is over {MAX_BODY:,} bytes. Send fewer or shorter messages."


class Guard:
    def __init__(self, app: ASGIApp, token: str | None) -> None:
        self._app = app
        self._token = token
        self._running = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"] == "/healthz":
            return await self._app(scope, receive, send)
        if refusal := self._refusal(Headers(scope=scope)):
            return await error_reply(*refusal)(scope, receive, send)
        self._running += 1
        try:
            body = await _whole_body(Request(scope, receive))
            await self._serve_until_left(scope, body, receive, send)
        except HTTPException as error:
            await error_reply(error.status_code, error.detail)(scope, receive, send)
        except ClientDisconnect:
            pass
        finally:
            self._running -= 1

    async def _serve_until_left(
        self, scope: Scope, body: bytes, receive: Receive, send: Send
    ) -> None:
        replay: asyncio.Queue[Message] = asyncio.Queue()
        replay.put_nowait({"type": "http.request", "body": body})
        serving = asyncio.ensure_future(self._app(scope, replay.get, send))
        # After the body, the only message is that the client has left, or has its reply.
        leaving = asyncio.ensure_future(receive())
        leaving.add_done_callback(lambda _: serving.cancel())
        try:
            with suppress(asyncio.CancelledError):
                await serving
        finally:
            leaving.cancel()

    def _refusal(self, headers: Headers) -> tuple[int, str] | None:
        if self._token:
            scheme, _, token = headers.get("authorization", "").partition(" ")
            right = hmac.compare_digest(token.strip().encode(), self._token.encode())
            if not (right and scheme.lower() == "bearer"):
                return 401, "Send the server's token in the header Authorization: Bearer TOKEN."
        # With no token, any web page that the user visits could otherwise call this server.
        elif not (
            _is_local(f"//{headers.get('host', '')}")
            and _is_local(headers.get("origin", "//localhost"))
            and headers.get("sec-fetch-site") != "cross-site"  # an image or a link has no Origin
        ):
            return 403, "Foreign Host or Origin. To serve others, set WEATHER_AGENT_API_TOKEN."
        if int(headers.get("content-length", 0)) > MAX_BODY:
            return 413, TOO_LARGE
        if self._running >= MAX_AT_ONCE:
            return 429, "The server is busy. Try again in a moment."
        return None


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def _is_local(url: str) -> bool:
    with suppress(ValueError):
        return is_loopback(urlsplit(url).hostname or "")
    return False


async def _whole_body(request: Request) -> bytes:
    """Read the body within limits, as it may give no length or never finish arriving."""
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > MAX_BODY:
                    raise HTTPException(413, TOO_LARGE)
    except TimeoutError:
        raise HTTPException(408, "The body came too slowly. Send it again.") from None
    return bytes(body)
