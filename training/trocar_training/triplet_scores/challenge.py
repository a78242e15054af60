"""CholecTriplet2022's submission format: one JSON file for each video, keyed by frame."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import msgspec

from trocar_models.vocabulary import Vocabulary
from trocar_training.data.frames import LabelledFrame
from trocar_training.data.naming import operation_of
from trocar_training.triplet_scores.predictions import PredictedBox, Predictions

log = logging.getLogger(__name__)

_NOTHING = -1
_LARGEST_FRACTION = 2  # a box may run past the picture, but one beyond this is in pixels


class _Detection(msgspec.Struct, omit_defaults=True):
    triplet: float  # ids are floats when they were written from an array
    instrument: tuple[float, float, float, float, float, float]  # tool, score, x, y, width, height
    triplet_score: float | None = None  # our addition: the format has one score for both


class _Frame(msgspec.Struct):
    detection: list[_Detection]


def _box(detection: _Detection, vocabulary: Vocabulary) -> PredictedBox:
    tool, score, x, y, width, height = detection.instrument
    if tool not in range(len(vocabulary.instruments)):
        raise ValueError(f"the instrument is {tool:g}, not an id from 0 to {len(vocabulary.instruments) - 1}")
    if detection.triplet not in range(_NOTHING, len(vocabulary.triplets)):
        raise ValueError(f"the triplet is {detection.triplet:g}, not an id from 0 to {len(vocabulary.triplets) - 1}")
    if max(x, y, width, height) > _LARGEST_FRACTION or min(width, height) < 0:
        raise ValueError(f"the box {[x, y, width, height]} is not a top-left corner and a size in fractions")
    triplet = None if detection.triplet == _NOTHING else int(detection.triplet)
    triplet_score = score if detection.triplet_score is None else detection.triplet_score
    return PredictedBox(int(tool), score, (x, y, x + width, y + height), triplet, triplet_score)


def _read_video(path: Path, vocabulary: Vocabulary) -> dict[int, list[PredictedBox]]:
    try:
        entries = msgspec.json.decode(path.read_text(encoding="utf-8-sig"), type=dict[str, msgspec.Raw])
    except ValueError as error:
        raise ValueError(f"{path} is not in the challenge's format: {error}") from error
    boxes = {}
    for key, entry in entries.items():
        try:
            if not key.isdecimal() or int(key) in boxes:
                raise ValueError("each key must be a frame's number, and appear once")
            detections = msgspec.json.decode(entry, type=_Frame).detection
            boxes[int(key)] = [_box(found, vocabulary) for found in detections if found.instrument[0] != _NOTHING]
        except ValueError as error:
            raise ValueError(f"{path}, frame {key}: {error}") from error
    return boxes


def read_predictions(folder: Path, frames: Sequence[LabelledFrame], vocabulary: Vocabulary) -> Predictions:
    """The boxes for each of `frames`. A frame with no entry has none."""
    files = defaultdict(list)
    for path in sorted(folder.glob("[!.]*.json")):
        files[operation_of(path.stem)].append(path)
    videos = {}
    for operation in dict.fromkeys(frame.operation for frame in frames):
        if len(files[operation]) != 1:
            raise ValueError(
                f"{folder} has {len(files[operation])} files for operation {operation}. "
                f"It needs one, such as {_file_name(operation)}, or a --split without that operation."
            )
        videos[operation] = _read_video(files[operation][0], vocabulary)
    if missing := sum(frame.second not in videos[frame.operation] for frame in frames):
        log.warning("%d labelled frames have no entry in %s. Their boxes count as missed.", missing, folder)
    return [videos[frame.operation].get(frame.second, []) for frame in frames]


def _file_name(operation: str) -> str:
    return f"VID{operation}.json" if operation.isdecimal() else f"{operation}.json"


def write_predictions(
    folder: Path, frames: Sequence[LabelledFrame], predictions: Predictions, vocabulary: Vocabulary
) -> None:
    """Instruments that form no triplet, such as the specimen bag, are not part of the challenge and are left out."""
    videos: dict[str, dict[str, object]] = defaultdict(dict)
    for frame, boxes in zip(frames, predictions, strict=True):
        recognition, detections = [0.0] * len(vocabulary.triplets), []
        for box in boxes:
            if box.triplet is not None:
                x1, y1, x2, y2 = box.corners
                recognition[box.triplet] = max(recognition[box.triplet], box.triplet_score)
                row = box.instrument, box.score, x1, y1, x2 - x1, y2 - y1
                detections.append(_Detection(box.triplet, row, box.triplet_score))
        videos[frame.operation][str(frame.second)] = {"recognition": recognition, "detection": detections}
    folder.mkdir(parents=True, exist_ok=True)
    for operation, entries in videos.items():
        (folder / _file_name(operation)).write_bytes(msgspec.json.encode(entries))
