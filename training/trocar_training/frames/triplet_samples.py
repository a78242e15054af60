"""MCIT-IG's samples: the frozen detector's features and boxes for several views of each picture, with pseudo labels."""

from collections import Counter
from itertools import product
from typing import NamedTuple

import numpy as np
import torch
from rich.progress import track
from torch import Tensor
from torch.utils.data import Dataset

from trocar_models.networks.boxes import pairwise_iou
from trocar_models.networks.frame_network import FrameNetwork
from trocar_models.vocabulary import Vocabulary
from trocar_training.frames.augmentation import Scene, recolour, warp
from trocar_training.frames.examples import Example, triplet_ownership
from trocar_training.frames.fitting import has_fast_bfloat16

_BATCH = 16
_MIN_LABELLED_SCORE = 0.15


class Sample(NamedTuple):
    features: Tensor  # [channels, h, w]
    boxes: Tensor  # [K, 4]
    scores: Tensor  # [K]
    instruments: Tensor  # [K]
    labels: Tensor  # [K, triplets]: each box's candidates, or zeros
    known: Tensor  # whether those come from this frame's labels, or only from what is usual in its phase
    present: Tensor  # [triplets]: the frame's


def pseudo_labels(scene: Scene, example: Example, boxes: Tensor, instruments: Tensor, ownership: Tensor) -> Tensor:
    """A detected box takes the label of the labelled box that it covers, or else its instrument's in the frame."""
    labels = torch.from_numpy(example.frame_triplets) * ownership[instruments]
    if len(scene.boxes):
        same_class = instruments[:, None] == torch.from_numpy(scene.instruments)
        iou, match = (pairwise_iou(boxes[None], torch.from_numpy(scene.boxes)[None])[0] * same_class).max(1)
        labels = torch.where(iou[:, None] > 0.3, torch.from_numpy(scene.triplets)[match], labels * (not example.boxed))
    return labels


class TripletSamples(Dataset[tuple[Tensor, ...]]):
    def __init__(
        self, examples: list[Example], network: FrameNetwork, vocabulary: Vocabulary, views: int, seed: int
    ) -> None:
        self.seed, self.samples = seed, list[Sample]()
        self._ownership = torch.from_numpy(triplet_ownership(vocabulary))
        examples = [example for example in examples if example.frame_triplets.any()]
        if not examples:
            raise ValueError("no picture has triplet labels; give --data a CholecT50 folder, or its parent")
        pending = list(product(range(views), enumerate(examples)))
        network = (
            network.eval().to("cuda" if torch.cuda.is_available() else "cpu").to(memory_format=torch.channels_last)
        )
        for start in track(range(0, len(pending), _BATCH), "Running the detector"):
            self._add(network, pending[start : start + _BATCH])
        network.cpu()
        # Neighbouring frames say much the same, so long operations count for less than their length.
        lengths = Counter(example.operation for example in examples)
        self.cumulative = np.cumsum([lengths[example.operation] ** -0.5 for _, (_, example) in pending])

    @torch.no_grad()
    def _add(self, network: FrameNetwork, batch: list[tuple[int, tuple[int, Example]]]) -> None:
        size, scenes = (network.config.height, network.config.width), []
        for view, (index, example) in batch:
            scene, rng = example.load(size), np.random.default_rng([self.seed, view, index])
            scenes.append(
                recolour(warp(scene, size, rng, zoom=rng.uniform(0.85, 1.2), turn=False), rng) if view else scene
            )
        device = next(network.parameters()).device
        with torch.autocast(device.type, torch.bfloat16, enabled=has_fast_bfloat16()):
            cells = network.detector(torch.from_numpy(np.stack([scene.pixels for scene in scenes])).to(device))
        sightings = zip(*(tensor.cpu() for tensor in network.sight(cells)), strict=True)
        for scene, (_, (_, example)), (features, boxes, scores, instruments) in zip(
            scenes, batch, sightings, strict=True
        ):
            labels = pseudo_labels(scene, example, boxes, instruments, self._ownership)
            labels = labels * (scores > _MIN_LABELLED_SCORE)[:, None]
            known, present = torch.tensor(example.triplets_known), torch.from_numpy(example.frame_triplets)
            present = (present > 0).float() if example.triplets_known else labels.amax(0)
            self.samples.append(
                Sample(features.half().contiguous(), boxes, scores, instruments, labels, known, present)
            )

    def __getitem__(self, index: int) -> tuple[Tensor, ...]:
        position = np.random.default_rng([self.seed, index]).random() * self.cumulative[-1]
        return tuple(self.samples[self.cumulative.searchsorted(position)])

    def triplet_counts(self) -> Tensor:
        return sum((sample.labels.sum(0) for sample in self.samples), torch.zeros(()))
