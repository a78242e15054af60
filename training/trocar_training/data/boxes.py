"""From a class's name and a box's corners, as any detection format gives them, to checked labels."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from trocar_models.vocabulary import Vocabulary
from trocar_training.data.frames import LabelledBox, LabelledFrame, name_key
from trocar_training.data.naming import is_held_out, moments

_MOST_OVERHANG = 0.5  # of the picture's side; a box that runs further past it is in other units


def checked_corners(x1: float, y1: float, x2: float, y2: float) -> tuple[float, float, float, float]:
    """Corners in fractions, cut to the picture."""
    clipped = max(x1, 0.0), max(y1, 0.0), min(x2, 1.0), min(y2, 1.0)
    if not math.isfinite(x1 + y1 + x2 + y2):
        cause = "is not made of finite numbers"
    elif min(x1, y1) < -_MOST_OVERHANG or max(x2, y2) > 1 + _MOST_OVERHANG:
        cause = "lies far outside the picture; check its units, and the picture's size"
    elif clipped[0] >= clipped[2] or clipped[1] >= clipped[3]:
        cause = "has no area inside the picture; correct or remove it"
    else:
        return clipped
    raise ValueError(f"the box from ({x1:.3g}, {y1:.3g}) to ({x2:.3g}, {y2:.3g}), in fractions, {cause}")


class BoxClasses:
    """A box's class is an instrument, or a whole triplet such as `hook,dissect,gallbladder`."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._instruments = vocabulary.instruments
        self._ids: dict[str, tuple[int, int | None]] = {
            name_key("".join(names)): (vocabulary.instruments.index(names[0]), triplet)
            for triplet, names in enumerate(vocabulary.triplets)
        }
        self._ids |= {name_key(name): (index, None) for index, name in enumerate(vocabulary.instruments)}

    def box(self, name: str, *corners: float) -> LabelledBox:
        if not (ids := self._ids.get(name_key(name))):
            raise ValueError(
                f"{name!r} is neither one of {', '.join(self._instruments)} nor a valid triplet; "
                "rename it, or give a --vocabulary that has it"
            )
        return LabelledBox(ids[0], checked_corners(*corners), ids[1])


class BoxedPicture(NamedTuple):
    image: Path
    boxes: tuple[LabelledBox, ...]
    held_out: bool = False


def boxed_frames(pictures: Sequence[BoxedPicture], folder: Path) -> list[LabelledFrame]:
    """The frames of one data set, with their operations, and their triplets where its classes are triplets."""
    depth = len(folder.parts)
    names = [(*picture.image.parts[depth:-1], picture.image.stem) for picture in pictures]
    has_triplets = any(box.triplet is not None for picture in pictures for box in picture.boxes)
    frames = []
    for (image, boxes, held_out), name, moment in zip(pictures, names, moments(names, folder), strict=True):
        triplets = tuple(box.triplet for box in boxes if box.triplet is not None) if has_triplets else None
        held_out = held_out or any(map(is_held_out, (folder.name, *name[:-1])))
        frames.append(LabelledFrame(image, *moment, boxes, triplets, data_set=folder, held_out=held_out))
    return frames
