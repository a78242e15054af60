"""One stream: who may write it, and how frames advance its operation. Every method needs `lock` held."""

import asyncio
import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from trocar.errors import UnavailableError, WriterError
from trocar.journal.records import Record, Row, rows_to_ticks
from trocar.results import Anticipation
from trocar.streams.clock import to_microseconds, to_seconds
from trocar.streams.counting import Leg, Opening, plan
from trocar.streams.forecasting import Advance, Forecaster
from trocar.streams.ledger import Ledger
from trocar.streams.operation import Operation, new_operation_id
from trocar.streams.pooling import Evidence, lasting_triplets, tick_vectors

LEASE_S = 2.0
_TAKEOVER_TRIES = 5
_TAKEN = "Another writer has taken this stream. Stop the other client, or use another stream id."


@dataclass(eq=False)
class Holder:
    """A streaming call's hold on a stream."""

    operation_id: str | None = None  # of the operation that its next frame joins or opens
    evicted: asyncio.Event = field(default_factory=asyncio.Event)


class Services(NamedTuple):
    forecaster: Forecaster
    ledger: Ledger
    instruments: tuple[str, ...]
    idle_limit_s: float


class Counted(NamedTuple):
    operation: Operation
    forecasts: list[Anticipation]  # one a frame
    time_us: int  # of the last frame
    must_save: bool


class Stream:
    def __init__(self, stream_id: str | None, services: Services) -> None:
        """A stream with no id is never journaled."""
        self.id, self._services, self._ledger = stream_id, services, services.ledger
        self.lock = asyncio.Lock()
        self.operation: Operation | None = None
        self.holder: Holder | None = None
        self.users = 0  # requests and calls that are using it

    async def attach(self, holder: Holder, operation_id: str | None) -> None:
        """Make a streaming call the one writer."""
        for _ in range(_TAKEOVER_TRIES):
            operation = await self.find(verify=True)
            await self._check_writer(operation, operation_id, streaming=True)
            if operation is None or await self._take(operation):
                break
        else:
            raise WriterError(_TAKEN)
        self._evict()
        self.holder, holder.operation_id = holder, operation.record.id if operation else new_operation_id()
        if operation:
            operation.record = replace(operation.record, held_until=time.time() + LEASE_S)
            await self.save()

    def detach(self, holder: Holder) -> None:
        """Needs no lock, so that a cancelled call can do it."""
        if self.holder is holder:
            self.holder = None
            if self.operation:
                self.operation.record = replace(self.operation.record, held_until=0)
                self.mark()

    async def count(
        self, frames: Sequence[tuple[float | None, Evidence]], writer: Holder | str | None, digest: bytes = b""
    ) -> Counted:
        """Count all the frames or none. `writer` is the call that holds the stream, or a request's `operation_id`."""
        holder = writer if isinstance(writer, Holder) else None
        for _ in range(_TAKEOVER_TRIES):
            operation = await self.find(verify=holder is None)
            if holder and (holder is not self.holder or operation is not self.operation):
                raise WriterError(_TAKEN)
            if not isinstance(writer, Holder):
                await self._check_writer(operation, writer, streaming=False)
            repeat = bool(operation and digest and digest == operation.record.last_batch)
            legs = [] if repeat else await self._plan(operation, frames, holder)
            if operation is None or await self._take(operation):
                break
        else:
            raise WriterError(_TAKEN)
        if operation and repeat:
            return await self._answer_again(operation, [timestamp or 0.0 for timestamp, _ in frames])
        advances = [await self._advance(leg, operation if leg is legs[0] else None) for leg in legs]

        # Nothing below can fail or be cancelled, which is what makes a request all or nothing.
        if holder is None:
            self._evict()
        forecasts = []
        for leg, (advance, rows) in zip(legs, advances, strict=True):
            if operation is None or leg is not legs[0]:
                self.end()
                self.operation = operation = Operation(leg.record)
            held_until = time.time() + LEASE_S if holder and leg.ticks else operation.record.held_until * bool(holder)
            last_batch = digest if leg.counted and len(legs) == 1 else leg.record.last_batch
            operation.record = replace(
                leg.record, token=operation.record.token, held_until=held_until, last_batch=last_batch
            )
            known = advance.forecasts if advance else {}
            forecasts += [known.get(second) or _forecast_of(operation) for second in leg.seconds]
            if advance:
                operation.state, operation.forecast = advance.state, forecasts[-1]
                operation.unsaved += rows
                self.mark()
        assert operation
        if holder:
            holder.operation_id = operation.record.id
        return Counted(operation, forecasts, legs[-1].time_us, must_save=bool(legs[-1].ticks))

    def mark(self) -> None:
        if self.operation and self.id is None:
            self.operation.mark_saved(self.operation.pending_write())
        elif self.operation:
            self._ledger.mark(self.operation)

    async def save(self) -> None:
        if self.operation and self.id is not None:
            await self._ledger.save(self.operation)
            if self.operation.fenced:
                self.forget()
                raise WriterError(_TAKEN)

    def end(self, at: float | None = None) -> None:
        if self.operation:
            self.operation.record = replace(self.operation.record, ended_at=at or time.time(), held_until=0)
            self.mark()
            self.clear()

    def clear(self) -> None:
        """The next frame starts afresh, also on a call that holds the stream."""
        self.operation = None
        if self.holder:
            self.holder.operation_id = new_operation_id()

    def forget(self) -> None:
        """Let go of an operation that another process now writes."""
        self.operation = None
        self._evict()

    async def seize(self) -> Operation | None:
        """Take the running operation from whoever writes it, to end or erase it."""
        for _ in range(_TAKEOVER_TRIES):
            operation = await self.find(verify=True)
            if operation is None or await self._take(operation, rebuild=False):
                return operation
        raise WriterError(_TAKEN)

    def is_idle(self, record: Record) -> bool:
        return time.time() - record.updated_at > self._services.idle_limit_s

    def _evict(self) -> None:
        if self.holder:
            self.holder.evicted.set()
            self.holder = None

    async def find(self, verify: bool) -> Operation | None:
        """The running operation: this process's own, or one that it could take from the journal."""
        if (own := self.operation) and verify and self._ledger.healthy:
            tokens = own.stored_token, own.record.token
            try:
                stored = await self._ledger.use(lambda journal: journal.record(own.record.id))
                # A write of ours that was under way during the read says nothing about other writers.
                own.fenced |= not own.is_stored_as(stored) and tokens == (own.stored_token, own.record.token)
            except UnavailableError:
                pass  # running streams go on
        if own and own.fenced:
            self.forget()
        elif own and self.is_idle(own.record):
            self.end(own.record.updated_at)
        if self.operation or self.id is None or (own and not own.fenced):
            return self.operation
        record = await self._ledger.running(self.id)
        if record and self.is_idle(record):
            await self._ledger.save(Operation.adopt(replace(record, ended_at=record.updated_at)))
            return None
        return Operation.adopt(record) if record else None

    async def _check_writer(self, operation: Operation | None, operation_id: str | None, streaming: bool) -> None:
        resume_after = to_seconds(operation.resume_us) if operation else None
        current = operation.record.id if operation else self.holder.operation_id if self.holder else None
        if operation_id is None:
            leased = operation and operation is not self.operation and operation.record.held_until > time.time()
            if self.holder or leased:
                raise WriterError(
                    "Another writer's streaming call holds this stream. Use another stream id, or send the "
                    "operation_id to replace your own call.",
                    resume_after,
                )
            if streaming and operation:
                raise WriterError(
                    "This stream carries a running operation. Send its operation_id to resume it, or end it "
                    "(POST /streams/{id}/end) to start a new one.",
                    resume_after,
                )
        elif operation_id != current:
            # The id of an operation that has ended here is no fault: its client has come back after the end.
            other = None if current else await self._ledger.use(lambda journal: journal.record(operation_id))
            if current or (other and other.stream_id != self.id):
                raise WriterError(
                    f"Operation {operation_id} is not the one that this stream carries, so it cannot be resumed. "
                    "Use another stream id, or end this stream first."
                )

    async def _take(self, operation: Operation, rebuild: bool = True) -> bool:
        """Fence out the operation's last writer. False if that one has written again meanwhile."""
        if operation is not self.operation:
            operation.record = replace(operation.record, held_until=0)
            await self._ledger.save(operation)
            if operation.fenced:
                return False
            self.operation = operation
        if rebuild and operation.state is None:
            history_s = operation.record.pool.history_s
            advance = await self._replay(operation, {history_s})
            operation.state, operation.forecast = advance.state, advance.forecasts[history_s]
        return True

    async def _replay(self, operation: Operation, wanted_s: Collection[int]) -> Advance:
        rows = await self._ledger.rows(operation.record, operation)
        ticks = rows_to_ticks(rows, operation.record.instruments)
        forecaster, instruments = self._services.forecaster, operation.record.instruments
        return await asyncio.to_thread(forecaster.advance, forecaster.fresh_state, ticks, instruments, 0, wanted_s)

    async def _answer_again(self, operation: Operation, timestamps: list[float]) -> Counted:
        pool = operation.record.pool
        seconds = [pool.second_of(to_microseconds(timestamp)) for timestamp in timestamps]
        forecasts = (await self._replay(operation, set(seconds))).forecasts
        return Counted(operation, [forecasts[second] for second in seconds], pool.last_us, must_save=False)

    async def _plan(
        self, operation: Operation | None, frames: Sequence[tuple[float | None, Evidence]], holder: Holder | None
    ) -> list[Leg]:
        opening = Opening(self.id or "", self._services.instruments, holder.operation_id if holder else None)
        record, resume_us = (operation.record, operation.resume_us) if operation else (None, None)
        arguments = record, resume_us, frames, opening, self._services.idle_limit_s
        return plan(*arguments) if len(frames) == 1 else await asyncio.to_thread(plan, *arguments)

    async def _advance(self, leg: Leg, operation: Operation | None) -> tuple[Advance | None, list[Row]]:
        if not leg.ticks:
            return None, []
        forecaster = self._services.forecaster
        state = operation.state if operation and operation.state is not None else forecaster.fresh_state
        first_s = leg.record.pool.history_s + 1 - len(leg.ticks)

        def run() -> tuple[Advance, list[Row]]:
            ticks = tick_vectors(leg.ticks, leg.record.instruments)
            wanted_s = {second for second in leg.seconds if second >= first_s}
            advance = forecaster.advance(state, ticks, leg.record.instruments, first_s, wanted_s)
            parts = zip(ticks.astype("<f4"), advance.phases, leg.ticks, strict=True)
            return advance, [Row(vector.tobytes(), phase, lasting_triplets(tick)) for vector, phase, tick in parts]

        return await asyncio.to_thread(run)


def _forecast_of(operation: Operation) -> Anticipation:
    assert operation.forecast, "an operation has a forecast from its first frame on"
    return operation.forecast
