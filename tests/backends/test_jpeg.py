"""The GPU's way for JPEGs, with torch on the CPU in the place of nvJPEG."""

import asyncio
import logging
import threading

import numpy as np
import pytest
import torch
import torchvision
from PIL import Image

from tests.backends import cuda_stand_in
from tests.support import encode, eventually, texture
from trocar.backends.base import BackendError
from trocar.backends.jpeg import DeviceDecoder, checked_decoder
from trocar.backends.jpeg_vetting import vet
from trocar.batching import BatchingEngine
from trocar.decoding import decode
from trocar.errors import BadInputError, TooLargeError
from trocar.metrics import Metrics
from trocar_models.preprocessing import prepare

pytestmark = pytest.mark.filterwarnings("ignore:.*TorchCodec:DeprecationWarning")

SIZE = (224, 288)
JPEG = encode(texture())


def between_bars(height, width):
    picture = texture(height, (height, width)).copy()
    picture[:, :96] = picture[:32] = 0
    return picture


def exif(orientation):
    tags = Image.Exif()
    tags[0x0112] = orientation
    return tags


def claiming(width, height):
    at = JPEG.index(b"\xff\xc0") + 5
    return JPEG[:at] + height.to_bytes(2) + width.to_bytes(2) + JPEG[at + 4 :]


def without_huffman_tables():
    """As from a webcam."""
    return JPEG[: JPEG.index(b"\xff\xc4")] + JPEG[JPEG.index(b"\xff\xda") :]


FOR_THE_CPU = {
    "turned": encode(texture(), exif=exif(6)),
    "progressive": encode(texture(), progressive=True),
    "grey": encode(texture()[..., 0]),
    "cmyk": encode(Image.fromarray(texture()).convert("CMYK")),
    "png": encode(texture(), "PNG"),
    "array": texture(),
    "no tables": without_huffman_tables(),
    "no end marker": JPEG[:-2],
    "stray bytes": JPEG[:-2] + b"\x01" * 40 + JPEG[-2:],
    "cut off": JPEG[: len(JPEG) // 2],
    "cut off, with an end marker": JPEG[: len(JPEG) // 2] + JPEG[-2:],
    "a hole": JPEG[:2000] + JPEG[4000:],
    "only markers": JPEG[:2] + JPEG[-2:],
    "no height": claiming(320, 0),
    "over the limit": claiming(9000, 9000),
    "empty": b"",
}


@pytest.fixture(scope="module")
def backend(bundle):
    with pytest.MonkeyPatch.context() as patch:
        cuda_stand_in.install(patch)
        yield cuda_stand_in.QuickBackend(bundle)


@pytest.fixture
def start(backend, bundle):
    engines = []

    def start(decoding):
        engines.append(BatchingEngine(backend, bundle.manifest, 1, Metrics(), decoding))
        return engines[-1]

    yield start
    for engine in engines:
        engine.close()


def answers(engine, pictures):
    """For each picture its size, box and score as one array, or its error's type and words."""

    async def send():
        return await asyncio.gather(*(engine.submit(picture, 0) for picture in pictures), return_exceptions=True)

    return [
        (type(each), str(each))
        if isinstance(each, Exception)
        else [each.width, each.height, *(number for one in each.detections for number in (*one.box, 255 * one.score))]
        for each in asyncio.run(send())
    ]


def decoded_on_gpu(engine):
    return engine._metrics.registry.get_sample_value("trocar_stage_seconds_count", {"stage": "gpu_decode"})


def spoil_decoder(monkeypatch, spoil):
    real = torchvision.io.decode_jpeg
    monkeypatch.setattr(torchvision.io, "decode_jpeg", lambda *arguments: spoil(real(*arguments)))


def test_a_batch_of_any_sizes_gets_the_cpus_pixels_and_bars():
    jpegs = [
        encode(between_bars(*size), subsampling=subsampling, restart_marker_rows=subsampling)
        for size, subsampling in [((480, 854), 2), ((1080, 1920), 1), ((575, 721), 0), ((120, 200), 2)]
    ]
    jpegs.append(encode(np.full((240, 320, 3), 90, np.uint8)))
    results = DeviceDecoder("cpu", SIZE).prepare([vet(jpeg) for jpeg in jpegs])
    assert [each.blank for each in results] == [False] * 4 + [True]
    for jpeg, actual in zip(jpegs, results, strict=True):
        expected = prepare(decode(jpeg, SIZE).pixels, SIZE)
        assert actual.content == expected.content
        assert np.abs(actual.pixels.numpy().astype(int) - expected.pixels).mean() < 1


@pytest.mark.parametrize("name", FOR_THE_CPU)
def test_what_is_not_plain_and_sound_never_reaches_the_gpu(name):
    assert vet(FOR_THE_CPU[name]) is None


def test_no_damage_that_the_cpu_refuses_is_let_through():
    rng, refused = np.random.default_rng(0), 0
    for attempt in range(600):
        damaged = bytearray(JPEG)
        damaged[rng.integers(700 if attempt % 2 else len(JPEG))] = rng.integers(256)
        sound = vet(bytes(damaged))
        try:
            assert decode(bytes(damaged), SIZE)[1:] == sound[1:3] if sound else decode(bytes(damaged), SIZE)
        except (BadInputError, TooLargeError):
            refused += 1
            assert sound is None
    assert refused > 50


def test_each_frame_of_a_mixed_lot_gets_the_answer_or_error_that_the_cpu_gives(start):
    plain = [encode(between_bars(480, 854)), JPEG, encode(np.zeros((240, 320, 3), np.uint8))]
    pictures = [picture for index, other in enumerate(FOR_THE_CPU.values()) for picture in (plain[index % 3], other)]
    engine = start("always")
    actual, expected = answers(engine, pictures), answers(start("never"), pictures)
    assert decoded_on_gpu(engine) == len(FOR_THE_CPU)
    assert expected[1][:2] == [240, 320], "it was not turned"
    assert {each[0] for each in expected if isinstance(each, tuple)} == {BadInputError, TooLargeError}
    assert actual == [each if isinstance(each, tuple) else pytest.approx(each, abs=1) for each in expected]


def refuse(pictures):
    raise RuntimeError("Failed to decode batch: 6")


@pytest.mark.parametrize(
    "spoil",
    [
        refuse,
        lambda pictures: [torch.zeros_like(picture) for picture in pictures],
        lambda pictures: [torch.as_tensor(texture(9).copy()).permute(2, 0, 1) for _ in pictures],
    ],
    ids=["an error", "unwritten", "another picture"],
)
def test_when_the_decoder_fails_the_cpu_answers_and_the_log_says_so_once(start, monkeypatch, caplog, spoil):
    engine, pictures = start("always"), [encode(texture(seed)) for seed in range(5)]
    spoil_decoder(monkeypatch, spoil)
    assert answers(engine, pictures) == answers(start("never"), pictures)
    assert decoded_on_gpu(engine) == 0
    assert [record.levelno for record in caplog.records] == [logging.WARNING]


def test_memory_that_a_decode_left_unwritten_never_shows_a_similar_picture_of_another_stream(monkeypatch):
    decoder, memory = DeviceDecoder("cpu", SIZE), {}
    spoil_decoder(monkeypatch, lambda pictures: memory.setdefault("reused", pictures))
    assert decoder.prepare([vet(JPEG)])[0]
    assert decoder.prepare([vet(encode(texture() + 5))]) == [None]


@pytest.mark.parametrize(
    "spoil",
    [
        refuse,
        lambda pictures: [picture.flip(0) for picture in pictures],
        lambda pictures: [picture.roll(4, 2) for picture in pictures],
        lambda pictures: [*pictures[:-1], (pictures[-1] * 0.95).to(torch.uint8)],
    ],
    ids=["an error", "BGR", "shifted", "the last is darker"],
)
def test_a_decoder_that_fails_the_check_is_not_used_or_if_demanded_is_an_error(start, monkeypatch, caplog, spoil):
    spoil_decoder(monkeypatch, spoil)
    assert start("auto")._decoder is None
    assert "Decoding every JPEG on the CPU" in caplog.text
    with pytest.raises(BackendError, match="TROCAR_GPU_DECODING=never"):
        start("always")


@pytest.mark.parametrize("size", [SIZE, (256, 448), (64, 64)])
def test_a_right_decoder_passes_the_check_at_each_input_size(size):
    assert checked_decoder("cpu", size).prepare([vet(JPEG)])[0].pixels.shape == (*size, 3)


def test_by_default_the_gpu_decodes_only_while_frames_queue_for_a_core(start, monkeypatch):
    engine, release = start("auto"), threading.Event()
    answers(engine, [JPEG])
    assert decoded_on_gpu(engine) == 0

    async def pile_up():
        monkeypatch.setattr(engine, "_pass_on", lambda ready, real=engine._pass_on: release.wait(60) and real(ready))
        futures = [engine.submit(texture(), 0)]
        eventually(engine._jobs.empty)
        futures += [engine.submit(JPEG, 0) for _ in range(4)]
        release.set()
        await asyncio.gather(*futures)

    asyncio.run(pile_up())
    assert decoded_on_gpu(engine) == 3  # nothing queued behind the last
