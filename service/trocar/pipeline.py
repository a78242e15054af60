"""The one pipeline behind every interface: frames in, results out."""

import asyncio
import hashlib
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from trocar.backends.base import Backend
from trocar.backends.selection import load_backend
from trocar.batching import start_engine
from trocar.engine import Observation
from trocar.errors import BadInputError, TimeError, TrocarError, UnavailableError
from trocar.frames import DetectedFrame, Frame
from trocar.journal.opening import NO_JOURNAL, open_journal
from trocar.limits import check_id
from trocar.metrics import Metrics
from trocar.own_detections import read_batch
from trocar.results import BatchResult, Model, Result
from trocar.streams.clock import to_microseconds, to_seconds
from trocar.streams.directory import Directory
from trocar.streams.forecasting import Forecaster
from trocar.streams.history import Services
from trocar.streams.ledger import Ledger
from trocar.streams.pooling import Evidence, evidence_of
from trocar.streams.registry import Streams
from trocar.streams.stream import Counted, Stream
from trocar.streams.tracking import MIN_TRACKED_SCORE, follow
from trocar.streams.watching import Watchers
from trocar.streams.writers import Holder
from trocar_models.bundle import load_bundle
from trocar_models.manifest import Manifest

if TYPE_CHECKING:  # `make gpu-check` runs a pipeline where there is no pydantic
    from trocar.settings import Settings

SHUTTING_DOWN = "The server is shutting down. Connect again and resume."


class Pipeline:
    """Made by `open_pipeline`, and used from that event loop. `trocar.calls` adds streaming calls."""

    def __init__(
        self, settings: "Settings", manifest: Manifest, backend: Backend, ledger: Ledger, metrics: Metrics
    ) -> None:
        self.manifest, self.backend, self.metrics = manifest, backend, metrics
        self.model = Model(manifest.id, backend.name)
        self.stopping = asyncio.Event()
        self.engine = start_engine(backend, manifest, settings.workers, metrics, settings.gpu_decoding)
        forecaster = Forecaster(backend, manifest, metrics)
        services = Services(forecaster, ledger, manifest.vocabulary.instruments, settings.idle_limit_s)
        in_memory = settings.journal.lower() == NO_JOURNAL
        retention_s = 86400 * (min(settings.retention_days, 1) if in_memory else settings.retention_days)
        self.streams = Streams(services, settings.max_streams, retention_s)
        self.directory = Directory(self.streams, ledger)
        self.watchers = Watchers(self.directory, self.stopping)
        metrics.active_streams.set_function(self.streams.__len__)
        metrics.max_streams.set(settings.max_streams)
        metrics.model_info.labels(manifest.id, backend.name, backend.precision).set(1)

    def admit(self, operation_id: str | None, min_score: float | None) -> float:
        """Check a request's options, and return the score that its boxes need."""
        if self.stopping.is_set():
            raise UnavailableError(SHUTTING_DOWN)
        check_id(operation_id, "operation_id")
        if min_score is not None and not 0 <= min_score <= 1:
            raise BadInputError(f"min_score is {min_score}. Send a number from 0 to 1.")
        return self.manifest.threshold if min_score is None else min_score

    def observe(self, frame: Frame, min_score: float, frames_ahead: int = 0) -> asyncio.Future[Observation]:
        floor = min(min_score, self.manifest.threshold, MIN_TRACKED_SCORE)
        return self.engine.submit(frame.picture, floor, frames_ahead)

    async def detect(
        self,
        frame: Frame,
        stream_id: str | None = None,
        operation_id: str | None = None,
        min_score: float | None = None,
        transport: str = "python",
    ) -> Result:
        """One frame. With a `stream_id` it joins that stream's operation; without, it leaves no state."""
        arrived = time.perf_counter()
        try:
            min_score = self.admit(operation_id, min_score)
            timestamp = None if frame.timestamp is None else to_seconds(to_microseconds(frame.timestamp))
            if stream_id is None:
                if operation_id:
                    raise BadInputError("operation_id needs a stream_id. Send both, or neither.")
                result = self._result(await self.observe(frame, min_score), min_score)
                result.timestamp = timestamp
            else:
                with self.streams.use(stream_id) as stream:
                    observation = self.observe(frame, min_score)
                    # Waiting under the lock keeps frames in their order of arrival.
                    async with stream.lock:
                        result = await self.count(stream, await observation, timestamp, operation_id, min_score)
        except TrocarError:
            self.metrics.frames["error"].inc()
            raise
        self.note_answer(transport, arrived)
        return result

    async def add_detections(
        self, stream_id: str, frames: Sequence[DetectedFrame], operation_id: str | None = None
    ) -> BatchResult:
        """Advance a stream by the caller's own detections, all or nothing."""
        threshold = self.admit(operation_id, None)

        def read() -> tuple[Observation, list[tuple[float | None, Evidence]], bytes]:
            observations = read_batch(frames, self.manifest.vocabulary.instruments)
            pairs = zip(frames, observations, strict=True)
            digest = hashlib.blake2b(msgspec.msgpack.encode(frames), digest_size=16).digest()
            return observations[-1], [(frame.timestamp, evidence_of(seen, threshold)) for frame, seen in pairs], digest

        with self.streams.use(stream_id) as stream:
            async with stream.lock:
                try:
                    last, evidence, digest = await asyncio.to_thread(read)
                except TimeError as error:
                    with suppress(TrocarError):
                        error.resume_after = to_seconds((await self.directory.running(stream_id)).pool.closed_us)
                    raise
                counted = await stream.count(evidence, operation_id, digest)
                result = await self._conclude(stream, counted, self._result(last, 0))
        return BatchResult(counted.operation.record.id, result.resume_after, counted.forecasts)

    async def count(
        self,
        stream: Stream,
        observation: Observation,
        timestamp: float | None,
        writer: Holder | str | None,
        min_score: float,
        dropped: int = 0,
    ) -> Result:
        """Add an observed frame to a stream whose lock is held."""
        threshold = self.manifest.threshold
        counted = await stream.count([(timestamp, evidence_of(observation, threshold))], writer)
        operation, size = counted.operation, (observation.width, observation.height)
        operation.tracks = follow(operation.tracks, observation.detections, size, counted.time_us, threshold)
        result = self._result(observation, min_score)
        if dropped:
            result.dropped = dropped
            operation.record = replace(operation.record, dropped=operation.record.dropped + dropped)
        return await self._conclude(stream, counted, result)

    def note_answer(self, transport: str, arrived: float) -> None:
        self.metrics.frames["processed"].inc()
        self.metrics.latency[transport].observe(time.perf_counter() - arrived)

    def _result(self, observation: Observation, min_score: float) -> Result:
        detections = [detection for detection in observation.detections if detection.score >= min_score]
        return Result(width=observation.width, height=observation.height, detections=detections, model=self.model)

    async def _conclude(self, stream: Stream, counted: Counted, result: Result) -> Result:
        operation = counted.operation
        result.stream_id, result.operation_id = stream.id, operation.record.id
        result.timestamp, result.anticipation = to_seconds(counted.time_us), counted.forecasts[-1]
        operation.latest = result
        if counted.must_save:
            result.resume_after = to_seconds(operation.record.pool.closed_us)  # true of the copy that is written
            await stream.save()
        result.resume_after = to_seconds(operation.resume_us)
        self.watchers.publish(result)
        return result


@asynccontextmanager
async def open_pipeline(settings: "Settings") -> AsyncIterator[Pipeline]:
    """Load the bundle, open the journal, and warm and check a backend."""
    bundle, metrics = load_bundle(settings.bundle), Metrics()
    async with AsyncExitStack() as stack:
        ledger = Ledger(open_journal(settings.journal), metrics)
        stack.push_async_callback(ledger.close)
        backend = await asyncio.to_thread(load_backend, settings.backend, bundle, settings.workers)
        pipeline = Pipeline(settings, bundle.manifest, backend, ledger, metrics)
        stack.enter_context(closing(pipeline.engine))
        housekeeping = asyncio.create_task(pipeline.streams.keep_house())
        try:
            yield pipeline
        finally:
            housekeeping.cancel()
            await asyncio.wait([housekeeping])
            pipeline.streams.mark_all()
