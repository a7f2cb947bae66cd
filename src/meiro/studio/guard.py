"""Keeps other web pages away from the server, and oversized requests out of its memory."""

from __future__ import annotations

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from meiro.core.errors import MazeError

_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?")
_HEADERS = {
    "content-security-policy": "default-src 'self'; img-src 'self' blob:; base-uri 'none'; frame-ancestors 'none'",
    "cross-origin-resource-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "cache-control": "no-cache",  # or a browser would mix the modules of two releases
}


class TooLargeError(MazeError):
    """A request's body is over its limit."""


class Guard:
    """Refuses a foreign Host, which is how a rebound name arrives, and a foreign Origin."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        allowed = scope["type"] == "lifespan" or _is_own(Headers(scope=scope))
        app = self._app if allowed else JSONResponse({"message": "The studio answers only its own page."}, 403)
        await app(scope, receive, send_guarded)


def _is_own(headers: Headers) -> bool:
    host = headers.get("host", "")
    return bool(_OWN_HOST.fullmatch(host)) and headers.get("origin") in (None, f"http://{host}")


async def body_of(request: Request, limit: int, subject: str) -> bytes:
    """The body, given up on as soon as it is known to pass `limit` bytes."""
    refusal = TooLargeError(f"{subject} is larger than {limit // 1_000_000} MB, the most that the studio takes")
    if int(request.headers.get("content-length", 0)) > limit:
        raise refusal
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise refusal
    return bytes(body)
