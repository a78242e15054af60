"""Ticks from presence labels: what an imperfect detector would have reported."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import NormalDist

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from trocar_models.ticks import Floats, instrument_fields, tick_size
from trocar_models.vocabulary import Vocabulary
from trocar_training.data.cholec80 import Operation

Flags = NDArray[np.bool_]

# Precision and recall of the anticipation paper's YOLOv5 against Cholec80's presence labels.
_YOLOV5 = {
    "grasper": (0.96, 0.72),
    "bipolar": (0.65, 0.73),
    "hook": (0.98, 0.88),
    "scissors": (0.32, 0.48),
    "clipper": (0.55, 0.80),
    "irrigator": (0.75, 0.77),
    "specimen_bag": (0.74, 0.68),
}
_OTHER_INSTRUMENT = (0.75, 0.75)
_SMOOTHING = np.array([0.2, 0.3, 0.86, 0.3, 0.2])
_BURSTS_S = (8, 90)
_PLAIN_BOX = np.array([[0.5, 0.5, 0.25, 0.25]], np.float32)


@dataclass(frozen=True)
class DetectorErrors:
    """An error happens where unit Gaussian noise passes a threshold, so a lower threshold means more errors."""

    miss_threshold: NDArray[np.float64]  # [instruments]
    false_alarm_threshold: NDArray[np.float64]
    # The noise's variance, shared among: a few seconds, each of `_BURSTS_S`, and which instruments are in view.
    variances: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)

    def varied(self, random: Generator) -> "DetectorErrors":
        """Another detector, mostly better and sometimes worse, whose errors last longer and depend on the scene."""
        better = random.uniform(-0.3, 1.2) + random.normal(0, 0.3, (2, len(self.miss_threshold)))
        return replace(
            self,
            miss_threshold=self.miss_threshold + better[0],
            false_alarm_threshold=self.false_alarm_threshold + better[1] * 0.7,
            variances=tuple(random.dirichlet([4, 2, 1, 1])),
        )

    def detect(self, presence: Flags, random: Generator) -> Flags:
        """presence [seconds, instruments] -> the same shape."""
        seconds, instruments = presence.shape
        white = random.standard_normal((seconds + len(_SMOOTHING) - 1, instruments))
        brief, *lasting, scene = np.sqrt(self.variances)
        noise = brief * sum(weight * white[lag : lag + seconds] for lag, weight in enumerate(_SMOOTHING))
        if brief < 1:
            for scale, burst_s in zip(lasting, _BURSTS_S, strict=True):
                bursts = (np.arange(seconds) + random.integers(burst_s)) // burst_s
                noise += scale * random.standard_normal((bursts[-1] + 1, instruments))[bursts]
            noise += scene * (presence @ random.standard_normal((instruments, instruments)))
        return np.where(presence, noise < self.miss_threshold, noise > self.false_alarm_threshold)


def standard_errors(operations: Sequence[Operation], vocabulary: Vocabulary) -> DetectorErrors:
    """The benchmark's noise: YOLOv5's precision and recall over these operations, correlated over a few seconds."""
    precision, recall = np.array([_YOLOV5.get(name, _OTHER_INSTRUMENT) for name in vocabulary.instruments]).T
    prevalence = np.concatenate([operation.presence for operation in operations]).mean(0).clip(1e-4, 1 - 1e-4)
    false_alarm_rate = (prevalence * recall * (1 / precision - 1) / (1 - prevalence)).clip(max=0.5)
    quantile = np.vectorize(NormalDist().inv_cdf)
    return DetectorErrors(quantile(recall), quantile(1 - false_alarm_rate))


class RealDetections:
    """A real detector's output over some operations, replayed over others."""

    def __init__(self, operations: Sequence[Operation], vocabulary: Vocabulary) -> None:
        count = len(vocabulary.instruments)
        seen = [(item.presence, item.detected) for item in operations if item.detected is not None]
        presence = np.concatenate([np.zeros((0, count), np.bool_), *(labels for labels, _ in seen)])
        ticks = np.concatenate([np.zeros((0, tick_size(count)), np.float32), *(detected for _, detected in seen)])
        order = np.argsort(_scenes(presence), kind="stable")
        self._scenes, self._ticks_by_scene = _scenes(presence)[order], ticks[order]
        tracks = [fields[fields[:, 0] > 0, 1:] for fields in instrument_fields(ticks).swapaxes(0, 1)] if seen else []
        self._tracks = [track if len(track) else _PLAIN_BOX for track in tracks] or [_PLAIN_BOX] * count

    def with_boxes(self, shares: Flags | Floats, random: Generator) -> Floats:
        """shares [seconds, instruments] -> ticks, whose boxes follow a real track of their class."""
        ticks = np.zeros((len(shares), tick_size(shares.shape[1])), np.float32)
        ticks[:, 0] = 1
        fields = instrument_fields(ticks)
        fields[..., 0] = shares
        for instrument, track in enumerate(self._tracks):
            seconds = np.flatnonzero(shares[:, instrument])
            fields[seconds, instrument, 1:] = track[(random.integers(len(track)) + seconds) % len(track)]
        return ticks

    def replay(self, presence: Flags, ticks: Floats, random: Generator) -> None:
        """Overwrite `ticks` with stretches of real output from when the same instruments were in view."""
        scenes = _scenes(presence)
        first, end = self._scenes.searchsorted(scenes), self._scenes.searchsorted(scenes, "right")
        stretch = np.cumsum(np.diff(scenes, prepend=scenes[0]) != 0)
        place = random.integers(2**30, size=stretch[-1] + 1)[stretch] + np.arange(len(scenes))
        known = end > first
        ticks[known] = self._ticks_by_scene[first[known] + place[known] % (end - first)[known]]


def _scenes(presence: Flags) -> NDArray[np.float64]:
    """One number for each set of instruments."""
    return presence @ 2.0 ** np.arange(presence.shape[1])
