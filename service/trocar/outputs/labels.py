"""Boxes for other tools: the challenge's format for scoring, and COCO with its pictures for correcting."""

import os
import shutil
import tempfile
from pathlib import Path

from msgspec.json import encode

from trocar.outputs.base import Output, Subject, pixels_of
from trocar.pictures import to_jpeg
from trocar.results import Result
from trocar.sources.base import Sample

_FRACTION_DIGITS = 5


def _frame_name(sample: Sample) -> str:
    return f"frame_{sample.number:06}.jpg"  # numbered as CVAT numbers a video's frames


class Challenge(Output):
    """CholecTriplet2022's. It keys an image by the number that names it, and a video's frames by their second."""

    def __init__(self, path: Path, subject: Subject) -> None:
        super().__init__(path, subject)
        self._file = path.open("wb")
        self._file.write(b"{")
        self._last_key: int | None = None
        stems = [file.stem for file in subject.source.files]
        self._named_by_number = len({int(stem) for stem in stems if stem.isdecimal()}) == len(stems)

    def add(self, sample: Sample, result: Result) -> None:
        key = int(sample.timestamp)
        if sample.file:
            key = int(sample.file.stem) if self._named_by_number else sample.number
        if result.error or key == self._last_key:
            return
        recognition, detections = [0.0] * len(self.subject.vocabulary.triplets), []
        for found in result.detections:
            if triplet := found.triplet:  # the specimen bag is not an instrument there
                x1, y1, x2, y2 = found.box
                box = x1 / result.width, y1 / result.height, (x2 - x1) / result.width, (y2 - y1) / result.height
                row = [self.class_id(found.instrument), found.score, *(round(part, _FRACTION_DIGITS) for part in box)]
                recognition[triplet.id] = max(recognition[triplet.id], triplet.score)
                detections.append({"triplet": triplet.id, "instrument": row, "triplet_score": triplet.score})
        entry = encode({"recognition": recognition, "detection": detections})
        self._file.write(b'%s\n"%d":%s' % (b"" if self._last_key is None else b",", key, entry))
        self._last_key = key

    def close(self) -> None:
        with self._file:
            self._file.write(b"\n}\n")


class Coco(Output):
    def __init__(self, path: Path, subject: Subject) -> None:
        super().__init__(path, subject)
        names = subject.vocabulary.instruments
        categories = [{"id": id, "name": name, "supercategory": "instrument"} for id, name in enumerate(names, 1)]
        self._file = path.open("wb")
        self._file.write(b'{"info":{"description":"Predicted by Trocar"},"licenses":[],')
        self._file.write(b'"categories":%s,"images":[' % encode(categories))
        self._annotations = tempfile.TemporaryFile(dir=path.parent)  # noqa: SIM115
        self._image_count = self._box_count = 0
        self._root = os.path.commonpath([file.parent for file in subject.source.files] or [Path()])

    def add(self, sample: Sample, result: Result) -> None:
        if result.error:
            return
        name = sample.file.relative_to(self._root).as_posix() if sample.file else _frame_name(sample)
        image_id = self._image_count = self._image_count + 1
        image = {"id": image_id, "file_name": name, "width": result.width, "height": result.height}
        self._file.write(b"," * (image_id > 1) + b"\n" + encode(image | {"timestamp": result.timestamp}))
        for found in result.detections:
            x1, y1, x2, y2 = found.box
            width, height, action = round(x2 - x1, 1), round(y2 - y1, 1), found.triplet
            annotation = {
                "id": self._box_count + 1,
                "image_id": image_id,
                "category_id": self.class_id(found.instrument) + 1,
                "bbox": [x1, y1, width, height],
                "area": round(width * height, 1),
                "iscrowd": 0,
                "segmentation": [],
                "score": found.score,
                "attributes": {"verb": action.verb, "target": action.target} if action else {},
            }
            self._annotations.write(b"," * (self._box_count > 0) + b"\n" + encode(annotation))
            self._box_count += 1

    def close(self) -> None:
        with self._file, self._annotations:
            self._file.write(b'\n],"annotations":[')
            self._annotations.seek(0)
            shutil.copyfileobj(self._annotations, self._file)
            self._file.write(b"\n]}\n")


class Pictures(Output):
    """A video's frames, under the names that `Coco` gives them. Image files need no copy."""

    def __init__(self, path: Path, subject: Subject) -> None:
        super().__init__(path, subject)
        path.mkdir(exist_ok=True)

    def add(self, sample: Sample, result: Result) -> None:
        if not sample.file and (pixels := pixels_of(sample, result)) is not None:
            (self.path / _frame_name(sample)).write_bytes(to_jpeg(pixels))

    def close(self) -> None:
        """Each file is whole already."""
