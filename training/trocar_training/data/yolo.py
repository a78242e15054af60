"""YOLO boxes and polygons."""

from pathlib import Path

import yaml

from trocar_models.vocabulary import Vocabulary
from trocar_training.data.frames import LabelledBox, LabelledFrame, clip_corners, name_key, operation_name


def read_yolo(folder: Path, vocabulary: Vocabulary) -> list[LabelledFrame]:
    known = [name_key(name) for name in vocabulary.instruments]
    ids = [known.index(name_key(name)) for name in yaml.safe_load((folder / "data.yaml").read_bytes())["names"]]
    frames = []
    for image in sorted((folder / "images").iterdir()):
        boxes = []
        for row in (folder / "labels" / f"{image.stem}.txt").read_text().splitlines():
            label, *numbers = map(float, row.split())
            if len(numbers) == 4:
                x, y, width, height = numbers
                numbers = [x - width / 2, y - height / 2, x + width / 2, y + height / 2]
            xs, ys = numbers[::2], numbers[1::2]
            boxes.append(LabelledBox(ids[int(label)], clip_corners(min(xs), min(ys), max(xs), max(ys))))
        video, second = image.stem.removeprefix("video").split("_")
        frames.append(LabelledFrame(image, operation_name(int(video)), int(second), tuple(boxes)))
    return frames
