"""Streams that share a step of the anticipator, over the stand-in for CUDA graphs."""

import asyncio
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from tests.backends import cuda_stand_in
from tests.backends.doubles import Recital
from tests.support import detected, detected_frames, eventually, minutes
from trocar import pipeline as pipeline_module
from trocar.backends.base import BackendError
from trocar.backends.check import check_backend
from trocar.backends.stepping import JointSteps
from trocar.settings import Settings

FAILING = 13


def step_piled_up(numbers):
    """Each caller's doubled number or error, and the steps, when the rest ask while the first is on the GPU."""
    steps, release = [], threading.Event()

    def step(ticks, states):
        steps.append([int(state[0]) for state in states])
        assert release.wait(60)
        if FAILING in steps[-1]:
            raise RuntimeError("device-side fault")
        return {"next_state": np.stack(states) + np.concatenate(ticks)}

    joint, futures = JointSteps(step, max_steps=3), []
    with ThreadPoolExecutor(len(numbers)) as pool:
        for number in numbers:
            futures.append(pool.submit(joint, np.full((1, 1, 1), number), np.full((1, 1), number)))
            eventually(lambda: steps and len(joint._waiting) == len(futures) - 1)
        release.set()
    return [
        type(each.exception()) if each.exception() else each.result()["next_state"].item() for each in futures
    ], steps


def test_a_lone_stream_does_not_wait_and_those_behind_it_share_steps():
    assert step_piled_up([1, 2, 3, 4, 5, 6]) == ([2, 4, 6, 8, 10, 12], [[1], [2, 3, 4], [5, 6]])


def test_a_failed_step_answers_each_of_its_streams_and_the_next_one_runs():
    assert step_piled_up([1, 2, FAILING, 4, 5])[0] == [2, *[RuntimeError] * 3, 10]


@pytest.fixture(scope="module")
def backend(bundle):
    with pytest.MonkeyPatch.context() as patch:
        cuda_stand_in.install(patch)
        yield cuda_stand_in.QuickBackend(bundle)


def test_a_pipelines_streams_share_steps_and_get_the_cpus_forecasts(backend, monkeypatch):
    instruments, sizes = ["grasper", "hook", "clipper", "scissors"], []

    def step(ticks, states):
        sizes.append(len(ticks))
        deadline = time.monotonic() + 10
        while len(sizes) == 1 and len(ticks) + len(backend._joint_steps._waiting) < len(instruments):
            assert time.monotonic() < deadline, "the other streams never asked"
            time.sleep(0.01)
        return backend.step(ticks, states)

    async def forecasts():
        async with pipeline_module.open_pipeline(Settings(backend="openvino", journal="none", workers=1)) as pipeline:

            async def feed(name):
                frames = detected_frames([detected(second, name) for second in range(6)])
                return minutes((await pipeline.add_detections(name, frames)).anticipations[-1])

            return np.array(await asyncio.gather(*map(feed, instruments)))

    expected = asyncio.run(forecasts())
    monkeypatch.setattr(backend._joint_steps, "_step", step)
    monkeypatch.setattr(pipeline_module, "load_backend", lambda *_: backend)
    np.testing.assert_allclose(asyncio.run(forecasts()), expected, atol=0.002)
    assert max(sizes) > 1
    assert len(np.unique(expected, axis=0)) == len(instruments)


@pytest.mark.parametrize(("name", "complaint"), [("minutes", "anticipator/minutes"), ("next_state", "depends on")])
def test_the_start_up_check_finds_a_fault_in_a_joint_step(backend, bundle, monkeypatch, name, complaint):
    def step(ticks, states, real=backend.step):
        outputs = real(ticks, states)
        outputs[name][len(ticks) // 2 or 1 :] = 0
        return outputs

    monkeypatch.setattr(backend, "detect", Recital(bundle).detect)
    assert check_backend(backend, bundle)["anticipator/minutes"] < 1e-4
    monkeypatch.setattr(backend, "step", step)
    with pytest.raises(BackendError, match=complaint):
        check_backend(backend, bundle)
