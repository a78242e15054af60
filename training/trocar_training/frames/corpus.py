"""Turns the training operations of the data sets under a folder into examples."""

from collections.abc import Callable, Collection
from dataclasses import replace
from pathlib import Path

import numpy as np

from trocar_models.vocabulary import Vocabulary
from trocar_training.data.cholec80 import read_cholec80, split_names
from trocar_training.data.discovery import read_frames
from trocar_training.data.files import subfolder
from trocar_training.frames.clips import clip_frames
from trocar_training.frames.examples import Example, make_examples


class Corpus:
    """The labelled frames under `data`, and the operations of its `cholec80` folder, whose labels add to theirs."""

    def __init__(self, data: Path, vocabulary: Vocabulary) -> None:
        self.data, self.vocabulary, self.frames = data, vocabulary, read_frames(data, vocabulary)
        self.timelines = split_names(data, "all") if subfolder(data, "cholec80").is_dir() else []

    def examples(
        self, wanted: Callable[[str], bool], boxed: Collection[str] | None = None, whole_clips: bool = False
    ) -> list[Example]:
        """Of the operations that are `wanted`. Those outside `boxed` lose their boxes.

        Clips give only their tool-free frames, unless `whole_clips`.
        """
        frames = [frame for frame in self.frames if wanted(frame.operation)]
        if boxed is not None:
            frames = [frame if frame.operation in boxed else replace(frame, boxes=None) for frame in frames]
        names = list(filter(wanted, self.timelines))
        operations = {item.name: item for item in (read_cholec80(self.data, names, self.vocabulary) if names else ())}
        no_boxes, no_labels = np.zeros((0, 4), np.float32), np.zeros((1, len(self.vocabulary.triplets)), np.float32)
        return make_examples(frames, operations, self.vocabulary) + [
            Example(pixels, name, no_boxes, np.zeros(0, np.int64), no_labels[:0], no_labels[0], free, boxed=free)
            for name, pixels, free in clip_frames(self.data, operations)
            if free or whole_clips
        ]


def read_examples(data: Path, vocabulary: Vocabulary, held_out: Collection[str]) -> list[Example]:
    return Corpus(data, vocabulary).examples(lambda operation: operation not in held_out)
