"""What a perfect forecast would say."""

import numpy as np

from trocar_models.ticks import Floats
from trocar_models.vocabulary import Vocabulary
from trocar_training.data.cholec80 import Operation


def minutes_until(operation: Operation, vocabulary: Vocabulary) -> Floats:
    """[seconds, anticipated classes]: 0 while a class is present, and infinite if it never is again."""
    instruments = [vocabulary.instruments.index(name) for name in vocabulary.anticipated_instruments]
    phases = [vocabulary.phases.index(name) for name in vocabulary.anticipated_phases]
    present = np.hstack([operation.presence[:, instruments], operation.phases[:, None] == np.array(phases)])
    seconds = np.arange(len(operation))[:, None]
    next_present = np.minimum.accumulate(np.where(present, seconds, np.inf)[::-1])[::-1]
    return ((next_present - seconds) / 60).astype(np.float32)


def minutes_left(operation: Operation) -> Floats:
    return (np.arange(len(operation), 0, -1) / 60).astype(np.float32)
