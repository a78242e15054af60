"""YOLO boxes and polygons, in Ultralytics' layouts."""

from pathlib import Path
from typing import Any

import yaml

from trocar_models.vocabulary import Vocabulary
from trocar_training.data.boxes import BoxClasses, BoxedPicture, boxed_frames
from trocar_training.data.files import PICTURES, files_in, number_rows, read_text
from trocar_training.data.frames import LabelledBox, LabelledFrame

_CLASS_LISTS = ("data.yaml", "data.yml", "dataset.yaml", "dataset.yml", "classes.txt")


def yolo_files(folder: Path) -> list[Path]:
    """The lists of classes, the best first."""
    present = {path.name.lower(): path for path in folder.iterdir()}
    return [present[name] for name in _CLASS_LISTS if name in present]


def _read_settings(path: Path) -> dict[str, Any]:
    if path.suffix.lower() == ".txt":
        return {"names": [line.strip() for line in read_text(path).splitlines() if line.strip()]}
    try:
        settings = yaml.safe_load(read_text(path))
    except yaml.YAMLError as error:
        raise ValueError(f"{path} is not YAML: {error}") from error
    if not isinstance(settings, dict) or not isinstance(settings.get("names"), list | dict):
        raise ValueError(f"{path} needs `names`, the list of classes in the order of their ids")
    return settings


def _listed(folder: Path, *entries: Any) -> set[str]:
    """The folders and pictures that data.yaml's `train`, `val` or `test` name, relative to the data set."""
    names = []
    for entry in entries:
        for name in map(str, entry if isinstance(entry, list) else filter(None, [entry])):
            names += read_text(folder / name).splitlines() if name.endswith(".txt") else [name]
    return {name.strip().removeprefix(f"{folder.resolve()}/").lstrip("./").rstrip("/") for name in names}


def _read_boxes(path: Path, names: dict[str, str], classes: BoxClasses) -> tuple[LabelledBox, ...]:
    boxes = []
    for line, (label, *numbers) in number_rows(path):
        try:
            if f"{label:g}" not in names:
                raise ValueError(f"class {label:g} is not among the ids {', '.join(names)}")
            if len(numbers) < 4 or len(numbers) % 2:
                raise ValueError(
                    f"{len(numbers)} numbers follow the class; a box has 4, and a polygon 2 for each corner"
                )
            if len(numbers) == 4:
                x, y, width, height = numbers
                corners = x - width / 2, y - height / 2, x + width / 2, y + height / 2
            else:
                corners = min(numbers[::2]), min(numbers[1::2]), max(numbers[::2]), max(numbers[1::2])
            boxes.append(classes.box(names[f"{label:g}"], *corners))
        except ValueError as error:
            raise ValueError(f"{path}, line {line}: {error}") from error
    return tuple(boxes)


def _key(path: Path, depth: int) -> tuple[str, ...]:
    """What a picture and its label file have in common."""
    return *(part for part in path.parts[depth:-1] if part.lower() not in ("images", "labels")), path.stem


def read_yolo(folder: Path, vocabulary: Vocabulary) -> list[LabelledFrame]:
    """As in YOLO itself, a picture with no label file shows no instrument."""
    settings, depth = _read_settings(yolo_files(folder)[0]), len(folder.parts)
    listed = settings["names"]
    names = {str(key): str(name) for key, name in (listed.items() if isinstance(listed, dict) else enumerate(listed))}
    held_out = _listed(folder, settings.get("val"), settings.get("test")) - _listed(folder, settings.get("train"))
    files = files_in(folder, (*PICTURES, ".txt"), deep=True)
    labels = {_key(path, depth): path for path in files if path.suffix.lower() == ".txt"}
    images = [path for path in files if path.suffix.lower() != ".txt"]
    # Where there is an images/ folder, other pictures are plots or previews.
    images = [path for path in images if "images" in map(str.lower, path.parts[depth:])] or images
    classes, pictures, used = BoxClasses(vocabulary), [], set()
    for image in images:
        label, parts = labels.get(_key(image, depth)), image.parts[depth:]
        used.add(label)
        is_listed = bool(held_out) and any("/".join(parts[: end + 1]) in held_out for end in range(len(parts)))
        pictures.append(BoxedPicture(image, _read_boxes(label, names, classes) if label else (), is_listed))
    for path in labels.values():
        if path not in used and "labels" in map(str.lower, path.parts[depth:]) and path.name != "classes.txt":
            raise ValueError(f"{path} has no picture of that name under images/; add it, or remove the labels")
    if not used - {None}:
        raise ValueError(f"{folder} has no pictures with label files; YOLO keeps them in images/ and labels/")
    return boxed_frames(pictures, folder)
