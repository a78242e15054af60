"""The frame engine for a GPU: frames of all streams are batched, and JPEGs may be decoded there too."""

import logging
import threading
import time
from collections.abc import Callable
from queue import Queue
from typing import Generic, TypeVar

from trocar.backends.base import Backend, BackendError, GpuBackend, GpuDecoding, JpegDecoder, SoundJpeg
from trocar.engine import FrameEngine, Job, Ready, settle
from trocar.metrics import Metrics
from trocar_models.manifest import Manifest
from trocar_models.preprocessing import Prepared

log = logging.getLogger(__name__)

Item = TypeVar("Item")


class _Batcher(Generic[Item]):
    """Threads that take what is there and never wait for more: items pile up by themselves while the GPU is busy."""

    def __init__(self, name: str, run: Callable[[list[Item]], None], max_batch: int, threads: int) -> None:
        self._run, self._max_batch = run, max_batch
        self._queue: Queue[Item | None] = Queue(2 * max_batch * threads)
        self._taking = threading.Lock()  # or two idle threads would take half a batch each
        self._threads = [threading.Thread(target=self._work, name=name, daemon=True) for _ in range(threads)]
        for thread in self._threads:
            thread.start()

    def put(self, item: Item) -> None:
        self._queue.put(item)

    def is_behind(self) -> bool:
        return self._queue.qsize() >= self._max_batch

    def close(self) -> None:
        self._queue.put(None)
        for thread in self._threads:
            thread.join()

    def _work(self) -> None:
        while batch := self._take():
            self._run(batch)
            del batch  # or an idle thread would keep its last pictures

    def _take(self) -> list[Item]:
        with self._taking:
            items = [self._queue.get()]
            items += [self._queue.get() for _ in range(min(self._queue.qsize(), self._max_batch - 1))]
            if items[-1] is None:
                self._queue.put(None)  # for the next to look
        return [item for item in items if item is not None]


class BatchingEngine(FrameEngine):
    """Workers decode, or only vet a JPEG for the decoder's thread. A thread for each lane then runs the network."""

    def __init__(
        self, backend: GpuBackend, manifest: Manifest, workers: int, metrics: Metrics, decoding: GpuDecoding
    ) -> None:
        self._gpu, self._decoding, self._decoder = backend, decoding, _checked_decoder(backend, decoding)
        self._has_warned = False
        self._jpegs = _Batcher("jpegs", self._decode_batch, backend.max_batch, threads=1)
        self._ready = _Batcher("batches", self._detect_batch, backend.max_batch, backend.lanes)
        super().__init__(backend, manifest, workers, metrics)
        self.depth = workers + (1 + backend.lanes) * backend.max_batch

    def close(self) -> None:
        super().close()
        self._jpegs.close()
        self._ready.close()

    def _decode(self, job: Job) -> None:
        if self._decoder and self._wants_gpu() and (jpeg := self._decoder.vet(job.picture)):
            self._jpegs.put((job, jpeg))
        else:
            super()._decode(job)

    def _wants_gpu(self) -> bool:
        """A free core is the shortest way for a frame. The GPU helps when frames queue for one while it has room."""
        if self._decoding == "always":
            return True
        return not (self._jobs.empty() or self._jpegs.is_behind() or self._ready.is_behind())

    def _decode_batch(self, batch: list[tuple[Job, SoundJpeg]]) -> None:
        assert self._decoder
        started, cause = time.perf_counter(), "it differed from the CPU's thumbnail"
        results: list[Prepared | None] = [None] * len(batch)
        try:
            results = self._decoder.prepare([jpeg for _, jpeg in batch])
        except Exception as error:  # nvJPEG fails a whole batch for one picture
            cause = str(error)
        elapsed_s = time.perf_counter() - started
        for (job, jpeg), prepared in zip(batch, results, strict=True):
            if prepared:
                self._metrics.stage["gpu_decode"].observe(elapsed_s)
                self._pass_on(Ready(job, prepared, jpeg.width, jpeg.height))
                continue
            if not self._has_warned:
                self._has_warned = True
                log.warning("The GPU failed on a JPEG (%s). The CPU decodes such frames; this is said once.", cause)
            super()._decode(job)

    def _detect(self, ready: Ready) -> None:
        self._ready.put(ready)

    def _detect_batch(self, batch: list[Ready]) -> None:
        started = time.perf_counter()
        try:
            detections = self._gpu.detections([ready.prepared.pixels for ready in batch])
        except Exception as error:
            for ready in batch:
                settle(ready.job, error)
            return
        self._metrics.stage["frame_network"].observe(time.perf_counter() - started)
        self._metrics.batch_size.observe(len(batch))
        for ready, rows in zip(batch, detections, strict=True):
            self._answer(ready, rows)


def _checked_decoder(backend: GpuBackend, decoding: GpuDecoding) -> JpegDecoder | None:
    try:
        return None if decoding == "never" else backend.jpeg_decoder()
    except BackendError as error:
        if decoding == "always":
            raise
        log.warning("Decoding every JPEG on the CPU. %s", error)
        return None


def start_engine(
    backend: Backend, manifest: Manifest, workers: int, metrics: Metrics, decoding: GpuDecoding
) -> FrameEngine:
    if isinstance(backend, GpuBackend):
        return BatchingEngine(backend, manifest, workers, metrics, decoding)
    return FrameEngine(backend, manifest, workers, metrics)
