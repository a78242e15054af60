"""Real inputs for the benchmarks."""

import io
import itertools
from typing import Any

import av

from benchmarks.records import DATA
from trocar_models.ticks import instrument_fields
from trocar_models.vocabulary import load_vocabulary
from trocar_training.data.cholec80 import read_cholec80

CHECK_CLIPS = ("video15_1879s.mp4", "video25_0292s.mp4", "video26_0660s.mp4")  # never trained on


def clip_jpegs(per_clip: int = 800, every: int = 1, size: tuple[int, int] = (854, 480)) -> list[bytes]:
    jpegs = []
    for name in CHECK_CLIPS:
        with av.open(DATA / "clips" / name) as clip:
            for frame in itertools.islice(clip.decode(video=0), 0, per_clip * every, every):
                file = io.BytesIO()
                frame.to_image(width=size[0], height=size[1]).save(file, "JPEG", quality=85)
                jpegs.append(file.getvalue())
    return jpegs


def recorded_detections(operation: str) -> list[list[dict[str, Any]]]:
    """For each second of an operation, its real YOLOv5 boxes as POST /streams/{id}/detections takes them."""
    vocabulary = load_vocabulary()
    ticks = read_cholec80(DATA, [operation], vocabulary)[0].detected
    assert ticks is not None
    return [
        [
            {
                "instrument": name,
                "score": 0.9,
                "box": [854 * (x - w / 2), 480 * (y - h / 2), 854 * (x + w / 2), 480 * (y + h / 2)],
            }
            for name, (share, x, y, w, h) in zip(vocabulary.instruments, fields, strict=True)
            if share
        ]
        for fields in instrument_fields(ticks).tolist()
    ]


def detected_frame(timestamp: float, detections: list[dict[str, Any]]) -> dict[str, Any]:
    return {"timestamp": timestamp, "width": 854, "height": 480, "detections": detections}
