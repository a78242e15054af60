"""Runs the frame network for every caller, on worker threads."""

import asyncio
import itertools
import logging
import threading
import time
from dataclasses import dataclass
from queue import PriorityQueue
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


class Job(NamedTuple):
    picture: Picture
    min_score: float
    future: asyncio.Future[Observation]
    submitted: float


class Ready(NamedTuple):
    job: Job
    prepared: Prepared
    width: int
    height: int


class FrameEngine:
    """Each worker decodes a frame and runs the network on it. `trocar.batching` extends this for a GPU."""

    def __init__(self, backend: Backend, manifest: Manifest, workers: int, metrics: Metrics) -> None:
        cv2.setNumThreads(1)  # the workers already fill the cores
        self._backend, self._metrics, self._input_size = backend, metrics, manifest.input_size
        self._vocabulary = manifest.vocabulary
        self._order = itertools.count()
        self._jobs: PriorityQueue[tuple[float, int, Job | None]] = PriorityQueue()
        self._workers = [threading.Thread(target=self._work, name="frames", daemon=True) for _ in range(workers)]
        self.depth = workers + 1  # frames of one stream that keep everything busy
        for worker in self._workers:
            worker.start()

    def submit(self, picture: Picture, min_score: float, frames_ahead: int = 0) -> asyncio.Future[Observation]:
        job = Job(picture, min_score, asyncio.get_running_loop().create_future(), time.perf_counter())
        self._jobs.put((job.submitted + frames_ahead * _YIELD_S, next(self._order), job))
        return job.future

    def close(self) -> None:
        for _ in self._workers:
            self._jobs.put((float("inf"), next(self._order), None))
        for worker in self._workers:
            worker.join()

    def _work(self) -> None:
        while job := self._jobs.get()[2]:
            if not job.future.cancelled():
                self._metrics.stage["queue"].observe(time.perf_counter() - job.submitted)
                self._decode(job)
            del job  # or an idle worker would keep its last picture

    def _decode(self, job: Job) -> None:
        started = time.perf_counter()
        try:
            pixels, width, height = decode(job.picture, self._input_size)
            ready = Ready(job, prepare(pixels, self._input_size), width, height)
        except Exception as error:
            return settle(job, error)
        self._metrics.stage["decode"].observe(time.perf_counter() - started)
        self._pass_on(ready)

    def _pass_on(self, ready: Ready) -> None:
        if ready.prepared.blank:
            settle(ready.job, Observation(ready.width, ready.height, [], blank=True))
        else:
            self._detect(ready)

    def _detect(self, ready: Ready) -> None:
        started = time.perf_counter()
        try:
            rows = self._backend.detect(ready.prepared.pixels[None])["detections"][0]
        except Exception as error:
            return settle(ready.job, error)
        self._metrics.stage["frame_network"].observe(time.perf_counter() - started)
        self._metrics.batch_size.observe(1)
        self._answer(ready, rows)

    def _answer(self, ready: Ready, rows: Floats) -> None:
        if np.isfinite(rows).all():
            settle(ready.job, Observation(ready.width, ready.height, self._read(rows, ready)))
        else:
            settle(ready.job, UnavailableError("The frame network overflowed on this picture. Try another backend."))

    def _read(self, rows: Floats, ready: Ready) -> list[Detection]:
        # In plain Python: for a few boxes, on caches that the network has just emptied, NumPy takes twice as long.
        detections, width, height = [], ready.width, ready.height
        for *edges, score, instrument, triplet, certainty in rows.tolist():
            score = round(score, 4)
            if score < ready.job.min_score or score == 0:
                break
            name = self._vocabulary.instruments[int(instrument)]
            owner, verb, target = self._vocabulary.triplets[int(triplet)]
            # An instrument with no triplets, such as the specimen bag, is left with another's.
            action = Triplet(int(triplet), verb, target, round(score * certainty, 5)) if owner == name else None
            x1, y1, x2, y2 = ready.prepared.place(*edges)
            box = round(x1 * width, 1), round(y1 * height, 1), round(x2 * width, 1), round(y2 * height, 1)
            detections.append(Detection(name, score, box, None, action))
        return detections


def settle(job: Job, outcome: Observation | Exception) -> None:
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
