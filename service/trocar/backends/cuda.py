"""torch's own kernels on an NVIDIA GPU, replayed as CUDA graphs."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch

from trocar.backends.gpu import GraphBackend, Kernels, Variant
from trocar_models.bundle import Bundle


@contextmanager
def _without_tf32() -> Iterator[None]:
    """TF32 has FP16's ten bits, and NVIDIA's containers turn it on. A graph keeps the kernels that it recorded."""
    matmul = torch.backends.cuda.matmul
    # Only the new flag can always be read, and only the old one sets both.
    was_on = matmul.fp32_precision == "tf32"
    matmul.allow_tf32 = False
    try:
        yield
    finally:
        matmul.allow_tf32 = was_on


def _torch_kernels(variant: Variant) -> Kernels:
    return variant.network


class CudaBackend(GraphBackend):
    name = "cuda"

    def __init__(self, bundle: Bundle, workers: int) -> None:
        with _without_tf32():
            super().__init__(bundle, _torch_kernels)
