"""Training streams: operations spliced, stretched, seen through a noisy detector, interrupted and joined late."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.random import Generator
from numpy.typing import NDArray
from torch import Tensor
from torch.utils.data import Dataset

from trocar_models.ticks import Floats
from trocar_models.vocabulary import Vocabulary
from trocar_training.anticipation.settings import Augmentation
from trocar_training.anticipation.simulation import RealDetections, standard_errors
from trocar_training.anticipation.truth import minutes_until
from trocar_training.data.cholec80 import Operation

# Few distinct lengths let the CPU's kernels be reused.
_LENGTH_STEP_S = 256


class Stream(NamedTuple):
    ticks: Tensor  # [T, tick_size]
    is_real: Tensor  # [T]: 0 for padding
    until_min: Tensor  # [T, anticipated classes]
    left_min: Tensor  # [T]
    presence: Tensor  # [T, instruments]
    phases: Tensor  # [T]


class TrainingStreams(Dataset[tuple[Tensor, ...]]):
    """Stream n depends only on the seed and n."""

    def __init__(
        self, operations: Sequence[Operation], vocabulary: Vocabulary, augmentation: Augmentation, seed: int
    ) -> None:
        self.operations, self.vocabulary, self.augmentation, self.seed = operations, vocabulary, augmentation, seed
        self.errors, self.real = standard_errors(operations, vocabulary), RealDetections(operations, vocabulary)
        # All operations end to end; a stream is a list of places in these.
        self.presence = np.concatenate([operation.presence for operation in operations])
        self.phases = np.concatenate([operation.phases for operation in operations])
        self.starts = np.cumsum([0, *map(len, operations)])
        self.phase_spans = [
            np.split(start + np.arange(len(operation)), np.flatnonzero(np.diff(operation.phases)) + 1)
            for start, operation in zip(self.starts, operations, strict=False)
        ]
        self.donors = defaultdict[tuple[int, bool], list[NDArray[np.int64]]](list)
        for spans in self.phase_spans:
            for span in spans:
                self.donors[self._role(span, spans)].append(span)

    def _role(self, span: NDArray[np.int64], spans: list[NDArray[np.int64]]) -> tuple[int, bool]:
        """A phase that ends the operation looks different from the same phase earlier on."""
        return self.phases[span[0]], span is spans[-1]

    def _places(self, index: int, splice: bool, random: Generator) -> tuple[NDArray[np.int64], Floats]:
        """A stream's places, and the minutes left at each. Those are unstretched, or the intervals would widen."""
        spans, pieces, paces = self.phase_spans[index], [], []
        pace = random.lognormal(0, self.augmentation.stretch)
        for span in spans:
            if splice and random.random() < 0.5:
                donors = self.donors[self._role(span, spans)]
                span = donors[random.integers(len(donors))]
            seconds = max(1, round(len(span) * pace * random.lognormal(0, self.augmentation.stretch)))
            pieces.append(span[np.arange(seconds) * len(span) // seconds])
            paces.append(np.full(seconds, len(span) / seconds, np.float32))
        return np.concatenate(pieces), np.concatenate(paces)[::-1].cumsum()[::-1] / 60

    def _simulate(self, presence: NDArray[np.bool_], random: Generator) -> Floats:
        kind = random.random()
        varied = kind < self.augmentation.varied_share
        shares = (self.errors.varied(random) if varied else self.errors).detect(presence, random).astype(np.float32)
        if varied and random.random() < 0.5:  # as at 25 fps, where an instrument can be seen for part of a second
            shares *= random.uniform(0.3, np.where(presence, 2.0, 1.0)).clip(max=1)
        ticks = self.real.with_boxes(shares, random)
        if kind > 1 - self.augmentation.replayed_share:
            self.real.replay(presence, ticks, random)
        return ticks

    def __getitem__(self, number: int) -> Stream:
        epoch, turn = divmod(number, len(self.operations))
        index = int(np.random.default_rng([self.seed, 0, epoch]).permutation(len(self.operations))[turn])
        random, chances = np.random.default_rng([self.seed, 1, number]), self.augmentation
        recorded = self.operations[index].detected if random.random() < chances.recorded_share else None
        places, left_min = self._places(index, recorded is None and random.random() < chances.spliced_share, random)
        if random.random() < chances.late_start_share:
            first = int(random.uniform(0, 0.8) * len(places))
            places, left_min = places[first:], left_min[first:]
        operation = Operation("", self.presence[places], self.phases[places])
        ticks = (
            self._simulate(operation.presence, random) if recorded is None else recorded[places - self.starts[index]]
        )
        if random.random() < chances.gap_share:
            for start in random.integers(len(ticks), size=random.integers(1, 4)):
                ticks[start : start + int(random.choice([5, 60, 600]) * random.random()) + 1] = 0
        until_min = minutes_until(operation, self.vocabulary)
        arrays = (ticks, np.ones_like(left_min), until_min, left_min, operation.presence, operation.phases)
        padding = -len(ticks) % _LENGTH_STEP_S
        padded = (np.concatenate([array, np.zeros((padding, *array.shape[1:]), array.dtype)]) for array in arrays)
        return Stream(*map(torch.from_numpy, padded))
