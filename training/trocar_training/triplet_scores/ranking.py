"""Average precision as COCO defines it at one IoU. Boxes are matched once, so that resampling frames is cheap."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from trocar_training.data.frames import LabelledFrame
from trocar_training.triplet_scores.predictions import Predictions

Component = Literal["instrument", "triplet"]
Doubles = NDArray[np.float64]

MIN_IOU = 0.5
RECALLS = np.linspace(0, 1, 101)


@dataclass(frozen=True)
class Ranking:
    """One class's detections over all frames, best first."""

    frames: NDArray[np.int64]  # the frame of each detection
    hits: NDArray[np.bool_]
    truth_frames: NDArray[np.int64]  # the frame of each true box

    def curve(self, weights: Doubles) -> tuple[Doubles, float] | None:
        """The best precision at each of RECALLS or beyond, and the final recall. Frame f counts weights[f] times.

        None if no true box is left.
        """
        if not (true_count := weights[self.truth_frames].sum()):
            return None
        counts = weights[self.frames]
        found = np.cumsum(counts * self.hits)
        precision = found / np.maximum(np.cumsum(counts), 1)
        envelope = np.append(np.maximum.accumulate(precision[::-1])[::-1], 0)
        return envelope[np.searchsorted(found / true_count, RECALLS)], float(found.max(initial=0) / true_count)


def _iou(a: Sequence[float], b: Sequence[float]) -> float:
    shared = max(0, min(a[2], b[2]) - max(a[0], b[0])) * max(0, min(a[3], b[3]) - max(a[1], b[1]))
    return shared and shared / ((a[2] - a[0]) * (a[3] - a[1]) + (b[2] - b[0]) * (b[3] - b[1]) - shared)


def rank(frames: Sequence[LabelledFrame], predictions: Predictions, component: Component) -> dict[int, Ranking]:
    """For each class in the truth. A detection takes the free true box of its class that it overlaps most."""
    truth: dict[int, list[int]] = defaultdict(list)
    detections: dict[int, list[tuple[float, int, bool]]] = defaultdict(list)
    for index, (frame, predicted) in enumerate(zip(frames, predictions, strict=True)):
        free = defaultdict(list)
        for true in frame.boxes or ():
            if (label := getattr(true, component)) is not None:
                free[label].append(true.corners)
                truth[label].append(index)
        scored = [(box.score if component == "instrument" else box.triplet_score, box) for box in predicted]
        for score, box in sorted(scored, key=lambda pair: -pair[0]):
            label = getattr(box, component)
            overlaps = [_iou(box.corners, corners) for corners in free[label]]
            if hit := max(overlaps, default=0) >= MIN_IOU:
                del free[label][overlaps.index(max(overlaps))]
            detections[label].append((score, index, hit))
    rankings = {}
    for label in sorted(truth):
        rows = np.array(sorted(detections[label], key=lambda row: -row[0])).reshape(-1, 3)
        rankings[label] = Ranking(rows[:, 1].astype(np.int64), rows[:, 2] > 0, np.array(truth[label]))
    return rankings


def mean_scores(rankings: dict[int, Ranking], weights: Doubles) -> tuple[float, float]:
    """AP and AR in percent, averaged over the classes with a true box. NaN if there is none."""
    curves = [curve for ranking in rankings.values() if (curve := ranking.curve(weights))]
    if not curves:
        return np.nan, np.nan
    ap, ar = 100 * np.mean([(precision.mean(), recall) for precision, recall in curves], axis=0)
    return float(ap), float(ar)
