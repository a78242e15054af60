"""Finds the data sets under a folder, by their layouts."""

from collections.abc import Iterator
from pathlib import Path

from trocar_models.vocabulary import Vocabulary
from trocar_training.data.cholect45 import cholect45_files, read_cholect45
from trocar_training.data.cholect50 import cholect50_files, read_cholect50
from trocar_training.data.coco import coco_files, read_coco
from trocar_training.data.frames import LabelledFrame
from trocar_training.data.naming import LAYOUT_FOLDERS, SPLIT_FOLDER
from trocar_training.data.voc import read_voc, voc_files
from trocar_training.data.yolo import read_yolo, yolo_files

_FORMATS = (
    (voc_files, read_voc),
    (cholect50_files, read_cholect50),
    (cholect45_files, read_cholect45),
    (coco_files, read_coco),
    (yolo_files, read_yolo),
)


def _read(folder: Path, vocabulary: Vocabulary, is_top: bool) -> Iterator[LabelledFrame]:
    read = next((read for files, read in _FORMATS if files(folder)), None)
    if read:
        yield from read(folder, vocabulary)
    for child in sorted(folder.iterdir()):
        is_split = bool(SPLIT_FOLDER.fullmatch(child.name))  # some exports make each side a data set of its own
        is_own = read and (is_split or child.name.lower() in LAYOUT_FOLDERS)
        if (is_top or is_split) and not is_own and not child.name.startswith(".") and child.is_dir():
            yield from _read(child, vocabulary, is_top=False)


def read_frames(data: Path, vocabulary: Vocabulary) -> list[LabelledFrame]:
    """The labelled frames of `data`, which is a data set or a folder of them."""
    if frames := list(_read(data, vocabulary, is_top=True)):
        return frames
    raise ValueError(
        f"{data} holds no data set. Looked, there and one folder down, for CholecT50 (labels/*.json), CholecT45 "
        "(triplet/*.txt), Pascal VOC (Annotations/*.xml), YOLO (data.yaml) and COCO (annotations/*.json)."
    )
