"""Runs the frame network for every caller, on worker threads."""

import asyncio
import itertools
import logging
import threading
import time
from dataclasses import dataclass
from queue import PriorityQueue, Queue
from typing import NamedTuple

import cv2
import numpy as np

from trocar.backends.base import Backend
from trocar.decoding import decode
from trocar.errors import TrocarError, UnavailableError
from trocar.frames import Picture
from trocar.metrics import Metrics
from trocar.results import Detection, Triplet
from trocar_models.manifest import Manifest
from trocar_models.preprocessing import Prepared, prepare
from trocar_models.ticks import Floats

log = logging.getLogger(__name__)

# A frame waits this much longer for each of its stream's frames ahead of it, so that a recording sent flat out gives
# way to a live stream without ever starving.
_YIELD_S = 0.05


@dataclass(slots=True)
class Observation:
    width: int
    height: int
    detections: list[Detection]  # best first
    blank: bool = False


class _Job(NamedTuple):
    picture: Picture
    min_score: float
    future: asyncio.Future[Observation]
    submitted: float


class _Ready(NamedTuple):
    job: _Job
    prepared: Prepared
    width: int
    height: int


class FrameEngine:
    """Workers decode. On a CPU each then runs the network itself; for a GPU, one more thread batches their output."""

    def __init__(self, backend: Backend, manifest: Manifest, workers: int, metrics: Metrics) -> None:
        cv2.setNumThreads(1)  # the workers already fill the cores
        self._backend, self._metrics, self._input_size = backend, metrics, manifest.input_size
        self._vocabulary = manifest.vocabulary
        self._order = itertools.count()
        self._jobs: PriorityQueue[tuple[float, int, _Job | None]] = PriorityQueue()
        self._ready: Queue[_Ready | None] = Queue(2 * backend.max_batch)
        self._workers = [threading.Thread(target=self._work, name="frames", daemon=True) for _ in range(workers)]
        self._batcher = threading.Thread(target=self._batch, name="batches", daemon=True)
        self.depth = workers + backend.max_batch  # frames of one stream that keep everything busy
        for thread in (*self._workers, self._batcher):
            thread.start()

    def submit(self, picture: Picture, min_score: float, frames_ahead: int = 0) -> asyncio.Future[Observation]:
        job = _Job(picture, min_score, asyncio.get_running_loop().create_future(), time.perf_counter())
        self._jobs.put((job.submitted + frames_ahead * _YIELD_S, next(self._order), job))
        return job.future

    def close(self) -> None:
        for _ in self._workers:
            self._jobs.put((float("inf"), next(self._order), None))
        for worker in self._workers:
            worker.join()
        self._ready.put(None)
        self._batcher.join()

    def _work(self) -> None:
        while job := self._jobs.get()[2]:
            if not job.future.cancelled():
                self._prepare(job)
            del job  # or an idle worker would keep its last picture

    def _prepare(self, job: _Job) -> None:
        started = time.perf_counter()
        self._metrics.stage["queue"].observe(started - job.submitted)
        try:
            pixels, width, height = decode(job.picture, self._input_size)
            ready = _Ready(job, prepare(pixels, self._input_size), width, height)
        except Exception as error:
            return _settle(job, error)
        self._metrics.stage["decode"].observe(time.perf_counter() - started)
        if ready.prepared.blank:
            _settle(job, Observation(width, height, [], blank=True))
        elif self._backend.max_batch == 1:
            self._detect([ready])
        else:
            self._ready.put(ready)

    def _batch(self) -> None:
        # Takes what is there and never waits for more: frames pile up by themselves while the GPU is busy.
        while first := self._ready.get():
            rest = [self._ready.get() for _ in range(min(self._ready.qsize(), self._backend.max_batch - 1))]
            self._detect([first, *filter(None, rest)])
            if None in rest:
                return

    def _detect(self, batch: list[_Ready]) -> None:
        started = time.perf_counter()
        try:
            detections = self._backend.detect(np.stack([ready.prepared.pixels for ready in batch]))["detections"]
        except Exception as error:
            for ready in batch:
                _settle(ready.job, error)
            return
        self._metrics.stage["frame_network"].observe(time.perf_counter() - started)
        self._metrics.batch_size.observe(len(batch))
        for ready, rows in zip(batch, detections, strict=True):
            if np.isfinite(rows).all():
                _settle(ready.job, Observation(ready.width, ready.height, self._read(rows, ready)))
            else:
                _settle(
                    ready.job, UnavailableError("The frame network overflowed on this picture. Try another backend.")
                )

    def _read(self, rows: Floats, ready: _Ready) -> list[Detection]:
        boxes = (ready.prepared.to_original(rows[:, :4]).astype(float) * ([ready.width, ready.height] * 2)).round(1)
        detections = []
        for box, (score, instrument, triplet, certainty) in zip(boxes.tolist(), rows[:, 4:].tolist(), strict=True):
            score = round(score, 4)
            if score < ready.job.min_score or score == 0:
                break
            name = self._vocabulary.instruments[int(instrument)]
            owner, verb, target = self._vocabulary.triplets[int(triplet)]
            # An instrument with no triplets, such as the specimen bag, is left with another's.
            action = Triplet(int(triplet), verb, target, round(score * certainty, 5)) if owner == name else None
            detections.append(Detection(name, score, tuple(box), None, action))
        return detections


def _settle(job: _Job, outcome: Observation | Exception) -> None:
    if not isinstance(outcome, Observation | TrocarError):
        log.error("A frame failed", exc_info=outcome)
        outcome = UnavailableError("The server failed on this frame. Its log has the cause.")
    job.future.get_loop().call_soon_threadsafe(_resolve, job.future, outcome)


def _resolve(future: asyncio.Future[Observation], outcome: Observation | TrocarError) -> None:
    if future.cancelled():
        return
    if isinstance(outcome, Observation):
        future.set_result(outcome)
    else:
        # A traceback would keep the decoder's buffers alive until the next garbage collection.
        future.set_exception(type(outcome)(str(outcome)))
