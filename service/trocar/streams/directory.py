"""Lists, reads, ends and erases streams and operations, whichever process writes them."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

import msgspec

from trocar.errors import NotFoundError, UnavailableError
from trocar.journal.records import Record
from trocar.limits import check_id
from trocar.results import Result
from trocar.streams.ledger import Ledger
from trocar.streams.pooling import SECOND_US
from trocar.streams.registry import Streams
from trocar.streams.timeline import Timeline, build_timeline

_decode_latest = msgspec.json.Decoder(Result | None).decode


@dataclass(slots=True)
class OperationSummary:
    """Times named `_at` are Unix seconds, and those named `_timestamp` are media time."""

    operation_id: str
    stream_id: str
    running: bool
    started_at: float
    updated_at: float
    ended_at: float | None
    first_timestamp: float
    last_timestamp: float
    history_s: int
    frames: int
    dropped: int
    errors: int


@dataclass(slots=True)
class StreamSummary(OperationSummary):
    latest: Result | None


@dataclass(slots=True)
class OperationDetail(OperationSummary):
    timeline: Timeline


def _summary(record: Record) -> tuple[str, str, bool, float, float, float | None, float, float, int, int, int, int]:
    wall_clock = record.started_at, record.updated_at, record.ended_at
    media_time = record.pool.origin_us / SECOND_US, record.pool.last_us / SECOND_US, record.pool.history_s
    counts = record.frames, record.dropped, record.errors
    return record.id, record.stream_id, record.ended_at is None, *wall_clock, *media_time, *counts


def _unknown_stream(stream_id: str) -> NotFoundError:
    return NotFoundError(f"Stream {stream_id} has no running operation. GET /streams lists those that have.")


class Directory:
    def __init__(self, streams: Streams, ledger: Ledger) -> None:
        self._streams, self._ledger = streams, ledger

    async def streams(self) -> list[StreamSummary]:
        stored = []
        with suppress(UnavailableError):  # this process's own rooms stay visible
            stored = await self._ledger.use(lambda journal: journal.records(running_only=True))
        running = [record for record in self._newest(stored) if record.ended_at is None]
        running.sort(key=lambda record: record.stream_id)
        return [StreamSummary(*_summary(record), _decode_latest(record.latest)) for record in running]

    async def stream(self, stream_id: str) -> StreamSummary:
        record = await self.running(stream_id)
        return StreamSummary(*_summary(record), _decode_latest(record.latest))

    async def running(self, stream_id: str) -> Record:
        check_id(stream_id, "stream_id")
        own = self._streams.held(stream_id)
        if own and not self._ledger.healthy:
            return own.snapshot()
        stored = await self._ledger.running(stream_id)
        record = own.snapshot() if own and own.is_stored_as(stored) else stored
        if record is None:
            raise _unknown_stream(stream_id)
        return record

    async def end_stream(self, stream_id: str) -> OperationSummary:
        with self._streams.use(stream_id, needs_room=False) as stream:
            async with stream.lock:
                if not (operation := await stream.seize()):
                    raise _unknown_stream(stream_id)
                stream.end()
                await self._ledger.save(operation)
                return OperationSummary(*_summary(operation.record))

    def is_written(self, operation_id: str) -> bool:
        return all(each.record.id != operation_id for each in self._ledger.unwritten())

    async def erase_stream(self, stream_id: str) -> None:
        await self.erase_operation((await self.running(stream_id)).id)

    async def operations(self) -> list[OperationSummary]:
        """Newest first."""
        records = self._newest(await self._ledger.use(lambda journal: journal.records(running_only=False)))
        return [OperationSummary(*_summary(record)) for record in sorted(records, key=lambda each: -each.started_at)]

    async def operation(self, operation_id: str) -> OperationDetail:
        record = await self._record(operation_id)
        own = self._streams.operations().get(operation_id)
        rows = await self._ledger.rows(record, own if own and own.record.token == record.token else None)
        return OperationDetail(*_summary(record), await asyncio.to_thread(build_timeline, rows, record.instruments))

    async def erase_operation(self, operation_id: str) -> None:
        record = await self._record(operation_id)
        with self._streams.use(record.stream_id, needs_room=False) as stream:
            async with stream.lock:
                await self._ledger.erase(operation_id)
                if stream.operation and stream.operation.record.id == operation_id:
                    stream.clear()

    async def _record(self, operation_id: str) -> Record:
        check_id(operation_id, "operation_id")
        stored = await self._ledger.use(lambda journal: journal.record(operation_id))
        own = self._streams.operations().get(operation_id)
        record = own.snapshot() if own and own.is_stored_as(stored) else stored
        if record is None:
            raise NotFoundError(f"There is no operation {operation_id}. GET /operations lists those that are kept.")
        return record

    def _newest(self, stored: list[Record]) -> list[Record]:
        records = {record.id: record for record in stored}
        for operation_id, own in self._streams.operations().items():
            if own.is_stored_as(records.get(operation_id)) or not self._ledger.healthy:
                records[operation_id] = own.snapshot()
        return list(records.values())
