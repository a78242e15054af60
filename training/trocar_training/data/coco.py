"""COCO's JSON, of which only the boxes are read."""

import re
from collections import defaultdict
from pathlib import Path

import msgspec

from trocar_models.vocabulary import Vocabulary
from trocar_training.data.boxes import BoxClasses, BoxedPicture, boxed_frames
from trocar_training.data.files import PICTURES, files_in, located, read_json, subfolder
from trocar_training.data.frames import LabelledBox, LabelledFrame
from trocar_training.data.naming import is_held_out

_USUAL_NAME = re.compile(r"coco|instances|annotations", re.IGNORECASE)


class _Image(msgspec.Struct):
    id: int | str
    file_name: str
    width: float
    height: float


class _Category(msgspec.Struct):
    id: int | str
    name: str


class _Annotation(msgspec.Struct):
    image_id: int | str
    category_id: int | str
    bbox: tuple[float, float, float, float]  # top-left and size, in pixels
    iscrowd: int | bool = 0


class _File(msgspec.Struct):
    images: list[_Image]
    categories: list[_Category]
    annotations: list[_Annotation]


def coco_files(folder: Path) -> list[Path]:
    beside = [path for path in files_in(folder, (".json",)) if _USUAL_NAME.search(path.stem)]
    return files_in(subfolder(folder, "annotations"), (".json",)) + beside


def _find_picture(name: str, source: Path, pictures: dict[str, list[Path]]) -> Path:
    """Exports name pictures relative to various folders, so a picture is found by the end of its path."""
    parts = tuple(name.replace("\\", "/").split("/"))
    candidates = pictures.get(parts[-1], [])
    candidates = [path for path in candidates if path.parts[-len(parts) :] == parts] or candidates
    if len(candidates) > 1:  # instances_val.json has its pictures in val/
        candidates = [path for path in candidates if source.stem.endswith(path.parent.name)] or candidates
    if len(candidates) != 1:
        raise ValueError(f"the data set has {len(candidates)} pictures named {name!r}, and needs exactly one")
    return candidates[0]


def _read_file(path: Path, pictures: dict[str, list[Path]], classes: BoxClasses) -> list[BoxedPicture]:
    content = read_json(path)
    with located(path):
        file = msgspec.convert(content, _File, strict=False)
        images, names = {image.id: image for image in file.images}, {kind.id: kind.name for kind in file.categories}
        if len(images) < len(file.images) or any(min(image.width, image.height) <= 0 for image in file.images):
            raise ValueError("each of `images` needs an id of its own, and a width and height above 0")
    boxes: dict[int | str, list[LabelledBox]] = defaultdict(list)
    for index, item in enumerate(file.annotations):
        with located(f"{path}, annotations[{index}]"):
            if item.image_id not in images or item.category_id not in names:
                raise ValueError(f"image {item.image_id} or category {item.category_id} is not listed in the file")
            image, (x, y, width, height) = images[item.image_id], item.bbox
            if max(item.bbox) <= 1 < image.width:
                raise ValueError(f"the box {list(item.bbox)} is in fractions; COCO's are in pixels")
            corners = x / image.width, y / image.height, (x + width) / image.width, (y + height) / image.height
            if not item.iscrowd:
                boxes[image.id].append(classes.box(names[item.category_id], *corners))
    held_out = any(map(is_held_out, re.split(r"[-_. ]", path.stem)))
    with located(path):
        return [
            BoxedPicture(_find_picture(image.file_name, path, pictures), tuple(boxes[image.id]), held_out)
            for image in file.images
        ]


def read_coco(folder: Path, vocabulary: Vocabulary) -> list[LabelledFrame]:
    pictures, classes = defaultdict(list), BoxClasses(vocabulary)
    for picture in files_in(folder, PICTURES, deep=True):
        pictures[picture.name].append(picture)
    return boxed_frames([item for path in coco_files(folder) for item in _read_file(path, pictures, classes)], folder)
