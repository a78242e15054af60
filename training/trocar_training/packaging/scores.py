"""Records in a bundle's manifest how its compiled frame network scores on the run's validation operations."""

import math
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from trocar_models.bundle import Bundle, write_manifest
from trocar_training.data.frames import LabelledFrame
from trocar_training.triplet_scores.detectors import open_bundle
from trocar_training.triplet_scores.evaluation import evaluate
from trocar_training.triplet_scores.predictions import predict


def record_scores(bundle: Bundle, labelled: list[LabelledFrame], validation: Collection[str]) -> None:
    frames = [f for f in labelled if f.operation in validation and f.image and None not in (f.boxes, f.triplets)]
    if not frames:
        return
    with open_bundle(bundle.folder, "openvino") as detector:
        found = predict((Path(str(frame.image)) for frame in frames), detector.detect_file, detector.vocabulary)
    measured = evaluate(frames, found, detector.vocabulary)
    scores = {
        f"validation_{name}": round(measured[name], 1) for name in ("ap_i", "ap_ivt") if not math.isnan(measured[name])
    }
    write_manifest(bundle.folder, replace(bundle.manifest, scores=scores))
