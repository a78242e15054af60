"""What a separate detector offers to training and to export."""

from torch import Tensor, nn

from trocar_models.frame_config import SeparateDetectorConfig
from trocar_training.frames.fitting import Task


class SeparateDetector(nn.Module):
    """`forward` maps pictures [B, H, W, RGB] of bytes to logits [B, n, instruments] and corners [B, n, 4]."""

    def losses(self, pictures: Tensor, boxes: Tensor, instruments: Tensor) -> dict[str, Tensor]:
        """Boxes [B, n, 4] are corners in fractions, and -1 pads instruments [B, n]."""
        raise NotImplementedError


class SeparateDetectorTask(Task):
    network: SeparateDetector

    def losses(self, batch: list[Tensor]) -> dict[str, Tensor]:
        return self.network.losses(*batch[:3])


def build_detector(config: SeparateDetectorConfig, instrument_count: int, pretrained: bool) -> SeparateDetector:
    try:
        if config.kind == "yolo":
            from trocar_training.separate_detectors.yolo import Yolo

            return Yolo(config, instrument_count)
        from trocar_training.separate_detectors.deformable_detr import DeformableDetr

        return DeformableDetr(config, instrument_count, pretrained)
    except ModuleNotFoundError as error:
        raise ValueError(
            f"{config.kind} needs the package {error.name}. docs/training.md says how to add it."
        ) from error
