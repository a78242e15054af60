"""The detector's training step."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from trocar_models.frame_config import FrameConfig
from trocar_models.networks.boxes import take_rows
from trocar_models.networks.detector import Detector
from trocar_models.vocabulary import Vocabulary
from trocar_training.frames.cell_labels import split_channels
from trocar_training.frames.depthwise import speed_up_depthwise
from trocar_training.frames.detector_loss import assign, detection_loss
from trocar_training.frames.examples import triplet_ownership
from trocar_training.frames.fitting import Schedule, Task
from trocar_training.frames.processes import batch_total
from trocar_training.frames.teacher import CHANNELS

_TRIPLET_WEIGHT, _PHASE_WEIGHT, _TEACHER_WEIGHT = 0.25, 0.05, 3.0
_STYLE_GAIN = 10.0  # so that the style is learnt before the backbone learns to tell data sets by their looks


class DetectorTask(Task):
    cpu_workers = 1  # the network is so small that loading would be a fifth of its step
    foreign_triplets: Tensor

    def __init__(self, config: FrameConfig, vocabulary: Vocabulary, schedule: Schedule, pretrained: bool) -> None:
        detector = Detector(config.detector, len(vocabulary.instruments), pretrained)
        super().__init__(detector.to(memory_format=torch.channels_last), schedule)
        speed_up_depthwise(detector)
        # MCIT-IG reads this backbone later. Naming each box's triplet keeps the anatomy in its features.
        self.side_head = nn.Linear(config.detector.channels, len(vocabulary.triplets))
        channels, self.phase_count = config.detector.channels, len(vocabulary.phases)
        self.cell_head = nn.Sequential(
            nn.Linear(2 * channels, 2 * channels), nn.ReLU(), nn.Linear(2 * channels, self.phase_count + CHANNELS)
        )
        self.other_style = nn.Parameter(torch.zeros(channels))
        self.register_buffer("foreign_triplets", torch.from_numpy(triplet_ownership(vocabulary) == 0))

    def losses(self, batch: list[Tensor]) -> dict[str, Tensor]:
        pictures, boxes, instruments, triplets, cell_labels = batch
        other_style, unboxed, phases, taught = split_channels(cell_labels, self.phase_count)
        cells = self.network(pictures, (other_style * self.other_style * _STYLE_GAIN).permute(0, 3, 1, 2))
        features = torch.cat([cells.fine, functional.interpolate(cells.coarse, scale_factor=2.0)], 1)
        phase_logits, imitated = (
            self.cell_head(features.permute(0, 2, 3, 1)).float().tensor_split([self.phase_count], -1)
        )
        with torch.autocast(pictures.device.type, enabled=False):
            owners, quality = assign(cells, boxes, instruments)
            positive = quality > 0
            logits = self.side_head(cells.fine.flatten(2).transpose(1, 2)[positive].float())
            logits = logits.masked_fill(self.foreign_triplets[instruments.gather(1, owners)[positive]], -1e4)
            side = -(take_rows(triplets, owners)[positive] * logits.log_softmax(-1)).sum(-1) * quality[positive]
            return {
                "detection": detection_loss(cells, boxes, instruments, owners, quality, 1 - unboxed.flatten(1)),
                "triplet": _TRIPLET_WEIGHT * side.sum() / batch_total(quality),
                "phase": _PHASE_WEIGHT * -(phases * phase_logits.log_softmax(-1)).sum(-1).mean(),
                # One minus the cosine, and nothing where the teacher is silent.
                "teacher": _TEACHER_WEIGHT
                * (taught.norm(dim=-1) - (taught * functional.normalize(imitated, dim=-1)).sum(-1)).mean(),
            }
