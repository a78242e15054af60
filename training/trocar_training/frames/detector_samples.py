"""The detector's endless supply of augmented pictures. Sample i depends on the seed and i alone, so runs resume."""

from collections import Counter
from dataclasses import replace

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.utils.data import Dataset

from trocar_models.patterns import made_up_picture
from trocar_training.frames.augmentation import Scene, join, recolour, tool_free_crop, warp
from trocar_training.frames.examples import Example

MAX_BOXES = 16
_KINDS = {"whole": 0.44, "mosaic": 0.45, "tissue": 0.09, "pattern": 0.02}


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
    def __init__(self, examples: list[Example], size: tuple[int, int], seed: int, augment: bool = True) -> None:
        self.examples, self.size, self.seed, self.augment = examples, size, seed, augment
        self.cumulative = np.cumsum(sampling_weights(examples))

    def __getitem__(self, index: int) -> tuple[Tensor, ...]:
        """The picture, then boxes, instruments (-1 pads) and triplet labels, each with MAX_BOXES rows."""
        rng = np.random.default_rng([self.seed, index])
        scene = self._compose(rng) if self.augment else self._draw(rng)
        pad = (0, max(0, MAX_BOXES - len(scene.boxes)))
        arrays = (
            scene.pixels,
            np.pad(scene.boxes[:MAX_BOXES], (pad, (0, 0))),
            np.pad(scene.instruments[:MAX_BOXES], pad, constant_values=-1),
            np.pad(scene.triplets[:MAX_BOXES], (pad, (0, 0))),
        )
        return tuple(map(torch.from_numpy, arrays))

    def _draw(self, rng: Generator) -> Scene:
        return self.examples[self.cumulative.searchsorted(rng.random() * self.cumulative[-1])].load(self.size)

    def _compose(self, rng: Generator) -> Scene:
        height, width = self.size
        match rng.choice(list(_KINDS), p=list(_KINDS.values())):
            case "pattern":
                return Scene.empty(made_up_picture(self.size, rng), len(self.examples[0].frame_triplets))
            case "mosaic":
                top, *lefts = (int(side * rng.uniform(0.35, 0.65)) for side in (height, width, width))
                rows = [
                    join(self._tile((tall, left), rng), self._tile((tall, width - left), rng), axis=1)
                    for tall, left in zip([top, height - top] if rng.random() < 0.6 else [height], lefts, strict=False)
                ]
                return join(rows[0], rows[1], axis=0) if len(rows) == 2 else rows[0]
            case "tissue":
                scene = self._draw(rng)
                crop = tool_free_crop(scene, rng) or scene
                # With the endoscope's black corners, so that they do not come to mean "an instrument is near".
                crop = replace(crop, pixels=crop.pixels * (scene.pixels.max(2, keepdims=True) > 24))
                return recolour(warp(crop, self.size, rng, zoom=rng.uniform(0.85, 1.15), turn=False), rng)
            case _:
                zoom = float(np.exp(rng.uniform(-0.3, 0.35)))
                return recolour(warp(self._draw(rng), self.size, rng, zoom=zoom, turn=rng.random() < 0.15), rng)

    def _tile(self, size: tuple[int, int], rng: Generator) -> Scene:
        zoom, turn = float(np.exp(rng.uniform(-0.55, 0.2))), rng.random() < 0.25
        return recolour(warp(self._draw(rng), size, rng, zoom=zoom, turn=turn, focus=rng.random() < 0.85), rng)
