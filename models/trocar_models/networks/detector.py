"""The instrument detector: a timm backbone and a light head with one box for each 16-pixel cell."""

import math
from typing import Any, NamedTuple

import timm
import torch
from torch import Tensor, nn
from torch.nn import functional

from trocar_models.frame_config import DetectorConfig

_TYPICAL_BOX = 0.2  # of the picture's side
_INITIAL_SCORE = 0.01


class Cells(NamedTuple):
    logits: Tensor  # [B, cells, instruments]
    boxes: Tensor  # [B, cells, 4], in fractions
    fine: Tensor  # [B, channels, H / 16, W / 16]
    coarse: Tensor  # [B, channels, H / 32, W / 32]


def cell_centres(height: int, width: int, like: Tensor) -> Tensor:
    """[height * width, (x, y)] in fractions."""
    ys, xs = ((torch.arange(side, device=like.device).to(like.dtype) + 0.5) / side for side in (height, width))
    return torch.stack([xs[None].expand(height, -1), ys[:, None].expand(-1, width)], -1).flatten(0, 1)


def _convolution(inputs: int, outputs: int, kernel: int, stride: int = 1) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class Backbone(nn.Module):
    """Pictures [B, H, W, RGB] of bytes to feature maps at strides 8, 16 and 32."""

    mean: Tensor
    scale: Tensor

    def __init__(self, name: str, pretrained: bool) -> None:
        super().__init__()
        stages: Any = timm.create_model(name, pretrained=pretrained, features_only=True, out_indices=(-3, -2, -1))
        self.stages: nn.Module = stages
        self.channels: list[int] = stages.feature_info.channels()
        statistics = stages.pretrained_cfg
        self.register_buffer("mean", torch.tensor(statistics["mean"]).view(3, 1, 1) * 255)
        self.register_buffer("scale", 1 / (torch.tensor(statistics["std"]).view(3, 1, 1) * 255))

    def forward(self, pictures: Tensor) -> list[Tensor]:
        return self.stages((pictures.permute(0, 3, 1, 2).to(self.mean.dtype) - self.mean) * self.scale)


class Detector(nn.Module):
    def __init__(self, config: DetectorConfig, instrument_count: int, pretrained: bool = False) -> None:
        super().__init__()
        self.backbone = Backbone(config.backbone, pretrained)
        at_8, at_16, at_32 = self.backbone.channels
        self.from_8 = _convolution(at_8, config.channels, 3, stride=2)
        self.from_16 = _convolution(at_16, config.channels, 1)
        self.from_32 = _convolution(at_32, config.channels, 1)
        self.tower = nn.Sequential(*(_convolution(config.channels, config.channels, 3) for _ in range(2)))
        self.head = nn.Linear(config.channels, 4 + instrument_count)
        nn.init.normal_(self.head.weight, std=0.01)
        with torch.no_grad():
            self.head.bias.copy_(torch.tensor([0.0] * 4 + [math.log(_INITIAL_SCORE)] * instrument_count))

    def forward(self, pictures: Tensor, style: Tensor | None = None) -> Cells:
        """Pictures are [B, H, W, RGB] bytes, with sides that are multiples of 32.

        In training, `style` [B, channels, H / 16, W / 16] says where the boxes follow another data set's habits.
        """
        at_8, at_16, at_32 = self.backbone(pictures)
        coarse = self.from_32(at_32)
        merged = self.from_8(at_8) + self.from_16(at_16) + functional.interpolate(coarse, scale_factor=2.0)
        fine = self.tower(merged if style is None else merged + style)
        # Under autocast, back to the weights' precision: bfloat16 cannot place a box to the pixel.
        raw = self.head(fine.flatten(2).transpose(1, 2)).to(self.head.weight.dtype)
        centres = cell_centres(fine.shape[2], fine.shape[3], raw) + raw[..., :2] * _TYPICAL_BOX / 2
        halves = raw[..., 2:4].clamp(-3, 2).exp() * _TYPICAL_BOX / 2
        return Cells(raw[..., 4:], torch.cat([centres - halves, centres + halves], -1), fine, coarse)
