"""The buffers, padding and locks around CUDA graphs, over a stand-in that records and replays operators on the CPU."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

import numpy as np
import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode

from tests.backends.doubles import tf32_on
from trocar.backends import cuda, gpu
from trocar_models.bundle import TICK_COUNTS


class Graph(TorchDispatchMode):
    """Like a CUDA graph, it reads and writes the memory that it saw when it was recorded."""

    def __init__(self):
        super().__init__()
        self._calls = []

    def __torch_dispatch__(self, operator, types, args=(), kwargs=None):
        output = operator(*args, **(kwargs or {}))
        if not operator.is_view:
            self._calls.append((operator, args, kwargs or {}, output))
        return output

    def replay(self):
        for operator, args, kwargs, output in self._calls:
            output.copy_(operator(*args, **kwargs))


class Stream:
    def __init__(self, priority):
        self.priority = priority

    def synchronize(self):
        pass


def echo(variant):
    """Kernels whose every output is twice a corner of the first input."""
    return lambda first, *_: [first.flatten(1)[:, :4].float() * 2 for _ in variant.network.output_names]


@pytest.fixture(scope="module")
def on_cpu(bundle):
    on_the_cpu = gpu.variants(bundle, "cpu")
    stand_ins = {
        "is_available": lambda: True,
        "synchronize": lambda: None,
        "Stream": Stream,
        "stream": nullcontext,
        "CUDAGraph": Graph,
        "graph": lambda graph, stream, capture_error_mode: graph,
    }
    with pytest.MonkeyPatch.context() as patch:
        for name, stand_in in stand_ins.items():
            patch.setattr(torch.cuda, name, stand_in)
        patch.setattr(gpu, "variants", lambda *_: on_the_cpu)
        patch.setattr(gpu, "_pinned_like", torch.zeros_like)
        patch.setattr(gpu.gc, "collect", lambda: 0)
        yield patch


@pytest.fixture(scope="module")
def backend(on_cpu, bundle):
    return gpu.GraphBackend(bundle, echo)


def test_threads_with_batches_of_every_size_each_keep_their_own_rows(backend, bundle):
    def detect(call):
        pictures = np.empty((1 + call % backend.max_batch, *bundle.manifest.input_size, 3), np.uint8)
        pictures.T[:] = call + np.arange(len(pictures))
        return backend.detect(pictures)["detections"]

    with ThreadPoolExecutor(12) as pool:
        results = list(pool.map(detect, range(200)))
    for call, rows in enumerate(results):
        assert rows[:, 0].tolist() == [2 * (call + row) for row in range(1 + call % backend.max_batch)]


@pytest.mark.parametrize("count", TICK_COUNTS)
def test_the_anticipator_answers_while_frames_are_running(backend, bundle, monkeypatch, count):
    running, release, frames = threading.Event(), threading.Event(), backend._frames[1]
    monkeypatch.setattr(frames._stream, "synchronize", lambda: running.set() or release.wait(60))
    ticks, state = (np.ones(tensor.shape, np.float32) for tensor in backend._anticipators[count]._inputs)
    with ThreadPoolExecutor() as pool:
        detecting = pool.submit(backend.detect, np.zeros((1, *bundle.manifest.input_size, 3), np.uint8))
        assert running.wait(60)
        assert backend.anticipate(ticks, state)["minutes"].tolist() == [[2] * 4]
        assert not detecting.done()
        release.set()
    assert backend._anticipators[count]._stream.priority < frames._stream.priority


def test_tf32_is_off_while_graphs_are_recorded_and_is_then_given_back(on_cpu, bundle, monkeypatch):
    matmul, seen = torch.backends.cuda.matmul, []
    monkeypatch.setattr(cuda, "_torch_kernels", lambda variant: seen.append(matmul.allow_tf32) or echo(variant))
    with tf32_on():
        cuda.CudaBackend(bundle, workers=1)
        assert matmul.allow_tf32
    assert seen == [False] * (len(gpu.BATCH_SIZES) + len(TICK_COUNTS))
