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
_CAPTION_STROKE = np.ones((7, 7), np.uint8)  # in the survey; anything thinner is text or noise, not picture
_MIN_CONTRAST = 2.0  # standard deviation, in grey levels
_WHOLE = (0.0, 0.0, 1.0, 1.0)


@dataclass(frozen=True, slots=True)
class Prepared:
    pixels: Pixels
    content: Box  # x1, y1, x2, y2 of `pixels`, in fractions of the original
    blank: bool

    def place(self, x1: float, y1: float, x2: float, y2: float) -> Box:
        """A box in fractions of `pixels`, as fractions of the original picture."""
        left, top, right, bottom = self.content
        width, height = right - left, bottom - top
        return left + x1 * width, top + y1 * height, left + x2 * width, top + y2 * height

    def to_original(self, boxes: Floats) -> Floats:
        return np.array([self.place(*box) for box in boxes.tolist()], np.float32).reshape(-1, 4)

    def from_original(self, boxes: Floats) -> Floats:
        left, top, right, bottom = self.content
        offset, scale = np.array([[left, top] * 2, [right - left, bottom - top] * 2], np.float32)
        return ((boxes - offset) / scale).clip(0, 1)


def reduction(picture_size: tuple[int, int], input_size: tuple[int, int]) -> int:
    """The largest power of two by which a (height, width) can shrink and still cover the network's input."""
    return 1 << max(0, min(picture_size[0] // input_size[0], picture_size[1] // input_size[1]).bit_length() - 1)


def reduced(picture: Pixels, input_size: tuple[int, int]) -> Pixels:
    """The picture, shrunk by its `reduction`."""
    # Halving is OpenCV's fast anti-aliased path, and matches a JPEG that was decoded at reduced size.
    while reduction((picture.shape[0], picture.shape[1]), input_size) > 1:
        even = picture[: picture.shape[0] & ~1, : picture.shape[1] & ~1]
        picture = np.asarray(cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))
    return picture


def prepare(picture: Pixels, input_size: tuple[int, int]) -> Prepared:
    """Cut off black bars and stretch the rest to (height, width)."""
    picture = reduced(picture, input_size)
    survey = np.asarray(cv2.resize(picture, SURVEY_SIZE, interpolation=cv2.INTER_NEAREST), np.uint8)
    window, content, blank = find_content(survey, *picture.shape[:2])
    pixels = cv2.resize(picture[window], input_size[::-1], interpolation=cv2.INTER_LINEAR)
    return Prepared(np.asarray(pixels), content, blank)


def find_content(samples: Pixels, height: int, width: int) -> tuple[tuple[slice, slice], Box, bool]:
    """What is inside the black bars, as rows and columns and in fractions, and whether it is blank.

    `samples` is the picture of `height` x `width`, resized to SURVEY_SIZE by nearest neighbour.
    """
    survey = cv2.cvtColor(samples, cv2.COLOR_RGB2GRAY)
    darkest_corner = min(survey.item(row, column) for row in (0, -1) for column in (0, -1))
    black = max(darkest_corner + 10, _BLACK_LEVELS[0]) if darkest_corner + 10 <= _BLACK_LEVELS[1] else _BLACK_LEVELS[0]
    lit = cv2.threshold(survey, black, 1, cv2.THRESH_BINARY)[1]
    left, top, columns, rows = cv2.boundingRect(cv2.morphologyEx(lit, cv2.MORPH_OPEN, _CAPTION_STROKE))
    if not columns:
        return (slice(height), slice(width)), _WHOLE, True
    right, bottom = left + columns, top + rows
    blank = bool(cv2.meanStdDev(survey[top:bottom, left:right])[1][0, 0] < _MIN_CONTRAST)
    x1, x2 = left * width // SURVEY_SIZE[0], -(-right * width // SURVEY_SIZE[0])
    y1, y2 = top * height // SURVEY_SIZE[1], -(-bottom * height // SURVEY_SIZE[1])
    return (slice(y1, y2), slice(x1, x2)), (x1 / width, y1 / height, x2 / width, y2 / height), blank
