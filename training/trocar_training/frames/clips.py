"""Frames from clips of operations with presence labels, above all tool-free ones: boxed data sets have almost none."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

import av
import numpy as np

from trocar_models.preprocessing import Pixels
from trocar_training.data.cholec80 import Operation

_CLIP_NAME = re.compile(r"video(\d+)_(\d+)s")  # the operation, and the second at which the clip starts
_MARGIN_S = 1  # that second is only known this well
_EVERY_NTH_FREE_FRAME, _EVERY_NTH_BUSY_FRAME = 5, 15


def clip_frames(folder: Path, operations: Mapping[str, Operation]) -> Iterator[tuple[str, Pixels, bool]]:
    """Each frame's operation, its pixels, and whether it is free of tools."""
    for path in sorted(folder.rglob("*.mp4")):
        name = _CLIP_NAME.fullmatch(path.stem)
        if not name or name[1] not in operations:
            continue
        busy = np.convolve(operations[name[1]].presence.any(1), np.ones(2 * _MARGIN_S + 1), "same") > 0
        with av.open(path) as clip:
            for index, frame in enumerate(clip.decode(video=0)):
                second = int(int(name[2]) + (frame.time or 0))
                free = not busy[second : second + 2].any()
                if index % (_EVERY_NTH_FREE_FRAME if free else _EVERY_NTH_BUSY_FRAME) == 0:
                    yield name[1], np.asarray(frame.to_ndarray(format="rgb24")), free
