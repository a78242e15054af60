"""Merges the data sets' labels of each picture into training examples."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.typing import NDArray

from trocar_models.networks.boxes import pairwise_iou
from trocar_models.preprocessing import Pixels, prepare
from trocar_models.ticks import Floats
from trocar_models.vocabulary import Vocabulary
from trocar_training.data.cholec80 import Operation
from trocar_training.data.frames import LabelledBox, LabelledFrame
from trocar_training.frames.augmentation import Scene
from trocar_training.frames.usual_triplets import UsualTriplets

_CLOCK_SLACK_S = 2  # between a picture's second and the presence labels'


def read_picture(path: Path) -> Pixels:
    if (pixels := cv2.imread(str(path), cv2.IMREAD_COLOR_RGB)) is None:
        raise ValueError(f"{path} is not a picture that can be read. Replace or remove it; the same command goes on.")
    return np.asarray(pixels)


@dataclass(frozen=True)
class Example:
    image: Path | Pixels
    operation: str
    boxes: Floats  # [n, 4] in fractions of the original picture
    instruments: NDArray[np.int64]  # [n]
    box_triplets: Floats  # [n, triplets]: a distribution for each box, or zeros
    frame_triplets: Floats  # [triplets]: each instrument's part is a distribution, or zeros
    triplets_known: bool  # False where they are only what is usual for the phase
    boxed: bool = True
    phase: int | None = None
    data_set: Path | None = None  # that the boxes come from

    def load(self, size: tuple[int, int]) -> Scene:
        prepared = prepare(read_picture(self.image) if isinstance(self.image, Path) else self.image, size)
        return Scene(prepared.pixels, prepared.from_original(self.boxes), self.instruments, self.box_triplets)


def triplet_ownership(vocabulary: Vocabulary) -> Floats:
    """[instruments, triplets]: 1 where the triplet is that instrument's."""
    return np.eye(len(vocabulary.instruments), dtype=np.float32)[[i for i, _, _ in vocabulary.triplet_parts]].T


def instrument_shares(counts: Floats, ownership: Floats) -> Floats:
    """[triplets]: each instrument's part of `counts` as a distribution, or zeros."""
    return counts / (ownership.T @ (ownership @ counts)).clip(1e-6)


def merge_labels(frames: Iterable[LabelledFrame]) -> list[LabelledFrame]:
    """One frame for each moment. Where two data sets box it, the detection set gets the other's triplets."""
    moments: dict[tuple[str, int, int], list[LabelledFrame]] = defaultdict(list)
    copies = Counter[tuple[Path | None, str, int]]()  # within a data set, each picture is one of its own
    for frame in frames:
        copies[frame.data_set, frame.operation, frame.second] += 1
        moments[frame.operation, frame.second, copies[frame.data_set, frame.operation, frame.second]].append(frame)
    merged = []
    for views in moments.values():
        # Boxes without triplets come from a data set made for detection, which boxes every tool.
        frame, *others = sorted(views, key=lambda view: (not view.image, view.boxes is None, view.triplets is not None))
        for other in others:
            if other.triplets is not None:
                frame = replace(frame, triplets=other.triplets, phase=other.phase)
            if frame.boxes and other.boxes:
                frame = replace(frame, boxes=tuple(_with_triplet(box, other.boxes) for box in frame.boxes))
        merged.append(frame)
    return merged


def _with_triplet(box: LabelledBox, others: tuple[LabelledBox, ...]) -> LabelledBox:
    iou = pairwise_iou(torch.tensor([[box.corners]]), torch.tensor([[other.corners for other in others]]))[0, 0]
    match = others[int(iou.argmax())]
    return replace(box, triplet=match.triplet) if iou.max() > 0.5 and match.instrument == box.instrument else box


def contradicts_presence(frame: LabelledFrame, operation: Operation, vocabulary: Vocabulary) -> bool:
    """Whether a tool that is present all around this second lacks a box, or one that is absent has one."""
    around = operation.presence[max(0, frame.second - _CLOCK_SLACK_S) : frame.second + _CLOCK_SLACK_S + 1]
    if frame.boxes is None or not len(around):
        return False
    boxed = np.isin(np.arange(len(vocabulary.instruments)), [box.instrument for box in frame.boxes])
    # Presence needs half of the tip in view, which a grasper at the picture's edge often lacks.
    doubtful = np.isin(vocabulary.instruments, vocabulary.hub_instruments)
    return bool((around.all(0) & ~boxed).any() or (~around.any(0) & boxed & ~doubtful).any())


def make_examples(
    frames: list[LabelledFrame], operations: Mapping[str, Operation], vocabulary: Vocabulary
) -> list[Example]:
    ownership = triplet_ownership(vocabulary)
    one_hot = np.eye(len(vocabulary.triplets), dtype=np.float32)
    usual = UsualTriplets(frames, vocabulary)
    examples = []
    for frame in merge_labels(frames):
        operation = operations.get(frame.operation)
        if frame.image is None:
            continue
        phase, weights = frame.phase, one_hot[list(frame.triplets or ())].sum(0)
        if frame.triplets is None and operation and frame.second < len(operation.phases):
            phase = int(operation.phases[frame.second])
            weights = usual.weights(frame, operation.phases)
        weights = instrument_shares(weights, ownership)
        boxes = frame.boxes or ()
        labels = [weights * ownership[box.instrument] if box.triplet is None else one_hot[box.triplet] for box in boxes]
        examples.append(
            Example(
                frame.image,
                frame.operation,
                np.array([box.corners for box in boxes], np.float32).reshape(-1, 4),
                np.array([box.instrument for box in boxes], np.int64),
                np.array(labels, np.float32).reshape(-1, len(one_hot)),
                weights,
                triplets_known=frame.triplets is not None,
                boxed=frame.boxes is not None
                and not (operation and contradicts_presence(frame, operation, vocabulary)),
                phase=phase,
                data_set=frame.data_set,
            )
        )
    return examples
