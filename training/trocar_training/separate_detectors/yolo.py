"""Ultralytics' YOLO network and loss. Its trainer and its `.pt` files, which are pickles, are not used."""

import os
import re
from typing import Any

from PIL import Image
from torch import Tensor
from torchvision.ops import box_convert

from trocar_models.frame_config import SeparateDetectorConfig
from trocar_training.separate_detectors.base import SeparateDetector

# On import it would probe the network, report usage, and patch Pillow to install packages when a picture fails.
os.environ.update(YOLO_OFFLINE="1", YOLO_AUTOINSTALL="false", YOLO_VERBOSE="false")
_open_image = Image.open
from ultralytics.nn.tasks import DetectionModel  # noqa: E402
from ultralytics.utils import DEFAULT_CFG  # noqa: E402

Image.open = _open_image

_MODELS = re.compile(r"yolo(v5|v8|11)[nsmlx]")


class Yolo(SeparateDetector):
    yolo: Any

    def __init__(self, config: SeparateDetectorConfig, instrument_count: int) -> None:
        super().__init__()
        if not _MODELS.fullmatch(config.model):
            raise ValueError(f"{config.model!r} is not yolov5, yolov8 or yolo11 with a size of n, s, m, l or x")
        self.yolo = DetectionModel(f"{config.model}.yaml", nc=instrument_count, verbose=False)
        self.yolo.args = DEFAULT_CFG  # the loss reads its weights there
        self.yolo.model[-1].dynamic = True  # or it caches anchors for one batch size

    def forward(self, pictures: Tensor) -> tuple[Tensor, Tensor]:
        decoded, raw = self.yolo(pictures.permute(0, 3, 1, 2).float() / 255)
        corners = box_convert(decoded[:, :4].transpose(1, 2), "cxcywh", "xyxy")
        height, width = pictures.shape[1:3]
        return raw["scores"].transpose(1, 2), corners / corners.new_tensor([width, height, width, height])

    def losses(self, pictures: Tensor, boxes: Tensor, instruments: Tensor) -> dict[str, Tensor]:
        real = instruments >= 0
        batch = {
            "img": pictures.permute(0, 3, 1, 2).float() / 255,
            "batch_idx": real.nonzero()[:, 0],
            "cls": instruments[real],
            "bboxes": box_convert(boxes[real], "xyxy", "cxcywh"),
        }
        return dict(zip(("box", "class", "distribution"), self.yolo.loss(batch)[0] / len(pictures), strict=True))
