import numpy as np
import pytest

from tests.support import texture
from trocar_models.preprocessing import prepare, reduction

SIZE = (224, 288)


@pytest.mark.parametrize("seed", range(8))
def test_bars_are_cut_off_and_boxes_come_back_in_the_original(seed):
    rng = np.random.default_rng(seed)
    height, width = rng.integers(240, 1100, 2)
    picture = texture(seed, (height, width)).copy()
    picture[height // 4 : height // 2, width // 3 : width // 2] = (0, 255, 0)
    (top, bottom), (left, right) = bars = rng.integers(0, 300, (2, 2))
    framed = np.pad(picture, (*bars, (0, 0)), constant_values=16)
    scale = np.array([width + left + right, height + top + bottom] * 2)

    prepared = prepare(framed, SIZE)
    assert prepared.pixels.shape == (*SIZE, 3) and not prepared.blank
    assert prepared.content == pytest.approx([left, top, left + width, top + height] / scale, abs=0.015)
    rows, columns = np.nonzero((prepared.pixels == (0, 255, 0)).all(2))
    seen = np.array([[columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]]) / (SIZE[::-1] * 2)
    drawn = [left + width // 3, top + height // 4, left + width // 2, top + height // 2] / scale
    assert prepared.to_original(seen)[0] == pytest.approx(drawn, abs=0.008)
    assert prepared.from_original(prepared.to_original(seen)) == pytest.approx(seen, abs=1e-6)


def test_a_caption_in_a_bar_is_cut_off_with_it():
    framed = np.pad(texture(size=(480, 640)), ((0, 0), (107, 107), (0, 0)))
    captioned = framed.copy()
    captioned[10:22, 5:90] = 255
    assert np.array_equal(prepare(captioned, SIZE).pixels, prepare(framed, SIZE).pixels)


@pytest.mark.parametrize("colour", [(0, 0, 0), (16, 16, 16), (0, 0, 255), (255, 255, 255)])
def test_a_plain_picture_is_blank_with_or_without_bars(colour):
    plain = np.full((300, 400, 3), colour, np.uint8)
    assert prepare(plain, SIZE).blank and prepare(np.pad(plain, ((0, 0), (60, 60), (0, 0))), SIZE).blank


@pytest.mark.parametrize("shape", [(1, 1), (1, 900), (2161, 3), (449, 577)])
def test_any_size_gives_the_input_size(shape):
    picture = np.random.default_rng(0).integers(256, size=(*shape, 3), dtype=np.uint8)
    assert prepare(picture, SIZE).pixels.shape == (*SIZE, 3)


def test_fine_detail_is_averaged_rather_than_aliased():
    stripes = np.zeros((1080, 1920, 3), np.uint8)
    stripes[:, ::2], stripes[:, 1::2] = 60, 200
    assert np.abs(prepare(stripes, SIZE).pixels.astype(int) - 130).max() <= 1


def test_reduction_still_covers_the_input():
    assert [reduction(size, SIZE) for size in [(100, 100), (447, 4000), (480, 854), (2160, 3840)]] == [1, 1, 2, 8]
