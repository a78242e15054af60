"""What is known of each of a picture's cells besides its boxes. A mosaic's parts each keep their own."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from torch import Tensor

from trocar_models.ticks import Floats
from trocar_training.frames.augmentation import CELL_PX
from trocar_training.frames.examples import Example
from trocar_training.frames.teacher import CHANNELS

_OTHER_STYLE, _UNBOXED, _FIRST_PHASE = 0, 1, 2  # channels; the teacher's follow the phases
# Some pictures of other data sets pass as the served one's, so that it is not tied to its own operations' looks.
_TOLD_SHARE = 0.9


def split_channels(cells: Tensor, phase_count: int) -> tuple[Tensor, ...]:
    """Whether the boxes are in another style; whether there are none to go by; the phase; the teacher's features."""
    return cells.tensor_split([_UNBOXED, _FIRST_PHASE, _FIRST_PHASE + phase_count], -1)


@dataclass(frozen=True)
class CellLabels:
    phase_count: int
    box_style: str | None = None
    teacher_maps: NDArray[np.float16] | None = None  # one for each example

    def blank(self, size: tuple[int, int]) -> Floats:
        channels = _FIRST_PHASE + self.phase_count + CHANNELS
        return np.zeros((size[0] // CELL_PX, size[1] // CELL_PX, channels), np.float32)

    def of(self, index: int, example: Example, size: tuple[int, int], rng: Generator) -> Floats:
        cells = self.blank(size)
        if self.box_style and example.data_set and example.data_set.name != self.box_style:
            cells[..., _OTHER_STYLE] = rng.random() < _TOLD_SHARE
        cells[..., _UNBOXED] = not example.boxed
        if example.phase is not None:
            cells[..., _FIRST_PHASE + example.phase] = 1
        if self.teacher_maps is not None:
            cells[..., -CHANNELS:] = self.teacher_maps[index]
        return cells
