"""Each preset and detector memorises 8 real frames, from a raw folder to a served bundle.

The paper preset is narrowed so that a CPU can train it; `--full-size` keeps the paper's sizes, for a GPU.
"""

import argparse
import json
import shutil
import tempfile
from pathlib import Path

from benchmarks.records import DATA, save
from benchmarks.training_runs import train
from trocar.local_server import LocalServer
from trocar_models.bundle import DEFAULT_BUNDLE
from trocar_training.triplet_scores.detectors import from_server
from trocar_training.triplet_scores.evaluation import evaluate
from trocar_training.triplet_scores.predictions import predict
from trocar_training.triplet_scores.truth import read_truth

_VIDEO, _FRAMES = "VID74", 8
_PAPER = ["--preset", "paper", "--architecture"]
_NARROW = ["height=128", "width=224", "detector.backbone=resnet18.a1_in1k", "interaction.width=128"]
_NARROW += ["interaction.feed_forward=256"]
_NARROW_DETR = ["model=resnet18.a1_in1k", "width=64", "layers=2", "queries=20"]
# The detector's options, what narrows it, and the triplet run's options.
_CASES: dict[str, tuple[list[object], list[str], list[object]]] = {
    "live": (["--steps", 700], [], ["--target-steps", 20, "--steps", 300]),
    "yolo": (
        [*_PAPER, "yolo", "--steps", 700, "--rate-scale", 2],
        [*_NARROW, "separate_detector.model=yolo11n"],
        ["--target-steps", 10, "--steps", 120, "--rate-scale", 3],
    ),
    "deformable-detr": (
        [*_PAPER, "deformable-detr", "--steps", 300, "--rate-scale", 5],
        [*_NARROW, *(f"separate_detector.{change}" for change in _NARROW_DETR)],
        ["--target-steps", 10, "--steps", 120, "--rate-scale", 3],
    ),
}


def _copy_frames(folder: Path) -> None:
    """Evenly spaced over the operation's frames that show an instrument."""
    source = DATA / "cholect50-boxes"
    labels = json.loads((source / "labels" / f"{_VIDEO}.json").read_bytes())
    keys = sorted((key for key, rows in labels["annotations"].items() if rows[0][0] >= 0), key=int)
    labels["annotations"] = {key: labels["annotations"][key] for key in keys[:: len(keys) // _FRAMES][:_FRAMES]}
    for part in ("labels", f"videos/{_VIDEO}"):
        (folder / part).mkdir(parents=True)
    (folder / "labels" / f"{_VIDEO}.json").write_text(json.dumps(labels))
    for key in labels["annotations"]:
        shutil.copy(source / "videos" / _VIDEO / f"{int(key):06d}.jpg", folder / "videos" / _VIDEO)


def memorise(name: str, folder: Path, full_size: bool) -> dict[str, float]:
    (detector, narrowing, triplets), data = _CASES[name], ["--data", folder / "data"]
    _copy_frames(folder / "data")
    sizes = [] if full_size else [word for change in narrowing for word in ("--set", change)]
    batch = [*data, "--batch-size", _FRAMES]
    train("detector", *batch, *detector, *sizes, "--no-augment", "--out", folder / "detector")
    train("triplets", *batch, *triplets, "--detector", folder / "detector", "--views", 1, "--out", folder / "triplets")
    train(
        "package", *data, "--triplets", folder / "triplets", "--anticipation", DEFAULT_BUNDLE, "--out", folder / "out"
    )
    with LocalServer("--bundle", folder / "out") as server:
        served = from_server(server.url)
        frames = read_truth(folder / "data", served.vocabulary).frames
        found = predict([frame.image for frame in frames if frame.image], served.detect_file, served.vocabulary)
    scores = evaluate(frames, found, served.vocabulary)
    return {"ap_i": scores["ap_i"], "ap_ivt": scores["ap_ivt"], "triplet_classes": len(scores["triplets"])}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("detector", choices=_CASES)
    parser.add_argument("--full-size", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        figures = memorise(options.detector, Path(folder), options.full_size)
    narrowed = [] if options.full_size else _CASES[options.detector][1]
    save(f"memorising_{options.detector.replace('-', '_')}", {**figures, "narrowed": narrowed})


if __name__ == "__main__":
    main()
