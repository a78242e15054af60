"""uvicorn's HTTP protocol with a deadline for a request's headers, which it has no setting for."""

import asyncio
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol


def with_header_deadline(timeout_s: float) -> type[asyncio.Protocol]:
    class Protocol(HttpToolsProtocol):
        _deadline: asyncio.TimerHandle | None = None

        def _set_deadline(self, running: bool) -> None:
            if self._deadline:
                self._deadline.cancel()
            self._deadline = self.loop.call_later(timeout_s, self.transport.close) if running else None

        def connection_made(self, transport: Any) -> None:
            super().connection_made(transport)
            self._set_deadline(running=True)

        def on_message_begin(self) -> None:
            super().on_message_begin()
            self._set_deadline(running=True)

        def on_headers_complete(self) -> None:
            self._set_deadline(running=False)
            super().on_headers_complete()

        def connection_lost(self, exc: Exception | None) -> None:
            self._set_deadline(running=False)
            super().connection_lost(exc)

    return Protocol
