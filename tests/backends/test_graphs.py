"""The buffers, padding and locks around CUDA graphs, over the stand-in."""

import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch

from tests.backends import cuda_stand_in
from tests.backends.doubles import tf32_on
from tests.support import eventually
from trocar.backends import cuda, gpu
from trocar_models.bundle import TICK_COUNTS


def echo(variant):
    """Kernels whose every output is twice a corner of the first input."""
    return lambda first, *_: [first.flatten(1)[:, :4].float() * 2 for _ in variant.network.output_names]


@pytest.fixture(scope="module")
def on_cpu():
    with pytest.MonkeyPatch.context() as patch:
        cuda_stand_in.install(patch)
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


def test_a_batch_may_mix_pictures_on_the_host_and_on_the_device(backend, bundle):
    for kinds in ([np.asarray, torch.tensor, np.asarray], [torch.tensor] * 3, [torch.tensor, np.asarray] * 2):
        numbers = np.random.default_rng(len(kinds)).integers(100, size=len(kinds))
        shape = (*bundle.manifest.input_size, 3)
        pictures = [kind(np.full(shape, number, np.uint8)) for kind, number in zip(kinds, numbers, strict=True)]
        assert backend.detections(pictures)[:, 0].tolist() == (2 * numbers).tolist()


def test_serving_copies_back_only_the_detections_of_its_own_rows(on_cpu, bundle):
    backend = gpu.GraphBackend(bundle, echo)
    lane = backend._free_lanes.get()
    backend.detections(list(np.ones((3, *bundle.manifest.input_size, 3), np.uint8)))
    backend._free_lanes.put(lane)
    copied = {name: int(host.any(1).sum()) for name, host in backend._free_lanes.get()[4]._host_outputs.items()}
    assert copied == {"detections": 3, "cell_logits": 0, "cell_boxes": 0, "probe": 0}


@pytest.mark.parametrize("count", TICK_COUNTS)
def test_the_anticipator_answers_while_a_batch_is_running_on_each_lane(backend, bundle, monkeypatch, count):
    running, release = [], threading.Event()

    def synchronize(stream):
        if stream.priority == 0:  # the anticipator's is more urgent
            running.append(stream)
            assert release.wait(60)

    monkeypatch.setattr(cuda_stand_in.Stream, "synchronize", synchronize)
    ticks, state = (np.ones((1, *tensor.shape[1:]), np.float32) for tensor in backend._anticipators[count]._inputs)
    pictures = [np.full((*bundle.manifest.input_size, 3), number, np.uint8) for number in (3, 4)]
    with ThreadPoolExecutor() as pool:
        detecting = [pool.submit(backend.detections, [picture]) for picture in pictures]
        eventually(lambda: len(set(running)) == 2)
        assert backend.anticipate(ticks, state)["minutes"].tolist() == [[2] * 4]
        assert not any(each.done() for each in detecting)
        release.set()
    assert [each.result()[0, 0] for each in detecting] == [6, 8]


def test_tf32_is_off_while_graphs_are_recorded_and_is_then_given_back(on_cpu, bundle, monkeypatch):
    matmul, seen = torch.backends.cuda.matmul, []
    monkeypatch.setattr(cuda, "_torch_kernels", lambda variant: seen.append(matmul.allow_tf32) or echo(variant))
    with tf32_on():
        cuda.CudaBackend(bundle, workers=1)
        assert matmul.allow_tf32
    assert seen == [False] * (gpu.GraphBackend.lanes * len(gpu.BATCH_SIZES) + len(TICK_COUNTS))
