"""Pascal VOC. Its ImageSets are not read: m2cai16's puts neighbouring frames on both sides."""

import re
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image

from trocar_models.vocabulary import Vocabulary
from trocar_training.data.boxes import BoxClasses, BoxedPicture, boxed_frames
from trocar_training.data.files import PICTURES, files_in, located, subfolder
from trocar_training.data.frames import LabelledBox, LabelledFrame


def voc_files(folder: Path) -> list[Path]:
    """Those under Annotations/, or else those beside their pictures."""
    if files := files_in(subfolder(folder, "Annotations"), (".xml",), deep=True):
        return files
    stems = {picture.stem for picture in files_in(folder, PICTURES)}
    return [path for path in files_in(folder, (".xml",)) if path.stem in stems]


def _number(element: ElementTree.Element, tag: str) -> float:
    text = element.findtext(tag)
    try:
        return float(text or "")
    except ValueError:
        raise ValueError(f"<{tag}> is {'missing' if text is None else repr(text)}; it must be a number") from None


def _read_boxes(path: Path, image: Path, classes: BoxClasses) -> tuple[LabelledBox, ...]:
    content = path.read_bytes()
    try:
        root = ElementTree.fromstring(content.strip())
    except ElementTree.ParseError as error:
        raise ValueError(f"{path} is not whole XML: {error}") from error
    for element in root.iter():
        element.tag = element.tag.lower()
    with located(path):
        if root.tag != "annotation":
            raise ValueError(f"the root is <{root.tag}>, where Pascal VOC has <annotation>")
        width, height = (root.findtext(tag) and _number(root, tag) for tag in ("size/width", "size/height"))
    if not width or not height:  # some labelling tools leave the size out, or write 0
        with Image.open(image) as picture:
            width, height = picture.size
    boxes = []
    for index, item in enumerate(root.iter("object")):
        try:
            x1, y1, x2, y2 = (_number(item, f"bndbox/{edge}") for edge in ("xmin", "ymin", "xmax", "ymax"))
            boxes.append(classes.box(item.findtext("name", ""), x1 / width, y1 / height, x2 / width, y2 / height))
        except ValueError as error:
            starts = [match.start() for match in re.finditer(rb"<object\b", content, re.IGNORECASE)]
            line = content.count(b"\n", 0, starts[index]) + 1 if starts else 1
            raise ValueError(f"{path}, line {line}: {error}") from error
    return tuple(boxes)


def read_voc(folder: Path, vocabulary: Vocabulary) -> list[LabelledFrame]:
    images = {image.with_suffix(""): image for image in files_in(folder, PICTURES, deep=True)}
    homes = [subfolder(folder, "JPEGImages"), subfolder(folder, "images"), folder]
    classes, pictures = BoxClasses(vocabulary), []
    for path in voc_files(folder):
        name = Path(*path.relative_to(folder).parts[path.parent != folder :]).with_suffix("")
        if not (image := next((images[home / name] for home in homes if home / name in images), None)):
            raise ValueError(f"{path} has no picture; put {name}.jpg or .png in {homes[0]}, or remove the labels")
        pictures.append(BoxedPicture(image, _read_boxes(path, image, classes)))
    return boxed_frames(pictures, folder)
