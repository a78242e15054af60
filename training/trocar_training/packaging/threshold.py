"""Chooses a bundle's default threshold on operations that training left out."""

import numpy as np
from numpy.typing import NDArray

from trocar.backends.base import Backend
from trocar_training.frames.augmentation import Scene, tool_free_crop

DEFAULT_THRESHOLD = 0.3
_CANDIDATES = np.arange(15, 61) / 100
_MAX_ALARM_SHARE = 0.025
_F1_SLACK = 0.02
_CROPS_PER_SCENE = 3


def choose_threshold(backend: Backend, scenes: list[Scene], instrument_count: int) -> float:
    """The lowest threshold that keeps bare tissue quiet and counts each frame's instruments with nearly the best F1.

    Boxed frames nearly always show an instrument, so F1 alone picks a threshold that raises alarms on empty views.
    Its peak is flat, and the low side loses fewer instruments in operations that look less familiar.
    """

    def counts(scene: Scene) -> NDArray[np.int64]:
        """[candidates, instruments]"""
        rows = backend.detect(scene.pixels[None])["detections"][0]
        return (rows[:, 4] >= _CANDIDATES[:, None]) @ np.eye(instrument_count, dtype=np.int64)[rows[:, 5].astype(int)]

    rng = np.random.default_rng(0)
    crops = [crop for scene in scenes * _CROPS_PER_SCENE if (crop := tool_free_crop(scene, rng))]
    alarms = sum((counts(crop).any(1) for crop in crops), np.zeros(len(_CANDIDATES)))
    quiet = alarms <= max(_MAX_ALARM_SHARE * len(crops), alarms.min())
    found = np.array([counts(scene) for scene in scenes])
    present = np.array([np.bincount(scene.instruments, minlength=instrument_count) for scene in scenes])
    f1 = 2 * np.minimum(found, present[:, None]).sum((0, 2)) / np.maximum(found.sum((0, 2)) + present.sum(), 1)
    return float(_CANDIDATES[np.argmax(quiet & (f1 >= f1[quiet].max() - _F1_SLACK))])
