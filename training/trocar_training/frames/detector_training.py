"""The detector's training step."""

import torch
from torch import Tensor, nn

from trocar_models.frame_config import FrameConfig
from trocar_models.networks.boxes import take_rows
from trocar_models.networks.detector import Detector
from trocar_models.vocabulary import Vocabulary
from trocar_training.frames.detector_loss import assign, detection_loss
from trocar_training.frames.examples import triplet_ownership
from trocar_training.frames.fitting import Schedule, Task
from trocar_training.frames.processes import batch_total

_SIDE_TASK_WEIGHT = 0.3


class DetectorTask(Task):
    foreign_triplets: Tensor

    def __init__(self, config: FrameConfig, vocabulary: Vocabulary, schedule: Schedule, pretrained: bool) -> None:
        detector = Detector(config.detector, len(vocabulary.instruments), pretrained)
        super().__init__(detector.to(memory_format=torch.channels_last), schedule)
        # MCIT-IG reads this backbone later. Naming each box's triplet keeps the anatomy in its features.
        self.side_head = nn.Linear(config.detector.channels, len(vocabulary.triplets))
        self.register_buffer("foreign_triplets", torch.from_numpy(triplet_ownership(vocabulary) == 0))

    def losses(self, batch: list[Tensor]) -> dict[str, Tensor]:
        pictures, boxes, instruments, triplets = batch
        cells = self.network(pictures)
        with torch.autocast(pictures.device.type, enabled=False):
            owners, quality = assign(cells, boxes, instruments)
            positive = quality > 0
            logits = self.side_head(cells.fine.flatten(2).transpose(1, 2)[positive].float())
            logits = logits.masked_fill(self.foreign_triplets[instruments.gather(1, owners)[positive]], -1e4)
            side = -(take_rows(triplets, owners)[positive] * logits.log_softmax(-1)).sum(-1) * quality[positive]
            return {
                "detection": detection_loss(cells, boxes, instruments, owners, quality),
                "triplet": _SIDE_TASK_WEIGHT * side.sum() / batch_total(quality),
            }
