"""The time and memory of reading 100,000 frames' labels, and the share of a training step that loading takes."""

import argparse
import json
import multiprocessing
import resource
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from benchmarks.records import DATA, save
from trocar_models.vocabulary import load_vocabulary
from trocar_training.data.discovery import read_frames

_FRAMES_PER_VIDEO = 2000
_VOCABULARY = load_vocabulary()
_TRIPLETS = (17, 60)  # a grasper's and a hook's, in every frame


def _write(path: Path, text: str = "") -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def _cholect50(folder: Path, video: str) -> None:
    box, parts = [0.26279863, 0.14634146, 0.22525597, 0.34451219], _VOCABULARY.triplet_parts
    rows = [[t, parts[t][0], 1.0, *box, *parts[t][1:], 1.0, -1.0, -1.0, -1.0, -1.0, 1] for t in _TRIPLETS]
    _write(folder / f"labels/{video}.json", json.dumps({"annotations": dict.fromkeys(range(_FRAMES_PER_VIDEO), rows)}))
    for frame in range(_FRAMES_PER_VIDEO):
        _write(folder / f"videos/{video}/{frame:06d}.png")


def _cholect45(folder: Path, video: str) -> None:
    flags = ",".join(str(int(triplet in _TRIPLETS)) for triplet in range(len(_VOCABULARY.triplets)))
    _write(folder / f"triplet/{video}.txt", "".join(f"{frame},{flags}\n" for frame in range(_FRAMES_PER_VIDEO)))
    for frame in range(_FRAMES_PER_VIDEO):
        _write(folder / f"data/{video}/{frame:06d}.png")


def _yolo(folder: Path, video: str) -> None:
    _write(folder / "data.yaml", "names: [grasper, hook]")
    for frame in range(_FRAMES_PER_VIDEO):
        _write(folder / f"labels/{video}_{frame:06d}.txt", "0 0.375 0.318 0.225 0.344\n1 0.612 0.507 0.191 0.203\n")
        _write(folder / f"images/{video}_{frame:06d}.jpg")


def _read(folder: Path) -> dict[str, float]:
    started = time.perf_counter()
    frames = read_frames(folder, _VOCABULARY)
    seconds, peak_mb = time.perf_counter() - started, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return {"frames": len(frames), "seconds": round(seconds, 2), "peak_mb": round(peak_mb)}


def reading(write: Callable[[Path, str], None], frames: int) -> dict[str, float]:
    """The pictures are empty files: reading labels never opens one."""
    with tempfile.TemporaryDirectory() as folder, multiprocessing.get_context("spawn").Pool(1) as fresh:
        for video in range(frames // _FRAMES_PER_VIDEO):
            write(Path(folder), f"VID{video:02d}")
        return fresh.apply(_read, [Path(folder)])


def loading_share(workers: int, steps: int) -> float:
    """Of the live detector's step: the time between one step's end and the next one's start."""
    from trocar_models.frame_config import FrameConfig
    from trocar_training.frames.cell_labels import CellLabels
    from trocar_training.frames.corpus import read_examples
    from trocar_training.frames.detector_samples import DetectorSamples
    from trocar_training.frames.detector_training import DetectorTask
    from trocar_training.frames.fitting import fit
    from trocar_training.frames.presets import Tuning, schedule_for

    moments = []

    class Timed(DetectorTask):
        def on_train_batch_start(self, *_: object) -> None:
            moments.append(time.perf_counter())

        def on_train_batch_end(self, *arguments: object) -> None:
            super().on_train_batch_end(*arguments)
            moments.append(time.perf_counter())

    config, examples = FrameConfig(), read_examples(DATA / "m2cai16-tool-locations", _VOCABULARY, ("73", "75"))
    task = Timed(config, _VOCABULARY, schedule_for("detector", config, len(examples), Tuning(steps)), pretrained=False)
    with tempfile.TemporaryDirectory() as out:
        samples = DetectorSamples(examples, (config.height, config.width), task.schedule, CellLabels(task.phase_count))
        fit(task, samples, Path(out), None, workers)
    spans = np.diff(moments)[3:]  # waiting and stepping by turns, after two steps of warming up
    return round(float(spans[::2].sum() / spans.sum()), 3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frames", type=int, default=100_000)
    parser.add_argument("--steps", type=int, default=40)
    options = parser.parse_args()
    formats = {"cholect50": _cholect50, "cholect45": _cholect45, "yolo": _yolo}
    labels = {name: reading(write, options.frames) for name, write in formats.items()}
    shares = {f"{workers}_workers": loading_share(workers, options.steps) for workers in (0, 1)}
    save("label_reading", {"labels": labels, "loading_share": shares})


if __name__ == "__main__":
    main()
