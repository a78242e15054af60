"""The figures of `ivtmetrics`, which the MCIT-IG paper used. They come from calling the library, flaws included."""

import warnings
from collections import defaultdict
from collections.abc import Sequence

import ivtmetrics

from trocar_models.vocabulary import Vocabulary
from trocar_training.data.frames import LabelledBox, LabelledFrame
from trocar_training.triplet_scores.evaluation import COMPONENTS, Scores
from trocar_training.triplet_scores.predictions import PredictedBox, Predictions

ASSOCIATION = {
    "lm": "located and named",
    "plm": "partly located, and named",
    "ids": "identity switched",
    "idm": "identity missed",
    "mil": "location missed",
    "fp": "other false positives",
    "fn": "other false negatives",
}


def _row(box: LabelledBox | PredictedBox, score: float) -> list[float]:
    x1, y1, x2, y2 = box.corners
    return [box.triplet or 0, box.instrument, score, x1, y1, x2 - x1, y2 - y1]


def ivtmetrics_scores(
    frames: Sequence[LabelledFrame], predictions: Predictions, vocabulary: Vocabulary, min_score: float
) -> Scores:
    """Percentages, averaged over videos. The library does not rank across frames, so it needs a working threshold."""
    videos = defaultdict(list)
    for frame, boxes in zip(frames, predictions, strict=True):
        truth = [_row(box, 1.0) for box in frame.boxes or () if box.triplet is not None]
        found = [_row(box, box.score) for box in boxes if box.triplet is not None and box.score >= min_score]
        videos[frame.operation].append((truth, found))
    metric = ivtmetrics.Detection(len(vocabulary.triplets), len(vocabulary.instruments), len(vocabulary.targets))
    for pairs in videos.values():
        metric.update(*zip(*pairs, strict=True))
        metric.video_end()
    scores: Scores = {"version": ivtmetrics.__version__, "min_score": min_score}
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):  # means over classes that are absent
        for key in COMPONENTS:
            result = metric.compute_video_AP(key)
            scores |= {f"ap_{key}": 100 * float(result["mAP"]), f"ar_{key}": 100 * float(result["mRec"])}
    return scores | {"association": {name: 100 * float(result[name]) for name in ASSOCIATION}}
