"""Model labels for frames that have none: what each instrument usually does at that stage of an operation."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from trocar_models.ticks import Floats
from trocar_models.vocabulary import Vocabulary
from trocar_training.data.frames import LabelledFrame

_PARTS = 3  # of a phase: the duct is clipped before the artery
_DAMPING = 0.75  # of each operation's counts, since its frames are alike
_BORROWED = 0.1  # from the phase's other parts
_BOXED_TARGET_ODDS = 10.0


def _parts(phases: NDArray[np.int64]) -> NDArray[np.int64]:
    """For each of an operation's seconds, which part of its phase it is in."""
    parts = np.zeros_like(phases)
    for phase in np.unique(phases):
        seconds = np.flatnonzero(phases == phase)
        parts[seconds] = np.arange(len(seconds)) * _PARTS // len(seconds)
    return parts


class UsualTriplets:
    def __init__(self, frames: Iterable[LabelledFrame], vocabulary: Vocabulary) -> None:
        self._shape = len(vocabulary.phases), _PARTS, len(vocabulary.triplets)
        counts = sum((own**_DAMPING for own in self._counts(frames)), np.zeros(self._shape, np.float32))
        self._usual = counts + _BORROWED * counts.sum(1, keepdims=True)
        # [instruments, triplets]: where the target is itself something that gets boxed, as the specimen bag is.
        self._acts_on = np.array(vocabulary.instruments)[:, None] == [target for _, _, target in vocabulary.triplets]

    def _counts(self, frames: Iterable[LabelledFrame]) -> Iterator[Floats]:
        operations = defaultdict(list)
        for frame in sorted(frames, key=lambda frame: frame.second):
            if frame.triplets is not None and frame.phase is not None:
                operations[frame.operation].append(frame)
        for own in operations.values():
            counts = np.zeros(self._shape, np.float32)
            for frame, part in zip(own, _parts(np.array([frame.phase for frame in own])), strict=True):
                counts[frame.phase, part, list(frame.triplets or ())] += 1
            yield counts

    def weights(self, frame: LabelledFrame, phases: NDArray[np.int64]) -> Floats:
        """[triplets], for a frame of an operation with these phases, one a second."""
        same = phases == phases[frame.second]
        usual = self._usual[phases[frame.second], same[: frame.second].sum() * _PARTS // same.sum()]
        if frame.boxes is None:
            return usual
        in_view = self._acts_on[[box.instrument for box in frame.boxes]].any(0)
        return (usual * _BOXED_TARGET_ODDS ** (2 * in_view - self._acts_on.any(0).astype(int))).astype(np.float32)
