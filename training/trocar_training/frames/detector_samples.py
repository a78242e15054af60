"""The detector's endless supply of augmented pictures. Sample i depends on the seed and i alone, so runs resume."""

from collections import Counter
from dataclasses import replace

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.utils.data import Dataset

from trocar_models.patterns import made_up_picture
from trocar_training.frames.augmentation import CELL_PX, Scene, join, paste, recolour, tool_free_crop, warp
from trocar_training.frames.cell_labels import CellLabels
from trocar_training.frames.examples import Example
from trocar_training.frames.schedule import Schedule

MAX_BOXES = 16
_KINDS = {"whole": 0.25, "pasted": 0.25, "mosaic": 0.4, "tissue": 0.08, "pattern": 0.02}
# A run ends on pictures that are more like those it will serve.
_LATE_KINDS, _LATE_FROM = {"whole": 0.6, "pasted": 0.12, "mosaic": 0.15, "tissue": 0.11, "pattern": 0.02}, 0.88


def sampling_weights(examples: list[Example]) -> list[float]:
    """Draws rare instruments and briefly labelled operations more often, but not equally often."""
    per_instrument = Counter(int(instrument) for example in examples for instrument in example.instruments)
    per_operation = Counter(example.operation for example in examples)
    return [
        (min((per_instrument[int(i)] for i in example.instruments), default=len(examples))) ** -0.5
        * per_operation[example.operation] ** -0.4
        for example in examples
    ]


class DetectorSamples(Dataset[tuple[Tensor, ...]]):
    def __init__(
        self, examples: list[Example], size: tuple[int, int], schedule: Schedule, cell_labels: CellLabels
    ) -> None:
        self.examples, self.size, self.schedule, self.cell_labels = examples, size, schedule, cell_labels
        self.cumulative = np.cumsum(sampling_weights(examples))

    def __getitem__(self, index: int) -> tuple[Tensor, ...]:
        """The picture; boxes, instruments (-1 pads) and triplet labels, each with MAX_BOXES rows; the cells' labels."""
        rng = np.random.default_rng([self.schedule.seed, index])
        late = index >= _LATE_FROM * self.schedule.steps * self.schedule.batch_size
        scene = self._compose(rng, _LATE_KINDS if late else _KINDS) if self.schedule.augment else self._draw(rng)
        pad = (0, max(0, MAX_BOXES - len(scene.boxes)))
        arrays = (
            scene.pixels,
            np.pad(scene.boxes[:MAX_BOXES], (pad, (0, 0))),
            np.pad(scene.instruments[:MAX_BOXES], pad, constant_values=-1),
            np.pad(scene.triplets[:MAX_BOXES], (pad, (0, 0))),
            self.cell_labels.blank(self.size) if scene.cells is None else scene.cells,
        )
        return tuple(map(torch.from_numpy, arrays))

    def _draw(self, rng: Generator, boxed: bool = False) -> Scene:
        index = int(self.cumulative.searchsorted(rng.random() * self.cumulative[-1]))
        example = self.examples[index]
        if boxed and not example.boxed:
            return self._draw(rng, boxed)
        scene = example.load(self.size)
        if not example.boxed:  # its boxes, if it has any, contradict the presence labels
            scene = Scene.empty(scene.pixels, scene.triplets.shape[1])
        return replace(scene, cells=self.cell_labels.of(index, example, self.size, rng))

    def _compose(self, rng: Generator, kinds: dict[str, float]) -> Scene:
        height, width = self.size
        match rng.choice(list(kinds), p=list(kinds.values())):
            case "pattern":
                return Scene.empty(made_up_picture(self.size, rng), len(self.examples[0].frame_triplets))
            case "mosaic":
                top, *lefts = (
                    round(side * rng.uniform(0.35, 0.65) / CELL_PX) * CELL_PX for side in (height, width, width)
                )
                rows = [
                    join(self._tile((tall, left), rng), self._tile((tall, width - left), rng), axis=1)
                    for tall, left in zip([top, height - top] if rng.random() < 0.6 else [height], lefts, strict=False)
                ]
                return join(rows[0], rows[1], axis=0) if len(rows) == 2 else rows[0]
            case "tissue":
                scene = self._draw(rng, boxed=True)
                crop = tool_free_crop(scene, rng) or scene
                # With the endoscope's black corners, so that they do not come to mean "an instrument is near".
                crop = replace(crop, pixels=crop.pixels * (scene.pixels.max(2, keepdims=True) > 24))
                return recolour(warp(crop, self.size, rng, zoom=rng.uniform(0.85, 1.15), turn=False), rng)
            case "pasted":
                return recolour(paste(self._whole(rng), self._whole(rng), rng), rng)
            case _:
                return recolour(self._whole(rng), rng)

    def _whole(self, rng: Generator) -> Scene:
        zoom = float(np.exp(rng.uniform(-0.3, 0.4)))
        return warp(self._draw(rng), self.size, rng, zoom=zoom, turn=rng.random() < 0.15)

    def _tile(self, size: tuple[int, int], rng: Generator) -> Scene:
        zoom, turn = float(np.exp(rng.uniform(-0.55, 0.25))), rng.random() < 0.25
        return recolour(warp(self._draw(rng), size, rng, zoom=zoom, turn=turn, focus=rng.random() < 0.85), rng)
