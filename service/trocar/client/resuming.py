"""One stream of frames, carried by as many gRPC calls as it takes."""

import asyncio
import logging
import time
from collections.abc import AsyncGenerator, AsyncIterable
from contextlib import aclosing, suppress
from dataclasses import dataclass
from typing import Any

import grpc

from trocar.blocking import unblocked
from trocar.client.backlog import Backlog
from trocar.client.connection import Connection, Patience, resume_after
from trocar.client.outgoing import Frames, Mode, Outgoing, Stamper
from trocar.errors import BadInputError, NotFoundError, TrocarError, UnavailableError
from trocar.results import Anticipation, Result
from trocar.transports.protobuf import ResultReader
from trocar.v1 import trocar_pb2 as pb

log = logging.getLogger(__name__)

_SOUND_CALL_S = 5.0  # a call that lasted this long was a recovery, even if it carried no frame
_END_RETRY_S = 1.0  # for ending an operation that the caller walks away from


@dataclass
class ResumingStream:
    connection: Connection
    stream_id: str | None
    operation_id: str | None
    mode: Mode
    min_score: float | None

    def __post_init__(self) -> None:
        self._backlog, self._read = Backlog(live=self.mode == "live"), ResultReader()
        self._forecast: Anticipation | None = None
        self._opened = False

    async def results(self, frames: Frames, end: bool) -> AsyncGenerator[Result, None]:
        taking, patience = asyncio.create_task(self._take(frames)), Patience(self.connection)
        end_retry_s: float | None = _END_RETRY_S
        try:
            while True:
                started = time.monotonic()
                try:
                    async with aclosing(self._call()) as results:
                        async for result in results:
                            patience.renew()
                            self.operation_id = result.operation_id or self.operation_id
                            self._forecast = result.anticipation or self._forecast
                            if self._backlog.settle(result):
                                yield result
                    break
                except grpc.aio.AioRpcError as error:
                    if self._opened and self._backlog.finished and not self._backlog.has_packets:
                        break
                    if self._opened and time.monotonic() - started > _SOUND_CALL_S:
                        patience.renew()
                    await self._recover(patience, error)
            end_retry_s = None
        except TrocarError:
            end = False  # it is another writer's now, or worth resuming when the server is back
            raise
        finally:
            if not taking.cancel():
                taking.exception()  # so that asyncio does not log it as overlooked
            if end and self.stream_id and self._opened:
                await self._end(end_retry_s)
        await taking  # a source's error comes after the results of the frames that it gave

    async def _take(self, frames: Frames) -> None:
        stamp = Stamper()
        # A blocking source is encoded on its own thread, and before it can reuse its buffer.
        stamped = (stamp(each) async for each in frames) if isinstance(frames, AsyncIterable) else map(stamp, frames)
        try:
            async with aclosing(unblocked(stamped)) as source:
                async for frame in source:
                    await self._backlog.add(frame)
        finally:
            self._backlog.close()

    async def _call(self) -> AsyncGenerator[Result, None]:
        metadata = self.connection.metadata(self.stream_id, self.operation_id, self.min_score, self.mode)
        call, sending = self.connection.stub.StreamVideo(metadata=metadata), None
        try:
            reply = await call.initial_metadata()
            if operation_id := reply.get("x-operation-id"):  # without it, reading gives the refusal
                if self.operation_id not in (None, operation_id):
                    log.warning("The server no longer runs operation %s, so history starts afresh.", self.operation_id)
                self.operation_id, counted_until = operation_id, resume_after(reply)
                if self._opened:
                    self._backlog.rewind(counted_until)
                self._opened = self.connection.has_answered = True
                for frame in self._backlog.counted:
                    yield await self._answer_again(frame, counted_until)
                sending = asyncio.create_task(self._send(call))
            while (message := await call.read()) is not grpc.aio.EOF:
                yield self._read(message)
        finally:
            call.cancel()
            if sending:
                sending.cancel()

    async def _send(self, call: Any) -> None:
        with suppress(grpc.aio.AioRpcError, asyncio.InvalidStateError):  # the reader reports it
            while frame := await self._backlog.next_to_send():
                await call.write(frame.message)
            await call.done_writing()

    async def _recover(self, patience: Patience, error: grpc.aio.AioRpcError) -> None:
        await patience.bear(error)
        if self._opened and self.stream_id is None:
            raise UnavailableError("The call broke, and its stream ended with it. Give a stream_id, to resume.")
        if self._opened and self._backlog.has_packets:
            raise UnavailableError(
                f"The call broke, and its decoder with it. Stream again from a keyframe, with "
                f"operation_id={self.operation_id!r}."
            )

    async def _answer_again(self, frame: Outgoing, counted_until: float | None) -> Result:
        """The server counted this frame, but its result was lost. A stateless call finds the boxes again."""
        connection, stub = self.connection, self.connection.stub
        try:
            metadata = connection.metadata(min_score=self.min_score)
            result = self._read(await connection.ask(stub.DetectTriplets, frame.message, metadata, None))
            result.anticipation = self._forecast
        except BadInputError as error:
            result = Result(timestamp=frame.message.timestamp, error=str(error))
        if frame.is_at(counted_until):  # it closed the latest tick, so it has the latest forecast
            with suppress(NotFoundError):
                metadata = connection.metadata(self.stream_id)
                latest = await connection.ask(stub.GetLatestResult, pb.StreamRequest(), metadata, None)
                result.anticipation = self._read(latest).anticipation
        result.stream_id, result.operation_id, result.resume_after = self.stream_id, self.operation_id, counted_until
        return result

    async def _end(self, retry_s: float | None) -> None:
        metadata = self.connection.metadata(self.stream_id, self.operation_id)
        try:
            await self.connection.ask(self.connection.stub.EndStream, pb.StreamRequest(), metadata, retry_s)
        except NotFoundError:
            pass  # no frame opened it, or it has ended already
        except TrocarError as error:
            log.warning("Operation %s was not ended: %s", self.operation_id, error)
