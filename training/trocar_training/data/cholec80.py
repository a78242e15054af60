"""Cholec80's tool and phase labels at one row a second, its splits, and a detector's boxes over its operations."""

import re
import tarfile
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from trocar_models.ticks import Floats, instrument_fields, tick_size
from trocar_models.vocabulary import Vocabulary
from trocar_training.data.files import files_in, subfolder
from trocar_training.data.frames import operation_name
from trocar_training.data.label_table import LabelTable
from trocar_training.data.naming import operation_of

TICKS_ENDING = "-ticks.npy"

_SPLIT_NUMBERS = {
    "test": (7, 8, 11, 14, 19, 23, 26, 27, 28, 30, 33, 35, 40, 54, 57, 59, 63, 65, 67, 68),
    "fold1": (2, 4, 6, 12, 24, 29, 34, 37, 38, 39, 44, 58, 60, 61, 64, 66, 75, 78, 79, 80),
    "fold2": (1, 3, 5, 9, 13, 16, 18, 21, 22, 25, 31, 36, 45, 46, 48, 50, 62, 71, 72, 73),
    "fold3": (10, 15, 17, 20, 32, 41, 42, 43, 47, 49, 51, 52, 53, 55, 56, 69, 70, 74, 76, 77),
}
SPLITS = {split: tuple(map(operation_name, numbers)) for split, numbers in _SPLIT_NUMBERS.items()}


@dataclass(frozen=True, eq=False)
class Operation:
    name: str
    presence: NDArray[np.bool_]  # [seconds, instruments]
    phases: NDArray[np.int64]  # [seconds]
    frames_per_second: int = 25
    detected: Floats | None = None  # [seconds, tick_size]: what a real detector saw

    def __len__(self) -> int:
        return len(self.phases)


def _operation_of(file: Path, ending: str) -> str | None:
    """`video07-tool.txt` with the ending `-tool.txt` is operation 07."""
    name = operation_of(file.name.lower().removesuffix(ending))
    return name if name.isdecimal() else None


def _files(folder: Path, ending: str) -> dict[str, Path]:
    return {name: path for path in files_in(folder, (ending,)) if (name := _operation_of(path, ending))}


def _labels_folder(data: Path) -> Path:
    return inner if (inner := subfolder(data, "cholec80")).is_dir() else data


def _tool_files(data: Path) -> dict[str, Path]:
    if files := _files(_labels_folder(data) / "tool_annotations", "-tool.txt"):
        return files
    raise ValueError(f"{data} has no tool_annotations/videoNN-tool.txt; name a Cholec80 folder or its parent")


def split_names(data: Path, split: str) -> list[str]:
    """The operations of `all`, `train` (all but the test set), a named split, or a list such as `1,2,15`."""
    held = sorted(_tool_files(data))
    known = {"all": held, "train": [name for name in held if name not in SPLITS["test"]], **SPLITS}
    if split in known:
        names = list(known[split])
    elif re.fullmatch(r"\d+(,\d+)*", split):
        names = sorted({operation_name(int(number)) for number in split.split(",")})
    else:
        raise ValueError(f"{split!r} is not a split; use {', '.join(known)} or operation numbers such as 1,2,15")
    if missing := [name for name in names if name not in held]:
        raise ValueError(f"{data} lacks operations {', '.join(missing)} of the split {split!r}")
    return names


def _phase_files(folder: Path, names: Collection[str]) -> Iterator[tuple[str, str, bytes]]:
    """The operation, source and content of each phase file, from their folder or straight from its archive."""
    archive = folder / "phase_annotations.tar.xz"
    if (folder / "phase_annotations").is_dir() or not archive.exists():
        for name, path in _files(folder / "phase_annotations", "-phase.txt").items():
            if name in names:
                yield name, str(path), path.read_bytes()
        return
    with tarfile.open(archive) as members:
        for member in members:
            packed = _operation_of(Path(member.name), "-phase.txt")
            if packed and packed in names and (file := members.extractfile(member)):
                yield packed, f"{archive}/{member.name}", file.read()


def read_tools(path: Path, vocabulary: Vocabulary) -> tuple[NDArray[np.bool_], int]:
    """Presence [seconds, instruments], and the frame rate, which is the step between the rows."""
    table = LabelTable(str(path), path.read_bytes(), ("Frame", *vocabulary.instruments))
    rows, frame_rate = list[list[float]](), 0
    for cells in table:
        frame, *flags = map(table.number, cells)
        if len(rows) == 1 and frame.is_integer():
            frame_rate = int(frame)
        if frame != len(rows) * frame_rate or (rows and frame <= 0):
            raise table.error(f"frame {frame:g} is out of step; rows start at frame 0 and are one second apart")
        if wrong := {*flags} - {0, 1}:
            raise table.error(f"a tool's presence is 0 or 1, not {wrong.pop():g}")
        rows.append(flags)
    if len(rows) < 2:
        raise table.error("an operation needs at least two seconds of labels")
    return np.array(rows, dtype=np.bool_), frame_rate


def read_phases(
    source: str, content: bytes, seconds: int, frame_rate: int, vocabulary: Vocabulary
) -> NDArray[np.int64]:
    """The phase at each of the tool file's frames. Cholec80's phase files run one row past those."""
    table = LabelTable(source, content, ("Frame", "Phase"))
    phases, ids, last_frame = np.full(seconds, -1), dict[str, int](), -1.0
    for frame_cell, name in table:
        if name not in ids:
            ids[name] = table.class_id(name, vocabulary.phases)
        if not (frame := table.number(frame_cell)) > last_frame:
            raise table.error(f"frame {frame:g} does not come after frame {last_frame:g}")
        last_frame = frame
        if frame % frame_rate == 0 and frame < seconds * frame_rate:
            phases[int(frame) // frame_rate] = ids[name]
    if (phases < 0).any():
        raise ValueError(f"{source} has no row for frame {phases.argmin() * frame_rate}, which the tool file labels")
    return phases


def read_boxes(path: Path, operation: Operation, vocabulary: Vocabulary) -> Floats:
    """Ticks from rows of `Frame, Tool, cx, cy, w, h` at the tool file's frames. A class's first box is its best."""
    table = LabelTable(str(path), path.read_bytes(), ("Frame", "Tool", "cx", "cy", "w", "h"))
    ticks = np.zeros((len(operation), tick_size(len(vocabulary.instruments))), np.float32)
    ticks[:, 0] = 1
    fields = instrument_fields(ticks)
    for frame, tool, *cells in table:
        second, box = table.number(frame) / operation.frames_per_second, [table.number(cell) for cell in cells]
        instrument = table.class_id(tool, vocabulary.instruments)
        if not second.is_integer() or not 0 <= second <= len(operation):
            raise table.error(f"frame {frame} is not a whole second of operation {operation.name}")
        if not all(0 <= value <= 1 for value in box):
            raise table.error("a box's centre and size are fractions of the picture, from 0 to 1")
        if second < len(operation) and not fields[int(second), instrument, 0]:
            fields[int(second), instrument] = (1, *box)
    return ticks


def _read_cached_ticks(path: Path, operation: Operation) -> Floats:
    ticks = np.load(path, allow_pickle=False).astype(np.float32)
    expected = (len(operation), tick_size(operation.presence.shape[1]))
    if ticks.shape[1:] != expected[1:] or len(ticks) < len(operation):
        raise ValueError(f"{path} holds ticks of shape {ticks.shape}, and the labels need {expected}")
    return ticks[: len(operation)]


def read_cholec80(
    data: Path, names: Collection[str], vocabulary: Vocabulary, detections: Path | None = None
) -> list[Operation]:
    """`detections` holds `videoNN-ticks.npy` or `videoNN-boxes.csv` for any of the operations."""
    tool_files, operations = _tool_files(data), {}
    detections = detections or data / "cholec80-yolov5-boxes"
    box_files, tick_files = _files(detections, "-boxes.csv"), _files(detections, TICKS_ENDING)
    for name, source, content in _phase_files(_labels_folder(data), names):
        presence, frame_rate = read_tools(tool_files[name], vocabulary)
        phases = read_phases(source, content, len(presence), frame_rate, vocabulary)
        operation = Operation(name, presence, phases, frame_rate)
        if name in tick_files:
            operation = replace(operation, detected=_read_cached_ticks(tick_files[name], operation))
        elif name in box_files:
            operation = replace(operation, detected=read_boxes(box_files[name], operation, vocabulary))
        operations[name] = operation
    if missing := sorted({*names} - {*operations}):
        raise ValueError(f"{_labels_folder(data)} has no phase_annotations/video{missing[0]}-phase.txt")
    return [operations[name] for name in names]
