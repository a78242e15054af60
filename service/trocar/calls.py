"""A streaming call, whatever carries it: many frames in, their results out in order."""

import asyncio
import math
import time
from collections import deque
from collections.abc import AsyncGenerator, AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple

from msgspec.structs import replace

from trocar.engine import Observation
from trocar.errors import BadInputError, TrocarError, UnavailableError, WriterError
from trocar.frames import Frame
from trocar.packets import decode_packets
from trocar.pipeline import SHUTTING_DOWN, Pipeline
from trocar.results import Result
from trocar.streams.clock import to_seconds
from trocar.streams.stream import Stream
from trocar.streams.writers import Holder

_REPLACED = "Another writer has taken this stream, or resumed its operation. This call is over."


@dataclass(frozen=True)
class CallOptions:
    stream_id: str | None = None  # without one, the stream is not journaled and ends with the call
    operation_id: str | None = None
    mode: str = "lossless"
    min_score: float | None = None

    def __post_init__(self) -> None:
        if self.mode not in ("lossless", "live"):
            raise BadInputError(f"The mode is {self.mode[:32]!r}. Use lossless or live.")

    @staticmethod
    def from_metadata(metadata: Mapping[str, object]) -> "CallOptions":
        text = {name: str(value) for name, value in metadata.items() if value is not None and value != ""}
        try:
            min_score = float(text["x-min-score"]) if "x-min-score" in text else None
        except ValueError as error:
            raise BadInputError("x-min-score is not a number. Send one from 0 to 1.") from error
        mode = text.get("x-mode", "lossless").lower()
        return CallOptions(text.get("x-stream-id"), text.get("x-operation-id"), mode, min_score)


class _Taken(NamedTuple):
    frame: Frame
    arrived: float
    observation: asyncio.Future[Observation] | None  # None in live mode, where it may yet be dropped


class Call:
    def __init__(self, pipeline: Pipeline, stream: Stream, options: CallOptions, transport: str) -> None:
        self._pipeline, self._stream, self._transport = pipeline, stream, transport
        self._live = options.mode == "live"
        self._min_score = pipeline.admit(options.operation_id, options.min_score)
        self.holder = Holder()
        self._taken: deque[_Taken] = deque()
        self._room = asyncio.Semaphore(pipeline.engine.depth)
        self._news = asyncio.Event()
        self._dropped = 0

    @property
    def operation_id(self) -> str | None:
        return self.holder.operation_id

    @property
    def resume_after(self) -> float | None:
        return to_seconds(self._stream.operation.resume_us) if self._stream.operation else None

    async def results(self, frames: AsyncIterator[Frame]) -> AsyncGenerator[Result, None]:
        """A bad frame gives a result with `error`. Raises if the call is replaced, or the server stops."""
        reader = asyncio.create_task(self._read(frames))
        endings = [asyncio.create_task(event.wait()) for event in (self._pipeline.stopping, self.holder.evicted)]
        for ending in endings:
            ending.add_done_callback(lambda _: reader.cancel())
        reader.add_done_callback(lambda _: self._news.set())
        try:
            while self._taken or not reader.done():
                if self._taken:
                    yield await self._answer(self._taken.popleft())
                else:
                    self._news.clear()
                    await self._news.wait()
            if reader.cancelled():
                raise WriterError(_REPLACED) if self.holder.evicted.is_set() else UnavailableError(SHUTTING_DOWN)
            reader.result()
        finally:
            unanswered: list[asyncio.Future[Any]] = [each.observation for each in self._taken if each.observation]
            for task in [*unanswered, reader, *endings]:
                if not task.cancel() and not task.cancelled():
                    task.exception()  # so that asyncio does not log it as overlooked

    async def _read(self, frames: AsyncIterator[Frame]) -> None:
        async for frame in decode_packets(frames):
            arrived, observation = time.perf_counter(), None
            if not self._live:
                await self._room.acquire()  # back-pressure: nothing more is read meanwhile
                observation = self._pipeline.observe(frame, self._min_score, len(self._taken))
            elif self._taken:
                self._taken.clear()
                self._dropped += 1
                self._pipeline.metrics.frames["dropped"].inc()
            self._taken.append(_Taken(frame, arrived, observation))
            self._news.set()

    async def _answer(self, taken: _Taken) -> Result:
        pipeline, stream, timestamp = self._pipeline, self._stream, taken.frame.timestamp
        dropped, self._dropped = self._dropped, 0
        try:
            observation = await (taken.observation or pipeline.observe(taken.frame, self._min_score))
            async with stream.lock:
                result = await pipeline.count(stream, observation, timestamp, self.holder, self._min_score, dropped)
        except WriterError:
            raise
        except TrocarError as error:
            return await self._refusal(error, timestamp, dropped)
        finally:
            if taken.observation:
                self._room.release()
        pipeline.note_answer(self._transport, taken.arrived)
        return result

    async def _refusal(self, error: TrocarError, timestamp: float | None, dropped: int) -> Result:
        self._pipeline.metrics.frames["error"].inc()
        async with self._stream.lock:
            if operation := self._stream.operation:
                record = operation.record
                operation.record = replace(record, errors=record.errors + 1, dropped=record.dropped + dropped)
        timestamp = timestamp if timestamp is not None and math.isfinite(timestamp) else None
        names = self._stream.id, self.operation_id
        return Result(
            *names, timestamp, self.resume_after, model=self._pipeline.model, dropped=dropped, error=str(error)
        )


@asynccontextmanager
async def open_call(pipeline: Pipeline, options: CallOptions, transport: str = "python") -> AsyncIterator[Call]:
    """Become the stream's one writer."""
    if options.operation_id and not options.stream_id:
        raise BadInputError("operation_id needs a stream_id. Send both, or neither.")
    with pipeline.streams.use(options.stream_id) as stream:
        call = Call(pipeline, stream, options, transport)
        try:
            async with stream.lock:
                await stream.attach(call.holder, options.operation_id)
            yield call
            # Written before the reply ends, because the client's next call may reach another replica.
            async with stream.lock:
                if stream.holder is call.holder:
                    stream.detach(call.holder)
                    await stream.save()
        finally:
            stream.detach(call.holder)
