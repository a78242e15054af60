"""The triplet evaluator against pycocotools, on the default bundle's detections in the validation operations."""

import io
from collections.abc import Sequence
from contextlib import redirect_stdout
from typing import Any

import numpy as np
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from benchmarks.records import DATA, save
from trocar_models.bundle import DEFAULT_BUNDLE
from trocar_training.data.frames import LabelledFrame
from trocar_training.triplet_scores.detectors import open_bundle
from trocar_training.triplet_scores.evaluation import COMPONENTS, MEASURES, evaluate
from trocar_training.triplet_scores.predictions import Predictions, predict
from trocar_training.triplet_scores.truth import read_truth


def _coco(boxes_by_frame: Sequence[Sequence[Any]], component: str) -> COCO:
    rows = [(image, box) for image, boxes in enumerate(boxes_by_frame) for box in boxes]
    annotations = []
    for number, (image, box) in enumerate(rows, 1):
        x1, y1, x2, y2 = box.corners
        score = getattr(box, "score" if component == "instrument" else "triplet_score", 1)
        if (label := getattr(box, component)) is not None:
            where = {"image_id": image, "bbox": [x1, y1, x2 - x1, y2 - y1], "area": 1, "iscrowd": 0}
            annotations.append({"id": number, "category_id": label, "score": score, **where})
    coco = COCO()
    coco.dataset = {
        "images": [{"id": image} for image in range(len(boxes_by_frame))],
        "categories": [{"id": label} for label in {row["category_id"] for row in annotations}],
        "annotations": annotations,
    }
    coco.createIndex()
    return coco


def coco_scores(frames: Sequence[LabelledFrame], predictions: Predictions) -> dict[str, float]:
    scores = {}
    for key, component in COMPONENTS.items():
        with redirect_stdout(io.StringIO()):
            truth = _coco([frame.boxes or () for frame in frames], component)
            evaluator = COCOeval(truth, _coco(predictions, component), "bbox")
            evaluator.params.iouThrs = np.array([0.5])
            evaluator.evaluate()
            evaluator.accumulate()
        for measure, name in (("ap", "precision"), ("ar", "recall")):
            scores[f"{measure}_{key}"] = 100 * float(evaluator.eval[name][..., 0, -1].mean())  # any area, 100 a frame
    return scores


def main() -> None:
    with open_bundle(DEFAULT_BUNDLE) as detector:
        frames = read_truth(DATA, detector.vocabulary, "validation").frames
        found = predict([frame.image for frame in frames if frame.image], detector.detect_file, detector.vocabulary)
    ours, theirs = evaluate(frames, found, detector.vocabulary), coco_scores(frames, found)
    figures = {"trocar": {key: ours[key] for key in MEASURES}, "pycocotools": theirs}
    save("triplet_evaluator", {**figures, "largest_difference": max(abs(ours[key] - theirs[key]) for key in MEASURES)})


if __name__ == "__main__":
    main()
