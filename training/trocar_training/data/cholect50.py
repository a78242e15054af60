"""CholecT50's JSON labels, with or without boxes."""

import json
from pathlib import Path

from trocar_training.data.frames import LabelledBox, LabelledFrame, clip_corners, operation_name


def read_cholect50(folder: Path) -> list[LabelledFrame]:
    """Every labelled frame; `image` is None where the folder lacks the picture."""
    frames = []
    for path in sorted((folder / "labels").glob("*.json")):
        operation = operation_name(int(path.stem.removeprefix("VID")))
        images = {int(image.stem): image for image in (folder / "videos" / path.stem).glob("*")}
        labels = {int(key): rows for key, rows in json.loads(path.read_bytes())["annotations"].items()}
        boxed = any(row[5] > 0 for rows in labels.values() for row in rows)
        for second, rows in sorted(labels.items()):
            boxes = tuple(
                LabelledBox(instrument, clip_corners(x, y, x + width, y + height), triplet)
                for triplet, instrument, _, x, y, width, height, *_ in rows
                if triplet >= 0 and width > 0
            )
            triplets = tuple(row[0] for row in rows if row[0] >= 0)
            phase = rows[0][-1] if rows and rows[0][-1] >= 0 else None
            frames.append(
                LabelledFrame(images.get(second), operation, second, boxes if boxed else None, triplets, phase)
            )
    return frames
