"""Settings of the frame network, as a bundle's manifest stores them."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class DetectorConfig:
    backbone: str = "mobilenetv4_conv_small.e2400_r224_in1k"  # a timm name
    channels: int = 96
    candidates: int = 24  # boxes that enter suppression
    slots: int = 8  # boxes that leave it: the most that a frame can have


@dataclass(frozen=True)
class SeparateDetectorConfig:
    """A detector with a backbone of its own, defined by another library. A bundle holds its exported graph."""

    kind: Literal["deformable-detr", "yolo"]
    model: str  # Deformable DETR's timm backbone, or YOLO's name and size
    # Deformable DETR's:
    width: int = 256
    layers: int = 6  # in the encoder, and again in the decoder
    queries: int = 300


@dataclass(frozen=True)
class InteractionConfig:
    """MCIT-IG. The flags and `graph` are the paper's ablations."""

    width: int = 96
    heads: int = 4
    feed_forward: int = 192
    encoder_layers: int = 1
    mcit_layers: int = 2
    roi_size: int = 3
    dropout: float = 0.1
    graph: Literal["gat", "gcn", "sage", "none"] = "gat"
    graph_width: int = 64
    graph_layers: int = 1
    graph_heads: int = 2
    # 0 gives the paper's linear edge head, which ranks the targets alike for every instrument of a frame.
    edge_hidden: int = 64
    roi_features: bool = True
    box_features: bool = True
    tool_awareness: bool = True


@dataclass(frozen=True)
class FrameConfig:
    # Nearly square, because black bars are cut off before a picture is resized.
    height: int = 224
    width: int = 288
    detector: DetectorConfig = DetectorConfig()
    interaction: InteractionConfig = InteractionConfig()
    # With one, `detector.backbone` serves MCIT-IG alone, and `detector.channels` has no use.
    separate_detector: SeparateDetectorConfig | None = None
