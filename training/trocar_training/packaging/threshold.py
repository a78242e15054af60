"""Chooses a bundle's default threshold on operations that training left out."""

import numpy as np

from trocar.backends.base import Backend
from trocar_training.frames.augmentation import Scene

DEFAULT_THRESHOLD = 0.3
_CANDIDATES = np.arange(15, 71) / 100


def choose_threshold(backend: Backend, scenes: list[Scene], instrument_count: int) -> float:
    """The threshold with the best F1 for which instruments each frame holds."""
    scores, present = np.zeros((2, len(scenes), instrument_count))
    for index, scene in enumerate(scenes):
        rows = backend.detect(scene.pixels[None])["detections"][0]
        np.maximum.at(scores[index], rows[:, 5].astype(int), rows[:, 4])
        present[index, scene.instruments] = 1
    found = scores >= _CANDIDATES[:, None, None]
    f1 = 2 * (found * present).sum((1, 2)) / np.maximum(found.sum((1, 2)) + present.sum(), 1)
    # The curve is flat and noisy at its top, so take the lowest threshold that is nearly the best.
    return float(_CANDIDATES[np.argmax(f1 >= f1.max() - 0.005)])
