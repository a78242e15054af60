"""Stands before every HTTP route: the origin, the key, and the number of calls in flight."""

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from trocar.errors import TrocarError, UnavailableError
from trocar.transports.access import Access, bearer_key
from trocar.transports.replies import refusal_reply

_PROBES = ("/healthz", "/readyz", "/metrics")
_PUBLIC = (*_PROBES, "/", "/docs", "/openapi.json", "/favicon.ico")
PAGE_FILES = "/static/"


class Guard:
    def __init__(self, app: ASGIApp, access: Access, max_calls: int) -> None:
        self._app, self._access, self._max_calls, self._calls = app, access, max_calls, 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            self._admit(scope)
        except TrocarError as error:
            return await refusal_reply(error)(scope, receive, send)
        self._calls += 1
        try:
            await self._app(scope, receive, send)
        finally:
            self._calls -= 1

    def _admit(self, scope: Scope) -> None:
        headers, path = Headers(scope=scope), scope["path"]
        self._access.check_origin(headers)
        # A browser cannot set headers on a WebSocket, so its key comes in the first message.
        if scope["type"] == "http" and path not in _PUBLIC and not path.startswith(PAGE_FILES):
            key = bearer_key(headers.get("authorization"))
            self._access.check_key(key, writes=scope["method"] not in ("GET", "HEAD"))
        if self._calls >= self._max_calls and path not in _PROBES:
            raise UnavailableError(f"The server has its limit of {self._max_calls} calls in flight. Try again soon.")
