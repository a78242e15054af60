"""Pascal VOC, as m2cai16-tool-locations uses it."""

from pathlib import Path
from xml.etree import ElementTree

from trocar_models.vocabulary import Vocabulary
from trocar_training.data.frames import LabelledBox, LabelledFrame, clip_corners, name_key, operation_name

_M2CAI_FIRST_OPERATION = 66
_M2CAI_FPS = 25


def read_voc(folder: Path, vocabulary: Vocabulary) -> list[LabelledFrame]:
    ids = {name_key(name): index for index, name in enumerate(vocabulary.instruments)}
    frames = []
    for path in sorted((folder / "Annotations").glob("*.xml")):
        root = ElementTree.parse(path).getroot()
        width, height = (float(root.findtext(f"size/{side}", "")) for side in ("width", "height"))
        boxes = []
        for item in root.iter("object"):
            x1, y1, x2, y2 = (float(item.findtext(f"bndbox/{edge}", "")) for edge in ("xmin", "ymin", "xmax", "ymax"))
            corners = clip_corners(x1 / width, y1 / height, x2 / width, y2 / height)
            boxes.append(LabelledBox(ids[name_key(item.findtext("name", ""))], corners))
        video, frame = path.stem.removeprefix("v").split("_")
        operation = operation_name(int(video) + _M2CAI_FIRST_OPERATION)
        image = folder / "JPEGImages" / f"{path.stem}.jpg"
        frames.append(LabelledFrame(image, operation, int(frame) // _M2CAI_FPS, tuple(boxes)))
    return frames
