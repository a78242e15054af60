"""CholecT45: for each video, rows of a frame's number and one flag for each triplet."""

from itertools import compress
from pathlib import Path

from trocar_models.vocabulary import Vocabulary
from trocar_training.data.cholect50 import operation_folders
from trocar_training.data.files import files_in, number_rows, numbered_pictures, subfolder
from trocar_training.data.frames import LabelledFrame
from trocar_training.data.naming import operation_of


def cholect45_files(folder: Path) -> list[Path]:
    return files_in(subfolder(folder, "triplet"), (".txt", ".csv"))


def read_cholect45(folder: Path, vocabulary: Vocabulary) -> list[LabelledFrame]:
    videos, ids, frames = operation_folders(subfolder(folder, "data")), range(len(vocabulary.triplets)), []
    for path in cholect45_files(folder):
        operation, triplets = operation_of(path.stem), dict[int, tuple[int, ...]]()
        for line, (frame, *flags) in number_rows(path):
            if len(flags) != len(ids):
                cause = f"{len(flags)} flags follow the frame's number, and the vocabulary has {len(ids)} triplets"
            elif wrong := {*flags} - {0, 1}:
                cause = f"a triplet's flag is 0 or 1, not {wrong.pop():g}"
            elif not frame.is_integer() or frame < 0 or frame in triplets:
                cause = f"{frame:g} must be a frame's number, and appear once"
            else:
                triplets[int(frame)] = tuple(compress(ids, flags))
                continue
            raise ValueError(f"{path}, line {line}: {cause}")
        if not triplets:
            raise ValueError(f"{path} has no rows of a frame's number and {len(ids)} flags")
        images = numbered_pictures(videos[operation]) if operation in videos else {}
        frames += [
            LabelledFrame(images.get(second), operation, second, None, triplets[second], data_set=folder)
            for second in sorted(triplets)
        ]
    return frames
