"""Which operation a file belongs to, which moment of it, and which side of its data set's own split."""

import re
from collections.abc import Sequence
from pathlib import Path

from trocar_training.data.frames import operation_name

LAYOUT_FOLDERS = {"images", "jpegimages", "frames", "data", "videos", "labels", "annotations"}
SPLIT_FOLDER = re.compile(r"(?:(train(?:ing|val)?)|val(?:id(?:ation)?)?|test(?:ing)?)(?:20\d\d)?", re.IGNORECASE)

_NUMBERED = re.compile(r"(?:vid(?:eo)?[-_ ]?)?(\d+)", re.IGNORECASE)
_FRAME = re.compile(r"(?:(.+?)(?:[_.]mp4)?[-_ .]+)??(?:(?:frame|image|img)[-_ ]?)?(\d+)", re.IGNORECASE)
_ROBOFLOW_ENDING = re.compile(r"_[a-zA-Z]+\.rf\.\w+$")
_M2CAI = re.compile(r"v(0[1-9]|10)_(\d{4}(?:00|25|50|75))")
_M2CAI_FIRST_OPERATION = 66
_M2CAI_FPS = 25


def operation_of(name: str) -> str:
    """`VID07`, `video7` and `7` are operation `07`. Any other name stands for itself, in lower case."""
    name = name.strip().lower()
    return operation_name(int(match[1])) if (match := _NUMBERED.fullmatch(name)) else name


def is_held_out(name: str) -> bool:
    """Whether a folder's name, or a word of a file's, is that of a validation or test split."""
    match = SPLIT_FOLDER.fullmatch(name)
    return match is not None and not match[1]


def moments(pictures: Sequence[Sequence[str]], data_set: Path) -> list[tuple[str, int]]:
    """The operation and frame number of each picture, which is given as its folders below `data_set` and its stem.

    The operation is the picture's own folder, or else what precedes the number in its name, or else its whole split.
    """
    stems = [_ROBOFLOW_ENDING.sub("", picture[-1]) for picture in pictures]
    if all(m2cai := list(map(_M2CAI.fullmatch, stems))):  # its videos are Cholec80's, and must be held out as such
        return [(operation_name(int(m[1]) + _M2CAI_FIRST_OPERATION), int(m[2]) // _M2CAI_FPS) for m in m2cai if m]
    found, whole = [], data_set.resolve().name
    for index, (picture, stem) in enumerate(zip(pictures, stems, strict=True)):
        folders = [name for name in reversed(picture[:-1]) if name.lower() not in LAYOUT_FOLDERS]
        own = [name for name in folders if not SPLIT_FOLDER.fullmatch(name)]
        prefix, number = match.groups() if (match := _FRAME.fullmatch(stem)) else (None, index)
        found.append((operation_of(next(filter(None, [*own, prefix, *folders, whole]))), int(number)))
    return found
