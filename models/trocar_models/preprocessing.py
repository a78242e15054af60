"""From a picture of any size to the frame network's input, for training and serving alike."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from trocar_models.ticks import Floats

Pixels = NDArray[np.uint8]  # [height, width, RGB]
Box = tuple[float, float, float, float]

SURVEY_SIZE = (160, 96)  # width and height of the copy in which black bars are looked for

_BLACK_LEVELS = (20, 40)  # from just above the 16 of limited-range video, to what a noisy capture card gives
_CAPTION_STROKE = np.ones((7, 7), np.uint8)  # in the survey; anything thinner is text, not picture
_MIN_LIT_SHARE = 0.04  # of a row or column; less is noise
_MIN_CONTRAST = 2.0  # standard deviation, in grey levels
_WHOLE = (0.0, 0.0, 1.0, 1.0)


@dataclass(frozen=True, slots=True)
class Prepared:
    pixels: Pixels
    content: Box  # x1, y1, x2, y2 of `pixels`, in fractions of the original
    blank: bool

    def to_original(self, boxes: Floats) -> Floats:
        """Boxes [n, 4] in fractions of `pixels`, as fractions of the original picture."""
        offset, scale = self._placement()
        return boxes * scale + offset

    def from_original(self, boxes: Floats) -> Floats:
        offset, scale = self._placement()
        return ((boxes - offset) / scale).clip(0, 1)

    def _placement(self) -> Floats:
        x1, y1, x2, y2 = self.content
        return np.array([[x1, y1] * 2, [x2 - x1, y2 - y1] * 2], np.float32)


def reduction(picture_size: tuple[int, int], input_size: tuple[int, int]) -> int:
    """The largest power of two by which a (height, width) can shrink and still cover the network's input."""
    return 1 << max(0, min(picture_size[0] // input_size[0], picture_size[1] // input_size[1]).bit_length() - 1)


def prepare(picture: Pixels, input_size: tuple[int, int]) -> Prepared:
    """Cut off black bars and stretch the rest to (height, width)."""
    # Halving is OpenCV's fast anti-aliased path, and matches a JPEG that was decoded at reduced size.
    while reduction((picture.shape[0], picture.shape[1]), input_size) > 1:
        even = picture[: picture.shape[0] & ~1, : picture.shape[1] & ~1]
        picture = np.asarray(cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))
    survey = np.asarray(cv2.resize(picture, SURVEY_SIZE, interpolation=cv2.INTER_NEAREST), np.uint8)
    window, content, blank = find_content(survey, *picture.shape[:2])
    pixels = cv2.resize(picture[window], input_size[::-1], interpolation=cv2.INTER_LINEAR)
    return Prepared(np.asarray(pixels), content, blank)


def find_content(samples: Pixels, height: int, width: int) -> tuple[tuple[slice, slice], Box, bool]:
    """What is inside the black bars, as rows and columns and in fractions, and whether it is blank.

    `samples` is the picture of `height` x `width`, resized to SURVEY_SIZE by nearest neighbour.
    """
    survey = cv2.cvtColor(samples, cv2.COLOR_RGB2GRAY)
    darkest_corner = int(survey[:: SURVEY_SIZE[1] - 1, :: SURVEY_SIZE[0] - 1].min())
    black = max(darkest_corner + 10, _BLACK_LEVELS[0]) if darkest_corner + 10 <= _BLACK_LEVELS[1] else _BLACK_LEVELS[0]
    lit = cv2.morphologyEx(cv2.threshold(survey, black, 1, cv2.THRESH_BINARY)[1], cv2.MORPH_OPEN, _CAPTION_STROKE)
    columns, rows = (
        np.flatnonzero(cv2.reduce(lit, axis, cv2.REDUCE_SUM, dtype=cv2.CV_32S) > _MIN_LIT_SHARE * lit.shape[axis])
        for axis in (0, 1)
    )
    if not len(columns) or not len(rows):
        return (slice(height), slice(width)), _WHOLE, True
    left, right, top, bottom = int(columns[0]), int(columns[-1]) + 1, int(rows[0]), int(rows[-1]) + 1
    blank = bool(cv2.meanStdDev(survey[top:bottom, left:right])[1][0, 0] < _MIN_CONTRAST)
    x1, x2 = left * width // SURVEY_SIZE[0], -(-right * width // SURVEY_SIZE[0])
    y1, y2 = top * height // SURVEY_SIZE[1], -(-bottom * height // SURVEY_SIZE[1])
    return (slice(y1, y2), slice(x1, x2)), (x1 / width, y1 / height, x2 / width, y2 / height), blank
