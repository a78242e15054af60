"""The frame network: a detector and MCIT-IG as one static graph. They share a backbone, or have one each."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from trocar_models.frame_config import FrameConfig
from trocar_models.networks.boxes import select_boxes
from trocar_models.networks.detector import Backbone, Cells, Detector
from trocar_models.networks.exported import ExportedGraph
from trocar_models.networks.mcit_ig import McitIg
from trocar_models.vocabulary import Vocabulary

# Between these scores a box fades into the other boxes' context; a hard cut would make their triplets flicker.
_ABSENT_SCORE, _PRESENT_SCORE = 0.15, 0.4


class Sighting(NamedTuple):
    """What the detector hands to MCIT-IG."""

    features: Tensor  # [B, channels, H / 32, W / 32]
    boxes: Tensor  # [B, K, 4]
    scores: Tensor  # [B, K]
    instruments: Tensor  # [B, K]


def slot_presence(scores: Tensor) -> Tensor:
    return ((scores - _ABSENT_SCORE) / (_PRESENT_SCORE - _ABSENT_SCORE)).clamp(0, 1)


class FrameNetwork(nn.Module):
    output_names = ("detections", "cell_logits", "cell_boxes", "probe")

    def __init__(self, config: FrameConfig, vocabulary: Vocabulary, detector_graph: str = "") -> None:
        """`detector_graph` is that of the separate detector, where `config` has one."""
        super().__init__()
        self.config = config
        self.detector: Detector | ExportedGraph
        if config.separate_detector:
            self.detector = ExportedGraph(detector_graph)
            self.backbone = Backbone(config.detector.backbone, pretrained=False)
            channels = self.backbone.channels[-1]
        else:
            self.detector = Detector(config.detector, len(vocabulary.instruments))
            channels = 2 * config.detector.channels
        self.interactions = McitIg(config.interaction, vocabulary, channels)

    def select(self, logits: Tensor, boxes: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        return select_boxes(logits, boxes, self.config.detector.candidates, self.config.detector.slots)

    def sight(self, cells: Cells) -> Sighting:
        features = torch.cat([cells.coarse, functional.avg_pool2d(cells.fine, 2)], 1)
        return Sighting(features, *self.select(cells.logits, cells.boxes))

    def forward(self, pictures: Tensor) -> tuple[Tensor, ...]:
        """Pictures [B, H, W, RGB] of bytes to detections [B, K, 8], best first, and three raw tensors for checks.

        A detection is x1, y1, x2, y2 in fractions, its score, its instrument, its triplet, and that triplet's
        probability given the box. The probe is MCIT-IG's answer [B, targets, verbs + 1] for one more slot, which
        holds the whole picture and which no other slot sees: unlike theirs, it does not hang on a ranking of boxes.
        """
        cells = self.detector(pictures)
        cell_logits, cell_boxes = cells[:2]
        if self.config.separate_detector:
            features, (boxes, scores, instruments) = self.backbone(pictures)[-1], self.select(cell_logits, cell_boxes)
        else:
            features, boxes, scores, instruments = self.sight(cells)
        corner = torch.zeros_like(boxes[:, :1, :2])
        interactions = self.interactions(
            features,
            torch.cat([boxes, torch.cat([corner, corner + 1], -1)], 1),
            torch.cat([instruments, instruments[:, :1] * 0], 1),
            functional.pad(slot_presence(scores), (0, 1)),
        )
        best, triplets = interactions.triplets[:, :-1].softmax(-1).topk(1)
        columns = [boxes, scores[..., None], instruments[..., None], triplets, best]
        detections = torch.cat([column.float() for column in columns], -1)
        probe = interactions.verbs[:, -1] + interactions.edges[:, -1, :, None]
        return detections, cell_logits.float(), cell_boxes.float(), probe.float()
