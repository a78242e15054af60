"""Chooses the frames to score from a data folder."""

import logging
from pathlib import Path
from typing import NamedTuple

from trocar_models.vocabulary import Vocabulary
from trocar_training.data.discovery import read_frames
from trocar_training.data.frames import LabelledFrame
from trocar_training.data.splits import named_operations

log = logging.getLogger(__name__)


class Truth(NamedTuple):
    frames: list[LabelledFrame]  # to score
    others: list[LabelledFrame]  # with triplets, of the operations that are not scored


def read_truth(data: Path, vocabulary: Vocabulary, split: str = "all", need_pictures: bool = True) -> Truth:
    return choose_truth(read_frames(data, vocabulary), data, split, need_pictures)


def choose_truth(labelled: list[LabelledFrame], data: Path, split: str, need_pictures: bool = True) -> Truth:
    """The frames whose boxes have triplets. Where the data has none, all boxed frames, which score instruments only."""
    boxed = [frame for frame in labelled if frame.boxes is not None]
    boxed = [frame for frame in boxed if frame.triplets is not None] or boxed
    if not boxed:
        raise ValueError(f"{data} has no boxes, which detection AP needs. Name a data set with boxes.")
    present = {frame.operation for frame in boxed}
    names = set(named_operations(split, present))
    if not names & present:
        raise ValueError(f"{data} has boxes for {', '.join(sorted(present))}, of which none is in the split {split!r}")
    if absent := sorted(names - present):
        log.warning("The split's operations %s have no boxes in %s and are not scored.", ", ".join(absent), data)
    frames = sorted((frame for frame in boxed if frame.operation in names), key=lambda f: (f.operation, f.second))
    if need_pictures and (missing := [frame for frame in frames if frame.image is None]):
        if len(missing) == len(frames):
            raise ValueError(f"{data} has the labels of this split, but none of its pictures")
        log.warning("%d labelled frames have no picture and are not scored.", len(missing))
        frames = [frame for frame in frames if frame.image]
    return Truth(frames, [frame for frame in labelled if frame.triplets and frame.operation not in names])
