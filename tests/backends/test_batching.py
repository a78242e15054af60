"""The frame engine and the pipeline over a backend that batches, and that sometimes overflows."""

import asyncio
import threading

import numpy as np
import pytest

from tests.support import eventually, texture
from trocar import pipeline as pipeline_module
from trocar.backends.openvino import OpenVinoBackend
from trocar.batching import BatchingEngine
from trocar.errors import UnavailableError
from trocar.frames import Frame
from trocar.metrics import Metrics
from trocar.settings import Settings

OVERFLOWING, CRASHING = 201, 202


def numbered(number):
    picture = texture().copy()
    picture[:40, :40] = number
    return picture


class Reader:
    """Scores each picture's one box with the number in its corner."""

    name, precision, max_batch = "reader", "fp16", 4

    def __init__(self, lanes=1):
        self.lanes, self.batches, self.release = lanes, [], threading.Event()

    def detections(self, pictures):
        numbers = np.array([picture[0, 0, 0] for picture in pictures])
        self.batches.append(numbers.tolist())
        assert self.release.wait(60)
        if CRASHING in numbers:
            raise RuntimeError("device-side fault")
        detections = np.zeros((len(pictures), 1, 8), np.float32)
        detections[:, 0, 4] = np.where(numbers == OVERFLOWING, np.nan, numbers / 1000)
        return detections


def run_piled_up(bundle, numbers, lanes=1):
    """Each frame's number or error, and the batches, when the rest arrive while one is on each lane of the GPU."""
    backend = Reader(lanes)
    engine = BatchingEngine(backend, bundle.manifest, workers=1, metrics=Metrics(), decoding="never")

    async def send():
        futures = []
        for number in numbers[:lanes]:
            futures.append(engine.submit(numbered(number), 0))
            eventually(lambda: len(backend.batches) == len(futures))
        futures += [engine.submit(numbered(number), 0) for number in numbers[lanes:]]
        eventually(lambda: engine._ready._queue.qsize() == len(numbers) - lanes)
        backend.release.set()
        return await asyncio.gather(*futures, return_exceptions=True)

    try:
        outcomes = asyncio.run(send())
    finally:
        engine.close()
    read = [type(each) if isinstance(each, Exception) else round(each.detections[0].score * 1000) for each in outcomes]
    return read, backend.batches


def test_a_lone_frame_does_not_wait_and_each_frame_of_a_batch_gets_its_own_result(bundle):
    numbers = [57, 91, 33, 140, 78, 120, 64]
    assert run_piled_up(bundle, numbers) == (numbers, [[57], [91, 33, 140, 78], [120, 64]])


def test_a_second_batch_starts_while_the_first_is_on_the_gpu(bundle):
    numbers = [57, 91, 33, 140, 78, 120, 64]
    answers, batches = run_piled_up(bundle, numbers, lanes=2)
    assert (answers, sorted(batches)) == (numbers, [[33, 140, 78, 120], [57], [64], [91]])


def test_an_overflow_fails_its_own_frame_and_not_the_batch(bundle):
    assert run_piled_up(bundle, [57, 91, OVERFLOWING, 33])[0] == [57, 91, UnavailableError, 33]


def test_a_failed_batch_answers_each_of_its_frames_and_the_next_one_runs(bundle):
    assert run_piled_up(bundle, [57, 91, CRASHING, 33, 140, 78])[0] == [57, *[UnavailableError] * 4, 78]


class Overflowing(OpenVinoBackend):
    spoilt = None

    def _spoil(self, outputs):
        if self.spoilt in outputs:
            outputs[self.spoilt][..., -1] = np.nan
        return outputs

    def detect(self, pictures):
        return self._spoil(super().detect(pictures))

    def anticipate(self, ticks, state):
        return self._spoil(super().anticipate(ticks, state))


def test_nan_reaches_neither_a_reply_nor_a_streams_state(bundle, monkeypatch):
    backend = Overflowing(bundle, workers=1)
    monkeypatch.setattr(pipeline_module, "load_backend", lambda *_: backend)

    async def compare():
        async with pipeline_module.open_pipeline(Settings(journal="none", workers=1)) as pipeline:
            for second, spoilt in enumerate([None, "detections", "minutes", "next_state", None]):
                frame = Frame(texture(second), second)
                if spoilt:
                    backend.spoilt = spoilt
                    with pytest.raises(UnavailableError, match="overflowed"):
                        await pipeline.detect(frame, "spoilt")
                backend.spoilt = None
                after, untouched = [await pipeline.detect(frame, stream) for stream in ("spoilt", "untouched")]
                assert after.anticipation == untouched.anticipation
                assert after.anticipation.history_s == second

    asyncio.run(compare())
