"""Turns the training operations of the data sets under a folder into examples."""

from collections.abc import Collection
from pathlib import Path

import numpy as np

from trocar_models.vocabulary import Vocabulary
from trocar_training.data.cholec80 import read_cholec80, split_names
from trocar_training.data.discovery import read_frames
from trocar_training.frames.clips import tool_free_frames
from trocar_training.frames.examples import Example, make_examples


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
