"""One stream: how writers take it, and how frames advance its operation. Every method needs `lock` held."""

import asyncio
import time
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from trocar.errors import TimeError, UnavailableError, WriterError
from trocar.journal.records import Record
from trocar.results import Anticipation
from trocar.streams.clock import to_seconds
from trocar.streams.counting import Leg, Opening, plan
from trocar.streams.history import Services, advance_leg, answer_again, replay
from trocar.streams.operation import Operation, new_operation_id
from trocar.streams.pooling import Evidence
from trocar.streams.writers import Holder, another_operation, check_writer

LEASE_S = 2.0
_TAKEOVER_TRIES = 5
_TAKEN = "Another writer has taken this stream. Stop the other client, or use another stream id."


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
            repeat = bool(operation and digest and digest == operation.record.last_batch)
            if operation and repeat and writer in operation.record.last_batch_ended:
                writer = operation.record.id
            if not isinstance(writer, Holder):
                await self._check_writer(operation, writer, streaming=False)
            legs = [] if repeat else await self._plan(operation, frames, writer)
            if operation is None or await self._take(operation):
                break
        else:
            raise WriterError(_TAKEN)
        if operation and repeat:
            again = await answer_again(self._services, operation, [timestamp or 0.0 for timestamp, _ in frames])
            return Counted(operation, again, operation.record.pool.last_us, must_save=False)
        advances = [await advance_leg(self._services, leg, operation if leg is legs[0] else None) for leg in legs]

        # Nothing below can fail or be cancelled, which is what makes a request all or nothing.
        if holder is None:
            self._evict()
        forecasts = []
        for leg, (advance, rows) in zip(legs, advances, strict=True):
            if operation is None or leg is not legs[0]:
                self.end()
                self.operation = operation = Operation(leg.record)
            held_until = time.time() + LEASE_S if holder and leg.ticks else operation.record.held_until * bool(holder)
            operation.record = replace(leg.record, token=operation.record.token, held_until=held_until)
            known = advance.forecasts if advance else {}
            forecasts += [known.get(second) or _forecast_of(operation) for second in leg.seconds]
            if advance:
                operation.state, operation.forecast = advance.state, forecasts[-1]
                operation.unsaved += rows
                self.mark()
        assert operation
        if digest and legs[-1].counted:
            ended = tuple(leg.record.id for leg in legs[:-1])
            operation.record = replace(operation.record, last_batch=digest, last_batch_ended=ended)
        if holder:
            holder.operation_id, holder.resuming = operation.record.id, holder.resuming and not legs[-1].counted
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
        leased = bool(operation and operation is not self.operation and operation.record.held_until > time.time())
        check_writer(operation, self.holder, leased, operation_id, streaming)
        if operation_id and not operation and not self.holder:
            # The id of an operation that has ended here is no fault: its client has come back after the end.
            other = await self._ledger.use(lambda journal: journal.record(operation_id))
            if other and other.stream_id != self.id:
                raise another_operation(operation_id)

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
            advance = await replay(self._services, operation, {history_s})
            operation.state, operation.forecast = advance.state, advance.forecasts[history_s]
        return True

    async def _plan(
        self,
        operation: Operation | None,
        frames: Sequence[tuple[float | None, Evidence]],
        writer: Holder | str | None,
    ) -> list[Leg]:
        holder, retries_after_us = writer if isinstance(writer, Holder) else None, 0
        if operation:
            retries_after_us = operation.record.pool.closed_us
            # While the journal fails, `resume_after` falls far behind. Only a client that is resuming may go back
            # to it: anyone else's early timestamps could be the next patient's.
            if holder.resuming if holder else writer:
                first_us = operation.record.pool.origin_us - 1
                retries_after_us = first_us if operation.resume_us is None else operation.resume_us
        opening = Opening(self.id or "", self._services.instruments, holder.operation_id if holder else None)
        record = operation.record if operation else None
        arguments = record, retries_after_us, frames, opening, self._services.idle_limit_s
        try:
            return plan(*arguments) if len(frames) == 1 else await asyncio.to_thread(plan, *arguments)
        except TimeError as error:
            error.resume_after = to_seconds(operation.resume_us) if operation else None
            raise


def _forecast_of(operation: Operation) -> Anticipation:
    assert operation.forecast, "an operation has a forecast from its first frame on"
    return operation.forecast
