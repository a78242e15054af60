"""The channel to a server, and how long a client goes on trying it."""

import asyncio
import logging
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import grpc

from trocar.errors import BadInputError, TrocarError, UnavailableError
from trocar.limits import check_id
from trocar.transports.grpc_statuses import error_of
from trocar.v1.trocar_pb2_grpc import TrocarStub

log = logging.getLogger(__name__)

Metadata = tuple[tuple[str, str], ...]

_FIRST_CONTACT_S = 3.0  # a server that has never answered is more likely mistyped than restarting
_PAUSE_S = 0.05
_UNARY_TIMEOUT_S = 60.0
# How a dead server, a server that is stopping and a proxy that cuts a call each show.
_BREAKS = {grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.CANCELLED, grpc.StatusCode.INTERNAL, grpc.StatusCode.UNKNOWN}
_OPTIONS = (
    # gRPC's own back-off grows to two minutes.
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 100),
    ("grpc.dns_min_time_between_resolutions_ms", 500),
    ("grpc.use_local_subchannel_pool", 1),
    # Notice a server that has gone without a word.
    ("grpc.keepalive_time_ms", 10_000),
    ("grpc.keepalive_timeout_ms", 10_000),
    ("grpc.http2.ping_timeout_ms", 10_000),
    ("grpc.http2.max_pings_without_data", 0),
    ("grpc.enable_http_proxy", 0),  # patients' pictures must not follow a stray `http_proxy`
)


class Connection:
    def __init__(self, address: str, key: str | None, tls: bool | str | Path, retry_s: float) -> None:
        if address.startswith(("http://", "https://")):
            raise BadInputError("The client speaks gRPC. Give its address as HOST:PORT, such as localhost:50051.")
        self.address, self.retry_s = address, retry_s
        self.has_answered = False
        self._key = (os.environ.get("TROCAR_API_KEY", "") if key is None else key).strip()
        roots = None if isinstance(tls, bool) else Path(tls).read_bytes()
        self._credentials = grpc.ssl_channel_credentials(roots) if tls else None
        self._channel: grpc.aio.Channel | None = None

    @property
    def stub(self) -> Any:
        """Made on first use, because a channel belongs to the loop that it was made on."""
        if self._channel is None:
            if self._credentials:
                self._channel = grpc.aio.secure_channel(self.address, self._credentials, _OPTIONS)
            else:
                self._channel = grpc.aio.insecure_channel(self.address, _OPTIONS)
            self._stub = TrocarStub(self._channel)
        return self._stub

    def metadata(
        self,
        stream_id: str | None = None,
        operation_id: str | None = None,
        min_score: float | None = None,
        mode: str | None = None,
    ) -> Metadata:
        check_id(stream_id, "stream_id")
        check_id(operation_id, "operation_id")
        values = {
            "authorization": f"Bearer {self._key}" if self._key else None,
            "x-stream-id": stream_id,
            "x-operation-id": operation_id,
            "x-min-score": min_score,
            "x-mode": mode,
        }
        return tuple((name, str(value)) for name, value in values.items() if value is not None)

    async def ask(self, method: Callable[..., Any], request: Any, metadata: Metadata, retry_s: float | None) -> Any:
        """A unary call. With no `retry_s` it is repeated for as long as the client's own setting allows."""
        patience = Patience(self, retry_s)
        while True:
            try:
                reply = await method(request, metadata=metadata, timeout=_UNARY_TIMEOUT_S)
            except grpc.aio.AioRpcError as error:
                await patience.bear(error)
            else:
                self.has_answered = True
                return reply

    async def close(self) -> None:
        if channel := self._channel:
            self._channel = None
            await channel.close()


class Patience:
    """Counts the time since a call last got anywhere."""

    def __init__(self, connection: Connection, retry_s: float | None = None) -> None:
        self._connection = connection
        self._retry_s = connection.retry_s if retry_s is None else retry_s
        self._broken_at: float | None = None

    def renew(self) -> None:
        self._broken_at = None

    async def bear(self, error: grpc.aio.AioRpcError) -> None:
        """Pause before another try, or raise the refusal that the status stands for."""
        connection = self._connection
        if error.code() not in _BREAKS:
            raise _refusal(error) from None
        if self._broken_at is None:
            self._broken_at = time.monotonic()
            if connection.has_answered and self._retry_s:
                log.warning("Lost the server at %s. Reconnecting.", connection.address)
        limit_s = self._retry_s if connection.has_answered else min(self._retry_s, _FIRST_CONTACT_S)
        if time.monotonic() - self._broken_at >= limit_s:
            raise UnavailableError(
                f"No answer from {connection.address}. Check that `trocar serve` runs there, that this is its gRPC "
                f"port, and that both sides agree on TLS. The last error: {error.details()}"
            ) from None
        await asyncio.sleep(_PAUSE_S)


def resume_after(metadata: grpc.aio.Metadata | None) -> float | None:
    value = metadata.get("x-resume-after") if metadata else None
    return None if value is None else float(value)


def _refusal(error: grpc.aio.AioRpcError) -> TrocarError:
    return error_of(error.code())(error.details() or error.code().name, resume_after(error.trailing_metadata()))
