"""Times the `paper` preset's MCIT-IG: its ResNet-50, MCIT and interaction graph, given a detector's boxes.

It is untrained, since its cost does not depend on its weights.
"""

import copy
import tempfile
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from benchmarks.gpu_calls import frames_per_s, latencies
from trocar.backends.gpu import Graph, GraphBackend, Kernels, Variant, in_half_precision
from trocar_models.frame_config import FrameConfig
from trocar_models.networks.detector import Backbone
from trocar_models.networks.mcit_ig import McitIg
from trocar_models.vocabulary import Vocabulary

_MAX_DIFFERENCE = 0.05  # from eager FP32, as a share of its norm


class _Network(nn.Module):
    output_names = ("triplets",)

    def __init__(self, config: FrameConfig, vocabulary: Vocabulary) -> None:
        super().__init__()
        self.backbone = Backbone(config.detector.backbone, pretrained=False)
        self.interactions = McitIg(config.interaction, vocabulary, self.backbone.channels[-1])
        self.register_buffer("classes", torch.arange(config.detector.slots)[None] % len(vocabulary.instruments))
        for module in self.backbone.modules():
            if isinstance(module, nn.BatchNorm2d) and not module.weight.any():
                nn.init.constant_(module.weight, 0.2)  # timm starts them at zero, and a compiler could drop the block

    def forward(self, pictures: Tensor, boxes: Tensor) -> tuple[Tensor]:
        features, classes = self.backbone(pictures)[-1], self.classes.expand(len(pictures), -1)
        boxes = boxes.to(features.dtype)
        triplets = self.interactions(features, boxes, classes, torch.ones_like(boxes[..., 0])).triplets
        return (triplets.softmax(-1).float(),)


def kernels_for(backend: str, variant: Variant) -> Kernels:
    if backend == "cuda":
        return variant.network
    from trocar.backends.tensorrt import Engine, build_engine

    with tempfile.TemporaryDirectory() as scratch:
        return Engine(variant, build_engine(variant, Path(scratch) / "timings"))


@torch.inference_mode()
def _run_eagerly(network: _Network, *arrays: np.ndarray) -> np.ndarray:
    return network(*(torch.from_numpy(array).to(network.classes.device) for array in arrays))[0].cpu().numpy()


def measure_paper(
    backend: str, config: FrameConfig, vocabulary: Vocabulary, device: str, seconds: float
) -> dict[str, Any]:
    torch.manual_seed(0)
    rng, batch = np.random.default_rng(0), GraphBackend.max_batch
    pictures = rng.integers(0, 256, (batch, config.height, config.width, 3), np.uint8)
    corners = rng.random((batch, config.detector.slots, 2), np.float32) / 2
    full = pictures, np.concatenate([corners, corners + 0.4], -1)
    single = [array[:1] for array in full]
    fp32 = _Network(config, vocabulary).eval().requires_grad_(False).to(device)
    fp16 = in_half_precision(copy.deepcopy(fp32), device)

    def record(arrays: Any) -> Graph:
        variant = Variant("paper", fp16, tuple(torch.from_numpy(array).to(device) for array in arrays))
        return Graph(variant, kernels_for(backend, variant), urgent=False)

    alone, lanes = record(single), [record(full) for _ in range(GraphBackend.lanes)]
    for graph, arrays in ((alone, single), *((lane, full) for lane in lanes)):
        expected = _run_eagerly(fp32, *arrays)
        difference = np.linalg.norm(graph(*arrays)["triplets"] - expected) / np.linalg.norm(expected)
        if not difference <= _MAX_DIFFERENCE:
            raise RuntimeError(f"The paper's network on {backend} differs from eager torch by {difference:.3f}.")
    calls = {
        "batch_1": partial(alone, *single),
        "eager_fp32_batch_1": partial(_run_eagerly, fp32, *single),
        "eager_fp16_batch_1": partial(_run_eagerly, fp16, *single),
    }
    figures: dict[str, Any] = {}
    for name, call in calls.items():
        call()
        figures[name] = latencies(call, seconds)
    eager_ms = min(figures[f"eager_{precision}_batch_1"]["p50_ms"] for precision in ("fp32", "fp16"))
    figures["times_the_faster_eager"] = round(eager_ms / figures["batch_1"]["p50_ms"], 2)
    return figures | {"batched_fps": frames_per_s([partial(lane, *full) for lane in lanes], batch, seconds)}
