"""A stand-in for CUDA's graphs and streams, which records and replays operators on the CPU."""

from contextlib import nullcontext
from functools import cache

import torch
from torch.utils._python_dispatch import TorchDispatchMode

from trocar.backends import gpu
from trocar_models.bundle import load_bundle


class Graph(TorchDispatchMode):
    """Like a CUDA graph, it reads and writes the memory that it saw when it was recorded."""

    def __init__(self):
        super().__init__()
        self._calls = []

    def __torch_dispatch__(self, operator, types, args=(), kwargs=None):
        output = operator(*args, **(kwargs or {}))
        if not operator.is_view:
            self._calls.append((operator, args, kwargs or {}, output))
        return output

    def replay(self):
        for operator, args, kwargs, output in self._calls:
            fresh = operator(*args, **kwargs)
            for old, new in [(output, fresh)] if torch.is_tensor(output) else zip(output, fresh, strict=True):
                old.copy_(new)


class Stream:
    def __init__(self, priority):
        self.priority = priority

    def synchronize(self):
        pass


@cache
def _variants(on=gpu.variants):
    return on(load_bundle(), "cpu")


def install(patch):
    stand_ins = {
        "is_available": lambda: True,
        "get_device_name": lambda: "a stand-in",
        "synchronize": lambda: None,
        "Stream": Stream,
        "stream": nullcontext,
        "CUDAGraph": Graph,
        "graph": lambda graph, stream, capture_error_mode: graph,
    }
    for name, stand_in in stand_ins.items():
        patch.setattr(torch.cuda, name, stand_in)
    patch.setattr(gpu, "variants", lambda *_: _variants())
    patch.setattr(gpu, "_pinned_like", torch.zeros_like)
    patch.setattr(gpu, "_WARM_UP_RUNS", 0)
    patch.setattr(gpu.gc, "collect", lambda: 0)


def quick_kernels(variant):
    """The real anticipator, and a frame network whose one box has the picture's brightness for its score."""
    if variant.name.startswith("anticipator"):
        return variant.network
    box, score = torch.tensor([[[0.25, 0.25, 0.75, 0.75, 0, 0, 0, 1]]]), torch.eye(8)[4]
    return lambda pictures: [box + score * pictures.float().mean((1, 2, 3))[:, None, None] / 255] * 4


class QuickBackend(gpu.GraphBackend):
    name = "cuda"

    def __init__(self, bundle, workers=1):
        super().__init__(bundle, quick_kernels)
