"""The streams that this process holds, and the housekeeping that ends, renews and erases their operations."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress

from msgspec.structs import replace

from trocar.errors import FullError, UnavailableError
from trocar.limits import check_id
from trocar.streams.history import Services
from trocar.streams.operation import Operation
from trocar.streams.stream import LEASE_S, Stream

log = logging.getLogger(__name__)

_ROUND_S = 0.25
_DRAIN_POLL_S = 0.02
_SWEEP_S = 10.0
_PURGE_S = 600.0
_CATCH_UP_S = 10.0  # after an outage, for other processes to write their backlog before anything is judged idle


class Streams:
    def __init__(self, services: Services, capacity: int, retention_s: float) -> None:
        self._services, self._ledger = services, services.ledger
        self._capacity, self._retention_s = capacity, retention_s
        self._streams: dict[object, Stream] = {}

    def __len__(self) -> int:
        return len(self._streams)

    def held(self, stream_id: str) -> Operation | None:
        stream = self._streams.get(stream_id)
        return stream.operation if stream else None

    def operations(self) -> dict[str, Operation]:
        """The named streams' operations that are newer here than in the journal, by id."""
        running = [stream.operation for stream in self._streams.values() if stream.id and stream.operation]
        return {each.record.id: each for each in (*self._ledger.unwritten(), *running) if not each.fenced}

    @contextmanager
    def use(self, stream_id: str | None, needs_room: bool = True) -> Iterator[Stream]:
        """The stream of that id, or with None a new one that lasts as long as this block."""
        check_id(stream_id, "stream_id")
        key = stream_id or object()
        if key not in self._streams:
            if needs_room and len(self) >= self._capacity:
                raise FullError(
                    f"The server holds its limit of {self._capacity} streams. End one, or raise --max-streams."
                )
            self._streams[key] = Stream(stream_id, self._services)
        stream = self._streams[key]
        stream.users += 1
        try:
            yield stream
        finally:
            stream.users -= 1
            if not stream.users and not (stream_id and stream.operation):
                del self._streams[key]

    async def keep_house(self) -> None:
        async with asyncio.TaskGroup() as group:
            group.create_task(_every(_ROUND_S, self._round))
            sweep_s = min(_SWEEP_S, self._services.idle_limit_s)
            group.create_task(_every(sweep_s, self._sweep))
            group.create_task(_every(min(max(self._retention_s, 1.0), _PURGE_S), self._purge))

    async def drain(self, timeout_s: float) -> None:
        """Wait until no request or call uses a stream."""
        for _ in range(round(timeout_s / _DRAIN_POLL_S)):
            if not any(stream.users for stream in self._streams.values()):
                return
            await asyncio.sleep(_DRAIN_POLL_S)

    def mark_all(self) -> None:
        """Before closing: write the open ticks too, for clients that do not resend."""
        for stream in self._streams.values():
            stream.mark()

    async def _round(self) -> None:
        for key, stream in list(self._streams.items()):
            if stream.lock.locked() or not (operation := stream.operation):
                continue
            if operation.fenced:
                stream.forget()
            elif stream.is_idle(operation.record):
                stream.end(operation.record.updated_at)
            elif stream.id and stream.holder and operation.record.held_until < time.time() + LEASE_S / 3:
                operation.record = replace(operation.record, held_until=time.time() + LEASE_S)
                stream.mark()
            if not stream.operation and not stream.users:
                del self._streams[key]
        await self._ledger.flush()

    async def _sweep(self) -> None:
        """End idle operations that no process holds, and let go of those that another one has taken."""
        if not self._ledger.healthy or time.monotonic() < self._ledger.recovered_at + _CATCH_UP_S:
            return
        for record in await self._ledger.use(lambda journal: journal.records(running_only=True)):
            own = self.held(record.stream_id)
            if not own.is_stored_as(record) if own else time.time() - record.updated_at > self._services.idle_limit_s:
                with self.use(record.stream_id, needs_room=False) as stream:
                    async with stream.lock:
                        await stream.find(verify=True)

    async def _purge(self) -> None:
        for record in await self._ledger.use(lambda journal: journal.records(running_only=False)):
            if record.ended_at and time.time() - record.ended_at >= self._retention_s:
                await self._ledger.erase(record.id)


async def _every(period_s: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            with suppress(UnavailableError):  # the ledger has logged it
                await chore()
        except Exception:
            log.exception("Housekeeping failed")
        await asyncio.sleep(period_s)
