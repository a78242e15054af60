"""Deformable DETR (Zhu et al., 2021), as `transformers` defines it."""

from typing import Any

import timm
import torch
from timm.data import IMAGENET_DEFAULT_MEAN, IMAGENET_DEFAULT_STD
from torch import Tensor
from torchvision.ops import box_convert
from transformers import DeformableDetrConfig, DeformableDetrForObjectDetection

from trocar_models.frame_config import SeparateDetectorConfig
from trocar_training.separate_detectors.base import SeparateDetector

_PRIOR_LOGIT = -4.6  # a score of 0.01, as focal loss wants at the start


class DeformableDetr(SeparateDetector):
    detr: Any
    mean: Tensor
    deviation: Tensor

    def __init__(self, config: SeparateDetectorConfig, instrument_count: int, pretrained: bool) -> None:
        super().__init__()
        backbone = {"model_type": "timm_backbone", "backbone": config.model, "out_indices": [2, 3, 4]}
        settings = DeformableDetrConfig(
            backbone_config=backbone | {"use_pretrained_backbone": False},
            id2label={index: str(index) for index in range(instrument_count)},
            num_queries=config.queries,
            d_model=config.width,
            encoder_layers=config.layers,
            decoder_layers=config.layers,
            encoder_ffn_dim=4 * config.width,
            decoder_ffn_dim=4 * config.width,
            auxiliary_loss=True,
            class_cost=2,
            disable_custom_kernels=True,
        )
        self.detr = DeformableDetrForObjectDetection(settings)
        for head in self.detr.class_embed:
            torch.nn.init.constant_(head.bias, _PRIOR_LOGIT)
        # Building the model draws all of its weights afresh, so the backbone's come afterwards.
        source = timm.create_model(config.model, pretrained=pretrained, features_only=True, out_indices=(2, 3, 4))
        self.detr.model.backbone.model.load_state_dict(source.state_dict())
        for name, values in (("mean", IMAGENET_DEFAULT_MEAN), ("deviation", IMAGENET_DEFAULT_STD)):
            self.register_buffer(name, torch.tensor(values).view(3, 1, 1) * 255)

    def _normalised(self, pictures: Tensor) -> Tensor:
        return (pictures.permute(0, 3, 1, 2).float() - self.mean) / self.deviation

    def forward(self, pictures: Tensor) -> tuple[Tensor, Tensor]:
        output = self.detr(self._normalised(pictures))
        return output.logits, box_convert(output.pred_boxes, "cxcywh", "xyxy")

    def losses(self, pictures: Tensor, boxes: Tensor, instruments: Tensor) -> dict[str, Tensor]:
        labels = [
            {"class_labels": classes[classes >= 0], "boxes": box_convert(corners[classes >= 0], "xyxy", "cxcywh")}
            for corners, classes in zip(boxes, instruments, strict=True)
        ]
        return {"detection": self.detr(self._normalised(pictures), labels=labels).loss}
