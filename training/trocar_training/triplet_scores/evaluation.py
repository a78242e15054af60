"""AP and AR of instruments and triplets: pooled, for each class and for each operation."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from trocar_models.vocabulary import Vocabulary
from trocar_training.data.frames import LabelledFrame
from trocar_training.triplet_scores.predictions import Predictions
from trocar_training.triplet_scores.ranking import Component, Doubles, Ranking, mean_scores, rank

Scores = dict[str, Any]

COMPONENTS: dict[str, Component] = {"i": "instrument", "ivt": "triplet"}
MEASURES = ("ap_i", "ar_i", "ap_ivt", "ar_ivt")

# Neighbouring frames are nearly copies, so whole operations are resampled, or whole minutes where those are too few.
_ENOUGH_OPERATIONS = 8
_BLOCK_S = 60


def class_names(vocabulary: Vocabulary, component: Component) -> list[str]:
    return list(vocabulary.instruments if component == "instrument" else map(",".join, vocabulary.triplets))


def _measures(rankings: dict[str, dict[int, Ranking]], weights: Doubles) -> dict[str, float]:
    values = [value for key in COMPONENTS for value in mean_scores(rankings[key], weights)]
    return dict(zip(MEASURES, values, strict=True))


def _resampled(
    frames: Sequence[LabelledFrame], resamples: int, seed: int
) -> tuple[Scores, Callable[[], Iterator[Doubles]]]:
    """How the frames are resampled, and a function that yields how often each counts in each draw."""
    by_operation = len({frame.operation for frame in frames}) >= _ENOUGH_OPERATIONS
    keys = [f"{frame.operation}/{0 if by_operation else frame.second // _BLOCK_S}" for frame in frames]
    names, blocks = np.unique(keys, return_inverse=True)
    draws = np.random.default_rng(seed).multinomial(len(names), np.full(len(names), 1 / len(names)), resamples)
    method = {"level": 0.95, "resampled": "operations" if by_operation else "minutes", "blocks": len(names)}
    return method, lambda: (draw[blocks].astype(float) for draw in draws if len(names) > 1)


def _interval(values: Iterable[float]) -> list[float] | None:
    known = [value for value in values if not np.isnan(value)]
    return np.percentile(known, [2.5, 97.5]).tolist() if known else None


def evaluate(
    frames: Sequence[LabelledFrame], predictions: Predictions, vocabulary: Vocabulary, resamples: int = 0, seed: int = 0
) -> Scores:
    """Percentages at IoU 0.5; predictions[n] is for frames[n]. A measure with no true box is NaN."""
    rankings = {key: rank(frames, predictions, component) for key, component in COMPONENTS.items()}
    operations, everything = np.array([frame.operation for frame in frames]), np.ones(len(frames))
    scores: Scores = {**_measures(rankings, everything), "frames": len(frames), "operations": {}}
    for name in sorted(set(operations.tolist())):
        own = (operations == name).astype(float)
        scores["operations"][name] = {**_measures(rankings, own), "frames": int(own.sum())}
    method, draws = _resampled(frames, resamples, seed)
    for key, component in COMPONENTS.items():
        names, rows = class_names(vocabulary, component), {}
        for label, ranking in rankings[key].items():
            ap, ar = mean_scores({label: ranking}, everything)
            row: Scores = {"id": label, "ap": ap, "ar": ar, "boxes": len(ranking.truth_frames)}
            if resamples:
                row["ap_interval"] = _interval(mean_scores({label: ranking}, draw)[0] for draw in draws())
            rows[names[label]] = row
        scores[f"{component}s"] = rows
    if resamples:
        samples = [_measures(rankings, draw) for draw in draws()]
        scores["intervals"] = method | {key: _interval(sample[key] for sample in samples) for key in MEASURES}
    return scores


def with_commonest_triplets(
    predictions: Predictions, training: Iterable[LabelledFrame], vocabulary: Vocabulary
) -> Predictions:
    """The baseline: the same boxes, each named with its instrument's commonest triplet in `training`."""
    counts = Counter(triplet for frame in training for triplet in frame.triplets or ())
    parts = vocabulary.triplet_parts
    commonest = {parts[triplet][0]: triplet for triplet, _ in reversed(counts.most_common())}
    return [
        [replace(box, triplet=commonest.get(box.instrument), triplet_score=box.score) for box in boxes]
        for boxes in predictions
    ]
