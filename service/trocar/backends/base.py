"""What a backend must do."""

from typing import Protocol

from trocar_models.preprocessing import Pixels
from trocar_models.ticks import Floats

Tensors = dict[str, Floats]  # by the network's `output_names`


class BackendError(RuntimeError):
    """A backend cannot run here. The message gives the remedy."""


class Backend(Protocol):
    """Built from `(bundle, workers)`. Up to `workers` threads may call either method at once, and own the results."""

    name: str
    precision: str  # of the frame network: "fp32", "fp16" or "int8". The anticipator is always FP32.
    max_batch: int

    def detect(self, pictures: Pixels) -> Tensors:
        """Run the frame network on [B, H, W, RGB], with B at most `max_batch`."""

    def anticipate(self, ticks: Floats, state: Floats) -> Tensors:
        """Run the anticipator on ticks [1, T, tick_size] and state [1, state_size], with T in TICK_COUNTS."""
