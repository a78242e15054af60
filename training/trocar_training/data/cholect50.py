"""CholecT50's JSON labels, with or without boxes."""

from collections.abc import Sequence
from pathlib import Path

import msgspec

from trocar_models.vocabulary import Vocabulary
from trocar_training.data.boxes import checked_corners
from trocar_training.data.files import files_in, located, numbered_pictures, read_json, subfolder
from trocar_training.data.frames import LabelledBox, LabelledFrame, name_key
from trocar_training.data.naming import operation_of

_ABSENT = -1
_ROW = "[triplet, instrument, score, x, y, w, h, verb, target, score, x, y, w, h, phase]"
_CHOLEC80_PHASES = {
    "carlottriangledissection": "calottriangledissection",
    "clippingandcutting": "clippingcutting",
    "cleaningandcoagulation": "cleaningcoagulation",
    "gallbladderextraction": "gallbladderretraction",
}


class _File(msgspec.Struct):
    annotations: dict[str, list[list[float]]]
    categories: dict[str, dict[int, str]] = {}


class _Ids:
    """From the file's ids of one kind of class to the vocabulary's: by name, where the file lists names."""

    def __init__(self, kind: str, file: _File, known: Sequence[str]) -> None:
        self._kind, self._names = kind, file.categories.get(kind) or dict(enumerate(known))
        places = {name_key(name): index for index, name in enumerate(known)}
        places = {alias: places[name] for alias, name in _CHOLEC80_PHASES.items() if name in places} | places
        self._ids: dict[float, int | None] = {_ABSENT: None}
        self._ids |= {key: places[name_key(name)] for key, name in self._names.items() if name_key(name) in places}

    def __getitem__(self, key: float) -> int | None:
        if key in self._ids:
            return self._ids[key]
        if key in self._names:
            raise ValueError(f"the {self._kind} {self._names[int(key)]!r} is not in the --vocabulary")
        raise ValueError(f"there is no {self._kind} with the id {key:g}")


def cholect50_files(folder: Path) -> list[Path]:
    return files_in(subfolder(folder, "labels"), (".json",))


def operation_folders(folder: Path) -> dict[str, Path]:
    return {operation_of(path.name): path for path in folder.glob("*") if path.is_dir()}


def _read_video(path: Path, images: dict[int, Path], vocabulary: Vocabulary) -> list[LabelledFrame]:
    content, operation, data_set = read_json(path), operation_of(path.stem), path.parent.parent
    with located(path):
        file = msgspec.convert(content, _File, strict=False)
    triplet_ids = _Ids("triplet", file, [",".join(names) for names in vocabulary.triplets])
    instrument_ids, phase_ids = _Ids("instrument", file, vocabulary.instruments), _Ids("phase", file, vocabulary.phases)
    boxed = any(len(row) > 5 and row[5] > 0 for rows in file.annotations.values() for row in rows)
    frames: dict[int, LabelledFrame] = {}
    for key, rows in file.annotations.items():
        triplets, boxes = [], []
        try:
            if not key.isdecimal() or int(key) in frames:
                raise ValueError("each key must be a frame's number, and appear once")
            for row in rows:
                if len(row) != 15:
                    raise ValueError(f"a row has {len(row)} values, not the 15 of {_ROW}")
                if (triplet := triplet_ids[row[0]]) is not None:
                    triplets.append(triplet)
                x, y, width, height = row[3:7]
                if width > 0 and (instrument := instrument_ids[row[1]]) is not None:
                    name = vocabulary.instruments[instrument]
                    if triplet is not None and vocabulary.triplets[triplet][0] != name:
                        raise ValueError(
                            f"a box of the {name} has the triplet {','.join(vocabulary.triplets[triplet])}"
                        )
                    boxes.append(LabelledBox(instrument, checked_corners(x, y, x + width, y + height), triplet))
            phase = phase_ids[rows[0][-1]] if rows else None
        except ValueError as error:
            raise ValueError(f"{path}, frame {key}: {error}") from error
        # A frame with a triplet that nobody boxed would teach, and score, that instrument as background.
        known = tuple(boxes) if boxed and len(boxes) >= len(triplets) else None
        second = int(key)
        frames[second] = LabelledFrame(images.get(second), operation, second, known, tuple(triplets), phase, data_set)
    return [frames[second] for second in sorted(frames)]


def read_cholect50(folder: Path, vocabulary: Vocabulary) -> list[LabelledFrame]:
    """Every labelled frame; `image` is None where the folder lacks the picture."""
    videos, frames = operation_folders(subfolder(folder, "videos")), []
    for path in cholect50_files(folder):
        pictures = videos.get(operation_of(path.stem))
        frames += _read_video(path, numbered_pictures(pictures) if pictures else {}, vocabulary)
    return frames
