"""uvicorn's HTTP protocol, with a deadline for a request's headers and with offers of HTTP/2 ignored."""

import asyncio
import re
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

# Java's HttpClient and `curl --http2` offer this, and httptools then drops the request's body.
_H2C_OFFER = re.compile(rb"\A([A-Z]+ [^\r\n]+(?:\r\n[^\r\n]+)*?)\r\n(?i:upgrade: *h2c)(?=\r\n)")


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

        def data_received(self, data: bytes | memoryview) -> None:
            offer = (self.cycle is None or self.cycle.response_complete) and _H2C_OFFER.match(data)
            super().data_received(offer[1] + data[offer.end() :] if offer else data)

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
