import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest
import torch

from benchmarks.records import DATA
from tests.backends.doubles import noise_on, tf32_on
from trocar.backends.base import BackendError
from trocar.backends.check import check_backend
from trocar_models.bundle import FRAME_WEIGHTS, TICK_COUNTS
from trocar_models.networks.boxes import pairwise_iou
from trocar_models.patterns import made_up_picture
from trocar_models.preprocessing import prepare
from trocar_models.ticks import instrument_fields, tick_size

pytestmark = pytest.mark.gpu

CHUNK = max(TICK_COUNTS)


def pictures_of(bundle, count, seed=0):
    rng = np.random.default_rng(seed)
    return np.stack([made_up_picture(bundle.manifest.input_size, rng) for _ in range(count)])


def ticks_of(bundle, count, seed=0):
    rng, instruments = np.random.default_rng(seed), len(bundle.manifest.vocabulary.instruments)
    ticks = rng.uniform(0.1, 0.9, (1, count, tick_size(instruments))).astype(np.float32)
    instrument_fields(ticks)[rng.random((1, count, instruments)) < 0.7] = 0
    ticks[..., 0] = 1
    return ticks


def forecast(backend, bundle, ticks, count):
    """Minutes [T, ...] and the last state, running `count` ticks at a time."""
    state, minutes = np.zeros((1, bundle.manifest.anticipator_state_size), np.float32), []
    for start in range(0, ticks.shape[1], count):
        outputs = backend.anticipate(ticks[:, start : start + count], state)
        state = outputs["next_state"]
        minutes.append(outputs["minutes"][0])
    return np.concatenate(minutes), state


def relative_error(actual, expected):
    return np.linalg.norm(actual - expected) / np.linalg.norm(expected)


def test_it_passes_the_start_up_check_in_half_precision(backend, bundle):
    assert check_backend(backend, bundle)["frame/cell_logits"] > 1e-4, "it ran in FP32"


def test_each_frame_of_each_batch_size_gets_its_own_result(backend, eager, bundle):
    for size in range(backend.max_batch, 0, -1):
        pictures = pictures_of(bundle, size, seed=size)
        actual, expected = backend.detect(pictures), eager.detect(pictures)
        assert {name: (out.shape, out.dtype) for name, out in actual.items()} == {
            name: (out.shape, out.dtype) for name, out in expected.items()
        }
        for name in ("cell_logits", "cell_boxes", "probe"):
            assert max(map(relative_error, actual[name], expected[name])) < 0.03
        best_logits = actual["cell_logits"].max((1, 2))
        np.testing.assert_allclose(actual["detections"][:, 0, 4], 1 / (1 + np.exp(-best_logits)), rtol=0.01, atol=1e-4)


def test_extreme_pictures_do_not_overflow(backend, bundle):
    squares = (np.indices(bundle.manifest.input_size).sum(0) % 2)[..., None]
    for colour in np.ndindex(2, 2, 2):
        pictures = np.stack([np.ones_like(squares), squares]) * colour * 255
        assert all(np.isfinite(output).all() for output in backend.detect(pictures.astype(np.uint8)).values())


def test_a_real_clip_gets_the_references_boxes_and_triplets(backend, eager, bundle):
    clip = DATA / "clips" / "video26_0660s.mp4"
    if not clip.exists():
        pytest.skip("needs the surgical data; set TROCAR_DATA")
    video, same_box, same_triplet = cv2.VideoCapture(str(clip)), [], []
    for _ in range(100):
        picture = prepare(cv2.cvtColor(video.read()[1], cv2.COLOR_BGR2RGB), bundle.manifest.input_size).pixels[None]
        actual, expected = (torch.tensor(each.detect(picture)["detections"]) for each in (backend, eager))
        overlaps = pairwise_iou(expected[..., :4], actual[..., :4])[0] * (expected[0, :, None, 5] == actual[0, :, 5])
        for row, overlap in zip(expected[0], overlaps, strict=True):
            if row[4] >= bundle.manifest.threshold:
                same_box.append(overlap.max() > 0.9)
                same_triplet.append(actual[0, overlap.argmax(), 6] == row[6])
    assert len(same_box) > 50
    assert np.mean(same_box) > 0.95 and np.mean(same_triplet) > 0.9


@pytest.mark.parametrize("count", TICK_COUNTS)
def test_the_anticipator_stays_with_the_reference_for_two_hours(backend, eager, bundle, count):
    ticks = ticks_of(bundle, 57 * CHUNK)
    minutes, state = forecast(backend, bundle, ticks, count)
    expected_minutes, expected_state = forecast(eager, bundle, ticks, CHUNK)
    np.testing.assert_allclose(minutes, expected_minutes, atol=0.01)
    assert relative_error(state, expected_state) < 1e-4


@pytest.mark.parametrize("name", ["cuda", "tensorrt"])
def test_the_anticipator_is_true_fp32_even_where_tf32_is_on(build, eager, bundle, name):
    ticks = ticks_of(bundle, CHUNK)
    _, expected = forecast(eager, bundle, ticks, CHUNK)
    with tf32_on():
        _, actual = forecast(build(name, bundle), bundle, ticks, CHUNK)
    assert np.median(abs(actual - expected)) < 2e-5 * np.median(abs(expected))  # TF32 rounds at 5e-4


def test_threads_get_what_they_would_get_alone(backend, bundle):
    pictures, ticks = pictures_of(bundle, 64), ticks_of(bundle, 3 * CHUNK)

    def work(number):
        if number % 2:
            return backend.detect(pictures[number % 50 :][: 1 + number // 2 % backend.max_batch])["cell_logits"]
        count = TICK_COUNTS[number // 2 % len(TICK_COUNTS)]
        return forecast(backend, bundle, ticks[:, number % CHUNK :][:, : 2 * count], count)[1]

    alone = [work(number) for number in range(400)]
    with ThreadPoolExecutor(16) as pool:
        for together, expected in zip(pool.map(work, range(400)), alone, strict=True):
            np.testing.assert_allclose(together, expected, rtol=1e-5, atol=1e-5)


def test_serving_gets_the_same_detections_from_pictures_on_the_host_or_the_device(backend, bundle):
    pictures = pictures_of(bundle, backend.max_batch)
    mixed = [torch.tensor(each, device="cuda") if index % 3 else each for index, each in enumerate(pictures)]
    torch.cuda.synchronize()
    expected = backend.detect(pictures)["detections"]
    for _ in range(backend.lanes):
        backend.detect(255 - pictures)  # so that no lane still holds the pictures
    for _ in range(backend.lanes):
        np.testing.assert_allclose(backend.detections(mixed), expected, atol=1e-5)


def test_a_streams_step_is_the_same_alone_and_in_company(backend, bundle):
    ticks = ticks_of(bundle, backend.max_steps)[0, :, None]
    states = [forecast(backend, bundle, ticks_of(bundle, 5, seed), 1)[1][0] for seed in range(backend.max_steps)]
    together = backend.step(ticks, states)
    for row, (tick, state) in enumerate(zip(ticks, states, strict=True)):
        for name, alone in backend.anticipate(tick[None], state[None]).items():
            np.testing.assert_allclose(together[name][row], alone[0], rtol=1e-5, atol=1e-5)


def test_the_anticipator_does_not_wait_for_frames(backend, bundle):
    lanes = [backend._free_lanes.get() for _ in range(backend.lanes)]
    for lane in lanes:
        backend._free_lanes.put(lane)
    streams = [lane[backend.max_batch]._stream for lane in lanes]
    ticks = ticks_of(bundle, 1)
    for stream in streams:
        with torch.cuda.stream(stream):
            torch.cuda._sleep(4_000_000_000)  # cycles: about two seconds
    forecast(backend, bundle, ticks, 1)
    assert not any(stream.query() for stream in streams)
    torch.cuda.synchronize()


def test_running_takes_no_more_gpu_memory(backend, bundle):
    before = torch.cuda.memory_allocated()
    check_backend(backend, bundle)
    assert torch.cuda.memory_allocated() <= before


def test_perturbed_weights_fail_the_check(build, bundle, tmp_path):
    folder = shutil.copytree(bundle.folder, tmp_path / "bundle")
    noise_on("detector.backbone.stages.", 0.2)(folder / FRAME_WEIGHTS)
    perturbed = replace(bundle, folder=folder)
    with pytest.raises(BackendError, match="frame/"):
        check_backend(build("cuda", perturbed), perturbed)


def test_cached_engines_are_reused_and_a_damaged_one_is_rebuilt(build, bundle):
    build("tensorrt", bundle)
    folder = Path(os.environ["TROCAR_ENGINE_CACHE"])
    (damaged,) = folder.glob("anticipator_1-*.engine")
    damaged.write_bytes(damaged.read_bytes()[:-100])
    before = {path: path.stat().st_mtime_ns for path in folder.iterdir()}
    check_backend(build("tensorrt", bundle), bundle)
    assert {path for path in folder.iterdir() if path.stat().st_mtime_ns != before[path]} == {damaged}
