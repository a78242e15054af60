"""nvJPEG against the CPU. tests/backends/test_jpeg.py tests the code around it."""

import asyncio
from contextlib import closing

import numpy as np
import pytest

from benchmarks.gpu_pipeline import load_jpegs
from tests.support import encode, texture
from trocar.batching import BatchingEngine
from trocar.decoding import decode
from trocar.errors import BadInputError
from trocar.metrics import Metrics
from trocar_models.preprocessing import prepare

pytestmark = pytest.mark.gpu


@pytest.fixture(scope="module")
def cuda(build, bundle):
    return build("cuda", bundle)


@pytest.fixture(scope="module")
def decoder(cuda):
    return cuda.jpeg_decoder()


def differences(decoder, jpegs, size):
    """For each JPEG, the mean difference from the CPU's pixels, in levels."""
    results = decoder.prepare([decoder.vet(jpeg) for jpeg in jpegs])
    assert all(results), "a picture was unlike its thumbnail"
    expected = [prepare(decode(jpeg, size).pixels, size).pixels.astype(int) for jpeg in jpegs]
    return [abs(each.pixels.cpu().numpy() - pixels).mean() for each, pixels in zip(results, expected, strict=True)]


@pytest.mark.parametrize("subsampling", ["4:2:0", "4:2:2", "4:4:4"])
@pytest.mark.parametrize("restarts", [0, 1])
def test_a_batch_of_any_sizes_gets_the_cpus_pixels(decoder, bundle, subsampling, restarts):
    sizes = [(480, 854), (1080, 1920), (2160, 3840), (575, 721), (120, 200)]
    jpegs = [encode(texture(size[0], size), subsampling=subsampling, restart_marker_rows=restarts) for size in sizes]
    assert max(differences(decoder, jpegs, bundle.manifest.input_size)) < 2


def test_the_benchmarks_frames_get_the_cpus_pixels(decoder, bundle):
    # Where a bar fades into the picture, rounding can move the cut of a few frames.
    assert np.percentile(differences(decoder, load_jpegs(60)[1], bundle.manifest.input_size), 80) < 2


def test_a_decode_never_writes_over_earlier_results(decoder):
    jpegs = [decoder.vet(encode(texture(seed, (480, 854)))) for seed in range(16)]
    alone = [decoder.prepare([jpeg])[0].pixels.cpu() for jpeg in jpegs]
    batches = [(start % 9, decoder.prepare(jpegs[start % 9 :][:8])) for start in range(100)]
    for start, batch in batches:
        for actual, expected in zip(batch, alone[start:], strict=False):
            assert (actual.pixels.cpu().int() - expected).abs().max() <= 2


def test_under_load_each_frame_gets_its_own_answer_and_a_damaged_one_its_own_error(cuda, bundle):
    jpegs = [encode(texture(seed, (480, 854))) for seed in range(20)]
    jpegs += [jpegs[0][:9000] + jpegs[0][-2:], encode(texture(), progressive=True)]

    def best_scores(decoding, pictures):
        async def send():
            return await asyncio.gather(*(engine.submit(each, 0) for each in pictures), return_exceptions=True)

        metrics = Metrics()
        with closing(BatchingEngine(cuda, bundle.manifest, 8, metrics, decoding)) as engine:
            answers = asyncio.run(send())
        scores = [
            np.nan if isinstance(each, BadInputError) else max((box.score for box in each.detections), default=0)
            for each in answers
        ]
        return scores, metrics.registry.get_sample_value("trocar_stage_seconds_count", {"stage": "gpu_decode"})

    expected, _ = best_scores("never", jpegs)
    alone = [best_scores("always", [jpeg])[0][0] for jpeg in jpegs]
    together, decoded_on_gpu = best_scores("always", jpegs * 20)
    assert np.isnan(expected).tolist() == [False] * 20 + [True, False]
    np.testing.assert_allclose(alone, expected, rtol=0.2, atol=0.01)
    np.testing.assert_allclose(together, alone * 20, rtol=0.05, atol=3e-4)
    assert decoded_on_gpu == 20 * 20
