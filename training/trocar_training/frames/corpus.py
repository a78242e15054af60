"""Finds the data sets under a folder and turns their training operations into examples."""

from collections.abc import Collection
from pathlib import Path

import numpy as np

from trocar_models.vocabulary import Vocabulary
from trocar_training.data.cholec80 import read_cholec80, split_names
from trocar_training.data.cholect50 import read_cholect50
from trocar_training.data.frames import LabelledFrame
from trocar_training.data.voc import read_voc
from trocar_training.data.yolo import read_yolo
from trocar_training.frames.clips import tool_free_frames
from trocar_training.frames.examples import Example, make_examples


def read_frames(data: Path, vocabulary: Vocabulary) -> list[LabelledFrame]:
    """The labelled frames of `data`, which is a data set or a folder of them."""
    frames = []
    for folder in (data, *sorted(data.iterdir())):
        if (folder / "Annotations").is_dir():
            frames += read_voc(folder, vocabulary)
        elif (folder / "data.yaml").is_file():
            frames += read_yolo(folder, vocabulary)
        elif any(folder.glob("labels/*.json")):
            frames += read_cholect50(folder)
    if not frames:
        raise ValueError(f"{data} holds no Pascal VOC, YOLO or CholecT50 data set")
    return frames


def read_examples(data: Path, vocabulary: Vocabulary, held_out: Collection[str]) -> list[Example]:
    frames = [frame for frame in read_frames(data, vocabulary) if frame.operation not in held_out]
    operations = {}
    if (data / "cholec80").is_dir():
        names = [name for name in split_names(data, "all") if name not in held_out]
        operations = {operation.name: operation for operation in read_cholec80(data, names, vocabulary)}
    examples = make_examples(frames, operations, vocabulary)
    no_boxes, no_labels = np.zeros((0, 4), np.float32), np.zeros((1, len(vocabulary.triplets)), np.float32)
    return examples + [
        Example(pixels, operation, no_boxes, np.zeros(0, np.int64), no_labels[:0], no_labels[0], triplets_known=True)
        for operation, pixels in tool_free_frames(data, operations)
    ]
