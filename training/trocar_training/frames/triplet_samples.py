"""MCIT-IG's samples: the frozen detector's boxes in each picture, with pseudo labels.

Where MCIT-IG reads the detector's backbone, a sample holds its features for one of several views. Where it has a
backbone of its own, a sample holds the picture, which is read when it is drawn.
"""

import copy
import tempfile
from collections import Counter
from itertools import product
from typing import NamedTuple, Self

import numpy as np
import torch
from torch import Tensor
from torch.utils.data import Dataset

from trocar_models.networks.boxes import pairwise_iou
from trocar_models.networks.frame_network import FrameNetwork
from trocar_models.vocabulary import Vocabulary
from trocar_training.frames.augmentation import Scene, recolour, warp
from trocar_training.frames.examples import Example, triplet_ownership
from trocar_training.frames.fitting import has_fast_bfloat16
from trocar_training.frames.habits import habit_offsets
from trocar_training.frames.processes import own_device
from trocar_training.progress_bar import progress_bar

_BATCH = 16
_MIN_LABELLED_SCORE = 0.15


class Sample(NamedTuple):
    features: Tensor  # [channels, h, w], or the picture [H, W, RGB]
    boxes: Tensor  # [K, 4]
    scores: Tensor  # [K]
    instruments: Tensor  # [K]
    labels: Tensor  # [K, triplets]: each box's candidates, or zeros
    known: Tensor  # whether those come from this frame's labels, or only from what is usual in its phase
    present: Tensor  # [triplets]: the frame's
    habits: Tensor  # [triplets]: the operation's offsets to the logits, or zeros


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
        self.seed, self._size = seed, (network.config.height, network.config.width)
        self._on_pictures, self._flips = network.config.separate_detector is not None, views > 1
        self._ownership = torch.from_numpy(triplet_ownership(vocabulary))
        self.examples = [e for e in examples if (e.triplets_known if self._on_pictures else e.frame_triplets.any())]
        if not any(example.frame_triplets.any() for example in self.examples):
            raise ValueError("no training picture has triplet labels; give --data a CholecT50 folder, or its parent")
        self._habits = {} if self._on_pictures else habit_offsets(self.examples, self._ownership.numpy())
        pending = list(product(range(1 if self._on_pictures else views), enumerate(self.examples)))
        network.eval().to(own_device()).to(memory_format=torch.channels_last)
        with progress_bar() as progress, tempfile.TemporaryFile() as file:
            for start in progress.track(range(0, len(pending), _BATCH), description="Running the detector"):
                for index, sample in enumerate(self._detect(network, pending[start : start + _BATCH]), start):
                    arrays = tuple(tensor.numpy() for tensor in sample)
                    if index == 0:  # on disk, because the features of all of CholecT50 come to 11 GB
                        fields = [(name, a.dtype, a.shape) for name, a in zip(Sample._fields, arrays, strict=True)]
                        self._rows = np.memmap(file, np.dtype(fields), "w+", shape=len(pending))
                    self._rows[index] = arrays
        network.cpu()
        # Neighbouring frames say much the same, so long operations count for less; in the paper all frames are equal.
        lengths, power = Counter(example.operation for example in self.examples), 0 if self._on_pictures else -0.5
        self._cumulative = np.cumsum([lengths[example.operation] ** power for _, (_, example) in pending])

    def _view(self, view: int, index: int, example: Example) -> Scene:
        scene, rng = example.load(self._size), np.random.default_rng([self.seed, view, index])
        return recolour(warp(scene, self._size, rng, zoom=rng.uniform(0.85, 1.2), turn=False), rng) if view else scene

    @torch.no_grad()
    def _detect(self, network: FrameNetwork, batch: list[tuple[int, tuple[int, Example]]]) -> list[Sample]:
        scenes = [self._view(view, *numbered) for view, numbered in batch]
        pictures = torch.from_numpy(np.stack([scene.pixels for scene in scenes])).to(own_device())
        if self._on_pictures:
            sighting = (torch.zeros(len(scenes), 1), *network.select(*network.detector(pictures)))
        else:
            with torch.autocast(pictures.device.type, torch.bfloat16, enabled=has_fast_bfloat16()):
                cells = network.detector(pictures)
            sighting = network.sight(cells)
        samples = []
        for scene, (_, (_, example)), *seen in zip(scenes, batch, *(part.cpu() for part in sighting), strict=True):
            features, boxes, scores, instruments = seen
            labels = pseudo_labels(scene, example, boxes, instruments, self._ownership)
            labels = labels * (scores > _MIN_LABELLED_SCORE)[:, None]
            known, present = torch.tensor(example.triplets_known), torch.from_numpy(example.frame_triplets)
            present = (present > 0).float() if example.triplets_known else labels.amax(0)
            told = self._habits.get(example.operation) if example.triplets_known else None
            habits = torch.zeros_like(present) if told is None else torch.from_numpy(told).float()
            samples.append(Sample(features.half(), boxes, scores, instruments, labels, known, present, habits))
        return samples

    def drawn_by(self, seed: int) -> Self:
        """The same samples in another order."""
        other = copy.copy(self)
        other.seed = seed
        return other

    def __getitem__(self, index: int) -> tuple[Tensor, ...]:
        rng = np.random.default_rng([self.seed, index])
        row = self._cumulative.searchsorted(rng.random() * self._cumulative[-1])
        sample = Sample(*(torch.from_numpy(np.array(field)) for field in self._rows[row]))
        if self._on_pictures:
            picture, boxes = torch.from_numpy(self.examples[row].load(self._size).pixels), sample.boxes
            if self._flips and rng.random() < 0.5:
                picture, boxes = (
                    picture.flip(1),
                    torch.stack([1 - boxes[:, 2], boxes[:, 1], 1 - boxes[:, 0], boxes[:, 3]], 1),
                )
            sample = sample._replace(features=picture, boxes=boxes)
        return tuple(sample)

    def frame_triplets(self) -> Tensor:
        """[samples, triplets]"""
        return torch.from_numpy(np.array(self._rows["present"]))
